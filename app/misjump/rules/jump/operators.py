"""A character at a jump station."""

from misjump.rules.character import Character, Characteristic, skill_level
from misjump.rules.checks import DM
from misjump.rules.jump.plan import Operator
from misjump.rules.jump.procedure import StationRules
from misjump.rules.jump.ruleset import Ruleset
from misjump.rules.posts import Station

# What stands in for a GURPS level that a character lacks: skill 0 is then 11, and skill 2 is 13.
GURPS_BASE_SKILL = 11


def operator_at(rules: Ruleset, station: Station, character: Character | None) -> Operator:
    """With nobody there, whoever is nearest rolls untrained."""
    needs = rules.procedure.stations[station]
    character = character or Character("")
    if rules.procedure.rolls_under:
        return _under_gurps(rules, station, character)
    level = _level(character, needs)
    dms = [character.skill_dm(needs.skill, level, rules.procedure.modifiers.untrained)]
    if needs.characteristic and character.name:
        dms.insert(0, character.characteristic_dm(Characteristic(needs.characteristic)))
    return Operator(character.name, tuple(dms), level is not None)


def _level(character: Character, needs: StationRules) -> int | None:
    names = (needs.skill, *needs.other_skill_names)
    levels = (character.level(name, needs.specialities) for name in names)
    return max((level for level in levels if level is not None), default=None)


def _under_gurps(rules: Ruleset, station: Station, character: Character) -> Operator:
    needs = rules.procedure.stations[station]
    for name in (needs.skill, *needs.other_skill_names):
        if level := skill_level(character.gurps_skills, name, needs.specialities):
            return Operator(character.name, (DM(needs.skill, level),))
    # The stations are named for their Mongoose skills.
    level = character.level(station)
    own = character.skill_dm(station.capitalize(), level, rules.procedure.modifiers.untrained)
    return Operator(
        character.name, (DM("No GURPS level", GURPS_BASE_SKILL), own), level is not None
    )
