"""Keeps a copy of unsaved work on disk, and finds the copies that a crash left behind."""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from misjump.campaign.campaign import Campaign
from misjump.campaign.storage.file import CampaignFile, real_path
from misjump.campaign.storage.text import CampaignWriter
from misjump.campaign.storage.unsaved import unsaved_bytes
from misjump.errors import BadInputError
from misjump.files.held import when_free
from misjump.files.home import home_folder
from misjump.files.saving import clear_old_drafts, make_folder, save_bytes
from misjump.ui.kit.background import SlicedWork, ThreadedWork

_DELAY_MS = 400
_RETRY_MS = 10_000


class UnsavedCopy:
    """A copy of unsaved work, and the lock that keeps every other running Misjump away from it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = QLockFile(str(path.with_suffix(".lock")))
        # However old, a lock holds for as long as its process lives.
        self._lock.setStaleLockTime(0)

    def take(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def release(self) -> None:
        self._lock.unlock()

    def remove(self) -> None:
        with suppress(OSError):
            when_free(self.path.unlink)
        self.release()


class SafetyCopy(QObject):
    """Text is made on the window's thread in short steps; only the wait for the disk is not.

    A thread that made the text would hold Python's lock against the window.
    """

    failed = Signal(str)
    """Once, until a copy has been written again."""

    def __init__(self, writer: CampaignWriter, parent: QObject) -> None:
        super().__init__(parent)
        self._writer = writer
        self._folder = real_path(home_folder() / "unsaved")
        self._unsaved = UnsavedCopy(self._folder / f"{secrets.token_hex(8)}.yaml")
        self._waiting: tuple[Campaign, CampaignFile | None] | None = None
        self._steps: Iterator[None] = iter(())
        self._preparing = SlicedWork(self)
        self._writing = ThreadedWork(self, delays_exit=True)
        self._work: tuple[Campaign, CampaignFile | None] | None = None
        self._has_failed = False
        self._delay = QTimer(self, singleShot=True)
        self._delay.timeout.connect(self._take_steps)

    @property
    def is_idle(self) -> bool:
        return not (self._delay.isActive() or self._is_at_work)

    @property
    def _is_at_work(self) -> bool:
        return self._preparing.is_running or self._writing.is_running

    def prepare(self, campaign: Campaign) -> None:
        """Use idle moments on a campaign just opened, so that its first copy is quick too."""
        self._steps = self._writer.prepare(campaign, self._folder)
        # Once the map has been drawn, so that no frame waits for both.
        self._preparing.cancel()
        self._delay.start(_DELAY_MS)

    def keep(self, campaign: Campaign, file: CampaignFile | None) -> None:
        self._waiting = self._work = campaign, file
        self._steps = self._writer.prepare(campaign, self._folder)
        # Not put off by each edit, or steady typing would never be kept.
        if self._is_at_work:
            self._take_steps()
        elif not 0 <= self._delay.remainingTime() <= _DELAY_MS * 2:
            self._delay.start(_DELAY_MS)

    def keep_now(self, campaign: Campaign, file: CampaignFile | None) -> Path:
        self._finish_writing()
        save_bytes(self._unsaved.path, self._bytes(campaign, file))
        self._waiting = None
        return self._unsaved.path

    def discard(self) -> None:
        self._waiting = self._work = None
        self._finish_writing()
        self._unsaved.remove()

    def adopt(self, unsaved: UnsavedCopy) -> None:
        """Carry on in an abandoned copy, so that the work is never off the disk."""
        self.discard()
        self._unsaved = unsaved

    def abandoned(self) -> list[UnsavedCopy]:
        """Copies whose program is no longer running, newest first. None is taken yet."""
        clear_old_drafts(self._folder)
        found = []
        for path in self._folder.glob("*.yaml"):
            if path != self._unsaved.path and (unsaved := UnsavedCopy(path)).take():
                with suppress(OSError):
                    found.append((path.stat().st_mtime, unsaved))
                unsaved.release()
        return [unsaved for _, unsaved in sorted(found, key=lambda each: -each[0])]

    def _take_steps(self) -> None:
        # One write at a time. The end of the one under way comes back here.
        if not self._writing.is_running:
            self._preparing.start(self._steps, self._write, self._retry_later, slice_seconds=0)

    def _write(self) -> None:
        if not self._waiting:
            return
        try:
            path, data = self._unsaved.path, self._bytes(*self._waiting)
        except BadInputError as error:
            self._retry_later(error)
            return
        self._writing.start(lambda _job: save_bytes(path, data), self._written, self._retry_later)
        self._waiting = None
        self._delay.start(_DELAY_MS)

    def _written(self, _answer: None) -> None:
        self._has_failed = False
        self._carry_on()

    def _carry_on(self) -> None:
        if not self._delay.isActive():
            self._take_steps()

    def _retry_later(self, error: Exception) -> None:
        if self._work and isinstance(error, BadInputError):
            self._waiting = self._work
            self._delay.start(_RETRY_MS)
            if not self._has_failed:
                self._has_failed = True
                self.failed.emit(str(error))

    def _bytes(self, campaign: Campaign, file: CampaignFile | None) -> bytes:
        make_folder(self._folder)
        if not self._unsaved.take():
            raise BadInputError(f"{self._folder}: cannot be written: it is read-only or full")
        return unsaved_bytes(campaign, file, self._writer, self._folder)

    def _finish_writing(self) -> None:
        if self._writing.is_running:
            # How it ends no longer matters, since the file is about to be replaced or removed.
            self._writing.cancel()
            self._writing.wait()
            self._carry_on()
