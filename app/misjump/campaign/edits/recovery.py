"""What lasting repairs and healing have in common: their dice, their time and their log entry."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from misjump.campaign.campaign import Campaign
from misjump.campaign.edits.ships import refuse_in_battle
from misjump.campaign.edits.upkeep import pass_time
from misjump.campaign.log import LogEntry
from misjump.errors import BadInputError
from misjump.rules.checks import DM, total_dm
from misjump.rules.combat.ruleset import CombatRules
from misjump.rules.dice import Amount, Dice, Throw
from misjump.rules.words import duration, signed

CHECK = "The check"


class Throws:
    """The dice for one piece of work. Those that were not typed in, by name, are rolled."""

    def __init__(self, rng: Random, typed: Mapping[str, str]) -> None:
        self._rng = rng
        self._typed = typed
        self.lines: list[str] = []
        """For the log."""

    def amount(self, name: str, amount: Amount) -> int:
        total = self._throw(name, amount.dice).total
        self.lines.append(f"{name}, {amount}: {amount.of(total)}")
        return amount.of(total)

    def effect(self, rules: CombatRules, who: str, dms: tuple[DM, ...]) -> int:
        total = self._throw(CHECK, rules.dice).total
        effect = total + total_dm(dms) - rules.target
        self.lines.append(
            f"{who} rolls {total}, {', '.join(map(str, dms))}, against {rules.target}: "
            f"Effect {signed(effect)}"
        )
        return effect

    def daily(self, name: str, dice: Dice, days: int) -> list[int]:
        typed = self._typed.get(name, "").replace(",", " ").split()
        if typed and len(typed) != days:
            raise BadInputError(
                f"{name}: type one total for each day, or none to have them rolled."
            )
        throws = [_read(name, dice, each) for each in typed]
        totals = [each.total for each in throws or (dice.roll(self._rng) for _ in range(days))]
        self.lines.append(f"{name}, {dice} a day: {' '.join(map(str, totals))}")
        return totals

    def _throw(self, name: str, dice: Dice) -> Throw:
        typed = self._typed.get(name, "").strip()
        return _read(name, dice, typed) if typed else dice.roll(self._rng)


def check_recovery(campaign: Campaign) -> None:
    refuse_in_battle(campaign, "Lasting repairs and healing cannot be recorded")


def after_work(campaign: Campaign, minutes: int) -> Campaign:
    check_recovery(campaign)
    if not minutes:
        return campaign
    later = pass_time(campaign, minutes).campaign
    if later.date != campaign.date.after(minutes):
        raise BadInputError(
            f"That takes {duration(minutes)}, and the jump ends sooner. Take less time, let no "
            "time pass, or reveal the emergence first."
        )
    return later


def recorded(campaign: Campaign, text: str, rolls: list[str]) -> Campaign:
    entry = LogEntry(campaign.date, text, ship=campaign.aboard, rolls=tuple(rolls))
    return replace(campaign, log=(*campaign.log, entry))


def _read(name: str, dice: Dice, typed: str) -> Throw:
    try:
        return dice.read(typed)
    except BadInputError as error:
        raise BadInputError(f"{name}: {error}.") from error
