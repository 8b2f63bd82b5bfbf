import pytest
from PySide6.QtGui import QKeySequence

from misjump.campaign.log import Note
from misjump.starmap.overlays.notes import HiddenOverlay, NotesOverlay
from misjump.ui.map.panel import MapPanel
from misjump.ui.map.world.hex_notes import HexNotes
from misjump.ui.session import Session
from tests.campaign.voyages import ABROAD, ATLAS, CAMPAIGN, GOAL, HOME, LAIR


@pytest.fixture
def parts(qtbot):
    session = Session(ATLAS, CAMPAIGN)
    qtbot.addWidget(chart := MapPanel(session))
    notes = HexNotes(session, chart, chart)
    qtbot.addWidget(notes.box)
    return session, chart.view, notes


def test_each_new_note_is_secret_until_it_is_made_public(qtbot, parts):
    session, view, notes = parts
    assert not notes.box.isEnabled()
    session.select(HOME)
    qtbot.keyClicks(notes.box.field, " <i>a</i>")
    assert session.campaign.notes == {HOME: Note(" <i>a</i>")}
    notes.box.public.click()
    session.select(GOAL)
    qtbot.keyClicks(notes.box.field, "b")
    assert session.campaign.notes == {HOME: Note(" <i>a</i>", False), GOAL: Note("b")}
    assert NotesOverlay({HOME}, {GOAL}) in view.overlays()


def test_emptying_a_note_removes_it_and_undo_brings_it_back(qtbot, parts):
    session, _, notes = parts
    session.select(HOME)
    qtbot.keyClicks(notes.box.field, "ab")
    notes.box.public.click()
    notes.box.field.clear()
    assert not session.campaign.notes
    session.history.undo()
    assert notes.box.field.toPlainText() == "ab"


def test_only_a_world_can_be_hidden(parts):
    session, view, notes = parts
    assert list(dict(notes.hex_commands(ABROAD))) == ["Write a note"]
    dict(notes.hex_commands(LAIR))["Hide from the players"]()
    assert HiddenOverlay({LAIR}) in view.overlays()
    session.select(LAIR)
    notes.box.hidden.click()
    assert not session.campaign.hidden


def test_in_the_window_a_note_is_begun_from_the_map_and_undone_from_its_field(qtbot, window):
    before, field = window.session.campaign, window.map.notes.box.field
    dict(window.map.notes.hex_commands(HOME))["Write a note"]()
    qtbot.waitUntil(field.hasFocus)
    qtbot.keyClicks(field, "Ambush")
    assert window.session.campaign.notes[HOME] == Note("Ambush")
    qtbot.keySequence(field, QKeySequence(QKeySequence.StandardKey.Undo))
    assert window.session.campaign is before
