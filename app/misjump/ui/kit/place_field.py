"""A field that holds one place, such as where a jump starts."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from misjump.atlas.places import find_place, place_name
from misjump.atlas.search.finding import Kind, Match
from misjump.errors import BadInputError
from misjump.rules.hexes import Hex
from misjump.ui.kit.completion import Completion, places_for
from misjump.ui.kit.keys import ENTER
from misjump.ui.kit.result_list import Row, place_row
from misjump.ui.session import Session


class PlaceField(QLineEdit):
    """What is typed counts once a row is chosen, Enter is pressed or the focus leaves."""

    place_chosen = Signal(object)
    """With the Hex; with None when the referee has emptied the field."""
    rejected = Signal(str)

    def __init__(
        self, session: Session, near: Callable[[], Hex], parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        self._session = session
        self._near = near
        self._place: Hex | None = None
        self._is_edited = False
        self.setPlaceholderText("A world, or sector and hex")
        self.completion = Completion(self, session, self._rows_for)
        self.completion.chosen.connect(self._take)
        self.textEdited.connect(self._forget)
        session.atlas_changed.connect(self._rename)

    def place(self) -> Hex | None:
        """None while the text is empty, half typed or rejected."""
        return self._place

    def set_place(self, hex_: Hex | None) -> None:
        """Emits neither ``place_chosen`` nor ``rejected``."""
        self._place, self._is_edited = hex_, False
        self.completion.hide()
        self.setText("" if hex_ is None else place_name(self._session.atlas, hex_))

    def begin_with(self, typed: str) -> bool:
        """Takes a letter that was typed elsewhere, and the keyboard, if it is empty and in view."""
        is_taken = typed.isalpha() and self.isVisible() and self.isEnabled() and not self.text()
        if is_taken:
            self.setFocus()
            self.insert(typed)
        return is_taken

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and self._has_unread_text():
            self._read()
        elif event.key() == Qt.Key.Key_Down:
            self.completion.offer(self.text())
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        passing = (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason)
        if self._is_edited and event.reason() not in passing:
            self._read()

    def _rows_for(self, text: str) -> list[Row]:
        atlas, near = self._session.atlas, self._near()
        return [
            place_row(atlas, each, near) for each in places_for(atlas, text, near, [Kind.WORLD])
        ]

    def _has_unread_text(self) -> bool:
        return self._is_edited or (self._place is None and bool(self.text()))

    def _forget(self) -> None:
        self._place, self._is_edited = None, True

    def _rename(self) -> None:
        if self._place is not None:
            self.set_place(self._place)

    def _read(self) -> None:
        self._is_edited = False
        self.completion.hide()
        text = self.text().strip()
        try:
            self.set_place(find_place(self._session.atlas, text, self._near()) if text else None)
        except BadInputError as error:
            self.rejected.emit(str(error))
        else:
            self.place_chosen.emit(self._place)

    def _take(self, match: Match) -> None:
        self.set_place(match.hex)
        self.place_chosen.emit(match.hex)
