"""The list of who and what was found, with each person's DM at each station."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from misjump.campaign.campaign import Campaign
from misjump.campaign.sheets.intake import GUNNER, ToCrew, station_dms
from misjump.campaign.sheets.sheet import LEFT_OUT
from misjump.rules.character import Character
from misjump.rules.jump.ruleset import Ruleset
from misjump.rules.ship import Ship
from misjump.rules.words import counted, sentence, signed
from misjump.ui.files.importing.entries import BadEntry, Entry, PersonEntry, ShipEntry
from misjump.ui.kit.board.marks import paint_pill, pill_around
from misjump.ui.kit.crew_words import best_skills, skill_list, upp
from misjump.ui.kit.icons import paint_icon
from misjump.ui.kit.lettering import Line
from misjump.ui.kit.painted_list import PaintedList
from misjump.ui.kit.theme import Size, Tone, theme
from misjump.ui.kit.tokens import Face, faces_of, paint_token

_ROW, _TOKEN, _COLUMN, _EDGE = 54, 32, 64, 10


class FoundList(PaintedList[Entry]):
    def __init__(self, campaign: Campaign, rules: Ruleset) -> None:
        super().__init__("What was found", _ROW)
        self._campaign, self._rules = campaign, rules
        self.stations = list(station_dms(rules, Character("")))
        self._faces: dict[str, Face] = {}
        self.heading = _Heading(self, rules)

    def show_entries(self, entries: Sequence[Entry]) -> None:
        crew = {one.name.casefold(): one for one in self._campaign.crew}
        people = [each for each in entries if isinstance(each, PersonEntry)]
        for name in (each.sheet.name for each in people if each.is_wanted):
            crew.setdefault(name.casefold(), Character(name))
        faces = faces_of(list(crew.values()))
        self._faces = {name.casefold(): face for name, face in faces.items()}
        self.heading.has_people = bool(people)
        self.heading.update()
        self.show_rows(list(entries))

    def face(self, name: str) -> Face:
        return self._faces.get(name.casefold(), Face(name))

    def figures(self, character: Character) -> list[tuple[str, bool]]:
        """At each station, and whether they are trained for it."""
        is_level = self._rules.procedure.rolls_under
        return [
            (str(dm.value) if is_level and station != GUNNER else signed(dm.value), dm.is_trained)
            for station, dm in station_dms(self._rules, character).items()
        ]

    def column_middle(self, place: int) -> float:
        after = len(self.stations) - place - 0.5
        return self.viewport().width() - theme().px(_EDGE + after * _COLUMN)

    def row_words(self, row: int) -> str:
        entry = self.rows[row]
        words = ", ".join(filter(None, self._words(entry)))
        if not isinstance(entry, PersonEntry):
            return words
        character, _, notes = entry.recruit(self._campaign)
        figures = zip(self.stations, self.figures(character), strict=True)
        dms = ", ".join(f"{station} {figure}" for station, (figure, _) in figures)
        return "; ".join((words, skill_list(character), dms, *notes))

    def paint_row(self, painter: QPainter, room: QRectF, row: int) -> None:
        entry, px = self.rows[row], theme().px
        painter.setOpacity(1 if entry.is_wanted else 0.45)
        token = QRectF(px(_EDGE), room.center().y() - px(_TOKEN) / 2, px(_TOKEN), px(_TOKEN))
        words = QRectF(token.right() + px(10), room.top() + px(9), 0, px(18))
        words.setRight(room.right() - px(_EDGE))
        if isinstance(entry, PersonEntry):
            paint_token(painter, token, self.face(entry.sheet.name))
            self._paint_figures(painter, entry, room.center().y())
            words.setRight(words.right() - px(_COLUMN) * len(self.stations))
        else:
            _paint_badge(painter, token, entry)
        title, state, detail = self._words(entry)
        is_bad = isinstance(entry, BadEntry)
        top = Line(painter, words)
        top.left(title, Tone.PLAIN, Size.BODY, bold=not is_bad)
        top.left(f" {state}", Tone.ACCENT if entry.is_wanted and not is_bad else Tone.QUIET)
        below = Line(painter, words.translated(0, px(18)))
        if count := self._assumptions(entry):
            below.left(f"{count} to check ·", Tone.WARNING)
        below.left(detail, Tone.HARM if is_bad else Tone.QUIET)

    def _paint_figures(self, painter: QPainter, entry: PersonEntry, middle: float) -> None:
        figures = self.figures(entry.recruit(self._campaign).character)
        for place, (figure, is_trained) in enumerate(figures):
            pill = pill_around(QPointF(self.column_middle(place), middle), "+00", 1.15)
            paint_pill(painter, pill, figure, Tone.GOOD if is_trained else Tone.QUIET, False, 1.15)

    def _assumptions(self, entry: Entry) -> int:
        notes = entry.notes(self._campaign)
        return sum(not note.startswith(LEFT_OUT) for note in notes)

    def _words(self, entry: Entry) -> tuple[str, str, str]:
        """Its title, what will become of it, and a line about it."""
        state = "" if entry.is_wanted else "left out"
        if isinstance(entry, PersonEntry | ShipEntry) and (
            changes := entry.changes(self._campaign)
        ):
            return entry.sheet.name, state or "update", ", ".join(changes)
        if isinstance(entry, PersonEntry):
            character, is_new, _ = entry.recruit(self._campaign)
            detail = " · ".join(filter(None, (upp(character), best_skills(character))))
            return character.name, state or ("" if is_new else "no change"), detail
        if isinstance(entry, ShipEntry):
            ship, _ = entry.built(self._campaign)
            return ship.name, state or self._bound_for(entry), ship_line(ship)
        if isinstance(entry, BadEntry):
            text = " ".join(entry.bad.text[:200].split())
            line = f"line {entry.bad.line}" if entry.bad.line else ""
            return text or entry.source.name, line, sentence(entry.bad.cause)
        return entry.source.name, state, "Sector data, which opens next in a preview of its own"

    def _bound_for(self, entry: ShipEntry) -> str:
        if entry.changes_nothing(self._campaign):
            return "no change"
        if isinstance(entry.to, str):
            return "enemy"
        return "the crew's ship" if entry.to is ToCrew.BOARDED else "another ship"


def ship_line(ship: Ship) -> str:
    weapons = sum(len(mount.weapons) for mount in ship.mounts)
    arms = counted(weapons, "weapon") if weapons else "unarmed"
    return f"{ship.tons:,} tons · jump {ship.jump} · thrust {ship.thrust} · {arms}"


def _paint_badge(painter: QPainter, room: QRectF, entry: Entry) -> None:
    tone = Tone.HARM if isinstance(entry, BadEntry) else Tone.ACCENT
    name = "ship" if isinstance(entry, ShipEntry) else "warning" if tone is Tone.HARM else "hexagon"
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme().colours.wash(tone))
    painter.drawRoundedRect(room, 8, 8)
    inset = room.width() * 0.22
    paint_icon(painter, name, room.adjusted(inset, inset, -inset, -inset), theme().colours.of(tone))


class _Heading(QWidget):
    """The stations' names, over their columns."""

    def __init__(self, found: FoundList, rules: Ruleset) -> None:
        super().__init__()
        self._found = found
        self._titles = {str(each): needs.title for each, needs in rules.procedure.stations.items()}
        self.has_people = False

    def sizeHint(self) -> QSize:
        return QSize(0, theme().px(20))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(theme().font(Size.CAPTION))
            painter.setPen(theme().colours.quiet)
            for place, station in enumerate(self._found.stations if self.has_people else ()):
                room = QRectF(self._found.column_middle(place) - 60, 0, 120, self.height())
                title = self._titles.get(station, station.capitalize())
                painter.drawText(room, Qt.AlignmentFlag.AlignCenter, title)
