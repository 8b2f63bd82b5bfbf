import json
from dataclasses import replace

import pytest

from misjump.__main__ import main
from misjump.atlas.sources.source import SectorSource
from misjump.campaign.campaign import Campaign
from misjump.campaign.demo import demo_campaign
from misjump.campaign.rules_choice import RulesChoice
from misjump.campaign.storage.file import create_file, open_file, save_file
from misjump.campaign.storage.text import CampaignWriter
from misjump.campaign.universe import Universe
from misjump.campaign.world_drafts import rolled_world
from misjump.rules.jump.outcomes import Outcome
from tests.campaign.storage.played import played_campaign
from tests.campaign.voyages import HOME, campaign_text, during, made, played


@pytest.fixture
def path(tmp_path):
    return tmp_path / "Deep Night.yaml"


@pytest.fixture
def run(capsys, path):
    def run(job, *options):
        status = main(["campaign", job, str(path), *options])
        return status, *capsys.readouterr()

    return run


def test_a_new_campaign_is_empty_and_named_after_its_file(run):
    assert run("new")[0] == 0
    assert json.loads(run("show", "--json")[1]) == {
        "name": "Deep Night",
        "date": "001-1105",
        "time": "08:00",
        "crew": [],
        "stations": {"astrogation": None, "pilot": None, "engineer": None},
        "ships": [],
        "aboard": None,
        "jump": None,
        "transit": None,
        "notes": [],
        "hidden": [],
        "log": [],
        "warnings": [],
    }


def test_the_demo_shows_its_crew_and_where_its_ship_is(run):
    shown = json.loads(run("new", "--demo", "--json")[1])
    nikki = next(each for each in shown["crew"] if each["name"] == "Nikki")
    assert {"name": "Engineer", "speciality": "J-drive", "level": 2} in nikki["skills"]
    assert shown["ships"][0]["position"]["world"] == "Wayfarer"
    assert "Nikki (engineer): STR 7" in run("show")[1]


def test_new_never_replaces_a_file(run, path):
    path.write_text("precious")
    status, _, error = run("new")
    assert (status, path.read_text()) == (2, "precious")
    assert "already exists" in error


def test_jumps_are_shown_even_when_sectors_and_house_rules_are_missing(run, path):
    campaign = replace(
        played_campaign(2),
        sectors=(SectorSource(path.with_name("gone.tab")),),
        rules=RulesChoice(path.with_name("house.yaml")),
    )
    create_file(campaign, path)
    status, output, _ = run("show", "--json")
    shown = json.loads(output)
    origin = {"sector": None, "x": 0, "y": 0, "hex": "1326", "world": None}
    assert (status, shown["log"][0]["jump"]["origin"]) == (0, origin)
    assert shown["log"][0]["rolls"] == list(campaign.log[0].rolls)
    assert "house.yaml" in shown["warnings"][0]
    assert "gone.tab" in shown["warnings"][1]


def test_a_newer_file_is_refused_with_its_line_and_its_backup(run, path):
    run("new")
    campaign, file = open_file(path)
    save_file(replace(campaign, name="Later"), file, CampaignWriter())
    path.write_bytes(path.read_bytes().replace(b"misjump_campaign: 2", b"misjump_campaign: 99"))
    status, output, error = run("show", "--json")
    assert (status, output) == (2, "")
    assert all(words in error for words in ("line 2", "newer Misjump", "latest backup"))


def test_places_are_named_after_the_referee_s_own_worlds(run, path):
    demo = demo_campaign()
    world = rolled_world(demo.ship.position, 1)
    create_file(replace(demo, universe=Universe({world.hex: world})), path)
    assert json.loads(run("show", "--json")[1])["ships"][0]["position"]["world"] == world.name


def test_the_log_is_markdown_for_either_reader(run, path):
    create_file(replace(made(Outcome.MISDIRECTED, "Oops"), hidden=frozenset({HOME})), path)
    (status, referees, _), players = run("log"), run("log", "--players")[1]
    assert (status, referees.splitlines()[0]) == (0, "# Test: the log")
    assert "Wayfarer to Tinderbox" in referees
    assert "Engineer (Nikki) rolled" in referees
    assert "Lantern Reach 1326 to Tinderbox" in players
    assert "Oops" in players
    assert not any(secret in players for secret in ("Wayfarer", "rolled"))


def test_an_unfinished_jump_is_shown_with_its_rolls_so_far(run, path):
    jump = played(Outcome.ARRIVED, lambda ask: ask.station != "pilot")
    create_file(during(jump, demo_campaign()), path)
    shown = json.loads(run("show", "--json")[1])["jump"]
    assert (shown["origin"]["world"], shown["intended"]["world"]) == ("Wayfarer", "Tinderbox")
    assert [roll["name"] for roll in shown["rolls"]] == ["astrogation-time", "astrogation"]
    text = run("show")[1]
    assert "Wayfarer to Tinderbox" in text
    assert "Next: Rosa" in text


def test_files_saved_as_windows_1252_open_with_a_warning_each(run, path):
    path.with_name("base.yaml").write_bytes("extends: mongoose\nname: Zoë's".encode("cp1252"))
    path.with_name("house.yaml").write_text("extends: base.yaml", "utf-8")
    create_file(Campaign("Café", rules=RulesChoice(path.with_name("house.yaml"))), path)
    path.write_bytes(path.read_text("utf-8").encode("cp1252"))
    shown = json.loads(run("show", "--json")[1])
    assert shown["name"] == "Café"
    first, second = shown["warnings"]
    assert "Deep Night.yaml: is not UTF-8" in first
    assert "base.yaml: is not UTF-8" in second


def test_each_ship_has_its_endurance_whether_or_not_fuel_is_counted(run, path):
    demo = replace(demo_campaign(), counts_fuel_and_flights=False)
    low = replace(demo.ship, fuel=0.75, plant_fuel=None)
    free = replace(low, name="Sail", plant_fuel=0)
    path.write_text(campaign_text(replace(demo, ships=(low, free)), path.parent), "utf-8")
    ships = json.loads(run("show", "--json")[1])["ships"]
    assert ships[0]["endurance"] == {"normal": 3, "low_power": 6, "cold": 300}
    assert ships[1]["endurance"] == {"normal": None, "low_power": None, "cold": None}
