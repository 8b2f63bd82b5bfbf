from dataclasses import replace

import pytest

from misjump.campaign.campaign import Campaign
from misjump.campaign.demo import demo_campaign
from misjump.campaign.edits.crew import change_character, enrol, remove_character, set_presence
from misjump.campaign.edits.stations import assign, best_crew, swap, vacate
from misjump.campaign.sheets.blocks import read_lines
from misjump.campaign.sheets.sheet import recruit
from misjump.errors import BadInputError
from misjump.rulebook.rulesets import load_ruleset
from misjump.rules.character import Character, Characteristic, Presence
from misjump.rules.posts import Station
from tests.campaign.edits.fleet import stored

DEMO = demo_campaign()


def seated(campaign):
    return [campaign.stations.get(station) for station in Station]


def crewed(*lines):
    empty = Campaign("Test")
    sheets = read_lines("\n".join(lines)).sheets
    return stored(enrol(empty, [recruit(empty, sheet).character for sheet in sheets]))


def best(campaign, rules="mongoose"):
    return seated(stored(best_crew(campaign, load_ruleset(rules))))


@pytest.mark.parametrize("name", ["No", "ROSA"])
def test_stations_and_battle_roles_follow_a_new_name(name):
    renamed = stored(change_character(DEMO, "Rosa", replace(DEMO.character("Rosa"), name=name)))
    assert seated(renamed) == ["Milford", name, "Nikki"]
    assert renamed.battle_roles[name] == DEMO.battle_roles["Rosa"]
    assert "Rosa" not in renamed.battle_roles


@pytest.mark.parametrize(("name", "cause"), [("nikki", "already in"), (" ", "needs a name")])
def test_a_name_must_be_their_own(name, cause):
    with pytest.raises(BadInputError, match=cause):
        change_character(DEMO, "Rosa", Character(name))


def test_someone_removed_leaves_every_post():
    left = stored(remove_character(assign(DEMO, Station.ENGINEER, "Rosa").campaign, "Rosa"))
    assert seated(left) == ["Milford", None, None]
    assert set(left.battle_roles) == set(DEMO.battle_roles) - {"Rosa"}


def test_enrolling_a_namesake_updates_them_in_place():
    edit = enrol(DEMO, [Character("ROSA", armour=9)])
    assert edit.name == "Update ROSA"
    assert stored(edit).crew == (DEMO.crew[0], Character("Rosa", armour=9), *DEMO.crew[2:])


def test_swapping_and_moving_leave_battle_roles_alone():
    swapped = stored(swap(DEMO, Station.PILOT, Station.ENGINEER))
    assert seated(swapped) == ["Milford", "Nikki", "Rosa"]
    moved = swap(stored(vacate(swapped, Station.PILOT)), Station.ENGINEER, Station.PILOT)
    assert (moved.name, seated(stored(moved))) == ("Move Rosa to Pilot", ["Milford", "Rosa", None])
    assert moved.campaign.battle_roles is DEMO.battle_roles


def test_best_crew_shares_the_work_where_a_greedy_choice_would_not():
    crew = crewed(
        "Ace 777777 Astrogation-3, Pilot-3, Engineer-3",
        "Nav 777777 Astrogation-1",
        "Eng 777777 Engineer-0",
    )
    assert best(crew) == ["Nav", "Ace", "Eng"]


def test_best_crew_doubles_up_rather_than_seat_the_untrained():
    crew = crewed("Ace 777777 Astrogation-0, Pilot-0", "Jack 7F77F7 JoT-3", "Al 777777")
    assert best(crew) == ["Ace", "Ace", "Jack"]


def test_best_crew_passes_over_those_ashore_or_down():
    down = replace(DEMO.character("Nikki"), wounds={Characteristic.STR: 7})
    campaign = stored(change_character(DEMO, "Nikki", down))
    campaign = stored(set_presence(campaign, "Milford", Presence.ASHORE))
    assert best(campaign) == ["Captain Oyelaran", "Rosa", "Juno"]


def test_between_equals_best_crew_takes_the_player_at_the_table_then_the_one_there():
    assert best(stored(set_presence(DEMO, "Rosa", Presence.AWAY)))[1] == "Tamsin"
    assert best(stored(assign(DEMO, Station.PILOT, "Tamsin")))[1] == "Tamsin"
    assert best(DEMO)[1] == "Rosa"


def test_best_crew_follows_the_ruleset():
    crew = crewed("Al 777777 Pilot-2, Piloting-9", "Bo 777777 Pilot-0, Piloting-15")
    assert (best(crew)[1], best(crew, "gurps")[1]) == ("Al", "Bo")


def test_best_crew_of_one_and_of_none():
    assert best(crewed("Solo")) == ["Solo"] * 3
    assert best(Campaign("Test")) == [None] * 3
