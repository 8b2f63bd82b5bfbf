"""``misjump system``: a world's stars, orbits and limits."""

import argparse
from pathlib import Path

from misjump.atlas.places import address, find_place
from misjump.atlas.system.layout import lay_out
from misjump.atlas.system.scene import SCHEMATIC, SystemScene, au_words
from misjump.cli.plan_options import whole_number
from misjump.cli.reporting import print_json, print_table, print_warnings
from misjump.cli.sector_options import add_sector_options, open_atlas
from misjump.errors import BadInputError
from misjump.rules.star_system import Body, StarSystem, flight_minutes, flight_seconds
from misjump.rules.words import duration, km_words

_MOST_THRUST = 99


def add_parser(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    summary = "lay out a world's system, and time the flight to its jump point"
    parser = commands.add_parser("system", help=summary, description=summary)
    parser.add_argument("place", metavar="PLACE", help="a world's name, or a sector and a hex")
    parser.add_argument(
        "--thrust",
        type=whole_number(1, _MOST_THRUST),
        default=1,
        metavar="N",
        help="of the ship that makes the flights (default: 1)",
    )
    parser.add_argument(
        "--image", type=Path, metavar="FILE", help="also draw it, to a .png, .svg or .pdf"
    )
    parser.add_argument(
        "--style",
        choices=("screen", "ink"),
        default="screen",
        help="of the picture: light on black, or dark on white (default: screen)",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON value")
    add_sector_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    loaded = open_atlas(args)
    atlas, hex_ = loaded.atlas, find_place(loaded.atlas, args.place)
    world = atlas.world_at(hex_)
    if world is None:
        raise BadInputError(f"no system is known at {address(atlas, hex_)}")
    scene = SystemScene(world, lay_out(world))
    if args.image:
        from misjump.handouts.maps.page import save_handout
        from misjump.handouts.maps.systems import system_handout
        from misjump.starmap.style import load_style

        save_handout(args.image, system_handout(atlas, scene), load_style(args.style))
    if args.json:
        print_json({**_json(scene.system, args.thrust), "warnings": loaded.warnings})
        return 0
    print(f"{scene.system.name} ({address(atlas, hex_)}): {scene.stars_words}, {SCHEMATIC}\n")
    rows = (_cells(scene.system, body) for body in scene.system.outward)
    print_table([("Orbit", "Distance", "Name", "Kind"), *rows])
    print()
    _print_limits(scene.system, args.thrust)
    print_warnings(loaded.warnings)
    return 0


def _json(system: StarSystem, thrust: int) -> dict[str, object]:
    def flight(km: float) -> dict[str, object]:
        return {"km": round(km), "seconds": flight_seconds(km, thrust)}

    return {
        "stars": [
            {"type": star.type, "limit_km": round(star.limit_km), "assumed": star.is_assumed}
            for star in system.stars
        ],
        "bodies": [_body_json(body) for body in system.bodies],
        "masked": system.masked,
        "own_limit": flight(system.mainworld.limit_km),
        "jump_point": flight(system.jump_km(stars_mask=True)),
    }


def _body_json(body: Body) -> dict[str, object]:
    is_whole = body.orbit is not None and body.orbit % 1 == 0
    return {
        "name": body.name,
        "kind": body.kind,
        "orbit": int(body.orbit or 0) if is_whole else body.orbit,
        "au": body.au,
        "bearing": None if body.au is None else body.bearing,
        "diameter_km": round(body.diameter_km),
    }


def _cells(system: StarSystem, body: Body) -> tuple[str, ...]:
    kind = f"{body.kind.words}, {body.star.type}" if body.star else body.kind.words
    if giant := system.body(body.moon_of):
        kind += f", a moon of {giant.name}"
    if body.au is None:
        return "none", "", body.name, kind
    return f"{body.orbit:g}", au_words(body.au), body.name, kind


def _print_limits(system: StarSystem, thrust: int) -> None:
    own, unmasked, masked = system.mainworld.limit_km, system.jump_km(), system.jump_km(None, True)
    limits = {"its own 100 diameters": own}
    if unmasked > own:
        limits["its gas giant's"] = unmasked
    if masked > unmasked:
        limits["the star's, which masks it"] = masked
    print(f"From {system.name} at Thrust {thrust}, to clear")
    for name, km in limits.items():
        print(f"  {name}: {km_words(km)}, {duration(flight_minutes(km, thrust) or 0)}")
