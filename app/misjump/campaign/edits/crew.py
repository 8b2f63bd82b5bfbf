"""Characters joining, changing and leaving. Stations and battle roles follow them by name."""

from collections.abc import Sequence
from dataclasses import replace

from misjump.campaign.campaign import Campaign, Edit
from misjump.errors import BadInputError
from misjump.rules.character import Character, Presence
from misjump.rules.words import counted


def namesake(campaign: Campaign, name: str) -> Character | None:
    """Whoever has that name, whatever the case."""
    wanted = name.strip().casefold()
    return next((one for one in campaign.crew if one.name.strip().casefold() == wanted), None)


def enrol(campaign: Campaign, characters: Sequence[Character]) -> Edit:
    """Each joins the crew, or takes the place of the one with that name."""
    crew = {one.name.casefold(): one for one in campaign.crew}
    for one in characters:
        known = crew.get(one.name.casefold(), one)
        crew[one.name.casefold()] = replace(one, name=known.name)
    verb = "Add" if len(crew) > len(campaign.crew) else "Update"
    who = characters[0].name if len(characters) == 1 else counted(len(characters), "character")
    return Edit(f"{verb} {who}", replace(campaign, crew=tuple(crew.values())))


def change_character(campaign: Campaign, name: str, changed: Character) -> Edit:
    """``name`` is the one that they had until now."""
    if not changed.name.strip():
        raise BadInputError("A character needs a name.")
    if (other := namesake(campaign, changed.name)) and other.name != name:
        raise BadInputError(f"{other.name} is already in the crew.")
    campaign = replace(
        campaign, crew=tuple(changed if one.name == name else one for one in campaign.crew)
    )
    if changed.name == name:
        return Edit(f"Edit {name}", campaign)
    new = {name: changed.name}
    stations = {station: new.get(who, who) for station, who in campaign.stations.items()}
    roles = {new.get(who, who): posts for who, posts in campaign.battle_roles.items()}
    renamed = replace(campaign, stations=stations, battle_roles=roles)
    return Edit(f"Rename {name} to {changed.name}", renamed)


def remove_character(campaign: Campaign, name: str) -> Edit:
    without = replace(
        campaign,
        crew=tuple(one for one in campaign.crew if one.name != name),
        stations={station: who for station, who in campaign.stations.items() if who != name},
        battle_roles={who: posts for who, posts in campaign.battle_roles.items() if who != name},
    )
    return Edit(f"Remove {name}", without)


def set_presence(campaign: Campaign, name: str, presence: Presence) -> Edit:
    """They keep their stations, to have them again when they are back."""
    crew = (replace(one, presence=presence) if one.name == name else one for one in campaign.crew)
    return Edit(f"Mark {name} {presence}", replace(campaign, crew=tuple(crew)))
