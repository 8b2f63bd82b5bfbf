"""Reads and writes dataclasses and named tuples as YAML values, by their fields' declarations.

It reads Nodes, not plain values, so that every error names its line and text is never taken
for a number. ``misjump.fields`` has what a field may declare.
"""

import dataclasses
import operator
from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from functools import cache, cached_property, reduce
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, TypeVar, Union, get_args, get_origin

from misjump.fields import Form, Kept, Key
from misjump.files import codecs
from misjump.files.codecs import Codec, Scope, mark_of
from misjump.files.node import Node

_T = TypeVar("_T")
_NO_DEFAULT = dataclasses.MISSING
FormMaker = Callable[["Converter", Any], Codec]
"""Makes a type's Codec from those of its parts."""
Forms = Mapping[Any, Codec | FormMaker]
Checks = Mapping[type, Callable[[Any, Node], Any]]
Scopes = Mapping[type, Callable[[Node, Scope], Scope]]


class Converter:
    """``forms`` say how to keep a type, or a named Form, that is no plain record. ``checks`` see
    each record of their type once it is read, and return it or raise. ``scopes`` see its Node
    before that, and return the names that its fields may be Among."""

    def __init__(
        self, forms: Forms, checks: Checks | None = None, scopes: Scopes | None = None
    ) -> None:
        self._forms = forms
        self._checks = checks or {}
        self._scopes = scopes or {}
        self.codec: Callable[[Any], Codec] = cache(self._codec)
        self.record: Callable[[Any], Codec] = cache(self._record)

    def read(self, kind: type[_T], node: Node, scope: Scope | None = None) -> _T:
        value: _T = self.codec(kind).read(node, scope or {})
        return value

    def write(self, value: object, scope: Scope | None = None) -> Any:
        return self.codec(type(value)).write(value, scope or {})

    def keys(self, kind: type) -> Sequence[str]:
        """Those that a record may have."""
        keys = self.record(kind).keys
        return keys() if keys else ()

    def _record(self, kind: type) -> Codec:
        """As its fields declare it, whatever form it has, and without refusing other keys."""
        record = _Record(self, kind, self._checks.get(kind), self._scopes.get(kind))
        return Codec(record.read, record.write, lambda: record.keys)

    def _codec(self, hint: Any) -> Codec:
        kind, marks, _ = _unwrapped(hint)
        form = mark_of(marks, Form)
        made = self._forms.get(form.name if form else get_origin(kind) or kind)
        made = made or self._forms.get(kind)
        if made is None:
            codec = self._by_shape(kind, marks)
        else:
            codec = made if isinstance(made, Codec) else made(self, kind)
        if codec.keys and Kept.MERGED not in marks:
            codec = codecs.refusing_other_keys(codec)
        return codecs.on_one_line(codec) if Kept.ONE_LINE in marks else codec

    def _by_shape(self, kind: Any, marks: Sequence[object]) -> Codec:
        origin, parts = get_origin(kind), get_args(kind)
        if origin is None:
            is_plain = kind in (str, int, float, bool) or issubclass(kind, Enum)
            return codecs.scalar(kind, marks) if is_plain else self.record(kind)
        if Kept.BY_NAME in marks:
            return codecs.by_name(self.codec(parts[origin is not tuple]), origin is not tuple)
        if origin not in (dict, Mapping):
            return codecs.collection(origin, self.codec(parts[0]))
        key_marks = _unwrapped(parts[0])[1]
        if any(mark is Kept.MERGED or isinstance(mark, Key) for mark in key_marks):
            # A key that is more than a word cannot be a YAML key, so each pair is a row.
            row = dataclasses.make_dataclass("Row", [("key", parts[0]), ("value", parts[1])])
            return codecs.rows(self.codec(row), row)
        return codecs.mapping(self.codec(parts[0]), self.codec(parts[1]), Kept.NO_ZEROES in marks)


