import sys

import pytest
from launcher import system
from launcher.console import SetupError

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system packages")

MISSING = ["libxcb-icccm.so.4", "Xvfb"]


def pretend(monkeypatch, manager, user):
    """Returns the list that gathers the commands run."""
    run = []
    monkeypatch.setattr(system.shutil, "which", lambda name: name == manager)
    monkeypatch.setattr(system.os, "geteuid", lambda: user)
    monkeypatch.setattr(system, "succeeds", lambda command, _: run.append(command))
    return run


@pytest.mark.parametrize(
    ("manager", "advice"),
    [
        ("apt-get", "sudo apt-get install -y --no-install-recommends libxcb-icccm4 xvfb"),
        ("pacman", "sudo pacman -S --needed --noconfirm xcb-util-wm xorg-server-xvfb"),
        ("dnf", "sudo dnf install -y 'libxcb-icccm.so.4()(64bit)' /usr/bin/Xvfb"),
        ("another", "the system's package manager"),
    ],
)
def test_a_user_is_told_what_to_run(monkeypatch, manager, advice):
    run = pretend(monkeypatch, manager, user=1000)
    with pytest.raises(SetupError, match=r"lacks libxcb-icccm\.so\.4, Xvfb") as error:
        system.provide(lambda: MISSING, "which the tests need")
    assert advice in str(error.value)
    assert run == []


def test_root_installs_what_is_missing(monkeypatch):
    run = pretend(monkeypatch, "apt-get", user=0)
    system.provide(lambda: [] if run else MISSING, "which the tests need")
    assert [command[1] for command in run] == ["update", "install"]


def test_an_install_that_did_not_help_is_an_error(monkeypatch):
    pretend(monkeypatch, "apt-get", user=0)
    with pytest.raises(SetupError, match="Xvfb"):
        system.provide(lambda: MISSING, "which the tests need")


def test_missing_libraries_are_read_from_ldd(tmp_path, monkeypatch):
    ldd = tmp_path / "ldd"
    report = r"\tlibGL.so.1 => not found\n\tlibc.so.6 => /lib/libc.so.6\n\tlibGL.so.1 => not found"
    ldd.write_text(f"#!/bin/sh\nprintf '{report}'\n")
    ldd.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert system.missing_libraries([tmp_path / "plugin.so"]) == ["libGL.so.1"]
