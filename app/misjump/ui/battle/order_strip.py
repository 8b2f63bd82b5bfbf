"""The order of the turn, left to right: who has acted, whose go it is, and who is to come."""

from itertools import groupby, takewhile
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetrics, QHelpEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from misjump.rules.combat.battle import Battle
from misjump.rules.combat.encounter import PLAYERS
from misjump.rules.combat.overview import Progress, turn_order
from misjump.rules.combat.state import Phase
from misjump.rules.ship import Role
from misjump.ui.battle.play import BattlePlay
from misjump.ui.widgets.labels import bad_colour, tooltip

_GAP, _PHASE_GAP, _WIDEST, _NARROWEST = 3, 14, 170, 104
_MARKS = {Progress.DONE: "✓ ", Progress.NOW: "▶ "}
_MOST_URGENT = (Progress.NOW, Progress.TO_COME, Progress.DONE)


class Chip(NamedTuple):
    phase: Phase
    name: str
    job: str
    progress: Progress
    is_enemy: bool


def chips(battle: Battle) -> list[Chip]:
    """The guns of a ship in brief fire together, so they share one."""
    found = []
    runs = groupby(turn_order(battle), lambda slot: (slot.ship, slot.who, slot.post.role))
    for (ship, who, role), run in runs:
        slots = list(run)
        first, states = slots[0], [slot.progress for slot in slots]
        progress = next((each for each in _MOST_URGENT if each in states), first.progress)
        job = "Guns" if role is Role.GUNNER and not who else role.title()
        if progress not in _MOST_URGENT:
            job = progress.capitalize()
        elif battle.turn:
            job += f" · {first.initiative}"
        is_enemy = battle.state.vessels[ship].side != PLAYERS
        found.append(Chip(first.phase, who or ship, job, progress, is_enemy))
    return found


class OrderStrip(QWidget):
    def __init__(self, play: BattlePlay) -> None:
        super().__init__()
        self._play = play
        self.chips: list[Chip] = []
        self.setAccessibleName("The order of the turn")
        self.setFixedHeight(2 * self.fontMetrics().height() + 8)
        play.changed.connect(self._refresh)
        self._refresh()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            under = (chip for chip, box in self._boxes() if box.contains(event.pos()))
            QToolTip.showText(event.globalPos(), tooltip("".join(map(_in_words, under))), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for chip, box in self._boxes():
                self._paint(painter, chip, box)

    def _paint(self, painter: QPainter, chip: Chip, box: QRectF) -> None:
        palette, is_now = self.palette(), chip.progress is Progress.NOW
        is_to_come = chip.progress is Progress.TO_COME
        edge = bad_colour(palette) if chip.is_enemy else palette.placeholderText().color()
        painter.setPen(QPen(edge, 1, Qt.PenStyle.SolidLine if is_to_come else Qt.PenStyle.DotLine))
        fill = palette.base() if is_to_come else palette.window()
        painter.setBrush(palette.highlight() if is_now else fill)
        painter.drawRoundedRect(box, 4, 4)
        ink = palette.text() if is_to_come else palette.placeholderText()
        painter.setPen((palette.highlightedText() if is_now else ink).color())
        room = box.adjusted(4, 2, -4, -2)
        lines = (chip.name, _MARKS.get(chip.progress, "") + chip.job)
        for line, side in zip(
            lines, (Qt.AlignmentFlag.AlignTop, Qt.AlignmentFlag.AlignBottom), strict=True
        ):
            font = QFont(self.font())
            font.setBold(line is chip.name and (is_now or is_to_come))
            painter.setFont(font)
            text = QFontMetrics(font).elidedText(
                line, Qt.TextElideMode.ElideRight, int(room.width())
            )
            painter.drawText(room, side | Qt.AlignmentFlag.AlignHCenter, text)

    def _boxes(self) -> list[tuple[Chip, QRectF]]:
        # In a crowd, those who have acted make room for those who have not.
        spare = len(self.chips) - self.width() // _NARROWEST
        acted = len(list(takewhile(lambda chip: chip.progress is Progress.DONE, self.chips)))
        shown = self.chips[max(0, min(spare, acted)) :]
        phases = len({chip.phase for chip in shown})
        room = self.width() - 2 - _PHASE_GAP * (phases - 1)
        pitch = min(_WIDEST, (room + _GAP) / max(1, len(shown)))
        left, boxes = 1.0, []
        for _, run in groupby(shown, lambda chip: chip.phase):
            for chip in run:
                boxes.append((chip, QRectF(left, 1, pitch - _GAP, self.height() - 2)))
                left += pitch
            left += _PHASE_GAP
        return boxes

    def _refresh(self) -> None:
        self.chips = chips(self._play.battle) if self._play.battle and self._play.is_on else []
        self.setAccessibleDescription(" ".join(map(_in_words, self.chips)))
        self.update()


def _in_words(chip: Chip) -> str:
    return f"{chip.name}, {chip.job}: {chip.progress}."
