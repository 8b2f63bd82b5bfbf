"""Ships coming into a battle, at its start or in the middle of it."""

from collections.abc import Iterable
from dataclasses import replace

from misjump.errors import BadInputError
from misjump.rules.character import Character
from misjump.rules.combat.answers import refuse
from misjump.rules.combat.encounter import PLAYERS, OtherShip
from misjump.rules.combat.events import Happened
from misjump.rules.combat.moves import assignment_for, displaced
from misjump.rules.combat.pools import Share
from misjump.rules.combat.rooms import posts_refusal
from misjump.rules.combat.ruleset import BANDS
from misjump.rules.combat.state import Fight, Gap, Step
from misjump.rules.combat.turn import Initiative
from misjump.rules.combat.vessel import Hand, Vessel
from misjump.rules.posts import BattleRoles


def bring_in(fight: Fight, other: OtherShip) -> None:
    """She rolls initiative at once, and acts in whatever phases of the turn are still to come."""
    name, ours = other.name, fight.ours
    refuse("" if name.strip() else "the ship needs a name")
    if name.casefold() in map(str.casefold, fight.vessels):
        raise BadInputError(f"there is already a ship called {name} in this battle")
    vessel = other_vessel(other)
    refuse("" if vessel.structure else f"{name} is a wreck")
    for each in fight.vessels.values():
        if each.side != vessel.side:
            theirs = None if each is ours else fight.band(ours.name, each.name)
            band = max(other.range, theirs or other.range, key=BANDS.index)
            fight.gaps[each.name, name] = Gap(band)
    fight.vessels[name] = vessel
    where = "to help" if other.side == PLAYERS else f"at {other.range.title()} range"
    fight.tell(f"{name} joins the battle, {where}.")
    fight.note(Happened.JOINED, name)
    steps: list[Step] = [Initiative(name, who) for who in vessel.crew or [""]]
    fight.next([*steps, Share(name)] if vessel.brief and fight.turn else steps)


def other_vessel(other: OtherShip) -> Vessel:
    vessel = Vessel.of(other.ship, other.side)
    vessel.intent = other.intent
    if other.brief is None:
        return crewed(vessel, other.crew, other.roles)
    vessel.brief = replace(other.brief, shares=None)
    if other.brief.shares:
        refuse(other.brief.refusal(other.ship, other.brief.shares))
        vessel.shares = replace(other.brief.shares, whole_battle=True)
    return vessel


def crewed(vessel: Vessel, crew: Iterable[Character], roles: BattleRoles) -> Vessel:
    for character in crew:
        if character.sits_out_battle:
            continue
        room, posts = assignment_for(roles.get(character.name, ()))
        if reason := posts_refusal(vessel.ship, posts):
            raise BadInputError(f"{character.name} cannot take their battle roles: {reason}")
        if rivals := displaced(vessel, character.name, posts):
            raise BadInputError(f"{rivals[0]} and {character.name} have the same battle post")
        vessel.crew[character.name] = Hand(character, room, posts, unconscious=character.is_down)
    refuse("" if vessel.crew else f"nobody is aboard {vessel.name}")
    return vessel
