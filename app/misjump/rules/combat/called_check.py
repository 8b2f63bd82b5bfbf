"""Any skill check that the referee calls for. It interrupts the battle, and costs no go."""

import re

from misjump.fields import CrewName
from misjump.frozen import frozen
from misjump.rules.character import Characteristic
from misjump.rules.checks import DM
from misjump.rules.combat.answers import CallCheck, refuse
from misjump.rules.combat.state import Fight
from misjump.rules.combat.steps import Roll
from misjump.rules.words import signed

_SKILL = re.compile(r"(.*?)\s*(?:\((.*)\))?", re.DOTALL)


@frozen
class CalledCheck(Roll):
    who: CrewName
    skill: str = ""
    """Empty for a check of the characteristic alone."""
    speciality: str = ""
    characteristic: Characteristic | None = None
    difficulty: DM | None = None
    purpose: str = ""

    @property
    def what(self) -> str:
        """``Engineer (J-drive) with EDU``"""
        skill = f"{self.skill} ({self.speciality})" if self.speciality else self.skill
        return " with ".join(filter(None, (skill, self.characteristic)))

    def run(self, fight: Fight) -> bool:
        return True

    def deed(self, fight: Fight) -> str:
        return f"checks {self.what}" + (f" ({self.purpose})" if self.purpose else "")

    def needs(self, fight: Fight) -> int:
        return fight.rules.target

    def dms(self, fight: Fight) -> list[DM]:
        character, dms = fight.vessels[self.ship].crew[self.who].character, []
        if self.skill:
            level = character.level(self.skill, filter(None, [self.speciality]))
            dms.append(character.skill_dm(self.skill, level, fight.rules.untrained))
        if self.characteristic:
            dms.append(character.characteristic_dm(self.characteristic))
        return [*dms, self.difficulty] if self.difficulty else dms

    def resolve(self, fight: Fight, total: int) -> str:
        effect = total - fight.rules.target
        return f"{'Success' if effect >= 0 else 'Failure'}, Effect {signed(effect)}."


def called_check(fight: Fight, call: CallCheck) -> CalledCheck:
    ship, who, title = call.ship, call.who, call.skill
    is_aboard = ship in fight.vessels and who in fight.vessels[ship].crew
    refuse("" if is_aboard else f"{who} is not aboard {ship}")
    parts = _SKILL.fullmatch(title)
    skill, speciality = parts.groups("") if parts else (title, "")
    refuse("" if skill or call.characteristic else "name a skill, a characteristic or both")
    return CalledCheck(
        ship, who, skill, speciality, call.characteristic, call.difficulty, call.purpose
    )
