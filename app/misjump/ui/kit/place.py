"""One of the rail's places."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import ClassVar, Generic, TypeVar

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from misjump.rules.hexes import Hex
from misjump.ui.kit.commands import Command
from misjump.ui.kit.getting_ready import building
from misjump.ui.session import PlaceName, Session

_Page = TypeVar("_Page", bound=QWidget)
HexCommand = tuple[str, Callable[[], object]]
"""A text of the form ``Submenu/Text`` goes in a submenu."""


class Place(QObject, Generic[_Page]):
    """Its commands exist from the start. Its page is imported and built when first wanted."""

    NAME: ClassVar[PlaceName]
    ICON: ClassVar[str]
    KEY: ClassVar[str]

    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self.session = session
        self.window = window
        self.holder = window
        """Its page's parent. A later change of parent would style the whole page again."""
        self.built: _Page | None = None

    @cached_property
    def page(self) -> _Page:
        self.built = self.build_page()
        if self.built.parentWidget() is not self.holder:
            self.built.setParent(self.holder)
        self.built.hide()
        return self.built

    def visit(self) -> _Page:
        self.session.go_to(self.NAME)
        return self.page

    def visit_command(self) -> Command:
        id_, title = f"place.{self.NAME}", self.NAME.capitalize()
        return Command(id_, "View", title, self.visit, (self.KEY,), 1, needs=self.getting_ready)

    def getting_ready(self) -> Iterator[object]:
        """For a visit."""
        return building(self, "page")

    def build_page(self) -> _Page:
        raise NotImplementedError

    def commands(self) -> list[Command]:
        return []

    def hex_commands(self, hex_: Hex) -> list[HexCommand]:
        """For the map's context menu."""
        return []
