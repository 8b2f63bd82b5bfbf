"""The voyage in the Jump tab, between two legs: how far it has got, and what the next one takes."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.atlas.fuel import supply_words
from misjump.atlas.places import short_place_name
from misjump.campaign.plans import NEW_VOYAGE
from misjump.prep.flying import is_due_for_service
from misjump.prep.itinerary import Leg, Voyage
from misjump.prep.voyage_words import shortage_words
from misjump.prep.voyages import NoRoute
from misjump.rules.jump.outcomes import risk
from misjump.rules.words import (
    clipped,
    counted,
    lasting,
    percent,
    sentence,
    short_duration,
    tons_words,
)
from misjump.ui.kit.buttons import Button, Kind
from misjump.ui.kit.cards import Card, FactList, FactWords, Rule
from misjump.ui.kit.controls import row
from misjump.ui.kit.gauges import Gauge
from misjump.ui.kit.keys import spelt
from misjump.ui.kit.labels import Hint, OneLine
from misjump.ui.kit.theme import Size, Tone
from misjump.ui.map.jump.next_step import Step
from misjump.ui.map.voyage.planner import Planner
from misjump.ui.map.voyage.skipping import SKIP_TIP
from misjump.ui.map.voyage.wording import (
    NEXT_LEG_KEY,
    NEXT_LEG_TIP,
    next_leg_words,
    past_port_words,
    time_saved,
)
from misjump.ui.session import Session


def steps_on(session: Session, planner: Planner, open_tab: Callable[[], object]) -> list[Step]:
    voyage, progress = planner.voyage, planner.draft.under_way
    if not (voyage or planner.is_searching):
        return [Step("Look for a way on", "In the Voyage tab", open_tab)]
    ahead = voyage.stops[1:] if voyage else progress.ahead if progress else ()
    tip = f"{NEXT_LEG_TIP} ({spelt(NEXT_LEG_KEY)})"
    sooner = []
    if voyage and (direct := planner.past_port):
        sooner = [Step(past_port_words(direct), _saving(direct, voyage.legs[0]), planner.pass_port)]
    return [
        *sooner,
        Step(next_leg_words(session.atlas, ahead, voyage), tip, planner.next_leg),
        Step("Skip ahead…", SKIP_TIP, partial(session.command_wanted.emit, "prepare.skip")),
    ]


class UnderWayPanel(Card):
    def __init__(self, session: Session, planner: Planner, open_tab: Callable[[], object]) -> None:
        super().__init__()
        self._session = session
        self._planner = planner
        self.title = OneLine(size=Size.HEADING, bold=True)
        self.count = OneLine(size=Size.CAPTION, tone=Tone.QUIET)
        self.gauge = Gauge("The legs done")
        self.summary = Hint(size=Size.CAPTION)
        self.here = OneLine(size=Size.CAPTION, tone=Tone.QUIET)
        self.fact_list = FactList(is_ruled=False)
        stops = Button("All the stops", open_tab, "In the Voyage tab", Kind.LINK, "route")
        end = partial(planner.set_draft, NEW_VOYAGE)
        self.end = Button("End it here", end, "Give up the rest of the voyage", Kind.LINK, "close")
        heading, between = QVBoxLayout(), QWidget()
        heading.setSpacing(5)
        heading.addLayout(row(self.title, self.count, stretch=self.title))
        heading.addWidget(self.gauge)
        heading.addWidget(self.summary)
        self.body.addLayout(heading)
        self.body.addWidget(Rule())
        self.body.addWidget(self.here)
        self.body.addWidget(self.fact_list)
        self.body.addLayout(row(stops, between, self.end, stretch=between, gap=0))
        planner.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        planner, draft = self._planner, self._planner.draft
        if not (draft.under_way and draft.end) or (
            planner.is_about_to_answer and self.title.text()
        ):
            return
        found, voyage, done = planner.found, planner.voyage, draft.under_way.legs_done
        end = short_place_name(self._session.atlas, draft.end)
        self.title.setText(f"Voyage to {end}" if draft.under_way.ahead else f"The way on to {end}")
        legs = done + (voyage.jumps if voyage else len(draft.under_way.ahead))
        self.count.setText(f"{done} of {counted(legs, 'leg')}" if voyage else "")
        self.gauge.show_parts([(done / max(1, legs), Tone.ACCENT)], self.count.text())
        self.gauge.setVisible(voyage is not None)
        self.summary.show_text(
            f"{counted(voyage.parsecs, 'parsec')} to go, arriving about {voyage.arrives}"
            if voyage
            else ""
        )
        here = short_place_name(self._session.atlas, draft.under_way.behind[-1])
        self.here.setText(
            f"{'The last' if voyage and voyage.jumps == 1 else 'The next'} leg, from {here}"
        )
        if voyage and voyage.legs:
            told = list(self._next_leg(voyage, voyage.legs[0]))
        elif isinstance(found, NoRoute):
            told = [
                FactWords(
                    "warning", "No way on from here", f"{sentence(found.reason)}.", Tone.WARNING
                )
            ]
        else:
            told = [FactWords("route", "Looking for the way on…", "", Tone.QUIET)]
        self.fact_list.show_facts(told)

    def _next_leg(self, voyage: Voyage, leg: Leg) -> Iterator[FactWords]:
        """In the order that one press does them."""
        session = self._session
        if warning := shortage_words(session.atlas, voyage):
            yield FactWords("warning", "Not enough fuel", warning, Tone.HARM)
        if hop := leg.to_port:
            yield FactWords("ship", f"{short_duration(hop.minutes)} in to {clipped(hop.to)}")
        if leg.stay:
            yield FactWords("clock", f"{sentence(lasting(leg.stay))} in port")
        if stop := leg.fuel_stop:
            price = f"Cr{stop.cost:,}" if stop.cost else "free"
            source = supply_words(session.atlas.world_at(leg.plan.origin), stop.supply)
            if hop := leg.to_giant:
                source += f", {short_duration(hop.minutes)} away"
            tons = f"{tons_words(stop.tons)} of fuel, {price}"
            yield FactWords("fuel", tons, sentence(source.removeprefix("fuel ")))
        if is_due_for_service(session.campaign, session.rules, leg.departs):
            yield FactWords("wrench", "The drive is maintained here")
        place = short_place_name(session.atlas, leg.plan.destination)
        yield FactWords(
            "route",
            f"{counted(leg.plan.parsecs, 'parsec')} to {place}",
            f"{leg.departs} to {leg.arrives} · {percent(risk(leg.odds))} risk",
        )
        if direct := self._planner.past_port:
            yield FactWords(
                "replay", f"Or {past_port_words(direct).lower()}", _saving(direct, leg), Tone.GOOD
            )


def _saving(direct: Leg, usual: Leg) -> str:
    hop = direct.to_giant
    flight = f"{short_duration(hop.minutes)} to {clipped(hop.to)}. " if hop else ""
    return f"{flight}Arrives {direct.arrives}, {time_saved(direct, usual)}"
