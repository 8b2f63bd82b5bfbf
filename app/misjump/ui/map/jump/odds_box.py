"""The exact odds of the jump from where it stands, and what would better them."""

from fractions import Fraction

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from misjump.atlas.places import place_name
from misjump.rules.jump.advice import advice
from misjump.rules.jump.asks import Choice
from misjump.rules.jump.odds import odds, odds_by_choice
from misjump.rules.jump.outcomes import Odds, Outcome
from misjump.rules.jump.play import Jump
from misjump.rules.jump.telling import usual_habits
from misjump.rules.words import percent, sentence
from misjump.ui.kit.labels import Problem, Text, tooltip
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.session import Session

_RIGHT = "<td align='right'>{}</td>"


class OddsBox(QWidget):
    def __init__(self, session: Session, play: JumpPlay, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self._play = play
        self._worked_out: Jump | None = None
        self.table = QLabel()
        self.table.setTextFormat(Qt.TextFormat.RichText)
        # Or the longest figures would widen the dock, which never narrows again by itself.
        self.table.setWordWrap(True)
        self.table.setAccessibleName("The odds of each outcome")
        self.advice = Text()
        self.armed = Problem()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(8, 0, 8, 0)
        layout.setSpacing(2)
        for label in (self.table, self.advice, self.armed):
            layout.addWidget(label)
        play.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        jump, armed = self._play.jump, self._play.armed
        is_open = jump is not None and self._play.ask is not None and not jump.ruling.outcome
        self.setVisible(is_open)
        if jump is None or not is_open:
            return
        place = armed and place_name(self._session.atlas, armed.landing)
        self.armed.show_text(f"{armed.name} is armed: this jump goes to {place}." if armed else "")
        if jump is not self._worked_out:
            self._worked_out = jump
            self._work_out(jump)

    def _work_out(self, jump: Jump) -> None:
        by_choice = odds_by_choice(jump)
        self.table.setToolTip(f"Exact, for a crew that {usual_habits(jump.rules.procedure)}")
        self.table.setText(_side_by_side(by_choice) if by_choice else _in_two_columns(odds(jump)))
        tips = [] if self._play.holds_rolls else list(map(str, advice(jump.rules, jump.plan)))
        self.advice.show_text(tips[0] if tips else "")
        self.advice.setToolTip(tooltip("\n".join(tips)))


def _chance_cell(chance: Fraction) -> str:
    """Signs for words, so that two columns fit the dock."""
    return _RIGHT.format(percent(chance).replace("under ", "&lt;").replace("over ", "&gt;"))


def _in_two_columns(chances: Odds) -> str:
    cells = [
        f"<td>{sentence(outcome.words)}</td>{_chance_cell(chance)}"
        for outcome, chance in chances.items()
        if chance
    ]
    half = (len(cells) + 1) // 2
    pairs = zip(cells[:half], [*cells[half:], ""], strict=False)
    rows = "".join(f"<tr>{left}<td width='14'></td>{right}</tr>" for left, right in pairs)
    return f"<table width='100%'>{rows}</table>"


def _side_by_side(by_choice: dict[Choice, Odds]) -> str:
    rows = ["<td></td>" + "".join(_RIGHT.format(f"<b>{sentence(c)}</b>") for c in by_choice)]
    for outcome in Outcome:
        chances = [each[outcome] for each in by_choice.values()]
        if any(chances):
            figures = "".join(_chance_cell(chance) for chance in chances)
            rows.append(f"<td>{sentence(outcome.words)}</td>{figures}")
    return f"<table width='100%'>{''.join(f'<tr>{row}</tr>' for row in rows)}</table>"
