"""Files as each format version wrote them. Add to ``released``; never rewrite a file there."""

from pathlib import Path
from random import Random

import pytest
import yaml

from misjump.atlas.loading import load_sources
from misjump.campaign.edits.battle import close_battle, play_to_end
from misjump.campaign.edits.jumps import reveal_position
from misjump.campaign.format.document import FORMAT_VERSION, campaign_text
from misjump.campaign.storage.file import open_file
from misjump.campaign.universe import Cartographer
from misjump.rules.character import Characteristic
from misjump.rules.hexes import Hex
from misjump.rules.jump.outcomes import Outcome

RELEASED = Path(__file__).resolve().with_name("released")


def opened(name):
    return open_file(RELEASED / name)[0]


@pytest.mark.parametrize("name", ["in-jump.yaml", "in-battle.yaml"])
def test_the_current_format_is_written_as_its_kept_files_were(name):
    path = RELEASED / str(FORMAT_VERSION) / name
    written = campaign_text(opened(path), path.parent)
    assert yaml.safe_load(written) == yaml.safe_load(path.read_text(encoding="utf-8"))


def test_a_format_1_campaign_opens_whole():
    campaign = opened("1/in-jump.yaml")
    spy = campaign.character("007")
    assert (spy.player, spy.current(Characteristic.END), spy.rads) == ("No", 5, 120)
    holler = next(entry.jump for entry in campaign.log if entry.name == "The Goofy Holler")
    assert (holler.outcome, holler.actual) == (Outcome.MISDIRECTED, Hex.at((1, 0), 8, 39))
    assert (len(campaign.log), len(campaign.encounters), len(campaign.notes)) == (6, 2, 2)
    assert campaign.plans.armed_misjump.name == "Ambush"
    assert campaign.plans.voyages[0].request.days_at_stops == 7
    assert reveal_position(campaign).campaign.ship.position == Hex.at((0, 0), 1, 1)


def test_its_house_rules_download_and_own_worlds_open_too():
    campaign = opened("1/in-jump.yaml")
    rules = campaign.rules.load()
    assert (rules.procedure.check.target, rules.hours_in_jump.plus, rules.options.long_jump) == (
        5,
        148,
        True,
    )
    loaded = load_sources(campaign.sectors)
    atlas = Cartographer().chart(loaded.atlas, campaign.universe)
    places = [((40, -12), 4, 12), ((0, 0), 14, 27), ((0, 0), 13, 26)]
    names = [atlas.world_at(Hex.at(*place)).name for place in places]
    assert (names, loaded.warnings) == (["Ember Reach Prime", "Matchbox", "Wayfarer"], ())
    assert atlas.world_at(Hex.at((0, 0), 14, 28)) is None
    assert len(atlas.sectors[2, 0].worlds) == 3


def test_a_format_1_battle_can_be_fought_to_its_end():
    campaign = opened("1/in-battle.yaml")
    assert (campaign.battle.turn, campaign.battle.ending) == (4, None)
    closed = close_battle(play_to_end(campaign, Random(1)).campaign).campaign
    assert closed.log[-1].text.startswith("The corsair at the gas giant")
