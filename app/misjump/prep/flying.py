"""A voyage flown for real: one leg made ready for the table's dice, or many skipped over."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile
from random import Random

from misjump.atlas.atlas import Atlas
from misjump.atlas.places import place_name
from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits.flights import fly_to
from misjump.campaign.edits.jumps import make_jump
from misjump.campaign.edits.plans import with_voyage, with_voyage_followed
from misjump.campaign.edits.refuelling import refuel
from misjump.campaign.edits.ships import refuse_in_battle, refuse_in_jump, ship_aboard
from misjump.campaign.edits.upkeep import maintain, time_spent
from misjump.campaign.events import Flight
from misjump.campaign.flights import away_from_port
from misjump.campaign.jump_in_play import JumpInPlay
from misjump.campaign.jumping import JumpSetting
from misjump.campaign.known_reserves import known_finds
from misjump.campaign.plans import Progress, VoyageDraft
from misjump.campaign.plotting import CampaignChart, campaign_plan, months_overdue
from misjump.campaign.voyage import ended_on, is_aboard
from misjump.errors import BadInputError
from misjump.frozen import frozen
from misjump.prep import calls
from misjump.prep.expedition import Expedition, expedition_of
from misjump.prep.itinerary import Leg, Voyage, itinerary
from misjump.rulebook.upkeep_rules import load_upkeep_rules
from misjump.rules.calendar import Date
from misjump.rules.dice import new_seed
from misjump.rules.fuel import room_in_tank
from misjump.rules.hexes import Hex
from misjump.rules.jump.outcomes import GETS_THERE
from misjump.rules.jump.plan import Plan
from misjump.rules.jump.play import Jump, diverted, result
from misjump.rules.jump.ruleset import Ruleset, refusal
from misjump.rules.jump.unattended import play_on, rolling
from misjump.rules.upkeep import plant_tons
from misjump.rules.words import sentence


@frozen
class Skipped:
    edit: Edit
    legs_flown: int
    has_gone_wrong: bool = False
    """The next leg is the campaign's jump: rolled to its end, for the referee's last word."""
    obstacle: str = ""
    """Why the next leg could not be tried at all, as a sentence."""


def voyaging_expedition(
    campaign: Campaign, atlas: Atlas, rules: Ruleset, passes_port: bool = False
) -> Expedition | None:
    """With what a voyage under way has still to do at this stop: the stay, and any service."""
    campaign = with_voyage_followed(campaign)
    expedition, draft = expedition_of(campaign, atlas, rules), campaign.plans.planning
    if expedition is None or draft.under_way is None:
        return expedition
    ship = expedition.ship
    if is_due_for_service(campaign, rules):
        ship = replace(ship, maintained=campaign.date)
    stay = 0 if passes_port else _stay_left(campaign, expedition)
    # A new way on must not lead the crew to fuel that they have never heard of.
    named = (campaign.ship_hex, *draft.under_way.ahead, *draft.between.waypoints, draft.end)
    known = {*named, *known_finds(campaign)}
    secrets = {at: find for at, find in expedition.secrets.items() if at in known}
    return replace(expedition, ship=ship, secrets=secrets, first_stay=stay, passes_port=passes_port)


def leg_past_port(campaign: Campaign, atlas: Atlas, rules: Ruleset, voyage: Voyage) -> Leg | None:
    """The next leg without the flight in to port, if the fuel allows it and it leaves sooner."""
    if not (voyage.legs and voyage.legs[0].to_port and campaign.plans.planning.under_way):
        return None
    expedition = voyaging_expedition(campaign, atlas, rules, passes_port=True)
    if expedition is None:
        return None
    # Fuel that a voyage does not count is still burnt.
    request = replace(campaign.plans.planning.between, count_fuel=True)
    direct = itinerary(expedition, request, voyage.stops)
    leg, usual = direct.legs[0], voyage.legs[0]
    is_short = leg.shortage or direct.short_legs > voyage.short_legs
    return None if is_short or leg.arrives >= usual.arrives else leg


def is_due_for_service(campaign: Campaign, rules: Ruleset, on: Date | None = None) -> bool:
    """The voyage keeps the drive maintained, and it is further overdue today, or will be then."""
    draft, ship = campaign.plans.planning, campaign.ship
    if not (ship and draft.under_way and draft.between.keep_maintained):
        return False
    return months_overdue(ship, on or campaign.date, rules) > draft.under_way.months_overdue


def check_setting_out(campaign: Campaign, atlas: Atlas, start: Hex) -> None:
    ship = ship_aboard(campaign)
    refuse_in_jump(campaign, "set out")
    refuse_in_battle(campaign, "The ship cannot set out")
    if campaign.jump:
        raise BadInputError("The ship cannot set out until its jump is made or called off.")
    if ship.position != start:
        raise BadInputError(
            f"The ship is not at {place_name(atlas, start)}, where this voyage starts."
        )


def next_leg(
    campaign: Campaign,
    atlas: Atlas,
    rules: Ruleset,
    stops: Sequence[Hex],
    rng: Random,
    asks_for_time: bool = False,
    passes_port: bool = False,
) -> Edit:
    """Refuels, waits, and calls for the first roll. ``stops`` run from the ship to the end."""
    campaign = _made_ready(campaign, atlas, rules, stops, rng, passes_port)
    plotted = JumpInPlay(Jump(rules, Plan(stops[0], stops[1])), new_seed(rng))
    begun = JumpSetting(campaign, asks_for_time=asks_for_time).begun(plotted)
    return Edit(f"Set out for {place_name(atlas, stops[1])}", replace(campaign, jump=begun))


def skipping_ahead(
    campaign: Campaign, atlas: Atlas, rules: Ruleset, stops: Sequence[Hex], legs: int, rng: Random
) -> Iterator[Skipped]:
    """Flies so many legs with the program's dice. After each, it gives all that is done so far."""
    check_setting_out(campaign, atlas, stops[0])
    name = f"Skip ahead to {place_name(atlas, stops[legs])}"
    for flown in range(legs):
        try:
            ready = _made_ready(campaign, atlas, rules, stops[flown:], rng)
            jump = _rolled(ready, rules, stops[flown], stops[flown + 1], rng)
            came = result(jump, atlas)
            if came.outcome not in GETS_THERE or came.ill_effects.internal_hits:
                kept = replace(jump, plan=Plan(jump.plan.origin, jump.plan.destination))
                waiting = replace(ready, jump=JumpInPlay(kept, new_seed(rng)))
                yield Skipped(Edit(name, waiting), flown, has_gone_wrong=True)
                return
            arrived = make_jump(ready, atlas, jump).campaign
            _refuse_to_run_dry(ready, jump, arrived.date.minutes - ready.date.minutes)
            campaign = with_voyage_followed(arrived)
        except BadInputError as error:
            yield Skipped(Edit(name, campaign), flown, obstacle=str(error))
            return
        yield Skipped(Edit(name, campaign), flown + 1)


