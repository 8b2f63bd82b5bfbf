"""The referee's map: a view that follows the desk, its bar, and the commands that move it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.atlas.places import sector_name, subsector_name
from misjump.atlas.search.finding import Kind, Match
from misjump.rules.hexes import SECTOR_ROWS, Hex
from misjump.starmap.detail import ALL_NAMES
from misjump.starmap.overlays.jump_range import JumpRangeOverlay
from misjump.starmap.overlays.matches import MatchesOverlay
from misjump.ui.commands import Command
from misjump.ui.desk import Desk
from misjump.ui.map.bar import MapBar
from misjump.ui.map.directions import Direction
from misjump.ui.map.view import ZOOM_STEP, MapView
from misjump.ui.widgets.saving import save_as

_STEPS = (
    (Direction.SPINWARD, "Ctrl+Left", Qt.ArrowType.LeftArrow),
    (Direction.COREWARD, "Ctrl+Up", Qt.ArrowType.UpArrow),
    (Direction.RIMWARD, "Ctrl+Down", Qt.ArrowType.DownArrow),
    (Direction.TRAILING, "Ctrl+Right", Qt.ArrowType.RightArrow),
)


class MapPanel(QWidget):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._desk = desk
        self._range: JumpRangeOverlay | None = None
        self._shows_range = True
        self.view = MapView(desk.atlas)
        self.bar = MapBar()
        faces: list[Qt.ArrowType | str] = [*(arrow for _, _, arrow in _STEPS), "+", "−"]
        for command, face in zip([*self._steps(), *self._zooms()], faces, strict=True):
            self.bar.add_button(command, face)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.bar)
        layout.addWidget(self.view, stretch=1)
        self.setFocusProxy(self.view)
        self.view.hex_clicked.connect(desk.select)
        self.view.hex_walked.connect(desk.select)
        self.view.viewport_changed.connect(self._retitle)
        desk.atlas_changed.connect(self._follow_desk)
        desk.selection_changed.connect(self._follow_selection)
        self._follow_desk()

    def set_jump_range(self, centre: Hex | None, parsecs: int) -> None:
        self._range = None if centre is None else JumpRangeOverlay(centre, parsecs)
        self._shade_range()

    def light_up(self, hexes: Sequence[Hex], key: str = "found") -> None:
        """Mark what a search found, in place of the last marks with this key."""
        self.view.set_overlay(key, MatchesOverlay(tuple(hexes)) if hexes else None, layer=-1)

    def go_to(self, hex_: Hex) -> None:
        """Put a hex in the middle of the map, close enough to read."""
        if self.view.destination.scale < ALL_NAMES:
            self.view.show_subsector(hex_)
        self.view.centre_on(hex_)

    def show_area(self, match: Match) -> None:
        """Fit the sector or subsector that a search found."""
        show = self.view.show_sector if match.kind is Kind.SECTOR else self.view.show_subsector
        show(match.hex)

    def commands(self) -> list[Command]:
        view = self.view
        return [
            *self._zooms(),
            Command(
                "map.subsector",
                "View",
                "Whole &subsector",
                lambda: view.show_subsector(view.middle_hex()),
                keys=("Ctrl+1",),
                group=11,
                tip="Fit the subsector in the middle of the map",
            ),
            Command(
                "map.sector",
                "View",
                "Whole se&ctor",
                lambda: view.show_sector(view.middle_hex()),
                keys=("Ctrl+2",),
                group=11,
                tip="Fit the sector in the middle of the map",
            ),
            Command(
                "map.selection",
                "View",
                "&Go to the selection",
                self._go_to_selection,
                keys=("Ctrl+G",),
                group=12,
                tip="Put the selected hex in the middle of the map",
                enabled=lambda: self._desk.selected is not None,
            ),
            *self._steps(),
            Command(
                "map.jump_range",
                "View",
                "Show &jump range",
                self._toggle_range,
                group=20,
                tip="Shade the hexes that the ship can reach in one jump",
                checked=lambda: self._shows_range,
            ),
            Command(
                "map.save_picture",
                "File",
                "Save the view as a &picture…",
                self._save_picture,
                keys=("Ctrl+Shift+E",),
                group=60,
                tip="Save the map as it is now, with everything marked on it",
            ),
        ]

    def _zooms(self) -> list[Command]:
        zooms = (("in", ZOOM_STEP, ("Ctrl++", "Ctrl+=")), ("out", 1 / ZOOM_STEP, ("Ctrl+-",)))
        return [
            Command(
                f"map.zoom_{way}",
                "View",
                f"Zoom &{way}",
                partial(self.view.zoom, factor),
                keys=keys,
                group=10,
                tip=f"Zoom {way}",
            )
            for way, factor, keys in zooms
        ]

    def _steps(self) -> list[Command]:
        return [
            Command(
                f"map.{direction.name.lower()}",
                "View/&Next subsector",
                f"&{direction.name.capitalize()}",
                partial(self._step, direction),
                keys=(keys,),
                group=12,
                tip=f"Next subsector to {direction.name.lower()}",
            )
            for direction, keys, _ in _STEPS
        ]

    def _step(self, direction: Direction) -> None:
        self.view.show_subsector(direction.next_subsector(self.view.middle_hex()))

    def _go_to_selection(self) -> None:
        if self._desk.selected is not None:
            self.go_to(self._desk.selected)

    def _toggle_range(self) -> None:
        self._shows_range = not self._shows_range
        self._shade_range()

    def _shade_range(self) -> None:
        self.view.set_overlay("jump range", self._range if self._shows_range else None, layer=-2)

    def _follow_desk(self) -> None:
        self.view.set_atlas(self._desk.atlas)
        self._follow_selection()
        self._retitle()

    def _follow_selection(self) -> None:
        self.view.set_selected(self._desk.selected)

    def _retitle(self) -> None:
        atlas, middle, view = self._desk.atlas, self.view.middle_hex(), self.view.destination
        title = sector_name(atlas, middle)
        if min(view.width, view.height) / view.scale < SECTOR_ROWS / 2:
            title = f"{subsector_name(atlas, middle)} · {title}"
        self.bar.set_title(title if atlas.is_charted(middle) else f"{title} (uncharted)")

    def _save_picture(self) -> None:
        from misjump.handouts.maps.picture import save_picture

        write = partial(
            save_picture,
            atlas=self._desk.atlas,
            viewport=self.view.destination,
            overlays=self.view.overlays(),
            pixel_ratio=max(2.0, self.devicePixelRatioF()),
        )
        save_as(self, self.bar.title, "png", write, self._desk.announced.emit, ("svg", "pdf"))
