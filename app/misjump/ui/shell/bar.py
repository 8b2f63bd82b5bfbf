"""The bar above every place: the ship, where it is, the date, its fuel, undo and search."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QSizePolicy, QWidget

from misjump.atlas.places import place_name
from misjump.campaign.edits.jump_out import ship_under_fire
from misjump.campaign.flights import away_from_port
from misjump.campaign.log import Stage
from misjump.campaign.plotting import lacks_fuel_to_jump
from misjump.rules.ship import Ship
from misjump.rules.spot import Site
from misjump.rules.words import tons_figure
from misjump.ui.kit.buttons import Button, icon_button
from misjump.ui.kit.chips import Chip, Tag
from misjump.ui.kit.gauges import Parts, fuel_parts, paint_gauge
from misjump.ui.kit.labels import tooltip
from misjump.ui.kit.lettering import paint_line
from misjump.ui.kit.theme import Size, Tone, theme
from misjump.ui.session import PlaceName, Session

_PADDING = 10
_WIDEST = 190


class Bar(QWidget):
    def __init__(self, session: Session, search: QWidget, notices: QWidget) -> None:
        super().__init__()
        self._session = session
        run = partial(partial, session.command_wanted.emit)
        self.ship = _Readout(partial(session.go_to, PlaceName.SHIP), "The ship and its crew")
        self.place = _Readout(run("ship.go"), "Show the ship on the map")
        self.date = _Readout(run("time.ask"), "Pass time")
        self.fuel = _FuelReadout(run("ship.ask_fuel"), "Refuel")
        # The Ship place opens its popovers beneath these.
        self.date.setObjectName("date_readout")
        self.fuel.setObjectName("fuel_readout")
        self.undo = icon_button("undo", "Undo", run("undo"))
        self.redo = icon_button("redo", "Redo", run("redo"))
        self.players = Button("Players' screen", run("players.open"), icon="screen")
        self.players.setCheckable(True)
        tip = "This is the demo. Saved, it becomes a campaign of yours; or click to start afresh."
        self.demo = Chip(Tag("Demo · Start your own", Tone.ACCENT, run("campaign.new"), tip))
        layout = QHBoxLayout(self)
        layout.setContentsMargins(6, 3, 14, 5)
        layout.setSpacing(2)
        for readout in (self.ship, self.place, self.date, self.fuel):
            layout.addWidget(readout)
        layout.addSpacing(10)
        layout.addWidget(self.demo)
        layout.addStretch(1)
        for widget in (notices, self.undo, self.redo):
            layout.addWidget(widget)
            layout.addSpacing(4)
        layout.addSpacing(6)
        # Where room is short, it narrows before a name or the date is cut.
        layout.addWidget(search, stretch=100)
        layout.addSpacing(18)
        layout.addWidget(self.players)
        for signal in (session.campaign_changed, session.atlas_changed):
            signal.connect(self._refresh)
        for signal in (session.commands_changed, session.saved_changed):
            signal.connect(self._refresh_buttons)
        self._refresh()
        self._refresh_buttons()

    def _refresh_buttons(self) -> None:
        history = self._session.history
        for button, verb, step in (
            (self.undo, "Undo", history.undoText()),
            (self.redo, "Redo", history.redoText()),
        ):
            button.setEnabled(bool(step))
            button.setToolTip(tooltip(f"{verb}: {step}" if step else verb))
        self.demo.setVisible(self._session.is_demo)
        self.players.setChecked(self._session.has_audience)

    def _refresh(self) -> None:
        campaign = self._session.campaign
        ship = campaign.ship
        self.date.show_value("Date", campaign.date.with_time)
        self.place.setVisible(ship is not None)
        self.fuel.setVisible(ship is not None)
        if ship is None:
            self.ship.show_value("Ship", "None yet")
            return
        ship = ship_under_fire(campaign, ship)
        self.ship.show_value("Wreck" if ship.is_wreck else ship.design or "Ship", ship.name)
        self.place.show_value(*self._whereabouts(ship))
        self.fuel.show_fuel(ship, lacks_fuel_to_jump(ship, self._session.rules))

    def _whereabouts(self, ship: Ship) -> tuple[str, str]:
        atlas, transit = self._session.atlas, self._session.campaign.transit
        if transit and transit.stage is Stage.IN_JUMP:
            return "In jump, for", place_name(atlas, transit.result.intended)
        if transit:
            return "Out of jump", "Not yet revealed"
        if ship.position is None:
            return "At", "No position"
        here = away_from_port(self._session.campaign, atlas)
        if here and here.spot.site is Site.BODY:
            return "At", here.spot.body_in(here.system).name
        return "At", place_name(atlas, ship.position) + (" system" if here else "")


class _Readout(QAbstractButton):
    """A caption over a value."""

    def __init__(self, clicked: Callable[[], object], tip: str) -> None:
        super().__init__()
        self.caption = self.value = ""
        self._tip = tip
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda _checked=False: clicked())

    def show_value(self, caption: str, value: str) -> None:
        if (caption, value) != (self.caption, self.value):
            self.caption, self.value = caption, value
            self.setAccessibleName(f"{caption}: {value}")
            self.setAccessibleDescription(self._tip)
            self.setToolTip(tooltip(f"{value}\n{self._tip}"))
            self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        widths = (
            QFontMetrics(theme().font(Size.CAPTION)).horizontalAdvance(self.caption),
            QFontMetrics(theme().font(bold=True)).horizontalAdvance(self.value),
        )
        return QSize(min(theme().px(_WIDEST), max(widths)) + 2 * _PADDING + 2, theme().px(44))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(70, 999))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, px = theme().colours, theme().px
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colours.accent if self.hasFocus() else Qt.GlobalColor.transparent)
            if self.underMouse():
                painter.setBrush(colours.chip)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
            top = QRect(_PADDING, px(5), self.width() - 2 * _PADDING, px(15))
            self._write(painter, top, self.caption, Size.CAPTION, Tone.QUIET)
            self._paint_value(painter, top, top.translated(0, px(16)).adjusted(0, 0, 0, px(3)))

    def _paint_value(self, painter: QPainter, top: QRect, bottom: QRect) -> None:
        self._write(painter, bottom, self.value, Size.BODY, Tone.PLAIN)

    def _write(
        self,
        painter: QPainter,
        room: QRect,
        text: str,
        size: Size,
        tone: Tone,
        side: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
    ) -> None:
        font = theme().font(size, bold=tone is not Tone.QUIET)
        paint_line(painter, room.toRectF(), text, font, theme().colours.of(tone), side)


class _FuelReadout(_Readout):
    _parts: Parts = ()
    _tone = Tone.PLAIN

    def show_fuel(self, ship: Ship, is_low: bool) -> None:
        self._parts = fuel_parts(ship, is_low)
        self._tone = Tone.WARNING if is_low else Tone.PLAIN
        caption = "Unrefined" if 0 < ship.fuel == ship.unrefined_fuel else "Fuel"
        self.show_value(caption, f"{tons_figure(ship.fuel)} of {tons_figure(ship.tank)} t")

    def sizeHint(self) -> QSize:
        words = QFontMetrics(theme().font(Size.CAPTION, bold=True))
        width = max(theme().px(130), words.horizontalAdvance(f"{self.caption}   {self.value}"))
        return QSize(width + 2 * _PADDING, super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _paint_value(self, painter: QPainter, top: QRect, bottom: QRect) -> None:
        right = Qt.AlignmentFlag.AlignRight
        self._write(painter, top, self.value, Size.CAPTION, self._tone, right)
        gauge = QRectF(bottom.left(), bottom.center().y() - 2, bottom.width(), 6)
        paint_gauge(painter, gauge, self._parts)
