from dataclasses import replace

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from misjump.campaign.demo import demo_campaign
from misjump.campaign.edits import log
from misjump.campaign.events import Maintenance
from misjump.campaign.log import LogEntry
from misjump.campaign.log_words import entry_words
from misjump.rules.jump.outcomes import Outcome
from misjump.ui.log import pictures
from misjump.ui.log.entry_dialog import EntryDialog
from misjump.ui.session import PlaceName
from tests.campaign.voyages import ATLAS, CAMPAIGN, GOAL, HOME, LAIR, RULES, made
from tests.ui.driver import LEFT, click, press, run

MISJUMPED = made(Outcome.MISDIRECTED, "<b>Oops</b>")
(JUMP,) = MISJUMPED.log
NOTE = LogEntry(JUMP.date.after(-9), "Before")


@pytest.fixture
def window(open_window):
    return open_window(MISJUMPED, ATLAS)


@pytest.fixture
def session(window):
    return window.session


@pytest.fixture
def page(window):
    press(window, "F8")
    return window.log.page


@pytest.fixture
def painted(monkeypatch):
    """The jumps whose pictures are painted, in order."""
    jumps, painting = [], pictures._painting

    def noting(picture, atlas, wanted):
        yield from painting(picture, atlas, wanted)
        jumps.append(wanted.jump)

    monkeypatch.setattr(pictures, "_painting", noting)
    return jumps


def test_it_is_built_at_the_first_visit_and_opens_on_the_latest_entry(window):
    assert window.log.built is None
    assert not window.menus.actions["log.delete"].isEnabled()
    press(window, "F8")
    view = window.log.page.view
    assert view.headline.text() == "Thrown into an empty hex"
    assert view.name.text() == "<b>Oops</b>"
    assert "parsecs from Tallow" in view.story.text()
    assert view.rules.text() == f"Rules: {RULES.name}"
    assert not view.rolls.content.isVisible()
    click(view.rolls.button)
    what, result = JUMP.rolls[-1].split(" rolled ")[0], JUMP.rolls[-1].split(" → ")[-1]
    assert f"<td>{what}: " in view.rolls.content.text()
    assert f">{result}</span>" in view.rolls.content.text()


def test_an_empty_log_invites_the_first_entry(open_window):
    window = open_window(CAMPAIGN, ATLAS)
    press(window, "F8")
    page = window.log.page
    click(page.write_first)
    dialog = window.findChild(EntryDialog)
    QTest.keyClicks(dialog.text, "We set out.")
    dialog.accept()
    assert (page.invitation.isVisible(), page.view.headline.text()) == (False, "We set out.")
    assert not page.view.picture.isVisible()
    assert not page.to_map.isVisible()


def test_tab_reaches_every_control(window, page):
    reached = []
    for _ in range(40):
        press(window, "Tab")
        reached.append(QApplication.focusWidget())
    view = page.view
    assert reached[:6] == [
        *(view.rolls.button, view.name, view.notes),
        *(page.correct_it, page.delete_it, page.to_map),
    ]
    assert {page.export, page.write, page.timeline} <= set(reached)


def test_a_click_chooses_an_entry(session, page):
    session.do(log.write_entry(session.campaign, NOTE))
    assert page.timeline.chosen is NOTE
    row = page.timeline.visualRect(page.timeline.model().index(0, 0))
    QTest.mouseClick(page.timeline.viewport(), LEFT, pos=row.center())
    assert page.view.name.text() == JUMP.name
    assert page.timeline.row_words(1) == f"{NOTE.date}: Before."


def test_enter_shows_a_jump_or_a_place_on_the_map(qtbot, window, session, page):
    with qtbot.waitSignal(session.jump_wanted) as wanted:
        press(window, "Return")
    assert (wanted.args[0], session.place) == (JUMP.jump, PlaceName.MAP)
    session.do(log.write_entry(session.campaign, LogEntry(JUMP.date, event=Maintenance(LAIR))))
    press(window, "F8")
    click(page.to_map)
    assert (session.selected, session.place) == (LAIR, PlaceName.MAP)


def test_typed_notes_are_one_step_to_undo(session, page):
    QTest.keyClicks(page.view.notes, "a trap")
    assert session.campaign.log[0].notes == "a trap"
    session.history.undo()
    assert session.campaign.log[0].notes == page.view.notes.toPlainText() == ""


def test_a_name_goes_on_the_chosen_entry(session, page):
    session.do(log.write_entry(session.campaign, NOTE))
    QTest.keyClicks(page.view.name, "The eve")
    assert [entry.name for entry in session.campaign.log] == ["The eve", JUMP.name]


