"""What a jump's outcome means for the ship, each as a headline and a line beneath."""

import math

from misjump.atlas.atlas import Atlas
from misjump.atlas.fuel import supply_words
from misjump.atlas.jump_story import deviation
from misjump.atlas.places import address, place_name
from misjump.campaign.reserves import FULL_GAUGE, Reserves
from misjump.prep.expedition import Expedition
from misjump.prep.fuel_finder import NearestFuel
from misjump.prep.stranded import Prospects
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.result import Result
from misjump.rules.upkeep import Power
from misjump.rules.words import clipped, counted, duration, sentence, time_left, tons_words
from misjump.ui.kit.cards import FactWords
from misjump.ui.kit.gauges import time_tone
from misjump.ui.kit.theme import Tone


def whereabouts(atlas: Atlas, came: Result) -> str:
    if came.actual is None:
        return "" if came.fate else "The rules leave its fate to you."
    parts = [address(atlas, came.actual)]
    if came.actual != came.intended:
        short = came.actual.parsecs_to(came.intended)
        parts.append(f"{short} pc from {clipped(place_name(atlas, came.intended))}")
    has_no_course = came.is_off_course and came.fuel_spent and came.intended == came.origin
    return " · ".join(parts) + "\nNo course was plotted: it burns fuel for 1 parsec" * has_no_course


def jump_facts(atlas: Atlas, came: Result) -> list[FactWords]:
    """Of the jump itself, the worst first."""
    facts = []
    if came.drive_hits:
        facts.append(
            FactWords(
                "wrench", f"The J-drive takes {counted(came.drive_hits, 'hit')}", "", Tone.HARM
            )
        )
    if hits := came.ill_effects.internal_hits:
        detail = "It may wound the crew, and is rolled on arrival"
        facts.append(
            FactWords("heart", f"The ship takes {counted(hits, 'internal hit')}", detail, Tone.HARM)
        )
    if came.ill_effects.sickness:
        facts.append(
            FactWords("heart", "All aboard are ill", "For some hours around the emergence")
        )
    if came.emergence:
        flight = f"{counted(came.days_to_fly_in, 'day')} to fly in" if came.days_to_fly_in else ""
        facts.append(FactWords("world", sentence(came.emergence), flight, Tone.WARNING))
    if came.actual is not None and came.is_off_course:
        facts.append(FactWords("turn", sentence(deviation(came)), _who_chose(atlas, came)))
    if came.outcome is Outcome.NO_JUMP:
        facts.append(FactWords("replay", "A new try starts afresh"))
    return facts


def time_fact(came: Result) -> FactWords:
    preparing = f"{duration(came.minutes_to_prepare)} to prepare" if came.minutes_to_prepare else ""
    if came.hours_in_jump:
        return FactWords("clock", f"{duration(came.hours_in_jump * 60)} in jump", preparing)
    return FactWords("clock", "No time in jump", preparing)


def fuel_fact(expedition: Expedition, came: Result | None = None) -> FactWords:
    """``expedition`` is the ship as it comes out."""
    left, a_parsec = expedition.ship.fuel, expedition.tons_for(1)
    headline = _fuel_left(left)
    if left < a_parsec:
        return FactWords("fuel", headline, f"A jump of 1 parsec needs {tons_words(a_parsec)}")
    enough = f"Enough for {counted(int(expedition.parsecs_in(left)), 'parsec')}" if a_parsec else ""
    return FactWords(
        "fuel", headline, enough if came is None or came.fuel_spent else "None was spent"
    )


def reach_fact(expedition: Expedition, nearest: NearestFuel | None) -> FactWords:
    """The fuel left and the nearest to be had, as one."""
    left = expedition.ship.fuel
    if nearest is None:
        detail = "The map has no fuel anywhere"
    elif not nearest.parsecs:
        detail = "There is fuel in this system"
    else:
        place = clipped(place_name(expedition.atlas, nearest.hex), 24)
        needed = expedition.tons_for(nearest.parsecs)
        detail = f"Fuel at {place}, {counted(nearest.parsecs, 'parsec')} away"
        if not expedition.jump:
            detail += ", but the ship cannot jump"
        elif left < needed <= expedition.ship.tank:
            detail = f"{tons_words(needed)} would reach fuel at {place}"
    return FactWords("fuel", _fuel_left(left), detail)


