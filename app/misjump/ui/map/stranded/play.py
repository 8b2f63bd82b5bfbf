"""How the ship's trouble stands, and each thing that the referee can do about it."""

import math
from collections.abc import Callable
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits import berths, stranded, upkeep, ways_out
from misjump.campaign.flights import working_thrust
from misjump.campaign.log_words import entry_words
from misjump.campaign.plotting import can_jump, working_jump
from misjump.campaign.reserves import Happening, Reserves, reserves_of
from misjump.campaign.survival import Efforts, Find
from misjump.errors import BadInputError
from misjump.prep.trouble import is_stranded, must_skim
from misjump.rules.asks import RollAsk
from misjump.rules.calendar import DAY, WEEK
from misjump.rules.fuel import FindKind
from misjump.rules.typed_dice import read_roll
from misjump.rules.upkeep import Power
from misjump.rules.words import lasting, sentence
from misjump.ui.map.jump.next_step import Step
from misjump.ui.session import Session

if TYPE_CHECKING:
    from misjump.prep.stranded import DistressCall

_ONWARD = {
    Happening.RESCUE: "the rescue",
    Happening.ALONGSIDE: "the arrival",
    Happening.SEARCH: "the search roll",
    Happening.LAST_DAY: "the last day of power",
    Happening.DRY: "the end of the fuel",
    Happening.NO_AIR: "the end of the air",
    Happening.BERTHS_FAIL: "the berths' failing",
}


