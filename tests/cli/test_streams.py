"""The real program's standard output and error, as a script meets them."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from misjump.__main__ import main

FULL_DISK = Path("/dev/full")
needs_full_disk = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")


def misjump(*arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **variables):
    kept = {name: value for name, value in os.environ.items() if name != "PYTHONIOENCODING"}
    return subprocess.run(
        [sys.executable, "-m", "misjump", *arguments],
        stdout=stdout,
        stderr=stderr,
        env=kept | variables,
        check=False,
    )


@pytest.fixture
def campaign(tmp_path):
    path = tmp_path / "Zoë → Ωmega.yaml"
    assert main(["campaign", "new", str(path)]) == 0
    return path


def test_piped_output_is_utf_8_whatever_the_locale(campaign):
    plain = campaign.rename(campaign.with_name("plain.yaml"))
    narrow = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert "Zoë → Ωmega" in misjump("campaign", "show", plain, **narrow).stdout.decode()


def test_errors_are_utf_8_too():
    assert "Ωmega" in misjump("system", "Ωmega").stderr.decode()


def test_a_chosen_encoding_is_kept_and_never_fails(campaign):
    done = misjump("campaign", "show", campaign, PYTHONIOENCODING="cp1252")
    assert "Zoë ? ?mega" in done.stdout.decode("cp1252")


@pytest.mark.parametrize("argument", ["worlds", "sectors", "--version"])
def test_a_closed_pipe_is_no_error(argument):
    reading, writing = os.pipe()
    os.close(reading)
    done = misjump(argument, stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")


@needs_full_disk
@pytest.mark.parametrize("argument", ["worlds", "sectors", "--help", "--version"])
def test_a_failed_write_has_its_own_status(argument):
    with FULL_DISK.open("wb") as full:
        done = misjump(argument, stdout=full)
    assert done.returncode == 3
    assert done.stderr == b"misjump: standard output cannot be written: No space left on device\n"


@needs_full_disk
def test_bad_input_keeps_its_status_when_it_cannot_be_explained():
    with FULL_DISK.open("wb") as full:
        assert misjump("system", "Nowhere at all", stderr=full).returncode == 2


def test_a_program_without_a_console_still_does_its_work(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["campaign", "new", str(tmp_path / "new.yaml")]) == 0
    assert (tmp_path / "new.yaml").is_file()
    assert main(["system", "Nowhere at all"]) == 2
