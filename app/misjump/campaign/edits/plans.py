"""Preparing misjumps, fuel and voyages."""

from dataclasses import replace

from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.plans import PreparedMisjump
from misjump.rules.jump.result import Result


def prepare_misjump(campaign: Campaign, came: Result, name: str) -> Edit:
    """A name that is taken gains a number."""
    plans = campaign.plans
    taken = {each.name.casefold() for each in plans.misjumps}
    names = (name, *(f"{name} {number}" for number in range(2, len(taken) + 2)))
    prepared = PreparedMisjump(next(each for each in names if each.casefold() not in taken), came)
    plans = replace(plans, misjumps=(*plans.misjumps, prepared))
    return Edit(f"Prepare {prepared.name}", replace(campaign, plans=plans))


def discard_misjump(campaign: Campaign, name: str) -> Edit:
    plans = campaign.plans
    plans = replace(
        plans,
        misjumps=tuple(each for each in plans.misjumps if each.name != name),
        armed="" if plans.armed == name else plans.armed,
    )
    return Edit(f"Discard {name}", replace(campaign, plans=plans))


def arm_misjump(campaign: Campaign, name: str) -> Edit:
    """An empty name disarms."""
    plans = replace(campaign.plans, armed=name)
    return Edit(f"Arm {name}" if name else "Disarm the misjump", replace(campaign, plans=plans))
