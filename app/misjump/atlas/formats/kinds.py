"""Tells the files that describe sectors from those that hold worlds, by how they begin."""

import re
from enum import Enum, auto

from misjump.atlas.formats.cells import UWP
from misjump.atlas.formats.msec import looks_like_msec


class Kind(Enum):
    """Of two metadata files for a sector, the kind listed first says more."""

    XML = auto()
    JSON = auto()
    MSEC = auto()
    INDEX = auto()
    INDEX_LIST = auto()
    ZIP = auto()
    WORLD_LIST = auto()
    """In JSON or XML."""
    FOREIGN = auto()
    """XML or JSON about something else."""
    TEXT = auto()


METADATA = (Kind.XML, Kind.JSON, Kind.MSEC)
_ROOTS = {"Sector": Kind.XML, "Sectors": Kind.INDEX}
_TAG_OR_COMMENT = re.compile(r"<(\w+)|<!--.*?(?:-->|\Z)", re.DOTALL)
_JSON_KEY = re.compile(r'"(?:Names|Subsectors|Borders|Routes|Labels|X)"\s*:').search
_OPENS_MARKUP = re.compile(r'\s*(?:(?:```|//).*\n\s*){0,20}(?:<|(?:\[\s*)?\{\s*")').match
_UWP_FIELD = re.compile(
    rf"""(?i:["<\s](?:u[wp]p\w{{0,8}}|profile))(?:"\s*:\s*"|>|=["'])"""
    rf"""(?:[^"<]{{0,60}}?{UWP}|[A-EX][0-9A-Z]{{7}}["'<])"""
    r'|(?i:"starport"\s*:\s*"[A-EX]")'
).search
_UWP_WORDS = ("uwp", "upp", "profile", "starport")
_LIST_HEADER = re.compile(r'(?im)(?:^|[\t,;])[ "]*path[ "]*(?:$|[\t,;]|tags)')


def kind_of(opening: str) -> Kind:
    text = opening.lstrip()
    if text.startswith(("PK\x03\x04", "PK\x05\x06")):
        return Kind.ZIP
    if is_world_list(text):
        return Kind.WORLD_LIST
    if text.startswith("<"):
        tags = (found[1] for found in _TAG_OR_COMMENT.finditer(text) if found[1])
        return _ROOTS.get(next(tags, ""), Kind.FOREIGN)
    if re.match(r'\{\s*["}]|\[\s*\{', text):
        is_sector = text[0] == "{" and _JSON_KEY(text) and '"Sectors"' not in text
        return Kind.JSON if is_sector else Kind.FOREIGN
    if ".xml" in text.lower() and _LIST_HEADER.search(text) and not re.search(UWP, text):
        return Kind.INDEX_LIST
    return Kind.MSEC if looks_like_msec(text) else Kind.TEXT


def is_world_list(text: str) -> bool:
    if not _OPENS_MARKUP(text):
        return False
    # Looking for the bare words first is several times quicker, and few metadata files have one.
    return any(map(text.lower().__contains__, _UWP_WORDS)) and bool(_UWP_FIELD(text))
