"""Into the low berths, and out again by the dice. A refusal is a BadInputError."""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from random import Random

from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits.log import logged
from misjump.campaign.edits.stranded import after_roll, dead, last_incident, reserves_in_play
from misjump.campaign.edits.upkeep import time_passed
from misjump.campaign.edits.ways_out import searchers
from misjump.campaign.reserves import Reserves
from misjump.campaign.survival import Revival
from misjump.campaign.survival_events import Deed, Incident
from misjump.errors import BadInputError
from misjump.rulebook.combat_rules import load_combat_rules
from misjump.rules.asks import Roll, RollAsk
from misjump.rules.character import Berth, Character
from misjump.rules.jump.ruleset import Ruleset
from misjump.rules.survival_rolls import medics_ask, sleepers_ask
from misjump.rules.upkeep import fittings


def places(now: Reserves) -> dict[Berth, int]:
    """How many people each kind of berth can hold."""
    has = fittings(now.rules, now.ship)
    emergency = has.emergency_berths * now.rules.emergency_berth_holds
    return {Berth.LOW: has.low_berths, Berth.EMERGENCY: emergency}


def free_places(now: Reserves) -> int:
    return max(0, sum(places(now).values()) - len(now.asleep))


def free_berth(now: Reserves) -> Berth | None:
    """A proper one before an emergency one."""
    taken = [one.asleep_in for one in now.asleep]
    return next((kind for kind, most in places(now).items() if taken.count(kind) < most), None)


def why_no_sleep(now: Reserves) -> str:
    if not any(places(now).values()):
        return "the ship has no low berths"
    if not now.berths_left:
        return "the low berths have failed"
    return "" if free_berth(now) else "every berth is taken"


def put_to_sleep(campaign: Campaign, name: str) -> Edit:
    now = reserves_in_play(campaign)
    one = next((each for each in now.awake if each.name == name), None)
    if reason := why_no_sleep(now) if one else "they are not aboard and awake":
        raise BadInputError(f"{name} cannot sleep: {reason}.")
    assert one is not None
    asleep = _with(campaign, replace(one, asleep_in=free_berth(now)))
    names: tuple[str, ...] = (name,)
    if together := last_incident(campaign, Deed.SLEPT):
        asleep, names = replace(asleep, log=asleep.log[:-1]), (*together.who, name)
    return Edit(f"Put {name} to sleep", logged(asleep, Incident(Deed.SLEPT, names)))


def fill_the_berths(campaign: Campaign) -> Edit:
    """Where there is not room for all, the best searcher and the best medic are the last in."""
    now = reserves_in_play(campaign)
    if reason := why_no_sleep(now) if now.awake else "nobody is awake":
        raise BadInputError(f"Nobody can sleep: {reason}.")
    medic = min(now.awake, key=_best_medic_first)
    needed = [one.name for one in (medic, *searchers(now)[:1])]
    names = [one.name for one in now.awake if one.name not in needed]
    for name in [*names, *dict.fromkeys(needed)][: free_places(now)]:
        campaign = put_to_sleep(campaign, name).campaign
    return Edit("Fill the low berths", campaign)


def wake(campaign: Campaign, *names: str) -> Edit:
    """Calls for their rolls. Someone who has only just lain down gets up again without one."""
    now = reserves_in_play(campaign)
    sleepers = [one for one in now.asleep if one.name in names]
    if not sleepers:
        raise BadInputError("Nobody is asleep to be woken.")
    title = f"Wake {sleepers[0].name}" if len(sleepers) == 1 else "Wake the sleepers"
    if together := last_incident(campaign, Deed.SLEPT):
        campaign = replace(campaign, log=campaign.log[:-1])
        if rest := tuple(name for name in together.who if name not in names):
            campaign = logged(campaign, Incident(Deed.SLEPT, rest))
        for one in [each for each in sleepers if each.name in together.who]:
            campaign = _with(campaign, replace(one, asleep_in=None))
            sleepers.remove(one)
    # A medic who is up can see to the others.
    sleepers.sort(key=_best_medic_first)
    waiting = now.state.revival or Revival(())
    queue = tuple(dict.fromkeys((*waiting.names, *(one.name for one in sleepers))))
    state = replace(now.state, revival=replace(waiting, names=queue) if queue else None)
    return Edit(title, replace(campaign, survival=state))


