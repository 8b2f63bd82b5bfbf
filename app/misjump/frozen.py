"""Frozen dataclasses that are quicker to define, for the sake of the window's start.

Python compiles ``==``, the hash and the repr afresh for each dataclass, which is half the cost of
defining one. These behave alike, and are not compiled.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields
from functools import partial
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform, overload

_Class = TypeVar("_Class", bound=type)


@overload
def frozen(kind: _Class, /) -> _Class: ...
@overload
def frozen(*, slots: bool = False, kw_only: bool = False) -> Callable[[_Class], _Class]: ...
@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(kind: Any = None, /, **options: bool) -> Any:
    if kind is None:
        return partial(frozen, **options)
    # Without one, a docstring would be made from its signature.
    kind.__doc__ = kind.__doc__ or kind.__name__
    kind = dataclass(kind, frozen=True, eq=False, repr=False, **options)
    parts = fields(kind)
    compared = _values([each.name for each in parts if each.compare])
    hashed = _values([each.name for each in parts if each.compare and each.hash is not False])

    def equals(self: object, other: object) -> Any:
        is_alike = other.__class__ is self.__class__
        return compared(self) == compared(other) if is_alike else NotImplemented

    kind.__eq__, kind.__hash__, kind.__repr__ = equals, lambda self: hash(hashed(self)), _repr
    return kind


def _values(names: Sequence[str]) -> Callable[[object], tuple[object, ...]]:
    if len(names) > 1:
        return attrgetter(*names)
    return lambda self: tuple([getattr(self, name) for name in names])


def _repr(self: Any) -> str:
    shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"