def _made_ready(
    campaign: Campaign,
    atlas: Atlas,
    rules: Ruleset,
    stops: Sequence[Hex],
    rng: Random,
    passes_port: bool = False,
) -> Campaign:
    """In the order that ``itinerary`` supposes, so that its dates come true."""
    check_setting_out(campaign, atlas, stops[0])
    campaign = with_voyage(campaign, _following(campaign, rules, stops))
    expedition = voyaging_expedition(campaign, atlas, rules, passes_port)
    assert expedition
    stay, tons = expedition.first_stay, expedition.tons_for(stops[0].parsecs_to(stops[1]))
    if stay and away_from_port(campaign, atlas):
        campaign = fly_to(campaign, atlas).campaign
    stays_until = campaign.date.after(stay)
    if stop := _fuel_stop(campaign, expedition, stops, tons):
        if calls.is_a_detour(expedition, stop.supply):
            campaign = time_spent(campaign, stay)
        taken = None if stop.fills else stop.tons
        campaign = refuel(campaign, atlas, stop.supply, rng, taken).campaign
    refining = calls.minutes_refining(expedition, ship_aboard(campaign), tons)
    campaign = time_spent(campaign, max(refining, stays_until.minutes - campaign.date.minutes))
    if is_due_for_service(campaign, rules):
        campaign = maintain(campaign).campaign
    plan = campaign_plan(campaign, rules, stops[0], stops[1])
    if reason := refusal(rules, plan, CampaignChart(atlas, campaign)):
        raise BadInputError(f"{sentence(reason)}.")
    return campaign


