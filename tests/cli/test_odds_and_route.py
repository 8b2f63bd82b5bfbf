import json

import pytest

from misjump.__main__ import main

COURSE = ["--from", "0,0 1326", "--to", "0,0 1427"]
CREW = ["--astrogation", "2", "--pilot", "2", "--engineer", "3"]


@pytest.fixture
def run(capsys):
    def run(*arguments, status=0):
        assert main(list(arguments)) == status
        out, err = capsys.readouterr()
        return json.loads(out) if "--json" in arguments else out + err

    return run


@pytest.fixture
def line(tmp_path):
    rows = [
        "Hex\tName\tUWP\tBases\tRemarks\tZone\tPBG\tAllegiance\tStars",
        "0101\tAlder\tA560677-9\t\t\t\t100\tNa\tG2 V",
        "0103\tBirch\tX560000-0\t\t{Anomaly}\t\t000\tNa\tG2 V",
        "0105\tCedar\tC560677-9\t\t\t\t100\tNa\tG2 V",
    ]
    path = tmp_path / "Grove.tab"
    path.write_text("\n".join(rows), encoding="utf-8")
    return ["route", "--sectors", str(path), "--from", "Alder", "--to", "Cedar"]


def test_odds(run):
    told = run("odds", *COURSE, *CREW, "--json")
    assert len(told["outcomes"]) == 7
    assert sum(told["outcomes"].values()) == pytest.approx(1)
    assert "landings" not in told
    hasty = run("odds", *COURSE, *CREW, "--retries", "0", "--json")
    assert hasty["outcomes"]["aborted"] > told["outcomes"]["aborted"]


def test_landings(run):
    landings = run("odds", *COURSE, "--landings", "--json")["landings"]
    assert len(landings) == 177
    assert set(landings[0]) == {"sector", "x", "y", "hex", "world", "chance"}
    assert sum(landing["chance"] for landing in landings) == pytest.approx(1)


def test_odds_as_text(run):
    text = run("odds", *COURSE, "--unrefined", "--landings")
    assert "Refined fuel cuts the risk from" in text
    assert "If the jump is misdirected:" in text


def test_odds_of_an_impossible_jump(run):
    assert "jump-1" in run("odds", *COURSE, "--jump", "1", status=2)


def test_route(run, line):
    told = run(*line, "--jump", "2", "--json")
    assert (told["jumps"], told["parsecs"]) == (2, 4)
    assert [stop["world"] for stop in told["stops"]] == ["Alder", "Birch", "Cedar"]
    assert run(*line, "--jump", "2").startswith("2 jumps, 4 parsecs")


def test_fuel_counts_only_with_a_tank(run, line):
    told = run(*line, "--jump", "2", "--tank", "2", "--json", status=1)
    assert told["stops"] == []
    assert "a full tank for 4 parsecs" in told["reason"]
    assert run(*line, "--jump", "2", "--tank", "4", "--json")["jumps"] == 2


def test_anomalies_can_be_shunned(run, line):
    assert "stops at anomalies" in run(*line, "--jump", "2", "--no-anomalies", status=1)


def test_no_route_and_bad_input(run, line):
    assert "jump-2" in run(*line, "--jump", "1", status=1)
    assert "--jump" in run(*line, "--jump", "0", status=2)


def test_gurps_odds_warn_of_a_skill_that_was_not_given(run):
    gurps = ["odds", *COURSE, "--rules", "gurps", "--astrogation", "12", "--pilot", "12", "--json"]
    assert run(*gurps)["warnings"][0].endswith("to --engineer")
    assert run(*gurps, "--engineer", "12")["warnings"] == []
