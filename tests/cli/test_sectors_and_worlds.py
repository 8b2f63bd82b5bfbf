import json

import pytest

from misjump.__main__ import main


@pytest.fixture
def reach(tmp_path):
    path = tmp_path / "Reach.sec"
    rows = ["Tor 0412 B565677-9 A Ag Ni    A 412 El", "    0513 ???????-?", "Bad 9999 B565677-9"]
    path.write_text("\n".join(rows), encoding="utf-8")
    return str(path)


def test_sectors_as_json(reach, capsys):
    assert main(["sectors", reach, "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed["sectors"] == [{"name": "Reach", "x": 0, "y": 0, "worlds": 2}]
    assert "Reach.sec, line 3" in printed["warnings"][0]


def test_worlds_as_json(reach, capsys):
    assert main(["worlds", reach, "--json"]) == 0
    known, unknown = json.loads(capsys.readouterr().out)["worlds"]
    assert known == {
        "sector": "Reach",
        "hex": "0412",
        "name": "Tor",
        "uwp": "B565677-9",
        "bases": "NS",
        "remarks": ["Ag", "Ni"],
        "zone": "amber",
        "gas_giants": 2,
        "allegiance": "El",
    }
    assert [unknown[key] for key in ("name", "zone", "gas_giants", "allegiance")] == [None] * 4


@pytest.mark.parametrize(("command", "text"), [("sectors", "Worlds: 2."), ("worlds", "0412  Tor")])
def test_text_keeps_warnings_apart(reach, capsys, command, text):
    assert main([command, reach]) == 0
    printed = capsys.readouterr()
    assert text in printed.out
    assert "line 3" in printed.err


def test_a_missing_path_is_bad_input(tmp_path, capsys):
    assert main(["sectors", str(tmp_path / "nothing"), "--json"]) == 2
    assert capsys.readouterr().out == ""
