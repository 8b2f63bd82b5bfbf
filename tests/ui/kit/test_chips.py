from PySide6.QtCore import Qt

from misjump.ui.kit.chips import Chips, Tag


def test_chips_wrap_and_none_is_wider_than_their_row(qtbot):
    qtbot.addWidget(chips := Chips([Tag("Refined fuel"), Tag("Maintained"), Tag("Long " * 50)]))
    chips.resize(240, 80)
    chips.show()
    first, second, third = (chip.geometry() for chip in chips.chips)
    assert first.top() == second.top() < third.top()
    assert third.right() < 240
    assert chips.heightForWidth(240) == third.bottom() + 1


def test_only_a_chip_that_does_something_takes_the_keyboard(qtbot):
    pressed = []
    qtbot.addWidget(chips := Chips([Tag("Plain"), Tag("Open", run=lambda: pressed.append(1))]))
    plain, active = chips.chips
    assert plain.focusPolicy() == Qt.FocusPolicy.NoFocus
    qtbot.keyClick(active, Qt.Key.Key_Return)
    assert pressed == [1]
