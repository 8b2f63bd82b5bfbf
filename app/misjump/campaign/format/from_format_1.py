"""Turns a file of format 1 into format 2 before it is read. Each value keeps its line."""

from collections.abc import Iterable

from misjump.files.node import Node

_MINUTES_A_TURN = 6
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
    if count := battle.mapping().pop("jump", None):
        _upgrade_count(battle, count)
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


def _upgrade_count(battle: Node, count: Node) -> None:
    """It had no course, so that must be set again. The limits and the work done are kept."""

    def number(node: Node, key: str) -> int:
        return node.optional(key, lambda value: value.integer(0), 0)

    def written(value: int) -> Node:
        return Node(str(value), count.source, count.line)

    is_turn_over = battle.optional("phase", Node.text, "") == "end of the turn"
    now = _MINUTES_A_TURN * max(0, number(battle, "turn") - (not is_turn_over))
    limits = {"turns": "clear_of_100_at_minute", "turns_to_10_diameters": "clear_of_10_at_minute"}
    turns = {
        key: written(max(0, -((now - number(count, old)) // _MINUTES_A_TURN)))
        for key, old in limits.items()
    }
    began = number(count, "ready_at_minute") - number(count, "stations_take_minutes")
    battle.mapping()["limit"] = Node(turns, count.source, count.line)
    battle.mapping()["stations_head_start"] = written(max(0, now - began))


def _items(node: Node, *keys: str) -> Iterable[Node]:
    return [item for key in keys for item in node.get(key) or ()]


def _move(source: Node, key: str, target: Node, new_key: str) -> None:
    if (value := source.mapping().pop(key, None)) is not None:
        target.mapping()[new_key] = value
