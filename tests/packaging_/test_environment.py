import re
import shutil
import tomllib

import pytest
from launcher import environment as module
from launcher.console import SetupError
from launcher.environment import Environment

from tests.support import ROOT


class Steps:
    """Stands in for venv and pip, which take a minute and the network."""

    def __init__(self):
        self.run = []
        self.pip = lambda: True

    def __call__(self, command):
        if "venv" in command:
            python = Environment(command[-1].parent).python
            python.parent.mkdir()
            python.touch()
            self.run.append("venv")
            return True
        if "--editable" in command:
            self.run.append("tools" if str(command[-1]).endswith("[dev]") else "program")
        return self.pip()

    def of(self, root, tools=False):
        self.run = []
        Environment(root).prepare(tools=tools)
        return self.run


@pytest.fixture
def steps(monkeypatch):
    steps = Steps()
    monkeypatch.setattr(module, "succeeds", steps)
    monkeypatch.setattr(module, "provide", lambda *_: None)
    return steps


@pytest.fixture
def root(tmp_path):
    root = tmp_path / "checkout"
    (root / "packaging").mkdir(parents=True)
    for name in ("pyproject.toml", "packaging/constraints.txt"):
        shutil.copy(ROOT / name, root / name)
    return root


def test_set_up_is_done_once_and_the_tools_are_added_when_needed(steps, root):
    assert steps.of(root) == ["venv", "program"]
    assert steps.of(root) == []
    assert steps.of(root, tools=True) == ["tools"]
    assert steps.of(root, tools=True) == steps.of(root) == []


def test_new_pins_are_installed(steps, root):
    steps.of(root)
    (root / "packaging" / "constraints.txt").write_text("PyYAML==6.0.1\n")
    assert steps.of(root) == ["program"]


def test_a_moved_checkout_starts_afresh(steps, root):
    steps.of(root)
    assert steps.of(root.rename(root.with_name("moved"))) == ["venv", "program"]


def test_an_environment_that_lost_its_python_starts_afresh(steps, root):
    steps.of(root)
    Environment(root).python.unlink()
    assert steps.of(root) == ["venv", "program"]


def test_an_interrupted_set_up_starts_afresh(steps, root):
    def interrupt():
        raise KeyboardInterrupt

    steps.of(root)
    steps.pip = interrupt
    with pytest.raises(KeyboardInterrupt):
        steps.of(root, tools=True)
    steps.pip = lambda: True
    assert steps.of(root) == ["venv", "program"]


def test_failing_to_fetch_the_tools_leaves_the_program_ready(steps, root):
    steps.of(root)
    steps.pip = lambda: False
    with pytest.raises(SetupError, match=r"could not be installed.*macOS 12"):
        steps.of(root, tools=True)
    assert steps.of(root) == []


def test_an_environment_made_by_someone_else_is_left_alone(steps, root):
    (root / ".venv").mkdir()
    (root / ".venv" / "pyvenv.cfg").touch()
    for _ in range(2):
        with pytest.raises(SetupError, match="not made by this launcher"):
            steps.of(root)
    assert (root / ".venv" / "pyvenv.cfg").exists()


def test_every_requirement_is_pinned_by_name_and_version_alone():
    lines = (ROOT / "packaging" / "constraints.txt").read_text(encoding="utf-8").splitlines()
    pins = [line for line in lines if not line.startswith("#")]
    assert all(re.fullmatch(r"([\w-]+=|PySide6_Essentials<)=[\w.]+", pin) for pin in pins)
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    project = settings["project"]
    needs = project["dependencies"] + project["optional-dependencies"]["dev"]

    def names(requirements):
        return {re.match(r"[\w-]+", each)[0].lower().replace("_", "-") for each in requirements}

    assert names(needs + settings["build-system"]["requires"]) <= names(pins)