def power_fact(now: Reserves) -> FactWords:
    left = now.power_left()
    if not left and (now.state.plant_stopped or now.is_plant_destroyed):
        why = "The plant is destroyed" if now.is_plant_destroyed else "The plant has stopped"
        if now.asleep and not now.is_berthed:
            left = now.berths_left
            why += f"; berths last {time_left(left)}" if left else "; the berths are failing"
        return FactWords("hourglass", "No power", why, Tone.HARM, 0)
    if math.isinf(left):
        return FactWords("hourglass", "The plant burns no fuel")
    low, cold = (time_left(now.power_left(power)) for power in (Power.LOW, Power.COLD))
    headline = f"Power for {time_left(left)}" if left else "The fuel is at an end"
    return FactWords("hourglass", headline, f"{low} on low power, {cold} cold", *_gauged(left))


def air_fact(now: Reserves) -> FactWords:
    left = now.air_left
    if math.isinf(left):
        return FactWords("air", "There is air here" if now.awake else "Nobody is using the air")
    headline = f"Air for {time_left(left)}" if left else "No air"
    is_cold = now.has_power and not now.has_life_support
    return FactWords("air", headline, "A cold ship has no life support" * is_cold, *_gauged(left))


def stranded_facts(expedition: Expedition, then: Reserves, ahead: Prospects) -> list[FactWords]:
    power = power_fact(then)
    if then.air_left < math.inf:
        air = air_fact(then).headline.lower()
        power = power._replace(headline=f"{power.headline}, {air}")
    facts = [reach_fact(expedition, ahead.nearest_fuel), power._replace(share=None)]
    return facts + _call_facts(expedition.atlas, ahead)


def prospect_facts(atlas: Atlas, ahead: Prospects) -> list[FactWords]:
    facts = []
    if (fuel := ahead.nearest_fuel) is None:
        facts.append(FactWords("world", "No fuel anywhere on the map", "", Tone.WARNING))
    elif not fuel.parsecs:
        supply = supply_words(atlas.world_at(fuel.hex), fuel.supply)
        facts.append(FactWords("world", "It can refuel here", sentence(supply), Tone.GOOD))
    else:
        supply = supply_words(atlas.world_at(fuel.hex), fuel.supply).removeprefix("fuel ")
        reach = "in reach" if fuel.in_reach else "out of reach"
        facts.append(
            FactWords(
                "world",
                f"Fuel is {counted(fuel.parsecs, 'parsec')} away, {reach}",
                f"{clipped(place_name(atlas, fuel.hex))}: {supply}",
                Tone.PLAIN if fuel.in_reach else Tone.WARNING,
            )
        )
    goal = clipped(place_name(atlas, ahead.destination))
    if (way := ahead.way_back) and way.jumps:
        headline = f"{counted(way.jumps, 'jump')} to {goal}"
        facts.append(FactWords("route", headline, f"About {counted(way.days, 'day')}"))
    elif way is None and not ahead.is_stranded:
        facts.append(FactWords("route", f"No way to {goal}", "", Tone.WARNING))
    # A ship that can refuel where it is has no need to call.
    return facts if fuel and not fuel.parsecs else facts + _call_facts(atlas, ahead)


def _call_facts(atlas: Atlas, ahead: Prospects) -> list[FactWords]:
    if (call := ahead.distress_call) is None:
        return []
    takes = f"{call.years:.1f} years" if call.parsecs else "hours"
    away = f", {counted(call.parsecs, 'parsec')} away" if call.parsecs else ""
    heard = clipped(place_name(atlas, call.hex))
    return [FactWords("signal", f"A call takes {takes}", f"To {heard}{away}")]


def _fuel_left(tons: float) -> str:
    if 0 < tons < 0.05:
        return f"{round(tons * 1000)} kg of fuel left"
    return f"{tons_words(tons)} of fuel left" if tons else "The tank is dry"


def _gauged(minutes: float) -> tuple[Tone, float]:
    return time_tone(minutes), min(1, minutes / FULL_GAUGE)


def _who_chose(atlas: Atlas, came: Result) -> str:
    rolled = came.misdirection
    if rolled is None or rolled.landing == came.actual:
        return "You chose the hex" if came.placed else ""
    mover = "you moved it" if came.placed else "it was drawn to the nearest system"
    return f"The dice gave {address(atlas, rolled.landing)}; {mover}"
