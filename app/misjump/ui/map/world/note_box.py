"""The selected hex's note, and whether its world is hidden."""

from PySide6.QtWidgets import QCheckBox, QSizePolicy, QVBoxLayout, QWidget

from misjump.atlas.places import place_name
from misjump.campaign.edits.notes import set_hidden, set_note_secret, write_note
from misjump.campaign.log import Note
from misjump.rules.hexes import Hex
from misjump.ui.kit.note_field import NoteField
from misjump.ui.session import Session


def can_hide(session: Session, hex_: Hex) -> bool:
    """Or reveal: a hidden hex may have lost its world when the sectors changed."""
    return session.atlas.world_at(hex_) is not None or hex_ in session.campaign.hidden


class NoteBox(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.hex: Hex | None = None
        """The selected one, unless the map shows a setting that is not the campaign's."""
        self.field = NoteField("Note on this hex")
        self.public = QCheckBox("The players can read this note")
        self.hidden = QCheckBox("Hidden from the players")
        self.hidden.setToolTip("Leave this world, its routes and its note off the players' map")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(6, 2, 6, 4)
        layout.setSpacing(2)
        for widget in (self.field, self.public, self.hidden):
            layout.addWidget(widget)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.field.edited.connect(self._write)
        self.public.clicked.connect(self._publish)
        self.hidden.clicked.connect(self._hide)
        for changed in (session.selection_changed, session.atlas_changed, session.campaign_opened):
            changed.connect(self._follow_selection)
        session.campaign_changed.connect(self._refresh)
        self._follow_selection()

    def _follow_selection(self) -> None:
        session = self._session
        self.hex = session.selected
        self.setEnabled(self.hex is not None)
        self.field.setPlaceholderText(
            "Click a hex of the campaign's map to write a note on it."
            if self.hex is None
            else f"A note on {place_name(session.atlas, self.hex)}"
        )
        self.field.show_text("")
        self.public.setChecked(False)
        self._refresh()

    def _refresh(self) -> None:
        campaign, hex_ = self._session.campaign, self.hex
        if hex_ is not None and (note := campaign.notes.get(hex_)):
            self.field.show_text(note.text)
            self.public.setChecked(not note.is_secret)
        elif self.field.toPlainText().strip():
            self.field.show_text("")
        self.hidden.setChecked(hex_ in campaign.hidden)
        self.hidden.setEnabled(hex_ is not None and can_hide(self._session, hex_))

    def _write(self, text: str) -> None:
        if self.hex is not None:
            note = Note(text, is_secret=not self.public.isChecked())
            self._session.do(write_note(self._session.campaign, self.hex, note))

    def _publish(self, is_public: bool) -> None:
        if self.hex is not None and self.hex in self._session.campaign.notes:
            self._session.do(set_note_secret(self._session.campaign, self.hex, not is_public))

    def _hide(self, is_hidden: bool) -> None:
        if self.hex is not None:
            self._session.do(set_hidden(self._session.campaign, self.hex, is_hidden))
