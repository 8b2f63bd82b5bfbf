"""The menus and keys that the manual names are those of the window."""

import re

import pytest
from PySide6.QtGui import QKeySequence

from misjump.atlas.loading import load_atlas
from misjump.campaign.demo import demo_campaign
from misjump.ui.session import Session
from misjump.ui.shell.window import MainWindow
from tests.docs.pages import PAGES

_MENUS = "File|Edit|View|Campaign|Jump|Battle|Help"
_PATH = re.compile(rf"\b((?:{_MENUS}) > [^*|]+)(?:\*\* \((Ctrl\+[^,)]+))?")
_OTHER_ARROW = re.compile("[\u203a▸→]")
"""So that a path written with one of these is still checked."""
_SHORTCUT = re.compile(r"\bCtrl\+(?!Enter)(?:Shift\+|Alt\+)?\w+|\bF(?!11)\d\d?\b")
"""F11 belongs to the players' window, which has no menus, and Ctrl+Enter to the dialogs."""


def plain(text):
    return " ".join(re.sub("[&…]", "", text).split())


def items(menu, above=()):
    for action in menu.actions():
        path = (*above, plain(action.text()))
        yield " > ".join(path), action.shortcuts()
        if action.menu():
            yield from items(action.menu(), path)


@pytest.fixture(scope="module")
def shortcuts(qapp):
    """By menu path."""
    window = MainWindow(Session(load_atlas().atlas, demo_campaign()))
    yield dict(items(window.menuBar()))
    window.deleteLater()


@pytest.mark.parametrize("page", PAGES)
def test_every_menu_path_and_shortcut_is_in_the_window(shortcuts, page):
    text = _OTHER_ARROW.sub(">", " ".join(PAGES[page].split()))
    for path, keys in _PATH.findall(text):
        assert plain(path) in shortcuts
        assert not keys or QKeySequence(keys) in shortcuts[plain(path)], path
    for keys in _SHORTCUT.findall(text):
        assert any(QKeySequence(keys) in each for each in shortcuts.values()), keys


def test_paths_are_found_with_their_shortcuts():
    assert ("Battle > Start a battle", "Ctrl+K") in _PATH.findall(PAGES["battle.md"])
