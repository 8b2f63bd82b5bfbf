"""A QDrag does nothing offscreen, so these drags are made on an X server of their own."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT


@pytest.fixture(scope="module")
def display():
    if missing := [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]:
        pytest.skip(f"a real pointer drag needs {' and '.join(missing)}")
    # Xvfb picks a free display, and prints its number once it is ready.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(
        [*command, "-noreset"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            number = server.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def seen(display, tmp_path_factory):
    settings = {
        "DISPLAY": display,
        "QT_QPA_PLATFORM": "xcb",
        "QT_SCALE_FACTOR": "1",
        "MISJUMP_HOME": str(tmp_path_factory.mktemp("home")),
    }
    done = subprocess.run(
        [sys.executable, "-m", "tests.ui.ship.pointer_drags"],
        cwd=ROOT,
        env=os.environ | settings,
        capture_output=True,
        text=True,
        timeout=300,
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Traceback" not in done.stderr, done.stderr
    return json.loads(done.stdout)


def target(step):
    return int(re.search(r"(\d+)(?:\+| or)", step["prompt"])[1])


def test_a_drop_from_the_roster_takes_a_station(seen):
    assert seen["dropped"]["stations"] == {**seen["start"]["stations"], "astrogation": "Brask"}


def test_every_station_and_post_shows_the_dm_in_mid_drag(seen):
    assert seen["carrying"]["previews"] == {
        "astrogation": "−4 untrained",
        "pilot": "−2 untrained",
        "engineer": "−4 untrained",
    }
    on_the_plan = seen["carrying"]["on the plan"]
    assert (on_the_plan["gunner@Ventral turret"], on_the_plan["pilot@bridge"]) == ("+3", "−2")
    assert seen["carrying"]["stations"] == seen["start"]["stations"]
    assert seen["swapping"]["previews"]["pilot"] == "+2 trained"


def test_a_drag_between_stations_swaps(seen):
    assert seen["swapped"]["stations"] == {
        "astrogation": "Brask",
        "pilot": "Nikki",
        "engineer": "Rosa",
    }


def test_escape_changes_nothing_but_a_drop_elsewhere_takes_them_off(seen):
    assert seen["escaped"]["stations"] == seen["swapped"]["stations"]
    assert seen["taken off"]["stations"] == {"pilot": "Nikki", "engineer": "Rosa"}


def test_with_control_held_they_work_both_stations(seen):
    assert seen["copied"]["stations"] == {**seen["taken off"]["stations"], "astrogation": "Nikki"}


def test_a_drop_on_a_turret_swaps_with_its_gunner(seen):
    assert seen["gunner"]["roles"] == {**seen["start"]["roles"], "Rosa": "gunner", "Brask": "pilot"}


def test_a_drag_from_the_plan_to_a_station_keeps_the_battle_role(seen):
    assert seen["from the plan"]["stations"]["astrogation"] == "Milford"
    assert seen["from the plan"]["roles"] == seen["gunner"]["roles"]


def test_a_drag_from_the_plan_to_the_roster_takes_them_off_their_post(seen):
    assert seen["gunner"]["roles"].keys() - seen["off the plan"]["roles"].keys() == {
        "Captain Oyelaran"
    }


def test_a_drop_in_the_wizard_shows_each_dm_and_changes_the_roll_needed(seen):
    assert seen["over the wizard"] == ["−4", "−2", "−4"]
    assert "Milford" in seen["plotted"]["prompt"]
    assert "Brask" in seen["in the wizard"]["prompt"]
    assert target(seen["in the wizard"]) == target(seen["plotted"]) + 6
