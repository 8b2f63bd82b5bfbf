import pytest
from PySide6.QtWidgets import QApplication

from misjump.atlas.loading import load_atlas
from misjump.rules.checks import Edge
from misjump.rules.hexes import Hex
from misjump.rules.jump.asks import Fate
from misjump.rules.jump.outcomes import Outcome
from misjump.ui.shell.example import ExampleWindow
from tests.support import real_data
from tests.ui.driver import (
    HOME,
    NEXT_DOOR,
    click,
    click_hex,
    drag_hex,
    enter,
    markers,
    pick,
    press,
    prompt,
    run,
    settle,
)
from tests.ui.map.jump.campaigns import (
    chips,
    choose,
    facts,
    offered,
    overruling,
    rolls_in_full,
)


@pytest.fixture
def plotted(window):
    click_hex(window, NEXT_DOOR)
    return window


def play_the_holler(qtbot, window, sector):
    wizard = window.map.wizard
    origin, intended = Hex.at(sector, 13, 26), Hex.at(sector, 14, 27)
    window.map.view.show_subsector(origin)
    settle(qtbot, window)
    choose(window, "rules", "Interstellar Wars")
    click(wizard.course.opener)
    click(wizard.course.pick_origin)
    click_hex(window, origin)
    click_hex(window, intended)
    for expected, dice in [("Milford needs 5+", 7), ("Rosa needs 4+", 11), ("Nikki needs 3+", 2)]:
        assert prompt(window) == f"{expected}"
        enter(dice)
    click(wizard.card.prompt.usual)
    enter(9)
    assert prompt(window) == "Try again?"
    click(wizard.card.prompt.usual)
    assert prompt(window) == "Nikki needs 4+"
    enter(2, 3, 5, 6, 12, 27)
    settle(qtbot, window)
    drawn = markers(window)
    assert drawn.hexes == (origin, intended, Hex.at((sector[0] + 1, sector[1]), 8, 39))
    assert drawn.caption == "30° to port, 27 parsecs"
    view = window.map.view
    for x, y in map(view.viewport.pixel_of, drawn.hexes):
        assert 0 < x < view.width()
        assert 0 < y < view.height()
    qtbot.waitUntil(lambda: wizard.aftermath.outcome.prospects is not None)
    return facts(window)


def test_the_goofy_holler_in_the_starter_setting(qtbot, window):
    told = play_the_holler(qtbot, window, (0, 0))
    assert told.startswith("Stranded in an empty hex\nHollow Marches 0839")
    assert "A call takes 6.5 years\nTo Half a Hope" in told


def test_the_goofy_holler_on_the_solomani_rim(qtbot, open_window):
    window = open_window(atlas=load_atlas(real_data("sectors", "IW")).atlas)
    assert "an empty hex\nAlpha Crucis 0839" in play_the_holler(qtbot, window, (0, 3))


def test_a_routine_jump_is_a_click_and_three_numbers(plotted):
    for dice in (7, 11, 9):
        assert QApplication.focusWidget() is plotted.map.wizard.card.field
        enter(dice)
    assert prompt(plotted) == "A clean jump"
    enter("")
    assert plotted.session.campaign.ship.position == NEXT_DOOR


def test_a_course_can_be_typed(window):
    press(window, "Ctrl+J")
    enter("1427")
    assert markers(window).hexes == (HOME, NEXT_DOOR)


def test_a_jump_too_far_says_why(plotted):
    click_hex(plotted, Hex.at((0, 0), 13, 29))
    assert plotted.map.wizard.course.problem.isVisible()
    assert plotted.map.wizard.course.problem.text() == "3 parsecs; this ship has jump-2."
    click(plotted.map.wizard.course.voyage)
    assert plotted.session.campaign.plans.planning.end == Hex.at((0, 0), 13, 29)


def test_impossible_dice_are_explained_and_not_taken(plotted):
    enter(13)
    assert plotted.map.wizard.card.prompt.problem.text() == "2D6 cannot show 13: it gives 2 to 12."
    enter(7)
    assert prompt(plotted).startswith("Rosa")


