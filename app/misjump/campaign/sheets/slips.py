"""The likely slips in a sheet, each with the sheet as it would be once that is put right."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from misjump.campaign.campaign import Campaign
from misjump.campaign.sheets.sheet import Sheet, likely_namesake, likely_score
from misjump.campaign.sheets.skills import best_of, gurps_notes, likely_level, skill_titled
from misjump.rulebook.skill_names import known_skill, like_skill

_MOST_SKILLS = 60
"""Looking for a like name is slow."""


class Correction(NamedTuple):
    words: str
    sheet: Sheet


def corrections(campaign: Campaign, sheet: Sheet) -> Iterator[Correction]:
    if known := likely_namesake(campaign, sheet):
        yield Correction(f"This is {known.name}", replace(sheet, name=known.name))
    for which, score in sheet.scores.items():
        if meant := likely_score(score):
            scores = {**sheet.scores, which: meant}
            yield Correction(f"Make it {which} {meant}", replace(sheet, scores=scores))
    for skill in sheet.skills[:_MOST_SKILLS]:
        if not known_skill(skill.name) and (like := like_skill(skill.name)):
            spelt = skill_titled(f"{like}: {skill.speciality}", skill.level)
            skills = best_of(spelt if each == skill else each for each in sheet.skills)
            notes = tuple(each for each in sheet.notes if not each.startswith(f"{skill.name} is "))
            yield Correction(f"Make it {spelt}", replace(sheet, skills=skills, notes=notes))
    for skill in sheet.gurps_skills:
        if lower := likely_level(skill):
            others = tuple(each for each in sheet.gurps_skills if each != skill)
            notes = tuple(each for each in sheet.notes if str(skill) not in each)
            notes = tuple(dict.fromkeys([*notes, *gurps_notes(others)]))
            skills = best_of([*sheet.skills, lower])
            yield Correction(
                f"Make it {lower}", replace(sheet, skills=skills, gurps_skills=others, notes=notes)
            )
