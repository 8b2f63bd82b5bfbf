"""What a jump's outcome means for the ship, each as a headline and a line beneath."""

from typing import NamedTuple

from misjump.atlas.atlas import Atlas
from misjump.atlas.jump_story import deviation
from misjump.atlas.places import address, place_name
from misjump.prep.expedition import Expedition
from misjump.prep.stranded import Prospects
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.result import Result
from misjump.rules.words import clipped, counted, duration, sentence
from misjump.ui.kit.theme import Tone


class Told(NamedTuple):
    icon: str
    headline: str
    detail: str = ""
    tone: Tone = Tone.PLAIN


def whereabouts(atlas: Atlas, came: Result) -> str:
    if came.actual is None:
        return "" if came.fate else "The rules leave its fate to you."
    parts = [address(atlas, came.actual)]
    if came.actual != came.intended:
        short = came.actual.parsecs_to(came.intended)
        parts.append(f"{short} pc from {clipped(place_name(atlas, came.intended))}")
    return " · ".join(parts)


def jump_facts(atlas: Atlas, came: Result) -> list[Told]:
    """Of the jump itself, the worst first."""
    facts = []
    if came.drive_hits:
        facts.append(
            Told("wrench", f"The J-drive takes {counted(came.drive_hits, 'hit')}", "", Tone.HARM)
        )
    if hits := came.ill_effects.internal_hits:
        detail = "It may wound the crew, and is rolled on arrival"
        facts.append(
            Told("heart", f"The ship takes {counted(hits, 'internal hit')}", detail, Tone.HARM)
        )
    if came.ill_effects.sickness:
        facts.append(Told("heart", "All aboard are ill", "For some hours around the emergence"))
    if came.emergence:
        flight = f"{counted(came.days_to_fly_in, 'day')} to fly in" if came.days_to_fly_in else ""
        facts.append(Told("world", sentence(came.emergence), flight, Tone.WARNING))
    if came.actual is not None and came.is_off_course:
        facts.append(Told("turn", sentence(deviation(came)), _who_chose(atlas, came)))
    if came.outcome is Outcome.NO_JUMP:
        facts.append(Told("replay", "A new try starts afresh"))
    return facts


def time_fact(came: Result) -> Told:
    preparing = f"{duration(came.minutes_to_prepare)} to prepare" if came.minutes_to_prepare else ""
    if came.hours_in_jump:
        return Told("clock", f"{duration(came.hours_in_jump * 60)} in jump", preparing)
    return Told("clock", "No time in jump", preparing)


def fuel_fact(expedition: Expedition, came: Result) -> Told:
    """``expedition`` is the ship as it comes out."""
    left, a_parsec = expedition.ship.fuel, expedition.tons_for(1)
    headline = f"{counted(round(left, 2), 'ton')} of fuel left"
    if left < a_parsec:
        return Told("fuel", headline, f"A jump of 1 parsec needs {a_parsec:g}")
    enough = f"Enough for {counted(int(expedition.parsecs_in(left)), 'parsec')}" if a_parsec else ""
    return Told("fuel", headline, enough if came.fuel_spent else "None was spent")


def prospect_facts(atlas: Atlas, ahead: Prospects) -> list[Told]:
    facts = []
    if (fuel := ahead.nearest_fuel) is None:
        facts.append(Told("world", "No fuel anywhere on the map", "", Tone.WARNING))
    elif not fuel.parsecs:
        facts.append(Told("world", "It can refuel here", sentence(fuel.supply.words), Tone.GOOD))
    else:
        supply = fuel.supply.words.removeprefix("fuel ")
        reach = "in reach" if fuel.in_reach else "out of reach"
        facts.append(
            Told(
                "world",
                f"Fuel is {counted(fuel.parsecs, 'parsec')} away, {reach}",
                f"{clipped(place_name(atlas, fuel.hex))}: {supply}",
                Tone.PLAIN if fuel.in_reach else Tone.WARNING,
            )
        )
    goal = clipped(place_name(atlas, ahead.destination))
    if (way := ahead.way_back) and way.jumps:
        headline = f"{counted(way.jumps, 'jump')} to {goal}"
        facts.append(Told("route", headline, f"About {counted(way.days, 'day')}"))
    elif way is None and not ahead.is_stranded:
        facts.append(Told("route", f"No way to {goal}", "", Tone.WARNING))
    if call := ahead.distress_call:
        takes = f"{call.years:.1f} years" if call.parsecs else "hours"
        away = f", {counted(call.parsecs, 'parsec')} away" if call.parsecs else ""
        heard = clipped(place_name(atlas, call.hex))
        facts.append(Told("signal", f"A call takes {takes}", f"To {heard}{away}"))
    return facts


def _who_chose(atlas: Atlas, came: Result) -> str:
    rolled = came.misdirection
    if rolled is None or rolled.landing == came.actual:
        return "You chose the hex" if came.placed else ""
    mover = "you moved it" if came.placed else "it was drawn to the nearest system"
    return f"The dice gave {address(atlas, rolled.landing)}; {mover}"
