"""The pop-up list under a field, kept up as the referee types."""

import contextlib
from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import QEvent, QModelIndex, QPoint, Qt, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from misjump.atlas.atlas import Atlas
from misjump.atlas.places import place_name, read_address
from misjump.atlas.search.finding import Kind, Match, search
from misjump.errors import BadInputError
from misjump.rules.hexes import Hex
from misjump.ui.kit.indexer import indexer_of
from misjump.ui.kit.keys import ENTER
from misjump.ui.kit.result_list import ResultList, Row
from misjump.ui.kit.theme import theme
from misjump.ui.session import Session

MOST_ROWS = 8
_GAP = 4


def places_for(atlas: Atlas, text: str, near: Hex, kinds: Iterable[Kind]) -> list[Match]:
    """The hex, if the text is an address, or else the places that it may name."""
    with contextlib.suppress(BadInputError):
        if (hex_ := read_address(atlas, text, near)) is not None:
            return [Match(place_name(atlas, hex_), Kind.WORLD, hex_)]
    return search(atlas, text, near, MOST_ROWS, kinds)


class Completion(ResultList):
    # Not QCompleter, which writes each highlighted row into the field and hands Enter to the
    # field before it reports the row; here two rows can share a name and differ only by hex.

    chosen = Signal(object)
    """With the row's value."""
    listed = Signal(object)
    """With the hexes of the worlds in the list, and with none when it closes."""

    def __init__(
        self,
        field: QLineEdit,
        session: Session,
        rows_for: Callable[[str], Sequence[Row]],
        least_width: int = 290,
    ) -> None:
        super().__init__("Matches", field)
        self._field, self._rows_for, self._least_width = field, rows_for, least_width
        self.tab_chooses = True
        indexer_of(session)
        self.setWindowFlags(Qt.WindowType.Popup)
        self.setProperty("kind", "popup")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.clicked.connect(self._choose)
        field.textEdited.connect(self.offer)
        session.atlas_changed.connect(self.hide)

    def offer(self, text: str) -> None:
        """List what the text may mean; close the list if there is nothing."""
        self.show_rows(self._rows_for(text))
        if not self.rows:
            self.hide()
            return
        self.highlight(0)
        self._pop_up()
        matches = [row.value for row in self.rows if isinstance(row.value, Match)]
        self.listed.emit([match.hex for match in matches if match.kind is Kind.WORLD])

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.listed.emit([])

    def event(self, event: QEvent) -> bool:
        # A pop-up is sent every key, and every click that misses it.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            self._key(event)
            return True
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            return self._field.event(event)
        if (
            isinstance(event, QMouseEvent)
            and event.type() == QEvent.Type.MouseButtonPress
            and not self.rect().contains(event.position().toPoint())
        ):
            self.hide()
            return True
        return super().event(event)

    def _key(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.highlight(self.currentIndex().row() + (1 if key == Qt.Key.Key_Down else -1))
        elif key in ENTER:
            self._choose(self.currentIndex())
        elif key == Qt.Key.Key_Tab:
            self.hide()
            if self.tab_chooses:
                self._choose(self.currentIndex())
            if self._field.hasFocus():
                QApplication.sendEvent(self._field, event)
        elif key in (Qt.Key.Key_Escape, Qt.Key.Key_Backtab):
            self.hide()
        else:
            self._field.event(event)

    def _choose(self, row: QModelIndex) -> None:
        self.hide()
        self.chosen.emit(self.rows[max(0, row.row())].value)

    def _pop_up(self) -> None:
        self.ensurePolished()
        field, window = self._field, self._field.window()
        screen = field.screen().availableGeometry()
        width = min(max(theme().px(self._least_width), field.width()), screen.width())
        height = self.sizeHint().height()
        corner = field.mapToGlobal(QPoint(0, field.height() + _GAP))
        right = min(screen.right(), window.mapToGlobal(QPoint(window.width() - 14, 0)).x())
        left = max(screen.left(), min(corner.x(), right - width))
        fits_below = corner.y() + height <= screen.bottom()
        top = corner.y() if fits_below else corner.y() - field.height() - height - 2 * _GAP
        self.setGeometry(left, max(screen.top(), top), width, height)
        self.show()
        # Opening a pop-up hides the field's caret. Making the field this list's focus proxy,
        # as QCompleter does, hangs Qt 6.12.
        field.event(QFocusEvent(QEvent.Type.FocusIn, Qt.FocusReason.PopupFocusReason))
