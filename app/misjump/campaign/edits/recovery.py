"""What lasting repairs and healing have in common: their dice and their time."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from random import Random

from misjump.campaign.campaign import Campaign
from misjump.campaign.edits.ships import refuse_in_battle
from misjump.campaign.edits.upkeep import pass_time, time_spent
from misjump.errors import BadInputError
from misjump.rules.asks import Adjustment, Decree, Roll, RollAsk
from misjump.rules.checks import DM
from misjump.rules.combat.ruleset import CombatRules
from misjump.rules.dice import Amount, Dice
from misjump.rules.typed_dice import read_adjustment, read_roll
from misjump.rules.words import duration

CHECK = "The check"


class Throws:
    """The dice for one piece of work. Those that were not typed in, by name, are rolled."""

    def __init__(self, rng: Random, typed: Mapping[str, str]) -> None:
        self._rng = rng
        self._typed = typed
        self.lines: list[str] = []
        """For the log."""

    def amount(self, name: str, amount: Amount) -> int:
        ask, roll = self._rolled(RollAsk("", "", True, name, amount.dice))
        total = max(1, roll.total if isinstance(roll, Decree) else roll.total + ask.dm)
        self.lines.append(f"{name}, {amount}: {amount.of(total)}")
        return amount.of(total)

    def effect(self, rules: CombatRules, who: str, dms: tuple[DM, ...]) -> int:
        ask, roll = self._rolled(RollAsk("", who, True, CHECK, rules.dice, dms, rules.check))
        effect, line = ask.graded(roll)
        self.lines.append(line)
        return effect

    def daily(self, name: str, dice: Dice, days: int) -> list[int]:
        typed = self._typed.get(name, "").replace(",", " ").split()
        if typed and len(typed) != days:
            raise BadInputError(
                f"{name}: type one total for each day, or none to have them rolled."
            )
        with _naming(name):
            throws = list(map(dice.read, typed))
        totals = [each.total for each in throws or (dice.roll(self._rng) for _ in range(days))]
        self.lines.append(f"{name}, {dice} a day: {' '.join(map(str, totals))}")
        return totals

    def _rolled(self, ask: RollAsk) -> tuple[RollAsk, Roll]:
        """The ask with whatever was added to it, and its answer."""
        with _naming(ask.title):
            adjustment, typed = read_adjustment(self._typed.get(ask.title, ""), Adjustment())
            ask = ask.adjusted(adjustment)
            roll = read_roll(typed, ask.dice) if typed else ask.dice.roll(self._rng)
        return ask, roll


def check_recovery(campaign: Campaign) -> None:
    refuse_in_battle(campaign, "Lasting repairs and healing cannot be recorded")


def after_work(campaign: Campaign, minutes: int) -> Campaign:
    check_recovery(campaign)
    if not minutes:
        return campaign
    if not campaign.transit:
        return time_spent(campaign, minutes)
    later = pass_time(campaign, minutes).campaign
    if later.date != campaign.date.after(minutes):
        raise BadInputError(
            f"That takes {duration(minutes)}, and the jump ends sooner. Take less time, let no "
            "time pass, or reveal the emergence first."
        )
    return later


@contextmanager
def _naming(roll: str) -> Iterator[None]:
    try:
        yield
    except BadInputError as error:
        raise BadInputError(f"{roll}: {error}.") from error
