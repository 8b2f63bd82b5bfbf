"""Clicks that come before the window has preloaded what they need."""

import sys
from dataclasses import replace
from functools import partial
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QMessageBox

from misjump.atlas.sources.source import SectorSource
from misjump.campaign.campaign import Edit
from misjump.campaign.demo import demo_campaign
from misjump.campaign.edits.battle import begin_battle
from misjump.campaign.storage.file import create_file, open_file
from misjump.ui.kit import getting_ready, waiting_clicks
from misjump.ui.kit.background import END_SLICE
from misjump.ui.kit.dialogs import Dialog
from misjump.ui.kit.getting_ready import importing
from misjump.ui.kit.theme import theme
from misjump.ui.kit.waiting_clicks import WaitingClicks, when_ready
from misjump.ui.session import PlaceName
from tests.ui.driver import NEXT_DOOR, click, click_hex, run


@pytest.fixture
def clicks(window):
    return WaitingClicks(window)


def wait_for(qtbot, clicks):
    assert clicks.is_waiting
    qtbot.waitUntil(lambda: not clicks.is_waiting, timeout=20_000)


def test_the_rail_answers_at_once_and_the_place_follows(qtbot, window, clicks):
    click(button := window.rail.buttons[PlaceName.SHIP])
    assert [each for each in window.rail.buttons.values() if each.isChecked()] == [button]
    assert window.ship.built is None
    wait_for(qtbot, clicks)
    assert window.ship.page.isVisible()


def test_the_last_of_two_quick_clicks_decides(qtbot, window, clicks):
    click(window.rail.buttons[PlaceName.LOG])
    click(window.rail.buttons[PlaceName.MAP])
    wait_for(qtbot, clicks)
    assert window.session.place is PlaceName.MAP
    assert window.rail.buttons[PlaceName.MAP].isChecked()


def test_keys_typed_meanwhile_go_to_what_opens(qtbot, window, clicks):
    run(window, "campaign.new")
    for key in (Qt.Key.Key_4, Qt.Key.Key_2):
        QTest.keyClick(window.windowHandle(), key)
    wait_for(qtbot, clicks)
    assert window.screens.new_campaign.name.text() == "42"
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_7)
    assert window.screens.new_campaign.name.text() == "427"


def test_a_tab_is_filled_once_it_is_built(qtbot, window, clicks):
    window.map.tabs.setCurrentWidget(window.map.misjumps)
    wait_for(qtbot, clicks)
    assert window.map.misjumps.built.isVisible()
    assert window.map.misjumps.isAncestorOf(window.focusWidget())


@pytest.mark.parametrize("is_kept", [True, False])
def test_a_card_opens_only_if_its_world_is_still_selected(qtbot, window, clicks, is_kept):
    click_hex(window, NEXT_DOOR)
    if not is_kept:
        window.session.select(None)
    wait_for(qtbot, clicks)
    assert window.map.world.card.isVisible() == is_kept


def test_a_command_that_an_earlier_click_has_disabled_is_dropped(qtbot, window, clicks):
    before = window.session.campaign
    run(window, "campaign.new")
    run(window, "ship.remove")
    wait_for(qtbot, clicks)
    assert window.session.campaign is before


def test_a_fault_in_getting_ready_leaves_later_clicks_working(qtbot, window, clicks):
    def failing():
        yield END_SLICE
        raise RuntimeError

    with qtbot.captureExceptions() as faults:
        when_ready(window.session, failing, pytest.fail)
        wait_for(qtbot, clicks)
    assert [kind for kind, *_ in faults] == [RuntimeError]
    click(window.rail.buttons[PlaceName.LOG])
    qtbot.waitUntil(lambda: window.session.place is PlaceName.LOG)


def test_each_step_imports_one_module(tmp_path, monkeypatch):
    import misjump

    (tmp_path / "top.py").write_text("import misjump.left, misjump.right")
    (tmp_path / "left.py").write_text("import misjump.right")
    (tmp_path / "right.py").write_text("if __name__ == '':\n    import misjump.top")
    monkeypatch.setattr(misjump, "__path__", [*misjump.__path__, str(tmp_path)])
    names = ["misjump.right", "misjump.left", "misjump.top"]
    try:
        loaded = [[name for name in names if name in sys.modules] for _ in importing(names[-1])]
    finally:
        for name in names:
            sys.modules.pop(name, None)
    assert loaded == [names[:1], names[:2], names]


@pytest.fixture
def saved(tmp_path):
    demo = replace(demo_campaign(), name="The other game")
    campaign = begin_battle(demo, demo.encounters[0], Random(1)).campaign
    create_file(campaign, tmp_path / "other.yaml")
    return tmp_path / "other.yaml"


def test_a_campaign_opens_on_its_battle_once_all_is_read(qtbot, window, clicks, saved):
    window.campaigns.open(saved)
    assert window.session.campaign.name != "The other game"
    wait_for(qtbot, clicks)
    assert window.campaigns.document.file.path == saved.resolve()
    assert window.battle.screen.isVisible()
    assert not window.sectors.is_loading


def test_an_edit_made_while_a_campaign_is_read_is_not_lost(qtbot, window, clicks, saved):
    session = window.session
    window.campaigns.open(saved)
    session.do(Edit("Rename", replace(session.campaign, name="Just edited")))
    wait_for(qtbot, clicks)
    assert session.campaign.name == "Just edited"
    question = window.findChild(QMessageBox)
    next(each for each in question.buttons() if "Discard" in each.text()).click()
    qtbot.waitUntil(lambda: session.campaign.name == "The other game", timeout=20_000)


