"""The voyages saved in the campaign: one to open, and the name to save under."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QCompleter, QLineEdit, QWidget

from misjump.atlas.places import place_name
from misjump.campaign.edits.plans import discard_voyage, draft_voyage, save_voyage
from misjump.campaign.plans import SavedVoyage, VoyageDraft
from misjump.rules.voyage import VoyageRequest
from misjump.ui.kit.controls import row
from misjump.ui.map.prepare.buttons import small_button
from misjump.ui.session import Session


class SavedVoyages(QWidget):
    opened = Signal(object)
    """With its VoyageDraft."""

    def __init__(self, session: Session, request: Callable[[], VoyageRequest | None]) -> None:
        super().__init__()
        self._session = session
        self._request = request
        self._listed: tuple[SavedVoyage, ...] = ()
        self.name = QLineEdit()
        self.names = QComboBox()
        self.names.setLineEdit(self.name)
        self.names.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.names.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.names.setAccessibleName("The voyage's name, and the saved voyages")
        self.name.setPlaceholderText("Name, or open one")
        # Completing "Home" to "Home again" would save over the wrong voyage.
        self.names.setCompleter(QCompleter(self))
        self.save = small_button("Save", self.save_now, "Save the voyage under this name")
        self.discard = small_button("×", self._discard, "Discard the saved voyage")
        self.setLayout(row(self.names, self.save, self.discard, stretch=self.names))
        self.names.activated.connect(self._open)
        self.name.textEdited.connect(self._rename)
        session.campaign_changed.connect(self._follow)
        self._follow()

    def save_now(self) -> None:
        if request := self._request():
            session, ends = self._session, (request.waypoints[0], request.waypoints[-1])
            usual = " to ".join(place_name(session.atlas, hex_) for hex_ in ends)
            session.do(save_voyage(session.campaign, self.name.text().strip() or usual, request))
            session.announced.emit(f"The campaign now holds the voyage {self.name.text()}.")

    def _follow(self) -> None:
        plans = self._session.campaign.plans
        name = plans.planning.name
        with QSignalBlocker(self.names):
            if plans.voyages is not self._listed:
                self._listed = plans.voyages
                self.names.clear()
                self.names.addItems([each.name for each in plans.voyages])
                self.names.setCurrentIndex(self.names.findText(name))
            if self.name.text() != name:
                self.name.setText(name)
        self.save.setEnabled(self._request() is not None)
        self.discard.setEnabled(any(each.name == name for each in self._listed))

    def _rename(self, name: str) -> None:
        campaign = self._session.campaign
        self._session.do(draft_voyage(campaign, replace(campaign.plans.planning, name=name)))

    def _open(self, index: int) -> None:
        saved = self._listed[index]
        self.opened.emit(VoyageDraft.of(saved.request, self._session.campaign.ship_hex, saved.name))

    def _discard(self) -> None:
        self._session.do(discard_voyage(self._session.campaign, self.name.text()))
