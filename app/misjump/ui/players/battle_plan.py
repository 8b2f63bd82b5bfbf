"""The players' ship on their screen: its figures, and its plan as large as will fit."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from misjump.handouts.battle.ship_figures import ship_remarks
from misjump.rules.combat.players_view import PlayersView
from misjump.ui.kit.board.deck import Deck
from misjump.ui.kit.board.figures import paint_figures
from misjump.ui.kit.board.hull import paint_hull
from misjump.ui.kit.board.layout import Layout, lay_out
from misjump.ui.kit.board.model import Room
from misjump.ui.kit.board.packing import Style
from misjump.ui.kit.board.painting import PlanPainter, token_rect
from misjump.ui.kit.theme import Size
from misjump.ui.kit.tokens import Face
from misjump.ui.players.column import Column

_LARGEST_TYPE, _SMALLEST_FOR_NAMES, _SMALLEST_TYPE, _SHRINKING = 0.74, 0.58, 0.2, 0.94
"""Of the plan's letters, in units."""


class PlanPicture:
    def __init__(
        self, view: PlayersView, faces: Mapping[str, Face], room: QRectF, unit: float
    ) -> None:
        self._ship, self._faces = view.ship, faces
        self._figures = QRectF(room.left(), room.top(), room.width(), 2.5 * unit)
        self.room = room.adjusted(-0.6 * unit, 2.8 * unit, 0.6 * unit, -1.2 * unit)
        asked, jump = (
            view.prompt.who if view.prompt else (),
            view.jump.headline if view.jump else "",
        )
        deck = Deck(view.rules, view.ship, asked, view.order, jump)
        self.layout = _largest(deck.rooms(), self.room.size(), unit)
        self._remarks = Column(room.translated(0, room.height() - 1.1 * unit), unit)
        remarks, middle = " · ".join(ship_remarks(view.ship)), Qt.AlignmentFlag.AlignHCenter
        if not view.ending:
            size = 0.96 * room.width() / max(1, self._remarks.width_of(remarks))
            self._remarks.line(
                self._remarks.take(1.3), remarks, max(0.7, min(1, size)), side=middle
            )

    def paint(self, painter: QPainter) -> None:
        paint_figures(painter, self._figures, self._ship)
        self._remarks.paint(painter)
        painter.save()
        painter.translate(self.room.topLeft().toPoint())
        layout, paint = self.layout, PlanPainter(painter, self.layout.scale)
        paint_hull(painter, layout)
        for placed in layout.rooms:
            paint.room(placed)
        for cell in layout.cells:
            paint.words(cell, None, is_target=False)
        for cell in layout.cells:
            face = self._faces.get(cell.one.name, Face(cell.one.name)) if cell.one else None
            paint.token(token_rect(cell, layout.scale), cell.one, face)
        painter.restore()

    def paint_hits(self, painter: QPainter, glows: Mapping[str, float]) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(self.room.topLeft().toPoint())
        PlanPainter(painter, self.layout.scale).hits(self.layout, glows)
        painter.restore()


def _largest(rooms: Sequence[Room], space: QSizeF, unit: float) -> Layout:
    """Nobody can scroll a television, so the plan shrinks until all of it fits; and a little
    more, if that gives everyone their name."""
    size, nameless = _LARGEST_TYPE, None
    while not nameless or size >= _SMALLEST_FOR_NAMES:
        layout = lay_out(rooms, space, size * unit / Size.CAPTION, is_low=True)
        if layout.height <= space.height() or size < _SMALLEST_TYPE:
            if all(cell.style is not Style.TOKEN for cell in layout.cells):
                return layout
            nameless = nameless or layout
        size *= min(_SHRINKING, (space.height() / layout.height) ** 0.5)
    return nameless
