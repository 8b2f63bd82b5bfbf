"""How long the crew's power and air will last, what happens next, and what time does to them.

Only the crew's own ship burns fuel: any other is shut down, or is somebody else's to keep.
"""

import math
from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from misjump.campaign.campaign import Campaign
from misjump.campaign.survival import Efforts, Revival, Survival
from misjump.rulebook.upkeep_rules import load_upkeep_rules
from misjump.rules.calendar import DAY, HOUR, WEEK
from misjump.rules.character import Presence
from misjump.rules.combat.ruleset import DESTROYED, DISABLED
from misjump.rules.fuel import burnt
from misjump.rules.ship import Ship, System
from misjump.rules.spot import IN_DEEP_SPACE
from misjump.rules.upkeep import Power, air_supply, plant_tons

FULL_GAUGE = 8 * WEEK
"""Power and air are drawn to one scale, so that the eye can tell which ends first."""
_PARTS_A_KILOGRAM = 1000 * WEEK
"""So that a burn of one gram a week is one part a minute, and all the sums are whole."""


class Happening(Enum):
    """What time stops for. Of two at one moment, the earlier here comes first."""

    RESCUE = "the rescuers come"
    ALONGSIDE = "the ship reaches its find"
    SEARCH = "the search is to be rolled"
    DRY = "the tank runs dry"
    NO_AIR = "the air runs out"
    BERTHS_FAIL = "the low berths fail"
    LAST_DAY = "a day's power is left"


class Coming(NamedTuple):
    minutes: int
    what: Happening


