"""Another ship as the referee knows it: its state, and what it wants. A click shows its plan."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from misjump.handouts.battle.ship_figures import ship_figures
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.board import ShipView
from misjump.rules.combat.goals import running_words
from misjump.rules.combat.intent import intent_words
from misjump.rules.combat.overview import side_number
from misjump.rules.combat.vessel import Status
from misjump.rules.words import counted, sentence
from misjump.ui.kit.battle import side_tone
from misjump.ui.kit.buttons import PaintedButton
from misjump.ui.kit.chips import Chips, Tag
from misjump.ui.kit.gauges import paint_pips
from misjump.ui.kit.labels import Hint, tooltip
from misjump.ui.kit.lettering import Line, width_of
from misjump.ui.kit.theme import CORNER, Size, Tone, theme

_DOWN = ("dead", "unconscious")


class _Heading(NamedTuple):
    name: str = ""
    kind: str = ""
    tone: Tone = Tone.HARM
    layers: tuple[tuple[str, int, int], ...] = ()
    """Each title, with what is left of how much."""
    is_small: bool = False


class OtherShipCard(PaintedButton):
    """Small, it has its pips beside its name and its troubles on a line, so that several fit."""

    def __init__(self) -> None:
        super().__init__()
        self.is_chosen = False
        self._heading = _Heading()
        self.chips = Chips()
        self.troubles = Hint(size=Size.CAPTION)
        self.troubles.set_tone(Tone.PLAIN)
        self.wants = Hint(size=Size.CAPTION)
        self._layout = QVBoxLayout(self)
        parts: tuple[QWidget, ...] = (self.chips, self.troubles, self.wants)
        for part in parts:
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self._layout.addWidget(part)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        theme().changed.connect(self._leave_room)

    @property
    def ship(self) -> str:
        return self._heading.name

    def show_ship(self, battle: Battle, view: ShipView, is_small: bool) -> None:
        vessel = battle.state.vessels[view.ship.name]
        side = side_number(battle.state, vessel.name)
        heading, tags = (
            _heading(view, side, is_small),
            _side(battle, view, side) + _tags(battle, view),
        )
        wants = intent_words(vessel.intent, vessel.ship.hull > 0) if vessel.fights else ""
        figures = ", ".join(f"{each.title} {each.text}" for each in ship_figures(view))
        if is_small and vessel.fights and view.armour < view.ship.armour:
            tags.append(Tag(f"Armour {view.armour} of {view.ship.armour}"))
        troubles = " · ".join(tag.text for tag in tags)
        words = "\n".join(filter(None, (heading.kind, figures, troubles, wants)))
        if (heading, words) == (self._heading, self.accessibleDescription()):
            return
        self._heading = heading
        self.chips.show_tags(() if is_small else tags)
        self.chips.setVisible(bool(self.chips.chips))
        self.troubles.show_text(troubles if is_small else "")
        self.wants.show_text("".join(wants.partition(".")[:2]) if is_small else wants)
        self.setAccessibleName(f"{heading.name}: show the plan")
        self.setAccessibleDescription(words)
        self.setToolTip(tooltip(f"{words}\nClick for the plan"))
        self._leave_room()

    def set_chosen(self, is_chosen: bool) -> None:
        self.is_chosen = is_chosen
        self.update()

    def sizeHint(self) -> QSize:
        return self._layout.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, px, heading = theme().colours, theme().px, self._heading
        is_lit = self.is_chosen or self.hasFocus()
        edge = colours.accent if is_lit else colours.outline if self.underMouse() else colours.edge
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(edge, 1))
            painter.setBrush(colours.card)
            frame = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
            painter.drawRoundedRect(frame, CORNER, CORNER)
            if heading.is_small:
                step = px(68 if any(full > 4 for *_, full in heading.layers) else 55)
                top = QRectF(10, 4, self.width() - 20, px(24))
                pips = top.adjusted(top.width() - step * len(heading.layers) + px(9), 0, 0, 0)
                top.setRight(pips.left() - 4)
                Line(painter, top).left(heading.name, heading.tone, Size.BODY, bold=True)
                self._paint_layers(painter, pips, step, 0.85)
            else:
                line = Line(painter, QRectF(12, 9, self.width() - 24, px(22)))
                line.left(heading.name, heading.tone, Size.HEADING, bold=True)
                line.right(heading.kind, Tone.QUIET)
                pips = QRectF(12, 11 + px(22), self.width() - 24, px(28))
                self._paint_layers(painter, pips, pips.width() / 3, 1)

    def _paint_layers(self, painter: QPainter, room: QRectF, step: float, zoom: float) -> None:
        px, font = theme().px, theme().font(Size.CAPTION * zoom)
        for at, (title, left, full) in enumerate(self._heading.layers):
            cell = QRectF(room.left() + at * step, room.top(), step - px(9), px(15 * zoom))
            words = f"{title} {left}" if full > 6 else title
            if full > 6 and width_of(words, font) > cell.width():
                words = f"{title[:3]}. {left}"
            Line(painter, cell, zoom).left(words, Tone.QUIET)
            pips = QRectF(cell.left(), cell.bottom() + px(2), cell.width(), px(8 * zoom**2))
            paint_pips(painter, pips, left, full, self._heading.tone)

    def _leave_room(self) -> None:
        """For the heading, which is painted."""
        px = theme().px
        if self._heading.is_small:
            self._layout.setContentsMargins(10, 5 + px(24), 10, 5)
        else:
            self._layout.setContentsMargins(12, 17 + px(50), 12, 10)
        self._layout.setSpacing(1 if self._heading.is_small else 7)
        self.update()


def _heading(view: ShipView, side: int, is_small: bool) -> _Heading:
    ship = view.ship
    kind = (ship.design or counted(ship.tons, "ton"), view.brief.pools if view.brief else "")
    layers = [("Hull", view.hull, ship.hull), ("Structure", view.structure, ship.structure)]
    layers += [("Armour", view.armour, ship.armour)] * bool(ship.armour and not is_small)
    return _Heading(
        ship.name,
        " · ".join(filter(None, kind)),
        side_tone(side) if view.status is Status.FIGHTING else Tone.QUIET,
        tuple(each for each in layers if each[2]),
        is_small,
    )


def _side(battle: Battle, view: ShipView, side: int) -> list[Tag]:
    """Where all the others are on one side against the players, it goes without saying."""
    if side == 1:
        return [Tag("Ally", Tone.GOOD)]
    sides = {each.side for each in battle.state.vessels.values()}
    return [Tag(f"Side: {view.side}", side_tone(side))] * (len(sides) > 2)


def _tags(battle: Battle, view: ShipView) -> list[Tag]:
    if view.status is not Status.FIGHTING:
        return [Tag(sentence(view.status), Tone.WARNING)]
    ours, name = battle.state.ours, view.ship.name
    parts = (part for room in view.rooms for part in room.parts if part.hits)
    down = sum(one.state in _DOWN for room in view.rooms for one in room.people)
    spent = (
        kind for kind, had in view.ship.magazine.items() if had and not view.magazine.get(kind)
    )
    texts = (
        *(f"{part.title}: {counted(part.hits, 'hit')}" for part in parts),
        f"{down} of her crew down" if down else "",
        *(f"No {kind}" for kind in spent),
        "Locked on" if name in ours.locks.values() else "",
        "Jammed" if name in ours.jams.values() else "",
        "Has a lock" if view.locked_on else "",
        "Jamming" if view.jamming else "",
        f"{counted(view.dodges, 'dodge')} left" if view.dodges else "",
        f"Docked with {view.docked_with}" if view.docked_with else "",
    )
    running = running_words(battle.state, battle.state.vessels[name])
    warnings = (running, "Damage lands as the turn ends" if view.awaits_damage else "")
    return [Tag(each, Tone.WARNING) for each in warnings if each] + [*map(Tag, filter(None, texts))]
