"""The box at the top of the window that finds a world, a subsector or a sector."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from misjump.atlas.places import find_place
from misjump.atlas.search.finding import Kind, Match
from misjump.errors import BadInputError
from misjump.rules.hexes import Hex
from misjump.ui.kit.commands import Command
from misjump.ui.kit.completion import Completion
from misjump.ui.kit.keys import ENTER
from misjump.ui.session import Session


class FindBox(QLineEdit):
    found = Signal(object)
    """With the Hex of a world or an address, or the middle of a subsector or sector."""
    area_found = Signal(object)
    """Follows ``found`` for a subsector or sector, with the Match, so that all of it is shown."""
    lit = Signal(object)
    """With the hexes to light up on the map: the worlds listed, and none when the list closes."""

    def __init__(
        self, session: Session, near: Callable[[], Hex], parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        self._session = session
        self._near = near
        self.setPlaceholderText("Find a world or hex")
        self.setAccessibleName("Find a world or hex")
        self.setProperty("kind", "search")
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.setClearButtonEnabled(True)
        self.completion = Completion(self, session, near, Kind)
        self.completion.chosen.connect(self._report)
        self.completion.listed.connect(self.lit)

    def commands(self) -> list[Command]:
        return [
            Command(
                "find",
                "Edit",
                "&Find a world…",
                self._start,
                keys=("Ctrl+F",),
                group=80,
                tip="Find a world, subsector or sector by name, or go to a hex",
            )
        ]

    def sizeHint(self) -> QSize:
        return QSize(290, super().sizeHint().height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self._enter()
        elif event.key() == Qt.Key.Key_Down:
            self.completion.offer(self.text())
        elif event.key() == Qt.Key.Key_Escape and self.text():
            self.clear()
        else:
            super().keyPressEvent(event)

    def _start(self) -> None:
        self.setFocus(Qt.FocusReason.ShortcutFocusReason)
        self.selectAll()

    def _enter(self) -> None:
        if not self.text().strip():
            return
        self.completion.hide()
        try:
            self.found.emit(find_place(self._session.atlas, self.text(), self._near()))
        except BadInputError as error:
            self._session.announced.emit(str(error))
            self.completion.offer(self.text())

    def _report(self, match: Match) -> None:
        self.setText(match.name)
        self.selectAll()
        self.found.emit(match.hex)
        if match.kind is not Kind.WORLD:
            self.area_found.emit(match)
