"""The tables and numbers of ship combat, as the rulebook hands them over."""

from collections.abc import Mapping
from dataclasses import field
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Generic, NamedTuple, TypeVar

from misjump.fields import Among, Between, Count, Key, Modifier, Positive
from misjump.frozen import frozen
from misjump.rules.character import Characteristic
from misjump.rules.checks import DM, RollOver, TaskChain, chance_of_success
from misjump.rules.dice import Amount, Dice
from misjump.rules.ship import MOST_HITS, Ammunition, MountKind, Screen, System, Weapon

_T = TypeVar("_T")
DISABLED = 2
"""The hits that stop a mount, the sensors, the bridge or the J-drive."""
DESTROYED = MOST_HITS


Hits = Annotated[int, Between(1, DESTROYED)]


class Band(StrEnum):
    ADJACENT = "adjacent"
    CLOSE = "close"
    SHORT = "short"
    MEDIUM = "medium"
    LONG = "long"
    VERY_LONG = "very long"
    DISTANT = "distant"


BANDS = tuple(Band)


class Task(StrEnum):
    """A use of a skill."""

    TACTICS = "tactics"
    LEADERSHIP = "leadership"
    PILOT = "pilot"
    PILOT_SMALL_CRAFT = "pilot small craft"
    REPAIR = "repair"
    PUSH = "push"
    TURRET = "turret"
    BAY = "bay"
    SCREENS = "screens"
    FIRST_AID = "first aid"
    LOCK = "lock"
    JAM = "jam"


class Layer(StrEnum):
    """What a hit can strike that is neither a System nor a mount."""

    ARMOUR = "armour"
    HULL = "hull"
    STRUCTURE = "structure"
    CREW = "crew"


@frozen
class ThresholdTable(Generic[_T]):
    """A table whose rows each hold from their own number up to the next row's."""

    rows: tuple[tuple[int, _T], ...]

    def at(self, number: int, below: _T) -> _T:
        for least, value in self.rows:
            if number < least:
                break
            below = value
        return below


class TaskRules(NamedTuple):
    characteristic: Characteristic
    skills: Mapping[str, tuple[str, ...]]
    """Each skill that serves, with its fitting specialities."""


class Modifiers(NamedTuple):
    most_thrust: DM
    extra_role: DM
    docking_resisted: DM
    dodged: DM
    second_hit: DM
    pushing: DM
    own_patient: DM
    locked_on: DM
    jammed: DM
    stealth: DM
    jamming_missiles: DM
    further_missile: DM
    failed_waking: DM
    damaged_mount: DM
    damaged_sensors: DM
    disabled_bridge: DM


@frozen
class Harm:
    """What a beam or a missile does when it hits."""

    damage: Dice | int
    bay_damage: Dice | int | None = None
    """Where it differs."""
    range: Mapping[Band, Modifier] = field(default_factory=dict, hash=False)
    """Of a beam: the DM at each band where it can fire."""
    laser: bool = False
    sand: bool = False
    radiation: bool = False
    meson: bool = False
    screen: Screen | None = None


HitPlace = Annotated[str, Among((*Layer, *System, *MountKind))]


class LocationRow(NamedTuple):
    external: HitPlace
    internal: HitPlace
    small_craft: HitPlace


class SystemRules(NamedTuple):
    effects: Annotated[tuple[str, ...], Key("hits")]
    then: Layer


class CrewDamage(NamedTuple):
    everyone: bool
    dice: Dice


class FirstAidRow(NamedTuple):
    """How much first aid gives back, for a wound so fresh."""

    within_turns: Count
    times: Positive


@frozen
class Recovery:
    repair_hours: Amount
    spares_per_hull_point: float
    credits_per_ton_of_spares: int
    spares_by_effect: ThresholdTable[float]
    shipyard_weeks: Amount
    credits_per_structure_point: int
    replacement_cost: Amount
    own_surgery_dm: int
    medical_care: int
    resting: Dice
    active: int


@frozen
class CombatRules:
    """Each field is described where it is set, in ``resources/combat``."""

    edition: str
    dice: Dice
    target: int
    untrained: int
    minutes_per_turn: Positive
    drawn_after_turns: int
    brief_repairs_every: Positive
    turns_to_get_away: Positive
    turns_to_jump_away: Positive
    fuel_to_jump_away: float
    hurried_jump_dm: int
    difficulties: Mapping[str, int]
    task_chain: TaskChain
    tasks: Mapping[Task, TaskRules]
    dm: Annotated[Modifiers, Key("modifiers")]
    first_aid: tuple[FirstAidRow, ...]
    radiation_sickness: ThresholdTable[int]
    thrust_to_leave: Mapping[Band, Positive]
    missile_turns: Mapping[Band, int]
    beams: Mapping[Weapon, Harm]
    missiles: Mapping[Ammunition, Harm]
    missiles_per_rack: Mapping[MountKind, int]
    missile_needs: ThresholdTable[int]
    smart_missile_needs: int
    smart_missile_turns: int
    sand_stops: Dice
    screen_stops: Dice
    reflec_armour: int
    hits: ThresholdTable[tuple[Hits, ...]]
    table_ends: int
    extra_double: Positive
    extra_single: int
    small_craft_under_tons: int
    locations: ThresholdTable[LocationRow]
    systems: Mapping[HitPlace, SystemRules]
    thrust_lost_to_first_hit: int
    thrust_divisor_at_second_hit: Positive
    fuel_leak: Amount
    fuel_lost: Amount
    cargo_lost: Amount
    room_damage: Dice
    crew_damage: ThresholdTable[CrewDamage | None]
    rads_per_point: int
    recovery: Recovery

    def hits_from(self, damage: int) -> tuple[int, ...]:
        """The number of hits at each location that is to be rolled."""
        doubles, rest = divmod(max(0, damage - self.table_ends), self.extra_double)
        return self.hits.at(damage, ()) + (2,) * doubles + (1,) * (rest >= self.extra_single)

    def location(self, total: int) -> LocationRow:
        return self.locations.at(total, self.locations.rows[0][1])

    def first_aid_times(self, turns_ago: int) -> int:
        return next((times for within, times in self.first_aid if turns_ago <= within), 0)

    @cached_property
    def check(self) -> RollOver:
        return RollOver(self.dice, self.target)

    def chance(self, dm: int) -> Fraction:
        """Of passing an ordinary check."""
        return chance_of_success(self.check, self.dice, dm)

    @cached_property
    def range_dms(self) -> Mapping[Weapon, Mapping[Band, DM]]:
        return {
            weapon: {band: DM(f"{band.title()} range", dm) for band, dm in harm.range.items()}
            for weapon, harm in self.beams.items()
        }

    @cached_property
    def lasers(self) -> frozenset[Weapon]:
        return frozenset(weapon for weapon, harm in self.beams.items() if harm.laser)

    @cached_property
    def least_helpful_dm(self) -> int:
        """The lowest DM at which a check helps the next one more than it harms it, on average."""
        chances = self.dice.chances().items()

        def helps(dm: int) -> bool:
            return sum(p * self.task_chain.dm(t + dm - self.target) for t, p in chances) > 0

        return next(filter(helps, range(-self.target, self.target)), self.target)
