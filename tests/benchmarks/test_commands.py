"""Every command in the menus, run for the first time."""

from dataclasses import replace
from random import Random

from PySide6.QtWidgets import QApplication, QDialog

from misjump.atlas.loading import load_atlas
from misjump.atlas.places import find_place
from misjump.campaign.demo import demo_campaign
from misjump.ui.kit.theme import theme
from misjump.ui.session import PlaceName, Session
from misjump.ui.shell.preloading import Preloader
from misjump.ui.shell.window import MainWindow
from tests.benchmarks.universe import longest_stall, report
from tests.support import real_data
from tests.ui.driver import shown

LEFT_OUT = ("quit", "players.full_screen")


def test_no_command_stalls(qtbot):
    theme().load()
    atlas, campaign = load_atlas(real_data("sectors", "M1105")).atlas, demo_campaign()
    regina, jenghe = find_place(atlas, "Regina"), find_place(atlas, "Jenghe")
    campaign = campaign.with_ship(replace(campaign.ship, position=regina))
    window = shown(qtbot, MainWindow(Session(atlas, campaign), Random(1)))
    session, times = window.session, {}
    preloader = Preloader(window)
    times["(preloading)"] = longest_stall(lambda: None, seconds=6)
    assert preloader.is_finished
    for id_, action in window.menus.actions.items():
        session.select(jenghe)
        window.map.play.plot(None, jenghe)
        longest_stall(window.menus.refresh, seconds=0.1)
        if action.isEnabled() and id_ not in LEFT_OUT:
            times[id_] = longest_stall(action.trigger, seconds=1 if id_ == "help.example" else 0.4)
            put_back(window, atlas, campaign)
    for id_, milliseconds in sorted(times.items(), key=lambda each: -each[1])[:16]:
        report(id_, milliseconds, "ms")
    report(
        f"Of {len(times)} commands, those over 50 ms", sum(t > 50 for t in times.values()), "", 0
    )


def put_back(window, atlas, campaign):
    for other in QApplication.topLevelWidgets():
        if other is not window and other.isVisible():
            other.reject() if isinstance(other, QDialog) else other.close()
    if (theme().is_dark, theme().text_scale) != (True, 100):
        window.menus.run("theme.dark")
        window.menus.run("text.100")
    theme().set_motion(True)
    window.screens.show_places()
    session = window.session
    while session.history.canUndo():
        session.history.undo()
    if session.campaign is not campaign:
        session.open_campaign(campaign)
        longest_stall(lambda: None, seconds=0.3)
    if session.atlas is not atlas:
        session.set_atlas(atlas)
    session.go_to(PlaceName.MAP)
    window.map.tabs.setCurrentIndex(0)
    window.map.view.show_subsector(campaign.ship.position)