class Reserves:
    """Of the crew's ship as it is now. Spans are in minutes, and may be infinite."""

    def __init__(self, campaign: Campaign, ship: Ship) -> None:
        self.rules = load_upkeep_rules()
        self.campaign, self.ship = campaign, ship
        aboard = [
            one for one in campaign.crew if not (one.is_dead or one.presence is Presence.ASHORE)
        ]
        self.awake = [one for one in aboard if not one.asleep_in]
        self.asleep = [one for one in aboard if one.asleep_in]
        # A campaign that counts nothing keeps no place for the ship, and is told how long it
        # would last on its own.
        is_placed = campaign.counts_fuel_and_flights and not campaign.transit
        self.is_berthed = is_placed and ship.is_berthed
        self.is_at_world = is_placed and ship.spot.is_at_mainworld
        self.state = self._state_now(campaign.survival)
        self.is_plant_destroyed = ship.hits(System.POWER_PLANT) >= DESTROYED
        self.has_power = self.is_berthed or not (
            self.state.plant_stopped or self.is_plant_destroyed
        )
        self.has_life_support = self.has_power and self.state.power is not Power.COLD
        self._unpowered_limit = self.rules.days_without_power * DAY

    def _state_now(self, kept: Survival) -> Survival:
        """Other edits refuel the ship, move it and change its crew without a thought for this."""
        campaign, ship = self.campaign, self.ship
        is_here = kept.efforts and kept.efforts.at == ship.position and not campaign.transit
        revival, sleepers = kept.revival, {one.name for one in self.asleep}
        if revival and not sleepers.issuperset(revival.names):
            names = tuple(name for name in revival.names if name in sleepers)
            is_same = names[:1] == revival.names[:1]
            revival = replace(revival, names=names) if is_same else Revival(names)
        is_settable = self.is_counted and not (campaign.transit or campaign.battle)
        return replace(
            kept,
            power=kept.power if is_settable else Power.NORMAL,
            plant_stopped=kept.plant_stopped and self.is_counted and not ship.fuel,
            efforts=kept.efforts if is_here else None,
            revival=revival if revival and revival.names else None,
            has_rescuers=kept.has_rescuers and bool(sleepers) and not campaign.transit,
        )

    @property
    def is_counted(self) -> bool:
        return self.campaign.counts_fuel_and_flights

    def power_left(self, power: Power | None = None) -> float:
        """Away from any port. A leak counts too."""
        if self.is_plant_destroyed or self.state.plant_stopped:
            return 0
        draw = self._plant_draw(power or self.state.power)
        parts = max(0, self._kilograms * _PARTS_A_KILOGRAM - self.state.part_burnt)
        return math.ceil(parts / (draw + self._leak)) if draw else math.inf

    @property
    def air_supply(self) -> int:
        """Person-minutes, when it is fresh."""
        return air_supply(self.rules, self.ship, len(self.awake) + len(self.asleep))

    @property
    def air_with_power(self) -> float:
        left = max(0, self.air_supply - self.state.air_used)
        return left // len(self.awake) if self.awake else math.inf

    @property
    def air_left(self) -> float:
        """If nothing changes: until it is used up, or two weeks after life support stops."""
        if not self.awake or self.is_at_world:
            return math.inf
        grace = max(0, self._unpowered_limit - self.state.without_life_support)
        ends = self.power_left() + self._unpowered_limit if self.has_life_support else grace
        return min(self.air_with_power, ends)

    @property
    def berths_left(self) -> float:
        if self.has_power:
            return math.inf if self.is_berthed else self.power_left() + self._unpowered_limit
        return max(0, self._unpowered_limit - self.state.unpowered)

    @property
    def can_call(self) -> bool:
        """The beacon lasts as long without the plant as the berths do."""
        return self.berths_left > 0

    @property
    def why_no_search(self) -> str:
        if not self.has_life_support:
            return "a cold ship has no sensors" if self.has_power else "the sensors have no power"
        if self.ship.hits(System.SENSORS) >= DISABLED:
            return "the sensors are out of action"
        return "" if any(one.is_fit_for_duty for one in self.awake) else "nobody is awake and fit"

    @property
    def why_no_thrust(self) -> str:
        if self.ship.is_wreck:
            return "it is a wreck"
        if self.is_plant_destroyed and self.is_counted:
            return "its power plant is destroyed"
        if self.state.plant_stopped and not self.is_berthed:
            return "its plant has stopped for want of fuel"
        return "" if self.state.power is Power.NORMAL else "it has no thrust below normal power"

    @property
    def is_running_out(self) -> bool:
        if not self.is_counted or self.is_berthed:
            return False
        return self.power_left() <= DAY or self.air_left <= WEEK

    @property
    def is_lost(self) -> bool:
        """With all hands."""
        return not (self.awake or self.asleep) and any(one.is_dead for one in self.campaign.crew)

    @property
    def has_efforts(self) -> bool:
        efforts = self.state.efforts
        return bool(efforts and (efforts.search_left is not None or efforts.find or efforts.call))

    @property
    def needs_attention(self) -> bool:
        """Something has been begun that must be seen through, or called off."""
        return bool(self.has_efforts or self.asleep or self.state.power is not Power.NORMAL)

    def coming(self) -> list[Coming]:
        """Soonest first, if nothing changes. One that is 0 minutes off waits for the referee."""
        if self.campaign.transit or self.ship.position is None:
            return []
        times: dict[Happening, float] = {}
        if efforts := self.state.efforts:
            if efforts.call and efforts.call.rescue:
                times[Happening.RESCUE] = efforts.call.rescue.minutes - self.campaign.date.minutes
            if efforts.find and efforts.find.flight_left and not self.why_no_thrust:
                times[Happening.ALONGSIDE] = efforts.find.flight_left
            if efforts.search_left is not None and not self.why_no_search:
                times[Happening.SEARCH] = efforts.search_left
        if self.is_counted and not self.is_berthed:
            if self.has_power:
                times[Happening.DRY] = left = self.power_left()
                if left > DAY:
                    times[Happening.LAST_DAY] = left - DAY
            times[Happening.NO_AIR] = self.air_left
            if self.asleep:
                times[Happening.BERTHS_FAIL] = self.berths_left
        ends = (each for each in Happening if times.get(each, math.inf) < math.inf)
        return sorted(
            (Coming(max(0, int(times[each])), each) for each in ends), key=lambda it: it.minutes
        )

    @property
    def due(self) -> Happening | None:
        return next((what for minutes, what in self.coming() if not minutes), None)

    def after(self, minutes: int) -> tuple[Ship, Survival]:
        """It leaves the last kilogram in the tank: only the referee lets that go."""
        state = replace(self.state, efforts=self._efforts_after(minutes))
        if not self.is_counted or self.ship.position is None:
            return leaked(self.ship, minutes), state
        breathers = 0 if self.is_at_world else len(self.awake)
        is_stale = not (self.has_life_support or self.is_at_world)
        stale = state.without_life_support + minutes * bool(breathers) if is_stale else 0
        used = min(self.air_supply, state.air_used + breathers * minutes)
        state = replace(
            state,
            unpowered=0 if self.has_power else state.unpowered + minutes,
            air_used=0 if self.is_at_world else used,
            without_life_support=stale,
        )
        if self.is_berthed or not self.has_power or not self._kilograms:
            return leaked(self.ship, minutes), replace(state, part_burnt=0)
        parts = state.part_burnt + (self._plant_draw(state.power) + self._leak) * minutes
        taken = min(parts // _PARTS_A_KILOGRAM, self._kilograms - 1)
        part = min(_PARTS_A_KILOGRAM, parts - taken * _PARTS_A_KILOGRAM)
        return burnt(self.ship, taken / 1000), replace(state, part_burnt=part)

    def _efforts_after(self, minutes: int) -> Efforts | None:
        if (efforts := self.state.efforts) is None:
            return None
        if efforts.search_left and not self.why_no_search:
            efforts = replace(efforts, search_left=max(0, efforts.search_left - minutes))
        if (find := efforts.find) and find.flight_left and not self.why_no_thrust:
            flown = replace(find, flight_left=max(0, find.flight_left - minutes))
            efforts = replace(efforts, find=flown)
        return efforts

    @property
    def _kilograms(self) -> int:
        return round(self.ship.fuel * 1000)

    @property
    def _leak(self) -> int:
        """Grams a week."""
        return self.ship.damage.fuel_leak * 10**6 * WEEK // HOUR

    def _plant_draw(self, power: Power) -> int:
        """Grams a week."""
        return round(plant_tons(self.rules, self.ship, WEEK, power) * 10**6)


def reserves_of(campaign: Campaign) -> Reserves | None:
    return Reserves(campaign, campaign.ship) if campaign.ship else None


def reserves_on_emerging(campaign: Campaign, ship: Ship) -> Reserves:
    """For the ship as it will be then, with its tank already drawn on."""
    state = Survival(air_used=campaign.survival.air_used)
    then = replace(campaign, jump=None, transit=None, battle=None, survival=state)
    return Reserves(then, replace(ship, spot=IN_DEEP_SPACE))


def leaked(ship: Ship, minutes: int) -> Ship:
    return burnt(ship, ship.damage.fuel_leak * minutes / HOUR)
