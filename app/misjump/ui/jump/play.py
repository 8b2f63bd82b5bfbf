"""The jump in the wizard: what is set up, each state that it has been in, and the dice."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from random import Random

from PySide6.QtCore import QObject, Signal

from misjump.rules.hexes import Hex
from misjump.rules.jump.asks import Answer, Ask, Fate, RollAsk, Ruling
from misjump.rules.jump.plan import Conditions, Drive, Operator, Plan, refusal
from misjump.rules.jump.procedure import Jump, apply, misdirected_afresh, pending, result
from misjump.rules.jump.result import Result
from misjump.rules.jump.ruleset import Ruleset, Station
from misjump.rules.jump.unattended import play_on, rolling
from misjump.ui.desk import Desk


@dataclass(frozen=True)
class Setup:
    """The answers of the first three pages."""

    rules: Ruleset
    drive: Drive
    origin: Hex | None = None
    destination: Hex | None = None
    operators: Mapping[Station, Operator] = field(default_factory=dict)
    conditions: Conditions = field(default_factory=Conditions)

    @property
    def plan(self) -> Plan | None:
        if self.origin is None or self.destination is None:
            return None
        return Plan(self.origin, self.destination, self.operators, self.conditions, self.drive)


class JumpPlay(QObject):
    changed = Signal()
    answered = Signal()
    """The jump has begun, or gone a step forward or back."""

    def __init__(
        self, desk: Desk, setup: Setup, rng: Random, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self._desk = desk
        self._rng = rng
        self._states: list[Jump] = []
        self._now = 0
        self.setup = setup
        self.name = ""
        self.asks_for_time = False
        """Whether the table throws the time dice too."""

    @property
    def jump(self) -> Jump | None:
        """None until there is a course that can be flown."""
        return self._states[self._now] if self._states else None

    @property
    def ask(self) -> Ask | None:
        return pending(self.jump) if self.jump else None

    @property
    def result(self) -> Result | None:
        return result(self.jump, self._desk.atlas) if self.jump and not self.ask else None

    @property
    def refusal(self) -> str | None:
        plan = self.setup.plan
        return refusal(self.setup.rules, plan, self._desk.atlas) if plan else None

    @property
    def is_under_way(self) -> bool:
        """Some answer has been given, which a new course would throw away."""
        return self._now > 0

    @property
    def can_redo(self) -> bool:
        return self._now + 1 < len(self._states)

    @property
    def is_settled(self) -> bool:
        """Nothing is left to roll or to decide."""
        came = self.result
        return came is not None and (came.actual is not None or came.fate is Fate.LOST)

    def set_up(self, setup: Setup) -> None:
        """In the middle of a jump, the rolls already made stand and the rest take the change."""
        self.setup = setup
        if not self.is_under_way or (plan := setup.plan) is None:
            self.start_over()
            return
        kept = self._states[: self._now + 1]
        self._states = [replace(jump, rules=setup.rules, plan=plan) for jump in kept]
        self.changed.emit()

    def start_over(self) -> None:
        plan, self.name, self._now = self.setup.plan, "", 0
        can_jump = plan is not None and not self.refusal
        self._states = [self._with_time(Jump(self.setup.rules, plan))] if plan and can_jump else []
        self.changed.emit()

    def answer(self, *answers: Answer) -> None:
        """Several answers together are one step to take back."""
        if jump := self.jump:
            for answer in answers:
                jump = self._with_time(apply(jump, answer))
            self._advance(jump)

    def replay(self, setup: Setup, answers: Iterable[Answer]) -> None:
        """Drop the jump in hand for another, whose answers leave out the time dice."""
        self.setup = setup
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
            self._advance(self.rolled_out(self.jump))

    def rule(self, ruling: Ruling) -> None:
        """The referee's word, with any dice that it calls for rolled at once."""
        if self.jump:
            self._advance(self.rolled_out(apply(self.jump, ruling)))

    def misjump(self) -> None:
        """A misdirected jump at once, or another if there is one. It needs only an origin."""
        if self.setup.origin is None:
            return
        if self.jump is None:
            # A course that cannot be flown gives way to one within the hex.
            self.setup = replace(self.setup, destination=self.setup.origin)
            self._states = [Jump(self.setup.rules, plan)] if (plan := self.setup.plan) else []
        if self.jump:
            self._advance(self.rolled_out(misdirected_afresh(self.jump)))

    def take_back(self) -> None:
        if self.is_under_way:
            self._go_to(self._now - 1)

    def redo(self) -> None:
        if self.can_redo:
            self._go_to(self._now + 1)

    def rename(self, name: str) -> None:
        self.name = name
        self.changed.emit()

    def rolled_out(self, jump: Jump) -> Jump:
        return play_on(jump, rolling(self._rng))

    def _advance(self, jump: Jump) -> None:
        self._states[self._now + 1 :] = [jump]
        self._go_to(self._now + 1)

    def _go_to(self, index: int) -> None:
        self._now = index
        self.changed.emit()
        self.answered.emit()

    def _with_time(self, jump: Jump) -> Jump:
        def is_ours(ask: Ask) -> bool:
            return isinstance(ask, RollAsk) and ask.incidental and not self.asks_for_time

        return play_on(jump, rolling(self._rng), while_=is_ours)
