"""Every action is declared once, as a Command. Menus, shortcuts and their help follow from it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Protocol

from PySide6.QtGui import QKeySequence

from misjump.frozen import frozen
from misjump.ui.kit.getting_ready import Needs, imports_of
from misjump.ui.session import PlaceName, Session

MENU_ORDER = ("&File", "&Edit", "&View", "&Campaign", "&Jump", "&Battle", "&Help")


@frozen
class Command:
    id: str
    menu: str
    """A title from MENU_ORDER without its ``&``; ``View/Theme`` is a submenu."""
    text: str | Callable[[], str]
    run: Callable[[], object]
    keys: tuple[str | QKeySequence.StandardKey, ...] = ()
    group: int = 50
    """Groups are listed in rising order, with a line between them."""
    tip: str = ""
    enabled: Callable[[], bool] | None = None
    checked: Callable[[], bool] | None = None
    needs: Needs | None = None
    """What it would be slow to load, if that is more than ``imports_of`` finds in ``run``."""

    def current_text(self) -> str:
        return self.text() if callable(self.text) else self.text

    def is_enabled(self) -> bool:
        return self.enabled is None or self.enabled()

    def getting_ready(self) -> Iterator[object]:
        return self.needs() if self.needs else imports_of(self.run)

    def in_place(self, session: Session, place: PlaceName) -> "Command":
        """Goes there first, so that a key never acts on what cannot be seen."""

        def run() -> None:
            session.go_to(place)
            self.run()

        return replace(self, run=run, needs=self.getting_ready)


def without_mnemonic(menu_text: str) -> str:
    return re.sub("&(.)", r"\1", menu_text)


class HasCommands(Protocol):
    def commands(self) -> list[Command]: ...