def test_a_step_can_be_taken_back_and_redo_does_not_roll_again(plotted):
    enter(7, "")
    rolled = plotted.map.play.jump
    press(plotted, "Ctrl+Z")
    assert prompt(plotted).startswith("Rosa")
    run(plotted, "redo")
    assert plotted.map.play.jump == rolled


def test_an_extra_dm_and_a_boon(plotted):
    card = plotted.map.wizard.card
    click(card.prompt.chips.chips[-1])
    card.prompt.adjust.amount.setValue(-3)
    enter("<b>Old charts")
    assert prompt(plotted) == "Milford needs 7+"
    assert "<b>Old charts −3" in chips(card.prompt)
    press(plotted, "Ctrl+D")
    click(card.prompt.adjust.edges[Edge.BOON])
    enter("1 4 3")
    assert prompt(plotted).startswith("Rosa")
    assert "<b>Old charts −3" in rolls_in_full(plotted)


def test_the_dice_field_takes_what_a_battle_s_does(plotted):
    enter("-3 old charts", "boon")
    assert prompt(plotted) == "Milford needs 7+"
    enter("1 4 3", "=2")
    assert prompt(plotted) == "Try again?"
    enter("+2 cover, 13")
    assert plotted.map.wizard.card.field.text() == "13"
    plotted.map.wizard.card.field.clear()
    enter("")
    assert [str(dm) for dm in plotted.map.play.ask.dms].count("cover +2") == 1


def test_a_roll_s_figures_agree_where_snake_eyes_set_what_is_needed(plotted):
    enter(7, 7)
    assert prompt(plotted) == "Nikki needs 3+"
    assert "2 always fails" in plotted.map.wizard.card.prompt.detail.text().replace("\xa0", " ")
    enter(7)
    told = rolls_in_full(plotted).replace("\xa0", " ")
    assert "Success, Effect +5\n7 + 2 = 9 against 4" in told


def test_an_extra_dm_is_taken_off_by_a_click_on_its_chip(plotted):
    enter("-3 fog")
    card = plotted.map.wizard.card.prompt
    click(card.chips.chips[chips(card).index("fog −3")])
    assert prompt(plotted) == "Milford needs 4+"


def test_the_stations_fill_in_as_the_dice_fall(plotted):
    enter(7, 3)
    marks = plotted.map.wizard.stations.rows.marks.values()
    assert [(mark.figure, mark.note) for mark in marks] == [
        ("7 ✓", "task chain +1"),
        ("3 ✓", ""),
        ("rolling", ""),
    ]


def test_someone_on_the_bench_is_put_at_a_station_from_their_menu(plotted):
    click(next(each for each in plotted.map.wizard.stations.bench if each.face.name == "Brask"))
    menu = QApplication.activePopupWidget()
    offer = next(each for each in menu.actions() if each.text().startswith("Astrogation"))
    assert "untrained" in offer.text()
    offer.trigger()
    menu.close()
    assert prompt(plotted).startswith("Brask")


def test_a_roll_too_many_does_not_make_the_jump(plotted):
    enter(7, 7, 7, 9)
    assert plotted.session.campaign.ship.position == HOME
    assert plotted.toast.label.text() == "No roll is waiting."


def test_the_players_screen_never_puts_a_reveal_under_enter(plotted):
    enter(7, 7, 7)
    assert offered(plotted) == ["Arrive at Tinderbox"]
    plotted.session.set_audience(True)
    assert offered(plotted) == ["Play it out for the players", "Skip to the arrival"]
    press(plotted, "Ctrl+M")
    with_audience = offered(plotted)
    plotted.session.set_audience(False)
    assert offered(plotted) == with_audience
    assert with_audience[0] == "Play it out for the players"


def test_the_outcome_can_be_chosen_before_any_dice(plotted):
    run(plotted, "jump.outcome.failed_jump")
    assert facts(plotted).startswith("Back at Wayfarer")


def test_the_showcase_is_a_long_misjump_that_leaves_nothing_to_save(window):
    window.map.jump_menu.show_a_misjump()
    assert window.map.play.result.actual == Hex.at((1, 0), 8, 39)
    assert not window.session.is_modified


