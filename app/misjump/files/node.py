"""A value read from a YAML file, which knows where it stood and checks what it holds."""

import difflib
import math
import re
from collections.abc import Callable, Collection, Iterator
from enum import StrEnum
from typing import TypeVar

from misjump.errors import BadInputError
from misjump.rules.words import clipped

_T = TypeVar("_T")
_E = TypeVar("_E", bound=StrEnum)
FIGURE_OR_SWITCH = re.compile(r"[+-]?[\d.]+|true|false")
_NOTHING = frozenset({"", "~", "null", "Null", "NULL"})
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_WHOLE_NUMBER = re.compile(r"([+-]?\d{1,15})(\.0)?")


class Node:
    """Text, a list or a mapping. Text stays as typed until a reader asks for a number or a flag,
    so ``0101`` is never octal and ``No`` is never false by accident."""

    __slots__ = ("is_quoted", "key", "line", "parent", "source", "value")

    def __init__(
        self,
        value: "str | list[Node] | dict[str, Node]",
        source: str,
        line: int,
        is_quoted: bool = False,
    ) -> None:
        self.value = value
        self.source = source
        self.line = line
        self.is_quoted = is_quoted
        self.parent: Node | None = None
        self.key = ""

    def error(self, reason: str) -> BadInputError:
        keys, node = [], self
        while node.parent is not None:
            keys.append(node.key)
            node = node.parent
        where = f"{'.'.join(reversed(keys))}: " if keys else ""
        return BadInputError(f"{self.source}, line {self.line}: {where}{reason}")

    @property
    def is_blank(self) -> bool:
        return isinstance(self.value, str) and not self.is_quoted and self.value in _NOTHING

    def mapping(self) -> "dict[str, Node]":
        if isinstance(self.value, dict):
            return self.value
        if self.is_blank:
            return {}
        raise self.error("expected lines of the form 'key: value'")

    def __getitem__(self, key: str) -> "Node":
        child = self.mapping().get(key)
        if child is None:
            raise self.error(f"'{key}' is missing")
        return child

    def get(self, key: str) -> "Node | None":
        """The value at ``key``; None if it is missing or left blank."""
        child = self.mapping().get(key)
        return None if child is None or child.is_blank else child

    def optional(self, key: str, read: "Callable[[Node], _T]", default: _T) -> _T:
        child = self.get(key)
        return default if child is None else read(child)

    def only(self, *keys: str) -> "Node":
        """Refuse any other key, so that a misspelt one is never ignored."""
        for key, child in self.mapping().items():
            if key not in keys:
                raise child.error(f"unknown key; {_suggestion(key, keys)}")
        return self

    def __iter__(self) -> "Iterator[Node]":
        if isinstance(self.value, list):
            return iter(self.value)
        if self.is_blank:
            return iter(())
        raise self.error("expected a list")

    def each(self, key: str, read: "Callable[[Node], _T]") -> tuple[_T, ...]:
        """Every item of the list at ``key``, which may be missing."""
        return tuple(map(read, self.get(key) or ()))

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.error("expected text; put it in quotes if it holds ': ', '[' or '{'")
        return self.value

    def name(self) -> str:
        if not self.text().strip():
            raise self.error("must not be empty")
        return self.text()

    def key_node(self, key: str) -> "Node":
        """The key that this value stands under, as a value to be read and checked."""
        node = Node(key, self.source, self.line, is_quoted=True)
        node.parent, node.key = self.parent, self.key
        return node

    def integer(self, least: float | None = None, most: float | None = None) -> int:
        match = _WHOLE_NUMBER.fullmatch(self._figure())
        if not match:
            raise self.error(f"expected a whole number, not '{clipped(self.text())}'")
        number = int(match[1])
        self._check_range(number, least, most)
        return number

    def number(self, least: float | None = None, most: float | None = None) -> float:
        try:
            number = float(self._figure())
        except ValueError:
            number = math.nan
        if not math.isfinite(number):
            raise self.error(f"expected a number such as 2.5, not '{clipped(self.text())}'")
        self._check_range(number, least, most)
        return number

    def flag(self) -> bool:
        flag = _FLAGS.get(self.text().strip().lower())
        if flag is None:
            raise self.error(f"expected true or false, not '{clipped(self.text())}'")
        return flag

    def one_of(self, choices: Collection[str]) -> str:
        if (typed := self.text()) in choices:
            return typed
        typed = typed.strip()
        for choice in choices:
            if choice.strip().casefold() == typed.casefold():
                return choice
        raise self.error(f"'{clipped(typed)}' is not known; {_suggestion(typed, choices)}")

    def member(self, kind: type[_E]) -> _E:
        return kind(self.one_of([member.value for member in kind]))

    def parsed(self, parse: Callable[[str], _T]) -> _T:
        """The text through a parser, whose BadInputError gains this file and line."""
        text = self.text()
        try:
            return parse(text)
        except BadInputError as error:
            raise self.error(str(error)) from error

    def over(self, base: "Node") -> "Node":
        """``base`` with whatever this one gives instead. Mappings merge key by key."""
        if self.is_blank and isinstance(base.value, str) and FIGURE_OR_SWITCH.fullmatch(base.value):
            raise self.error(f"has no value; give one, or delete the line to keep {base.value}")
        if not isinstance(base.value, dict):
            return self
        if not isinstance(self.value, dict):
            return base if self.is_blank else self
        children = dict(base.value)
        for key, child in self.value.items():
            children[key] = child.over(children[key]) if key in children else child
        merged = Node(children, self.source, self.line)
        merged.parent, merged.key = self.parent, self.key
        return merged

    def _figure(self) -> str:
        # A figure pasted from a rulebook has a real minus sign or a dash.
        return self.text().strip().replace("−", "-").replace("–", "-")

    def _check_range(self, number: float, least: float | None, most: float | None) -> None:
        if least is not None and number < least:
            raise self.error(f"must be at least {least}, not {self.text()}")
        if most is not None and number > most:
            raise self.error(f"must be at most {most}, not {self.text()}")


def _suggestion(typed: str, choices: Collection[str]) -> str:
    folded = {choice.lower(): choice for choice in choices if choice}
    if near := difflib.get_close_matches(typed.lower(), folded, n=1, cutoff=0.7):
        return f"did you mean '{folded[near[0]]}'?"
    return f"use one of {', '.join(folded.values())}" if folded else "there are none to choose from"
