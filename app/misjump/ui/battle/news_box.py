"""What has happened since the last answer, and the volley that is being answered."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QScrollArea, QVBoxLayout, QWidget

from misjump.rules.combat import news
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.gunnery import weapon_list
from misjump.rules.combat.overview import Volley, attacker, volleys
from misjump.rules.words import sentence
from misjump.ui.kit.labels import Hint, Text
from misjump.ui.kit.theme import Tone, theme

_NOW = "▶"
_TONES = {news.Tone.GOOD: Tone.GOOD, news.Tone.BAD: Tone.HARM}


class Report(NamedTuple):
    headline: str
    detail: str = ""
    tone: Tone = Tone.PLAIN


class ReportBox(QWidget):
    """Beside a bar in the colour of its tone."""

    def __init__(self) -> None:
        super().__init__()
        self.report = Report("")
        self._headline, self._detail = Text(bold=True), Hint()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(12, 1, 0, 1)
        layout.setSpacing(1)
        layout.addWidget(self._headline)
        layout.addWidget(self._detail)

    def show_report(self, report: Report | None) -> None:
        if report and report != self.report:
            self.report = report
            self._headline.setText(report.headline)
            self._detail.show_text(report.detail)
            self.update()
        self.setVisible(report is not None)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, tone = theme().colours, self.report.tone
        with QPainter(self) as painter:
            ink = colours.outline if tone is Tone.PLAIN else colours.of(tone)
            painter.fillRect(QRectF(0, 0, 3, self.height()), ink)


class NewsBox(QScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self.reports: list[Report] = []
        self._boxes: list[ReportBox] = []
        self._nothing = Hint("What each answer leads to will show here.")
        sheet = QWidget()
        sheet.setProperty("scrolled", True)
        self._layout = QVBoxLayout(sheet)
        self._layout.setContentsMargins(0, 4, 0, 0)
        self._layout.setSpacing(10)
        self._layout.addWidget(self._nothing)
        self._layout.addStretch()
        self.setAccessibleName("What has just happened")
        self.setProperty("kind", "focusable")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setWidgetResizable(True)
        self.setWidget(sheet)

    def show_news(self, moments: Sequence[Battle]) -> None:
        self.reports = _reports(moments)
        while len(self._boxes) < len(self.reports):
            self._boxes.append(ReportBox())
            self._layout.insertWidget(len(self._boxes), self._boxes[-1])
        for at, box in enumerate(self._boxes):
            box.show_report(self.reports[at] if at < len(self.reports) else None)
        self._nothing.setVisible(not self.reports)
        self.verticalScrollBar().setValue(0)
        told = (f"{each.headline}: {each.detail}".removesuffix(": ") for each in self.reports)
        self.setAccessibleDescription("\n".join(told))


def volley_under_way(battle: Battle) -> Report | None:
    """The shots so far of the ship whose attack is being answered, and then that attack."""
    if not (ship := attacker(battle)):
        return None
    so_far = (each for each in volleys(battle) if (each.turn, each.ship) == (battle.turn, ship))
    lines = [line for volley in so_far for line in volley.lines]
    if shot := battle.state.shot:
        fired = " and ".join(filter(None, (weapon_list(shot.beams), shot.ammunition)))
        coming = f"{shot.mount}: {fired}" if shot.mount else "Missile"
        lines.append(f"{_NOW} {coming} at {shot.target}")
    return _volley(Volley(battle.turn, ship, tuple(lines)))._replace(tone=Tone.WARNING)


def _reports(moments: Sequence[Battle]) -> list[Report]:
    latest, battle = news.news(moments), moments[-1]
    answers = (
        Report(verdict, working, Tone.ACCENT) if verdict else Report(working, tone=Tone.ACCENT)
        for working, verdict in latest.answer
    )
    # The card holds the one that is being answered.
    under_way = battle.turn, attacker(battle)
    past = (each for each in latest.volleys if (each.turn, each.ship) != under_way)
    return [*answers, *map(_change, latest.changes), *map(_volley, past)]


def _change(item: news.Item) -> Report:
    headline, _, detail = item.text.removesuffix(".").partition(": ")
    return Report(headline, sentence(detail), _TONES.get(item.tone, Tone.PLAIN))


def _volley(volley: Volley) -> Report:
    return Report(f"Volley from {volley.ship}, turn {volley.turn}", "\n".join(volley.lines))
