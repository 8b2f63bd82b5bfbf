"""A campaign as ``campaign show`` prints it. Every JSON key is always there, and is for ever."""

import math
from contextlib import suppress

from misjump.atlas.atlas import Atlas
from misjump.atlas.jump_story import course_words, headline
from misjump.atlas.places import describe_place
from misjump.campaign.campaign import Campaign
from misjump.campaign.jumping import JumpSetting
from misjump.campaign.log import LogEntry
from misjump.campaign.log_words import entry_kind, entry_words
from misjump.campaign.sheets.intake import station_dms
from misjump.cli.reporting import place_json, rolls_json
from misjump.errors import BadInputError
from misjump.rulebook.rulesets import DEFAULT_RULESET, load_ruleset
from misjump.rulebook.upkeep_rules import load_upkeep_rules
from misjump.rules.calendar import Date
from misjump.rules.character import PHYSICAL, Character, Characteristic
from misjump.rules.jump.play import Jump, pending
from misjump.rules.jump.result import Result
from misjump.rules.jump.ruleset import Ruleset
from misjump.rules.jump.telling import entry_line, prompt
from misjump.rules.posts import Station
from misjump.rules.ship import Ship
from misjump.rules.upkeep import endurance, fittings


def campaign_json(campaign: Campaign, atlas: Atlas) -> dict[str, object]:
    transit, rules = campaign.transit, _station_rules(campaign)
    return {
        "name": campaign.name,
        **_date_json(campaign.date),
        "crew": [_character_json(character, rules) for character in campaign.crew],
        "stations": {station: campaign.stations.get(station) for station in Station},
        "ships": [_ship_json(ship, atlas) for ship in campaign.ships],
        "aboard": campaign.aboard or None,
        "jump": campaign.jump and _unfinished_json(campaign.jump.kept, atlas),
        "transit": transit and {"stage": transit.stage, "entry": _entry_json(transit.entry, atlas)},
        "notes": [
            {"place": place_json(atlas, hex_), "text": note.text, "secret": note.is_secret}
            for hex_, note in sorted(campaign.notes.items())
        ],
        "hidden": [place_json(atlas, hex_) for hex_ in sorted(campaign.hidden)],
        "log": [_entry_json(entry, atlas) for entry in campaign.log],
    }


def campaign_summary(campaign: Campaign, atlas: Atlas) -> str:
    transit = campaign.transit
    sections = {
        "Crew": [_character_line(character, campaign) for character in campaign.crew],
        "Ships": [_ship_line(ship, atlas) for ship in campaign.ships],
        "Log": [_entry_line(entry, atlas) for entry in campaign.log],
    }
    if campaign.jump:
        sections["Unfinished jump"] = _unfinished_lines(
            JumpSetting(campaign).jump(campaign.jump), atlas
        )
    if transit:
        sections[f"Not yet revealed ({transit.stage})"] = [_entry_line(transit.entry, atlas)]
    lines = [campaign.name, f"Date: {campaign.date.with_time}"]
    for title, rows in sections.items():
        lines += ["", f"{title}:", *(f"  {row}" for row in rows or ["none"])]
    return "\n".join(map(_one_line, lines))


def _date_json(date: Date) -> dict[str, object]:
    day, time = date.with_time.split()
    return {"date": day, "time": time}


def _station_rules(campaign: Campaign) -> list[Ruleset]:
    """The article's, then the campaign's own if they can be read and have DMs."""
    rules = [load_ruleset(DEFAULT_RULESET)]
    with suppress(BadInputError):
        rules.append(campaign.rules.load())
    return [each for each in rules if not each.procedure.rolls_under]


def _character_json(character: Character, rules: list[Ruleset]) -> dict[str, object]:
    return {
        "name": character.name,
        "player": character.player or None,
        "characteristics": {each: character.full(each) for each in Characteristic},
        "wounds": {each: character.wounds.get(each, 0) for each in PHYSICAL},
        "armour": character.armour,
        "skills": [
            {"name": skill.name, "speciality": skill.speciality or None, "level": skill.level}
            for skill in character.skills
        ],
        "presence": character.presence,
        "asleep_in": character.asleep_in,
        "dms": {
            station: dm.value
            for each in rules
            for station, dm in station_dms(each, character).items()
        },
    }


