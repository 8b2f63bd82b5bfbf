from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from misjump.campaign.campaign import Edit
from misjump.campaign.edits.crew import change_character
from misjump.campaign.rules_choice import RulesChoice
from misjump.rules.character import Character, Characteristic, Presence, Skill
from misjump.ui.ship.crew.adding import AddDialog
from misjump.ui.ship.crew.editor import CharacterEditor
from tests.ui.driver import click, pick, press, run
from tests.ui.kit.board.plans import choose, open_menu, spot_at

Key = Qt.Key


@pytest.fixture
def session(window):
    return window.session


@pytest.fixture
def panel(window):
    return window.ship.page.crew


def station(panel, seat):
    return spot_at(panel.stations, seat)


def editor_for(panel, name):
    panel.roster.choose(name)
    QTest.keyClick(panel.roster, Key.Key_Return)
    return panel.window().findChild(CharacterEditor)


def test_a_station_is_worked_by_keyboard_alone(panel, session):
    open_menu(station(panel, "pilot"))
    choose("Put someone else here", "Juno\t−2 untrained")
    assert station(panel, "pilot").accessibleName() == "Pilot: Juno −2 untrained"
    QTest.keyClick(station(panel, "pilot"), Key.Key_Delete)
    assert station(panel, "pilot").accessibleDescription() == "unstaffed: rolls at −3"
    assert session.history.undoText() == "Take Juno off Pilot"
    session.history.setIndex(0)
    assert station(panel, "pilot").accessibleName() == "Pilot: Rosa +2"


def test_the_rosters_keys_and_menu(panel, session):
    roster = panel.roster
    roster.choose("Juno")
    QTest.keyClick(roster, Key.Key_1)
    open_menu(roster)
    choose("Jump station", "Engineer\t+0 trained")
    assert session.campaign.stations == {"astrogation": "Juno", "pilot": "Rosa", "engineer": "Juno"}
    dots = roster.visualItemRect(roster.currentItem()).topRight() + QPoint(-12, 20)
    QTest.mouseClick(roster.viewport(), Qt.MouseButton.LeftButton, pos=dots)
    choose("Ashore")
    assert station(panel, "engineer").accessibleName() == "Engineer: Juno ashore"
    assert station(panel, "engineer").accessibleDescription() == "unstaffed: rolls at −3"
    QTest.keyClick(roster, Key.Key_Delete)
    assert session.campaign.stations == {"pilot": "Rosa"}
    assert roster.count() == 7
    assert panel.window().ship.crew.chosen is roster.chosen


def test_pasting_in_the_roster_offers_to_add_those_characters(panel, session):
    QApplication.clipboard().setText("Al 777777 Pilot-1\nBo 888888")
    panel.roster.setFocus()
    press(panel, "Ctrl+V")
    dialog = panel.window().findChild(AddDialog)
    assert dialog.ok_button.text() == "Add 2 characters"
    click(dialog.ok_button)
    assert [one.name for one in session.campaign.crew[8:]] == ["Al", "Bo"]


def test_under_gurps_the_board_shows_skill_levels(panel, session):
    session.do(Edit("GURPS", replace(session.campaign, rules=RulesChoice("gurps"))))
    editor = editor_for(panel, "Rosa")
    editor.gurps_skills.setText("Piloting 15")
    editor.accept()
    assert station(panel, "pilot").accessibleName() == "Piloting: Rosa skill 15"


def test_typing_a_character_with_a_preview(panel, session):
    click(panel.add)
    dialog = panel.window().findChild(AddDialog)
    QTest.keyClicks(dialog.lines, "<b>Al</b> 7A8B9")
    assert "Line 1: '7A8B9' is not a UPP" in dialog.problem.text()
    assert not dialog.ok_button.isEnabled()
    QTest.keyClicks(dialog.lines, "6 pilot/1")
    assert "<b>Al</b>" in dialog.preview.accessibleDescription()
    assert "Pilot-1" in dialog.preview.accessibleDescription()
    QTest.keyClick(dialog.lines, Key.Key_Return)
    QTest.keyClicks(dialog.lines, "Bo")
    QTest.keyClick(dialog.lines, Key.Key_Return)
    assert dialog.isVisible()
    QTest.keyClick(dialog.lines, Key.Key_Return)
    assert [one.name for one in session.campaign.crew[8:]] == ["<b>Al</b>", "Bo"]
    assert (session.history.undoText(), panel.roster.chosen.name) == ("Add 2 characters", "Bo")


def test_editing_a_character_is_one_step(panel, session):
    editor = editor_for(panel, "Rosa")
    editor.name.setText("nikki")
    editor.accept()
    assert editor.problem.text() == "Nikki is already in the crew."
    editor.name.setText("Rosalind")
    editor.player.setText("Sam")
    editor.scores[Characteristic.EDU].setValue(12)
    editor.wounds[Characteristic.DEX].setValue(5)
    editor.armour.setValue(8)
    editor.rads.setValue(40)
    editor.skills.setPlainText("Pilot 3\nMedic 0")
    pick(editor.presence, "Player away: rolled for automatically")
    assert editor.dms[Characteristic.DEX].text() == "−1"
    editor.accept()
    skills = (Skill("Pilot", "", 3), Skill("Medic", "", 0))
    wounds = {Characteristic.DEX: 5}
    assert session.campaign.crew[1] == Character(
        "Rosalind", (7, 10, 8, 8, 12, 6), skills, wounds, 8, 40, Presence.AWAY, "Sam"
    )
    assert session.history.count() == 1
    assert station(panel, "pilot").accessibleName() == "Pilot: Rosalind +2 wounded, away"


def test_the_editor_leaves_alone_what_was_not_touched(panel, session):
    odd = Character("Rosa", skills=(Skill("Area 51 lore, mostly", "", 12),))
    session.do(change_character(session.campaign, "Rosa", odd))
    editor = editor_for(panel, "Rosa")
    editor.armour.setValue(1)
    editor.accept()
    assert session.campaign.crew[1] == replace(odd, armour=1)


def test_an_import_is_whole_or_not_at_all(panel, session, tmp_path):
    path = tmp_path / "crew.csv"
    path.write_text("Name,UPP,Age\nAl,777777,30\nrosa,7A8,22\n")
    panel.window().ship.import_crew(path)
    box = panel.window().findChild(QMessageBox)
    assert "crew.csv, line 3: '7A8' is not a UPP" in box.text()
    assert session.history.count() == 0
    box.close()
    path.write_text("Name,UPP,Age\nAl,777777,30\nrosa,7C8876,22\n")
    panel.window().ship.import_crew(path)
    report = panel.window().findChildren(QMessageBox)[-1].text()
    assert "1 character added, 1 updated" in report
    assert "Columns left out: Age" in report
    assert station(panel, "pilot").accessibleName() == "Pilot: Rosa +3"


def test_the_windows_menu_and_shortcuts(window):
    campaign = window.session.campaign
    window.ship.page.crew.roster.choose("Brask")
    run(window, "crew.pilot")
    assert window.session.campaign.stations["pilot"] == "Brask"
    press(window, "Ctrl+B")
    assert window.session.campaign == campaign
    run(window, "crew.engineer")
    click(window.ship.page.crew.best)
    assert window.session.campaign == campaign
    press(window, "Ctrl+Shift+N")
    window.findChild(AddDialog).reject()
    window.session.history.setIndex(0)
