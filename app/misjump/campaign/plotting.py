"""What a campaign brings to a jump: its operators, its ship's limits, and the state they are in."""

import math
from collections.abc import Mapping

from misjump.atlas.atlas import Atlas
from misjump.campaign.campaign import Campaign
from misjump.campaign.flights import jump_start
from misjump.frozen import frozen
from misjump.rulebook.upkeep_rules import load_upkeep_rules
from misjump.rules.calendar import DAY, HOUR, Date
from misjump.rules.character import Character, Presence
from misjump.rules.fuel import would_burn_unrefined
from misjump.rules.hexes import Hex
from misjump.rules.jump.operators import operator_at
from misjump.rules.jump.plan import Conditions, Drive, Operator, Plan
from misjump.rules.jump.play import Jump
from misjump.rules.jump.ruleset import Ruleset
from misjump.rules.posts import Station
from misjump.rules.ship import Ship, System
from misjump.rules.upkeep import plant_tons
from misjump.rules.words import counted


@frozen
class CampaignChart:
    """The map as a jump sees it: a comet or a cache of the referee's is a mass to aim at too."""

    atlas: Atlas
    campaign: Campaign

    def world_at(self, hex_: Hex) -> object | None:
        return self.atlas.world_at(hex_) or self.campaign.plans.fuel.get(hex_)

    def nearest_systems(self, hex_: Hex) -> list[Hex]:
        return self.atlas.nearest_systems(hex_)


def on_duty(campaign: Campaign, station: Station) -> Character | None:
    """Someone ashore or down keeps their place on the board, but cannot work it."""
    character = campaign.character(campaign.stations.get(station, ""))
    return character if character and character.is_fit_for_duty else None


def unattended_stations(campaign: Campaign, rules: Ruleset) -> frozenset[Station]:
    """Those that the program rolls for, because their player is away."""
    staff = {station: on_duty(campaign, station) for station in rules.procedure.stations}
    return frozenset(at for at, who in staff.items() if who and who.presence is Presence.AWAY)


def operators(campaign: Campaign, rules: Ruleset) -> Mapping[Station, Operator]:
    stations = rules.procedure.stations
    return {each: operator_at(rules, each, on_duty(campaign, each)) for each in stations}


def months_overdue(ship: Ship, today: Date, rules: Ruleset) -> int:
    return rules.months_overdue(today.days_since(ship.maintained)) if ship.maintained else 0


def maintenance_due(ship: Ship, rules: Ruleset) -> Date | None:
    """It is overdue once that day has ended."""
    return ship.maintained and ship.maintained.after(rules.days_between_maintenance * DAY)


def overdue_words(ship: Ship, today: Date, rules: Ruleset) -> str:
    """``18 hours overdue``, ``13 days overdue``; empty if maintenance is not."""
    due = maintenance_due(ship, rules)
    if due is None or not months_overdue(ship, today, rules):
        return ""
    late = today.minutes - due.minutes
    if late < DAY:
        return f"{counted(max(1, late // HOUR), 'hour')} overdue"
    return f"{counted(today.days_since(due), 'day')} overdue"


def ship_conditions(campaign: Campaign, rules: Ruleset, parsecs: int) -> Conditions:
    ship = campaign.ship
    if ship is None:
        return Conditions()
    return Conditions(
        months_overdue=months_overdue(ship, campaign.date, rules),
        unrefined_fuel=would_burn_unrefined(ship, rules.jump_fuel(ship.tons, parsecs)),
        drive_hits=ship.hits(System.J_DRIVE),
        service=ship.service,
    )


def working_jump(ship: Ship, rules: Ruleset) -> int:
    """The longest jump that the drive can make as it is."""
    return ship.jump if ship.hits(System.J_DRIVE) < rules.drive_hits_to_disable else 0


def lacks_fuel_to_jump(ship: Ship, rules: Ruleset) -> bool:
    """Even one parsec. A ship with no jump drive lacks none."""
    return bool(ship.jump) and ship.fuel < rules.jump_fuel(ship.tons, 1)


def can_jump(ship: Ship, rules: Ruleset) -> bool:
    """It has the drive and the fuel for one parsec."""
    return bool(working_jump(ship, rules)) and not lacks_fuel_to_jump(ship, rules)


def power_after_jump(campaign: Campaign, atlas: Atlas, jump: Jump) -> float:
    """The minutes of normal power that a jump of the usual length would leave the ship."""
    ship, hours = campaign.ship, jump.rules.hours_in_jump
    if ship is None or not (a_minute := plant_tons(load_upkeep_rules(), ship, 1)):
        return math.inf
    left = round((ship.fuel - jump.rules.jump_fuel(ship.tons, jump.plan.parsecs)) / a_minute)
    if campaign.counts_fuel_and_flights:
        usual = hours.of(sum(hours.dice.totals) // len(hours.dice.totals))
        left -= jump_start(campaign, atlas, jump)[1] + usual * HOUR
    return max(0, left)


def campaign_plan(campaign: Campaign, rules: Ruleset, origin: Hex, destination: Hex) -> Plan:
    """The jump as this crew and ship would make it today, from clear of any world."""
    ship = campaign.ship
    return Plan(
        origin,
        destination,
        operators(campaign, rules),
        ship_conditions(campaign, rules, max(1, origin.parsecs_to(destination))),
        Drive(ship.jump, ship.tons, ship.fuel, ship.is_wreck) if ship else None,
    )
