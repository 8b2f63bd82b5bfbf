from dataclasses import replace
from threading import Event

import pytest
from misjump.ui.map.prepare import landings_tab, voyage_tab
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from misjump.atlas.places import address
from misjump.campaign.demo import demo_campaign
from misjump.campaign.edits.jumps import make_jump
from misjump.campaign.edits.universe import set_world
from misjump.campaign.plans import Plans
from misjump.prep.landings import Finding
from misjump.prep.routes.router import CancelledError
from misjump.rules.fuel import FindKind
from misjump.rules.hexes import Hex
from misjump.starmap.overlays.jump import JumpOverlay
from misjump.starmap.overlays.landings import LandingsOverlay
from misjump.starmap.overlays.ruler import RulerOverlay
from misjump.starmap.overlays.secret_fuel import SecretFuelOverlay
from misjump.starmap.overlays.voyage import VoyageOverlay
from misjump.starmap.style import load_style
from misjump.ui.map.jump.endings import endings
from tests.campaign.voyages import reread
from tests.prep.dice import Sixes
from tests.support import worlds_within
from tests.ui.driver import HOME, LEFT, NEXT_DOOR, click, click_hex, enter, press, run, settle


@pytest.fixture
def window(open_window):
    return open_window(replace(demo_campaign(), plans=Plans()))


def drawn(window, kind):
    return next((each for each in window.map.view.overlays() if isinstance(each, kind)), None)


def near(window, parsecs):
    return worlds_within(window.session.atlas, HOME, parsecs)[-1].hex


def shaded(qtbot, window):
    click_hex(window, near(window, 2))
    press(window, "Ctrl+Shift+L")
    settle(qtbot, window)
    return window.map.prepare.landings


def plight_of(qtbot, tab):
    qtbot.waitUntil(lambda: tab.plight.plight is not None)
    return tab.plight.plight


def planned(qtbot, window, end):
    press(window, "Ctrl+Shift+V")
    enter(address(window.session.atlas, end))
    qtbot.waitUntil(window.isActiveWindow)
    qtbot.waitUntil(lambda: window.map.prepare.voyage is not None)
    return window.map.prepare.voyages


def test_the_shading_fits_the_view_follows_the_course_and_ends_on_escape(qtbot, window):
    tab, view = shaded(qtbot, window), window.map.view.viewport
    first = drawn(window, LandingsOverlay)
    assert sum(first.chances.values()) == 1
    assert all(
        0 < x < view.width and 0 < y < view.height for x, y in map(view.pixel_of, first.hexes)
    )
    assert window.map.prepare.picker.banner.isVisible()
    click_hex(window, NEXT_DOOR)
    assert drawn(window, LandingsOverlay) != first
    assert tab.systems.topLevelItemCount() == len(tab.forecast.systems)
    press(window, "Esc")
    assert drawn(window, LandingsOverlay) is None
    assert not window.map.prepare.picker.banner.isVisible()


def test_nothing_is_worked_out_behind_another_panel(qtbot, window, monkeypatch):
    window.docks.bring_forward("Prepare")
    window.docks.bring_forward("Search")
    qtbot.wait(20)
    with monkeypatch.context() as patch:
        patch.setattr(landings_tab, "forecast", None)
        click_hex(window, NEXT_DOOR)
    window.docks.bring_forward("Prepare")
    qtbot.waitUntil(lambda: window.map.prepare.landings.forecast is not None)


def test_the_systems_sort_by_number_and_a_row_shows_its_way_back(qtbot, window):
    tab = shaded(qtbot, window)
    tab.systems.setFocus()
    press(window, "Right")
    rows = [tab.systems.topLevelItem(at) for at in range(tab.systems.topLevelItemCount())]
    parsecs = [int(row.text(2)) for row in rows]
    assert parsecs == sorted(parsecs)
    tab.systems.setCurrentItem(rows[5])
    assert plight_of(qtbot, tab).landing == rows[5].hex
    assert drawn(window, VoyageOverlay).stops[-1] == near(window, 2)


