"""What the panel beside the players' map says at each point of a voyage."""

import math
from functools import partial

from PySide6.QtCore import QRectF

from misjump.atlas.jump_story import course_words, headline
from misjump.atlas.places import address, place_name
from misjump.atlas.profile import features, main_figures
from misjump.atlas.world import World, Zone
from misjump.campaign.knowledge import Call, Knowledge, Person, SeenRoll
from misjump.campaign.known_reserves import KnownReserves
from misjump.campaign.known_voyage import KnownVoyage
from misjump.rules.hexes import Hex
from misjump.rules.jump.outcomes import GETS_THERE, STAYS, Outcome
from misjump.rules.jump.result import Result
from misjump.rules.words import clipped, counted, sentence, short_duration
from misjump.ui.kit.gauges import paint_gauge
from misjump.ui.kit.theme import Tone
from misjump.ui.kit.tokens import Face, paint_token
from misjump.ui.players.column import MIDDLE, RIGHT, Column
from misjump.ui.players.reserves import tell_reserves, tell_supply
from misjump.ui.players.week import USUAL_DAYS, paint_week

_ROLLS_SHOWN = 5
_MOST_FEATURES = 7
_TITLE = 1.75


def tell(column: Column, known: Knowledge, day: float) -> None:
    """``day`` is where the ship is on the week's dial."""
    _status(column, known)
    if known.voyage and not (known.reserves or known.is_wreck):
        _voyage(column, known.voyage)
    if known.is_wreck:
        column.paragraph(f"{clipped(known.ship)} is a wreck", _TITLE, Tone.HARM, bold=True)
        column.take(0.4)
    if known.reserves:
        _in_trouble(column, known, known.reserves)
    elif known.day is not None:
        _week(column, known, known.day, day)
    elif known.jump:
        _ending(column, known, known.jump)
    elif known.course and known.position is not None:
        _stations(column, known)
    else:
        column.paragraph(clipped(known.headline, 48), 1.1 if known.is_wreck else _TITLE, bold=True)
        if known.position is None:
            column.paragraph("Taking a fix on the stars" if known.course else "", tone=Tone.QUIET)
        elif known.in_system:
            column.paragraph(clipped(sentence(known.in_system), 160), 0.95)
            _flights(column, known)
        elif not known.is_wreck and (world := known.atlas.world_at(known.position)):
            _world(column, known, world)
        elif not known.is_wreck and (find := known.finds.get(known.position)):
            column.paragraph(f"The crew has found a {find} here", 0.95)
            _nearest(column, known, known.position)


def _in_trouble(column: Column, known: Knowledge, reserves: KnownReserves) -> None:
    here = known.position
    if known.jump:
        _ending(column, known, known.jump)
    else:
        column.paragraph(clipped(known.headline, 48), 1.4, bold=True)
        column.paragraph(clipped(sentence(known.in_system), 160), 0.95)
        if here and not (known.call or known.atlas.world_at(here)):
            _nearest(column, known, here)
    tell_reserves(column, known, reserves)
    if known.call:
        column.take(0.5)
        _call(column, known.call)


def _status(column: Column, known: Knowledge) -> None:
    row = column.take(1.4)
    used = column.line(row, known.date, tone=Tone.QUIET, side=RIGHT)
    column.line(row.adjusted(0, 0, -used - column.unit, 0), known.ship, bold=True)
    if known.fuel:
        row = column.take(1.3)
        used = column.line(row, sentence(known.fuel), 0.78, Tone.QUIET)
        height = 0.3 * column.unit
        gauge = QRectF(row.left(), row.center().y() - height / 2, row.width(), height)
        gauge.setLeft(gauge.left() + used + 0.7 * column.unit)
        column.add(partial(paint_gauge, room=gauge, parts=[(known.fuel_share, Tone.ACCENT)]))
    column.rule()


