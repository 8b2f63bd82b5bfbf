from dataclasses import replace

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from misjump.atlas.jump_story import consequence
from misjump.atlas.places import address
from misjump.campaign.demo import demo_campaign
from misjump.campaign.edits.jumps import make_jump
from misjump.campaign.edits.plans import place_fuel
from misjump.campaign.plans import Plans
from misjump.prep.briefing import briefing
from misjump.prep.landings import Finding
from misjump.rules.dice import Throw
from misjump.rules.fuel import FindKind
from misjump.rules.hexes import Hex
from misjump.rules.jump.asks import Ruling
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.words import lasting
from misjump.ui.map.misjumps import shading
from tests.support import worlds_within
from tests.ui.driver import HOME, NEXT_DOOR, click, click_hex, press, run, settle

FAR_OFF = HOME.plus(Hex(6, 0))


@pytest.fixture
def window(open_window):
    return open_window(replace(demo_campaign(), plans=Plans()))


def aim(window):
    return worlds_within(window.session.atlas, HOME, 2)[-1].hex


def offer(window, hex_, text):
    dict(window.map.hex_commands(hex_))[text]()


def shaded(qtbot, window):
    window.map.play.plot(None, aim(window))
    press(window, "Ctrl+Shift+L")
    settle(qtbot, window)
    return window.map.misjumps.page


def prospects(qtbot, page):
    qtbot.waitUntil(lambda: page.detail.prospects.found is not None)
    return page.detail.prospects.found


def test_the_shading_fits_the_view_and_follows_the_course(qtbot, window):
    page, view = shaded(qtbot, window), window.map.view
    first = view.overlay("landings")
    assert sum(first.chances.values()) == 1
    pixels = map(view.viewport.pixel_of, first.hexes)
    assert all(0 < x < view.width() and 0 < y < view.height() for x, y in pixels)
    click_hex(window, NEXT_DOOR)
    assert view.overlay("landings") != first
    assert page.overview.title.text() == "Wayfarer → Tinderbox"
    assert window.map.tabs.currentWidget() is window.map.misjumps


def test_the_shading_leaves_with_the_tab_unless_it_was_asked_for(window):
    view = window.map.view
    window.map.misjumps.open()
    assert view.overlay("landings") is None
    click_hex(window, NEXT_DOOR)
    assert view.overlay("landings")
    press(window, "F7")
    assert view.overlay("landings") is None
    press(window, "Ctrl+Shift+L")
    press(window, "F7")
    assert view.overlay("landings")
    press(window, "Ctrl+Shift+L")
    assert view.overlay("landings") is None


def test_nothing_is_worked_out_behind_another_tab(window, monkeypatch):
    page = window.map.misjumps.open()
    press(window, "F7")
    with monkeypatch.context() as patch:
        patch.setattr(shading, "forecast", None)
        click_hex(window, NEXT_DOOR)
    window.map.misjumps.open()
    assert page.overview.title.text().endswith("Tinderbox")


def test_with_no_course_it_shows_a_misjump_in_any_direction(window):
    overview = window.map.misjumps.open().overview
    assert overview.title.text() == "From Wayfarer"
    assert len(overview.landings.systems.rows) > 100


def test_the_keyboard_opens_a_system_with_its_way_back_and_returns(qtbot, window):
    page = shaded(qtbot, window)
    systems = page.overview.landings.systems
    page.overview.landings.sort("Nearest first")
    parsecs = [each.hex.parsecs_to(aim(window)) for each in systems.rows]
    assert parsecs == sorted(parsecs)
    systems.setFocus()
    for keys in ("Home", "Down", "Down", "Return"):
        press(window, keys)
    assert prospects(qtbot, page).landing == systems.rows[2].hex
    assert window.map.view.overlay("way back").stops[-1] == aim(window)
    assert window.session.campaign.plans == Plans()
    press(window, "Esc")
    assert systems.hasFocus()
    assert window.map.view.overlay("way back") is None


