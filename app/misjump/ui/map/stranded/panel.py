"""The Jump tab while the ship is in trouble: how long it has, and what can be done."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from misjump.atlas.places import address, place_name
from misjump.campaign.edits import stranded, systems
from misjump.campaign.reserves import Reserves
from misjump.prep.expedition import expedition_of
from misjump.prep.fuel_finder import FuelFinder
from misjump.prep.trouble import stranded_since
from misjump.rules.calendar import DAY
from misjump.rules.hexes import Hex
from misjump.rules.upkeep import Power
from misjump.rules.words import clipped, lasting, sentence, time_left
from misjump.ui.kit.buttons import Button, Kind, icon_button
from misjump.ui.kit.cards import Fact, Rule
from misjump.ui.kit.controls import column, row
from misjump.ui.kit.getting_ready import painting_unseen
from misjump.ui.kit.labels import Hint, Text
from misjump.ui.kit.theme import GAP, Size, Tone
from misjump.ui.kit.waiting_clicks import in_next_turn
from misjump.ui.map.jump import outcome_facts as told
from misjump.ui.map.stranded.berths import Berths
from misjump.ui.map.stranded.play import StrandedPlay
from misjump.ui.map.stranded.ways_out import WaysOut, ways_now
from misjump.ui.session import Session

_POWER_TIPS = {
    Power.NORMAL: "Everything works",
    Power.LOW: "No thrust and no weapons; the sensors and life support work",
    Power.COLD: "Only the low berths and the beacon work",
}


class TroublePanel(QWidget):
    def __init__(self, session: Session, play: StrandedPlay, close: Callable[[], None]) -> None:
        super().__init__()
        self._session = session
        self._play = play
        self._shown: Reserves | None = None
        self.title, self.subtitle = Text(size=Size.TITLE, bold=True), Hint()
        self.title.setMinimumWidth(1)
        self.close_button = icon_button("close", "Close", close)
        self.fuel, self.power, self.air = Fact(), Fact(), Fact()
        self.settings = {each: self._setting(each) for each in Power}
        self._settings = QWidget()
        self._settings.setLayout(row(*self.settings.values(), gap=4))
        count = partial(play.do, lambda it: systems.set_counting(it, True))
        tip = "This campaign does not count it, so the fuel and the air stay as they are"
        self.count = Button("Count plant fuel from now on", count, tip, Kind.LINK)
        self.count.setProperty("tone", Tone.ACCENT.value)
        self.berths = Berths(session, play)
        self.ways = WaysOut()
        heading = column(self.title, self.subtitle)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 2, 0, 0)
        layout.setSpacing(GAP - 1)
        layout.addLayout(row(heading, self.close_button, stretch=heading))
        for part in (
            *(Rule(), self.fuel),
            *(Rule(), self.power, self._settings, self.count),
            *(Rule(), self.air, self.berths),
            self.ways,
        ):
            layout.addWidget(part)
        play.changed.connect(self._refresh)

    def getting_ready(self, size: QSize) -> Iterator[object]:
        if self._play.now:
            yield from painting_unseen(self, size, self._fill)

    def showEvent(self, event: QShowEvent) -> None:
        if self._play.now is not self._shown:
            self._shown = self._play.now
            self._fill_facts()
            # The rest takes as long again, and lies at the foot.
            in_next_turn(self, self._fill_crew_and_ways)

    def _setting(self, power: Power) -> Button:
        choose = partial(self._choose, power)
        button = Button("", choose, _POWER_TIPS[power])
        button.setCheckable(True)
        button.setProperty("segment", True)
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        return button

    def _choose(self, power: Power) -> None:
        self._play.do(partial(stranded.set_power, power=power))
        if now := self._play.now:
            self._show_settings(now)

    def _refresh(self) -> None:
        if self.isVisible() and self._play.now is not self._shown:
            self._shown = self._play.now
            self._fill()

    def _fill(self) -> None:
        self._fill_facts()
        self._fill_crew_and_ways()

    def _fill_facts(self) -> None:
        play, here = self._play, self._session.campaign.ship_hex
        if (now := play.now) is None or here is None:
            return
        self._show_heading(now, here)
        self._show_fuel(here)
        self.power.show_fact(*told.power_fact(now)._replace(detail=_power_note(now)))
        air = told.air_fact(now)
        self.air.show_fact(*air._replace(detail=air.detail or _air_note(now)))
        self._show_settings(now)
        self.count.setVisible(not now.is_counted)

    def _fill_crew_and_ways(self) -> None:
        play = self._play
        if (now := play.now) is None:
            return
        self.berths.show_crew(now)
        has_need = (play.is_stranded or now.is_running_out) and not now.is_lost
        has_ways = (has_need or now.has_efforts) and not play.ask
        self.ways.setVisible(has_ways)
        if has_ways:
            self.ways.show_ways(ways_now(self._session, play, now, self))

    def _show_heading(self, now: Reserves, here: Hex) -> None:
        atlas, play = self._session.atlas, self._play
        is_empty = atlas.world_at(here) is None
        space = "an empty hex" if atlas.is_charted(here) else "uncharted space"
        if now.is_lost:
            title = "Lost with all hands"
        elif play.is_stranded:
            place = clipped(place_name(atlas, here))
            where = f"at {place}" if now.ship.spot.is_at_mainworld else f"off {place}"
            title = f"Stranded in {space}" if is_empty else f"Stranded {where}"
        elif now.is_running_out:
            title = "Short of air" if now.air_left < now.power_left() else "Short of power"
        else:
            title = "Rescued" if now.state.has_rescuers else "Power and air"
        self.title.setText(title)
        since = stranded_since(now.campaign) if play.is_stranded else None
        days = now.campaign.date.minutes - since.minutes if since else 0
        name = "" if is_empty or play.is_stranded else clipped(place_name(atlas, here), 24)
        parts = name, address(atlas, here), f"for {lasting(days)}" if days >= DAY else ""
        self.subtitle.setText(" · ".join(filter(None, parts)))
        self.close_button.setVisible(not play.is_in_trouble)

    def _show_fuel(self, here: Hex) -> None:
        session = self._session
        if expedition := expedition_of(session.campaign, session.atlas, session.rules):
            charted = replace(expedition, secrets={})
            nearest = FuelFinder(charted).nearest(here)
            self.fuel.show_fact(*told.reach_fact(expedition, nearest))

    def _show_settings(self, now: Reserves) -> None:
        self._settings.setVisible(now.is_counted and now.has_power and now.power_left() > 0)
        for power, button in self.settings.items():
            left = now.power_left(power)
            span = time_left(left) if left < math.inf else "no limit"
            button.setText(f"{sentence(power)}\n{span}")
            button.setAccessibleName(f"{sentence(power)} power: {span}")
            button.setChecked(power is now.state.power)


def _air_note(now: Reserves) -> str:
    """Why it lasts no longer for there being fewer awake."""
    if not now.has_life_support or now.air_left >= now.air_with_power:
        return ""
    return f"It ends {lasting(now.rules.days_without_power * DAY)} after the power"


def _power_note(now: Reserves) -> str:
    """The buttons beneath give the other settings' figures, where there are buttons."""
    if now.is_berthed:
        return "In port, the ship burns nothing"
    return "" if now.is_counted and now.has_power else told.power_fact(now).detail
