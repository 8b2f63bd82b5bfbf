"""Files as each format version wrote them. Add to ``released``; never rewrite a file there."""

import shutil
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from misjump.atlas.atlas import Atlas
from misjump.atlas.loading import load_sources
from misjump.campaign.edits.battle import close_battle, play_to_end
from misjump.campaign.edits.jumps import reveal_position
from misjump.campaign.format.battle_steps import STEPS
from misjump.campaign.format.document import CONVERTER, read_campaign
from misjump.campaign.log_words import entry_words
from misjump.campaign.storage.file import open_file, save_file
from misjump.campaign.storage.text import CampaignWriter
from misjump.campaign.universe import AtlasBuilder
from misjump.files.yamlfile import parse_yaml
from misjump.rules.character import Characteristic
from misjump.rules.hexes import Hex
from misjump.rules.jump.outcomes import Outcome
from tests.campaign.voyages import campaign_text

RELEASED = Path(__file__).resolve().with_name("released")
DEFAULTS = {
    *(("kind", "turret"), ("gunner", 1), ("dex", 7), ("enemy_plays_itself", True)),
    *(("count_fuel", True), ("status", "fighting"), ("screens", "always")),
    *(("dodge", "ask"), ("sand", "ask"), ("point_defence", "ask")),
}


def opened(name):
    return open_file(RELEASED / name)[0]


def values_in(written):
    """Every value in a YAML file, with the key that it stands under."""
    found = Counter()
    for key, value in written.items() if isinstance(written, dict) else enumerate(written):
        if isinstance(value, dict | list):
            found += values_in(value)
        else:
            found[key if isinstance(key, str) else "", value] += 1
    return found


@pytest.mark.parametrize("name", ["in-jump.yaml", "in-battle.yaml"])
def test_saving_a_format_1_file_loses_only_what_goes_without_saying(name):
    path = RELEASED / "1" / name
    written = campaign_text(opened(path), path.parent)
    old, new = (
        yaml.safe_load(path.read_bytes()),
        yaml.safe_load(written.replace("old_text", "text")),
    )
    assert set(values_in(old) - values_in(new)) <= DEFAULTS | {("misjump_campaign", 1)}
    assert read_campaign(parse_yaml(written, name), path.parent) == opened(path)


def test_the_first_save_keeps_the_old_file_for_good(tmp_path):
    path = Path(shutil.copy(RELEASED / "1" / "in-jump.yaml", tmp_path / "game.yaml"))
    old, (campaign, file) = path.read_bytes(), open_file(path)
    for number in range(8):
        file = save_file(replace(campaign, name=str(number)), file, CampaignWriter())
    assert sorted(each.name for each in tmp_path.glob("*.yaml")) == [
        "game (format 1).yaml",
        "game.yaml",
    ]
    assert (tmp_path / "game (format 1).yaml").read_bytes() == old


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
    atlas = AtlasBuilder().chart(loaded.atlas, campaign.universe)
    places = [((40, -12), 4, 12), ((0, 0), 14, 27), ((0, 0), 13, 26)]
    names = [atlas.world_at(Hex.at(*place)).name for place in places]
    assert (names, loaded.warnings) == (["Ember Reach Prime", "Matchbox", "Wayfarer"], ())
    assert atlas.world_at(Hex.at((0, 0), 14, 28)) is None
    assert len(atlas.sectors[2, 0].worlds) == 3


def test_a_format_1_battle_can_be_fought_to_its_end():
    campaign = opened("1/in-battle.yaml")
    assert (campaign.battle.turn, campaign.battle.ending) == (4, None)
    closed = close_battle(play_to_end(campaign).campaign).campaign
    assert entry_words(Atlas(), closed.log[-1]).startswith("The corsair at the gas giant")


def test_every_step_of_a_format_1_battle_keeps_its_name_and_keys():
    steps = yaml.safe_load((RELEASED / "1" / "battle-steps.yaml").read_bytes())
    assert len({step["step"] for step in steps}) == 42
    for step in steps:
        assert set(step) <= {"step", *CONVERTER.keys(STEPS[step["step"]])}


FORMAT_2 = ("prepared", "mid-rolls", "in-jump", "stranded", "in-battle", "jumping-out")


@pytest.mark.parametrize("name", FORMAT_2)
def test_saving_a_format_2_file_loses_nothing(name):
    path = RELEASED / "2" / f"{name}.yaml"
    written = campaign_text(opened(path), path.parent)
    lost = values_in(yaml.safe_load(path.read_bytes())) - values_in(yaml.safe_load(written))
    assert set(lost) <= {("misjump_campaign", 2)}
    assert read_campaign(parse_yaml(written, name), path.parent) == opened(path)


@pytest.mark.parametrize("name", ["in-battle", "jumping-out"])
def test_a_format_2_battle_plays_on(name):
    campaign = opened(f"2/{name}.yaml")
    assert campaign.battle.ask is not None
    assert play_to_end(campaign).campaign.battle.ask is None


def test_format_2s_house_rules_and_sources_open_too():
    campaign = opened("2/prepared.yaml")
    mishap = campaign.rules.load().astrogation_mishap.row(6)
    assert (mishap.where, mishap.place) == ("over the wrong world", "other_body")
    sectors = load_sources(campaign.sectors).atlas.sectors
    assert [sectors[x, -12].name for x in (40, 44)] == ["Ember Reach", "Second Ember"]
