"""The jump in the wizard: each state that it has been in, and the dice."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from misjump.campaign.plans import PreparedMisjump
from misjump.campaign.plotting import CampaignChart, unattended_stations
from misjump.rules.asks import RollAsk
from misjump.rules.jump.asks import Answer, Fate, JumpAsk, Ruling
from misjump.rules.jump.plan import Plan
from misjump.rules.jump.play import Jump, apply, diverted, misdirected_afresh, pending, result
from misjump.rules.jump.result import Result
from misjump.rules.jump.ruleset import Ruleset, refusal
from misjump.rules.jump.unattended import play_on, rolling
from misjump.rules.posts import Station
from misjump.ui.desk import Desk
from misjump.ui.jump.plotter import Plotter


class _State(NamedTuple):
    jump: Jump
    edits_before: int
    """The length of the campaign's history then, which tells Undo which came last."""


class _SetAside(NamedTuple):
    """Rolls that have left the wizard, and that Undo can still bring back."""

    states: list[_State]
    name: str
    started_over_at: int | None
    """The length of the campaign's history then; None if an edit there displaced them."""


class Shown(NamedTuple):
    result: Result
    name: str


class JumpPlay(QObject):
    changed = Signal()
    answered = Signal()
    """The jump has gone a step forward or back."""

    def __init__(self, desk: Desk, rng: Random, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._desk = desk
        self._campaign = desk.campaign
        self._rng = rng
        self._states: list[_State] = []
        self._now = 0
        self._aside: _SetAside | None = None
        self._opening_seed: float | None = None
        self.plotter = Plotter(desk, self)
        self.name = ""
        self.asks_for_time = False
        """Whether the table throws the time dice too."""
        self.plotter.changed.connect(self._follow_plotter)
        desk.atlas_changed.connect(self._follow_plotter)

    @property
    def jump(self) -> Jump | None:
        """None until there is a course that can be flown."""
        return self._states[self._now].jump if self._states else None

    @property
    def ask(self) -> JumpAsk | None:
        return pending(self.jump) if self.jump else None

    @property
    def result(self) -> Result | None:
        return result(self.jump, self._desk.atlas) if self.jump and not self.ask else None

    @property
    def refusal(self) -> str | None:
        plan, chart = self.plotter.plan, CampaignChart(self._desk.atlas, self._desk.campaign)
        return refusal(self.plotter.rules, plan, chart) if plan else None

    @property
    def is_under_way(self) -> bool:
        """Some answer has been given, which a new course would throw away."""
        return self._now > 0

    @property
    def holds_real_rolls(self) -> bool:
        """Not a "what if", nor a misjump that was only asked for."""
        played = self._states[1 : self._now + 1]
        return self._desk.jump is not None and any(not s.jump.ruling.outcome for s in played)

    @property
    def is_settled(self) -> bool:
        """Nothing is left to roll or to decide."""
        came = self.result
        return came is not None and (came.actual is not None or came.fate is Fate.LOST)

    @property
    def armed(self) -> PreparedMisjump | None:
        """Only a real jump springs it."""
        return self._desk.campaign.plans.armed_misjump if self.plotter.is_real else None

    @property
    def title(self) -> str:
        """What the players have named the jump, or the referee the misjump prepared for it."""
        came = self.result
        prepared = self._desk.campaign.plans.used_by(came) if came else None
        return self.name or (prepared.name if prepared else "")

    @property
    def shown(self) -> Shown | None:
        """The wizard's finished jump, or else the one that the ship is in."""
        transit, came = self._desk.campaign.transit, self.result
        if transit and not self.jump:
            return Shown(transit.result, transit.entry.name)
        return Shown(came, self.title) if came else None

    def undo_text(self) -> str | None:
        """None unless the last thing that the referee did was in this jump."""
        if self.is_under_way and self._desk.history.index() <= self._states[self._now].edits_before:
            return "the jump's last step"
        at = self._aside.started_over_at if self._aside and self._fits_aside() else None
        if not self.is_under_way and at is not None and self._desk.history.index() <= at:
            return "Start over"
        return None

    def redo_text(self) -> str | None:
        ahead = self._states[self._now + 1 : self._now + 2]
        if ahead and self._desk.history.index() >= ahead[0].edits_before:
            # A roll that was taken back cannot return under other DMs.
            jump = ahead[0].jump
            if (jump.rules, jump.plan) == (self.plotter.rules, self.plotter.plan):
                return "the jump's next step"
        return None

    def undo(self) -> None:
        if self.is_under_way:
            self._go_to(self._now - 1)
        elif self._aside and self.undo_text():
            self._bring_back(self._aside)

    def redo(self) -> None:
        if self.redo_text():
            self._go_to(self._now + 1)

    def start_over(self) -> None:
        if self.is_under_way:
            self._set_aside(self._desk.history.index())
        self._opening_seed, self._now, self._states = None, 0, []
        self._begin()

    def answer(self, *answers: Answer) -> None:
        """Several answers together are one step to take back."""
        if jump := self.jump:
            for answer in answers:
                jump = play_on(
                    apply(jump, answer), rolling(self._rng), while_=self._is_unasked_time
                )
            jump = self._with_armed_misjump(self._unprompted(jump, self._rng))
            self._advance(self._unprompted(jump, self._rng))

    def take_over(self, jump: Jump) -> None:
        """A jump that was rolled elsewhere, such as the leg where a voyage went wrong."""
        self.plotter.plot(jump.plan.origin, jump.plan.destination)
        self._states, self._now = [self._state(Jump(jump.rules, jump.plan))], 0
        self._advance(jump)

    def replay(self, answers: Iterable[Answer]) -> None:
        """From the start, with answers that leave out the time dice."""
        asks_for_time, self.asks_for_time = self.asks_for_time, False
        self.start_over()
        for answer in answers:
            self.answer(answer)
        self.asks_for_time = asks_for_time

    def roll(self) -> None:
        if isinstance(ask := self.ask, RollAsk):
            self.answer(ask.dice.roll(self._rng))

    def roll_the_rest(self) -> None:
        if self.jump and self.ask:
            self._advance(self.rolled_out(self._with_armed_misjump(self.rolled_out(self.jump))))

    def rule(self, ruling: Ruling) -> None:
        """The referee's word, with any dice that it calls for rolled at once."""
        if self.jump:
            self._advance(self.rolled_out(apply(self.jump, ruling)))

    def choose_fate(self, fate: Fate) -> None:
        if self.jump:
            self.rule(Ruling(self.jump.ruling.outcome, fate))

    def misjump(self) -> None:
        """A misdirected jump at once, or another if there is one. It needs only an origin."""
        if self.jump is None and (origin := self.plotter.origin):
            # A course that cannot be flown gives way to one within the hex.
            self.plotter.plot(origin, origin)
            if self.jump is None and (plan := self.plotter.plan):
                self._states = [self._state(Jump(self.plotter.rules, plan))]
        if self.jump:
            self._advance(self.rolled_out(misdirected_afresh(self.jump)))

    def rename(self, name: str) -> None:
        self.name = name
        self._announce()

    def set_asks_for_time(self, asks: bool) -> None:
        self.asks_for_time = asks
        self._follow_plotter()

    def rolled_out(self, jump: Jump) -> Jump:
        return play_on(jump, rolling(self._rng))

    def _follow_plotter(self) -> None:
        """In the middle of a jump, the rolls already made stand and the rest take the change."""
        jump, plan, rules = self.jump, self.plotter.plan, self.plotter.rules
        destination, aside = self.plotter.destination, self._aside
        campaign, self._campaign = self._campaign, self._desk.campaign
        if destination is None:
            self._opening_seed = None
        if aside and aside.states[-1].jump.plan.destination != destination:
            self._aside = None
        if jump and plan and self.is_under_way and _is_same_jump(jump, rules, plan):
            self._carry_on(rules, plan)
        elif aside and aside.started_over_at is None and self._fits_aside():
            self._bring_back(aside)
        else:
            # House rules that are read again are no edit, so Undo could not bring the rolls back.
            is_edit = self._desk.campaign is not campaign
            if jump and is_edit and self.holds_real_rolls and jump.plan.destination == destination:
                self._set_aside(None)
                self._desk.announced.emit("The jump begins again. Undo brings its rolls back.")
            self._begin()

    def _carry_on(self, rules: Ruleset, plan: Plan) -> None:
        for index, state in enumerate(self._states[: self._now + 1]):
            if (state.jump.rules, state.jump.plan) != (rules, plan):
                changed = replace(state.jump, rules=rules, plan=plan)
                self._states[index] = state._replace(jump=changed)
        self._announce()

    def _begin(self) -> None:
        """An absent Astrogator throws the same dice however often the plan is changed."""
        plan = self.plotter.plan
        if self.is_under_way or plan is None or self.refusal:
            self._now, self._states, self.name = 0, [], ""
        if plan and not self.refusal:
            if self._opening_seed is None:
                self._opening_seed = self._rng.random()
            fresh = self._unprompted(Jump(self.plotter.rules, plan), Random(self._opening_seed))
            if fresh != self.jump:
                self._states[:1], self.name = [self._state(fresh)], ""
        self._announce()

    def _set_aside(self, started_over_at: int | None) -> None:
        self._aside = _SetAside(self._states[: self._now + 1], self.name, started_over_at)

    def _fits_aside(self) -> bool:
        aside, plan = self._aside, self.plotter.plan
        if aside is None or plan is None:
            return False
        return _is_same_jump(aside.states[-1].jump, self.plotter.rules, plan)

    def _bring_back(self, aside: _SetAside) -> None:
        self._states, self.name, self._aside = aside.states, aside.name, None
        self._now = len(self._states) - 1
        self._follow_plotter()
        self.answered.emit()

    def _with_armed_misjump(self, after: Jump) -> Jump:
        armed, before = self.armed, self.jump
        return diverted(before, after, armed.landing) if armed and before else after

    def _advance(self, jump: Jump) -> None:
        self._states[self._now + 1 :] = [self._state(jump)]
        self._go_to(self._now + 1)

    def _state(self, jump: Jump) -> _State:
        return _State(jump, self._desk.history.index())

    def _go_to(self, index: int) -> None:
        self._now = index
        self._announce()
        self.answered.emit()

    def _announce(self) -> None:
        self._desk.set_jump(self.jump if self.plotter.is_real else None)
        self.changed.emit()

    def _stations_of_absent_players(self) -> frozenset[Station]:
        away = (
            frozenset()
            if self.plotter.is_example
            else unattended_stations(self._desk.campaign, self._desk.rules)
        )
        # With nobody at the table, a mere click on a world would play a whole jump.
        return away if len(away) < len(self._desk.rules.procedure.stations) else frozenset()

    def _is_unasked_time(self, ask: JumpAsk) -> bool:
        return isinstance(ask, RollAsk) and ask.incidental and not self.asks_for_time

    def _unprompted(self, jump: Jump, rng: Random) -> Jump:
        """Past the time dice, and the rolls of characters whose players are away."""
        away = self._stations_of_absent_players()
        return play_on(
            jump, rolling(rng), while_=lambda ask: self._is_unasked_time(ask) or ask.station in away
        )


def _is_same_jump(jump: Jump, rules: Ruleset, plan: Plan) -> bool:
    same_course = (jump.plan.origin, jump.plan.destination) == (plan.origin, plan.destination)
    return same_course and replace(jump.rules, options=rules.options) == rules
