"""Puts one style sheet in place of another without holding up the window."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid


def swap_style_sheet(application: QApplication, sheet: str) -> Iterator[None]:
    """Restyles what is in view at once. The steps that it gives restyle the rest."""
    # Qt restyles each widget in its style's cache, children and all, which takes over half a
    # second. This empties that cache, so that the order and the pace are ours.
    application.style().unpolish(application)
    application.setStyleSheet(sheet)
    hidden: list[QWidget] = []
    for window in QApplication.topLevelWidgets():
        if window.parent() is None:
            _restyle_in_view(window, hidden)
    return _restyling_whole(hidden)


def _restyle_in_view(widget: QWidget, hidden: list[QWidget]) -> None:
    if not widget.isVisible():
        hidden.append(widget)
        return
    _restyle(widget)
    for child in widget.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
        _restyle_in_view(child, hidden)


def _restyling_whole(parents: list[QWidget]) -> Iterator[None]:
    for parent in filter(isValid, parents):
        for widget in filter(isValid, (parent, *parent.findChildren(QWidget))):
            _restyle(widget)
            yield


def _restyle(widget: QWidget) -> None:
    if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
        widget.style().polish(widget)
        QApplication.sendEvent(widget, QEvent(QEvent.Type.StyleChange))
