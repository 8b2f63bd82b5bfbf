"""The players' handouts. They are made from what the crew knows, so they have no secret to leak."""

from misjump.campaign.knowledge import Knowledge
from misjump.handouts.maps.areas import Area
from misjump.handouts.maps.handout import Handout, jump_handout, remarks_in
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


def players_jump(known: Knowledge) -> Handout | None:
    """The jump that the crew has just seen the end of, if there is one."""
    if known.jump is None:
        return None
    remarks = (f"{'. '.join(known.details)}.",)
    return jump_handout(known.atlas, known.jump, known.headline, remarks, for_players=True)
