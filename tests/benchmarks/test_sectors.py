"""Clicks that bring M1105 into the window, or take a larger universe away."""

from functools import partial
from weakref import ref

from misjump.atlas.loading import load_atlas
from misjump.campaign.demo import demo_campaign
from misjump.campaign.known_atlas import known_atlas
from tests.benchmarks.test_battle_and_log import opened
from tests.benchmarks.universe import longest_stall, report, universe_folder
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


def test_leaving_a_large_universe(qtbot):
    """Its worlds are freed when the last cache lets go of them, which may be in any click."""
    held = [load_atlas(universe_folder(180_000)).atlas]
    sectors = list(map(ref, held[0].sectors.values()))
    window = opened(qtbot, demo_campaign(), held[0])
    leave = partial(window.campaigns.document.show_demo, demo_campaign())
    times = [longest_stall(leave, 2)]
    known_atlas.cache_clear()
    assert all(sector() for sector in sectors)
    times.append(longest_stall(held.clear, 3))
    assert not any(sector() for sector in sectors)
    report("180k left for the starter setting, and freed", max(times), "ms", 50)
