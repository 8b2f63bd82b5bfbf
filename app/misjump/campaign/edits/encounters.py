"""Preparing, copying and removing encounters. A refusal is a BadInputError."""

from dataclasses import replace

from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits.ships import free_name
from misjump.errors import BadInputError
from misjump.rules.character import Character, Skill
from misjump.rules.combat.encounter import ENEMY, PLAYERS, Encounter
from misjump.rules.combat.play import start_battle
from misjump.rules.combat.ruleset import CombatRules
from misjump.rules.posts import BattleRoles, Post
from misjump.rules.ship import MountKind, Role, Ship, System
from misjump.rules.words import sentence


def add_encounter(campaign: Campaign, rules: CombatRules, encounter: Encounter) -> Edit:
    _check(campaign, rules, encounter, campaign.encounters)
    added = replace(campaign, encounters=(*campaign.encounters, encounter))
    return Edit(f"Add {encounter.name}", added)


def change_encounter(
    campaign: Campaign, rules: CombatRules, old: Encounter, new: Encounter
) -> Edit:
    """A battle that began from it goes on as it was."""
    _check(campaign, rules, new, _without(campaign, old))
    changed = tuple(new if each.name == old.name else each for each in campaign.encounters)
    return Edit(f"Edit {new.name}", replace(campaign, encounters=changed))


def copy_encounter(campaign: Campaign, encounter: Encounter) -> Edit:
    """The copy comes last."""
    copy = replace(encounter, name=free_encounter_name(campaign, encounter.name))
    copied = replace(campaign, encounters=(*campaign.encounters, copy))
    return Edit(f"Copy {encounter.name}", copied)


def remove_encounter(campaign: Campaign, encounter: Encounter) -> Edit:
    removed = replace(campaign, encounters=_without(campaign, encounter))
    return Edit(f"Delete {encounter.name}", removed)


def free_encounter_name(campaign: Campaign, wanted: str) -> str:
    return free_name(wanted, [each.name for each in campaign.encounters])


def side_named(typed: str, sides: list[str]) -> str:
    """In the spelling that is already in use, or 'players' would be a side against the players."""
    known = (PLAYERS, ENEMY, *sides)
    wanted = typed.strip().casefold() or ENEMY.casefold()
    if wanted in ("ally", "allies"):
        return PLAYERS
    return next(
        (side.strip() for side in known if side.strip().casefold() == wanted), typed.strip()
    )


def sides_on_offer(sides: list[str]) -> dict[str, str]:
    """By their titles: those in use with the enemy's first, the players', and a new one."""
    foes = {side: side for side in sides if side != PLAYERS} or {ENEMY: ENEMY}
    new = free_name("Third party", sides)
    return foes | {"Ally of the players": PLAYERS, "Her own, against everyone": new}


def usual_crew(rules: CombatRules, ship: Ship) -> tuple[tuple[Character, ...], BattleRoles]:
    """Average people with level 1 in their jobs: one for each post that the ship has work for."""
    is_small = ship.tons < rules.small_craft_under_tons
    flying = Skill("Pilot", "small craft" if is_small else "spacecraft", 1)
    jobs: dict[str, tuple[Post, tuple[Skill, ...]]] = {
        "Captain": (Post(Role.CAPTAIN), (Skill("Tactics", "naval", 1), Skill("Leadership", "", 1))),
        "Pilot": (Post(Role.PILOT), (flying,)),
        "Co-Pilot": (Post(Role.CO_PILOT), (flying,)),
        "Sensor operator": (Post(Role.SENSORS), (Skill("Sensors", "", 1),)),
        "Engineer": (
            Post(Role.ENGINEER, System.M_DRIVE.value),
            (Skill("Mechanic", "", 1), Skill("Engineer", "M-drive", 1)),
        ),
    }
    if is_small:
        jobs = {"Pilot": jobs["Pilot"]}
    for number, mount in enumerate((each for each in ship.mounts if each.weapons), start=1):
        speciality = "turret" if mount.kind is MountKind.TURRET else "capital weapons"
        jobs[f"Gunner {number}"] = Post(Role.GUNNER, mount.name), (Skill("Gunner", speciality, 1),)
    crew = tuple(Character(name, skills=skills) for name, (_, skills) in jobs.items())
    return crew, {name: (post,) for name, (post, _) in jobs.items()}


def _without(campaign: Campaign, encounter: Encounter) -> tuple[Encounter, ...]:
    return tuple(each for each in campaign.encounters if each.name != encounter.name)


def _check(
    campaign: Campaign, rules: CombatRules, encounter: Encounter, others: tuple[Encounter, ...]
) -> None:
    if not encounter.name.strip():
        raise BadInputError("The encounter needs a name.")
    for other in others:
        if other.name.strip().casefold() == encounter.name.strip().casefold():
            raise BadInputError(f"There is already an encounter called {other.name}.")
    # The players' ship and roles may change before the day, so only its name counts for now.
    stand_in = Ship(campaign.aboard)
    try:
        start_battle(rules, encounter, stand_in, [Character("")], {})
    except BadInputError as error:
        raise BadInputError(f"{sentence(str(error))}.") from error
