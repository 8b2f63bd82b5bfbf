"""The words of a battle on the players' screen: the question, the report, and who is next."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF

from misjump.campaign.knowledge import STAND_BY
from misjump.handouts.battle.words import battle_clock, in_order
from misjump.rules.combat.events import Happened
from misjump.rules.combat.final_report import FinalReport
from misjump.rules.combat.latest import LINES
from misjump.rules.combat.news import Item
from misjump.rules.combat.overview import Progress
from misjump.rules.combat.players_view import PlayersView
from misjump.rules.combat.prompts.prompt import Option, Prompt
from misjump.rules.combat.turn_report import TurnReport
from misjump.rules.words import clipped, listed
from misjump.ui.kit.battle import NEWS_TONES
from misjump.ui.kit.option_row import option_height, option_width, paint_option
from misjump.ui.kit.theme import Size, Tone, theme
from misjump.ui.kit.tokens import Face, paint_token
from misjump.ui.players.column import RIGHT, Column

_Faces = Mapping[str, Face]
_LARGEST_TYPE, _SMALLEST_TYPE = 1.05, 0.7
"""Of an option's letters, in units. Words that need smaller ones are cut short."""
_LEAST_WITH_REPORT = 0.75
_MOST_UNLIKE, _SMALLEST_EXPLAINED = 6, 0.6
"""So few options differ in kind, and keep what each does at a smaller size."""
_TIGHT = 0.84
"""Of an option's usual height: what its words need."""
_FOOT, _REPORT_LINE, _GUTTER, _NEWS_TYPE = 2.2, 1.3, 4.2, 0.95
_MOST_TOKENS = 3


def battle_columns(view: PlayersView, faces: _Faces, room: QRectF, unit: float) -> list[Column]:
    """The report shortens, and then makes way, for a question that has many options."""
    if view.ending:
        return [_ending(view.ending, room, unit)]
    foot = _foot(view, faces, room, unit)
    above, column = QRectF(room), Column(room, unit)
    above.setBottom(foot.top - 0.4 * unit)
    column.take(0.25)
    fresh = view.report if _is_fresh(view) else None
    # With nobody asked, the whole report follows at once.
    told = [fresh.worst] if fresh and view.prompt is None else []
    _news(column, [each for each in view.latest if each not in told])
    _question(column, view.prompt, faces)
    if view.prompt is None:
        for item in fresh.items if fresh else ():
            _item(column, item, 1.25)
            column.take(0.7)
        return [column, foot]
    options = view.prompt.options
    reports = [_initiatives(view, faces, above, unit)]
    if fresh:
        reports = [_report(each, above, unit) for each in (fresh, fresh.in_brief)]
    for report in (*reports, []):
        height = (report[0].top - 0.4 * unit if report else above.bottom()) - column.bottom
        if not options or _fitting(options, column, height)[0] >= _LEAST_WITH_REPORT:
            break
    _options(column, options, height)
    return [column, *report, foot]


def _is_fresh(view: PlayersView) -> bool:
    """A turn's report stays until the next turn's first shot."""
    shots = (Happened.FIRED, Happened.LAUNCHED, Happened.MISSILE)
    has_begun = any(each.turn == view.turn and each.kind in shots for each in view.events)
    return view.report is not None and (view.report.turn == view.turn or not has_begun)


def _news(column: Column, items: Sequence[Item]) -> None:
    """It always takes two lines, so that the question never moves. One long item has both."""
    lines = [column.take(1.25) for _ in range(LINES)]
    column.take(0.2)
    if len(items) == 1 and _fitting_type(column, items[0], column.width) < _NEWS_TYPE:
        items = [Item("", items[0].detail), items[0]._replace(detail="")]
    for line, item in zip(lines[LINES - len(items) :], items, strict=True):
        size = max(_SMALLEST_TYPE, _fitting_type(column, item, line.width()))
        kept, used = column.width_of(item.headline, size, bold=True) + column.unit / 2, 0.0
        if item.detail and kept < 0.8 * line.width():
            used = column.line(line.adjusted(0, 0, -kept, 0), f"{item.detail}.", size, Tone.QUIET)
        rest = line.adjusted(used + 0.4 * column.unit * bool(used), 0, 0, 0)
        column.line(rest, item.headline, size, NEWS_TONES[item.tone], bold=True)


def _fitting_type(column: Column, item: Item, width: float) -> float:
    """The size that leaves it whole on one line."""
    words = column.width_of(item.headline, bold=True) + column.width_of(f"{item.detail}.")
    return min(_NEWS_TYPE, 0.96 * width / (words + column.unit))


