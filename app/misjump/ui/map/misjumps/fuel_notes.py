"""Asks for the referee's notes on a secret comet, derelict or fuel cache."""

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from misjump.atlas.places import describe_place
from misjump.campaign.campaign import Edit
from misjump.campaign.edits.plans import note_fuel
from misjump.rules.hexes import Hex
from misjump.rules.words import sentence
from misjump.ui.kit.cards import Fact
from misjump.ui.kit.edit_dialog import EditDialog
from misjump.ui.kit.theme import theme
from misjump.ui.session import Session


class FuelNotesDialog(EditDialog):
    def __init__(self, session: Session, hex_: Hex, parent: QWidget) -> None:
        find = session.campaign.plans.fuel[hex_]
        super().__init__(session, f"The secret {find.kind}", parent, "Save the notes")
        self._hex = hex_
        self.notes = QPlainTextEdit(find.notes)
        self.notes.setAccessibleName(f"Notes on the secret {find.kind}")
        self.notes.setPlaceholderText("What the crew finds there. The players never see this.")
        self.notes.setTabChangesFocus(True)
        gives = f"Fills any ship's tank with {'' if find.is_refined else 'un'}refined fuel, free"
        self.body.addWidget(Fact("fuel", sentence(describe_place(session.atlas, hex_)), gives))
        self.body.addWidget(self.notes, stretch=1)
        self.resize(theme().px(480), theme().px(320))

    def edit(self) -> Edit:
        return note_fuel(self.session.campaign, self._hex, self.notes.toPlainText())