def leave_asleep(campaign: Campaign) -> Edit:
    state = after_roll(replace(reserves_in_play(campaign).state, revival=None))
    return Edit("Leave them asleep", replace(campaign, survival=state))


def revival_ask(now: Reserves, rules: Ruleset, sleeper: Character, aid: int | None) -> RollAsk:
    """The sleeper's next roll, as it stands before the referee adds to it."""
    rule = now.rules.revivals[rules.revival]
    medics = medics_ask(now.rules, rule, sleeper, now.awake, now.state.has_rescuers)
    if medics and (aid is None or not rule.sleeper):
        return medics
    assert rule.sleeper is not None
    return sleepers_ask(rule.sleeper, sleeper, aid)


def revival_chance(now: Reserves, rules: Ruleset, sleeper: Character) -> Fraction:
    """Were they asleep, and woken now by the rest."""
    awake = [one for one in now.awake if one.name != sleeper.name]
    sleeper = replace(sleeper, asleep_in=sleeper.asleep_in or free_berth(now))
    rule = now.rules.revivals[rules.revival]
    medics = medics_ask(now.rules, rule, sleeper, awake, now.state.has_rescuers)
    if rule.sleeper is None:
        return (medics and medics.chance) or Fraction()
    aids: dict[int, Fraction] = defaultdict(Fraction, {} if medics else {0: Fraction(1)})
    if medics:
        for total, chance in medics.dice.chances().items():
            aids[_aid(total + medics.dm - rule.medic.target)] += chance
    asks = ((sleepers_ask(rule.sleeper, sleeper, aid), share) for aid, share in aids.items())
    return sum(((ask.chance or 0) * share for ask, share in asks), Fraction())


def waiting_revival(now: Reserves, rules: Ruleset) -> RollAsk | None:
    revival = now.state.revival
    if revival is None or revival.failed:
        return None
    ask = revival_ask(now, rules, _waking(now)[1], revival.aid)
    return ask.adjusted(now.state.adjustment)


def roll_revival(campaign: Campaign, rules: Ruleset, roll: Roll, rng: Random) -> Edit:
    """After a failure, ``settle_revival`` has the last word."""
    now = reserves_in_play(campaign)
    (revival, sleeper), ask = _waking(now), waiting_revival(now, rules)
    if ask is None:
        raise BadInputError("No roll is waiting.")
    effect, line = ask.graded(roll)
    revival = replace(revival, rolls=(*revival.rolls, f"{ask.title}: {line}"))
    is_aid = bool(now.rules.revivals[rules.revival].sleeper) and ask.who != sleeper.name
    revival = replace(
        revival, aid=_aid(effect) if is_aid else None, failed=effect < 0 and not is_aid
    )
    campaign = replace(campaign, survival=after_roll(replace(now.state, revival=revival)))
    if is_aid or revival.failed:
        return Edit(ask.title, campaign)
    return settle_revival(campaign, rules, True, rng)


def settle_revival(campaign: Campaign, rules: Ruleset, lives: bool, rng: Random) -> Edit:
    now = reserves_in_play(campaign)
    revival, sleeper = _waking(now)
    if time := now.rules.revivals[rules.revival].minutes:
        campaign = time_passed(campaign, time.of(time.dice.roll(rng).total))
    rest = Revival(revival.names[1:]) if revival.names[1:] else None
    campaign = _with(campaign, replace(sleeper, asleep_in=None) if lives else dead(sleeper))
    campaign = replace(campaign, survival=replace(campaign.survival, revival=rest))
    event = Incident(Deed.REVIVED if lives else Deed.DIED_WAKING, (sleeper.name,))
    name = f"Revive {sleeper.name}" if lives else f"Let {sleeper.name} die"
    return Edit(name, logged(campaign, event, revival.rolls))


def _best_medic_first(one: Character) -> int:
    return -one.skill_dm("", one.level("Medic")).value


def _aid(effect: int) -> int:
    return load_combat_rules().task_chain.dm(effect)


def _waking(now: Reserves) -> tuple[Revival, Character]:
    if (revival := now.state.revival) is None:
        raise BadInputError("Nobody is being woken.")
    return revival, next(one for one in now.asleep if one.name == revival.names[0])


def _with(campaign: Campaign, changed: Character) -> Campaign:
    crew = tuple(changed if one.name == changed.name else one for one in campaign.crew)
    return replace(campaign, crew=crew)
