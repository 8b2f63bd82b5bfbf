"""The fuel gauge, and a button for each chore with what it would cost or why it cannot be done."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QProgressBar, QPushButton, QVBoxLayout, QWidget

from misjump.campaign.edits import upkeep
from misjump.campaign.plotting import months_overdue
from misjump.errors import refusal
from misjump.rules.fuel import FuelSource, room_in_tank
from misjump.rules.ship import Ship
from misjump.rules.words import duration, sentence
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.labels import Hint, Problem, Text
from misjump.ui.kit.theme import Size
from misjump.ui.session import Session
from misjump.ui.ship import telling
from misjump.ui.ship.actions import ShipActions

REFUELLING = {
    FuelSource.REFINED: "Buy refined",
    FuelSource.UNREFINED: "Buy unrefined",
    FuelSource.SKIMMED: "Skim gas giant",
    FuelSource.WATER: "Take on water",
}
_GAUGE_STEPS = 1000


class Chore:
    def __init__(self, text: str, run: Callable[[], object], grid: QGridLayout) -> None:
        self.button: QPushButton = Button(text, run)
        self.note = Text(size=Size.CAPTION)
        line = grid.rowCount()
        grid.addWidget(self.button, line, 0)
        grid.addWidget(self.note, line, 1)

    def offer(self, note: str, is_possible: bool) -> None:
        self.note.setText(note)
        self.button.setAccessibleDescription(note)
        self.button.setEnabled(is_possible)


class UpkeepBox(QWidget):
    def __init__(self, session: Session, actions: ShipActions) -> None:
        super().__init__()
        self._session = session
        self.gauge = QProgressBar()
        self.gauge.setAccessibleName("Fuel")
        self.gauge.setRange(0, _GAUGE_STEPS)
        self.fuel = Text()
        self.no_refuelling = Hint()
        self.warning = Problem()
        grid = QGridLayout()
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(1, 1)
        self.sources = {
            source: Chore(text, partial(actions.refuel, source), grid)
            for source, text in REFUELLING.items()
        }
        self.found = Chore("Use the find", actions.refuel, grid)
        self.refine = Chore("Refine fuel", actions.refine, grid)
        self.maintain = Chore("Maintain", actions.maintain, grid)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        for widget in (self.warning, self.gauge, self.fuel, self.no_refuelling):
            layout.addWidget(widget)
        layout.addLayout(grid)

    def show_ship(self, ship: Ship) -> None:
        campaign, rules = self._session.campaign, self._session.rules
        self.gauge.setValue(round(_GAUGE_STEPS * min(1, ship.fuel / ship.tank)) if ship.tank else 0)
        self.gauge.setFormat(f"Fuel: {telling.fuel_level(ship)}")
        self.fuel.setText(telling.fuel_report(ship, rules))
        self._show_sources(ship)
        reason = refusal(lambda: upkeep.refining_time(campaign))
        self.refine.offer(
            reason or f"Takes {duration(upkeep.refining_time(campaign))}.", not reason
        )
        self.maintain.offer(
            telling.maintenance_report(ship, campaign.date, rules),
            not refusal(lambda: upkeep.check_maintenance(campaign)),
        )
        overdue = months_overdue(ship, campaign.date, rules)
        warnings = (telling.damage_report(ship), "Maintenance is overdue." if overdue else "")
        self.warning.show_text("\n".join(filter(None, warnings)))

    def _show_sources(self, ship: Ship) -> None:
        campaign = self._session.campaign
        blocked = refusal(lambda: upkeep.check_refuelling(campaign))
        self.no_refuelling.show_text(blocked)
        find = upkeep.fuel_found(campaign)
        self.found.offer(f"{sentence(find.words)}." if find else "", not blocked)
        self.found.button.setVisible(find is not None)
        self.found.note.setVisible(find is not None)
        for source, chore in self.sources.items():
            reason = upkeep.why_no_fuel(self._session.atlas, ship, source)
            if campaign.transit or ship.position is None:
                note = ""
            elif reason:
                note = f"{sentence(reason)}."
            elif source.minutes:
                note = f"Free; takes {source.minutes.dice} hours."
            elif blocked:
                note = f"Cr{source.price:,} a ton."
            else:
                note = f"Cr{source.cost(room_in_tank(ship)):,} to fill up."
            chore.offer(note, not (blocked or reason))
