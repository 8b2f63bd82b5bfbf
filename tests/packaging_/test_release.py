"""The last commit, installed as a referee would get it. Run with ``-m release``."""

import os
import sys
import tomllib
import venv

import pytest

from tests.packaging_ import trials
from tests.packaging_.trials import program_in, run
from tests.support import ROOT

pytestmark = pytest.mark.release


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clone")
    run("git", "clone", ROOT, folder)
    return folder


def test_pip_installs_it_from_a_git_url(clone, tmp_path):
    environment = tmp_path / "environment"
    venv.create(environment, with_pip=True, symlinks=sys.platform != "win32")
    run(program_in(environment, "pip"), "install", f"git+{clone.as_uri()}")
    trials.check_files(next(environment.rglob("site-packages/misjump")), clone)
    trials.check_command_line(program_in(environment, "misjump"), tmp_path)
    trials.check_window(program_in(environment, "misjump"), tmp_path, "git")


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="the oldest PyYAML has no wheel for it")
def test_the_tests_pass_with_the_lowest_versions_allowed(clone, tmp_path):
    project = tomllib.loads((clone / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lowest = [each.replace(">=", "==") for each in project["dependencies"]]
    environment = tmp_path / "environment"
    venv.create(environment, with_pip=True, symlinks=sys.platform != "win32")
    tools = ("hatchling", "hypothesis", "pytest", "pytest-qt")
    run(program_in(environment, "pip"), "install", "--editable", clone, *lowest, *tools)
    run(program_in(environment, "python"), "-P", "-m", "pytest", "-q", "--tb=short", cwd=clone)


@pytest.mark.skipif(sys.platform != "linux", reason="tries the Linux archive")
def test_the_desktop_program_works_from_its_archive_alone(clone, tmp_path):
    run(sys.executable, clone / "packaging" / "launch.py", "--desktop")
    place = tmp_path / "Jeux de rôle"
    place.mkdir()
    run("tar", "-xf", *clone.glob("dist/*.tar.gz"), "-C", place)
    folder = place / "Misjump"
    package = folder / "_internal" / "misjump"
    trials.check_files(package, clone)
    notices = {path.stem.lower() for path in (package / "resources" / "legal").iterdir()}
    assert notices >= {"python", "networkx", "pyyaml", "platformdirs", "truststore", "gnu-lgpl-3"}
    assert notices & {"charset-normalizer", "charset_normalizer"}

    hidden = clone.rename(clone.with_name("out-of-reach"))
    try:
        trials.check_command_line(folder / "misjump", tmp_path)
        trials.check_window(folder / "misjump", tmp_path, "desktop")
    finally:
        hidden.rename(clone)

    variables = os.environ | {"XDG_DATA_HOME": str(tmp_path)}
    entry = tmp_path / "applications" / "misjump.desktop"
    run(folder / "add-to-menu.sh", env=variables)
    assert f'Exec="{folder}/misjump" %f' in entry.read_text(encoding="utf-8")
    assert (folder / "misjump.png").is_file()
    run(folder / "add-to-menu.sh", "--remove", env=variables)
    assert not entry.exists()
    trials.check_every_command_loads(folder / "misjump", tmp_path)