def test_delete_goes_on_to_the_next_entry_and_undo_comes_back(window, session, page):
    session.do(log.write_entry(session.campaign, NOTE))
    press(window, "Home")
    press(window, "Delete")
    assert (session.campaign.log, page.timeline.chosen) == ((NOTE,), NOTE)
    session.history.undo()
    assert page.timeline.chosen is JUMP


def test_a_jump_written_by_hand_after_a_mistake(window, session):
    press(window, "Ctrl+L")
    dialog = window.findChild(EntryDialog)
    assert not dialog.origin.isVisible()
    dialog.is_jump.click()
    assert (dialog.origin.isVisible(), dialog.actual.isVisible()) == (True, False)
    dialog.origin.set_place(GOAL)
    QTest.keyClicks(dialog.intended, "Ember")
    dialog.date.setText("400-1105")
    dialog.accept()
    assert "365" in dialog.problem.text()
    assert len(session.campaign.log) == 1
    dialog.date.setText("040-1105")
    dialog.accept()
    entry = session.campaign.log[1]
    assert (entry_words(session.atlas, entry), entry.jump.actual) == ("Tallow to Ember", HOME)
    assert (session.place, window.log.built) == (PlaceName.MAP, None)


def test_a_correction_keeps_the_rolls_and_leaves_the_ship(window, session, page):
    run(window, "log.correct")
    dialog = window.findChild(EntryDialog)
    dialog.intended.set_place(LAIR)
    dialog.outcome.show_value(Outcome.ARRIVED)
    dialog.accept()
    assert (page.view.headline.text(), page.timeline.chosen.rolls) == (
        "Arrived at Xyzzy",
        JUMP.rolls,
    )
    assert session.campaign.ship == MISJUMPED.ship


def test_the_export_button_saves_the_log(window, page, tmp_path):
    click(page.export)
    menu = QApplication.activePopupWidget()
    markdown, _csv, _secrets = menu.actions()
    menu.close()
    markdown.trigger()
    dialog = window.findChild(QFileDialog)
    dialog.fileSelected.emit(str(tmp_path / "log.md"))
    dialog.reject()
    assert "Ember to Tallow" in (tmp_path / "log.md").read_text(encoding="utf-8")


def test_a_long_log_paints_only_the_pictures_in_sight_and_each_once(qtbot, window, painted):
    jumps = [replace(JUMP.jump, hours_in_jump=hours) for hours in range(1, 5001)]
    entries = tuple(replace(JUMP, jump=each) for each in jumps)
    window.session.open_campaign(replace(MISJUMPED, log=entries))
    press(window, "F8")
    timeline = window.log.page.timeline
    timeline.choose(2500)
    assert timeline.viewport().rect().contains(timeline.visualRect(timeline.currentIndex()))
    qtbot.waitUntil(lambda: painted.count(jumps[2499]) == 2 and timeline.pictures.is_idle)
    assert len(painted) < 15
    painted.clear()
    timeline.viewport().repaint()
    qtbot.wait(30)
    assert painted == []


def test_while_hidden_it_does_nothing_and_then_catches_up(qtbot, window, session, page, painted):
    press(window, "F2")
    painted.clear()
    session.do(log.write_entry(session.campaign, replace(JUMP, name="Again")))
    qtbot.wait(30)
    assert (len(page.timeline.rows), painted) == (1, [])
    press(window, "F8")
    assert page.view.name.text() == "Again"


def test_with_no_picture_the_fields_are_under_the_headline(open_window):
    window = open_window(demo_campaign())
    press(window, "F8")
    view = window.log.page.view
    QApplication.processEvents()
    assert not view.picture.isVisible()
    assert view.name.x() == view.notes.x() == view.headline.x()


def test_a_headline_too_long_for_a_line_is_shown_whole(open_window):
    window = open_window(demo_campaign())
    press(window, "F8")
    QApplication.processEvents()
    headline = window.log.page.view.headline
    assert headline.text().endswith("all of it on credit.")
    assert headline.height() >= 2 * headline.fontMetrics().height()


def test_a_jump_that_flew_in_says_when(open_window):
    flown = replace(JUMP, jump=replace(JUMP.jump, minutes_in=90))
    window = open_window(replace(MISJUMPED, log=(flown,)), ATLAS)
    press(window, "F8")
    assert f"flew in by {JUMP.listed_on.after(90).with_time}" in window.log.page.view.caption.text()
