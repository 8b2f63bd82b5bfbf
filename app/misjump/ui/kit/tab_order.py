"""The order in which Tab reaches controls: as they are laid out, not as Qt saw them made."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialogButtonBox, QLayout, QTabWidget, QWidget


def tab_stops(container: QWidget) -> list[QWidget]:
    """The controls inside it, in the order that Tab reaches them."""
    return list(filter(_takes_tab, _in_order(container, None)))


def step_in_layout_order(container: QWidget, forwards: bool) -> bool:
    """Moves the focus as Tab should, even from a control that has just been hidden or disabled."""
    focused = container.focusWidget()
    order = list(_in_order(container, focused))[:: 1 if forwards else -1]
    after = order.index(focused) + 1 if focused in order else 0
    for each in order[after:] + order[:after]:
        if _takes_tab(each) and each.isVisible():
            reasons = Qt.FocusReason
            each.setFocus(reasons.TabFocusReason if forwards else reasons.BacktabFocusReason)
            return True
    return False


def _takes_tab(widget: QWidget) -> bool:
    wants_it = bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)
    return wants_it and widget.isEnabled() and not widget.focusProxy()


def _in_order(widget: QWidget, focused: QWidget | None) -> Iterator[QWidget]:
    """What is inside it. What is hidden is passed over, unless the focus is there."""
    for child in dict.fromkeys([*_first_children(widget), *_children(widget)]):
        if child.isWindow():
            continue
        if not child.isHidden() or (focused and child.isAncestorOf(focused)):
            if not isinstance(child, QDialogButtonBox):
                yield child
            yield from _in_order(child, focused)


def _children(widget: QWidget) -> Iterable[QWidget]:
    return widget.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)


def _first_children(widget: QWidget) -> list[QWidget]:
    if isinstance(widget, QTabWidget):
        return [widget.tabBar()]
    laid_out = list(_laid_out(layout)) if (layout := widget.layout()) else []
    if isinstance(widget, QDialogButtonBox):
        # The filled button comes before Cancel, wherever the desktop puts it.
        laid_out.sort(key=lambda button: button.property("kind") != "default")
    return laid_out


def _laid_out(layout: QLayout) -> Iterator[QWidget]:
    # Not by itemAt. PySide keeps its wrapper of an item after Qt has deleted the item, and
    # crashes when a new QObject is given the same address.
    owner = layout.parentWidget()
    parts = (*(_children(owner) if owner else ()), *layout.children())
    placed = {layout.indexOf(part): part for part in parts if isinstance(part, QWidget | QLayout)}
    for index in range(layout.count()):
        part = placed.get(index)
        if isinstance(part, QWidget):
            yield part
        elif part is not None:
            yield from _laid_out(part)
