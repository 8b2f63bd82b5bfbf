"""A jump that is being rolled in a battle: the campaign's own jump, with a clock beside it."""

from collections.abc import Mapping
from dataclasses import field, replace
from typing import Annotated

from misjump.fields import Count, Kept, Key
from misjump.frozen import frozen
from misjump.rules.asks import RollAsk
from misjump.rules.hexes import Hex
from misjump.rules.jump.asks import Answer, ChoiceAsk, Fate, Rolled
from misjump.rules.jump.outcomes import STAYS, Outcome
from misjump.rules.jump.play import Jump, apply, diverted, pending
from misjump.rules.jump.procedure import Step
from misjump.rules.jump.unattended import seeded
from misjump.rules.posts import Station


@frozen
class JumpOut:
    jump: Annotated[Jump, Kept.MERGED]
    """Its plan has the operators and conditions of the last attempt."""
    seed: int
    staff: Annotated[Mapping[Station, str], Kept.ONE_LINE] = field(default_factory=dict)
    """Who usually works each station."""
    worked: Count = 0
    """Minutes, since the course was set."""
    due: Count = 0
    """How many must have been worked before the next attempt needs no hurry."""
    armed: Annotated[Hex | None, Key("armed_misjump")] = None

    @property
    def has_failed(self) -> bool:
        """It is over, and the ship is still there."""
        is_damaged = self.jump.outcome is Outcome.DISASTER and self.jump.ruling.fate is Fate.DAMAGED
        return is_damaged or self.jump.outcome in STAYS

    @property
    def failed_roll(self) -> str:
        """The title of the station whose roll has failed, until the crew has settled what next."""
        ask = None if self.jump.outcome else pending(self.jump)
        is_failed = isinstance(ask, ChoiceAsk) or self.jump.progress.step is Step.CATCH
        station = ask.station if ask and is_failed else None
        return self.jump.rules.procedure.stations[station].title if station else ""

    @property
    def has_rolls(self) -> bool:
        return any(
            isinstance(each, Rolled) and not each.ask.incidental for each in self.jump.record
        )

    @property
    def is_before_attempt(self) -> bool:
        """The next roll is one that the crew may put off."""
        ask = None if self.jump.outcome else pending(self.jump)
        if not isinstance(ask, RollAsk):
            return False
        return self.jump.progress.step is not Step.CATCH if ask.station else not self.jump.record

    @property
    def stations_left(self) -> tuple[Station, ...]:
        """The one that is working first."""
        ask = None if self.jump.outcome else pending(self.jump)
        order = self.jump.rules.procedure.STATIONS
        return order[order.index(ask.station) :] if ask and ask.station else ()

    def dues(self) -> dict[Station, int]:
        """``due`` for each station that is left, if none fails or hurries. Their time dice are
        settled by the seed, so they can be read ahead."""
        jump, procedure = self.jump, self.jump.rules.procedure
        minutes, throw = dict(jump.progress.minutes), seeded(jump, self.seed)
        dues: dict[Station, int] = {}
        for station in self.stations_left:
            if dues:
                time = procedure.stations[station].minutes
                die = RollAsk("", "", True, "", time.dice, name=f"{station}-time")
                minutes[station] = time.of(throw(die).total)
            dues[station] = procedure.minutes_to_prepare(jump.plan, minutes) if dues else self.due
        return dues

    def turns_until(self, due: int, minutes_per_turn: int) -> int:
        return -(-max(0, due - self.worked) // minutes_per_turn)

    def ready_in(self, minutes_per_turn: int) -> int:
        """Turns, until the last station needs no hurry."""
        return self.turns_until(max(self.dues().values(), default=0), minutes_per_turn)

    def answered(self, *answers: Answer) -> "JumpOut":
        """And past the time die of any attempt that then begins."""
        jump, due = self.jump, self.due
        for answer in answers:
            jump = apply(jump, answer)
        if self.armed:
            jump = diverted(self.jump, jump, self.armed)
        ask = None if jump.outcome else pending(jump)
        if isinstance(ask, RollAsk) and ask.incidental:
            before, jump = jump.progress, apply(jump, seeded(jump, self.seed)(ask))
            minutes = jump.progress.minutes
            if before.failures:
                due = self.worked + sum(minutes.values()) - sum(before.minutes.values())
            else:
                due = jump.rules.procedure.minutes_to_prepare(jump.plan, minutes)
        return replace(self, jump=jump, due=due)

    def cut_short(self) -> "JumpOut":
        """With the working station's time ended now, so that the next one's begins."""
        saved = self.due - self.worked
        if saved <= 0 or not self.stations_left:
            return self
        station, progress = self.stations_left[0], self.jump.progress
        minutes = {**progress.minutes, station: max(0, progress.minutes.get(station, 0) - saved)}
        jump = replace(self.jump, progress=replace(progress, minutes=minutes))
        return replace(self, jump=jump, due=self.worked)
