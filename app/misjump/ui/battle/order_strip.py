"""The order of the turn, left to right: who has acted, whose go it is, and who is to come."""

from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QHelpEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from misjump.rules.combat.battle import Battle
from misjump.rules.combat.encounter import PLAYERS
from misjump.rules.combat.overview import Progress, turn_order
from misjump.rules.combat.state import Phase
from misjump.rules.ship import Role
from misjump.ui.battle.play import BattlePlay
from misjump.ui.kit.labels import tooltip
from misjump.ui.kit.theme import theme

_GAP, _PHASE_GAP, _PADDING, _WIDEST = 3, 8, 4, 170
_SMALLEST_TYPE = 0.8
_MARKS = {Progress.DONE: "✓ ", Progress.NOW: "▶ "}
_AHEAD = (Progress.NOW, Progress.TO_COME)
_MOST_URGENT = (*_AHEAD, Progress.DONE)


class Chip(NamedTuple):
    phase: Phase
    name: str
    job: str
    progress: Progress
    is_enemy: bool

    @property
    def lines(self) -> tuple[str, str]:
        return self.name, _MARKS.get(self.progress, "") + self.job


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
            under = (chip for chip, box in self.boxes() if box.contains(event.pos()))
            QToolTip.showText(event.globalPos(), tooltip("".join(map(_in_words, under))), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            font = self._type()
            for chip, box in self.boxes():
                self._paint(painter, font, chip, box)

    def _paint(self, painter: QPainter, font: QFont, chip: Chip, box: QRectF) -> None:
        palette, is_now = self.palette(), chip.progress is Progress.NOW
        is_to_come = chip.progress is Progress.TO_COME
        edge = theme().colours.harm if chip.is_enemy else palette.placeholderText().color()
        painter.setPen(QPen(edge, 1, Qt.PenStyle.SolidLine if is_to_come else Qt.PenStyle.DotLine))
        fill = palette.base() if is_to_come else palette.window()
        painter.setBrush(palette.highlight() if is_now else fill)
        painter.drawRoundedRect(box, 4, 4)
        ink = palette.text() if is_to_come else palette.placeholderText()
        painter.setPen((palette.highlightedText() if is_now else ink).color())
        room = box.adjusted(1, 2, -1, -2)
        for line, side in zip(
            chip.lines, (Qt.AlignmentFlag.AlignTop, Qt.AlignmentFlag.AlignBottom), strict=True
        ):
            font.setBold(line is chip.name and (is_now or is_to_come))
            painter.setFont(font)
            text = QFontMetricsF(font).elidedText(line, Qt.TextElideMode.ElideRight, room.width())
            painter.drawText(room, side | Qt.AlignmentFlag.AlignHCenter, text)

    def boxes(self) -> list[tuple[Chip, QRectF]]:
        """In a crowd, those who have acted make room first, and then those who come last."""
        font, shown = self._type(), list(self.chips)
        while shown and shown[0].progress not in _AHEAD and _length(font, shown) > self.width():
            del shown[0]
        hidden = 0
        while len(shown) > 2 and _length(font, shown) > self.width():
            more = Chip(shown[-1].phase, "", "after these", Progress.TO_COME, False)
            hidden += 1 if hidden else 2
            shown[-2:] = [more._replace(name=f"{hidden} more")]
        spare = max(0, self.width() - _length(font, shown)) / max(1, len(shown))
        left, boxes = 1.0, []
        for _, run in groupby(shown, lambda chip: chip.phase):
            for chip in run:
                width = min(_WIDEST, _width(font, chip) + spare)
                boxes.append((chip, QRectF(left, 1, width, self.height() - 2)))
                left += width + _GAP
            left += _PHASE_GAP
        return boxes

    def _type(self) -> QFont:
        """Sized without the marks, so that it stays the same all through the turn."""
        font = QFont(self.font())
        unmarked = [chip._replace(progress=Progress.TO_COME) for chip in self.chips]
        if (length := _length(font, unmarked)) > self.width():
            scale = max(_SMALLEST_TYPE, 0.92 * self.width() / length)
            font.setPointSizeF(font.pointSizeF() * scale)
        return font

    def _refresh(self) -> None:
        self.chips = chips(self._play.battle) if self._play.battle and self._play.is_on else []
        self.setAccessibleDescription(" ".join(map(_in_words, self.chips)))
        self.update()


def _width(font: QFont, chip: Chip) -> float:
    bold = QFont(font)
    bold.setBold(True)
    name, job = chip.lines
    words = QFontMetricsF(bold).horizontalAdvance(name), QFontMetricsF(font).horizontalAdvance(job)
    return min(_WIDEST, max(words) + 2 * _PADDING)


def _length(font: QFont, row: list[Chip]) -> float:
    gaps = _PHASE_GAP * (len({chip.phase for chip in row}) - 1)
    return gaps + sum(_width(font, chip) + _GAP for chip in row)


def _in_words(chip: Chip) -> str:
    return f"{chip.name}, {chip.job}: {chip.progress}."
