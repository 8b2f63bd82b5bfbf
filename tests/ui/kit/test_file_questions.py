from PySide6.QtWidgets import QFileDialog, QLineEdit, QPushButton

from misjump.ui.map.jump.rules_dialog import RulesDialog
from tests.ui.driver import click, run


def choose(parent, path):
    (chooser,) = (each for each in parent.findChildren(QFileDialog) if each.isVisible())
    chooser.findChild(QLineEdit).setText(str(path))
    chooser.accept()


def test_house_rules_are_started_and_chosen_through_file_dialogs(window, tmp_path):
    run(window, "jump.rules")
    dialog = window.findChild(RulesDialog)
    buttons = {each.text(): each for each in dialog.findChildren(QPushButton)}
    click(buttons["Start house rules…"])
    choose(dialog, tmp_path / "ours")
    assert dialog.rules.value() == tmp_path / "ours.yaml"
    theirs = (tmp_path / "ours.yaml").rename(tmp_path / "theirs.yaml")
    click(buttons["Use house rules…"])
    choose(dialog, theirs)
    dialog.accept()
    assert (window.session.campaign.rules.ruleset, window.session.rules_problem) == (theirs, "")


def test_characters_are_imported_through_a_file_dialog(qtbot, window, tmp_path):
    path = tmp_path / "crew.csv"
    path.write_text("Name,UPP\nOrlo,777777\n", encoding="utf-8")
    run(window, "import.files")
    choose(window, path)
    qtbot.waitUntil(lambda: window.importer.dialog is not None)
    window.importer.dialog.accept()
    assert window.session.campaign.crew[-1].name == "Orlo"
