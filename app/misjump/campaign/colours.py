"""Each character's colour: the one that was chosen for them, or else the first that is free."""

from collections.abc import Iterator, Sequence
from colorsys import hls_to_rgb
from dataclasses import replace
from itertools import count

from misjump.rules.character import Character

COLOURS = {
    "Periwinkle": "#a5b4fc",
    "Rose": "#fda4af",
    "Yellow": "#fcd34d",
    "Violet": "#b592f7",
    "Green": "#86efac",
    "Orange": "#fdba74",
    "Cyan": "#67e8f9",
    "Pink": "#f0abfc",
    "Lime": "#bef264",
    "Teal": "#2dd4bf",
    "Sand": "#e7c9a9",
    "Blue": "#60a5fa",
}
_GOLDEN_TURN = 0.381966
"""Of the colour wheel: each step lands far from all the steps before it."""


def crew_colours(crew: Sequence[Character]) -> dict[str, str]:
    """By name."""
    chosen = {one.colour for one in crew}
    free = (colour for colour in _all_colours() if colour not in chosen)
    return {one.name: one.colour or next(free) for one in crew}


def keeping_colours(before: Sequence[Character], after: Sequence[Character]) -> list[Character]:
    """The crew after a change, with colours written down if it would have altered anyone's."""
    old, new = crew_colours(before), crew_colours(after)
    if all(one.colour or old.get(one.name) in (None, new[one.name]) for one in after):
        return list(after)
    return [replace(one, colour=one.colour or old.get(one.name, "")) for one in after]


def _all_colours() -> Iterator[str]:
    yield from COLOURS.values()
    for step in count():
        parts = hls_to_rgb(step * _GOLDEN_TURN % 1, (0.27, 0.76)[step % 2], 0.5)
        yield "#" + bytes(round(255 * part) for part in parts).hex()
