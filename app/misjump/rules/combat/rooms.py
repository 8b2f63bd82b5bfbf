"""A ship's rooms, and which roles one person may hold in them."""

from collections.abc import Sequence

from misjump.rules.posts import Post
from misjump.rules.ship import Role, Ship, System

BRIDGE = System.BRIDGE.value
QUARTERS = "quarters"
"""Where those with no post wait. No location roll strikes it."""
BRIDGE_ROLES = (Role.PILOT, Role.CO_PILOT, Role.SENSORS, Role.CAPTAIN)
HANDS_ON_ROLES = (Role.ENGINEER, Role.MEDIC)
SOLE_ROLES = frozenset({Role.CAPTAIN, Role.PILOT, Role.CO_PILOT, Role.GUNNER})
"""A post in one of these has one holder at a time."""
PILOT = Post(Role.PILOT)
CO_PILOT = Post(Role.CO_PILOT)
SENSORS = Post(Role.SENSORS)
_HOUSED_IN: dict[str, str] = {
    "": BRIDGE,
    System.SENSORS: BRIDGE,
    System.POWER_PLANT: System.M_DRIVE.value,
}
_TITLES: dict[str, str] = {System.M_DRIVE: "M-drive", System.J_DRIVE: "J-drive"}
_COMMON_NOUNS = frozenset({*System, QUARTERS})


def room_of(part: str) -> str:
    """The room that holds a system or a mount, or that a Post names."""
    return _HOUSED_IN.get(part, part)


def parts_of(ship: Ship) -> tuple[str, ...]:
    """The systems and mounts that it has."""
    systems = (each.value for each in System if ship.jump or each is not System.J_DRIVE)
    return (*systems, *(mount.name for mount in ship.mounts))


def kind_of(ship: Ship, part: str) -> str:
    """As the damage table has it: a system's own name, or ``turret`` or ``bay``."""
    return next((mount.kind for mount in ship.mounts if mount.name == part), part)


def rooms_of(ship: Ship) -> tuple[str, ...]:
    mounts = (mount.name for mount in ship.mounts)
    return tuple(dict.fromkeys((BRIDGE, *mounts, *map(room_of, parts_of(ship)), QUARTERS)))


def part_title(part: str) -> str:
    return _TITLES.get(part, part)


def the(part: str) -> str:
    """``the M-drive``, but ``Turret 1``."""
    if part == System.FUEL:
        return "the fuel tank"
    return f"the {part_title(part)}" if part in _COMMON_NOUNS else part


def post_in(role: Role, room: str) -> Post:
    """In the one spelling that lets posts be compared."""
    room = room_of(str(room))
    return Post(role, "" if room == BRIDGE else room)


def post_title(post: Post) -> str:
    return f"{post.role.title()} in {the(post.room)}" if post.room else post.role.title()


def posts_refusal(ship: Ship, posts: Sequence[Post]) -> str:
    """Why one person cannot hold these posts; empty if they can."""
    for role, room in posts:
        if role is Role.GUNNER and all(mount.name != room for mount in ship.mounts):
            return f"a Gunner needs a turret or a bay of {ship.name}"
        if role in BRIDGE_ROLES and room_of(room) != BRIDGE:
            return f"the {role.title()} works on the bridge"
        if room_of(room) not in rooms_of(ship):
            return f"{ship.name} has no room called {room}"
    return _combination_refusal(posts) if len(posts) > 1 else ""


def extra_roles(ship: Ship, posts: Sequence[Post]) -> int:
    """How many of these posts bring a penalty."""
    if len(posts) < 2:
        return 0
    roles = {post.role for post in posts}
    return len(posts) - max([1, *(len(roles & built) for built in ship.built_for)])


def _combination_refusal(posts: Sequence[Post]) -> str:
    roles = [post.role for post in posts]
    if len(set(roles)) < len(roles):
        return "nobody can hold the same role twice"
    if hands_on := [role for role in roles if role in HANDS_ON_ROLES]:
        return f"the {hands_on[0].title()} does not work from a console, so can have no other role"
    return ""
