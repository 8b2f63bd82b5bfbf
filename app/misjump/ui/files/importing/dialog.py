"""The preview of an import: who and what was found, to be corrected and then taken in one step."""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QVBoxLayout, QWidget

from misjump.campaign.campaign import Edit
from misjump.campaign.sheets.intake import (
    Delivery,
    ToCrew,
    how_many,
    take_in,
)
from misjump.campaign.sheets.sources import Source, read_sources, read_text
from misjump.campaign.sheets.stock_crew import stock_crew_in, without_stock_crew
from misjump.errors import BadInputError
from misjump.rules.hexes import Place
from misjump.ui.files.importing.details import BadDetail, Detail, PersonDetail
from misjump.ui.files.importing.entries import (
    BadEntry,
    Entry,
    PersonEntry,
    SectorEntry,
    ShipEntry,
    corrected,
    entries_of,
)
from misjump.ui.files.importing.rows import FoundList
from misjump.ui.files.importing.ship_detail import ShipDetail
from misjump.ui.files.importing.text_field import TextField
from misjump.ui.kit.background import ThreadedWork
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.cards import Card, Invitation
from misjump.ui.kit.controls import column, row, scrolling
from misjump.ui.kit.edit_dialog import EditDialog
from misjump.ui.kit.labels import OneLine
from misjump.ui.kit.theme import GAP, Size, Tone, theme
from misjump.ui.session import Session

_Detail = TypeVar("_Detail", bound=Detail)
_Entry = TypeVar("_Entry", bound=Entry)
_DROP = "Drop files here"
_WHAT = (
    "Characters and ships from Foundry VTT, spreadsheets, JSON, YAML, Markdown or plain text,\n"
    "and sector files of any kind. Nothing changes until you have looked it over."
)


