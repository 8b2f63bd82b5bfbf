"""Bringing another ship into a battle that is being fought."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits.battle import answer_battle
from misjump.campaign.edits.encounters import side_named, sides_on_offer, usual_crew
from misjump.campaign.edits.ships import free_name
from misjump.rulebook.presets import load_presets
from misjump.rules.combat.answers import BringIn
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.encounter import Brief, OtherShip
from misjump.rules.combat.ruleset import Band
from misjump.rules.words import clipped
from misjump.ui.battle.encounters.intent_fields import RANGES, USUAL_INTENT, IntentFields
from misjump.ui.battle.encounters.ship_cards import ShipCard
from misjump.ui.kit.controls import Picker, form, line, row
from misjump.ui.kit.dialogs import Subtitle
from misjump.ui.kit.edit_dialog import EditDialog
from misjump.ui.kit.theme import MARGIN, theme
from misjump.ui.session import Session

_BRIEFS = {"Green": Brief(1, 0, 0), "Regular": Brief(2, 1, 1), "Veteran": Brief(3, 2, 2, 9, 1)}


class BringInDialog(EditDialog):
    def __init__(self, session: Session, battle: Battle, parent: QWidget) -> None:
        super().__init__(session, "Bring in a ship", parent, "Bring her in")
        self._battle = battle
        self._sides = [each.side for each in battle.state.vessels.values()]
        self.source = Picker("Ship", _sources(session.campaign))
        self.source.setMaxVisibleItems(20)
        self.name = line("Name", "")
        self.side = Picker[str]("Side")
        self.range = Picker("Range", RANGES)
        self.crew = Picker[OtherShip]("Crew")
        self.intent = IntentFields(None, self)
        self.card = ShipCard()
        self.card.setFixedWidth(theme().px(300))
        fields, pickers = QWidget(), (self.range, self.crew, *self.intent.fields)
        layout = form(fields)
        layout.setContentsMargins(0, 0, 0, 0)
        for field in (self.source, self.name, self.side, *pickers):
            layout.addRow(field.accessibleName(), field)
        self.body.addWidget(Subtitle("She acts in whatever steps of this turn are still to come."))
        self.body.addLayout(row(fields, self.card, stretch=fields, gap=MARGIN))
        self.setMinimumWidth(theme().px(760))
        self.source.picked.connect(self._take_source)
        for changed in (self.name.textEdited, self.side.picked, *(p.picked for p in pickers)):
            changed.connect(self._preview)
        self._take_source()

    def edit(self) -> Edit:
        return answer_battle(self.session.campaign, BringIn(self._other()))

    def _take_source(self) -> None:
        given = self.source.value()
        self.name.setText(free_name(given.name, list(self._battle.state.vessels)))
        self.range.show_value(given.range)
        self.intent.show_intent(given.intent)
        crew, roles = usual_crew(self._battle.rules, given.ship)
        crews = {
            f"{name}, in brief ({brief.pools})": replace(given, brief=brief, crew=(), roles={})
            for name, brief in _BRIEFS.items()
        }
        crews["A full, average crew"] = replace(given, brief=None, crew=crew, roles=roles)
        self.crew.offer(
            (crews if given in crews.values() else {"As prepared": given} | crews).items()
        )
        self.crew.show_value(given)
        side = side_named(given.side, self._sides)
        self.side.offer(sides_on_offer([*self._sides, side]).items())
        self.side.show_value(side)
        self._preview()

    def _other(self) -> OtherShip:
        crewed = self.crew.value()
        return replace(
            crewed,
            ship=replace(
                crewed.ship, name=self.name.text().strip(), position=None, maintained=None
            ),
            side=self.side.value(),
            range=self.range.value(),
            intent=self.intent.intent(),
        )

    def _preview(self) -> None:
        self.card.show_ship(self._other())


def _sources(campaign: Campaign) -> Iterator[tuple[str, OtherShip]]:
    """Those of the campaign's encounters, then its other ships, then the presets."""
    for encounter in campaign.encounters:
        for other in encounter.ships:
            yield f"{clipped(other.name)} · {clipped(encounter.name)}", other
    own = (ship for ship in campaign.ships if ship.name != campaign.aboard)
    for ship in (*own, *(preset.ship for preset in load_presets())):
        yield clipped(ship.name), OtherShip(ship, range=Band.LONG, intent=USUAL_INTENT)
