from dataclasses import replace
from random import Random

import pytest
from misjump.ui.ship.status import ShipStatus
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QScrollArea

from misjump.campaign.campaign import Campaign
from misjump.campaign.log_words import entry_words
from misjump.rules.calendar import DAY, Date
from misjump.rules.fuel import FuelSource
from misjump.rules.posts import Post
from misjump.rules.ship import Role
from misjump.ui.kit.tab_order import tab_stops
from misjump.ui.map.panel import MapPanel
from misjump.ui.session import Session
from misjump.ui.ship.panel import ShipPanel
from tests.campaign.edits.fleet import ATLAS, CAMPAIGN, MULE, POND, PORT, in_jump, with_mule
from tests.ui.driver import pick


@pytest.fixture
def session():
    return Session(ATLAS, CAMPAIGN)


@pytest.fixture
def map_panel(qtbot, session):
    panel = MapPanel(session)
    qtbot.addWidget(panel)
    return panel


@pytest.fixture
def panel(qtbot, session, map_panel):
    panel = ShipPanel(session, map_panel, Random(1))
    qtbot.addWidget(panel)
    panel.resize(290, 600)
    panel.show()
    return panel


@pytest.fixture
def run(panel, map_panel):
    """Runs a command, and gives the dialog that it opened."""

    def run_(name):
        next(command for command in panel.commands() if command.id == name).run()
        return next((each for each in map_panel.findChildren(QDialog) if each.isVisible()), None)

    return run_


def retype(field, text):
    field.selectAll()
    QTest.keyClicks(field, text)


def test_refuelling_is_one_step_that_tells_the_cost_and_redoes_without_rolling(session, panel):
    told = []
    session.announced.connect(told.append)
    assert panel.upkeep.sources[FuelSource.REFINED].note.text() == "Cr20,000 to fill up."
    panel.upkeep.sources[FuelSource.SKIMMED].button.click()
    after = session.campaign
    assert told == [entry_words(session.atlas, after.log[-1])]
    assert panel.upkeep.gauge.text() == "Fuel: 41 of 41 tons"
    session.history.undo()
    assert (session.campaign, panel.upkeep.gauge.text()) == (CAMPAIGN, "Fuel: 1 of 41 tons")
    session.history.redo()
    assert session.campaign is after


def test_the_buttons_follow_the_system(session, panel):
    [(text, put)] = panel.hex_commands(POND)
    put()
    chores = panel.upkeep.sources
    assert (text, session.history.undoText()) == ("Put the ship here", "Put Mule at Pond")
    assert [source for source in chores if chores[source].button.isEnabled()] == [FuelSource.WATER]
    assert chores[FuelSource.SKIMMED].note.text() == "There is no gas giant here."


def test_in_jump_the_panel_says_so_and_refuses_with_the_reason(session, panel, run):
    session.open_campaign(in_jump())
    assert panel.place.text() == "In jump"
    for name, reason in (("refuel", "refuel"), ("remove", "be removed"), ("set", "be set by hand")):
        assert run(f"ship.{name}") is None
        assert panel.problem.text() == f"The ship cannot {reason} while it is in jump."
    assert session.history.count() == 0


def test_time_passes_by_button_or_by_dialog(session, panel, run):
    panel.buttons["Week"].click()
    dialog = run("time.pass")
    QTest.keyClicks(dialog.count, "30")
    QTest.keyClick(dialog.count, Qt.Key.Key_Return)
    assert session.campaign.date == CAMPAIGN.date.after(37 * DAY)
    assert panel.upkeep.warning.text() == "Maintenance is overdue."
    run("ship.maintain")
    assert not panel.upkeep.warning.isVisible()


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
    assert session.campaign.ship == replace(MULE, position=POND, fuel=12.5)
    assert (session.campaign.date, session.history.count()) == (Date.of(9, 1106), 1)


def test_a_ship_is_added_from_a_preset_then_boarded_and_removed(session, panel, run):
    editor = run("ship.add")
    retype(editor.form.name, "Wasp")
    pick(editor.preset, "Corsair")
    assert "Unverified: every figure" in editor.about.text()
    editor.accept()
    wasp = session.campaign.ships[-1]
    assert (wasp.name, wasp.design, wasp.fuel, wasp.position) == ("Wasp", "Corsair", 120, PORT)
    run("ship.board")
    assert panel.name.text() == "Wasp"
    run("ship.remove")
    assert (panel.name.text(), panel.fleet.count()) == ("Mule", 2)


def test_the_editor_renames_the_ship_and_a_mount_as_one_step(session, run):
    editor = run("ship.edit")
    editor.form.name.setText("Ox")
    editor.form.mounts.rows[0].name.setText("Dorsal")
    editor.accept()
    assert (session.campaign.aboard, session.history.count()) == ("Ox", 1)
    assert session.campaign.battle_roles["Brask"] == (Post(Role.GUNNER, "Dorsal"),)


def test_tab_reaches_new_rows_in_order_and_the_buttons_last(run):
    editor = run("ship.add")
    pick(editor.preset, "Corsair")
    editor.form.mounts.add_button.click()
    stops = tab_stops(editor)
    form = editor.form
    order = (editor.preset, form.name, *(each.name for each in form.mounts.rows), form.hull_lost)
    assert sorted(order, key=stops.index) == list(order)
    assert set(stops[-2:]) == set(editor.findChild(QDialogButtonBox).buttons())
    assert editor.height() <= 700


def test_going_to_the_ship_moves_the_map(qtbot, session, map_panel, run):
    map_panel.show()
    run("ship.go")
    qtbot.waitUntil(lambda: map_panel.view.middle_hex() == PORT)
    assert session.selected == PORT


def test_with_no_ship_the_panel_says_what_to_do_and_the_date_can_still_be_set(session, panel, run):
    session.open_campaign(Campaign(""))
    assert "Add" in panel.figures.text()
    assert panel.hex_commands(PORT) == []
    dialog = run("ship.set")
    retype(dialog.date, "100-2170")
    dialog.accept()
    assert ShipStatus(session).text() == "No ship · 100-2170 00:00"


def test_a_long_name_does_not_widen_the_panel(qtbot, session, panel):
    name = "<b>Long</b> " * 30
    session.open_campaign(replace(CAMPAIGN, ships=(replace(MULE, name=name),), aboard=name))
    area = panel.findChild(QScrollArea)
    assert area.widget().minimumSizeHint().width() <= 270


def test_the_status_line_follows_the_ship_and_keeps_a_jump_secret(qtbot, session):
    status = ShipStatus(session)
    qtbot.addWidget(status)
    assert status.text() == "Mule · Port · 001-1105 08:00 · fuel 1 of 41 tons"
    session.open_campaign(in_jump(with_mule(unrefined_fuel=1)))
    assert status.text() == "Mule · in jump · 001-1105 08:00 · fuel 1 of 41 tons (unrefined)"
