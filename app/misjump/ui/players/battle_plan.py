"""The players' ship on their screen: its figures, and its plan as large as will fit."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from misjump.handouts.battle.ship_figures import ship_remarks
from misjump.handouts.battle.words import speak_up_words
from misjump.rules.combat.players_view import PlayersView
from misjump.ui.kit.board.deck import Deck
from misjump.ui.kit.board.figures import paint_figures
from misjump.ui.kit.board.hull import paint_hull
from misjump.ui.kit.board.layout import Layout, lay_out
from misjump.ui.kit.board.model import Room
from misjump.ui.kit.board.packing import Style
from misjump.ui.kit.board.painting import PlanPainter, token_rect
from misjump.ui.kit.theme import Size, Tone
from misjump.ui.kit.tokens import Face
from misjump.ui.players.column import LEAST_DETAIL, LEAST_TYPE, MIDDLE, Column

_LARGEST_SCALE, _SMALLEST_FOR_NAMES, _SMALLEST_SCALE, _SHRINKING = 0.74, 0.58, 0.2, 0.96
"""Of the plan, as the size of its usual letters in units."""
_MOST_ENLARGED = 1.25
"""Its letters may be this much larger than usual, and still fit its rooms."""
_MOST_IDLE = 4


class PlanPicture:
    def __init__(
        self, view: PlayersView, faces: Mapping[str, Face], room: QRectF, unit: float
    ) -> None:
        self._ship, self._faces = view.ship, faces
        self._figures = QRectF(room.left(), room.top(), room.width(), 2.5 * unit)
        self.room = room.adjusted(-0.6 * unit, 2.8 * unit, 0.6 * unit, -2.1 * unit)
        deck = Deck(view.rules, view.ship, view.prompt.who if view.prompt else (), view.order)
        self.layout = _largest(list(map(_without_crowd, deck.rooms())), self.room.size(), unit)
        scale = self.layout.scale
        self._lettering = min(_MOST_ENLARGED * scale, LEAST_DETAIL * unit / Size.CAPTION)
        self._foot = Column(room.translated(0, room.height() - 2.1 * unit), unit)

        def fitting(words: str) -> float:
            return 0.96 * room.width() / max(1, self._foot.width_of(words))

        remarks = [] if view.ending else ship_remarks(view.ship)
        # The least grave are left out, rather than cut short.
        while remarks[1:] and fitting(" · ".join(remarks)) < LEAST_DETAIL:
            remarks.pop()
        for words, tone in ((" · ".join(remarks), Tone.PLAIN), (speak_up_words(view), Tone.ACCENT)):
            size = max(LEAST_DETAIL, min(LEAST_TYPE, fitting(words)))
            self._foot.line(self._foot.take(1.15), words, size, tone, side=MIDDLE)

    def paint(self, painter: QPainter) -> None:
        paint_figures(painter, self._figures, self._ship)
        self._foot.paint(painter)
        painter.save()
        painter.translate(self.room.topLeft().toPoint())
        layout = self.layout
        paint = PlanPainter(painter, layout.scale, self._lettering, LEAST_TYPE / LEAST_DETAIL)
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


def _without_crowd(room: Room) -> Room:
    """Many with no post are only counted, so that everyone else can be drawn large."""
    *consoles, floor = room.seats
    idle = [one for one in floor.occupants if not (one.role or one.is_up)]
    if len(idle) <= _MOST_IDLE:
        return room
    hurt, drawn = sum(one.wounds > 0 for one in idle), set(floor.occupants) - set(idle)
    floor = floor._replace(occupants=tuple(one for one in floor.occupants if one in drawn))
    words = f"{len(idle)}, {hurt} hurt" if hurt else f"{len(idle)} crew"
    return room._replace(seats=(*consoles, floor), contents=room.contents or words)


def _largest(rooms: Sequence[Room], space: QSizeF, unit: float) -> Layout:
    """Nobody can scroll a television, so the plan shrinks until all of it fits; and a little
    more, if that gives everyone their name."""
    size, nameless = _LARGEST_SCALE, None
    while not nameless or size >= _SMALLEST_FOR_NAMES:
        layout = lay_out(rooms, space, size * unit / Size.CAPTION, names_beside=True)
        if layout.height <= space.height() or size < _SMALLEST_SCALE:
            if all(cell.style is not Style.TOKEN for cell in layout.cells):
                return layout
            nameless = nameless or layout
        size *= min(_SHRINKING, (space.height() / layout.height) ** 0.5)
    return nameless
