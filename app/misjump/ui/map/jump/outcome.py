"""What came of a jump, led by what it means for the ship."""

import math
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.atlas.atlas import Atlas
from misjump.atlas.jump_story import consequence
from misjump.campaign.campaign import Campaign
from misjump.campaign.flights import InSystem, came_out_wrong, in_system, jump_result
from misjump.campaign.reserves import Reserves, reserves_of
from misjump.prep.expedition import Expedition, before_finding, expedition_of
from misjump.prep.stranded import Prospects, prospects_at
from misjump.prep.trouble import is_dead_end
from misjump.rules.jump.outcomes import GETS_THERE, Outcome
from misjump.rules.jump.result import Result
from misjump.rules.spot import Site
from misjump.rules.upkeep import Power
from misjump.rules.words import sentence, short_duration
from misjump.ui.kit.background import ThreadedWork
from misjump.ui.kit.cards import FactList, FactWords
from misjump.ui.kit.chips import Chip, Tag
from misjump.ui.kit.controls import column, row
from misjump.ui.kit.icons import Icon
from misjump.ui.kit.labels import Hint, OneLine, Text
from misjump.ui.kit.theme import GAP, Size, Tone
from misjump.ui.map.jump import outcome_facts as told
from misjump.ui.map.jump.endings import arrive_and_search
from misjump.ui.map.jump.fly_to import FlyToCard
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.map.stranded.ways_out import WaysOut, ways_ahead
from misjump.ui.session import Session

_SECRET = Tag("Players don't know", Tone.QUIET, icon="hidden")
_SEEN = Tag("Players saw it", Tone.QUIET)
_WHAT_IF = Tag("What if", Tone.ACCENT, tip="Nothing in the campaign changes")
_NOT_COUNTED = "This campaign does not count flight time"


