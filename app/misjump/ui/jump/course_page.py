"""The wizard's first page: from where to where."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from misjump.atlas.places import place_name
from misjump.rules.hexes import Hex
from misjump.rules.jump.plan import Drive
from misjump.rules.words import counted, sentence
from misjump.ui.desk import Desk
from misjump.ui.find.place_field import PlaceField
from misjump.ui.jump.play import JumpPlay
from misjump.ui.widgets.controls import Number, button, form, row
from misjump.ui.widgets.labels import Hint, Problem


class CoursePage(QWidget):
    plotted = Signal()
    """The referee has just given a course that can be flown."""

    def __init__(self, desk: Desk, play: JumpPlay, near: Callable[[], Hex]) -> None:
        super().__init__()
        self._desk = desk
        self._play = play
        self.origin = PlaceField(desk, near)
        self.destination = PlaceField(desk, lambda: play.setup.origin or near())
        self.origin.setAccessibleName("Jump from")
        self.destination.setAccessibleName("Jump to")
        self.pick_origin = button("Pick", self._refresh, "The next click on the map is the origin")
        self.pick_origin.setCheckable(True)
        self.rating = Number("The ship's jump rating", 0, 36)
        self.rating.setPrefix("jump-")
        self.problem = Problem()
        self._hint = Hint()
        layout = form(self)
        layout.addRow("From", row(self.origin, self.pick_origin, stretch=self.origin))
        layout.addRow("To", self.destination)
        layout.addRow("Ship", self.rating)
        layout.addRow(self.problem)
        layout.addRow(self._hint)
        self.origin.place_chosen.connect(self.set_origin)
        self.destination.place_chosen.connect(self.set_destination)
        for field in (self.origin, self.destination):
            field.rejected.connect(self.problem.show_text)
        self.rating.valueChanged.connect(self._set_rating)
        play.changed.connect(self._refresh)
        self._refresh()

    def summary(self) -> str:
        setup, atlas = self._play.setup, self._desk.atlas
        if setup.origin is None:
            return "none yet"
        if (plan := setup.plan) is None:
            return f"from {place_name(atlas, setup.origin)}"
        ends = f"{place_name(atlas, plan.origin)} → {place_name(atlas, plan.destination)}"
        return f"{ends}, {counted(plan.parsecs, 'parsec')}"

    def take_click(self, hex_: Hex) -> None:
        """Once dice have been rolled, a click only looks at a world."""
        if self._play.is_under_way:
            return
        if self._play.setup.origin is None or self.pick_origin.isChecked():
            self.set_origin(hex_)
        elif hex_ != self._play.setup.origin:
            self.set_destination(hex_)

    def set_origin(self, hex_: Hex | None) -> None:
        self.pick_origin.setChecked(False)
        self._play.set_up(replace(self._play.setup, origin=hex_, destination=None))

    def set_destination(self, hex_: Hex | None) -> None:
        self._play.set_up(replace(self._play.setup, destination=hex_))
        if self._play.jump:
            self.plotted.emit()

    def _set_rating(self, rating: int) -> None:
        self._play.set_up(replace(self._play.setup, drive=Drive(rating)))

    def _refresh(self) -> None:
        play = self._play
        self.origin.set_place(play.setup.origin)
        self.destination.set_place(play.setup.destination)
        self.rating.show_value(play.setup.drive.rating)
        for control in (self.origin, self.destination, self.pick_origin, self.rating):
            control.setEnabled(not play.is_under_way)
        reason = None if play.jump else play.refusal
        self.problem.show_text(f"{sentence(reason)}." if reason else "")
        if play.is_under_way:
            self._hint.setText("The dice have been rolled. Start over to change the course.")
        elif play.setup.origin is None or self.pick_origin.isChecked():
            self._hint.setText("Click the world that the ship is at, or type its name.")
        else:
            self._hint.setText("Click the destination on the map, or type its name.")
