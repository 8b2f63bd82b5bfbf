from functools import partial

import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from misjump.ui.kit.controls import Number, Picker, TypedPicker, column, scrolling
from misjump.ui.kit.ship_form.fields import Tons


def typed():
    picker = TypedPicker("Side")
    picker.addItems(["Ours", "Theirs"])
    return picker


@pytest.mark.parametrize(
    "make",
    [
        partial(Number, "Count", 0, 9, 5),
        partial(Tons, "Fuel", 5),
        partial(Picker, "Outcome", [("One", 1), ("Two", 2)]),
        typed,
    ],
)
def test_the_wheel_scrolls_the_panel_and_changes_no_field(qtbot, make):
    field, rest = make(), QWidget()
    rest.setFixedHeight(2000)
    qtbot.addWidget(area := scrolling(column(field, rest)))
    with qtbot.waitExposed(area):
        area.show()
    field.setFocus()
    read = getattr(field, "currentText", None) or field.text
    before, middle = read(), field.mapTo(area, field.rect().center())
    QTest.wheelEvent(area.windowHandle(), QPointF(middle), QPoint(0, -120))
    assert read() == before
    assert area.verticalScrollBar().value() > 0