def test_a_comet_saves_a_ship_stranded_in_a_clicked_hex(qtbot, window):
    tab = shaded(qtbot, window)
    hex_ = next(each.hex for each in tab.forecast.landfalls if Finding.STRANDED in each.findings)
    click_hex(window, hex_)
    assert window.map.play.plotter.destination == near(window, 2)
    assert plight_of(qtbot, tab).is_stranded
    assert "distress call" in tab.plight.story.text()
    click(tab.plight.finds[FindKind.COMET])
    assert plight_of(qtbot, tab).way_back.stops[0] == hex_
    assert hex_ in drawn(window, SecretFuelOverlay).finds
    click(tab.plight.finds[FindKind.COMET])
    assert plight_of(qtbot, tab).is_stranded
    assert drawn(window, SecretFuelOverlay) is None
    click(tab.keep)
    assert window.session.campaign.plans.misjumps[0].landing == hex_


def test_a_drag_still_pans_while_clicks_are_taken(qtbot, window):
    tab, view = shaded(qtbot, window), window.map.view
    before = view.viewport
    QTest.mousePress(view, LEFT, pos=QPoint(300, 100))
    QTest.mouseMove(view, QPoint(360, 140))
    QTest.mouseRelease(view, LEFT, pos=QPoint(360, 140))
    assert view.viewport.centre != before.centre
    assert not tab.title.isVisible()


def test_the_wizards_misjump_shows_its_plight_before_and_after_it_is_made(qtbot, window):
    tab, session = shaded(qtbot, window), window.session
    run(window, "jump.misjump")
    landing, before = window.map.play.result.actual, plight_of(qtbot, tab)
    assert before.landing == landing
    edit = make_jump(session.campaign, session.atlas, window.map.play.jump)
    window.map.play.clear()
    session.do(edit)
    after = plight_of(qtbot, tab)
    assert (after.landing, after.fuel_left) == (landing, before.fuel_left)


def test_a_voyage_is_flown_and_undone_as_one_step(qtbot, window):
    end = near(window, 8)
    tab, before = planned(qtbot, window, end), window.session.campaign
    assert drawn(window, VoyageOverlay).stops == tab.voyage.stops
    tab._rng = Sixes()
    click(tab.fly_it)
    assert window.session.campaign.ship.position == end
    assert tab.report.text().startswith("Arrived")
    run(window, "undo")
    assert window.session.campaign is before
    assert tab.form.request.waypoints == (HOME, end)


def test_the_leg_that_goes_wrong_is_the_wizards_and_the_rest_is_planned_again(qtbot, window):
    end, landing, session = near(window, 8), near(window, 5), window.session
    dict(window.map.prepare.hex_commands(landing))["Prepare a misjump to here"]()
    click(window.map.prepare.misjumps.arm)
    window.map.play.set_what_if(True)
    tab = planned(qtbot, window, end)
    tab._rng = Sixes()
    click(tab.fly_it)
    assert window.map.play.plotter.is_real
    assert window.map.play.result.actual == landing
    assert not tab.can_fly
    endings(session, window.map.play)[1].run()
    assert session.campaign.ship.position == landing
    qtbot.waitUntil(lambda: tab.voyage is not None and tab.voyage.stops[0] == landing)
    assert tab.voyage.stops[-1] == end


def test_a_saved_voyage_opens_with_all_that_was_asked(qtbot, window):
    tab = planned(qtbot, window, near(window, 8))
    settle(qtbot, window)
    click(tab.form.via.pick)
    click_hex(window, NEXT_DOOR)
    assert window.map.play.plotter.destination is None
    tab.pages.setCurrentIndex(1)
    click(tab.form.options.red)
    polity = tab.form.options.allegiances.item(0)
    assert polity.text() == "Aurelian Concord (Au)"
    polity.setCheckState(Qt.CheckState.Checked)
    request = tab.form.request
    assert (request.waypoints[1], request.avoid_red) == (NEXT_DOOR, True)
    assert request.avoid_allegiances == {"Au"}
    click(tab.saved.save)
    click(tab.clear)
    assert drawn(window, VoyageOverlay) is None
    tab.saved.names.activated.emit(0)
    assert tab.form.request == request


