"""XML as a small tree that remembers line numbers and expands no entities."""

from dataclasses import dataclass, field
from xml.parsers import expat

from misjump.atlas.formats.report import Report

MOST_ELEMENTS = 200_000


@dataclass(slots=True)
class Element:
    tag: str
    line: int
    attributes: dict[str, str]
    children: list["Element"] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join("".join(self.pieces).split())

    def get(self, attribute: str) -> str:
        return self.attributes.get(attribute, "").strip()

    def all(self, tag: str) -> list["Element"]:
        return [child for child in self.children if child.tag == tag]

    def first(self, tag: str) -> "Element":
        """An empty element stands in for one that is missing."""
        for child in self.children:
            if child.tag == tag:
                return child
        return Element(tag, self.line, {})

    def listed(self, tag: str) -> list["Element"]:
        """Every ``Route`` in every ``Routes`` block, for instance, or outside one."""
        return [item for block in (self, *self.all(f"{tag}s")) for item in block.all(tag)]


def parse_xml(text: str, report: Report) -> Element:
    parser = expat.ParserCreate()
    parser.buffer_text = True
    # XML allows nothing before its declaration, but a pasted file often has a blank line there.
    body = text.lstrip()
    lines_above = text.count("\n", 0, len(text) - len(body))
    open_elements = [Element("", 0, {})]
    count = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal count
        count += 1
        if count > MOST_ELEMENTS:
            raise report.error(0, f"has more than the limit of {MOST_ELEMENTS:,} XML elements")
        element = Element(tag, parser.CurrentLineNumber + lines_above, attributes, [], [])
        open_elements[-1].children.append(element)
        open_elements.append(element)

    def end(_tag: str) -> None:
        element = open_elements.pop()
        # Credits may hold bare HTML, whose words belong to them.
        if open_elements[-1].tag == "Credits":
            open_elements[-1].pieces += element.pieces

    def characters(piece: str) -> None:
        open_elements[-1].pieces.append(piece)

    def refuse_entity(*_declaration: object) -> None:
        line = parser.CurrentLineNumber + lines_above
        raise report.error(line, "declares an XML entity, which sector files may not do")

    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = characters
    parser.EntityDeclHandler = refuse_entity
    try:
        parser.Parse(body, True)
    except expat.ExpatError as error:
        reason = f"is not well-formed XML: {expat.ErrorString(error.code)}"
        raise report.error(error.lineno + lines_above, reason) from error
    finally:
        # These refer to the parser, and the cycle would keep the whole tree in memory.
        parser.StartElementHandler = parser.EntityDeclHandler = None
    return open_elements[0].children[0]