def test_a_file_that_is_refused_leaves_the_campaign_open(qtbot, window, clicks, saved):
    before = window.session.campaign
    saved.write_text("misjump_campaign: 2\n")
    window.campaigns.open(saved)
    wait_for(qtbot, clicks)
    assert window.session.campaign is before
    refusal = window.findChild(QMessageBox)
    assert "other.yaml, line 1: 'name' is missing" in refusal.text()
    refusal.reject()


def test_sectors_that_are_gone_do_not_keep_a_campaign_shut(qtbot, window, clicks, tmp_path):
    campaign = replace(demo_campaign(), name="Moved", sectors=(SectorSource(tmp_path / "gone"),))
    create_file(campaign, tmp_path / "moved.yaml")
    window.campaigns.open(tmp_path / "moved.yaml")
    qtbot.waitUntil(lambda: window.findChild(QMessageBox) is not None, timeout=20_000)
    assert window.session.campaign.name == "Moved"
    window.findChild(QMessageBox).reject()


def test_a_command_finds_the_imports_of_the_methods_that_it_calls(monkeypatch):
    class Owner:
        def command(self):
            return lambda: self.open()

        def open(self):
            self.show()

        def show(self):
            import misjump.errors  # noqa: F401

        def unused(self):
            import misjump.fields  # noqa: F401

    monkeypatch.setattr(getting_ready, "importing", lambda name: [name])
    for run_ in (Owner().open, partial(Owner().open), Owner().command()):
        assert list(getting_ready.imports_of(run_)) == ["misjump.errors"]


def test_a_later_click_never_comes_in_the_middle_of_an_earlier_one(qtbot, window, clicks):
    heard, ready = [], partial(when_ready, window.session, list)

    def first():
        ready(partial(heard.append, "inner"))
        heard.append("first ends")

    when_ready(window.session, lambda: iter([END_SLICE]), first)
    ready(partial(heard.append, "second"))
    wait_for(qtbot, clicks)
    assert heard == ["inner", "first ends", "second"]


def test_a_tab_is_never_seen_before_it_is_filled(qapp, window, clicks):
    tab = window.map.misjumps
    window.map.tabs.setCurrentWidget(tab)
    while clicks.is_waiting:
        assert not (tab.built and tab.built.isVisible())
        qapp.processEvents()
    assert tab.built.next_step.text()


def test_a_key_pressed_twice_opens_one_dialog(qtbot, window, clicks):
    run(window, "log.new")
    run(window, "log.new")
    wait_for(qtbot, clicks)
    (dialog,) = window.findChildren(QDialog)
    assert dialog.isVisible()
    dialog.reject()


def test_a_button_clicked_twice_opens_one_dialog(qtbot, window, clicks):
    window.ship.do.add()
    window.ship.do.add()
    wait_for(qtbot, clicks)
    (dialog,) = (each for each in window.findChildren(QDialog) if each.isVisible())
    dialog.reject()


def test_a_dialog_that_is_closed_on_its_way_never_shows(qtbot, window, clicks):
    dialog = Dialog("Kept", window, is_kept=True)
    dialog.open()
    dialog.reject()
    wait_for(qtbot, clicks)
    assert not dialog.isVisible()
    dialog.open()
    wait_for(qtbot, clicks)
    assert dialog.isVisible()
    dialog.reject()


def test_keys_typed_while_a_dialog_is_built_reach_its_first_field(qtbot, window, clicks):
    run(window, "ship.edit")
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_7)
    wait_for(qtbot, clicks)
    dialog = QApplication.activeModalWidget()
    assert "7" in dialog.form.name.text()
    dialog.reject()


@pytest.mark.parametrize("is_undone", [False, True])
def test_a_misjump_is_never_drawn_whole_before_its_animation(qapp, window, clicks, is_undone):
    theme().set_motion(True)
    view = window.map.view
    window.map.play.misjump()
    if is_undone:
        window.session.history.undo()
    while clicks.is_waiting:
        assert not (view.overlay("jump") and view.overlay("jump").is_astray)
        qapp.processEvents()
    assert view.jumps.is_playing != is_undone


def edited_file(window, tmp_path, **changes):
    create_file(demo_campaign(), path := tmp_path / "game.yaml")
    window.campaigns.document.load(path)
    window.session.do(Edit("Test", replace(window.session.campaign, **changes)))
    return path


def test_a_save_that_waits_for_its_text_has_the_edits_made_meanwhile(
    qtbot, window, clicks, tmp_path, monkeypatch
):
    monkeypatch.setattr(waiting_clicks, "_NO_WAIT_SECONDS", 0)
    path = edited_file(window, tmp_path, name="First")
    run(window, "campaign.save")
    window.session.do(Edit("Test", replace(window.session.campaign, name="Second")))
    wait_for(qtbot, clicks)
    assert (open_file(path)[0].name, window.session.is_modified) == ("Second", False)


def test_a_save_that_waits_still_says_why_it_cannot_be_made(qtbot, window, clicks, tmp_path):
    path = edited_file(window, tmp_path, encounters=demo_campaign().encounters[:1] * 2)
    run(window, "campaign.save")
    qtbot.waitUntil(lambda: window.findChild(QMessageBox) is not None)
    assert "It would not open again" in window.findChild(QMessageBox).text()
    assert open_file(path)[0] == demo_campaign()
