"""What the window says of flying a voyage."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from misjump.atlas.atlas import Atlas
from misjump.atlas.places import place_name, short_place_name
from misjump.campaign.campaign import Campaign
from misjump.campaign.events import Flight, Maintenance, Refuelling
from misjump.rules.hexes import Hex
from misjump.rules.words import counted, lasting, listed, sentence, short_duration, tons_words

if TYPE_CHECKING:
    from misjump.prep.flying import Skipped
    from misjump.prep.itinerary import Leg, Voyage

NEXT_LEG_KEY = "Ctrl+Shift+G"
NEXT_LEG_TIP = "Refuels, waits, and plots the next jump for the table's dice"


def next_leg_words(atlas: Atlas, ahead: Sequence[Hex], voyage: "Voyage | None") -> str:
    """A flight in to port comes first and may take weeks, so the button says it."""
    if voyage and voyage.legs and (hop := voyage.legs[0].to_port):
        return f"Fly in ({lasting(hop.minutes)}), set out"
    return f"Set out for {short_place_name(atlas, ahead[0])}" if ahead else "Set out"


def past_port_words(direct: "Leg") -> str:
    return "Skim and go on" if direct.fuel_stop else "Go straight on"


def time_saved(direct: "Leg", usual: "Leg") -> str:
    return f"{lasting(usual.arrives.minutes - direct.arrives.minutes)} sooner"


def readied_words(before: Campaign, after: Campaign) -> str:
    """What was done at a stop, above all the money that the players owe; empty if nothing."""
    done = []
    for event in (entry.event for entry in after.log[len(before.log) :]):
        if isinstance(event, Flight):
            verb = "was towed" if event.towed else "flew"
            done.append(f"{verb} {short_duration(event.minutes)} to {event.to}")
        elif isinstance(event, Refuelling):
            price = f" for Cr{event.credits:,}" if event.credits else ""
            done.append(f"took on {tons_words(event.tons)} of fuel{price}")
        elif isinstance(event, Maintenance):
            done.append("maintained the drive")
    news = [sentence(listed(done, len(done)))] if done else []
    if after.date.days_since(before.date):
        news.append(f"It is now {after.date}")
    return "".join(f"{each}. " for each in news).rstrip()


def skipped_words(atlas: Atlas, voyage: "Voyage", skipped: "Skipped") -> str:
    flown = skipped.legs_flown
    here = place_name(atlas, voyage.stops[flown])
    if not (skipped.has_gone_wrong or skipped.obstacle):
        return f"Arrived at {here} on {skipped.edit.campaign.date}, after {counted(flown, 'jump')}."
    leg = f"The jump from {here} to {place_name(atlas, voyage.stops[flown + 1])}"
    if skipped.has_gone_wrong:
        return f"{leg} went wrong. Settle it, and the way on is planned from there."
    return f"{leg} could not be made. {skipped.obstacle}"
