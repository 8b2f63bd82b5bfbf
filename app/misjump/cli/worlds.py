"""``misjump worlds``: lists every world."""

import argparse

from misjump.atlas.sector import Sector
from misjump.atlas.world import World
from misjump.cli.reporting import print_json, print_table, print_warnings
from misjump.cli.sector_options import add_listing_options, open_atlas

_HEADINGS = ("Sector", "Hex", "Name", "UWP", "Bases", "Zone", "PBG", "Allegiance", "Remarks")


def add_parser(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    summary = "list the worlds in a file, a folder, an index or a zip"
    parser = commands.add_parser("worlds", help=summary, description=summary)
    add_listing_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    loaded = open_atlas(args)
    sectors = loaded.atlas.sectors.values()
    worlds = [(sector, world) for sector in sectors for world in sector.worlds.values()]
    if args.json:
        print_json({"worlds": [_json(*each) for each in worlds], "warnings": loaded.warnings})
        return 0
    print_table([_HEADINGS, *(_cells(*each) for each in worlds)])
    print_warnings(loaded.warnings)
    return 0


def _json(sector: Sector, world: World) -> dict[str, object]:
    return {
        "sector": sector.name,
        "hex": world.hex.number,
        "name": world.name or None,
        "uwp": world.uwp,
        "bases": world.bases,
        "remarks": world.remarks,
        "zone": world.zone,
        "gas_giants": world.gas_giants,
        "allegiance": world.allegiance or None,
    }


def _cells(sector: Sector, world: World) -> tuple[str, ...]:
    return (
        sector.name,
        world.hex.number,
        world.name,
        world.uwp,
        world.bases,
        world.zone or "",
        world.pbg,
        world.allegiance,
        " ".join(world.remarks),
    )
