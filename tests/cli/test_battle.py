import json
from dataclasses import replace

import pytest

from misjump.__main__ import main
from misjump.campaign.demo import demo_campaign
from misjump.campaign.storage.file import create_file
from misjump.prep import fairness


@pytest.fixture
def run(capsys):
    def run(*options):
        return main(["battle", *map(str, options)]), *capsys.readouterr()

    return run


def test_json_counts_every_battle_and_a_seed_repeats(run):
    status, out, err = run("--runs", 8, "--seed", 2, "--json")
    told = json.loads(out)
    assert (status, err, told["runs"]) == (0, "", 8)
    assert list(told["results"]) == ["win", "flee", "die", "draw"]
    assert sum(told["results"].values()) == sum(told["turns"].values()) == 8
    ways = ["destroyed", "disabled", "surrendered", "escaped", "jumped", "drawn"]
    assert (list(told["endings"]), sum(told["endings"].values())) == (ways, 8)
    assert told["results"] == told["sides"]["Players"]
    assert list(told["casualties"]) == [each.name for each in demo_campaign().crew]
    assert run("--runs", 8, "--seed", 2, "--json")[1] == out


def test_a_side_that_yields_is_still_among_the_four_results(run):
    told = json.loads(run("--runs", 30, "--seed", 1, "--json")[1])
    magpie = told["ships"]["Magpie"]
    assert magpie["surrendered"] > 0
    beaten = magpie["surrendered"] + magpie["disabled"] + magpie["destroyed"]
    assert (told["sides"]["Enemy"]["die"], sum(told["sides"]["Enemy"].values())) == (beaten, 30)


def test_a_fairer_change_is_found_on_request(run, monkeypatch):
    monkeypatch.setattr(fairness, "_ROUNDS", ((6, 15),))
    assert json.loads(run("--runs", 20, "--seed", 1, "--json")[1])["suggestion"] is None
    assert "Nearest to fair: " in run("--runs", 20, "--seed", 1, "--suggest")[1]


def test_the_seed_that_was_chosen_is_told(run):
    out = run("--runs", 3, "--json")[1]
    assert run("--runs", 3, "--json", "--seed", json.loads(out)["seed"])[1] == out


def test_the_report_names_the_sides_the_crew_and_the_policy(run):
    status, out, _ = run("--encounter", "a CALL for help", "--runs", 3, "--seed", 1)
    assert status == 0
    assert out.startswith("A call for help, seed 1")
    assert all(words in out for words in ("In 3 battles", "Enemy", "Doc Halloran", "The policy"))


@pytest.mark.parametrize(
    ("changes", "options", "reason"),
    [
        ({}, ("--runs", 0), "--runs must be"),
        ({}, ("--encounter", "Picnic"), "no encounter called 'Picnic', only 'The corsair"),
        ({"encounters": ()}, (), "game.yaml: it has no encounters"),
        ({"ships": (), "aboard": ""}, (), "no ship"),
        ({"crew": (), "stations": {}, "battle_roles": {}}, (), "nobody is aboard"),
    ],
)
def test_what_cannot_be_tried_says_why(run, tmp_path, changes, options, reason):
    create_file(replace(demo_campaign(), **changes), tmp_path / "game.yaml")
    status, out, err = run(tmp_path / "game.yaml", *options)
    assert (status, out) == (2, "")
    assert reason in err


def test_a_campaign_saved_as_windows_1252_is_tried_with_a_warning(run, tmp_path):
    path = tmp_path / "game.yaml"
    create_file(replace(demo_campaign(), name="Café"), path)
    path.write_bytes(path.read_text("utf-8").encode("cp1252"))
    assert "game.yaml: is not UTF-8" in run(path, "--runs", 1)[2]
    (warning,) = json.loads(run(path, "--runs", 1, "--json")[1])["warnings"]
    assert "Windows-1252" in warning
