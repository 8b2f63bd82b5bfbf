from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from misjump.campaign.campaign import Edit
from misjump.campaign.edits.crew import change_character
from misjump.campaign.rules_choice import RulesChoice
from misjump.rules.character import Character, Characteristic, Presence, Skill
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


def test_under_gurps_the_board_shows_skill_levels(panel, session):
    session.do(Edit("GURPS", replace(session.campaign, rules=RulesChoice("gurps"))))
    editor = editor_for(panel, "Rosa")
    editor.gurps_skills.setText("Piloting 15")
    editor.accept()
    assert station(panel, "pilot").accessibleName() == "Piloting: Rosa skill 15"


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
        "Rosalind", (7, 10, 8, 8, 12, 6), skills, wounds, 8, 40, Presence.AWAY, player="Sam"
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
    click(window.ship.page.crew.add)
    window.importer.dialog.reject()
    window.session.history.setIndex(0)
