"""Rewrites Qt's SVG so that it looks the same in every program, whatever fonts are installed."""

import math
import re
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from PySide6.QtGui import QPainterPath, QTextLayout

from misjump.starmap.lettering import map_font

_NAMESPACE = b'xmlns="http://www.w3.org/2000/svg"'
_LINKS = "http://www.w3.org/1999/xlink"
_NOT_IN_XML = re.compile(rb"[\x00-\x08\x0b\x0c\x0e-\x1f]|\xef\xbf[\xbe\xbf]")
"""Qt copies a name's control characters into an SVG, which then opens nowhere."""
_EM = 1000
_COMMANDS = {
    QPainterPath.ElementType.MoveToElement: "M",
    QPainterPath.ElementType.LineToElement: "L",
    QPainterPath.ElementType.CurveToElement: "C",
    QPainterPath.ElementType.CurveToDataElement: " ",
}


def portable_svg(data: bytes) -> bytes:
    """Letters become outlines. The words stay, unseen, to be searched for and read aloud."""
    # Without its namespace while it is worked on, or every tag would be written with a prefix.
    root = ElementTree.fromstring(_NOT_IN_XML.sub(b"", data).replace(_NAMESPACE, b"", 1))
    groups = list(root.iter("g"))
    letters = _Letters(SubElement(root, "defs"))
    for group in groups:
        # Qt takes a width that rounds to 0 for 1, which makes a route's dashes parsecs long.
        if 0 < (width := float(group.get("stroke-width", 1))) < 0.5:
            _scale_dashes(group, group, width)
        children = []
        for child in group:
            if child.tag == "text":
                children.append(letters.outlined(child))
                child.set("fill-opacity", "0")
            elif child.attrib.pop("vector-effect", "") == "non-scaling-stroke":
                _thin(child, group)
            children.append(child)
        group[:] = children
    for image in root.iter("image"):
        # Some viewers know a link only by its usual prefix.
        image.set("xlink:href", image.attrib.pop(f"{{{_LINKS}}}href"))
    root.set("xmlns", "http://www.w3.org/2000/svg")
    root.set("xmlns:xlink", _LINKS)
    return bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True))


def _thin(line: Element, group: Element) -> None:
    """Older viewers ignore ``vector-effect``, and would draw a hairline a parsec wide."""
    matrix = group.get("transform", "matrix(1,0)").removeprefix("matrix(").rstrip(")").split(",")
    scale = math.hypot(float(matrix[0]), float(matrix[1]))
    line.set("stroke-width", f"{(float(group.get('stroke-width', 1)) or 1) / scale:.4g}")
    _scale_dashes(line, group, 1 / scale)


def _scale_dashes(line: Element, group: Element, factor: float) -> None:
    if (dashes := group.get("stroke-dasharray", "none")) != "none":
        lengths = (float(length) * factor for length in dashes.split(",") if length)
        line.set("stroke-dasharray", ",".join(f"{length:.4g}" for length in lengths))


class _Letters:
    """Each letter's outline is written once."""

    def __init__(self, definitions: Element) -> None:
        self._definitions = definitions
        self._ids: dict[tuple[str, bool, int], str] = {}

    def outlined(self, text: Element) -> Element:
        is_bold = text.get("font-weight") in ("700", "bold")
        layout = QTextLayout(text.text or "", map_font(_EM, is_bold))
        layout.beginLayout()
        line = layout.createLine()
        layout.endLayout()
        scale = float(text.get("font-size", 12)) / _EM
        word = Element("g", {key: text.get(key, "1") for key in ("fill", "fill-opacity")})
        word.set("transform", f"translate({text.get('x')},{text.get('y')}) scale({scale:g})")
        word.attrib.update({"stroke": "none", "fill-rule": "nonzero"})
        for run in layout.glyphRuns():
            font = run.rawFont()
            for glyph, at in zip(run.glyphIndexes(), run.positions(), strict=True):
                if font.boundingRect(glyph).isEmpty():
                    continue
                if (key := (font.familyName(), is_bold, glyph)) not in self._ids:
                    self._ids[key] = f"letter{len(self._ids)}"
                    outline = _path_data(font.pathForGlyph(glyph))
                    SubElement(self._definitions, "path", id=self._ids[key], d=outline)
                place = {"x": str(round(at.x())), "y": str(round(at.y() - line.ascent()))}
                SubElement(word, "use", {"xlink:href": f"#{self._ids[key]}", **place})
        return word


def _path_data(path: QPainterPath) -> str:
    points = map(path.elementAt, range(path.elementCount()))
    return "".join(f"{_COMMANDS[at.type]}{round(at.x)} {round(at.y)}" for at in points)
