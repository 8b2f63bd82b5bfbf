"""The wizard's first page: from where to where, and whether it is for real."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from misjump.atlas.places import place_name
from misjump.rules.hexes import Hex
from misjump.rules.jump.plan import Plan
from misjump.rules.words import counted, sentence
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.controls import form, row
from misjump.ui.kit.labels import Hint, Problem
from misjump.ui.kit.place_field import PlaceField
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.session import Session


class CoursePage(QWidget):
    plotted = Signal()
    """The referee has just given a course that can be flown."""

    def __init__(self, session: Session, play: JumpPlay, near: Callable[[], Hex]) -> None:
        super().__init__()
        self._session = session
        self._play = play
        self._plotter = plotter = play.plotter
        self.origin = PlaceField(session, near)
        self.destination = PlaceField(session, lambda: plotter.origin or near())
        self.origin.setAccessibleName("Jump from")
        self.destination.setAccessibleName("Jump to")
        self.pick_origin = Button("Pick", self._refresh, "The next click on the map is the origin")
        self.pick_origin.setCheckable(True)
        self.what_if = QCheckBox("What if: change nothing in the campaign")
        self.from_ship = Button("Jump from the ship instead", lambda: self.set_origin(None))
        self.problem = Problem()
        self._hint = Hint()
        layout = form(self)
        layout.addRow("From", row(self.origin, self.pick_origin, stretch=self.origin))
        layout.addRow("To", self.destination)
        for wide in (self.what_if, self.problem, self._hint, self.from_ship):
            layout.addRow(wide)
        self.origin.place_chosen.connect(self.set_origin)
        self.destination.place_chosen.connect(self.jump_to)
        for field in (self.origin, self.destination):
            field.rejected.connect(self.problem.show_text)
        self.what_if.clicked.connect(play.set_what_if)
        play.changed.connect(self._refresh)
        self._refresh()

    def summary(self) -> str:
        plotter, atlas = self._plotter, self._session.atlas
        if plotter.origin is None:
            return "none yet"
        words = "" if plotter.is_real else "What if: "
        if plotter.destination is None:
            return f"{words}from {place_name(atlas, plotter.origin)}"
        plan = Plan(plotter.origin, plotter.destination)
        ends = f"{place_name(atlas, plan.origin)} → {place_name(atlas, plan.destination)}"
        return f"{words}{ends}, {counted(plan.parsecs, 'parsec')}"

    def take_click(self, hex_: Hex) -> None:
        """Once the jump has begun, a click only looks at a world."""
        if self._play.is_under_way or self._session.campaign.transit:
            return
        if self._plotter.origin is None or self.pick_origin.isChecked():
            self.set_origin(hex_)
        else:
            self.set_destination(None if hex_ == self._plotter.origin else hex_)

    def set_origin(self, hex_: Hex | None) -> None:
        self.pick_origin.setChecked(False)
        self._play.plot(hex_, None)

    def set_destination(self, hex_: Hex | None) -> None:
        self._play.plot(self._plotter.origin, hex_)
        if self._play.jump:
            self.plotted.emit()

    def jump_to(self, hex_: Hex | None) -> None:
        """A course that is typed or ordered, unlike a click, calls for the first roll."""
        self.set_destination(hex_)
        if self._plotter.is_real:
            self._play.begin()

    def _refresh(self) -> None:
        play, plotter = self._play, self._plotter
        for field, place in (
            (self.origin, plotter.origin),
            (self.destination, plotter.destination),
        ):
            # Sectors loading behind the map must not wipe a name that is half typed.
            if not (field.hasFocus() and field.isModified() and field.place() is None):
                field.set_place(place)
        is_fixed = play.holds_rolls or (play.is_under_way and play.result is not None)
        for control in (self.origin, self.destination, self.pick_origin):
            control.setEnabled(not is_fixed)
        self.what_if.setChecked(not plotter.is_real)
        self.what_if.setEnabled(plotter.could_be_real)
        is_elsewhere = plotter.ship_hex not in (None, plotter.origin)
        self.from_ship.setVisible(is_elsewhere and not play.is_under_way)
        reason = None if play.jump else play.refusal
        self.problem.show_text(f"{sentence(reason)}." if reason else "")
        self._hint.setText(self._advice())

    def _advice(self) -> str:
        if self._play.is_under_way:
            return "The jump has begun. Start over to change the course."
        if self._plotter.origin is None or self.pick_origin.isChecked():
            return "Click the world to jump from, or type its name."
        advice = "Click the destination on the map, or type its name."
        if self._plotter.ship_hex is None:
            advice += " To jump for real, first add a ship and put it on the map."
        return advice