def test_every_system_is_listed_with_its_hex(qtbot, window):
    systems = shaded(qtbot, window).overview.landings.systems
    assert all(each.hex.number in systems.row_at(at).detail for at, each in enumerate(systems.rows))


def test_a_comet_gives_a_way_back_to_a_ship_stranded_in_a_clicked_hex(qtbot, window):
    page = shaded(qtbot, window)
    landfalls = page.shading.forecast().landfalls
    hex_ = next(each.hex for each in landfalls if Finding.STRANDED in each.findings)
    click_hex(window, hex_)
    assert window.map.play.plotter.destination == aim(window)
    assert prospects(qtbot, page).is_stranded
    assert page.detail.title.text() == "Stranded in an empty hex"
    comet = page.detail.prospects.finds.chips[0]
    click(comet)
    assert prospects(qtbot, page).is_stranded
    assert page.shading.forecast().landfalls == landfalls
    assert window.map.view.overlay("way back").stops[0] == hex_
    assert hex_ in window.map.view.overlay("secret fuel").finds
    click(comet)
    assert prospects(qtbot, page).is_stranded
    assert window.map.view.overlay("secret fuel") is None
    press(window, "Return")
    assert window.session.campaign.plans.misjumps[0].landing == hex_
    assert window.map.view.overlay("landings") is None


def test_the_wizards_misjump_is_shown_before_and_after_it_is_made(qtbot, window):
    page, session = shaded(qtbot, window), window.session
    run(window, "jump.misjump")
    window.map.misjumps.open()
    landing, before = window.map.play.result.actual, prospects(qtbot, page)
    assert before.landing == landing
    edit = make_jump(session.campaign, session.atlas, window.map.play.jump)
    window.map.play.clear()
    session.do(edit)
    window.map.misjumps.open()
    after = prospects(qtbot, page)
    assert (after.landing, after.fuel_left) == (landing, pytest.approx(before.fuel_left, abs=0.03))


def test_a_misjump_is_rolled_named_noted_armed_and_discarded(window):
    run(window, "prepare.roll")
    page, mark = window.map.misjumps.page, window.map.misjumps.armed
    page.detail.name.setFocus()
    page.detail.name.selectAll()
    QTest.keyClicks(page.detail.name, "<b>Ice")
    press(window, "Return")
    assert not mark.isVisible()
    QTest.keyClicks(QApplication.focusWidget(), "Cold")
    click(page.next_step)
    armed = window.session.campaign.plans.armed_misjump
    assert (armed.name, armed.notes) == ("<b>Ice", "Cold")
    assert window.map.view.overlay("prepared misjump").actual == armed.landing
    assert window.map.play.jump is None
    click(page.detail.back)
    press(window, "F7")
    click(mark)
    click(page.detail.discard)
    assert window.session.campaign.plans == Plans()
    assert not mark.isVisible()


def test_a_card_arms_its_misjump_in_place_of_another_and_opens_it(window):
    for hex_ in (NEXT_DOOR, FAR_OFF):
        offer(window, hex_, "Prepare a misjump to here")
    page = window.map.misjumps.page
    click(page.detail.back)
    first, second = page.overview.prepared.cards
    click(first.button)
    click(second.button)
    assert window.session.campaign.plans.armed_misjump.landing == FAR_OFF
    assert (first.button.text(), second.button.text()) == ("Arm", "Disarm")
    click(first)
    assert page.detail.name.text() == "Tinderbox"


def test_a_name_that_is_taken_is_refused(window):
    for hex_ in (NEXT_DOOR, FAR_OFF):
        offer(window, hex_, "Prepare a misjump to here")
    detail = window.map.misjumps.page.detail
    detail.name.setFocus()
    detail.name.selectAll()
    QTest.keyClicks(detail.name, "tinderbox\r")
    assert detail.problem.text() == "Another prepared misjump is called tinderbox."
    assert detail.name.text() == window.session.campaign.plans.misjumps[1].name


def test_a_misjump_that_was_undone_out_of_sight_is_gone_from_the_tab(window):
    run(window, "prepare.roll")
    press(window, "F7")
    assert window.map.view.overlay("prepared misjump") is None
    run(window, "undo")
    assert window.map.misjumps.open().overview.none_prepared.isVisible()


