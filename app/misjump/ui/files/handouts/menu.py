"""The File menu's handouts: pictures, a voyage's prep sheet, and the log."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from misjump.atlas.places import place_name
from misjump.files.saving import save_bytes
from misjump.rules.hexes import Hex
from misjump.rules.jump.result import Result
from misjump.ui.kit.commands import Command
from misjump.ui.kit.map_view.view import MapView
from misjump.ui.session import Session

if TYPE_CHECKING:
    from misjump.prep.itinerary import Voyage
    from misjump.ui.files.handouts.dialog import HandoutDialog
    from misjump.ui.files.handouts.subjects import Subject

_GROUP = 60
_LOG_MENU = "File/Export the &log"


class Handouts(QObject):
    def __init__(
        self,
        session: Session,
        window: QWidget,
        view: MapView,
        shown_jump: Callable[[], tuple[Result, str] | None],
        voyage: Callable[[], "Voyage | None"],
    ) -> None:
        super().__init__(window)
        self._session, self._window, self._view = session, window, view
        self._shown_jump, self._voyage = shown_jump, voyage
        self._with_secrets = True
        self.dialog: HandoutDialog | None = None
        """None until it is first opened. It then keeps its choices."""

    def commands(self) -> list[Command]:
        return [
            Command(
                "handouts.picture",
                "File",
                "&Handout…",
                self.open,
                ("Ctrl+P",),
                _GROUP,
                "A map, a system or a misjump to print, save or paste, for you or for the players",
            ),
            Command(
                "handouts.prep_sheet",
                "File",
                "Prep sh&eet for the voyage…",
                self._save_prep_sheet,
                group=_GROUP,
                tip="The planned voyage as a PDF: map, legs, odds, likely landings and worlds",
                enabled=lambda: bool(self._session.campaign.ship and self._voyage()),
            ),
            *(
                Command(
                    f"handouts.log_{ending}",
                    _LOG_MENU,
                    text,
                    partial(self._save_log, ending),
                    group=_GROUP,
                    tip=tip,
                    enabled=lambda: bool(self._session.campaign.log),
                )
                for ending, text, tip in (
                    ("md", "As &Markdown…", "The log as text, for a wiki or for notes"),
                    ("csv", "As &CSV…", "The log as a table, for a spreadsheet"),
                )
            ),
            Command(
                "handouts.log_secrets",
                _LOG_MENU,
                "&Leave out the referee's notes and rolls",
                self._toggle_secrets,
                group=_GROUP,
                tip="Export the log for the players, with each jump as the crew saw it",
                checked=lambda: not self._with_secrets,
            ),
        ]

    def hex_commands(self, hex_: Hex) -> list[tuple[str, Callable[[], object]]]:
        from misjump.ui.files.handouts.subjects import Subject

        return [
            ("Jump map from here…", partial(self.open, hex_, Subject.JUMP_MAP)),
            ("Subsector handout…", partial(self.open, hex_, Subject.SUBSECTOR)),
        ]

    def open(self, place: Hex | None = None, subject: "Subject | None" = None) -> "HandoutDialog":
        from misjump.ui.files.handouts.dialog import HandoutDialog
        from misjump.ui.files.handouts.subjects import Subject

        if self._session.opened_system and not subject:
            place, subject = self._session.opened_system, Subject.SYSTEM
        if self.dialog is None:
            self.dialog = HandoutDialog(self._session, self._window, self._view, self._shown_jump)
        self.dialog.offer(place or self._session.selected or self._view.middle_hex(), subject)
        return self.dialog

    def _save_prep_sheet(self) -> None:
        from misjump.handouts.prep_sheet import saving_prep_sheet
        from misjump.prep.expedition import expedition_of
        from misjump.ui.kit.saving import save_as

        session, voyage = self._session, self._voyage()
        expedition = expedition_of(session.campaign, session.atlas, session.rules)
        if voyage and expedition:
            ends = (place_name(expedition.atlas, voyage.stops[end]) for end in (0, -1))
            notes = session.campaign.notes
            write = partial(saving_prep_sheet, expedition=expedition, voyage=voyage, notes=notes)
            save_as(self._window, " to ".join(ends), "pdf", write, session.announced.emit)

    def _save_log(self, ending: str) -> None:
        from misjump.handouts.log_export import log_csv, log_markdown
        from misjump.ui.kit.saving import save_as

        session, export = self._session, log_csv if ending == "csv" else log_markdown

        def write(path: Path) -> None:
            text = export(session.campaign, session.atlas, with_secrets=self._with_secrets)
            save_bytes(path, text.encode("utf-8", "replace"))

        name = f"{session.campaign.name} log{' referee' if self._with_secrets else ''}"
        save_as(self._window, name, ending, write, session.announced.emit)

    def _toggle_secrets(self) -> None:
        self._with_secrets = not self._with_secrets
