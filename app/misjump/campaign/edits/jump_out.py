"""Plotting a jump in a battle, and handing it to the map once the ship has left."""

from dataclasses import replace

from misjump.atlas.atlas import Atlas
from misjump.campaign.campaign import Campaign
from misjump.campaign.jump_in_play import Circumstances, JumpInPlay
from misjump.campaign.jumping import JumpSetting
from misjump.campaign.plotting import CampaignChart, campaign_plan, ship_conditions
from misjump.errors import BadInputError
from misjump.rules.character import Character
from misjump.rules.combat.aftermath import crew_after, jump_fuel, ship_after
from misjump.rules.combat.answers import PlotJump
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.state import Ending
from misjump.rules.hexes import Hex
from misjump.rules.jump.plan import Drive, Plan
from misjump.rules.jump.play import Jump
from misjump.rules.jump.ruleset import Ruleset, refusal
from misjump.rules.ship import Ship, System


def course_under_fire(
    campaign: Campaign, battle: Battle, atlas: Atlas, rules: Ruleset, destination: Hex
) -> PlotJump:
    """With the fuel and the drive as the battle has left them."""
    origin, ours = campaign.ship_hex, battle.state.ours
    if origin is None:
        raise BadInputError("the ship is not on the map, so no course can be set")
    plan = campaign_plan(campaign, rules, origin, destination)
    hits = ours.hits.get(System.J_DRIVE, 0)
    plan = replace(
        plan,
        conditions=replace(plan.conditions, drive_hits=hits, under_fire=True),
        drive=Drive(ours.ship.jump, ours.ship.tons, ours.fuel),
    )
    if reason := refusal(rules, plan, CampaignChart(atlas, campaign)):
        raise BadInputError(reason)
    return PlotJump(Jump(rules, plan), campaign.stations)


def with_armed_misjump(campaign: Campaign, battle: Battle) -> Battle:
    """The referee may arm or disarm one at any time before the last roll."""
    out, armed = battle.state.jump_out, campaign.plans.armed_misjump
    landing = armed.landing if armed else None
    if out is None or out.armed == landing:
        return battle
    fight = battle.state.copy()
    fight.jump_out = replace(out, armed=landing)
    return Battle(fight)


def ship_under_fire(campaign: Campaign, ship: Ship) -> Ship:
    """As a battle has left her. If she has jumped out of it, the jump's fuel is gone too,
    though her record loses it only when the jump is made on the map."""
    burnt, in_play = 0.0, campaign.jump
    if campaign.battle:
        ship, burnt = ship_after(campaign.battle), jump_fuel(campaign.battle)
    elif in_play and in_play.circumstances.under_fire and in_play.kept.outcome:
        burnt = in_play.kept.rules.jump_fuel(ship.tons, in_play.kept.plan.parsecs)
    return replace(ship, fuel=max(0, ship.fuel - burnt)) if burnt else ship


def crew_under_fire(campaign: Campaign) -> tuple[Character, ...]:
    """With the wounds of a battle that is still being fought."""
    return crew_after(campaign.battle, campaign.crew) if campaign.battle else campaign.crew


def with_jump_carried_on(closed: Campaign, battle: Battle) -> Campaign:
    """The jump by which the ship left, with its rolls, as the one in play."""
    out = battle.state.jump_out
    if battle.ending is not Ending.JUMP or out is None:
        return closed
    jump, plan = out.jump, out.jump.plan
    # The battle's turns have already counted the stations' time.
    progress = replace(jump.progress, minutes={})
    kept = replace(jump, plan=Plan(plan.origin, plan.destination), progress=progress)
    said = Circumstances.giving(plan.conditions, ship_conditions(closed, jump.rules, plan.parsecs))
    return replace(closed, jump=JumpSetting(closed).begun(JumpInPlay(kept, out.seed, said)))
