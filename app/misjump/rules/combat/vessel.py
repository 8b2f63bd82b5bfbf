"""A ship and its crew as they stand in a battle. Part of the working state: see ``state``."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from functools import cache
from operator import attrgetter
from typing import Annotated, NamedTuple

from misjump.fields import (
    Among,
    Count,
    CrewName,
    Kept,
    Key,
    MountName,
    PartName,
    PerCent,
    ShipName,
    Tons,
)
from misjump.frozen import frozen
from misjump.rules.character import Character
from misjump.rules.checks import DM
from misjump.rules.combat.encounter import Brief, Shares, Side
from misjump.rules.combat.intent import Intent
from misjump.rules.combat.rooms import extra_roles
from misjump.rules.combat.ruleset import DESTROYED, DISABLED, CombatRules, Hits, Task
from misjump.rules.combat.task_dms import dex_dm, for_each, task_dms
from misjump.rules.posts import Post, Posts
from misjump.rules.ship import Ammunition, Mount, Role, Ship, System

_M_DRIVE, _BRIDGE = System.M_DRIVE.value, System.BRIDGE.value


class Status(StrEnum):
    FIGHTING = "fighting"
    DESTROYED = "destroyed"
    DISABLED = "disabled"
    ESCAPED = "escaped"
    JUMPED = "jumped"
    SURRENDERED = "surrendered"
    BOARDED = "boarded"


_FIGHTING = Status.FIGHTING


class Order(StrEnum):
    ASK = "ask"
    ALWAYS = "always"
    NEVER = "never"


class Orders(NamedTuple):
    """A ship's standing orders."""

    dodge: Order = Order.ASK
    sand: Order = Order.ASK
    screens: Order = Order.ALWAYS
    point_defence: Order = Order.ASK


@frozen
class Split:
    """Answers a ThrustAsk. Thrust may be left unspent."""

    closing: Mapping[ShipName, int] = field(default_factory=dict)
    """By ship: Thrust spent on closing with it, or, if negative, on opening the range."""
    dodges: Count = 0
    line_up: tuple[MountName, ...] = ()
    dock: ShipName = ""

    @property
    def spent(self) -> int:
        moving = sum(map(abs, self.closing.values()))
        return moving + self.dodges + len(self.line_up) + bool(self.dock)


class Assignment(NamedTuple):
    """The room and posts that someone is about to take."""

    room: Annotated[str, Kept.NEVER]
    posts: Posts = ()


@dataclass(slots=True)
class Hand:
    """A character in a battle."""

    character: Character
    room: Annotated[str, Among("rooms")]
    posts: Posts = ()
    initiative: int | None = None
    unconscious: bool = False
    """Or dead. It outlasts the wounds that caused it, until they wake."""
    failed_wakings: Count = 0
    untreated: Annotated[tuple[Count, ...], Key("untreated_wounds_from_turns")] = ()
    """The turn of each wound that has had no first aid."""
    changing_to: Assignment | None = None
    moving: Annotated[bool, Key("on_the_move")] = False
    had_go: Annotated[tuple[Role, ...], Key("has_had_go_as")] = ()
    has_acted: bool = False
    """Has done something this turn, so cannot give the whole turn to a move."""
    leadership: int = 0
    held: Annotated[tuple[Role, ...], Key("holding_go_as")] = ()
    """Those in which their go has been put off until later in the turn."""
    called: Annotated[tuple[Role, ...], Key("called_on_as")] = ()
    """Those in which they want the go that they held, or that would be passed over."""
    _dms: Annotated[dict[Task, tuple[DM, DM]], Kept.NEVER] = field(
        default_factory=dict, compare=False, repr=False
    )

    @property
    def name(self) -> str:
        return self.character.name

    @property
    def able(self) -> bool:
        return not (self.unconscious or self.moving)

    def become(self, character: Character) -> None:
        self.character = character
        self._dms = {}

    def own_dms(self, rules: CombatRules, task: Task) -> tuple[DM, DM]:
        dms = self._dms.get(task)
        if dms is None:
            dms = self._dms[task] = task_dms(rules, self.character, task)
        return dms


_hands_fields = attrgetter(*(each.name for each in fields(Hand)))
"""Several times as quick as ``replace``, and a fight is copied for each option's odds."""


