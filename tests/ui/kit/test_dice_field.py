import pytest

from misjump.ui.kit.dice_field import DiceField
from tests.ui.driver import enter, hold_enter


@pytest.mark.parametrize("is_marked", [True, False])
def test_a_held_enter_answers_once(qtbot, is_marked):
    field, answers = DiceField(), []
    qtbot.addWidget(field)
    field.entered.connect(answers.append)
    field.show()
    field.activateWindow()
    qtbot.waitUntil(field.hasFocus)
    enter(7)
    hold_enter(is_marked)
    assert answers == ["7"]
