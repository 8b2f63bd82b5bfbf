"""``misjump route``: the fewest jumps between two places, then the fewest parsecs."""

import argparse

from misjump.atlas.atlas import Atlas
from misjump.atlas.fuel import supply_words
from misjump.atlas.places import describe_place, find_place
from misjump.cli.plan_options import whole_number
from misjump.cli.reporting import place_json, print_json, print_warnings
from misjump.cli.sector_options import add_sector_options, open_atlas
from misjump.prep.expedition import Expedition
from misjump.prep.itinerary import Voyage
from misjump.prep.voyages import NoRoute, plan_voyage
from misjump.rulebook.rulesets import load_ruleset
from misjump.rules.ship import Ship
from misjump.rules.voyage import VoyageRequest
from misjump.rules.words import counted, sentence

_TONS = 100


def add_parser(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "route",
        help="find a route",
        description="Find the route of fewest jumps, then fewest parsecs. Exits with 1 if none.",
    )
    add = parser.add_argument
    add("--from", dest="origin", required=True, metavar="PLACE", help="a world, or sector and hex")
    add("--to", dest="destination", required=True, metavar="PLACE", help="where the route ends")
    add("--jump", type=whole_number(1, 36), required=True, metavar="N", help="the jump rating")
    add(
        "--tank",
        type=whole_number(1, 999),
        metavar="PARSECS",
        help="count fuel: the ship sets out with a full tank of this size, and has scoops",
    )
    add("--no-anomalies", action="store_true", help="never stop at a hex marked {Anomaly}")
    add_sector_options(parser)
    add("--json", action="store_true", help="print one JSON value")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    rules, loaded = load_ruleset(), open_atlas(args)
    atlas = loaded.atlas
    ends = find_place(atlas, args.origin), find_place(atlas, args.destination)
    fuel = rules.jump_fuel(_TONS, args.tank or 0)
    ship = Ship("", tons=_TONS, jump=args.jump, tank=fuel, fuel=fuel, scoops=True)
    request = VoyageRequest(ends, count_fuel=args.tank is not None, anomalies=not args.no_anomalies)
    found = plan_voyage(Expedition(atlas, rules, ship), request)
    print_warnings(loaded.warnings)
    if args.json:
        print_json(_as_json(atlas, found) | {"warnings": list(loaded.warnings)})
    else:
        print(f"No route. {found}" if isinstance(found, NoRoute) else _as_text(atlas, found))
    return 1 if isinstance(found, NoRoute) else 0


def _as_json(atlas: Atlas, found: Voyage | NoRoute) -> dict[str, object]:
    if isinstance(found, NoRoute):
        return {"stops": [], "reason": str(found)}
    stops = [place_json(atlas, stop) for stop in found.stops]
    return {"jumps": found.jumps, "parsecs": found.parsecs, "stops": stops}


def _as_text(atlas: Atlas, voyage: Voyage) -> str:
    lines = [f"{counted(voyage.jumps, 'jump')}, {counted(voyage.parsecs, 'parsec')}"]
    flown = ["", *(f"jump-{leg.plan.parsecs}" for leg in voyage.legs)]
    fuel_stops = [*(leg.fuel_stop for leg in voyage.legs), None]
    for stop, jump, fuel in zip(voyage.stops, flown, fuel_stops, strict=True):
        taken = f": {supply_words(atlas.world_at(stop), fuel.supply)}" if fuel else ""
        lines.append(f"  {jump:8}{sentence(describe_place(atlas, stop))}{taken}")
    return "\n".join(lines)
