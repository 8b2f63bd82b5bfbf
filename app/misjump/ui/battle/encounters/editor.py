"""The dialog that prepares an encounter: its ships, their sides and ranges, and its notes."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import (
    QCheckBox,
    QHBoxLayout,
    QListWidget,
    QMenu,
    QPlainTextEdit,
    QPushButton,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from misjump.campaign.campaign import Edit
from misjump.campaign.edits.encounters import (
    add_encounter,
    change_encounter,
    free_encounter_name,
)
from misjump.campaign.edits.ships import free_name
from misjump.errors import BadInputError
from misjump.rulebook.presets import load_presets
from misjump.rules.combat.encounter import USUAL_LIMIT, Encounter, Limit, OtherShip
from misjump.rules.combat.intent import Goal
from misjump.rules.combat.ruleset import Band, CombatRules
from misjump.rules.ship import Ship
from misjump.rules.words import sentence
from misjump.ui.battle.encounters.intent_fields import USUAL_INTENT, IntentFields, LimitFields
from misjump.ui.battle.encounters.ranges import Ranges
from misjump.ui.battle.encounters.ship_page import ShipPage
from misjump.ui.battle.encounters.wording import armament
from misjump.ui.kit.background import FIRST_PAINT_MS
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.cards import Card, Fold, Rule
from misjump.ui.kit.controls import column, form, line, row
from misjump.ui.kit.edit_dialog import EditDialog
from misjump.ui.kit.form_card import labelled_row
from misjump.ui.kit.labels import OneLine, menu_text
from misjump.ui.kit.theme import GAP, MARGIN, theme
from misjump.ui.session import Session

_FIRST_FOE = "Corsair"
_LEFT_WIDTH = 260


class EncounterEditor(EditDialog):
    """Given no encounter, it adds one, starting with a corsair."""

    def __init__(
        self,
        session: Session,
        rules: CombatRules,
        old: Encounter | None,
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(session, "Edit the encounter" if old else "A new encounter", parent)
        self.resize(1240, 700)
        self._rules = rules
        self._old = old
        name = free_encounter_name(session.campaign, "New encounter")
        intent = replace(USUAL_INTENT, goal=Goal.DRIVE_OFF)
        given = old or Encounter(name, players_intent=intent, limit=_first_limit(session))
        presets = {preset.ship.design: preset.ship for preset in load_presets()}
        self.pages: list[ShipPage] = []
        self.name = line("Encounter's name", given.name)
        self.name.selectAll()
        self.ships = QListWidget()
        self.ships.setAccessibleName("The other ships")
        self.ships.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.add = QPushButton("&Add")
        self.add.setAutoDefault(False)
        self.add.setMenu(self._menu(presets))
        self.copy = Button("&Copy", self._copy)
        self.remove = Button("Remo&ve", self._remove)
        self.ranges = Ranges()
        self.ranges.hide()
        self.notes = QPlainTextEdit(given.notes)
        self.notes.setAccessibleName("Notes")
        self.notes.setPlaceholderText("Who they are, and what they will say")
        self.notes.setTabChangesFocus(True)
        self.plays_itself = QCheckBox("The other ships &play themselves")
        self.plays_itself.setChecked(given.enemy_plays_itself)
        self.limit = LimitFields(given.limit)
        self.players_intent = IntentFields(given.players_intent, self)
        self.players_intent.goal.setAccessibleName("Their ship wants to")
        self._stack = QStackedWidget()
        self._lay_out()
        # A ship's page takes as long as all the rest, which is therefore shown first.
        self._opening = QTimer(self, singleShot=True, interval=FIRST_PAINT_MS)
        self._opening.timeout.connect(self._show_chosen)
        self._opening.start()
        self.ships.currentRowChanged.connect(self._show_chosen)
        for other in given.ships or (self._new_ship(presets[_FIRST_FOE]),):
            self._add(other)
        self.ranges.take(given.ranges, self.pages)
        self.ships.setCurrentRow(0)

    def edit(self) -> Edit:
        new = Encounter(
            self.name.text().strip(),
            tuple(map(self._read, self.pages)),
            self.notes.toPlainText().strip(),
            self.ranges.given(self.pages),
            self.plays_itself.isChecked(),
            self.limit.limit(),
            self.players_intent.intent(),
        )
        if self._old is None:
            return add_encounter(self.session.campaign, self._rules, new)
        return change_encounter(self.session.campaign, self._rules, self._old, new)

    def _lay_out(self) -> None:
        holder = QWidget()
        holder.setFixedWidth(theme().px(_LEFT_WIDTH))
        left = QVBoxLayout(holder)
        left.setContentsMargins(0, 0, 0, 0)
        left.setSpacing(GAP + 2)
        left.addLayout(naming := form())
        naming.addRow("&Name", self.name)
        left.addWidget(_headed("The other ships", self.ships), stretch=3)
        left.addLayout(row(self.add, self.copy, self.remove, gap=6))
        left.addWidget(self.ranges, stretch=2)
        left.addWidget(_headed("Secret notes", self.notes), stretch=3)
        left.addWidget(self.plays_itself)
        columns = QHBoxLayout()
        columns.setSpacing(MARGIN)
        self.body.addLayout(columns)
        columns.addWidget(holder)
        columns.addWidget(Rule(upright=True))
        columns.addLayout(right := QVBoxLayout(), stretch=1)
        right.setSpacing(2)
        right.addWidget(self._stack, stretch=1)
        ours = Card()
        right.addWidget(Fold("The jump limit, and the players' goal in trials", ours))
        ours.body.addLayout(labelled_row(*self.limit.fields))
        ours.body.addLayout(labelled_row(*self.players_intent.fields))

    def _menu(self, presets: dict[str, Ship]) -> QMenu:
        """The presets, and then the campaign's own ships."""
        menu = QMenu(self)
        for ships in (presets.values(), self.session.campaign.ships):
            menu.addSeparator()
            for ship in ships:
                action = menu.addAction(menu_text(ship.name), partial(self._add_like, ship))
                action.setToolTip(armament(ship))
        menu.setToolTipsVisible(True)
        return menu

    def _new_ship(self, ship: Ship) -> OtherShip:
        fresh = replace(ship, name=self._free_name(ship.name), position=None, maintained=None)
        return OtherShip(fresh, range=Band.LONG, intent=USUAL_INTENT)

    def _free_name(self, wanted: str) -> str:
        return free_name(
            wanted, [self.session.campaign.aboard, *(page.name for page in self.pages)]
        )

    def _add_like(self, ship: Ship) -> None:
        self._add(self._new_ship(ship))
        self.ships.setCurrentRow(len(self.pages) - 1)

    def _add(self, other: OtherShip) -> None:
        page = ShipPage(self._rules, other)
        page.relabelled.connect(self._relabel)
        self.pages.append(page)
        self._stack.addWidget(page)
        self.ships.addItem("")
        self._relabel()

    def _copy(self) -> None:
        try:
            other = self._read(self.pages[self.ships.currentRow()])
        except BadInputError as error:
            self.problem.show_text(str(error))
            return
        self._add(replace(other, ship=replace(other.ship, name=self._free_name(other.ship.name))))
        self.ships.setCurrentRow(len(self.pages) - 1)

    def _remove(self) -> None:
        place = self.ships.currentRow()
        self.ships.setCurrentRow(-1)
        page = self.pages.pop(place)
        self._stack.removeWidget(page)
        page.deleteLater()
        self.ships.takeItem(place)
        self.ships.setCurrentRow(max(0, place - 1))
        self._relabel()

    def _relabel(self) -> None:
        sides = [page.side_name for page in self.pages]
        for place, page in enumerate(self.pages):
            page.offer_sides(sides)
            self.ships.item(place).setText(f"{page.name} · {page.side_name}")
        self.remove.setVisible(len(self.pages) > 1)
        self._show_chosen()

    def _show_chosen(self) -> None:
        if (place := self.ships.currentRow()) >= 0 and not self._opening.isActive():
            if not (page := self.pages[place]).is_built:
                page.build()
            self._stack.setCurrentIndex(place)
            self.ranges.show_for(page, self.pages)

    def _read(self, page: ShipPage) -> OtherShip:
        """A ship that cannot be built comes to the front."""
        try:
            return page.other()
        except BadInputError as error:
            self.ships.setCurrentRow(self.pages.index(page))
            told = f"{page.name or 'One ship'}: {sentence(str(error)).removesuffix('.')}."
            raise BadInputError(told) from error


def _headed(title: str, field: QWidget) -> QWidget:
    return column(OneLine(title, bold=True), field, stretch=field, gap=6)


def _first_limit(session: Session) -> Limit:
    """An empty hex has no jump limit to be inside."""
    here = session.campaign.ship_hex
    return Limit(0) if here and not session.atlas.world_at(here) else USUAL_LIMIT
