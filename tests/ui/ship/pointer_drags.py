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
from misjump.ui.session import Session
from misjump.ui.shell.window import MainWindow
from tests.ui.driver import NEXT_DOOR

PATIENCE = 60


def xdotool(*words):
    subprocess.run(["xdotool", *map(str, words)], check=True, timeout=PATIENCE)


def until(what, condition, nudge=None):
    """Each yield lets Qt run, which in mid-drag it does inside QDrag's own event loop."""
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting until {what}"
        if nudge:
            nudge()
        yield


class Referee:
    def __init__(self, window):
        self.window = window
        self.roster = window.ship.crew.roster
        self.seats = window.ship.crew.stations.board.seats
        self.seen = {}
        self._wobble = 0

    def play(self):
        window, seats = self.window, self.seats
        yield from until("the window shows", lambda: window.windowHandle().isExposed())
        window.map.wizard.course.set_destination(NEXT_DOOR)
        yield from until("there is a prompt", window.map.wizard.card.prompt.headline.text)
        self.note("start")

        yield from self.lift(lambda: self.row("Brask"))
        yield from self.carry_to(seats["astrogation"])
        self.note("carrying")
        yield from self.let_go("mouseup", 1)
        self.note("dropped")

        yield from self.lift(lambda: middle(seats["pilot"]))
        yield from self.carry_to(seats["engineer"])
        self.note("swapping")
        yield from self.let_go("mouseup", 1)
        self.note("swapped")

        yield from self.lift(lambda: middle(seats["pilot"]))
        yield from self.carry_off()
        yield from self.let_go("key", "Escape")
        xdotool("mouseup", 1)
        self.note("escaped")

        yield from self.lift(lambda: middle(seats["astrogation"]))
        yield from self.carry_off()
        yield from self.let_go("mouseup", 1)
        self.note("taken off")

        xdotool("keydown", "ctrl")
        yield from self.lift(lambda: middle(seats["pilot"]))
        yield from self.carry_to(seats["astrogation"])
        yield from self.let_go("mouseup", 1)
        xdotool("keyup", "ctrl")
        self.note("copied")

    def note(self, step):
        self.seen[step] = {
            "prompt": self.window.map.wizard.card.prompt.headline.text(),
            "stations": dict(self.window.session.campaign.stations),
            "previews": {k: s.preview.verdict for k, s in self.seats.items() if s.preview},
        }

    def row(self, name):
        item = next(each for each in map(self.roster.item, range(8)) if each.text() == name)
        self.roster.scrollToItem(item)
        return self.roster.viewport().mapToGlobal(self.roster.visualItemRect(item).center())

    def is_dragging(self):
        return any(seat.preview for seat in self.seats.values())

    def is_over_a_seat(self):
        return any(seat.is_target for seat in self.seats.values())

    def move(self, point):
        # A pointer that stays on one pixel makes no event.
        self._wobble = 1 - self._wobble
        xdotool("mousemove", point.x() + self._wobble, point.y())

    def lift(self, place):
        start = place()
        self.move(start)
        xdotool("mousedown", 1)
        yield from until(
            "a drag begins", self.is_dragging, lambda: self.move(start + QPoint(30, 0))
        )

    def carry_to(self, seat):
        yield from until("the seat lights", lambda: seat.is_target, lambda: self.move(middle(seat)))

    def carry_off(self):
        yield from self.carry_to(self.seats["engineer"])
        away = middle(self.window.map)
        yield from until("it leaves", lambda: not self.is_over_a_seat(), lambda: self.move(away))

    def let_go(self, *words):
        xdotool(*words)
        yield from until("the drag ends", lambda: not self.is_dragging())


def middle(widget):
    return widget.mapToGlobal(widget.rect().center())


def main():
    application = QApplication([])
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
