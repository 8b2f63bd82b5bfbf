"""The Log's page: the timeline, beside the chosen entry."""

from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QWidget

from misjump.campaign.edits import log as edits
from misjump.campaign.log import LogEntry
from misjump.ui.kit.buttons import Button, Kind
from misjump.ui.kit.cards import Invitation
from misjump.ui.kit.controls import pop_up_under, popup_menu
from misjump.ui.kit.keys import spelt
from misjump.ui.kit.list_page import ListPage
from misjump.ui.log.entry_view import EntryView
from misjump.ui.log.summary import place_of
from misjump.ui.log.timeline import Timeline
from misjump.ui.session import PlaceName, Session

_TIMELINE_WIDTH = 520
_PICTURE_SHARE = 0.48
_EXPORTS = ("handouts.log_md", "handouts.log_csv", "handouts.log_secrets")


class LogPage(ListPage):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__("Log", _TIMELINE_WIDTH, parent)
        self._session = session
        self._log: tuple[LogEntry, ...] | None = None
        self.timeline = Timeline(session)
        self.view = EntryView(session)
        self.export = Button("Export", self._offer_exports, icon="download")
        self.write = Button("Write…", self._write, f"A new entry ({spelt('Ctrl+L')})", icon="plus")
        self.correct_it = Button(
            "Correct…", self.correct, "Its date, words or course", icon="pencil"
        )
        self.delete_it = Button("Delete", self.delete, "Undo brings it back", icon="bin")
        self.to_map = Button("Show on the map", self.show_on_map, kind=Kind.PRIMARY)
        self.write_first = Button("Write an entry…", self._write, kind=Kind.PRIMARY)
        self.invitation = Invitation(
            "book",
            "Nothing is logged yet",
            "Every jump, refuelling, battle and repair will be here, each jump with its picture.",
            self.write_first,
        )
        self.fill(self.timeline, (self.export, self.write), self.view, self.invitation)
        self.set_actions((self.correct_it, self.delete_it), self.to_map)
        self.timeline.picked.connect(self._show_chosen)
        self.timeline.entered.connect(self.show_on_map)
        self.timeline.doubleClicked.connect(self.correct)
        self.timeline.delete_pressed.connect(self.delete)
        self.view.name.textEdited.connect(self._rename)
        self.view.notes.edited.connect(self._annotate)
        session.campaign_changed.connect(self.refresh_if_shown)
        session.atlas_changed.connect(self._rename_places)

    def refresh(self) -> None:
        if (log := self._session.campaign.log) is not self._log:
            self._log = log
            self.timeline.show_rows(log[::-1])
            self.count.setText(f"{len(log):,} {'entry' if len(log) == 1 else 'entries'}")
            self.show_empty(not log, self.write_first)
            self._show_chosen()

    def correct(self) -> None:
        from misjump.ui.log.entry_dialog import EntryDialog

        if self.timeline.chosen:
            EntryDialog(self._session, self.timeline.chosen_index, self).open()

    def delete(self) -> None:
        if self.timeline.chosen:
            self._session.do(edits.delete_entry(self._session.campaign, self.timeline.chosen_index))
            self._session.announced.emit("Deleted the log entry. Undo brings it back.")

    def show_on_map(self) -> None:
        entry = self.timeline.chosen
        if entry and entry.jump:
            self._session.go_to(PlaceName.MAP)
            self._session.jump_wanted.emit(entry.jump, entry.name)
        elif entry and (hex_ := place_of(entry)):
            self._session.show_on_map(hex_)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.view.picture.setFixedHeight(round(self.height() * _PICTURE_SHARE))

    def _write(self) -> None:
        self._session.command_wanted.emit("log.new")

    def _offer_exports(self) -> None:
        menu, window = popup_menu(self), self.window()
        menu.addActions([action for id_ in _EXPORTS if (action := window.findChild(QAction, id_))])
        pop_up_under(menu, self.export)

    def _rename(self, name: str) -> None:
        index = self.timeline.chosen_index
        self._session.do(edits.name_entry(self._session.campaign, index, name))

    def _annotate(self, notes: str) -> None:
        index = self.timeline.chosen_index
        self._session.do(edits.annotate_entry(self._session.campaign, index, notes))

    def _rename_places(self) -> None:
        self._log = None
        self.refresh_if_shown()

    def _show_chosen(self) -> None:
        if entry := self.timeline.chosen:
            self.view.show_entry(entry)
            self.to_map.setVisible(bool(entry.jump or place_of(entry)))
