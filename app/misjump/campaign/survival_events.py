"""What the log records of a crew that is short of power or air, and its words."""

from enum import StrEnum

from misjump.atlas.atlas import Atlas
from misjump.atlas.places import place_name
from misjump.fields import Count
from misjump.frozen import frozen
from misjump.rules.fuel import FindKind
from misjump.rules.hexes import Hex
from misjump.rules.words import duration, listed


class Deed(StrEnum):
    """A file keeps these words, so they never change."""

    NORMAL_POWER = "normal power"
    LOW_POWER = "low power"
    COLD = "cold"
    SLEPT = "slept"
    REVIVED = "revived"
    DIED_WAKING = "died waking"
    SEARCHED = "searched"
    FOUND = "found"
    SET_OUT = "set out"
    ALONGSIDE = "alongside"
    CALLED = "called"
    REFUELLED_BY_RESCUERS = "refuelled by rescuers"
    CARRIED_BY_RESCUERS = "carried by rescuers"
    RAN_DRY = "ran dry"
    SUFFOCATED = "suffocated"
    BERTHS_FAILED = "berths failed"
    MORE_FUEL = "more fuel"
    MORE_AIR = "more air"
    BERTHS_HELD = "berths held"


ORDERS = (Deed.NORMAL_POWER, Deed.LOW_POWER, Deed.COLD, Deed.SLEPT, Deed.SET_OUT, Deed.CALLED)
"""What the crew has chosen to do, and so is no news to them."""


@frozen
class Incident:
    """The players are given it whole, so it never says who hears a call, or when."""

    what: Deed
    who: tuple[str, ...] = ()
    at: Hex | None = None
    find: FindKind | None = None
    au: Count = 0
    minutes: Count = 0


_WORDS = {
    Deed.NORMAL_POWER: "The plant is brought up to normal power",
    Deed.LOW_POWER: "The plant is turned down to low power",
    Deed.COLD: "The ship goes cold",
    Deed.SLEPT: "{who} {go} into the low berths",
    Deed.REVIVED: "{who} is revived",
    Deed.DIED_WAKING: "{who} dies in the low berth",
    Deed.SEARCHED: "{who} searches for a week, and finds nothing",
    Deed.FOUND: "{who} {finds} a {find}, {au} AU off",
    Deed.SET_OUT: "The ship sets out for the {find}, {time} away",
    Deed.ALONGSIDE: "A {find} drifts alongside",
    Deed.CALLED: "A distress call is sent",
    Deed.REFUELLED_BY_RESCUERS: "Rescuers come, and fill the tank",
    Deed.CARRIED_BY_RESCUERS: "Rescuers bring the ship to {place}",
    Deed.RAN_DRY: "The tank runs dry, and the plant stops",
    Deed.SUFFOCATED: "The air runs out: {who} {die}",
    Deed.BERTHS_FAILED: "The low berths fail: {who} {die}",
    Deed.MORE_FUEL: "The crew scrapes up fuel for {time}",
    Deed.MORE_AIR: "The air holds out for {time} more",
    Deed.BERTHS_HELD: "The low berths hold out for {time} more",
}
_MOST_NAMES = 8


def incident_words(atlas: Atlas, event: Incident) -> str:
    """With no full stop."""
    is_one = len(event.who) <= 1
    return _WORDS[event.what].format(
        who=listed(event.who, _MOST_NAMES) or "The crew",
        go="goes" if is_one else "go",
        die="dies" if is_one else "die",
        finds="finds" if is_one else "find",
        find=event.find or FindKind.COMET,
        au=event.au,
        time=duration(event.minutes),
        place="port" if event.at is None else place_name(atlas, event.at),
    )
