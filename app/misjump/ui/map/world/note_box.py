"""The note on a card, behind its amber rule. It is written where it is read."""

from math import ceil

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontMetricsF, QTextCursor
from PySide6.QtWidgets import QCheckBox, QFrame, QSizePolicy, QVBoxLayout, QWidget

from misjump.atlas.places import short_place_name
from misjump.campaign.edits.notes import set_note_secret, write_note
from misjump.campaign.log import Note
from misjump.rules.hexes import Hex
from misjump.rules.words import clipped
from misjump.ui.kit.note_field import NoteField
from misjump.ui.session import Session

_MOST_LINES = 5


class NoteFrame(QFrame):
    def __init__(self, *widgets: QWidget) -> None:
        super().__init__()
        self.setProperty("kind", "note")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(8, 0, 0, 0)
        layout.setSpacing(0)
        for widget in widgets:
            layout.addWidget(widget)


class NoteBox(NoteFrame):
    """Hidden until the hex has a note, or one is begun."""

    def __init__(self, session: Session) -> None:
        self.field = GrowingField("Note on this hex")
        self.public = QCheckBox("The players can read it")
        super().__init__(self.field, self.public)
        self._session = session
        self._hex: Hex | None = None
        self._is_begun = False
        self.public.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.field.edited.connect(self._write)
        self.public.clicked.connect(self._share)

    def show_note(self, hex_: Hex, place: str) -> None:
        if hex_ != self._hex:
            self._hex, self._is_begun = hex_, False
            self.field.show_text("")
            self.public.setChecked(False)
        self.field.show_hint(f"A note on {place}")
        if note := self._session.campaign.notes.get(hex_):
            self.field.show_text(note.text)
            self.public.setChecked(not note.is_secret)
        elif self.field.toPlainText().strip():
            self.field.show_text("")
        self.setVisible(note is not None or self._is_begun)

    def forget(self) -> None:
        """So that a note that was begun and left empty does not come back."""
        self._hex = None

    def begin_typing(self) -> None:
        self._is_begun = True
        self.show()
        self.field.moveCursor(QTextCursor.MoveOperation.End)
        self.field.setFocus()

    def _write(self, text: str) -> None:
        if self._hex is not None:
            self._is_begun = True
            note = Note(text, is_secret=not self.public.isChecked())
            place = clipped(short_place_name(self._session.atlas, self._hex))
            self._session.do(write_note(self._session.campaign, self._hex, note, place))

    def _share(self, is_public: bool) -> None:
        if self._hex is not None and self._hex in self._session.campaign.notes:
            self._session.do(set_note_secret(self._session.campaign, self._hex, not is_public))


class GrowingField(NoteField):
    """As tall as its text, up to a few lines."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(1)
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        # A plain text document gives its height in lines.
        lines = min(_MOST_LINES, max(1, round(self.document().size().height())))
        return QSize(100, lines * ceil(QFontMetricsF(self.font()).lineSpacing()) + 3)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()
