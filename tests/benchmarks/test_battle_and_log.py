"""The Battle and Log places in the real window. A stall is the longest
round of events that an act leads to, painting and the copy of unsaved work included."""

import gc
import time
from dataclasses import replace
from functools import partial
from random import Random
from statistics import median

import pytest
from PySide6.QtWidgets import QApplication, QDialog

from misjump.atlas.loading import load_atlas
from misjump.atlas.places import find_place
from misjump.atlas.sources.source import SectorSource
from misjump.campaign.campaign import Edit
from misjump.campaign.demo import demo_campaign
from misjump.campaign.edits.battle import begin_battle, play_turn
from misjump.campaign.edits.log import jump_by_hand
from misjump.campaign.storage.file import create_file
from misjump.rules.combat.encounter import Brief, Encounter, OtherShip
from misjump.rules.combat.ruleset import Band
from misjump.rules.hexes import Hex
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.ship import Mount, Ship, Weapon
from misjump.ui.kit.indexer import indexer_of
from misjump.ui.kit.theme import theme
from misjump.ui.kit.waiting_clicks import WaitingClicks
from misjump.ui.session import PlaceName, Session
from misjump.ui.shell.preloading import Preloader
from misjump.ui.shell.window import MainWindow
from tests.benchmarks.universe import longest_stall, report
from tests.campaign.battles import crowded_demo
from tests.campaign.storage.played import played_campaign
from tests.support import real_data
from tests.ui.driver import shown

TARGET_MS, FRAME_MS = 50, 16
TIMES = 5


@pytest.fixture(autouse=True)
def _unfreeze():
    yield
    gc.unfreeze()


def opened(qtbot, campaign, atlas=None):
    theme().load()
    session = Session(atlas or load_atlas().atlas, campaign)
    window = shown(qtbot, MainWindow(session, Random(1)))
    preloader, indexer = Preloader(window), indexer_of(session)
    qtbot.waitUntil(lambda: preloader.is_finished and indexer.is_finished, timeout=60_000)
    window.campaigns.document.safety_copy.prepare(campaign)
    stall(lambda: None)
    # As the program does, once it has opened a campaign.
    gc.collect()
    gc.freeze()
    return window


def stall(act, until=lambda: True):
    """In milliseconds. The act counts together with the first round, which paints its result."""
    window = next(
        w for w in QApplication.topLevelWidgets() if isinstance(w, MainWindow) and w.isVisible()
    )
    clicks = window.findChild(WaitingClicks)
    longest, quiet_rounds, started = 0.0, 0, time.perf_counter()
    act()
    while quiet_rounds < 4:
        QApplication.processEvents()
        longest = max(longest, time.perf_counter() - started)
        is_quiet = (
            not clicks.is_waiting and until() and window.campaigns.document.safety_copy.is_idle
        )
        quiet_rounds = quiet_rounds + 1 if is_quiet else 0
        time.sleep(0.001)
        started = time.perf_counter()
    return longest * 1000


def check(subject, stalls, first_visit):
    stalls = stalls | {"the first visit": [first_visit]}
    for name, times in stalls.items():
        report(f"{subject}: {name}, median", median(times), "ms")
        report(f"{subject}: {name}, longest", max(times), "ms")
    report(f"{subject}: the longest of these", max(map(max, stalls.values())), "ms", TARGET_MS)


def repeated(act, until=lambda: True):
    return [stall(act, until) for _ in range(TIMES)]


def opening_a_dialog(window, act):
    """After the first time, which imports it."""
    times = []
    for _ in range(4):
        times.append(stall(act))
        next(each for each in window.findChildren(QDialog) if each.isVisible()).reject()
        QApplication.processEvents()
    return median(times[1:])


def test_forty_encounters(qtbot):
    demo = demo_campaign()
    many = (replace(demo.encounters[at % 2], name=f"Encounter {at}") for at in range(40))
    window = opened(qtbot, replace(demo, encounters=tuple(many)))
    first = stall(partial(window.session.go_to, PlaceName.BATTLE))
    page, rows = window.battle.encounters, iter(range(1, 40))
    stalls = {
        "choosing one": repeated(lambda: page.listing.choose(next(rows))),
        "copying": repeated(page.copy.click),
        "deleting": repeated(page.delete.click),
        "undo": repeated(window.session.history.undo),
        "trials": [stall(page.trials.start, lambda: not page.trials.playing.is_running)],
    }
    for row, ships in enumerate(("one ship", "three ships")):
        page.listing.choose(row)
        report(f"Opening the editor on {ships}", opening_a_dialog(window, page.edit.click), "ms")
    check("40 encounters", stalls, first)


