import os
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from misjump.cli.main import run_command
from misjump.errors import BadInputError
from misjump.starmap.style import load_style
from tests.handouts.printed import svg_words


def test_it_draws_the_place_in_the_middle_with_no_display(tmp_path):
    sectors, image = tmp_path / "deep.tab", tmp_path / "tallow.png"
    sectors.write_text("Hex\tName\tUWP\n0405\tTallow\tA867977-C\n", encoding="utf-8")
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    options = ["--sectors", sectors, "--at", "Tallow", "--image", image, "--size", "400x300"]
    subprocess.run(
        [sys.executable, "-m", "misjump", "map", *options],
        env={name: value for name, value in os.environ.items() if name not in unset},
        check=True,
    )
    picture = QImage(image)
    assert (picture.width(), picture.height()) == (400, 300)
    assert picture.pixelColor(200, 150) == load_style().colours.wet


@pytest.mark.parametrize(
    "option", ["--scale=0", "--scale=nan", "--scale=big", "--size=800", "--size=99999x600"]
)
def test_a_bad_scale_or_size_is_explained(tmp_path, option):
    with pytest.raises(BadInputError, match=r"is not a (number|size)"):
        run_command(["map", "--at", "0,0 0101", "--image", str(tmp_path / "map.png"), option])


@pytest.mark.parametrize(
    ("option", "title"),
    [
        ("--area=subsector", "Threshold subsector"),
        ("--area=sector", "Lantern Reach"),
        ("--jump=3", "Jump-3 from Wayfarer"),
    ],
)
def test_it_makes_titled_handouts(qapp, tmp_path, option, title):
    run_command(["map", "--at", "Wayfarer", "--image", str(tmp_path / "a.svg"), option])
    assert title in svg_words(tmp_path / "a.svg")


@pytest.mark.parametrize("option", ["--jump=1", "--size=200x200"])
def test_the_ink_style_is_on_white(qapp, tmp_path, option):
    path = tmp_path / "a.png"
    run_command(["map", "--at", "Wayfarer", "--image", str(path), "--style=ink", option])
    assert QImage(path).scaled(1, 1, mode=Qt.SmoothTransformation).pixelColor(0, 0).value() > 200


def test_a_handout_takes_no_size(tmp_path):
    with pytest.raises(BadInputError, match="leave out --scale and --size"):
        run_command(["map", "--at=x", f"--image={tmp_path / 'a.png'}", "--jump=2", "--scale=9"])