def _voyage(column: Column, voyage: KnownVoyage) -> None:
    row = column.take(1.2)
    used = column.line(row, voyage.progress, 0.78, Tone.QUIET, side=RIGHT)
    room = row.adjusted(0, 0, -used - 0.5 * column.unit, 0)
    column.line(room, f"Voyage to {voyage.end}", 0.85, bold=True)
    if voyage.legs:
        column.take(0.25)
        done = [(voyage.legs_done / voyage.legs, Tone.ACCENT)]
        column.add(partial(paint_gauge, room=column.take(0.3), parts=done))
    column.rule()


def _course(column: Column, known: Knowledge) -> None:
    if known.course:
        ends = (clipped(place_name(known.atlas, end)) for end in known.course)
        column.paragraph(" → ".join(ends), 1.1, bold=True)
        column.paragraph(
            counted(known.course[0].parsecs_to(known.course[1]), "parsec"), 0.85, Tone.QUIET
        )
        column.take(0.9)


def _stations(column: Column, known: Knowledge) -> None:
    _course(column, known)
    if known.call:
        _call(column, known.call)
    else:
        column.paragraph(known.headline, 1.5, bold=True)
    column.take(0.5)
    for roll in reversed(known.rolls[-_ROLLS_SHOWN:]):
        _roll(column, roll)


def _call(column: Column, call: Call) -> None:
    unit, card = column.unit, column.take(6.4)
    column.card(card, is_lit=True)
    inside = card.adjusted(0.8 * unit, 0.8 * unit, -0.8 * unit, 0)
    _token(column, QRectF(inside.left(), inside.top(), 2.7 * unit, 2.7 * unit), call.person)
    beside = QRectF(
        inside.left() + 3.4 * unit, inside.top(), inside.width() - 3.4 * unit, 1.6 * unit
    )
    column.line(beside, call.person.name, 1.4, bold=True)
    column.line(beside.translated(0, 1.35 * unit), call.detail, 0.85, Tone.QUIET)
    under = QRectF(inside.left(), inside.top() + 3 * unit, inside.width(), 2.2 * unit)
    size = _TITLE if len(call.words) < 15 else 1.15
    column.line(under, sentence(call.words), size, Tone.ACCENT, bold=True)


def _roll(column: Column, roll: SeenRoll) -> None:
    column.take(0.35)
    unit, card = column.unit, column.take(3)
    column.card(card)
    inside = card.adjusted(0.6 * unit, 0.5 * unit, -0.8 * unit, -0.5 * unit)
    _token(column, QRectF(inside.left(), inside.top(), 2 * unit, 2 * unit), roll.person)
    used = 0.0
    if roll.passed is not None:
        mark = f"{'' if roll.total is None else roll.total} {'✓' if roll.passed else '✗'}"
        used = column.line(inside, mark, 1.3, Tone.GOOD if roll.passed else Tone.HARM, True, RIGHT)
    words = inside.adjusted(2.6 * unit, 0, -used - 0.4 * unit, -0.9 * unit)
    column.line(words, roll.person.name, 0.95, bold=True)
    column.line(words.translated(0, 1.05 * unit), roll.detail, 0.75, Tone.QUIET)


def _token(column: Column, room: QRectF, person: Person) -> None:
    face = Face(*person) if person.colour else None
    column.add(partial(paint_token, room=room, face=face))


def _week(column: Column, known: Knowledge, today: int, day: float) -> None:
    _course(column, known)
    unit, dial = column.unit, column.take(min(15.0, column.width / column.unit))
    column.add(partial(paint_week, room=dial, day=day))
    middle = QRectF(dial.left(), dial.center().y() - 1.5 * unit, dial.width(), 3 * unit)
    column.line(middle.translated(0, -2 * unit), "In jump", tone=Tone.QUIET, side=MIDDLE)
    column.line(middle.translated(0, 0.3 * unit), f"Day {round(day)}", 2.5, bold=True, side=MIDDLE)
    column.take(0.5)
    is_late = today > USUAL_DAYS
    words = "More than a week has gone by" if is_late else "A jump takes about a week"
    column.line(column.take(1.5), words, 0.9, Tone.WARNING if is_late else Tone.QUIET, side=MIDDLE)


