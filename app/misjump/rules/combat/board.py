"""What a screen shows of one ship: its rooms, who is in them, and what a change would cost."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from misjump.frozen import frozen
from misjump.rules.character import Character
from misjump.rules.checks import DM, total_dm
from misjump.rules.combat import moves
from misjump.rules.combat.aftermath import jump_fuel, ship_after
from misjump.rules.combat.answers import Figure, Reassign
from misjump.rules.combat.asks import Odds
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.encounter import Brief, Shares
from misjump.rules.combat.figures import limits
from misjump.rules.combat.health import is_seriously_wounded
from misjump.rules.combat.rooms import extra_roles, kind_of, part_title, parts_of, room_of, rooms_of
from misjump.rules.combat.ruleset import DISABLED, CombatRules, Task
from misjump.rules.combat.state import Phase
from misjump.rules.combat.steps import Roll
from misjump.rules.combat.task_dms import for_each, gunnery_task, task_dms
from misjump.rules.combat.vessel import Hand, Orders, Status, Vessel
from misjump.rules.posts import Post
from misjump.rules.ship import Ammunition, Role, Ship, System
from misjump.rules.words import sentence, signed


class PartView(NamedTuple):
    name: str
    title: str
    hits: int
    patched: int
    effect: str
    """What its hits do; empty with none."""


class PersonView(NamedTuple):
    character: Character
    """With their wounds and rads as they are now."""
    posts: tuple[Post, ...]
    penalty: int
    """For extra roles: 0 or less."""
    state: str
    """Dead, unconscious, on the move, seriously wounded, wounded; or empty."""
    bound_for: str
    """The room that they are going to, this turn or next; or empty."""
    initiative: int | None
    """As rolled, before Tactics."""


class RoomView(NamedTuple):
    name: str
    title: str
    parts: tuple[PartView, ...]
    people: tuple[PersonView, ...]


@frozen
class ShipView:
    ship: Ship
    """As it came to the battle: its name, its mounts, and its full hull, structure and armour."""
    side: str
    players: bool
    status: Status
    hull: int
    structure: int
    armour: int
    thrust: int
    pushed: int
    half_hit: bool
    dodges: int
    tactics: int
    fuel: float
    fuel_leak: int
    cargo_lost: int
    magazine: Mapping[Ammunition, int]
    locked_on: tuple[str, ...]
    jamming: tuple[str, ...]
    point_defence: tuple[str, ...]
    docked_with: str
    orders: Orders
    brief: Brief | None
    shares: Shares
    initiative: int | None
    """Of a ship in brief, as rolled."""
    rooms: tuple[RoomView, ...]
    awaits_damage: bool = False
    """It has been hit this turn, and some of the damage has yet to land."""

    @property
    def lacks_gunner(self) -> bool:
        """It has a crew and weapons, but nobody is posted to any."""
        posts = (post for room in self.rooms for one in room.people for post in one.posts)
        is_armed = any(mount.weapons for mount in self.ship.mounts)
        return is_armed and not self.brief and all(post.role is not Role.GUNNER for post in posts)


class Cost(NamedTuple):
    """What a Reassign would mean. Nothing else in it counts if there is a ``why_not``."""

    why_not: str
    delay: moves.Delay = moves.Delay.NONE
    penalty: int = 0
    displaces: tuple[str, ...] = ()

    def __str__(self) -> str:
        if self.why_not:
            return f"{sentence(self.why_not)}."
        penalty = [f"All their checks take {signed(self.penalty)}."] if self.penalty else []
        return " ".join([self.delay, *penalty, *(f"{n} makes way." for n in self.displaces)])


def ships(battle: Battle) -> tuple[ShipView, ...]:
    """The players' first."""
    return tuple(ship_view(battle, name) for name in battle.state.vessels)


def ship_view(battle: Battle, name: str = "") -> ShipView:
    """The players' own, unless the battle has another of that name."""
    fight = battle.state
    gone = {each.name for each in fight.vessels.values() if not each.fights}
    vessel = fight.vessels.get(name, fight.ours)
    if battle.ending and vessel is fight.ours:
        # As the end is told: patches have lapsed, and a jump has its fuel.
        hits, fuel = dict(ship_after(battle).damage.hits), vessel.fuel - jump_fuel(battle)
        vessel = replace(vessel, hits=hits, patches={}, fuel=max(0, fuel))
    to_land = fight.agenda if fight.phase is Phase.DAMAGE else fight.damage_to_come
    is_hit = any(isinstance(step, Roll) and step.ship == vessel.name for step in to_land)
    return replace(_ship(battle.rules, vessel, gone), awaits_damage=is_hit and not battle.ending)


def ship_at_rest(rules: CombatRules, ship: Ship) -> ShipView:
    """Out of battle, with its lasting damage and nobody aboard."""
    return _ship(rules, Vessel.of(ship, ""), set())


def cost(battle: Battle, change: Reassign) -> Cost:
    vessel = battle.state.vessels[change.ship]
    if why_not := moves.reassign_refusal(vessel, change):
        return Cost(why_not)
    posts = moves.assignment_for(change.posts).posts
    return Cost(
        "",
        moves.delay(battle.state, vessel.crew[change.who], change),
        _penalty(battle.rules, vessel.ship, posts),
        tuple(moves.displaced(vessel, change.who, posts)),
    )


