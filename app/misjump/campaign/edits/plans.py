"""Preparing misjumps, fuel and voyages."""

from dataclasses import replace

from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits.ships import free_name
from misjump.campaign.jumping import JumpSetting
from misjump.campaign.plans import NEW_VOYAGE, PreparedMisjump, SavedVoyage, VoyageDraft
from misjump.campaign.survival import Efforts
from misjump.errors import BadInputError
from misjump.rules.fuel import FindKind, SecretFuel
from misjump.rules.hexes import Hex
from misjump.rules.jump.asks import Ruling
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.result import Result
from misjump.rules.voyage import VoyageRequest


def prepare_misjump(campaign: Campaign, came: Result, name: str) -> Edit:
    """A name that is taken gains a number."""
    plans = campaign.plans
    prepared = PreparedMisjump(free_name(name, [each.name for each in plans.misjumps]), came)
    plans = replace(plans, misjumps=(*plans.misjumps, prepared))
    return Edit(f"Prepare {prepared.name}", replace(campaign, plans=plans))


def discard_misjump(campaign: Campaign, name: str) -> Edit:
    plans = campaign.plans
    plans = replace(
        plans,
        misjumps=tuple(each for each in plans.misjumps if each.name != name),
        armed="" if plans.armed == name else plans.armed,
    )
    return Edit(f"Discard {name}", replace(campaign, plans=plans))


def arm_misjump(campaign: Campaign, name: str) -> Edit:
    """An empty name disarms."""
    plans = replace(campaign.plans, armed=name)
    return Edit(f"Arm {name}" if name else "Disarm the misjump", replace(campaign, plans=plans))


def arm_at_once(campaign: Campaign, name: str) -> Edit:
    """A jump that is rolled and not yet made goes there too. Disarmed, it has its dice back."""
    edit, in_play = arm_misjump(campaign, name), campaign.jump
    if in_play is None or in_play.kept.outcome is None or is_too_late_to_arm(campaign):
        return edit
    setting = JumpSetting(edit.campaign)
    was, armed = campaign.plans.armed_misjump, edit.campaign.plans.armed_misjump
    if armed:
        in_play = setting.ruled(in_play, Ruling(Outcome.MISDIRECTED, landing=armed.landing))
    elif was and in_play.kept.progress.outcome and in_play.kept.ruling.landing == was.landing:
        in_play = setting.ruled(in_play, Ruling())
    return edit._replace(campaign=replace(edit.campaign, jump=in_play))


def is_too_late_to_arm(campaign: Campaign) -> bool:
    """The ship is in jump, or the crew has given the jump up."""
    return bool(campaign.transit or (campaign.jump and campaign.jump.kept.is_given_up))


def rename_misjump(campaign: Campaign, name: str, typed: str) -> Edit:
    """One that is armed stays armed."""
    plans, new = campaign.plans, " ".join(typed.split())
    if not new:
        raise BadInputError("A prepared misjump needs a name.")
    if any(each.name != name and each.name.casefold() == new.casefold() for each in plans.misjumps):
        raise BadInputError(f"Another prepared misjump is called {new}.")
    plans = replace(
        plans,
        misjumps=tuple(replace(m, name=new) if m.name == name else m for m in plans.misjumps),
        armed=new if plans.armed == name else plans.armed,
    )
    return Edit(f"Rename {name}", replace(campaign, plans=plans))


def note_misjump(campaign: Campaign, name: str, notes: str) -> Edit:
    plans = campaign.plans
    misjumps = tuple(replace(m, notes=notes) if m.name == name else m for m in plans.misjumps)
    noted = replace(campaign, plans=replace(plans, misjumps=misjumps))
    return Edit(f"Notes on {name}", noted, merges=f"misjump notes {name}")


def place_fuel(campaign: Campaign, hex_: Hex, kind: FindKind) -> Edit:
    """In place of any that is there, whose notes it keeps."""
    plans, state = campaign.plans, campaign.survival
    is_new_here = hex_ == campaign.ship_hex and hex_ not in plans.fuel
    if is_new_here and not (state.efforts and state.efforts.at == hex_):
        # The crew cannot have come for it, and so must find it.
        campaign = replace(campaign, survival=replace(state, efforts=Efforts(hex_)))
    find = replace(plans.fuel.get(hex_, SecretFuel(kind)), kind=kind)
    plans = replace(plans, fuel={**plans.fuel, hex_: find})
    return Edit(f"Place a {kind}", replace(campaign, plans=plans))


def note_fuel(campaign: Campaign, hex_: Hex, notes: str) -> Edit:
    plans = campaign.plans
    find = replace(plans.fuel[hex_], notes=notes)
    plans = replace(plans, fuel={**plans.fuel, hex_: find})
    return Edit(f"Notes on the {find.kind}", replace(campaign, plans=plans))


def remove_fuel(campaign: Campaign, hex_: Hex) -> Edit:
    fuel = dict(campaign.plans.fuel)
    name = f"Remove the {fuel.pop(hex_).kind}"
    return Edit(name, replace(campaign, plans=replace(campaign.plans, fuel=fuel)))


def draft_voyage(campaign: Campaign, draft: VoyageDraft) -> Edit:
    """Changes made one after another are one step. Under way, they change only the way on."""
    if draft.under_way and (draft.start or draft.end is None):
        draft = replace(draft, under_way=None)
    elif draft.under_way and _asked(draft) != _asked(campaign.plans.planning):
        draft = replace(draft, under_way=replace(draft.under_way, ahead=()))
    drafted = with_voyage(campaign, draft)
    if draft == NEW_VOYAGE:
        return Edit("Clear the voyage", drafted)
    return Edit("Plan the voyage", drafted, merges="voyage draft")


def with_voyage(campaign: Campaign, draft: VoyageDraft) -> Campaign:
    if draft is campaign.plans.planning:
        return campaign
    return replace(campaign, plans=replace(campaign.plans, planning=draft))


def with_voyage_followed(campaign: Campaign) -> Campaign:
    """After any edit that may have moved the ship."""
    return with_voyage(campaign, campaign.plans.voyage_at(campaign.ship_hex))


def _asked(draft: VoyageDraft) -> object:
    """All that decides the route."""
    return draft.end, replace(draft.between, days_at_stops=0, keep_maintained=True)


def save_voyage(campaign: Campaign, typed: str, request: VoyageRequest) -> Edit:
    """In place of any with that name, whatever the case."""
    saved = SavedVoyage(" ".join(typed.split()), request)
    if not saved.name:
        raise BadInputError("A saved voyage needs a name.")
    by_name = {each.name.casefold(): each for each in (*campaign.plans.voyages, saved)}
    planning = replace(campaign.plans.planning, name=saved.name)
    plans = replace(campaign.plans, voyages=tuple(by_name.values()), planning=planning)
    return Edit(f"Save the voyage {saved.name}", replace(campaign, plans=plans))


def discard_voyage(campaign: Campaign, name: str) -> Edit:
    voyages = tuple(each for each in campaign.plans.voyages if each.name != name)
    plans = replace(campaign.plans, voyages=voyages)
    if plans.planning.name == name:
        plans = replace(plans, planning=replace(plans.planning, name=""))
    return Edit(f"Discard the voyage {name}", replace(campaign, plans=plans))
