"""A flat list in columns that never scrolls sideways."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTreeView


def set_columns(view: QTreeView, widest: Sequence[str], padding: int) -> None:
    """The first takes the spare room. Each of the rest fits its text in ``widest``."""
    view.setRootIsDecorated(False)
    view.setUniformRowHeights(True)
    view.setAllColumnsShowFocus(True)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    header = view.header()
    header.setStretchLastSection(False)
    header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    for column, text in enumerate(widest, start=1):
        header.resizeSection(column, view.fontMetrics().horizontalAdvance(text) + padding)
