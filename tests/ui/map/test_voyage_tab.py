from dataclasses import replace
from threading import Event

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QRadioButton

from misjump.atlas.places import address, place_name
from misjump.campaign.demo import demo_campaign
from misjump.campaign.edits.universe import set_world
from misjump.campaign.plans import NEW_VOYAGE, Plans, Progress
from misjump.prep.routes.router import CancelledError
from misjump.rules.spot import Site, Spot
from misjump.rules.voyage import Goal
from misjump.ui.kit.theme import Tone
from misjump.ui.map.voyage import planner
from misjump.ui.session import PlaceName
from tests.campaign.voyages import reread
from tests.prep.dice import Sixes
from tests.support import worlds_within
from tests.ui.driver import HOME, NEXT_DOOR, click, click_hex, enter, hold_enter, press, run, settle


@pytest.fixture
def window(open_window):
    return open_window(replace(demo_campaign(), plans=Plans()))


def near(window, parsecs):
    return worlds_within(window.session.atlas, HOME, parsecs)[-1].hex


def draft(window):
    return window.map.voyages.planner.draft


def offer(window, hex_, text):
    dict(window.map.hex_commands(hex_))[text]()


def answered(qtbot, window):
    qtbot.waitUntil(lambda: window.map.voyages.planner.found is not None, timeout=20_000)
    return window.map.voyages.page


def planned(qtbot, window, end):
    press(window, "F6")
    enter(address(window.session.atlas, end))
    window.map.voyages.planner.rng = Sixes()
    page = answered(qtbot, window)
    # Offscreen, no window manager gives the keyboard back when the field's list closes.
    window.activateWindow()
    qtbot.waitUntil(page.course.end.hasFocus)
    return page


def tick(page, chip, kind, text):
    click(page.options.chips[chip])
    click(next(box for box in page.options.popover.findChildren(kind) if box.text() == text))
    page.options.popover.close()


def test_a_tab_is_built_only_when_it_is_wanted(window):
    tabs = window.map.tabs
    offered = dict(window.map.hex_commands(NEXT_DOOR))
    assert {"Voyage/To here", "Prepare a misjump to here"} <= offered.keys()
    assert (window.map.voyages.built, window.map.misjumps.built) == (None, None)
    press(window, "F6")
    assert window.map.voyages.built.isVisible()
    press(window, "F7")
    assert (tabs.currentWidget(), window.map.misjumps.built) == (window.map.wizard, None)


def skip_ahead(page):
    click(page.skip)
    click(page.skipping.skip)


def test_each_leg_is_one_key_and_the_tables_dice(qtbot, window):
    end, map_, session = near(window, 8), window.map, window.session
    page = planned(qtbot, window, end)
    stops = map_.voyage.stops
    with qtbot.assertNotEmitted(page.next_step.clicked):
        hold_enter(is_marked=True)
    for done, stop in enumerate(stops[1:]):
        press(window, "Return")
        qtbot.waitUntil(lambda: session.campaign.jump is not None)
        assert (map_.tabs.currentWidget(), map_.play.jump.plan.destination) == (map_.wizard, stop)
        qtbot.waitUntil(lambda: map_.voyage is not None)
        drawn = map_.view.overlay("voyage")
        assert (drawn.stops, drawn.legs_done) == (stops, done)
        enter(12, 12, 12)
        press(window, "Return")
        assert session.campaign.ship.position == stop
    assert (draft(window), map_.view.overlay("voyage")) == (NEW_VOYAGE, None)


def test_with_the_players_watching_the_key_also_finishes_a_clean_leg(qtbot, window):
    session = window.session
    planned(qtbot, window, near(window, 8))
    stops = window.map.voyage.stops
    session.set_audience(True)
    for stop in stops[1:]:
        press(window, "Ctrl+Shift+G")
        qtbot.waitUntil(lambda: session.campaign.jump is not None)
        assert session.campaign.jump.kept.plan.destination == stop
        enter(12, 12, 12)
    press(window, "Ctrl+Shift+G")
    assert (session.campaign.ship.position, session.campaign.plans.planning) == (stop, NEW_VOYAGE)


def test_the_key_never_passes_over_a_mishap(qtbot, window):
    planned(qtbot, window, near(window, 8))
    press(window, "Ctrl+Shift+G")
    run(window, "jump.outcome.astrogation_mishap")
    before = window.session.campaign
    press(window, "Ctrl+Shift+G")
    assert window.session.campaign is before


