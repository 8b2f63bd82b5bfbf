"""The wizard's heading: from where to where. It opens to change either, or to try a "what if"."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QVBoxLayout, QWidget

from misjump.atlas.places import place_name
from misjump.rules.hexes import Hex
from misjump.rules.jump.plan import Plan
from misjump.rules.words import clipped, counted, sentence
from misjump.ui.kit.buttons import Button, Kind, icon_button
from misjump.ui.kit.cards import Card
from misjump.ui.kit.controls import form, row
from misjump.ui.kit.labels import Hint, Problem, Text
from misjump.ui.kit.place_field import PlaceField
from misjump.ui.kit.theme import GAP, Size
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.session import Session


class Course(QWidget):
    asked = Signal()
    """The referee is about to give a course."""
    plotted = Signal()
    """The referee has just given a course that can be flown."""
    voyage_wanted = Signal(object)
    """With a destination that is too far for one jump."""

    def __init__(self, session: Session, play: JumpPlay) -> None:
        super().__init__()
        self._session = session
        self._play = play
        self._plotter = plotter = play.plotter
        self._is_open = self._is_typing = False
        self.title = Text(size=Size.TITLE, bold=True)
        self.title.setMinimumWidth(1)
        self.subtitle = Hint()
        self.opener = icon_button("down", "Change the origin, or try a what-if", self._toggle)
        self.origin = PlaceField(session, lambda: session.near)
        self.destination = PlaceField(session, lambda: plotter.origin or session.near)
        self.origin.setAccessibleName("Jump from")
        self.origin.setPlaceholderText("Where from?")
        self.destination.setAccessibleName("Jump to")
        self.destination.setPlaceholderText("Where to? A world or a hex")
        self.pick_origin = Button("Pick", self._refresh, "The next click on the map is the origin")
        self.pick_origin.setCheckable(True)
        self.what_if = QCheckBox("What if: change nothing")
        self.from_ship = Button(
            "Jump from the ship instead", lambda: self.set_origin(None), kind=Kind.LINK, icon="ship"
        )
        self.problem = Problem()
        self.refuel = Button("Refuel…", lambda: session.command_wanted.emit("ship.ask_fuel"))
        self.voyage = Button("Plan a voyage there", self._want_voyage, icon="route")
        self._details = Card()
        self._lay_out()
        self.origin.place_chosen.connect(self.set_origin)
        self.destination.place_chosen.connect(self.jump_to)
        for field in (self.origin, self.destination):
            field.rejected.connect(self.problem.show_text)
        self.what_if.clicked.connect(play.set_what_if)
        play.changed.connect(self._refresh)
        self._refresh()

    @property
    def is_in_use(self) -> bool:
        """The referee has begun to give a course."""
        plotter = self._plotter
        is_elsewhere = plotter.origin != plotter.ship_hex
        return self._is_typing or is_elsewhere or plotter.destination is not None

    def take_click(self, hex_: Hex) -> None:
        """Once the jump has begun, a click only looks at a world."""
        if self._play.is_under_way or self._session.campaign.transit:
            return
        if self._plotter.origin is None or self.pick_origin.isChecked():
            self.set_origin(hex_)
        else:
            self.set_destination(None if hex_ == self._plotter.origin else hex_)

    def ask_for_course(self) -> None:
        self.asked.emit()
        self._is_typing = True
        self._refresh()
        field = self.destination if self._plotter.origin else self.origin
        field.setFocus()
        field.selectAll()

    def stop_asking(self) -> None:
        self._is_typing = False

    def set_origin(self, hex_: Hex | None) -> None:
        self.pick_origin.setChecked(False)
        self._play.plot(hex_, None)

    def set_destination(self, hex_: Hex | None) -> None:
        self._play.plot(self._plotter.origin, hex_)
        if self._play.jump:
            self.plotted.emit()
            self._is_typing = False
            self._refresh()

    def jump_to(self, hex_: Hex | None) -> None:
        """A course that is typed or ordered, unlike a click, calls for the first roll."""
        self.set_destination(hex_)
        if self._plotter.is_real:
            self._play.begin()

    def _lay_out(self) -> None:
        fields = form()
        fields.addRow("From", row(self.origin, self.pick_origin, stretch=self.origin))
        self._details.body.addLayout(fields)
        self._details.body.addWidget(self.what_if)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP)
        heading = QVBoxLayout()
        heading.setSpacing(0)
        heading.addLayout(row(self.title, self.opener, stretch=self.title, gap=0))
        heading.addWidget(self.subtitle)
        layout.addLayout(heading)
        for widget in (
            self._details,
            self.destination,
            self.problem,
            self.refuel,
            self.voyage,
            self.from_ship,
        ):
            layout.addWidget(widget)

    def _want_voyage(self) -> None:
        self.voyage_wanted.emit(self._plotter.destination)

    def _toggle(self) -> None:
        self._is_open = not self._is_open
        self._refresh()

    def _refresh(self) -> None:
        play, plotter = self._play, self._plotter
        for field, place in (
            (self.origin, plotter.origin),
            (self.destination, plotter.destination),
        ):
            # Sectors loading behind the map must not wipe a name that is half typed.
            if not (field.hasFocus() and field.isModified() and field.place() is None):
                field.set_place(place)
        for control in (self.origin, self.destination, self.pick_origin):
            control.setEnabled(not play.holds_rolls)
        self._details.setVisible(self._is_open or plotter.origin is None)
        self.opener.set_icon("up" if self._is_open else "down")
        self.opener.setVisible(plotter.origin is not None)
        wants_field = self._is_open or self._is_typing or play.jump is None
        self.destination.setVisible(plotter.origin is not None and wants_field)
        self.what_if.setChecked(not plotter.is_real)
        self.what_if.setEnabled(plotter.could_be_real)
        is_elsewhere = plotter.ship_hex not in (None, plotter.origin)
        self.from_ship.setVisible(is_elsewhere and not play.is_under_way)
        reason = None if play.jump else play.refusal
        self.problem.show_text(f"{sentence(reason)}." if reason else "")
        self.refuel.setVisible((bool(reason) or plotter.destination is None) and self._lacks_fuel())
        is_too_far = plotter.is_real and self._parsecs() > plotter.rating > 0
        self.voyage.setVisible(bool(reason) and is_too_far)
        self.title.setText(self._title())
        self.subtitle.setText(self._subtitle())

    def _lacks_fuel(self) -> bool:
        """For the course, or with none for the shortest jump."""
        ship, parsecs = self._session.campaign.ship, self._parsecs() or 1
        if ship is None or not self._plotter.is_real or parsecs > ship.jump:
            return False
        return ship.fuel < self._plotter.rules.jump_fuel(ship.tons, parsecs) <= ship.tank

    def _parsecs(self) -> int:
        origin, destination = self._plotter.origin, self._plotter.destination
        return Plan(origin, destination).parsecs if origin and destination else 0

    def _title(self) -> str:
        atlas, origin, end = self._session.atlas, self._plotter.origin, self._plotter.destination
        if origin is None:
            return "Plot a jump"
        start = clipped(place_name(atlas, origin), 32)
        if end is None:
            return f"From {start}"
        needs_name = atlas.world_at(end) or end.sector != origin.sector
        return f"{start} → {clipped(place_name(atlas, end), 32) if needs_name else end.number}"

    def _subtitle(self) -> str:
        plotter, ship = self._plotter, self._session.campaign.ship
        if plotter.origin is None or self.pick_origin.isChecked():
            return "Click the world to jump from, or type its name."
        if plotter.destination is None:
            advice = "Click a world in range, or type its name."
            if plotter.ship_hex is None:
                advice += " To jump for real, first add a ship and put it on the map."
            return advice
        parts = [counted(self._parsecs(), "parsec")]
        if ship and self._play.jump:
            tons = plotter.rules.jump_fuel(ship.tons, self._parsecs())
            parts += [f"{counted(tons, 'ton')} of fuel", "about a week"]
        return " · ".join(parts)