def _following(campaign: Campaign, rules: Ruleset, stops: Sequence[Hex]) -> VoyageDraft:
    """The campaign's voyage, under way along these stops."""
    draft = campaign.plans.planning.reaching(stops[0])
    overdue = months_overdue(ship_aboard(campaign), campaign.date, rules)
    progress = draft.under_way or Progress((stops[0],), months_overdue=overdue)
    waypoints = tuple(dropwhile(stops[0].__eq__, draft.between.waypoints))
    return replace(
        draft,
        start=None,
        between=replace(draft.between, waypoints=waypoints),
        under_way=replace(progress, ahead=tuple(stops[1:])),
    )


def _fuel_stop(
    campaign: Campaign, expedition: Expedition, stops: Sequence[Hex], tons: float
) -> calls.FuelStop | None:
    """A voyage that ignores fuel still burns it, and fills up when it runs short."""
    request, ship = campaign.plans.planning.between, ship_aboard(campaign)
    if calls.counts_fuel(expedition, request):
        return calls.fuel_stop(expedition, request, ship, stops)
    supply = calls.choose_supply(expedition, request.goal, stops[0])
    is_short = ship.fuel < tons + expedition.plant_tons(calls.POWER_FOR_A_LEG)
    room = room_in_tank(ship)
    return calls.FuelStop(supply, room, fills=True) if supply and is_short and room else None


def _stay_left(campaign: Campaign, expedition: Expedition) -> int:
    """The days in port count from the ship's getting there, and only at a stop that was meant."""
    draft, ship, landed = campaign.plans.planning, expedition.ship, None
    if not (draft.under_way and draft.under_way.legs_done and ship.position):
        return 0
    for entry in reversed(campaign.log):
        if not is_aboard(campaign, entry):
            continue
        if isinstance(entry.event, Flight):
            landed = entry.date
        elif came := entry.jump:
            if not (came.actual == came.intended == ship.position != came.origin):
                return 0
            if came.flown_to or not (landed or expedition.counts_flights):
                landed = ended_on(entry)
            stay = calls.stay_at(expedition, draft.between, ship.position)
            if landed is None:
                return stay
            # Away from the world again, it has had its stay.
            is_over = not ship.spot.is_at_mainworld
            return 0 if is_over else max(0, landed.minutes + stay - campaign.date.minutes)
    return 0


def _refuse_to_run_dry(campaign: Campaign, jump: Jump, minutes: int) -> None:
    """That is for the table to play, and not to find done."""
    ship = ship_aboard(campaign)
    left = ship.fuel - jump.rules.jump_fuel(ship.tons, jump.plan.parsecs)
    if campaign.counts_fuel_and_flights and left < plant_tons(load_upkeep_rules(), ship, minutes):
        raise BadInputError("The plant would run dry on the way.")


def _rolled(campaign: Campaign, rules: Ruleset, origin: Hex, destination: Hex, rng: Random) -> Jump:
    fresh = Jump(rules, campaign_plan(campaign, rules, origin, destination))
    jump = play_on(fresh, rolling(rng))
    if armed := campaign.plans.armed_misjump:
        jump = play_on(diverted(fresh, jump, armed.landing), rolling(rng))
    return jump
