"""Clicks in the Voyage and Misjumps tabs."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from misjump.atlas.loading import load_atlas
from misjump.atlas.places import find_place
from misjump.campaign.demo import demo_campaign
from misjump.campaign.edits.plans import arm_misjump, draft_voyage
from misjump.campaign.plans import VoyageDraft
from tests.benchmarks.test_battle_and_log import opened
from tests.benchmarks.universe import longest_stall, report
from tests.prep.dice import Sixes
from tests.support import real_data
from tests.ui.driver import settle
from tests.ui.shell.test_find_box import find


def test_no_click_stalls(qtbot):
    atlas, campaign = load_atlas(real_data("sectors", "M1105")).atlas, demo_campaign()
    campaign = campaign.with_ship(replace(campaign.ship, position=find_place(atlas, "Regina")))
    window = opened(qtbot, campaign, atlas)
    voyages, misjumps, times = window.map.voyages, window.map.misjumps, {}

    def timed(name, click):
        settle(qtbot, window)
        times[name] = longest_stall(click)

    timed("The Voyage tab, first opened", voyages.open)
    timed("A destination chosen", partial(voyages.page.course.set_end, find_place(atlas, "Mora")))
    qtbot.waitUntil(lambda: window.map.voyage is not None, timeout=20_000)
    timed("What to avoid, opened", voyages.page.options.chips[1].click)
    voyages.page.options.popover.close()
    timed("The Misjumps tab, first opened", misjumps.open)
    timed("The first misjump prepared", misjumps.page.prepare)
    for _ in range(38):
        misjumps.page.close_detail()
        misjumps.page.prepare()
    timed("The 40th misjump prepared", misjumps.page.prepare)
    timed("Back to 40 prepared misjumps", misjumps.page.close_detail)
    timed("One of them armed", misjumps.page.overview.prepared.cards[0].button.click)
    timed("The Voyage tab again", voyages.open)
    session, planner = window.session, voyages.planner
    planner.rng = Sixes()
    session.do(arm_misjump(session.campaign, ""))
    slow = session.campaign.with_ship(replace(session.campaign.ship, jump=1))
    session.do(draft_voyage(slow, VoyageDraft(end=planner.draft.end)))
    qtbot.waitUntil(lambda: window.map.voyage is not None, timeout=20_000)
    assert window.map.voyage.jumps == 31
    timed("The first of 31 legs made ready", voyages.page.next_step.click)
    session.history.undo()
    qtbot.waitUntil(lambda: planner.can_fly, timeout=20_000)
    timed("Regina to Mora, 31 jumps skipped", partial(planner.skip_ahead, 31))
    assert planner.report.startswith("Arrived at Mora")
    for name, milliseconds in times.items():
        report(name, milliseconds, "ms", 50)


def test_the_misjumps_tab_with_a_course_plotted(qtbot):
    """The preloader has worked out the landings, but not for this course."""
    atlas, campaign = load_atlas(real_data("sectors", "M1105")).atlas, demo_campaign()
    campaign = campaign.with_ship(replace(campaign.ship, position=find_place(atlas, "Regina")))
    window = opened(qtbot, campaign, atlas)
    plot = partial(window.map.play.plot, campaign.ship_hex)
    find(window, "Ruie")
    enter = partial(QTest.keyClick, QApplication.activePopupWidget(), Qt.Key.Key_Return)
    longest_stall(lambda: None)
    times = {"found and plotted": longest_stall(enter)}
    assert window.map.play.jump
    times["the tab opened"] = longest_stall(window.map.misjumps.open)
    times["changed"] = longest_stall(partial(plot, find_place(atlas, "Jenghe")))
    assert window.map.view.overlay("landings")
    for name, milliseconds in times.items():
        report(f"A course's landings: {name}", milliseconds, "ms", 50)
