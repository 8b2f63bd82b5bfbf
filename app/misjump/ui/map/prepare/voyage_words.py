"""A voyage and its flight, in few enough words for a narrow panel."""

from misjump.atlas.atlas import Atlas
from misjump.atlas.places import place_name
from misjump.prep.flying import Flight
from misjump.prep.itinerary import Voyage
from misjump.rules.words import counted, percent


def summary(voyage: Voyage) -> str:
    if not voyage.legs:
        return "The voyage ends where it starts."
    is_counted = voyage.legs[0].fuel_left is not None
    cost = f"Fuel Cr{voyage.cost:,}" if is_counted else "Fuel not counted"
    return (
        f"{counted(voyage.jumps, 'jump')}, {counted(voyage.parsecs, 'parsec')}, "
        f"{counted(voyage.days, 'day')}\nWhole risk {percent(voyage.risk)} · {cost}"
    )


def flight_report(atlas: Atlas, voyage: Voyage, flight: Flight) -> str:
    flown, date = flight.legs_flown, flight.edit.campaign.date
    here = place_name(atlas, voyage.stops[flown])
    if flown == voyage.jumps:
        return f"Arrived at {here} on {date}, after {counted(flown, 'jump')}."
    leg = f"Leg {flown + 1}, {here} to {place_name(atlas, voyage.stops[flown + 1])},"
    if flight.gone_wrong:
        return f"{leg} went wrong. Settle it in the Jump panel, and the rest is planned again."
    return f"{leg} could not be flown. {flight.obstacle}"
