"""Searches as the search's card makes them, timed as processor time."""

import gc
import statistics
import time
from dataclasses import replace

import pytest

from misjump.atlas.atlas import Atlas
from misjump.atlas.loading import load_atlas
from misjump.atlas.places import find_place
from misjump.atlas.search.filters import Filters, Trait
from misjump.atlas.search.finding import quick_search
from misjump.atlas.search.sector_index import indexing_steps
from misjump.atlas.world import Zone
from misjump.rules.hexes import Hex
from misjump.ui.map.search.card import MOST_MATCHES
from tests.benchmarks.universe import report, universe_folder
from tests.support import real_data

NEAR = Hex.at((-1, 0), 16, 20)
COMMON = Filters({Trait.GAS_GIANT: frozenset([True])})
RARE = Filters({Trait.STARPORT: frozenset("A"), Trait.ZONE: frozenset([Zone.AMBER])})


def milliseconds(work, *arguments, **options):
    started = time.process_time()
    work(*arguments, **options)
    return (time.process_time() - started) * 1000


def target_for(atlas):
    """There is none past 180,000 worlds."""
    return 20 if sum(len(sector.worlds) for sector in atlas.sectors.values()) <= 180_000 else None


def unindexed(atlas):
    return Atlas(replace(sector) for sector in atlas.sectors.values())


def test_searches_once_the_window_has_been_idle(space):
    label, atlas = space[0], unindexed(space[1])
    idle = milliseconds(list, indexing_steps(atlas))
    print(f"\n  indexing in idle time: {idle:.0f} ms", end="")
    names = [world.name for world in atlas.worlds() if len(world.name) > 3]
    names = names[:: len(names) // 15]
    kinds = {
        "the very first search": [(names[0], Filters())],
        "each letter as it is typed": [
            (name[:end], Filters()) for name in names for end in range(1, len(name) + 1)
        ],
        "a typo": [(name[0] + name[2] + name[1] + name[3:], Filters()) for name in names],
        "no such name": [(f"qx{name}zz", Filters()) for name in names],
        "filters": [(text, each) for text in ("", "a", "ra", *names) for each in (COMMON, RARE)],
    }
    slowest = {}
    for kind, asked in kinds.items():
        times = sorted(
            milliseconds(quick_search, atlas, text, NEAR, MOST_MATCHES + 1, filters=filters)
            for text, filters in asked
        )
        slowest[kind] = times[int(0.95 * len(times))]
        print(f"\n  {kind}: median {statistics.median(times):.1f}, most {times[-1]:.1f}", end="")
    for kind, ms in slowest.items():
        report(f"{label}: search, {kind}, 95th percentile", ms, "ms", target_for(atlas))


@pytest.mark.parametrize("label", ["M1105", "180k"])
@pytest.mark.parametrize(
    ("kind", "text", "filters"),
    [
        ("by name", "Regina", Filters()),
        ("with filters", "ra", RARE),
        ("with filters alone", "", RARE),
    ],
)
def test_a_search_before_any_idle_time(label, kind, text, filters):
    """Each is the first search of an atlas that has only just been read.

    With filters that is the nearest matches only; the rest wait for the indexing, timed above.
    """
    folder = real_data("sectors", "M1105") if label == "M1105" else universe_folder(180_000)
    times = []
    for _ in range(3):
        atlas = load_atlas(folder).atlas
        gc.collect()
        times.append(
            milliseconds(quick_search, atlas, text, NEAR, MOST_MATCHES + 1, filters=filters)
        )
    report(f"{label}: search straight after loading, {kind}", statistics.median(times), "ms", 20)


def test_looking_up_a_place(space):
    label, atlas = space
    world = next(iter(atlas.sectors[-1, 0].worlds.values()))
    only = {world.hex: world._replace(name="Only One")}
    atlas = atlas.with_sectors([replace(atlas.sectors[-1, 0], worlds=only)])
    assert find_place(atlas, "Only One") == world.hex
    ms = milliseconds(find_place, atlas, "only one")
    report(f"{label}: looking up a place", ms, "ms", target_for(atlas))
