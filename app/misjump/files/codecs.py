"""How plain values, lists and mappings are read from Nodes and made ready to be written."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum
from functools import cache
from typing import Any, NamedTuple, TypeVar

from misjump.fields import Among, Between, Kept
from misjump.files.node import Node
from misjump.files.yaml_writing import Inline

_T = TypeVar("_T")
Scope = Mapping[str, Any]
"""What a value needs from outside itself, such as the names that it may be among."""


class Codec(NamedTuple):
    read: Callable[[Node, Scope], Any]
    write: Callable[[Any, Scope], Any]
    keys: Callable[[], Sequence[str]] | None = None
    """Given for a mapping of known keys, which may be merged into another."""


def simple(read: Callable[[Node], _T], write: Callable[[_T], object], *keys: str) -> Codec:
    """For a value that needs no Scope."""
    return Codec(
        lambda node, _: read(node), lambda value, _: write(value), (lambda: keys) if keys else None
    )


def mark_of(marks: Sequence[object], kind: type[_T]) -> _T | None:
    """The last one counts, so that a field can narrow what its type's alias says."""
    return next((mark for mark in reversed(marks) if isinstance(mark, kind)), None)


def scalar(kind: Any, marks: Sequence[object]) -> Codec:
    return Codec(_scalar_reader(kind, marks), lambda value, _: value)


def _scalar_reader(kind: Any, marks: Sequence[object]) -> Callable[[Node, Scope], object]:
    if among := mark_of(marks, Among):
        if isinstance(offered := among.choices, str):
            return lambda node, scope: kind(node.one_of(scope[offered]))
        return lambda node, _: kind(node.one_of(offered))
    if issubclass(kind, Enum):
        members = {member.value: member for member in kind}
        return lambda node, _: members[node.one_of(members)]
    if kind in (int, float):
        between = mark_of(marks, Between) or Between(None)
        read_figure = Node.integer if kind is int else Node.number
        return lambda node, _: read_figure(node, between.least, between.most)
    read = Node.flag if kind is bool else Node.name if Kept.NOT_BLANK in marks else Node.text
    return lambda node, _: read(node)


def collection(kind: Any, item: Codec) -> Codec:
    """A tuple, list or set. One of plain values is written on one line."""

    def write(values: Iterable[Any], scope: Scope) -> object:
        ordered = sorted(values) if kind in (set, frozenset) else values
        written = [item.write(value, scope) for value in ordered]
        is_plain = not any(isinstance(each, dict | list | tuple) for each in written)
        return tuple(written) if is_plain else written

    return Codec(lambda node, scope: kind([item.read(each, scope) for each in node]), write)


def by_name(item: Codec, as_dict: bool) -> Codec:
    def read(node: Node, scope: Scope) -> object:
        found: dict[str, Any] = {}
        for each in node:
            value = item.read(each, scope)
            if found.setdefault(value.name.casefold(), value) is not value:
                raise each.error(f"the name '{value.name}' is used twice")
        return {each.name: each for each in found.values()} if as_dict else tuple(found.values())

    def write(values: Any, scope: Scope) -> object:
        return [item.write(each, scope) for each in (values.values() if as_dict else values)]

    return Codec(read, write)


def mapping(key: Codec, value: Codec, drops_zeroes: bool) -> Codec:
    def read(node: Node, scope: Scope) -> object:
        pairs = (
            (key.read(child.key_node(name), scope), value.read(child, scope))
            for name, child in node.mapping().items()
            if not child.is_blank
        )
        return {name: held for name, held in pairs if held or not drops_zeroes}

    def write(values: Mapping[Any, Any], scope: Scope) -> object:
        return {key.write(name, scope): value.write(held, scope) for name, held in values.items()}

    return Codec(read, write)


def rows(row: Codec, pair: Callable[[Any, Any], object]) -> Codec:
    """A mapping as a list, with a key and its value in each row."""

    def read(node: Node, scope: Scope) -> object:
        found, lines = {}, dict[object, int]()
        for each in node:
            key, value = vars(row.read(each, scope)).values()
            if key in found:
                raise each.error(f"line {lines[key]} has one for the same already; join the two")
            found[key], lines[key] = value, each.line
        return found

    def write(values: Mapping[Any, Any], scope: Scope) -> object:
        return [row.write(pair(*each), scope) for each in values.items()]

    return Codec(read, write)


def refusing_other_keys(codec: Codec) -> Codec:
    """So that a misspelt key is never ignored."""
    keys, read_known = codec.keys or tuple, codec.read
    known = cache(lambda: frozenset(keys()))

    def read(node: Node, scope: Scope) -> object:
        if not node.mapping().keys() <= known():
            node.only(*keys())
        return read_known(node, scope)

    return Codec(read, codec.write)


def on_one_line(codec: Codec) -> Codec:
    def inline(written: Any) -> object:
        if isinstance(written, list):
            return list(map(inline, written))
        return Inline(written) if isinstance(written, dict) else written

    return codec._replace(write=lambda value, scope: inline(codec.write(value, scope)))
