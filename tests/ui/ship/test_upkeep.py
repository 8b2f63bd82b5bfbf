from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QDialogButtonBox, QLabel

from misjump.campaign.campaign import Campaign
from misjump.campaign.log_words import entry_words
from misjump.rules.calendar import DAY, HOUR, Date
from misjump.rules.posts import Post
from misjump.rules.ship import Role, Screen
from misjump.rules.spot import AT_MAINWORLD
from misjump.ui.kit.tab_order import tab_stops
from misjump.ui.session import PlaceName
from tests.campaign.edits.fleet import ATLAS, CAMPAIGN, MULE, POND, PORT, in_jump
from tests.ui import driver
from tests.ui.driver import click, pick
from tests.ui.kit.board.plans import choose


@pytest.fixture
def window(open_ship):
    return open_ship(CAMPAIGN, ATLAS)


@pytest.fixture
def session(window):
    return window.session


@pytest.fixture
def status(window):
    return window.ship.page.status


@pytest.fixture
def told(session):
    sentences = []
    session.announced.connect(sentences.append)
    return sentences


@pytest.fixture
def run(window):
    """Runs a command, and gives the dialog or the popover that it opened."""

    def run_(name):
        driver.run(window, name)
        dialogs = (each for each in window.findChildren(QDialog) if each.isVisible())
        return next(dialogs, QApplication.activePopupWidget())

    return run_


def words(popover):
    return [label.text() for label in popover.findChildren(QLabel)]


def retype(field, text):
    field.selectAll()
    QTest.keyClicks(field, text)


def test_the_gauge_offers_each_way_with_its_terms_and_refuelling_is_one_step(window, status, told):
    session, gauge = window.session, window.bar.fuel
    click(gauge)
    popover = QApplication.activePopupWidget()
    assert session.campaign is CAMPAIGN
    assert (popover.pos() - gauge.mapToGlobal(gauge.rect().bottomLeft())).manhattanLength() < 12
    assert popover.buttons["Buy refined fuel"].accessibleDescription() == "Cr20,000 · at once"
    skim = popover.buttons["Skim a gas giant"]
    assert skim.accessibleDescription() == "6 days 22 h to Port II\nFree · 1D6 hours · unrefined"
    click(skim)
    after = session.campaign
    assert QApplication.activePopupWidget() is None
    assert told == [" ".join(entry_words(session.atlas, each) for each in after.log[-2:])]
    assert status.fuel.headline.text() == "41 of 41 tons"
    session.history.undo()
    assert (session.campaign, status.fuel.headline.text()) == (CAMPAIGN, "1 of 41 tons")
    session.history.redo()
    assert session.campaign is after


def test_the_ways_follow_the_system_and_enter_takes_the_best(window, session, run):
    [(text, put)] = window.ship.hex_commands(POND)
    put()
    assert (text, session.history.undoText()) == ("Put the ship here", "Put Mule at Pond")
    popover = run("ship.ask_fuel")
    assert list(popover.buttons) == ["Take on water", "Set the fuel by hand…"]
    assert any("There is no gas giant here." in each for each in words(popover))
    QTest.keyClick(popover, Qt.Key.Key_Return)
    assert session.campaign.ship.unrefined_fuel == pytest.approx(40, abs=0.01)
    popover = run("ship.ask_fuel")
    assert popover.summary.text().startswith("The tank is full. 40 tons unrefined.")
    click(popover.buttons["Refine what is aboard"])
    assert session.campaign.ship.unrefined_fuel == 0


def test_in_jump_it_says_so_and_refuses_with_the_reason(session, status, run, told):
    session.open_campaign(in_jump())
    assert status.about.text().endswith("In jump")
    for name, reason in (("refuel", "refuel"), ("remove", "be removed"), ("set", "be set by hand")):
        assert run(f"ship.{name}") is None
        assert told[-1] == f"The ship cannot {reason} while it is in jump."
    popover = run("ship.ask_fuel")
    assert (popover.buttons, "while it is in jump" in popover.summary.text()) == ({}, True)
    popover.close()
    popover = run("time.ask")
    popover.count.setValue(30)
    assert popover.until.text().endswith("when the jump ends")
    popover.close()
    assert session.history.count() == 0


