"""Where a misdirected jump would land, on a course or a voyage, and what the ship would find."""

from collections import defaultdict
from collections.abc import Generator, Mapping
from dataclasses import replace
from enum import StrEnum
from fractions import Fraction

from misjump.atlas.atlas import Atlas
from misjump.atlas.world import World, Zone
from misjump.frozen import frozen
from misjump.prep.expedition import Expedition
from misjump.prep.fuel_finder import FuelFinder
from misjump.prep.itinerary import Voyage
from misjump.prep.polities import is_aligned, polity
from misjump.prep.stranded import after_parsecs, longest_jump
from misjump.rules.calendar import WEEK
from misjump.rules.fuel import burnt
from misjump.rules.hexes import Hex
from misjump.rules.jump.landings import landing_chances
from misjump.rules.jump.outcomes import Outcome, risk
from misjump.rules.jump.plan import Plan
from misjump.rules.jump.ruleset import Ruleset
from misjump.rules.jump.weights import weights_of

_FINEST = 10**12


class Finding(StrEnum):
    """Every landing is exactly one of the first three, and may be any of the rest."""

    SYSTEM = "a system"
    EMPTY = "an empty hex"
    UNCHARTED = "uncharted space"
    RED_ZONE = "a red zone"
    FOREIGN = "foreign territory"
    STRANDED = "stranded"


@frozen
class Landfall:
    hex: Hex
    chance: Fraction
    world: World | None
    findings: frozenset[Finding]


@frozen
class Forecast:
    """Every chance is given that the jump is misdirected."""

    landfalls: tuple[Landfall, ...]
    """The likeliest first."""
    totals: Mapping[Finding, Fraction]
    """Without STRANDED when no ship was given."""

    @property
    def systems(self) -> tuple[Landfall, ...]:
        return tuple(landfall for landfall in self.landfalls if landfall.world)

    @property
    def endings(self) -> tuple[Fraction, Fraction, Fraction]:
        """In a system, in no system, and stranded, which the first two leave out. They sum to 1."""
        stranded = self.totals.get(Finding.STRANDED, Fraction())
        lost = (each.chance for each in self.systems if Finding.STRANDED in each.findings)
        in_system = self.totals[Finding.SYSTEM] - sum(lost, Fraction())
        return in_system, 1 - in_system - stranded, stranded


def fuelled_for(expedition: Expedition, parsecs: int) -> Expedition:
    """A ship that lacks the fuel for such a jump would have to fill up before it made one."""
    ship = expedition.ship
    is_short = ship.fuel < min(ship.tank, expedition.tons_for(parsecs))
    return replace(expedition, ship=replace(ship, fuel=ship.tank)) if is_short else expedition


def assumed_parsecs(expedition: Expedition, plan: Plan | None) -> int:
    """With no course, the worst case: the longest jump that the ship can make."""
    return plan.parsecs if plan else longest_jump(fuelled_for(expedition, 1))


def on_landing(expedition: Expedition, parsecs: int) -> Expedition:
    """Filled up if need be, less the fuel for such a jump and for the plant's week."""
    ship = after_parsecs(fuelled_for(expedition, parsecs), parsecs).ship
    return replace(expedition, ship=burnt(ship, expedition.plant_tons(WEEK)))


def forecast(
    atlas: Atlas, rules: Ruleset, plan: Plan, expedition: Expedition | None = None
) -> Forecast:
    """``expedition`` has the ship as it comes out."""
    finder = FuelFinder(expedition) if expedition else None
    home = _polity_at(atlas, plan.origin if atlas.world_at(plan.origin) else plan.destination)
    chances = landing_chances(rules, plan, atlas)
    shares = weights_of(chances)
    whole = sum(shares.values())
    totals = {kind: 0 for kind in Finding if finder or kind is not Finding.STRANDED}
    landfalls = []
    for hex_ in sorted(shares, key=lambda hex_: (-shares[hex_], hex_)):
        world = atlas.world_at(hex_)
        findings = _findings(atlas, hex_, world, home)
        if finder and finder.before_finding(hex_).is_stranded(hex_, plan.destination):
            findings.add(Finding.STRANDED)
        for finding in findings:
            totals[finding] += shares[hex_]
        landfalls.append(Landfall(hex_, chances[hex_], world, frozenset(findings)))
    return Forecast(tuple(landfalls), {kind: Fraction(n, whole) for kind, n in totals.items()})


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


def _findings(atlas: Atlas, hex_: Hex, world: World | None, home: str | None) -> set[Finding]:
    if world is None:
        return {Finding.EMPTY if atlas.is_charted(hex_) else Finding.UNCHARTED}
    findings = {Finding.SYSTEM}
    if world.zone is Zone.RED:
        findings.add(Finding.RED_ZONE)
    if _polity_at(atlas, hex_) not in (None, home):
        findings.add(Finding.FOREIGN)
    return findings


def _polity_at(atlas: Atlas, hex_: Hex) -> str | None:
    world = atlas.world_at(hex_)
    if world is None or not is_aligned(world.allegiance):
        return None
    return polity(atlas.sector_at(hex_), world.allegiance)
