"""The words of a battle on the players' screen: the question, the report, and who is next."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import product

from PySide6.QtCore import QRectF

from misjump.campaign.knowledge import STAND_BY
from misjump.handouts.battle.words import battle_clock, next_to_go
from misjump.rules.combat.events import Happened
from misjump.rules.combat.final_report import FinalReport
from misjump.rules.combat.latest import LINES
from misjump.rules.combat.news import Item
from misjump.rules.combat.players_view import PlayersView
from misjump.rules.combat.prompts.prompt import Prompt
from misjump.rules.combat.turn_report import TurnReport
from misjump.rules.words import clipped
from misjump.ui.kit.battle import NEWS_TONES
from misjump.ui.kit.theme import Tone, theme
from misjump.ui.kit.tokens import Face, paint_token
from misjump.ui.players.battle_options import grids, wordings
from misjump.ui.players.column import LEAST_DETAIL, LEAST_TYPE, Column

_Faces = Mapping[str, Face]
_FOOT, _REPORT_LINE, _GUTTER, _NEWS_TYPE = 2.2, 1.3, 4.2, 0.95
_MOST_TOKENS, _SHORTER_REPORT = 3, 4


def battle_columns(view: PlayersView, faces: _Faces, room: QRectF, unit: float) -> list[Column]:
    """The report shortens for a question that has many options."""
    if view.ending:
        return [_ending(view.ending, room, unit)]
    foot = _foot(view, faces, room, unit)
    above, column = QRectF(room), Column(room, unit)
    above.setBottom(foot.top - 0.4 * unit)
    column.take(0.25)
    fresh = view.report if _is_fresh(view) else None
    told = [fresh.worst] if fresh else []
    _news(column, [each for each in view.latest if each not in told])
    _question(column, view.prompt, faces)
    if view.prompt is None:
        for item in fresh.items if fresh else ():
            _item(column, item, 1.25)
            column.take(0.7)
        return [column, foot]
    reports = [_initiatives(view, faces, above, unit)]
    if fresh:
        shorter = fresh._replace(items=fresh.items[:_SHORTER_REPORT]), fresh.in_brief
        reports = [_report(each, above, unit) for each in dict.fromkeys((fresh, *shorter))]
    prompt = view.prompt
    return [column, _options(column, prompt, reports) if prompt.options else reports[0], foot]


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
        size = max(LEAST_DETAIL, _fitting_type(column, item, line.width()))
        bold = max(LEAST_TYPE, size)
        kept, used = column.width_of(item.headline, bold, bold=True) + column.unit / 2, 0.0
        if item.detail and kept < 0.8 * line.width():
            used = column.line(line.adjusted(0, 0, -kept, 0), f"{item.detail}.", size, Tone.QUIET)
        rest = line.adjusted(used + 0.4 * column.unit * bool(used), 0, 0, 0)
        column.line(rest, item.headline, bold, NEWS_TONES[item.tone], bold=True)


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


def _options(column: Column, prompt: Prompt, reports: Sequence[Column]) -> Column:
    """Gives the fullest of the reports that leaves room for them."""
    for wording, report in product(wordings(prompt.options), reports):
        height = report.top - 0.2 * column.unit - column.bottom
        if grid := next((g for g in grids(wording, column) if g.least_height <= height), None):
            break
    else:
        grid = min(grids(wording, column), key=lambda each: each.least_height)
    grid.add_to_column(height, {each.letter for each in prompt.usual if each.letter})
    return report


def _report(report: TurnReport, room: QRectF, unit: float) -> Column:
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
        size = max(LEAST_TYPE, _fitting_type(column, item._replace(detail=""), line.width()))
        line = line.adjusted(
            column.line(line, item.headline, size, bold=True) + 0.6 * unit, 0, 0, 0
        )
        size = min(size, 0.85, 0.96 * line.width() / max(1, column.width_of(item.detail)))
        if size >= LEAST_DETAIL:
            column.line(line, item.detail, size, Tone.QUIET)
    return column


def _initiatives(view: PlayersView, faces: _Faces, room: QRectF, unit: float) -> Column:
    """The highest first, in the report's place until there is one."""
    people = (one for each in view.ship.rooms for one in each.people)
    totals = {one.character.name: one.initiative for one in people if one.initiative is not None}
    if view.report or not totals:
        return Column(room.translated(0, room.height()), unit)
    column = Column(QRectF(room.left(), room.bottom() - 1.9 * unit, room.width(), 0), unit)
    row = column.take(1.9)
    column.line(row, "Initiative", 0.8, Tone.QUIET)
    row = row.adjusted(_GUTTER * unit, 0, 0, 0)
    names = dict.fromkeys([*(slot.who for slot in view.order if slot.who in totals), *totals])
    for name in sorted(names, key=lambda each: -totals[each]):
        if row.width() >= 3.2 * unit:
            token = QRectF(row.left(), row.top() + 0.1 * unit, 1.7 * unit, 1.7 * unit)
            column.add(partial(paint_token, room=token, face=faces.get(name, Face(name))))
            row = row.adjusted(1.95 * unit, 0, 0, 0)
            total = column.line(row, str(totals[name]), bold=True)
            row = row.adjusted(total + 0.8 * unit, 0, 0, 0)
    return column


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
    """The turn, who is next, and the jump."""
    column = Column(room.translated(0, room.height() - _FOOT * unit), unit)
    row = column.take(_FOOT)
    if view.jump:
        row = row.adjusted(0, 0, -_countdown(column, row, *view.jump) - unit / 2, 0)
    row = row.adjusted(
        column.line(row, battle_clock(view) * bool(view.turn), bold=True) + unit, 0, 0, 0
    )
    if names := next_to_go(view):
        row = row.adjusted(column.line(row, "Next", tone=Tone.QUIET) + 0.6 * unit, 0, 0, 0)
    side, step = 1.9 * unit, 2.25 * unit
    places = max(0, int(row.width() // step))
    shown = names if len(names) <= places else names[: max(0, places - 1)]
    for at, name in enumerate(shown):
        token = QRectF(row.left() + at * step, row.center().y() - side / 2, side, side)
        column.add(partial(paint_token, room=token, face=faces.get(name, Face(name))))
    rest = row.adjusted(len(shown) * step, 0, 0, 0)
    if more := len(names) - len(shown):
        column.line(rest, f"+{more}", LEAST_TYPE, Tone.QUIET)
    return column


def _countdown(column: Column, row: QRectF, headline: str, detail: str) -> float:
    """At the right of the row. Gives its width."""
    unit, words = (
        column.unit,
        max(column.width_of(headline, 1, True), column.width_of(detail, LEAST_DETAIL)),
    )
    plate = row.adjusted(
        row.width() - min(0.75 * row.width(), words + 1.4 * unit), -0.2 * unit, 0, 0.2 * unit
    )
    column.plate(plate, Tone.ACCENT)
    inside = plate.adjusted(0.6 * unit, 0, -0.6 * unit, 0)
    column.line(inside.translated(0, -0.5 * unit), headline, 1, Tone.ACCENT, bold=True)
    column.line(inside.translated(0, 0.6 * unit), detail, LEAST_DETAIL)
    return plate.width()


def _ending(report: FinalReport, room: QRectF, unit: float) -> Column:
    for shrink in (1.0, 0.9, 0.78):
        column = Column(room, unit * shrink)
        column.take(1.4 if shrink == 1 else 0.4)
        size = min(2.7, max(2, 0.96 * room.width() / column.width_of(report.headline, bold=True)))
        column.paragraph(clipped(report.headline, 80), size, NEWS_TONES[report.tone], bold=True)
        column.paragraph(clipped(report.detail, 300), 1.15)
        column.rule()
        column.line(column.take(1.3), "What it cost", 1.05, Tone.QUIET)
        for item in report.costs:
            column.take(0.7 * shrink**2)
            _item(column, item, 1.3)
        if column.bottom <= room.bottom():
            break
    return column
