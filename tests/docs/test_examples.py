"""What the manual prints for the reader to type is run as it stands."""

import json
import re
import shlex
from pathlib import Path

import pytest

from misjump.__main__ import main
from misjump.cli.main import COMMANDS
from tests.docs.pages import PAGES

_CODE = re.compile(r"^```.*?^```|(?:^    [^\n]*\n)+", re.MULTILINE | re.DOTALL)
_COMMAND = re.compile(r"^ *misjump ((?:.*\\\n)*.*)", re.MULTILINE)
_PLACEHOLDER = re.compile(r"\b(PATH|PLACE|FILE|CAMPAIGN|N)\b")
_FLAG = re.compile(r"--[a-z][a-z-]*")
_YAML = re.compile(r"```yaml\n(.*?)```", re.DOTALL)


def examples(text):
    code = "\n".join(_CODE.findall(text))
    lines = (line.replace("\\\n", " ") for line in _COMMAND.findall(code))
    return [shlex.split(line, comments=True) for line in lines if not _PLACEHOLDER.search(line)]


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("page", [page for page, text in PAGES.items() if examples(text)])
def test_a_pages_examples_run_in_order(qapp, capsys, page):
    if "campaign new" not in PAGES[page]:
        # Such a page speaks of a campaign that the reader already has.
        main(["campaign", "new", "game.yaml", "--demo"])
        capsys.readouterr()
    for arguments in examples(PAGES[page]):
        assert arguments[0] in COMMANDS, "this would open the window and wait"
        assert main(arguments) == 0, arguments
        printed = capsys.readouterr()
        assert not printed.err, arguments
        if "--json" in arguments:
            assert json.loads(printed.out)
        if "--image" in arguments:
            assert Path(arguments[arguments.index("--image") + 1]).stat().st_size


def test_every_command_has_an_example():
    assert {arguments[0] for arguments in examples(PAGES["command-line.md"])} == set(COMMANDS)


@pytest.mark.parametrize(
    "command", [*COMMANDS, *(f"campaign {job}" for job in ("new", "show", "log", "import"))]
)
def test_every_flag_is_in_the_manual(capsys, command):
    with pytest.raises(SystemExit):
        main([*command.split(), "--help"])
    flags = set(_FLAG.findall(capsys.readouterr().out))
    assert "--help" in flags
    assert flags - set(_FLAG.findall(PAGES["command-line.md"])) == set()


def test_the_campaign_files_examples_make_one_campaign(capsys):
    text = "".join(_YAML.findall(PAGES["campaign-file.md"]))
    Path("game.yaml").write_text(text, encoding="utf-8")
    assert main(["campaign", "show", "game.yaml"]) == 0
    assert "Deep Night" in capsys.readouterr().out


def test_the_house_rules_example_is_played(capsys):
    Path("ours.yaml").write_text(_YAML.search(PAGES["house-rules.md"])[1], encoding="utf-8")
    jump = "jump --from Wayfarer --to Tinderbox --outcome arrived --roll jump-time=6 --json"
    assert main([*jump.split(), "--rules", "ours.yaml"]) == 0
    assert json.loads(capsys.readouterr().out)["hours_in_jump"] == 148 + 6
