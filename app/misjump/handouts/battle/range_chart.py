"""What a range picture shows, as plain values and in words. Each other ship has a lane."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from misjump.rules.combat.asks import Course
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
    side: int
    """1 for the players' own, and 2 for their first enemy's."""
    is_out: bool
    band: Band | None
    """None for an ally, or a ship beyond reach."""
    closed: float
    """From −1 to 1: how near it is to leaving its band, outwards or inwards."""
    state: str
    """Such as ``third side, running``."""
    remark: str
    short_remark: str
    missiles: tuple[Missiles, ...]

    @property
    def is_ally(self) -> bool:
        return self.side == 1


class RangeChart(NamedTuple):
    ship: str
    lanes: tuple[Lane, ...]
    status: Status = Status.FIGHTING

    def sentences(self) -> list[str]:
        ships = [
            f"{lane.name}: {', '.join(filter(None, (_at(lane), lane.state, lane.remark)))}."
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
    status: Status,
    contacts: Sequence[Contact],
    flights: Sequence[Flight],
    courses: Mapping[str, Sequence[Course]],
) -> RangeChart:
    """``courses`` are ``overview.ranges``. The players are given only their own."""
    allies = {each.name for each in contacts if each.side == 1}
    toward = {each.other: each for each in courses.get(ours, ())}
    lanes = (
        _lane(
            each,
            toward.get(each.name),
            # An ally's own lane gives its ranges.
            [c for c in courses.get(each.name, ()) if c.other not in {ours, *allies}],
            _missiles(flights, each.name, ours),
        )
        for each in contacts
    )
    return RangeChart(ours, tuple(lanes), status)


def players_chart(view: PlayersView) -> RangeChart:
    ours = view.ship.ship.name
    return range_chart(ours, view.ship.status, view.contacts, view.flights, {ours: view.courses})


def _lane(
    contact: Contact,
    course: Course | None,
    others: Sequence[Course],
    missiles: tuple[Missiles, ...],
) -> Lane:
    is_out = contact.status is not Status.FIGHTING
    states = (
        contact.side_words,
        contact.status * is_out,
        "running" if contact.is_running else _manoeuvre(contact.closing),
        "out of reach" * (contact.band is None and contact.side > 1 and not is_out),
    )
    remarks, short, closed = [f"{c.band.title()} from {c.other}" for c in others], "", 0.0
    if course:
        _, band, to_close, to_open = course
        outwards = f"{to_open} to {'escape' if band is Band.DISTANT else 'open'}"
        short = outwards if to_close is None else f"{to_close} to close, {outwards}"
        remarks.insert(0, f"Thrust {short}")
        closed = 0 if to_close is None else (to_open - to_close) / (to_open + to_close)
    state, remark = ", ".join(filter(None, states)), " · ".join(remarks)
    return Lane(
        contact.name, contact.side, is_out, contact.band, closed, state, remark, short, missiles
    )


def _manoeuvre(closing: int) -> str:
    return "closing" if closing > 0 else "drawing away" if closing else ""


def _missiles(flights: Sequence[Flight], name: str, ours: str) -> tuple[Missiles, ...]:
    """Those aimed at a ship, and those that it has aimed at the players."""
    numbers: Counter[tuple[int, str, str]] = Counter()
    for each in flights:
        if each.target == name or (each.ship, each.target) == (name, ours):
            numbers[each.turns_to_impact, each.ship, each.target] += each.missiles
    return tuple(Missiles(*key, number) for key, number in sorted(numbers.items()))


def _at(lane: Lane) -> str:
    return f"{lane.band.title()} range" if lane.band else ""
