"""Starting the count for a jump under fire."""

from random import Random

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from misjump.campaign.plotting import campaign_plan
from misjump.rules.combat.answers import PlotJump
from misjump.rules.combat.battle import Battle
from misjump.rules.fuel import minutes_to_limit
from misjump.rules.hexes import Hex
from misjump.ui.kit.controls import Number, Picker, form
from misjump.ui.kit.labels import Hint
from misjump.ui.session import Session

_LONGEST = 9999
# Each is a share of the time that the whole trip takes.
_STARTS = {"At the world": 0.0, "Half way to the limit": 0.5, "Clear of the limit": 1.0}


class JumpDialog(QDialog):
    def __init__(self, session: Session, battle: Battle, rng: Random, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Plot a jump under fire")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        ours = battle.state.ours
        world = None if ours.ship.position is None else session.atlas.world_at(ours.ship.position)
        size, thrust = world.size if world else None, max(1, ours.thrust(battle.rules))
        self._trips = [0 if size is None else minutes_to_limit(size, thrust, d) for d in (100, 10)]
        self.ready = Number("Stations ready in", 0, _LONGEST, _readying(session, rng), " minutes")
        self.start = Picker("The ship is", _STARTS.items())
        self.to_100 = Number("100 diameters in", 0, _LONGEST, suffix=" minutes")
        self.to_10 = Number("10 diameters in", 0, _LONGEST, suffix=" minutes")
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        buttons.button(standard.Ok).setText("Start the count")
        here = f"{world.name} is size {size}, and the ship has Thrust {thrust}." if world else ""
        layout = form(self)
        layout.addRow(Hint("The stations' time has been rolled. Change any figure."))
        layout.addRow("Stations ready in", self.ready)
        layout.addRow(Hint("No world of known size is here." if size is None else here))
        for field in (self.start, self.to_100, self.to_10):
            layout.addRow(field.accessibleName(), field)
        layout.addRow(buttons)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.start.picked.connect(self._place_ship)
        self._place_ship()
        self.setMinimumWidth(400)
        self.ready.selectAll()

    def plot(self) -> PlotJump:
        for field in (self.ready, self.to_100, self.to_10):
            field.interpretText()
        to_100 = self.to_100.value()
        return PlotJump(self.ready.value(), to_100, min(to_100, self.to_10.value()))

    def _place_ship(self) -> None:
        flown = round(self._trips[0] * self.start.value())
        for field, minutes in zip((self.to_100, self.to_10), self._trips, strict=True):
            field.setValue(max(0, minutes - flown))


def _readying(session: Session, rng: Random) -> int:
    """One attempt at each station, as the jump's own rules time it."""
    anywhere = Hex.at((0, 0), 1, 1)
    plan = campaign_plan(session.campaign, session.rules, anywhere, anywhere)
    return session.rules.procedure.minutes_at_first_try(
        plan, lambda time: time.of(time.dice.roll(rng).total)
    )
