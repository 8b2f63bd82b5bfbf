"""What the crew knows. The players' screen and handouts get this alone, so they hold no secret.

Every place is named afresh from the crew's own map: the log's stored words never come here.
"""

import math
from collections.abc import Mapping
from dataclasses import field, replace
from typing import NamedTuple

from misjump.atlas.atlas import Atlas
from misjump.atlas.jump_story import arrival_words, course_words, headline
from misjump.atlas.places import address, place_name
from misjump.atlas.system.scene import SystemScene
from misjump.campaign.campaign import Campaign
from misjump.campaign.colours import crew_colours
from misjump.campaign.destinations import Destination, destinations
from misjump.campaign.edits.jump_out import ship_under_fire
from misjump.campaign.flights import away_from_port
from misjump.campaign.jumping import JumpSetting
from misjump.campaign.known_reserves import (
    KnownReserves,
    KnownSupply,
    known_finds,
    known_power,
    known_reserves,
)
from misjump.campaign.known_voyage import KnownVoyage, known_voyage
from misjump.campaign.log import LogEntry, Stage, Transit
from misjump.campaign.players_log import PlayersLog
from misjump.campaign.reserves import reserves_of
from misjump.campaign.system_scenes import known_changes, system_scene
from misjump.campaign.systems import system_of
from misjump.campaign.universe import SystemChanges
from misjump.campaign.voyage import Leg, is_aboard, latest_news, trail
from misjump.frozen import frozen
from misjump.rules.calendar import DAY, Date
from misjump.rules.checks import Grade
from misjump.rules.combat.players_view import PlayersView, players_view
from misjump.rules.fuel import FindKind
from misjump.rules.hexes import Hex
from misjump.rules.jump.asks import Choice, ChoiceAsk, Chosen, Entry, JumpAsk
from misjump.rules.jump.play import Jump, pending
from misjump.rules.jump.result import Result
from misjump.rules.jump.telling import entry_line, prompt
from misjump.rules.ship import Ship
from misjump.rules.words import counted, tons_figure, tons_words

OUT_OF_JUMP = "Out of jump"
STAND_BY = "All hands stand by"
"""Said whatever is coming."""


class Person(NamedTuple):
    name: str
    colour: str = ""
    """Empty for a station with nobody at it."""
    portrait: bytes = b""


class Call(NamedTuple):
    """Who is to roll or to choose."""

    person: Person
    words: str
    """Such as ``needs 5+``."""
    detail: str


class SeenRoll(NamedTuple):
    """Or a choice."""

    person: Person
    line: str
    """The whole of it, for a chat."""
    detail: str
    total: int | None = None
    passed: bool | None = None


@frozen
class Knowledge:
    atlas: Atlas
    notes: Mapping[Hex, str]
    ship: str
    position: Hex | None
    """None while the crew cannot tell."""
    date: str
    """Without the hour, which would count the attempts made in secret."""
    fuel: str
    trail: tuple[Leg, ...]
    headline: str
    details: tuple[str, ...] = ()
    fuel_share: float = 0.0
    is_wreck: bool = False
    call: Call | None = None
    rolls: tuple[SeenRoll, ...] = ()
    day: int | None = None
    """Of the jump that the ship is in, from 1."""
    course: Leg | None = None
    jump: Result | None = None
    """The one just ended, with none of the referee's dice or rulings in it."""
    jump_name: str = ""
    in_system: str = ""
    """Where in its system the ship is, such as ``at Regina IV``; empty at the mainworld."""
    destinations: tuple[Destination, ...] = ()
    power: KnownSupply | None = None
    """Away from port, to weigh the flights against."""
    system: SystemScene | None = None
    """The one that the ship is in, once the crew knows and while no jump is being rolled."""
    system_changes: Mapping[Hex, SystemChanges] = field(default_factory=dict)
    finds: Mapping[Hex, FindKind] = field(default_factory=dict)
    """The comets, derelicts and caches that they have found."""
    stars_mask: bool = False
    voyage: KnownVoyage | None = None
    battle: PlayersView | None = None
    crew: tuple[Person, ...] = ()
    """In a battle or with reserves, for their tokens."""
    reserves: KnownReserves | None = None
    """While there is one, it takes the map's place. The rest still serves for handouts."""

    @property
    def status(self) -> str:
        return " · ".join(part for part in (self.ship, self.date, self.fuel) if part)

    @property
    def text(self) -> str:
        """The present prompt or result, after the roll that led to it, for a chat."""
        last = (roll.line for roll in self.rolls[-1:])
        reserves = self.reserves.lines if self.reserves else ()
        wreck = [f"{self.ship} is a wreck"] * self.is_wreck
        return "\n".join((*last, *wreck, self.headline, *self.details, *reserves))

    def scene_at(self, hex_: Hex) -> SystemScene | None:
        """Any system on their charts."""
        if self.system and self.system.system.hex == hex_:
            return self.system
        world = self.atlas.world_at(hex_)
        return world and SystemScene(world, system_of(world, self.system_changes, self.stars_mask))


