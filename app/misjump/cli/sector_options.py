"""The options by which every command chooses its sectors."""

import argparse
from pathlib import Path

from misjump.atlas.loading import Loaded, load_atlas

_PATH_HELP = (
    "a sector file, a folder, an index, a milieu.tab or a zip (default: the starter setting)"
)


def add_sector_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--sectors", type=Path, metavar="PATH", help=_PATH_HELP)
    _add_milieu(parser)


def add_listing_options(parser: argparse.ArgumentParser) -> None:
    """For the commands that list what a path holds, and so take it as their argument."""
    parser.add_argument("sectors", nargs="?", type=Path, metavar="PATH", help=_PATH_HELP)
    _add_milieu(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON value")


def open_atlas(args: argparse.Namespace) -> Loaded:
    return load_atlas(args.sectors, args.milieu)


def _add_milieu(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--milieu", help="the era to open when PATH holds several, such as M1105")