def test_time_passes_by_a_click_or_by_a_typed_count(window, session, status, run):
    click(window.bar.date)
    click(QApplication.activePopupWidget().buttons["An hour"])
    popover = run("time.ask")
    QTest.keyClicks(popover.focusWidget(), "41")
    assert popover.until.text() == "Until 042-1105 09:00 · maintenance 13 days overdue"
    QTest.keyClick(popover.focusWidget(), Qt.Key.Key_Return)
    assert session.campaign.date == CAMPAIGN.date.after(41 * DAY + HOUR)
    assert status.maintenance.headline.text() == "13 days overdue"
    click(status.maintenance.button)
    assert status.maintenance.headline.text() == "Maintained"
    assert not status.maintenance.button.isVisible()


def test_catching_up_keeps_the_dialog_open_until_all_is_right(session, run):
    dialog = run("ship.set")
    retype(dialog.upkeep.fuel, "12.5")
    for place, date, reason in (("Nowhere", "9-1106", "Nowhere"), ("Pond", "400-1106", "Date: ")):
        retype(dialog.place, place)
        retype(dialog.date, date)
        dialog.accept()
        assert reason in dialog.problem.text()
        assert dialog.isVisible()
        assert session.campaign is CAMPAIGN
    retype(dialog.date, "9-1106")
    dialog.accept()
    assert session.campaign.ship == replace(MULE, position=POND, spot=AT_MAINWORLD, fuel=12.5)
    assert (session.campaign.date, session.history.count()) == (Date.of(9, 1106), 1)


def test_a_ship_is_added_from_a_preset_then_boarded_and_removed(qtbot, session, status, run):
    editor = run("ship.add")
    QTest.keyClicks(editor.focusWidget(), "Wasp")
    pick(editor.preset, "Corsair")
    assert "Unverified: every figure" in editor.about.text()
    editor.accept()
    wasp = session.campaign.ships[-1]
    assert (wasp.name, wasp.design, wasp.fuel, wasp.position) == ("Wasp", "Corsair", 120, PORT)
    run("ship.board")
    choose("Board Wasp")
    assert status.name.text() == "Wasp"
    status.others.board_buttons["Mule"].click()
    qtbot.waitUntil(status.others.menu_buttons["Wasp"].isVisible)
    click(status.others.menu_buttons["Wasp"])
    choose("Remove Wasp")
    assert (status.name.text(), session.campaign.ships) == ("Mule", CAMPAIGN.ships)


def test_the_editor_renames_the_ship_and_a_mount_as_one_step(session, run):
    editor = run("ship.edit")
    editor.form.name.setText("Ox")
    editor.form.mounts.rows[0].name.setText("Dorsal")
    editor.accept()
    assert (session.campaign.aboard, session.history.count()) == ("Ox", 1)
    assert session.campaign.battle_roles["Brask"] == (Post(Role.GUNNER, "Dorsal"),)


def test_tab_reaches_new_rows_in_order_and_the_buttons_last(qtbot, run):
    editor = run("ship.add")
    pick(editor.preset, "Corsair")
    editor.form.setCurrentWidget(editor.form.weapons)
    editor.form.mounts.add_button.click()
    qtbot.waitUntil(lambda: all(each.isVisible() for each in editor.form.mounts.rows))
    stops, form = tab_stops(editor), editor.form
    names = (each.name for each in form.mounts.rows)
    order = (editor.preset, form.tabBar(), *names, form.weapons.page.screens[Screen.MESON_SCREEN])
    assert sorted(order, key=stops.index) == list(order)
    assert set(stops[-2:]) == set(editor.findChild(QDialogButtonBox).buttons())
    assert editor.height() <= 700


def test_going_to_the_ship_shows_it_on_the_map(session, run):
    run("ship.go")
    assert (session.place, session.selected) == (PlaceName.MAP, PORT)


def test_with_no_ship_the_date_can_still_be_set(window, session, run):
    session.open_campaign(Campaign(""))
    assert window.ship.hex_commands(PORT) == []
    dialog = run("ship.set")
    retype(dialog.date, "100-2170")
    dialog.accept()
    assert session.campaign.date == Date.of(100, 2170)
