import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from misjump.campaign.format import from_format_1
from misjump.campaign.format.battle_steps import STEPS
from misjump.campaign.format.document import CONVERTER
from misjump.errors import BadInputError
from misjump.files.node import Node
from misjump.files.yaml_writing import yaml_text
from misjump.files.yamlfile import parse_yaml
from misjump.rules.combat import steps
from misjump.rules.combat.battle import Battle, pending
from misjump.rules.combat.encounter import Brief, Encounter
from misjump.rules.combat.picks import Picking
from misjump.rules.combat.play import apply
from misjump.rules.combat.ruleset import Band
from misjump.rules.combat.state import Step
from misjump.rules.combat.unattended import played_out
from tests.rules.combat.random_battles import play, random_battle
from tests.rules.combat.table import crewed_raider

SAVED = Path(__file__).with_name("battle-1.yaml")


def reopened(battle):
    return CONVERTER.read(Battle, parse_yaml(written(battle), "saved.yaml"))


def written(value):
    return yaml_text(CONVERTER.write(value))


def read_encounter(text):
    return CONVERTER.read(Encounter, parse_yaml(text, "e.yaml"))


def read_format_1(text):
    battle = parse_yaml(text, "saved.yaml")
    from_format_1.upgrade(Node({"battle": battle}, "saved.yaml", 1))
    return CONVERTER.read(Battle, battle)


@pytest.mark.parametrize("seed", range(20, 26))
def test_a_saved_and_resumed_battle_equals_an_unbroken_one(seed):
    rng, seen, resumed = Random(seed), set(), random_battle(seed)[1]
    for _, answer, unbroken in play(seed, 300):
        resumed = apply(resumed, answer)
        kinds = {type(step) for step in resumed.state.agenda[-1:]}
        if not kinds <= seen or rng.random() < 0.01:
            seen |= kinds
            resumed = reopened(resumed)
        assert resumed == unbroken
    assert reopened(ended := played_out(resumed, rng)) == ended


def test_every_kind_of_step_has_a_name_in_the_file():
    def kinds(kind):
        return {each for child in kind.__subclasses__() for each in (child, *kinds(child))}

    bases = {steps.Question, steps.Choice, steps.Roll, steps.Check, steps.PilotCheck, Picking}
    concrete = {kind for kind in kinds(Step) - bases if not kind.__name__.startswith("_")}
    assert concrete == set(STEPS.values())


@pytest.mark.parametrize("seed", range(12))
def test_an_encounter_comes_back_as_it_was(seed):
    encounter = replace(random_battle(seed)[0], notes="No: 1\nand more", enemy_plays_itself=False)
    if len(encounter.ships) > 1:
        encounter = replace(encounter, ranges={("Ship 1", "Ship 0"): Band.CLOSE})
    assert read_encounter(written(encounter)) == encounter


def test_a_side_may_be_typed_in_any_case():
    text = written(random_battle(0)[0]).replace("Pirates", "players", 1)
    assert read_encounter(text).ships[0].side == "Players"


def test_a_battle_saved_in_the_first_format_still_opens():
    battle = read_format_1(SAVED.read_text(encoding="utf-8"))
    ask = pending(battle)
    assert ask.title == "Raider fires Gun at Trader"
    assert {dm.name: dm.value for dm in ask.dms}["Dodged"] == -2
    assert played_out(battle, Random(1)).ending


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("step: roll to hit", "step: roll to hitt", "did you mean 'roll to hit'"),
        ("step: roll to hit, ship: Raider", "step: roll to hit, ship: X", "'X' is not known"),
        ("hull: 4", "hull: 40", "hull: must be at most 4"),
        ("mount: Gun", "mount: Cannon", "attack.mount: 'Cannon' is not known"),
        ("room: m-drive", "room: galley", "Trader has no room called galley"),
        ("between: [Trader, Raider]", "between: [Trader]", "two different ships"),
        ("side: Enemy", "side: Players", "if, and only if, their sides differ"),
        ("dodged: true", "doged: true", "did you mean 'dodged'"),
    ],
)
def test_a_wrong_edit_is_named_with_its_line(old, new, message):
    text = SAVED.read_text(encoding="utf-8")
    assert old in text
    with pytest.raises(BadInputError, match=rf"saved\.yaml, line \d+: .*{re.escape(message)}"):
        read_format_1(text.replace(old, new, 1))


def test_a_ship_typed_by_hand_is_in_brief_unless_it_has_a_crew():
    typed = "name: Ambush\nships:\n- ship: {name: Wolf, tons: 200, jump: 1, thrust: 2, tank: 20}\n"
    assert read_encounter(typed).ships[0].brief == Brief()
    both = Encounter("Ambush", (replace(crewed_raider(), brief=Brief()),))
    with pytest.raises(BadInputError, match="either 'brief' or 'crew', not both"):
        read_encounter(written(both))
