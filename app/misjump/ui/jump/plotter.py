"""The answers of the wizard's first three pages: the campaign's, and what the referee changes."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from misjump.campaign.plotting import campaign_plan, ship_conditions
from misjump.rules.hexes import Hex
from misjump.rules.jump.plan import Conditions, Drive, Plan
from misjump.rules.jump.ruleset import Ruleset
from misjump.ui.desk import Desk


class Plotter(QObject):
    changed = Signal()

    def __init__(self, desk: Desk, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._desk = desk
        self._origin: Hex | None = None
        self._conditions: Conditions | None = None
        self._inside_diameters: int | None = None
        self._example: tuple[Ruleset, Plan] | None = None
        self.destination: Hex | None = None
        self.wants_what_if = False
        desk.campaign_changed.connect(self.changed)

    @property
    def rules(self) -> Ruleset:
        return self._example[0] if self._example else self._desk.rules

    @property
    def ship_hex(self) -> Hex | None:
        return self._desk.campaign.ship_hex

    @property
    def origin(self) -> Hex | None:
        return self._origin or self.ship_hex

    @property
    def rating(self) -> int:
        ship = self._desk.campaign.ship
        return ship.jump if ship else self.rules.longest_jump

    @property
    def is_example(self) -> bool:
        return self._example is not None

    @property
    def could_be_real(self) -> bool:
        is_free = not self.is_example and self._desk.campaign.battle is None
        return is_free and self.ship_hex is not None and self.origin == self.ship_hex

    @property
    def is_real(self) -> bool:
        """Otherwise it is a "what if", and changes nothing."""
        return self.could_be_real and not self.wants_what_if

    @property
    def conditions(self) -> Conditions:
        if self._example:
            return self._example[1].conditions
        chosen = self._conditions or self.ship_conditions
        return replace(chosen, inside_diameters=self._inside_diameters)

    @property
    def ship_conditions(self) -> Conditions:
        origin, destination = self.origin, self.destination
        parsecs = origin.parsecs_to(destination) if origin and destination else 1
        return ship_conditions(self._desk.campaign, self.rules, max(1, parsecs))

    @property
    def has_own_conditions(self) -> bool:
        """The referee has overruled what the ship's record says."""
        return self._conditions is not None

    @property
    def plan(self) -> Plan | None:
        if self._example:
            return self._example[1]
        if self.origin is None or self.destination is None or self._desk.campaign.transit:
            return None
        plan = campaign_plan(self._desk.campaign, self.rules, self.origin, self.destination)
        drive = plan.drive if self.is_real else Drive(self.rating)
        return replace(plan, conditions=self.conditions, drive=drive)

    def plot(self, origin: Hex | None, destination: Hex | None) -> None:
        """With no origin, or the ship's, the origin follows the ship."""
        self._example = None
        self._origin = None if origin == self.ship_hex else origin
        self.destination = destination
        self.changed.emit()

    def set_what_if(self, wanted: bool) -> None:
        self.wants_what_if = wanted
        self.changed.emit()

    def set_conditions(self, conditions: Conditions) -> None:
        self._inside_diameters = conditions.inside_diameters
        own = replace(conditions, inside_diameters=None)
        self._conditions = None if own == self.ship_conditions else own
        self.changed.emit()

    def show_example(self, rules: Ruleset, plan: Plan) -> None:
        self._example = rules, plan
        self._origin, self.destination = plan.origin, plan.destination
        self.changed.emit()

    def clear(self, has_left: bool = False) -> None:
        """For the next jump. The distance from the world stands until the ship has left it."""
        self._conditions = None
        if has_left:
            self._inside_diameters = None
        self.plot(None, None)
