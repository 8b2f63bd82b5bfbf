import json

import pytest

from misjump.__main__ import main
from tests.campaign.sheets.reading import INPUTS


@pytest.fixture
def run(capsys, tmp_path):
    def run_(job, *more):
        status = main(["campaign", job, str(tmp_path / "game.yaml"), *map(str, more), "--json"])
        out, error = capsys.readouterr()
        return json.loads(out) if status == 0 else (status, error)

    run_("new", "--demo")
    return run_


def test_every_source_is_added_and_saved(run, tmp_path):
    (tmp_path / "bad.txt").write_text("Al 777777\nBo 7A8B9 Pilot-1")
    result = run("import", *sorted(INPUTS.iterdir()), tmp_path / "bad.txt", tmp_path / "gone.txt")
    assert (len(result["crew"]), result["ships"]) == (13, ["Patient Heron"])
    warnings = "\n".join(result["warnings"])
    assert "bad.txt, line 2: '7A8B9' is not a UPP" in warnings
    assert "Bo 7A8B9 Pilot-1" in warnings
    assert "gone.txt: cannot be read" in warnings
    assert "Gharrz: left out: CHA 6" in warnings
    shown = run("show")
    dms = {one["name"]: one["dms"] for one in shown["crew"]}
    assert dms["Ondine Sarr"] == {"astrogation": 2, "pilot": 3, "engineer": -2, "gunner": -2}
    assert dms["Corvin Ashe"]["gunner"] == 2
    assert [ship["position"] for ship in shown["ships"]] == [shown["ships"][0]["position"]] * 2


def test_importing_twice_changes_nothing_more(run):
    run("import", *INPUTS.iterdir())
    once = run("show")
    run("import", *INPUTS.iterdir())
    assert run("show") == once


def test_an_update_lists_what_it_changed(run, tmp_path, capsys):
    (path := tmp_path / "new.txt").write_text("Al 777777 Pilot-1\n\nTern, 200 tons, J-1, 1G")
    assert run("import", path)["updated"] == []
    path.write_text("Al 787777 Pilot-2\n\nTern, 200 tons, J-1, 2G")
    assert run("import", path)["updated"] == [
        {"name": "Al", "changes": ["DEX 7 → 8", "Pilot 1 → 2"]},
        {"name": "Tern", "changes": ["Thrust 1 → 2"]},
    ]
    path.write_text("Al 787777 Pilot-3\n\nTern, 200 tons, J-1, 2G")
    main(["campaign", "import", str(tmp_path / "game.yaml"), str(path)])
    assert "Updated Al: Pilot 2 → 3\nUpdated Tern: no change\n" in capsys.readouterr().out


def test_a_ship_is_boarded_or_put_in_an_encounter(run, tmp_path):
    run("import", INPUTS / "foundry-ship.json", "--encounter", "Customs")
    assert "Customs" in (tmp_path / "game.yaml").read_text()
    assert len(run("show")["ships"]) == 1
    run("import", INPUTS / "foundry-ship.json", "--board")
    assert run("show")["aboard"] == "Patient Heron"


def test_sector_data_is_added_to_the_map_once(run, tmp_path):
    (path := tmp_path / "Wrack.sec").write_text("Sedge 0104 C565544-7 Ag 123 Im\n")
    assert run("import", path, path)["sectors"] == run("import", path)["sectors"] == ["Wrack"]
    assert (tmp_path / "game.yaml").read_text().count("Wrack.sec") == 1


def test_with_nothing_to_import_the_file_is_left_alone(run, tmp_path):
    before = (tmp_path / "game.yaml").read_bytes()
    (path := tmp_path / "deep.json").write_text("[" * 100_000)
    status, error = run("import", path)
    assert (status, (tmp_path / "game.yaml").read_bytes()) == (2, before)
    assert "deep.json: is nested more than the limit of 64 levels" in error
