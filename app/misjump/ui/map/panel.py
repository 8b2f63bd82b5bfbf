"""The referee's map: its view, what floats over it, and the commands that move it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QPoint, QRect
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from misjump.atlas.places import sector_name, subsector_name
from misjump.atlas.search.finding import Kind, Match
from misjump.rules.hexes import SECTOR_ROWS, Hex
from misjump.starmap.detail import ALL_NAMES
from misjump.starmap.overlays.jump_range import JumpRangeOverlay
from misjump.starmap.overlays.matches import MatchesOverlay
from misjump.ui.kit.commands import Command
from misjump.ui.kit.controls import popup_menu
from misjump.ui.kit.map_view.directions import Direction
from misjump.ui.kit.map_view.view import ZOOM_STEP, MapView
from misjump.ui.kit.saving import save_as
from misjump.ui.kit.theme import theme
from misjump.ui.map.floating import MapButtons, Whereabouts
from misjump.ui.session import PlaceName, Session

_STEPS = (
    (Direction.SPINWARD, "Ctrl+Left"),
    (Direction.COREWARD, "Ctrl+Up"),
    (Direction.RIMWARD, "Ctrl+Down"),
    (Direction.TRAILING, "Ctrl+Right"),
)
_LAYERS = ("map.jump_range", "map.trail", "prepare.landings", "map.subsector", "map.sector")
_INSET = 12
_CARD_WIDTH = 260
_LEAST_LIST = 150


class MapPanel(QWidget):
    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self._range: JumpRangeOverlay | None = None
        self._shows_range = True
        self.view = MapView(session.atlas)
        self.view.setParent(self)
        self.buttons = MapButtons(session)
        self.whereabouts = Whereabouts()
        self.card: QWidget | None = None
        self._is_card_on_right = False
        self._notices: list[QWidget] = []
        for floating in (self.buttons, self.whereabouts):
            floating.setParent(self)
        self.setMinimumSize(self.view.minimumSize())
        self.setFocusProxy(self.view)
        session.hex_wanted.connect(self.go_to)
        self.view.hex_clicked.connect(session.select)
        self.view.hex_walked.connect(session.select)
        self.view.viewport_changed.connect(self._retitle)
        session.atlas_changed.connect(self._follow_session)
        session.selection_changed.connect(self._follow_selection)
        self._follow_session()

    def show_card(self, card: QWidget | None, clear_of: Hex | None = None) -> None:
        """In place of any other, at the top left unless it would cover the hex ``clear_of``."""
        last, self.card = self.card, card
        if last is None:
            self._is_card_on_right = False
        elif last is not card:
            if last.isAncestorOf(self.window().focusWidget() or self):
                self.view.setFocus()
            last.hide()
        if card:
            if card.parentWidget() is not self:
                card.setParent(self)
            card.show()
            self._place_floating()
            if clear_of and self._covers(card, clear_of):
                self._is_card_on_right = not self._is_card_on_right
        self._place_floating()

    def add_notice(self, notice: QWidget) -> None:
        """Whenever it is not hidden, it floats at the top of the map."""
        notice.setParent(self)
        self._notices.append(notice)

    def event(self, event: QEvent) -> bool:
        is_handled = super().event(event)
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest, QEvent.Type.Show):
            self._place_floating()
        return is_handled

    def _place_floating(self) -> None:
        self.view.setGeometry(self.rect())
        room = self.rect().adjusted(_INSET, _INSET, -_INSET, -_INSET + 3)
        self.buttons.adjustSize()
        self.buttons.move(room.bottomRight() - self.buttons.rect().bottomRight())
        name = self.whereabouts.sizeHint().boundedTo(room.size() / 2)
        self.whereabouts.setGeometry(_INSET, room.bottom() - name.height(), *name.toTuple())
        if self.card and not self.card.isHidden():
            self._place_card(self.card, room)
            taken = self.card.width() + _INSET
            room.adjust(*((0, 0, -taken, 0) if self._is_card_on_right else (taken, 0, 0, 0)))
        top = room.top()
        for notice in self._notices:
            if not notice.isHidden():
                width = min(theme().px(620), room.width())
                notice.setGeometry(room.right() - width, top, width, _height_for(notice, width))
                top += notice.height() + _INSET

    def _place_card(self, card: QWidget, room: QRect) -> None:
        width = theme().px(_CARD_WIDTH)
        left, beneath = room.left(), self.whereabouts.geometry()
        if self._is_card_on_right:
            left, beneath = room.right() + 1 - width, self.buttons.geometry()
        # In a low window it covers what is beneath, rather than leave its list no room.
        layout = card.layout()
        least = (layout.minimumHeightForWidth(width) if layout else 0) + theme().px(_LEAST_LIST)
        most = min(room.height(), max(least, beneath.top() - room.top() - _INSET))
        card.setGeometry(left, room.top(), width, min(most, _height_for(card, width)))

    def _covers(self, card: QWidget, hex_: Hex) -> bool:
        view = self.view.destination
        (x, y), reach = view.pixel_of(hex_), max(0.6 * view.scale, _INSET)
        return card.geometry().toRectF().adjusted(-reach, -reach, reach, reach).contains(x, y)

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
        self._session.go_to(PlaceName.MAP)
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
        menu = popup_menu(self)
        menu.addActions(
            [each for each in self.window().findChildren(QAction) if each.objectName() in _LAYERS]
        )
        button = self.buttons.buttons["map.layers"]
        menu.popup(
            button.mapToGlobal(button.rect().topLeft()) - QPoint(menu.sizeHint().width() + 6, 0)
        )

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


def _height_for(widget: QWidget, width: int) -> int:
    return (
        widget.heightForWidth(width) if widget.hasHeightForWidth() else widget.sizeHint().height()
    )
