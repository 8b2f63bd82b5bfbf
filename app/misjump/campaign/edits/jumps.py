"""A jump made for real: all at once, or in the stages that the players see."""

from dataclasses import replace

from misjump.atlas.atlas import Atlas
from misjump.atlas.places import place_name
from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.log import LogEntry, Stage, Transit
from misjump.rules.calendar import DAY
from misjump.rules.fuel import burnt
from misjump.rules.hexes import Hex
from misjump.rules.jump.procedure import Jump, result
from misjump.rules.jump.result import moved_to
from misjump.rules.jump.telling import entry_line
from misjump.rules.ship import System

_MOST_HITS = 3


def make_jump(campaign: Campaign, atlas: Atlas, jump: Jump, name: str = "") -> Edit:
    """From the first roll to the entry in the log, as one step."""
    entered = enter_jump(campaign, atlas, jump, name)
    return entered._replace(campaign=reveal_position(entered.campaign).campaign)


def enter_jump(campaign: Campaign, atlas: Atlas, jump: Jump, name: str = "") -> Edit:
    """The drive fires. Only the referee knows how it will end."""
    came, ship = result(jump, atlas), campaign.ship
    date = campaign.date.after(came.minutes_to_prepare)
    if ship and came.fuel_spent:
        tons = min(ship.fuel, jump.rules.jump_fuel(ship.tons, jump.plan.parsecs))
        campaign = campaign.with_ship(burnt(ship, tons))
    destination = place_name(atlas, came.intended)
    entry = LogEntry(
        date,
        f"{place_name(atlas, came.origin)} to {destination}",
        name,
        ship=campaign.aboard,
        jump=came,
        rolls=tuple(map(entry_line, jump.record)),
    )
    return Edit(f"Jump to {destination}", replace(campaign, date=date, transit=Transit(entry)))


def pass_day_in_jump(campaign: Campaign) -> Edit:
    """Never past the emergence, so that the date cannot run ahead of the ship."""
    transit = _transit(campaign)
    date = max(campaign.date, min(campaign.date.after(DAY), transit.emerges))
    return Edit("A day in jump", replace(campaign, date=date))


def move_emergence(campaign: Campaign, landing: Hex) -> Edit:
    transit = _transit(campaign)
    came = moved_to(transit.result, landing)
    moved = replace(transit, entry=replace(transit.entry, jump=came))
    return Edit("Move the emergence", replace(campaign, transit=moved))


def name_transit(campaign: Campaign, name: str) -> Edit:
    transit = _transit(campaign)
    named = replace(transit, entry=replace(transit.entry, name=name))
    return Edit("Name the jump", replace(campaign, transit=named), merges="transit name")


def reveal_emergence(campaign: Campaign) -> Edit:
    transit = _transit(campaign)
    date = max(campaign.date, transit.emerges)
    emerged = replace(transit, stage=Stage.EMERGED)
    return Edit("Reveal the emergence", replace(campaign, date=date, transit=emerged))


def reveal_position(campaign: Campaign) -> Edit:
    """The ship moves only now, so that nothing else can give its place away before."""
    transit, came = _transit(campaign), _transit(campaign).result
    campaign = reveal_emergence(campaign).campaign
    if ship := campaign.ship:
        hits = dict(ship.damage.hits)
        if came.drive_hits:
            hits[System.J_DRIVE] = min(_MOST_HITS, ship.hits(System.J_DRIVE) + came.drive_hits)
        damage = replace(ship.damage, hits=hits)
        campaign = campaign.with_ship(replace(ship, position=came.actual, damage=damage))
    log = (*campaign.log, transit.entry)
    return Edit("Reveal the position", replace(campaign, transit=None, log=log))


def _transit(campaign: Campaign) -> Transit:
    if campaign.transit is None:
        raise ValueError("the ship is not in jump")
    return campaign.transit