class StrandedPlay(QObject):
    changed = Signal()
    tons_wanted = Signal()
    """The referee must say how much fuel the find holds."""

    def __init__(self, session: Session, rng: Random, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._rng = rng
        self._seen: tuple[object, ...] = ()
        self._now: Reserves | None = None
        self._is_stranded = False
        self.is_rolling_damage = False
        for signal in (session.campaign_changed, session.atlas_changed):
            signal.connect(self.changed)

    @property
    def now(self) -> Reserves | None:
        """None in jump, in battle, and with no ship on the map."""
        self._follow_session()
        return self._now

    @property
    def is_stranded(self) -> bool:
        self._follow_session()
        return self._is_stranded

    @property
    def is_in_trouble(self) -> bool:
        now = self.now
        return bool(now and (self.is_stranded or now.is_running_out or now.needs_attention))

    @property
    def efforts(self) -> Efforts | None:
        return self.now.state.efforts if self.now else None

    @property
    def find(self) -> Find | None:
        return self.efforts.find if self.efforts else None

    @property
    def is_searching(self) -> bool:
        return self.efforts is not None and self.efforts.search_left is not None

    @property
    def has_called(self) -> bool:
        return self.efforts is not None and self.efforts.call is not None

    @property
    def ask(self) -> RollAsk | None:
        if (now := self.now) is None:
            return None
        if now.state.revival:
            return berths.waiting_revival(now, self._session.rules)
        if self.is_rolling_damage:
            return stranded.waiting_suffocation(now)
        return ways_out.waiting_search(now)

    @property
    def is_waiting(self) -> bool:
        """For a roll, or for the referee's word."""
        now = self.now
        return bool(now and (now.due or now.state.revival or self.ask))

    def nearest_listener(self) -> "DistressCall | None":
        from misjump.prep.stranded import distress_call

        here = self._session.campaign.ship_hex
        return here and distress_call(self._session.atlas, here)

    def steps(self) -> list[Step]:
        """What Enter does, and then a day and a week."""
        if (now := self.now) is None or (first := self._first_step(now)) is None:
            return []
        if not self.is_stranded or can_jump(now.ship, self._session.rules):
            return [first]
        tip = "Or less, if something happens first"
        spans = (("A day passes", DAY), ("A week passes", WEEK))
        return [first, *(Step(text, tip, partial(self.pass_time, span)) for text, span in spans)]

    def pass_time(self, minutes: int) -> None:
        self.do(partial(upkeep.pass_time, minutes=minutes))

    def go_on(self) -> None:
        self.do(upkeep.pass_to_next_stop)

    def call(self) -> None:
        if listener := self.nearest_listener():
            self.do(partial(ways_out.send_call, to=listener.hex))

    def loading(self, campaign: Campaign, tons: float | None = None) -> Edit:
        return ways_out.load_find(campaign, self._session.atlas, self._rng, tons)

    def wake_all(self) -> None:
        self.do(lambda it: berths.wake(it, *(one.name for one in it.crew)))

    def settle_revival(self, lives: bool) -> None:
        rules = self._session.rules
        self.do(partial(berths.settle_revival, rules=rules, lives=lives, rng=self._rng))

    def set_rolling_damage(self, is_rolling: bool) -> None:
        """The dice for a crew without air, in place of the question."""
        self.is_rolling_damage = is_rolling
        self.changed.emit()

    def answer(self, typed: str) -> None:
        """Raises BadInputError, for the prompt to show."""
        session, now, ask = self._session, self.now, self.ask
        if now and ask:
            roll = read_roll(typed, ask.dice) if typed else ask.dice.roll(self._rng)
            if now.state.revival:
                self._take(berths.roll_revival(now.campaign, session.rules, roll, self._rng))
            elif self.is_rolling_damage:
                self._take_damage(stranded.roll_suffocation(now.campaign, roll))
            else:
                self._take(ways_out.roll_search(now.campaign, roll))

    def do(self, make: Callable[[Campaign], Edit]) -> None:
        """A refusal is announced."""
        try:
            self._take(make(self._session.campaign))
        except BadInputError as error:
            self._session.announced.emit(str(error))

    def _take(self, edit: Edit) -> None:
        session, before, after = self._session, self._session.campaign, edit.campaign
        session.do(edit)
        is_logged = after.log[-1:] != before.log[-1:] and len(after.log) >= len(before.log)
        # An order given before time passed, such as to set out, is no longer the news.
        if is_logged and after.log[-1].date == after.date:
            session.announced.emit(entry_words(session.atlas, after.log[-1]))
        elif after.date != before.date:
            session.announced.emit(upkeep.date_news(after))

    def _take_damage(self, edit: Edit) -> None:
        """The referee is asked again before any roll that could kill."""
        session, after = self._session, edit.campaign
        self.is_rolling_damage = not stranded.near_suffocation(stranded.reserves_in_play(after))
        has_killed = stranded.the_dead(after) != stranded.the_dead(session.campaign)
        session.do(edit)
        session.announced.emit(
            entry_words(session.atlas, after.log[-1]) if has_killed else f"{edit.name}."
        )

    def _first_step(self, now: Reserves) -> Step | None:
        find, has_need = self.find, self.is_stranded or now.is_running_out
        if find and (step := self._find_step(now, find)):
            return step
        if must_skim(now.campaign, self._session.atlas):
            # The panel of flights offers that.
            return None
        if now.asleep and not has_need and (not now.has_efforts or now.state.has_rescuers):
            return Step("Wake the sleepers", "Each has a revival roll", self.wake_all)
        is_busy = find or (self.is_searching and not now.why_no_search) or self.has_called
        can_leave = can_jump(now.ship, self._session.rules)
        is_idle = self.is_stranded and not (is_busy or now.is_lost or can_leave)
        if is_idle and (step := self._way_out(now)):
            return step
        if not (self.is_stranded or now.has_efforts):
            refuel = partial(self._session.command_wanted.emit, "ship.ask_fuel")
            return Step("Refuel…", "", refuel) if has_need and now.is_at_world else None
        stop = next(iter(now.coming()), None)
        if stop is None or now.is_lost:
            return None
        tip = f"{sentence(stop.what.value)} on {now.campaign.date.after(stop.minutes)}"
        return Step(f"On to {_ONWARD[stop.what]}: {lasting(stop.minutes)}", tip, self.go_on)

    def _find_step(self, now: Reserves, find: Find) -> Step | None:
        if find.flight_left == 0:
            text = f"Refuel from the {find.kind}"
            if find.kind is FindKind.COMET:
                return Step(text, "Fills the tank", partial(self.do, self.loading))
            return Step(f"{text}…", "You say how much it holds", self.tons_wanted.emit)
        minutes = ways_out.minutes_to_find(now, find)
        if minutes is None or not now.has_power:
            return None
        fly = partial(self.do, ways_out.fly_to_find)
        return Step(f"Fly to the {find.kind}: {lasting(minutes)}", "At normal power", fly)

    def _way_out(self, now: Reserves) -> Step | None:
        """The first costs no time, so an Enter too many after the reveal does no harm."""
        if now.is_counted and now.state.power is Power.NORMAL and 0 < now.power_left() < math.inf:
            low = partial(self.do, partial(stranded.set_power, power=Power.LOW))
            return Step("Go to low power", "The fuel lasts twice as long", low)
        listener, ship = self.nearest_listener(), now.ship
        has_time = not now.is_counted or now.power_left() >= now.rules.search_days * DAY
        can_search = has_time and not now.why_no_search
        can_use_ice = (
            can_search and working_jump(ship, self._session.rules) and working_thrust(ship)
        )
        if listener and now.can_call and not (listener.parsecs and can_use_ice):
            return Step("Send a distress call", "To the nearest inhabited world", self.call)
        search = partial(self.do, ways_out.search_for_a_week)
        tip = "Then the dice say what was found"
        return Step("Search for ice for a week", tip, search) if can_search else None

    def _follow_session(self) -> None:
        """Asked for, not signalled, since the wizard may hear of a change before this does."""
        session, campaign = self._session, self._session.campaign
        state = campaign, session.atlas, session.rules
        if self._seen and all(a is b for a, b in zip(state, self._seen, strict=True)):
            return
        self._seen = state
        is_in_play = campaign.ship_hex is not None and not (campaign.transit or campaign.battle)
        self._now = reserves_of(campaign) if is_in_play else None
        self._is_stranded = is_in_play and is_stranded(*state)
        self.is_rolling_damage &= self._now is not None and self._now.due is Happening.NO_AIR
