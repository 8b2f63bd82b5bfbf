"""The fields for a ship's range, goal and breaking points, and for the jump limit."""

from PySide6.QtCore import QObject

from misjump.rules.combat.encounter import Limit
from misjump.rules.combat.intent import BreakingPoint, Goal, Intent
from misjump.rules.combat.ruleset import Band
from misjump.rules.words import sentence
from misjump.ui.kit.controls import Number, Picker

USUAL_INTENT = Intent(Goal.DESTROY, BreakingPoint.HULL, BreakingPoint.HALF_STRUCTURE)
"""Of a ship that is new to an encounter."""
RANGES = tuple((band.title(), band) for band in Band)
_GOALS = (*((sentence(goal), goal) for goal in Goal), ("No goal", None))
_POINTS = tuple((sentence(point.words), point) for point in BreakingPoint)
_FARTHEST = 999


class IntentFields(QObject):
    """Whoever makes them lays out ``fields``."""

    def __init__(self, intent: Intent | None, parent: QObject) -> None:
        super().__init__(parent)
        self.goal = Picker[Goal | None]("Wants to", _GOALS)
        self.runs, self.yields = Picker("Runs", _POINTS), Picker("Yields", _POINTS)
        self.fields = self.goal, self.runs, self.yields
        self.goal.setToolTip("With no goal, she runs when her hull is gone and never yields")
        self.goal.setMinimumContentsLength(13)
        for field in (self.runs, self.yields):
            field.setMinimumContentsLength(18)
        self.goal.picked.connect(self._enable)
        self.show_intent(intent)

    def show_intent(self, intent: Intent | None) -> None:
        points = intent or Intent(runs=BreakingPoint.HULL)
        self.goal.show_value(intent.goal if intent else None)
        self.runs.show_value(points.runs)
        self.yields.show_value(points.yields)
        self._enable()

    def intent(self) -> Intent | None:
        goal = self.goal.value()
        return Intent(goal, self.runs.value(), self.yields.value()) if goal else None

    def _enable(self) -> None:
        goal = self.goal.value()
        self.runs.setEnabled(goal not in (None, Goal.GET_AWAY))
        self.yields.setEnabled(goal is not None)


class LimitFields:
    def __init__(self, limit: Limit) -> None:
        self.to_100 = Number("Turns to 100 diameters", 0, _FARTHEST, limit.turns)
        self.to_10 = Number("Turns to 10 diameters", 0, _FARTHEST, limit.turns_to_10_diameters)
        self.fields = self.to_100, self.to_10
        for field in self.fields:
            field.setSpecialValueText("Clear")

    def limit(self) -> Limit:
        to_10 = self.to_10.value()
        return Limit(max(to_10, self.to_100.value()), to_10)
