"""The CSS-like rules that colour a sector's borders and routes."""

import re
from collections.abc import Callable, Mapping

from misjump.atlas.formats.report import quoted
from misjump.atlas.sector import Stroke

Warn = Callable[[str], None]

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_SELECTOR = re.compile(r"(border|route)(?:\.(.+))?", re.IGNORECASE).fullmatch
_UNESCAPED_COMMA = re.compile(r"(?<!\\),")


def read_stylesheet(text: str, warn: Warn) -> dict[tuple[str, str], Stroke]:
    """Strokes by element and code. A later rule overrides only the properties it sets."""
    properties: dict[tuple[str, str], dict[str, str]] = {}
    for rule in filter(str.strip, _COMMENT.sub(" ", text).split("}")):
        selectors, _, body = rule.partition("{")
        pairs = [part.partition(":") for part in body.split(";") if part.strip()]
        if "{" not in rule or not all(colon for _, colon, _ in pairs):
            warn(f"style rule {quoted(rule)} cannot be read; skipped")
            continue
        declared = {name.strip().lower(): value.strip() for name, _, value in pairs}
        for selector in _UNESCAPED_COMMA.split(selectors):
            if match := _SELECTOR(selector.strip()):
                key = match[1].lower(), re.sub(r"\\(.)", r"\1", match[2] or "")
                properties.setdefault(key, {}).update(declared)
            else:
                warn(f"style selector {quoted(selector)} is not a border or a route; skipped")
    return {key: read_stroke(declared, warn) for key, declared in properties.items()}


def read_stroke(properties: Mapping[str, str], warn: Warn) -> Stroke:
    """From ``color``, ``style`` and ``width``, any of which may be blank."""
    style, width = properties.get("style", "").lower(), properties.get("width", "")
    if style not in {"", "solid", "dashed", "dotted", "none"}:
        warn(f"{quoted(style)} is not solid, dashed, dotted or none; ignored")
        style = ""
    if width and not re.fullmatch(r"[0-9]{1,2}(\.[0-9]*)?|\.[0-9]+", width):
        warn(f"{quoted(width)} is not a line width; ignored")
        width = ""
    colour = read_colour(properties.get("color", ""), warn)
    return Stroke(colour, style or None, float(width) if width else None)


def read_colour(text: str, warn: Warn) -> str | None:
    if text and not re.fullmatch(r"#(?:[0-9A-Fa-f]{3}){1,2}|[A-Za-z]+", text):
        warn(f"{quoted(text)} is not a colour; ignored")
        return None
    return text or None
