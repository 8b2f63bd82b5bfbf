"""The starmap or a system, with its buttons, one card and any notices laid over it."""

from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QRect, QRectF
from PySide6.QtWidgets import QWidget

from misjump.ui.kit.theme import theme
from misjump.ui.map.floating import MapButtons

_INSET = 12
_CARD_WIDTH = 260
_LEAST_LIST = 150
_View = TypeVar("_View", bound=QWidget)


class Layers(QWidget, Generic[_View]):
    def __init__(
        self, view: _View, buttons: MapButtons, caption: QWidget, parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        self.view, self.buttons, self._caption = view, buttons, caption
        self.card: QWidget | None = None
        self._is_card_on_right = False
        self._notices: list[QWidget] = []
        for layer in (view, buttons, caption):
            layer.setParent(self)
        self.setMinimumSize(view.minimumSize())
        self.setFocusProxy(view)

    def show_floating_card(self, card: QWidget | None, clear_of: QRectF | None = None) -> None:
        """In place of any other, at the top left unless it would cover ``clear_of``."""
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
            if clear_of and clear_of.intersects(card.geometry()):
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
        name = self._caption.sizeHint().boundedTo(room.size() * 0.75)
        self._caption.setGeometry(_INSET, room.bottom() - name.height(), *name.toTuple())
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
        left, beneath = room.left(), self._caption.geometry()
        if self._is_card_on_right:
            left, beneath = room.right() + 1 - width, self.buttons.geometry()
        # In a low window it covers what is beneath, rather than leave its list no room.
        layout = card.layout()
        least = (layout.minimumHeightForWidth(width) if layout else 0) + theme().px(_LEAST_LIST)
        most = min(room.height(), max(least, beneath.top() - room.top() - _INSET))
        card.setGeometry(left, room.top(), width, min(most, _height_for(card, width)))


def _height_for(widget: QWidget, width: int) -> int:
    return (
        widget.heightForWidth(width) if widget.hasHeightForWidth() else widget.sizeHint().height()
    )
