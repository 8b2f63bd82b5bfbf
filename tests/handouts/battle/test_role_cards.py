import re
from dataclasses import replace
from random import Random

import pytest
from PySide6.QtGui import QPageSize

from misjump.campaign.colours import crew_colours
from misjump.campaign.edits.battle import begin_battle
from misjump.errors import BadInputError
from misjump.handouts.battle import role_painter
from misjump.handouts.battle.role_cards import role_cards, saving_role_cards
from misjump.rulebook.combat_rules import load_combat_rules
from misjump.rulebook.rulesets import RULESET_IDS, load_ruleset
from misjump.rules.character import Presence
from misjump.rules.combat.asks import ActionAsk, ThrustAsk
from misjump.rules.combat.play import apply
from misjump.rules.combat.prompts import prompt_for
from misjump.rules.combat.unattended import suggestion
from misjump.rules.posts import Post
from misjump.rules.ship import Role
from tests.campaign.edits.battered import DEMO, battered

RULES = load_combat_rules(), load_ruleset("mongoose")


def card_of(name, *posts, campaign=DEMO):
    roles = {name: posts or DEMO.battle_roles[name]}
    (card,) = role_cards(*RULES, replace(campaign, battle_roles=roles))
    return card


def sheets_for(cards, folder):
    path, size = folder / "cards.pdf", QPageSize(QPageSize.PageSizeId.Letter)
    assert len(list(saving_role_cards(path, "Long Odds", cards, size))) > 2 * len(cards)
    return len(re.findall(rb"/Type /Page\b", path.read_bytes()))


def options(card):
    return {option.title: option for section in card.sections for option in section.options}


def test_a_card_has_its_holders_numbers_and_colour():
    card = card_of("Milford")
    assert options(card)["Lock on"].needs == "needs 5+"
    assert options(card)["Jam smart missiles"].needs == "needs 9+"
    assert card.tables[-1].rows[0][1].split() == ["Electronics", "+2,", "INT", "+1"]
    assert card.colour == crew_colours(DEMO.crew)["Milford"]


def test_a_gunner_has_each_range_and_only_what_the_mount_can_do():
    brask, juno = card_of("Brask"), card_of("Juno")
    assert brask.tables[0].rows[3:5] == [("Medium", "5+"), ("Long", "6+")]
    assert juno.tables[0].rows[-1] == ("Distant", "–", "–", "10 turns")
    assert {"Fire sand", "Missiles alone"} <= options(juno).keys() - options(brask).keys()


def test_extra_roles_share_one_card_with_the_penalty_counted():
    card = card_of("Rosa", Post(Role.PILOT), Post(Role.CO_PILOT))
    assert card.roles == "Pilot and Co-Pilot"
    assert options(card)["Line up a gun"].needs == options(card)["Dodge a shot"].needs == "needs 7+"


def test_wounds_and_a_damaged_drive_count():
    card = card_of("Rosa", campaign=battered({"Rosa": (0, 6, 8)}, hits={"m-drive": 1}))
    assert options(card)["Dock"].needs == "needs 8+"
    assert card.sections[0].heading.endswith("Thrust 1 (2 once repaired)")


def test_each_letter_on_the_screen_is_the_same_option_on_the_card():
    rng, checked = Random(3), set()
    battle = begin_battle(DEMO, DEMO.encounters[0], rng).campaign.battle
    while ask := battle.ask:
        if ask.players and isinstance(ask, ActionAsk | ThrustAsk):
            printed = {each.letter: each.title for each in card_of(ask.who).sections[0].options}
            for option in prompt_for(battle).options:
                assert printed[option.letter].split()[0] == option.title.split()[0]
                checked.add((ask.who, option.letter))
        battle = apply(battle, suggestion(battle) or ask.dice.roll(rng))
    assert len(checked) > 20


def test_those_ashore_get_no_card():
    crew = tuple(replace(each, presence=Presence.ASHORE) for each in DEMO.crew)
    with pytest.raises(BadInputError, match="Nobody aboard"):
        role_cards(*RULES, replace(DEMO, crew=crew))


@pytest.mark.parametrize(("players", "sheets"), [(6, 3), (7, 4)])
def test_two_cards_go_on_a_sheet(qapp, tmp_path, players, sheets):
    assert sheets_for(role_cards(*RULES, DEMO)[:players], tmp_path) == sheets


def test_a_card_with_many_roles_stays_readable_on_a_whole_sheet(qapp, tmp_path, monkeypatch):
    busy = card_of("Rosa", *map(Post, (Role.PILOT, Role.CO_PILOT, Role.SENSORS, Role.CAPTAIN)))
    painted, paint = [], role_painter._paint_card
    monkeypatch.setattr(role_painter, "_paint_card", lambda *a: painted.append(a[-1]) or paint(*a))
    assert sheets_for([busy, card_of("Juno")], tmp_path) == 2
    assert min(layout.least_scale for layout in painted) >= 0.78


def test_no_two_options_of_a_gunner_share_a_letter():
    letters = [each.letter for each in options(card_of("Juno")).values() if each.letter]
    assert letters == list("ABCDMX")
    assert "Laser alone" in options(card_of("Juno"))


@pytest.mark.parametrize("ruleset", RULESET_IDS)
def test_those_at_the_jump_stations_have_their_rolls(ruleset):
    rules = load_ruleset(ruleset)
    cards = role_cards(RULES[0], rules, DEMO)
    rolls = {c.character.name: o for c in cards for o in options(c).values() if o.letter == "J"}
    assert set(rolls) == {DEMO.stations[each] for each in rules.procedure.STATIONS}
    assert ruleset != "mongoose" or rolls["Milford"].needs == "needs 3+"
