"""The starmap as a widget. It knows no Session, so that any window can show one."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QEvent, QPoint, QPointF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from misjump.atlas.atlas import Atlas
from misjump.rules.hexes import SECTOR, SUBSECTOR, Hex
from misjump.starmap.overlays.overlay import Overlay
from misjump.starmap.overlays.selection import SelectionOverlay
from misjump.starmap.screen import ScreenPainter
from misjump.starmap.style import MapStyle, load_style
from misjump.starmap.viewport import Viewport
from misjump.ui.kit.keys import ENTER
from misjump.ui.kit.map_view.camera import Camera
from misjump.ui.kit.map_view.directions import Direction
from misjump.ui.kit.map_view.freeing import sector_freer
from misjump.ui.kit.map_view.jump_display import JumpDisplay
from misjump.ui.kit.map_view.pointer import POINTER_EVENTS, Pointer
from misjump.ui.kit.map_view.tools import Tool
from misjump.ui.kit.theme import theme

ZOOM_STEP = 2**0.5
ARROW_KEYS: dict[int, Direction] = {
    Qt.Key.Key_Up: Direction.COREWARD,
    Qt.Key.Key_Down: Direction.RIMWARD,
    Qt.Key.Key_Left: Direction.SPINWARD,
    Qt.Key.Key_Right: Direction.TRAILING,
}
ZOOM_KEYS: dict[int, float] = {
    Qt.Key.Key_Plus: ZOOM_STEP,
    Qt.Key.Key_Equal: ZOOM_STEP,
    Qt.Key.Key_Minus: 1 / ZOOM_STEP,
}
PICK_KEYS = (*ENTER, Qt.Key.Key_Space)
_PAN_PIXELS = 64
_AREA_MARGIN = 8
_AROUND = 4
_CLOSEST_FIT = 96.0
_SELECTION = "selection"


def map_style() -> MapStyle:
    """The one that goes with the theme."""
    return load_style("screen" if theme().is_dark else "light")


class MapView(QWidget):
    hex_clicked = Signal(object)
    """A hex was picked: by a click, or by Enter on the selection, that no tool took."""
    hex_walked = Signal(object)
    """The keyboard moved the selection to this hex, without picking it."""
    hex_hovered = Signal(object)
    """With None when the pointer leaves the map."""
    hex_context = Signal(object, QPoint)
    """With the place on the screen for a menu."""
    viewport_changed = Signal()

    def __init__(self, atlas: Atlas, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.set_atlas(atlas)
        self._painter = ScreenPainter(map_style(), self.update)
        self._overlays: dict[str, tuple[int, Overlay]] = {}
        self._selected: Hex | None = None
        self._camera = Camera(Viewport((0.0, 0.0), 64.0, self.width(), self.height()), self)
        self._overlays_changed = QTimer(self, singleShot=True, interval=0)
        """The panel that an edit has changed is painted first, and the map a turn later."""
        self._overlays_changed.timeout.connect(self.update)
        self._camera.moved.connect(self._overlays_changed.stop)
        self._camera.moved.connect(self.update)
        self._camera.moved.connect(self.viewport_changed)
        self.jumps = JumpDisplay(self, self._camera)
        self._pointer = Pointer(self, self._camera, self.view_at)
        self._pointer.clicked.connect(self.hex_clicked)
        self._pointer.hovered.connect(self.hex_hovered)
        theme().changed.connect(self._follow_theme)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(200, 160)
        self.setAccessibleName("Starmap")
        self.setAccessibleDescription(
            "Arrows pan, plus and minus zoom, Shift and an arrow move the selection, Enter picks it"
        )
        self.show_subsector(Hex(0, 0))

    @property
    def viewport(self) -> Viewport:
        """What is on the screen now."""
        return self._camera.viewport

    @property
    def destination(self) -> Viewport:
        """What will be on the screen when the view has stopped moving."""
        return self._camera.destination

    def middle_hex(self) -> Hex:
        return Hex.containing(*self.destination.centre)

    def view_at(self, point: QPointF) -> Viewport:
        """What is on the screen at this point, in the widget's pixels: it may be magnified."""
        return self.jumps.view_at(point)

    def set_atlas(self, atlas: Atlas) -> None:
        self._atlas = atlas
        sector_freer().watch(atlas)
        self.update()

    def set_overlay(self, key: str, overlay: Overlay | None, layer: int = 0) -> None:
        """Add, replace or remove the overlay of this key. Higher layers are drawn on top."""
        if overlay is None:
            self._overlays.pop(key, None)
        else:
            self._overlays[key] = layer, overlay
        self._overlays_changed.start()

    def overlay(self, key: str) -> Overlay | None:
        return self._overlays[key][1] if key in self._overlays else None

    def overlays(self) -> list[Overlay]:
        """From the bottom up, as they are once any animation is over."""
        layered = sorted(self._overlays.values(), key=lambda each: each[0])
        return self.jumps.arranged(
            [overlay for _, overlay in layered], self._pointer.is_held_in_inset
        )

    def set_selected(self, hex_: Hex | None) -> None:
        self._selected = hex_
        self.set_overlay(_SELECTION, None if hex_ is None else SelectionOverlay(hex_), layer=-1)

    def add_tool(self, tool: Tool) -> None:
        """The tool added last is offered a press or a click first."""
        self._pointer.add_tool(tool)

    def remove_tool(self, tool: Tool) -> None:
        self._pointer.remove_tool(tool)

    def show_hexes(self, hexes: Iterable[Hex], margin: float = 60) -> None:
        """Fit the hexes, with ``margin`` pixels around them."""
        if wanted := tuple(hexes):
            self._camera.frame(
                lambda view: view.fitting(
                    wanted, min(margin, view.width / 4, view.height / 4), _CLOSEST_FIT
                ),
                glide=self.isVisible(),
            )

    def fill_with(self, hexes: Sequence[Hex]) -> None:
        """However close that is."""
        self._camera.frame(lambda view: view.fitting(hexes), glide=self.isVisible())

    def show_subsector(self, hex_: Hex) -> None:
        self.show_hexes(SUBSECTOR.corners(hex_), _AREA_MARGIN)

    def show_around(self, *hexes: Hex) -> None:
        """In the middle, and about as close as a subsector."""
        self.show_hexes((near for each in hexes for near in each.within(_AROUND)), _AREA_MARGIN)

    def show_sector(self, hex_: Hex) -> None:
        self.show_hexes(SECTOR.corners(hex_), _AREA_MARGIN)

    def centre_on(self, hex_: Hex) -> None:
        """At the present zoom."""
        self._camera.centre_on(hex_.centre, glide=self.isVisible())

    def zoom(self, factor: float) -> None:
        view = self.destination
        self._camera.go(view.zoomed(factor, view.width / 2, view.height / 2), self.isVisible())

    def sizeHint(self) -> QSize:
        return QSize(640, 600)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            if self._pointer.is_held:
                # Accepting the override keeps Escape from any shortcut until the drag is over.
                event.accept()
                if event.type() == QEvent.Type.KeyPress:
                    self._pointer.cancel()
                return True
        elif event.type() in POINTER_EVENTS and self._pointer.handle(event):
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            overlays = self.jumps.animated(self.overlays(), self._painter.style)
            shown = painter, self._atlas, self.viewport, overlays
            if self.jumps.is_playing:
                self._painter.paint_on_the_way(*shown, self.destination)
            else:
                self._painter.paint(*shown)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt would paint the whole map again, though nothing on it shows the focus."""

    focusOutEvent = focusInEvent

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._camera.resize(self.width(), self.height())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Mouse:
            hex_ = self.view_at(QPointF(event.pos())).hex_at(event.pos().x(), event.pos().y())
            self.hex_context.emit(hex_, event.globalPos())
        else:
            hex_ = self._keyboard_hex()
            point = QPointF(*self.viewport.pixel_of(hex_)).toPoint()
            self.hex_context.emit(hex_, self.mapToGlobal(point))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in ARROW_KEYS and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._walk(ARROW_KEYS[key])
        elif key in ARROW_KEYS:
            right, down = ARROW_KEYS[key].value
            self._camera.go(self.destination.panned(right * _PAN_PIXELS, down * _PAN_PIXELS))
        elif key in ZOOM_KEYS:
            self.zoom(ZOOM_KEYS[key])
        elif key in PICK_KEYS:
            self._pointer.click(self._keyboard_hex())
        else:
            super().keyPressEvent(event)

    def _follow_theme(self) -> None:
        if map_style() is not self._painter.style:
            self._painter = ScreenPainter(map_style(), self.update)
        self.update()

    def _keyboard_hex(self) -> Hex:
        """The selection if it is in sight: keys never act on a hex that cannot be seen."""
        if self._selected is not None and self.destination.shows(self._selected):
            return self._selected
        return self.middle_hex()

    def _walk(self, direction: Direction) -> None:
        start = self._keyboard_hex()
        hex_ = direction.next_hex(start) if start == self._selected else start
        view = self.destination
        x, y = view.pixel_of(hex_)
        edge = min(max(view.scale * 0.6, 16), view.width / 2, view.height / 2)
        right = x - min(max(x, edge), view.width - edge)
        down = y - min(max(y, edge), view.height - edge)
        if right or down:
            self._camera.go(view.panned(right, down))
        self.set_selected(hex_)
        self.hex_walked.emit(hex_)
