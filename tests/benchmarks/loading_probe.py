"""Runs ``misjump --sectors PATH`` until it is idle, and prints when each thing happened."""

import json
import os
import re
import resource
import sys
import time
from itertools import pairwise
from pathlib import Path

from first_map import run_and_watch

STARTED = float(sys.argv[2])
figures = {}
ticks = []


def note(name):
    figures[f"{name}_ms"] = round((time.time() - STARTED) * 1000)
    figures[f"{name}_cpu_ms"] = round(time.process_time() * 1000)


def peak_megabytes():
    if sys.platform == "linux":
        # There, ru_maxrss starts from that of the parent, which may have held a whole universe.
        return int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) >> 10
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak >> (20 if sys.platform == "darwin" else 10)


def begin(view):
    note("drawn")
    from PySide6.QtCore import QTimer

    timer = QTimer(view)
    timer.timeout.connect(lambda: tick(view.window()))
    timer.start(5)


def tick(window):
    from misjump.ui.kit.indexer import indexer_of
    from misjump.ui.shell.preloading import Preloader

    ticks.append(time.perf_counter())
    preloader = window.findChild(Preloader)
    if "places_ms" not in figures and preloader.has_places:
        note("places")
    if window.sectors.is_loading:
        return
    if "loaded_ms" not in figures:
        note("loaded")
        pauses = (after - before for before, after in pairwise(ticks))
        figures["longest_pause_ms"] = round(max(pauses, default=0) * 1000)
    if not (indexer_of(window.session).is_finished and preloader.is_finished):
        return
    note("idle")
    figures["worlds"] = sum(len(sector.worlds) for sector in window.session.atlas.sectors.values())
    figures["peak_mb"] = peak_megabytes()
    print(json.dumps(figures), flush=True)
    os._exit(0)


run_and_watch(sys.argv[1], begin)