def _question(column: Column, prompt: Prompt | None, faces: _Faces) -> None:
    unit, top, who = column.unit, column.bottom, prompt.who[:_MOST_TOKENS] if prompt else ()
    side, step = (3.6, 0) if len(who) == 1 else (2.8, 2.1)
    for at, name in reversed(list(enumerate(who))):
        token = QRectF(column.left + at * step * unit, top, side * unit, side * unit)
        column.add(partial(paint_token, room=token, face=faces.get(name, Face(name))))
    indent = side + step * (len(who) - 1) + 0.9 if who else 0
    question = clipped(prompt.question, 110) if prompt else STAND_BY
    context = prompt.context if prompt else ""
    fitting = (column.width - indent * unit) / max(1, column.width_of(question, 1, bold=True))
    column.take(0 if context else 0.6)
    column.paragraph(question, max(1.3, min(1.85, 0.97 * fitting)), bold=True, indent=indent)
    column.paragraph(clipped(context, 200), 0.95, Tone.QUIET, indent=indent)
    column.bottom = max(column.bottom, top + side * unit) + 0.6 * unit


def _fitting(options: Sequence[Option], column: Column, height: float) -> tuple[float, int]:
    """The size of type and the number abreast that leave all the options whole, if any do."""
    widest, usual = max(map(option_width, options)), max(option_height(o, 1) for o in options)
    sizes = {}
    for abreast in (1, 2):
        rows = ceil(len(options) / abreast)
        tall = sum(option_height(o, 1) for o in options) if abreast == 1 else rows * usual
        by_height = height / (tall * _TIGHT + 4 * rows) * Size.BODY / column.unit
        by_width = column.width / abreast / (widest + 4) * Size.BODY / column.unit
        sizes[abreast] = min(
            _LARGEST_TYPE, by_height, max(by_width, _SMALLEST_TYPE - 0.1 * abreast)
        )
    abreast = max(sizes, key=sizes.__getitem__)
    return sizes[abreast], abreast


def _options(column: Column, options: Sequence[Option], height: float) -> None:
    if not options:
        return
    size, abreast = _fitting(options, column, height)
    if size < (_SMALLEST_TYPE if len(options) > _MOST_UNLIKE else _SMALLEST_EXPLAINED):
        # So many options are one thing done from each of many mounts, and the first explains it.
        options = [options[0], *(replace(each, does="") for each in options[1:])]
        size, abreast = _fitting(options, column, height)
    scale, rows = size * column.unit / Size.BODY, ceil(len(options) / abreast)
    heights = [max(option_height(each, scale) for each in options[at::rows]) for at in range(rows)]
    gap = 4 * scale
    squeeze = min(1, (height - gap * rows) / sum(heights))
    width, top = (column.width + gap) / abreast, column.bottom
    for at, row_height in enumerate(heights):
        for place, option in enumerate(options[at::rows]):
            room = QRectF(column.left + place * width, top, width - gap, row_height * squeeze)
            column.add(
                partial(paint_option, room=QRectF(room.toRect()), option=option, scale=scale)
            )
        top += row_height * squeeze + gap
    column.bottom = top


def _report(report: TurnReport, room: QRectF, unit: float) -> list[Column]:
    """A line to each item, at the foot of the room."""
    top = room.bottom() - _REPORT_LINE * unit * len(report.items)
    column, colours = Column(QRectF(room.left(), top, room.width(), 0), unit), theme().colours
    for at, item in enumerate(report.items):
        line, tone = column.take(_REPORT_LINE), NEWS_TONES[item.tone]
        column.line(line, "" if at else report.title, 0.8, Tone.QUIET)
        line = line.adjusted(_GUTTER * unit, 0, 0, 0)
        bar = QRectF(line.left(), line.top() + unit / 8, unit / 5, line.height() - unit / 4)
        column.fill(bar, colours.outline if tone is Tone.PLAIN else colours.of(tone))
        line = line.adjusted(0.7 * unit, 0, 0, 0)
        size = max(0.8, _fitting_type(column, item._replace(detail=""), line.width()))
        line = line.adjusted(
            column.line(line, item.headline, size, bold=True) + 0.6 * unit, 0, 0, 0
        )
        size = min(size, 0.85, 0.96 * line.width() / max(1, column.width_of(item.detail)))
        if size >= _SMALLEST_TYPE:
            column.line(line, item.detail, size, Tone.QUIET)
    return [column]


