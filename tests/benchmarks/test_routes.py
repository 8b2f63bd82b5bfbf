"""Routes across the published map, timed as processor time."""

import gc
import subprocess
import sys
import time
from dataclasses import replace

import networkx  # noqa: F401  (Its import is timed on its own.)
import pytest

from misjump.atlas.atlas import Atlas
from misjump.atlas.loading import load_atlas
from misjump.atlas.places import find_place
from misjump.prep.expedition import Expedition
from misjump.prep.voyages import plan_voyage
from misjump.rulebook.rulesets import load_ruleset
from misjump.rules.ship import Ship
from misjump.rules.voyage import Goal, VoyageRequest
from tests.benchmarks.universe import report
from tests.support import real_data

PLACES = {"Mora": "Spin 3124", "Capital": "Core 2118", "Terra": "Solomani Rim 1827"}


@pytest.fixture(scope="module")
def published():
    return load_atlas(real_data("sectors", "M1105")).atlas


def timings(published, place, jump, scoops=True, **asked):
    """Milliseconds for the first route on sectors that no route has seen, and for a second."""
    atlas = Atlas(replace(sector) for sector in published.sectors.values())
    ends = find_place(atlas, "Spin 1910"), find_place(atlas, PLACES[place])
    ship = Ship("Marten", jump=jump, tank=10 * jump, fuel=10 * jump, scoops=scoops)
    expedition = Expedition(atlas, load_ruleset(), ship)
    for _ in range(2):
        gc.collect()
        started = time.process_time()
        plan_voyage(expedition, VoyageRequest(ends, anomalies=True, **asked))
        yield (time.process_time() - started) * 1000


@pytest.mark.parametrize("count_fuel", [False, True])
@pytest.mark.parametrize(
    ("place", "jump", "target"),
    [("Mora", 2, 45), ("Capital", 4, 175), ("Terra", 2, 175), ("Terra", 4, 175)],
)
def test_fewest_jumps(published, place, jump, target, count_fuel):
    label = f"Regina to {place}, jump-{jump}, {'with' if count_fuel else 'ignoring'} fuel"
    first, again = timings(published, place, jump, count_fuel=count_fuel)
    report(f"{label}, first", first, "ms", target)
    report(f"{label}, again", again, "ms", target)


def test_no_route_with_its_remedies(published):
    first, _ = timings(published, "Terra", 1, count_fuel=False)
    report("Regina to Terra, jump-1: no route, and what would make one", first, "ms", 175)


@pytest.mark.parametrize("goal", [Goal.LEAST_RISK, Goal.LEAST_COST])
def test_the_other_goals_which_have_no_corridor(published, goal):
    first, _ = timings(published, "Capital", 4, scoops=False, goal=goal)
    report(f"Regina to Capital, jump-4, no scoops, {goal}", first, "ms", 3000)


def test_importing_networkx_which_the_first_route_also_pays_for():
    code = "import time; t = time.process_time(); import networkx; print(time.process_time() - t)"
    seconds = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    report("Importing networkx", float(seconds) * 1000, "ms", 400)
