"""Imports and builds, in short steps, what a click needs and the start has left out."""

import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from importlib import import_module
from importlib.abc import InspectLoader
from importlib.util import find_spec
from types import CodeType, FunctionType
from typing import cast
from weakref import WeakSet

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QWidget

from misjump.ui.kit.background import END_SLICE, waiting_for

Needs = Callable[[], Iterator[object]]
"""Gives steps that change nothing in sight, and that may be taken any number of times."""

_STRIP = 200
_OURS = "misjump."
_LIBRARIES = ("networkx", "misjump.atlas.download.client")
"""Their imports cannot be cut into steps, and need no Qt, so they go on a thread."""
_painted: WeakSet[QWidget] = WeakSet()


def importing(name: str, seen: set[str] | None = None) -> Iterator[object]:
    """Those of our modules that it imports come first, so that a step runs only one."""
    seen = set() if seen is None else seen
    if name in sys.modules or name in seen:
        return
    seen.add(name)
    if name in _LIBRARIES:
        (yield from waiting_for(partial(import_module, name))).result()
        return
    spec = find_spec(name)
    if code := spec and cast(InspectLoader, spec.loader).get_code(name):
        for each in _named_in(code):
            yield from importing(each, seen)
    yield import_module(name)


def imports_of(function: object, owner: object = None) -> Iterator[object]:
    """The imports in a function's body, and in those of its owner's methods that it names."""
    function = getattr(function, "func", function)  # Of a partial or a cached property.
    left, seen = [function], set[str]()
    members = vars(type(_owner_of(function) if owner is None else owner))
    while left:
        if code := getattr(left.pop(), "__code__", None):
            for name in _named_in(code):
                yield from importing(name)
            named = (
                members[name] for name in code.co_names if name in members and name not in seen
            )
            left += [getattr(each, "func", each) for each in named]
            seen.update(code.co_names)


def building(owner: object, *names: str) -> Iterator[object]:
    """Each name is a cached property of the owner's."""
    for name in names:
        if name not in vars(owner):
            yield from imports_of(getattr(type(owner), name), owner)
            yield END_SLICE
            getattr(owner, name)
            yield END_SLICE


def painting_unseen(
    widget: QWidget,
    size: QSize,
    fill: Callable[[], object] = lambda: None,
    then: Iterable[object] = (),
) -> Iterator[object]:
    """Only once for each. A first painting loads fonts and icons, and takes twice as long."""
    if widget in _painted:
        return
    yield END_SLICE
    if not widget.isVisible():
        fill()
        widget.resize(size)
        yield END_SLICE
        # A strip at a time, since a picture of the whole would add to the peak of memory.
        for top in range(0, size.height(), _STRIP):
            widget.grab(QRect(0, top, size.width(), _STRIP))
            yield END_SLICE
        yield from then
    _painted.add(widget)


def _named_in(code: CodeType) -> list[str]:
    """Among the names that code uses, only a module's has a dot."""
    return [name for name in code.co_names if name.startswith(_OURS)]


def _owner_of(function: object) -> object:
    """The ``self`` of a method, or of a lambda that is written in one."""
    if isinstance(function, FunctionType):
        cells = dict(zip(function.__code__.co_freevars, function.__closure__ or (), strict=True))
        return cells["self"].cell_contents if "self" in cells else None
    return getattr(function, "__self__", None)
