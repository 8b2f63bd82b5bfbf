"""``misjump sectors``: lists sectors, those without worlds too."""

import argparse

from misjump.cli.reporting import print_json, print_warnings, table_lines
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
    rows = [
        (each.name, *map(str, each.position), str(len(each.worlds)) if each.has_data else "no data")
        for each in sectors
    ]
    print(*table_lines([("Sector", "X", "Y", "Worlds"), *rows], of_figures=True), sep="\n")
    with_data = sum(sector.has_data for sector in sectors)
    total = sum(len(sector.worlds) for sector in sectors)
    print(f"\nSectors: {len(sectors):,} ({with_data:,} with data). Worlds: {total:,}.")
    print_warnings(loaded.warnings)
    return 0
