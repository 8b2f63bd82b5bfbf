"""Refining, maintenance and the passing of time. A refusal is a BadInputError."""

from dataclasses import replace

from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits.log import logged
from misjump.campaign.edits.ships import refuse_in_battle, refuse_in_jump, ship_aboard
from misjump.campaign.events import Maintenance
from misjump.campaign.log import Stage
from misjump.errors import BadInputError
from misjump.rules.calendar import HOUR, Date
from misjump.rules.fuel import (
    burnt,
    minutes_to_refine,
    refined,
)
from misjump.rules.ship import Ship
from misjump.rules.words import duration

_LAST_DATE = Date.of(365, 999_999, 23, 59)
"""The last that a campaign file can hold."""


def refining_time(campaign: Campaign) -> int:
    """Minutes until all the fuel aboard is refined."""
    refuse_in_battle(campaign, "Fuel cannot be refined")
    minutes = minutes_to_refine(ship_aboard(campaign))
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
    """In jump, never past the emergence, so that the date cannot run ahead of the ship."""
    refuse_in_battle(campaign, "Time passes only by turns")
    if campaign.transit and campaign.transit.stage is Stage.IN_JUMP:
        minutes = min(minutes, campaign.transit.emerges.minutes - campaign.date.minutes)
        if minutes <= 0:
            raise BadInputError("The jump is over. Reveal the emergence before more time passes.")
    return Edit(f"Pass {duration(minutes)}", time_passed(campaign, minutes))


def time_passed(campaign: Campaign, minutes: int) -> Campaign:
    """So much later, with every ship's processors having worked and every leak having drained."""
    date = campaign.date.after(minutes)
    if date > _LAST_DATE:
        raise BadInputError(f"The calendar ends on {_LAST_DATE}.")
    ships = tuple(
        burnt(refined(ship, minutes), ship.damage.fuel_leak * minutes / HOUR)
        for ship in campaign.ships
    )
    return replace(campaign, date=date, ships=campaign.ships if ships == campaign.ships else ships)
