"""Turns a file of format 1 into format 2 before it is read. Each value keeps its line."""

from collections.abc import Iterable

from misjump.files.node import Node

_STEPS_WITH_A_ROLLER = frozenset(
    {
        *("roll initiative", "take a go", "split thrust", "line up", "dock", "resist docking"),
        *("tactics", "leadership", "repair", "push the drive", "spare the drive", "lock on"),
        *("jam", "jam a missile", "first aid", "dodge", "fire sand", "roll to hit"),
        *("roll damage", "point defence"),
    }
)


def upgrade(root: Node) -> None:
    transit = root.get("transit")
    # Format 1 kept an entry as a sentence, which may name what is secret.
    for entry in (*(root.get("log") or ()), *([transit["entry"]] if transit else ())):
        _move(entry, "text", entry, "old_text")
    if battle := root.get("battle"):
        _upgrade_battle(battle)


def _upgrade_battle(battle: Node) -> None:
    if jump := battle.get("jump"):
        _move(jump, "stations_take_minutes", battle, "station_minutes")
    if (to_do := battle.get("to_do")) and isinstance(to_do.value, list):
        to_do.value.reverse()
    _move(battle, "to_do", battle, "agenda")
    for step in _items(battle, "agenda", "damage_to_come"):
        if step["step"].text() in _STEPS_WITH_A_ROLLER:
            step.mapping().setdefault("who", Node("", step.source, step.line, is_quoted=True))
    for gap in _items(battle, "ranges"):
        if gap["range"].text() == "out of reach":
            del gap.mapping()["range"]
    for vessel in _items(battle, "ships"):
        if turn := vessel.mapping().pop("this_turn", None):
            vessel.mapping().update(turn.mapping())
        if vessel.get("keeps_shares"):
            shares = vessel.mapping().setdefault("shares", Node({}, vessel.source, vessel.line))
            _move(vessel, "keeps_shares", shares, "whole_battle")


def _items(node: Node, *keys: str) -> Iterable[Node]:
    return [item for key in keys for item in node.get(key) or ()]


def _move(source: Node, key: str, target: Node, new_key: str) -> None:
    if (value := source.mapping().pop(key, None)) is not None:
        target.mapping()[new_key] = value
