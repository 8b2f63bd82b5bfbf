"""The referee's last word on a jump: another outcome, direction, distance or hex."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from misjump.rules.hexes import Hex
from misjump.rules.jump.asks import Fate, Ruling
from misjump.rules.jump.geometry import turn_words
from misjump.rules.jump.options import CourseEnd
from misjump.rules.jump.outcomes import STAYS, Outcome
from misjump.rules.jump.passage import MISHAP_ROLL
from misjump.rules.jump.play import placing
from misjump.rules.jump.result import Result
from misjump.rules.jump.ruleset import Emergence
from misjump.rules.words import sentence
from misjump.ui.kit.buttons import icon_button
from misjump.ui.kit.controls import Number, Picker, form, row
from misjump.ui.kit.keys import spelt
from misjump.ui.kit.labels import Problem
from misjump.ui.kit.place_field import PlaceField
from misjump.ui.map.jump.keys import MISJUMP_KEYS
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.session import Session

_ASTRAY = frozenset(Outcome) - {Outcome.ARRIVED, *STAYS}
_TURNS = (0, -30, 30, -60, 60, -90, 90, -120, 120, -150, 150, 180)


class OverrulingForm(QWidget):
    def __init__(self, session: Session, play: JumpPlay) -> None:
        super().__init__()
        self._session = session
        self._play = play
        self.turn: Picker[int | None] = Picker(
            "Direction", [("As rolled", None), *((sentence(turn_words(t)), t) for t in _TURNS)]
        )
        self.parsecs = Number("Distance", 0, 999, suffix=" pc")
        self.parsecs.setSpecialValueText("Rolled")
        self.turn.setMinimumContentsLength(3)
        self.landing = PlaceField(session, lambda: session.near)
        self.landing.setAccessibleName("Where the ship comes out")
        self.landing.setToolTip("Type a place, or drag the green ring on the map")
        self.again = icon_button(
            "dice", f"Roll another direction and distance ({spelt(MISJUMP_KEYS[0])})", play.misjump
        )
        self.outcome: Picker[Outcome | None] = Picker("Replace the outcome")
        self.mishap: Picker[int] = Picker("The kind of mishap")
        self.prepared: Picker[Hex | None] = Picker("Use a prepared misjump")
        self._problem = Problem()
        self._course_row = row(self.turn, self.parsecs, stretch=self.turn)
        self._landing_row = row(self.landing, self.again, stretch=self.landing)
        self._form = form(self)
        self._form.setContentsMargins(0, 0, 0, 4)
        self._form.addRow("Outcome", self.outcome)
        self._form.addRow(self.mishap)
        self._form.addRow("Veers", self._course_row)
        self._form.addRow("Ends at", self._landing_row)
        self._form.addRow(self._problem)
        self._form.addRow("Prepared", self.prepared)
        self.turn.picked.connect(self._choose_course)
        self.parsecs.valueChanged.connect(self._choose_course)
        self.landing.place_chosen.connect(self._place)
        self.landing.rejected.connect(self._problem.show_text)
        self.prepared.picked.connect(lambda: self._place(self.prepared.value()))
        self.outcome.picked.connect(self._decree)
        self.mishap.picked.connect(lambda: play.choose_mishap(self.mishap.value()))
        play.changed.connect(self._refresh)
        self._refresh()

    def _decree(self) -> None:
        self._play.rule(Ruling(self.outcome.value()))

    def _choose_course(self) -> None:
        if jump := self._play.jump:
            turn, parsecs = self.turn.value(), self.parsecs.value() or None
            self._play.rule(replace(jump.ruling, turn=turn, parsecs=parsecs, landing=None))

    def _place(self, hex_: Hex | None) -> None:
        if jump := self._play.jump:
            unplaced = replace(jump.ruling, landing=None)
            self._play.rule(unplaced if hex_ is None else placing(jump, hex_))

    def _offer_prepared(self, came: Result | None) -> None:
        misjumps = self._session.campaign.plans.misjumps
        unused = f"{len(misjumps)} to choose from"
        self.prepared.offer([(unused, None), *((each.name, each.landing) for each in misjumps)])
        self.prepared.show_value(came.actual if came and came.placed else None)

    def _offer_mishaps(self, came: Result | None) -> None:
        jump = self._play.jump
        table = jump.rules.astrogation_mishap if jump else None
        is_mishap = came is not None and came.outcome is Outcome.ASTROGATION_MISHAP
        self._form.setRowVisible(self.mishap, bool(is_mishap and table))
        if jump and table and is_mishap:
            totals = {kind: total for total, kind in table.rows.items()}
            self.mishap.offer((_mishap_words(kind), total) for kind, total in totals.items())
            self.mishap.show_value(totals[table.row(jump.totals[MISHAP_ROLL])])
            self.mishap.view().setMinimumWidth(self.mishap.view().sizeHintForColumn(0))

    def _refresh(self) -> None:
        jump, came = self._play.jump, self._play.result
        ruling = jump.ruling if jump else Ruling()
        self._problem.show_text("")
        off_course = came is not None and (
            came.outcome is Outcome.MISDIRECTED or came.fate is Fate.OFF_COURSE
        )
        self._form.setRowVisible(self._course_row, off_course)
        self._form.setRowVisible(self._landing_row, off_course)
        has_prepared = bool(self._session.campaign.plans.misjumps)
        self._form.setRowVisible(
            self.prepared, has_prepared and bool(came and came.outcome in _ASTRAY)
        )
        self._offer_prepared(came)
        self._offer_mishaps(came)
        self.turn.show_value(ruling.turn)
        self.parsecs.show_value(ruling.parsecs or 0)
        self.landing.set_place(came.actual if came else None)
        outcomes = self._play.plotter.rules.outcomes
        self.outcome.offer([("As the dice say", None), *((sentence(o.words), o) for o in outcomes)])
        self.outcome.show_value(ruling.outcome)


def _mishap_words(kind: Emergence) -> str:
    return sentence(f"origin: {kind.where}" if kind.hex is CourseEnd.ORIGIN else kind.where)
