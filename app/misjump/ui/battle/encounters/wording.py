"""An encounter and its ships in a few words."""

from collections import Counter

from misjump.campaign.edits.ships import empty_magazines
from misjump.rules.combat.encounter import PLAYERS, Encounter, OtherShip
from misjump.rules.combat.intent import BreakingPoint, Goal, intent_words
from misjump.rules.combat.ruleset import BANDS
from misjump.rules.ship import Ship, Weapon
from misjump.rules.words import counted, signed


def ship_names(encounter: Encounter) -> str:
    return ", ".join(
        f"{other.ship.name} (ally)" if other.side == PLAYERS else other.ship.name
        for other in encounter.ships
    )


def nearest_range(encounter: Encounter) -> str:
    bands = [other.range for other in encounter.ships if other.side != PLAYERS]
    return f"{min(bands, key=BANDS.index).title()} range" if bands else ""


def players_words(encounter: Encounter) -> str:
    turns, wants = encounter.limit.turns, intent_words(encounter.players_intent)
    where = f"{counted(turns, 'turn')} from" if turns else "clear of"
    trials = f" In trials she {wants[0].lower()}{wants[1:]}" if encounter.players_intent else ""
    return f"The players' ship is {where} the jump limit.{trials}"


def side_and_range(other: OtherShip) -> str:
    return "Ally" if other.side == PLAYERS else f"{other.side} at {other.range.title()} range"


def build(ship: Ship) -> str:
    return " · ".join(filter(None, (ship.design, f"{ship.tons:,} tons")))


def armament(ship: Ship) -> str:
    weapons = Counter(weapon for mount in ship.mounts for weapon in mount.weapons)
    fitted = ", ".join(counted(count, weapon) for weapon, count in weapons.items())
    stores = ", ".join(f"{count} {kind}" for kind, count in ship.magazine.items())
    return "; ".join(filter(None, (fitted or "Unarmed", stores)))


def warning(other: OtherShip) -> str:
    """What would keep her from fighting as she has been told to."""
    intent = other.intent
    if _is_armed(other.ship) or intent is None or intent.goal is Goal.GET_AWAY:
        return empty_magazines(other.ship)
    instead = "only be a target" if intent.runs is BreakingPoint.NEVER else "run from the start"
    return f"With no guns, she will {instead}"


def _is_armed(ship: Ship) -> bool:
    return any(set(mount.weapons) - {Weapon.SANDCASTER} for mount in ship.mounts)


def crew_words(other: OtherShip) -> str:
    brief = other.brief
    if brief is None:
        return f"A crew of {len(other.crew)}: {', '.join(each.name for each in other.crew)}"
    repairs = "no repairs" if brief.engineer is None else f"Engineer {signed(brief.engineer)}"
    if not any(mount.weapons for mount in other.ship.mounts):
        adds = f"Each turn her crew has {signed(brief.second)} for initiative or repairs."
        return f"{adds}\nDEX {brief.dex}, {repairs}."
    return (
        f"Each turn her crew gives her guns {signed(brief.first)}, and has a spare "
        f"{signed(brief.second)} for guns, initiative or repairs.\n"
        f"Gunner {signed(brief.gunner)}, DEX {brief.dex}, {repairs}."
    )
