"""One of an encounter's ships: its side, its range, its figures and who flies it."""

from dataclasses import replace

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QRadioButton, QStackedWidget, QVBoxLayout, QWidget

from misjump.campaign.edits.encounters import sides_on_offer
from misjump.campaign.edits.ships import posts_moved
from misjump.errors import BadInputError
from misjump.rules.combat.encounter import ENEMY, Brief, OtherShip
from misjump.rules.combat.ruleset import CombatRules
from misjump.rules.ship import Ship
from misjump.ui.battle.encounters.brief_form import BriefForm
from misjump.ui.battle.encounters.crew_form import CrewForm
from misjump.ui.battle.encounters.intent_fields import RANGES, IntentFields
from misjump.ui.kit.background import FIRST_PAINT_MS
from misjump.ui.kit.controls import Picker, row
from misjump.ui.kit.form_card import labelled_row
from misjump.ui.kit.labels import Problem
from misjump.ui.kit.ship_form.form import ShipForm
from misjump.ui.kit.ship_form.rows import MountRow


class ShipPage(QWidget):
    """Its many fields wait for ``build``, and those of a full crew until one is wanted."""

    relabelled = Signal()
    """Its name or its side has changed."""

    def __init__(self, rules: CombatRules, other: OtherShip) -> None:
        super().__init__()
        self._rules = rules
        self._given = other
        self.is_built = False
        self.side_name = other.side
        self._sides = [other.side]
        self._crew: CrewForm | None = None

    def build(self) -> None:
        other, self.is_built = self._given, True
        self.side = Picker[str]("Side")
        self.side.setMinimumContentsLength(20)
        self.offer_sides(self._sides)
        self.side.picked.connect(self._change_side)
        self.range = Picker("Range from the players", RANGES)
        self.range.show_value(other.range)
        self.intent = IntentFields(other.intent, self)
        self.form = ShipForm(other.ship, self)
        self._crewed = other.ship
        """As the crew's posts and the guns' shares last saw it."""
        self._seen_as: dict[MountRow, str] = {}
        self.in_brief = QRadioButton("In &brief")
        self.in_full = QRadioButton("With a full cr&ew")
        self._problem = Problem()
        self._crewing = QStackedWidget()
        self.form.insertTab(0, self._crew_tab(), "Crew")
        self.form.setCurrentIndex(0)
        self._lay_out()
        self.brief = BriefForm(other.ship, other.brief or Brief(), self._crewing)
        self._crewing.addWidget(self.brief)
        (self.in_brief if other.brief else self.in_full).setChecked(True)
        self.in_full.toggled.connect(self._show_crewing)
        if not other.brief:
            # Its board takes as long again, so the rest is shown first.
            self._crewing.hide()
            QTimer.singleShot(FIRST_PAINT_MS, self, self._show_crewing)
        self.form.currentChanged.connect(self._turn_to)
        self.form.renamed.connect(self.relabelled)

    @property
    def crew(self) -> CrewForm | None:
        """None until a full crew has been chosen."""
        if self._crew is None and self.is_built and self.in_full.isChecked():
            self._crew = CrewForm(self._rules, self._crewed, self._given.crew, self._given.roles)
            self._crewing.addWidget(self._crew)
        return self._crew

    @property
    def name(self) -> str:
        hull = self.form.hull.built if self.is_built else None
        return (hull.name.text() if hull else self._given.ship.name).strip()

    def offer_sides(self, sides: list[str]) -> None:
        """Those of all the encounter's ships."""
        self._sides = sides
        if self.is_built:
            self.side.offer(sides_on_offer([ENEMY, *sides]).items())
            self.side.show_value(self.side_name)

    def other(self) -> OtherShip:
        """Raises BadInputError if the ship cannot be built or its crew cannot be read."""
        if not self.is_built:
            return self._given
        ship, band = self._refit(), self.range.value()
        other = OtherShip(ship, self.side_name, band, None, intent=self.intent.intent())
        if self.in_brief.isChecked() or self.crew is None:
            return replace(other, brief=self.brief.brief())
        return replace(other, crew=self.crew.crew(), roles=self.crew.board.roles)

    def _change_side(self) -> None:
        self.side_name = self.side.value()
        self.relabelled.emit()

    def _crew_tab(self) -> QWidget:
        tab = QWidget()
        ways = row(self.in_brief, self.in_full, gap=20)
        ways.addStretch()
        layout = QVBoxLayout(tab)
        layout.setContentsMargins(0, 10, 0, 0)
        layout.addLayout(ways)
        layout.addWidget(self._problem)
        layout.addWidget(self._crewing, stretch=1)
        layout.addStretch()
        return tab

    def _lay_out(self) -> None:
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(labelled_row(self.side, self.range))
        layout.addLayout(labelled_row(*self.intent.fields))
        layout.addWidget(self.form, stretch=1)

    def _show_crewing(self) -> None:
        crew = self.crew if self.in_full.isChecked() else None
        self._crewing.setCurrentWidget(crew or self.brief)
        self._crewing.show()

    def _turn_to(self, tab: int) -> None:
        if tab == 0:
            try:
                self._refit()
            except BadInputError as error:
                self._problem.show_text(str(error))

    def _refit(self) -> Ship:
        """The ship as the form has it. Gunners and shares follow a mount that is renamed."""
        ship, rows = self.form.ship(), self.form.mounts.rows if self.form.weapons.built else []
        names = self.form.mount_names()
        if self._seen_as:
            names = {old: each.mount().name for each in rows if (old := self._seen_as.get(each))}
        self.brief.show_mounts(ship, names)
        if self.crew:
            self.crew.show_ship(ship, posts_moved(self.crew.board.roles, self._crewed, names))
        self._crewed, self._seen_as = ship, {each: each.mount().name for each in rows}
        self._problem.show_text("")
        return ship
