"""What any installed Misjump must manage, run from a folder outside the checkout."""

import contextlib
import json
import os
import shutil
import subprocess
import sys
import time

import pytest
import yaml

from misjump.cli.main import COMMANDS
from misjump.files.home import home_folder
from tests.support import ROOT

JUMP = ("jump", "--from", "0,0 1326", "--to", "0,0 1427", "--seed", "1")
SCREENSHOTS = ROOT / "build" / "screenshots"


def run(*command, **options):
    done = subprocess.run(
        command, capture_output=True, encoding="utf-8", errors="replace", check=False, **options
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def program_in(environment, name):
    return environment / (f"Scripts/{name}.exe" if sys.platform == "win32" else f"bin/{name}")


def check_files(package, source):
    for name in ("docs", "resources", "sectors"):
        wanted = [path for path in (source / name).rglob("*") if path.is_file()]
        assert wanted
        assert [path for path in wanted if not (package / path.relative_to(source)).exists()] == []
    assert (package / "LICENSE").is_file()


def check_every_command_loads(program, folder):
    usage = run(program, "--help", cwd=folder)
    assert [name for name in COMMANDS if name not in usage] == []


def check_command_line(program, folder):
    answer = run(program, *JUMP, "--outcome=misdirected", "--image=jump.png", "--json", cwd=folder)
    assert json.loads(answer)["outcome"] == "misdirected"
    assert (folder / "jump.png").read_bytes().startswith(b"\x89PNG")
    # Routes load networkx.
    assert "Wayfarer" in run(program, "route", *JUMP[1:5], "--jump", "2", cwd=folder)


def check_window(program, folder, name):
    """Plays the demo's first jump with typed dice, saves it, and opens the manual."""
    campaign = folder / "campaign.yaml"
    shutil.copy(ROOT / "resources" / "demo.yaml", campaign)

    def ship_hex():
        return yaml.safe_load(campaign.read_text(encoding="utf-8"))["ships"][0]["hex"]

    with _screen() as screen, _running([program, campaign], cwd=folder, env=screen.variables):
        screen.focus("Long Odds")
        screen.press("ctrl+j")
        screen.enter("0,0 1427", "10", "10", "10")
        screen.photograph(f"{name}-jump")
        screen.enter("")
        screen.press("ctrl+s")
        _wait(lambda: ship_hex() == "1427", "the jump was not made and saved")
        screen.press("F1")
        screen.focus("Misjump manual")
        screen.photograph(f"{name}-manual")
    assert not (home_folder() / "crash.log").exists()


class _Screen:
    def __init__(self, display):
        self.variables = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}

    def focus(self, title):
        search = ["search", "--sync", "--onlyvisible", "--name", title]
        self._xdotool(*search, "windowfocus", "--sync", "sleep", "1")

    def press(self, keys):
        self._xdotool("key", keys, "sleep", "0.3")

    def enter(self, *lines):
        for line in lines:
            self._xdotool("type", line)
            self.press("Return")

    def photograph(self, name):
        if shutil.which("import"):
            SCREENSHOTS.mkdir(parents=True, exist_ok=True)
            run("import", "-window", "root", SCREENSHOTS / f"{name}.png", env=self.variables)

    def _xdotool(self, *words):
        run("xdotool", *words, env=self.variables, timeout=60)


@contextlib.contextmanager
def _screen():
    if not (sys.platform == "linux" and shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("playing in the window needs Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"]
    with _running([*command, "-noreset"], stdout=subprocess.PIPE, text=True) as server:
        yield _Screen(f":{int(server.stdout.readline())}")


@contextlib.contextmanager
def _running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def _wait(is_done, failure):
    for _ in range(200):
        if is_done():
            return
        time.sleep(0.1)
    pytest.fail(failure)
