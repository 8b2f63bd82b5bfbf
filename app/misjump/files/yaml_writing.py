"""Writes plain values as YAML that a person can read and any parser reads back the same."""

import re
from collections.abc import Mapping
from enum import Enum

import yaml

_BASE = yaml.CSafeDumper if yaml.__with_libyaml__ else yaml.SafeDumper
# Line ends that only YAML knows as such; outside double quotes they would not come back.
_ODD_BREAKS = re.compile("[\r\x85\u2028\u2029]")


class Inline(dict[str, object]):
    """A small mapping, written on one line. A tuple is likewise a list on one line."""


def yaml_text(value: object) -> str:
    return yaml.dump(value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=10_000)


def given(values: Mapping[str, object]) -> dict[str, object]:
    """Without the keys that hold nothing, zero or false, which a reader takes as missing."""
    return {key: value for key, value in values.items() if value}


class _Dumper(_BASE):  # type: ignore[misc,valid-type]
    def ignore_aliases(self, data: object) -> bool:
        return True


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    if not text.isascii():
        text = text.encode(errors="replace").decode()
    style = None
    if _ODD_BREAKS.search(text) or text.endswith("\n"):
        style = '"'
    elif "\n" in text:
        style = "|"
    elif text.isdigit():
        style = "'"
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _number(dumper: yaml.SafeDumper, number: float) -> yaml.Node:
    if number.is_integer():
        return dumper.represent_int(int(number))
    return dumper.represent_float(number)


def _inline_list(dumper: yaml.SafeDumper, items: tuple[object, ...]) -> yaml.Node:
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=True)


def _inline_mapping(dumper: yaml.SafeDumper, values: Inline) -> yaml.Node:
    return dumper.represent_mapping("tag:yaml.org,2002:map", values.items(), flow_style=True)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(float, _number)
_Dumper.add_representer(tuple, _inline_list)
_Dumper.add_representer(Inline, _inline_mapping)
_Dumper.add_multi_representer(Enum, lambda dumper, member: _text(dumper, member.value))
