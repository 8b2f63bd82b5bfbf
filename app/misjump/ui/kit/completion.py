"""The pop-up list of places under a field, kept up as the referee types."""

import contextlib
from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, QModelIndex, QPoint, Qt, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem

from misjump.atlas.places import address, place_name, read_address, sector_name
from misjump.atlas.search.finding import Kind, Match, search
from misjump.errors import BadInputError
from misjump.rules.hexes import Hex
from misjump.ui.kit.indexer import indexer_of
from misjump.ui.kit.keys import ENTER
from misjump.ui.session import Session

_MOST_ROWS = 10


class Completion(QTreeWidget):
    # Not QCompleter, which writes each highlighted row into the field and hands Enter to the
    # field before it reports the row; here two rows can share a name and differ only by hex.

    chosen = Signal(object)
    """With the Match."""
    listed = Signal(object)
    """With the hexes of the worlds in the list, and with none when it closes."""

    def __init__(
        self, field: QLineEdit, session: Session, near: Callable[[], Hex], kinds: Iterable[Kind]
    ) -> None:
        super().__init__(field)
        self._field = field
        self._session = session
        self._near = near
        self._kinds = tuple(kinds)
        indexer_of(session)
        self.matches: list[Match] = []
        self.setWindowFlags(Qt.WindowType.Popup)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName("Matching places")
        self.setColumnCount(3)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        self.header().setStretchLastSection(False)
        self.clicked.connect(self._choose)
        field.textEdited.connect(self.offer)
        session.atlas_changed.connect(self.hide)

    def offer(self, text: str) -> None:
        """List the places that the text may mean; close the list if there are none."""
        atlas, near = self._session.atlas, self._near()
        self.matches = []
        with contextlib.suppress(BadInputError):
            if (hex_ := read_address(atlas, text, near)) is not None:
                self.matches = [Match(place_name(atlas, hex_), Kind.WORLD, hex_)]
        if not self.matches:
            self.matches = search(atlas, text, near, _MOST_ROWS, self._kinds)
        self.clear()
        for match in self.matches:
            row = QTreeWidgetItem(self, [match.name, *self._details(match, near)])
            row.setTextAlignment(2, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        if self.matches:
            self._highlight(0)
            self._pop_up()
            self.listed.emit([match.hex for match in self.matches if match.kind is Kind.WORLD])
        else:
            self.hide()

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
            self._highlight(self.currentIndex().row() + (1 if key == Qt.Key.Key_Down else -1))
        elif key in (*ENTER, Qt.Key.Key_Tab):
            self._choose(self.currentIndex())
            if key == Qt.Key.Key_Tab and self._field.hasFocus():
                QApplication.sendEvent(self._field, event)
        elif key in (Qt.Key.Key_Escape, Qt.Key.Key_Backtab):
            self.hide()
        else:
            self._field.event(event)

    def _highlight(self, row: int) -> None:
        self.setCurrentIndex(self.model().index(row % len(self.matches), 0))

    def _choose(self, row: QModelIndex) -> None:
        self.hide()
        self.chosen.emit(self.matches[max(0, row.row())])

    def _details(self, match: Match, near: Hex) -> tuple[str, str]:
        atlas = self._session.atlas
        if match.kind is Kind.SECTOR:
            where = "sector"
        elif match.kind is Kind.SUBSECTOR:
            where = f"subsector of {sector_name(atlas, match.hex)}"
        elif atlas.world_at(match.hex):
            where = address(atlas, match.hex)
        else:
            where = "empty hex" if atlas.is_charted(match.hex) else "uncharted space"
        return where, f"{near.parsecs_to(match.hex)} pc"

    def _pop_up(self) -> None:
        field, frame = self._field, 2 * self.frameWidth()
        screen = field.screen().availableGeometry()
        wanted = sum(self.sizeHintForColumn(column) for column in range(3)) + frame + 12
        width = min(max(wanted, field.width()), screen.width())
        height = self.sizeHintForRow(0) * len(self.matches) + frame
        corner = field.mapToGlobal(QPoint(0, field.height()))
        left = max(screen.left(), min(corner.x(), screen.right() + 1 - width))
        fits_below = corner.y() + height <= screen.bottom()
        top = corner.y() if fits_below else corner.y() - field.height() - height
        self.setGeometry(left, top, width, height)
        self.show()
        # Opening a pop-up hides the field's caret. Making the field this list's focus proxy,
        # as QCompleter does, hangs Qt 6.12.
        field.event(QFocusEvent(QEvent.Type.FocusIn, Qt.FocusReason.PopupFocusReason))
