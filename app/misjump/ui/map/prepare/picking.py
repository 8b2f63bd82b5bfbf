"""Borrows the map's clicks from the wizard, under a banner that says so and gives them back."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QPalette
from PySide6.QtWidgets import QFrame

from misjump.rules.hexes import Hex
from misjump.starmap.viewport import Viewport
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.controls import row
from misjump.ui.kit.dice_field import DiceField
from misjump.ui.kit.labels import Text
from misjump.ui.kit.map_view.tools import Tool
from misjump.ui.kit.map_view.view import MapView
from misjump.ui.session import Session

_MARGIN = 6


@dataclass(frozen=True)
class Mode:
    prompt: str
    take: Callable[[Hex], object]
    ended: Callable[[], object] = lambda: None
    wants: Callable[[Hex], bool] = lambda _: True
    """A click on any other hex does what it usually does."""


class MapPicker(QObject, Tool):
    """It takes only clicks, so a drag still pans or moves a marker."""

    def __init__(self, session: Session, view: MapView) -> None:
        super().__init__(view)
        self._session = session
        self._view = view
        self._standing: Mode | None = None
        self._passing: Mode | None = None
        self.prompt = Text()
        self.prompt.setForegroundRole(QPalette.ColorRole.HighlightedText)
        self.done = Button("Done (Esc)", self.leave)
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
        session.campaign_opened.connect(self.end_passing)
        view.viewport_changed.connect(self._place_banner)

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

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The window gets an Escape that no field or drag had a use for.

        The dice field, where the focus rests after each new course, keeps every one.
        """
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if event.key() != Qt.Key.Key_Escape or (isinstance(watched, DiceField) and watched.text()):
            return False
        self.leave()
        return True

    def click(self, hex_: Hex) -> bool:
        mode = self.mode
        if mode is None or not mode.wants(hex_):
            return False
        self._session.select(hex_)
        mode.take(hex_)
        return True

    def _show(self) -> None:
        mode, view = self.mode, self._view
        for watched in (view.window(), *view.window().findChildren(DiceField)):
            (watched.installEventFilter if mode else watched.removeEventFilter)(self)
        (view.add_tool if mode else view.remove_tool)(self)
        self.banner.setVisible(mode is not None)
        self.say(mode.prompt if mode else "")
        self._session.commands_changed.emit()

    def _place_banner(self) -> None:
        width = self._view.width() - 2 * _MARGIN
        height = self._row.totalHeightForWidth(width)
        self.banner.setGeometry(_MARGIN, self._view.height() - height - _MARGIN, width, height)
