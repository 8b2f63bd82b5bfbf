"""A star system as a widget. It knows no Session, so that the players' window can show one."""

from dataclasses import replace

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QWidget

from misjump.atlas.system.scene import SystemScene
from misjump.starmap.system.marks import SystemFrame
from misjump.starmap.system.picture import SystemPicture, system_picture
from misjump.ui.kit.map_view.jump_display import covered_parts
from misjump.ui.kit.map_view.pointer import WHEEL_TO_DOUBLE
from misjump.ui.kit.map_view.view import ARROW_KEYS, PICK_KEYS, ZOOM_KEYS, map_style
from misjump.ui.kit.theme import theme

_CLOSEST = 4.0


class SystemView(QWidget):
    body_clicked = Signal(str)
    """With its id, or nothing for empty space. The arrows go from body to body in the same way."""
    body_entered = Signal()
    """Enter was pressed on the selected body."""

    def __init__(self, is_captioned: bool = True) -> None:
        super().__init__()
        self.scene: SystemScene | None = None
        self.selected = ""
        self._is_captioned = is_captioned
        self._zoom, self._shift = 1.0, QPointF()
        self._pressed: QPointF | None = None
        self._is_dragging = False
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setMinimumSize(200, 160)
        self.setAccessibleName("Star system")
        theme().changed.connect(self.update)

    @property
    def mark_size(self) -> float:
        return theme().text_scale / 100

    @property
    def picture(self) -> SystemPicture | None:
        if self.scene is None:
            return None
        covered = tuple((at.x(), at.y(), at.width(), at.height()) for at in covered_parts(self))
        frame = SystemFrame(self.width(), self.height(), self.mark_size, self._zoom)
        shift = self._shift.x(), self._shift.y()
        frame = replace(frame, shift=shift, covered=covered, is_captioned=self._is_captioned)
        return system_picture(self.scene, frame, map_style())

    def show_scene(self, scene: SystemScene | None) -> None:
        if not (scene and self.scene and scene.system.hex == self.scene.system.hex):
            self._zoom, self._shift, self.selected = 1.0, QPointF(), ""
        self.scene = scene
        if scene:
            names = ", ".join(body.name for body in scene.system.bodies)
            self.setAccessibleDescription(f"{scene.stars_words}: {names}. Arrows go round them.")
        self.update()

    def select(self, body_id: str) -> None:
        self.selected = body_id
        picture = self.picture if self._zoom > 1 else None
        disc = picture.marks.bodies.get(body_id) if picture else None
        if disc and not self.rect().contains(disc.at.toPoint()):
            self._move(self._shift + self.rect().toRectF().center() - disc.at)
        self.update()

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        """The whole system is as far out as it goes."""
        before, self._zoom = self._zoom, min(_CLOSEST, max(1.0, self._zoom * factor))
        fixed = about - self.rect().toRectF().center() if about else QPointF()
        self._move(fixed + (self._shift - fixed) * (self._zoom / before))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if picture := self.picture:
                picture.paint(painter, self.selected)
            else:
                painter.fillRect(self.rect(), map_style().colours.ground)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(2 ** (event.angleDelta().y() / WHEEL_TO_DOUBLE), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed, self._is_dragging = event.position(), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if self._pressed is not None and event.buttons() & Qt.MouseButton.LeftButton:
            step = point - self._pressed
            if self._is_dragging or step.manhattanLength() >= QApplication.startDragDistance():
                self._pressed, self._is_dragging = point, True
                self._move(self._shift + step)
        elif self._body_at(point):
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.unsetCursor()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed is not None and not self._is_dragging:
            self.body_clicked.emit(self._body_at(pressed))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in ARROW_KEYS:
            self._step(sum(ARROW_KEYS[key].value))
        elif key in ZOOM_KEYS:
            self.zoom(ZOOM_KEYS[key])
        elif key in PICK_KEYS:
            self._step(0)
            self.body_entered.emit()
        else:
            super().keyPressEvent(event)

    def _body_at(self, point: QPointF) -> str:
        picture = self.picture
        return picture.body_at(point) if picture else ""

    def _step(self, by: int) -> None:
        """Outward from the star, beginning at the mainworld."""
        if self.scene:
            system = self.scene.system
            ids = [body.id for body in system.outward]
            is_begun = self.selected in ids
            at = ids.index(self.selected) + by if is_begun else ids.index(system.mainworld.id)
            self.body_clicked.emit(ids[at % len(ids)])

    def _move(self, shift: QPointF) -> None:
        """Never so far that the system is lost."""
        most = (self._zoom - 1) * min(self.width(), self.height()) * 0.6
        self._shift = QPointF(*(min(most, max(-most, part)) for part in (shift.x(), shift.y())))
        self.update()
