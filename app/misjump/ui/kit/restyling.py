"""Puts one style sheet in place of another without holding up the window."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid


def swap_style_sheet(application: QApplication, sheet: str) -> Iterator[None]:
    """Restyles what is in view at once. The steps that it gives restyle the rest."""
    # Qt restyles each widget in its style's cache, children and all, which takes over half a
    # second. This empties that cache, so that the order and the pace are ours.
    application.style().unpolish(application)
    application.setStyleSheet(sheet)
    in_view: list[QWidget] = []
    hidden: list[QWidget] = []
    for widget in _parents_first():
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            (in_view if widget.isVisible() else hidden).append(widget)
    for _ in _restyling(in_view):
        pass
    return _restyling(hidden)


def _parents_first() -> Iterator[QWidget]:
    for window in QApplication.topLevelWidgets():
        if window.parent() is None:
            yield window
            yield from window.findChildren(QWidget)


def _restyling(widgets: Iterable[QWidget]) -> Iterator[None]:
    for widget in widgets:
        if isValid(widget):
            widget.style().polish(widget)
            QApplication.sendEvent(widget, QEvent(QEvent.Type.StyleChange))
        yield