def test_a_table_is_a_chip_for_each_result(plotted):
    enter(7, 7, 2, "l", 5)
    assert "3, 5, 11: 30° to starboard" in chips(plotted.map.wizard.card.prompt)


def test_no_choice_is_said_to_help_once_a_disaster_is_certain(plotted):
    enter(2, 2, 3)
    assert prompt(plotted) == "Disaster is certain"
    assert "disaster, whatever" in plotted.map.wizard.card.prompt.detail.text()


def test_a_letter_aborts(plotted):
    enter(3, "a")
    assert plotted.map.play.result.outcome is Outcome.ABORTED


def test_the_program_can_roll_the_rest(plotted):
    enter(7)
    click(plotted.map.wizard.rest)
    assert plotted.map.play.result is not None


def test_a_click_in_the_middle_of_a_jump_only_looks(plotted):
    enter(7)
    click_hex(plotted, Hex.at((0, 0), 13, 25))
    assert markers(plotted).intended == NEXT_DOOR
    assert prompt(plotted).startswith("Rosa")
    enter(9)
    assert prompt(plotted).startswith("Nikki")


def test_a_disaster_waits_for_its_fate(plotted):
    enter(7, 7, 2, 2, "")
    assert prompt(plotted) == "Disaster"
    click(plotted.map.wizard.card.others[0])
    overruling(plotted)
    fates = plotted.map.wizard.aftermath.disaster.fates
    assert "The J-drive takes 2 hits" in facts(plotted)
    click(fates[Fate.OFF_COURSE])
    assert markers(plotted).caption
    click(fates[Fate.LOST])
    assert markers(plotted).actual is None


def test_a_letter_chooses_the_fate(plotted):
    enter(7, 7, 2, 2, "x")
    assert plotted.map.wizard.card.prompt.problem.text().startswith("Type D for damaged")
    enter("L")
    assert facts(plotted).startswith("The ship is lost")


def test_the_referee_can_replace_the_outcome(plotted):
    enter(7, 7, 7)
    pick(overruling(plotted).outcome, "Failed jump")
    assert (prompt(plotted), markers(plotted).actual) == ("Failed jump", HOME)


def test_misjump_from_here_rolls_again_and_takes_a_chosen_course(plotted):
    landings = set()
    for _ in range(4):
        press(plotted, "Ctrl+M")
        landings.add(markers(plotted).actual)
    assert len(landings) > 1
    pick(overruling(plotted).turn, "30° to starboard")
    overruling(plotted).parsecs.setValue(4)
    assert markers(plotted).actual == Hex.at((0, 0), 13, 30)


def test_the_green_marker_can_be_dragged_and_the_misjump_named(qtbot, plotted):
    press(plotted, "Ctrl+M")
    settle(qtbot, plotted)
    rolled, elsewhere = markers(plotted).actual, HOME.plus(Hex(0, 1))
    drag_hex(plotted, rolled, elsewhere)
    assert plotted.map.play.result.actual == elsewhere
    assert "you moved it" in facts(plotted)
    click(plotted.map.wizard.aftermath.change.button)
    plotted.map.wizard.aftermath.name.setFocus()
    enter("Wrong Turn")
    assert markers(plotted).title == "Wrong Turn"


def test_the_example_has_a_window_of_its_own_and_changes_nothing(qtbot, open_window, tmp_path):
    (tmp_path / "own.tab").write_text("Hex\tName\tUWP\n0101\tEmber\tB565677-9\n", encoding="utf-8")
    own = load_atlas(tmp_path / "own.tab").atlas
    window = open_window(atlas=own)
    run(window, "help.example")
    example = window.findChild(ExampleWindow)
    qtbot.waitUntil(lambda: example.is_ready)
    assert example.map.view.isVisible()
    assert markers(example).title == "The Goofy Holler"
    assert markers(example).actual == Hex.at((1, 0), 8, 39)
    assert example.session.atlas.world_at(HOME)
    assert (window.session.atlas, window.session.is_modified) == (own, False)
