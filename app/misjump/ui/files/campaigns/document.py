"""Ties the session's campaign to its file, its copy of unsaved work, and the window's title."""

import gc
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMainWindow

from misjump.campaign.campaign import Campaign
from misjump.campaign.demo import demo_campaign
from misjump.campaign.storage.backups import Label, add_backup, is_backup, modified_time, set_aside
from misjump.campaign.storage.file import CampaignFile, fingerprint_on_disk, open_file, save_file
from misjump.campaign.storage.text import CampaignWriter
from misjump.campaign.storage.unsaved import belongs_to
from misjump.errors import BadInputError
from misjump.files.reading import read_bytes
from misjump.files.yamlfile import MOST_BYTES
from misjump.ui.files.campaigns.recent import remember_campaign
from misjump.ui.files.campaigns.safety_copy import SafetyCopy, UnsavedCopy
from misjump.ui.session import Session

_LONG_LOG = 1000


class Document(QObject):
    """Asks nothing. What cannot be done raises BadInputError and leaves the session as it was."""

    def __init__(self, session: Session, window: QMainWindow) -> None:
        super().__init__(window)
        self._session = session
        self._window = window
        self._writer = CampaignWriter()
        self.file: CampaignFile | None = None
        self.saved: Campaign | None = None
        """What the file held when last opened or saved, if that is known."""
        self.safety_copy = SafetyCopy(self._writer, self)
        self._timed = session.campaign
        """The campaign that ``file.modified`` is the time of."""
        session.campaign_changed.connect(self._follow)
        session.saved_changed.connect(self._follow)
        self._follow()

    @property
    def unsaved_work(self) -> Campaign | None:
        """All that a crash would lose."""
        return self._session.campaign if self._session.is_modified else None

    def show(
        self,
        campaign: Campaign,
        file: CampaignFile | None,
        is_saved: bool = True,
        is_demo: bool = False,
    ) -> None:
        self.file, self._session.is_demo, self._timed = file, is_demo, campaign
        self.saved = campaign if is_saved else None
        self._session.open_campaign(campaign, is_saved)
        if len(campaign.log) > _LONG_LOG:
            # Otherwise each full collection walks the whole log, in the middle of some edit.
            gc.collect()
            gc.freeze()
        self.safety_copy.prepare(campaign)
        if file:
            remember_campaign(file.path)
        self._follow()

    def show_demo(self, demo: Campaign) -> None:
        self.show(demo, None, is_demo=True)

    def load(self, path: Path) -> list[str]:
        """Returns any warnings about the file and its house rules."""
        return self.take(*open_file(path))

    def take(self, campaign: Campaign, file: CampaignFile) -> list[str]:
        """As ``load``, of a file that has been read."""
        # Saving into a backup would spoil it, and the work would be thinned out with it.
        self.show(campaign, None if is_backup(file.path) else file)
        return [*file.notices, *self._session.rules_warnings]

    def recover(self, unsaved: UnsavedCopy) -> None:
        campaign, file = open_file(unsaved.path)[0], belongs_to(unsaved.path)
        is_demo = file is None and campaign.name == demo_campaign().name
        self.show(campaign, file, is_saved=False, is_demo=is_demo)
        self.safety_copy.adopt(unsaved)
        self._follow()

    def preparing_to_save(self) -> Iterator[None]:
        """Makes the text, which is the slow part. ``save`` reports anything wrong with it."""
        if self.file:
            with suppress(BadInputError):
                yield from self._writer.prepare(self._session.campaign, self.file.path.parent)

    def save(self, file: CampaignFile, overwrite: bool = False) -> None:
        self.file = save_file(self._session.campaign, file, self._writer, overwrite)
        remember_campaign(file.path)
        self.saved, self._session.is_demo = self._session.campaign, False
        self._session.mark_saved()

    def save_over_theirs(self, file: CampaignFile) -> Path:
        """Returns where the version on disk went."""
        theirs = read_bytes(file.path, MOST_BYTES)
        copy = set_aside(file.path, Label.FROM_DISK, theirs, modified_time(file.path))
        self.save(file._replace(fingerprint=fingerprint_on_disk(file), label=""))
        return copy

    def load_theirs(self, file: CampaignFile, for_good: bool = True) -> Path | None:
        """Returns where the window's version went; None if it is only a backup."""
        theirs, copy = open_file(file.path), None
        mine = self._writer.write(self._session.campaign, file.path.parent)
        if for_good:
            copy = set_aside(file.path, Label.FROM_WINDOW, mine, file.modified)
        else:
            add_backup(file.path, mine, file.modified)
        self.show(*theirs)
        return copy

    def agree_with(self, file: CampaignFile) -> None:
        """It holds the window's campaign, in other words."""
        self.file, self.saved = file, self._session.campaign
        self._session.mark_saved()

    def _follow(self) -> None:
        if self.file and self._session.campaign is not self._timed:
            self.file = self.file._replace(modified=time.time())
        self._timed = self._session.campaign
        name = " ".join(self._session.campaign.name.split()) or "Untitled"
        title = f"{name} ({self.file.path.name})" if self.file else name
        if self._session.is_demo:
            title += " (demo)"
        title = f"{title.replace('[*]', '[*][*]')}[*] – Misjump"
        is_blank = self.file is None and self._session.campaign == Campaign("")
        self._window.setWindowTitle("Misjump[*]" if is_blank else title)
        self._window.setWindowModified(self._session.is_modified)
        if work := self.unsaved_work:
            self.safety_copy.keep(work, self.file)
        else:
            self.safety_copy.discard()
