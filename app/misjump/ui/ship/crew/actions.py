"""What the referee can do with characters, whether from the roster or from a menu."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from misjump.campaign.edits.crew import change_character, enrol, remove_character, set_presence
from misjump.errors import BadInputError
from misjump.rules.character import Character, Presence
from misjump.rules.posts import Station
from misjump.rules.words import counted
from misjump.ui.kit.background import ThreadedWork
from misjump.ui.kit.board.model import Move
from misjump.ui.kit.board.stations import BEST_CREW_TIP, JumpStations
from misjump.ui.kit.commands import Command
from misjump.ui.kit.crew_words import PRESENCES
from misjump.ui.kit.dialogs import ask_file_to_open
from misjump.ui.kit.labels import menu_text, show_problem
from misjump.ui.session import Session
from misjump.ui.ship.crew.portraits import is_picture, read_portrait

_GROUP = 10
_NOTES_SHOWN = 8
_MENU = "Campaign/Character"


class CrewActions(QObject):
    """Each dialog is imported when it is first opened."""

    choice_changed = Signal(str)

    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._session = session
        self._window = window
        self._chosen = ""
        self._reading = ThreadedWork(self)
        self.stations = JumpStations(session)

    @property
    def chosen(self) -> Character | None:
        """Whom the roster has selected, and the menus act on."""
        return self._session.campaign.character(self._chosen)

    def choose(self, name: str) -> None:
        if name != self._chosen:
            self._chosen = name
            self.choice_changed.emit(name)
            self._session.commands_changed.emit()

    def commands(self) -> list[Command]:
        crew = partial(Command, menu="Campaign", group=_GROUP)
        chosen = partial(Command, menu=_MENU, enabled=lambda: self.chosen is not None)
        return [
            crew("crew.add", text="&Add characters…", run=self.add, keys=("Ctrl+Shift+N",)),
            crew("crew.import", text="&Import characters…", run=self.choose_file),
            crew(
                "crew.best",
                text="&Best crew",
                run=self.stations.pick_best,
                keys=("Ctrl+B",),
                tip=BEST_CREW_TIP,
                enabled=self.stations.can_pick_best,
            ),
            chosen("crew.edit", text=self._naming("&Edit {}…"), run=self.edit, group=_GROUP),
            chosen("crew.remove", text=self._naming("&Remove {}"), run=self.remove, group=_GROUP),
            *(
                chosen(
                    f"crew.{station}",
                    text=f"Put at {station.capitalize()}",
                    run=partial(self.put_at, station),
                    group=_GROUP + 1,
                    enabled=partial(self._can_put_at, station),
                )
                for station in Station
            ),
            *(
                chosen(
                    f"crew.{presence}",
                    text=text,
                    run=partial(self.mark, presence),
                    group=_GROUP + 2,
                    checked=partial(self._is_marked, presence),
                )
                for presence, text in PRESENCES.items()
            ),
        ]

    def add(self, lines: str = "") -> None:
        from misjump.ui.ship.crew.adding import AddDialog

        dialog = AddDialog(self._session, lines, self._window)
        dialog.added.connect(self.choose)
        dialog.open()

    def paste(self) -> None:
        self.add(QApplication.clipboard().text())

    def edit(self, name: str = "") -> None:
        from misjump.ui.ship.crew.editor import CharacterEditor

        if character := self._session.campaign.character(name or self._chosen):
            CharacterEditor(self._session, character, self._window).open()

    def remove(self) -> None:
        if chosen := self.chosen:
            self._session.do(remove_character(self._session.campaign, chosen.name))
            self._session.announced.emit(f"{chosen.name} has left the crew. Undo brings them back.")

    def put_at(self, station: Station) -> None:
        if chosen := self.chosen:
            self.stations.apply(Move(chosen.name, None, station.value))

    def mark(self, presence: Presence) -> None:
        if chosen := self.chosen:
            self._session.do(set_presence(self._session.campaign, chosen.name, presence))

    def give_portrait(self, name: str, path: Path) -> None:
        def keep(portrait: bytes) -> None:
            campaign = self._session.campaign
            if one := campaign.character(name):
                edit = change_character(campaign, name, replace(one, portrait=portrait))
                self._session.do(edit._replace(name=f"Give {name} a portrait"))

        self._reading.start(
            lambda _job: read_portrait(path),
            keep,
            lambda error: show_problem(self._window, "The portrait was not changed", str(error)),
        )

    def choose_file(self) -> None:
        kinds = "Spreadsheets and text (*.csv *.tsv *.txt)"
        ask_file_to_open(self._window, "Import characters", kinds, self.import_file)

    def import_file(self, path: Path) -> None:
        from misjump.campaign.sheets.sheet import recruit
        from misjump.campaign.sheets.table import read_crew_file

        if is_picture(path):
            self._session.announced.emit("To make it a portrait, drop it on someone in the crew.")
            return
        try:
            reading = read_crew_file(path)
        except BadInputError as error:
            show_problem(self._window, "Nobody was imported", str(error))
            return
        recruits = [recruit(self._session.campaign, sheet) for sheet in reading.sheets]
        edit = enrol(self._session.campaign, [one.character for one in recruits])
        self._session.do(edit._replace(name=f"Import {path.name}"))
        self.choose(recruits[0].character.name)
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
            show_problem(self._window, "Imported, with notes", text, rest)

    def _naming(self, pattern: str) -> Callable[[], str]:
        def text() -> str:
            chosen = self.chosen
            return pattern.format(menu_text(chosen.name) if chosen else "the chosen character")

        return text

    def _can_put_at(self, station: Station) -> bool:
        return self.chosen is not None and station in self._session.rules.procedure.stations

    def _is_marked(self, presence: Presence) -> bool:
        return self.chosen is not None and self.chosen.presence is presence
