from dataclasses import replace
from pathlib import Path

import pytest

from misjump.campaign.edits import flights, jumps, systems
from misjump.campaign.format.document import read_campaign
from misjump.campaign.knowledge import crew_knowledge
from misjump.campaign.system_scenes import system_scene
from misjump.campaign.systems import system_at
from misjump.errors import BadInputError
from misjump.files.yamlfile import parse_yaml
from misjump.rules.jump.outcomes import Outcome
from tests.campaign.voyages import ATLAS, CAMPAIGN, GOAL, HOME, campaign_text, made, played, reread

COUNTING = replace(CAMPAIGN, counts_fuel_and_flights=True)
MAINWORLD = system_at(CAMPAIGN, ATLAS, HOME).mainworld


def changed(campaign=CAMPAIGN):
    campaign = systems.move_body(campaign, HOME, MAINWORLD, 4.5).campaign
    campaign = systems.rename_body(campaign, HOME, MAINWORLD, " Old   Smoky ").campaign
    return systems.note_body(campaign, HOME, MAINWORLD, "Mined:\nkeep off").campaign


def test_changes_and_masking_are_saved():
    campaign = reread(systems.set_stars_mask(changed(), True).campaign)
    system = system_at(campaign, ATLAS, HOME)
    body = system.mainworld
    assert (body.name, body.orbit, body.au, body.note) == (
        "Old Smoky",
        4.5,
        2.2,
        "Mined:\nkeep off",
    )
    assert system.stars_mask


def test_a_body_that_is_put_back_leaves_nothing_in_the_file():
    assert systems.restore_body(changed(), HOME, MAINWORLD).campaign == CAMPAIGN


def test_an_orbit_beyond_the_last_is_refused_with_its_line():
    text = campaign_text(changed(), Path()).replace("orbit: 4.5", "orbit: 21")
    with pytest.raises(BadInputError, match=r"game, line \d+.*orbit"):
        read_campaign(parse_yaml(text, "game"), Path())


def test_the_crew_knows_names_and_orbits_but_no_note():
    known = crew_knowledge(changed(), ATLAS)
    assert known.system.system.mainworld.name == "Old Smoky"
    assert "Mined" not in repr(known)


def test_the_crew_knows_nothing_of_a_hidden_system():
    known = crew_knowledge(replace(changed(), hidden=frozenset({HOME})), ATLAS)
    assert (known.system, known.scene_at(HOME)) == (None, None)
    assert "Smoky" not in repr(known)


def test_the_crew_has_no_system_until_the_position_is_revealed():
    campaign = jumps.enter_jump(COUNTING, ATLAS, played(Outcome.ASTROGATION_MISHAP)).campaign
    emerged = jumps.reveal_emergence(campaign).campaign
    for known in (crew_knowledge(each, ATLAS) for each in (campaign, emerged)):
        assert known.system is None
        assert known.scene_at(HOME).ship is None
    assert crew_knowledge(jumps.reveal_position(emerged).campaign, ATLAS).system.actual


@pytest.mark.parametrize("campaign", [CAMPAIGN, COUNTING])
def test_a_mishap_in_the_origin_system_has_the_origins_ring(campaign):
    campaign = made(Outcome.ASTROGATION_MISHAP, campaign=campaign)
    scene = system_scene(campaign, ATLAS, HOME)
    assert (scene.origin, scene.intended) == (scene.system.jump_point(), None)
    assert scene.ship == scene.actual
    assert (scene.actual.au, scene.bound_for) == (154, "mainworld")
    assert system_scene(campaign, ATLAS, GOAL).ship is None


def test_the_rings_go_once_the_ship_has_flown_in():
    campaign = made(Outcome.ASTROGATION_MISHAP, campaign=COUNTING)
    scene = system_scene(flights.fly_to(campaign, ATLAS, anyway=True).campaign, ATLAS, HOME)
    assert (scene.ship, scene.actual, scene.bound_for) == (MAINWORLD.point, None, "")
