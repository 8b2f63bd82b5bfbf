"""Puts one style sheet in place of another without holding up the window."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from misjump.ui.kit.background import SlicedWork

_IN_VIEW_SECONDS, _HIDDEN_SECONDS = 0.010, 0.004
_MAP_REDRAWN_MS = 150


class Restyler(QObject):
    """What is in view comes first, and is not painted until all of it is in the new style."""

    restyled = Signal()
    """Once for what is in view, and again for the rest."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._work = SlicedWork(self)

    def swap(self, application: QApplication, sheet: str) -> None:
        # Qt restyles each widget in its style's cache, children and all, which takes over half a
        # second. This empties that cache, so that the order and the pace are ours.
        application.style().unpolish(application)
        application.setStyleSheet(sheet)
        for window in QApplication.topLevelWidgets():
            if window.isVisible():
                window.setUpdatesEnabled(False)
        hidden: list[QWidget] = []
        parentless = [each for each in QApplication.topLevelWidgets() if each.parent() is None]
        self._work.start(
            _restyling_in_view(parentless, hidden),
            lambda: self._lay_out(hidden),
            slice_seconds=_IN_VIEW_SECONDS,
        )

    def _lay_out(self, hidden: list[QWidget]) -> None:
        self.restyled.emit()
        # A turn later, so that the layouts have this one to themselves.
        self._work.later(lambda: self._paint(hidden))

    def _paint(self, hidden: list[QWidget]) -> None:
        for window in QApplication.topLevelWidgets():
            if not window.updatesEnabled():
                window.setUpdatesEnabled(True)
                # Qt drops a request that falls due meanwhile, and never makes another.
                QApplication.postEvent(window, QEvent(QEvent.Type.UpdateRequest))
        self._work.start(
            _restyling_whole(hidden),
            self.restyled.emit,
            slice_seconds=_HIDDEN_SECONDS,
            delay_ms=_MAP_REDRAWN_MS,
        )


def _restyling_in_view(widgets: list[QWidget], hidden: list[QWidget]) -> Iterator[None]:
    direct = Qt.FindChildOption.FindDirectChildrenOnly
    for widget in filter(isValid, widgets):
        if widget.isVisible():
            _restyle(widget)
            children = list(widget.findChildren(QWidget, options=direct))
            yield
            yield from _restyling_in_view(children, hidden)
        else:
            hidden.append(widget)


def _restyling_whole(parents: list[QWidget]) -> Iterator[None]:
    for parent in filter(isValid, parents):
        for widget in filter(isValid, (parent, *parent.findChildren(QWidget))):
            _restyle(widget)
            yield


def _restyle(widget: QWidget) -> None:
    if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
        widget.style().polish(widget)
        QApplication.sendEvent(widget, QEvent(QEvent.Type.StyleChange))
