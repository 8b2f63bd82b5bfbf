"""Brings characters and ships that have been read into a campaign, as one edit."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits.crew import enrol
from misjump.campaign.edits.encounters import add_encounter, change_encounter
from misjump.campaign.edits.ships import add_ship, board_ship, edit_ship, posts_moved
from misjump.campaign.sheets.sheet import Sheet, recruit
from misjump.campaign.sheets.ship_sheet import ShipSheet, built
from misjump.rulebook.combat_rules import load_combat_rules
from misjump.rules.character import Character
from misjump.rules.combat.encounter import Encounter, OtherShip
from misjump.rules.combat.ruleset import Task
from misjump.rules.combat.task_dms import task_dms
from misjump.rules.hexes import Place
from misjump.rules.jump.operators import operator_at
from misjump.rules.jump.ruleset import Ruleset
from misjump.rules.posts import Station
from misjump.rules.ship import Ship
from misjump.rules.words import counted

GUNNER = "gunner"


class ToCrew(Enum):
    BOARDED = auto()
    BESIDE = auto()
    """As another of their ships. They board her only if they have none."""


Destination = ToCrew | str
"""Or the name of an encounter, which is made if there is none."""


class Delivery(NamedTuple):
    sheet: ShipSheet
    to: Destination


class StationDM(NamedTuple):
    value: int
    is_trained: bool


def station_dms(rules: Ruleset, character: Character) -> dict[str, StationDM]:
    """Skill plus characteristic at each jump station that ``rules`` use, and in a turret."""
    dms: dict[str, StationDM] = {}
    for station in (each for each in Station if each in rules.procedure.stations):
        operator = operator_at(rules, station, character)
        dms[station] = StationDM(sum(dm.value for dm in operator.dms), operator.trained)
    gunnery = task_dms(load_combat_rules(), character, Task.TURRET)
    is_trained = character.level("Gunner") is not None
    return dms | {GUNNER: StationDM(sum(dm.value for dm in gunnery), is_trained)}


def usual_destination(campaign: Campaign, name: str) -> Destination:
    """Wherever a ship of that name is already, or else to the crew."""
    places: list[Destination] = [ToCrew.BESIDE, *(each.name for each in campaign.encounters)]
    return next((to for to in places if known_ship(campaign, name, to)), ToCrew.BESIDE)


def known_ship(campaign: Campaign, name: str, to: Destination) -> Ship | None:
    """The one that a ship of that name would update there."""
    ships: Sequence[Ship] = campaign.ships
    if isinstance(to, str):
        encounter = _encounter(campaign, to)
        ships = [each.ship for each in encounter.ships] if encounter else ()
    return next((each for each in ships if each.name.casefold() == name.casefold()), None)


def take_in(
    campaign: Campaign,
    sheets: Sequence[Sheet],
    deliveries: Sequence[Delivery] = (),
    port: Place | None = None,
) -> Edit:
    """A new ship of the crew's lies beside the one that they are aboard, or else at ``port``."""
    crew = {one.name.casefold(): one for one in campaign.crew}
    for sheet in sheets:
        # Against whoever has the name so far, since two sources may give the same person.
        known = tuple(filter(None, [crew.get(sheet.name.casefold())]))
        crew[sheet.name.casefold()] = recruit(replace(campaign, crew=known), sheet).character
    if sheets:
        campaign = enrol(campaign, list(crew.values())).campaign
    for sheet_of_ship, to in deliveries:
        old = known_ship(campaign, sheet_of_ship.name, to)
        ship, _ = built(sheet_of_ship, old)
        if isinstance(to, str):
            campaign = _to_encounter(campaign, ship, to)
            continue
        if old:
            campaign = edit_ship(campaign, old, ship).campaign
        else:
            ship = replace(ship, position=campaign.ship_hex or port, maintained=campaign.date)
            ship = replace(ship, spot=campaign.ship.spot) if campaign.ship else ship
            campaign = add_ship(campaign, ship).campaign
        if to is ToCrew.BOARDED and campaign.aboard != ship.name:
            campaign = board_ship(campaign, ship).campaign
    names = [each.name for each in sheets] + [each.sheet.name for each in deliveries]
    what = names[0] if len(names) == 1 else how_many(len(sheets), len(deliveries))
    return Edit(f"Import {what}", campaign)


def how_many(characters: int, ships: int) -> str:
    counts = ((characters, "character"), (ships, "ship"))
    return " and ".join(counted(count, unit) for count, unit in counts if count)


def _encounter(campaign: Campaign, name: str) -> Encounter | None:
    return next(
        (one for one in campaign.encounters if one.name.casefold() == name.casefold()), None
    )


def _to_encounter(campaign: Campaign, ship: Ship, name: str) -> Campaign:
    rules, old = load_combat_rules(), _encounter(campaign, name)
    if old is None:
        return add_encounter(campaign, rules, Encounter(name, (OtherShip(ship),))).campaign
    ships = [_refitted(each, ship) if each.name == ship.name else each for each in old.ships]
    if all(each.name != ship.name for each in ships):
        ships.append(OtherShip(ship))
    return change_encounter(campaign, rules, old, replace(old, ships=tuple(ships))).campaign


def _refitted(other: OtherShip, ship: Ship) -> OtherShip:
    kept, brief = {mount.name: mount.name for mount in ship.mounts}, other.brief
    if brief and brief.shares and brief.refusal(ship, brief.shares):
        brief = replace(brief, shares=None)
    return replace(other, ship=ship, brief=brief, roles=posts_moved(other.roles, other.ship, kept))
