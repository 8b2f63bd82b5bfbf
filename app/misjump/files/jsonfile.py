"""Reads JSON, within limits that no honest file comes near."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate

from misjump.errors import BadInputError

MOST_CHARACTERS = 16 * 2**20
MOST_DEPTH = 64
MOST_VALUES = 1_000_000

Json = dict[str, "Json"] | list["Json"] | str | bool | None
"""Numbers are text, as in a YAML Node: files write them either way, and none can be too large."""

_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)
_BRACKET = re.compile(r"[][{}]")
_STEP = {"[": 1, "{": 1, "]": -1, "}": -1}
_MORE = re.compile(r"[^\s\x1a]")
_HALF_PAIR = re.compile(
    r"(\\\\|\\ud[89ab][\da-f]{2}\\ud[c-f][\da-f]{2})|\\ud[89a-f][\da-f]{2}", re.IGNORECASE
)


def parse_json(text: str, source: str) -> Json:
    """``source`` names the file in errors. Several values in a row, one to a line as a database
    keeps them, come as a list."""
    _check_size(text, source)
    if "\\ud" in text or "\\uD" in text:
        # An escape can spell half a surrogate pair, which could never be printed or saved.
        text = _HALF_PAIR.sub(lambda found: found[1] or "?", text)
    try:
        values = list(_values(text))
    except json.JSONDecodeError as error:
        reason = "it stops short" if error.pos >= len(text.rstrip()) else error.msg
        raise BadInputError(
            f"{source}, line {error.lineno}: is not well-formed JSON: {reason}"
        ) from error
    return values[0] if len(values) == 1 else values


def _values(text: str) -> Iterator[Json]:
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)
    at = len(text) - len(text.lstrip())
    while True:
        value, at = decoder.raw_decode(text, at)
        yield value
        if not (more := _MORE.search(text, at)):
            return
        if more[0] not in "[{":
            raise json.JSONDecodeError("there is more after its end", text, more.start())
        at = more.start()


def _check_size(text: str, source: str) -> None:
    if len(text) > MOST_CHARACTERS:
        raise BadInputError(
            f"{source}: is larger than the limit of {MOST_CHARACTERS // 2**20} MB for JSON"
        )
    too_many = f"{source}: holds more than the limit of {MOST_VALUES:,} JSON values"
    # A key and its value take four quotation marks. Counted first, since it is far quicker.
    if text.count('"') > 4 * MOST_VALUES:
        raise BadInputError(too_many)
    bare = _STRING.sub("", text)
    if sum(map(bare.count, ",[{")) > MOST_VALUES:
        raise BadInputError(too_many)
    depths = accumulate(_STEP[bracket[0]] for bracket in _BRACKET.finditer(bare))
    if any(depth > MOST_DEPTH for depth in depths):
        raise BadInputError(f"{source}: is nested more than the limit of {MOST_DEPTH} levels")
