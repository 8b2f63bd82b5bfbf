"""A whole campaign as YAML text, and back.

Format versions:
1. The first.
"""

from pathlib import Path

from misjump.campaign.campaign import Campaign
from misjump.campaign.format import battles, log, roles, setting
from misjump.campaign.format.crew import read_character, write_character
from misjump.campaign.format.plans import read_plans, write_plans
from misjump.campaign.format.ships import read_ship, write_ship
from misjump.campaign.format.universe import read_universe, write_universe
from misjump.campaign.format.values import (
    read_date,
    read_named,
    read_place,
    read_reference,
    write_place,
)
from misjump.campaign.plans import Plans
from misjump.campaign.rules_choice import RulesChoice
from misjump.campaign.universe import Universe
from misjump.files.node import Node
from misjump.files.yaml_writing import Inline, given, yaml_text
from misjump.rulebook.combat_rules import load_combat_rules

FORMAT_VERSION = 1
_VERSION_KEY = "misjump_campaign"
_KEYS = (
    *(_VERSION_KEY, "name", "date", "sectors", "rules", "secret_rolls", "crew", "stations"),
    *("battle_roles", "ships", "aboard", "transit", "notes", "hidden", "encounters", "battle"),
    *("plans", "universe", "log"),
)


def campaign_text(campaign: Campaign, folder: Path) -> str:
    """``folder`` is where the file will lie; its paths are written relative to it."""
    head = {
        _VERSION_KEY: FORMAT_VERSION,
        "name": campaign.name,
        "date": campaign.date.with_time,
        "sectors": [setting.write_source(source, folder) for source in campaign.sectors],
        "rules": setting.write_rules(campaign.rules, folder),
    }
    sections = {
        "secret_rolls": campaign.secret_rolls,
        "crew": list(map(write_character, campaign.crew)),
        "stations": roles.write_stations(campaign.stations),
        "battle_roles": roles.write_battle_roles(campaign.battle_roles),
        "ships": list(map(write_ship, campaign.ships)),
        "aboard": campaign.aboard,
        "transit": campaign.transit and log.write_transit(campaign.transit),
        "notes": log.write_notes(campaign.notes),
        "hidden": [Inline(write_place(hex_)) for hex_ in sorted(campaign.hidden)],
        "encounters": list(map(battles.write_encounter, campaign.encounters)),
        "battle": campaign.battle and battles.write_battle(campaign.battle),
        "plans": write_plans(campaign.plans),
        "universe": write_universe(campaign.universe),
        "log": list(map(log.write_entry, campaign.log)),
    }
    return yaml_text(head | given(sections))


def read_campaign(root: Node, folder: Path) -> Campaign:
    _check_version(root)
    root.only(*_KEYS)
    crew = read_named(root.get("crew"), read_character)
    ships = read_named(root.get("ships"), read_ship)
    first_ship = ships[0].name if ships else ""
    return Campaign(
        name=root["name"].text(),
        date=read_date(root["date"]),
        sectors=tuple(setting.read_source(source, folder) for source in root["sectors"]),
        rules=root.optional("rules", lambda node: setting.read_rules(node, folder), RulesChoice()),
        crew=crew,
        stations=root.optional("stations", lambda node: roles.read_stations(node, crew), {}),
        battle_roles=root.optional("battle_roles", lambda n: roles.read_battle_roles(n, crew), {}),
        ships=ships,
        aboard=root.optional("aboard", lambda node: read_reference(node, ships), first_ship),
        transit=root.optional("transit", log.read_transit, None),
        secret_rolls=root.optional("secret_rolls", Node.flag, False),
        notes=root.optional("notes", log.read_notes, {}),
        hidden=frozenset(root.each("hidden", lambda node: read_place(node.only("sector", "hex")))),
        encounters=read_named(root.get("encounters"), battles.read_encounter),
        battle=root.optional("battle", lambda n: battles.read_battle(n, load_combat_rules()), None),
        plans=root.optional("plans", read_plans, Plans()),
        universe=root.optional("universe", read_universe, Universe()),
        log=root.each("log", log.read_entry),
    )


def _check_version(root: Node) -> None:
    if root.is_blank:
        raise root.error("the file is empty")
    if not isinstance(root.value, dict) or _VERSION_KEY not in root.value:
        raise root.error(f"this is not a Misjump campaign: it has no '{_VERSION_KEY}' line")
    version = root[_VERSION_KEY].integer(1)
    if version > FORMAT_VERSION:
        raise root[_VERSION_KEY].error(
            f"a newer Misjump saved this in format {version}, and this one reads up to "
            f"{FORMAT_VERSION}; update Misjump to open it"
        )
