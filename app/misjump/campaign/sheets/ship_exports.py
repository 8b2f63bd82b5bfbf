"""Reads ships from JSON or YAML: those of Foundry's two Traveller systems, and home-made ones."""

import re
from dataclasses import replace
from itertools import chain
from typing import Any

from misjump.campaign.sheets.fittings import MOST_MOUNTS, Fittings
from misjump.campaign.sheets.layout import lines_of
from misjump.campaign.sheets.sheet import tidy_name
from misjump.campaign.sheets.ship_sheet import ShipSheet
from misjump.campaign.sheets.ship_text import describes_a_ship, read_ship
from misjump.campaign.sheets.values import (
    Record,
    at,
    body_of,
    figure,
    is_off,
    named,
    nearest,
    records,
    text_of,
    whole,
)
from misjump.errors import BadInputError
from misjump.files.jsonfile import Json

_RATED = {"j-drive": "jump", "m-drive": "thrust", "armour": "armour", "fuel": "tank"}
_DRIVES = {"jump": r"\bj[\s-]?drive|jump", "thrust": r"\bm[\s-]?drive|man[oe]+uv"}
_TONS = ("tons", "tonnage", "dtons", "displacement", "hulltons")
_RATING = ("rating", "thrust", "protection", "points", "value", "total", "max", "capacity", "count")
_PLAIN_KEYS = {
    "Jump": ("jump", "jumprating", "jumprange", "jdrive", "jumpdrive", "jdriverating"),
    "Thrust": ("thrust", "mdrive", "mdriverating", "manoeuvre", "maneuver", "acceleration"),
    "Armour": ("armour", "armor", "armourvalue", "armorvalue"),
    "Fuel": ("tank", "fuelcapacity", "fueltons", "fueltankage", "fuel"),
    "Staterooms": ("staterooms",),
    "Low berths": ("lowberths",),
    "Emergency low berths": ("emergencylowberths",),
}
_NAMES, _SENSORS = ("name", "shipname"), ("sensors", "electronics")
_ARMS, _SYSTEMS = ("turrets", "mounts", "weapons", "armament"), ("systems", "features", "fittings")
_KEYS_READ = ("hull", *chain(_TONS, _NAMES, _SENSORS, _ARMS, _SYSTEMS, *_PLAIN_KEYS.values()))


def is_plain_ship(record: Record) -> bool:
    return _plain_tons(record) is not None and describes_a_ship(lines_of(_as_text(record)))


def read_plain_ship(record: Record, fallback_name: str) -> ShipSheet:
    sheet = read_ship(lines_of(_as_text(record)), fallback_name)
    unused = (key for key, each in record.items() if nearest({key: each}, *_KEYS_READ) is None)
    return replace(sheet, unused=(*sheet.unused, *filter(record.get, unused)))


def _plain_tons(record: Record) -> int | None:
    return whole(named(record, *_TONS) or named(named(record, "hull"), *_TONS, "size"))


def _as_text(record: Record) -> str:
    """A home-made ship, as the list of figures that the reader of text knows."""
    name = text_of(named(record, *_NAMES))
    lines = [f"Tonnage: {_plain_tons(record)}", f"Name: {name}" if name else ""]
    for label, keys in _PLAIN_KEYS.items():
        held = nearest(record, *keys)
        for _ in range(2):
            held = named(held, *_RATING, "standard") if isinstance(held, dict) else held
        lines.append(f"{label}: {held}" if isinstance(held, str) else "")
    key = next((key for key in _ARMS if named(record, key)), "")
    arms = named(record, key)
    for mount in arms if isinstance(arms, list) else [arms]:
        count, words = whole(named(mount, "count", "quantity")), _words(mount)
        is_unnamed = key == "turrets" and "turret" not in words.casefold()
        lines.append(f"{f'{count} x ' if count else ''}{'turret ' * is_unnamed}{words}")
    if sensors := _words(named(record, *_SENSORS)):
        lines.append(f"Sensors: {sensors}")
    systems = named(record, *_SYSTEMS)
    for each in systems if isinstance(systems, list) else [systems]:
        lines.append(f"{_words(each)} {text_of(named(each, *_TONS))}")
    return "\n".join(lines[:MOST_MOUNTS])


def _words(value: Json) -> str:
    """Of what something is, without its figures."""
    if isinstance(value, dict):
        kind = (named(value, "name", "mount", "type", "grade"), named(value, "weapons", "weapon"))
        return " ".join(map(_words, kind)).strip()
    listed = ", ".join(map(_words, value)) if isinstance(value, list) else text_of(value)
    return " ".join(listed.replace("_", " ").split())


def is_foundry_ship(record: Record) -> bool:
    return bool({"shipStats", "spacecraft"} & body_of(record).keys())


