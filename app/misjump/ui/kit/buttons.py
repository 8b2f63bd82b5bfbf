"""The window's buttons."""

from collections.abc import Callable
from enum import StrEnum, auto

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QPushButton, QSizePolicy, QWidget

from misjump.ui.kit.icons import icon
from misjump.ui.kit.keys import ENTER
from misjump.ui.kit.labels import restyle
from misjump.ui.kit.theme import theme


class Kind(StrEnum):
    PLAIN = auto()
    PRIMARY = auto()
    """Filled: the one next step of a panel."""
    LINK = auto()
    """Quiet text, for what is rarely wanted."""
    ICON = auto()


class Button(QPushButton):
    """A click leaves the keyboard's focus where it was, such as in the dice field."""

    def __init__(
        self,
        text: str,
        clicked: Callable[[], object],
        tip: str = "",
        kind: Kind = Kind.PLAIN,
        icon: str = "",
    ) -> None:
        super().__init__(text)
        self._kind, self._icon = kind, icon
        self.setProperty("kind", str(kind))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(False)
        self.setToolTip(tip)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        if kind in (Kind.LINK, Kind.ICON):
            self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda _checked=False: clicked())
        self._draw_icon()

    def set_kind(self, kind: Kind) -> None:
        self._kind = kind
        restyle(self, "kind", str(kind))
        self._draw_icon()

    def set_icon(self, name: str) -> None:
        if name != self._icon:
            self._icon = name
            self._draw_icon()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if self._icon and event.type() == QEvent.Type.StyleChange:
            self._draw_icon()

    def _draw_icon(self) -> None:
        if not self._icon:
            self.setIcon(QIcon())
            return
        colours, side = theme().colours, theme().px(14 if self._kind is Kind.LINK else 17)
        inks = {Kind.PRIMARY: colours.on_accent, Kind.PLAIN: colours.text}
        # Qt leaves almost no room between an icon and its text.
        gap = 0 if self._kind is Kind.ICON else 4
        self.setIcon(icon(self._icon, inks.get(self._kind, colours.quiet), self, side, gap))
        self.setIconSize(QSize(side + gap, side))


class PaintedButton(QAbstractButton):
    """The base of those that draw themselves. Enter presses it, as Space does."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.click()
        else:
            super().keyPressEvent(event)


def icon_button(name: str, title: str, clicked: Callable[[], object]) -> Button:
    """``title`` is its tooltip, and what a screen reader says."""
    made = Button("", clicked, title, Kind.ICON, name)
    made.setAccessibleName(title)
    return made
