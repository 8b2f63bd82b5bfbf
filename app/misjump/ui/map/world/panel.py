"""The selected hex in words: its world's profile, or what lies nearest."""

from html import escape

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QFrame, QTextBrowser, QWidget

from misjump.atlas.atlas import Atlas
from misjump.atlas.places import address, describe_place, subsector_name
from misjump.atlas.profile import Fact, spell_out
from misjump.atlas.world import World
from misjump.rules.hexes import Hex
from misjump.rules.words import counted
from misjump.ui.session import Session

_MOST_NEAREST = 6


class WorldPanel(QTextBrowser):
    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self.setAccessibleName("The selected world")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.document().setDocumentMargin(6)
        session.selection_changed.connect(self._refresh)
        session.atlas_changed.connect(self._refresh)
        self._refresh()

    def sizeHint(self) -> QSize:
        return QSize(270, 300)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._refresh()

    def _refresh(self) -> None:
        ink = self.palette().text().color()
        quiet = f"rgba({ink.red()}, {ink.green()}, {ink.blue()}, 0.68)"
        self.document().setDefaultStyleSheet(
            f".quiet {{ color: {quiet} }} h3, p {{ margin: 0 0 3px 0 }} td {{ padding: 1px 0 }}"
        )
        self.setHtml(_page(self._session.atlas, self._session.selected))


def _page(atlas: Atlas, hex_: Hex | None) -> str:
    if hex_ is None:
        return '<p class="quiet">Click a hex on the map, or find a world by name.</p>'
    sector, world = atlas.sector_at(hex_), atlas.world_at(hex_)
    if world:
        title, facts = _title(world), spell_out(sector, world)
    else:
        title = "Empty hex" if atlas.is_charted(hex_) else "Uncharted space"
        facts = _surroundings(atlas, hex_)
    where = f"{address(atlas, hex_)} · {subsector_name(atlas, hex_)}"
    page = (
        f'<h3>{title}</h3><p class="quiet">{escape(where)}</p>'
        f'<table width="100%" cellspacing="0">{"".join(map(_row, facts))}</table>'
    )
    if sector and sector.credits:
        credits = escape(sector.credits).replace("\n", "<br>")
        page += f'<hr><p class="quiet"><small>{credits}</small></p>'
    return page


def _title(world: World) -> str:
    profile = f'<span style="font-weight: normal; white-space: nowrap">{escape(world.uwp)}</span>'
    return f"{escape(world.name or 'Unnamed system')}&nbsp; {profile}"


def _surroundings(atlas: Atlas, hex_: Hex) -> list[Fact]:
    is_charted = atlas.is_charted(hex_)
    facts = [Fact("Here", "No system, so no fuel" if is_charted else "No sector data is loaded")]
    if nearest := atlas.nearest_systems(hex_):
        parsecs = hex_.parsecs_to(nearest[0])
        lines = [f"{counted(parsecs, 'parsec')} away:"]
        lines += [describe_place(atlas, each) for each in nearest[:_MOST_NEAREST]]
        if len(nearest) > _MOST_NEAREST:
            lines.append(f"and {len(nearest) - _MOST_NEAREST} more")
        facts.append(Fact("Nearest" if is_charted else "Nearest known", "\n".join(lines)))
    return facts


def _row(fact: Fact) -> str:
    code = f"<b>{escape(fact.code)}</b>&nbsp; " if fact.code else ""
    words = escape(fact.words).replace("\n", "<br>")
    return (
        f'<tr><td class="quiet" style="white-space: nowrap; padding-right: 6px">{fact.heading}</td>'
        f'<td width="100%">{code}{words}</td></tr>'
    )
