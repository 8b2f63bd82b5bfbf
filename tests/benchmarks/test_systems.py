"""Laying out and drawing a system, timed as processor time."""

import time

import pytest
from PySide6.QtGui import QImage, QPainter

from misjump.atlas.loading import collector_paused, load_atlas
from misjump.atlas.system.layout import lay_out
from misjump.atlas.system.scene import SystemScene
from misjump.campaign.demo import demo_campaign
from misjump.starmap.style import load_style
from misjump.starmap.system.marks import SystemFrame
from misjump.starmap.system.picture import SystemPicture
from misjump.ui.session import Session
from misjump.ui.shell.window import MainWindow
from tests.benchmarks.universe import longest_stall, report
from tests.support import real_data
from tests.ui.driver import HOME, shown


@pytest.fixture(scope="module")
def worlds():
    return list(load_atlas(real_data("sectors", "M1105")).atlas.worlds())


def slowest(work, cases):
    """In milliseconds, after a first case that reads the figures and the fonts."""
    work(cases[-1])
    most = 0
    with collector_paused():
        for case in cases:
            started = time.process_time()
            work(case)
            most = max(most, time.process_time() - started)
    return 1000 * most


def test_laying_out_every_real_row(worlds):
    report("Laying out a system, the slowest of M1105", slowest(lay_out, worlds), "ms", 10)


def test_drawing_the_most_crowded(qapp, worlds):
    image = QImage(980, 676, QImage.Format.Format_RGB32)

    def draw(world):
        scene = SystemScene(world, lay_out(world))
        with QPainter(image) as painter:
            SystemPicture(scene, SystemFrame(980, 676), load_style()).paint(painter)

    crowded = sorted(worlds, key=lambda world: -(world.world_count or 0))[:100]
    report(
        "Drawing a system, the slowest of the 100 most crowded", slowest(draw, crowded), "ms", 50
    )


def test_opening_a_system_and_a_card_for_the_first_time(qtbot):
    window = shown(qtbot, MainWindow(Session(load_atlas().atlas, demo_campaign())))
    qtbot.wait(1000)
    systems = window.map.systems
    report("Opening a system", longest_stall(lambda: systems.open(HOME)), "ms", 50)
    report("A body's card", longest_stall(lambda: systems.page.select("mainworld")), "ms", 50)
