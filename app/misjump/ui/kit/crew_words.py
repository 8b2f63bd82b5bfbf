"""A character in a few words."""

from misjump.atlas.world import EHEX
from misjump.rules.character import Character, Presence

PRESENCES = {
    Presence.ABOARD: "Aboard",
    Presence.AWAY: "Player away: rolled for automatically",
    Presence.ASHORE: "Ashore",
}


def upp(character: Character) -> str:
    scores = character.characteristics
    return "".join(EHEX[each] if each < len(EHEX) else f"({each})" for each in scores)


def condition(character: Character) -> str:
    """Empty for someone who is well, aboard and played."""
    health = "wounded" if character.wounds else ""
    if character.is_down:
        health = "dead" if character.is_dead else "unconscious"
    presence = "" if character.presence is Presence.ABOARD else str(character.presence)
    return ", ".join(filter(None, (health, "asleep" if character.asleep_in else presence)))


def skill_list(character: Character) -> str:
    lists = [", ".join(map(str, character.skills))]
    if character.gurps_skills:
        lists.append(f"GURPS: {', '.join(map(str, character.gurps_skills))}")
    return "; ".join(filter(None, lists)) or "No skills"


def best_skills(character: Character) -> str:
    """For where the whole list will not fit: each skill once, at its best, the highest first."""
    best: dict[str, int] = {}
    for skill in sorted(character.skills or character.gurps_skills, key=lambda each: -each.level):
        best.setdefault(skill.name, skill.level)
    return ", ".join(f"{name}-{level}" for name, level in best.items())


def particulars(character: Character) -> str:
    """All but the name and the skills."""
    parts = (
        upp(character),
        character.player and f"played by {character.player}",
        f"armour {character.armour}" if character.armour else "",
        f"{character.rads} rads" if character.rads else "",
        *(f"{each} down to {character.current(each)}" for each in character.wounds),
        "" if character.presence is Presence.ABOARD else str(character.presence),
        "asleep in a low berth" if character.asleep_in else "",
    )
    return ", ".join(filter(None, parts))
