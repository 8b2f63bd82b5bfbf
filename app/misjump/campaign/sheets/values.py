"""Finds things in a JSON or YAML document whose keys are spelt as its writer pleased."""

import re
from collections import deque
from collections.abc import Iterator
from typing import TypeAlias

from misjump.files.jsonfile import Json
from misjump.files.node import Node

Record: TypeAlias = dict[str, Json]
_FIGURE = re.compile(r"\s*([+-]?\d{1,9}(?:\.\d+)?)\s*")
_MOST_DEPTH = 3


def from_yaml(node: Node) -> Json:
    if isinstance(node.value, dict):
        return {key: from_yaml(child) for key, child in node.value.items()}
    if isinstance(node.value, list):
        return list(map(from_yaml, node.value))
    return None if node.is_blank else node.value


def folded(key: str) -> str:
    return re.sub(r"[\W_]", "", key[:80]).casefold()


def at(value: Json, *path: str) -> Json:
    """None where the path ends early."""
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def named(value: Json, *keys: str) -> Json:
    """What a record has under the first of these folded keys that is filled in."""
    held = {folded(key): each for key, each in value.items()} if isinstance(value, dict) else {}
    return next((held[key] for key in keys if held.get(key) not in (None, "", [], {})), None)


def nearest(record: Record, *keys: str) -> Json:
    """As ``named``, or else in the records inside it, the shallowest first."""
    queue = deque([(record, 0)])
    while queue:
        holder, depth = queue.popleft()
        if (found := named(holder, *keys)) is not None:
            return found
        if depth < _MOST_DEPTH:
            queue += ((each, depth + 1) for each in holder.values() if isinstance(each, dict))
    return None


def records(value: Json) -> Iterator[Record]:
    """Those in a list."""
    return (each for each in (value if isinstance(value, list) else ()) if isinstance(each, dict))


def text_of(value: Json) -> str:
    return value.strip() if isinstance(value, str) else ""


def figure(value: Json) -> float | None:
    match = _FIGURE.fullmatch(value) if isinstance(value, str) else None
    return float(match[1]) if match else None


def whole(value: Json) -> int | None:
    number = figure(value)
    return None if number is None else round(number)


def is_off(value: Json) -> bool:
    return value is False or text_of(value).casefold() in ("false", "no")


def body_of(record: Record) -> Record:
    """Of a Foundry actor or item: ``system``, or ``data`` in an old file."""
    body = record.get("system") or record.get("data")
    return body if isinstance(body, dict) else {}
