import runpy
import subprocess
import sys
from types import SimpleNamespace

import pytest
from launcher import jobs

from tests.support import ROOT

X11 = {"DISPLAY": ":0"}


@pytest.mark.parametrize(
    ("arguments", "variables", "plugins"),
    [
        ("", X11, ["xcb"]),
        ("--sectors map", X11, ["xcb"]),
        ("", {}, []),
        ("", {"QT_QPA_PLATFORM": "offscreen"}, ["offscreen"]),
        ("", {"WAYLAND_DISPLAY": "wayland-0", **X11}, []),
        ("--version", X11, []),
        ("sectors --json", X11, []),
        ("map --at Wayfarer --image=map.png", X11, ["offscreen"]),
    ],
)
def test_a_run_waits_only_for_the_libraries_that_it_uses(
    monkeypatch, arguments, variables, plugins
):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.setenv(name, variables.get(name, ""))
    # A system on which every plugin but Wayland's lacks one library, named after it.
    monkeypatch.setattr(jobs, "missing_libraries", lambda name: [name] * (name != "wayland"))
    environment = SimpleNamespace(python=sys.executable, qt_plugin=str)
    assert jobs.lacking_libraries(environment, arguments.split()) == plugins


def test_one_failed_linter_fails_the_job_and_the_rest_still_run(monkeypatch, capsys):
    run = []

    def pretend(command, **_):
        run.append(command[0])
        return subprocess.CompletedProcess(command, returncode=int(len(run) == 1))

    monkeypatch.setattr(jobs.subprocess, "run", pretend)
    environment = SimpleNamespace(root=ROOT, program=str, prepare=lambda tools: None)
    assert jobs.run_linters(environment) == 1
    assert run == ["ruff", "ruff", "mypy", "lint-imports"]
    assert "Failed: ruff check .\n" in capsys.readouterr().err


def test_an_old_python_is_told_so(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 10, 4))
        with pytest.raises(SystemExit, match=r"needs Python 3\.11 or later"):
            runpy.run_path(str(ROOT / "packaging" / "launch.py"), run_name="__main__")
