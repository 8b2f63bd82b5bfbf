"""Searching for ice, flying to it, and calling for help. A refusal is a BadInputError."""

from dataclasses import replace
from fractions import Fraction
from random import Random

from misjump.atlas.atlas import Atlas
from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits.log import logged
from misjump.campaign.edits.plans import place_fuel, remove_fuel
from misjump.campaign.edits.refuelling import refuel
from misjump.campaign.edits.stranded import after_roll, reserves_in_play, set_power
from misjump.campaign.edits.upkeep import next_stop, time_passed
from misjump.campaign.flights import working_thrust
from misjump.campaign.reserves import Happening, Reserves
from misjump.campaign.survival import DistressCall, Efforts, Find, Survival
from misjump.campaign.survival_events import Deed, Incident
from misjump.errors import BadInputError
from misjump.rules.asks import Decree, Roll, RollAsk
from misjump.rules.calendar import DAY, WEEK, YEAR, Date
from misjump.rules.character import Character
from misjump.rules.fuel import FindKind, FuelSource, SecretFuel, refuelled, room_in_tank
from misjump.rules.hexes import Hex
from misjump.rules.star_system import AU_KM, flight_minutes
from misjump.rules.survival_rolls import distance_ask, search_ask
from misjump.rules.upkeep import Power, call_minutes, plant_tons, rescue_minutes


def efforts_of(now: Reserves) -> Efforts:
    if now.ship.position is None:
        raise BadInputError("The ship is not on the map.")
    return now.state.efforts or Efforts(now.ship.position)


def searchers(now: Reserves) -> list[Character]:
    """The one who will roll, and then the rest, best first."""
    chosen = now.state.efforts.searcher if now.state.efforts else ""
    fit = (one for one in now.awake if one.is_fit_for_duty)
    return sorted(
        fit, key=lambda one: (one.name != chosen, -search_ask(now.rules, now.ship, one).dm)
    )


