"""What a range picture shows, as plain values and in words. Each other ship has a lane."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from misjump.rules.combat.asks import Course
from misjump.rules.combat.encounter import PLAYERS
from misjump.rules.combat.overview import Flight
from misjump.rules.combat.players_view import Contact, PlayersView
from misjump.rules.combat.ruleset import Band
from misjump.rules.combat.vessel import Status
from misjump.rules.words import counted


class Missiles(NamedTuple):
    """All that one ship has fired at another to arrive in the same turn."""

    turns: int
    ship: str
    target: str
    number: int

    @property
    def when(self) -> str:
        return {0: "this turn", 1: "next turn"}.get(self.turns, f"in {self.turns} turns")


class Lane(NamedTuple):
    name: str
    is_ally: bool
    is_out: bool
    band: Band | None
    """None for an ally, or a ship beyond reach."""
    closed: float
    """From −1 to 1: how near it is to leaving its band, outwards or inwards."""
    remark: str
    missiles: tuple[Missiles, ...]


class RangeChart(NamedTuple):
    ship: str
    lanes: tuple[Lane, ...]

    def sentences(self) -> list[str]:
        ships = [
            f"{lane.name}: {', '.join(filter(None, (_at(lane), lane.remark)))}."
            for lane in self.lanes
        ]
        missiles = [
            f"{counted(m.number, 'missile')} from {m.ship} will reach {m.target} {m.when}."
            for lane in self.lanes
            for m in lane.missiles
        ]
        return ships + missiles


def range_chart(
    ours: str,
    contacts: Sequence[Contact],
    flights: Sequence[Flight],
    courses: Mapping[str, Sequence[Course]],
) -> RangeChart:
    """``courses`` are the referee's ``overview.ranges``."""
    allies = {each.name for each in contacts if each.side == PLAYERS}
    lanes = (_lane(ours, allies, each, flights, courses.get(each.name, ())) for each in contacts)
    return RangeChart(ours, tuple(lanes))


def players_chart(view: PlayersView) -> RangeChart:
    return range_chart(view.ship.ship.name, view.contacts, view.flights, {})


def _lane(
    ours: str,
    allies: set[str],
    contact: Contact,
    flights: Sequence[Flight],
    courses: Sequence[Course],
) -> Lane:
    is_ally, is_out = contact.name in allies, contact.status is not Status.FIGHTING
    remarks, closed = [], 0.0
    if is_out:
        remarks.append(str(contact.status))
    elif contact.band is None:
        remarks.append("ally" if is_ally else "out of reach")
    for other, band, to_close, to_open in sorted(courses, key=lambda each: each.other != ours):
        if other != ours:
            # An ally's own lane gives its ranges.
            remarks += [] if other in allies else [f"{band.title()} from {other}"]
            continue
        outwards = f"{to_open} to {'escape' if band is Band.DISTANT else 'open'}"
        if to_close is None:
            remarks.append(f"Thrust {outwards}")
        else:
            remarks.append(f"Thrust {to_close} to close, {outwards}")
            closed = (to_open - to_close) / (to_open + to_close)
    missiles = _missiles(flights, contact.name, ours)
    return Lane(contact.name, is_ally, is_out, contact.band, closed, " · ".join(remarks), missiles)


def _missiles(flights: Sequence[Flight], name: str, ours: str) -> tuple[Missiles, ...]:
    """Those aimed at a ship, and those that it has aimed at the players."""
    numbers: Counter[tuple[int, str, str]] = Counter()
    for each in flights:
        if each.target == name or (each.ship, each.target) == (name, ours):
            numbers[each.turns_to_impact, each.ship, each.target] += each.missiles
    return tuple(Missiles(*key, number) for key, number in sorted(numbers.items()))


def _at(lane: Lane) -> str:
    return f"{lane.band.title()} range" if lane.band else ""
