"""What the referee can do with characters, whether from the roster or from a menu."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from misjump.campaign.edits.crew import change_character, remove_character, set_presence
from misjump.rules.character import Character, Presence
from misjump.rules.posts import Station
from misjump.ui.kit.background import ThreadedWork
from misjump.ui.kit.board.model import Move
from misjump.ui.kit.board.stations import BEST_CREW_TIP, JumpStations
from misjump.ui.kit.commands import Command
from misjump.ui.kit.crew_words import PRESENCES
from misjump.ui.kit.labels import menu_text
from misjump.ui.kit.messages import show_problem
from misjump.ui.session import Session
from misjump.ui.ship.crew.portraits import read_portrait

_GROUP = 10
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

    def add(self) -> None:
        self._session.command_wanted.emit("import.type")

    def choose_files(self) -> None:
        self._session.command_wanted.emit("import.files")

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

    def _naming(self, pattern: str) -> Callable[[], str]:
        def text() -> str:
            chosen = self.chosen
            return pattern.format(menu_text(chosen.name) if chosen else "the chosen character")

        return text

    def _can_put_at(self, station: Station) -> bool:
        return self.chosen is not None and station in self._session.rules.procedure.stations

    def _is_marked(self, presence: Presence) -> bool:
        return self.chosen is not None and self.chosen.presence is presence
