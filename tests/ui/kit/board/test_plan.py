import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from misjump.rules.posts import Post
from misjump.rules.ship import Role
from misjump.ui.kit.board.dragging import Carried
from misjump.ui.kit.board.model import Move
from misjump.ui.kit.board.painting import floor_pill
from misjump.ui.kit.board.roles import RolesBoard
from misjump.ui.kit.tab_order import tab_stops
from misjump.ui.kit.theme import theme
from tests.rules.combat.table import CREW, ROLES, TRADER
from tests.ui.kit.board.plans import choose, drop, entries, open_menu, spot_at, spot_of

Key = Qt.Key


@pytest.fixture
def board(qtbot):
    qtbot.addWidget(widget := RolesBoard(TRADER, CREW, ROLES))
    widget.resize(900, 680)
    widget.show()
    widget.activateWindow()
    qtbot.waitUntil(widget.isActiveWindow)
    qtbot.waitUntil(lambda: bool(widget.plan.spots))
    return widget


def middle(plan, seat):
    return spot_at(plan, seat).geometry().center()


def test_a_drop_on_a_console_swaps_two_people(board, qtbot):
    with qtbot.waitSignal(board.changed):
        drop(board.plan, Carried("Pia", "pilot@bridge"), middle(board.plan, "gunner@Top"))
    assert board.roles == ROLES | {"Pia": ROLES["Gus"], "Gus": ROLES["Pia"]}


@pytest.mark.parametrize("source", [None, "a seat of another board"])
def test_from_elsewhere_they_leave_the_post_that_they_had(board, source):
    drop(board.plan, Carried("Pia", source), middle(board.plan, "co-pilot@bridge"))
    assert (board.roles["Pia"], board.roles["Cole"]) == (ROLES["Cole"], ROLES["Pia"])


def test_a_copying_drag_gives_an_extra_role_with_its_penalty(board):
    drop(board.plan, Carried("Pia"), middle(board.plan, "co-pilot@bridge"), copying=True)
    assert board.roles["Pia"] == ROLES["Pia"] + ROLES["Cole"]
    assert spot_at(board.plan, "pilot@bridge").accessibleName() == "Bridge, Pilot: Pia +1"
    assert spot_of(board.plan, "Cole").accessibleName() == "Quarters: Cole no battle post"


def test_a_turret_is_its_gunners_but_for_the_label_on_its_wall(board):
    plan = board.plan
    room = next(each for each in plan.placed.rooms if each.room.title == "Top")
    plan.begin_drag(Carried("Doc"))
    label = floor_pill(room, plan.previews["@Top"], plan.placed.scale).center().toPoint()
    assert plan.seat_at(room.rect.topLeft().toPoint() + QPoint(12, 8)) == "gunner@Top"
    plan.end_drag()
    drop(plan, Carried("Doc"), label)
    assert board.roles["Doc"] == (Post(Role.MEDIC, "Top"),)


def test_every_seat_shows_a_dm_for_as_long_as_the_drag_lasts(board):
    plan = board.plan
    plain = plan.grab().toImage()
    plan.begin_drag(Carried("Pia", "pilot@bridge"))
    assert plan.previews.keys() == plan.seats.keys()
    shown = {seat: f"{one.role} {one.figure}" for seat, one in plan.previews.items()}
    assert (shown["co-pilot@bridge"], shown["gunner@Top"]) == ("Co-Pilot +2", "Gunner −3")
    assert plan.grab().toImage() != plain
    plan.end_drag()
    assert plan.grab().toImage() == plain


def test_drops_that_do_nothing(board):
    plan = board.plan
    drop(plan, Carried("Pia", "pilot@bridge"), middle(plan, "pilot@bridge"))
    drop(plan, Carried("Pia", "pilot@bridge"), QPoint(1, 1))
    drop(plan, Carried("A stranger"), middle(plan, "pilot@bridge"))
    assert board.roles == ROLES


