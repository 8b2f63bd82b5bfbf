"""What a crew can do about power and air, and how it ends. A refusal is a BadInputError."""

from dataclasses import replace

from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits.log import logged
from misjump.campaign.edits.ships import refuse_in_battle, refuse_in_jump, ship_aboard
from misjump.campaign.edits.upkeep import time_passed
from misjump.campaign.log import LogEntry
from misjump.campaign.reserves import Happening, Reserves
from misjump.campaign.survival import Survival
from misjump.campaign.survival_events import Deed, Incident
from misjump.errors import BadInputError
from misjump.rules.asks import Adjustment, Decree, Roll, RollAsk
from misjump.rules.calendar import DAY, WEEK
from misjump.rules.character import PHYSICAL, Character, Presence
from misjump.rules.combat.health import with_scores, wounded
from misjump.rules.fuel import burnt
from misjump.rules.survival_rolls import suffocation_ask
from misjump.rules.upkeep import Power, plant_tons
from misjump.rules.words import listed

_POWER_DEEDS = {Power.NORMAL: Deed.NORMAL_POWER, Power.LOW: Deed.LOW_POWER, Power.COLD: Deed.COLD}
REPRIEVES = {Happening.DRY: WEEK, Happening.NO_AIR: DAY, Happening.BERTHS_FAIL: WEEK}
"""The worst that can happen, and the minutes by which the referee may put each off."""


def reserves_in_play(campaign: Campaign) -> Reserves:
    refuse_in_jump(campaign, "do that")
    refuse_in_battle(campaign, "That cannot be done")
    return Reserves(campaign, ship_aboard(campaign))


def set_power(campaign: Campaign, power: Power) -> Edit:
    state = reserves_in_play(campaign).state
    name = "Go cold" if power is Power.COLD else f"Go to {power} power"
    if power is state.power:
        return Edit(name, campaign)
    changed = replace(campaign, survival=replace(state, power=power))
    # Trying one setting after another is one decision, and leaves one line in the log.
    if last_incident(campaign, *_POWER_DEEDS.values()):
        changed = replace(changed, log=changed.log[:-1])
    return Edit(name, logged(changed, Incident(_POWER_DEEDS[power])))


def let_it_happen(campaign: Campaign) -> Edit:
    """The tank runs dry, the air ends or the berths fail: whichever time has stopped for."""
    now, what = _running_out(campaign)
    if what is Happening.DRY:
        dry = campaign.with_ship(burnt(now.ship, now.ship.fuel))
        stopped = replace(now.state, plant_stopped=True, part_burnt=0)
        return Edit("Run dry", logged(replace(dry, survival=stopped), Incident(Deed.RAN_DRY)))
    is_air = what is Happening.NO_AIR
    dying, deed = (now.awake, Deed.SUFFOCATED) if is_air else (now.asleep, Deed.BERTHS_FAILED)
    crew = tuple(dead(one) if one in dying else one for one in campaign.crew)
    efforts = now.state.efforts and replace(now.state.efforts, search_left=None)
    after = replace(campaign, crew=crew, survival=replace(now.state, efforts=efforts))
    return Edit("Let them die", logged(after, Incident(deed, tuple(one.name for one in dying))))


def waiting_suffocation(now: Reserves) -> RollAsk | None:
    if now.due is not Happening.NO_AIR:
        return None
    return suffocation_ask(now.rules).adjusted(now.state.adjustment)


def near_suffocation(now: Reserves) -> list[Character]:
    """Those whom the next minute's damage could kill."""
    ask = waiting_suffocation(now)
    return [one for one in now.awake if ask and wounded(one, ask.dice.totals[-1] + ask.dm).is_dead]


def roll_suffocation(campaign: Campaign, roll: Roll) -> Edit:
    """A minute passes, and everyone awake takes the damage."""
    now = reserves_in_play(campaign)
    if (ask := waiting_suffocation(now)) is None:
        raise BadInputError("No roll is waiting.")
    points = max(0, roll.total if isinstance(roll, Decree) else roll.total + ask.dm)
    hurt = {one.name: wounded(one, points) for one in now.awake}
    after = time_passed(replace(campaign, survival=after_roll(now.state)), 1)
    after = replace(after, crew=tuple(hurt.get(one.name, one) for one in after.crew))
    if points:
        after = _with_wounds_logged(after, list(hurt), points)
    if killed := tuple(name for name, one in hurt.items() if one.is_dead):
        after = logged(after, Incident(Deed.SUFFOCATED, killed))
    return Edit(f"{points} damage from lack of air", after)


def put_it_off(campaign: Campaign) -> Edit:
    now, what = _running_out(campaign)
    minutes, state, limit = REPRIEVES[what], now.state, now.rules.days_without_power * DAY
    if what is Happening.DRY:
        tons = max(0.001, round(plant_tons(now.rules, now.ship, minutes, state.power), 3))
        campaign = campaign.with_ship(replace(now.ship, fuel=min(now.ship.tank, tons) or tons))
        deed, state = Deed.MORE_FUEL, replace(state, part_burnt=0)
    elif what is Happening.NO_AIR:
        used = max(0, min(state.air_used, now.air_supply - minutes * len(now.awake)))
        stale = min(state.without_life_support, limit - minutes)
        deed, state = Deed.MORE_AIR, replace(state, air_used=used, without_life_support=stale)
    else:
        deed, state = Deed.BERTHS_HELD, replace(state, unpowered=limit - minutes)
    event = Incident(deed, minutes=minutes)
    return Edit("Hold out longer", logged(replace(campaign, survival=state), event))


def adjust_roll(campaign: Campaign, adjustment: Adjustment) -> Edit:
    state = replace(reserves_in_play(campaign).state, adjustment=adjustment)
    return Edit("Adjust the roll", replace(campaign, survival=state))


def after_roll(state: Survival) -> Survival:
    return replace(state, adjustment=Adjustment())


def last_incident(campaign: Campaign, *deeds: Deed) -> Incident | None:
    """If the log ends with one of these, at this very minute, that nobody has written on."""
    last = campaign.log[-1] if campaign.log else None
    if last is None or last.date != campaign.date or last.text or last.notes or last.name:
        return None
    return last.event if isinstance(last.event, Incident) and last.event.what in deeds else None


def dead(one: Character) -> Character:
    return with_scores(replace(one, asleep_in=None), dict.fromkeys(PHYSICAL, 0))


def the_dead(campaign: Campaign) -> tuple[str, ...]:
    """Of those aboard."""
    aboard = (one for one in campaign.crew if one.presence is not Presence.ASHORE)
    return tuple(one.name for one in aboard if one.is_dead)


def _with_wounds_logged(campaign: Campaign, names: list[str], points: int) -> Campaign:
    """Minutes that follow one another share an entry, with a line for each."""
    log, text = campaign.log, f"Lack of air wounds {listed(names)}."
    entry = LogEntry(campaign.date, text, ship=campaign.aboard)
    if log and log[-1].text == text:
        log, entry = log[:-1], log[-1]
    entry = replace(entry, rolls=(*entry.rolls, f"{points} damage each"))
    return replace(campaign, log=(*log, entry))


def _running_out(campaign: Campaign) -> tuple[Reserves, Happening]:
    now = reserves_in_play(campaign)
    if (what := now.due) is None or what not in REPRIEVES:
        raise BadInputError("Nothing is running out just now.")
    return now, what
