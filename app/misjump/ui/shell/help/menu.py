"""The Help menu's commands. Its windows stay open beside the main one."""

import sys
from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

import PySide6
from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QLabel, QWidget

from misjump import __version__
from misjump.files.bundled import bundled
from misjump.ui.kit.commands import Command
from misjump.ui.kit.controls import column
from misjump.ui.kit.getting_ready import building
from misjump.ui.kit.labels import Hint, Text
from misjump.ui.kit.theme import Size
from misjump.ui.shell.help.icon import app_icon

if TYPE_CHECKING:
    from misjump.ui.shell.help.reader import Reader
    from misjump.ui.shell.help.shortcuts import Shortcuts


class HelpMenu:
    def __init__(self, window: QWidget, commands: Callable[[], list[Command]]) -> None:
        self._window = window
        self._commands = commands

    def commands(self) -> list[Command]:
        def command(name: str, text: str, keys: tuple[str, ...], group: int) -> Command:
            def show() -> None:
                _raise(getattr(self, name))

            needs = partial(building, self, name)
            return Command(f"help.{name}", "Help", text, show, keys, group, needs=needs)

        return [
            command("manual", "&Manual", ("F1",), 10),
            command("shortcuts", "&Keyboard shortcuts", ("Ctrl+/",), 10),
            command("about", "&About Misjump", (), 90),
        ]

    @cached_property
    def manual(self) -> "Reader":
        from misjump.ui.shell.help.pages import manual_pages
        from misjump.ui.shell.help.reader import Reader

        return Reader(self._window, "Misjump manual", manual_pages(bundled("docs")))

    @cached_property
    def shortcuts(self) -> "Shortcuts":
        from misjump.ui.shell.help.shortcuts import Shortcuts

        return Shortcuts(self._window, self._commands())

    @cached_property
    def about(self) -> "Reader":
        from misjump.ui.shell.help.pages import legal_pages
        from misjump.ui.shell.help.reader import Reader

        return Reader(self._window, "About Misjump", legal_pages(), _nameplate())


def _raise(window: QWidget) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.show()
    window.raise_()
    window.activateWindow()


def _nameplate() -> QWidget:
    icon = QLabel()
    icon.setPixmap(app_icon().pixmap(64))
    python = sys.version.split()[0]
    versions = Hint(f"Python {python}\nQt {qVersion()}, PySide6 {PySide6.__version__}")
    versions.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    plate = column(icon, Text(f"Misjump {__version__}", Size.HEADING, bold=True), versions, gap=6)
    plate.setContentsMargins(8, 0, 0, 0)
    return plate
