"""How a ship stands, in words."""

import math

from misjump.atlas.atlas import Atlas
from misjump.atlas.places import describe_place, place_name
from misjump.campaign.campaign import Campaign
from misjump.campaign.log import Stage
from misjump.campaign.plotting import maintenance_due, months_overdue, overdue_words
from misjump.campaign.reserves import Reserves
from misjump.rules.calendar import Date
from misjump.rules.combat.rooms import the
from misjump.rules.fuel import FuelSource
from misjump.rules.jump.ruleset import Ruleset
from misjump.rules.ship import Ship
from misjump.rules.upkeep import Power, berth_places, endurance_words, fittings
from misjump.rules.words import (
    counted,
    sentence,
    signed,
    time_left,
    tons_figure,
    tons_words,
    unbroken,
)

REFUELLING = {
    FuelSource.REFINED: "Buy refined fuel",
    FuelSource.UNREFINED: "Buy unrefined fuel",
    FuelSource.SKIMMED: "Skim a gas giant",
    FuelSource.WATER: "Take on water",
}


def figures(ship: Ship) -> str:
    jump = f"jump-{ship.jump}" if ship.jump else "no jump drive"
    parts = (ship.design, counted(ship.tons, "ton"), jump, f"thrust {ship.thrust}")
    return sentence(" · ".join(filter(None, parts)))


def whereabouts(campaign: Campaign, atlas: Atlas, ship: Ship, in_full: bool = False) -> str:
    if campaign.transit and ship.name == campaign.aboard:
        in_jump = campaign.transit.stage is Stage.IN_JUMP
        return "in jump" if in_jump else "out of jump, position not yet revealed"
    if ship.position is None:
        return "not on the map"
    return (describe_place if in_full else place_name)(atlas, ship.position)


def fuel_level(ship: Ship) -> str:
    return f"{tons_figure(ship.fuel)} of {tons_figure(ship.tank)} tons"


def fuel_quality(ship: Ship) -> str:
    if not ship.fuel:
        return "empty"
    if not ship.unrefined_fuel:
        return "refined"
    is_mixed = ship.unrefined_fuel < ship.fuel
    return f"{tons_words(ship.unrefined_fuel)} unrefined" if is_mixed else "unrefined"


def fuel_report(ship: Ship, rules: Ruleset) -> str:
    quality = sentence(fuel_quality(ship))
    if ship.unrefined_fuel and ship.takes_unrefined:
        quality += ", which this drive takes"
    each = rules.jump_fuel(ship.tons, 1)
    if not (ship.fuel and ship.jump and each):
        return f"{quality}."
    parsecs = _parsecs(ship.fuel, each)
    if not parsecs:
        return f"{quality}. Too little to jump: a parsec takes {counted(each, 'ton')}."
    clean = parsecs if ship.takes_unrefined else _parsecs(ship.fuel - ship.unrefined_fuel, each)
    on_refined = f", {clean} on refined fuel alone" if 0 < clean < parsecs else ""
    return f"{quality}. Good for {counted(parsecs, 'parsec')}{on_refined}."


def power_report(now: Reserves) -> tuple[str, str]:
    """A headline, and the lines beneath it."""
    power, has = now.state.power, fittings(now.rules, now.ship)
    headline, others = endurance_words(now.rules, now.ship)
    if not now.has_power:
        headline, others = "No power", ""
    elif power is not Power.NORMAL or now.ship.damage.fuel_leak:
        left = now.power_left()
        headline = f"Power for {time_left(left)}" if left else "No fuel for the plant"
        others = {Power.LOW: "On low power", Power.COLD: "The ship is cold"}.get(power, "Leaking")
    air = now.air_with_power if now.is_at_world else now.air_left
    places = berth_places(now.rules, now.ship)
    burns = f"Burns {counted(has.plant_fuel, 'ton')} a week{', but not in port' * now.is_berthed}"
    aboard = (
        f"air for {time_left(air)}" if air < math.inf else "",
        counted(has.staterooms, "stateroom") if has.staterooms else "",
        f"{places} can sleep" if places else "",
    )
    lines = burns * bool(has.plant_fuel), others, sentence(", ".join(filter(None, aboard)))
    return headline, "\n".join(f"{line}." for line in lines if line)


def maintenance_report(ship: Ship, today: Date, rules: Ruleset) -> tuple[str, str]:
    """A headline, and the line beneath it."""
    due = maintenance_due(ship, rules)
    if due is None:
        return "No maintenance on record", "So none falls due."
    if late := overdue_words(ship, today, rules):
        dm = rules.procedure.modifiers.each_month_overdue * months_overdue(ship, today, rules)
        cost = unbroken(f"Jumps take {signed(dm)}.") if dm else ""
        return sentence(late), f"Maintenance was due on {due}. {cost}".strip()
    days = due.days_since(today)
    when = f"in {counted(days, 'day')}" if days else "today"
    return "Maintained" if days else "Due today", f"Maintenance is due {when}, on {due}."


WRECK = "She cannot fly or jump until a shipyard mends her structure."


def damage_report(ship: Ship) -> str:
    """Empty for a sound ship."""
    damage = ship.damage
    losses = (
        ("hull", damage.hull, ship.hull),
        ("structure", damage.structure, ship.structure),
        ("armour", damage.armour, ship.armour),
    )
    parts = [f"{what} {max(0, full - lost)} of {full}" for what, lost, full in losses if lost]
    parts += [f"{counted(n, 'hit')} on {the(part)}" for part, n in damage.hits.items()]
    if damage.half_hit:
        parts.append("half a hit on the M-drive")
    if damage.fuel_leak:
        parts.append(f"leaking {counted(damage.fuel_leak, 'ton')} an hour")
    if damage.cargo_lost:
        parts.append(f"{damage.cargo_lost}% of the cargo lost")
    return sentence(f"{', '.join(parts)}.") if parts else ""


def _parsecs(tons: float, each: float) -> int:
    return int(round(tons / each, 6))