def test_with_no_ship_nothing_is_said_to_be_stranded(open_window):
    window = open_window(replace(demo_campaign(), ships=(), aboard="", battle_roles={}))
    overview = window.map.misjumps.open().overview
    assert overview.no_origin.isVisible()
    window.map.play.plot(HOME, NEXT_DOOR)
    assert [total.isVisible() for total in overview.landings.totals] == [True, True, False]


def test_secret_fuel_is_given_notes_that_its_landing_shows(qtbot, window):
    page = shaded(qtbot, window)
    offer(window, FAR_OFF, "Secret fuel/Place a comet")
    click_hex(window, FAR_OFF)
    run(window, "prepare.fuel_notes")
    dialog = QApplication.activeModalWidget()
    dialog.notes.setPlainText("A <b>hermit</b>")
    dialog.accept()
    assert window.session.campaign.plans.fuel[FAR_OFF].notes == "A <b>hermit</b>"
    assert page.detail.prospects.fuel_notes.text() == "A <b>hermit</b>"


def test_a_prepared_misjump_is_not_named_after_a_hidden_world(open_window, starter):
    window = open_window(replace(demo_campaign(), plans=Plans(), hidden=frozenset({NEXT_DOOR})))
    offer(window, NEXT_DOOR, "Prepare a misjump to here")
    assert window.session.campaign.plans.misjumps[0].name == address(starter, NEXT_DOOR)


def test_with_no_course_there_is_no_intended_hex_no_angle_and_one_label(window):
    run(window, "prepare.roll")
    picture = window.map.view.overlay("prepared misjump")
    assert (picture.intended, picture.turn, picture.title) == (None, "", "")
    assert picture.parsecs


def test_a_prepared_misjump_assumes_the_longest_jump_until_one_is_plotted(qtbot, window):
    page = window.map.misjumps.open()
    page.prepare(FAR_OFF)
    assert prospects(qtbot, page).fuel_left == 0.75
    assert "2 parsecs, the longest" in page.detail.prospects.assumed.text()
    window.map.play.plot(None, HOME.plus(Hex(1, 0)))
    window.map.misjumps.open()
    assert prospects(qtbot, page).fuel_left == 20.75
    assert "1 parsec, as plotted" in page.detail.prospects.assumed.text()


def test_a_command_arms_the_open_misjump_and_tab_reaches_arm_before_discard(window):
    page = window.map.misjumps.open()
    page.prepare(FAR_OFF)
    page.prepare(FAR_OFF.plus(Hex(1, 0)))
    first = window.session.campaign.plans.misjumps[0].name
    page.open_prepared(first)
    run(window, "prepare.arm")
    assert window.session.campaign.plans.armed == first
    page.next_step.setFocus()
    press(window, "Tab")
    assert page.detail.play.hasFocus()
    press(window, "Tab")
    assert page.detail.discard.hasFocus()


def test_the_layers_are_switches_that_stay_open(window):
    run(window, "map.layers")
    switches = window.map.panel.switches
    assert [box.isChecked() for box in switches.boxes.values()] == [True, True, False]
    switches.boxes["map.jump_range"].click()
    switches.boxes["prepare.landings"].click()
    assert window.map.view.overlay("jump range") is None
    assert window.map.view.overlay("landings")
    assert switches.isVisible()
    switches.close()


def test_a_misjump_that_lands_on_its_course_is_still_framed_and_is_not_thrown_there(qtbot, window):
    play, view = window.map.play, window.map.view
    play.plot(None, NEXT_DOOR)
    settle(qtbot, window)
    before = view.destination
    play.rule(Ruling(Outcome.MISDIRECTED, landing=NEXT_DOOR))
    while play.ask:
        play.roll()
    assert view.destination != before
    assert consequence(window.session.atlas, play.result) == "At Tinderbox, by sheer luck"


