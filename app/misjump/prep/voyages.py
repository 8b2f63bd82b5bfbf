"""Plans a voyage, or says why there is none and what would make one."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from misjump.atlas.places import place_name
from misjump.frozen import frozen
from misjump.prep.calls import counts_fuel
from misjump.prep.expedition import Expedition
from misjump.prep.itinerary import Shortage, Voyage, itinerary
from misjump.prep.routes.router import Router
from misjump.rules.calendar import WEEK
from misjump.rules.hexes import Hex
from misjump.rules.voyage import Goal, VoyageRequest
from misjump.rules.words import counted, sentence

_Variant = tuple[str, Expedition, VoyageRequest]
_MOST_EXTRA_PARSECS = 6
_MOST_DETOURS = 6


@frozen
class NoRoute:
    reason: str
    """Worded to fit inside a sentence."""
    remedies: tuple[str, ...] = ()
    """Changes that have each been tried, and each give a route alone."""

    def __str__(self) -> str:
        remedies = " or ".join(self.remedies)
        advice = f" There would be one with {remedies}." if remedies else ""
        return f"{sentence(self.reason)}.{advice}"


def plan_voyage(
    expedition: Expedition,
    request: VoyageRequest,
    cancelled: Callable[[], bool] = lambda: False,
    settled: Sequence[Hex] = (),
) -> Voyage | NoRoute:
    """Raises the router's ``CancelledError`` soon after ``cancelled`` returns true.

    The ``settled`` stops after the start are kept, so long as the ship can still make them.
    """
    if reason := _refusal(expedition, request):
        return NoRoute(reason)
    kept = (request.waypoints[0], *settled)
    if settled and all(0 < a.parsecs_to(b) <= expedition.jump for a, b in pairwise(kept)):
        voyage = itinerary(expedition, request, kept, cancelled)
        if all(leg.shortage is not Shortage.JUMP for leg in voyage.legs):
            return voyage
    if stops := Router(expedition, request, cancelled).route():
        voyage = itinerary(expedition, request, stops, cancelled)
        is_short = expedition.counts_flights and voyage.short_legs
        return _around_shortages(expedition, request, voyage, cancelled) if is_short else voyage
    # The goal cannot decide whether there is a route, and this one is the quickest to search.
    request = replace(request, goal=Goal.FEWEST_JUMPS, count_fuel=counts_fuel(expedition, request))
    remedies = (
        next((words for words, who, asked in steps if Router(who, asked, cancelled).exists()), None)
        for steps in _remedies_to_try(expedition, request)
    )
    return NoRoute(_reason(expedition, request, cancelled), tuple(filter(None, remedies)))


def _around_shortages(
    expedition: Expedition, request: VoyageRequest, voyage: Voyage, cancelled: Callable[[], bool]
) -> Voyage:
    """The search leaves the plant out. This looks again a few times for a route that it can last:
    with the plant's fuel set aside, and then without each stop where the tank runs short."""
    ship, reserve = expedition.ship, expedition.plant_tons(WEEK)
    searcher, best = expedition, voyage

    def tried(who: Expedition, asked: VoyageRequest) -> Voyage | None:
        stops = Router(who, asked, cancelled).route()
        return itinerary(expedition, request, stops, cancelled) if stops else None

    spared = replace(ship, tank=max(0, ship.tank - reserve), fuel=max(0, ship.fuel - reserve))
    if any(
        expedition.parsecs_in(less) < expedition.parsecs_in(tons)
        for less, tons in ((spared.tank, ship.tank), (spared.fuel, ship.fuel))
    ):
        found = tried(replace(expedition, ship=spared), request)
        if found and found.short_legs < voyage.short_legs:
            searcher, best, voyage = replace(expedition, ship=spared), found, found
    asked, kept = request, set(request.waypoints)
    for _ in range(_MOST_DETOURS):
        if (leg := voyage.first_short_leg) is None:
            break
        ends = (leg.plan.origin, leg.plan.destination)
        if (stop := next((end for end in ends if end not in kept), None)) is None:
            break
        avoiding = replace(asked, avoid_worlds=asked.avoid_worlds | {stop})
        found = tried(searcher, avoiding)
        if found and found.short_legs <= voyage.short_legs:
            asked, voyage = avoiding, found
            best = found if found.short_legs < best.short_legs else best
        else:
            kept.add(stop)
    return best


