"""A jump made for real: all at once, or in the stages that the players see."""

from dataclasses import replace
from zlib import crc32

from misjump.atlas.atlas import Atlas
from misjump.atlas.places import place_name
from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits.flights import at_spot
from misjump.campaign.edits.plans import discard_misjump
from misjump.campaign.edits.ships import refuse_in_battle
from misjump.campaign.edits.upkeep import time_passed
from misjump.campaign.flights import jump_result, jump_start
from misjump.campaign.log import LogEntry, Stage, Transit
from misjump.rulebook.combat_rules import load_combat_rules
from misjump.rules.calendar import DAY
from misjump.rules.combat.ruleset import DESTROYED
from misjump.rules.fuel import burnt
from misjump.rules.hexes import Hex
from misjump.rules.jump.emergence import on_stars_limit
from misjump.rules.jump.play import Jump
from misjump.rules.jump.result import moved_to
from misjump.rules.jump.telling import entry_line
from misjump.rules.ship import System
from misjump.rules.spot import IN_PORT


def make_jump(campaign: Campaign, atlas: Atlas, jump: Jump, name: str = "") -> Edit:
    """From the first roll to the entry in the log, as one step."""
    entered = enter_jump(campaign, atlas, jump, name)
    return entered._replace(campaign=reveal_position(entered.campaign).campaign)


def on_arrival(campaign: Campaign, atlas: Atlas, jump: Jump | None) -> Campaign:
    """As it will be once this jump is over, or with none the jump that the ship is in."""
    if jump is None:
        return reveal_position(campaign).campaign
    return make_jump(replace(campaign, battle=None, transit=None), atlas, jump).campaign


def enter_jump(campaign: Campaign, atlas: Atlas, jump: Jump, name: str = "") -> Edit:
    """The ship flies out, and the drive fires. Only the referee knows how it will end."""
    refuse_in_battle(campaign, "The jump cannot be made")
    came, ship = jump_result(campaign, atlas, jump), campaign.ship
    if ship and came.fuel_spent:
        tons = min(ship.fuel, jump.rules.jump_fuel(ship.tons, jump.plan.parsecs))
        campaign = campaign.with_ship(burnt(ship, tons))
    campaign = at_spot(campaign, jump_start(campaign, atlas, jump)[0])
    campaign = time_passed(campaign, came.minutes_out + came.minutes_to_prepare)
    if prepared := campaign.plans.used_by(came):
        campaign = discard_misjump(campaign, prepared.name).campaign
    destination = place_name(atlas, came.intended)
    entry = LogEntry(
        campaign.date,
        name=name,
        # Its name was the referee's secret too; the players give their own.
        notes=f"Prepared as {prepared.name}. {prepared.notes}".strip() if prepared else "",
        ship=campaign.aboard,
        jump=came,
        rules=jump.rules.name,
        rolls=tuple(map(entry_line, jump.record)),
    )
    return Edit(f"Jump to {destination}", replace(campaign, jump=None, transit=Transit(entry)))


def without_stale_jump(before: Campaign, edit: Edit) -> Edit:
    """A jump's rolls are for its course, so they go if an edit moves the ship from under them."""
    after = edit.campaign
    if after.jump and after.jump is before.jump and after.ship_hex != before.ship_hex:
        return edit._replace(campaign=replace(after, jump=None))
    return edit


def pass_day_in_jump(campaign: Campaign) -> Edit:
    """Never past the emergence, so that the date cannot run ahead of the ship."""
    minutes = min(DAY, _minutes_left(campaign))
    return Edit("A day in jump", time_passed(campaign, minutes))


def move_emergence(campaign: Campaign, landing: Hex) -> Edit:
    transit = _transit(campaign)
    came = moved_to(transit.result, landing)
    if came is not transit.result:
        came = replace(came, spot=on_stars_limit(came))
    moved = replace(transit, entry=replace(transit.entry, jump=came))
    return Edit("Move the emergence", replace(campaign, transit=moved))


def name_transit(campaign: Campaign, name: str) -> Edit:
    transit = _transit(campaign)
    named = replace(transit, entry=replace(transit.entry, name=name))
    return Edit("Name the jump", replace(campaign, transit=named), merges="transit name")


def reveal_emergence(campaign: Campaign) -> Edit:
    emerged = replace(_transit(campaign), stage=Stage.EMERGED)
    campaign = time_passed(campaign, _minutes_left(campaign))
    return Edit("Reveal the emergence", replace(campaign, transit=emerged))


def reveal_position(campaign: Campaign) -> Edit:
    """The ship moves only now, so that nothing else can give its place away before."""
    transit, came = _transit(campaign), _transit(campaign).result
    campaign = reveal_emergence(campaign).campaign
    if ship := campaign.ship:
        hits = dict(ship.damage.hits)
        if came.drive_hits:
            hits[System.J_DRIVE] = min(DESTROYED, ship.hits(System.J_DRIVE) + came.drive_hits)
        damage = replace(ship.damage, hits=hits)
        campaign = campaign.with_ship(replace(ship, position=came.actual, damage=damage))
    campaign, entry = _with_internal_hits(campaign, transit.entry, came.ill_effects.internal_hits)
    campaign = at_spot(campaign, came.spot or IN_PORT)
    campaign = time_passed(campaign, came.days_to_fly_in * DAY + came.minutes_in)
    if came.flown_to:
        campaign = at_spot(campaign, came.flown_to)
    return Edit("Reveal the position", replace(campaign, transit=None, log=(*campaign.log, entry)))


def _with_internal_hits(
    campaign: Campaign, entry: LogEntry, hits: int
) -> tuple[Campaign, LogEntry]:
    if not (hits and campaign.ship):
        return campaign, entry
    from misjump.rules.combat.lone_hits import struck_inside

    # From the jump's own dice, so that revealing it a second time does the same damage.
    seed = crc32(ascii((entry.date, entry.rolls)).encode())
    ship, crew, lines = struck_inside(
        load_combat_rules(), campaign.ship, campaign.crew, campaign.battle_roles, hits, seed
    )
    return replace(campaign.with_ship(ship), crew=crew), replace(entry, rolls=entry.rolls + lines)


def _minutes_left(campaign: Campaign) -> int:
    return max(0, _transit(campaign).emerges.minutes - campaign.date.minutes)


def _transit(campaign: Campaign) -> Transit:
    if campaign.transit is None:
        raise ValueError("the ship is not in jump")
    return campaign.transit
