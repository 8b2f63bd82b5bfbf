"""Traveller Map's JSON metadata, turned into the element that its XML would be."""

import re
from collections.abc import Mapping

from misjump.atlas.formats.report import Report, without_terminal_codes
from misjump.atlas.formats.xml_tree import Element
from misjump.files.jsonfile import parse_json

# The tag of each list's items, and the key that holds their text.
_LISTS = {
    "Names": ("Name", "Text"),
    "Products": ("Product", ""),
    "Subsectors": ("Subsector", "Name"),
    "Allegiances": ("Allegiance", "Name"),
    "Borders": ("Border", "Path"),
    "Regions": ("Region", "Path"),
    "Routes": ("Route", ""),
    "Labels": ("Label", "Text"),
}
_DECIMAL = re.compile(r"-?[0-9]+(?:\.[0-9]+|(?:\.[0-9]+)?[eE][-+][0-9]{1,2})").fullmatch


def parse_json_metadata(text: str, report: Report) -> Element:
    document = parse_json(text, report.file)
    if not isinstance(document, dict) or not document.keys() & {*_LISTS, "Name", "X"}:
        raise report.error(0, "is not sector metadata: it has no Names, X or Borders")
    sector = _element("Sector", document, "")
    for key in ("Name", "X", "Y", "Credits", "Stylesheet"):
        sector.children.append(Element(key, 0, {}, pieces=[_text(document.get(key))]))
    if isinstance(data_file := document.get("DataFile"), dict):
        sector.children.append(_element("DataFile", data_file, "FileName"))
    for key, (tag, text_key) in _LISTS.items():
        items = document.get(key) or []
        for item in items if isinstance(items, list) else [items]:
            if isinstance(item, dict):
                sector.children.append(_element(tag, item, text_key))
            elif isinstance(item, str):
                sector.children.append(_element(tag, {text_key: item}, text_key))
            else:
                report.warn(0, f"an item of {key} is not an object; skipped")
    return sector


def _element(tag: str, fields: Mapping[str, object], text_key: str) -> Element:
    attributes = {key: _text(value) for key, value in fields.items()}
    return Element(tag, 0, attributes, pieces=[attributes.get(text_key, "")])


def _text(value: object) -> str:
    if isinstance(value, list):
        value = " ".join(item for item in value if isinstance(item, str))
    text = str(value) if isinstance(value, str | bool) else ""
    if _DECIMAL(text):
        return f"{float(text):f}".rstrip("0").rstrip(".")
    return without_terminal_codes(text)
