"""Plays a jump on from one answer to the next, with the campaign's crew and ship as they are."""

from dataclasses import replace
from random import Random

from misjump.campaign.campaign import Campaign
from misjump.campaign.jump_in_play import JumpInPlay
from misjump.campaign.plotting import campaign_plan, unattended_stations
from misjump.frozen import frozen
from misjump.rules.asks import RollAsk
from misjump.rules.jump.asks import Answer, Chosen, JumpAsk, Rolled, Ruling
from misjump.rules.jump.plan import Drive
from misjump.rules.jump.play import (
    Jump,
    apply,
    diverted,
    misdirected_afresh,
    rewound,
    roll_names,
    with_mishap_row,
)
from misjump.rules.jump.unattended import play_on, rolling, seeded
from misjump.rules.posts import Station


@frozen
class JumpSetting:
    campaign: Campaign
    is_real: bool = True
    """Otherwise it is a "what if", which ignores the fuel and any armed misjump."""
    asks_for_time: bool = False
    """The table throws the time dice too."""

    def jump(self, in_play: JumpInPlay) -> Jump:
        kept, ship = in_play.kept, self.campaign.ship
        plan = campaign_plan(self.campaign, kept.rules, kept.plan.origin, kept.plan.destination)
        drive = (
            plan.drive if self.is_real else Drive(ship.jump if ship else kept.rules.longest_jump)
        )
        conditions = in_play.circumstances.over(plan.conditions)
        return replace(kept, plan=replace(plan, conditions=conditions, drive=drive))

    def begun(self, in_play: JumpInPlay) -> JumpInPlay:
        """As far as the first thing that someone at the table must answer."""
        return _kept(in_play, self._unprompted(in_play, self.jump(in_play)))

    def answered(self, in_play: JumpInPlay, *answers: Answer) -> JumpInPlay:
        """With several, only the time dice come between them."""
        before = jump = self.jump(in_play)
        for answer in answers:
            jump = apply(jump, answer)
            jump = play_on(jump, seeded(jump, in_play.seed), while_=self._is_unasked_time)
        jump = self._with_armed_misjump(before, self._unprompted(in_play, jump))
        return _kept(in_play, self._unprompted(in_play, jump))

    def rolled_out(self, in_play: JumpInPlay) -> JumpInPlay:
        before, seed = self.jump(in_play), in_play.seed
        jump = play_on(before, seeded(before, seed))
        jump = self._with_armed_misjump(before, jump)
        return _kept(in_play, play_on(jump, seeded(jump, seed)))

    def ruled(self, in_play: JumpInPlay, ruling: Ruling) -> JumpInPlay:
        """The referee's word, with any dice that it calls for thrown at once."""
        jump = apply(self.jump(in_play), ruling)
        return _kept(in_play, play_on(jump, seeded(jump, in_play.seed)))

    def with_mishap(self, in_play: JumpInPlay, total: int) -> JumpInPlay:
        return _kept(in_play, with_mishap_row(self.jump(in_play), total))

    def misdirected(self, in_play: JumpInPlay, rng: Random) -> JumpInPlay:
        """With new dice each time, since asking again is asking for another place."""
        return _kept(in_play, play_on(misdirected_afresh(self.jump(in_play)), rolling(rng)))

    def taken_back(self, in_play: JumpInPlay) -> JumpInPlay | None:
        """Without the table's last answer; None if it has given none."""
        jump, away = self.jump(in_play), self._away(in_play)
        # Dice that follow a ruling mean nothing without it.
        own = jump.rules.procedure.rolls() if jump.ruling != Ruling() else roll_names(jump.rules)
        answers = [
            place
            for place, entry in enumerate(jump.record)
            if entry.ask.station not in away
            and not self._is_unasked_time(entry.ask)
            and (isinstance(entry, Chosen) or entry.ask.name in own)
        ]
        return _kept(in_play, rewound(jump, answers[-1])) if answers else None

    def has_tables_dice(self, in_play: JumpInPlay) -> bool:
        """Someone at the table has rolled for one of its checks."""
        away = self._away(in_play)
        return any(
            isinstance(each, Rolled)
            and each.ask.name in in_play.kept.rules.procedure.rolls()
            and not each.ask.incidental
            and each.ask.station not in away
            for each in in_play.kept.record
        )

    def _with_armed_misjump(self, before: Jump, after: Jump) -> Jump:
        armed = self.campaign.plans.armed_misjump
        return diverted(before, after, armed.landing) if armed and self.is_real else after

    def _away(self, in_play: JumpInPlay) -> frozenset[Station]:
        rules = in_play.kept.rules
        away = unattended_stations(self.campaign, rules)
        # With nobody at the table, a mere click on a world would play a whole jump.
        return away if len(away) < len(rules.procedure.stations) else frozenset()

    def _is_unasked_time(self, ask: JumpAsk) -> bool:
        return isinstance(ask, RollAsk) and ask.incidental and not self.asks_for_time

    def _unprompted(self, in_play: JumpInPlay, jump: Jump) -> Jump:
        """Past the time dice, and the rolls of characters whose players are away."""
        away = self._away(in_play)
        return play_on(
            jump,
            seeded(jump, in_play.seed),
            while_=lambda ask: self._is_unasked_time(ask) or ask.station in away,
        )


def _kept(in_play: JumpInPlay, jump: Jump) -> JumpInPlay:
    return replace(in_play, kept=replace(jump, plan=in_play.kept.plan))
