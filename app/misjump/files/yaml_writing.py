"""Writes plain values as YAML that a person can read and any parser reads back the same."""

import re
from collections.abc import Mapping
from enum import Enum
from functools import lru_cache

import yaml

_DUMPER = yaml.CSafeDumper if yaml.__with_libyaml__ else yaml.SafeDumper
# Line ends that only YAML knows as such; outside double quotes they would not come back.
_ODD_BREAKS = re.compile("[\r\x85\u2028\u2029]")
_TEXT_TAG = "tag:yaml.org,2002:str"


class Inline(dict[str, object]):
    """A small mapping, written on one line. A tuple is likewise a list on one line."""


def yaml_text(value: object) -> str:
    # As events rather than by yaml.dump, which takes twice as long over years of log.
    events: list[yaml.Event] = [yaml.StreamStartEvent(), yaml.DocumentStartEvent()]
    _add(events, value)
    events += yaml.DocumentEndEvent(), yaml.StreamEndEvent()
    return str(yaml.emit(events, Dumper=_DUMPER, allow_unicode=True, width=10_000))


def given(values: Mapping[str, object]) -> dict[str, object]:
    """Without the keys that hold nothing, zero or false, which a reader takes as missing."""
    return {key: value for key, value in values.items() if value}


def _add(events: list[yaml.Event], value: object) -> None:
    if isinstance(value, Enum):
        events.append(_text(value.value))
    elif isinstance(value, str):
        events.append(_text(value))
    elif isinstance(value, dict):
        is_inline = isinstance(value, Inline)
        events.append(yaml.MappingStartEvent(None, None, True, flow_style=is_inline))
        for key, child in value.items():
            _add(events, key)
            _add(events, child)
        events.append(yaml.MappingEndEvent())
    elif isinstance(value, list | tuple):
        is_inline = isinstance(value, tuple)
        events.append(yaml.SequenceStartEvent(None, None, True, flow_style=is_inline))
        for child in value:
            _add(events, child)
        events.append(yaml.SequenceEndEvent())
    elif isinstance(value, int | float | None):
        events.append(_figure(value))
    else:
        raise TypeError(f"{value!r} is not a plain value")


@lru_cache(maxsize=1024)
def _text(text: str) -> yaml.ScalarEvent:
    if not text.isascii():
        text = text.encode(errors="replace").decode()
    style = None
    if _ODD_BREAKS.search(text) or text.endswith("\n"):
        style = '"'
    elif "\n" in text:
        style = "|"
    elif text.isdigit():
        style = "'"
    tag = yaml.resolver.Resolver().resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    return yaml.ScalarEvent(None, None, (tag == _TEXT_TAG, True), text, style=style)


@lru_cache(maxsize=1024, typed=True)
def _figure(value: float | bool | None) -> yaml.ScalarEvent:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    node = yaml.representer.SafeRepresenter().represent_data(value)
    return yaml.ScalarEvent(None, None, (True, True), node.value)