def _ship_json(ship: Ship, atlas: Atlas) -> dict[str, object]:
    rules = load_upkeep_rules()
    return {
        "name": ship.name,
        "design": ship.design or None,
        "tons": ship.tons,
        "jump": ship.jump,
        "thrust": ship.thrust,
        "tank": ship.tank,
        "fuel": ship.fuel,
        "unrefined_fuel": ship.unrefined_fuel,
        **fittings(rules, ship)._asdict(),
        "endurance": {
            power: None if math.isinf(weeks) else round(weeks, 2)
            for power, weeks in endurance(rules, ship)._asdict().items()
        },
        "maintained": ship.maintained and str(ship.maintained),
        "position": None if ship.position is None else place_json(atlas, ship.position),
    }


def _entry_json(entry: LogEntry, atlas: Atlas) -> dict[str, object]:
    return {
        **_date_json(entry.date),
        "kind": entry_kind(entry),
        "text": entry_words(atlas, entry),
        "name": entry.name or None,
        "notes": entry.notes or None,
        "ship": entry.ship or None,
        "jump": entry.jump and _jump_json(entry.jump, atlas),
        "rolls": entry.rolls,
    }


def _jump_json(jump: Result, atlas: Atlas) -> dict[str, object]:
    return {
        "outcome": jump.outcome,
        "origin": place_json(atlas, jump.origin),
        "intended": place_json(atlas, jump.intended),
        "actual": None if jump.actual is None else place_json(atlas, jump.actual),
        "hours_in_jump": None if jump.actual is None else jump.hours_in_jump,
    }


def _unfinished_json(jump: Jump, atlas: Atlas) -> dict[str, object]:
    return {
        "origin": place_json(atlas, jump.plan.origin),
        "intended": place_json(atlas, jump.plan.destination),
        "rolls": rolls_json(jump),
    }


def _unfinished_lines(jump: Jump, atlas: Atlas) -> list[str]:
    course, ask = course_words(atlas, jump.plan.origin, jump.plan.destination), pending(jump)
    added = [*map(str, jump.adjustment.dms), *filter(None, [jump.adjustment.edge])]
    waiting = (
        f"Next: {prompt(ask)} ({', '.join([ask.title, *added])})"
        if ask
        else f"Rolled, but not yet made: {jump.outcome and jump.outcome.words}"
    )
    return [f"{course}, by {jump.rules.name}", *map(entry_line, jump.record), waiting]


def _character_line(character: Character, campaign: Campaign) -> str:
    scores = " ".join(f"{each} {character.full(each)}" for each in Characteristic)
    stations = [each for each in Station if campaign.stations.get(each) == character.name]
    name = f"{character.name} ({', '.join(stations)})" if stations else character.name
    return f"{name}: {scores}; {', '.join(map(str, character.skills)) or 'no skills'}"


def _ship_line(ship: Ship, atlas: Atlas) -> str:
    place = "position unknown" if ship.position is None else describe_place(atlas, ship.position)
    figures = f"{ship.tons:,} tons, jump-{ship.jump}, fuel {ship.fuel:g} of {ship.tank:g} tons"
    return f"{ship.name}: {figures}; {place}"


def _entry_line(entry: LogEntry, atlas: Atlas) -> str:
    outcome = f": {headline(entry.jump).lower()}" if entry.jump else ""
    name = f" ({entry.name})" if entry.name else ""
    return f"{entry.date}  {entry_words(atlas, entry)}{outcome}{name}"


def _one_line(text: str) -> str:
    """A line end or a terminal's escape code in a name is shown as a space."""
    return "".join(each if each.isprintable() else " " for each in text)
