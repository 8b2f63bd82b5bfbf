"""Starts Misjump, and makes one click the moment that its map is drawn.

Prints the longest turn of the events from then on, and how long the click waited for its code.
"""

import json
import os
import sys
from itertools import pairwise
from time import perf_counter

from first_map import run_and_watch

FOLDER, CLICK = sys.argv[1:]
WATCHED_SECONDS = 0.4
ticks, waiting = [], []


def clicks_in(window):
    session = window.session
    neighbour = next(filter(session.atlas.world_at, sorted(session.campaign.ship_hex.ring(1))))
    # Without its signal, which would load the card.
    session.selected = neighbour
    window.menus.refresh()
    return {
        "nothing": lambda: None,
        "a world": lambda: window.map.view.hex_clicked.emit(neighbour),
        "the Voyage tab": lambda: window.map.tabs.setCurrentIndex(1),
        "the Misjumps tab": lambda: window.map.tabs.setCurrentIndex(2),
        **{f"the rail's {name}": each.click for name, each in window.rail.buttons.items()},
        **{id_: each.trigger for id_, each in window.menus.actions.items() if each.isEnabled()},
    }


def finish(figures):
    print(json.dumps(figures), flush=True)
    os._exit(0)


def tick(window):
    from misjump.ui.kit.waiting_clicks import WaitingClicks
    from misjump.ui.shell.preloading import Preloader

    if not ticks:
        clicks = clicks_in(window)
        if CLICK == "list":
            finish(list(clicks))
        ticks.append(perf_counter())
        clicks[CLICK]()
        waiting.append(perf_counter())
        return
    ticks.append(now := perf_counter())
    if window.findChild(WaitingClicks).is_waiting:
        waiting.append(now)
    is_over = CLICK != "nothing" or window.findChild(Preloader).is_finished
    if is_over and now > waiting[-1] + WATCHED_SECONDS:
        longest = max(after - before for before, after in pairwise(ticks))
        finish({"stall": longest * 1000, "wait": (waiting[-1] - ticks[0]) * 1000})


def begin(view):
    from PySide6.QtCore import Qt, QTimer

    timer = QTimer(view, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: tick(view.window()))
    timer.start(1)


run_and_watch(FOLDER, begin)
