"""The list of characters, which they are dragged from."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from misjump.rules.character import Character, Presence
from misjump.ui.kit.board.dragging import Carried, drag_character, is_drag
from misjump.ui.kit.board.lettering import Line
from misjump.ui.kit.crew_words import condition, particulars, skill_list, upp
from misjump.ui.kit.keys import DELETE, ENTER
from misjump.ui.kit.labels import tooltip
from misjump.ui.kit.theme import theme
from misjump.ui.kit.tokens import Face

_PADDING = 3


class Roster(QListWidget):
    edit_wanted = Signal()
    removal_wanted = Signal()
    digit_pressed = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Crew")
        self.setAlternatingRowColors(True)
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self._rows = _Rows(self)
        self._pressed_at: QPoint | None = None
        self.setItemDelegate(self._rows)
        self.itemDoubleClicked.connect(self.edit_wanted)

    @property
    def chosen(self) -> Character | None:
        crew, place = self._rows.crew, self.currentRow()
        return crew[place] if 0 <= place < len(crew) else None

    def choose(self, name: str) -> None:
        names = [one.name for one in self._rows.crew]
        if name in names:
            self.setCurrentRow(names.index(name))

    def show_crew(self, crew: tuple[Character, ...]) -> None:
        if crew is self._rows.crew:
            return
        chosen, self._rows.crew = self.chosen, crew
        # The rows are kept, and with them the scroll position.
        while self.count() > len(crew):
            self.takeItem(self.count() - 1)
        for place, one in enumerate(crew):
            item = self.item(place) or QListWidgetItem(self)
            details = f"{particulars(one)}\n{skill_list(one)}"
            item.setText(one.name)
            item.setToolTip(tooltip(f"{one.name}\n{details}"))
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, details)
        if chosen:
            self.choose(chosen.name)
        self.viewport().update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        self._pressed_at = point if self.indexAt(point).isValid() else None
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        # Qt's own drag is lost when a quick pointer's first move already leaves the row.
        if self._pressed_at is not None and is_drag(self._pressed_at, event) and self.chosen:
            self._pressed_at = None
            drag_character(self, Carried(self.chosen.name), Face(self.chosen.name))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in ENTER:
            self.edit_wanted.emit()
        elif key in DELETE:
            self.removal_wanted.emit()
        elif Qt.Key.Key_1 <= key <= Qt.Key.Key_9:
            self.digit_pressed.emit(key - Qt.Key.Key_0)
        else:
            super().keyPressEvent(event)


class _Rows(QStyledItemDelegate):
    """Two lines for each character: who and how they are, then what they can do."""

    crew: tuple[Character, ...] = ()

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return QSize(100, 2 * (option.fontMetrics.height() + _PADDING))

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        one, palette = self.crew[index.row()], option.palette
        ink, quiet = palette.text().color(), palette.placeholderText().color()
        warning = theme().colours.harm if one.wounds else ink
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, palette.highlight())
            ink = quiet = warning = QColor(palette.highlightedText().color())
        height = option.fontMetrics.height()
        top = QRect(option.rect.adjusted(2 * _PADDING, _PADDING, -2 * _PADDING, 0))
        top.setHeight(height)
        line = Line(painter, top, option.font)
        line.right(upp(one), quiet)
        line.right(condition(one), warning)
        line.left(one.name, quiet if one.presence is Presence.ASHORE else ink, QFont.Weight.Bold)
        line.left(one.player, quiet)
        Line(painter, top.translated(0, height), option.font).left(skill_list(one), quiet)
        painter.restore()
