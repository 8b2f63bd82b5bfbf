"""The jump stations that the rules use, as a board's model."""

from misjump.campaign.edits.stations import assign, best_crew, fit_for_duty, swap, vacate
from misjump.campaign.plotting import on_duty
from misjump.rules.character import Character, Presence
from misjump.rules.checks import total_dm
from misjump.rules.jump.operators import operator_at
from misjump.rules.posts import Station
from misjump.rules.words import signed
from misjump.ui.kit.board.model import Move, Room, Seat, Standing, Tone
from misjump.ui.kit.crew_words import condition
from misjump.ui.kit.tokens import Face, face_of
from misjump.ui.session import Session

BEST_CREW_TIP = "Fill the stations with the best of those aboard"


class JumpStations:
    """A seat's id is its Station."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def rooms(self) -> list[Room]:
        return [Room("", tuple(map(self._seat, self._session.rules.procedure.stations)))]

    def candidates(self) -> list[str]:
        return [one.name for one in self._session.campaign.crew]

    def face(self, name: str) -> Face:
        return face_of(self._session.campaign, name)

    def preview(self, move: Move) -> Standing:
        campaign, station = self._session.campaign, Station(str(move.target))
        character = campaign.character(move.name)
        standing = self._standing(station, character)
        displaced = campaign.stations.get(station, move.name)
        if character and character not in fit_for_duty(campaign):
            return standing._replace(tone=Tone.BAD, caption=f"but {condition(character)}")
        if move.source and displaced != move.name:
            there = self._standing(Station(move.source), campaign.character(displaced))
            title = self._session.rules.procedure.stations[Station(move.source)].title
            return standing._replace(caption=f"{displaced} takes {title} at {there.figure}")
        return standing

    def apply(self, move: Move) -> None:
        campaign = self._session.campaign
        if move.source and move.target:
            self._session.do(swap(campaign, Station(move.source), Station(move.target)))
        elif move.target:
            self._session.do(assign(campaign, Station(move.target), move.name))
        elif move.source:
            self._session.do(vacate(campaign, Station(move.source)))

    def can_pick_best(self) -> bool:
        return bool(self._session.rules.procedure.stations and fit_for_duty(self._session.campaign))

    def pick_best(self) -> None:
        session = self._session
        edit = best_crew(session.campaign, session.rules)
        is_same = edit.campaign.stations == session.campaign.stations
        session.do(edit)
        team = ", ".join(edit.campaign.stations[at] for at in session.rules.procedure.stations)
        session.announced.emit("This is already the best crew" if is_same else f"Best crew: {team}")

    def _seat(self, station: Station) -> Seat:
        campaign, needs = self._session.campaign, self._session.rules.procedure.stations[station]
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
        rules = self._session.rules
        operator = operator_at(rules, station, character)
        dm = total_dm(operator.dms)
        return Standing(
            operator.name,
            f"skill {dm}" if rules.procedure.rolls_under else signed(dm),
            "trained" if operator.trained else "untrained",
            Tone.GOOD if operator.trained else Tone.BAD,
            detail=", ".join(map(str, operator.dms)),
        )
