"""Clicks from a prepared misjump to the rescue."""

import time
from functools import partial
from random import Random

from misjump.atlas.loading import load_atlas
from misjump.campaign.demo import demo_campaign
from misjump.handouts.briefing_page import saving_briefing
from misjump.prep.expedition import expedition_of
from misjump.prep.landings import on_landing
from misjump.rules.upkeep import Power
from misjump.ui.session import Session
from misjump.ui.shell.preloading import Preloader
from misjump.ui.shell.window import MainWindow
from tests.benchmarks.universe import longest_stall, report
from tests.ui.driver import settle, shown


def test_no_click_stalls(qtbot):
    window = shown(qtbot, MainWindow(Session(load_atlas().atlas, demo_campaign()), Random(1)))
    preloader, times = Preloader(window), {"Preloading": 0.0}
    while not preloader.is_finished:
        times["Preloading"] = max(times["Preloading"], longest_stall(lambda: None))
    times["The players' screen opened"] = longest_stall(window.players.open)
    page, stranded, steps = window.map.misjumps.open(), window.map.stranded, window.map.wizard.next
    panel, dice = stranded.panel, stranded.card.field.entered.emit
    for name, click in {
        "A prepared misjump opened": partial(page.open_prepared, "The Goofy Holler"),
        "The first misjump revealed": page.detail.play.click,
        "The arrival": steps.others[0].click,
        "Low power": panel.settings[Power.LOW].click,
        "The berths filled": panel.berths.sleep.click,
        "A distress call": panel.ways.rows[1].button.click,
        "A search begun": panel.ways.rows[0].button.click,
        "A week passes": steps.others[1].click,
        "The search rolled": partial(dice, "12"),
        "The distance rolled": partial(dice, "1"),
        "The flight to the comet": steps.first.click,
        "Refuelling": steps.first.click,
        "The import preview, first opened": partial(
            window.session.command_wanted.emit, "import.type"
        ),
    }.items():
        settle(qtbot, window)
        times[name] = longest_stall(click, seconds=0.6)
    window.importer.dialog.reject()
    assert window.session.campaign.ship.fuel == 41
    for name, milliseconds in times.items():
        report(name, milliseconds, "ms", 50)


def test_no_step_of_the_briefing_holds_up_the_window(qapp, tmp_path):
    demo = demo_campaign()
    expedition = on_landing(expedition_of(demo, load_atlas().atlas, demo.rules.load()), 2)
    steps, started = [], time.thread_time()
    for _ in saving_briefing(tmp_path / "a.pdf", demo, expedition, demo.plans.misjumps[0]):
        steps.append(time.thread_time() - started)
        started = time.thread_time()
    report("The Goofy Holler's briefing, longest step", 1000 * max(steps), "ms", 50)