class OutcomeView(QWidget):
    """Of the wizard's finished jump, or else of the one that the ship is in."""

    def __init__(self, session: Session, play: JumpPlay) -> None:
        super().__init__()
        self._session = session
        self._play = play
        self._searcher = ThreadedWork(self)
        self._shown: tuple[Result, Expedition | None] | None = None
        self._then: Reserves | None = None
        """The ship's power and air on arriving."""
        self.prospects: Prospects | None = None
        self._icon = Icon("warning")
        self.kind = OneLine(bold=True)
        self.badge = Chip(_SECRET)
        self.title = Text(size=Size.TITLE, bold=True)
        self.title.setMinimumWidth(1)
        self.subtitle = Hint()
        self.fact_list = FactList(GAP - 2)
        self.ways = WaysOut()
        self.fly_to = FlyToCard(is_live=False)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP)
        layout.addLayout(row(self._icon, self.kind, self.badge, stretch=self.kind, gap=4))
        layout.addWidget(column(self.title, self.subtitle))
        layout.addWidget(self.fly_to)
        layout.addWidget(self.fact_list)
        layout.addWidget(self.ways)
        play.changed.connect(self._refresh)
        self._refresh()

    @property
    def _is_real(self) -> bool:
        return self._play.jump is None or self._play.plotter.is_real

    def _refresh(self) -> None:
        play = self._play
        if (shown := play.shown) is None:
            self._searcher.cancel()
            self._shown = None
            return
        came = shown.result
        self.badge.show_tag(self._who_knows(came))
        arrived = play.on_arrival()
        self._then = reserves_of(arrived)
        now = came, self._expedition(arrived, came)
        if now != self._shown:
            self._shown, self.prospects = now, None
            self._look_ahead(*now)
        self._tell(*now)

    def _who_knows(self, came: Result) -> Tag:
        if not self._is_real:
            return _WHAT_IF
        is_own_choice = came.outcome is Outcome.ABORTED and not came.decreed
        return _SEEN if is_own_choice and not self._session.campaign.secret_rolls else _SECRET

    def _expedition(self, arrived: Campaign, came: Result) -> Expedition | None:
        expedition = expedition_of(arrived, self._session.atlas, self._session.rules)
        # What the referee has put at the landing is among the ways out, and has yet to be found.
        if expedition and came.actual and came.actual != came.intended:
            return before_finding(expedition, came.actual)
        return expedition

    def _look_ahead(self, came: Result, expedition: Expedition | None) -> None:
        self._searcher.cancel()
        if not (expedition and came.actual and came.fuel_spent):
            return
        is_astray = came.actual != came.intended
        if is_astray or is_dead_end(expedition, came.actual):
            goal = came.intended if is_astray else came.origin
            search = partial(prospects_at, expedition, came.actual, goal)
            self._searcher.start(lambda job: search(job.should_stop), self._take_prospects)

    def _take_prospects(self, found: Prospects) -> None:
        self.prospects = found
        if self._shown:
            self._tell(*self._shown)

    def _tell(self, came: Result, expedition: Expedition | None) -> None:
        atlas, ahead = self._session.atlas, self.prospects
        is_stranded = bool(ahead and ahead.is_stranded)
        tone = Tone.HARM if came.outcome is Outcome.DISASTER else Tone.WARNING
        kinds = {Outcome.ARRIVED: "As plotted", Outcome.MISDIRECTED: "Misjump"}
        kind = kinds.get(came.outcome, sentence(came.outcome.words))
        if came.outcome is Outcome.ARRIVED and not is_stranded:
            kind, tone = "A clean jump", Tone.GOOD
        is_well = came.outcome in GETS_THERE and not is_stranded
        self._icon.show_icon("check" if is_well else "warning", tone)
        self.kind.setText(kind)
        self.kind.set_tone(tone)
        title = consequence(atlas, came, is_stranded)
        # The ship has not yet moved.
        self.title.setText(title.replace("Arrived at", "On course for", 1))
        there = self._wrong_place(came)
        self.subtitle.show_text(_whereabouts(atlas, came, there))
        self._show_flights(there)
        facts = told.jump_facts(atlas, replace(came, emergence="") if there else came)
        if came.actual is not None:
            facts = self._ship_facts(came, expedition, facts)
        self.fact_list.show_facts(facts)
        self._show_ways(came)

    def _wrong_place(self, came: Result) -> InSystem | None:
        if (spot := came_out_wrong(came)) is None:
            return None
        return in_system(self._session.campaign, self._session.atlas, came.actual, spot)

    def _show_flights(self, there: InSystem | None) -> None:
        """So that the referee knows the times before the players know the place."""
        campaign, ahead = self._session.campaign, self.prospects
        self.fly_to.setVisible(there is not None and not (ahead and ahead.is_stranded))
        if there is None:
            return
        is_counted, then = campaign.counts_fuel_and_flights, self._then
        power = then.power_left(Power.NORMAL) if then and is_counted and self._is_real else math.inf
        ship = then.ship if then else None
        self.fly_to.show_places(there, ship, power, "" if is_counted else _NOT_COUNTED)

    def _ship_facts(
        self, came: Result, expedition: Expedition | None, of_jump: list[FactWords]
    ) -> list[FactWords]:
        ahead, times = self.prospects, [told.time_fact(came), *self._flight_facts(came)]
        if expedition is None or (then := self._then) is None:
            return of_jump + times
        # Where room is short, the map can tell of the turn, unless the ship was moved from it.
        was_moved = came.misdirection and came.misdirection.landing != came.actual
        harm = [fact for fact in of_jump if fact.icon != "turn" or was_moved]
        if ahead and ahead.is_stranded:
            return told.stranded_facts(expedition, then, ahead) + harm
        fuel, power = told.fuel_fact(expedition, came), told.power_fact(then)
        way_on = told.prospect_facts(expedition.atlas, ahead) if ahead else []
        if self.fly_to.isHidden():
            return [fuel, power, *way_on, *of_jump, *times] if ahead else [*of_jump, fuel, *times]
        # The card has said where in the system the fuel is, and its times are those that matter.
        if ahead and ahead.nearest_fuel and not ahead.nearest_fuel.parsecs:
            # In jump, the days need the room.
            way_on = way_on[1:] if self._play.jump else []
        late = [told.time_fact(came)] if came.days_late else []
        return [fuel, power._replace(detail=""), *way_on, *harm, *late]

    def _show_ways(self, came: Result) -> None:
        campaign, ahead = self._session.campaign, self.prospects
        is_needed = bool(ahead and (ahead.is_stranded or came.actual in campaign.plans.fuel))
        # In jump, the days and the lines to read aloud need the room.
        is_needed &= self._play.jump is not None
        self.ways.setVisible(is_needed)
        if is_needed and self._then and came.actual:
            search = partial(arrive_and_search, self._session, self._play, self)
            ways = ways_ahead(
                self._session, self._then, came.actual, search if self._is_real else None
            )
            self.ways.show_ways(ways)

    def _flight_facts(self, came: Result) -> list[FactWords]:
        campaign, jump = self._session.campaign, self._play.jump
        detail = ""
        if jump and not campaign.counts_fuel_and_flights:
            counting = replace(campaign, counts_fuel_and_flights=True)
            came = jump_result(counting, self._session.atlas, jump)
            detail = _NOT_COUNTED
        legs = (("out", came.minutes_out), ("in", came.minutes_in))
        times = [f"{short_duration(minutes)} {way}" for way, minutes in legs if minutes]
        return [FactWords("ship", f"Flying {', '.join(times)}", detail)] if times else []


def _whereabouts(atlas: Atlas, came: Result, there: InSystem | None) -> str:
    hex_ = told.whereabouts(atlas, came)
    if there is None:
        return hex_
    if not came.emergence:
        return f"{hex_}\n{sentence(there.words)}"
    # The rules' own words, which may be a house rule's, do not say which body it is.
    body = there.spot.body_in(there.system).name if there.spot.site is Site.JUMP_POINT else ""
    return sentence(f"{came.emergence}:\n{body}" if body else came.emergence)
