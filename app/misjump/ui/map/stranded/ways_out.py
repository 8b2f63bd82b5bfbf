"""The card of what can be done for a stranded ship, before it arrives and once it is there."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QDoubleSpinBox, QWidget

from misjump.atlas.places import place_name
from misjump.campaign.campaign import Edit
from misjump.campaign.edits import plans, ways_out
from misjump.campaign.edits.ships import ship_aboard
from misjump.campaign.reserves import Reserves
from misjump.campaign.survival import Find
from misjump.rulebook.fuel_rules import load_fuel_rules
from misjump.rules.fuel import FindKind, SecretFuel, room_in_tank
from misjump.rules.hexes import Hex
from misjump.rules.survival_rolls import search_ask
from misjump.rules.upkeep import Power, berth_places, rescue_minutes
from misjump.rules.words import clipped, lasting, sentence, tons_words, whole_percent
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.cards import Card
from misjump.ui.kit.controls import column, form, line, pop_up_under, popup_menu, row
from misjump.ui.kit.edit_dialog import EditDialog
from misjump.ui.kit.labels import Hint, OneLine, menu_text
from misjump.ui.kit.ship_form.fields import typed_date
from misjump.ui.kit.theme import Size, Tone, theme
from misjump.ui.map.stranded.play import StrandedPlay
from misjump.ui.session import Session

Offer = tuple[str, Callable[[], object]]


class Way(NamedTuple):
    title: str
    terms: str
    verb: str = ""
    offers: Sequence[Offer] = ()
    """One with no words is done at a click. Others open as a menu."""
    tone: Tone = Tone.QUIET
    """Of the terms."""


class WayRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._offers: Sequence[Offer] = ()
        self.title, self.terms = OneLine(bold=True), Hint(size=Size.CAPTION)
        self.button = Button("", self._take)
        self.button.setMinimumWidth(theme().px(78))
        words = column(self.title, self.terms)
        self.setLayout(row(words, self.button, stretch=words))

    def show_way(self, way: Way) -> None:
        self._offers = way.offers
        self.title.setText(way.title)
        self.terms.setText(way.terms)
        self.terms.set_tone(way.tone)
        self.button.setText(way.verb)
        self.button.setAccessibleName(f"{way.title}: {way.verb}")
        self.button.setVisible(bool(way.offers))

    def _take(self) -> None:
        if len(self._offers) == 1 and not self._offers[0][0]:
            self._offers[0][1]()
            return
        menu = popup_menu(self)
        for text, run in self._offers:
            menu.addAction(menu_text(text), run)
        pop_up_under(menu, self.button)


class WaysOut(Card):
    def __init__(self) -> None:
        super().__init__(OneLine("Ways out", Size.HEADING, bold=True))
        self.rows = [WayRow() for _ in range(3)]
        for each in self.rows:
            self.body.addWidget(each)

    def show_ways(self, ways: Sequence[Way]) -> None:
        for place, each in enumerate(self.rows):
            each.setVisible(place < len(ways))
            if place < len(ways):
                each.show_way(ways[place])


def ways_ahead(
    session: Session, then: Reserves, landing: Hex, search: Callable[[], object] | None
) -> list[Way]:
    """For a ship that has yet to get there, as it will be ``then``."""
    roll = [("", search)] if search and not then.why_no_search else []
    searching = Way("Search for ice", search_terms(then, in_all=True), "Roll", roll)
    return [searching, _secret_way(session, landing, [])]


def ways_now(session: Session, play: StrandedPlay, now: Reserves, owner: QWidget) -> list[Way]:
    here, find = ways_out.efforts_of(now).at, play.find
    calling = [_call_way(session, play, now, owner)] if now.can_call or play.has_called else []
    if find:
        return [_find_way(play, now, find), *calling]
    searching = [_search_way(play, now)] if now.has_power or play.is_searching else []
    grant = ("The crew finds it now", partial(play.do, ways_out.grant_find))
    return [*searching, *calling, _secret_way(session, here, [grant, _alongside(play)])]


def _alongside(play: StrandedPlay) -> Offer:
    return "Put it alongside now", partial(play.do, ways_out.put_alongside)


def search_terms(now: Reserves, in_all: bool = False) -> str:
    if reason := now.why_no_search:
        return sentence(reason)
    ask = search_ask(now.rules, now.ship, ways_out.searchers(now)[0])
    chance = ask.chance or Fraction()
    terms = f"{clipped(ask.who, 20)}, {whole_percent(chance)} a week"
    tries, overall = ways_out.search_odds(now)
    if in_all and chance and 1 < tries < 20:
        terms += f"; {whole_percent(overall)} in all"
    return terms


def _search_way(play: StrandedPlay, now: Reserves) -> Way:
    terms, tone = search_terms(now), Tone.WARNING if now.why_no_search else Tone.QUIET
    if not play.is_searching:
        start = [] if now.why_no_search else [("", partial(play.do, ways_out.start_search))]
        return Way("Search for ice", terms, "Begin", start, tone)
    offers: list[Offer] = [("Stop searching", partial(play.do, ways_out.stop_search))]
    for one in ways_out.searchers(now)[1:]:
        chance = whole_percent(search_ask(now.rules, now.ship, one).chance or Fraction())
        choose = partial(ways_out.choose_searcher, name=one.name)
        offers.append((f"Have {one.name} search\t{chance}", partial(play.do, choose)))
    title = "The search has paused" if now.why_no_search else "Searching for ice"
    if len(offers) == 1:
        return Way(title, terms, "Stop", [("", offers[0][1])], tone)
    return Way(title, terms, "Change", offers, tone)


def _find_way(play: StrandedPlay, now: Reserves, find: Find) -> Way:
    minutes = ways_out.minutes_to_find(now, find)
    if find.au is None:
        return Way(f"A {find.kind} is found", "The dice say how far off it is")
    if find.flight_left == 0:
        hours = load_fuel_rules().minutes(SecretFuel(find.kind))
        terms = f"Unrefined fuel, in {hours.dice} hours" if hours else "Refined fuel, at once"
        return Way(f"Alongside the {find.kind}", terms, tone=Tone.GOOD)
    offers = [_alongside(play)]
    if not now.why_no_search:
        offers.append(("Search for a nearer one", partial(play.do, ways_out.start_search)))
    if minutes is None or not now.has_power:
        terms, tone = "The ship has no thrust to reach it", Tone.WARNING
    elif now.is_counted and minutes > now.power_left(Power.NORMAL):
        terms, tone = f"{lasting(minutes)} to fly, and the fuel ends first", Tone.WARNING
    else:
        terms, tone = f"{lasting(minutes)} to fly, at normal power", Tone.GOOD
    return Way(f"A {find.kind}, {find.au} AU off", terms, "Change", offers, tone)


def _call_way(session: Session, play: StrandedPlay, now: Reserves, owner: QWidget) -> Way:
    today = now.campaign.date
    if call := ways_out.efforts_of(now).call:
        change = [("", lambda: RescueDialog(session, owner.window()).open())]
        if call.rescue is None:
            return Way("Nobody is coming", f"The call went out on {call.sent}", "Change", change)
        wait = max(0, call.rescue.minutes - today.minutes)
        terms, tone = _wait_terms(now, wait, f"In {lasting(wait)}" if wait else "Today")
        return Way(f"Rescue on {call.rescue}", terms, "Change", change, tone)
    if (listener := play.nearest_listener()) is None:
        return Way("Call for help", "Nobody lives anywhere on the map")
    wait = rescue_minutes(now.rules, listener.parsecs)
    place = clipped(place_name(session.atlas, listener.hex), 20)
    terms, tone = _wait_terms(now, wait, f"Help in {lasting(wait)}")
    return Way(f"Call {place}", terms, "Call", [("", play.call)], tone)


def _wait_terms(now: Reserves, wait: int, words: str) -> tuple[str, Tone]:
    """With whether the crew can live so long, if they make the best of the ship."""
    awake, asleep = ways_out.longest_waits(now)
    aboard, places = len(now.awake) + len(now.asleep), berth_places(now.rules, now.ship)
    if wait <= awake:
        return words, Tone.QUIET
    if not places or wait > asleep:
        return f"{words}: too late", Tone.WARNING
    if places < aboard:
        return f"{words}: only {places} can sleep", Tone.WARNING
    is_ready = now.state.power is Power.COLD and not now.awake
    return (words if is_ready else f"{words}: sleep, and go cold"), Tone.QUIET


def _secret_way(session: Session, hex_: Hex, for_a_find: list[Offer]) -> Way:
    def do(edit: Callable[..., Edit], *kind: FindKind) -> None:
        session.do(edit(session.campaign, hex_, *kind))

    find = session.campaign.plans.fuel.get(hex_)
    kinds = [each for each in FindKind if not find or each is not find.kind]
    verb = "Make it a" if find else "A"
    offers: list[Offer] = [(f"{verb} {k}", partial(do, plans.place_fuel, k)) for k in kinds]
    if find is None:
        return Way("Put something there", "A comet, a derelict, a fuel cache", "Choose", offers)
    offers = [*for_a_find, *offers, ("Remove it", partial(do, plans.remove_fuel))]
    return Way(f"A {find.kind} is there", "A search that succeeds finds it", "Change", offers)


class FindFuelDialog(EditDialog):
    """Asks how much fuel a derelict or a cache holds, and takes it aboard."""

    def __init__(self, session: Session, play: StrandedPlay, find: Find, parent: QWidget) -> None:
        super().__init__(session, f"Refuel from the {find.kind}", parent, "Refuel")
        self._play = play
        room = room_in_tank(ship_aboard(session.campaign))
        self.tons = QDoubleSpinBox(suffix=" tons", decimals=2, minimum=0.01, maximum=10**6)
        self.tons.setAccessibleName(f"The fuel that the {find.kind} holds")
        self.tons.setValue(math.ceil(room))
        self.tons.selectAll()
        fields = form()
        fields.addRow("It holds", self.tons)
        self.body.addLayout(fields)
        self.body.addWidget(
            Hint(f"The tank has room for {tons_words(room)}. If it holds less, they take it all.")
        )

    def edit(self) -> Edit:
        return self._play.loading(self.session.campaign, self.tons.value())


class RescueDialog(EditDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(session, "The rescue's date", parent)
        efforts = session.campaign.survival.efforts
        rescue = efforts.call.rescue if efforts and efforts.call else None
        self.date = line("Rescuers come on", str(rescue or ""), "Nobody comes")
        self.date.selectAll()
        fields = form()
        fields.addRow("Rescuers come on", self.date)
        self.body.addLayout(fields)
        self.body.addWidget(Hint(f"It is now {session.campaign.date}. The players are not told."))

    def edit(self) -> Edit:
        date = typed_date(self.date) if self.date.text().strip() else None
        return ways_out.set_rescue(self.session.campaign, date)
