"""Refining, maintenance and the passing of time. A refusal is a BadInputError."""

import math
from dataclasses import replace

from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits.log import logged
from misjump.campaign.edits.ships import refuse_in_battle, refuse_in_jump, ship_aboard
from misjump.campaign.events import Maintenance
from misjump.campaign.log import Stage
from misjump.campaign.reserves import Coming, Happening, Reserves, leaked, reserves_of
from misjump.errors import BadInputError
from misjump.rulebook.fuel_rules import load_fuel_rules
from misjump.rules.calendar import DAY, Date
from misjump.rules.ship import Ship
from misjump.rules.words import duration

_LAST_DATE = Date.of(365, 999_999, 23, 59)
"""The last that a campaign file can hold."""


def refining_time(campaign: Campaign) -> int:
    """Minutes until all the fuel aboard is refined."""
    refuse_in_battle(campaign, "Fuel cannot be refined")
    minutes = load_fuel_rules().minutes_to_refine(ship_aboard(campaign))
    if minutes is None:
        raise BadInputError("This ship has no fuel processors.")
    if not minutes:
        raise BadInputError("There is no unrefined fuel aboard.")
    return minutes


def refine_fuel(campaign: Campaign) -> Edit:
    return pass_time(campaign, refining_time(campaign))._replace(name="Refine the fuel")


def check_maintenance(campaign: Campaign) -> Ship:
    ship = ship_aboard(campaign)
    refuse_in_jump(campaign, "be maintained")
    refuse_in_battle(campaign, "The ship cannot be maintained")
    if ship.maintained and not campaign.date.days_since(ship.maintained):
        raise BadInputError("The ship has been maintained today.")
    return ship


def maintain(campaign: Campaign) -> Edit:
    """The log's last line tells of it."""
    ship = check_maintenance(campaign)
    done = campaign.with_ship(replace(ship, maintained=campaign.date))
    return Edit(f"Maintain {ship.name}", logged(done, Maintenance(ship.position)))


def pass_time(campaign: Campaign, minutes: int) -> Edit:
    """Never past the next thing that happens, nor in jump past the emergence."""
    refuse_in_battle(campaign, "Time passes only by turns")
    if campaign.transit and campaign.transit.stage is Stage.IN_JUMP:
        minutes = min(minutes, campaign.transit.emerges.minutes - campaign.date.minutes)
        if minutes <= 0:
            raise BadInputError("The jump is over. Reveal the emergence before more time passes.")
    if stop := next_stop(campaign, minutes):
        _refuse_if_due(stop)
        minutes = stop.minutes
    return Edit(f"Pass {duration(minutes)}", time_passed(campaign, minutes))


def pass_to_next_stop(campaign: Campaign) -> Edit:
    if (stop := next_stop(campaign)) is None:
        raise BadInputError("Nothing is going to happen by itself.")
    return pass_time(campaign, stop.minutes)


def next_stop(campaign: Campaign, within: float = math.inf) -> Coming | None:
    now = reserves_of(campaign)
    return next((each for each in now.coming() if each.minutes <= within), None) if now else None


def is_last_day(now: Reserves) -> bool:
    return now.is_counted and not now.is_berthed and now.power_left() == DAY


def stop_words(campaign: Campaign) -> str:
    """Why time has stopped just now, to fit inside a sentence; empty if it has not."""
    if (now := reserves_of(campaign)) is None or campaign.transit:
        return ""
    efforts = now.state.efforts
    if efforts and efforts.find and efforts.find.flight_left == 0 and not now.due:
        return f"the ship is alongside the {efforts.find.kind}"
    return now.due.value if now.due else Happening.LAST_DAY.value * is_last_day(now)


def date_news(campaign: Campaign) -> str:
    why = stop_words(campaign)
    return f"It is now {campaign.date.with_time}{why and ', and '}{why}."


def time_spent(campaign: Campaign, minutes: int) -> Campaign:
    """For work that cannot be left half done: refused if something would happen first."""
    now = reserves_of(campaign)
    for stop in now.coming() if now else ():
        if stop.minutes < minutes and stop.what is not Happening.LAST_DAY:
            _refuse_if_due(stop)
            sooner = f"{stop.what.value} in {duration(stop.minutes)}"
            raise BadInputError(f"That takes {duration(minutes)}, and {sooner}.")
    return time_passed(campaign, minutes)


def check_thrust(campaign: Campaign) -> None:
    if (now := reserves_of(campaign)) and now.why_no_thrust:
        raise BadInputError(f"The ship cannot fly: {now.why_no_thrust}.")


def time_passed(campaign: Campaign, minutes: int) -> Campaign:
    """So much later, with the plant burning, the processors working and any leak draining.

    It stops for nothing, so it is for what cannot be refused, such as a jump or a battle. Nothing
    worse than a question for the referee comes of it.
    """
    date = campaign.date.after(minutes)
    if date > _LAST_DATE:
        raise BadInputError(f"The calendar ends on {_LAST_DATE}.")
    ships, survival = [], campaign.survival
    for ship in campaign.ships:
        later = load_fuel_rules().refined(ship, minutes)
        if ship.name == campaign.aboard:
            later, survival = Reserves(campaign, later).after(minutes)
        else:
            later = leaked(later, minutes)
        ships.append(later)
    return replace(
        campaign,
        date=date,
        ships=campaign.ships if tuple(ships) == campaign.ships else tuple(ships),
        survival=campaign.survival if survival == campaign.survival else survival,
    )


def _refuse_if_due(stop: Coming) -> None:
    if not stop.minutes:
        raise BadInputError(f"Time has stopped: {stop.what.value}. Settle that on the Jump tab.")
