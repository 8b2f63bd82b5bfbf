from dataclasses import replace

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel

from misjump.campaign.campaign import Edit
from misjump.campaign.demo import demo_campaign
from misjump.prep import fairness, trial_words
from misjump.prep.trials import opening, run_trials
from misjump.rulebook.combat_rules import load_combat_rules
from misjump.rules.combat.encounter import Brief, Shares
from misjump.rules.combat.intent import intent_words
from misjump.rules.combat.ruleset import Band
from misjump.rules.posts import Post
from misjump.rules.ship import Ammunition, Role
from misjump.ui.battle.encounters import trials as trials_module
from misjump.ui.battle.encounters.editor import EncounterEditor
from misjump.ui.battle.encounters.wording import crew_words, warning
from tests.campaign.voyages import reread
from tests.ui.driver import click, pick, press, run

DEMO = demo_campaign()
FIRST, SECOND = DEMO.encounters


@pytest.fixture
def listing(window):
    run(window, "encounters")
    return window.battle.encounters


def editing(listing, place=None):
    if place is None:
        click(listing.add)
    else:
        listing.listing.choose(place)
        click(listing.edit)
    editor = listing.findChildren(EncounterEditor)[-1]
    while not editor.pages[0].is_built:
        QApplication.processEvents()
    QApplication.processEvents()
    return editor


def saved(window, editor, place=-1):
    editor.accept()
    assert editor.problem.text() == ""
    assert reread(window.session.campaign) == window.session.campaign
    return window.session.campaign.encounters[place]


def test_a_battle_starts_with_a_shortcut_and_enter(window):
    for keys in ("Ctrl+K", "Down", "Return"):
        press(window, keys)
    battle = window.session.campaign.battle
    assert battle.name == SECOND.name
    assert window.battle.screen.card.field.hasFocus()

    press(window, "Ctrl+Shift+K")
    page = window.battle.encounters
    assert page.start.text() == "Back to the battle"
    click(page.start)
    assert window.battle.screen.isVisible()
    assert window.session.campaign.battle is battle

    press(window, "Ctrl+Z")
    assert page.listing.hasFocus()


def test_a_battle_that_cannot_start_says_why(open_window):
    window = open_window(replace(DEMO, crew=(), stations={}, battle_roles={}))
    press(window, "Ctrl+K")
    press(window, "Return")
    assert "no crew" in window.battle.encounters.problem.text()


def test_copying_and_deleting_undo(window, listing):
    click(listing.copy)
    assert listing.title.text() == f"{FIRST.name} 2"
    for _ in range(3):
        press(window, "Delete")
    assert listing.invitation.isVisible()
    assert listing.add_first.hasFocus()
    window.session.history.setIndex(0)
    assert (listing.listing.rows, listing.invitation.isVisible()) == (DEMO.encounters, False)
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
    pick(editor.pages[2].side, "Her own, against everyone")
    pick(editor.pages[2].range, "Short")
    pick(editor.ranges.pickers[1], "Close")
    editor.pages[1].form.name.setText("Jackdaw")
    made = saved(window, editor)
    assert [(each.ship.name, each.side, each.range, each.brief.first) for each in made.ships] == [
        ("Corsair", "Enemy", Band.LONG, 3),
        ("Jackdaw", "Enemy", Band.LONG, 3),
        ("Fighter", "Third party", Band.SHORT, 2),
    ]
    assert (made.ranges, made.notes) == (
        {("Fighter", "Jackdaw"): Band.CLOSE},
        "They want\na tithe.",
    )
    assert listing.title.text() == "<b>Toll</b>"
    assert [card.name.text() for card in listing.ships.cards] == ["Corsair", "Jackdaw", "Fighter"]


def test_a_side_is_picked_from_those_in_use_and_cannot_be_mistyped(open_window):
    raider, fighter, scout = SECOND.ships
    navy = replace(SECOND, ships=(raider, replace(fighter, side="Navy"), scout), ranges={})
    window = open_window(replace(DEMO, encounters=(navy,)))
    run(window, "encounters")
    editor = editing(window.battle.encounters, 0)
    QTest.keyClicks(editor.pages[0].side, "nvay")
    assert [each.side for each in saved(window, editor).ships] == ["Navy", "Navy", "Players"]


def test_tab_goes_from_the_list_of_ships_into_the_chosen_ones_page(listing):
    editor = editing(listing, 0)
    editor.plays_itself.setFocus()
    editor.focusNextPrevChild(True)
    assert editor.focusWidget() is editor.pages[0].side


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


@pytest.fixture
def tried(qtbot, listing, monkeypatch):
    monkeypatch.setattr(trials_module, "USUAL_RUNS", 12)
    monkeypatch.setattr(fairness, "_ROUNDS", ((6, 15),))
    click(listing.trials.button)
    qtbot.waitUntil(lambda: not listing.trials.playing.is_running, timeout=60_000)
    return listing.trials


