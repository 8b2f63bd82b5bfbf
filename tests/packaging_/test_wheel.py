"""The wheel, built and installed with no network: its libraries are borrowed from this Python."""

import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.packaging_ import trials
from tests.packaging_.trials import program_in, run
from tests.support import ROOT


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-P", "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    made = folder / "environment"
    venv.create(made, symlinks=sys.platform != "win32")
    python = program_in(made, "python")
    pip = [sys.executable, "-I", "-m", "pip", "--python", python, "install"]
    run(*pip, "--no-index", "--no-deps", "--no-compile", *folder.glob("*.whl"))
    # A folder named in a .pth file has its own left unread, so the checkout stays out of reach.
    packages = sysconfig.get_path("purelib", "venv", {"base": made})
    Path(packages, "borrowed.pth").write_text(sysconfig.get_path("purelib"), encoding="locale")
    return made


def test_it_holds_every_file_and_finds_them_in_itself(environment, tmp_path):
    ask = "from misjump.files.bundled import bundled; print(bundled())"
    answer = run(program_in(environment, "python"), "-Xutf8", "-c", ask, cwd=tmp_path)
    package = Path(answer.strip())
    assert package.is_relative_to(environment.resolve())
    trials.check_files(package, ROOT)


def test_its_command_line_works(environment, tmp_path):
    trials.check_command_line(program_in(environment, "misjump"), tmp_path)


def test_every_command_loads(environment, tmp_path):
    trials.check_every_command_loads(program_in(environment, "misjump"), tmp_path)


def test_its_window_plays_a_jump(environment, tmp_path):
    trials.check_window(program_in(environment, "misjump-window"), tmp_path, "wheel")
