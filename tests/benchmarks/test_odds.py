"""What the wizard works out at every change of crew or course, timed as processor time."""

import gc
import time
from dataclasses import replace

import pytest
from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QApplication

from misjump.atlas.loading import load_atlas
from misjump.campaign.demo import demo_campaign
from misjump.prep.expedition import Expedition
from misjump.prep.landings import forecast, on_landing
from misjump.rulebook.rulesets import RULESET_IDS, load_ruleset
from misjump.rules.checks import DM
from misjump.rules.hexes import Hex
from misjump.rules.jump.advice import advice
from misjump.rules.jump.odds import odds
from misjump.rules.jump.options import Landing, Options
from misjump.rules.jump.plan import Conditions, Operator, Plan
from misjump.rules.jump.play import Jump
from misjump.rules.posts import Station
from misjump.rules.ship import Ship
from misjump.ui.session import Session
from misjump.ui.shell.window import MainWindow
from tests.benchmarks.universe import report
from tests.support import real_data, worlds_within
from tests.ui.driver import run, settle, shown

SHIP = Ship("Marten", jump=2, tank=40, fuel=40, scoops=True)


def slowest(work, cases):
    """In milliseconds. Each case is new to the program, as a change in the wizard is."""
    times = []
    for case in cases:
        # A collection that loading the map has made due belongs to loading's time.
        gc.collect()
        started = time.process_time()
        work(case)
        times.append((time.process_time() - started) * 1000)
    return max(times)


@pytest.fixture(scope="module", params=["M1105", "starter"])
def setting(request):
    path = real_data("sectors", "M1105") if request.param == "M1105" else None
    return request.param, load_atlas(path).atlas


@pytest.mark.parametrize("name", RULESET_IDS)
def test_odds_and_advice_with_everything_wrong(name):
    rules = replace(load_ruleset(name), options=Options(rushed=True))

    def work(dm):
        crew = {station: Operator("", (DM("Own", dm),)) for station in Station}
        plan = Plan(Hex(0, 0), Hex(2, 0), crew, Conditions(1, True, 100, 1))
        return odds(Jump(rules, plan)), advice(rules, plan)

    report(f"Odds and advice, {name}", slowest(work, range(0, 20, 2)), "ms", 50)


@pytest.mark.parametrize("land_at", Landing)
@pytest.mark.parametrize("name", ["mongoose", "interstellar-wars", "classic"])
def test_landings_with_their_totals(setting, name, land_at):
    title, atlas = setting
    rules = replace(load_ruleset(name), options=Options(land_at=land_at))
    origin = Hex.at((0, 3) if title == "M1105" else min(atlas.sectors), 13, 26)

    def work(course):
        plan = Plan(origin, origin.plus(course))
        return forecast(atlas, rules, plan, on_landing(Expedition(atlas, rules, SHIP), 2))

    worst = slowest(work, [Hex(1, 1), Hex(0, -1), Hex(0, 0)])
    report(f"Landings and totals, {title}, {name}, {land_at}", worst, "ms", 50)


def test_the_overlay_in_the_window(qtbot, setting):
    """From a new course to the repainted map, totals and list; then with the wizard's odds too."""
    title, atlas = setting
    campaign = demo_campaign()
    if title == "M1105":
        campaign = campaign.with_ship(replace(campaign.ship, position=Hex.at((-4, -1), 19, 10)))
    window = shown(qtbot, MainWindow(Session(atlas, campaign)))
    first, *others = (world.hex for world in worlds_within(atlas, campaign.ship.position, 2)[1:])
    window.map.play.plot(None, first)
    run(window, "prepare.landings")
    settle(qtbot, window)
    qtbot.wait(1000)

    def alone(destination):
        with QSignalBlocker(window.map.play):
            window.map.play.plot(None, destination)
        window.map.misjumps.page.set_in_front(True)
        QApplication.processEvents()

    def with_the_wizard(destination):
        window.map.play.plot(None, destination)
        QApplication.processEvents()

    report(f"The landings overlay in the window, {title}", slowest(alone, others), "ms", 50)
    report(
        f"The overlay and the odds together, {title}", slowest(with_the_wizard, others), "ms", 100
    )
