"""The order in which Tab reaches controls, many of which are made after their neighbours."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QLayout, QTabWidget, QWidget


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


def step_in_layout_order(container: QWidget, forwards: bool) -> bool:
    """Moves the focus as Tab should. Qt's own order is that in which the controls were made."""
    stops, focused = list(_stops_as_laid_out(container)), container.focusWidget()
    if not stops or focused is None:
        return False
    if focused in stops:
        chosen = stops[(stops.index(focused) + (1 if forwards else -1)) % len(stops)]
    else:
        chosen = next((each for each in stops if focused.isAncestorOf(each)), stops[0])
    reasons = Qt.FocusReason
    chosen.setFocus(reasons.TabFocusReason if forwards else reasons.BacktabFocusReason)
    return True


def _stops_as_laid_out(widget: QWidget) -> Iterator[QWidget]:
    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
        yield widget
    layout, children = widget.layout(), widget.children()
    if isinstance(widget, QTabWidget):
        first: list[QObject] = [widget.tabBar()]
    else:
        first = list(_laid_out(layout)) if layout else []
    for child in dict.fromkeys([*first, *children]):
        is_usable = isinstance(child, QWidget) and child.isVisible() and child.isEnabled()
        if isinstance(child, QWidget) and is_usable and not child.isWindow():
            yield from _stops_as_laid_out(child)


def _laid_out(layout: QLayout) -> Iterator[QWidget]:
    # Not by itemAt. PySide keeps its wrapper of an item after Qt has deleted the item, and
    # crashes when a new QObject is given the same address.
    owner = layout.parentWidget()
    parts = (*(owner.children() if owner else ()), *layout.children())
    placed = {layout.indexOf(part): part for part in parts if isinstance(part, QWidget | QLayout)}
    for index in range(layout.count()):
        part = placed.get(index)
        if isinstance(part, QWidget):
            yield part
        elif part is not None:
            yield from _laid_out(part)
