"""The wizard's last page: what came of the jump, and the referee's last word on it."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QWidget

from misjump.atlas.jump_story import headline, story
from misjump.atlas.places import place_name
from misjump.campaign.edits.plans import prepare_misjump
from misjump.rules.hexes import Hex
from misjump.rules.jump.asks import Fate, Ruling
from misjump.rules.jump.geometry import turn_words
from misjump.rules.jump.outcomes import STAYS, Outcome
from misjump.rules.jump.play import placing
from misjump.rules.jump.result import Result
from misjump.rules.words import sentence
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.controls import Number, Picker, form, row
from misjump.ui.kit.keys import spelt
from misjump.ui.kit.labels import Problem, Text
from misjump.ui.kit.place_field import PlaceField
from misjump.ui.map.jump.disaster_box import DisasterBox
from misjump.ui.map.jump.keys import MISJUMP_KEYS
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.session import Session

_ASTRAY = frozenset(Outcome) - {Outcome.ARRIVED, *STAYS}
_TURNS = (0, -30, 30, -60, 60, -90, 90, -120, 120, -150, 150, 180)


class OutcomePage(QWidget):
    def __init__(self, session: Session, play: JumpPlay, near: Callable[[], Hex]) -> None:
        super().__init__()
        self._session = session
        self._play = play
        self.story = Text()
        self.disaster = DisasterBox(play)
        self.name = QLineEdit()
        self.name.setAccessibleName("The misjump's name")
        self.name.setPlaceholderText("Let the players name it")
        self.turn: Picker[int | None] = Picker(
            "Direction", [("As rolled", None), *((sentence(turn_words(t)), t) for t in _TURNS)]
        )
        self.parsecs = Number("Distance", 0, 999, suffix=" pc")
        self.parsecs.setSpecialValueText("As rolled")
        self.landing = PlaceField(session, near)
        self.landing.setAccessibleName("Where the ship comes out")
        self.landing.setToolTip("Type a place, or drag the green marker on the map")
        self.again = Button(
            "Roll again", play.misjump, f"Another direction and distance ({spelt(MISJUMP_KEYS[0])})"
        )
        self.outcome: Picker[Outcome | None] = Picker("Replace the outcome")
        self.prepared: Picker[Hex | None] = Picker("Use a prepared misjump")
        self.keep = Button("Keep for later", self._keep, "Saves it as a secret, prepared misjump")
        self._prepared_row = row(self.prepared, self.keep, stretch=self.prepared)
        self._problem = Problem()
        self._course_row = row(self.turn, self.parsecs, stretch=self.turn)
        self._landing_row = row(self.landing, self.again, stretch=self.landing)
        self._form = form(self)
        self._form.addRow(self.story)
        self._form.addRow(self.disaster)
        self._form.addRow("Name", self.name)
        self._form.addRow("Veers", self._course_row)
        self._form.addRow("Ends at", self._landing_row)
        self._form.addRow(self._problem)
        self._form.addRow("Prepared", self._prepared_row)
        self._form.addRow("Outcome", self.outcome)
        self.name.textEdited.connect(play.rename)
        self.turn.picked.connect(self._choose_course)
        self.parsecs.valueChanged.connect(self._choose_course)
        self.landing.place_chosen.connect(self._place)
        self.landing.rejected.connect(self._problem.show_text)
        self.prepared.picked.connect(lambda: self._place(self.prepared.value()))
        self.outcome.picked.connect(self._decree)
        play.changed.connect(self._refresh)
        self._refresh()

    def summary(self) -> str:
        came = self._play.result
        return headline(came) if came else ""

    def _decree(self) -> None:
        self._play.answer(Ruling(self.outcome.value()))

    def _choose_course(self) -> None:
        if jump := self._play.jump:
            turn, parsecs = self.turn.value(), self.parsecs.value() or None
            self._play.rule(replace(jump.ruling, turn=turn, parsecs=parsecs, landing=None))

    def _place(self, hex_: Hex | None) -> None:
        if jump := self._play.jump:
            unplaced = replace(jump.ruling, landing=None)
            self._play.rule(unplaced if hex_ is None else placing(jump, hex_))

    def _keep(self) -> None:
        came = self._play.result
        if came and came.actual:
            name = self._play.name.strip() or place_name(self._session.atlas, came.actual)
            kept = prepare_misjump(self._session.campaign, came, name)
            news = "Kept among the prepared misjumps. The ship has not moved."
            if self._play.holds_real_rolls:
                self._play.start_over(kept)
                news += " Undo brings the rolls back."
            else:
                self._play.clear(kept)
            self._session.announced.emit(news)

    def _offer_prepared(self, came: Result | None) -> None:
        misjumps = self._session.campaign.plans.misjumps
        unused = f"{len(misjumps)} to choose from" if misjumps else "None yet"
        self.prepared.offer([(unused, None), *((each.name, each.landing) for each in misjumps)])
        self.prepared.show_value(came.actual if came and came.placed else None)
        self.prepared.setEnabled(bool(misjumps))

    def _refresh(self) -> None:
        jump, came = self._play.jump, self._play.result
        ruling = jump.ruling if jump else Ruling()
        self.story.setText(self._story(came))
        self._problem.show_text("")
        off_course = came is not None and (
            came.outcome is Outcome.MISDIRECTED or came.fate is Fate.OFF_COURSE
        )
        self._form.setRowVisible(
            self.disaster, came is not None and came.outcome is Outcome.DISASTER
        )
        self._form.setRowVisible(
            self.name, came is not None and came.outcome is not Outcome.ARRIVED
        )
        self._form.setRowVisible(self._course_row, off_course)
        self._form.setRowVisible(self._landing_row, off_course)
        self._form.setRowVisible(self._prepared_row, came is not None and came.outcome in _ASTRAY)
        self.keep.setVisible(off_course)
        self._offer_prepared(came)
        if self.name.text() != self._play.name:
            self.name.setText(self._play.name)
        self.turn.show_value(ruling.turn)
        self.parsecs.show_value(ruling.parsecs or 0)
        self.landing.set_place(came.actual if came else None)
        outcomes = self._play.plotter.rules.outcomes
        self.outcome.offer([("As the dice say", None), *((sentence(o.words), o) for o in outcomes)])
        self.outcome.show_value(ruling.outcome)
        self.outcome.setEnabled(jump is not None)

    def _story(self, came: Result | None) -> str:
        if came:
            return "\n".join(story(self._session.atlas, came))
        if self._play.jump:
            return "The dice have not decided yet. You can skip them and choose the outcome."
        return "Plot a course first."
