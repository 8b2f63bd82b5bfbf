"""Frames of 1600 × 1000, timed as the processor time of all threads: Qt shares out large fills."""

import gc
import math
import statistics
import time
from dataclasses import replace

import pytest
from PySide6.QtGui import QImage, QPainter

from misjump.atlas.atlas import Atlas
from misjump.rules.hexes import Hex
from misjump.starmap.screen import ScreenPainter
from misjump.starmap.style import load_style
from misjump.starmap.viewport import Viewport
from tests.benchmarks.universe import report, universe_sectors

pytestmark = pytest.mark.usefixtures("qapp")
SCALES = (96, 48, 24, 16, 12, 8, 4, 2, 1, 0.25)
"""From one subsector to all of space, with the first and so busiest scale of each level."""
MIDDLE = Hex.at((-1, 0), 16, 20).centre


class Screen:
    """A window's painter with nothing cached: no picture, and no work on any sector."""

    def __init__(self, atlas):
        # Copies, since much of the work on a sector is shared by every painter.
        self.atlas = Atlas(map(replace, atlas.sectors.values()))
        self.painter = ScreenPainter(load_style(), repaint=lambda: None)
        self.image = QImage(1600, 1000, QImage.Format.Format_RGB32)
        self.image.fill(0)

    def frame(self, view):
        started = time.process_time()
        with QPainter(self.image) as painter:
            self.painter.paint(painter, self.atlas, view)
        return (time.process_time() - started) * 1000

    def until_finished(self, view):
        frames = [self.frame(view)]
        while not self.painter.is_finished:
            frames.append(self.frame(view))
        return frames


def view_at(scale):
    return Viewport(MIDDLE, scale, 1600, 1000)


def report_worst(label, by_scale, target):
    print("\n  " + "  ".join(f"{scale:g} px: {ms:.0f}" for scale, ms in by_scale.items()), end="")
    report(label, max(by_scale.values()), "ms", target)


def percentile_95(frames):
    return statistics.quantiles(frames, n=20)[-1]


@pytest.fixture(scope="module")
def cold(space):
    """Five tries at each scale, each a list of frames."""
    name, atlas = space
    tries = {s: [Screen(atlas).until_finished(view_at(s)) for _ in range(5)] for s in SCALES}
    return name, tries


def test_the_first_frame_with_nothing_cached(cold):
    name, tries = cold
    first = {scale: statistics.median(each[0] for each in tries[scale]) for scale in SCALES}
    report_worst(f"{name}: nothing cached, first frame shown, worst zoom", first, 50)
    longest = {scale: statistics.median(map(max, tries[scale])) for scale in SCALES}
    report_worst(f"{name}: nothing cached, longest frame, worst zoom", longest, 50)


def test_the_whole_picture_with_nothing_cached(cold):
    name, tries = cold
    whole = {scale: statistics.median(map(sum, tries[scale])) for scale in SCALES}
    report_worst(f"{name}: nothing cached, picture complete, worst zoom", whole, 50)


def test_the_whole_picture_of_sectors_seen_before(space):
    """No pixels are cached, but the sectors' outlines and names have been laid out."""
    name, atlas = space
    whole = {}
    for scale in SCALES:
        screen, view, tries = Screen(atlas), view_at(scale), []
        for _ in range(6):
            tries.append(sum(screen.until_finished(view)))
            screen.frame(view.panned(10**7, 0))
        whole[scale] = statistics.median(tries[1:])
    report_worst(f"{name}: no pixels cached, picture complete, worst zoom", whole, 50)


def test_a_picture_costs_no_more_in_ten_times_the_space():
    """The best of five each, taken in turn. A tenth is allowed for the clock's noise."""
    atlases = [Atlas(universe_sectors(worlds)) for worlds in (180_000, 1_800_000)]
    gc.collect()
    worst = [0, 0]
    for view in map(view_at, SCALES):
        tries = [[sum(Screen(each).until_finished(view)) for each in atlases] for _ in range(5)]
        worst = list(map(max, worst, map(min, *tries)))
    report("Growth in the slowest picture for ten times the worlds", worst[1] / worst[0], "×", 1.1)


def test_panning(space):
    """A brisk drag, 20 pixels a frame, along a curve over space that has not been drawn."""
    name, atlas = space
    slowest, lag = {}, 0
    for scale in SCALES:
        screen, view, frames = Screen(atlas), view_at(scale), []
        screen.until_finished(view)
        for step in range(120):
            view = view.panned(20 * math.cos(step / 40), 20 * math.sin(step / 40))
            frames.append(screen.frame(view))
        slowest[scale] = percentile_95(frames)
        lag = max(lag, sum(screen.until_finished(view)))
    report_worst(f"{name}: panning, 95th percentile, worst zoom", slowest, 16)
    report(f"{name}: picture complete after a pan, worst zoom", lag, "ms", 50)


def test_zooming(space):
    """From one subsector to all of space and back, 4% a frame."""
    name, atlas = space
    screen, view, frames = Screen(atlas), view_at(SCALES[0]), []
    screen.until_finished(view)
    steps = round(math.log(SCALES[0] / SCALES[-1], 1.04))
    for factor in [1 / 1.04] * steps + [1.04] * steps:
        view = view.zoomed(factor, 800, 500)
        frames.append(screen.frame(view))
    report(f"{name}: zooming, 95th percentile", percentile_95(frames), "ms", 16)


def test_replacing_one_sector(space):
    name, atlas = space
    times = {}
    for scale in SCALES:
        screen = Screen(atlas)
        screen.until_finished(view_at(scale))
        screen.atlas = screen.atlas.with_sectors([replace(atlas.sectors[-1, 0])])
        times[scale] = screen.frame(view_at(scale))
    report_worst(f"{name}: the frame after a sector is replaced, worst zoom", times, 50)
