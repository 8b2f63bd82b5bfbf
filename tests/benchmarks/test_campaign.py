"""A campaign of many years: opening, saving, and editing it in the real window."""

import gc
import time
from dataclasses import replace
from functools import partial
from itertools import cycle
from random import Random
from statistics import median

import pytest
from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from misjump.atlas.loading import load_atlas
from misjump.campaign.edits.jumps import make_jump
from misjump.campaign.edits.log import annotate_entry
from misjump.campaign.edits.stations import swap
from misjump.campaign.plotting import campaign_plan
from misjump.campaign.storage.file import create_file, open_file, save_file
from misjump.campaign.storage.text import CampaignWriter
from misjump.errors import BadInputError
from misjump.rules.hexes import Hex
from misjump.rules.jump.play import Jump
from misjump.rules.jump.unattended import play_on
from misjump.rules.posts import Station
from misjump.ui.session import Session
from misjump.ui.shell.preloading import Preloader
from misjump.ui.shell.window import MainWindow
from tests.benchmarks import universe
from tests.benchmarks.universe import report
from tests.campaign.storage.played import played_campaign
from tests.ui.driver import shown

SIZES = (2_500, 5_000, 10_000, 20_000)
EDITS = 10


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    """The same 2,500 played jumps, repeated. Only the files are kept, as in real use."""
    campaign, folder = played_campaign(SIZES[0]), tmp_path_factory.mktemp("campaigns")
    for size in SIZES:
        create_file(
            replace(campaign, log=campaign.log * (size // SIZES[0])), folder / f"{size}.yaml"
        )
    return {size: folder / f"{size}.yaml" for size in SIZES}


def seconds(run):
    start = time.perf_counter()
    run()
    return time.perf_counter() - start


def open_and_save(path):
    """The better of two. Each save is the slowest kind: no text remembered, and a backup made."""
    opens, saves = [], []
    for number in range(2):
        gc.collect()
        start = time.perf_counter()
        campaign, file = open_file(path)
        opened = time.perf_counter()
        save_file(replace(campaign, name=f"Save {number}"), file, CampaignWriter())
        opens.append(opened - start)
        saves.append(time.perf_counter() - opened)
    return min(opens), min(saves)


def test_opening_and_saving_grow_in_proportion(files):
    taken = {size: open_and_save(path) for size, path in files.items()}
    for job, name in enumerate(("Open", "Save")):
        for size in SIZES:
            report(f"{name} {size:,} jumps", taken[size][job] * 1000, "ms", 2000 * size / 5000)
        first, last = (taken[size][job] / size for size in (SIZES[0], SIZES[-1]))
        report(
            f"{name}: cost of a jump in the largest against the smallest", last / first, "x", 1.5
        )


def test_a_file_past_the_limit_on_values_is_refused_quickly(tmp_path):
    path = tmp_path / "huge.yaml"
    path.write_text("misjump_campaign: 2\nlog:\n" + "- date: 001-1105\n  text: Paid\n" * 820_000)

    def refuse():
        with pytest.raises(BadInputError, match="more than the limit"):
            open_file(path)

    report("Refuse a file of too many values", seconds(refuse) * 1000, "ms", 3000)


def test_the_window_opens_saves_and_answers(qtbot, files):
    window = shown(qtbot, MainWindow(Session(load_atlas().atlas), Random(1)))
    preloader = Preloader(window)
    qtbot.waitUntil(lambda: preloader.is_finished, timeout=30_000)
    session, campaigns, rng = window.session, window.campaigns, Random(1)
    recovery = campaigns.document.safety_copy
    indexes = cycle(range(4_990, 5_000))

    def answer(act):
        """The act, and all the events and painting that it leaves waiting."""
        return seconds(lambda: (act(), QApplication.processEvents()))

    def longest_stall():
        """Of the event loop, until the copy of unsaved work is on the disk."""
        longest = 0.0
        while not recovery.is_idle:
            flags = QEventLoop.ProcessEventsFlag.AllEvents
            longest = max(longest, seconds(lambda f=flags: QApplication.processEvents(f)))
            time.sleep(0.001)
        return longest

    def jump():
        campaign = session.campaign
        origin = Hex.at((0, 0), 13, 26)
        campaign = campaign.with_ship(replace(campaign.ship, position=origin, fuel=41))
        plan = campaign_plan(campaign, session.rules, origin, Hex.at((0, 0), 14, 27))
        played = play_on(Jump(session.rules, plan), lambda ask: ask.dice.roll(rng))
        session.do(make_jump(campaign, session.atlas, played))

    acts = {
        "Swap two stations": lambda: session.do(
            swap(session.campaign, Station.PILOT, Station.ENGINEER)
        ),
        "Write a note": lambda: session.do(
            annotate_entry(session.campaign, next(indexes), str(rng.random()))
        ),
        "Make a jump": jump,
        "Undo": session.history.undo,
    }

    def open_it():
        campaigns.open(files[5_000])
        qtbot.waitUntil(lambda: len(session.campaign.log) == 5_000)

    figures = [("Window: open 5,000 jumps", answer(open_it), 2000)]
    figures.append(("Window: longest stall while getting ready to save", longest_stall(), 50))
    for name, act in acts.items():
        times = [(answer(act), longest_stall()) for _ in range(EDITS)]
        figures.append((f"{name}, with its recovery copy: median", median(map(sum, times)), 50))
        figures.append((f"{name}: longest stall", max(map(max, times)), 50))
    save = partial(window.menus.run, "campaign.save")
    figures.append(("Window: save, longest stall", universe.longest_stall(save) / 1000, 50))
    assert not window.isWindowModified()
    missed = []
    for label, taken, target in figures:
        try:
            report(label, taken * 1000, "ms", target)
        except AssertionError:
            missed.append(label)
    assert not missed
