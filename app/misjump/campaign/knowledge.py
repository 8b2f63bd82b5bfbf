"""What the crew knows. The players' screen and handouts get this alone, so they hold no secret.

Every place is named afresh from the crew's own map: the log's stored words never come here.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from misjump.atlas.atlas import Atlas
from misjump.atlas.jump_story import arrival_words, course_words, headline
from misjump.atlas.places import address, place_name
from misjump.campaign.campaign import Campaign
from misjump.campaign.jumping import JumpSetting
from misjump.campaign.log import LogEntry, Stage, Transit
from misjump.campaign.players_log import PlayersLog
from misjump.campaign.voyage import Leg, is_aboard, trail
from misjump.rules.calendar import DAY, Date
from misjump.rules.combat.players_view import PlayersView, players_view
from misjump.rules.hexes import Hex
from misjump.rules.jump.asks import Chosen, Entry
from misjump.rules.jump.play import Jump, pending
from misjump.rules.jump.result import Result
from misjump.rules.jump.telling import entry_line, prompt
from misjump.rules.words import counted

STAND_BY = "All hands stand by"
"""Said whatever is coming."""


@dataclass(frozen=True)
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
    rolls: tuple[str, ...] = ()
    course: Leg | None = None
    jump: Result | None = None
    """The one just ended, with none of the referee's dice or rulings in it."""
    jump_name: str = ""
    battle: PlayersView | None = None
    """While there is one, it takes the map's place. The rest still serves for handouts."""

    @property
    def status(self) -> str:
        return " · ".join(part for part in (self.ship, self.date, self.fuel) if part)

    @property
    def text(self) -> str:
        """The present prompt or result, after the roll that led to it, for a chat."""
        return "\n".join((*self.rolls[-1:], self.headline, *self.details))


def crew_knowledge(campaign: Campaign, atlas: Atlas) -> Knowledge:
    log = PlayersLog(campaign, atlas)
    atlas, ship = log.atlas, campaign.ship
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
        f"fuel {round(ship.fuel, 1):g} of {counted(round(ship.tank, 1), 'ton')}" if ship else "",
        trail(campaign),
        "Position unknown" if position is None else f"At {place_name(atlas, position)}",
    )
    if campaign.battle:
        view = players_view(campaign.battle)
        known = replace(known, battle=_without_rolls(view) if campaign.secret_rolls else view)
    if campaign.transit:
        return _in_transit(known, campaign.transit, campaign.date)
    if campaign.jump:
        return _at_stations(known, JumpSetting(campaign).jump(campaign.jump), campaign.secret_rolls)
    if campaign.log and campaign.log[-1].jump and is_aboard(campaign, campaign.log[-1]):
        return _after(known, log.entry(campaign.log[-1]))
    return known


def knowledge_after(campaign: Campaign, atlas: Atlas, entry: LogEntry) -> Knowledge:
    """A logged jump as the crew saw it end. A jump joins the log only once all is revealed."""
    then = Campaign("", entry.date, hidden=campaign.hidden, log=(replace(entry, ship=""),))
    return crew_knowledge(then, atlas)


def _without_rolls(view: PlayersView) -> PlayersView:
    """What the dice have done stays in sight. What they showed, and the prompts, do not."""
    rooms = tuple(
        room._replace(people=tuple(one._replace(initiative=None) for one in room.people))
        for room in view.ship.rooms
    )
    return replace(
        view,
        waiting_for="",
        ship=replace(view.ship, tactics=0, rooms=rooms),
        order=tuple(slot._replace(initiative=None) for slot in view.order),
        flights=tuple(flight._replace(needs=None) for flight in view.flights),
        log=(),
    )


def _in_transit(known: Knowledge, transit: Transit, today: Date) -> Knowledge:
    course = transit.result.origin, transit.result.intended
    known = replace(known, position=None, course=course)
    if transit.stage is Stage.EMERGED:
        return replace(known, headline="Out of jump")
    days = transit.whole_days_at(today)
    return replace(
        known,
        date=str(transit.entry.date.after(days * DAY)),
        headline=f"In jump: day {days + 1}",
        details=(course_words(known.atlas, *course),),
    )


def _at_stations(known: Knowledge, jump: Jump, is_secret: bool) -> Knowledge:
    course = jump.plan.origin, jump.plan.destination
    words = course_words(known.atlas, *course)
    known = replace(known, course=course, headline=STAND_BY, details=(words,))
    if is_secret:
        return known
    known = replace(known, rolls=tuple(filter(None, map(_roll_words, jump.record))))
    ask = pending(jump)
    if ask is None or ask.station is None:
        return known
    station = jump.rules.procedure.stations[ask.station].title
    return replace(known, headline=prompt(ask), details=(f"{station} · {words}",))


def _roll_words(entry: Entry) -> str:
    """Empty for the referee's dice. The DMs are left out: one may be named for a secret."""
    if isinstance(entry, Chosen):
        return entry_line(entry)
    ask = entry.ask
    if ask.station is None or ask.check is None:
        return ""
    if entry.decreed:
        return f"{ask.who}: {entry.verdict.partition(';')[0]}"
    needed = ask.call.replace("needs", ", needing") if ask.call.startswith("needs") else ""
    # What follows a semicolon is the roll's consequence, which is an outcome.
    return f"{ask.who} rolled {entry.throw.total}{needed}: {entry.verdict.partition(';')[0]}"


def _after(known: Knowledge, entry: LogEntry) -> Knowledge:
    came, atlas = entry.jump, known.atlas
    if came is None or (known.ship and came.actual != known.position):
        return known
    details = [course_words(atlas, came.origin, came.intended), *ending_words(atlas, came)]
    name = entry.name.strip()
    return replace(
        known,
        headline=name or headline(came),
        details=(headline(came), *details) if name else tuple(details),
        jump=came,
        jump_name=name,
    )


def ending_words(atlas: Atlas, came: Result) -> list[str]:
    """From the players' atlas, of a jump as they have it."""
    details = []
    if came.is_off_course and came.actual is not None:
        thrown = counted(came.origin.parsecs_to(came.actual), "parsec")
        details.append(f"Off course: {thrown} from {place_name(atlas, came.origin)}")
    if came.actual is not None:
        # Never "an empty hex", which would be untrue at a hidden world.
        name, where = place_name(atlas, came.actual), address(atlas, came.actual)
        place = where if name == where else f"{name} ({where})"
        details.append(f"The ship is at {place}{arrival_words(came)}")
    if hits := came.ill_effects.internal_hits:
        details.append(f"The ship has taken {counted(hits, 'internal hit')}")
    if came.ill_effects.sickness:
        details.append("All aboard are ill for some hours")
    return details
