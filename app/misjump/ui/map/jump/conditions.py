"""A jump's conditions as chips, amber when they cost something. A click opens their form."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.campaign.plotting import lacks_fuel_to_jump, power_after_jump
from misjump.prep.expedition import expedition_of
from misjump.prep.trouble import is_dead_end
from misjump.rulebook.rulesets import DEFAULT_RULESET
from misjump.rules.calendar import HOUR, WEEK
from misjump.rules.checks import total_dm
from misjump.rules.jump.modifiers import Modifiers
from misjump.rules.jump.plan import Conditions
from misjump.rules.jump.play import Jump
from misjump.rules.words import counted, signed, time_left
from misjump.ui.kit.chips import Chips, Tag
from misjump.ui.kit.getting_ready import imports_of
from misjump.ui.kit.labels import Problem, Text
from misjump.ui.kit.theme import Tone
from misjump.ui.map.jump.flight_out import FlightOut
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.session import Session

if TYPE_CHECKING:
    from misjump.ui.map.jump.conditions_form import ConditionsForm

_LITTLE_POWER = 2 * WEEK


class ConditionChips(QWidget):
    def __init__(self, session: Session, play: JumpPlay) -> None:
        super().__init__()
        self._session = session
        self._play = play
        self.chips = Chips()
        self.problem = Problem()
        self.low_power = Text(tone=Tone.WARNING)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.chips)
        layout.addWidget(self.low_power)
        layout.addWidget(self.problem)
        play.changed.connect(self._refresh)
        self._refresh()

    def getting_ready(self) -> Iterator[object]:
        """For the first course."""
        return imports_of(self._would_strand)

    @cached_property
    def form(self) -> "ConditionsForm":
        from misjump.ui.map.jump.conditions_form import ConditionsForm

        return ConditionsForm(self._session, self._play, self)

    def _open(self) -> None:
        self.form.open_at(self.chips)

    def _refresh(self) -> None:
        plotter = self._play.plotter
        rules, now = plotter.rules, plotter.conditions
        procedure = rules.procedure
        chip = partial(self._chip, procedure.modifiers)
        out = FlightOut(plotter, self._session.campaign.counts_fuel_and_flights)
        before, after = out.chip_words
        leaving = chip(before, Conditions(inside_diameters=now.inside_diameters))
        tags = [
            chip(
                "Unrefined fuel" if now.unrefined_fuel else "Refined fuel",
                Conditions(unrefined_fuel=now.unrefined_fuel),
            ),
        ]
        ship = self._session.campaign.ship
        if ship and plotter.is_real and lacks_fuel_to_jump(ship, rules):
            tags[0] = Tag("Too little fuel", Tone.WARNING, self._open, "For a jump of 1 parsec")
        if procedure.modifiers.each_month_overdue:
            text = "Maintenance overdue" if now.months_overdue else "Maintained"
            tags.append(chip(text, Conditions(months_overdue=now.months_overdue)))
        # A long chip goes last, where it wraps once and not twice.
        leaving = leaving._replace(text=leaving.text + after, tip=out.choices or leaving.tip)
        tags.insert(len(tags) if after else 1, leaving)
        if hits := now.drive_hits:
            tags.append(chip(counted(hits, "J-drive hit"), Conditions(drive_hits=hits)))
        if rules.options.rushed and procedure.HAS_CATCHES:
            tags.append(Tag("Rushed", Tone.WARNING, self._open))
        if None not in (now.plot_age, procedure.plot_price):
            tags.append(
                Tag("Plot in hand", Tone.WARNING if now.plot_age else Tone.PLAIN, self._open)
            )
        if self._play.jump is None or self._session.campaign.rules.ruleset != DEFAULT_RULESET:
            tags.append(Tag(rules.name, Tone.QUIET, self._open, "The rules in play", "book"))
        if not plotter.is_real:
            tags.insert(0, Tag("What if", Tone.ACCENT, tip="Nothing in the campaign changes"))
        self.chips.show_tags(tags)
        self.low_power.show_text(self._fuel_warning())
        self.problem.show_text(self._trouble_with_rules())

    def _chip(self, modifiers: Modifiers, text: str, alone: Conditions) -> Tag:
        dms = (*modifiers.hazards(alone), *modifiers.engineers(alone))
        if not dms:
            return Tag(text, run=self._open, tip="Click to change the jump's conditions")
        tip = ", ".join(map(str, dms))
        return Tag(f"{text} {signed(total_dm(dms))}", Tone.WARNING, self._open, tip)

    def _fuel_warning(self) -> str:
        campaign, jump = self._session.campaign, self._play.jump
        if jump is None or not self._play.plotter.is_real:
            return ""
        left = power_after_jump(campaign, self._session.atlas, jump)
        lines = ["No fuel in reach: the ship will be stranded."] * self._would_strand(jump)
        if left < HOUR:
            lines.append("This jump leaves no fuel for power.")
        elif left < _LITTLE_POWER:
            lines.append(f"This jump leaves power for only {time_left(left)}.")
        return "\n".join(lines)

    def _would_strand(self, jump: Jump) -> bool:
        from misjump.prep.stranded import after_jump

        now = expedition_of(self._session.campaign, self._session.atlas, jump.rules)
        return now is not None and is_dead_end(after_jump(now, jump.plan), jump.plan.destination)

    def _trouble_with_rules(self) -> str:
        session, rules = self._session, self._play.plotter.rules
        if session.rules_problem:
            return f"{session.rules_problem}. Playing by {rules.name}."
        if (
            rules is not session.rules
            and replace(rules, options=session.rules.options) != session.rules
        ):
            return "This jump keeps the rules that it began with. Start over to use the new ones."
        return " ".join(f"{warning}." for warning in session.rules_warnings)
