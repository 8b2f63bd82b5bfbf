"""The File menu's campaign commands, and the choice of campaign at the start."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMainWindow

from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.demo import demo_campaign
from misjump.campaign.storage.backups import Backup, KeptVersion, Label, list_versions
from misjump.campaign.storage.file import (
    CampaignFile,
    naming_the_backup,
    newest_sound_backup,
    open_file,
    real_path,
)
from misjump.campaign.storage.summary import Summary, read_summary
from misjump.errors import BadInputError
from misjump.ui.files.campaigns.conflicts import show_warnings, when
from misjump.ui.files.campaigns.document import Document
from misjump.ui.files.campaigns.recent import recent_campaigns
from misjump.ui.files.campaigns.recovery import Recovery
from misjump.ui.files.campaigns.saving import CAMPAIGN_FILES, Saver, usual_folder
from misjump.ui.kit.background import END_SLICE, Job, ThreadedWork, waiting_for
from misjump.ui.kit.commands import Command
from misjump.ui.kit.dialogs import Then, ask, ask_file_to_open
from misjump.ui.kit.messages import show_problem
from misjump.ui.kit.waiting_clicks import when_ready
from misjump.ui.session import Session

_T = TypeVar("_T")
_Read = Callable[[], tuple[Campaign, CampaignFile]]


class CampaignMenu(QObject):
    def __init__(self, session: Session, window: QMainWindow) -> None:
        super().__init__(window)
        self._session = session
        self._window = window
        self.document = Document(session, window)
        self.saver = Saver(session, self.document, window)
        self._recovery = Recovery(session, self.document, self.saver.conflicts, window)
        self._summarising = ThreadedWork(self)
        self.needs_of: Callable[[Campaign], Iterator[object]] = lambda _: iter(())
        """What is loaded before a campaign takes the last one's place."""
        self.document.safety_copy.failed.connect(self._warn_unprotected)

    def commands(self) -> list[Command]:
        keys, saver = QKeySequence.StandardKey, self.saver
        return [
            Command("campaign.open", "File", "&Open a campaign…", self._choose, (keys.Open,), 10),
            Command("campaign.recent", "File", "Open &recent…", self._choose_recent, group=10),
            Command("campaign.demo", "File", "Open the de&mo", self.open_demo, group=10),
            Command(
                "campaign.save",
                "File",
                "&Save",
                saver.save,
                (keys.Save,),
                20,
                needs=self.document.preparing_to_save,
            ),
            Command("campaign.save_as", "File", "Save &as…", saver.save_as, ("Ctrl+Shift+S",), 20),
            Command("campaign.restore", "File", "Restore a &backup…", self._restore, group=20),
            Command("campaign.recover", "File", "Reco&ver unsaved work", self._recover, group=20),
            Command("campaign.rename", "Campaign", "Re&name the campaign…", self._rename, group=90),
        ]

    def start(self, path: Path | None, demo: Campaign | None = None) -> bool:
        """Whether there was anything to open.

        Raises BadInputError only for a ``path`` that cannot be opened.
        """
        if path:
            with naming_the_backup(path):
                self._load(path)
        elif demo:
            self.document.show_demo(demo)
        elif not self._recovery.recover_any():
            recent = recent_campaigns()
            return bool(recent) and self._load_or_refuse(recent[0])
        return True

    def open_demo(self, then: Then | None = None) -> None:
        def show(demo: Callable[[], Campaign]) -> None:
            self.document.show_demo(demo())
            if then:
                then()

        self._leave_for(demo_campaign, lambda demo: demo, show)

    def open(self, path: Path) -> None:
        show = partial(self._load_or_refuse, path)
        self._leave_for(partial(open_file, path), lambda found: found[0], show)

    def may_close(self) -> bool:
        """With unsaved work it says no, asks, and closes the window again when that is settled."""
        if self.document.unsaved_work is None:
            return True
        # A computer that is shutting down will not wait for the answer.
        self.rescue()
        self.saver.before_leaving(self._close)
        return False

    def rescue(self) -> Path | None:
        """Where unsaved work now is; None if there is none, or it could not be written."""
        if work := self.document.unsaved_work:
            with suppress(BadInputError):
                return self.document.safety_copy.keep_now(work, self.document.file)
        return None

    def _close(self) -> None:
        self._session.mark_saved()
        self._window.close()

    def _leave_for(
        self,
        read: Callable[[], _T],
        campaign_in: Callable[[_T], Campaign],
        show: Callable[[Callable[[], _T]], object],
    ) -> None:
        """``show`` is given what ``read`` has already returned or raised, as a function."""
        answers: list[Future[_T]] = []

        def reading() -> Iterator[object]:
            answers.append(answer := (yield from waiting_for(read)))
            if not answer.exception():
                yield from self.needs_of(campaign_in(answer.result()))
            yield END_SLICE

        def show_unless_edited(left: Campaign) -> None:
            # The window has stayed alive meanwhile.
            if self._session.campaign is left:
                show(answers[-1].result if answers else read)
            else:
                self._leave_for(read, campaign_in, show)

        def begin() -> None:
            when_ready(self._session, reading, partial(show_unless_edited, self._session.campaign))

        self.saver.before_leaving(begin)

    def _load(self, path: Path, read: _Read | None = None) -> None:
        if not self._recovery.recover_any(real_path(path)):
            warnings = self.document.take(*read()) if read else self.document.load(path)
            show_warnings(self._session, self._window, warnings, self.document.file)

    def _load_or_refuse(self, path: Path, read: _Read | None = None) -> bool:
        try:
            self._load(path, read)
        except BadInputError as error:
            self._refuse(path, error)
            return False
        return True

    def _refuse(self, path: Path, error: BadInputError) -> None:
        title, text = "The campaign was not opened", f"{error}\n\nNothing on disk was changed."
        if found := newest_sound_backup(path):
            backup, campaign = found
            # With no fingerprint, Save asks first and keeps the refused file as a copy.
            show = partial(self.document.show, campaign, CampaignFile(real_path(path)), False)
            text += f" There is a backup, saved on {when(backup.saved)}."
            ask(self._window, title, text, {"Open the &backup": show})
        else:
            show_problem(self._window, title, text)

    def _recover(self) -> None:
        if self.document.safety_copy.abandoned():
            self.saver.before_leaving(self._recovery.recover_any)
        else:
            self._session.announced.emit("No unsaved work was left behind.")

    def _choose(self) -> None:
        ask_file_to_open(self._window, "Open a campaign", CAMPAIGN_FILES, self.open, usual_folder())

    def _choose_recent(self) -> None:
        from misjump.ui.files.campaigns.dialogs import Choice, FileList

        choices = [
            Choice(path.stem, str(path.parent), partial(self.open, path))
            for path in recent_campaigns()
        ]
        if choices:
            FileList(self._window, "Recent campaigns", "Open", choices).open()
        else:
            self._session.announced.emit("No campaign has been opened or saved yet.")

    def _restore(self) -> None:
        from misjump.ui.files.campaigns.dialogs import Choice, FileList

        file, session = self.document.file, self._session
        if not (file and (versions := list_versions(file.path))):
            session.announced.emit("No backups yet. Each save keeps the one before it.")
            return

        def summarise(job: Job) -> list[Summary | None]:
            wanted = (each for each in versions if not job.cancelled.is_set())
            return [read_summary(each.path, file.path.parent) for each in wanted]

        def describe(summaries: list[Summary | None]) -> None:
            dialog.show_details(
                [
                    each.words(session.campaign, session.atlas) if each else version.path.name
                    for each, version in zip(summaries, versions, strict=True)
                ]
            )

        choices = [
            Choice(_title(each), "Reading…", partial(self._go_back, each.path, when(each.saved)))
            for each in versions
        ]
        hint = "The campaign goes back to how it was then. Undo returns to the present."
        dialog = FileList(self._window, "Restore a backup", "Restore", choices, hint)
        dialog.finished.connect(self._summarising.cancel)
        dialog.open()
        self._summarising.start(summarise, describe)

    def _go_back(self, path: Path, saved: str) -> None:
        try:
            campaign, file = open_file(path)
        except BadInputError as error:
            show_problem(self._window, "The backup was not opened", str(error))
        else:
            self._session.do(Edit(f"Restore the backup of {saved}", campaign))
            self._session.announced.emit(f"Restored the backup of {saved}")
            if file.label != Label.COMMENTS:
                show_warnings(self._session, self._window, file.warnings, file)

    def _rename(self) -> None:
        from misjump.ui.files.campaigns.dialogs import RenameDialog

        def rename(name: str) -> None:
            self._session.do(
                Edit("Rename the campaign", replace(self._session.campaign, name=name))
            )

        RenameDialog(self._window, self._session.campaign.name, rename).open()

    def _warn_unprotected(self, reason: str) -> None:
        text = f"No copy of your unsaved work could be kept, so a crash would lose it.\n\n{reason}"
        show_problem(self._window, "Save your work", text)


def _title(version: Backup | KeptVersion) -> str:
    if isinstance(version, Backup):
        return when(version.saved)
    return f"{when(version.saved)}, kept for good ({version.path.stem.rpartition('(')[2]}"
