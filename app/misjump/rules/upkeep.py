"""Power and air: what a ship has, and how long each lasts."""

import math
from collections.abc import Mapping
from dataclasses import field
from enum import StrEnum
from typing import NamedTuple

from misjump.frozen import frozen
from misjump.rules.calendar import DAY, HOUR, WEEK, YEAR
from misjump.rules.character import Characteristic
from misjump.rules.dice import Amount, Dice
from misjump.rules.ship import Ship
from misjump.rules.words import time_left

_LIGHT_KM_A_SECOND = 299_792


class Power(StrEnum):
    NORMAL = "normal"
    LOW = "low"
    """No thrust and no weapons."""
    COLD = "cold"
    """Only the low berths and the beacon."""


@frozen
class Task:
    target: int
    skills: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Each that serves, with its fitting specialities."""
    characteristic: Characteristic | None = None


@frozen
class RevivalRule:
    medic: Task
    sleeper: Task | None = None
    """Where the sleeper rolls, the medic's check only aids it."""
    adds_sleepers: Characteristic | None = None
    emergency_dm: int = 0
    minutes: Amount | None = None


@frozen
class UpkeepRules:
    """``resources/ships/upkeep.yaml`` explains each."""

    weeks_beside_a_jump: int
    jump_fuel: float
    least_plant_fuel: float
    burns: Mapping[Power, float]
    person_hours_a_stateroom: int
    days_without_power: int
    damage_without_air: Dice
    emergency_berth_holds: int
    search_days: int
    search: Task
    damaged_sensors_dm: int
    au_to_ice: Amount
    years_a_parsec: float
    days_a_rescuers_jump: int
    rescuers_jump: int
    rescuers_medic: int
    km_a_second_from_a_week_at_1g: int
    revivals: Mapping[str, RevivalRule]
    designs: tuple[Ship, ...] = ()
    """The presets, whose figures stand in for those that a ship of their design lacks."""


class Fittings(NamedTuple):
    plant_fuel: float
    """Tons a week."""
    staterooms: int | None
    """None for one for each person aboard."""
    low_berths: int
    emergency_berths: int


class Endurance(NamedTuple):
    """Weeks of power; infinite for a plant that burns nothing."""

    normal: float
    low_power: float
    cold: float


def fittings(rules: UpkeepRules, ship: Ship) -> Fittings:
    """As the ship gives them, or else as its design's preset does, or else by rule of thumb."""
    design = ship.design.strip().casefold()
    preset = next((each for each in rules.designs if each.design.casefold() == design), ship)
    plant = preset.plant_fuel if ship.plant_fuel is None else ship.plant_fuel
    if plant is None:
        spare = ship.tank - rules.jump_fuel * ship.tons * ship.jump
        plant = max(rules.least_plant_fuel, round(spare / rules.weeks_beside_a_jump, 3))
    return Fittings(
        plant,
        preset.staterooms if ship.staterooms is None else ship.staterooms,
        (preset.low_berths if ship.low_berths is None else ship.low_berths) or 0,
        (preset.emergency_berths if ship.emergency_berths is None else ship.emergency_berths) or 0,
    )


def plant_tons(rules: UpkeepRules, ship: Ship, minutes: int, power: Power = Power.NORMAL) -> float:
    """What the plant burns in so long, for planning."""
    return fittings(rules, ship).plant_fuel * rules.burns[power] * minutes / WEEK


def endurance(rules: UpkeepRules, ship: Ship) -> Endurance:
    """On the fuel aboard."""
    weekly = (plant_tons(rules, ship, WEEK, power) for power in Power)
    return Endurance(*(round(ship.fuel / tons, 6) if tons else math.inf for tons in weekly))


def air_supply(rules: UpkeepRules, ship: Ship, aboard: int) -> int:
    """Person-minutes, when it is fresh. A ship with no staterooms has the air of one."""
    staterooms = fittings(rules, ship).staterooms
    rooms = max(1, aboard if staterooms is None else staterooms)
    return rooms * rules.person_hours_a_stateroom * HOUR


def berth_places(rules: UpkeepRules, ship: Ship) -> int:
    """How many people can sleep."""
    has = fittings(rules, ship)
    return has.low_berths + has.emergency_berths * rules.emergency_berth_holds


def call_minutes(rules: UpkeepRules, parsecs: int) -> int:
    """Until a call is heard."""
    return round(parsecs * rules.years_a_parsec * YEAR)


def rescue_minutes(rules: UpkeepRules, parsecs: int) -> int:
    """From the call until the rescuer comes. One from the same system takes as long as a jump."""
    jumps = max(1, math.ceil(parsecs / rules.rescuers_jump))
    return call_minutes(rules, parsecs) + jumps * rules.days_a_rescuers_jump * DAY


def sublight_years(rules: UpkeepRules, parsecs: int, thrust: int, weeks: float) -> float:
    """With so many weeks of thrust, and as many of braking."""
    speed = rules.km_a_second_from_a_week_at_1g * thrust * weeks
    return parsecs * rules.years_a_parsec * _LIGHT_KM_A_SECOND / speed if speed else math.inf


def endurance_words(rules: UpkeepRules, ship: Ship) -> tuple[str, str]:
    """A headline, and the line beneath it."""
    normal, low, cold = (weeks * WEEK for weeks in endurance(rules, ship))
    if math.isinf(normal):
        return "The plant burns no fuel", ""
    if not normal:
        return "No fuel for the plant", ""
    others = f"{time_left(low)} on low power, {time_left(cold)} cold"
    return f"Power for {time_left(normal)}", others
