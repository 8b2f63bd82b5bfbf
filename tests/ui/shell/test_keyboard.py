from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QDialogButtonBox,
    QTabWidget,
    QWidget,
)

from misjump.campaign.edits.battle import begin_battle
from misjump.ui.files.new_campaign.setting import Setting, SettingChoice
from misjump.ui.kit.dialogs import Dialog
from tests.ui.driver import enter, press, run

_LEFT_OUT = ("download", "campaign.new", "campaign.open", "campaign.recover", "help.example")


def tab(window):
    """Until the focus moves on, since in a page of the manual Tab first visits the links."""
    start = window.focusWidget()
    for _ in range(200):
        if window.focusWidget() is start:
            QTest.keyClick(start, Qt.Key.Key_Tab)
    return window.focusWidget()


def controls_of(dialog):
    """Of a set of choices, Tab stops at one and the arrows reach the rest."""
    return {
        each
        for each in dialog.findChildren(QWidget)
        if each.isVisible() and each.isEnabled() and each.window() is dialog
        if each.focusPolicy() & Qt.FocusPolicy.TabFocus and not each.focusProxy()
        if not isinstance(each, QDialogButtonBox)
        if not (isinstance(each, QAbstractButton) and (each.autoExclusive() or each.group()))
    }


def each_page(qtbot, dialog):
    yield
    for tabs in dialog.findChildren(QTabWidget):
        for page in range(tabs.count() * tabs.isVisible()):
            tabs.setCurrentIndex(page)
            qtbot.wait(20)
            yield


@pytest.mark.parametrize("is_fighting", [False, True])
def test_tab_reaches_every_control_of_every_dialog_and_comes_round(qtbot, window, is_fighting):
    if is_fighting:
        demo = window.session.campaign
        window.session.do(begin_battle(demo, demo.encounters[0], Random(1)))
    run(window, "place.ship")
    window.session.select(window.session.campaign.ship_hex)
    seen = set()
    for command in window.menus.commands:
        opens = command.current_text().endswith("…") or command.id.startswith("help.")
        if not opens or any(each in command.id for each in _LEFT_OUT):
            continue
        window.menus.run(command.id)
        qtbot.wait(20)
        for dialog in [each for each in window.findChildren(QDialog) if each.isVisible()]:
            if isinstance(dialog, Dialog):
                seen.add(type(dialog).__name__)
                for _ in each_page(qtbot, dialog):
                    reached = [tab(dialog)]
                    while (next_ := tab(dialog)) not in reached:
                        reached.append(next_)
                    assert next_ is reached[0], command.id
                    assert controls_of(dialog) <= set(reached), command.id
            dialog.reject()
        if popup := QApplication.activePopupWidget():
            popup.close()
    assert seen >= ({"OverruleDialog"} if is_fighting else {"ShipEditor", "EncounterEditor"})


def test_a_tabs_letter_goes_to_the_tab_itself(qtbot, window):
    run(window, "ship.edit")
    editor = QApplication.activeModalWidget()
    qtbot.waitUntil(editor.isActiveWindow)
    press(editor, "Alt+W")
    assert editor.focusWidget() is editor.form.tabBar()
    assert editor.form.currentWidget() is editor.form.weapons
    editor.reject()


def test_undo_in_a_field_takes_back_its_typing_or_else_the_campaigns_last_step(window):
    before = window.session.campaign
    run(window, "ship.maintain")
    press(window, "Ctrl+J")
    field = window.map.wizard.course.destination
    field.insert("x")
    press(window, "Ctrl+Z")
    assert (field.text(), window.session.campaign != before) == ("", True)
    press(window, "Ctrl+Z")
    assert window.session.campaign == before


def test_tab_reaches_own_files_without_choosing_a_download(window):
    run(window, "campaign.new")
    cards = window.findChild(SettingChoice).cards
    cards[Setting.STARTER].setFocus()
    assert [tab(window), tab(window)] == [cards[Setting.DOWNLOAD], cards[Setting.OWN]]
    assert [each for each, card in cards.items() if card.isChecked()] == [Setting.STARTER]
    enter("")
    assert [each for each, card in cards.items() if card.isChecked()] == [Setting.OWN]


def test_a_typed_course_is_brought_into_view(window):
    view, home = window.map.view, window.session.campaign.ship_hex
    view.centre_on(type(home).at((1, 1), 20, 20))
    press(window, "Ctrl+J")
    enter("1427")
    ends = home, window.map.play.plotter.destination
    assert len(view.destination.pixels_in_sight(ends, 0)) == 2
