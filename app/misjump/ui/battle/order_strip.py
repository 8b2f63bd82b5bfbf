"""The order of the turn, left to right: who has acted, whose go it is, and who is to come."""

from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from misjump.campaign.campaign import Campaign
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.overview import Progress, side_number, turn_order
from misjump.rules.combat.state import Phase
from misjump.rules.ship import Role
from misjump.rules.words import clipped
from misjump.ui.kit.battle import side_tone
from misjump.ui.kit.icons import paint_icon
from misjump.ui.kit.labels import tooltip
from misjump.ui.kit.lettering import paint_line, width_of
from misjump.ui.kit.theme import Size, Tone, theme
from misjump.ui.kit.tokens import Face, faces_of, paint_token

_SIDE, _SHIP_WIDTH, _ICON = 26, 43, 12
_GAP, _PHASE_GAP = 5, 6
_DONE_OPACITY = 0.52
_AHEAD = (Progress.NOW, Progress.TO_COME)
_MOST_URGENT = (*_AHEAD, Progress.DONE)
_MIDDLE = Qt.AlignmentFlag.AlignHCenter
_ICONS = {
    Role.CAPTAIN: "person",
    Role.PILOT: "ship",
    Role.CO_PILOT: "ship",
    Role.ENGINEER: "wrench",
    Role.GUNNER: "target",
    Role.MEDIC: "heart",
    Role.SENSORS: "signal",
}


class Go(NamedTuple):
    phase: Phase
    name: str
    job: str
    progress: Progress
    tone: Tone = Tone.QUIET
    face: Face | None = None
    """Only the players' crew have one."""
    role: Role | None = None


def goes(campaign: Campaign, battle: Battle) -> list[Go]:
    """The guns of a ship in brief fire together, so they share one."""
    found, faces = [], faces_of(campaign.crew)
    runs = groupby(turn_order(battle), lambda slot: (slot.ship, slot.who, slot.post.role))
    for (ship, who, role), run in runs:
        slots = list(run)
        first, states = slots[0], [slot.progress for slot in slots]
        progress = next((each for each in _MOST_URGENT if each in states), first.progress)
        job = "Guns" if role is Role.GUNNER and not who else role.title()
        job += f", initiative {first.initiative}" if battle.turn else ""
        tone = side_tone(side_number(battle.state, ship))
        face = faces.get(who, Face(who)) if ship == battle.state.ours.name else None
        found.append(Go(first.phase, who or ship, job, progress, tone, face, role))
    return found


class OrderStrip(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.goes: list[Go] = []
        self.setAccessibleName("The order of the turn")

    def show_battle(self, campaign: Campaign, battle: Battle | None) -> None:
        if (now := goes(campaign, battle) if battle else []) == self.goes:
            return
        self.goes = now
        self.setAccessibleDescription(" ".join(map(_in_words, self.goes)))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(300, theme().px(_SIDE) + 8)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            under = (go for go, box in self.boxes() if box.contains(event.pos()))
            QToolTip.showText(event.globalPos(), tooltip("".join(map(_in_words, under))), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for go, box in self.boxes():
                painter.setOpacity(1 if go.progress in _AHEAD else _DONE_OPACITY)
                (_paint_now if go.progress is Progress.NOW else _paint_go)(painter, box, go)

    def boxes(self) -> list[tuple[Go, QRectF]]:
        """In a crowd, those who have acted make room first, and then those who come last."""
        shown, hidden = list(self.goes), 0
        while shown and shown[0].progress not in _AHEAD and _length(shown) > self.width():
            del shown[0]
        while len(shown) > 2 and _length(shown) > self.width():
            hidden += 1 if hidden else 2
            shown[-2:] = [Go(shown[-2].phase, f"+{hidden}", "after these", Progress.TO_COME)]
        left, side, boxes = 1.0, theme().px(_SIDE), []
        for _, run in groupby(shown, lambda go: go.phase):
            for go in run:
                boxes.append((go, QRectF(left, (self.height() - side) // 2, _width(go), side)))
                left += _width(go) + _GAP
            left += _PHASE_GAP
        return boxes


def _paint_go(painter: QPainter, room: QRectF, go: Go) -> None:
    if go.face:
        paint_token(painter, room, go.face)
        return
    look = theme()
    ink = look.colours.of(go.tone)
    painter.setPen(QPen(ink, 1.2))
    painter.setBrush(look.colours.wash(go.tone))
    # Square, and with more letters, so that it is never taken for one of the crew.
    painter.drawRoundedRect(room.adjusted(0.6, 2, -0.6, -2), 5, 5)
    letters = go.name[:3] if " " not in go.name else Face(go.name).initials
    if go.role:
        # A ship has several goes in a turn, and its letters do not tell them apart.
        side = look.px(_ICON)
        picture = QRectF(room.left() + 4, room.center().y() - side / 2, side, side)
        paint_icon(painter, _ICONS[go.role], picture, ink)
        room = room.adjusted(side + 3, 0, 0, 0)
    paint_line(painter, room.adjusted(-4, 0, 4, 0), letters, look.font(10, bold=True), ink, _MIDDLE)


def _paint_now(painter: QPainter, room: QRectF, go: Go) -> None:
    """A character is named by the question beneath, but a ship's go is named here."""
    look, ring = theme(), room.adjusted(0, -3, 0, 3)
    inside, corner = room.adjusted(3, 0, -3, 0), room.height() / 2
    painter.setPen(QPen(look.colours.accent, 2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(ring, corner + 3, corner + 3)
    if go.face:
        paint_token(painter, inside, go.face)
        return
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(look.colours.of(go.tone))
    painter.drawRoundedRect(inside, corner, corner)
    font, words = look.font(Size.CAPTION, bold=True), inside.adjusted(8, 0, -8, 0)
    paint_line(painter, words, _doing(go), font, look.colours.on_accent, _MIDDLE)


def _doing(go: Go) -> str:
    return f"{clipped(go.name, 16)} fires" if go.role is Role.GUNNER else clipped(go.name, 20)


def _width(go: Go) -> float:
    look = theme()
    if go.progress is not Progress.NOW:
        return look.px(_SHIP_WIDTH if go.role and not go.face else _SIDE)
    if go.face:
        return look.px(_SIDE) + 6
    return width_of(_doing(go), look.font(Size.CAPTION, bold=True)) + 26


def _length(row: list[Go]) -> float:
    gaps = _PHASE_GAP * (len({go.phase for go in row}) - 1)
    return gaps + sum(_width(go) + _GAP for go in row)


def _in_words(go: Go) -> str:
    return f"{go.name}, {go.job}: {go.progress}."