def crew_knowledge(campaign: Campaign, atlas: Atlas) -> Knowledge:
    campaign = replace(campaign, systems=known_changes(campaign))
    log = PlayersLog(campaign, atlas)
    atlas, ship = log.atlas, ship_under_fire(campaign, campaign.ship) if campaign.ship else None
    position = campaign.ship_hex
    known = Knowledge(
        atlas,
        {
            hex_: note.text
            for hex_, note in campaign.notes.items()
            if not note.is_secret and hex_ not in campaign.hidden
        },
        campaign.aboard,
        position,
        str(campaign.date),
        _fuel_words(ship, 1) if ship else "",
        trail(campaign),
        "Position unknown" if position is None else f"At {place_name(atlas, position)}",
        # No finer than the words: what the plant has burnt would time the attempts made in secret.
        fuel_share=round(ship.fuel, 1) / ship.tank if ship and ship.tank else 0.0,
        system_changes=campaign.systems,
        finds=known_finds(campaign),
        stars_mask=campaign.stars_mask_worlds,
        voyage=known_voyage(campaign, atlas),
    )
    if campaign.battle:
        view = players_view(campaign.battle, campaign.secret_rolls)
        known = replace(known, battle=view, crew=_crew(campaign))
    if campaign.transit:
        return _in_transit(known, campaign.transit, campaign.date)
    if campaign.jump:
        return _at_stations(known, campaign, JumpSetting(campaign).jump(campaign.jump))
    is_wreck = ship is not None and ship.is_wreck
    known = replace(known, system=system_scene(campaign, atlas, position), is_wreck=is_wreck)
    if here := away_from_port(campaign, atlas):
        now = reserves_of(campaign)
        known = replace(
            known,
            power=known_power(now) if now and now.power_left() < math.inf else None,
            headline=f"In the {here.system.name} system",
            details=(f"The ship is {here.words}",),
            in_system=here.words,
            destinations=tuple(destinations(here, ship)),
        )
    if not campaign.battle and (reserves := known_reserves(campaign, atlas)):
        roll = reserves.waiting
        call = roll and Call(_person(campaign, roll.who), roll.words, roll.title)
        known = replace(known, reserves=reserves, crew=_crew(campaign), call=call)
        known = replace(known, fuel=_fuel_words(ship, 2) if ship else "")
    if (last := latest_news(campaign)) and last.jump and is_aboard(campaign, last):
        return _after(known, log.entry(last))
    return known


def knowledge_after(campaign: Campaign, atlas: Atlas, entry: LogEntry) -> Knowledge:
    """A logged jump as the crew saw it end. A jump joins the log only once all is revealed."""
    then = Campaign("", entry.date, hidden=campaign.hidden, log=(replace(entry, ship=""),))
    then = replace(
        then, systems=known_changes(campaign), stars_mask_worlds=campaign.stars_mask_worlds
    )
    known = crew_knowledge(then, atlas)
    came = known.jump
    scene = system_scene(then, known.atlas, came.actual, came) if came else None
    return replace(known, system=scene)


def _fuel_words(ship: Ship, places: int) -> str:
    """A tank with anything in it never reads as empty."""
    left = round(ship.fuel, places)
    figure = tons_figure(left) if left or not ship.fuel else f"under {10**-places:g}"
    return f"fuel {figure} of {tons_words(ship.tank)}"


def _in_transit(known: Knowledge, transit: Transit, today: Date) -> Knowledge:
    course = transit.result.origin, transit.result.intended
    known = replace(known, position=None, course=course)
    if transit.stage is Stage.EMERGED:
        return replace(known, headline=OUT_OF_JUMP)
    days = transit.whole_days_at(today)
    return replace(
        known,
        date=str(transit.entry.date.after(days * DAY)),
        day=days + 1,
        headline=f"In jump: day {days + 1}",
        details=(course_words(known.atlas, *course),),
    )


