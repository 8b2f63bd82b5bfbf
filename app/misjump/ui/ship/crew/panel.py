"""The Crew panel: the roster, with the jump stations under it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.campaign.edits.crew import enrol, remove_character, set_presence
from misjump.errors import BadInputError
from misjump.rules.character import Presence
from misjump.rules.posts import Station
from misjump.rules.words import counted
from misjump.ui.kit.board.dragging import Carried
from misjump.ui.kit.board.model import Move
from misjump.ui.kit.board.roster import Roster
from misjump.ui.kit.board.stations import BEST_CREW_TIP
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.commands import Command
from misjump.ui.kit.controls import popup_menu, row
from misjump.ui.kit.crew_words import PRESENCES
from misjump.ui.kit.dialogs import ask_file_to_open
from misjump.ui.kit.labels import Hint, menu_text, show_problem
from misjump.ui.session import Session
from misjump.ui.ship.crew.stations import StationBoard

_GROUP = 10
_NOTES_SHOWN = 8
_MENU = "Campaign/Character"


class CrewPanel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.roster = Roster()
        self.stations = StationBoard(session)
        self.empty = Hint("Nobody is aboard yet. Add characters, or import a spreadsheet of them.")
        self._edit = Button("Edit…", self.edit, "Edit the chosen character")
        add = Button("Add…", self.add, "Type or paste characters")
        import_ = Button("Import…", self._choose_file, "Read characters from a CSV file")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(6, 4, 6, 4)
        layout.setSpacing(4)
        layout.addLayout(row(add, self._edit, import_))
        layout.addWidget(self.empty)
        layout.addWidget(self.roster, stretch=1)
        layout.addWidget(self.stations)
        self.roster.edit_wanted.connect(self.edit)
        self.roster.removal_wanted.connect(self._remove)
        self.roster.digit_pressed.connect(self._put_at_number)
        self.roster.customContextMenuRequested.connect(self._open_menu)
        self.roster.currentRowChanged.connect(self._show_choice)
        session.campaign_changed.connect(self._refresh)
        self._refresh()

    def commands(self) -> list[Command]:
        crew = partial(Command, menu="Campaign", group=_GROUP)
        chosen = partial(Command, menu=_MENU, enabled=lambda: self.roster.chosen is not None)
        return [
            crew("crew.add", text="&Add characters…", run=self.add, keys=("Ctrl+Shift+N",)),
            crew("crew.import", text="&Import characters…", run=self._choose_file),
            crew(
                "crew.best",
                text="&Best crew",
                run=self.stations.pick_best,
                keys=("Ctrl+B",),
                tip=BEST_CREW_TIP,
                enabled=self.stations.can_pick_best,
            ),
            chosen("crew.edit", text=self._naming("&Edit {}…"), run=self.edit, group=_GROUP),
            chosen("crew.remove", text=self._naming("&Remove {}"), run=self._remove, group=_GROUP),
            *(
                chosen(
                    f"crew.{station}",
                    text=f"Put at {station.capitalize()}",
                    run=partial(self._put_at, station),
                    group=_GROUP + 1,
                    enabled=partial(self._can_put_at, station),
                )
                for station in Station
            ),
            *(
                chosen(
                    f"crew.{presence}",
                    text=text,
                    run=partial(self._mark, presence),
                    group=_GROUP + 2,
                    checked=partial(self._is_marked, presence),
                )
                for presence, text in PRESENCES.items()
            ),
        ]

    def add(self) -> None:
        from misjump.ui.ship.crew.adding import AddDialog

        dialog = AddDialog(self._session, self)
        dialog.added.connect(self.roster.choose)
        dialog.open()

    def edit(self) -> None:
        from misjump.ui.ship.crew.editor import CharacterEditor

        if chosen := self.roster.chosen:
            CharacterEditor(self._session, chosen, self).open()

    def import_crew(self, path: Path) -> None:
        from misjump.campaign.sheets.sheet import recruit
        from misjump.campaign.sheets.table import read_crew_file

        try:
            reading = read_crew_file(path)
        except BadInputError as error:
            show_problem(self, "Nobody was imported", str(error))
            return
        recruits = [recruit(self._session.campaign, sheet) for sheet in reading.sheets]
        edit = enrol(self._session.campaign, [one.character for one in recruits])
        self._session.do(edit._replace(name=f"Import {path.name}"))
        self.roster.choose(recruits[0].character.name)
        new = sum(one.is_new for one in recruits)
        summary = f"{path.name}: {counted(new, 'character')} added, {len(recruits) - new} updated"
        self._session.announced.emit(summary)
        notes = [
            *reading.notes,
            *(f"{one.character.name}: {note}" for one in recruits for note in one.notes),
        ]
        if notes:
            rest = "\n".join(notes) if len(notes) > _NOTES_SHOWN else ""
            text = "\n".join([f"{summary}. Please check:\n", *notes[:_NOTES_SHOWN]])
            show_problem(self, "Imported, with notes", text, rest)

    def _refresh(self) -> None:
        self.roster.show_crew(self._session.campaign.crew)
        self.empty.setVisible(not self._session.campaign.crew)
        self._edit.setEnabled(self.roster.chosen is not None)

    def _show_choice(self) -> None:
        self._edit.setEnabled(self.roster.chosen is not None)
        self._session.commands_changed.emit()

    def _naming(self, pattern: str) -> Callable[[], str]:
        def text() -> str:
            chosen = self.roster.chosen
            return pattern.format(menu_text(chosen.name) if chosen else "the chosen character")

        return text

    def _choose_file(self) -> None:
        kinds = "Spreadsheets and text (*.csv *.tsv *.txt)"
        ask_file_to_open(self, "Import characters", kinds, self.import_crew)

    def _remove(self) -> None:
        if chosen := self.roster.chosen:
            self._session.do(remove_character(self._session.campaign, chosen.name))
            self._session.announced.emit(f"{chosen.name} has left the crew; Undo brings them back")

    def _put_at(self, station: Station) -> None:
        if chosen := self.roster.chosen:
            self.stations.board.make(Move(chosen.name, None, station.value))

    def _put_at_number(self, number: int) -> None:
        for station in list(self._session.rules.procedure.stations)[number - 1 : number]:
            self._put_at(station)

    def _can_put_at(self, station: Station) -> bool:
        return self.roster.chosen is not None and station in self._session.rules.procedure.stations

    def _mark(self, presence: Presence) -> None:
        if chosen := self.roster.chosen:
            self._session.do(set_presence(self._session.campaign, chosen.name, presence))

    def _is_marked(self, presence: Presence) -> bool:
        chosen = self.roster.chosen
        return chosen is not None and chosen.presence is presence

    def _open_menu(self, at: QPoint) -> None:
        menu = popup_menu(self)
        if chosen := self.roster.chosen:
            self.stations.board.offer_seats(menu, Carried(chosen.name))
            menu.addSeparator()
            for presence, text in PRESENCES.items():
                action = menu.addAction(text, partial(self._mark, presence))
                action.setCheckable(True)
                action.setChecked(self._is_marked(presence))
            menu.addSeparator()
            menu.addAction(self._naming("&Edit {}…")(), self.edit)
            menu.addAction(self._naming("&Remove {}")(), self._remove)
        menu.addAction("&Add characters…", self.add)
        menu.popup(self.roster.viewport().mapToGlobal(at))
