import json
import shlex
import subprocess
import sys

import pytest
from PySide6.QtGui import QImage

from misjump.__main__ import main
from misjump.starmap.style import load_style
from tests.support import real_data

HOLLER = shlex.split(
    "--rules interstellar-wars --astrogation 2 --pilot 2 --engineer 3 --roll astrogation=7 "
    "--roll pilot=11 --roll engineer=2,9,2,3 --roll engineer-mishap=5 --roll direction=6 "
    "--roll distance=12 --roll parsecs=27"
)
COURSE = ["--from", "0,0 1326", "--to", "0,0 1427"]


@pytest.fixture
def jump(capsys):
    def run(*arguments):
        assert main(["jump", *arguments, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_the_example_on_the_real_solomani_rim(jump):
    sectors = str(real_data("sectors", "IW"))
    report = jump("--sectors", sectors, "--from", "Shulgiili", "--to", "Shuruppak", *HOLLER)
    assert report["outcome"] == "misdirected"
    assert report["actual"] == {
        "sector": "Alpha Crucis",
        "x": 1,
        "y": 3,
        "hex": "0839",
        "world": None,
    }
    assert report["warnings"] == []


def test_the_example_in_the_starter_setting_draws_its_three_markers(jump, qapp, tmp_path):
    report = jump(*COURSE, *HOLLER, "--image", str(tmp_path / "holler.png"))
    assert [report["actual"][key] for key in ("x", "y", "hex")] == [1, 0, "0839"]
    checks = [(roll["needs"], roll["total"]) for roll in report["rolls"] if roll["target"]]
    assert checks == [(5, 7), (4, 11), (3, 2), (3, 9), (4, 2), (4, 3)]
    image = QImage(str(tmp_path / "holler.png"))
    pixels = set(memoryview(image.constBits()).cast("I"))
    colours = load_style().colours
    assert {colours.origin.rgb(), colours.intended.rgb(), colours.actual.rgb()} <= pixels


def test_a_seed_repeats_a_jump(jump):
    runs = [jump(*COURSE, "--outcome", "misdirected", "--seed", seed) for seed in "112"]
    assert runs[0] == runs[1] != runs[2]


def test_a_disaster_has_no_actual_place_and_an_abort_stays_home(jump):
    assert jump(*COURSE, "--outcome", "disaster")["actual"] is None
    aborted = jump(*COURSE, "--retries", "1", "--roll", "astrogation=4,4")
    assert (aborted["outcome"], aborted["actual"]) == ("aborted", aborted["origin"])


def test_uncharted_space_has_no_sector_name(jump):
    report = jump("--from", "9,9 0101", "--to", "9,9 0102", "--outcome", "arrived")
    assert report["actual"] == {"sector": None, "x": 9, "y": 9, "hex": "0102", "world": None}


def test_gurps_without_skills_is_a_warning(jump):
    report = jump(*COURSE, "--rules", "gurps", "--pilot", "12")
    assert report["warnings"][0].endswith("--astrogation, --engineer")


def test_an_unused_total_is_a_warning(jump):
    report = jump(*COURSE, "--outcome", "arrived", "--roll", "pilot=8")
    assert report["warnings"] == ["--roll pilot: 8 went unused"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--roll", "pilot=13"], "2 to 12"),
        (["--roll", "pilot=x"], "expected totals"),
        (["--roll", "cook=3"], "no such roll"),
        (
            ["--outcome", "misdirected", "--roll", "distance=3", "--roll", "parsecs=9"],
            "1D6 cannot show 9",
        ),
        (["--jump", "1"], "2 parsecs; this ship has jump-1"),
        (["--retries", "-1"], "whole number from 0"),
        (["--rules", "d20"], "neither a house-rules file"),
        (["--to", "Nowhere At All"], "Nowhere At All"),
    ],
)
def test_bad_input_exits_with_one_message(capsys, arguments, message):
    assert main(["jump", *COURSE, *arguments, "--json"]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("misjump:")) == ("", 1)
    assert message in err


def test_a_jump_without_a_picture_never_loads_qt():
    script = (
        "import sys; from misjump.__main__ import main; "
        f"assert main({['jump', *COURSE]!r}) == 0; assert 'PySide6' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)


def test_months_overdue_are_named_as_they_were_given(jump):
    rolls = jump(*COURSE, "--months-overdue", "2", "--seed", "1")["rolls"]
    assert "Maintenance 2 months overdue" in {dm["name"] for roll in rolls for dm in roll["dms"]}
