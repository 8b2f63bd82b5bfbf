"""A prepared misjump on exactly one page, for the referee. The picture takes what room is left."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPageSize, QPainter, QPen

from misjump.atlas.allegiances import polity_name
from misjump.atlas.atlas import Atlas
from misjump.atlas.places import place_name
from misjump.campaign.campaign import Campaign
from misjump.campaign.plans import PreparedMisjump
from misjump.files.saving import save_bytes
from misjump.handouts.maps.credit import credit_height
from misjump.handouts.maps.jump_picture import jump_overlay, jump_view
from misjump.handouts.maps.picture import painting_view
from misjump.handouts.output.paper import MARGIN, local_paper, new_pdf
from misjump.handouts.output.writing import (
    CENTRE,
    FAINT,
    INK,
    RIGHT,
    RULE,
    fill,
    height_taken,
    write_line,
    write_wrapped,
)
from misjump.prep.briefing import Briefing, Neighbour, briefing
from misjump.prep.expedition import Expedition
from misjump.rules.calendar import DAY, WEEK, YEAR
from misjump.rules.words import clipped, lasting, sentence, time_left
from misjump.starmap.drawing import restoring
from misjump.starmap.overlays.secret_fuel import SecretFuelOverlay
from misjump.starmap.overlays.voyage import VoyageOverlay
from misjump.starmap.style import load_style
from misjump.starmap.viewport import Viewport

_HEAD, _TITLE, _GAP, _GUTTER, _ROW, _FOOT = 74, 24, 12, 26, 17, 10
_LABELS, _FIGURES = 102, 58
_SHRINK = 0.7
_LONGEST_NOTES = 420
_TINT = QColor("#f1f1ee")
_TICKS = ((DAY, "day"), (WEEK, "week"), (YEAR / 12, "month"), (YEAR, "year"), (10 * YEAR, "decade"))
_LEAST, _MOST = DAY / 3, 40 * YEAR
_COLUMNS = (
    ("System", 0.24),
    ("Hex", 0.06),
    ("Away", 0.08),
    ("UWP", 0.125),
    ("Fuel for this ship", 0.235),
    ("Zone and allegiance", 0.26),
)
_Section = Callable[[QPainter, QRectF], float]
"""Paints from the room's top down, and gives the height that it took."""


def saving_briefing(
    path: Path,
    campaign: Campaign,
    expedition: Expedition,
    prepared: PreparedMisjump,
    assumed: str = "",
    size: QPageSize | None = None,
) -> Iterator[float]:
    """In short steps, each of which gives the share done. Only the last writes the file.

    ``expedition`` has the ship as it comes out, after the jump that ``assumed`` tells of.
    """
    brief = briefing(campaign, expedition, prepared)
    yield 0.1
    pdf, buffer = new_pdf(f"{prepared.name} · for the referee", size or local_paper())
    page = QRectF(MARGIN, MARGIN - 8, pdf.width() - 2 * MARGIN, pdf.height() - 2 * MARGIN + 8)
    sections: list[_Section] = [
        partial(_paint_clock_and_ways, brief),
        partial(_paint_neighbours, brief, expedition.atlas),
        partial(_paint_readings, brief),
    ]
    if prepared.notes.strip():
        sections.append(partial(_paint_notes, prepared.notes))
    heights = [_height_of(section, page) + _GAP for section in sections]
    yield 0.2
    picture = page.adjusted(0, _HEAD, 0, -sum(heights) - _FOOT)
    with QPainter(pdf) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _paint_head(painter, page, brief, prepared, campaign)
        for _ in _painting_picture(painter, picture, brief, expedition, prepared):
            yield 0.5
        for at, section in enumerate(sections):
            yield 0.8
            top = picture.bottom() + _GAP + sum(heights[:at])
            section(painter, QRectF(page.left(), top, page.width(), heights[at]))
        uncounted = "This campaign does not count the plant's fuel."
        foot = f"{assumed} {'' if campaign.counts_fuel_and_flights else uncounted}"
        write_line(
            painter, QRectF(page.left(), page.bottom(), page.width(), 12), foot, 9, ink=FAINT
        )
        yield 0.9
    yield 1.0
    save_bytes(path, bytes(buffer.data().data()))


