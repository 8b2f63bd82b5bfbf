"""A world as the referee types or rolls it, before an edit puts it on the map."""

import re
from collections.abc import Sequence

from misjump.atlas.formats.cells import LEGACY_BASES, BadRowError, make_world
from misjump.atlas.formats.report import Report
from misjump.atlas.generator.chance import Chance
from misjump.atlas.generator.names import Namer
from misjump.atlas.generator.profiles import trade_codes
from misjump.atlas.generator.systems import Society, roll_world
from misjump.atlas.generator.tongues import TONGUES
from misjump.atlas.profile import code_words
from misjump.atlas.world import World
from misjump.errors import BadInputError
from misjump.fields import MOST_COUNT
from misjump.rules.hexes import Hex

_ALSO_T5_BASES = frozenset("FHX")
_SMALL_LETTER_BASES = frozenset("r")
"""Legacy codes that mean something else as capitals."""


def typed_world(hex_: Hex, cells: Sequence[str]) -> World:
    """From a row of sector data less its hex, read as a file's would be, so that it exports."""
    report = Report("")
    try:
        world = make_world(hex_.sector, (0, [hex_.number, *map(_one_line, cells)]), report)
    except BadRowError as error:
        raise BadInputError(str(error)) from error
    if report.warnings:
        # Without what a file's reader would have done about it.
        raise BadInputError(report.warnings[0].removeprefix(": ").rsplit("; ", 1)[0])
    if max(abs(world.world_count or 0), abs(world.resource_units or 0)) > MOST_COUNT:
        raise BadInputError(f"no figure may be above {MOST_COUNT:,}")
    bases = world.bases
    if bases.isascii() and bases not in _SMALL_LETTER_BASES:
        bases = bases.upper()
    if bases not in _ALSO_T5_BASES:
        bases = LEGACY_BASES.get(bases, bases)
    return world._replace(bases=bases)


def rolled_world(hex_: Hex, seed: int) -> World:
    chance = Chance(seed, "world", *hex_)
    return roll_world(hex_, Namer().name(chance.pick(TONGUES), chance), Society(), chance)


def reworked_remarks(world: World) -> tuple[str, ...]:
    """With the trade codes that follow from its UWP, in place of those that it had."""
    # Editions differ on where high and low technology begin, so those are left as typed.
    known = {code.lower() for code in code_words("trade_codes")} - {"ht", "lt"}
    others = (remark for remark in world.remarks if remark.lower() not in known)
    return (*trade_codes(world.uwp), *others)


def _one_line(text: str) -> str:
    return re.sub(r"[\x00-\x1f\x7f-\xa0\u2028\u2029\ufeff]", " ", text)
