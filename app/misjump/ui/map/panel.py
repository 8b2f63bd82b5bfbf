"""The referee's map: it follows the session, and has the commands that move it."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Signal
from PySide6.QtWidgets import QWidget

from misjump.atlas.places import sector_name, subsector_name
from misjump.atlas.search.finding import Kind, Match
from misjump.rules.hexes import SECTOR_ROWS, Hex
from misjump.starmap.detail import ALL_NAMES
from misjump.starmap.overlays.jump_range import JumpRangeOverlay
from misjump.starmap.overlays.matches import MatchesOverlay
from misjump.ui.kit.commands import Command
from misjump.ui.kit.map_view.directions import Direction
from misjump.ui.kit.map_view.view import ZOOM_STEP, MapView
from misjump.ui.kit.saving import save_as
from misjump.ui.map.floating import MapButtons, Whereabouts
from misjump.ui.map.layers import Layers
from misjump.ui.session import PlaceName, Session

if TYPE_CHECKING:
    from misjump.ui.map.switches import LayerSwitches

_LEAST_CLEARANCE = 12
_STEPS = (
    (Direction.SPINWARD, "Ctrl+Left"),
    (Direction.COREWARD, "Ctrl+Up"),
    (Direction.RIMWARD, "Ctrl+Down"),
    (Direction.TRAILING, "Ctrl+Right"),
)


class MapPanel(Layers[MapView]):
    wanted = Signal()
    """Something has been put on it for the referee to see."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        whereabouts = Whereabouts()
        super().__init__(MapView(session.atlas), MapButtons(session), whereabouts, parent)
        self.whereabouts = whereabouts
        self._session = session
        self._range: JumpRangeOverlay | None = None
        self._shows_range = True
        self.switches: LayerSwitches | None = None
        session.hex_wanted.connect(self.go_to)
        self.view.hex_clicked.connect(session.select)
        self.view.hex_walked.connect(session.select)
        self.view.viewport_changed.connect(self._retitle)
        session.atlas_changed.connect(self._follow_session)
        session.selection_changed.connect(self._follow_selection)
        self._follow_session()

    def show_card(self, card: QWidget | None, clear_of: Hex | None = None) -> None:
        view, spot = self.view.destination, None
        if clear_of:
            (x, y), reach = view.pixel_of(clear_of), max(0.6 * view.scale, _LEAST_CLEARANCE)
            spot = QRectF(x - reach, y - reach, 2 * reach, 2 * reach)
        if card:
            self.wanted.emit()
        self.show_floating_card(card, spot)

    def set_jump_range(self, centre: Hex | None, parsecs: int) -> None:
        self._range = None if centre is None else JumpRangeOverlay(centre, parsecs)
        self._shade_range()

    def light_up(self, hexes: Sequence[Hex], key: str = "found") -> None:
        """Mark what a search found, in place of the last marks with this key."""
        self.view.set_overlay(key, MatchesOverlay(tuple(hexes)) if hexes else None, layer=-1)

    def go_to(self, hex_: Hex) -> None:
        """Put a hex in the middle of the map, close enough to read."""
        self.wanted.emit()
        if self.view.destination.scale < ALL_NAMES:
            self.view.show_around(hex_)
        else:
            self.view.centre_on(hex_)

    def show_area(self, match: Match) -> None:
        """Fit the sector or subsector that a search found."""
        self._session.go_to(PlaceName.MAP)
        self.wanted.emit()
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
                enabled=lambda: self._session.selected is not None,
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
            Command("map.layers", "View", "What the map shows…", self._offer_layers, group=20),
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
            for direction, keys in _STEPS
        ]

    def _step(self, direction: Direction) -> None:
        self.view.show_subsector(direction.next_subsector(self.view.middle_hex()))

    def _go_to_selection(self) -> None:
        if self._session.selected is not None:
            self.go_to(self._session.selected)

    def _offer_layers(self) -> None:
        from misjump.ui.map.switches import LayerSwitches

        self.switches = self.switches or LayerSwitches(self._session, self)
        self.switches.open_beside(self.buttons)

    def _toggle_range(self) -> None:
        self._shows_range = not self._shows_range
        self._shade_range()

    def _shade_range(self) -> None:
        self.view.set_overlay("jump range", self._range if self._shows_range else None, layer=-2)

    def _follow_session(self) -> None:
        self.view.set_atlas(self._session.atlas)
        self._follow_selection()
        self._retitle()

    def _follow_selection(self) -> None:
        self.view.set_selected(self._session.selected)

    def _retitle(self) -> None:
        atlas, middle, view = self._session.atlas, self.view.middle_hex(), self.view.destination
        self._session.near = middle
        names = [sector_name(atlas, middle) + ("" if atlas.is_charted(middle) else " (uncharted)")]
        if min(view.width, view.height) / view.scale < SECTOR_ROWS / 2:
            names.append(subsector_name(atlas, middle))
        if names != self.whereabouts.names:
            self.whereabouts.show_names(names)
            self._place_floating()

    def _save_picture(self) -> None:
        from misjump.handouts.maps.picture import save_picture

        write = partial(
            save_picture,
            atlas=self._session.atlas,
            viewport=self.view.destination,
            overlays=self.view.overlays(),
            pixel_ratio=max(2.0, self.devicePixelRatioF()),
        )
        save_as(
            self,
            self.whereabouts.names[-1],
            "png",
            write,
            self._session.announced.emit,
            ("svg", "pdf"),
        )
