from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from misjump.rules.posts import Post
from misjump.rules.ship import Role
from misjump.ui.kit.board.model import Move
from misjump.ui.kit.board.roles import RolesBoard
from misjump.ui.session import Session
from misjump.ui.ship.roles.menu import RolesMenu
from tests.campaign.battles import AT_PEACE
from tests.campaign.voyages import ATLAS
from tests.rules.combat.table import CREW, ROLES, TRADER


@pytest.fixture
def roles(qtbot):
    qtbot.addWidget(widget := RolesBoard(TRADER, CREW, ROLES))
    widget.show()
    return widget


def test_two_consoles_swap(roles, qtbot):
    with qtbot.waitSignal(roles.changed):
        roles.board.make(Move("Pia", "pilot@bridge", "gunner@Top"))
    assert roles.roles == ROLES | {"Pia": ROLES["Gus"], "Gus": ROLES["Pia"]}


def test_an_extra_role_shows_its_penalty(roles):
    roles.board.make(Move("Pia", None, "co-pilot@bridge"))
    seat = roles.board.seats["pilot@bridge"].seat
    assert (seat.caption, seat.occupants[0].figure) == ("2 roles −1", "+1")
    assert roles.board.seats["@quarters"].seat.occupants[0].name == "Cole"


def test_roles_in_two_rooms_need_a_ship_built_for_them(roles):
    roles.board.make(Move("Pia", None, "gunner@Top"))
    assert roles.roles["Pia"] == ROLES["Gus"]
    fighter = replace(TRADER, built_for=(frozenset({Role.PILOT, Role.GUNNER}),))
    roles.show_crew(fighter, CREW, ROLES)
    roles.board.make(Move("Pia", None, "gunner@Top"))
    assert roles.roles["Pia"] == ROLES["Pia"] + ROLES["Gus"]
    assert roles.board.seats["gunner@Top"].seat.caption == ""


def test_a_medic_stays_one_until_the_menu_changes_it(roles):
    roles.board.make(Move("Doc", "@bridge", "@m-drive"))
    assert roles.roles["Doc"] == (Post(Role.MEDIC, "m-drive"),)
    QTest.keyClick(roles.board.seats["@m-drive"], Qt.Key.Key_Return)
    menu = QApplication.activePopupWidget()
    next(each for each in menu.actions() if each.text() == "Make Doc Engineer").trigger()
    menu.close()
    assert roles.roles["Doc"] == ROLES["Eng"]


def test_the_dialog_makes_one_undoable_edit(qtbot):
    session = Session(ATLAS, replace(AT_PEACE, battle_roles={}))
    qtbot.addWidget(window := QWidget())
    dialog = RolesMenu(session, window).open()
    dialog.roles.best.click()
    dialog.roles.board.make(Move("Cap", "captain@bridge", None))
    dialog.accept()
    assert set(session.campaign.battle_roles) == set(ROLES) - {"Cap"}
    session.history.undo()
    assert session.campaign.battle_roles == {}
