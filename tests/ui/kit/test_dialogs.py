from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QDialog,
    QLineEdit,
    QMessageBox,
    QPlainTextEdit,
    QToolButton,
    QTreeView,
    QVBoxLayout,
    QWidget,
)

from misjump.ui.kit.buttons import Button
from misjump.ui.kit.dialogs import Dialog, ask, file_dialog
from misjump.ui.kit.messages import DIALOG_MARGIN
from misjump.ui.kit.theme import theme


def filled(buttons):
    return [each.text() for each in buttons if each.property("kind") == "default"]


def test_a_dialog_has_its_title_inside_above_even_margins(qtbot):
    qtbot.addWidget(dialog := Dialog("<b>Refuel", None, is_kept=True))
    layout = QVBoxLayout(dialog)
    layout.addWidget(field := QLineEdit())
    layout.addWidget(buttons := dialog.ok_and_cancel("Fill the tank"))
    dialog.show()
    assert dialog.heading.text() == "<b>Refuel"
    assert dialog.heading.geometry().bottom() < field.y()
    right, below = dialog.width() - field.geometry().right(), dialog.height() - buttons.y()
    assert (field.x(), right - 1, below - buttons.height()) == (DIALOG_MARGIN,) * 3
    assert filled(buttons.buttons()) == ["Fill the tank"]
    dialog.setWindowTitle("Skim")
    assert dialog.heading.text() == "Skim"


def test_enter_presses_the_focused_button_and_otherwise_the_filled_one(qtbot):
    pressed = []
    qtbot.addWidget(dialog := Dialog("Refuel", None, is_kept=True))
    layout = QVBoxLayout(dialog)
    for widget in (field := QLineEdit(), other := Button("Skim", lambda: pressed.append("Skim"))):
        layout.addWidget(widget)
    layout.addWidget(dialog.ok_and_cancel())
    dialog.show()
    other.setFocus()
    QTest.keyClick(other, Qt.Key.Key_Return)
    assert (pressed, dialog.isVisible()) == (["Skim"], True)
    field.setFocus()
    QTest.keyClick(field, Qt.Key.Key_Return)
    assert dialog.result() == QDialog.DialogCode.Accepted


def test_a_question_has_a_heading_one_filled_button_and_no_icon(qtbot):
    qtbot.addWidget(window := QWidget())
    ask(window, "Leave?", "It is unsaved.", {"Save": print, "Discard": print}, cancel="Stay")
    box = window.findChild(QMessageBox)
    assert (box.heading.text(), box.icon()) == ("Leave?", QMessageBox.Icon.NoIcon)
    assert (filled(box.buttons()), box.escapeButton().text()) == (["Save"], "Stay")


def with_notes(qtbot):
    qtbot.addWidget(dialog := Dialog("Edit", None, is_kept=True))
    layout = QVBoxLayout(dialog)
    layout.addWidget(notes := QPlainTextEdit(tabChangesFocus=True))
    layout.addWidget(buttons := dialog.ok_and_cancel())
    buttons.addButton(Button("Copy", print), buttons.ButtonRole.ActionRole)
    with qtbot.waitActive(dialog):
        dialog.show()
        dialog.activateWindow()
    notes.setFocus()
    return dialog, notes


def test_ctrl_enter_presses_the_filled_button_where_enter_adds_a_line(qtbot):
    dialog, notes = with_notes(qtbot)
    QTest.keyClick(notes, Qt.Key.Key_Return)
    assert dialog.isVisible()
    QTest.keyClick(notes, Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    assert (dialog.result(), notes.toPlainText()) == (QDialog.DialogCode.Accepted, "\n")


def test_tab_reaches_the_filled_button_before_the_others(qtbot):
    (dialog, notes), reached = with_notes(qtbot), []
    for _ in range(4):
        QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Tab)
        reached.append(dialog.focusWidget())
    assert [each.text() for each in reached[:3]] == ["Save", "Copy", "Cancel"]
    assert reached[3] is notes


def test_qts_file_dialog_has_arrows_in_the_themes_ink_and_room_for_dates(qtbot):
    qtbot.addWidget(window := QWidget())
    dialog = file_dialog(window, "Open", "")
    arrow = dialog.findChild(QToolButton, "backButton").icon().pixmap(16).toImage()
    inks = [arrow.pixelColor(x, y) for x in range(16) for y in range(16)]
    strongest = max(inks, key=lambda ink: ink.alpha())
    assert abs(strongest.lightness() - theme().colours.text.lightness()) < 8
    files = dialog.findChild(QTreeView, "treeView")
    assert files.columnWidth(1) > files.fontMetrics().horizontalAdvance("999.99 KiB")
