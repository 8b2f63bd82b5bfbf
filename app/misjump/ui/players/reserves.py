"""The crew's power, air and sleepers, in the panel beside the players' map."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF

from misjump.campaign.knowledge import Knowledge, Person
from misjump.campaign.known_reserves import KnownReserves, KnownSupply
from misjump.rules.words import clipped
from misjump.ui.kit.board.marks import paint_faded
from misjump.ui.kit.gauges import paint_gauge, time_tone
from misjump.ui.kit.theme import Tone
from misjump.ui.kit.tokens import Face, paint_token
from misjump.ui.players.column import RIGHT, Column

_TOKEN, _STEP, _LABEL = 1.5, 1.65, 3.4


def tell_reserves(column: Column, known: Knowledge, reserves: KnownReserves) -> None:
    column.rule()
    if reserves.news:
        column.paragraph(clipped(reserves.news, 160), 1.3, bold=True)
        column.take(0.6)
    for place, supply in enumerate(reserves.supplies):
        tell_supply(column, supply, "" if place else reserves.setting)
    if reserves.asleep or reserves.dead:
        rows = ("Awake", reserves.awake), ("Asleep", reserves.asleep), ("Dead", reserves.dead)
        for title, names in rows:
            people = [one for one in known.crew if one.name in names]
            _people(column, title, people, is_faded=title != "Awake")
        column.take(0.3)
    for line in reserves.efforts:
        column.paragraph(clipped(line, 80), 0.95, Tone.ACCENT)
        column.take(0.25)


def tell_supply(column: Column, supply: KnownSupply, remark: str = "") -> None:
    row, tone = column.take(1.5), time_tone(supply.minutes)
    used = column.line(row, remark, 0.8, Tone.QUIET, side=RIGHT)
    column.line(row.adjusted(0, 0, -used, 0), supply.words, 1.1, tone, bold=True)
    parts = [(supply.share, Tone.ACCENT if tone is Tone.PLAIN else tone)]
    column.add(partial(paint_gauge, room=column.take(0.35), parts=parts))
    column.take(0.6)


def _people(column: Column, title: str, people: Sequence[Person], is_faded: bool) -> None:
    unit = column.unit
    abreast = max(1, int((column.width / unit - _LABEL) / _STEP))
    for first in range(0, len(people), abreast):
        row = column.take(_STEP + 0.15)
        column.line(row, "" if first else title, 0.8, Tone.QUIET)
        for place, one in enumerate(people[first : first + abreast]):
            token = QRectF(0, 0, _TOKEN * unit, _TOKEN * unit)
            token.moveCenter(row.center())
            token.moveLeft(row.left() + (_LABEL + place * _STEP) * unit)
            column.add(partial(paint_token, room=token, face=Face(*one)))
            if is_faded:
                column.add(partial(paint_faded, token=token))
