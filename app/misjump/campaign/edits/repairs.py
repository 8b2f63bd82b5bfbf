"""Lasting repairs to the crew's ship. A refusal is a BadInputError."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits.log import logged
from misjump.campaign.edits.recovery import CHECK, Throws, after_work
from misjump.campaign.edits.ships import refuse_in_jump, ship_aboard
from misjump.campaign.events import Repairs, Replacement
from misjump.errors import BadInputError
from misjump.rules.calendar import HOUR, WEEK
from misjump.rules.character import Character
from misjump.rules.checks import DM
from misjump.rules.combat.recovery import Job, repair_jobs, repaired, spares_used
from misjump.rules.combat.ruleset import DESTROYED, CombatRules, Layer, Task
from misjump.rules.combat.task_dms import task_dms
from misjump.rules.dice import Amount
from misjump.rules.ship import Ship, System

HOURS, WEEKS, PRICE = "Hours", "Weeks", "Per cent of its price"
_PLATING = (Layer.HULL, Layer.ARMOUR)
_SYSTEM_SKILLS = {"Engineer": (), "Science": ("physical", "physics", "chemistry", "electronics")}
"""Besides Mechanic, with the specialities that count in full. With none listed, all do."""


class _Bill(NamedTuple):
    minutes: int = 0
    spares: float = 0
    credits: int = 0
    """Besides the spares."""
    replaced: Replacement | None = None


def repair_dice(rules: CombatRules, ship: Ship, job: Job, is_checked: bool) -> dict[str, Amount]:
    """What the job calls for, by name."""
    table = rules.recovery
    if job.part == Layer.STRUCTURE:
        return {WEEKS: table.shipyard_weeks}
    if needs_shipyard(ship, job):
        return {PRICE: table.replacement_cost}
    return ({CHECK: Amount(rules.dice)} if is_checked else {}) | {HOURS: table.repair_hours}


def repair_minutes(rules: CombatRules, ship: Ship, job: Job) -> tuple[int, int]:
    """The least and the most that the job can take."""
    table = rules.recovery
    if job.part != Layer.STRUCTURE and needs_shipyard(ship, job):
        return 0, 0
    is_weeks = job.part == Layer.STRUCTURE
    amount, unit = (table.shipyard_weeks, WEEK) if is_weeks else (table.repair_hours, HOUR)
    return amount.of(amount.dice.totals[0]) * unit, amount.of(amount.dice.totals[-1]) * unit


def needs_shipyard(ship: Ship, job: Job) -> bool:
    """Such a job has no check."""
    return job.part == Layer.STRUCTURE or ship.hits(job.part) >= DESTROYED


def repair_dms(rules: CombatRules, worker: Character, job: Job) -> tuple[DM, ...]:
    mechanic, characteristic = task_dms(rules, worker, Task.REPAIR)
    others = {} if job.part in _PLATING else _SYSTEM_SKILLS
    levels = {name: worker.level(name, specialities) for name, specialities in others.items()}
    held = (DM(name, level) for name, level in levels.items() if level is not None)
    return max((mechanic, *held), key=lambda dm: dm.value), characteristic


def repair(
    campaign: Campaign,
    rules: CombatRules,
    job: Job,
    worker: Character | None,
    throws: Throws,
    takes_time: bool = True,
) -> Edit:
    """With no worker, it succeeds by decree. The log's last line tells how it went."""
    ship, effect = ship_aboard(campaign), 0
    worker = None if needs_shipyard(ship, job) else worker
    if worker:
        effect = throws.effect(rules, worker.name, repair_dms(rules, worker, job))
    bill = _bill(campaign, rules, job, effect, throws)
    campaign = after_work(campaign, bill.minutes * takes_time)
    if effect >= 0:
        campaign = campaign.with_ship(repaired(ship_aboard(campaign), job.part))
    name = worker.name if worker else ""
    event = replace(_totalled(rules, [bill]), job=job.title, worker=name, failed=effect < 0)
    return Edit(job.title, logged(campaign, event, throws.lines))


def repair_everything(
    campaign: Campaign, rules: CombatRules, rng: Random, takes_time: bool = True
) -> Edit:
    """By decree, one job after another, beginning with a tank that may be leaking."""
    ship, bills, rolls = ship_aboard(campaign), [], []
    while jobs := repair_jobs(rules, ship_aboard(campaign)):
        job = max(jobs, key=lambda each: each.part == System.FUEL)
        throws = Throws(rng, {})
        bills.append(_bill(campaign, rules, job, 0, throws))
        rolls += [f"{job.title}. {line}" for line in throws.lines]
        campaign = after_work(campaign, bills[-1].minutes * takes_time)
        campaign = campaign.with_ship(repaired(ship_aboard(campaign), job.part))
    if not bills:
        raise BadInputError(f"{ship.name} needs no repairs.")
    return Edit(f"Repair {ship.name}", logged(campaign, _totalled(rules, bills), rolls))


def _bill(campaign: Campaign, rules: CombatRules, job: Job, effect: int, throws: Throws) -> _Bill:
    table = rules.recovery
    if needs_shipyard(ship_aboard(campaign), job):
        refuse_in_jump(campaign, "go to a shipyard")
        if job.part == Layer.STRUCTURE:
            weeks = throws.amount(WEEKS, table.shipyard_weeks)
            return _Bill(weeks * WEEK, credits=table.credits_per_structure_point)
        share = throws.amount(PRICE, table.replacement_cost)
        return _Bill(replaced=Replacement(job.part, share))
    tons = table.spares_per_hull_point if job.part in _PLATING else spares_used(rules, effect)
    return _Bill(throws.amount(HOURS, table.repair_hours) * HOUR, tons if effect >= 0 else 0)


def _totalled(rules: CombatRules, bills: list[_Bill]) -> Repairs:
    tons = round(sum(bill.spares for bill in bills), 3)
    return Repairs(
        jobs=len(bills),
        minutes=sum(bill.minutes for bill in bills),
        spares=tons,
        spares_credits=round(tons * rules.recovery.credits_per_ton_of_spares),
        shipyard_credits=sum(bill.credits for bill in bills),
        replaced=tuple(bill.replaced for bill in bills if bill.replaced),
    )
