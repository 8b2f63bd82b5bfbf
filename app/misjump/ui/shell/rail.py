"""The column of buttons that switches between the places."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QVBoxLayout, QWidget

from misjump.ui.kit.icons import paint_icon
from misjump.ui.kit.keys import spelt
from misjump.ui.kit.place import Place
from misjump.ui.kit.theme import CORNER, Size, theme
from misjump.ui.kit.waiting_clicks import when_ready
from misjump.ui.session import PlaceName, Session


class Rail(QWidget):
    def __init__(self, session: Session, places: Sequence[Place[Any]]) -> None:
        super().__init__()
        self._session = session
        self.buttons = {place.NAME: _PlaceButton(place) for place in places}
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 8, 4, 8)
        layout.setSpacing(4)
        for place, button in zip(places, self.buttons.values(), strict=True):
            button.clicked.connect(partial(self._go, place))
            layout.addWidget(button)
        layout.addStretch()
        session.place_changed.connect(self._refresh)
        session.campaign_changed.connect(self._refresh)
        self._refresh()

    def _go(self, place: Place[Any], _checked: bool = False) -> None:
        self._mark(place.NAME)
        when_ready(self._session, place.getting_ready, place.visit)

    def _mark(self, chosen: PlaceName) -> None:
        for name, button in self.buttons.items():
            button.setChecked(name is chosen)

    def _refresh(self) -> None:
        campaign = self._session.campaign
        waiting = {
            PlaceName.MAP: "A jump is under way" if campaign.jump or campaign.transit else "",
            PlaceName.BATTLE: "A battle is under way" if campaign.battle else "",
        }
        self._mark(self._session.place)
        for name, button in self.buttons.items():
            if (words := waiting.get(name, "")) != button.accessibleDescription():
                button.setAccessibleDescription(words)
                button.update()


class _PlaceButton(QAbstractButton):
    def __init__(self, place: Place[Any]) -> None:
        super().__init__()
        self._icon = place.ICON
        self.setText(place.NAME.capitalize())
        self.setToolTip(f"{self.text()} ({spelt(place.KEY)})")
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def sizeHint(self) -> QSize:
        return QSize(theme().px(47), theme().px(54))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, px = theme().colours, theme().px
        ink = colours.accent if self.isChecked() else colours.quiet
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colours.accent if self.hasFocus() else Qt.GlobalColor.transparent)
            if self.isChecked() or self.underMouse():
                painter.setBrush(colours.selected if self.isChecked() else colours.chip)
            frame = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
            painter.drawRoundedRect(frame, CORNER, CORNER)
            symbol = QRectF((self.width() - px(21)) / 2, px(8), px(21), px(21))
            paint_icon(painter, self._icon, symbol, ink)
            painter.setFont(theme().font(Size.CAPTION))
            painter.setPen(ink)
            words = self.rect().adjusted(0, px(31), 0, 0)
            painter.drawText(words, Qt.AlignmentFlag.AlignHCenter, self.text())
            if self.accessibleDescription() and not self.isChecked():
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colours.warning)
                painter.drawEllipse(symbol.topRight(), 3.5, 3.5)
