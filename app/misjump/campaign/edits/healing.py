"""Healing the crew after a battle. A refusal is a BadInputError."""

from collections.abc import Sequence
from dataclasses import replace

from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits.log import logged
from misjump.campaign.edits.recovery import CHECK, Throws, after_work
from misjump.campaign.events import Healing, Patient, Remedy
from misjump.errors import BadInputError
from misjump.frozen import frozen
from misjump.rules.calendar import DAY, HOUR
from misjump.rules.character import PHYSICAL, Character, Skill
from misjump.rules.checks import DM
from misjump.rules.combat import health, recovery
from misjump.rules.combat.account import Account
from misjump.rules.combat.ruleset import CombatRules, Task
from misjump.rules.combat.task_dms import best_skill, task_dms
from misjump.rules.dice import Amount
from misjump.rules.words import sentence


@frozen
class Treatment:
    remedy: Remedy
    patients: tuple[Character, ...]
    medic: Character | None = None
    days: int = 1
    points: int | None = None
    """For a decree. None is all that can be healed."""


def patients(rules: CombatRules, campaign: Campaign) -> tuple[Character, ...]:
    """A sleeper neither heals nor worsens."""
    return tuple(one for one in campaign.crew if health.healable(rules, one) and not one.asleep_in)


def usual_remedy(campaign: Campaign, patient: Character) -> Remedy:
    """Only a battle in the log says when a wound came, and so that there is time for first aid."""
    battles = ((each.date, each.event) for each in campaign.log if isinstance(each.event, Account))
    if any(campaign.date <= began.after(battle.minutes + HOUR) for began, battle in battles):
        return Remedy.FIRST_AID
    return Remedy.SURGERY if health.is_seriously_wounded(patient) else Remedy.REST


def hospital_doctor(level: int) -> Character:
    return Character(f"a doctor with Medic-{level}", skills=(Skill("Medic", "", level),))


def medic_level(rules: CombatRules, medic: Character) -> int | None:
    return best_skill(rules, medic, Task.FIRST_AID)[1]


def healing_dice(rules: CombatRules, treatment: Treatment) -> dict[str, Amount]:
    """What it calls for, by name."""
    if treatment.remedy is Remedy.REST:
        return {each.name: Amount(rules.recovery.resting) for each in treatment.patients}
    return {CHECK: Amount(rules.dice)} if treatment.remedy.is_checked else {}


def medic_dms(
    rules: CombatRules, remedy: Remedy, medic: Character, patient: Character
) -> tuple[DM, ...]:
    own = rules.dm.own_patient
    if remedy is Remedy.SURGERY:
        own = own._replace(value=rules.recovery.own_surgery_dm)
    return (*task_dms(rules, medic, Task.FIRST_AID), *([own] if medic.name == patient.name else []))


def refusal(treatment: Treatment) -> str:
    """Why it cannot be given; empty if it can."""
    remedy, ill = treatment.remedy, treatment.patients
    if not ill:
        return "Nobody is chosen to be treated."
    if remedy.is_checked and len(ill) > 1:
        return f"{sentence(remedy)} is for one patient at a time."
    if remedy is Remedy.SURGERY and not health.is_seriously_wounded(ill[0]):
        return "Surgery is for the seriously wounded, who have lost some STR, DEX and END alike."
    if remedy.needs_medic and (treatment.medic is None or treatment.medic.is_down):
        return f"{sentence(remedy)} needs someone who is fit to give it."
    return ""


def treatment_minutes(rules: CombatRules, treatment: Treatment) -> int:
    minutes = {Remedy.FIRST_AID: rules.minutes_per_turn, Remedy.SURGERY: HOUR, Remedy.DECREE: 0}
    return minutes.get(treatment.remedy, treatment.days * DAY)


def heal(
    campaign: Campaign,
    rules: CombatRules,
    treatment: Treatment,
    throws: Throws,
    takes_time: bool = True,
) -> Edit:
    """The log's last line tells how it went."""
    if reason := refusal(treatment):
        raise BadInputError(reason)
    remedy, ill = treatment.remedy, treatment.patients
    campaign = after_work(campaign, treatment_minutes(rules, treatment) * takes_time)
    treated = {each.name: _treated(rules, treatment, each, throws) for each in ill}
    campaign = replace(campaign, crew=tuple(treated.get(each.name, each) for each in campaign.crew))
    medic = treatment.medic.name if remedy.needs_medic and treatment.medic else ""
    event = Healing(
        remedy, tuple(_change(each, treated[each.name]) for each in ill), medic, treatment.days
    )
    who = ill[0].name if len(ill) == 1 else "the wounded"
    return Edit(f"Treat {who}", logged(campaign, event, throws.lines))


def _treated(
    rules: CombatRules, treatment: Treatment, patient: Character, throws: Throws
) -> Character:
    remedy, medic = treatment.remedy, treatment.medic
    if remedy is Remedy.DECREE:
        points = sum(patient.wounds.values()) if treatment.points is None else treatment.points
        return recovery.healed(rules, patient, points)
    if remedy.is_checked and medic:
        effect = throws.effect(rules, medic.name, medic_dms(rules, remedy, medic, patient))
        if remedy is Remedy.SURGERY:
            return recovery.after_surgery(rules, patient, effect)
        return recovery.after_first_aid(rules, patient, effect, HOUR)
    if remedy is Remedy.CARE and medic:
        for _ in range(treatment.days):
            patient = recovery.after_day_of_care(rules, patient, medic_level(rules, medic) or 0)
        return patient
    rolls: Sequence[int | None] = [None] * treatment.days
    if remedy is Remedy.REST:
        rolls = throws.daily(patient.name, rules.recovery.resting, treatment.days)
    for roll in rolls:
        patient = recovery.after_day(rules, patient, roll)
    return patient


def _change(before: Character, after: Character) -> Patient:
    gained = sum(after.current(each) - before.current(each) for each in PHYSICAL)
    return Patient(health.Health.of(after), gained)
