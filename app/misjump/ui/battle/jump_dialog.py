"""Starting the count for a jump under fire."""

from random import Random

from PySide6.QtWidgets import QWidget

from misjump.campaign.campaign import Edit
from misjump.campaign.edits.battle import answer_battle
from misjump.campaign.plotting import campaign_plan
from misjump.rules.combat.answers import PlotJump
from misjump.rules.combat.battle import Battle
from misjump.rules.fuel import minutes_to_limit
from misjump.rules.hexes import Hex
from misjump.ui.kit.controls import Number, Picker, form
from misjump.ui.kit.dialogs import Subtitle
from misjump.ui.kit.edit_dialog import EditDialog
from misjump.ui.kit.theme import theme
from misjump.ui.session import Session

_LONGEST = 9999
# Each is a share of the time that the whole trip takes.
_STARTS = {"At the world": 0.0, "Half way to the limit": 0.5, "Clear of the limit": 1.0}


class JumpDialog(EditDialog):
    def __init__(self, session: Session, battle: Battle, rng: Random, parent: QWidget) -> None:
        super().__init__(session, "A jump under fire", parent, "Start the count")
        ours = battle.state.ours
        world = None if ours.ship.position is None else session.atlas.world_at(ours.ship.position)
        size, thrust = world.size if world else None, max(1, ours.thrust(battle.rules))
        self._trips = [0 if size is None else minutes_to_limit(size, thrust, d) for d in (100, 10)]
        self.ready = Number("Stations ready in", 0, _LONGEST, _readying(session, rng), " minutes")
        self.start = Picker("The ship is", _STARTS.items())
        self.to_100 = Number("100 diameters in", 0, _LONGEST, suffix=" minutes")
        self.to_10 = Number("10 diameters in", 0, _LONGEST, suffix=" minutes")
        here = f"{world.name} is size {size}, and the ship has Thrust {thrust}." if world else ""
        layout = form()
        for field in (self.ready, self.start, self.to_100, self.to_10):
            layout.addRow(field.accessibleName(), field)
        where = "No world of known size is here." if size is None else here
        self.body.addWidget(Subtitle(f"{where} The stations' time has been rolled."))
        self.body.addLayout(layout)
        self.start.picked.connect(self._place_ship)
        self._place_ship()
        self.setMinimumWidth(theme().px(420))
        self.ready.selectAll()

    def edit(self) -> Edit:
        for field in (self.ready, self.to_100, self.to_10):
            field.interpretText()
        to_100 = self.to_100.value()
        plot = PlotJump(self.ready.value(), to_100, min(to_100, self.to_10.value()))
        return answer_battle(self.session.campaign, plot)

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
