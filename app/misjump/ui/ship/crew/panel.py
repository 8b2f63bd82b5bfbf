"""The roster, with the jump stations under it."""

from functools import partial

from PySide6.QtCore import QPoint, QSignalBlocker, Signal
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QMenu, QVBoxLayout, QWidget

from misjump.campaign.edits.jump_out import crew_under_fire
from misjump.rules.character import Character
from misjump.ui.kit.board.roster import Roster
from misjump.ui.kit.board.station_rows import StationRows
from misjump.ui.kit.board.stations import BEST_CREW_TIP
from misjump.ui.kit.buttons import Button, Kind, icon_button
from misjump.ui.kit.cards import Invitation
from misjump.ui.kit.controls import pop_up_under, popup_menu, row
from misjump.ui.kit.crew_words import PRESENCES
from misjump.ui.kit.labels import OneLine, menu_text
from misjump.ui.kit.theme import GAP, MARGIN, Size, Tone, theme
from misjump.ui.kit.tokens import faces_of
from misjump.ui.session import Session
from misjump.ui.ship.crew.actions import CrewActions
from misjump.ui.ship.crew.portraits import dropped_file, is_picture


class CrewPanel(QWidget):
    menu_opening = Signal(QMenu, str)
    """A character's menu and their name, for the page to add battle roles to."""

    def __init__(self, session: Session, do: CrewActions) -> None:
        super().__init__()
        self._session = session
        self._do = do
        self._shown: tuple[object, ...] = ()
        self.count = OneLine(tone=Tone.QUIET)
        self.add = icon_button("plus", "Add characters", do.add)
        self.more = icon_button("more", "More about the crew", self._open_crew_menu)
        self.roster = _CrewList(do)
        self.add_first = Button("Add characters…", do.add)
        import_ = Button("Import files…", do.choose_files, kind=Kind.LINK)
        detail = "Drop their sheets on the window, or type a line for each."
        self.invitation = Invitation("person", "Nobody aboard", detail, self.add_first, import_)
        self.best = Button("Best crew", do.stations.pick_best, BEST_CREW_TIP, Kind.LINK)
        self.best.setAccessibleName("Best crew for the jump stations")
        self.stations = StationRows(do.stations)
        self._below = QWidget()
        self._lay_out()
        self.roster.edit_wanted.connect(do.edit)
        self.roster.removal_wanted.connect(do.remove)
        self.roster.digit_pressed.connect(self._put_at_number)
        self.roster.menu_wanted.connect(self._open_menu)
        self.roster.currentRowChanged.connect(self._follow_roster)
        do.choice_changed.connect(self.roster.choose)

    def refresh(self) -> None:
        campaign, rules = self._session.campaign, self._session.rules
        crew = crew_under_fire(campaign)
        self.add_first.set_kind(Kind.PRIMARY if campaign.ship else Kind.PLAIN)
        if (crew, campaign.stations, rules) == self._shown:
            return
        self._shown = crew, campaign.stations, rules
        with QSignalBlocker(self.roster):
            self.roster.show_crew(crew, faces_of(crew))
            if chosen := self._do.chosen:
                self.roster.choose(chosen.name)
        self._follow_roster()
        self.count.setText(str(len(crew) or ""))
        self.invitation.setVisible(not crew)
        for part in (self.roster, self.add, self.more):
            part.setVisible(bool(crew))
        self._below.setVisible(bool(crew and rules.procedure.stations))
        self.best.setVisible(self._do.stations.can_pick_best())
        self.stations.refresh()

    def _lay_out(self) -> None:
        heading, title = (OneLine(t, Size.HEADING, bold=True) for t in ("Crew", "Jump stations"))
        heading.setMinimumHeight(theme().px(32))
        top = row(heading, self.count, self.add, self.more, stretch=self.count, gap=0)
        top.insertSpacing(1, GAP)
        top.setContentsMargins(6, 0, 0, 0)
        below = QVBoxLayout(self._below)
        below.setContentsMargins(6, GAP, 6, 0)
        below.addLayout(row(title, self.best, stretch=title))
        below.addWidget(self.stations)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(MARGIN - 6, 8, MARGIN - 6, 10)
        layout.setSpacing(4)
        layout.addLayout(top)
        layout.addWidget(self.roster, stretch=1)
        layout.addWidget(self.invitation, stretch=1)
        layout.addWidget(self._below)

    def _follow_roster(self) -> None:
        chosen = self.roster.chosen
        self._do.choose(chosen.name if chosen else "")

    def _put_at_number(self, number: int) -> None:
        for station in list(self._session.rules.procedure.stations)[number - 1 : number]:
            self._do.put_at(station)

    def _open_crew_menu(self) -> None:
        menu = popup_menu(self)
        self._offer_adding(menu)
        pop_up_under(menu, self.more)

    def _open_menu(self, at: QPoint) -> None:
        menu = popup_menu(self)
        if chosen := self.roster.chosen:
            self._offer_character(menu, chosen)
        else:
            self._offer_adding(menu)
        menu.popup(at)

    def _offer_adding(self, menu: QMenu) -> None:
        menu.addAction("Add characters…", self._do.add)
        menu.addAction("Import files…", self._do.choose_files)

    def _offer_character(self, menu: QMenu, one: Character) -> None:
        if self.stations.seats:
            self.stations.menus.offer_seats(menu.addMenu("Jump station"), one.name)
        self.menu_opening.emit(menu, one.name)
        menu.addSeparator()
        for presence, text in PRESENCES.items():
            action = menu.addAction(text, partial(self._do.mark, presence))
            action.setCheckable(True)
            action.setChecked(one.presence is presence)
        menu.addSeparator()
        menu.addAction(menu_text(f"Edit {one.name}…"), partial(self._do.edit, one.name))
        menu.addAction(menu_text(f"Remove {one.name}"), self._do.remove)


class _CrewList(Roster):
    """A picture dropped on someone becomes their portrait. Any other drag is the window's."""

    def __init__(self, do: CrewActions) -> None:
        super().__init__()
        self._do = do
        self.viewport().setAcceptDrops(True)
        self.setAcceptDrops(True)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        path = dropped_file(event.mimeData())
        event.setAccepted(path is not None and is_picture(path))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        one = self.character_at(event.position().toPoint())
        event.setAccepted(one is not None)
        if one:
            self.choose(one.name)

    def dropEvent(self, event: QDropEvent) -> None:
        one, path = self.character_at(event.position().toPoint()), dropped_file(event.mimeData())
        if one and path:
            event.acceptProposedAction()
            self._do.give_portrait(one.name, path)
