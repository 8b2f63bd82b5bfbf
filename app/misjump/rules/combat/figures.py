"""The numbers that the referee can overrule: how far, and what setting each does."""

from dataclasses import replace

from misjump.rules.character import Characteristic
from misjump.rules.combat import health
from misjump.rules.combat.answers import Figure, Overrule, refuse
from misjump.rules.combat.encounter import Brief
from misjump.rules.combat.pools import trim_shares
from misjump.rules.combat.rooms import part_title, parts_of
from misjump.rules.combat.ruleset import DESTROYED
from misjump.rules.combat.state import Fight
from misjump.rules.combat.vessel import Vessel
from misjump.rules.combat.wounds import set_health
from misjump.rules.ship import Ammunition, System

_SCORES = (Figure.STR, Figure.DEX, Figure.END)
_OF_A_CHARACTER = (*_SCORES, Figure.RADS, Figure.LEADERSHIP)
_OF_A_BRIEF = (
    *(Figure.FIRST_POOL, Figure.SECOND_POOL),
    *(Figure.BRIEF_GUNNER, Figure.BRIEF_DEX, Figure.BRIEF_ENGINEER),
)
_SIGNED = (
    *(Figure.INITIATIVE, Figure.TACTICS, Figure.LEADERSHIP),
    *(Figure.LINED_UP, Figure.BRIEF_GUNNER),
)
_MOST_DM, _PLENTY = 99, 99_999


def limits(vessel: Vessel, figure: Figure, of: str) -> tuple[int, int]:
    """The least and the most that a figure can be set to."""
    refuse(_why_lacking(vessel, figure, of))
    if figure in _SIGNED:
        return -_MOST_DM, _MOST_DM
    if figure in _SCORES:
        return 0, vessel.crew[of].character.full(Characteristic(figure.value))
    ship = vessel.ship
    most = {
        **dict.fromkeys((*_OF_A_BRIEF, Figure.PATCHED), _MOST_DM),
        Figure.HULL: ship.hull,
        Figure.STRUCTURE: ship.structure,
        Figure.ARMOUR: ship.armour,
        Figure.FUEL: int(max(ship.tank, ship.fuel)),
        Figure.CARGO_LOST: 100,
        Figure.HITS: DESTROYED,
        Figure.HALF_HIT: 1,
    }
    return 0, most.get(figure, _PLENTY)


def overrule(fight: Fight, vessel: Vessel, ruling: Overrule) -> None:
    _, figure, value, of = ruling
    least, most = limits(vessel, figure, of)
    refuse("" if least <= value <= most else f"{figure} must be from {least} to {most}")
    owner = f"{part_title(of)} on {vessel.name}" if of else vessel.name
    fight.tell(f"The referee sets the {figure} of {owner} to {value}.", vessel)
    if figure is Figure.INITIATIVE:
        (vessel.crew[of] if of else vessel).initiative = value
    elif figure is Figure.LEADERSHIP:
        vessel.crew[of].leadership = value
    elif figure in _OF_A_CHARACTER:
        _set_health(fight, vessel, ruling)
    elif vessel.brief and figure in _OF_A_BRIEF:
        vessel.brief = _brief_with(vessel.brief, figure, value)
        trim_shares(vessel)
    elif of:
        _set_for_part(vessel, figure, value, str(of))
    else:
        _set_for_ship(vessel, figure, value)


def _why_lacking(vessel: Vessel, figure: Figure, of: str) -> str:
    if figure in _OF_A_CHARACTER or (figure is Figure.INITIATIVE and (of or not vessel.brief)):
        return "" if of in vessel.crew else f"nobody called '{of}' is aboard {vessel.name}"
    if figure in _OF_A_BRIEF:
        return "" if vessel.brief else f"{vessel.name} has a full crew, and no {figure}"
    known = {
        Figure.HITS: parts_of(vessel.ship),
        Figure.PATCHED: parts_of(vessel.ship),
        Figure.LINED_UP: tuple(mount.name for mount in vessel.ship.mounts),
        Figure.AMMUNITION: tuple(Ammunition),
    }
    return "" if of in known.get(figure, ("",)) else f"{vessel.name} has no {figure} of '{of}'"


def _brief_with(brief: Brief, figure: Figure, value: int) -> Brief:
    return {
        Figure.FIRST_POOL: replace(brief, first=value),
        Figure.SECOND_POOL: replace(brief, second=value),
        Figure.BRIEF_GUNNER: replace(brief, gunner=value),
        Figure.BRIEF_DEX: replace(brief, dex=value),
        Figure.BRIEF_ENGINEER: replace(brief, engineer=value),
    }[figure]


def _set_for_part(vessel: Vessel, figure: Figure, value: int, part: str) -> None:
    if figure is Figure.AMMUNITION:
        vessel.magazine[Ammunition(part)] = value
        return
    table = {Figure.HITS: vessel.hits, Figure.PATCHED: vessel.patches}.get(figure, vessel.lined_up)
    table[part] = value
    if not value:
        del table[part]
    vessel.hits_from_pushing = min(vessel.hits_from_pushing, vessel.hits.get(System.M_DRIVE, 0))


def _set_for_ship(vessel: Vessel, figure: Figure, value: int) -> None:
    match figure:
        case Figure.HULL:
            vessel.hull = value
        case Figure.STRUCTURE:
            vessel.structure = value
        case Figure.ARMOUR:
            vessel.armour = value
        case Figure.FUEL:
            vessel.fuel = float(value)
        case Figure.FUEL_LEAK:
            vessel.fuel_leak = value
        case Figure.CARGO_LOST:
            vessel.cargo_lost = value
        case Figure.DODGES:
            vessel.dodges = value
        case Figure.TACTICS:
            vessel.tactics = value
        case Figure.PUSHED_THRUST:
            vessel.pushed_thrust = value
        case Figure.HALF_HIT:
            vessel.half_hit = bool(value)


def _set_health(fight: Fight, vessel: Vessel, ruling: Overrule) -> None:
    hand = vessel.crew[ruling.of]
    if ruling.figure is Figure.RADS:
        character = health.irradiated(fight.rules, hand.character, ruling.value)
    else:
        score = Characteristic(ruling.figure.value)
        if ruling.value < hand.character.current(score):
            hand.untreated += (fight.turn,)
        character = health.with_scores(hand.character, {score: ruling.value})
    hand.unconscious = character.is_down
    set_health(fight, vessel, character)
