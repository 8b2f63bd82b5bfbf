from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QVBoxLayout, QWidget, QWidgetItem
from shiboken6 import getAllValidWrappers

from misjump.ui.kit.tab_order import step_in_layout_order


def wrapped_items():
    return {id(each) for each in getAllValidWrappers() if isinstance(each, QWidgetItem)}


def test_tab_follows_nested_layouts_and_wraps_none_of_their_items(qtbot):
    """A wrapper that outlives its item crashes PySide when the address is used again."""
    qtbot.addWidget(panel := QWidget())
    third, second, first = (QLineEdit(panel) for _ in range(3))
    outer, inner = QVBoxLayout(panel), QHBoxLayout()
    outer.addWidget(first)
    outer.addStretch()
    outer.addLayout(inner)
    inner.addWidget(second)
    outer.addWidget(third)
    panel.show()
    first.setFocus()
    before = wrapped_items()
    for expected in (second, third, first):
        assert step_in_layout_order(panel, forwards=True)
        assert panel.focusWidget() is expected
    assert wrapped_items() <= before