def test_a_battle_of_a_hundred_turns(qtbot):
    """Against a ship that the crew cannot hurt, and whose guns cannot hit. A battle is drawn
    after turn 100, so the answers are timed in the last few before it."""
    guns = tuple(Mount(name, weapons=(Weapon.BEAM_LASER,)) for name in ("Bow", "Stern"))
    wall = Ship("Wall", tons=800, thrust=6, armour=99, mounts=guns)
    endless = Encounter("Endless", (OtherShip(wall, range=Band.SHORT, brief=Brief(gunner=-20)),))
    campaign = begin_battle(demo_campaign(), endless, Random(1)).campaign
    while campaign.battle.turn < 94:
        campaign = play_turn(campaign).campaign
        assert not campaign.battle.ending
    window = opened(qtbot, replace(campaign, battle=None))
    first = stall(partial(window.session.do, Edit("Resume", campaign)))
    window.session.history.clear()
    screen, history = window.battle.screen, window.session.history
    stalls, log_is_written = {}, lambda: screen.side.log.is_up_to_date
    for state in ("", ", with every roll shown"):
        stalls[f"an answer{state}"] = [
            stall(screen.card.prompt.usual.click, log_is_written) for _ in range(3 * TIMES)
        ]
        stalls[f"undo{state}"] = [stall(history.undo, log_is_written) for _ in range(3 * TIMES)]
        stalls[f"playing a turn{state}"] = [
            stall(screen.rest.click, log_is_written) for _ in range(5)
        ]
        assert screen.play.is_on
        history.setIndex(0)
        if not state:
            stalls["showing every roll"] = [stall(screen.side.rolls.button.click, log_is_written)]
    report("Opening Overrule", opening_a_dialog(window, screen.overrule), "ms")
    check("100 turns", stalls, first)


@pytest.mark.parametrize("size", [(1366, 756), (1920, 1080)])
def test_a_crowded_battle_on_both_screens(qtbot, size):
    """Thirty aboard, eight turrets and four enemies."""
    demo = crowded_demo()
    campaign = play_turn(begin_battle(demo, demo.encounters[0], Random(3)).campaign).campaign
    window = opened(qtbot, replace(campaign, battle=None))
    qtbot.addWidget(players := window.players.open())
    for each in (window, players):
        each.resize(*size)
    qtbot.wait(300)
    listed = stall(partial(window.session.go_to, PlaceName.BATTLE))
    trials, end = window.battle.encounters.trials, time.monotonic() + 3
    tried = stall(trials.start, lambda: time.monotonic() > end)
    trials.stop()
    qtbot.wait(300)
    first = stall(partial(window.session.do, Edit("Begin", campaign)))
    screen = window.battle.screen
    both = screen.ranges.shots, players.battle.shots

    def has_caught_up():
        return not window.players.catching_up.is_running

    def is_still():
        return has_caught_up() and not any(each.is_playing for each in both)

    answers = [stall(screen.card.prompt.usual.click, is_still) for _ in range(4 * TIMES)]
    stall(screen.rest.click, has_caught_up)
    frames = []
    while not is_still():
        time.sleep(FRAME_MS / 1000)
        started = time.thread_time()
        QApplication.processEvents()
        frames.append((time.thread_time() - started) * 1000)
    subject = f"A crowded battle at {size[0]}"
    report(f"{subject}: a frame of its shots, median", median(frames), "ms", FRAME_MS)
    check(subject, {"its encounter": [listed], "trials": [tried], "an answer": answers}, first)


@pytest.mark.parametrize("setting", ["starter", "M1105"])
def test_opening_a_campaign_in_mid_battle(qtbot, tmp_path, setting):
    demo = crowded_demo()
    if setting == "M1105":
        source = SectorSource(real_data("sectors", "M1105"))
        atlas = load_atlas(source.path).atlas
        ship = replace(demo.ship, position=find_place(atlas, "Regina"))
        demo = replace(demo.with_ship(ship), sectors=(source,))
    campaign = play_turn(begin_battle(demo, demo.encounters[0], Random(3)).campaign).campaign
    window = opened(qtbot, demo_campaign())
    create_file(campaign, path := tmp_path / "game.yaml")
    longest = longest_stall(partial(window.campaigns.open, path), seconds=4)
    assert window.battle.screen.isVisible()
    report(f"Opening a campaign in mid-battle, {setting}", longest, "ms", TARGET_MS)


def across(atlas, log):
    """The same entries, wandering from Regina. Every fifth is a misjump of up to 36 parsecs."""
    rng, at = Random(1), find_place(atlas, "Regina")

    def near(hex_: Hex, parsecs):
        return rng.choice(sorted(hex_.ring(parsecs)))

    for number, entry in enumerate(log):
        outcome = Outcome.ARRIVED if number % 5 else Outcome.MISDIRECTED
        jump = jump_by_hand(outcome, at, near(at, 2), near(at, rng.randint(3, 36)))
        yield replace(entry, jump=jump)
        at = jump.actual if number % 50 else find_place(atlas, "Regina")


@pytest.mark.parametrize("setting", ["starter", "M1105"])
def test_a_log_of_five_thousand_jumps(qtbot, setting):
    campaign, atlas = played_campaign(500), None
    log = tuple(replace(entry) for entry in campaign.log * 10)
    if setting == "M1105":
        atlas = load_atlas(real_data("sectors", "M1105")).atlas
        log = tuple(across(atlas, log))
    window = opened(qtbot, replace(campaign, log=log), atlas)

    def has_pictures():
        page = window.log.page
        return page.timeline.pictures.is_idle and page.view.picture.pictures.is_idle

    first = stall(partial(window.session.go_to, PlaceName.LOG), has_pictures)
    page, rows = window.log.page, iter(range(1, 5000, 101))
    stalls = {
        "choosing a far entry": [
            stall(lambda: page.timeline.choose(next(rows)), has_pictures) for _ in range(40)
        ],
        "a letter of a note": repeated(lambda: page.view.notes.insertPlainText("a"), has_pictures),
        "deleting": repeated(page.delete_it.click, has_pictures),
        "undo": repeated(window.session.history.undo, has_pictures),
    }
    check(f"5,000 jumps, {setting}", stalls, first)
