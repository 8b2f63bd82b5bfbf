"""What opens from the bar's date and from its fuel gauge."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QWidget

from misjump.atlas.atlas import Atlas
from misjump.campaign.campaign import Campaign
from misjump.campaign.edits import refuelling, upkeep
from misjump.campaign.edits.flights import power_for_flight
from misjump.campaign.edits.ships import check_catching_up, ship_aboard
from misjump.campaign.flights import away_from_port, ship_in_system
from misjump.campaign.plotting import overdue_words
from misjump.errors import BadInputError, refusal
from misjump.rulebook.fuel_rules import load_fuel_rules
from misjump.rules.calendar import DAY, HOUR, WEEK
from misjump.rules.fuel import FuelSource, Supply, room_in_tank
from misjump.rules.ship import Ship
from misjump.rules.words import clipped, duration, sentence, short_duration, tons_words
from misjump.ui.kit.buttons import Button, Kind
from misjump.ui.kit.cards import Rule
from misjump.ui.kit.controls import Number, Picker, column, row
from misjump.ui.kit.keys import ENTER
from misjump.ui.kit.labels import Hint, OneLine, Text
from misjump.ui.kit.popover import Popover
from misjump.ui.kit.theme import Size, theme
from misjump.ui.session import Session
from misjump.ui.ship.actions import ShipActions
from misjump.ui.ship.wording import REFUELLING, fuel_report, whereabouts

_SPANS = {"An hour": HOUR, "A day": DAY, "A week": WEEK}
_VERBS = {FuelSource.SKIMMED: "Skim", FuelSource.WATER: "Pump"}


class _ClosingPopover(Popover):
    """It closes as soon as anything is chosen. Enter presses its filled button."""

    def __init__(self, session: Session, do: ShipActions, window: QWidget, title: str) -> None:
        self.summary = Hint()
        super().__init__(window, column(OneLine(title, Size.HEADING, True), self.summary, gap=2))
        self.setAccessibleName(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session = session
        self._do = do
        self.buttons: dict[str, Button] = {}
        self._filled: Button | None = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        button = focused if isinstance(focused, QPushButton) else self._filled
        if button and event.key() in ENTER:
            button.click()
        else:
            super().keyPressEvent(event)

    def _button(
        self, name: str, run: Callable[[], object], text: str = "", kind: Kind = Kind.PLAIN
    ) -> Button:
        def close_and_run() -> None:
            self.close()
            run()

        self.buttons[name] = button = Button(text or name, close_and_run, kind=kind)
        button.setAccessibleName(name)
        if kind is Kind.PRIMARY:
            # As low as the controls beside it.
            button.setProperty("kind", "default")
            self._filled = button
        return button

    def _offer_setting(self, text: str) -> None:
        if not refusal(lambda: check_catching_up(self._session.campaign)):
            self.body.addWidget(self._button(text, self._do.catch_up, kind=Kind.LINK))


class TimePopover(_ClosingPopover):
    def __init__(self, session: Session, do: ShipActions, window: QWidget) -> None:
        super().__init__(session, do, window, "Pass time")
        campaign = session.campaign
        if reason := refusal(lambda: upkeep.pass_time(campaign, 1)):
            self.summary.setText(reason)
            return
        self.summary.setText(f"It is {campaign.date.weekday}, {campaign.date.with_time}.")
        self.count = Number("How many", 1, 9999, 1)
        self.count.setKeyboardTracking(True)
        self.unit = Picker("Of what", (("hours", HOUR), ("days", DAY), ("weeks", WEEK)))
        self.unit.show_value(DAY)
        self.until = Hint(size=Size.CAPTION)
        go = self._button("Pass", lambda: do.pass_time(self._minutes()), kind=Kind.PRIMARY)
        spans = (self._button(text, partial(do.pass_time, span)) for text, span in _SPANS.items())
        self.body.addLayout(row(*spans))
        self.body.addWidget(Rule())
        self.body.addLayout(row(self.count, self.unit, go, stretch=self.unit))
        self.body.addWidget(self.until)
        self._offer_setting("Set the date by hand…")
        self.count.valueChanged.connect(self._show_until)
        self.unit.picked.connect(self._show_until)
        self._show_until()

    def open_at(self, anchor: QWidget) -> None:
        super().open_at(anchor)
        if self._filled:
            self.count.setFocus()
            self.count.selectAll()

    def _minutes(self) -> int:
        return self.count.value() * self.unit.value()

    def _show_until(self) -> None:
        before = self._session.campaign
        try:
            after = upkeep.pass_time(before, self._minutes()).campaign
        except BadInputError as error:
            self.until.setText(str(error))
            return
        late = after.ship and overdue_words(after.ship, after.date, self._session.rules)
        remark = f" · maintenance {late}" if late else ""
        if after.date != before.date.after(self._minutes()):
            remark = f", when {upkeep.stop_words(after) or 'the jump ends'}"
        self.until.setText(f"Until {after.date.with_time}{remark}")
        self.fit()


class _Way(NamedTuple):
    title: str
    terms: str
    verb: str
    run: Callable[[], object]


class FuelPopover(_ClosingPopover):
    """The filled button is for the ``wanted`` fuel, or else the best."""

    def __init__(
        self, session: Session, do: ShipActions, window: QWidget, wanted: FuelSource | None = None
    ) -> None:
        campaign = session.campaign
        ship = ship_aboard(campaign)
        blocked = refusal(lambda: refuelling.check_refuelling(campaign))
        place = whereabouts(campaign, session.atlas, ship)
        where = (
            f"in the {place} system" if away_from_port(campaign, session.atlas) else f"at {place}"
        )
        super().__init__(session, do, window, "Fuel" if blocked else f"Refuel {where}")
        reasons = {each: refuelling.why_no_fuel(session.atlas, ship, each) for each in FuelSource}
        ways = [] if blocked else list(self._ways(ship))
        room = f"Room for {tons_words(room_in_tank(ship))}."
        news = blocked or (room if ways else "There is no fuel to be had here.")
        self.summary.setText(f"{news} {fuel_report(ship, session.rules)}" if blocked else news)
        if not refusal(lambda: upkeep.refining_time(campaign)):
            time = f"Takes {duration(upkeep.refining_time(campaign))}"
            ways.append(_Way("Refine what is aboard", time, "Refine", do.refine))
        if wanted:
            ways.sort(key=lambda way: way.title != REFUELLING[wanted])
        for way in ways:
            self._add(way, Kind.PRIMARY if way is ways[0] else Kind.PLAIN)
        lacking = [] if blocked else [f"{sentence(why)}." for why in reasons.values() if why]
        if lacking:
            self.body.addWidget(Rule())
            self.body.addWidget(Hint("\n".join(dict.fromkeys(lacking)), Size.CAPTION))
        self._offer_setting("Set the fuel by hand…")

    def _ways(self, ship: Ship) -> Iterator[_Way]:
        campaign, atlas = self._session.campaign, self._session.atlas
        if find := refuelling.fuel_found(campaign):
            yield _Way(sentence(find.words), _terms(ship, find), "Take", self._do.refuel)
        for source in refuelling.sources_here(campaign, atlas):
            verb, run = _VERBS.get(source, "Buy"), partial(self._do.refuel, source)
            flight = refuelling.fuel_run(campaign, atlas, source)
            terms = _terms(ship, source, flight is not None)
            if flight:
                terms = f"{_flight_terms(campaign, atlas, flight)}\n{terms}"
            yield _Way(REFUELLING[source], terms, verb, run)

    def _add(self, way: _Way, kind: Kind) -> None:
        words = column(Text(way.title, bold=True), Hint(way.terms, Size.CAPTION))
        button = self._button(way.title, way.run, way.verb, kind)
        button.setAccessibleDescription(way.terms)
        button.setFixedWidth(theme().px(76))
        self.body.addWidget(Rule())
        self.body.addLayout(row(words, button, stretch=words))


def _flight_terms(campaign: Campaign, atlas: Atlas, flight: refuelling.FuelRun) -> str:
    place = clipped(flight.name, 24)
    if flight.minutes is None:
        return f"No thrust to reach {place}"
    words = f"{short_duration(flight.minutes)} to {place}"
    if not campaign.counts_fuel_and_flights:
        return f"{words}, not counted"
    if (here := ship_in_system(campaign, atlas)) and here.is_towed:
        return f"{words}, under tow"
    return f"{words}: outlasts the power" if flight.minutes > power_for_flight(campaign) else words


def _terms(ship: Ship, supply: Supply, is_after_flight: bool = False) -> str:
    gathering = load_fuel_rules().minutes(supply)
    cost = load_fuel_rules().cost(supply, room_in_tank(ship))
    time = f"{gathering.dice} hours" if gathering else "" if is_after_flight else "at once"
    is_harmful = not (supply.is_refined or ship.takes_unrefined)
    quality = "unrefined" if is_harmful and supply is not FuelSource.UNREFINED else ""
    return " · ".join(filter(None, (f"Cr{cost:,}" if cost else "Free", time, quality)))
