"""Brings back the work that a crash left unsaved, unless its file has moved on since."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from misjump.campaign.storage.backups import Label, modified_time, set_aside
from misjump.campaign.storage.file import CampaignFile, fingerprint_on_disk, open_file
from misjump.campaign.storage.text import CampaignWriter
from misjump.campaign.storage.unsaved import belongs_to
from misjump.errors import BadInputError
from misjump.ui.files.campaigns.conflicts import LATER, Conflicts, show_warnings, which_is_newer
from misjump.ui.files.campaigns.document import Document
from misjump.ui.files.campaigns.safety_copy import UnsavedCopy
from misjump.ui.kit.dialogs import ask
from misjump.ui.kit.messages import show_problem
from misjump.ui.session import Session


class Recovery:
    def __init__(
        self, session: Session, document: Document, conflicts: Conflicts, window: QWidget
    ) -> None:
        self._session = session
        self._document = document
        self._conflicts = conflicts
        self._window = window

    def recover_any(self, path: Path | None = None) -> bool:
        """The latest work, or the latest for this file. Whether a campaign was opened."""
        copies = [
            unsaved
            for unsaved in self._document.safety_copy.abandoned()
            if path is None or ((file := belongs_to(unsaved.path)) and file.path == path)
        ]
        for unsaved in copies:
            if unsaved.take() and unsaved.path.exists() and self._open(unsaved, len(copies) > 1):
                return True
            unsaved.release()
        return False

    def _open(self, unsaved: UnsavedCopy, has_others: bool) -> bool:
        file = belongs_to(unsaved.path)
        has_changed = file is not None and _has_changed(file)
        if file and has_changed and modified_time(file.path) >= file.modified:
            # A newer file that is damaged is no better than the work.
            with suppress(BadInputError):
                self._open_newer_file(unsaved, file)
                return True
        if not self._bring_back(unsaved):
            return False
        stopped = f"Misjump stopped before “{self._session.campaign.name or 'Untitled'}” was saved."
        if has_changed:
            self._conflicts.settle(news=f"{stopped} Your changes are back in this window.\n\n")
            return True
        text = f"{stopped} Your changes are back; save to keep them."
        if has_others:
            text += "\n\nThere is more: afterwards, choose File > Recover unsaved work."
        show_problem(self._window, "Unsaved work recovered", text)
        return True

    def _bring_back(self, unsaved: UnsavedCopy) -> bool:
        try:
            self._document.recover(unsaved)
        except BadInputError as error:
            kept = unsaved.path
            with suppress(OSError):
                kept = kept.rename(kept.with_suffix(".unreadable"))
            text = f"{error}\n\nIt is kept as {kept}"
            show_problem(self._window, "Unsaved work could not be recovered", text)
            return False
        return True

    def _open_newer_file(self, unsaved: UnsavedCopy, file: CampaignFile) -> None:
        work = CampaignWriter().write(open_file(unsaved.path)[0], file.path.parent)
        warnings = self._document.load(file.path)
        # With no answer, it must be there for the next start.
        unsaved.release()
        text = f"Misjump stopped with unsaved work, but “{file.path.name}” has changed since.\n\n"
        text += which_is_newer(
            ("on disk", modified_time(file.path)), ("that was not saved", file.modified)
        )
        choices = {
            "The one on &disk": partial(self._keep_as_copy, unsaved, file, work, warnings),
            "The &unsaved one": partial(self._use, unsaved),
        }
        ask(self._window, "The file is newer than your unsaved work", text, choices, LATER)

    def _keep_as_copy(
        self, unsaved: UnsavedCopy, file: CampaignFile, work: bytes, warnings: list[str]
    ) -> None:
        try:
            copy = set_aside(file.path, Label.UNSAVED, work, file.modified)
        except BadInputError as error:
            show_problem(self._window, "The unsaved work stays where it was", str(error))
            return
        if unsaved.take():
            unsaved.remove()
        self._session.announced.emit(f"The unsaved work is kept for good, as “{copy.name}”")
        show_warnings(self._session, self._window, warnings, self._document.file)

    def _use(self, unsaved: UnsavedCopy) -> None:
        if not (unsaved.take() and unsaved.path.exists()):
            self._session.announced.emit("Another Misjump has taken that work.")
        elif self._bring_back(unsaved):
            self._conflicts.keep_mine()
            return
        unsaved.release()


def _has_changed(file: CampaignFile) -> bool:
    try:
        return fingerprint_on_disk(file) != file.fingerprint
    except BadInputError:
        return False