def test_tokens_glide_to_their_new_places_unless_motion_is_off(board, qtbot):
    def picture_after_swap():
        board.plan.make(Move("Pia", board.plan.seat_left_by("Pia"), "gunner@Top"))
        picture = board.plan.grab().toImage()
        theme().has_motion, has_motion = False, theme().has_motion
        board.show_crew(TRADER, CREW, ROLES)
        theme().has_motion = has_motion
        return picture

    theme().has_motion = False
    settled = picture_after_swap()
    theme().has_motion = True
    assert picture_after_swap() != settled
    board.plan.make(Move("Pia", "pilot@bridge", "gunner@Top"))
    qtbot.waitUntil(lambda: board.plan.grab().toImage() == settled)


def test_the_keyboard_stops_once_on_the_plan_and_follows_whoever_moves(board):
    (stop,) = tab_stops(board.plan)
    stop.setFocus()
    QTest.keyClick(stop, Key.Key_Right)
    assert QApplication.focusWidget().accessibleName() == "Bridge, Pilot: Pia +2"
    open_menu(QApplication.focusWidget())
    choose("Move Pia to", "Top: Gunner\t−3")
    assert QApplication.focusWidget().accessibleName() == "Top, Gunner: Pia −3"
    QTest.keyClick(QApplication.focusWidget(), Key.Key_Delete)
    assert "Pia" not in board.roles
    assert tab_stops(board.plan) == [spot_of(board.plan, "Pia")]
    open_menu(spot_at(board.plan, "gunner@Top"))
    choose(next(text for text in entries() if text.startswith("Gus")))
    assert board.roles["Gus"] == ROLES["Gus"]


def test_the_arrows_reach_every_person_and_room(board):
    reached, waiting = set(), [next(iter(board.plan.spots.values()))]
    while waiting:
        reached.add(spot := waiting.pop())
        for key in (Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down):
            spot.setFocus()
            QTest.keyClick(spot, key)
            waiting += {QApplication.focusWidget()} - reached
    assert reached == set(board.plan.spots.values())


def test_a_role_in_another_room_can_be_added(board):
    open_menu(spot_of(board.plan, "Pia"))
    choose("Add a role", "Top: Gunner\t−4, extra role −1")
    assert board.roles["Pia"] == ROLES["Pia"] + ROLES["Gus"]


def test_a_medic_stays_one_until_the_menu_changes_it(board):
    board.plan.make(Move("Doc", "@bridge", "@m-drive"))
    assert board.roles["Doc"] == (Post(Role.MEDIC, "m-drive"),)
    open_menu(spot_of(board.plan, "Doc"))
    choose("Make Doc Engineer")
    assert board.roles["Doc"] == ROLES["Eng"]


def test_the_arrows_enter_a_turret_at_its_gunner_and_its_floors_menu_says_where_it_is(board):
    plan = board.plan
    gunner = spot_at(plan, "gunner@Top")
    (room,) = (each for each in plan.rooms if plan.seats["gunner@Top"] in each.seats)
    floor = spot_at(plan, next(seat.id for seat in room.seats if seat.is_floor))
    ways_in = set()
    for spot in plan.spots.values():
        for key in (Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down):
            spot.setFocus()
            QTest.keyClick(spot, key)
            ways_in |= {spot} if floor.hasFocus() and spot is not floor else set()
    assert ways_in == {gunner}
    open_menu(floor)
    assert next(iter(entries())) == "Who stands by in Top?"
    QApplication.activePopupWidget().close()


def test_the_arrows_keep_to_the_plans_rows(board):
    def after(spot, key):
        spot.setFocus()
        QTest.keyClick(spot, key)
        return QApplication.focusWidget()

    below = after(spot_at(board.plan, "pilot@bridge"), Key.Key_Down)
    assert below.accessibleName().startswith("Bridge, ")
    gunner = spot_at(board.plan, "gunner@Top")
    assert after(after(gunner, Key.Key_Right), Key.Key_Left) is gunner
