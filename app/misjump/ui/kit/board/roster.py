"""The list of characters, which they are dragged from."""

from collections.abc import Mapping

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QApplication,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from misjump.rules.character import Character
from misjump.ui.kit.board.dragging import Carried, drag_character, is_drag
from misjump.ui.kit.board.marks import paint_faded, paint_wounds
from misjump.ui.kit.crew_words import best_skills, condition, particulars, skill_list
from misjump.ui.kit.icons import paint_icon
from misjump.ui.kit.keys import DELETE, ENTER
from misjump.ui.kit.labels import tooltip
from misjump.ui.kit.lettering import Line, width_of
from misjump.ui.kit.theme import Size, Tone, theme
from misjump.ui.kit.tokens import Face, paint_token

_ROW, _TOKEN, _MENU_BUTTON = 46, 30, 28


class Roster(QListWidget):
    edit_wanted = Signal()
    removal_wanted = Signal()
    digit_pressed = Signal(int)
    menu_wanted = Signal(QPoint)
    """With where on the screen."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Crew")
        self.setProperty("kind", "bare")
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.OpenHandCursor)
        self._rows = _Rows(self)
        self._pressed_at: QPoint | None = None
        self.setItemDelegate(self._rows)
        self.itemDoubleClicked.connect(self.edit_wanted)

    @property
    def chosen(self) -> Character | None:
        return self._at_row(self.currentRow())

    def character_at(self, point: QPoint) -> Character | None:
        return self._at_row(self.indexAt(point).row())

    def choose(self, name: str) -> None:
        names = [one.name for one in self._rows.crew]
        if name in names:
            self.setCurrentRow(names.index(name))

    def show_crew(
        self, crew: tuple[Character, ...], faces: Mapping[str, Face] | None = None
    ) -> None:
        if crew is self._rows.crew:
            return
        chosen, self._rows.crew, self._rows.faces = self.chosen, crew, faces or {}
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

    def want_menu(self) -> None:
        if self.chosen:
            row = self.visualItemRect(self.currentItem())
            self.menu_wanted.emit(self.viewport().mapToGlobal(row.topRight()))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit(event.globalPos())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        self._pressed_at = point if self.indexAt(point).isValid() else None
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        # Qt's own drag is lost when a quick pointer's first move already leaves the row.
        if self._pressed_at is not None and is_drag(self._pressed_at, event) and self.chosen:
            self._pressed_at = None
            drag_character(self, Carried(self.chosen.name), self._rows.face(self.chosen.name))
            # Qt never says that the pointer left. Posted, to come after its own stale hover.
            QApplication.postEvent(self.viewport(), QEvent(QEvent.Type.Leave))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        start, self._pressed_at = self._pressed_at, None
        is_left = event.button() == Qt.MouseButton.LeftButton
        if is_left and start and start.x() > self.viewport().width() - theme().px(_MENU_BUTTON):
            self.want_menu()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in ENTER:
            self.edit_wanted.emit()
        elif key in DELETE:
            self.removal_wanted.emit()
        elif key == Qt.Key.Key_Space:
            self.want_menu()
        elif Qt.Key.Key_1 <= key <= Qt.Key.Key_9:
            self.digit_pressed.emit(key - Qt.Key.Key_0)
        else:
            super().keyPressEvent(event)

    def _at_row(self, place: int) -> Character | None:
        crew = self._rows.crew
        return crew[place] if 0 <= place < len(crew) else None


class _Rows(QStyledItemDelegate):
    """A token and two lines for each character: who and how they are, then what they can do."""

    def __init__(self, roster: Roster) -> None:
        super().__init__(roster)
        self.crew: tuple[Character, ...] = ()
        self.faces: Mapping[str, Face] = {}

    def face(self, name: str) -> Face:
        return self.faces.get(name) or Face(name)

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return QSize(100, theme().px(_ROW))

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        one, px, row = self.crew[index.row()], theme().px, QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        right = row.right() - (px(_MENU_BUTTON) if _paint_ground(painter, option) else 6)
        token = QRectF(row.left() + 6, row.center().y() - px(_TOKEN) / 2, px(_TOKEN), px(_TOKEN))
        paint_token(painter, token, self.face(one.name))
        if not one.is_fit_for_duty:
            paint_faded(painter, token)
        paint_wounds(painter, token, sum(one.wounds.values()))
        top = QRectF(token.right() + 10, row.top() + px(6), right - token.right() - 10, px(18))
        line = Line(painter, top)
        line.right(condition(one), Tone.HARM if one.wounds else Tone.WARNING)
        line.left(one.name, Tone.PLAIN if one.is_fit_for_duty else Tone.QUIET, Size.BODY, bold=True)
        line.left(one.player and f" {one.player}", Tone.QUIET, Size.BODY)
        fits = width_of(skill_list(one), theme().font(Size.CAPTION)) <= row.right() - top.left() - 6
        skills = skill_list(one) if fits else best_skills(one)
        Line(painter, top.translated(0, px(17))).left(skills, Tone.QUIET)
        painter.restore()


def _paint_ground(painter: QPainter, option: QStyleOptionViewItem) -> bool:
    """Says whether the row is lit, and so has its menu's button."""
    flags, colours, px = QStyle.StateFlag, theme().colours, theme().px
    is_chosen = bool(option.state & flags.State_Selected)
    has_focus = bool(option.state & flags.State_HasFocus)
    if not (is_chosen or has_focus or option.state & flags.State_MouseOver):
        return False
    row = QRectF(option.rect).adjusted(0.5, 1.5, -0.5, -1.5)
    painter.setPen(colours.accent if has_focus else Qt.GlobalColor.transparent)
    painter.setBrush(colours.selected if is_chosen else colours.card)
    painter.drawRoundedRect(row, 8, 8)
    button = QRectF(row.right() - px(23), row.center().y() - px(8), px(16), px(16))
    paint_icon(painter, "more", button, colours.quiet)
    return True
