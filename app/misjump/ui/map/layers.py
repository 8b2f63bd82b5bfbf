"""A map view, with its buttons, one card and any notices laid over it."""

from PySide6.QtCore import QEvent, QRect
from PySide6.QtWidgets import QWidget

from misjump.rules.hexes import Hex
from misjump.ui.kit.map_view.view import MapView
from misjump.ui.kit.theme import theme
from misjump.ui.map.floating import MapButtons, Whereabouts
from misjump.ui.session import Session

_INSET = 12
_CARD_WIDTH = 260
_LEAST_LIST = 150


class LayeredMap(QWidget):
    def __init__(self, session: Session, parent: QWidget | None) -> None:
        super().__init__(parent)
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


def _height_for(widget: QWidget, width: int) -> int:
    return (
        widget.heightForWidth(width) if widget.hasHeightForWidth() else widget.sizeHint().height()
    )
