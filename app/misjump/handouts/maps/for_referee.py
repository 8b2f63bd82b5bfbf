"""The referee's handouts, which hold secrets and say so."""

from dataclasses import replace

from misjump.atlas.atlas import Atlas
from misjump.atlas.jump_story import headline, story
from misjump.atlas.system.scene import SystemScene
from misjump.campaign.campaign import Campaign
from misjump.campaign.system_scenes import is_told_in_system
from misjump.campaign.voyage import trail
from misjump.handouts.maps.areas import Area
from misjump.handouts.maps.handout import Handout, jump_handout, remarks_in
from misjump.handouts.maps.systems import system_handout
from misjump.rules.jump.result import Result
from misjump.starmap.overlays.notes import HiddenOverlay, NotesOverlay
from misjump.starmap.overlays.overlay import Overlay
from misjump.starmap.overlays.ship import ship_overlay
from misjump.starmap.overlays.trail import TrailOverlay


def referees_map(campaign: Campaign, atlas: Atlas, area: Area) -> Handout:
    secret = {hex_ for hex_, note in campaign.notes.items() if note.is_secret}
    overlays: list[Overlay] = [
        HiddenOverlay(campaign.hidden),
        TrailOverlay(trail(campaign)),
        NotesOverlay(campaign.notes.keys() - secret, secret),
    ]
    said = [(hex_, "Hidden from the players.") for hex_ in campaign.hidden]
    for hex_, fuel in campaign.plans.fuel.items():
        said.append((hex_, f"Secret {fuel.kind}. {fuel.notes}".strip()))
    for hex_, note in campaign.notes.items():
        said.append((hex_, f"Secret: {note.text}" if note.is_secret else note.text))
    if (ship := campaign.ship) and ship.position is not None:
        overlays.append(ship_overlay(atlas, ship.position, has_left=campaign.transit is not None))
        where = "is in jump from here" if campaign.transit else "is here"
        said.append((ship.position, f"{ship.name} {where}, on {campaign.date}."))
    return _labelled(Handout(atlas, area, overlays, remarks_in(atlas, area, said)))


def referees_system(campaign: Campaign, atlas: Atlas, scene: SystemScene) -> Handout:
    hex_ = scene.system.hex
    remarks = ["Hidden from the players."] if hex_ in campaign.hidden else []
    if note := campaign.notes.get(hex_):
        remarks.append(f"Secret: {note.text}" if note.is_secret else note.text)
    remarks += [f"{body.name}, secret: {body.note}" for body in scene.system.outward if body.note]
    return _labelled(system_handout(atlas, scene, remarks))


def referees_jump(
    atlas: Atlas, jump: Result, name: str, notes: str = "", scene: SystemScene | None = None
) -> Handout:
    """``scene`` is of the system where it ends, drawn if the jump went wrong only there."""
    remarks = (" ".join(story(atlas, jump)), *notes.splitlines())
    title = name.strip() or headline(jump)
    if scene and is_told_in_system(jump):
        return _labelled(system_handout(atlas, scene, remarks, title))
    return _labelled(jump_handout(atlas, jump, title, remarks, for_players=False))


def _labelled(handout: Handout) -> Handout:
    subtitle = " · ".join(filter(None, ("For the referee", handout.area.subtitle)))
    return replace(handout, area=replace(handout.area, subtitle=subtitle))
