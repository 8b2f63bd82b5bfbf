"""Everything that is known of a hex, as a table that scrolls."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QTextBrowser

from misjump.atlas.atlas import Atlas
from misjump.atlas.places import describe_place, subsector_name
from misjump.atlas.profile import Fact, spell_out
from misjump.atlas.world import World
from misjump.handouts.output.markup import element, escaped, html_table
from misjump.rules.hexes import Hex
from misjump.rules.words import counted, first_few
from misjump.ui.kit.theme import Size, theme

_MOST_NEAREST = 7
_LONG_WORD = re.compile(r"\S{16,}")
_LONGEST_TITLE = 20
"""The card's title may cut a longer name short."""
_ON_CARD = ("Starport", "Atmosphere", "Population", "Law level", "Tech level")


def in_full(world: World | None) -> list[Fact]:
    """The figures that the card gives in brief."""
    return [fact for fact in spell_out(None, world) if fact.heading in _ON_CARD] if world else []


def facts_of(atlas: Atlas, hex_: Hex) -> list[Fact]:
    facts = [Fact("Lies in", subsector_name(atlas, hex_))]
    if world := atlas.world_at(hex_):
        name = [Fact("Name", world.name)] if len(world.name) > _LONGEST_TITLE else []
        rest = (f for f in spell_out(atlas.sector_at(hex_), world) if f.heading not in _ON_CARD)
        return [*name, *rest, *facts]
    if nearest := atlas.nearest_systems(hex_):
        lines = [f"{counted(hex_.parsecs_to(nearest[0]), 'parsec')} away:"]
        lines += first_few([describe_place(atlas, each) for each in nearest], _MOST_NEAREST)
        facts.append(
            Fact("Nearest" if atlas.is_charted(hex_) else "Nearest known", "\n".join(lines))
        )
    return facts


class FactTable(QTextBrowser):
    """It asks to be as tall as its text, and scrolls if it is given less."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._facts: Sequence[Fact] = ()
        self._small_print = ""
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(0)
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)
        theme().changed.connect(self._write)

    def show_facts(self, facts: Sequence[Fact], small_print: str = "") -> None:
        if (facts, small_print) != (self._facts, self._small_print):
            self._facts, self._small_print = facts, small_print
            self._write()

    def sizeHint(self) -> QSize:
        return QSize(200, round(self.document().size().height()) + 2 * self.frameWidth() + 1)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def _write(self) -> None:
        colours, px = theme().colours, theme().px
        self.document().setDefaultStyleSheet(
            f"td {{ padding-bottom: 5px; font-size: {px(12)}px }}"
            f".quiet {{ color: {colours.quiet.name()}; font-size: {px(Size.CAPTION)}px }}"
            "td.quiet { padding-top: 1px } b { font-weight: 600 }"
        )
        table = html_table(map(_cells, self._facts), cellspacing=0)
        foot = self._small_print and f'<p class="quiet">{escaped(self._small_print)}</p>'
        self.setHtml(table + foot)
        # Qt has scrolled to its cursor, if the table has yet to be given any height.
        self.verticalScrollBar().setValue(0)


def _cells(fact: Fact) -> list[str]:
    code = f"<b>{escaped(fact.code)}</b>&nbsp; " if fact.code else ""
    words = code + escaped(_breakable(fact.words))
    heading = element("td", fact.heading, **{"class": "quiet", "width": theme().px(86)})
    return [heading, element("td", words)]


def _breakable(text: str) -> str:
    """A table grows to hold its longest word, so a very long one is given places to break."""
    return _LONG_WORD.sub(lambda word: "\u200b".join(word[0]), text)