@dataclass(slots=True)
class Vessel:
    ship: Ship
    """As it came to the battle."""
    name: Annotated[str, Kept.NEVER]
    side: Side
    players: Annotated[bool, Kept.NEVER]
    hull: Count
    structure: Count
    armour: Count
    fuel: Tons
    hits: Annotated[dict[PartName, Hits], Kept.ONE_LINE] = field(default_factory=dict)
    """Those in force: a battle repair takes one away, and adds it to ``patches``."""
    fuel_leak: Count = 0
    cargo_lost: PerCent = 0
    magazine: Annotated[dict[Ammunition, Count], Kept.ONE_LINE] = field(default_factory=dict)
    half_hit: bool = False
    crew: Annotated[dict[str, Hand], Kept.BY_NAME] = field(default_factory=dict)
    brief: Annotated[Brief | None, Kept.ONE_LINE] = None
    shares: Annotated[Shares, Kept.ONE_LINE] = field(default_factory=Shares)
    initiative: int | None = None
    """Of a ship in brief."""
    status: Status = Status.FIGHTING
    orders: Annotated[Orders, Key("standing_orders"), Kept.ONE_LINE] = field(default_factory=Orders)
    patches: Annotated[dict[PartName, Count], Key("patched")] = field(default_factory=dict)
    hits_from_pushing: Count = 0
    """Those on the M-drive that were made of halves, and so cannot be patched."""
    pushed_thrust: Count = 0
    docked_with: ShipName = ""
    locks: dict[CrewName, ShipName] = field(default_factory=dict)
    """Each operator's target."""
    jams: Annotated[dict[CrewName, ShipName], Key("jamming")] = field(default_factory=dict)
    last_split: Annotated[Split | None, Kept.ONE_LINE] = None
    intent: Annotated[Intent | None, Kept.ONE_LINE] = None
    turns_running: Count = 0
    turns_gaining: Count = 0
    """How many of those, in a row, have opened the range from every enemy."""
    refused_surrender_at: Annotated[Count | None, Key("refused_surrender_at_structure")] = None
    # The rest last one turn.
    tactics: int = 0
    closing: dict[ShipName, int] = field(default_factory=dict)
    dodges: Count = 0
    lined_up: dict[MountName, int] = field(default_factory=dict)
    point_defence: tuple[MountName, ...] = ()
    used: Annotated[set[Post], Key("posts_used"), Kept.ONE_LINE] = field(default_factory=set)
    """Posts that have had their go, whoever holds them now."""

    @staticmethod
    def of(ship: Ship, side: str, players: bool = False) -> "Vessel":
        damage = ship.damage
        return Vessel(
            ship,
            ship.name,
            side,
            players,
            hull=max(0, ship.hull - damage.hull),
            structure=max(0, ship.structure - damage.structure),
            armour=max(0, ship.armour - damage.armour),
            hits=dict(damage.hits),
            fuel=ship.fuel,
            fuel_leak=damage.fuel_leak,
            cargo_lost=damage.cargo_lost,
            magazine=dict(ship.magazine),
            half_hit=damage.half_hit,
        )

    def copy(self) -> "Vessel":
        return replace(
            self,
            hits=dict(self.hits),
            magazine=dict(self.magazine),
            crew={name: Hand(*_hands_fields(hand)) for name, hand in self.crew.items()},
            patches=dict(self.patches),
            locks=dict(self.locks),
            jams=dict(self.jams),
            closing=dict(self.closing),
            lined_up=dict(self.lined_up),
            used=set(self.used),
        )

    @property
    def fights(self) -> bool:
        return self.status is _FIGHTING

    @property
    def has_bridge(self) -> bool:
        return self.hits.get(_BRIDGE, 0) < DISABLED

    def works(self, part: str) -> bool:
        return self.hits.get(part, 0) < DISABLED

    def mount(self, name: str) -> Mount:
        for mount in self.ship.mounts:
            if mount.name == name:
                return mount
        raise KeyError(name)

    def thrust(self, rules: CombatRules) -> int:
        """After damage, and without a push."""
        hits = self.hits.get(_M_DRIVE)
        return thrust_after_hits(rules, self.ship.thrust, hits) if hits else self.ship.thrust

    def thrust_to_split(self, rules: CombatRules) -> int:
        """A drive that has been disabled since it was pushed gives nothing."""
        is_disabled = self.hits.get(_M_DRIVE, 0) >= DESTROYED
        return 0 if is_disabled else self.thrust(rules) + self.pushed_thrust

    def working_guns(self) -> list[str]:
        return [m.name for m in self.ship.mounts if m.weapons and self.works(m.name)]

    def gunner(self, mount: str) -> str | None:
        return "" if self.brief else self.holder(_gunner_in(mount))

    def holder(self, post: Post) -> str | None:
        """Who is at a post and able to work it. On a ship in brief that is nobody by name: ''."""
        if self.brief:
            return ""
        for name, hand in self.crew.items():
            if post in hand.posts and not (hand.unconscious or hand.moving):
                return name
        return None

    def can_act(self, who: str) -> bool:
        return self.fights and (not who or self.crew[who].able)

    def stand_down(self, who: str) -> None:
        """End whatever they were keeping up at the sensors."""
        self.locks.pop(who, None)
        self.jams.pop(who, None)

    def pilot_task(self, rules: CombatRules) -> Task:
        is_small = self.ship.tons < rules.small_craft_under_tons
        return Task.PILOT_SMALL_CRAFT if is_small else Task.PILOT

    def dms(
        self, rules: CombatRules, who: str, task: Task, mount: str = "", is_led: bool = True
    ) -> list[DM]:
        """What the person brings to a check, or what stands in for them on a ship in brief."""
        if self.brief:
            return self._brief_dms(self.brief, task, mount)
        hand = self.crew[who]
        dms = list(hand.own_dms(rules, task))
        if len(hand.posts) > 1:
            dms += for_each(rules.dm.extra_role, extra_roles(self.ship, hand.posts))
        if hand.leadership and is_led:
            dms.append(DM("Leadership", hand.leadership))
        return dms

    def _brief_dms(self, brief: Brief, task: Task, mount: str) -> list[DM]:
        if mount:
            dms = [DM("Gunner", brief.gunner), dex_dm(brief.dex)]
            share = self.shares.guns.get(mount)
        elif task is Task.REPAIR:
            dms, share = [DM("Engineer", brief.engineer or 0)], self.shares.engineering
        else:
            dms, share = [dex_dm(brief.dex)], brief.second
        return [*dms, DM("Crew", share)] if share else dms


@cache
def _gunner_in(mount: str) -> Post:
    return Post(Role.GUNNER, mount)


def thrust_after_hits(rules: CombatRules, thrust: int, hits: int) -> int:
    """With one hit or more on the M-drive."""
    if hits >= DESTROYED:
        return 0
    left = max(0, thrust - rules.thrust_lost_to_first_hit)
    return left if hits == 1 else left // rules.thrust_divisor_at_second_hit
