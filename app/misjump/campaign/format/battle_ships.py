"""The ships of a saved battle, and the people aboard them."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import TypeVar

from misjump.campaign.format.crew import read_character, write_character
from misjump.campaign.format.ships import read_ship, write_ship
from misjump.campaign.format.values import read_count, read_name, read_named, read_tons
from misjump.files.node import Node
from misjump.files.yaml_writing import Inline, given
from misjump.rules.combat.encounter import ENEMY, PLAYERS, Brief, Shares
from misjump.rules.combat.moves import errand_for
from misjump.rules.combat.rooms import parts_of, post_in, posts_refusal, rooms_of
from misjump.rules.combat.ruleset import DESTROYED
from misjump.rules.combat.vessel import Errand, Hand, Order, Orders, Split, Status, Vessel
from misjump.rules.posts import Post
from misjump.rules.ship import Ammunition, Role, Ship

_T = TypeVar("_T")
_ORDERS = ("dodge", "sand", "screens", "point_defence")


def write_brief(brief: Brief) -> dict[str, object]:
    figures = {"first": brief.first, "second": brief.second, "gunner": brief.gunner}
    optional = {"engineer": brief.engineer, "shares": brief.shares and _write_shares(brief.shares)}
    return Inline(figures, dex=brief.dex, **{k: v for k, v in optional.items() if v is not None})


def read_brief(node: Node, ship: Ship) -> Brief:
    node.only("first", "second", "gunner", "dex", "engineer", "shares")
    usual = Brief()
    brief = Brief(
        node["first"].integer(0, 99),
        node["second"].integer(0, 99),
        node.optional("gunner", lambda skill: skill.integer(-99, 99), usual.gunner),
        node.optional("dex", lambda dex: dex.integer(0, 99), usual.dex),
        node.optional("engineer", lambda dm: dm.integer(0, 99), None),
        node.optional("shares", lambda shares: _read_shares(shares, ship), None),
    )
    if brief.shares and (reason := brief.refusal(ship, brief.shares)):
        raise node["shares"].error(reason)
    return brief


def write_vessel(vessel: Vessel) -> dict[str, object]:
    now = {
        "hull": vessel.hull,
        "structure": vessel.structure,
        "armour": vessel.armour,
        "fuel": vessel.fuel,
    }
    held = {
        "hits": Inline(vessel.hits),
        "patched": Inline(vessel.patches),
        "hits_from_pushing": vessel.hits_from_pushing,
        "half_hit": vessel.half_hit,
        "fuel_leak": vessel.fuel_leak,
        "cargo_lost": vessel.cargo_lost,
        "magazine": Inline(vessel.magazine.items()),
        "pushed_thrust": vessel.pushed_thrust,
        "docked_with": vessel.docked_with,
        "locks": Inline(vessel.locks),
        "jamming": Inline(vessel.jams),
        "brief": vessel.brief and write_brief(vessel.brief),
        "shares": _write_shares(vessel.shares),
        "keeps_shares": vessel.shares.whole_battle,
    }
    this_turn = {
        "tactics": vessel.tactics,
        "closing": Inline(vessel.closing),
        "dodges": vessel.dodges,
        "lined_up": Inline(vessel.lined_up),
        "point_defence": vessel.point_defence,
        "posts_used": tuple(map(write_post, sorted(vessel.used))),
    }
    crew = [_write_hand(hand) for hand in vessel.crew.values()]
    return {
        "ship": write_ship(vessel.ship),
        "side": vessel.side,
        "status": vessel.status,
        **now,
        **given(held),
        **_write_initiative(vessel.initiative),
        **({"last_split": _write_split(vessel.last_split)} if vessel.last_split else {}),
        "standing_orders": Inline(zip(_ORDERS, vessel.orders, strict=True)),
        **given({"this_turn": given(this_turn), "crew": crew}),
    }


def read_vessel(node: Node, players: bool, ships: Collection[str]) -> Vessel:
    node.only(
        *("ship", "side", "status", "hull", "structure", "armour", "fuel", "hits", "patched"),
        *("hits_from_pushing", "half_hit", "fuel_leak", "cargo_lost", "magazine", "pushed_thrust"),
        *("docked_with", "locks", "jamming", "brief", "shares", "initiative", "standing_orders"),
        *("keeps_shares", "last_split", "this_turn", "crew"),
    )
    ship = read_ship(node["ship"])
    read_named(node.get("crew"), lambda hand: read_character(hand["character"]))
    hands = node.each("crew", lambda hand: _read_hand(hand, ship))
    crew = {hand.character.name: hand for hand in hands}
    brief = node.optional("brief", lambda brief: read_brief(brief, ship), None)
    if bool(brief) == bool(crew):
        raise node.error("a ship needs either 'brief' or 'crew'")
    magazine = _table(node, "magazine", tuple(Ammunition), read_count)
    shares = node.optional("shares", lambda shares: _read_shares(shares, ship), Shares())
    orders = node["standing_orders"].only(*_ORDERS)
    vessel = Vessel(
        ship=ship,
        name=ship.name,
        side=read_side(node["side"]),
        players=players,
        status=node["status"].member(Status),
        hull=node["hull"].integer(0, ship.hull),
        structure=node["structure"].integer(0, ship.structure),
        armour=node["armour"].integer(0, ship.armour),
        fuel=read_tons(node["fuel"]),
        hits=_table(node, "hits", parts_of(ship), lambda hits: hits.integer(1, DESTROYED)),
        patches=_table(node, "patched", parts_of(ship), read_count),
        hits_from_pushing=node.optional("hits_from_pushing", read_count, 0),
        half_hit=node.optional("half_hit", Node.flag, False),
        fuel_leak=node.optional("fuel_leak", read_count, 0),
        cargo_lost=node.optional("cargo_lost", lambda share: share.integer(0, 100), 0),
        magazine={Ammunition(kind): count for kind, count in magazine.items()},
        pushed_thrust=node.optional("pushed_thrust", read_count, 0),
        docked_with=node.optional("docked_with", lambda other: other.one_of(ships), ""),
        locks=_table(node, "locks", crew, lambda other: other.one_of(ships)),
        jams=_table(node, "jamming", crew, lambda other: other.one_of(ships)),
        brief=brief,
        shares=replace(shares, whole_battle=node.optional("keeps_shares", Node.flag, False)),
        initiative=node.optional("initiative", Node.integer, None),
        orders=Orders(*(orders[key].member(Order) for key in _ORDERS)),
        last_split=node.optional("last_split", lambda split: _read_split(split, ship, ships), None),
        crew=crew,
    )
    if turn := node.get("this_turn"):
        _read_this_turn(turn, vessel, ships)
    return vessel


def write_post(post: Post) -> Inline:
    return Inline(given({"role": post.role, "room": post.room}))


def read_post(node: Node, ship: Ship) -> Post:
    role = node.only("role", "room")["role"].member(Role)
    post = post_in(role, node.optional("room", Node.text, ""))
    if reason := posts_refusal(ship, (post,)):
        raise node.error(reason)
    return post


def read_side(node: Node) -> str:
    """Any name will do, but a 'players' typed by hand must not turn an ally into an enemy."""
    typed = read_name(node).strip()
    return {side.casefold(): side for side in (PLAYERS, ENEMY)}.get(typed.casefold(), typed)


def read_dm(node: Node) -> int:
    return node.integer(-999, 999)


def mount_names(ship: Ship) -> list[str]:
    return [mount.name for mount in ship.mounts]


def _table(
    node: Node, key: str, keys: Collection[str], read: Callable[[Node], _T]
) -> dict[str, _T]:
    table = node.get(key)
    rows: Mapping[str, Node] = table.only(*keys).mapping() if table else {}
    return {name: read(value) for name, value in rows.items()}


def _read_this_turn(node: Node, vessel: Vessel, ships: Collection[str]) -> None:
    node.only("tactics", "closing", "dodges", "lined_up", "point_defence", "posts_used")
    mounts = mount_names(vessel.ship)
    vessel.tactics = node.optional("tactics", Node.integer, 0)
    vessel.closing = _table(node, "closing", ships, Node.integer)
    vessel.dodges = node.optional("dodges", read_count, 0)
    vessel.lined_up = _table(node, "lined_up", mounts, read_dm)
    vessel.point_defence = node.each("point_defence", lambda mount: mount.one_of(mounts))
    vessel.used = set(node.each("posts_used", lambda post: read_post(post, vessel.ship)))


def _write_shares(shares: Shares) -> Inline:
    figures = {
        "guns": Inline(shares.guns),
        "initiative": shares.initiative,
        "engineering": shares.engineering,
    }
    return Inline(given(figures))


def _read_shares(node: Node, ship: Ship) -> Shares:
    node.only("guns", "initiative", "engineering")
    return Shares(
        _table(node, "guns", mount_names(ship), read_count),
        node.optional("initiative", read_count, 0),
        node.optional("engineering", read_count, 0),
    )


def _write_split(split: Split) -> Inline:
    uses = {"dodges": split.dodges, "line_up": split.line_up, "dock": split.dock}
    return Inline(closing=Inline(split.closing), **given(uses))


def _read_split(node: Node, ship: Ship, ships: Collection[str]) -> Split:
    node.only("closing", "dodges", "line_up", "dock")
    return Split(
        _table(node, "closing", ships, Node.integer),
        node.optional("dodges", read_count, 0),
        node.each("line_up", lambda mount: mount.one_of(mount_names(ship))),
        node.optional("dock", lambda other: other.one_of(ships), ""),
    )


def _write_initiative(initiative: int | None) -> dict[str, object]:
    return {} if initiative is None else {"initiative": initiative}


def _write_hand(hand: Hand) -> dict[str, object]:
    errand = hand.errand and Inline(posts=tuple(map(write_post, hand.errand.posts)))
    state = {
        "posts": tuple(map(write_post, hand.posts)),
        "unconscious": hand.unconscious,
        "failed_wakings": hand.failed_wakings,
        "untreated_wounds_from_turns": hand.untreated,
        "changing_to": errand,
        "on_the_move": hand.moving,
        "has_had_go_as": hand.had_go,
        "has_acted": hand.has_acted,
        "leadership": hand.leadership,
    }
    return {
        "character": write_character(hand.character),
        "room": hand.room,
        **_write_initiative(hand.initiative),
        **given(state),
    }


def _read_hand(node: Node, ship: Ship) -> Hand:
    node.only(
        *("character", "room", "initiative", "posts", "unconscious", "failed_wakings"),
        *("untreated_wounds_from_turns", "changing_to", "on_the_move", "has_had_go_as"),
        *("has_acted", "leadership"),
    )

    def read_errand(errand: Node) -> Errand:
        return errand_for(errand.only("posts").each("posts", lambda post: read_post(post, ship)))

    character = read_character(node["character"])
    errand = node.optional("changing_to", read_errand, None)
    return Hand(
        character=character,
        room=node["room"].one_of(rooms_of(ship)),
        posts=node.each("posts", lambda post: read_post(post, ship)),
        initiative=node.optional("initiative", Node.integer, None),
        unconscious=node.optional("unconscious", Node.flag, False) or character.is_down,
        failed_wakings=node.optional("failed_wakings", read_count, 0),
        untreated=node.each("untreated_wounds_from_turns", read_count),
        errand=errand,
        moving=node.optional("on_the_move", Node.flag, False) and errand is not None,
        had_go=node.each("has_had_go_as", lambda role: role.member(Role)),
        has_acted=node.optional("has_acted", Node.flag, False),
        leadership=node.optional("leadership", read_dm, 0),
    )