def test_a_voyage_under_way_is_offered_in_the_jump_tab_on_reopening(qtbot, window, open_window):
    page = planned(qtbot, window, near(window, 8))
    stops = window.map.voyage.stops
    window.session.select(stops[2])
    skip_ahead(page)
    qtbot.waitUntil(lambda: window.session.campaign.ship.position == stops[2])
    before = reread(window.session.campaign)
    again = open_window(before)
    qtbot.waitUntil(lambda: again.map.voyage is not None)
    assert again.map.view.overlay("voyage").legs_done == 2
    next_stop = place_name(again.session.atlas, stops[3])
    assert again.map.wizard.next.first.text() == f"Set out for {next_stop}"
    press(again, "Ctrl+Shift+G")
    assert again.session.campaign.jump.kept.plan.destination == stops[3]
    run(again, "undo")
    assert again.session.campaign == before


def test_skipping_ahead_to_the_end_is_one_step_to_undo(qtbot, window):
    end = near(window, 8)
    page, before = planned(qtbot, window, end), window.session.campaign
    assert window.map.view.overlay("voyage").stops == window.map.voyage.stops
    click(page.skip)
    assert page.skipping.skip.text() == f"Skip to {place_name(window.session.atlas, end)}"
    press(window, "Return")
    qtbot.waitUntil(lambda: window.session.campaign.ship.position == end)
    assert page.invitation.detail.text().startswith("Arrived")
    run(window, "undo")
    assert window.session.campaign is before
    assert page.course.end.place() == end


def test_enter_in_the_open_list_of_stops_only_chooses_one(qtbot, window):
    page = planned(qtbot, window, near(window, 8))
    first = window.map.voyage.stops[1]
    click(page.skip)
    stop = page.skipping.stop
    stop.showPopup()
    QTest.keySequence(stop.view(), "Home")
    # A real keyboard's Enter closes the list, and is then heard by the field as well.
    for hearer in (stop.view(), stop):
        QTest.keyClick(hearer, Qt.Key.Key_Return)
    assert page.skipping.isVisible()
    assert page.skipping.skip.text() == f"Skip to {place_name(window.session.atlas, first)}"
    qtbot.wait(20)
    QTest.keyClick(stop, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: window.session.campaign.ship.position == first)


def test_an_edit_made_while_a_skip_is_rolled_calls_it_off(qtbot, window):
    skip_ahead(planned(qtbot, window, NEXT_DOOR))
    offer(window, HOME, "Secret fuel/Place a comet")
    answered(qtbot, window)
    qtbot.wait(100)
    campaign = window.session.campaign
    assert (campaign.ship.position, HOME in campaign.plans.fuel) == (HOME, True)


def test_enter_on_another_button_presses_that_one(qtbot, window):
    planned(qtbot, window, NEXT_DOOR).clear.setFocus()
    press(window, "Return")
    assert (window.session.campaign.ship.position, draft(window).end) == (HOME, None)


def test_the_first_click_sets_the_destination_and_later_ones_only_offer_to(qtbot, window):
    press(window, "F6")
    click_hex(window, NEXT_DOOR)
    page, other = answered(qtbot, window), near(window, 2)
    settle(qtbot, window)
    click_hex(window, other)
    assert (draft(window).end, window.session.selected) == (NEXT_DOOR, other)
    assert window.map.play.plotter.destination is None
    click(page.for_selection.chips[1])
    assert draft(window).between.waypoints == (other,)


def test_the_leg_that_goes_wrong_is_the_wizards_and_the_rest_is_planned_again(qtbot, window):
    end, landing, map_ = near(window, 8), near(window, 5), window.map
    offer(window, landing, "Prepare a misjump to here")
    click(map_.misjumps.page.next_step)
    map_.play.set_what_if(True)
    page = planned(qtbot, window, end)
    assert page.note.text().endswith("is armed: the next leg goes there.")
    skip_ahead(page)
    qtbot.waitUntil(lambda: map_.play.result is not None)
    assert map_.play.plotter.is_real
    assert (map_.play.result.actual, map_.tabs.currentWidget()) == (landing, map_.wizard)
    assert not map_.voyages.planner.can_fly
    click(map_.wizard.next.others[0])
    assert window.session.campaign.ship.position == landing
    qtbot.waitUntil(lambda: map_.voyage is not None and map_.voyage.stops[0] == landing)
    assert map_.voyage.stops[-1] == end


