"""Characters joining, changing and leaving. Stations and battle roles follow them by name."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.colours import keeping_colours
from misjump.errors import BadInputError
from misjump.rulebook.combat_rules import load_combat_rules
from misjump.rules.character import Character, Presence
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.health import irradiated
from misjump.rules.words import counted


def namesake(campaign: Campaign, name: str) -> Character | None:
    """Whoever has that name, whatever the case."""
    wanted = name.strip().casefold()
    return next((one for one in campaign.crew if one.name.strip().casefold() == wanted), None)


def enrol(campaign: Campaign, characters: Sequence[Character]) -> Edit:
    """Each joins the crew, or takes the place of the one with that name."""
    crew = {one.name.casefold(): one for one in campaign.crew}
    battle = campaign.battle
    for one in characters:
        known = crew.get(one.name.casefold(), replace(one, rads=0))
        crew[one.name.casefold()] = _with_rad_sickness(replace(one, name=known.name), known.rads)
        if battle and _is_fighting(campaign, known.name) and one.rads != known.rads:
            battle = _irradiated_in(battle, known.name, one.rads - known.rads)
    verb = "Add" if len(crew) > len(campaign.crew) else "Update"
    who = characters[0].name if len(characters) == 1 else counted(len(characters), "character")
    return Edit(f"{verb} {who}", replace(_with_crew(campaign, crew.values()), battle=battle))


def change_character(campaign: Campaign, name: str, changed: Character) -> Edit:
    """``name`` is the one that they had until now."""
    if not changed.name.strip():
        raise BadInputError("A character needs a name.")
    if (other := namesake(campaign, changed.name)) and other.name != name:
        raise BadInputError(f"{other.name} is already in the crew.")
    was = campaign.character(name) or changed
    _refuse_in_battle(campaign, was, changed)
    changed = _with_rad_sickness(changed, was.rads)
    campaign = _with_crew(campaign, (changed if one.name == name else one for one in campaign.crew))
    if changed.name == name:
        return Edit(f"Edit {name}", campaign)
    new = {name: changed.name}
    stations = {station: new.get(who, who) for station, who in campaign.stations.items()}
    roles = {new.get(who, who): posts for who, posts in campaign.battle_roles.items()}
    renamed = replace(campaign, stations=stations, battle_roles=roles)
    return Edit(f"Rename {name} to {changed.name}", renamed)


def remove_character(campaign: Campaign, name: str) -> Edit:
    without = replace(
        _with_crew(campaign, (one for one in campaign.crew if one.name != name)),
        stations={station: who for station, who in campaign.stations.items() if who != name},
        battle_roles={who: posts for who, posts in campaign.battle_roles.items() if who != name},
    )
    return Edit(f"Remove {name}", without)


def set_presence(campaign: Campaign, name: str, presence: Presence) -> Edit:
    """They keep their stations, to have them again when they are back."""
    crew = (replace(one, presence=presence) if one.name == name else one for one in campaign.crew)
    return Edit(f"Mark {name} {presence}", replace(campaign, crew=tuple(crew)))


def _with_crew(campaign: Campaign, crew: Iterable[Character]) -> Campaign:
    return replace(campaign, crew=tuple(keeping_colours(campaign.crew, list(crew))))


def _is_fighting(campaign: Campaign, name: str) -> bool:
    return campaign.battle is not None and name in campaign.battle.state.ours.crew


def _refuse_in_battle(campaign: Campaign, was: Character, changed: Character) -> None:
    """Closing the battle hands its wounds and rads to the roster by name."""
    for name in (was.name, changed.name):
        if _is_fighting(campaign, name) and changed.name != was.name:
            raise BadInputError(f"{name} is in a battle. Close it before changing that name.")
    is_health_changed = (changed.wounds, changed.rads) != (was.wounds, was.rads)
    if is_health_changed and _is_fighting(campaign, was.name):
        raise BadInputError(
            f"{was.name} is in a battle. Change their wounds and rads there, with Overrule."
        )


def _with_rad_sickness(character: Character, before: int) -> Character:
    """With the END that going from so many rads to their own costs, or gives back."""
    if character.rads == before:
        return character
    return irradiated(load_combat_rules(), replace(character, rads=before), character.rads)


def _irradiated_in(battle: Battle, name: str, more_rads: int) -> Battle:
    from misjump.rules.combat.wounds import set_health

    fight = battle.state.copy()
    fighter = fight.ours.crew[name].character
    set_health(
        fight, fight.ours, irradiated(fight.rules, fighter, max(0, fighter.rads + more_rads))
    )
    return Battle(fight)
