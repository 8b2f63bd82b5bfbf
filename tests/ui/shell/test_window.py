import os
import re
import subprocess
import sys
from collections import Counter

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QTextEdit,
)

from misjump.atlas.sources.source import SectorSource
from misjump.ui.kit.theme import theme
from misjump.ui.session import PlaceName
from misjump.ui.shell import preloading
from misjump.ui.shell.opening import open_window as start_window
from misjump.ui.shell.preloading import Preloader
from tests.ui.driver import (
    HOME,
    NEXT_DOOR,
    click,
    click_hex,
    enter,
    markers,
    press,
    run,
    shown,
)


def test_it_opens_on_the_ship(window):
    assert window.map.view.middle_hex() == HOME


def test_sectors_alone_get_the_demo_crew_at_one_of_their_worlds(qtbot, tmp_path):
    path = tmp_path / "own.tab"
    path.write_text("Hex\tName\tUWP\n0304\tEmber\tB565677-9\n", "utf-8")
    window = shown(qtbot, start_window(None, SectorSource(path)))
    qtbot.waitUntil(lambda: bool(window.session.atlas.sectors) and not window.sectors.is_loading)
    assert window.session.atlas.world_at(window.session.campaign.ship.position).name == "Ember"


def test_the_context_menu_can_misjump_from_any_hex(window):
    window.map.view.hex_context.emit(NEXT_DOOR, QPoint())
    offered = {action.text(): action for action in QApplication.activePopupWidget().actions()}
    offered["Misjump from here"].trigger()
    QApplication.activePopupWidget().close()
    assert (markers(window).origin, window.map.play.plotter.is_real) == (NEXT_DOOR, False)


def test_no_two_commands_share_a_key(window):
    keys = [key.toString() for each in window.menus.actions.values() for key in each.shortcuts()]
    assert [key for key, count in Counter(keys).items() if count > 1] == []


def test_no_command_takes_a_key_that_altgr_types_on_windows(window):
    keys = [key.toString() for each in window.menus.actions.values() for key in each.shortcuts()]
    assert [key for key in keys if "Ctrl" in key and "Alt" in key] == []


def test_no_two_entries_of_a_menu_share_a_letter(window):
    for menu in window.menuBar().findChildren(QMenu):
        texts = " ".join(action.text() for action in menu.actions())
        letters = re.findall(r"&(\w)", texts.lower())
        assert len(letters) == len(set(letters)), texts


def test_every_field_has_a_name_for_screen_readers(window):
    kinds = (QLineEdit, QComboBox, QAbstractSpinBox, QAbstractItemView, QTextEdit, QPlainTextEdit)
    fields = [field for kind in kinds for field in window.findChildren(kind)]
    nameless = [
        field
        for field in fields
        if field.window() is window
        and not isinstance(field.parent(), kinds)
        and not QAccessible.queryAccessibleInterface(field).text(QAccessible.Text.Name)
    ]
    assert fields
    assert nameless == []


@pytest.mark.parametrize("text_scale", [100, 130])
def test_it_fits_a_laptop_in_every_place_and_in_the_middle_of_a_jump(qtbot, window, text_scale):
    theme().set_text_scale(text_scale)
    preloader = Preloader(window)
    qtbot.waitUntil(lambda: preloader.is_finished, timeout=60_000)
    click_hex(window, NEXT_DOOR)
    enter(7, 7, 2)
    for command in ("place.map", "place.ship", "place.battle", "place.log", "campaign.new"):
        run(window, command)
        qtbot.wait(20)
        least = window.windowHandle().minimumSize()
        assert (least.width() <= 1366, least.height() <= 680) == (True, True), command


def test_the_largest_text_narrows_the_search_field_and_not_the_date(qtbot, window):
    theme().set_text_scale(130)
    window.resize(1200, 740)
    qtbot.waitSignals([theme().changed] * 2, order="strict").wait()
    assert window.bar.date.width() == window.bar.date.sizeHint().width()
    assert window.finder.width() < window.finder.maximumWidth()