def test_a_saved_voyage_opens_with_all_that_was_asked(qtbot, window):
    page = planned(qtbot, window, near(window, 8))
    settle(qtbot, window)
    click(page.course.pick_via)
    click_hex(window, NEXT_DOOR)
    tick(page, 0, QRadioButton, "Least risk")
    tick(page, 1, QCheckBox, "Aurelian Concord (Au)")
    tick(page, 2, QCheckBox, "Count the fuel")
    asked = draft(window).between
    assert (asked.waypoints, asked.goal, asked.avoid_red) == ((NEXT_DOOR,), Goal.LEAST_RISK, True)
    assert (asked.avoid_allegiances, asked.count_fuel) == ({"Au"}, False)
    said = [chip.tag.text for chip in page.options.chips]
    assert said == ["Least risk", "Avoids red zones +1", "Fuel ignored +1"]
    click(page.save)
    QTest.keyClicks(page.naming.name, "<b>Home")
    click(page.naming.save)
    click(page.clear)
    assert window.map.view.overlay("voyage") is None
    click(page.saved.cards[0])
    assert (draft(window).name, draft(window).between) == ("<b>Home", asked)
    assert page.summary.text().startswith("<b>Home\n")
    click(page.open)
    click(page.opening.saved.cards[0].button)
    assert window.session.campaign.plans.voyages == ()


def test_waypoints_are_put_in_order_and_removed_from_their_chips(qtbot, window):
    page, other = planned(qtbot, window, near(window, 8)), near(window, 3)
    for hex_ in (NEXT_DOOR, other):
        offer(window, hex_, "Voyage/By way of here")
    for chip, action, left in ((1, 0, (other, NEXT_DOOR)), (0, -1, (NEXT_DOOR,))):
        click(page.course.waypoints.chips[chip])
        menu = QApplication.activePopupWidget()
        menu.actions()[action].trigger()
        menu.close()
        assert draft(window).between.waypoints == left


@pytest.mark.parametrize("at_start", [True, False])
def test_a_voyage_being_planned_is_plain_to_see_on_reopening(qtbot, window, open_window, at_start):
    planned(qtbot, window, near(window, 8))
    offer(window, NEXT_DOOR, "Voyage/By way of here")
    saved = reread(window.session.campaign)
    again = open_window(saved if at_start else None)
    if not at_start:
        again.session.open_campaign(saved)
    qtbot.waitUntil(lambda: again.map.view.overlay("voyage") is not None)
    assert again.map.voyage.stops[1] == NEXT_DOOR
    assert (again.map.tabs.tabText(1), again.map.voyages.isVisible()) == ("Voyage •", True)
    assert again.map.voyages.page.course.end.place() == near(window, 8)


def test_undo_brings_back_a_cleared_voyage_and_then_takes_it_away(qtbot, window):
    before, page = window.session.campaign, planned(qtbot, window, NEXT_DOOR)
    click(page.clear)
    assert page.invitation.isVisible()
    run(window, "undo")
    assert page.course.end.place() == NEXT_DOOR
    run(window, "undo")
    assert (window.session.campaign, page.course.end.text()) == (before, "")


def test_no_route_gives_its_reason_and_a_click_takes_up_a_remedy(qtbot, window):
    session, end = window.session, near(window, 4)
    page = planned(qtbot, window, end)
    around = frozenset(world.hex for world in worlds_within(session.atlas, HOME, 2))
    window.map.voyages.planner.set_options(replace(draft(window).between, avoid_worlds=around))
    answered(qtbot, window)
    assert page.no_route.reason.detail.text().endswith("somewhere that is to be avoided.")
    assert not page.next_step.isVisible()
    click(next(chip for chip in page.no_route.remedies.chips if chip.tag.text == "Nothing avoided"))
    answered(qtbot, window)
    assert window.map.voyage.stops[-1] == end


def test_a_search_that_would_never_end_can_be_stopped(qtbot, window, monkeypatch):
    stopped = Event()

    def endless(_expedition, _request, cancelled, settled):
        while not cancelled():
            stopped.wait(0.005)
        stopped.set()
        raise CancelledError

    with monkeypatch.context() as patch:
        patch.setattr(planner, "plan_voyage", endless)
        offer(window, NEXT_DOOR, "Voyage/To here")
        step = window.map.voyages.page.next_step
        qtbot.waitUntil(lambda: step.text() == "Stop searching")
        click(step)
    assert stopped.wait(5)
    click(step)
    qtbot.waitUntil(lambda: window.map.voyage is not None)


def test_with_no_ship_the_next_step_is_to_add_one(open_window):
    window = open_window(replace(demo_campaign(), ships=(), aboard="", battle_roles={}))
    press(window, "F6")
    click(window.map.voyages.page.next_step)
    assert window.session.place is PlaceName.SHIP


def test_the_route_keeps_out_of_the_way_of_landings_and_of_a_jump(qtbot, window):
    planned(qtbot, window, near(window, 8))
    view = window.map.view
    window.map.misjumps.open()
    assert view.overlay("voyage") is None
    press(window, "F7")
    assert view.overlay("voyage") is not None
    window.map.play.plot(None, NEXT_DOOR)
    assert view.overlay("voyage") is None


