"""A voyage flown for real, leg after leg, until it ends or something goes wrong."""

from dataclasses import dataclass, replace
from random import Random

from misjump.atlas.atlas import Atlas
from misjump.atlas.places import place_name
from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits.jumps import make_jump
from misjump.campaign.edits.plans import draft_voyage
from misjump.campaign.edits.refuelling import refuel
from misjump.campaign.edits.ships import refuse_in_battle, refuse_in_jump, ship_aboard
from misjump.campaign.edits.upkeep import maintain, time_passed
from misjump.campaign.jump_in_play import JumpInPlay
from misjump.campaign.plans import VoyageDraft
from misjump.campaign.plotting import CampaignChart, campaign_plan, ship_conditions
from misjump.errors import BadInputError
from misjump.prep.expedition import Expedition
from misjump.prep.itinerary import Leg, Voyage, minutes_refining
from misjump.prep.refuelling import choose_supply
from misjump.rules.calendar import DAY, Date
from misjump.rules.dice import new_seed
from misjump.rules.jump.outcomes import GETS_THERE
from misjump.rules.jump.plan import Plan
from misjump.rules.jump.play import Jump, diverted, result
from misjump.rules.jump.ruleset import Ruleset, refusal
from misjump.rules.jump.unattended import play_on, rolling
from misjump.rules.voyage import VoyageRequest
from misjump.rules.words import sentence


@dataclass(frozen=True)
class Flight:
    edit: Edit
    """Up to the last arrival. What is left of the voyage is the campaign's draft."""
    legs_flown: int
    gone_wrong: Jump | None = None
    """Rolled to its end but not made. It is the campaign's jump, for the referee's last word."""
    obstacle: str = ""
    """Why the next leg could not be tried at all, as a sentence."""


def check_flight(campaign: Campaign, atlas: Atlas, voyage: Voyage) -> None:
    ship = ship_aboard(campaign)
    refuse_in_jump(campaign, "set out")
    refuse_in_battle(campaign, "The ship cannot set out")
    if campaign.jump:
        raise BadInputError("The ship cannot set out until its jump is made or called off.")
    if ship.position != voyage.stops[0]:
        start = place_name(atlas, voyage.stops[0])
        raise BadInputError(f"The ship is not at {start}, where this voyage starts.")


def fly(
    campaign: Campaign,
    atlas: Atlas,
    rules: Ruleset,
    request: VoyageRequest,
    voyage: Voyage,
    rng: Random,
) -> Flight:
    check_flight(campaign, atlas, voyage)
    overdue = ship_conditions(campaign, rules, 1).months_overdue
    flown, gone_wrong, obstacle = 0, None, ""
    for leg in voyage.legs:
        try:
            arrived = campaign.date
            campaign = _fuelled(campaign, atlas, rules, request, leg, rng)
            campaign = _waited(campaign, rules, leg, arrived, request.days_at_stops if flown else 0)
            is_due = ship_conditions(campaign, rules, 1).months_overdue > overdue
            if request.keep_maintained and is_due:
                campaign = maintain(campaign).campaign
            jump = _rolled(campaign, atlas, rules, leg, rng)
            came = result(jump, atlas)
            if came.outcome not in GETS_THERE or came.ill_effects.internal_hits:
                gone_wrong = jump
                kept = replace(jump, plan=Plan(jump.plan.origin, jump.plan.destination))
                campaign = replace(campaign, jump=JumpInPlay(kept, new_seed(rng)))
                break
            campaign = make_jump(campaign, atlas, jump).campaign
        except BadInputError as error:
            obstacle = str(error)
            break
        flown += 1
    way = "to" if flown == voyage.jumps else "towards"
    rest = VoyageDraft.of(
        _rest(request, voyage, flown), campaign.ship_hex, campaign.plans.planning.name
    )
    campaign = draft_voyage(campaign, rest).campaign
    edit = Edit(f"Fly {way} {place_name(atlas, voyage.stops[-1])}", campaign)
    return Flight(edit, flown, gone_wrong, obstacle)


def _fuelled(
    campaign: Campaign, atlas: Atlas, rules: Ruleset, request: VoyageRequest, leg: Leg, rng: Random
) -> Campaign:
    """To the level planned. A voyage that ignored fuel fills up when it runs short."""
    ship = ship_aboard(campaign)
    burns = rules.jump_fuel(ship.tons, leg.plan.parsecs)
    supply, level = leg.fuel_stop.supply if leg.fuel_stop else None, ship.tank
    if leg.fuel_left is not None:
        level = min(level, round(leg.fuel_left + burns, 3))
    elif ship.fuel < burns:
        expedition = Expedition(atlas, rules, ship, secrets=campaign.plans.fuel)
        supply = choose_supply(expedition, request.goal, leg.plan.origin)
    if supply is None or level <= ship.fuel:
        return campaign
    tons = None if level == ship.tank else round(level - ship.fuel, 3)
    return refuel(campaign, atlas, supply, rng, tons).campaign


def _waited(campaign: Campaign, rules: Ruleset, leg: Leg, arrived: Date, days: int) -> Campaign:
    ship = ship_aboard(campaign)
    refining = minutes_refining(ship, rules.jump_fuel(ship.tons, leg.plan.parsecs))
    resting = arrived.after(days * DAY).minutes - campaign.date.minutes
    return time_passed(campaign, max(refining, resting))


def _rolled(campaign: Campaign, atlas: Atlas, rules: Ruleset, leg: Leg, rng: Random) -> Jump:
    plan = campaign_plan(campaign, rules, leg.plan.origin, leg.plan.destination)
    if reason := refusal(rules, plan, CampaignChart(atlas, campaign)):
        raise BadInputError(f"{sentence(reason)}.")
    fresh = Jump(rules, plan)
    jump = play_on(fresh, rolling(rng))
    if armed := campaign.plans.armed_misjump:
        jump = play_on(diverted(fresh, jump, armed.landing), rolling(rng))
    return jump


def _rest(request: VoyageRequest, voyage: Voyage, flown: int) -> VoyageRequest:
    ahead = list(request.waypoints[1:])
    for stop in voyage.stops[: flown + 1]:
        while ahead and ahead[0] == stop:
            del ahead[0]
    return replace(request, waypoints=(voyage.stops[flown], *ahead))
