"""The order in which Tab reaches controls that are added to a dialog while it is open."""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


def tab_stops(container: QWidget) -> list[QWidget]:
    """The controls inside it, in the order that Tab reaches them."""
    stops, widget = [], container.nextInFocusChain()
    while widget is not None and widget is not container:
        takes_tab = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
        if takes_tab and container.isAncestorOf(widget):
            stops.append(widget)
        widget = widget.nextInFocusChain()
    return stops


def tab_from(previous: QWidget, container: QWidget) -> None:
    """Qt puts whatever is added to an open dialog last, after OK and Cancel."""
    for first, second in pairwise((previous, *tab_stops(container))):
        QWidget.setTabOrder(first, second)
