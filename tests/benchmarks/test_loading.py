"""From the command to a drawn map, and to everything loaded, each in a process of its own."""

import os
import statistics
import time

import pytest

from misjump.atlas.loading import load_atlas
from misjump.campaign.demo import demo_campaign
from misjump.campaign.storage.file import create_file
from tests.benchmarks.universe import probe_loading, report, run_probe, universe_folder
from tests.support import real_data

pytest.importorskip("resource", reason="peak memory is measured by a module that Windows lacks")

WORLDS = 180_000


def measured(folder, environment, runs=5):
    """The median of each figure."""
    results = [probe_loading(folder, environment) for _ in range(runs)]
    figures = {key: statistics.median(each[key] for each in results) for key in results[0]}
    print(f"\n{folder.name}, {os.environ['QT_QPA_PLATFORM']}: {figures}", end="")
    return figures


@pytest.fixture(scope="module")
def generated(compiled):
    return measured(universe_folder(WORLDS), compiled)


@pytest.fixture(scope="module")
def published(compiled):
    return measured(real_data("sectors", "M1105"), compiled)


@pytest.mark.parametrize(("data", "worlds"), [("published", 67_904), ("generated", WORLDS)])
@pytest.mark.parametrize(
    ("label", "key", "unit", "target"),
    [
        ("From the command to a drawn map", "drawn_ms", "ms", 1000),
        ("From the command to every place built", "places_ms", "ms", None),
        ("From the command to everything loaded", "loaded_ms", "ms", 2000),
        ("Peak memory with the window and the search index", "peak_mb", "MB", 250),
    ],
)
def test_opening(request, data, worlds, label, key, unit, target):
    figures = request.getfixturevalue(data)
    assert figures["worlds"] == worlds
    report(f"{label}, {worlds:,} worlds", figures[key], unit, target)


def first_paint(environment, *arguments):
    """Milliseconds from the command until it is on screen, and until it is filled."""
    printed = run_probe("window_probe.py", environment, time.time(), *arguments)
    return tuple(map(float, printed.split()))


@pytest.mark.parametrize("opening", ["the welcome", "a campaign"])
def test_the_window_beside_an_empty_one(compiled, tmp_path, opening):
    environment, arguments = compiled | {"MISJUMP_HOME": str(tmp_path)}, []
    if opening == "a campaign":
        create_file(demo_campaign(), tmp_path / "game.yaml")
        arguments.append(tmp_path / "game.yaml")
    # By turns, so that a busy machine slows both alike.
    runs = [
        (*first_paint(environment, "empty"), *first_paint(environment, *arguments))
        for _ in range(7)
    ]
    empty, _, ours, filled = map(statistics.median, zip(*runs, strict=True))
    print(f"\nEmpty {empty:.0f} ms; on screen {ours:.0f}; filled {filled:.0f}")
    report(f"On screen with {opening}, against an empty Qt window", ours / empty, "×", 3)


def test_reading_alone():
    folder, times = universe_folder(WORLDS), []
    for _ in range(3):
        started = time.perf_counter()
        load_atlas(folder)
        times.append((time.perf_counter() - started) * 1000)
    report(f"Reading {WORLDS:,} worlds, without the start", statistics.median(times), "ms", 2000)


def test_ten_times_the_worlds(generated, compiled):
    large = measured(universe_folder(10 * WORLDS), compiled, runs=1)
    assert large["worlds"] == 10 * WORLDS
    for label, key in (("time", "loaded_ms"), ("memory", "peak_mb")):
        report(f"Growth in {label} for ten times the worlds", large[key] / generated[key], "×", 10)