@pytest.mark.parametrize("name", ["", "The long way"])
def test_a_voyage_being_planned_is_there_on_reopening(qtbot, window, open_window, name):
    tab = planned(qtbot, window, near(window, 8))
    tab.form.via.add(NEXT_DOOR)
    tab.form.options.red.click()
    QTest.keyClicks(tab.saved.name, name)
    again = open_window(reread(window.session.campaign))
    again.docks.bring_forward("Prepare")
    again.map.prepare.setCurrentWidget(shown := again.map.prepare.voyages)
    qtbot.waitUntil(lambda: shown.voyage is not None)
    assert (shown.form.request, shown.saved.name.text()) == (tab.form.request, name)
    assert (shown.form.options.red.isChecked(), shown.form.via.places) == (True, (NEXT_DOOR,))
    assert shown.voyage.stops[1] == NEXT_DOOR


def test_undo_brings_back_a_cleared_voyage_and_then_takes_it_away(qtbot, window):
    before, tab = window.session.campaign, planned(qtbot, window, near(window, 8))
    tab.form.options.red.click()
    request = tab.form.request
    click(tab.clear)
    run(window, "undo")
    assert (tab.form.request, tab.form.options.red.isChecked()) == (request, True)
    run(window, "undo")
    assert (window.session.campaign, tab.form.end.text()) == (before, "")


def test_no_route_gives_its_reason(qtbot, window):
    dict(window.map.prepare.hex_commands(HOME.plus(Hex(500, 0))))["Voyage/To here"]()
    qtbot.waitUntil(window.map.prepare.voyages.problem.isVisible, timeout=20_000)
    assert window.map.prepare.voyages.problem.text().startswith("No route. Every way")
    assert window.map.prepare.voyage is None


def test_cancel_stops_a_search_that_would_never_end(qtbot, window, monkeypatch):
    stopped = Event()

    def endless(_expedition, _request, cancelled):
        while not cancelled():
            stopped.wait(0.005)
        stopped.set()
        raise CancelledError

    tab = window.map.prepare.voyages
    with monkeypatch.context() as patch:
        patch.setattr(voyage_tab, "plan_voyage", endless)
        dict(window.map.prepare.hex_commands(NEXT_DOOR))["Voyage/To here"]()
        click(tab.cancel)
    assert stopped.wait(5)
    click(tab.again)
    qtbot.waitUntil(lambda: tab.voyage is not None)


def test_a_misjump_is_rolled_named_noted_armed_and_discarded(window):
    run(window, "prepare.roll")
    tab = window.map.prepare.misjumps
    tab.name.setFocus()
    tab.name.selectAll()
    QTest.keyClicks(tab.name, "<b>Ice")
    click(tab.arm)
    QTest.keyClicks(tab.notes, "Cold")
    armed = window.session.campaign.plans.armed_misjump
    assert (armed.name, armed.notes) == ("<b>Ice", "Cold")
    assert tab.list.item(0).text() == "ARMED: <b>Ice"
    assert window.map.play.jump is None
    click(tab.discard)
    assert window.session.campaign.plans == Plans()


def test_a_misjump_that_was_undone_out_of_sight_cannot_be_armed(window):
    run(window, "prepare.roll")
    run(window, "panel.crew")
    run(window, "undo")
    window.map.prepare.misjumps.toggle_armed()
    assert window.session.campaign.plans == Plans()