def read_foundry_ship(record: Record, fallback_name: str) -> ShipSheet:
    name, fittings = tidy_name(text_of(record.get("name")) or fallback_name), Fittings()
    read = _mgt2e if "spacecraft" in body_of(record) else _twodsix
    figures = {key: value for key, value in read(record, fittings).items() if value is not None}
    if not figures.get("tons"):
        raise BadInputError("it gives no tonnage")
    figures = fittings.figures(figures["tons"]) | figures
    return ShipSheet(name, figures, tuple(dict.fromkeys(fittings.notes)), tuple(fittings.unused))


def _mgt2e(record: Record, fittings: Fittings) -> dict[str, Any]:
    craft, items = body_of(record)["spacecraft"], list(records(record.get("items")))
    names = {text_of(each.get("_id")): text_of(each.get("name")) for each in items}
    rated: dict[str, float] = {}
    for item in (each for each in items if each.get("type") == "hardware"):
        name, count, part = (
            text_of(item.get("name")),
            _quantity(item),
            at(body_of(item), "hardware"),
        )
        system, rating = text_of(at(part, "system")), figure(at(part, "rating")) or 0
        if system == "weapon" or (not system and at(part, "mount")):
            held = at(part, "weapons")
            weapons = [
                names.get(key, "a missing weapon")
                for key, each in (held.items() if isinstance(held, dict) else ())
                for _ in range(min(9, whole(at(each, "quantity")) or 1))
            ]
            fittings.add_mount(text_of(at(part, "mount")), weapons, count)
        elif (key := _RATED.get(system)) and rating:
            before = rated.get(key, 0)
            rated[key] = before + rating if key in ("tank", "armour") else max(before, rating)
        elif system == "sensor" or "sensor" in name.casefold():
            fittings.add_sensors(name)
        else:
            _add_other(fittings, name, count, figure(at(part, "tons")) or 0)
    # Its sheet works these out from the fittings when it is shown, so the stored ones may lag.
    return {
        "design": text_of(at(craft, "type"))[:80] or None,
        "tons": whole(at(craft, "dtons")),
        "jump": whole(at(craft, "jdrive")),
        "thrust": whole(at(craft, "mdrive")),
        "armour": whole(at(craft, "armour")),
        "tank": figure(at(craft, "fuel", "max")) or None,
        "fuel": figure(at(craft, "fuel", "value")),
    } | {key: value if key == "tank" else round(value) for key, value in rated.items()}


def _twodsix(record: Record, fittings: Fittings) -> dict[str, Any]:
    stats = body_of(record)["shipStats"]
    figures: dict[str, Any] = {
        "tons": whole(at(stats, "mass", "max")),
        "jump": whole(at(stats, "drives", "jDrive", "rating")),
        "thrust": whole(at(stats, "drives", "mDrive", "rating")),
        "armour": whole(at(stats, "armor", "max")) or whole(at(stats, "armor", "value")),
        "tank": figure(at(stats, "fuel", "max")) or None,
        "fuel": figure(at(stats, "fuel", "value")),
    }
    if is_off(at(stats, "fuel", "isRefined")):
        figures["unrefined_fuel"] = figures["fuel"]
    for item in records(record.get("items")):
        if item.get("type") == "component":
            for key, value in _component(item, fittings).items():
                figures[key] = figures[key] or value
    if not figures["armour"] and (plating := text_of(at(stats, "armor", "name"))):
        fittings.notes.append(f"her armour, {plating[:40]}, has no points: taken as 0")
        figures["armour"] = 0
    return figures


def _component(item: Record, fittings: Fittings) -> dict[str, float]:
    """Adds it to the fittings, or gives figures that the ship's own may lack."""
    part, name, count = body_of(item), text_of(item.get("name")), _quantity(item)
    kind, rating = text_of(part.get("subtype")), text_of(part.get("rating"))
    tons = (figure(part.get("weight")) or 0) * count
    points = int(found[0]) if (found := re.search(r"\d{1,3}", rating)) else 0
    if part.get("isBaseHull") is True:
        fittings.add_other(name, 0)
        return {"tons": round(tons)}
    if kind == "drive":
        return {key: points for key, each in _DRIVES.items() if re.search(each, name.casefold())}
    if kind == "armor" and points:
        return {"armour": points}
    if kind == "fuel" and not re.search(r"scoop|process|purif", name.casefold()):
        return {"tank": tons} if tons else {}
    if kind == "mount":
        fittings.add_mount(name, [], count)
    elif kind == "armament":
        fittings.add_weapon(name, count)
    elif kind in ("electronics", "sensor"):
        fittings.add_sensors(f"{name} {rating}")
    elif kind not in ("cargo", "software", "computer", "vehicle"):
        _add_other(fittings, name, count, tons)
    else:
        fittings.unused.append(name)
    return {}


def _add_other(fittings: Fittings, name: str, count: int, tons: float) -> None:
    if is_processor := re.search(r"fuel (?:process|purif)", name, re.IGNORECASE):
        fittings.found["processors"] = fittings.found.get("processors", 0) + (tons or count)
    if not (fittings.add_other(name, count) or is_processor):
        fittings.unused.append(name)


def _quantity(item: Record) -> int:
    count = whole(body_of(item).get("quantity"))
    return 1 if count is None else max(0, count)
