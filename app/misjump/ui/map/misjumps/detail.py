"""One landing: where it is, what the ship would face, and a prepared misjump's name and notes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from misjump.atlas.jump_story import deviation
from misjump.atlas.places import address, short_place_name
from misjump.campaign.edits.plans import discard_misjump, note_misjump, rename_misjump
from misjump.campaign.plans import PreparedMisjump
from misjump.errors import BadInputError
from misjump.prep.landings import Finding, Landfall
from misjump.rules.words import percent
from misjump.ui.kit.buttons import Button, Kind, icon_button
from misjump.ui.kit.cards import Card, Fact
from misjump.ui.kit.chips import Chips, Tag
from misjump.ui.kit.controls import column, row, scrolling
from misjump.ui.kit.keys import ENTER
from misjump.ui.kit.labels import Hint, Problem, Text
from misjump.ui.kit.map_view.view import MapView
from misjump.ui.kit.note_field import NoteField
from misjump.ui.kit.theme import GAP, Size, Tone, theme
from misjump.ui.map.misjumps.landings import WARNINGS
from misjump.ui.map.misjumps.prepared import armed_words
from misjump.ui.map.misjumps.prospects import Landing, ProspectsView
from misjump.ui.session import Session


class LandingDetail(QWidget):
    renamed = Signal(str)
    """With the new name, just before the campaign has it."""

    def __init__(
        self, session: Session, view: MapView, back: Callable[[], object], fit: Callable[[], object]
    ) -> None:
        super().__init__()
        self._session = session
        self._landing: Landing | None = None
        self._prepared: PreparedMisjump | None = None
        self.back = Button("All misjumps", back, "Esc", Kind.LINK, "left")
        self.fit = icon_button("locate", "Fit it on the map", fit)
        brief = partial(session.command_wanted.emit, "prepare.briefing")
        self.briefing = Button("Briefing", brief, "Save it as one page to print", Kind.LINK, "book")
        self.discard = icon_button("bin", "Discard this prepared misjump", self._discard)
        play = partial(session.command_wanted.emit, "prepare.play")
        self.play = Button("Play now", play, "The ship makes this misjump, with no rolls")
        """These two are for the page to lay out."""
        self.armed_fact = Fact()
        self.armed = Card(self.armed_fact)
        self.armed.setToolTip("Whatever is rolled")
        self.title = Text(size=Size.TITLE, bold=True)
        self.where = Hint()
        self.tags = Chips()
        self.name = QLineEdit()
        self.name.setAccessibleName("The prepared misjump's name")
        self.name.setPlaceholderText("Its name")
        self.name.setToolTip("For you alone: the players give a misjump its own name")
        self.problem = Problem()
        self.notes = NoteField("Notes on the prepared misjump")
        self.notes.setPlaceholderText("Your notes: what waits for them there")
        self.prospects = ProspectsView(session, view)
        self._own = column(self.name, self.problem, self.notes, gap=6)
        self._lay_out()
        self.name.editingFinished.connect(self.commit_name)
        self.name.returnPressed.connect(self.notes.setFocus)
        self.notes.edited.connect(self._note)
        self.prospects.answered.connect(self._retitle)

    def show_landing(self, landing: Landing, landfall: Landfall | None, otherwise: str) -> None:
        """``otherwise`` stands for the chance of a hex that is not among the landings."""
        findings = landfall.findings - {Finding.STRANDED} if landfall else frozenset()
        chance = Tag(f"{percent(landfall.chance)} of misjumps" if landfall else otherwise)
        self._show(landing, None, [chance, *(Tag(*WARNINGS[k]) for k in WARNINGS if k in findings)])

    def show_prepared(self, landing: Landing, prepared: PreparedMisjump) -> None:
        origin = short_place_name(self._session.atlas, prepared.jump.origin)
        if not self._prepared or prepared.name != self._prepared.name:
            self.name.setText(prepared.name)
            self.name.setCursorPosition(0)
            self.problem.show_text("")
        self.notes.show_text(prepared.notes)
        self.notes.setFixedHeight(theme().px(50))
        turn = deviation(prepared.jump)
        has_course = prepared.jump.origin != prepared.jump.intended
        tags = [Tag("Secret", Tone.QUIET, tip="The players see none of this", icon="hidden")]
        self._show(
            landing,
            prepared,
            [Tag(turn, tip=f"From {origin}"), *tags] if turn and has_course else tags,
        )

    def clear(self) -> None:
        self._landing = self._prepared = None
        self.prospects.show_landing(None)

    def commit_name(self) -> None:
        prepared, session = self._prepared, self._session
        if not (prepared and self.name.isModified()):
            return
        self.name.setModified(False)
        try:
            edit = rename_misjump(session.campaign, prepared.name, self.name.text())
        except BadInputError as error:
            self.name.setText(prepared.name)
            self.problem.show_text(str(error))
        else:
            self.renamed.emit(" ".join(self.name.text().split()))
            session.do(edit)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter in the name field ends the name, and must not go on to arm the misjump.
        if event.key() not in ENTER or not self.notes.hasFocus():
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        heading, rest = column(self.title, self.where, gap=1), QWidget()
        parts = heading, self.tags, self._own, self.prospects, rest
        sheet = column(*parts, stretch=rest, gap=GAP)
        # One long word must not make it wider than the panel.
        sheet.setMinimumWidth(1)
        layout, between = QVBoxLayout(self), QWidget()
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(row(self.back, between, self.briefing, self.fit, stretch=between, gap=0))
        layout.addWidget(scrolling(sheet), stretch=1)
        layout.addWidget(self.armed)
        self.armed.set_tone(Tone.WARNING)

    def _show(self, landing: Landing, prepared: PreparedMisjump | None, tags: list[Tag]) -> None:
        atlas = self._session.atlas
        self._landing, self._prepared = landing, prepared
        off = landing.hex.parsecs_to(landing.destination)
        aim = short_place_name(atlas, landing.destination)
        self.where.setText(f"{address(atlas, landing.hex)} · {off} pc from {aim}")
        self.tags.show_tags(tags)
        self.tags.setVisible(bool(tags))
        self._own.setVisible(prepared is not None)
        self.briefing.setVisible(prepared is not None and landing.expedition is not None)
        armed = self._session.campaign.plans.armed
        words = armed_words(self._session.campaign)
        self.armed_fact.show_fact("hidden", words, "", Tone.WARNING)
        self.armed.setVisible(prepared is not None and prepared.name == armed)
        self.prospects.show_landing(landing)
        self._retitle()

    def _retitle(self) -> None:
        if self._landing is None:
            return
        atlas, hex_, found = self._session.atlas, self._landing.hex, self.prospects.found
        if atlas.world_at(hex_):
            where = f"at {short_place_name(atlas, hex_)}"
        else:
            where = "in an empty hex" if atlas.is_charted(hex_) else "in uncharted space"
        self.title.setText(f"Stranded {where}" if found and found.is_stranded else f"Out {where}")

    def _discard(self) -> None:
        self.commit_name()
        if self._prepared:
            self._session.do(discard_misjump(self._session.campaign, self._prepared.name))

    def _note(self, text: str) -> None:
        if self._prepared:
            self._session.do(note_misjump(self._session.campaign, self._prepared.name, text))
