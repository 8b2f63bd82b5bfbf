"""Drags crew about the real window with the real pointer, and prints what it saw as JSON.

It needs an X server and xdotool, so test_real_drag.py runs it as a program of its own.
"""

import json
import os
import subprocess
import time
import traceback

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QApplication

from misjump.atlas.loading import load_atlas
from misjump.campaign.demo import demo_campaign
from misjump.ui.kit.theme import theme
from misjump.ui.session import PlaceName, Session
from misjump.ui.shell.window import MainWindow
from tests.ui.driver import HOME, NEXT_DOOR
from tests.ui.kit.board.plans import spot_at

LONGEST_WAIT = 60


def xdotool(*words):
    subprocess.run(["xdotool", *map(str, words)], check=True, timeout=LONGEST_WAIT)


def until(what, condition, nudge=None):
    """Each yield lets Qt run, which in mid-drag it does inside QDrag's own event loop."""
    deadline = time.monotonic() + LONGEST_WAIT
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting until {what}"
        if nudge:
            nudge()
        yield


class Referee:
    def __init__(self, window):
        self.window = window
        window.session.go_to(PlaceName.SHIP)
        page = window.ship.page
        self.roster, self.stations, self.plan = (
            page.crew.roster,
            page.crew.stations,
            page.posts.plan,
        )
        self.seen = {}
        self._wobble = 0

    def play(self):
        yield from until("the window shows", self.window.windowHandle().isExposed)
        self.note("start")
        yield from self.work_the_stations()
        yield from self.work_the_plan()
        yield from self.work_the_wizard()

    def work_the_stations(self):
        stations = self.stations
        yield from self.lift(self.row("Brask"))
        yield from self.carry_to(stations, "astrogation")
        self.note("carrying")
        yield from self.let_go("dropped")

        yield from self.lift(middle(spot_at(stations, "pilot")))
        yield from self.carry_to(stations, "engineer")
        self.note("swapping")
        yield from self.let_go("swapped")

        yield from self.lift(middle(spot_at(stations, "pilot")))
        yield from self.carry_off(stations, "engineer")
        yield from self.let_go("escaped", "key", "Escape")
        xdotool("mouseup", 1)

        yield from self.lift(middle(spot_at(stations, "astrogation")))
        yield from self.carry_off(stations, "engineer")
        yield from self.let_go("taken off")

        xdotool("keydown", "ctrl")
        yield from self.lift(middle(spot_at(stations, "pilot")))
        yield from self.carry_to(stations, "astrogation")
        yield from self.let_go("copied")
        xdotool("keyup", "ctrl")

    def work_the_plan(self):
        plan = self.plan
        yield from self.lift(self.row("Rosa"))
        yield from self.carry_to(plan, "gunner@Dorsal turret")
        yield from self.let_go("gunner")

        yield from self.lift(middle(spot_at(plan, "sensors@bridge")))
        yield from self.carry_to(self.stations, "astrogation")
        yield from self.let_go("from the plan")

        yield from self.lift(middle(spot_at(plan, "captain@bridge")))
        yield from self.carry_off(plan, "pilot@bridge")
        yield from self.let_go("off the plan")

    def work_the_wizard(self):
        window = self.window
        window.session.go_to(PlaceName.MAP)
        window.map.play.plot(HOME, NEXT_DOOR)
        stations = window.map.wizard.stations
        rows = stations.rows
        yield from until("the wizard's rows show", lambda: stations.height() > 150)
        self.note("plotted")
        brask = next(each for each in stations.bench if each.face.name == "Brask")
        yield from self.lift(middle(brask), lambda: rows.carried)
        first = spot_at(rows, "astrogation")
        yield from until(
            "the row lights", lambda: rows.target == "astrogation", lambda: self.move(middle(first))
        )
        self.seen["over the wizard"] = [each.figure for each in rows.previews.values()]
        xdotool("mouseup", 1)
        yield from until("the drag ends", lambda: not rows.carried)
        self.note("in the wizard")

    def note(self, step):
        campaign = self.window.session.campaign
        self.seen[step] = {
            "prompt": self.window.map.wizard.card.prompt.headline.text(),
            "stations": dict(campaign.stations),
            "roles": {name: posts[0].role for name, posts in campaign.battle_roles.items()},
            "previews": {seat: one.verdict for seat, one in self.stations.previews.items()},
            "on the plan": {seat: one.figure for seat, one in self.plan.previews.items()},
        }

    def row(self, name):
        item = next(each for each in map(self.roster.item, range(8)) if each.text() == name)
        self.roster.scrollToItem(item)
        return self.roster.viewport().mapToGlobal(self.roster.visualItemRect(item).center())

    def move(self, point):
        # A pointer that stays on one pixel makes no event.
        self._wobble = 1 - self._wobble
        xdotool("mousemove", point.x() + self._wobble, point.y())

    def lift(self, start, has_begun=None):
        self.move(start)
        xdotool("mousedown", 1)
        has_begun = has_begun or (lambda: self.stations.carried)
        yield from until("a drag begins", has_begun, lambda: self.move(start + QPoint(30, 0)))

    def carry_to(self, board, seat):
        point = middle(spot_at(board, seat))
        yield from until("the seat lights", lambda: board.target == seat, lambda: self.move(point))

    def carry_off(self, board, by_way_of):
        yield from self.carry_to(board, by_way_of)
        away = self.row("Tamsin")
        yield from until("it leaves", lambda: not board.target, lambda: self.move(away))

    def let_go(self, step, *words):
        xdotool(*(words or ("mouseup", 1)))
        yield from until("the drag ends", lambda: not self.stations.carried)
        self.note(step)


def middle(widget):
    return widget.mapToGlobal(widget.rect().center())


def main():
    application = QApplication([])
    theme().load()
    window = MainWindow(Session(load_atlas().atlas, demo_campaign()))
    window.show()
    referee = Referee(window)
    steps = referee.play()

    def step():
        try:
            next(steps)
        except Exception as end:
            if not isinstance(end, StopIteration):
                traceback.print_exc()
            print(json.dumps(referee.seen), flush=True)
            # Closing would ask about unsaved work, and a failed drag may still hold the loop.
            os._exit(0 if isinstance(end, StopIteration) else 1)

    timer = QTimer(interval=20)
    timer.timeout.connect(step)
    timer.start()
    application.exec()


if __name__ == "__main__":
    main()
