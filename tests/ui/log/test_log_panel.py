from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from misjump.campaign.edits import log
from misjump.campaign.log import LogEntry
from misjump.campaign.log_words import entry_words
from misjump.rules.jump.outcomes import Outcome
from misjump.starmap.overlays.jump import JumpOverlay
from misjump.starmap.overlays.ship import ShipOverlay
from misjump.starmap.overlays.trail import TrailOverlay
from misjump.ui.log.entry_dialog import EntryDialog
from misjump.ui.log.panel import LogPanel
from misjump.ui.map.panel import MapPanel
from misjump.ui.session import Session
from tests.campaign.voyages import ATLAS, GOAL, HOME, LAIR, made


@pytest.fixture
def session(qapp):
    return Session(ATLAS, made(Outcome.MISDIRECTED, "<b>Oops</b>"))


@pytest.fixture
def chart(qtbot, session):
    qtbot.addWidget(chart := MapPanel(session))
    return chart


@pytest.fixture
def panel(qtbot, session, chart):
    qtbot.addWidget(panel := LogPanel(session, chart))
    panel.show()
    return panel


def drawn(chart, kind):
    return [overlay for overlay in chart.view.overlays() if isinstance(overlay, kind)]


def test_choosing_a_jump_tells_it_and_draws_it_in_view(qtbot, session, chart, panel):
    cell = panel.table.visualRect(panel.table.model().index(0, 1))
    qtbot.mouseClick(panel.table.viewport(), Qt.MouseButton.LeftButton, pos=cell.center())
    assert "Misdirected" in panel.story.toPlainText()
    assert session.campaign.log[0].rolls[-1] in panel.story.toPlainText()
    (drawing,), view = drawn(chart, JumpOverlay), chart.view.destination
    assert drawing.title == panel.name.text() == "<b>Oops</b>"
    assert all(0 < x < view.width for x, _ in map(view.pixel_of, drawing.hexes))


def test_escape_or_a_new_jump_puts_the_drawing_away(qtbot, session, chart, panel):
    for put_away in (
        lambda: qtbot.keyClick(panel.table, Qt.Key.Key_Escape),
        lambda: qtbot.keyClick(chart.view, Qt.Key.Key_Escape),
        session.course_plotted.emit,
    ):
        panel.table.choose(0)
        session.set_audience(True)
        assert drawn(chart, JumpOverlay)
        put_away()
        assert not drawn(chart, JumpOverlay)


def test_typed_notes_are_one_step_to_undo(qtbot, session, panel):
    panel.table.choose(0)
    qtbot.keyClicks(panel.notes, "a trap")
    assert session.campaign.log[0].notes == "a trap"
    session.history.undo()
    assert session.campaign.log[0].notes == panel.notes.toPlainText() == ""


def test_the_choice_survives_other_entries_and_delete_can_be_undone(qtbot, session, chart, panel):
    panel.table.choose(0)
    jump = panel.entry
    session.do(log.write_entry(session.campaign, LogEntry(jump.date.after(-9), "Before")))
    assert panel.entry is jump
    qtbot.keyClick(panel.table, Qt.Key.Key_Delete)
    assert [entry.text for entry in session.campaign.log] == ["Before"]
    assert not drawn(chart, JumpOverlay)
    session.history.undo()
    assert session.campaign.log[1] is jump


def test_a_jump_written_by_hand_after_a_mistake(qtbot, session, panel):
    panel.write()
    dialog = panel.findChild(EntryDialog)
    dialog.is_jump.click()
    dialog.origin.set_place(GOAL)
    qtbot.keyClicks(dialog.intended, "Ember")
    dialog.date.setText("400-1105")
    dialog.accept()
    assert "365" in dialog.problem.text()
    assert len(session.campaign.log) == 1
    dialog.date.setText("040-1105")
    dialog.accept()
    assert panel.entry is session.campaign.log[1]
    assert (entry_words(session.atlas, panel.entry), panel.entry.jump.actual) == (
        "Tallow to Ember",
        HOME,
    )


def test_a_correction_moves_the_trail_but_not_the_ship(session, chart, panel):
    ship, rolls = drawn(chart, ShipOverlay), session.campaign.log[0].rolls
    panel.table.choose(0)
    panel.correct()
    dialog = panel.findChild(EntryDialog)
    dialog.intended.set_place(LAIR)
    dialog.outcome.show_value(Outcome.ARRIVED)
    dialog.accept()
    assert (entry_words(session.atlas, panel.entry), panel.entry.rolls) == ("Ember to Xyzzy", rolls)
    assert drawn(chart, TrailOverlay) == [TrailOverlay(((HOME, LAIR),))]
    assert drawn(chart, ShipOverlay) == ship == [ShipOverlay(session.campaign.ship.position)]


def test_the_trail_can_be_turned_off_and_a_borrowed_map_has_no_ship(session, chart, panel):
    next(each for each in panel.commands() if each.id == "log.trail").run()
    assert not drawn(chart, TrailOverlay)
    session.borrow_atlas(ATLAS.with_sectors([]))
    assert not drawn(chart, ShipOverlay)


def test_an_entry_deep_in_a_long_log_is_scrolled_to(session, panel):
    session.open_campaign(replace(session.campaign, log=session.campaign.log * 5000))
    panel.table.choose(2500)
    assert (
        panel.table.viewport().rect().intersects(panel.table.visualRect(panel.table.currentIndex()))
    )
