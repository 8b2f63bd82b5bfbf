"""Paints the players' view of a battle, to be read across a room."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from misjump.handouts.battle import words
from misjump.handouts.battle.painting import plate, write
from misjump.handouts.battle.range_chart import range_chart
from misjump.handouts.battle.range_painter import chart_height, paint_ranges
from misjump.handouts.battle.ship_figures import damage, ship_figures, ship_remarks, troubles
from misjump.rules.combat.board import PersonView, RoomView
from misjump.rules.combat.overview import Progress
from misjump.rules.combat.players_view import PlayersView
from misjump.starmap.drawing import faded
from misjump.starmap.lettering import map_font, text_width
from misjump.starmap.style import load_style

# Everything is measured on a page at least this large, which is then scaled to fit.
_WIDTH, _HEIGHT = 1920, 1080
_MARGIN = 28
_TYPE = 30
_ROW = 46
_SHIP_WIDTH = 720
_MOST_ROWS = 16
_WRAPPING = Qt.TextFlag.TextWordWrap.value


def paint_battle(painter: QPainter, room: QRectF, view: PlayersView) -> None:
    scale = min(room.width() / _WIDTH, room.height() / _HEIGHT)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillRect(room, load_style().colours.uncharted)
    painter.translate(room.topLeft())
    painter.scale(scale, scale)
    page = QRectF(0, 0, room.width() / scale, room.height() / scale)
    _Page(painter, view).paint(page.adjusted(_MARGIN, _MARGIN / 2, -_MARGIN, -_MARGIN / 2))
    painter.restore()


def _cut(room: QRectF, height: float, gap: float = 0) -> QRectF:
    """Takes a strip off the top of the room."""
    strip = QRectF(room.left(), room.top(), room.width(), height)
    room.setTop(room.top() + height + gap)
    return strip


class _Page:
    def __init__(self, painter: QPainter, view: PlayersView) -> None:
        self._painter = painter
        self._view = view
        self._colours = load_style().colours

    def paint(self, page: QRectF) -> None:
        self._heading(_cut(page, 150, 14))
        ship = QRectF(page.left(), page.top(), _SHIP_WIDTH, page.height())
        self._figures(_cut(ship, 100, 10))
        remarks = " · ".join(ship_remarks(self._view.ship))
        self._painter.setFont(map_font(26))
        self._painter.setPen(self._colours.jump_range)
        height = min(96, self._painter.boundingRect(ship, _WRAPPING, remarks).height())
        self._painter.drawText(_cut(ship, height, 10), _WRAPPING, remarks)
        self._rooms(ship)
        page.setLeft(ship.right() + _MARGIN)
        chart = range_chart(self._view, {})
        height = min(420, max(240, chart_height(chart, 27)))
        paint_ranges(self._painter, _cut(page, height, 14), chart, 27)
        volleys = words.volley_lines(self._view)
        share = page.height() * (0.45 if self._view.log else 1)
        used = self._latest(QRectF(page.left(), page.top(), page.width(), share), volleys, True)
        _cut(page, used, 14 if used else 0)
        self._latest(page, self._view.log, False)

    def _heading(self, room: QRectF) -> None:
        painter, view, colours = self._painter, self._view, self._colours
        top = _cut(room, 38)
        status = " · ".join(filter(None, (words.battle_clock(view), words.jump_words(view))))
        top.setLeft(top.left() + write(painter, top, status, _TYPE, colours.jump_range, True) + 30)
        write(painter, top, view.edition, 22, colours.faint_text, align=1)
        headline = words.battle_headline(view)
        size = max(36, min(60, int(room.width() / text_width(headline, True))))
        write(painter, _cut(room, 72), headline, size, colours.text, True)
        write(painter, room, words.yet_to_act(view), _TYPE, colours.faint_text)

    def _figures(self, room: QRectF) -> None:
        painter, colours = self._painter, self._colours
        figures = ship_figures(self._view.ship)
        step = (room.width() + 8) / len(figures)
        for place, figure in enumerate(figures):
            cell = QRectF(room.left() + place * step, room.top(), step - 8, room.height())
            size = min(24, int(cell.width() / text_width("Structure")))
            write(painter, _cut(cell, 32), figure.title, size, colours.faint_text, align=0.5)
            size = min(46, int(cell.width() / text_width(figure.text, True)))
            ink = colours.amber if figure.is_low else colours.text
            write(painter, _cut(cell, 56), figure.text, size, ink, True, 0.5)
            plate(painter, cell, faded(colours.text, 0.15), 4)
            cell.setWidth(cell.width() * figure.share)
            plate(painter, cell, colours.amber if figure.is_low else colours.actual, 4)

    def _rooms(self, room: QRectF) -> None:
        """A big ship loses its empty, sound rooms, and then its type shrinks."""
        rooms = list(self._view.ship.rooms)
        if sum(1 + len(each.people) for each in rooms) > _MOST_ROWS:
            rooms = [each for each in rooms if each.people or damage(each.parts, each.name)]
        rows = sum(1.15 + len(each.people) for each in rooms)
        row = min(_ROW, room.height() / max(1, rows))
        for each in rooms:
            self._room(_cut(room, row * (1 + len(each.people)), row * 0.15), each, row)

    def _room(self, box: QRectF, room: RoomView, row: float) -> None:
        painter, colours, size = self._painter, self._colours, max(1, round(row * 0.6))
        harm = damage(room.parts, room.name)
        is_hit = any(part.hits for part in room.parts)
        plate(painter, box, faded(colours.red, 0.28) if is_hit else faded(colours.text, 0.07), 10)
        title = _cut(box, row).adjusted(16, 0, -16, 0)
        title.setLeft(
            title.left() + write(painter, title, room.title, size, colours.faint_text) + 20
        )
        write(painter, title, harm, size, colours.amber, True, 1)
        for person in room.people:
            self._person(_cut(box, row), person)

    def _person(self, line: QRectF, person: PersonView) -> None:
        painter, colours, name = self._painter, self._colours, person.character.name
        size = max(1, round(line.height() * 0.68))
        if any(slot.who == name for slot in words.own_goes(self._view, Progress.NOW)):
            plate(painter, line.adjusted(6, 0, -6, -3), faded(colours.intended, 0.55), 8)
        line.adjust(30, 0, -16, -2)
        is_down = person.state in ("dead", "unconscious")
        ink = colours.faint_text if is_down else colours.text
        named = QRectF(line.left(), line.top(), line.width() / 2, line.height())
        line.setLeft(line.left() + write(painter, named, name, size, ink, True) + 18)
        size = max(1, round(size * 0.88))
        taken = write(painter, line, troubles(person), size, colours.amber, True, 1)
        line.setRight(line.right() - taken - 12)
        write(painter, line, ", ".join(post.role.title() for post in person.posts), size, ink)

    def _latest(self, room: QRectF, lines: Sequence[str], is_fire: bool) -> float:
        """As many of the last lines as fit, wrapped. Gives the height that they took."""
        painter, colours = self._painter, self._colours
        painter.setFont(map_font(_TYPE - 2))
        inner = room.adjusted(16, 8, -16, -8)
        shown: list[tuple[str, float]] = []
        total = 0.0
        for line in reversed(lines):
            height = painter.boundingRect(inner, _WRAPPING, line).height() + 8
            if shown and total + height > inner.height():
                break
            shown.insert(0, (line, height))
            total += height
        if shown and is_fire:
            room.setHeight(total + 8)
            plate(painter, room, faded(colours.red, 0.28), 10)
        for place, (line, height) in enumerate(shown, start=1):
            ink = colours.text if is_fire or place == len(shown) else colours.faint_text
            painter.setPen(ink)
            painter.drawText(_cut(inner, height), _WRAPPING, line)
        return total + 8 if shown else 0
