"""Keeps a copy of unsaved work on disk, and finds the copies that a crash left behind."""

import secrets
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from misjump.campaign.campaign import Campaign
from misjump.campaign.storage.file import CampaignFile, real_path
from misjump.campaign.storage.text import CampaignWriter
from misjump.campaign.storage.unsaved import unsaved_bytes
from misjump.errors import BadInputError
from misjump.files.home import home_folder
from misjump.files.saving import clear_old_drafts, make_folder, save_bytes

_DELAY_MS = 400
_RETRY_MS = 10_000
_POLL_MS = 20


class Claim:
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
        self._claim = Claim(self._folder / f"{secrets.token_hex(8)}.yaml")
        self._waiting: tuple[Campaign, CampaignFile | None] | None = None
        self._steps: Iterator[None] = iter(())
        self._disk = ThreadPoolExecutor(1)
        self._writing: Future[None] | None = None
        self._work: tuple[Campaign, CampaignFile | None] | None = None
        self._has_failed = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._step)

    @property
    def is_idle(self) -> bool:
        return not self._timer.isActive()

    def prepare(self, campaign: Campaign) -> None:
        """Use idle moments on a campaign just opened, so that its first copy is quick too."""
        self._steps = self._writer.prepare(campaign)
        self._timer.start(0)

    def keep(self, campaign: Campaign, file: CampaignFile | None) -> None:
        self._waiting = self._work = campaign, file
        self._steps = self._writer.prepare(campaign)
        # Not put off by each edit, or steady typing would never be kept.
        if not 0 <= self._timer.remainingTime() <= _DELAY_MS * 2:
            self._timer.start(_DELAY_MS)

    def keep_now(self, campaign: Campaign, file: CampaignFile | None) -> Path:
        self._finish_writing()
        save_bytes(self._claim.path, self._bytes(campaign, file))
        self._waiting = None
        return self._claim.path

    def discard(self) -> None:
        self._waiting = self._work = None
        self._finish_writing()
        with suppress(OSError):
            self._claim.path.unlink()
        self._claim.release()

    def adopt(self, claim: Claim) -> None:
        """Carry on in an abandoned copy, so that the work is never off the disk."""
        self.discard()
        self._claim = claim

    def abandoned(self) -> list[Claim]:
        """Copies whose program is no longer running, newest first. None is taken yet."""
        clear_old_drafts(self._folder)
        found = []
        for path in self._folder.glob("*.yaml"):
            if path != self._claim.path and (claim := Claim(path)).take():
                with suppress(OSError):
                    found.append((path.stat().st_mtime, claim))
                claim.release()
        return [claim for _, claim in sorted(found, key=lambda each: -each[0])]

    def _step(self) -> None:
        try:
            self._advance()
        except BadInputError as error:
            self._waiting = self._work
            if self._waiting:
                self._timer.start(_RETRY_MS)
                if not self._has_failed:
                    self._has_failed = True
                    self.failed.emit(str(error))

    def _advance(self) -> None:
        if self._writing and not self._writing.done():
            self._timer.start(_POLL_MS)
            return
        if self._writing:
            written, self._writing = self._writing, None
            written.result()
            self._has_failed = False
        for _ in self._steps:
            self._timer.start(0)
            return
        if self._waiting:
            data, self._waiting = self._bytes(*self._waiting), None
            self._writing = self._disk.submit(save_bytes, self._claim.path, data)
            self._timer.start(_DELAY_MS)

    def _bytes(self, campaign: Campaign, file: CampaignFile | None) -> bytes:
        make_folder(self._folder)
        if not self._claim.take():
            raise BadInputError(f"{self._folder}: cannot be written: it is read-only or full")
        return unsaved_bytes(campaign, file, self._writer, self._folder)

    def _finish_writing(self) -> None:
        if self._writing:
            wait([self._writing])
            self._writing = None
