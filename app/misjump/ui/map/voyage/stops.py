"""A voyage drawn as a line of stops, each with its date, its zone and the fuel taken on there."""

from fractions import Fraction
from statistics import mode

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QShowEvent

from misjump.atlas.atlas import Atlas
from misjump.atlas.fuel import supply_words
from misjump.atlas.places import describe_place, place_name
from misjump.atlas.world import Zone
from misjump.prep.calls import FuelStop
from misjump.prep.itinerary import Leg, Shortage, Voyage
from misjump.rules.fuel import SecretFuel
from misjump.rules.hexes import Hex
from misjump.rules.jump.outcomes import risk
from misjump.rules.words import percent, sentence, tons_figure, tons_words
from misjump.ui.kit.theme import Tone, theme
from misjump.ui.map.row_list import Row, RowList

_ZONE_TONES = {Zone.AMBER: Tone.WARNING, Zone.RED: Tone.HARM}
_RADIUS = 9
_DONE_OPACITY = 0.7


class StopList(RowList[Hex]):
    """As on the map, a stop has the number of the leg that ends there, filled if it has fuel."""

    def __init__(self) -> None:
        super().__init__("The voyage's stops")
        self._atlas = Atlas()
        self._voyage: Voyage | None = None
        self._usual_risk = Fraction()
        self._done = 0

    def show_voyage(self, atlas: Atlas, voyage: Voyage, behind: tuple[Hex, ...]) -> None:
        """``behind`` are the stops already left."""
        if voyage is not self._voyage:
            self._atlas, self._voyage = atlas, voyage
            self._usual_risk = mode(risk(leg.odds) for leg in voyage.legs)
            self._done = len(behind)
            self.show_unchosen((*behind, *voyage.stops))
            self._scroll_to_ship()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._scroll_to_ship()

    def _scroll_to_ship(self) -> None:
        if self._done:
            self.scrollTo(self.model().index(self._done - 1, 0), self.ScrollHint.PositionAtTop)

    def row_at(self, at: int) -> Row:
        assert self._voyage
        atlas, hex_, legs = self._atlas, self.rows[at], self._voyage.legs
        if at < self._done:
            return Row(place_name(atlas, hex_), "", "Called here" if at else "Set out from here")
        fuel, zone, at = self._fuel_at(at), self._zone_at(at), at - self._done
        leg = legs[at - 1] if at else None
        details = [f"{leg.plan.parsecs} pc"] if leg else []
        if fuel:
            details.append(_fuel_words(fuel))
        elif at == len(legs) and leg and leg.fuel_left is not None:
            details.append(f"{tons_figure(leg.fuel_left)} t of fuel left")
        is_risky = leg and risk(leg.odds) > self._usual_risk
        remark = f"{percent(risk(leg.odds))} risk" if leg and is_risky else ""
        tone = _ZONE_TONES[zone] if zone else Tone.QUIET
        remark = f"{sentence(zone)} zone" if zone else remark
        if at < len(legs) and (shortage := legs[at].shortage):
            remark, tone = "Short of fuel" if shortage is Shortage.JUMP else "Runs dry", Tone.HARM
        if self._done and not at:
            details.insert(0, "The ship is here")
        return Row(
            place_name(atlas, hex_),
            str(leg.arrives if leg else self._voyage.starts),
            " · ".join(details) or "Sets out",
            remark,
            tone,
            _tip(atlas, hex_, leg, fuel),
        )

    def paint_row(self, painter: QPainter, room: QRectF, at: int) -> None:
        look, colours = theme(), theme().colours
        radius, zone = look.px(_RADIUS), self._zone_at(at)
        middle = QPointF(room.left() + radius + 7, room.top() + look.px(14))
        x, ink = middle.x(), colours.of(_ZONE_TONES[zone] if zone else Tone.ACCENT)
        if at < self._done:
            painter.setOpacity(_DONE_OPACITY)
            ink = colours.text
        painter.setPen(QPen(colours.outline, 2, c=Qt.PenCapStyle.FlatCap))
        if at:
            painter.drawLine(QLineF(x, room.top(), x, middle.y() - radius))
        if at < len(self.rows) - 1:
            painter.drawLine(QLineF(x, middle.y() + radius, x, room.bottom()))
        has_fuel = self._fuel_at(at) is not None
        painter.setPen(QPen(ink, 1.5))
        painter.setBrush(ink if has_fuel else colours.window)
        painter.drawEllipse(middle, radius, radius)
        disc = QRectF(x - radius, middle.y() - radius, 2 * radius, 2 * radius)
        on_disc = colours.on_accent if has_fuel else ink
        if at:
            painter.setPen(on_disc)
            painter.setFont(look.font(10 if at < 100 else 8, bold=True))
            painter.drawText(disc, Qt.AlignmentFlag.AlignCenter, str(at))
        else:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(on_disc)
            painter.drawEllipse(middle, radius / 3, radius / 3)
        super().paint_row(painter, room.adjusted(2 * radius + 11, 0, 0, 0), at)

    def _fuel_at(self, at: int) -> FuelStop | None:
        legs = self._voyage.legs if self._voyage else ()
        return legs[at - self._done].fuel_stop if 0 <= at - self._done < len(legs) else None

    def _zone_at(self, at: int) -> Zone | None:
        world = self._atlas.world_at(self.rows[at])
        return world.zone if world else None


def _fuel_words(stop: FuelStop) -> str:
    supply = stop.supply
    kind = f"from the {supply.kind}" if isinstance(supply, SecretFuel) else supply
    return f"{tons_figure(stop.tons)} t {kind}" + (f", Cr{stop.cost:,}" if stop.cost else "")


def _tip(atlas: Atlas, hex_: Hex, leg: Leg | None, fuel: FuelStop | None) -> str:
    lines = [sentence(describe_place(atlas, hex_))]
    if leg:
        lines.append(f"Leaves {leg.departs}, arrives {leg.arrives}")
        if leg.fuel_left is not None:
            is_risky = leg.plan.conditions.unrefined_fuel
            lines.append("Burns unrefined fuel" if is_risky else "No penalty for unrefined fuel")
        lines += [f"{sentence(end.words)}: {percent(p)}" for end, p in leg.odds.items() if p]
    if fuel:
        cost = f"for Cr{fuel.cost:,}" if fuel.cost else "free"
        supply = supply_words(atlas.world_at(hex_), fuel.supply)
        lines.append(f"Takes on {tons_words(fuel.tons)} of {supply}, {cost}")
    return "\n".join(lines)
