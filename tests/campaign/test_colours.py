from dataclasses import replace

import pytest

from misjump.campaign.colours import COLOURS, crew_colours
from misjump.campaign.demo import demo_campaign
from misjump.campaign.edits.crew import change_character, enrol, remove_character
from misjump.rules.character import Character

DEMO = demo_campaign()
BEFORE = crew_colours(DEMO.crew)


def test_a_large_crew_has_no_colour_twice():
    crew = [Character(f"Hand {n}") for n in range(60)]
    assert len(set(crew_colours(crew).values())) == 60


def test_colours_stay_as_others_leave_and_join():
    campaign = remove_character(DEMO, "Rosa").campaign
    campaign = enrol(campaign, [Character("Al"), Character("Bo")]).campaign
    after = crew_colours(campaign.crew)
    assert all(after[name] == colour for name, colour in BEFORE.items() if name != "Rosa")
    assert len(set(after.values())) == 9


@pytest.mark.parametrize("colour", [COLOURS["Blue"], BEFORE["Nikki"]])
def test_choosing_a_colour_changes_nobody_elses(colour):
    rosa = replace(DEMO.character("Rosa"), colour=colour)
    after = crew_colours(change_character(DEMO, "Rosa", rosa).campaign.crew)
    assert after == BEFORE | {"Rosa": colour}


def test_a_new_name_keeps_its_colour():
    rosa = replace(DEMO.character("Rosa"), name="Rosalind")
    after = crew_colours(change_character(DEMO, "Rosa", rosa).campaign.crew)
    assert after["Rosalind"] == BEFORE["Rosa"]