def figure_limits(battle: Battle, ship: str, figure: Figure, of: str = "") -> tuple[int, int]:
    """The least and the most that an Overrule may set."""
    return limits(battle.state.vessels[ship], figure, of)


def odds_at(
    rules: CombatRules,
    ship: Ship,
    character: Character,
    post: Post,
    posts: tuple[Post, ...] = (),
    hits: Mapping[str, int] | None = None,
) -> dict[str, Odds]:
    """Each check of a post, by title, for someone who holds all of ``posts``.

    It needs no battle, so it leaves out range and help. Damage counts if ``hits`` gives it by part.
    """
    penalty = for_each(rules.dm.extra_role, extra_roles(ship, posts))
    penalty += _damage_dms(rules, post, hits or {})
    odds = {}
    for title, task, usual in _checks(rules, Vessel.of(ship, ""), post):
        dms = (*task_dms(rules, character, task), *penalty, *(dm for dm in usual if dm.value))
        odds[title] = Odds(dms, rules.chance(total_dm(dms)))
    return odds


def _damage_dms(rules: CombatRules, post: Post, hits: Mapping[str, int]) -> list[DM]:
    is_gunner = post.role is Role.GUNNER
    applying = (
        (rules.dm.damaged_mount, is_gunner and hits.get(post.room)),
        (rules.dm.disabled_bridge, is_gunner and hits.get(System.BRIDGE, 0) >= DISABLED),
        (rules.dm.damaged_sensors, post.role is Role.SENSORS and hits.get(System.SENSORS)),
    )
    return [dm for dm, applies in applying if applies]


def _checks(rules: CombatRules, vessel: Vessel, post: Post) -> list[tuple[str, Task, list[DM]]]:
    if post.role is Role.GUNNER:
        return [("Attack", gunnery_task(vessel.mount(post.room)), [])]
    suite, pilot = DM("Electronics suite", vessel.ship.sensors_dm), vessel.pilot_task(rules)
    checks: dict[Role, list[tuple[str, Task, list[DM]]]] = {
        Role.CAPTAIN: [("Tactics", Task.TACTICS, []), ("Leadership", Task.LEADERSHIP, [])],
        Role.PILOT: [("Line up a shot, or dock", pilot, [])],
        Role.CO_PILOT: [("Dodge", pilot, [])],
        Role.ENGINEER: [("Repair", Task.REPAIR, []), ("Push", Task.PUSH, [rules.dm.pushing])],
        Role.MEDIC: [("First aid", Task.FIRST_AID, [])],
        Role.SENSORS: [("Lock on", Task.LOCK, []), ("Electronic warfare", Task.JAM, [suite])],
    }
    return checks[post.role]


def _penalty(rules: CombatRules, ship: Ship, posts: tuple[Post, ...]) -> int:
    return rules.dm.extra_role.value * extra_roles(ship, posts)


def _ship(rules: CombatRules, vessel: Vessel, gone: set[str]) -> ShipView:
    parts = parts_of(vessel.ship)
    return ShipView(
        ship=vessel.ship,
        side=vessel.side,
        players=vessel.players,
        status=vessel.status,
        hull=vessel.hull,
        structure=vessel.structure,
        armour=vessel.armour,
        thrust=vessel.thrust(rules),
        pushed=vessel.pushed_thrust,
        half_hit=vessel.half_hit,
        dodges=vessel.dodges,
        tactics=vessel.tactics,
        fuel=vessel.fuel,
        fuel_leak=vessel.fuel_leak,
        cargo_lost=vessel.cargo_lost,
        magazine=dict(vessel.magazine),
        locked_on=tuple(dict.fromkeys(n for n in vessel.locks.values() if n not in gone)),
        jamming=tuple(dict.fromkeys(n for n in vessel.jams.values() if n not in gone)),
        point_defence=vessel.point_defence,
        docked_with=vessel.docked_with,
        orders=vessel.orders,
        brief=vessel.brief,
        shares=vessel.shares,
        initiative=vessel.initiative,
        rooms=tuple(_room(rules, vessel, room, parts) for room in rooms_of(vessel.ship)),
    )


def _room(rules: CombatRules, vessel: Vessel, room: str, parts: tuple[str, ...]) -> RoomView:
    return RoomView(
        room,
        sentence(part_title(room)),
        tuple(_part(rules, vessel, part) for part in parts if room_of(part) == room),
        tuple(_person(rules, vessel, hand) for hand in vessel.crew.values() if hand.room == room),
    )


def _part(rules: CombatRules, vessel: Vessel, part: str) -> PartView:
    kind = kind_of(vessel.ship, part)
    hits, effects = vessel.hits.get(part, 0), ("", *rules.systems[kind].effects)
    effect = effects[min(hits, len(effects) - 1)]
    return PartView(part, sentence(part_title(part)), hits, vessel.patches.get(part, 0), effect)


def _person(rules: CombatRules, vessel: Vessel, hand: Hand) -> PersonView:
    character = hand.character
    states = {
        "dead": character.is_dead,
        "unconscious": hand.unconscious,
        "on the move": hand.moving,
        "seriously wounded": is_seriously_wounded(character),
        "wounded": bool(character.wounds),
    }
    return PersonView(
        character,
        hand.posts,
        _penalty(rules, vessel.ship, hand.posts),
        next((state for state, holds in states.items() if holds), ""),
        hand.changing_to.room if hand.changing_to and hand.changing_to.room != hand.room else "",
        hand.initiative,
    )
