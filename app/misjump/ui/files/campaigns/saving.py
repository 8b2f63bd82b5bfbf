"""Saving, with every question that it can raise."""

import re
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QWidget

from misjump.campaign.storage.file import CampaignFile, ChangedOnDiskError, real_path
from misjump.errors import BadInputError
from misjump.ui.files.campaigns.conflicts import Conflicts
from misjump.ui.files.campaigns.document import Document
from misjump.ui.files.campaigns.recent import recent_campaigns
from misjump.ui.kit.dialogs import Then, ask, ask_file_to_save
from misjump.ui.session import Session

CAMPAIGN_FILES = "Campaigns (*.yaml *.yml)"


def usual_folder() -> Path:
    if recent := recent_campaigns():
        return recent[0].parent
    places = QStandardPaths.StandardLocation
    documents = Path(QStandardPaths.writableLocation(places.DocumentsLocation))
    # Qt would offer a folder that is not there as a file's name.
    return documents if documents.is_dir() else Path.home()


class Saver:
    """Each method calls ``then`` only once the work is safe, or knowingly given up."""

    def __init__(self, session: Session, document: Document, window: QWidget) -> None:
        self._session = session
        self._document = document
        self._window = window
        self.conflicts = Conflicts(session, document, window, self._offer_elsewhere)

    def before_leaving(self, then: Then) -> None:
        if self._document.unsaved_work is None:
            then()
            return
        name = (
            "the demo"
            if self._session.is_demo
            else f"“{self._session.campaign.name or 'Untitled'}”"
        )
        text = f"What has changed in {name} will be lost unless you save it."
        save = partial(self.save, then)
        if self._session.campaign.jump:
            text += "\n\nThe jump is saved too, and goes on from this roll."
        ask(self._window, "Save the changes?", text, {"&Save": save, "&Discard the changes": then})

    def save(self, then: Then | None = None) -> None:
        if self._document.file:
            self._write(self._document.file, then)
        else:
            self.save_as(then)

    def save_as(self, then: Then | None = None) -> None:
        file = self._document.file
        stem = " ".join(re.sub(r"[^\w '-]", " ", self._session.campaign.name).split())[:60]
        offered = file.path if file else usual_folder() / f"{stem or 'Campaign'}.yaml"
        save = partial(self.save_to, then=then)
        ask_file_to_save(
            self._window, "Save the campaign as", CAMPAIGN_FILES, save, offered, "yaml"
        )

    def save_to(self, path: Path, then: Then | None = None) -> None:
        file = self._document.file
        if file and file.path == real_path(path):
            self._write(file, then)
        else:
            # The file dialog has already asked about replacing another file.
            self._write(CampaignFile(real_path(path)), then, overwrite=True)

    def _write(self, file: CampaignFile, then: Then | None, overwrite: bool = False) -> None:
        try:
            self._document.save(file, overwrite)
        except ChangedOnDiskError:
            self.conflicts.settle(then, is_saving=True)
        except BadInputError as error:
            self._offer_elsewhere(error, then)
        else:
            saved = self._document.file
            kept = f". {saved.kept_news}" if saved and saved.kept_as else ""
            self._session.announced.emit(f"Saved {file.path.name if kept else file.path}{kept}")
            self._session.commands_changed.emit()
            if then:
                then()

    def _offer_elsewhere(self, error: BadInputError, then: Then | None) -> None:
        text = f"The campaign was not saved. Your work is still in this window.\n\n{error}"
        ask(self._window, "Not saved", text, {"Save &elsewhere…": partial(self.save_as, then)})