def test_a_stop_shows_its_zone_and_the_fuel_taken_on_there(qtbot, window):
    session = window.session
    red = session.atlas.world_at(NEXT_DOOR)._replace(zone_code="R")
    session.do(set_world(session.campaign, session.source_atlas, red))
    planned(qtbot, window, HOME)
    offer(window, NEXT_DOOR, "Voyage/By way of here")
    stop = answered(qtbot, window).route.stops.row_at(1)
    assert (stop.title, stop.remark, stop.tone) == (red.name, "Red zone", Tone.HARM)
    assert stop.detail == "2 pc · 40.25 t water"


def test_tab_goes_down_the_column(qtbot, window):
    page = planned(qtbot, window, near(window, 8))
    course, reached = page.course, []
    expected = [course.pick_end, course.via, course.pick_via, *page.options.chips]
    expected += [page.route.stops, page.save, page.sheet, page.clear, page.next_step, page.skip]
    for _ in expected:
        press(window, "Tab")
        reached.append(QApplication.focusWidget())
    assert reached == expected


def test_a_very_long_name_is_cut_in_the_heading_and_on_the_button(qtbot, window):
    session = window.session
    long = session.atlas.world_at(NEXT_DOOR)._replace(name="W" * 200)
    session.do(set_world(session.campaign, session.source_atlas, long))
    page = planned(qtbot, window, NEXT_DOOR)
    assert page.title.text() == f"Wayfarer → {'W' * 21}…"
    assert page.next_step.sizeHint().width() <= page.next_step.width()


def test_avoiding_amber_zones_avoids_red_ones_until_that_is_unticked(qtbot, window):
    page = planned(qtbot, window, near(window, 8))
    click(page.options.chips[1])
    red, amber = page.options.popover.findChildren(QCheckBox)[:2]
    red.click()
    assert not draft(window).between.avoid_red
    amber.click()
    assert red.isChecked()
    assert (draft(window).between.avoid_red, draft(window).between.avoid_amber) == (True, True)
    red.click()
    assert (draft(window).between.avoid_red, draft(window).between.avoid_amber) == (False, True)
    page.options.popover.close()


def test_a_route_has_a_button_for_its_prep_sheet(qtbot, window, monkeypatch):
    saved = []
    monkeypatch.setattr("misjump.ui.kit.saving.save_as", lambda *given: saved.append(given[2]))
    assert not window.map.voyages.open().sheet.isVisible()
    click(planned(qtbot, window, near(window, 8)).sheet)
    assert saved == ["pdf"]


def test_a_legs_tags_take_the_place_of_the_routes_names(qtbot, window):
    click(planned(qtbot, window, near(window, 6)).next_step)
    answered(qtbot, window)
    route = window.map.view.overlay("voyage")
    assert (route.start_name, bool(route.end_name)) == ("", True)


def test_a_misjump_is_drawn_over_the_route(qtbot, window):
    click(planned(qtbot, window, near(window, 6)).next_step)
    answered(qtbot, window)
    run(window, "jump.misjump")
    view = window.map.view
    kinds = [type(each) for each in view.overlays()]
    assert kinds.index(type(view.overlay("voyage"))) < kinds.index(type(view.overlay("jump")))


def test_far_from_port_the_flight_is_on_the_button_and_a_skim_is_offered(qtbot, open_window):
    demo = demo_campaign()
    lost = replace(demo.ship, fuel=0.75, spot=Spot(Site.JUMP_POINT, "gas giant 3"))
    under_way = replace(NEW_VOYAGE, end=NEXT_DOOR, under_way=Progress((HOME,), (NEXT_DOOR,)))
    window = open_window(replace(demo.with_ship(lost), plans=Plans(planning=under_way)))
    page, steps = answered(qtbot, window), window.map.wizard.next
    press(window, "F6")
    assert page.next_step.text().startswith("Fly in ")
    window.map.tabs.setCurrentWidget(window.map.wizard)
    assert steps.others[0].text() == "Skim and go on"
    click(steps.others[0])
    campaign = window.session.campaign
    assert (campaign.ship.spot.body, campaign.jump is not None) == ("gas giant 3", True)


@pytest.mark.parametrize(("interval", "stays"), [(60_000, True), (0, False)])
def test_a_double_click_on_save_leaves_its_box_open(qtbot, window, monkeypatch, interval, stays):
    monkeypatch.setattr(QApplication, "doubleClickInterval", lambda: interval)
    page = planned(qtbot, window, near(window, 8))
    click(page.save)
    at = page.naming.mapFromGlobal(page.save.mapToGlobal(page.save.rect().center()))
    QTest.mouseClick(page.naming, Qt.MouseButton.LeftButton, pos=at)
    assert page.naming.isVisible() == stays
    page.naming.close()
