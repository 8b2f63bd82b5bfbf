"""The voyages saved in the campaign, and the name to save one under."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from misjump.atlas.atlas import Atlas
from misjump.atlas.places import short_place_name
from misjump.campaign.edits.plans import discard_voyage, save_voyage
from misjump.campaign.plans import VoyageDraft
from misjump.rules.voyage import VoyageRequest
from misjump.ui.kit.buttons import Button, Kind, icon_button
from misjump.ui.kit.controls import line
from misjump.ui.kit.labels import Hint, Text
from misjump.ui.kit.popover import Popover
from misjump.ui.kit.theme import Size
from misjump.ui.map.card_list import CardList, NamedCard
from misjump.ui.map.voyage.planner import Planner
from misjump.ui.session import Session


def ends_of(atlas: Atlas, request: VoyageRequest, between: str = "→") -> str:
    start, end = (short_place_name(atlas, request.waypoints[at]) for at in (0, -1))
    return f"{start} {between} {end}"


class SavedList(CardList):
    done = Signal()
    """One has been opened or discarded."""

    def __init__(self, session: Session, planner: Planner) -> None:
        super().__init__(lambda: NamedCard(self._open, self._discard_button), most_in_sight=5.5)
        self._session = session
        self._planner = planner

    def refresh(self) -> None:
        atlas, voyages = self._session.atlas, self._session.campaign.plans.voyages
        for card, saved in zip(self.set_count(len(voyages)), voyages, strict=True):
            request = saved.request
            course = f"{ends_of(atlas, request)} · " if request.waypoints else ""
            card.show_words(saved.name, f"{course}{request.goal}")

    def _discard_button(self, card: NamedCard) -> Button:
        return icon_button("bin", "Discard this saved voyage", lambda: self._discard(card.name))

    def _open(self, name: str) -> None:
        campaign = self._session.campaign
        saved = next(each for each in campaign.plans.voyages if each.name == name)
        self._planner.set_draft(VoyageDraft.of(saved.request, campaign.ship_hex, name))
        self.done.emit()

    def _discard(self, name: str) -> None:
        self._session.do(discard_voyage(self._session.campaign, name))
        self.done.emit()


class OpenPopover(Popover):
    def __init__(self, session: Session, planner: Planner, owner: QWidget) -> None:
        self.saved = SavedList(session, planner)
        super().__init__(owner, Text("Saved voyages", bold=True), self.saved, width=302)
        self.saved.done.connect(self.close)

    def ask_at(self, anchor: QWidget) -> None:
        self.saved.refresh()
        self.open_at(anchor)


class SavePopover(Popover):
    def __init__(self, session: Session, planner: Planner, owner: QWidget) -> None:
        self._session = session
        self._planner = planner
        self.name = line("The voyage's name", "")
        self.save = Button("", self._save, kind=Kind.PRIMARY)
        hint = Hint("The one being planned is kept anyway. Name it to keep several.", Size.CAPTION)
        title = Text("Save this voyage as", bold=True)
        super().__init__(owner, title, self.name, hint, self.save, width=302)
        self.name.textChanged.connect(self._label_button)
        self.name.returnPressed.connect(self._save)

    def ask_at(self, anchor: QWidget) -> None:
        if request := self._planner.request:
            self.name.setPlaceholderText(ends_of(self._session.atlas, request, "to"))
            self.name.setText(self._planner.draft.name)
            self.name.selectAll()
            self._label_button()
            self.open_at(anchor)

    @property
    def _typed(self) -> str:
        return " ".join(self.name.text().split()) or self.name.placeholderText()

    def _label_button(self) -> None:
        taken = {each.name.casefold() for each in self._session.campaign.plans.voyages}
        self.save.setText("Replace the saved one" if self._typed.casefold() in taken else "Save")

    def _save(self) -> None:
        self.close()
        if request := self._planner.request:
            self._session.do(save_voyage(self._session.campaign, self._typed, request))
            self._session.announced.emit(f"The campaign now holds the voyage {self._typed}.")
