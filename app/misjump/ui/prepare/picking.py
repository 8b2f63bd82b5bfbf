"""Borrows the map's clicks from the wizard, under a banner that says so and gives them back."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QPointF, QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPalette
from PySide6.QtWidgets import QApplication, QFrame

from misjump.rules.hexes import Hex
from misjump.starmap.viewport import Viewport
from misjump.ui.desk import Desk
from misjump.ui.map.view import MapView
from misjump.ui.widgets.controls import button, row
from misjump.ui.widgets.dice_field import DiceField
from misjump.ui.widgets.labels import Text

_PICK_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_MARGIN = 6


@dataclass(frozen=True)
class Mode:
    prompt: str
    take: Callable[[Hex], object]
    ended: Callable[[], object] = lambda: None
    wants: Callable[[Hex], bool] = lambda _: True
    """A click on any other hex does what it usually does."""


class MapPicker(QObject):
    """As a tool it only shapes the pointer, so that a drag still pans or moves a marker."""

    def __init__(self, desk: Desk, view: MapView) -> None:
        super().__init__(view)
        self._desk = desk
        self._view = view
        self._standing: Mode | None = None
        self._passing: Mode | None = None
        self._pressed: QPointF | None = None
        self.prompt = Text()
        self.prompt.setForegroundRole(QPalette.ColorRole.HighlightedText)
        self.done = button("Done (Esc)", self.leave)
        self.banner = QFrame(view)
        self.banner.setBackgroundRole(QPalette.ColorRole.Highlight)
        self.banner.setAutoFillBackground(True)
        self.banner.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.banner.setCursor(Qt.CursorShape.ArrowCursor)
        self.done.setForegroundRole(QPalette.ColorRole.ButtonText)
        self._row = row(self.prompt, self.done, stretch=self.prompt)
        self._row.setContentsMargins(8, 3, 3, 3)
        self.banner.setLayout(self._row)
        self.banner.hide()
        desk.campaign_opened.connect(self.end_passing)

    @property
    def mode(self) -> Mode | None:
        return self._passing or self._standing

    def stand(self, mode: Mode | None) -> None:
        """The mode to be in whenever no other has been started."""
        if mode is not self._standing:
            self._standing = mode
            self._show()

    def start(self, mode: Mode) -> None:
        self.end_passing()
        self._passing = mode
        self._show()
        self._view.setFocus()

    def pick_one(self, prompt: str, take: Callable[[Hex], object]) -> None:
        def take_and_end(hex_: Hex) -> None:
            self.end_passing()
            take(hex_)

        self.start(Mode(prompt, take_and_end))

    def end_passing(self) -> None:
        if mode := self._passing:
            self._passing = None
            mode.ended()
            self._show()

    def leave(self) -> None:
        if self._passing:
            self.end_passing()
        elif self._standing:
            self._standing.ended()

    def say(self, text: str) -> None:
        self.prompt.setText(text)
        self._place_banner()

    def cursor_at(self, viewport: Viewport, point: QPointF) -> Qt.CursorShape | None:
        is_wanted = self.mode and self.mode.wants(viewport.hex_at(point.x(), point.y()))
        return Qt.CursorShape.CrossCursor if is_wanted else None

    def press(self, viewport: Viewport, point: QPointF) -> bool:
        return False

    def move(self, viewport: Viewport, point: QPointF) -> None:
        """Never called, as no press is taken; nor are ``release`` and ``cancel``."""

    def release(self) -> None: ...

    def cancel(self) -> None: ...

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            # The window gets an Escape that no field or drag had a use for. The dice field,
            # where the focus rests after each new course, keeps every one.
            is_idle = isinstance(watched, DiceField) and not watched.text()
            if event.key() == Qt.Key.Key_Escape and (is_idle or watched is self._view.window()):
                self.leave()
                return True
            return watched is self._view and event.key() in _PICK_KEYS and self._enter()
        if event.type() == QEvent.Type.Resize:
            self._place_banner()
        return watched is self._view and isinstance(event, QMouseEvent) and self._mouse(event)

    def _enter(self) -> bool:
        view, hex_ = self._view.destination, self._desk.selected
        x, y = view.pixel_of(hex_) if hex_ else (-1, -1)
        is_in_sight = 0 <= x <= view.width and 0 <= y <= view.height
        return self._offer(hex_ if hex_ and is_in_sight else self._view.middle_hex())

    def _mouse(self, event: QMouseEvent) -> bool:
        point, pressed = event.position(), self._pressed
        if event.type() == QEvent.Type.MouseButtonPress:
            self._pressed = point if event.button() == Qt.MouseButton.LeftButton else None
        elif pressed is not None:
            if (point - pressed).manhattanLength() >= QApplication.startDragDistance():
                self._pressed = None
            elif event.type() == QEvent.Type.MouseButtonRelease:
                self._pressed = None
                hex_ = self._view.viewport.hex_at(pressed.x(), pressed.y())
                if self.mode and self.mode.wants(hex_):
                    # The view must see its press end, but tell nobody of the click.
                    with QSignalBlocker(self._view):
                        self._view.event(event)
                    return self._offer(hex_)
        return False

    def _offer(self, hex_: Hex) -> bool:
        mode = self.mode
        if mode is None or not mode.wants(hex_):
            return False
        self._desk.select(hex_)
        mode.take(hex_)
        return True

    def _show(self) -> None:
        mode, view = self.mode, self._view
        for watched in (view, view.window(), *view.window().findChildren(DiceField)):
            (watched.installEventFilter if mode else watched.removeEventFilter)(self)
        (view.add_tool if mode else view.remove_tool)(self)
        self.banner.setVisible(mode is not None)
        self.say(mode.prompt if mode else "")
        self._desk.commands_changed.emit()

    def _place_banner(self) -> None:
        width = self._view.width() - 2 * _MARGIN
        height = self._row.totalHeightForWidth(width)
        self.banner.setGeometry(_MARGIN, self._view.height() - height - _MARGIN, width, height)
