"""The board with a model unlike the jump stations': rooms, shared seats and refusals."""

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from misjump.ui.kit.board.board import Board
from misjump.ui.kit.board.dragging import Carried
from misjump.ui.kit.board.model import Move, Room, Seat, Standing, Tone


class Rooms:
    def __init__(self):
        self.moves = []
        medics = (Standing("Doc", "+3"), Standing("Al & Co", "−1", "wounded", Tone.BAD))
        self.plan = [
            Room("Bridge", (Seat("pilot", "Pilot"), Seat("medic", "Medic", medics)), columns=2),
            Room("Turret", (Seat("gunner", "Gunner"),), "destroyed", Tone.BAD),
            Room("M-drive", (Seat("engineer", "Engineer"),)),
        ]

    def rooms(self):
        return self.plan

    def candidates(self):
        return ["Doc", "Al & Co", "Rosa"]

    def preview(self, move):
        if move.target == "gunner":
            return Standing(move.name, caption="it is destroyed", is_allowed=False)
        caption = "takes a turn to get there" if move.target == "engineer" else ""
        return Standing(move.name, "+1", "trained", Tone.GOOD, caption)

    def apply(self, move):
        self.moves.append(move)


@pytest.fixture
def model():
    return Rooms()


@pytest.fixture
def board(qtbot, model):
    board = Board(model, columns=2)
    qtbot.addWidget(board)
    board.resize(560, 200)
    board.show()
    return board


def drop(board, carried, point):
    board.begin_drag(carried)
    data = QMimeData()
    buttons, keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    board.dropEvent(QDropEvent(QPointF(point), Qt.DropAction.MoveAction, data, buttons, keys))
    board.end_drag()


def foot_of(board, seat):
    button = board.seats[seat]
    return button.mapTo(board, QPoint(20, button.height() - 8))


def test_a_wide_room_has_its_own_row(board):
    pilot, medic, gunner, engineer = (seat.mapTo(board, QPoint()) for seat in board.seats.values())
    assert pilot.y() == medic.y() < gunner.y() == engineer.y()
    assert gunner.x() < engineer.x()


def test_previews_last_as_long_as_the_drag(board):
    plain = board.grab().toImage()
    board.begin_drag(Carried("Rosa"))
    assert board.seats["engineer"].preview.in_full == "+1 trained, takes a turn to get there"
    assert board.grab().toImage() != plain
    board.end_drag()
    assert board.grab().toImage() == plain


def test_a_drop_says_which_occupant_it_fell_on(board, model):
    drop(board, Carried("Rosa", "another board's seat"), foot_of(board, "medic"))
    assert model.moves == [Move("Rosa", None, "medic", "Al & Co")]


def test_drops_that_do_nothing(board, model):
    drop(board, Carried("Doc", "medic"), foot_of(board, "gunner"))
    drop(board, Carried("Doc", "medic"), foot_of(board, "medic"))
    drop(board, Carried("Doc", "medic"), QPoint(1, 1))
    drop(board, Carried("A stranger"), foot_of(board, "pilot"))
    assert model.moves == []


def test_the_menu_offers_the_same_moves(board, model):
    QTest.keyClick(board.seats["medic"], Qt.Key.Key_Return)
    menu = QApplication.activePopupWidget()
    entries = {action.text(): action for action in menu.actions()}
    moves = entries["Move Al && Co to"].menu().actions()
    assert [(move.text(), move.isEnabled()) for move in moves] == [
        ("Bridge: Pilot\t+1 trained", True),
        ("Turret: Gunner\tit is destroyed", False),
        ("M-drive: Engineer\t+1 trained, takes a turn to get there", True),
    ]
    moves[2].trigger()
    entries["Take Doc off"].trigger()
    menu.close()
    assert model.moves == [Move("Al & Co", "medic", "engineer"), Move("Doc", "medic", None)]


def test_seats_are_kept_until_the_rooms_change(board, model):
    pilot = board.seats["pilot"]
    board.refresh()
    assert board.seats["pilot"] is pilot
    model.plan = model.plan[1:]
    board.refresh()
    assert list(board.seats) == ["gunner", "engineer"]
