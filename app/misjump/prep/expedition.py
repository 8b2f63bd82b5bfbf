"""A ship and its crew in a setting: what every question about getting somewhere starts from."""

import math
from collections.abc import Mapping
from dataclasses import field, replace

from misjump.atlas.atlas import Atlas
from misjump.atlas.fuel import fuel_sources
from misjump.campaign.campaign import Campaign
from misjump.campaign.edits.refuelling import fuel_found
from misjump.campaign.plotting import operators, working_jump
from misjump.campaign.systems import system_of
from misjump.campaign.universe import SystemChanges
from misjump.frozen import frozen
from misjump.rulebook.fuel_rules import load_fuel_rules
from misjump.rulebook.upkeep_rules import load_upkeep_rules
from misjump.rules.calendar import Date
from misjump.rules.fuel import SecretFuel, Supply
from misjump.rules.hexes import Hex
from misjump.rules.jump.plan import Conditions, Drive, Operator, Plan
from misjump.rules.jump.ruleset import Ruleset
from misjump.rules.jump.unattended import USUAL_RETRIES
from misjump.rules.posts import Station
from misjump.rules.ship import Ship, System
from misjump.rules.star_system import StarSystem
from misjump.rules.upkeep import plant_tons


@frozen
class Expedition:
    atlas: Atlas
    rules: Ruleset
    ship: Ship
    """As it sets out. Its spot counts only for a route that starts at its position."""
    operators: Mapping[Station, Operator] = field(default_factory=dict)
    date: Date = field(default_factory=lambda: Date(0))
    secrets: Mapping[Hex, SecretFuel] = field(default_factory=dict)
    """Leave these out of anything that the players will see."""
    retries: int = USUAL_RETRIES
    counts_flights: bool = False
    """And the plant's fuel."""
    systems: Mapping[Hex, SystemChanges] = field(default_factory=dict)
    stars_mask: bool = False
    first_stay: int = 0
    """Minutes to spend in port before the first leg, for a voyage that is under way."""
    passes_port: bool = False
    """It goes on from where it lies in its system, with no fuel there but what it can skim."""

    @property
    def jump(self) -> int:
        return working_jump(self.ship, self.rules)

    @property
    def minds_unrefined(self) -> bool:
        """Whether unrefined fuel, once aboard, will reach a drive that is not built for it."""
        return not (self.ship.takes_unrefined or self.ship.processors)

    @property
    def burns_fuel(self) -> bool:
        """False under house rules that make jumps free."""
        return self.tons_for(1) > 0

    def tons_for(self, parsecs: int) -> float:
        return self.rules.jump_fuel(self.ship.tons, parsecs)

    def parsecs_in(self, tons: float) -> int:
        """The whole parsecs that so much fuel is good for, if jumps burn any."""
        return math.floor(round(tons / (self.rules.fuel_per_parsec * self.ship.tons), 6))

    def supplies(self, hex_: Hex) -> tuple[Supply, ...]:
        """The fuel that this ship can take on in a hex: refined first, and then the cheapest."""
        secret, world = self.secrets.get(hex_), self.atlas.world_at(hex_)
        sources = fuel_sources(world, self.ship) if world else ()
        found: tuple[Supply, ...] = (secret, *sources) if secret else sources
        return tuple(
            sorted(
                found, key=lambda supply: (not supply.is_refined, load_fuel_rules().cost(supply))
            )
        )

    def plant_tons(self, minutes: int) -> float:
        """Nothing, if the plant's fuel is not counted."""
        return plant_tons(load_upkeep_rules(), self.ship, minutes) if self.counts_flights else 0

    def system_at(self, hex_: Hex) -> StarSystem | None:
        """None too if flights are not counted."""
        world = self.atlas.world_at(hex_) if self.counts_flights else None
        return system_of(world, self.systems, self.stars_mask) if world else None

    def plan(self, origin: Hex, destination: Hex, unrefined: bool, on: Date) -> Plan:
        """One jump, made from outside 100 diameters."""
        ship = self.ship
        days = on.days_since(ship.maintained) if ship.maintained else 0
        conditions = Conditions(
            self.rules.months_overdue(days),
            unrefined,
            None,
            ship.hits(System.J_DRIVE),
            ship.service,
        )
        return Plan(origin, destination, self.operators, conditions, Drive(ship.jump))


def expedition_of(campaign: Campaign, atlas: Atlas, rules: Ruleset) -> Expedition | None:
    """The crew and their ship as they are today, with the referee's secret fuel, bar any in
    their own hex that they have yet to reach."""
    if (ship := campaign.ship) is None:
        return None
    crew = operators(campaign, rules)
    expedition = Expedition(
        atlas,
        rules,
        ship,
        crew,
        campaign.date,
        campaign.plans.fuel,
        counts_flights=campaign.counts_fuel_and_flights,
        systems=campaign.systems,
        stars_mask=campaign.stars_mask_worlds,
    )
    if ship.position and not fuel_found(campaign):
        return before_finding(expedition, ship.position)
    return expedition


def before_finding(expedition: Expedition, landing: Hex) -> Expedition:
    """Without any fuel that is hidden at a misjump's landing: the crew must search for that."""
    return replace(
        expedition, secrets={at: find for at, find in expedition.secrets.items() if at != landing}
    )
