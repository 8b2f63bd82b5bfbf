"""The world's card and the searches in the real window, timed as processor time with painting."""

import statistics
import time
from dataclasses import replace
from random import Random

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from misjump.atlas.loading import load_atlas
from misjump.atlas.places import find_place
from misjump.campaign.demo import demo_campaign
from misjump.ui.kit.indexer import indexer_of
from misjump.ui.kit.theme import theme
from misjump.ui.session import Session
from misjump.ui.shell.window import MainWindow
from tests.benchmarks.universe import report
from tests.support import real_data
from tests.ui.driver import shown


def milliseconds(work, *arguments):
    started = time.process_time()
    work(*arguments)
    for _ in range(3):
        QApplication.processEvents()
    return (time.process_time() - started) * 1000


def test_no_click_or_key_stalls(qtbot):
    theme().load()
    atlas, campaign = load_atlas(real_data("sectors", "M1105")).atlas, demo_campaign()
    regina = find_place(atlas, "Regina")
    session = Session(atlas, campaign.with_ship(replace(campaign.ship, position=regina)))
    window = shown(qtbot, MainWindow(session, Random(1)))
    qtbot.waitUntil(lambda: indexer_of(session).is_finished, timeout=30_000)
    qtbot.wait(500)

    def slowest_letter(field, text):
        return max(milliseconds(QTest.keyClick, field, letter) for letter in text)

    times = {"reaching the map": milliseconds(window.map.view.hex_hovered.emit, regina)}
    times["the first card"] = milliseconds(session.select, regina)
    times["a later card"] = statistics.median(
        milliseconds(session.select, hex_) for hex_ in regina.ring(2)
    )
    session.select(regina)
    times["More"] = milliseconds(window.map.world.card.more.click)
    times["a letter in the bar"] = slowest_letter(window.finder, "regina")
    window.finder.completion.hide()
    times["opening the filters"] = milliseconds(window.map.search.open)
    search = window.map.search.card
    times["a letter in the filters"] = slowest_letter(search.field, "ara")
    allegiance = next(chip for chip in search.filters.chips if chip.tag.text == "Allegiance")
    times["listing allegiances"] = milliseconds(allegiance.click)
    search.filters.popover.close()
    print(*(f"\n  {what}: {ms:.0f} ms" for what, ms in times.items()), end="")
    report("M1105: the slowest of these", max(times.values()), "ms", 50)