def search_odds(now: Reserves) -> tuple[int, Fraction]:
    """How many searches low power allows, keeping enough to fly 1 AU; and the chance in all."""
    low, normal = now.power_left(Power.LOW), now.power_left(Power.NORMAL)
    flight = flight_minutes(AU_KM, working_thrust(now.ship)) or 0
    lasts = min(low * (1 - flight / normal) if normal else 0, now.air_with_power, YEAR)
    tries = max(0, int(lasts // (now.rules.search_days * DAY)))
    chance = search_ask(now.rules, now.ship, searchers(now)[0]).chance or Fraction()
    return tries, 1 - (1 - chance) ** tries


def longest_waits(now: Reserves) -> tuple[float, float]:
    """The minutes that the crew could last for a rescue: awake at low power, and asleep."""
    grace = now.rules.days_without_power * DAY - now.state.unpowered
    awake = min(now.air_with_power, now.power_left(Power.LOW) + grace)
    return awake, now.power_left(Power.COLD) + grace


def choose_searcher(campaign: Campaign, name: str) -> Edit:
    now = reserves_in_play(campaign)
    return Edit(f"Have {name} search", _with(now, replace(efforts_of(now), searcher=name)))


def start_search(campaign: Campaign) -> Edit:
    """It goes on week after week, until something is found or it is stopped."""
    now = reserves_in_play(campaign)
    if reason := now.why_no_search:
        raise BadInputError(f"The crew cannot search: {reason}.")
    searching = replace(efforts_of(now), search_left=now.rules.search_days * DAY, find=None)
    return Edit("Search for ice", _with(now, searching))


def search_for_a_week(campaign: Campaign) -> Edit:
    """Up to its roll, unless something else happens first."""
    return _until_next_stop(start_search(campaign))


def search_at_low_power(campaign: Campaign) -> Edit:
    """As ``search_odds`` supposes."""
    if campaign.counts_fuel_and_flights:
        campaign = set_power(campaign, Power.LOW).campaign
    return search_for_a_week(campaign)


def stop_search(campaign: Campaign) -> Edit:
    now = reserves_in_play(campaign)
    return Edit("Stop searching", _with(now, replace(efforts_of(now), search_left=None)))


def grant_find(campaign: Campaign) -> Edit:
    """The search succeeds without a roll."""
    now = reserves_in_play(campaign)
    find = _find_here(now)
    return Edit(f"Find a {find.kind}", _with(now, _having_found(now)))


def put_alongside(campaign: Campaign) -> Edit:
    """What was found, or else what the referee has put here, with no roll and no flight."""
    now = reserves_in_play(campaign)
    efforts = efforts_of(now)
    kind = (efforts.find or _find_here(now)).kind
    beside = _rolled(now, replace(efforts, search_left=None, find=Find(kind, 0, 0)))
    beside = place_fuel(beside, efforts.at, kind).campaign
    event = Incident(Deed.ALONGSIDE, at=efforts.at, find=kind)
    return Edit(f"Put the {kind} alongside", logged(beside, event))


def waiting_search(now: Reserves) -> RollAsk | None:
    """The week's roll, or that for how far off a find is."""
    efforts, team = now.state.efforts, searchers(now)
    if efforts and efforts.find and efforts.find.au is None:
        ask = distance_ask(now.rules, team[0].name if team else "The crew", efforts.find.kind)
    elif now.due is Happening.SEARCH:
        ask = search_ask(now.rules, now.ship, team[0])
    else:
        return None
    return ask.adjusted(now.state.adjustment)


def roll_search(campaign: Campaign, roll: Roll) -> Edit:
    now = reserves_in_play(campaign)
    if (ask := waiting_search(now)) is None:
        raise BadInputError("No roll is waiting.")
    efforts = efforts_of(now)
    who = tuple(one.name for one in searchers(now)[:1])
    if find := efforts.find:
        dice = roll.total if isinstance(roll, Decree) else roll.total + ask.dm
        au = now.rules.au_to_ice.of(max(0, dice))
        found = _rolled(now, replace(efforts, find=replace(find, au=au, rolls=())))
        found = place_fuel(found, efforts.at, find.kind).campaign
        event = Incident(Deed.FOUND, who, efforts.at, find.kind, au)
        return Edit(f"Place the {find.kind}", logged(found, event, find.rolls))
    effect, working = ask.graded(roll)
    line = f"{ask.title}: {working}"
    if effect >= 0:
        return Edit("Roll the search", _rolled(now, _having_found(now, line)))
    again = _rolled(now, replace(efforts, search_left=now.rules.search_days * DAY))
    return Edit("Roll the search", logged(again, Incident(Deed.SEARCHED, who, efforts.at), [line]))


def minutes_to_find(now: Reserves, find: Find) -> int | None:
    """What is left of the flight; None for a ship with no thrust."""
    if find.flight_left is not None:
        return find.flight_left
    return flight_minutes((find.au or 0) * AU_KM, working_thrust(now.ship))


def set_out(campaign: Campaign) -> Edit:
    """At normal power, which thrust needs. The flight goes on as time passes."""
    now = reserves_in_play(set_power(campaign, Power.NORMAL).campaign)
    efforts, find = _known_find(now)
    minutes = minutes_to_find(now, find)
    if minutes is None or now.why_no_thrust:
        raise BadInputError(f"The ship cannot fly: {now.why_no_thrust or 'it has no thrust'}.")
    name = f"Fly to the {find.kind}"
    if find.flight_left is not None:
        return Edit(name, now.campaign)
    flying = _with(now, replace(efforts, find=replace(find, flight_left=minutes)))
    event = Incident(Deed.SET_OUT, at=efforts.at, find=find.kind, minutes=minutes)
    return Edit(name, logged(flying, event))


def fly_to_find(campaign: Campaign) -> Edit:
    """All the way, unless something happens first."""
    begun = set_out(campaign)
    _, find = _known_find(reserves_in_play(begun.campaign))
    return _until_next_stop(begun) if find.flight_left else begun


def load_find(campaign: Campaign, atlas: Atlas, rng: Random, tons: float | None = None) -> Edit:
    """It stays on the referee's map, unless the ``tons`` that it holds cannot fill the tank."""
    now = reserves_in_play(campaign)
    efforts, find = _known_find(now)
    if find.flight_left != 0:
        raise BadInputError(f"The ship has yet to reach the {find.kind}.")
    campaign = place_fuel(campaign, efforts.at, find.kind).campaign
    filled = refuel(campaign, atlas, SecretFuel(find.kind), rng, tons).campaign
    if tons is not None and tons < room_in_tank(now.ship):
        filled = remove_fuel(filled, efforts.at).campaign
    return Edit(f"Refuel from the {find.kind}", filled)


def send_call(campaign: Campaign, to: Hex) -> Edit:
    now = reserves_in_play(campaign)
    efforts = efforts_of(now)
    if not now.can_call:
        raise BadInputError("The beacon has no power.")
    rescue = campaign.date.after(rescue_minutes(now.rules, efforts.at.parsecs_to(to)))
    calling = _with(now, replace(efforts, call=DistressCall(to, campaign.date, rescue)))
    return Edit("Send a distress call", logged(calling, Incident(Deed.CALLED, at=efforts.at)))


def set_rescue(campaign: Campaign, date: Date | None) -> Edit:
    """With no date, nobody comes."""
    now = reserves_in_play(campaign)
    efforts = efforts_of(now)
    if efforts.call is None:
        raise BadInputError("No distress call has been sent.")
    if date and date.days_since(campaign.date) < 0:
        raise BadInputError(f"The rescue cannot come before today, {campaign.date}.")
    call = replace(efforts.call, rescue=date and max(date, campaign.date))
    return Edit("Set the rescue's date", _with(now, replace(efforts, call=call)))


def be_rescued(campaign: Campaign, is_carried: bool) -> Edit:
    """The rescuers fill the tank, or else carry the ship to their world, on their own power."""
    now = reserves_in_play(campaign)
    efforts = efforts_of(now)
    if efforts.call is None or now.due is not Happening.RESCUE:
        raise BadInputError("No rescuers have come.")
    fresh = Survival(revival=now.state.revival, has_rescuers=bool(now.asleep))
    if is_carried:
        parsecs = efforts.at.parsecs_to(efforts.call.to)
        minutes = rescue_minutes(now.rules, parsecs) - call_minutes(now.rules, parsecs)
        campaign = time_passed(campaign, minutes)
        # Or the plant would stop at a world that has no port to power it.
        ship = replace(now.ship, position=efforts.call.to)
        weeks = plant_tons(now.rules, ship, now.rules.weeks_beside_a_jump * WEEK)
        ship = refuelled(ship, FuelSource.REFINED, weeks - ship.fuel)
        event = Incident(Deed.CARRIED_BY_RESCUERS, at=efforts.call.to)
    else:
        ship = refuelled(now.ship, FuelSource.REFINED)
        event = Incident(Deed.REFUELLED_BY_RESCUERS, at=efforts.at)
    return Edit("Be rescued", logged(replace(campaign.with_ship(ship), survival=fresh), event))


def _until_next_stop(begun: Edit) -> Edit:
    stop = next_stop(begun.campaign)
    minutes = stop.minutes if stop else 0
    return begun._replace(campaign=time_passed(begun.campaign, minutes)) if minutes else begun


def _find_here(now: Reserves) -> Find:
    """What the referee has put in the hex, or else ice."""
    secret = now.campaign.plans.fuel.get(efforts_of(now).at)
    return Find(secret.kind if secret else FindKind.COMET)


def _having_found(now: Reserves, *rolls: str) -> Efforts:
    return replace(efforts_of(now), search_left=None, find=replace(_find_here(now), rolls=rolls))


def _known_find(now: Reserves) -> tuple[Efforts, Find]:
    efforts = efforts_of(now)
    if efforts.find is None or efforts.find.au is None:
        raise BadInputError("The crew has found nothing yet.")
    return efforts, efforts.find


def _with(now: Reserves, efforts: Efforts) -> Campaign:
    return replace(now.campaign, survival=replace(now.state, efforts=efforts))


def _rolled(now: Reserves, efforts: Efforts) -> Campaign:
    return replace(now.campaign, survival=after_roll(replace(now.state, efforts=efforts)))
