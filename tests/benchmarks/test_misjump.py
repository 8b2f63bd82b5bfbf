"""A misjump's animation in a real widget of 1600 × 1000, timed as processor time."""

import statistics
import time

import pytest
from PySide6.QtCore import QEventLoop

from misjump.rules.hexes import Hex
from misjump.rules.jump.geometry import turn_words, veer
from misjump.starmap.overlays.jump import JumpOverlay
from misjump.starmap.overlays.ship import ship_overlay
from misjump.ui.kit.map_view.view import MapView
from tests.benchmarks.universe import report

ORIGIN, COURSE = Hex.at((-1, 0), 16, 20), Hex(1, 1)
MISJUMPS = ((-30, 27), (120, 4), (180, 36), (60, 14))


class TimedView(MapView):
    def __init__(self, atlas):
        self.frames = []
        super().__init__(atlas)

    def paintEvent(self, event):
        started = time.process_time()
        super().paintEvent(event)
        self.frames.append((time.process_time() - started) * 1000)


@pytest.fixture
def view(qtbot, space):
    qtbot.addWidget(view := TimedView(space[1]))
    view.resize(1600, 1000)
    view.show_subsector(ORIGIN)
    view.show()
    qtbot.wait(300)
    view.frames.clear()
    return view


def drawn(view, atlas, turn, parsecs):
    actual = ORIGIN.plus(veer(COURSE, turn, parsecs))
    jump = JumpOverlay(
        ORIGIN, ORIGIN.plus(COURSE), actual, atlas=atlas, turn=turn_words(turn), parsecs=parsecs
    )
    view.set_overlay("jump", jump)
    view.set_overlay("ship", ship_overlay(atlas, actual), 1)
    return jump


def test_the_animation(view, space):
    name, atlas = space
    starts, loop = [], QEventLoop()
    view.viewport_changed.connect(lambda: view.jumps.is_playing or loop.quit())
    for turn, parsecs in MISJUMPS:
        started = time.process_time()
        view.jumps.play(drawn(view, atlas, turn, parsecs))
        starts.append((time.process_time() - started) * 1000)
        loop.exec()
    report(f"{name}: starting a misjump's animation", max(starts), "ms", 50)
    report(f"{name}: its frames, 95th percentile", percentile_95(view.frames), "ms", 16)
    report(f"{name}: its longest frame", max(view.frames), "ms", 50)


@pytest.mark.parametrize("misjump", [MISJUMPS[0], MISJUMPS[2]], ids=["readable", "with insets"])
@pytest.mark.parametrize("verb", ["panning", "zooming"])
def test_moving_over_a_misjump(qtbot, view, space, misjump, verb):
    name, atlas = space
    view.jumps.frame(drawn(view, atlas, *misjump))
    qtbot.waitUntil(lambda: view.viewport == view.destination)
    for _ in range(30):
        view.repaint()
    label = f"{name}: {verb} over a misjump with {len(view.jumps.insets)} insets, 95th percentile"
    view.frames.clear()
    for step in range(60):
        way, now = 1 if step < 30 else -1, view.viewport
        moved = now.panned(4, 2 * way) if verb == "panning" else now.zoomed(0.98**way, 800, 500)
        view._camera.go(moved)
        view.repaint()
    report(label, percentile_95(view.frames), "ms", 16)


def percentile_95(frames):
    return statistics.quantiles(frames, n=20)[-1]
