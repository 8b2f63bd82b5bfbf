"""A tab of the Map's side panel that is built when it is first wanted."""

from collections.abc import Iterator
from functools import cached_property
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QTabWidget, QVBoxLayout, QWidget

from misjump.ui.kit.getting_ready import building
from misjump.ui.kit.keys import ENTER, HeldEnterGuard
from misjump.ui.kit.waiting_clicks import when_ready
from misjump.ui.session import PlaceName, Session

_Page = TypeVar("_Page", bound=QWidget)


class SideTab(QWidget, Generic[_Page]):
    """Its commands exist from the start. Its page is imported and built when first shown."""

    sight_changed = Signal()

    def __init__(self, session: Session, tabs: QTabWidget, title: str) -> None:
        super().__init__()
        self.session = session
        self.built: _Page | None = None
        self.is_in_sight = False
        self._is_waiting = False
        """It has been asked for, and stays blank until its page is ready and filled."""
        self.tabs = tabs
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 8, 0, 0)
        # A page that has never been shown has all its parts out, and would make the window tall.
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        tabs.addTab(self, title)
        tabs.currentChanged.connect(self._take_focus)
        HeldEnterGuard(self)

    @cached_property
    def page(self) -> _Page:
        # Showing it may ask for it again.
        if self.built is None:
            self.built = self.build_page()
            self._layout.addWidget(self.built)
            self.built.setVisible(not self._is_waiting)
        return self.built

    def build_page(self) -> _Page:
        raise NotImplementedError

    def getting_ready(self) -> Iterator[object]:
        return building(self, "page")

    def filled_button(self) -> QAbstractButton:
        """The one that Enter presses."""
        raise NotImplementedError

    def open(self) -> _Page:
        self.session.go_to(PlaceName.MAP)
        self.tabs.setCurrentWidget(self)
        return self.page

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.Show, QEvent.Type.Hide) and not event.spontaneous():
            self.is_in_sight = kind == QEvent.Type.Show
            if self.is_in_sight and not self.built:
                self._is_waiting = True
                when_ready(self.session, self.getting_ready, self._fill)
            else:
                self.sight_changed.emit()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER:
            super().keyPressEvent(event)
            return
        focused = self.focusWidget()
        button = focused if isinstance(focused, QAbstractButton) else self.filled_button()
        if button.isVisible():
            button.click()

    def _fill(self) -> None:
        self._is_waiting = False
        self.page.show()
        self.sight_changed.emit()
        self._take_focus()

    def _take_focus(self) -> None:
        """So that Enter presses the filled button, and not whichever control comes first."""
        is_in_front = self.is_in_sight and self.tabs.currentWidget() is self
        if self.built and is_in_front and not self.tabs.tabBar().hasFocus():
            self.built.setFocus()
