from dataclasses import replace

import pytest
from PySide6.QtWidgets import QFileDialog

from misjump.campaign.demo import demo_campaign
from misjump.prep.trials import opening, run_trials
from misjump.rulebook.combat_rules import load_combat_rules
from misjump.rules.combat.encounter import Brief, Shares
from misjump.rules.combat.ruleset import Band
from misjump.rules.posts import Post
from misjump.rules.ship import Role
from misjump.ui.battle.encounters import trial
from misjump.ui.battle.encounters.editor import EncounterEditor
from tests.campaign.voyages import reread
from tests.ui.driver import click, pick, press, run

DEMO = demo_campaign()
FIRST, SECOND = DEMO.encounters


@pytest.fixture
def listing(window):
    run(window, "encounters")
    return window.battle.encounters.listing


def editing(listing, place=None):
    if place is None:
        click(listing.add)
    else:
        listing.names.setCurrentRow(place)
        click(listing.edit)
    return listing.findChildren(EncounterEditor)[-1]


def saved(window, editor, place=-1):
    editor.accept()
    assert editor.problem.text() == ""
    assert reread(window.session.campaign) == window.session.campaign
    return window.session.campaign.encounters[place]


def test_a_battle_starts_with_a_shortcut_and_enter(qtbot, window):
    press(window, "Ctrl+K")
    listing = window.battle.encounters.listing
    qtbot.waitUntil(listing.names.hasFocus)
    press(window, "Down")
    press(window, "Return")
    assert window.session.campaign.battle.name == SECOND.name
    assert not listing.isVisible()
    listing.offer(listing.fight)
    click(listing.fight)
    assert "still being fought" in listing.problem.text()


def test_copying_and_deleting_undo(window, listing):
    click(listing.copy)
    assert listing.names.currentItem().text() == f"{FIRST.name} 2"
    for _ in range(3):
        click(listing.delete)
    assert (listing.fight.isEnabled(), listing.add.isDefault()) == (False, True)
    window.session.history.setIndex(0)
    assert listing.names.count() == 2
    assert window.session.campaign == DEMO


@pytest.mark.parametrize("place", [0, 1])
def test_an_editor_that_is_not_touched_changes_nothing(window, listing, place):
    editor = editing(listing, place)
    assert editor.frameGeometry().width() <= 1366
    assert editor.frameGeometry().height() <= 730
    saved(window, editor)
    assert window.session.history.count() == 0


def test_a_new_encounter_of_three_sides(window, listing):
    editor = editing(listing)
    editor.name.setText("<b>Toll</b>")
    editor.notes.setPlainText("They want\na tithe.")
    editor.pages[0].brief.first.setValue(3)
    click(editor.copy)
    next(each for each in editor.add.menu().actions() if each.text() == "Fighter").trigger()
    editor.pages[2].side.setCurrentText("Navy")
    pick(editor.pages[2].range, "Short")
    pick(editor.ranges.pickers[1], "Close")
    editor.pages[1].form.name.setText("Jackdaw")
    made = saved(window, editor)
    assert [(each.ship.name, each.side, each.range, each.brief.first) for each in made.ships] == [
        ("Corsair", "Enemy", Band.LONG, 3),
        ("Jackdaw", "Enemy", Band.LONG, 3),
        ("Fighter", "Navy", Band.SHORT, 2),
    ]
    assert (made.ranges, made.notes) == (
        {("Fighter", "Jackdaw"): Band.CLOSE},
        "They want\na tithe.",
    )
    assert listing.about.toPlainText().startswith("<b>Toll</b>")


def test_a_ship_that_is_removed_takes_its_ranges(window, listing):
    editor = editing(listing, 1)
    editor.ships.setCurrentRow(1)
    click(editor.remove)
    assert saved(window, editor) == replace(SECOND, ships=SECOND.ships[::2], ranges={})


def test_posts_follow_a_renamed_gunner_and_a_renamed_mount(window, listing):
    editor = editing(listing, 1)
    page = editor.pages[0]
    for old, new in (("Top turret", "Crown"), ("Crown", "Mast")):
        page.form.setCurrentIndex(2)
        assert page.form.mounts.rows[0].name.text() == old
        page.form.mounts.rows[0].name.setText(new)
        page.form.setCurrentIndex(0)
    page.crew.lines.setPlainText(page.crew.lines.toPlainText().replace("Corrigan", "Kerrigan"))
    raider = saved(window, editor).ships[0]
    assert raider.roles["Kerrigan"] == (Post(Role.GUNNER, "Mast"),)
    assert raider.crew[2] == replace(SECOND.ships[0].crew[2], name="Kerrigan")


def test_an_average_crew_takes_one_click(window, listing):
    editor = editing(listing)
    click(editor.pages[0].in_full)
    click(editor.pages[0].crew.usual)
    (corsair,) = saved(window, editor).ships
    assert (corsair.brief, len(corsair.crew), len(corsair.roles)) == (None, 8, 8)
    assert corsair.roles["Gunner 3"] == (Post(Role.GUNNER, "Turret 3"),)


def test_pools_can_be_shared_once_but_not_overspent(window, listing):
    editor = editing(listing, 0)
    brief = editor.pages[0].brief
    click(brief.once)
    brief.guns["Bow turret"].setValue(4)
    editor.accept()
    assert "4 points" in editor.problem.text()
    editor.problem.show_text("")
    brief.guns["Bow turret"].setValue(3)
    assert saved(window, editor, 0).ships[0].brief == Brief(
        2, 1, 1, 8, 0, Shares({"Bow turret": 3})
    )


def test_a_ship_that_is_wrong_comes_to_the_front(window, listing):
    editor = editing(listing, 1)
    editor.pages[0].crew.lines.appendPlainText("Newt 77X77 Pilot-1")
    editor.ships.setCurrentRow(2)
    editor.accept()
    assert editor.problem.text().startswith("Red Ledger: Its crew cannot be read: line 6")
    assert (editor.isVisible(), editor.ships.currentRow()) == (True, 0)
    assert window.session.campaign == DEMO


def test_trials_chart_what_the_command_line_gives_for_that_seed(qtbot, listing, monkeypatch):
    monkeypatch.setattr(trial, "USUAL_RUNS", 12)
    click(listing.try_)
    dialog = listing.findChild(trial.TrialDialog)
    qtbot.waitUntil(dialog.again.isEnabled)
    seed = int(dialog.policy.text().split()[-1].rstrip("."))
    trials = run_trials(opening(load_combat_rules(), DEMO, FIRST), 12, seed)
    assert dialog.verdict.text() == trials.verdict
    wins = trials.share(trials.results["Players"]["win"])
    assert dialog.results.accessibleDescription().startswith(f"Players: Win {wins},")
    assert "Doc Halloran: Wounded" in dialog.casualties.accessibleDescription()
    assert trials.policy in dialog.policy.text()


def test_cancelled_trials_stop_and_keep_their_results(qtbot, listing):
    click(listing.try_)
    dialog = listing.findChild(trial.TrialDialog)
    qtbot.wait(20)
    click(dialog.cancel)
    played = dialog.progress.value()
    qtbot.wait(100)
    assert 0 < played == dialog.progress.value() < 1000
    assert dialog.verdict.text().startswith(f"In {played} battle")
    assert dialog.progress.text().startswith("Cancelled")


def test_role_cards_are_saved(window, tmp_path):
    run(window, "role-cards")
    dialog = window.findChild(QFileDialog)
    dialog.fileSelected.emit(str(tmp_path / "cards.pdf"))
    dialog.reject()
    assert (tmp_path / "cards.pdf").read_bytes().startswith(b"%PDF")