def test_trials_chart_what_the_command_line_gives_for_that_seed(tried):
    seed = int(tried.policy.text().split()[-1].rstrip("."))
    trials = run_trials(opening(load_combat_rules(), DEMO, FIRST), 12, seed)
    assert tried.verdict.text() == trial_words.summary(trials)
    wins = trials.share(trials.results["Players"]["win"])
    assert tried.results.accessibleDescription().startswith(f"Long Odds: Holds the field {wins},")
    assert "Doc Halloran: Wounded" in tried.casualties.accessibleDescription()
    assert trials.policy in tried.policy.text()


def test_the_fairest_change_is_made_with_a_click_and_undone(window, tried):
    assert tried.change.headline.text().startswith(("Nearest to fair: ", "Closer to fair: "))
    click(tried.apply)
    assert window.session.campaign.encounters[0] != FIRST
    assert tried.playing.is_running
    window.session.history.undo()
    assert window.session.campaign == DEMO


def test_goals_and_the_limit_are_set_in_the_editor(window, listing):
    editor = editing(listing, 0)
    pick(editor.pages[0].intent.goal, "Get away")
    pick(editor.pages[0].intent.yields, "Never")
    pick(editor.players_intent.goal, "No goal")
    editor.limit.to_100.setValue(3)
    encounter = saved(window, editor, 0)
    assert intent_words(encounter.ships[0].intent) == "Wants to get away. Never yields."
    assert (encounter.players_intent, encounter.limit.turns) == (None, 3)


def test_a_rack_or_a_sandcaster_with_nothing_to_fire_is_warned_of(window, listing):
    editor = editing(listing, 0)
    form = editor.pages[0].form
    assert form.warning.text() == ""
    form.weapons.page.magazine[Ammunition.MISSILES].setValue(0)
    assert form.warning.text() == "No missiles for its racks"
    pick(form.mounts.rows[0].weapons[0], "Sandcaster")
    assert form.warning.text() == "No missiles for its racks and no sand for its casters"
    warning = form.warning.text()
    saved(window, editor)
    assert warning in [each.text() for each in listing.ships.findChildren(QLabel)]


def test_results_stay_with_their_encounter_until_the_ship_changes(window, listing, tried):
    verdict, session = tried.verdict.text(), window.session
    listing.listing.choose(1)
    assert not tried.results.isVisible()
    listing.listing.choose(0)
    assert (tried.results.isVisible(), tried.verdict.text()) == (True, verdict)
    session.do(Edit("Refit", DEMO.with_ship(replace(DEMO.ship, armour=0))))
    assert not tried.results.isVisible()


@pytest.mark.parametrize("stop", ["button", "F2"])
def test_trials_that_are_stopped_or_left_keep_their_results(qtbot, window, listing, stop):
    box = listing.trials
    run(window, "try-encounter")
    qtbot.wait(20)
    click(box.button) if stop == "button" else press(window, stop)
    verdict = box.verdict.text()
    qtbot.wait(100)
    assert box.verdict.text() == verdict
    assert 0 < int(verdict.split()[1].replace(",", "")) < 1000
    assert box.button.text() == "Try again"


def test_role_cards_are_saved(qtbot, window, tmp_path):
    run(window, "role-cards")
    dialog = window.findChild(QFileDialog)
    dialog.fileSelected.emit(str(tmp_path / "cards.pdf"))
    dialog.reject()
    qtbot.waitUntil((tmp_path / "cards.pdf").exists, timeout=20_000)
    assert (tmp_path / "cards.pdf").read_bytes().startswith(b"%PDF")


def test_enter_presses_the_button_that_has_the_focus(window, listing):
    listing.add.setFocus()
    press(window, "Return")
    assert listing.findChild(EncounterEditor).isVisible()
    assert window.session.campaign.battle is None


def test_start_a_battle_puts_the_focus_on_start(window, listing):
    press(window, "Ctrl+K")
    assert listing.start.hasFocus()


def test_a_command_opens_a_new_encounter_from_anywhere(qtbot, window):
    run(window, "new-encounter")
    qtbot.waitUntil(lambda: window.findChild(EncounterEditor) is not None)
    assert window.battle.encounters.findChild(EncounterEditor).name.text() == "New encounter"


def test_an_unarmed_boarder_has_a_warning_and_adds_nothing_to_her_guns():
    (magpie,) = FIRST.ships
    unarmed = replace(magpie, ship=replace(magpie.ship, mounts=()))
    assert (warning(magpie), warning(unarmed)) == ("", "With no guns, she will run from the start")
    assert "guns" not in crew_words(unarmed)


def test_four_enemies_leave_try_it_in_view_on_a_laptop(window, listing, qtbot):
    window.resize(1366, 740)
    listing.ships.show_ships(FIRST.ships[:1] * 4)
    qtbot.wait(50)
    button = listing.trials.button
    assert button.visibleRegion().boundingRect() == button.rect()


def test_a_new_encounter_in_an_empty_hex_is_clear_of_the_limit(window, listing):
    assert saved(window, editing(listing)).limit.turns == 6
    adrift = replace(DEMO.ship, position=DEMO.plans.misjumps[0].landing)
    window.session.do(Edit("Test", DEMO.with_ship(adrift)))
    assert saved(window, editing(listing)).limit.turns == 0
