"""The wizard once the dice are done: the outcome, and the referee's last word on it."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.campaign.edits.jumps import name_transit
from misjump.campaign.system_scenes import is_told_in_system
from misjump.rules.jump.outcomes import STAYS, Outcome
from misjump.ui.kit.buttons import Button, Kind
from misjump.ui.kit.cards import Fold
from misjump.ui.kit.controls import line
from misjump.ui.kit.theme import GAP
from misjump.ui.map.jump.disaster_box import DisasterBox
from misjump.ui.map.jump.outcome import OutcomeView
from misjump.ui.map.jump.overruling import OverrulingForm
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.map.jump.transit import EmergenceForm, TransitCard
from misjump.ui.session import Session


class Aftermath(QWidget):
    def __init__(
        self,
        session: Session,
        play: JumpPlay,
        outcome: OutcomeView,
        overruling: OverrulingForm,
        additions: QWidget,
        parent: QWidget | None,
    ) -> None:
        super().__init__(parent)
        self._session = session
        self._play = play
        self.days = TransitCard(session)
        self.outcome = outcome
        self.disaster = DisasterBox(play)
        self.overruling = overruling
        self.emergence = EmergenceForm(session)
        self.name = line("The jump's name", "", "Let the players name it")
        self.replay = Button(
            "Watch it again",
            lambda: session.command_wanted.emit("jump.replay"),
            kind=Kind.LINK,
            icon="replay",
        )
        self.change = Fold("", QWidget())
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP)
        for widget in (self.days, self.outcome, additions, self.change):
            layout.addWidget(widget)
        # Last, since Qt styles a widget afresh each time that it gains an ancestor.
        changes = QVBoxLayout(self.change.content)
        changes.setContentsMargins(0, 0, 0, 0)
        changes.setSpacing(GAP)
        for part in (self.disaster, self.overruling, self.emergence, self.name, self.replay):
            changes.addWidget(part)
        self.name.textEdited.connect(self._rename)
        play.changed.connect(self._refresh)
        self._refresh()

    def _rename(self, name: str) -> None:
        if self._play.jump:
            self._play.rename(name)
        else:
            self._session.do(name_transit(self._session.campaign, name))

    def _refresh(self) -> None:
        shown, is_in_wizard = self._play.shown, self._play.jump is not None
        if shown is None:
            self.change.set_open(False)
            return
        has_name = shown.result.outcome not in (Outcome.ARRIVED, *STAYS)
        has_ring = shown.result.actual is not None and not is_told_in_system(shown.result)
        title = "Change or name it" if has_name else "Change it"
        self.change.button.setText(f"{title}, or drag the green ring" if has_ring else title)
        self.name.setVisible(has_name)
        if self.name.text() != (name := self._play.name if is_in_wizard else shown.name):
            self.name.setText(name)
        self.days.setVisible(not is_in_wizard)
        self.emergence.setVisible(not is_in_wizard)
        self.overruling.setVisible(is_in_wizard)
        self.disaster.setVisible(is_in_wizard and shown.result.outcome is Outcome.DISASTER)
        self.replay.setVisible(shown.result.is_off_course and shown.result.actual is not None)
