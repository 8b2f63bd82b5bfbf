"""What the referee should know of a prepared misjump: the clock, the neighbours, the ways out."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from misjump.atlas.atlas import Atlas
from misjump.atlas.fuel import fuel_sources, supply_words
from misjump.atlas.jump_story import consequence, deviation
from misjump.atlas.places import address, short_place_name
from misjump.atlas.world import World
from misjump.campaign.campaign import Campaign
from misjump.campaign.edits.ways_out import longest_waits, search_odds, searchers
from misjump.campaign.flights import in_system, working_thrust
from misjump.campaign.known_atlas import known_atlas
from misjump.campaign.plans import PreparedMisjump
from misjump.campaign.read_aloud import Reading, emerging, entering, overdue
from misjump.campaign.reserves import Reserves, reserves_on_emerging
from misjump.frozen import frozen
from misjump.prep.expedition import Expedition, before_finding
from misjump.prep.stranded import Prospects, prospects_at
from misjump.rules.calendar import DAY, YEAR
from misjump.rules.fuel import FuelSource
from misjump.rules.hexes import Hex
from misjump.rules.jump.emergence import on_stars_limit
from misjump.rules.star_system import MAINWORLD
from misjump.rules.survival_rolls import search_ask
from misjump.rules.upkeep import Power, berth_places, rescue_minutes, sublight_years
from misjump.rules.words import (
    clipped,
    counted,
    lasting,
    listed,
    sentence,
    tons_words,
    whole_percent,
)

_NEIGHBOURS = 5
_STOPS_NAMED = 5
_FUEL_NAMES = {
    FuelSource.REFINED: "refined",
    FuelSource.UNREFINED: "unrefined",
    FuelSource.SKIMMED: "gas giant",
    FuelSource.WATER: "water",
}


class Span(NamedTuple):
    """From the emergence."""

    words: str
    minutes: float
    is_awaited: bool = False
    """Something that the crew waits for, and not something that runs out."""


class Neighbour(NamedTuple):
    world: World
    parsecs: int
    fuel: str
    is_hidden: bool


class Way(NamedTuple):
    title: str
    detail: str


@frozen
class Briefing:
    headline: str
    whereabouts: str
    fuel: str
    clock: tuple[Span, ...]
    neighbours: tuple[Neighbour, ...]
    ways: tuple[Way, ...]
    readings: tuple[Reading, ...]
    prospects: Prospects


def briefing(campaign: Campaign, expedition: Expedition, prepared: PreparedMisjump) -> Briefing:
    """``expedition`` has the ship as it comes out."""
    atlas, came, landing = expedition.atlas, prepared.jump, prepared.landing
    ahead = prospects_at(before_finding(expedition, landing), landing, came.intended)
    then = reserves_on_emerging(campaign, expedition.ship)
    known = known_atlas(atlas, campaign.hidden)
    course = came.origin, came.intended
    readings = entering(known, *course), overdue(known, *course), emerging(known, came)
    off = f"{landing.parsecs_to(came.intended)} pc from {short_place_name(atlas, came.intended)}"
    start = f"from {short_place_name(atlas, came.origin)}"
    whereabouts = [address(atlas, landing), f"{deviation(came)} {start}".strip()]
    neighbours = tuple(_neighbours(campaign, expedition, landing))
    grace = lasting(then.rules.days_without_power * DAY)
    return Briefing(
        consequence(atlas, came, ahead.is_stranded),
        " · ".join(whereabouts + [off] * (came.intended != came.origin)),
        f"{_fuel_words(expedition)} The air outlasts the power by {grace} at most.",
        tuple(_clock(then, ahead, _flight_in(campaign, atlas, prepared))),
        neighbours,
        tuple(_ways(then, expedition, ahead, neighbours)),
        tuple(filter(None, readings)),
        ahead,
    )


def _fuel_words(expedition: Expedition) -> str:
    left = f"The ship comes out with {tons_words(expedition.ship.fuel)} of fuel."
    a_parsec = expedition.tons_for(1)
    return f"{left} A parsec takes {tons_words(a_parsec)}." if a_parsec else left


def _flight_in(campaign: Campaign, atlas: Atlas, prepared: PreparedMisjump) -> Span | None:
    there = in_system(campaign, atlas, prepared.landing, on_stars_limit(prepared.jump))
    minutes = there.minutes_to(there.spot_at(MAINWORLD)) if there else None
    return None if minutes is None else Span("The flight in", minutes, is_awaited=True)


def _clock(then: Reserves, ahead: Prospects, flight_in: Span | None) -> Iterator[Span]:
    yield Span("Normal power", then.power_left(Power.NORMAL))
    yield Span("Low power", then.power_left(Power.LOW))
    yield Span("Cold ship", then.power_left(Power.COLD))
    if then.awake:
        yield Span("Air, normal power", _air(then, Power.NORMAL))
        yield Span("Air, low power", _air(then, Power.LOW))
    if flight_in:
        yield flight_in
    if (way := ahead.way_back) and way.jumps:
        yield Span("The way back", way.days * DAY, is_awaited=True)
    if call := ahead.distress_call:
        yield Span("Rescue comes", rescue_minutes(then.rules, call.parsecs), is_awaited=True)


def _air(then: Reserves, power: Power) -> float:
    kept = replace(then.campaign, survival=replace(then.state, power=power))
    return Reserves(replace(kept, counts_fuel_and_flights=True), then.ship).air_left


def _neighbours(campaign: Campaign, expedition: Expedition, landing: Hex) -> Iterator[Neighbour]:
    found: list[Hex] = []
    for _ in range(_NEIGHBOURS):
        found.extend(expedition.atlas.nearest(landing, lambda at: at not in found)[:1])
    for world in filter(None, map(expedition.atlas.world_at, found)):
        sources = fuel_sources(world, expedition.ship)
        best = (each for each in sources if each is not FuelSource.UNREFINED or each is sources[0])
        fuel = sentence(", ".join(_FUEL_NAMES[each] for each in best)) or "None"
        yield Neighbour(world, landing.parsecs_to(world.hex), fuel, world.hex in campaign.hidden)


def _ways(
    then: Reserves, expedition: Expedition, ahead: Prospects, neighbours: tuple[Neighbour, ...]
) -> Iterator[Way]:
    """The likeliest to be taken first."""
    atlas, fuel = expedition.atlas, ahead.nearest_fuel
    if fuel and fuel.in_reach:
        place = short_place_name(atlas, fuel.hex)
        away = f", {counted(fuel.parsecs, 'parsec')} away" if fuel.parsecs else ""
        supply = supply_words(atlas.world_at(fuel.hex), fuel.supply)
        yield Way(f"Refuel at {place}{away}", f"{sentence(supply)}.")
    if (way := ahead.way_back) and way.jumps:
        calls = [short_place_name(atlas, stop) for stop in way.stops[1:-1]]
        by = f" By way of {listed(calls, _STOPS_NAMED)}." if calls else ""
        title = f"{counted(way.jumps, 'jump')} to {short_place_name(atlas, ahead.destination)}"
        yield Way(title, f"About {counted(way.days, 'day')}.{by}")
    if find := expedition.secrets.get(ahead.landing):
        found = clipped(find.notes, 150) or "The first search that succeeds finds it."
        yield Way(f"The {find.kind} that you have put here", found)
    if ahead.is_stranded:
        yield Way("Search for ice", _search_words(then))
    if call := ahead.distress_call:
        comes = lasting(rescue_minutes(then.rules, call.parsecs))
        yield Way(
            f"Call {short_place_name(atlas, call.hex)} for help",
            f"Rescue comes in {comes}. {_waiting_words(then, call.parsecs)}",
        )
    thrust = working_thrust(then.ship)
    if ahead.is_stranded and thrust and neighbours and neighbours[0].parsecs:
        years = sublight_years(then.rules, neighbours[0].parsecs, thrust, weeks=1)
        place = short_place_name(atlas, neighbours[0].world.hex)
        yield Way(
            "Go slower than light",
            f"{sentence(lasting(years * YEAR))} to {place}, on a week's thrust.",
        )


def _search_words(then: Reserves) -> str:
    if reason := then.why_no_search:
        return f"{sentence(reason)}."
    ask = search_ask(then.rules, then.ship, searchers(then)[0])
    chance = ask.chance or Fraction()
    words = f"{clipped(ask.who, 24)} {ask.call} each week: {whole_percent(chance)}"
    tries, in_all = search_odds(then)
    if chance and tries > 1:
        words += f", or {whole_percent(in_all)} in the {tries} tries that low power allows"
    return f"{words}. Then it is {then.rules.au_to_ice} AU to fly."


def _waiting_words(then: Reserves, parsecs: int) -> str:
    """Whether anyone would be alive to meet it."""
    wait, aboard = rescue_minutes(then.rules, parsecs), len(then.awake) + len(then.asleep)
    awake, asleep = longest_waits(then)
    if wait <= awake:
        return "The crew can wait for it awake."
    places = berth_places(then.rules, then.ship)
    if not places:
        return "The ship has no low berths to wait in."
    berths = f"The low berths hold {'all' if places >= aboard else f'{places} of the'} {aboard}"
    return f"{berths}, {'and would last' if wait <= asleep else 'but would fail first'}."
