"""Imports and builds, in short steps, what a click needs and the start has left out."""

import sys
from collections.abc import Callable, Iterator
from importlib import import_module
from importlib.abc import InspectLoader
from importlib.util import find_spec
from types import CodeType
from typing import cast

from misjump.ui.kit.background import END_SLICE

Needs = Callable[[], Iterator[object]]
"""Gives steps that change nothing in sight, and that may be taken any number of times."""

_OURS = "misjump."


def importing(name: str, seen: set[str] | None = None) -> Iterator[object]:
    """Those of our modules that it imports come first, so that a step runs only one."""
    seen = set() if seen is None else seen
    if name in sys.modules or name in seen:
        return
    seen.add(name)
    spec = find_spec(name)
    if code := spec and cast(InspectLoader, spec.loader).get_code(name):
        for each in _named_in(code):
            yield from importing(each, seen)
    yield import_module(name)


def imports_of(*functions: object) -> Iterator[object]:
    """The imports in the body of each function, method, cached property or partial."""
    for function in functions:
        inner = getattr(function, "func", function)
        if code := getattr(inner, "__code__", None):
            for name in _named_in(code):
                yield from importing(name)


def building(owner: object, *names: str) -> Iterator[object]:
    """Each name is a cached property of the owner's."""
    for name in names:
        if name not in vars(owner):
            yield from imports_of(getattr(type(owner), name))
            yield END_SLICE
            getattr(owner, name)
            yield END_SLICE


def _named_in(code: CodeType) -> list[str]:
    """Among the names that code uses, only a module's has a dot."""
    return [name for name in code.co_names if name.startswith(_OURS)]
