"""Takes the map's clicks for something other than a course, under a notice that says so."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent

from misjump.frozen import frozen
from misjump.rules.hexes import Hex
from misjump.starmap.viewport import Viewport
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.cards import Card, Fact
from misjump.ui.kit.map_view.tools import Tool
from misjump.ui.map.panel import MapPanel
from misjump.ui.session import Session

BY_KEYBOARD = "Or move with Shift and the arrows, and press Enter."


@frozen
class Pick:
    icon: str
    prompt: str
    take: Callable[[Hex], object]
    ended: Callable[[], object] = lambda: None
    way_out: str = "Cancel"


class PickNotice(Card):
    def __init__(self, leave: Callable[[], object]) -> None:
        self.fact = Fact()
        super().__init__(self.fact, floats=True)
        self.setAccessibleName("What a click on the map does now")
        self.button = Button("", leave, "Esc")
        self.fact.row.addWidget(self.button, alignment=Qt.AlignmentFlag.AlignVCenter)
        self.hide()


class MapPicker(QObject, Tool):
    """It takes only clicks, so a drag still pans or moves a marker."""

    def __init__(self, session: Session, panel: MapPanel) -> None:
        super().__init__(panel)
        self._session = session
        self._panel = panel
        self._view = panel.view
        self._tabs: list[Callable[[Hex], bool]] = []
        self.pick: Pick | None = None
        self.notice = PickNotice(self.end)
        panel.add_notice(self.notice)
        self._view.add_tool(self)
        session.campaign_opened.connect(self.end)
        session.place_changed.connect(self.end)

    def offer_other_clicks(self, take: Callable[[Hex], bool]) -> None:
        """To a tab, when nothing is being picked. It says whether it had a use for the click."""
        self._tabs.append(take)

    def start(self, pick: Pick) -> None:
        self.end()
        self._panel.wanted.emit()
        self.pick = pick
        self.notice.button.setText(pick.way_out)
        self.say(pick.prompt, BY_KEYBOARD)
        self.notice.show()
        for watched in (self._view, self._view.window()):
            watched.installEventFilter(self)
        self._view.setFocus()
        self._session.commands_changed.emit()

    def pick_one(self, what: str, take: Callable[[Hex], object]) -> None:
        def end_and_take(hex_: Hex) -> None:
            self.end()
            take(hex_)

        self.start(Pick("target", f"Click {what}", end_and_take))

    def end(self) -> None:
        if pick := self.pick:
            self.pick = None
            self.notice.hide()
            for watched in (self._view, self._view.window()):
                watched.removeEventFilter(self)
            self._view.unsetCursor()
            pick.ended()
            self._session.commands_changed.emit()

    def say(self, headline: str, detail: str) -> None:
        if self.pick:
            self.notice.fact.show_fact(self.pick.icon, headline, detail)

    def cursor_at(self, viewport: Viewport, point: QPointF) -> Qt.CursorShape | None:
        return Qt.CursorShape.CrossCursor if self.pick else None

    def click(self, hex_: Hex) -> bool:
        if pick := self.pick:
            pick.take(hex_)
            return True
        return any(take(hex_) for take in self._tabs)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Escape ends the picking before it does anything else, unless the map is being dragged."""
        if not isinstance(event, QKeyEvent) or event.key() != Qt.Key.Key_Escape:
            return False
        if QGuiApplication.mouseButtons() != Qt.MouseButton.NoButton:
            return False
        event.accept()
        if event.type() == QEvent.Type.KeyPress:
            self.end()
        return True
