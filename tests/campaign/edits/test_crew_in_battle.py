from dataclasses import replace

import pytest

from misjump.campaign.edits.battle import close_battle
from misjump.campaign.edits.battle_roles import best_roles, set_battle_roles, workable_roles
from misjump.campaign.edits.crew import change_character, enrol, remove_character
from misjump.errors import BadInputError
from misjump.rules.character import Characteristic, Presence
from misjump.rules.combat.answers import Figure, Overrule
from misjump.rules.posts import Post
from misjump.rules.ship import Role
from tests.campaign.battles import AT_PEACE, fighting
from tests.campaign.edits.fleet import stored
from tests.rules.combat.table import CREW, ROLES, TRADER, person, rules

END = Characteristic.END
GUS = AT_PEACE.character("Gus")


@pytest.fixture
def hurt():
    return fighting(rulings=[Overrule("Trader", Figure.END, 4, "Gus")])


@pytest.mark.parametrize("change", [{"name": "Angus"}, {"rads": 50}, {"wounds": {END: 1}}])
def test_what_the_battle_would_lose_is_refused(hurt, change):
    with pytest.raises(BadInputError, match="Gus is in a battle"):
        change_character(hurt, "Gus", replace(GUS, **change))


def test_other_edits_keep_the_battles_wounds(hurt):
    edit = change_character(hurt, "Gus", replace(GUS, armour=5))
    after = close_battle(stored(edit)).campaign.character("Gus")
    assert (after.armour, after.wounds) == (5, {END: 3})


def test_a_removed_fighter_leaves_a_sound_file_and_nobody_takes_their_wounds(hurt):
    campaign = enrol(stored(remove_character(hurt, "Gus")), [person("New")]).campaign
    with pytest.raises(BadInputError, match="Gus is in a battle"):
        change_character(campaign, "New", person("Gus"))
    assert not any(one.wounds for one in stored(close_battle(campaign)).crew)


def test_rads_typed_in_a_battle_reach_it(hurt):
    after = close_battle(stored(enrol(hurt, [replace(GUS, rads=200)]))).campaign.character("Gus")
    assert (after.rads, after.wounds) == (200, {END: 6})


def test_rads_cost_end_and_give_it_back():
    dosed = change_character(AT_PEACE, "Gus", replace(GUS, rads=200)).campaign
    assert dosed.character("Gus").wounds == {END: 3}
    cured = change_character(dosed, "Gus", replace(dosed.character("Gus"), rads=0)).campaign
    assert cured.character("Gus") == GUS
    assert enrol(AT_PEACE, [person("New", rads=100)]).campaign.character("New").wounds == {END: 1}


def test_the_best_crew_puts_each_at_their_trade():
    roles = best_roles(rules(), TRADER, CREW[::-1])
    assert {name: posts[0].role for name, posts in roles.items()} == {
        name: posts[0].role for name, posts in ROLES.items()
    }
    assert stored(set_battle_roles(AT_PEACE, roles)).battle_roles == roles


def test_the_best_crew_fills_the_helm_first_and_passes_over_those_ashore():
    crew = [person("Ace", ("Pilot", "", 4), presence=Presence.ASHORE), person("Cook")]
    assert best_roles(rules(), TRADER, crew) == {"Cook": (Post(Role.PILOT),)}


def test_posts_that_cannot_be_held_are_dropped():
    roles = {"Gus": (Post(Role.GUNNER, "Gone"),), "Pia": ROLES["Pia"], "Cole": ROLES["Pia"]}
    assert workable_roles(TRADER, CREW, roles) == {"Pia": ROLES["Pia"]}
