"""The players' handouts. They are made from what the crew knows, so they have no secret to leak."""

from misjump.campaign.knowledge import Knowledge
from misjump.campaign.system_scenes import is_told_in_system
from misjump.handouts.maps.areas import Area
from misjump.handouts.maps.handout import Handout, jump_handout, remarks_in
from misjump.handouts.maps.systems import system_handout
from misjump.rules.hexes import Hex
from misjump.starmap.overlays.notes import NotesOverlay
from misjump.starmap.overlays.overlay import Overlay
from misjump.starmap.overlays.ship import ship_overlay
from misjump.starmap.overlays.trail import TrailOverlay


def players_map(known: Knowledge, area: Area) -> Handout:
    """``area`` must be named from ``known.atlas``."""
    overlays: list[Overlay] = [TrailOverlay(known.trail), NotesOverlay(tuple(known.notes))]
    said = list(known.notes.items())
    if known.position is not None:
        overlays.append(ship_overlay(known.atlas, known.position))
        said.append((known.position, f"{known.ship} is here, on {known.date}."))
    return Handout(known.atlas, area, overlays, remarks_in(known.atlas, area, said))


def players_system(known: Knowledge, hex_: Hex) -> Handout | None:
    """None where their charts have no world."""
    scene = known.scene_at(hex_)
    if scene is None:
        return None
    remarks = [known.notes[hex_]] if hex_ in known.notes else []
    if scene.ship:
        remarks.append(f"{known.ship} is {known.in_system or 'here'}, on {known.date}.")
    return system_handout(known.atlas, scene, remarks)


def players_jump(known: Knowledge) -> Handout | None:
    """The jump that the crew has just seen the end of, if there is one."""
    if known.jump is None:
        return None
    remarks = (f"{'. '.join(known.details)}.",)
    if known.system and is_told_in_system(known.jump):
        return system_handout(known.atlas, known.system, remarks, known.headline)
    return jump_handout(known.atlas, known.jump, known.headline, remarks, for_players=True)