def _height_of(section: _Section, page: QRectF) -> float:
    return height_taken(lambda painter: section(painter, page))


def _paint_head(
    painter: QPainter, page: QRectF, brief: Briefing, prepared: PreparedMisjump, campaign: Campaign
) -> None:
    line, half = QRectF(page.left(), page.top(), page.width(), 14), page.width() / 2
    overline = f"MISJUMP · {prepared.name.upper()}"
    write_line(
        painter,
        line.adjusted(0, 0, -half, 0),
        overline,
        10,
        True,
        ink=load_style("ink").colours.origin,
    )
    whose = f"{clipped(campaign.aboard, 30)} · for the referee only"
    write_line(painter, line.adjusted(half, 0, 0, 0), whose, 10, side=RIGHT, ink=FAINT)
    write_line(painter, line.translated(0, 25), brief.headline, 27, True)
    write_line(painter, line.translated(0, 51), brief.whereabouts, 12, ink=FAINT)


def _painting_picture(
    painter: QPainter,
    room: QRectF,
    brief: Briefing,
    expedition: Expedition,
    prepared: PreparedMisjump,
) -> Iterator[None]:
    atlas, style = expedition.atlas, load_style("ink")
    frame = Viewport((0, 0), 1, int(room.width() / _SHRINK), int(room.height() / _SHRINK))
    jump, fuel = jump_overlay(atlas, prepared.jump), brief.prospects.nearest_fuel
    if jump.fuel:
        # The fuel that this ship can use.
        jump = replace(jump, fuel=fuel.hex if fuel and fuel.parsecs else None)
    foot = credit_height(atlas, jump_view(jump, frame)[0], style)
    above, overlays = jump_view(jump, replace(frame, height=frame.height - foot))
    view = replace(above.panned(0, foot / 2), height=frame.height)
    if way := brief.prospects.way_back:
        overlays.append(VoyageOverlay(way.stops, way.fuel_stops, is_way_back=True, atlas=atlas))
    # What lies at the landing would cover its ring, and is among the ways out.
    finds = {at: find for at, find in expedition.secrets.items() if at != prepared.landing}
    with restoring(painter):
        painter.translate(room.topLeft())
        painter.scale(_SHRINK, _SHRINK)
        yield from painting_view(painter, atlas, view, [SecretFuelOverlay(finds), *overlays], style)
    painter.setPen(QPen(FAINT, 0.8))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(room)


def _titled(painter: QPainter, room: QRectF, title: str) -> QRectF:
    """Gives the room beneath."""
    write_line(painter, QRectF(room.left(), room.top(), room.width(), 16), title, 13, True)
    painter.setPen(QPen(INK, 1))
    painter.drawLine(QLineF(room.left(), room.top() + 18, room.right(), room.top() + 18))
    return room.adjusted(0, _TITLE, 0, 0)


def _paint_clock_and_ways(brief: Briefing, painter: QPainter, room: QRectF) -> float:
    half = (room.width() + _GUTTER) / 2
    clock = _paint_clock(
        brief, painter, _titled(painter, room.adjusted(0, 0, -half, 0), "The clock")
    )
    ways = _titled(painter, room.adjusted(half, 0, 0, 0), "Ways out")
    taken = 0.0
    for title, detail in brief.ways:
        write_line(
            painter, QRectF(ways.left(), ways.top() + taken, ways.width(), 14), title, 11, True
        )
        taken += 14
        taken += write_wrapped(painter, ways.translated(0, taken), detail, 11, ink=FAINT) + 5
    return _TITLE + max(clock, taken - 5)


