"""Notices that the campaign's file has changed on disk, and asks which version goes on."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.storage.backups import local_time
from misjump.campaign.storage.file import (
    KEEPING,
    CampaignFile,
    fingerprint_on_disk,
    open_file,
    with_lost_words,
)
from misjump.campaign.storage.summary import changes
from misjump.errors import BadInputError
from misjump.ui.files.campaigns.document import Document
from misjump.ui.kit.background import ThreadedWork
from misjump.ui.kit.dialogs import Then, ask
from misjump.ui.kit.messages import show_problem
from misjump.ui.session import Session

LATER = "Decide later"
_LOOK_MS = 1000
_GONE = "gone"
_TITLE = "The file has changed"
_CHECK = "Opened, but check this"
_Stamp = tuple[Path, int, int]


class Conflicts(QObject):
    """The file is polled, on a thread: shared and synced folders send no news, and may hang."""

    def __init__(
        self,
        session: Session,
        document: Document,
        window: QWidget,
        not_saved: Callable[[BadInputError, Then | None], None],
    ) -> None:
        super().__init__(window)
        self._session = session
        self._document = document
        self._window = window
        self._not_saved = not_saved
        self._stamp: _Stamp | None = None
        self._on_disk = ""
        """The fingerprint at the last look."""
        self._told = ""
        """The fingerprint that the referee has heard about."""
        self._looking = ThreadedWork(self)
        self.timer = QTimer(self, interval=_LOOK_MS)
        self.timer.timeout.connect(self._look)
        self.timer.start()

    def settle(self, then: Then | None = None, is_saving: bool = False, news: str = "") -> None:
        """For a file that is not as the window last saw it. ``news`` opens the question."""
        if not (file := self._document.file):
            return
        try:
            self._told = fingerprint_on_disk(file)
            campaign, theirs = open_file(file.path)
        except BadInputError as error:
            self._offer_to_replace(error, then, is_saving, news)
            return
        if campaign == self._session.campaign:
            self._document.agree_with(theirs)
            self._finish("", then, theirs.notices)
            return
        is_disk_newer = theirs.modified >= file.modified
        is_only_older = is_disk_newer and not self._session.is_modified
        differences = self._differences(campaign)
        # The window's version is now in no file, so closing must ask about it.
        self._session.mark_unsaved()
        choices = {
            "The one on &disk": partial(self._keep_theirs, then, not is_only_older),
            "The one in this &window": partial(self.keep_mine, then),
        }
        text = f"{news}“{file.path.name}” was changed outside this window.\n\n{differences}\n\n"
        text += which_is_newer(("on disk", theirs.modified), ("in this window", file.modified))
        ordered = choices if is_disk_newer else dict(reversed(choices.items()))
        ask(self._window, _TITLE, text, ordered, "Cancel" if is_saving else LATER)

    def keep_mine(self, then: Then | None = None) -> None:
        try:
            if file := self._document.file:
                copy = self._document.save_over_theirs(file)
                self._finish(f"Saved. The other version is kept for good, as “{copy.name}”", then)
        except BadInputError as error:
            self._not_saved(error, then)

    def _differences(self, theirs: Campaign) -> str:
        saved, mine = self._document.saved, self._session.campaign
        if saved is None:
            return f"You have unsaved changes. Against the file: {changes(theirs, mine)}."
        unsaved = changes(saved, mine) if self._session.is_modified else ""
        on_disk = changes(saved, theirs) or "only its layout or comments changed"
        here = f"You have unsaved changes: {unsaved}" if unsaved else "You have no unsaved changes"
        return f"{here}.\nOn disk: {on_disk}."

    def _keep_theirs(self, then: Then | None, for_good: bool) -> None:
        try:
            if file := self._document.file:
                copy = self._document.load_theirs(file, for_good)
                kept = f"kept for good, as “{copy.name}”" if copy else "now the latest backup"
                notices = self._document.file.notices if self._document.file else []
                self._finish(f"Opened the one on disk. The other is {kept}", then, notices)
        except BadInputError as error:
            show_problem(self._window, "Nothing was changed", str(error))

    def _offer_to_replace(
        self, error: BadInputError, then: Then | None, is_saving: bool, news: str
    ) -> None:
        self._session.mark_unsaved()
        text = (
            f"{news}The file was changed outside this window, and cannot be opened.\n\n{error}\n\n"
        )
        if is_saving:
            text += "If you save over it, it is kept for good beside the campaign."
            keep = {"Keep the one in this &window": partial(self.keep_mine, then)}
            ask(self._window, _TITLE, text, keep)
        else:
            text += "Correct it, or save the version in this window. Neither will be lost."
            show_problem(self._window, _TITLE, text)

    def _finish(self, news: str, then: Then | None, warnings: Sequence[str] = ()) -> None:
        self._told = ""
        if news:
            self._session.announced.emit(news)
        self._session.commands_changed.emit()
        if then:
            then()
        else:
            show_warnings(self._session, self._window, warnings, self._document.file)

    def _look(self) -> None:
        file = self._document.file
        if file and file.fingerprint and not self._looking.is_running:
            stamp, known = self._stamp, self._on_disk
            self._looking.start(lambda _: _state(file, stamp, known), partial(self._see, file))

    def _see(self, looked_at: CampaignFile, state: tuple[_Stamp | None, str]) -> None:
        # The same twice running, or it may be half written.
        is_steady = state == (self._stamp, self._on_disk)
        self._stamp, self._on_disk = state
        file = self._document.file
        if not file or (file.path, file.fingerprint) != (looked_at.path, looked_at.fingerprint):
            return
        if self._on_disk == file.fingerprint:
            self._told = ""
        elif is_steady and self._on_disk not in ("", self._told) and _is_undisturbed():
            if self._on_disk == _GONE:
                self._told = _GONE
                self._session.mark_unsaved()
                self._session.announced.emit(f"{file.path} is gone. Save to write it again.")
            else:
                self.settle()


def _state(file: CampaignFile, last: _Stamp | None, fingerprint: str) -> tuple[_Stamp | None, str]:
    """The file is read only if its time or size is new. If it cannot be, nothing is known."""
    try:
        stat = file.path.stat()
        stamp = file.path, stat.st_mtime_ns, stat.st_size
        return stamp, fingerprint if stamp == last else fingerprint_on_disk(file)
    except FileNotFoundError:
        return None, _GONE
    except (OSError, BadInputError):
        return None, ""


def _is_undisturbed() -> bool:
    """What a dialog is editing must not be replaced beneath it."""
    return not (QApplication.activeModalWidget() or QApplication.activePopupWidget())


def which_is_newer(*versions: tuple[str, float]) -> str:
    """Each is where it is, and when it was changed. Of two at the same instant, the first wins."""
    newer, older = sorted(versions, key=lambda each: -each[1])
    return (
        f"The one {newer[0]} is newer: {when(local_time(newer[1]))}.\n"
        f"The one {older[0]} is from {when(local_time(older[1]))}.\n\n"
        "Which should the campaign go on from? The other is kept, under File > Restore a backup."
    )


def when(time: datetime) -> str:
    return f"{time.day} {time:%B %Y at %H:%M:%S}"


def show_warnings(
    session: Session, window: QWidget, warnings: Sequence[str], file: CampaignFile | None
) -> None:
    if warnings:
        text = "\n\n".join(each if each.endswith('"') else f"{each}." for each in warnings)
        if file:
            text = text.replace(str(file.path), file.path.name)
            text = text.replace(f". {KEEPING}", f".\n\n{KEEPING}")
        if whole := file and with_lost_words(file):
            keep = {"&Keep the words": partial(_keep_words, session, whole)}
            ask(window, _CHECK, text, keep, "Leave them out")
        else:
            show_problem(window, _CHECK, text)


def _keep_words(session: Session, whole: Campaign) -> None:
    session.do(Edit("Keep the words as typed", whole))
    session.announced.emit("The words are back. Saving puts them in quotes.")
