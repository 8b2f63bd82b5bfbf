"""The Stars column of a row, read into stars with their figures."""

import re

from misjump.atlas.system.figures import system_figures
from misjump.rules.star_system import Star

STAR = re.compile(
    r"(?<![A-Za-z0-9])"
    r"(?:(?P<colour>[OBAFGKM])(?P<decimal>[0-9]) ?(?P<size>Ia|Ib|III|II|IV|VII|VI|V|D)?"
    r"|(?P<other>BD|NS|PSR|BH|D[OBAFGKM]?))(?![A-Za-z0-9])"
)
_COLOURS = "OBAFGKM"
_MAIN_SEQUENCE = "V"


def read_stars(text: str) -> list[Star]:
    """The primary first. What cannot be read is passed over, and with no star one is assumed."""
    stars = [_star(match) for match in STAR.finditer(text)]
    return stars or [read_stars(system_figures().assumed_star)[0]._replace(is_assumed=True)]


def _star(match: re.Match[str]) -> Star:
    figures, size = system_figures(), match["size"] or _MAIN_SEQUENCE
    name = match["other"] or f"{match['colour']}{match['decimal']} {size}"
    if name == "BD":
        colour, values = "BD", figures.brown_dwarf
    elif match["other"] or size in ("D", "VII"):
        colour, values = "D", figures.white_dwarf
    else:
        colour, values = match["colour"], _interpolated(_rank(name), size)
    radius, luminosity, mass = values
    return Star(name, radius, luminosity, mass, colour)


def _rank(spectral_type: str) -> int:
    return 10 * _COLOURS.index(spectral_type[0]) + int(spectral_type[1])


def _interpolated(rank: int, size: str) -> tuple[float, ...]:
    rows = {_rank(name): row for name, row in system_figures().stars.items()}
    low, high = max(at for at in rows if at <= rank), min(at for at in rows if at >= rank)
    hotter, cooler = rows[low].get(size), rows[high].get(size)
    if not (hotter and cooler) or low == high:
        return hotter or cooler or _interpolated(rank, _MAIN_SEQUENCE)
    share = (rank - low) / (high - low)
    return tuple(round(a + share * (b - a), 8) for a, b in zip(hotter, cooler, strict=True))
