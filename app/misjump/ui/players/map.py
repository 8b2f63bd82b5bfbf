"""The players' map, which shows as much of space in a large window as in a small one."""

from collections.abc import Iterable

from PySide6.QtGui import QResizeEvent

from misjump.atlas.atlas import Atlas
from misjump.rules.hexes import Hex
from misjump.ui.kit.map_view.view import MapView


class PlayersMap(MapView):
    def __init__(self, atlas: Atlas) -> None:
        super().__init__(atlas)
        self._held: tuple[Hex, ...] = ()

    def hold(self, hexes: Iterable[Hex]) -> None:
        """Fill the view with these, however close that is, and again at each resize."""
        self._held = tuple(hexes)
        if self._held:
            self.show_hexes(self._held, 0)
            self.zoom(self.destination.fitting(self._held).scale / self.destination.scale)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.hold(self._held)
