"""What Traveller Map is asked, and what counts as an answer."""

import json
import re
from functools import partial
from typing import NamedTuple

from misjump.atlas.atlas import Atlas
from misjump.atlas.download.client import Client
from misjump.atlas.formats.data import read_data
from misjump.atlas.formats.report import Report
from misjump.atlas.formats.xml_tree import parse_xml
from misjump.atlas.places import find_place
from misjump.atlas.sector import Sector
from misjump.errors import BadInputError
from misjump.files.reading import decode
from misjump.frozen import frozen
from misjump.rules.hexes import SectorXY

REQUESTS_PER_SECTOR = 2
"""Its worlds and its metadata."""
# A milieu's code becomes part of a folder's name.
_MILIEU = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,30}")
_FURTHEST = 9999
_MOST_SECTORS = 20_000


@frozen
class Catalogue:
    """The sectors that the site lists for one milieu."""

    milieu: str
    outlines: Atlas
    """Names and positions alone."""
    with_worlds: frozenset[SectorXY]

    def find(self, place: str, charted: Atlas) -> SectorXY:
        """A sector by its name or position, or else by a place on the ``charted`` map."""
        if not place.strip():
            raise BadInputError("Give a sector's name, or its position such as -4,-1")
        try:
            return find_place(self.outlines, f"{place} 0101").sector
        except BadInputError as error:
            try:
                return find_place(charted, place).sector
            except BadInputError:
                raise error from None

    def around(self, centre: SectorXY, radius: int) -> list[SectorXY]:
        """A square of sectors, nearest first."""

        def steps(position: SectorXY) -> int:
            return max(abs(position[0] - centre[0]), abs(position[1] - centre[1]))

        return sorted((at for at in self.outlines.sectors if steps(at) <= radius), key=steps)


class SectorFiles(NamedTuple):
    data: bytes
    """Empty for a sector that has no worlds charted."""
    metadata: bytes


def fetch_milieux(client: Client) -> list[str]:
    """The site's usual one comes first."""
    return client.fetch("/api/milieux", {}, _milieux)


def fetch_catalogue(client: Client, milieu: str) -> Catalogue:
    listed = client.fetch("/api/universe", {"milieu": milieu}, _outlines)
    if not listed:
        raise BadInputError(f"the site lists no sectors for {milieu}")
    charted = client.fetch("/api/universe", {"milieu": milieu, "requireData": 1}, _outlines)
    return Catalogue(milieu, Atlas(listed.values()), frozenset(charted))


def fetch_sector(client: Client, catalogue: Catalogue, position: SectorXY) -> SectorFiles:
    query = {"sx": position[0], "sy": position[1], "milieu": catalogue.milieu}
    read = partial(_data, position, position in catalogue.with_worlds)
    return SectorFiles(
        client.fetch("/api/sec", {**query, "type": "TabDelimited"}, read),
        # The JSON form leaves out the credits.
        client.fetch("/api/metadata", {**query, "accept": "text/xml"}, _metadata),
    )


def _milieux(body: bytes) -> list[str]:
    listed = sorted(_objects(_json(body)), key=lambda milieu: not milieu.get("IsDefault"))
    codes = [code for milieu in listed if _MILIEU.fullmatch(code := _text(milieu, "Code"))]
    if not codes:
        raise BadInputError("the site lists no milieux")
    return list(dict.fromkeys(codes))


def _outlines(body: bytes) -> dict[SectorXY, Sector]:
    reply = _json(body)
    sectors: dict[SectorXY, Sector] = {}
    for entry in _objects(reply.get("Sectors") if isinstance(reply, dict) else None):
        position = _coordinate(entry, "X"), _coordinate(entry, "Y")
        texts = (_text(name, "Text") for name in _objects(entry.get("Names") or []))
        name, *others = list(filter(None, texts)) or ["{},{}".format(*position)]
        tags = frozenset(_text(entry, "Tags").split())
        if "meta" not in tags and position not in sectors:  # "meta" is the map's legend.
            sectors[position] = Sector(
                position,
                name,
                has_data=False,
                abbreviation=_text(entry, "Abbreviation"),
                other_names=tuple(others),
                tags=tags,
            )
    return sectors


def _data(position: SectorXY, is_promised: bool, body: bytes) -> bytes:
    text = decode(body)
    if not text.strip():
        if is_promised:
            raise BadInputError("the reply was empty")
        return b""
    if not {"Hex", "UWP"} <= set(text.lstrip().partition("\n")[0].split("\t")):
        raise BadInputError("the reply is not a table of worlds")
    if not text.endswith("\n"):
        raise BadInputError("the reply was cut off")
    read_data(text, position, "the reply")
    return body


def _metadata(body: bytes) -> bytes:
    if parse_xml(decode(body), Report("the reply")).tag != "Sector":
        raise BadInputError("the reply is not a sector's metadata")
    return body


def _json(body: bytes) -> object:
    try:
        return json.loads(decode(body))
    except (ValueError, RecursionError) as error:
        reason = "is not the list that was asked for" if body.strip() else "was empty"
        raise BadInputError(f"the reply {reason}") from error


def _objects(value: object) -> list[dict[str, object]]:
    if not isinstance(value, list) or not all(isinstance(item, dict) for item in value):
        raise BadInputError("the reply is not the list that was asked for")
    if len(value) > _MOST_SECTORS:
        raise BadInputError(f"the reply lists more than the limit of {_MOST_SECTORS:,} items")
    return value


def _text(entry: dict[str, object], key: str) -> str:
    value = entry.get(key)
    return " ".join(value.split())[:200] if isinstance(value, str) else ""


def _coordinate(entry: dict[str, object], key: str) -> int:
    value = entry.get(key, 0)  # The site leaves default values out.
    if not isinstance(value, int) or abs(value) > _FURTHEST:
        raise BadInputError("the reply lists a sector without a proper position")
    return int(value)
