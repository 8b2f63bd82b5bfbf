"""What the crew knows of its own power and air. Never who will answer a call, or when."""

import math
from typing import NamedTuple

from misjump.atlas.atlas import Atlas
from misjump.atlas.fuel import fuel_sources
from misjump.campaign.campaign import Campaign
from misjump.campaign.edits.berths import waiting_revival
from misjump.campaign.edits.stranded import the_dead
from misjump.campaign.edits.ways_out import minutes_to_find, searchers, waiting_search
from misjump.campaign.events import Refuelling
from misjump.campaign.reserves import FULL_GAUGE, Happening, Reserves, reserves_of
from misjump.campaign.rules_choice import RulesChoice
from misjump.campaign.survival_events import ORDERS, Deed, Incident, incident_words
from misjump.errors import BadInputError
from misjump.rules.asks import RollAsk
from misjump.rules.calendar import WEEK
from misjump.rules.fuel import FindKind
from misjump.rules.hexes import Hex
from misjump.rules.upkeep import Power
from misjump.rules.words import lasting, sentence, time_left, tons_words

_SETTINGS = {Power.NORMAL: "", Power.LOW: "Low power", Power.COLD: "Cold ship"}


class KnownSupply(NamedTuple):
    words: str
    share: float
    minutes: float


class Waiting(NamedTuple):
    """A roll, less its DMs: one may be named for a secret."""

    who: str
    words: str
    title: str


class KnownReserves(NamedTuple):
    supplies: tuple[KnownSupply, ...]
    setting: str
    awake: tuple[str, ...]
    asleep: tuple[str, ...]
    dead: tuple[str, ...]
    efforts: tuple[str, ...]
    news: str
    """What has just come of a roll, or of the referee's word."""
    waiting: Waiting | None

    @property
    def lines(self) -> tuple[str, ...]:
        asleep = [f"Asleep: {', '.join(self.asleep)}"] if self.asleep else []
        supplies = (each.words for each in self.supplies)
        return (*filter(None, [self.news]), *supplies, *asleep, *self.efforts)


def known_reserves(campaign: Campaign, their_atlas: Atlas) -> KnownReserves | None:
    """None unless they have cause to think about it, going by their own charts."""
    now = reserves_of(campaign)
    if now is None or now.ship.position is None:
        return None
    news = _news(now, their_atlas)
    if not (news or _is_short(now, their_atlas)):
        return None
    power, air = known_power(now), _supply("Air", now.air_left)
    ask = None if campaign.secret_rolls else _waiting_roll(now)
    return KnownReserves(
        () if now.is_berthed else tuple(each for each in (power, air) if each.minutes < math.inf),
        _SETTINGS[now.state.power] if now.has_power else "",
        tuple(one.name for one in now.awake),
        tuple(one.name for one in now.asleep),
        the_dead(campaign),
        _efforts(now),
        news,
        _waiting(ask) if ask else None,
    )


def known_power(now: Reserves) -> KnownSupply:
    power = _supply("Power", now.power_left())
    is_at_an_end = now.has_power and not power.minutes
    return power._replace(words="The last of the fuel") if is_at_an_end else power


def known_finds(campaign: Campaign) -> dict[Hex, FindKind]:
    """Each comet, derelict or cache that the crew has found, going by the log alone."""
    finds = {}
    for entry in campaign.log:
        match entry.event:
            case Incident(at=Hex() as at, find=FindKind() as kind):
                finds[at] = kind
            case Refuelling(at=Hex() as at, source=FindKind() as kind):
                finds[at] = kind
    return finds


def _waiting(ask: RollAsk) -> Waiting:
    # What a title says before its colon, they have already been told among their efforts.
    title = ask.title if ask.check else sentence(ask.title.rpartition(": ")[2])
    return Waiting(ask.who, ask.call or f"rolls {ask.dice}", title)


def _is_short(now: Reserves, atlas: Atlas) -> bool:
    if now.needs_attention or now.is_running_out:
        return True
    ship = now.ship
    if ship.fuel >= now.rules.jump_fuel * ship.tons or ship.position is None:
        return False
    is_short = now.is_counted and not now.is_berthed and now.power_left() < WEEK
    return is_short or not fuel_sources(atlas.world_at(ship.position), ship)


def _supply(name: str, minutes: float) -> KnownSupply:
    words = f"{name} for {time_left(minutes)}" if minutes else f"No {name.lower()}"
    return KnownSupply(words, min(1, minutes / FULL_GAUGE), minutes)


def _efforts(now: Reserves) -> tuple[str, ...]:
    if (efforts := now.state.efforts) is None:
        return ()
    lines = []
    if efforts.search_left is not None:
        is_paused = bool(now.why_no_search)
        who = "" if is_paused else searchers(now)[0].name
        lines.append("The search has paused" if is_paused else f"{who} is searching for ice")
    if find := efforts.find:
        minutes = minutes_to_find(now, find)
        if find.flight_left == 0:
            lines.append(f"Alongside a {find.kind}")
        elif find.flight_left and minutes:
            lines.append(f"Flying to a {find.kind}: {lasting(minutes)} to go")
        else:
            far = "" if find.au is None else f", {find.au} AU off"
            lines.append(f"A {find.kind} is found{far}")
    if efforts.call and now.due is not Happening.RESCUE:
        lines.append(f"Calling for help since {efforts.call.sent}")
    return tuple(lines)


def _news(now: Reserves, atlas: Atlas) -> str:
    campaign, revival = now.campaign, now.state.revival
    if revival and revival.failed:
        # The referee may yet spare them.
        return "" if campaign.secret_rolls else f"The roll fails: {revival.names[0]} is not waking"
    if now.due is Happening.RESCUE:
        return "Rescuers have come"
    last = campaign.log[-1] if campaign.log else None
    match last.event if last and last.date == campaign.date else None:
        case Incident() as event if event.what not in (*ORDERS, Deed.FOUND, Deed.ALONGSIDE):
            return incident_words(atlas, event)
        case Refuelling(source=FindKind() as kind, tons=tons):
            return f"The {kind} gives {tons_words(tons)} of fuel"
    return ""


def _waiting_roll(now: Reserves) -> RollAsk | None:
    if not now.state.revival:
        return waiting_search(now)
    try:
        rules = now.campaign.rules.load()
    except BadInputError:  # As the window does, when the house rules are missing.
        rules = RulesChoice().load()
    return waiting_revival(now, rules)