def _ending(column: Column, known: Knowledge, came: Result) -> None:
    is_fine = came.outcome is Outcome.ARRIVED
    tone = Tone.GOOD if is_fine else Tone.HARM if came.outcome is Outcome.DISASTER else Tone.WARNING
    column.chips([("Misjump" if came.outcome is Outcome.MISDIRECTED else headline(came), tone)])
    column.take(0.4)
    world = None if came.actual is None else known.atlas.world_at(came.actual)
    if came.actual is None:
        where = "The ship is lost"
    elif known.in_system:
        where = f"In the {place_name(known.atlas, came.actual)} system"
    elif world is None and came.is_off_course:
        # Never "an empty hex", which would be untrue at a hidden world.
        where = "No charted world here"
    else:
        at = (
            "At"
            if came.outcome in GETS_THERE
            else "Still at"
            if came.outcome in STAYS
            else "Out at"
        )
        where = f"{at} {place_name(known.atlas, came.actual)}"
    column.paragraph(clipped(known.jump_name or where, 48), _TITLE, bold=True)
    if not is_fine:
        ends = course_words(known.atlas, came.origin, came.intended)
        for detail in known.details:
            if detail not in (ends, headline(came)):
                column.take(0.35)
                column.paragraph(clipped(detail, 160), 0.95)
    if known.in_system:
        _flights(column, known)
    elif world:
        column.take(0 if is_fine else 0.6)
        _world(column, known, world)
    elif came.actual is not None:
        _nearest(column, known, came.actual)


def _nearest(column: Column, known: Knowledge, here: Hex) -> None:
    if systems := known.atlas.nearest_systems(here):
        column.rule()
        away = counted(here.parsecs_to(systems[0]), "parsec")
        column.paragraph("Nearest on the charts", 0.85, Tone.QUIET)
        column.paragraph(f"{clipped(place_name(known.atlas, systems[0]))}, {away}", 1.1, bold=True)


def _flights(column: Column, known: Knowledge) -> None:
    column.rule()
    column.paragraph("Flight times", 0.85, Tone.QUIET)
    power = known.system.power_minutes if known.system else math.inf
    for place in known.destinations:
        column.take(0.45)
        row = column.take(1.3)
        time = "Out of reach" if place.minutes is None else short_duration(place.minutes)
        tone = Tone.HARM if (place.minutes or 0) > power else Tone.PLAIN
        used = column.line(row, time, 0.95, tone, bold=True, side=RIGHT)
        column.line(row.adjusted(0, 0, -used - 0.5 * column.unit, 0), place.name, 0.95, bold=True)
        column.line(column.take(1.1), place.detail, 0.8, Tone.QUIET)
    if known.power and not known.reserves:
        column.rule()
        tell_supply(column, known.power)


def _world(column: Column, known: Knowledge, world: World) -> None:
    profile = "" if world.is_placeholder else world.uwp
    where = " · ".join(filter(None, (address(known.atlas, world.hex), profile)))
    column.line(column.take(1.4), where, 0.85, Tone.QUIET)
    column.take(0.5)
    for fact in main_figures(world):
        row, unit = column.take(1.6), column.unit
        column.line(row, fact.heading, 0.85, Tone.QUIET)
        column.line(row.adjusted(5.6 * unit, 0, 0, 0), fact.code, 0.95, bold=True)
        column.line(row.adjusted(7 * unit, 0, 0, 0), fact.words, 0.95)
    column.take(0.6)
    tags = [(each, Tone.PLAIN) for each in features(known.atlas.sector_at(world.hex), world)]
    if zone := world.zone:
        tags.insert(0, (sentence(f"{zone} zone"), Tone.HARM if zone is Zone.RED else Tone.WARNING))
    column.chips(tags[:_MOST_FEATURES])
