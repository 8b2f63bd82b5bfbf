"""The system's picture, with its buttons, the way back and a body's card laid over it."""

from collections.abc import Callable
from functools import cached_property, partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent

from misjump.atlas.places import sector_name, subsector_name
from misjump.atlas.system.scene import SCHEMATIC, SystemScene
from misjump.rules.words import clipped
from misjump.ui.kit.buttons import icon_button
from misjump.ui.kit.labels import OneLine
from misjump.ui.kit.map_view.view import ZOOM_STEP, map_style
from misjump.ui.kit.saving import save_as
from misjump.ui.kit.system_view import SystemView
from misjump.ui.kit.theme import Size, Tone
from misjump.ui.map.floating import ZOOM_BUTTONS, MapButtons, Whereabouts
from misjump.ui.map.layers import Layers
from misjump.ui.map.system.body_card import BodyCard
from misjump.ui.session import Session

_BUTTONS = (*ZOOM_BUTTONS, ("hexagon", "Back to the starmap", "system.open"))
_LONGEST_NAME = 24


class SystemPage(Layers[SystemView]):
    fly_wanted = Signal(str)

    def __init__(self, session: Session, go_back: Callable[[], object]) -> None:
        breadcrumb = Breadcrumb(go_back)
        super().__init__(SystemView(is_captioned=False), MapButtons(session, _BUTTONS), breadcrumb)
        self._session = session
        self.breadcrumb = breadcrumb
        self.map_commands: dict[str, Callable[[], object]] = {
            "map.zoom_in": partial(self.view.zoom, ZOOM_STEP),
            "map.zoom_out": partial(self.view.zoom, 1 / ZOOM_STEP),
            "map.save_picture": self._save_picture,
        }
        """What these commands of the starmap's do here."""
        self.view.body_clicked.connect(self.select)
        self.view.body_entered.connect(lambda: self.body_card.setFocus())

    @cached_property
    def body_card(self) -> BodyCard:
        card = BodyCard(self._session)
        card.close_wanted.connect(self.close_card)
        card.fly_wanted.connect(self.fly_wanted)
        card.escaped.connect(self.close_card)
        return card

    def show_scene(self, scene: SystemScene | None) -> None:
        self.view.show_scene(scene)
        if scene:
            atlas, hex_ = self._session.atlas, scene.system.hex
            self.breadcrumb.show_scene(scene, sector_name(atlas, hex_), subsector_name(atlas, hex_))
        self.select(self.view.selected)

    def select(self, body_id: str) -> None:
        scene = self.view.scene
        body = scene.system.body(body_id) if scene else None
        is_new = body_id != self.view.selected
        self.view.select(body_id if body else "")
        if scene is None or body is None:
            self.show_floating_card(None)
            return
        self.body_card.show_body(scene, body)
        picture = self.view.picture
        disc = picture.marks.bodies.get(body_id) if picture and is_new else None
        mark = QRectF(disc.at, disc.at).adjusted(-24, -24, 24, 24) if disc else None
        self.show_floating_card(self.body_card, mark)
        # Its words keep clear of the card.
        self.view.update()

    def close_card(self) -> None:
        self.select("")

    def _save_picture(self) -> None:
        from misjump.handouts.maps.page import save_handout
        from misjump.handouts.maps.systems import system_handout

        if scene := self.view.scene:
            handout = system_handout(self._session.atlas, scene)
            write = partial(save_handout, handout=handout, style=map_style())
            say = self._session.announced.emit
            save_as(self, handout.area.title, "png", write, say, ("svg", "pdf"))


class Breadcrumb(Whereabouts):
    """A click anywhere on it goes back to the starmap."""

    def __init__(self, go_back: Callable[[], object]) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.back = icon_button("left", "Back to the starmap (Esc)", go_back)
        self.back.setProperty("small", True)
        self.setToolTip(self.back.toolTip())
        self.stars = OneLine(size=Size.CAPTION, tone=Tone.QUIET)
        self.body.setContentsMargins(2, 1, 10, 2)
        self.row.insertWidget(0, self.back)
        self.row.addWidget(self.stars)

    def show_scene(self, scene: SystemScene, *wider: str) -> None:
        self.show_names([clipped(name, _LONGEST_NAME) for name in (*wider, scene.system.name)])
        self.stars.setText(f"· {clipped(scene.stars_words, _LONGEST_NAME)} · {SCHEMATIC}")

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.back.click()
