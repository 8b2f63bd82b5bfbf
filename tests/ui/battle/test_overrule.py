from dataclasses import replace

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QWidget

from misjump.campaign.campaign import Edit
from misjump.rules.character import Characteristic
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.ruleset import Band
from misjump.rules.combat.state import Gap, Salvo
from misjump.rules.combat.vessel import Status
from misjump.rules.ship import Ammunition
from misjump.ui.battle.overrule import OverruleDialog
from misjump.ui.session import Session
from tests.campaign.battles import fighting
from tests.campaign.edits.fleet import stored
from tests.campaign.voyages import ATLAS
from tests.ui.driver import pick


@pytest.fixture
def session():
    campaign = fighting()
    fight = campaign.battle.state.copy()
    fight.salvos[1] = Salvo("Trader", "Raider", Ammunition.MISSILES, 2, 8, 1, 3)
    fight.ours.crew["Doc"].unconscious = True
    return Session(ATLAS, replace(campaign, battle=Battle(fight)))


@pytest.fixture
def dialog(session, qtbot):
    qtbot.addWidget(window := QWidget())
    dialog = OverruleDialog(session, session.campaign.battle, window)
    dialog.open()
    yield dialog
    window.close()


def page(dialog, title):
    titles = [subject.title for subject in dialog.subjects.rows]
    dialog.subjects.choose(next(at for at, t in enumerate(titles) if t.startswith(title)))
    row = dialog.subjects.currentIndex().row()
    while not (row in dialog.pages and dialog.pages[row].isVisible()):
        QApplication.processEvents()
    return dialog.pages[row]


def field(dialog, title, name):
    return next(w for w in page(dialog, title).findChildren(QWidget) if w.accessibleName() == name)


def test_many_changes_are_one_step(session, dialog):
    before = session.campaign
    field(dialog, "Trader", "Top hits").setValue(2)
    field(dialog, "Gus", "END, of 7").setValue(5)
    field(dialog, "Gus", "Rads").setValue(600)
    pick(field(dialog, "Eng", "Post, at once"), "Engineer in the hold")
    page(dialog, "Doc").findChild(QCheckBox).click()
    field(dialog, "Raider", "First pool").setValue(4)
    pick(field(dialog, "Range", "Band"), "Short")
    field(dialog, "Missiles", "Turns to impact").setValue(5)
    field(dialog, "Missiles", "Each needs, to hit").setValue(5)
    field(dialog, "Trader", "M-drive half hit").setValue(1)
    field(dialog, "Raider", "Gunner skill").setValue(3)
    pick(field(dialog, "Sen", "Jamming"), "Raider")
    dialog.accept()
    fight = session.campaign.battle.state
    crew = fight.ours.crew
    assert fight.ours.hits == {"Top": 2}
    assert (crew["Gus"].character.rads, crew["Gus"].character.current(Characteristic.END)) == (
        600,
        5,
    )
    assert (crew["Eng"].room, crew["Doc"].able) == ("hold", True)
    assert fight.vessels["Raider"].brief.first == 4
    assert (fight.gaps["Trader", "Raider"], fight.salvos[1].arrives) == (Gap(Band.SHORT), 6)
    assert (fight.salvos[1].needs, fight.vessels["Raider"].brief.gunner) == (5, 3)
    assert (fight.ours.half_hit, fight.ours.jams) == (True, {"Sen": "Raider"})
    assert stored(Edit("", session.campaign)).battle == session.campaign.battle
    session.history.undo()
    assert session.campaign is before


def test_a_goal_and_the_jump_limit_can_be_overruled(session, dialog):
    pick(field(dialog, "Goal: Raider", "Wants to"), "Get away")
    assert dialog.subjects.row_words(2) == "Goal: Raider, 1 change"
    field(dialog, "The jump limit", "Turns to 100 diameters").setValue(2)
    dialog.accept()
    fight = session.campaign.battle.state
    assert (fight.vessels["Raider"].intent.goal, fight.limit.turns) == ("get away", 2)


def test_two_ships_can_be_docked(session, dialog):
    page(dialog, "Range").findChild(QCheckBox).click()
    dialog.accept()
    assert session.campaign.battle.state.ours.docked_with == "Raider"


def test_nothing_changed_is_no_step(session, dialog):
    dialog.accept()
    assert session.history.count() == 0


def test_a_number_still_being_typed_counts(session, dialog):
    hull = field(dialog, "Trader", "Hull")
    hull.setFocus()
    hull.selectAll()
    QTest.keyClicks(hull, "1")
    dialog.accept()
    assert session.campaign.battle.state.ours.hull == 1


def test_a_change_that_ends_the_battle_waits_for_the_rest(session, dialog):
    field(dialog, "Raider", "Structure").setValue(0)
    field(dialog, "Raider", "Armour").setValue(1)
    field(dialog, "Missiles", "Missiles").setValue(1)
    dialog.accept()
    foe = session.campaign.battle.state.vessels["Raider"]
    assert (foe.status, foe.armour) == (Status.DESTROYED, 1)
