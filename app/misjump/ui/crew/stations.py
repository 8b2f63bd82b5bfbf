"""The jump stations that the rules use, as a board."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.campaign.edits.stations import assign, best_crew, fit_for_duty, swap, vacate
from misjump.campaign.plotting import on_duty
from misjump.rules.character import Character, Presence
from misjump.rules.checks import total_dm
from misjump.rules.jump.operators import operator_at
from misjump.rules.posts import Station
from misjump.rules.words import signed
from misjump.ui.board.board import Board
from misjump.ui.board.model import Move, Room, Seat, Standing, Tone
from misjump.ui.crew.wording import condition
from misjump.ui.desk import Desk
from misjump.ui.widgets.controls import button, row
from misjump.ui.widgets.labels import Hint, OneLine

BEST_CREW_TIP = "Fill the stations with the best of those aboard"


class StationBoard(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.board = Board(_Stations(desk))
        self.best = button("Best crew", self.pick_best, BEST_CREW_TIP)
        self._unused = Hint("These rules use none.")
        heading = OneLine("Jump stations", bold=True)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addLayout(row(heading, self.best, stretch=heading))
        layout.addWidget(self.board)
        layout.addWidget(self._unused)
        layout.addStretch()
        desk.campaign_changed.connect(self._refresh)
        # House rules can be read again without the campaign changing.
        desk.commands_changed.connect(self._refresh)
        self._shown: tuple[object, ...] = ()
        self._refresh()

    def can_pick_best(self) -> bool:
        return bool(self._desk.rules.procedure.stations and fit_for_duty(self._desk.campaign))

    def pick_best(self) -> None:
        desk = self._desk
        edit = best_crew(desk.campaign, desk.rules)
        is_same = edit.campaign.stations == desk.campaign.stations
        desk.do(edit)
        team = ", ".join(edit.campaign.stations[at] for at in desk.rules.procedure.stations)
        desk.announced.emit("This is already the best crew" if is_same else f"Best crew: {team}")

    def _refresh(self) -> None:
        state = (self._desk.campaign.crew, self._desk.campaign.stations, self._desk.rules)
        if state != self._shown:
            self._shown = state
            self.board.refresh()
            self.best.setEnabled(self.can_pick_best())
            has_stations = bool(self._desk.rules.procedure.stations)
            for widget in (self.board, self.best):
                widget.setVisible(has_stations)
            self._unused.setHidden(has_stations)


class _Stations:
    """The board's model. A seat's id is its Station."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def rooms(self) -> list[Room]:
        return [Room("", tuple(map(self._seat, self._desk.rules.procedure.stations)))]

    def candidates(self) -> list[str]:
        return [one.name for one in self._desk.campaign.crew]

    def preview(self, move: Move) -> Standing:
        campaign, station = self._desk.campaign, Station(str(move.target))
        character = campaign.character(move.name)
        standing = self._standing(station, character)
        displaced = campaign.stations.get(station, move.name)
        if character and character not in fit_for_duty(campaign):
            return standing._replace(tone=Tone.BAD, caption=f"but {condition(character)}")
        if move.source and displaced != move.name:
            there = self._standing(Station(move.source), campaign.character(displaced))
            title = self._desk.rules.procedure.stations[Station(move.source)].title
            return standing._replace(caption=f"{displaced} takes {title} at {there.figure}")
        return standing

    def apply(self, move: Move) -> None:
        campaign = self._desk.campaign
        if move.source and move.target:
            self._desk.do(swap(campaign, Station(move.source), Station(move.target)))
        elif move.target:
            self._desk.do(assign(campaign, Station(move.target), move.name))
        elif move.source:
            self._desk.do(vacate(campaign, Station(move.source)))

    def _seat(self, station: Station) -> Seat:
        campaign, needs = self._desk.campaign, self._desk.rules.procedure.stations[station]
        character = campaign.character(campaign.stations.get(station, ""))
        working = on_duty(campaign, station)
        standing = self._standing(station, working)
        if working is None:
            absent = (
                [Standing(character.name, "", condition(character), Tone.BAD)] if character else []
            )
            caption = f"unstaffed: rolls at {standing.figure}"
            return Seat(station.value, needs.title, tuple(absent), caption, Tone.BAD)
        notes = (condition(working), "" if standing.tone is Tone.GOOD else standing.note)
        standing = standing._replace(note=", ".join(filter(None, notes)))
        is_automatic = working.presence is Presence.AWAY
        caption = "rolled automatically" if is_automatic else needs.characteristic
        return Seat(station.value, needs.title, (standing,), caption)

    def _standing(self, station: Station, character: Character | None) -> Standing:
        rules = self._desk.rules
        operator = operator_at(rules, station, character)
        dm = total_dm(operator.dms)
        return Standing(
            operator.name,
            f"skill {dm}" if rules.procedure.rolls_under else signed(dm),
            "trained" if operator.trained else "untrained",
            Tone.GOOD if operator.trained else Tone.BAD,
            detail=", ".join(map(str, operator.dms)),
        )
