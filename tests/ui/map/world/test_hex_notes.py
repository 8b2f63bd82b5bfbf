import pytest
from PySide6.QtGui import QKeySequence

from misjump.campaign.log import Note
from misjump.starmap.overlays.notes import HiddenOverlay, NotesOverlay
from tests.campaign.voyages import ABROAD, ATLAS, CAMPAIGN, GOAL, HOME, LAIR
from tests.ui.driver import click


@pytest.fixture
def window(open_window):
    return open_window(CAMPAIGN, ATLAS)


def write(qtbot, window, hex_, text):
    window.session.select(hex_)
    card = window.map.world.card
    assert not card.note.isVisible()
    click(card.write)
    qtbot.keyClicks(window.focusWidget(), text)
    return card.note


def test_each_new_note_is_secret_until_it_is_shared(qtbot, window):
    click(write(qtbot, window, HOME, " <i>a</i>").public)
    write(qtbot, window, GOAL, "b")
    assert window.session.campaign.notes == {HOME: Note(" <i>a</i>", False), GOAL: Note("b")}
    assert NotesOverlay({HOME}, {GOAL}) in window.map.view.overlays()


def test_an_empty_note_names_the_world_that_is_selected_now(qtbot, window):
    write(qtbot, window, HOME, "")
    note = write(qtbot, window, GOAL, "")
    assert note.field.placeholderText() == f"A note on {ATLAS.world_at(GOAL).name}"


def test_emptying_a_note_removes_it_and_undo_brings_it_back(qtbot, window):
    note = write(qtbot, window, HOME, "ab")
    click(note.public)
    note.field.clear()
    assert not window.session.campaign.notes
    assert note.field.hasFocus()
    window.session.history.undo()
    assert note.field.toPlainText() == "ab"


def test_only_a_world_can_be_hidden(window):
    notes, card = window.map.notes, window.map.world.card
    assert list(dict(notes.hex_commands(ABROAD))) == ["Write a note"]
    dict(notes.hex_commands(LAIR))["Hide from the players"]()
    assert HiddenOverlay({LAIR}) in window.map.view.overlays()
    window.session.select(LAIR)
    assert card.hidden_chip.isVisible()
    dict(notes.hex_commands(LAIR))["Reveal to the players"]()
    assert not window.session.campaign.hidden


def test_a_note_is_begun_from_the_map_and_undone_from_its_field(qtbot, window):
    before = window.session.campaign
    dict(window.map.notes.hex_commands(HOME))["Write a note"]()
    qtbot.keyClicks(window.focusWidget(), "Ambush")
    assert window.session.campaign.notes[HOME] == Note("Ambush")
    qtbot.keySequence(window.focusWidget(), QKeySequence(QKeySequence.StandardKey.Undo))
    assert window.session.campaign is before


def test_undo_names_the_world_of_a_note(qtbot, window):
    write(qtbot, window, GOAL, "a")
    assert window.session.history.undoText() == f"Note on {ATLAS.world_at(GOAL).name}"
