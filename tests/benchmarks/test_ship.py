"""The Ship place in the real window, with 30 aboard and 8 turrets."""

import gc
import time
from functools import partial
from statistics import quantiles

from PySide6.QtWidgets import QApplication

from misjump.ui.kit.board.dragging import Carried
from misjump.ui.kit.board.model import Move
from misjump.ui.kit.ship_form.rows import MountRow
from misjump.ui.session import PlaceName
from tests.benchmarks.test_battle_and_log import check, opened, repeated, stall
from tests.benchmarks.universe import report
from tests.ui.kit.board.plans import crowded


def frame(plan):
    started = time.thread_time()
    plan.repaint()
    return (time.thread_time() - started) * 1000


def opening(act):
    longest = stall(act)
    (QApplication.activePopupWidget() or QApplication.activeModalWidget()).close()
    stall(lambda: None)
    return longest


def test_no_click_or_drag_stalls(qtbot):
    window = opened(qtbot, crowded())
    try:
        first_visit = stall(partial(window.session.go_to, PlaceName.SHIP))
        ship = window.ship
        plan = ship.page.posts.plan

        def swap():
            plan.make(Move("Rosa", plan.seat_left_by("Rosa"), next(targets)))

        targets = iter(seat for seat in plan.seats if seat.startswith("gunner"))
        opened_by = {
            "the time popover": ship.do.ask_time,
            "the fuel popover": ship.do.ask_fuel,
            "a character's editor": partial(ship.crew.edit, "Rosa"),
            "the ship's editor": ship.do.edit,
            "its weapons, from a turret": partial(ship.do.edit, at_weapons=True),
        }
        stalls = {
            "a move": repeated(swap),
            "passing a day": repeated(partial(ship.do.pass_time, 24 * 60)),
            "lifting someone": repeated(
                lambda: (plan.end_drag(), plan.begin_drag(Carried("Rosa")))
            ),
        }
        frames = [frame(plan) for _ in range(60)]
        plan.end_drag()
        stalls |= {name: [opening(act) for _ in range(3)] for name, act in opened_by.items()}
        stall(ship.do.edit)
        form = QApplication.activeModalWidget().form
        stall(lambda: None)
        stalls["a tab of the ship's editor"] = [
            stall(partial(form.setCurrentIndex, tab), lambda: len(form.findChildren(MountRow)) == 8)
            for tab in (1, 2, 3)
        ]
        report("Ship: a frame of the plan in mid-drag, 95%", quantiles(frames, n=20)[-1], "ms", 16)
        check("Ship", stalls, first_visit)
    finally:
        gc.unfreeze()