@pytest.mark.parametrize(("is_counted", "weeks"), [(True, 3), (False, 4)])
def test_any_hex_says_how_long_the_ship_would_last(qtbot, open_window, is_counted, weeks):
    window = open_window(replace(demo_campaign(), counts_fuel_and_flights=is_counted))
    page = window.map.misjumps.open()
    page.prepare(FAR_OFF)
    prospects(qtbot, page)
    assert page.detail.prospects.fact_list.facts[1].headline.text() == f"Power for {weeks} weeks"


def test_a_misjump_with_no_course_says_what_fuel_it_burns(window):
    run(window, "jump.misjump")
    assert "fuel for 1 parsec" in window.map.wizard.aftermath.outcome.subtitle.text()


def test_a_prepared_misjump_has_a_button_for_its_briefing(window, monkeypatch, tmp_path):
    def save_as(_parent, name, ending, write, _announce):
        list(write(tmp_path / f"{name}.{ending}"))

    monkeypatch.setattr("misjump.ui.kit.saving.save_as", save_as)
    page = window.map.misjumps.open()
    page.prepare(FAR_OFF)
    click(page.detail.briefing)
    assert (tmp_path / f"{page.opened_name} briefing.pdf").read_bytes().startswith(b"%PDF")


def test_a_ship_that_has_just_come_in_is_taken_to_fill_up_first(qtbot, open_window):
    campaign = demo_campaign()
    window = open_window(campaign.with_ship(replace(campaign.ship, fuel=0.7)))
    page = window.map.misjumps.open()
    page.prepare(FAR_OFF)
    assert prospects(qtbot, page).fuel_left == 0.75
    assert "a full tank and a jump of 2 parsecs" in page.detail.prospects.assumed.text()


def test_the_shading_of_a_what_if_also_takes_an_empty_ship_to_fill_up(open_window):
    campaign, stranded = demo_campaign(), []
    for fuel in (0.7, 81):
        window = open_window(campaign.with_ship(replace(campaign.ship, tank=81, fuel=fuel)))
        window.map.play.set_what_if(True)
        window.map.play.plot(None, NEXT_DOOR)
        assert window.map.play.jump
        stranded.append(window.map.misjumps.open().shading.forecast().totals[Finding.STRANDED])
    assert stranded[0] == stranded[1]


def test_arming_sends_a_jump_that_is_already_rolled_and_disarming_gives_its_dice_back(window):
    page, play = window.map.misjumps.open(), window.map.play
    page.prepare(FAR_OFF)
    window.map.wizard.course.jump_to(NEXT_DOOR)
    play.answer(*[Throw(12)] * 3)
    run(window, "prepare.arm")
    assert play.result.actual == FAR_OFF
    run(window, "prepare.disarm")
    assert (play.result.actual, play.result.is_off_course) == (NEXT_DOOR, False)
    run(window, "jump.stages")
    run(window, "prepare.arm")
    assert page.detail.armed_fact.headline.text() == "Armed for the jump after this one"
    assert window.session.campaign.transit.result.actual == NEXT_DOOR


def test_the_panel_and_the_briefing_agree_on_a_comet_that_is_yet_to_be_found(qtbot, window):
    session, page, nowhere = window.session, window.map.misjumps.open(), Hex.at((0, 0), 19, 26)
    session.do(place_fuel(session.campaign, nowhere, FindKind.COMET))
    page.prepare(nowhere)
    prospects = page.detail.prospects
    qtbot.waitUntil(lambda: prospects.found is not None)
    told = {f.headline.text(): f.detail.text() for f in prospects.fact_list.facts if f.isVisible()}
    brief = briefing(
        session.campaign, page._landing().expedition, session.campaign.plans.misjumps[-1]
    )
    assert page.detail.title.text() == brief.headline == "Stranded in an empty hex"
    assert "Power for 3 weeks, air for 5 weeks" in told
    clock = {each.words: lasting(each.minutes) for each in brief.clock}
    assert clock["Air, normal power"] == "5 weeks"
    assert told["A search can find the comet"].endswith("80% in all")
    assert "80% in the 5 tries" in dict(brief.ways)["Search for ice"]
