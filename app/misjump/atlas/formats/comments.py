"""What the comments in a data file say of its sector, when there is no better source."""

import re

from misjump.atlas.formats.report import Report
from misjump.atlas.sector import Allegiance, Sector
from misjump.rules.hexes import SectorXY

_FACT = re.compile(r"^# *([A-Za-z][A-Za-z ]{0,20}):(.*)", re.MULTILINE)
_POSITION = re.compile(r"^(?:# *(.*)\n)?# *(-?[0-9]{1,4}) *, *(-?[0-9]{1,4})\s*?$", re.MULTILINE)
_EXPORT_YEAR = re.compile(r"^# *([0-9]{4})-[0-9]{2}-[0-9]{2}T", re.MULTILINE)
_ALLEGIANCE = re.compile(r'(?:[0-9]+: +)?(\S{2,4}): *"(.+)"').match
# As far as real exports show.
_LAST_YEAR_OF_PLAIN_Y = 2017
_FIRST_YEAR_OF_NEGATED_Y = 2025


def commented_position(text: str, report: Report) -> SectorXY | None:
    found = _POSITION.search(text)
    if not found:
        return None
    x, y = int(found[2]), int(found[3])
    # Traveller Map's exports, known by their timestamp, have come to write Y with the other sign.
    exported = _EXPORT_YEAR.search(text)
    year = int(exported[1]) if exported else None
    if year and year > _LAST_YEAR_OF_PLAIN_Y:
        y = -y
    if y and (year is None or _LAST_YEAR_OF_PLAIN_Y < year < _FIRST_YEAR_OF_NEGATED_Y):
        line = text.count("\n", 0, found.start(2)) + 1
        reason = f"placed at {x},{y} by this comment, though exports differ on the sign of Y"
        report.warn(line, f"{reason}; a metadata file with X and Y would settle it")
    return x, y


def commented_sector(text: str, position: SectorXY) -> Sector:
    """Its name is empty if the comments give none."""
    facts: dict[str, list[str]] = {}
    for key, value in _FACT.findall(text):
        # A spreadsheet pads a comment with empty cells.
        if plain := value.strip(" \t,;"):
            facts.setdefault(key.strip().lower(), []).append(plain)
    names = [
        name.partition(" -- ")[0].partition(" (")[0].strip()
        for key in ("name", "sector", "sector name")
        for name in facts.get(key, ())
    ]
    title = _POSITION.search(text)
    names = names or [(title[1] or "").strip() if title else ""]
    allegiances = filter(None, map(_ALLEGIANCE, facts.get("alleg", ())))
    return Sector(
        position,
        names[0],
        has_data=False,
        other_names=tuple(names[1:]),
        abbreviation=facts.get("abbreviation", [""])[0],
        credits="\n".join(
            value if key == "credits" else f"{key.title()}: {value}"
            for key in ("credits", "author", "source", "publisher", "copyright", "ref")
            for value in facts.get(key, ())
        ),
        subsector_names={
            key[-1].upper(): values[0]
            for key, values in facts.items()
            if re.fullmatch("subsector [a-p]", key)
        },
        allegiances={match[1]: Allegiance(match[2]) for match in allegiances},
    )
