"""Clicks that bring M1105 into the window."""

from functools import partial

from misjump.campaign.demo import demo_campaign
from tests.benchmarks.test_battle_and_log import opened
from tests.benchmarks.universe import longest_stall, report
from tests.support import real_data

WORLDS, SECONDS = 67_904, 4


def worlds_in(session):
    return sum(len(sector.worlds) for sector in session.atlas.sectors.values())


def test_opening_sectors(qtbot):
    folder, window = real_data("sectors", "M1105"), opened(qtbot, demo_campaign())
    times = {"previewed": longest_stall(partial(window.sectors.open, folder), SECONDS)}
    preview, history = window.sectors.preview, window.session.history
    preview.replaces.click()
    times["opened"] = longest_stall(preview.ok_button.click, SECONDS)
    times["undone"] = longest_stall(history.undo)
    times["redone"] = longest_stall(history.redo, SECONDS)
    assert worlds_in(window.session) == WORLDS
    for name, milliseconds in times.items():
        report(f"M1105 {name}", milliseconds, "ms")
    report("M1105: the longest of these", max(times.values()), "ms", 50)


def test_starting_a_campaign(qtbot):
    folder, window = real_data("sectors", "M1105"), opened(qtbot, demo_campaign())
    times = {"the page": longest_stall(partial(window.menus.run, "campaign.new"))}
    page = window.screens.new_campaign
    times["its sectors"] = longest_stall(partial(page.setting.use_files, folder), SECONDS)
    times["the start"] = longest_stall(page.start.click, 2)
    assert worlds_in(window.session) == WORLDS
    for name, milliseconds in times.items():
        report(f"A new campaign: {name}", milliseconds, "ms")
    report("A new campaign: the longest of these", max(times.values()), "ms", 50)
