"""Asks for the referee's notes on a secret comet, derelict or fuel cache."""

from PySide6.QtWidgets import QPlainTextEdit, QVBoxLayout, QWidget

from misjump.atlas.places import address
from misjump.campaign.edits.plans import note_fuel
from misjump.rules.hexes import Hex
from misjump.ui.kit.dialogs import Dialog
from misjump.ui.session import Session


def ask_fuel_notes(session: Session, hex_: Hex, window: QWidget) -> None:
    find = session.campaign.plans.fuel[hex_]
    dialog = Dialog(f"The secret {find.kind} at {address(session.atlas, hex_)}", window)
    notes = QPlainTextEdit(find.notes)
    notes.setAccessibleName(f"Notes on the secret {find.kind}")
    notes.setPlaceholderText("Your notes: what the crew finds there")
    notes.setTabChangesFocus(True)
    layout = QVBoxLayout(dialog)
    layout.addWidget(notes)
    layout.addWidget(dialog.ok_and_cancel())
    dialog.accepted.connect(
        lambda: session.do(note_fuel(session.campaign, hex_, notes.toPlainText()))
    )
    dialog.resize(480, 200)
    dialog.open()
