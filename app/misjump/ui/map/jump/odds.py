"""The chance of arriving from where the jump stands, as a gauge. The rest is a click away."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from misjump.atlas.places import place_name
from misjump.campaign.edits.stations import best_crew
from misjump.campaign.plotting import operators
from misjump.rules.jump.advice import Advice, advice
from misjump.rules.jump.odds import odds, odds_by_choice
from misjump.rules.jump.outcomes import Odds, Outcome, risk
from misjump.rules.jump.play import Jump
from misjump.rules.jump.telling import usual_choices
from misjump.rules.words import clipped, percent, rounded_percent, sentence
from misjump.ui.kit.buttons import Button, Kind
from misjump.ui.kit.cards import Fact, Rule
from misjump.ui.kit.controls import column, row
from misjump.ui.kit.gauges import Gauge
from misjump.ui.kit.labels import Hint, OneLine, Text
from misjump.ui.kit.popover import Popover
from misjump.ui.kit.theme import GAP, Size, Tone
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.session import Session

_WORTH_ADVICE = 0.1
"""A smaller risk is routine, and its advice stays behind "Why"."""


class OddsLine(QWidget):
    def __init__(self, session: Session, play: JumpPlay) -> None:
        super().__init__()
        self._session = session
        self._play = play
        self._worked_out: Jump | None = None
        self.chance = OneLine(bold=True)
        self.meaning = OneLine(size=Size.CAPTION, tone=Tone.QUIET)
        self.why = Button("Why ›", self._explain, "Every outcome's odds", Kind.LINK)
        self.gauge = Gauge("The chance of arriving")
        self.advice = Hint(size=Size.CAPTION)
        """For the wizard to put beneath, if there is room."""
        self.advice.setContentsMargins(0, 3, 0, 0)
        self.armed = Fact()
        figures = QWidget()
        figures.setLayout(row(self.chance, self.meaning, self.why, stretch=self.meaning, gap=4))
        self._odds = column(figures, self.gauge, gap=3)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._odds)
        layout.addWidget(self.armed)
        play.changed.connect(self._refresh)
        self.advice.hide()
        self.hide()

    def _refresh(self) -> None:
        jump, armed = self._play.jump, self._play.armed
        is_open = jump is not None and self._play.ask is not None and not jump.outcome
        self.setVisible(is_open)
        if jump is None or not is_open:
            self.advice.hide()
            return
        # The odds are not this jump's, if its end is settled.
        self._odds.setVisible(armed is None)
        self.armed.setVisible(armed is not None)
        if armed:
            place = clipped(place_name(self._session.atlas, armed.landing))
            detail = f"To {place}, whatever is rolled"
            self.armed.show_fact("hidden", f"{clipped(armed.name)} is armed", detail, Tone.WARNING)
        if jump is not self._worked_out:
            self._worked_out = jump
            self._show_odds(jump, odds(jump))
        self.advice.setVisible(armed is None and bool(self.advice.text()))

    def _show_odds(self, jump: Jump, chances: Odds) -> None:
        clean, gets_there = chances[Outcome.ARRIVED], 1 - risk(chances)
        grave = chances[Outcome.DISASTER] + chances[Outcome.MISDIRECTED]
        self.chance.setText(rounded_percent(gets_there, 1))
        words = ["to arrive"]
        if clean != gets_there:
            words.append(f"{rounded_percent(clean, 1)} cleanly")
        elif grave >= _WORTH_ADVICE / 10:
            worst = max((Outcome.DISASTER, Outcome.MISDIRECTED), key=chances.__getitem__)
            words.append(f"{rounded_percent(chances[worst], 1)} {worst.words}")
        self.meaning.setText(" · ".join(words))
        parts = ((clean, Tone.GOOD), (1 - clean - grave, Tone.WARNING), (grave, Tone.HARM))
        seen = [(float(share), tone) for share, tone in parts if share >= 0.001]
        self.gauge.show_parts(seen, f"{self.chance.text()} {self.meaning.text()}")
        wants_advice = risk(chances) >= _WORTH_ADVICE and not self._play.holds_rolls
        tips = self._tips(jump) if wants_advice else []
        self.advice.setText(str(tips[0]) if tips else "")

    def _tips(self, jump: Jump) -> list[Advice]:
        best = best_crew(self._session.campaign, jump.rules).campaign
        return advice(jump.rules, jump.plan, best_crew=operators(best, jump.rules))

    def _explain(self) -> None:
        if jump := self._play.jump:
            OddsInFull(jump, [] if self._play.holds_rolls else self._tips(jump)[:3], self).open_at(
                self.gauge
            )


class OddsInFull(Popover):
    def __init__(self, jump: Jump, tips: list[Advice], owner: QWidget) -> None:
        super().__init__(owner, Text(jump.rules.name, bold=True), width=302)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        by_choice = {sentence(choice): each for choice, each in odds_by_choice(jump).items()}
        self.body.addLayout(_table(by_choice or {"": odds(jump)}))
        habits = f"Exact, for a crew that {usual_choices(jump.rules.procedure)}."
        self.body.addWidget(Hint(habits, Size.CAPTION))
        if tips:
            self.body.addWidget(Rule())
        for tip in tips:
            self.body.addWidget(Text(str(tip)))


def _table(columns: dict[str, Odds]) -> QGridLayout:
    grid, right = QGridLayout(), Qt.AlignmentFlag.AlignRight
    grid.setHorizontalSpacing(GAP)
    grid.setVerticalSpacing(4)
    grid.setColumnStretch(0, 1)
    outcomes = [each for each in Outcome if any(chances[each] for chances in columns.values())]
    for line, outcome in enumerate(outcomes, start=1):
        grid.addWidget(OneLine(sentence(outcome.words), tone=Tone.QUIET), line, 0)
    for at, (title, chances) in enumerate(columns.items(), start=1):
        if title:
            grid.addWidget(OneLine(title, Size.CAPTION, bold=True), 0, at, right)
        for line, outcome in enumerate(outcomes, start=1):
            figure = percent(chances[outcome]).replace("under ", "<").replace("over ", ">")
            grid.addWidget(OneLine(figure), line, at, right)
    return grid