def _refusal(expedition: Expedition, request: VoyageRequest) -> str | None:
    atlas, rules = expedition.atlas, expedition.rules
    if len(request.waypoints) < 2:
        return "a voyage needs a start and a destination"
    targets = [end for start, end in pairwise(request.waypoints) if start != end]
    if targets and not expedition.jump:
        return (
            "the J-drive does not work" if expedition.ship.jump else "this ship has no jump drive"
        )
    for hex_ in () if rules.empty_hexes_allowed else targets:
        if atlas.world_at(hex_) is None and hex_ not in expedition.secrets:
            where = place_name(atlas, hex_)
            return f"no system is known at {where}, and {rules.name} allows no jump to an empty hex"
    return None


def _reason(expedition: Expedition, request: VoyageRequest, cancelled: Callable[[], bool]) -> str:
    atlas, ship = expedition.atlas, expedition.ship
    for ends in pairwise(request.waypoints):
        stage = replace(request, waypoints=ends, count_fuel=False)
        if not Router(expedition, stage, cancelled).exists():
            start, end = (place_name(atlas, hex_) for hex_ in ends)
            if Router(expedition, _avoiding_nothing(stage), cancelled).exists():
                return f"every way from {start} to {end} stops somewhere that is to be avoided"
            if not (request.count_fuel and request.empty_hexes):
                gap = counted(ship.jump, "parsec")
                return f"every way from {start} to {end} has a gap of more than {gap}"
    tank = expedition.parsecs_in(ship.tank)
    if not tank:
        return "the tank holds too little fuel for a jump"
    origin = request.waypoints[0]
    if not expedition.parsecs_in(ship.fuel) and not expedition.supplies(origin):
        return (
            f"the ship has too little fuel to jump, and can get none at {place_name(atlas, origin)}"
        )
    return (
        f"the fuel runs out on every way there: the tank holds enough for {counted(tank, 'parsec')}"
    )


def _avoiding_nothing(request: VoyageRequest) -> VoyageRequest:
    return replace(
        request,
        avoid_worlds=frozenset(),
        avoid_amber=False,
        avoid_red=False,
        avoid_allegiances=frozenset(),
    )


CHANGES_OF_OPTIONS: dict[str, Callable[[VoyageRequest], VoyageRequest]] = {
    "nothing avoided": _avoiding_nothing,
    "stops at anomalies": lambda request: replace(request, anomalies=True),
    "stops in empty hexes": lambda request: replace(request, empty_hexes=True),
}
"""The remedies that ask nothing of the ship."""


def _remedies_to_try(expedition: Expedition, request: VoyageRequest) -> Iterator[list[_Variant]]:
    """Each kind of change that might open a route, from its smallest step to its largest."""
    rules, ship = expedition.rules, expedition.ship
    ratings = range(ship.jump + 1, rules.longest_jump + 1)
    yield [(f"jump-{n}", replace(expedition, ship=replace(ship, jump=n)), request) for n in ratings]
    for words, change in CHANGES_OF_OPTIONS.items():
        changed = change(request)
        is_allowed = rules.empty_hexes_allowed or changed.empty_hexes == request.empty_hexes
        if changed != request and is_allowed:
            yield [(words, expedition, changed)]
    if not request.count_fuel:
        return
    if not ship.scoops:
        yield [("fuel scoops", replace(expedition, ship=replace(ship, scoops=True)), request)]
    tanks = [("a full tank", ship.tank)] if ship.fuel < ship.tank else []
    for extra in range(1, _MOST_EXTRA_PARSECS + 1):
        parsecs = expedition.parsecs_in(ship.tank) + extra
        tanks.append(
            (f"a full tank for {counted(parsecs, 'parsec')}", expedition.tons_for(parsecs))
        )
    yield [
        (words, replace(expedition, ship=replace(ship, tank=tons, fuel=tons)), request)
        for words, tons in tanks
    ]
