"""Where a misjump would land, over all the legs of a voyage."""

from collections import defaultdict
from collections.abc import Generator
from dataclasses import replace
from fractions import Fraction

from misjump.prep.expedition import Expedition
from misjump.prep.itinerary import Voyage
from misjump.prep.landings import Finding, Forecast, Landfall, forecast
from misjump.rules.hexes import Hex
from misjump.rules.jump.outcomes import Outcome, risk

_FINEST = 10**12


def forecasting_voyage(
    expedition: Expedition, voyage: Voyage
) -> Generator[float, None, tuple[Fraction, Forecast]]:
    """The chance that the first thing to go wrong is a misdirected jump, and given that, where.

    It takes a step for each leg, which gives the share done.
    """
    weights, reached = [], Fraction(1)
    for leg in voyage.legs:
        # Exact fractions would grow by a leg's digits at each leg, far beyond what is printed.
        weights.append(Fraction(round(reached * leg.odds[Outcome.MISDIRECTED] * _FINEST), _FINEST))
        reached *= 1 - risk(leg.odds)
    whole = sum(weights, Fraction())
    landfalls: dict[Hex, Landfall] = {}
    totals: dict[Finding, Fraction] = defaultdict(Fraction)
    for done, (leg, weight) in enumerate(zip(voyage.legs, weights, strict=True)):
        yield done / len(weights)
        if not weight:
            continue
        landed, share = None, weight / whole
        if leg.fuel_left is not None:
            landed = replace(expedition, ship=replace(expedition.ship, fuel=leg.fuel_left))
        found = forecast(expedition.atlas, expedition.rules, leg.plan, landed)
        for finding, chance in found.totals.items():
            totals[finding] += share * chance
        for each in found.landfalls:
            before = landfalls[each.hex].chance if each.hex in landfalls else 0
            landfalls[each.hex] = replace(each, chance=before + share * each.chance)
    yield 1.0
    ordered = sorted(landfalls.values(), key=lambda each: (-float(each.chance), each.hex))
    return whole, Forecast(tuple(ordered), dict(totals))