def _initiatives(view: PlayersView, faces: _Faces, room: QRectF, unit: float) -> list[Column]:
    """The highest first, in the report's place until there is one."""
    people = (one for each in view.ship.rooms for one in each.people)
    totals = {one.character.name: one.initiative for one in people if one.initiative is not None}
    if view.report or not totals:
        return []
    column = Column(QRectF(room.left(), room.bottom() - 1.9 * unit, room.width(), 0), unit)
    row = column.take(1.9)
    column.line(row, "Initiative", 0.8, Tone.QUIET)
    row = row.adjusted(_GUTTER * unit, 0, 0, 0)
    for name in sorted(totals, key=lambda each: -totals[each]):
        if row.width() >= 3.2 * unit:
            token = QRectF(row.left(), row.top() + 0.1 * unit, 1.7 * unit, 1.7 * unit)
            column.add(partial(paint_token, room=token, face=faces.get(name, Face(name))))
            row = row.adjusted(1.95 * unit, 0, 0, 0)
            total = column.line(row, str(totals[name]), bold=True)
            row = row.adjusted(total + 0.8 * unit, 0, 0, 0)
    return [column]


def _item(column: Column, item: Item, size: float) -> None:
    top, tone, colours = column.bottom, NEWS_TONES[item.tone], theme().colours
    column.paragraph(clipped(item.headline, 70), size, bold=True, indent=0.7)
    column.paragraph(
        clipped(item.detail, 140).replace("-drive", "\N{NON-BREAKING HYPHEN}drive"),
        0.8 * size,
        Tone.QUIET,
        indent=0.7,
    )
    bar = QRectF(column.left, top, column.unit / 5, column.bottom - top)
    column.fill(bar, colours.outline if tone is Tone.PLAIN else colours.of(tone))


def _foot(view: PlayersView, faces: _Faces, room: QRectF, unit: float) -> Column:
    """Those who are passed over are told so beside who is next, or on a line of their own."""
    idle = in_order(view, Progress.PASSED_OVER)
    invitation = f"{listed(idle, most=3)}: speak up for a go" * bool(idle)
    foot = Column(room.translated(0, room.height() - _FOOT * unit), unit)
    spare = _next_up(foot, view, faces)
    if idle and foot.width_of(invitation, 0.9) + unit > spare.width():
        foot.top -= 1.4 * unit
        foot.line(QRectF(room.left(), foot.top, room.width(), 1.2 * unit), invitation, 0.9)
    else:
        foot.line(spare, invitation, 0.9, side=RIGHT)
    return foot


def _next_up(column: Column, view: PlayersView, faces: _Faces) -> QRectF:
    """Gives what is left of its row."""
    unit, row = column.unit, column.take(_FOOT)
    if view.jump:
        row = row.adjusted(0, 0, -_countdown(column, row, *view.jump) - unit / 2, 0)
    row = row.adjusted(
        column.line(row, battle_clock(view) * bool(view.turn), bold=True) + unit, 0, 0, 0
    )
    if names := in_order(view, Progress.TO_COME):
        row = row.adjusted(column.line(row, "Next", tone=Tone.QUIET) + 0.6 * unit, 0, 0, 0)
    side, step = 1.9 * unit, 2.25 * unit
    places = max(0, int(row.width() // step))
    shown = names if len(names) <= places else names[: max(0, places - 1)]
    for at, name in enumerate(shown):
        token = QRectF(row.left() + at * step, row.center().y() - side / 2, side, side)
        column.add(partial(paint_token, room=token, face=faces.get(name, Face(name))))
    rest = row.adjusted(len(shown) * step, 0, 0, 0)
    if more := len(names) - len(shown):
        return rest.adjusted(column.line(rest, f"+{more}", 0.9, Tone.QUIET), 0, 0, 0)
    return rest


def _countdown(column: Column, row: QRectF, headline: str, detail: str) -> float:
    """At the right of the row. Gives its width."""
    unit, words = (
        column.unit,
        max(column.width_of(headline, 1, True), column.width_of(detail, 0.75)),
    )
    plate = row.adjusted(
        row.width() - min(0.6 * row.width(), words + 1.4 * unit), -0.2 * unit, 0, 0.2 * unit
    )
    column.plate(plate, Tone.ACCENT)
    inside = plate.adjusted(0.6 * unit, 0, -0.6 * unit, 0)
    column.line(inside.translated(0, -0.5 * unit), headline, 1, Tone.ACCENT, bold=True)
    column.line(inside.translated(0, 0.6 * unit), detail, 0.75)
    return plate.width()


def _ending(report: FinalReport, room: QRectF, unit: float) -> Column:
    for shrink in (1.0, 0.9, 0.8, 0.7, 0.6, 0.5):
        column = Column(room, unit * shrink)
        column.take(1.4)
        size = min(2.7, max(2, 0.96 * room.width() / column.width_of(report.headline, bold=True)))
        column.paragraph(clipped(report.headline, 80), size, NEWS_TONES[report.tone], bold=True)
        column.paragraph(clipped(report.detail, 300), 1.15)
        column.rule()
        column.line(column.take(1.3), "What it cost", 0.9, Tone.QUIET)
        for item in report.costs:
            column.take(0.7)
            _item(column, item, 1.3)
        if column.bottom <= room.bottom():
            break
    return column
