"""``misjump map``: draws the space around a place to a file."""

import argparse
import math
import re
from pathlib import Path

from misjump.atlas.places import find_place
from misjump.cli.plan_options import whole_number
from misjump.cli.reporting import print_warnings
from misjump.cli.sector_options import add_sector_options, open_atlas
from misjump.errors import BadInputError
from misjump.starmap.viewport import GREATEST_SCALE, LEAST_SCALE, Viewport

_LEAST_SIDE, _GREATEST_SIDE = 200, 10_000
_LONGEST_JUMP = 12


def add_parser(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    summary = "draw the map around a place as a PNG, SVG or PDF"
    parser = commands.add_parser("map", help=summary, description=summary)
    parser.add_argument(
        "--at",
        required=True,
        metavar="PLACE",
        help="the middle of the picture: a world's name, or a sector and a hex",
    )
    parser.add_argument(
        "--image", required=True, type=Path, metavar="FILE", help="ending in .png, .svg or .pdf"
    )
    parser.add_argument(
        "--style",
        choices=("screen", "ink"),
        default="screen",
        help="light on black, or dark on white to save ink (default: screen)",
    )
    cropped = parser.add_mutually_exclusive_group()
    cropped.add_argument(
        "--area",
        choices=("subsector", "sector"),
        help="a titled handout of the whole subsector or sector that holds the place",
    )
    cropped.add_argument(
        "--jump",
        type=whole_number(1, _LONGEST_JUMP),
        metavar="N",
        help="a titled handout of the hexes within N parsecs of the place",
    )
    parser.add_argument(
        "--scale", type=_scale, metavar="PX", help="pixels to a parsec (default: 64)"
    )
    parser.add_argument(
        "--size",
        type=_size,
        metavar="WxH",
        help="the picture's width and height in pixels (default: 1200x900)",
    )
    add_sector_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from misjump.handouts.maps.areas import jump_area, sector_area, subsector_area
    from misjump.handouts.maps.handout import Handout
    from misjump.handouts.maps.page import save_handout
    from misjump.handouts.maps.picture import save_picture
    from misjump.starmap.overlays.selection import SelectionOverlay
    from misjump.starmap.style import load_style

    if (args.area or args.jump) and (args.scale or args.size):
        raise BadInputError("--area and --jump set their own size: leave out --scale and --size")
    loaded, style = open_atlas(args), load_style(args.style)
    atlas, place = loaded.atlas, find_place(loaded.atlas, args.at)
    if args.jump:
        save_handout(args.image, Handout(atlas, jump_area(atlas, place, args.jump)), style)
    elif args.area:
        area = (sector_area if args.area == "sector" else subsector_area)(atlas, place)
        save_handout(args.image, Handout(atlas, area), style)
    else:
        viewport = Viewport(place.centre, args.scale or 64.0, *(args.size or (1200, 900)))
        save_picture(args.image, atlas, viewport, [SelectionOverlay(place)], style)
    print_warnings(loaded.warnings)
    return 0


def _scale(text: str) -> float:
    try:
        scale = float(text)
    except ValueError:
        scale = math.nan
    if not LEAST_SCALE <= scale <= GREATEST_SCALE:
        raise argparse.ArgumentTypeError(
            f"'{text}' is not a number from {LEAST_SCALE:g} to {GREATEST_SCALE:g}"
        )
    return scale


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)
    if not match or not all(_LEAST_SIDE <= int(side) <= _GREATEST_SIDE for side in match.groups()):
        raise argparse.ArgumentTypeError(
            f"'{text}' is not a size such as 1200x900, "
            f"with each side from {_LEAST_SIDE} to {_GREATEST_SIDE}"
        )
    return int(match[1]), int(match[2])
