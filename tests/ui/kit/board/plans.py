"""Reads and works a board as a referee would, but for the drag itself, which needs a display."""

from dataclasses import replace

from PySide6.QtCore import QMimeData, QPointF, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from misjump.campaign.demo import demo_campaign
from misjump.campaign.edits.battle_roles import best_roles
from misjump.rulebook.combat_rules import load_combat_rules
from misjump.rulebook.presets import load_presets
from misjump.rules.character import Character, Skill


def crowded():
    """The demo, with 30 aboard a ship of 8 turrets."""
    demo = demo_campaign()
    design = next(each.ship for each in load_presets() if len(each.ship.mounts) == 8)
    ship = replace(design, position=demo.ship_hex, maintained=demo.date)
    hands = (Character(f"Hand {n}", skills=(Skill("Gunner", "turret", n % 3),)) for n in range(22))
    crew = (*demo.crew, *hands)
    roles = best_roles(load_combat_rules(), ship, crew)
    return replace(demo, crew=crew, ships=(ship,), aboard=ship.name, battle_roles=roles)


def spot_of(board, name):
    return next(spot for key, spot in board.spots.items() if key.name == name)


def spot_at(board, seat):
    return next(spot for key, spot in board.spots.items() if key.seat == seat)


def drop(board, carried, point, copying=False):
    board.begin_drag(carried)
    data, action = QMimeData(), Qt.DropAction.CopyAction if copying else Qt.DropAction.MoveAction
    buttons, keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    board.dropEvent(QDropEvent(QPointF(point), action, data, buttons, keys))
    board.end_drag()


def entries(*submenus):
    """Of the menu that is open, by their text."""
    menu = QApplication.activePopupWidget()
    for title in submenus:
        # Not by QAction.menu(), whose answer an older PySide drops with the action.
        menu = next(each for each in menu.findChildren(QMenu) if each.title() == title)
    return {each.text(): each for each in menu.actions()}


def choose(*path):
    menu, action = QApplication.activePopupWidget(), entries(*path[:-1])[path[-1]]
    assert action.isEnabled()
    action.trigger()
    menu.close()


def open_menu(widget):
    QTest.keyClick(widget, Qt.Key.Key_Space)