def test_preloading_waits_until_the_sectors_are_read(qtbot, window, monkeypatch):
    monkeypatch.setattr(preloading, "_QUIET_MS", 0)
    monkeypatch.setattr(preloading, "_FIRST_PICTURE_MS", 0)
    monkeypatch.setattr(Preloader, "_loading_the_rest", lambda _: iter(()))
    monkeypatch.setattr(type(window.sectors), "is_loading", True)
    preloader = Preloader(window)
    qtbot.wait(30)
    assert "card" not in vars(window.map.world)
    assert not preloader.is_finished
    monkeypatch.setattr(type(window.sectors), "is_loading", False)
    window.sectors.loaded.emit()
    qtbot.waitUntil(lambda: preloader.is_finished, timeout=60_000)
    assert all(place.built for place in window.places.values())


def test_the_map_has_most_of_a_laptops_window(qtbot, window):
    window.resize(1366, 768)
    qtbot.waitUntil(lambda: window.map.view.height() > 660)
    assert window.map.view.width() * window.map.view.height() >= 0.6 * 1366 * 768


def test_the_rail_and_the_keys_switch_places(window):
    click(window.rail.buttons[PlaceName.LOG])
    assert (window.log.page.isVisible(), window.map.view.isVisible()) == (True, False)
    press(window, "F3")
    assert [name for name, each in window.rail.buttons.items() if each.isChecked()] == ["ship"]


def test_enter_presses_a_button_of_the_rail(window):
    window.rail.buttons[PlaceName.SHIP].setFocus()
    enter("")
    assert window.session.place is PlaceName.SHIP


def test_a_key_of_the_map_s_goes_to_the_map_first(window):
    press(window, "F8")
    press(window, "Ctrl+J")
    assert window.map.wizard.course.destination.hasFocus()


def test_the_bar_follows_the_ship_and_undoes(window):
    bar = window.bar
    assert (bar.ship.value, bar.place.value, bar.fuel.value) == (
        "Long Odds",
        "Wayfarer",
        "41 of 41 t",
    )
    assert not bar.undo.isEnabled()
    click_hex(window, NEXT_DOOR)
    enter(7, 7, 7, "")
    assert (bar.place.value, bar.fuel.value) == ("Tinderbox", "0.75 of 41 t")
    click(bar.undo)
    assert bar.place.value == "Wayfarer"


def test_the_bar_does_not_give_away_where_a_jump_ends(window):
    click_hex(window, NEXT_DOOR)
    press(window, "Ctrl+M")
    enter("")
    assert (window.bar.place.caption, window.bar.place.value) == ("In jump, for", "Tinderbox")


def test_tab_goes_through_the_bar_the_rail_the_map_and_the_wizard_in_order(window):
    click_hex(window, NEXT_DOOR)
    window.bar.ship.setFocus()
    reached = []
    while (focused := QApplication.focusWidget()) not in reached:
        reached.append(focused)
        press(window, "Tab")
    wizard = window.map.wizard
    landmarks = [
        *(window.bar.ship, window.finder, window.rail.buttons[PlaceName.LOG], window.map.view),
        *(window.map.tabs.tabBar(), wizard.conditions.chips.chips[0], wizard.odds.why),
        *(wizard.stations.bench[0], wizard.card.field),
    ]
    assert [each for each in reached if each in landmarks] == landmarks


def test_alt_and_a_letter_open_a_menu(window):
    press(window, "Alt+J")
    assert QApplication.activePopupWidget() is window.menus.menu("Jump")
    QApplication.activePopupWidget().close()


def test_a_start_leaves_the_heaviest_imports_until_they_are_used():
    code = (
        "import os, sys; from PySide6.QtWidgets import QApplication; application = QApplication();"
        "from misjump.ui.shell.opening import open_window; window = open_window(None, None);"
        "print(*sys.modules, flush=True); os._exit(0)"
    )
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    heavy = {"networkx", "http.client", "misjump.rules.combat.turn"}
    assert not heavy & set(loaded.decode().split())


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_it_names_a_command_that_draws_to_a_file():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    bare = {name: value for name, value in os.environ.items() if name not in hidden}
    started = subprocess.run(
        [sys.executable, "-m", "misjump"], env=bare, capture_output=True, text=True, check=False
    )
    assert started.returncode == 2
    assert "no display" in started.stderr
    assert "misjump map --at" in started.stderr


def test_every_menu_fits_a_low_screen(window):
    heights = {menu.title(): menu.sizeHint().height() for menu in window.findChildren(QMenu)}
    assert "Jump" in heights
    assert {title: height for title, height in heights.items() if height > 700} == {}
