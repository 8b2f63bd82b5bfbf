"""Jump stations and battle roles in the campaign file."""

from collections.abc import Iterable, Mapping

from misjump.campaign.format.values import match_name, read_reference
from misjump.files.node import Node
from misjump.files.yaml_writing import Inline, given
from misjump.rules.character import Character
from misjump.rules.posts import BattleRoles, Post, Station
from misjump.rules.ship import Role


def write_stations(stations: Mapping[Station, str]) -> dict[str, str]:
    return {str(station): stations[station] for station in Station if station in stations}


def read_stations(node: Node, crew: Iterable[Character]) -> dict[Station, str]:
    node.only(*Station)
    return {each: read_reference(name, crew) for each in Station if (name := node.get(each))}


def write_battle_roles(roles: BattleRoles) -> dict[str, object]:
    return {
        name: tuple(Inline(given({"role": post.role, "room": post.room})) for post in roles[name])
        for name in sorted(roles)
    }


def read_battle_roles(node: Node, crew: Iterable[Character]) -> BattleRoles:
    return {
        match_name(posts, name, crew): tuple(map(_read_post, posts))
        for name, posts in node.mapping().items()
    }


def _read_post(node: Node) -> Post:
    node.only("role", "room")
    return Post(node["role"].member(Role), node.optional("room", Node.text, ""))