def tagged(key: str, kinds: Mapping[str, type], share_keys: bool = False) -> FormMaker:
    """The form of a value that is one of several records, with ``key`` to say which.

    With ``share_keys``, those of the other kinds are passed over: in a file that lies over
    another, they may be left from it.
    """
    names = {kind: name for name, kind in kinds.items()}

    def make(converter: Converter, _hint: Any) -> Codec:
        keys_of = converter.keys

        @cache
        def every_key() -> Sequence[str]:
            return tuple(dict.fromkeys([key, *(each for kind in names for each in keys_of(kind))]))

        def read(node: Node, scope: Scope) -> object:
            kind = kinds[node[key].one_of(kinds)]
            if not share_keys:
                node.only(key, *keys_of(kind))
            return converter.record(kind).read(node, scope)

        def write(value: object, scope: Scope) -> object:
            return {key: names[type(value)], **converter.record(type(value)).write(value, scope)}

        return Codec(read, write, every_key if share_keys else None)

    return make


class _Field(NamedTuple):
    name: str
    key: str
    codec: Codec
    default: object
    is_required: bool
    is_always_written: bool
    is_merged: bool


class _Record:
    def __init__(
        self,
        converter: Converter,
        kind: type,
        check: Callable[[Any, Node], Any] | None,
        scope_of: Callable[[Node, Scope], Scope] | None,
    ) -> None:
        self._converter = converter
        self._kind = kind
        self._check = check
        self._scope_of = scope_of
        self._start: dict[str, None] = {}
        """The fields that have no default, and yet need not be in the file."""

    @cached_property
    def _fields(self) -> list[_Field]:
        """Worked out on first use: most campaigns hold few of the kinds that one can."""
        fields = []
        for name, hint, declared in _declared(self._kind):
            default = declared
            _, marks, is_optional = _unwrapped(hint)
            if default is _NO_DEFAULT and (is_optional or Kept.NEVER in marks):
                default = self._start[name] = None
            if Kept.NEVER not in marks:
                key = mark_of(marks, Key) or Key(name)
                is_required = default is _NO_DEFAULT or Kept.REQUIRED in marks
                flags = is_required, is_required or Kept.ALWAYS in marks, Kept.MERGED in marks
                fields.append(_Field(name, key.name, self._converter.codec(hint), default, *flags))
        return fields

    @cached_property
    def keys(self) -> Sequence[str]:
        return tuple(key for field in self._fields for key in _keys_of(field))

    def read(self, node: Node, scope: Scope) -> object:
        fields, children = self._fields, node.mapping()
        if self._scope_of:
            scope = {**scope, **self._scope_of(node, scope)}
        values: dict[str, object] = dict(self._start)
        for field in fields:
            if field.is_merged:
                if field.is_required or any(map(node.get, _keys_of(field))):
                    values[field.name] = field.codec.read(node, scope)
            elif field.is_required:
                values[field.name] = field.codec.read(node[field.key], scope)
            elif (child := children.get(field.key)) is not None and not child.is_blank:
                values[field.name] = field.codec.read(child, scope)
        record = self._kind(**values)
        return self._check(record, node) if self._check else record

    def write(self, record: object, scope: Scope) -> dict[str, object]:
        written: dict[str, object] = {}
        for name, key, codec, default, _, is_always_written, is_merged in self._fields:
            value = getattr(record, name)
            if value is None or (value == default and not is_always_written):
                continue
            if is_merged:
                written.update(codec.write(value, scope))
            else:
                written[key] = codec.write(value, scope)
        return written


def _keys_of(field: _Field) -> Sequence[str]:
    return field.codec.keys() if field.is_merged and field.codec.keys else (field.key,)


def _declared(kind: Any) -> list[tuple[str, Any, object]]:
    """Each field's name, type and default."""
    if not dataclasses.is_dataclass(kind):
        hints, defaults = kind.__annotations__, kind._field_defaults
        return [(name, hints[name], defaults.get(name, _NO_DEFAULT)) for name in kind._fields]
    return [
        (each.name, each.type, maker() if callable(maker := each.default_factory) else each.default)
        for each in dataclasses.fields(kind)
    ]


def _unwrapped(hint: Any) -> tuple[Any, tuple[object, ...], bool]:
    """The bare type, its marks, and whether it may be None."""
    if get_origin(hint) is Annotated:
        kind, marks, is_optional = _unwrapped(hint.__origin__)
        return kind, (*marks, *hint.__metadata__), is_optional
    if get_origin(hint) in (Union, UnionType) and NoneType in get_args(hint):
        others = (each for each in get_args(hint) if each is not NoneType)
        return (*_unwrapped(reduce(operator.or_, others))[:2], True)
    return hint, (), False
