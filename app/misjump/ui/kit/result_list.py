"""A list of what a search has found. The bar, place fields and the filters all show this one."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from misjump.atlas.atlas import Atlas
from misjump.atlas.places import sector_name
from misjump.atlas.search.finding import Kind, Match
from misjump.rules.hexes import Hex
from misjump.ui.kit.icons import paint_icon
from misjump.ui.kit.labels import tooltip
from misjump.ui.kit.theme import Size, Tone, theme

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_ROW_HEIGHT = 42
_PADDING = 8


class Row(NamedTuple):
    """Only ``title`` and ``detail`` are ever cut short."""

    value: object
    icon: str
    title: str
    detail: str = ""
    detail_end: str = ""
    """Such as a hex's number."""
    aside: str = ""
    """At the right: a distance, or a shortcut."""
    is_set_apart: bool = False
    """By a line above it."""
    is_dimmed: bool = False


def place_row(atlas: Atlas, match: Match, near: Hex) -> Row:
    sector, distance = sector_name(atlas, match.hex), f"{near.parsecs_to(match.hex):,} pc"
    if match.kind is not Kind.WORLD:
        what = "Sector" if match.kind is Kind.SECTOR else f"Subsector of {sector}"
        return Row(match, "layers", match.name, what, aside=distance)
    if world := atlas.world_at(match.hex):
        end = f" {match.hex.number} · {world.uwp}"
        return Row(match, "world", world.name or "Unnamed system", sector, end, distance)
    what = "Empty hex" if atlas.is_charted(match.hex) else "Uncharted space"
    return Row(match, "hexagon", what, sector, f" {match.hex.number}", distance)


class ResultList(QListView):
    def __init__(self, name: str, parent: QWidget | None = None, has_icons: bool = True) -> None:
        super().__init__(parent)
        self._model = _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_RowPainter(self._model, has_icons))
        self.setAccessibleName(name)
        self.setProperty("kind", "bare")
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def rows(self) -> Sequence[Row]:
        return self._model.rows

    @property
    def current(self) -> Row | None:
        index = self.currentIndex()
        return self.rows[index.row()] if index.isValid() else None

    def show_rows(self, rows: Sequence[Row]) -> None:
        self._model.beginResetModel()
        self._model.rows = rows
        self._model.endResetModel()
        self.updateGeometry()

    def highlight(self, row: int) -> None:
        self.setCurrentIndex(self._model.index(row % len(self.rows)))

    def sizeHint(self) -> QSize:
        return QSize(200, theme().px(_ROW_HEIGHT) * len(self.rows) + 2 * self.frameWidth())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)


class _Model(QAbstractListModel):
    rows: Sequence[Row] = ()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: _Index, role: int = 0) -> str | None:
        row = self.rows[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return ", ".join(filter(None, (row.title, row.detail + row.detail_end, row.aside)))
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(f"{row.title}\n{row.detail}{row.detail_end}")
        return None


class _RowPainter(QStyledItemDelegate):
    def __init__(self, model: _Model, has_icons: bool) -> None:
        super().__init__(model)
        self._model, self._has_icons = model, has_icons

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(0, theme().px(_ROW_HEIGHT))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        row, room = self._model.rows[index.row()], option.rect
        colours, px = theme().colours, theme().px
        is_current = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.save()
        if row.is_set_apart and not is_current:
            painter.fillRect(room.x() + 4, room.y(), room.width() - 8, 1, colours.edge)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if is_current or option.state & QStyle.StateFlag.State_MouseOver:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colours.selected if is_current else colours.chip)
            painter.drawRoundedRect(room.adjusted(0, 1, 0, -1), 7, 7)
        room = room.adjusted(_PADDING, 0, -_PADDING, 0)
        if self._has_icons:
            square = QRect(room.x(), room.y() + px(12), px(18), px(18))
            ink = colours.accent if is_current else colours.quiet
            paint_icon(painter, row.icon, square.toRectF(), ink)
            room.setLeft(room.left() + px(28))
        top = QRect(room.x(), room.y() + px(4), room.width(), px(18))
        _choose_type(painter, Size.CAPTION, Tone.QUIET)
        painter.drawText(
            top, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, row.aside
        )
        aside_width = painter.fontMetrics().horizontalAdvance(row.aside) + _PADDING
        _write(painter, top.translated(0, px(16)), row.detail, row.detail_end)
        _choose_type(painter, Size.BODY, Tone.QUIET if row.is_dimmed else Tone.PLAIN)
        _write(painter, top.adjusted(0, 0, -aside_width, 0), row.title)
        painter.restore()


def _choose_type(painter: QPainter, size: Size, tone: Tone) -> None:
    painter.setFont(theme().font(size, bold=tone is Tone.PLAIN))
    painter.setPen(theme().colours.of(tone))


def _write(painter: QPainter, room: QRect, text: str, kept_end: str = "") -> None:
    metrics = painter.fontMetrics()
    width = room.width() - metrics.horizontalAdvance(kept_end) - 1
    shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, width) + kept_end
    painter.drawText(room, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, shown)
