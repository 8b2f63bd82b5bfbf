"""``misjump sectors``: lists sectors, those without worlds too."""

import argparse

from misjump.cli.reporting import print_json, print_warnings
from misjump.cli.sector_options import add_listing_options, open_atlas


def add_parser(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    summary = "list the sectors in a file, a folder, an index or a zip"
    parser = commands.add_parser("sectors", help=summary, description=summary)
    add_listing_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    loaded = open_atlas(args)
    sectors = loaded.atlas.sectors.values()
    if args.json:
        listed = [
            {
                "name": sector.name,
                "x": sector.position[0],
                "y": sector.position[1],
                "worlds": len(sector.worlds),
            }
            for sector in sectors
        ]
        print_json({"sectors": listed, "warnings": loaded.warnings})
        return 0
    width = max(len("Sector"), *(len(sector.name) for sector in sectors))
    print(f"{'Sector':{width}}     X     Y   Worlds")
    for sector in sectors:
        x, y = sector.position
        worlds = len(sector.worlds) if sector.has_data else "no data"
        print(f"{sector.name:{width}} {x:5} {y:5} {worlds:>8}")
    with_data = sum(sector.has_data for sector in sectors)
    total = sum(len(sector.worlds) for sector in sectors)
    print(f"\nSectors: {len(sectors):,} ({with_data:,} with data). Worlds: {total:,}.")
    print_warnings(loaded.warnings)
    return 0
