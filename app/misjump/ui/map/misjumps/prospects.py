"""What the ship would face at one landing, and the secret fuel that could save it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.atlas.places import short_place_name
from misjump.campaign.edits.plans import place_fuel, remove_fuel
from misjump.campaign.reserves import reserves_on_emerging
from misjump.prep.expedition import Expedition, before_finding
from misjump.prep.itinerary import Voyage
from misjump.prep.stranded import Prospects, prospects_at
from misjump.rules.fuel import FindKind
from misjump.rules.hexes import Hex
from misjump.rules.words import counted, sentence
from misjump.starmap.overlays.voyage import VoyageOverlay
from misjump.ui.kit.background import ThreadedWork
from misjump.ui.kit.buttons import Button, Kind
from misjump.ui.kit.cards import Card, FactList, FactWords
from misjump.ui.kit.chips import Chips, Tag
from misjump.ui.kit.controls import row
from misjump.ui.kit.labels import Hint, OneLine
from misjump.ui.kit.map_view.view import MapView
from misjump.ui.kit.theme import GAP, Size, Tone
from misjump.ui.map.jump.outcome_facts import (
    fuel_fact,
    power_fact,
    prospect_facts,
    stranded_facts,
)
from misjump.ui.map.misjumps.fuel_notes import FuelNotesDialog
from misjump.ui.map.stranded.ways_out import search_terms
from misjump.ui.session import Session


class Landing(NamedTuple):
    hex: Hex
    destination: Hex
    expedition: Expedition | None
    """As it comes out, with the jump's fuel gone."""
    assumed: str = ""
    """Which jump's fuel that is, if the ship has yet to make it."""


class ProspectsView(QWidget):
    answered = Signal()

    def __init__(self, session: Session, view: MapView) -> None:
        super().__init__()
        self._session = session
        self._view = view
        self._landing: Landing | None = None
        self._searcher = ThreadedWork(self)
        self.found: Prospects | None = None
        self.fact_list = FactList()
        self.assumed = Hint(size=Size.CAPTION)
        self.finds = Chips()
        self.fuel_notes = Hint(size=Size.CAPTION)
        self.edit_notes = Button("Notes", self._ask_notes, "On this fuel", Kind.LINK, "pencil")
        fuel, title = Card(), OneLine("Secret fuel here", bold=True)
        title.setMinimumHeight(self.edit_notes.sizeHint().height())
        fuel.body.setSpacing(5)
        fuel.body.setContentsMargins(12, 7, 12, 11)
        fuel.body.addLayout(row(title, self.edit_notes, stretch=title))
        fuel.body.addWidget(self.finds)
        fuel.body.addWidget(self.fuel_notes)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP)
        for each in (self.fact_list, self.assumed):
            layout.addWidget(each)
        layout.addSpacing(2)
        layout.addWidget(fuel)

    def show_landing(self, landing: Landing | None) -> None:
        if landing:
            self._show_finds(landing.hex)
            self.assumed.show_text(landing.assumed)
        if landing == self._landing:
            return
        is_elsewhere = not (landing and self._landing and landing.hex == self._landing.hex)
        self._landing, self.found = landing, None
        self._searcher.cancel()
        self._view.set_overlay("way back", None)
        if landing is None:
            return
        if landing.expedition is None:
            no_ship = "With one, this shows its fuel and its way back."
            self.fact_list.show_facts([FactWords("ship", "The crew has no ship", no_ship)])
            return
        if is_elsewhere:
            self.fact_list.show_facts(
                [FactWords("route", "Looking for the way back…", "", Tone.QUIET)]
            )
        search = partial(_look_ahead, landing.expedition, landing.hex, landing.destination)
        take = partial(self._take_answer, landing.expedition)
        self._searcher.start(lambda job: search(job.should_stop), take)

    def _take_answer(self, expedition: Expedition, answer: tuple[Prospects, Voyage | None]) -> None:
        found, way = answer
        self.found = found
        then = reserves_on_emerging(self._session.campaign, expedition.ship)
        if found.is_stranded:
            find = expedition.secrets.get(found.landing)
            search = f"A search can find the {find.kind}" if find else "A search can find ice"
            facts = stranded_facts(expedition, then, found)
            facts.append(FactWords("search", search, search_terms(then, in_all=True)))
            if way and way.jumps:
                goal = short_place_name(self._session.atlas, found.destination)
                onward = f"Then {counted(way.jumps, 'jump')} to {goal}"
                facts.append(FactWords("route", onward, f"About {counted(way.days, 'day')}"))
        else:
            ways = prospect_facts(self._session.atlas, found)
            facts = [fuel_fact(expedition), power_fact(then), *ways]
        self.fact_list.show_facts(facts)
        if way:
            overlay = VoyageOverlay(
                way.stops, way.fuel_stops, is_way_back=True, atlas=expedition.atlas
            )
            self._view.set_overlay("way back", overlay, layer=6)
        self.answered.emit()

    def _show_finds(self, hex_: Hex) -> None:
        find = self._session.campaign.plans.fuel.get(hex_)
        self.finds.show_tags(
            Tag(sentence(kind), Tone.ACCENT, partial(self._put, hex_, None), "Remove it", "check")
            if find and find.kind is kind
            else Tag(sentence(kind), run=partial(self._put, hex_, kind), is_offer=True)
            for kind in FindKind
        )
        self.edit_notes.setVisible(find is not None)
        self.fuel_notes.show_text(find.notes if find else "")

    def _put(self, hex_: Hex, kind: FindKind | None) -> None:
        campaign = self._session.campaign
        self._session.do(place_fuel(campaign, hex_, kind) if kind else remove_fuel(campaign, hex_))

    def _ask_notes(self) -> None:
        if self._landing:
            FuelNotesDialog(self._session, self._landing.hex, self.window()).open()


def _look_ahead(
    expedition: Expedition, landing: Hex, destination: Hex, cancelled: Callable[[], bool]
) -> tuple[Prospects, Voyage | None]:
    """As the ship comes out; and its way back, if need be once it has found what is there."""
    ahead = prospects_at(before_finding(expedition, landing), landing, destination, cancelled)
    if ahead.is_stranded and landing in expedition.secrets:
        return ahead, prospects_at(expedition, landing, destination, cancelled).way_back
    return ahead, ahead.way_back
