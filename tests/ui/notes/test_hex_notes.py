import pytest
from PySide6.QtGui import QKeySequence

from misjump.campaign.log import Note
from misjump.starmap.overlays.notes import HiddenOverlay, NotesOverlay
from misjump.ui.desk import Desk
from misjump.ui.map.panel import MapPanel
from misjump.ui.notes.hex_notes import HexNotes
from tests.campaign.voyages import ABROAD, ATLAS, CAMPAIGN, GOAL, HOME, LAIR


@pytest.fixture
def parts(qtbot):
    desk = Desk(ATLAS, CAMPAIGN)
    qtbot.addWidget(chart := MapPanel(desk))
    notes = HexNotes(desk, chart, chart)
    qtbot.addWidget(notes.box)
    return desk, chart.view, notes


def test_each_new_note_is_secret_until_it_is_made_public(qtbot, parts):
    desk, view, notes = parts
    assert not notes.box.isEnabled()
    desk.select(HOME)
    qtbot.keyClicks(notes.box.field, " <i>a</i>")
    assert desk.campaign.notes == {HOME: Note(" <i>a</i>")}
    notes.box.public.click()
    desk.select(GOAL)
    qtbot.keyClicks(notes.box.field, "b")
    assert desk.campaign.notes == {HOME: Note(" <i>a</i>", False), GOAL: Note("b")}
    assert NotesOverlay({HOME}, {GOAL}) in view.overlays()


def test_emptying_a_note_removes_it_and_undo_brings_it_back(qtbot, parts):
    desk, _, notes = parts
    desk.select(HOME)
    qtbot.keyClicks(notes.box.field, "ab")
    notes.box.public.click()
    notes.box.field.clear()
    assert not desk.campaign.notes
    desk.history.undo()
    assert notes.box.field.toPlainText() == "ab"


def test_only_a_world_can_be_hidden(parts):
    desk, view, notes = parts
    assert list(dict(notes.hex_commands(ABROAD))) == ["Write a note"]
    dict(notes.hex_commands(LAIR))["Hide from the players"]()
    assert HiddenOverlay({LAIR}) in view.overlays()
    desk.select(LAIR)
    notes.box.hidden.click()
    assert not desk.campaign.hidden


def test_in_the_window_a_note_is_begun_from_the_map_and_undone_from_its_field(qtbot, window):
    before, field = window.desk.campaign, window.notes.box.field
    dict(window.notes.hex_commands(HOME))["Write a note"]()
    qtbot.waitUntil(field.hasFocus)
    qtbot.keyClicks(field, "Ambush")
    assert window.desk.campaign.notes[HOME] == Note("Ambush")
    qtbot.keySequence(field, QKeySequence(QKeySequence.StandardKey.Undo))
    assert window.desk.campaign is before
