"""Asks for the referee's notes on a secret comet, derelict or fuel cache."""

from PySide6.QtWidgets import QPlainTextEdit, QVBoxLayout, QWidget

from misjump.atlas.places import address
from misjump.campaign.edits.plans import note_fuel
from misjump.rules.hexes import Hex
from misjump.ui.desk import Desk
from misjump.ui.widgets.dialogs import Dialog


def ask_fuel_notes(desk: Desk, hex_: Hex, window: QWidget) -> None:
    find = desk.campaign.plans.fuel[hex_]
    dialog = Dialog(f"The secret {find.kind} at {address(desk.campaign_atlas, hex_)}", window)
    notes = QPlainTextEdit(find.notes)
    notes.setAccessibleName(f"Notes on the secret {find.kind}")
    notes.setPlaceholderText("Your notes: what the crew finds there")
    notes.setTabChangesFocus(True)
    layout = QVBoxLayout(dialog)
    layout.addWidget(notes)
    layout.addWidget(dialog.ok_and_cancel())
    dialog.accepted.connect(lambda: desk.do(note_fuel(desk.campaign, hex_, notes.toPlainText())))
    dialog.resize(480, 200)
    dialog.open()
