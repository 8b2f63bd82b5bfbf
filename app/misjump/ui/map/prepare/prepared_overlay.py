"""A prepared misjump on the map, beside whatever the wizard has drawn there."""

from dataclasses import asdict, dataclass

from PySide6.QtCore import QPointF, QRectF

from misjump.rules.hexes import Hex
from misjump.starmap.overlays.jump import JumpOverlay
from misjump.starmap.overlays.plates import Plate
from misjump.starmap.style import MapStyle
from misjump.starmap.viewport import Viewport


@dataclass(frozen=True)
class PreparedOverlay(JumpOverlay):
    unlabelled: frozenset[Hex] = frozenset()

    def plates(self, viewport: Viewport, style: MapStyle) -> tuple[list[Plate], list[QRectF]]:
        taken = [QPointF(*viewport.pixel_of(hex_)) for hex_ in self.unlabelled]
        plates, places = super().plates(viewport, style)
        kept = [at for at, plate in enumerate(plates) if plate.anchor not in taken]
        return [plates[at] for at in kept], [places[at] for at in kept]


def beside_the_wizards(prepared: JumpOverlay, wizards: JumpOverlay | None) -> PreparedOverlay:
    """Without a second label for an origin or an intended hex that the two share."""
    shared: set[Hex | None] = set()
    if wizards:
        ends = (prepared.origin, wizards.origin), (prepared.intended, wizards.intended)
        shared = {ours for ours, theirs in ends if ours == theirs} - {prepared.actual}
    return PreparedOverlay(**asdict(prepared), unlabelled=frozenset(filter(None, shared)))