class ImportDialog(EditDialog):
    sectors_wanted = Signal(object)
    """With the Sources that hold sector data, once the rest has been taken."""

    def __init__(
        self,
        session: Session,
        parent: QWidget,
        choose_files: Callable[[], object],
        port: Place | None = None,
    ) -> None:
        """``port`` is where a first ship would lie."""
        super().__init__(session, "Import", parent, "Import")
        self.resize_within_window(min(1300, theme().px(1060)), theme().px(860))
        self._port, self._before = port, session.campaign
        self._from_files: list[Entry] = []
        self._typed: list[Entry] = []
        self._shown: Entry | None = None
        self._reading_files = ThreadedWork(self)
        self._unread: list[Path] = []
        self.text = TextField()
        self.found = FoundList(session.campaign, session.rules)
        self.wanted = QCheckBox("&Include")
        self.replaces_stock = QCheckBox("Replace the &stock crew")
        self._stock = stock_crew_in(session.campaign)
        self.origin = OneLine(size=Size.CAPTION, tone=Tone.QUIET)
        self._details = QWidget()
        self._details.setLayout(row())
        self._invitation = Invitation("download", _DROP, _WHAT)
        self._lay_out(Button("Choose &files…", choose_files, icon="folder"))
        self.text.began_reading.connect(self._refresh)
        self.text.was_read.connect(self._take_text)
        self.text.entered.connect(self.ok_button.click)
        self.found.picked.connect(self._show_chosen)
        self.found.entered.connect(self.ok_button.click)
        self.found.delete_pressed.connect(self.wanted.click)
        self.wanted.clicked.connect(self._follow_wanted)
        self._refresh()

    @property
    def entries(self) -> list[Entry]:
        return [*self._typed, *self._from_files]

    @property
    def is_reading(self) -> bool:
        return bool(self._unread) or self.text.is_reading

    @property
    def summary(self) -> str:
        """Such as "2 characters and 1 ship"."""
        return how_many(len(self._changing(PersonEntry)), len(self._changing(ShipEntry)))

    @property
    def is_all_enemies(self) -> bool:
        ships = self._changing(ShipEntry)
        return not self._changing(PersonEntry) and all(isinstance(each.to, str) for each in ships)

    def add_files(self, paths: Sequence[Path]) -> None:
        self._unread = unread = [*self._unread, *paths]
        self._reading_files.start(lambda _job: read_sources(unread), self.add_sources)
        self._refresh()

    def add_sources(self, sources: Sequence[Source]) -> None:
        """A file that is here already is read afresh."""
        paths, self._unread = {each.path for each in sources}, []
        self._from_files = [each for each in self._from_files if each.source.path not in paths]
        for source in sources:
            self._from_files += self._entries_of(source)
        self._refresh()
        self.found.setFocus()

    def edit(self) -> Edit:
        people, ships = self._changing(PersonEntry), self._changing(ShipEntry)
        for each in people:
            if each.fault:
                raise BadInputError(f"{each.sheet.name}: {each.fault}")
        deliveries = [Delivery(each.sheet, each.to) for each in ships]
        sheets = [each.sheet for each in people]
        edit = take_in(self.session.campaign, sheets, deliveries, self._port)
        if self.replaces_stock.isChecked() and (names := self._replaceable()):
            return Edit(edit.name, without_stock_crew(edit.campaign, names, self.session.rules))
        return edit

    def accept(self) -> None:
        sectors = [each.source for each in self._wanted(SectorEntry)]
        if self.summary:
            super().accept()
        else:
            self.done(self.DialogCode.Accepted)
        if self.result() and sectors:
            self.sectors_wanted.emit(sectors)

    @cached_property
    def person(self) -> PersonDetail:
        return self._added(PersonDetail(self.session.campaign))

    @cached_property
    def ship(self) -> ShipDetail:
        return self._added(ShipDetail(self.session.campaign))

    @cached_property
    def bad(self) -> BadDetail:
        detail = self._added(BadDetail())
        detail.mended.connect(self._read_again)
        return detail

    def _added(self, detail: _Detail) -> _Detail:
        if layout := self._details.layout():
            layout.addWidget(detail)
        detail.changed.connect(self._refresh)
        return detail

    def _show_only(self, detail: Detail) -> None:
        for each in self._details.findChildren(Detail):
            each.setVisible(each is detail)

    def _lay_out(self, choose: Button) -> None:
        area = scrolling(self._details)
        self._card = Card(area)
        self._card.body.setContentsMargins(14, 14, 14, 10)
        self._card.body.addLayout(row(self.wanted, self.origin, stretch=self.origin, gap=12))
        self.origin.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._card.setFixedWidth(theme().px(410))
        self._results = column(self.found.heading, self.found, stretch=self.found)
        top = row(self.text, choose, stretch=self.text, gap=2 * GAP)
        top.setAlignment(choose, Qt.AlignmentFlag.AlignTop)
        left = QWidget()
        rows = QVBoxLayout(left)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.setSpacing(GAP + 4)
        rows.addLayout(top)
        rows.addWidget(self._results, stretch=1)
        rows.addWidget(self._invitation, stretch=1)
        rows.addWidget(self.replaces_stock)
        self.body.addLayout(row(left, self._card, stretch=left, gap=2 * GAP), stretch=1)

    def _wanted(self, kind: type[_Entry]) -> list[_Entry]:
        return [each for each in self.entries if isinstance(each, kind) and each.is_wanted]

    def _changing(self, kind: type[_Entry]) -> list[_Entry]:
        return [each for each in self._wanted(kind) if not each.changes_nothing(self._before)]

    def _replaceable(self) -> list[str]:
        """The stock crew, if someone else is coming in."""
        coming = {each.sheet.name.casefold() for each in self._wanted(PersonEntry)}
        has_new = coming - {one.name.casefold() for one in self.session.campaign.crew}
        return [name for name in self._stock if has_new and name.casefold() not in coming]

    def _entries_of(self, source: Source) -> list[Entry]:
        boards = any(
            each.to is ToCrew.BOARDED for each in self._from_files if isinstance(each, ShipEntry)
        )
        return list(entries_of(source, self.session, may_board=not boards))

    def _take_text(self, source: Source) -> None:
        """A row that reads as it did keeps its corrections."""
        before = self._typed
        self._typed = [
            next((old for old in before if old.as_read == new.as_read), new)
            for new in self._entries_of(source)
        ]
        self._refresh()

    def _read_again(self) -> None:
        if not isinstance(entry := self.found.chosen, BadEntry):
            return
        text, bad = self.bad.text.toPlainText(), entry.bad
        found = read_text(f"{bad.heading}\n{text}".strip("\n"), entry.source.name)
        found.path = entry.source.path
        found.bad_lines = [
            each._replace(line=bad.line, text=text, heading=bad.heading) for each in found.bad_lines
        ]
        # A line of someone's sheet was read again under their name, and goes back to them.
        for owner in (each for each in self.entries if isinstance(each, PersonEntry)):
            if owner.sheet.name == bad.heading.removeprefix("Name: ") and found.sheets:
                owner.sheet = corrected(owner.sheet, found.sheets.pop())
        held = self._typed if entry in self._typed else self._from_files
        place = held.index(entry)
        held[place : place + 1] = self._entries_of(found)
        self._refresh()

    def _follow_wanted(self) -> None:
        if entry := self.found.chosen:
            entry.is_wanted = self.wanted.isChecked()
            self._refresh()

    def _refresh(self) -> None:
        entries = self.entries
        self._results.setVisible(bool(entries))
        self._card.setVisible(bool(entries))
        self._invitation.setVisible(not entries)
        stock = self._replaceable()
        self.replaces_stock.setVisible(bool(stock))
        self.replaces_stock.setText(
            f"Replace the &stock crew ({', '.join(stock)}) and take their posts"
        )
        self._invitation.headline.setText("Reading…" if self.is_reading else _DROP)
        self.found.show_entries(entries)
        self._show_chosen()
        what, sectors = self.summary, self._wanted(SectorEntry)
        verb = f"Import {what}" if what else "Look at the sectors" if sectors else "Import"
        is_all_known = not (what or sectors) and self._wanted(PersonEntry) + self._wanted(ShipEntry)
        self.ok_button.setText("Nothing to change" if is_all_known else verb)
        self.ok_button.setEnabled(bool(what or sectors) and not self.is_reading)
        self.problem.show_text("")

    def _show_chosen(self) -> None:
        entry, is_other = self.found.chosen, self.found.chosen is not self._shown
        self._shown = entry
        if isinstance(entry, PersonEntry):
            if is_other:
                self.person.show_entry(entry)
            self.person.describe(self.found.face(entry.sheet.name))
            self._show_only(self.person)
        elif isinstance(entry, ShipEntry) and is_other:
            self.ship.show_entry(entry)
            self._show_only(self.ship)
        elif isinstance(entry, BadEntry | SectorEntry) and is_other:
            self.bad.show_entry(entry)
            self._show_only(self.bad)
        if entry:
            self.wanted.setVisible(not isinstance(entry, BadEntry))
            self.wanted.setChecked(entry.is_wanted)
            self.origin.setText("" if isinstance(entry, BadEntry) else entry.source.name)
