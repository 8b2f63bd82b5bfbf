"""A few words that tell one version of a campaign from another."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import fields
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from misjump.atlas.atlas import Atlas
from misjump.atlas.places import short_place_name
from misjump.campaign.campaign import Campaign
from misjump.campaign.format.document import VERSION_KEY, read_campaign
from misjump.errors import BadInputError
from misjump.files.reading import decode, read_bytes
from misjump.files.yamlfile import MOST_BYTES, parse_yaml
from misjump.rules.words import clipped, listed

_KEY = re.compile(rb"\n([a-z_]+):")
_OUTLINE = (VERSION_KEY, "name", "date", "sectors", "crew", "ships", "aboard")
_ALWAYS_SEARCHED = 2**18
_MOST_CHANGES = 5
_PARTS = {
    "sectors": "the map",
    "universe": "the map",
    "systems": "the map",
    "hidden": "the map",
    "stations": "the crew's posts",
    "battle_roles": "the crew's posts",
    "aboard": "the crew's ship",
    "jump": "the jump",
    "transit": "the jump",
    "survival": "power and air",
    "notes": "the notes",
    "battle": "the battle",
    "plans": "the plans",
    "log": "the log",
}
"""Any other field is a rule or a setting."""


class Summary(NamedTuple):
    outline: Campaign
    """Only its name, date, sectors, crew and ships."""
    log_entries: int
    doing: str

    def words(self, present: Campaign, atlas: Atlas) -> str:
        """``atlas`` is that of ``present``, so it names no place on some other map."""
        then, where = self.outline, ""
        if (hex_ := then.ship_hex) is not None:
            is_same_map = set(then.sectors) <= set(present.sectors)
            where = short_place_name(atlas, hex_) if is_same_map else f"hex {hex_.number}"
        parts = (
            "" if then.name == present.name else f"“{clipped(then.name, 24)}”",
            then.date.with_time,
            clipped(then.ship.name, 24) + (where and f" at {where}") if then.ship else "",
            self.doing,
            f"{len(then.crew)} crew",
            _entries(self.log_entries),
        )
        return " · ".join(filter(None, parts))


def read_summary(path: Path, folder: Path) -> Summary | None:
    """Quick however long the log is, since that is only counted. None if it cannot be read."""
    try:
        data = b"\n" + read_bytes(path, MOST_BYTES).removeprefix(b"\xef\xbb\xbf")
        # Misjump writes the log last. Only a small file, typed by hand, has keys after it.
        end = max(data.find(b"\nlog:") + 5 if b"\nlog:" in data else len(data), _ALWAYS_SEARCHED)
        keys = list(_KEY.finditer(data, 0, end))
        edges = pairwise([*(key.start() for key in keys), len(data)])
        parts = {key[1].decode(): slice(*edge) for key, edge in zip(keys, edges, strict=True)}
        text = decode(b"".join(data[parts[key]] for key in _OUTLINE if key in parts))
        outline = read_campaign(parse_yaml(text, str(path)), folder)
    except BadInputError:
        return None
    log = parts.get("log", slice(0, 0))
    first = re.compile(rb"\n *- ").search(data, log.start, log.stop)
    doing = "in a battle" if "battle" in parts else "in jump" if "transit" in parts else ""
    return Summary(outline, data.count(first[0], log.start, log.stop) if first else 0, doing)


def changes(old: Campaign, new: Campaign) -> str:
    """Such as ``added Zed; changed Long Odds and the notes``. Empty if there are none."""
    found = []
    if new.name != old.name:
        found.append(f"renamed it “{clipped(new.name)}”")
    if new.date != old.date:
        found.append(f"moved the date to {new.date.with_time}")
    before, after = _named(old), _named(new)
    added = [name for (kind, name) in after if (kind, name) not in before]
    removed = [name for (kind, name) in before if (kind, name) not in after]
    changed = [key[1] for key, each in after.items() if before.get(key, each) != each]
    has_longer_log = len(new.log) > len(old.log) and new.log[: len(old.log)] == old.log
    added += [_entries(len(new.log) - len(old.log))] if has_longer_log else []
    changed += dict.fromkeys(_changed_parts(old, new, "log" if has_longer_log else ""))
    for verb, names in (("added", added), ("removed", removed), ("changed", changed)):
        if names:
            found.append(f"{verb} {listed([clipped(name) for name in names], _MOST_CHANGES)}")
    return "; ".join(found) or ("" if old == new else "changed the order of a list")


def _named(campaign: Campaign) -> Mapping[tuple[str, str], object]:
    kinds = ("crew", "ships", "encounters")
    return {(kind, each.name): each for kind in kinds for each in getattr(campaign, kind)}


def _changed_parts(old: Campaign, new: Campaign, told: str) -> Iterator[str]:
    for key in (each.name for each in fields(Campaign)):
        is_told = key in ("name", "date", "crew", "ships", "encounters", told)
        if not is_told and getattr(old, key) != getattr(new, key):
            yield _PARTS.get(key, "the rules or settings")


def _entries(number: int) -> str:
    return "1 log entry" if number == 1 else f"{number:,} log entries"
