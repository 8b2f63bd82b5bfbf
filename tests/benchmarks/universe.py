"""What the benchmarks share: a universe of any size, and one way to print a figure."""

import gc
import json
import math
import random
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from itertools import count, islice
from pathlib import Path

from PySide6.QtWidgets import QApplication

from misjump.atlas.export.texts import milieu_files
from misjump.atlas.loading import load_atlas
from misjump.atlas.sources.placing import placed

_EDITION = 1
"""Raise it whenever the universe changes, so that no stale copy is reused."""


def universe_folder(worlds: int) -> Path:
    """A milieu's folder with exactly so many worlds, written on first use and then kept."""
    folder = Path(tempfile.gettempdir(), "misjump-benchmarks", f"universe-{_EDITION}-{worlds}")
    if not folder.is_dir():
        folder.parent.mkdir(exist_ok=True)
        draft = Path(tempfile.mkdtemp(dir=folder.parent))
        for name, text in milieu_files(universe_sectors(worlds), "Universe").items():
            (draft / name).write_text(text, encoding="utf-8", newline="\n")
        try:
            draft.rename(folder)
        except OSError:
            shutil.rmtree(draft)
            if not folder.is_dir():  # Otherwise another run finished it first.
                raise
    return folder


def universe_sectors(worlds: int):
    """The starter setting, with its borders and routes, repeated outwards under new names."""
    models = load_atlas().atlas.sectors
    xs, ys = zip(*models, strict=True)
    across, down = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    names = _names([world.name for model in models.values() for world in model.worlds.values()])
    for x, y in _outwards():
        if worlds == 0:
            return
        model = models[min(xs) + (x - min(xs)) % across, min(ys) + (y - min(ys)) % down]
        sector = _renamed(placed(model, (x, y)), names, worlds)
        worlds -= len(sector.worlds)
        yield sector


def report(label: str, value: float, unit: str, target: float | None = None) -> None:
    """Print a figure beside any target, which it must not exceed."""
    print(f"\n{label:<68} {value:9.2f} {unit:<3}", end="")
    if target is None:
        return
    verdict = "ok" if value <= target else "MISSED"
    print(f" (target {target:g} {unit}) {verdict}", end="")
    assert value <= target, f"{label}: {value:.1f} {unit} is over the target of {target:g} {unit}"


def longest_stall(click, seconds=1):
    """In milliseconds: the click, or any one turn of the events in the time that follows.

    By the clock, since processor time would miss a wait for another thread.
    """
    gc.collect()
    times, end, step = [], time.monotonic() + seconds, click
    while time.monotonic() < end:
        started = time.perf_counter()
        step()
        times.append(time.perf_counter() - started)
        step = QApplication.processEvents
        time.sleep(0.002)
    return max(times) * 1000


def run_probe(name, environment, *arguments, seconds=60):
    """What it prints, from a process of its own."""
    command = [sys.executable, str(Path(__file__).with_name(name)), *map(str, arguments)]
    done = subprocess.run(
        command, capture_output=True, check=True, timeout=seconds, env=environment
    )
    return done.stdout


def probe_loading(folder, environment):
    return json.loads(run_probe("loading_probe.py", environment, folder, time.time(), seconds=180))


def _outwards():
    for ring in count():
        side = range(-ring, ring + 1)
        rim = [(x, y) for x in side for y in side if max(abs(x), abs(y)) == ring]
        yield from sorted(rim, key=lambda position: math.hypot(*position))


def _names(models):
    """The start of one name joined to the end of another, without end."""
    chance = random.Random(1105)
    while True:
        first, second = chance.choices(models, k=2)
        yield first[: (len(first) + 1) // 2] + second[len(second) // 2 :].lower()


def _renamed(sector, names, most):
    worlds = (world._replace(name=next(names)) for world in islice(sector.worlds.values(), most))
    return replace(
        sector,
        name=f"{next(names)} {next(names)}",
        abbreviation="",
        prominent=sector.position[0] % 3 == sector.position[1] % 3 == 0,
        worlds={world.hex: world for world in worlds},
        subsector_names={letter: next(names) for letter in sector.subsector_names},
    )