def _at_stations(known: Knowledge, campaign: Campaign, jump: Jump) -> Knowledge:
    course = jump.plan.origin, jump.plan.destination
    words = course_words(known.atlas, *course)
    known = replace(known, course=course, headline=STAND_BY, details=(words,))
    if campaign.secret_rolls:
        return known
    stations = jump.rules.procedure.stations
    rolls = (
        _seen_roll(entry, _person(campaign, entry.ask.who), stations[entry.ask.station].title)
        for entry in jump.record
        if entry.ask.station is not None
    )
    known = replace(known, rolls=tuple(filter(None, rolls)))
    ask = pending(jump)
    if ask is None or ask.station is None:
        return known
    station = stations[ask.station].title
    call = _call(ask, _person(campaign, ask.who), station)
    return replace(known, headline=prompt(ask), details=(f"{station} · {words}",), call=call)


def _crew(campaign: Campaign) -> tuple[Person, ...]:
    colours = crew_colours(campaign.crew)
    return tuple(Person(one.name, colours[one.name], one.portrait) for one in campaign.crew)


def _person(campaign: Campaign, name: str) -> Person:
    character = campaign.character(name)
    if character is None:
        return Person(name)
    return Person(name, crew_colours(campaign.crew)[name], character.portrait)


def _call(ask: JumpAsk, person: Person, station: str) -> Call:
    if isinstance(ask, ChoiceAsk):
        words = "try to catch the mishap?" if Choice.CATCH in ask.choices else "retry or abort?"
        return Call(person, words, station)
    if not ask.call:
        return Call(person, f"rolls {ask.dice}", station)
    return Call(person, ask.call, f"{station} · on {ask.dice}")


def _seen_roll(entry: Entry, person: Person, station: str) -> SeenRoll | None:
    """None for a roll that is no check. The DMs are left out: one may be named for a secret."""
    if isinstance(entry, Chosen):
        line = entry_line(entry)
        return SeenRoll(person, line, line.removeprefix(entry.ask.who).strip())
    ask, total = entry.ask, entry.throw.total
    if ask.check is None:
        return None
    verdict = entry.public_verdict
    passed = ask.check.grade(total, ask.dm) is Grade.SUCCESS
    if entry.decreed:
        return SeenRoll(person, f"{ask.who}: {verdict}", f"{station} · {verdict}", None, passed)
    needed = ask.call.removeprefix("needs ") if ask.call.startswith("needs") else ""
    line = f"{ask.who} rolled {total}{needed and f', needing {needed}'}: {verdict}"
    detail = f"needed {needed}" if needed and verdict in (Grade.SUCCESS, Grade.FAILURE) else verdict
    return SeenRoll(person, line, f"{station} · {detail}", total, passed)


def _after(known: Knowledge, entry: LogEntry) -> Knowledge:
    came, atlas = entry.jump, known.atlas
    if came is None or (known.ship and came.actual != known.position):
        return known
    ending = ending_words(atlas, came, known.in_system)
    details = [course_words(atlas, came.origin, came.intended), *ending]
    name = entry.name.strip()
    return replace(
        known,
        headline=name or headline(came),
        details=(headline(came), *details) if name else tuple(details),
        jump=came,
        jump_name=name,
    )


def ending_words(atlas: Atlas, came: Result, in_system: str = "") -> list[str]:
    """From the players' atlas, of a jump as they have it."""
    details = []
    if came.is_off_course and came.actual is not None:
        thrown = counted(came.origin.parsecs_to(came.actual), "parsec")
        details.append(f"Off course: {thrown} from {place_name(atlas, came.origin)}")
    if came.actual is not None:
        # Never "an empty hex", which would be untrue at a hidden world.
        name, where = place_name(atlas, came.actual), address(atlas, came.actual)
        place = where if name == where else f"{name} ({where})"
        at = in_system or f"at {place}{arrival_words(came)}"
        details.append(f"The ship is {at}")
    if hits := came.ill_effects.internal_hits:
        details.append(f"The ship has taken {counted(hits, 'internal hit')}")
    if came.ill_effects.sickness:
        details.append("All aboard are ill for some hours")
    return details