def _paint_clock(brief: Briefing, painter: QPainter, room: QRectF) -> float:
    """Each span is a bar, on a scale that holds both days and decades."""
    top = room.top() + write_wrapped(painter, room, brief.fuel, 11) + 6
    bars = QRectF(
        room.left() + _LABELS, top, room.width() - _LABELS - _FIGURES, _ROW * len(brief.clock)
    )

    def width_of(minutes: float) -> float:
        share = math.log(min(_MOST, max(_LEAST, minutes)) / _LEAST) / math.log(_MOST / _LEAST)
        return max(2, bars.width() * share)

    for minutes, name in _TICKS:
        x = bars.left() + width_of(minutes)
        painter.setPen(QPen(RULE, 0.6))
        painter.drawLine(QLineF(x, bars.top(), x, bars.bottom() + 2))
        write_line(
            painter, QRectF(x - 20, bars.bottom() + 2, 40, 11), name, 8, side=CENTRE, ink=FAINT
        )
    for at, (words, minutes, is_awaited) in enumerate(brief.clock):
        line = QRectF(room.left(), top + at * _ROW, room.width(), _ROW)
        write_line(painter, line, words, 11)
        span = lasting if is_awaited else time_left
        figure = "No limit" if math.isinf(minutes) else span(minutes)
        write_line(painter, line, figure, 11, True, RIGHT)
        bar = QRectF(bars.left(), line.center().y() - 4, width_of(minutes), 8)
        if is_awaited:
            # Hollow, so that it differs in black and white too.
            painter.setPen(QPen(load_style("ink").colours.actual, 1.2))
            painter.setBrush(Qt.GlobalColor.white)
            painter.drawRoundedRect(bar, 2, 2)
        else:
            fill(painter, bar, load_style("ink").colours.intended, 2)
    return bars.bottom() + 13 - room.top()


def _paint_neighbours(brief: Briefing, atlas: Atlas, painter: QPainter, room: QRectF) -> float:
    table = _titled(painter, room, "The neighbours").translated(0, -3)
    rows = [[name for name, _ in _COLUMNS], *(_cells(atlas, each) for each in brief.neighbours)]
    for at, cells in enumerate(rows):
        line = QRectF(table.left(), table.top() + at * _ROW, table.width(), _ROW)
        if at % 2:
            fill(painter, line, _TINT, 0)
        left = line.left() + 4
        for across, (text, (_, share)) in enumerate(zip(cells, _COLUMNS, strict=True)):
            cell = QRectF(left, line.top(), share * line.width() - 8, _ROW)
            is_name = bool(at and not across)
            write_line(painter, cell, text, 11 if at else 9, is_name, ink=INK if at else FAINT)
            left += share * line.width()
    return _TITLE - 3 + len(rows) * _ROW


def _cells(atlas: Atlas, neighbour: Neighbour) -> list[str]:
    world, parsecs, fuel, is_hidden = neighbour
    polity = polity_name(atlas.sector_at(world.hex), world.allegiance) if world.allegiance else ""
    return [
        clipped(place_name(atlas, world.hex), 18 if is_hidden else 40) + " (hidden)" * is_hidden,
        world.hex.number,
        f"{parsecs} pc" if parsecs else "Here",
        world.uwp,
        fuel,
        " · ".join(filter(None, (sentence(world.zone or ""), polity))),
    ]


def _paint_readings(brief: Briefing, painter: QPainter, room: QRectF) -> float:
    room, count, tallest = _titled(painter, room, "Read aloud"), len(brief.readings), 0.0
    width = (room.width() - (count - 1) * _GAP) / count
    for at, (moment, lines) in enumerate(brief.readings):
        left = room.left() + at * (width + _GAP)
        column = QRectF(left + 9, room.top() + 1, width - 9, 12)
        write_line(painter, column, moment.upper(), 9, True, ink=FAINT)
        height = 15 + write_wrapped(painter, column.translated(0, 14), " ".join(lines), 11)
        fill(painter, QRectF(left, room.top() + 1, 2.5, height), RULE, 1)
        tallest = max(tallest, height)
    return _TITLE + tallest


def _paint_notes(notes: str, painter: QPainter, room: QRectF) -> float:
    room = _titled(painter, room, "Your notes")
    return _TITLE + write_wrapped(painter, room, clipped(notes, _LONGEST_NOTES), 11)
