"""What the referee can ask for in the dialog, and the handout that answers it."""

from dataclasses import replace
from enum import StrEnum

from misjump.atlas.atlas import Atlas
from misjump.atlas.jump_story import headline
from misjump.campaign.campaign import Campaign
from misjump.campaign.knowledge import crew_knowledge, knowledge_after
from misjump.campaign.log import LogEntry
from misjump.campaign.system_scenes import system_scene
from misjump.frozen import frozen
from misjump.handouts.maps.areas import Area, jump_area, sector_area, subsector_area, view_area
from misjump.handouts.maps.for_players import players_jump, players_map, players_system
from misjump.handouts.maps.for_referee import referees_jump, referees_map, referees_system
from misjump.handouts.maps.handout import Handout
from misjump.rules.hexes import Hex
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.result import Result
from misjump.ui.kit.map_view.view import MapView
from misjump.ui.session import Session

_QUIET = (Outcome.ARRIVED, Outcome.ABORTED, Outcome.NO_JUMP)


class Subject(StrEnum):
    VIEW = "The view"
    SUBSECTOR = "A subsector"
    SECTOR = "A sector"
    JUMP_MAP = "A jump map"
    SYSTEM = "A star system"
    MISJUMP = "A misjump"


@frozen
class JumpChoice:
    label: str
    jump: Result
    name: str
    notes: str = ""
    entry: LogEntry | None = None
    """Only a jump in the log has been revealed."""
    is_shown: bool = False


@frozen
class MapChoice:
    subject: Subject
    place: Hex
    parsecs: int
    has_marks: bool


def jump_choices(
    campaign: Campaign, shown: tuple[Result, str] | None, for_players: bool
) -> list[JumpChoice]:
    """The one shown, then the prepared ones, then the log's from the latest back."""
    logged = [
        JumpChoice(f"{at.date}: {at.name or headline(at.jump)}", at.jump, at.name, at.notes, at)
        for at in reversed(campaign.log)
        if at.jump and (at.jump.outcome not in _QUIET or at.name)
    ]
    if for_players:
        return logged
    choices = []
    if shown:
        label = f"Shown: {shown[1] or headline(shown[0])}"
        choices.append(JumpChoice(label, *shown, is_shown=True))
    if transit := campaign.transit:
        entry = transit.entry
        label = f"Under way: {entry.name or headline(transit.result)}"
        choices.append(JumpChoice(label, transit.result, entry.name, entry.notes))
    for each in campaign.plans.misjumps:
        choices.append(JumpChoice(f"Prepared: {each.name}", each.jump, each.name, each.notes))
    return choices + logged


def misjump_handout(session: Session, choice: JumpChoice, for_players: bool) -> Handout | None:
    atlas = session.atlas
    if not for_players:
        scene = system_scene(session.campaign, atlas, choice.jump.actual, choice.jump)
        return referees_jump(atlas, choice.jump, choice.name, choice.notes, scene)
    if choice.entry is None:
        return None
    return players_jump(knowledge_after(session.campaign, atlas, choice.entry))


def star_system_handout(session: Session, choice: MapChoice, for_players: bool) -> Handout | None:
    campaign, atlas = session.campaign, session.atlas
    if for_players:
        handout = players_system(crew_knowledge(campaign, atlas), choice.place)
    else:
        scene = system_scene(campaign, atlas, choice.place)
        handout = referees_system(campaign, atlas, scene) if scene else None
    if handout and handout.scene and not choice.has_marks:
        return replace(handout, scene=handout.scene.unmarked, remarks=())
    return handout


def map_handout(session: Session, view: MapView, choice: MapChoice, for_players: bool) -> Handout:
    if for_players:
        known = crew_knowledge(session.campaign, session.atlas)
        handout = players_map(known, _area(known.atlas, view, choice))
    else:
        handout = referees_map(session.campaign, session.atlas, _area(session.atlas, view, choice))
        if choice.subject is Subject.VIEW:
            handout = replace(handout, overlays=view.overlays())
    return handout if choice.has_marks else replace(handout, overlays=(), remarks=())


def _area(atlas: Atlas, view: MapView, choice: MapChoice) -> Area:
    match choice.subject:
        case Subject.SUBSECTOR:
            return subsector_area(atlas, choice.place)
        case Subject.SECTOR:
            return sector_area(atlas, choice.place)
        case Subject.JUMP_MAP:
            return jump_area(atlas, choice.place, choice.parsecs)
    return view_area(atlas, view.destination)