def test_measuring_by_keyboard_leaves_the_wizard_alone(qtbot, window):
    window.session.select(HOME)
    for keys in ("Ctrl+Shift+M", "Return", "Shift+Up", "Return"):
        press(window, keys)
    assert drawn(window, RulerOverlay) == RulerOverlay(HOME, HOME.plus(Hex(0, -1)))
    prompt = window.map.prepare.picker.prompt
    qtbot.waitUntil(lambda: "1 parsec. This ship needs 1 jump" in prompt.text())
    assert window.map.play.plotter.destination is None
    press(window, "Esc")
    assert drawn(window, RulerOverlay) is None
    click_hex(window, NEXT_DOOR)
    assert window.map.play.plotter.destination == NEXT_DOOR


def test_with_no_ship_each_tab_says_what_to_do(qtbot, open_window):
    window = open_window(replace(demo_campaign(), ships=(), aboard="", battle_roles={}))
    window.map.play.plot(HOME, NEXT_DOOR)
    run(window, "prepare.landings")
    window.map.prepare.landings.inspect(near(window, 5))
    assert window.map.prepare.landings.totals[Finding.STRANDED].text() == "no ship"
    run(window, "prepare.voyage")
    assert "Add a ship" in window.map.prepare.voyages.summary.text()


def test_a_prepared_misjump_labels_no_end_of_the_plotted_course_again(qtbot, window):
    click_hex(window, NEXT_DOOR)
    dict(window.map.prepare.hex_commands(HOME.plus(Hex(6, 0))))["Prepare a misjump to here"]()
    settle(qtbot, window)
    view = window.map.view
    words = [
        line.text
        for overlay in view.overlays()
        if isinstance(overlay, JumpOverlay)
        for plate in overlay.plates(view.viewport, load_style())[0]
        for line in plate.lines
    ]
    assert [words.count(role) for role in ("ORIGIN", "INTENDED", "ACTUAL")] == [1, 1, 1]


def test_secret_fuel_is_given_notes_that_its_plight_shows(qtbot, window):
    tab, hex_ = shaded(qtbot, window), HOME.plus(Hex(6, 0))
    dict(window.map.prepare.hex_commands(hex_))["Secret fuel/Place a comet"]()
    window.session.select(hex_)
    tab.inspect(hex_)
    run(window, "prepare.fuel_notes")
    dialog = QApplication.activeModalWidget()
    dialog.findChild(QPlainTextEdit).setPlainText("A <b>hermit</b>")
    dialog.accept()
    assert window.session.campaign.plans.fuel[hex_].notes == "A <b>hermit</b>"
    qtbot.waitUntil(lambda: tab.plight.story.text().endswith("The comet: A <b>hermit</b>"))


def test_the_context_menu_gains_at_most_four_lines(qtbot, window):
    planned(qtbot, window, NEXT_DOOR)
    assert len({text.split("/")[0] for text, _ in window.map.prepare.hex_commands(HOME)}) == 4


def test_a_prepared_misjump_is_not_named_after_a_hidden_world(open_window, starter):
    window = open_window(replace(demo_campaign(), plans=Plans(), hidden=frozenset({NEXT_DOOR})))
    dict(window.map.prepare.hex_commands(NEXT_DOOR))["Prepare a misjump to here"]()
    assert window.session.campaign.plans.misjumps[0].name == address(starter, NEXT_DOOR)


def test_the_voyage_gives_way_only_to_the_other_tabs(qtbot, window):
    planned(qtbot, window, NEXT_DOOR)
    window.map.prepare.setCurrentWidget(window.map.prepare.misjumps)
    assert drawn(window, VoyageOverlay) is None
    window.docks.bring_forward("Crew")
    qtbot.waitUntil(lambda: drawn(window, VoyageOverlay) is not None)


def test_a_stop_in_a_red_zone_is_marked(qtbot, window):
    red = window.session.atlas.world_at(NEXT_DOOR)._replace(zone_code="R")
    window.session.do(set_world(window.session.campaign, window.session.source_atlas, red))
    legs = planned(qtbot, window, NEXT_DOOR).legs
    assert legs.topLevelItem(legs.topLevelItemCount() - 1).text(0) == f"1  RED {red.name}"
