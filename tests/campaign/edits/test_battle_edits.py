import re
from dataclasses import replace
from random import Random

import pytest

from misjump.atlas.atlas import Atlas
from misjump.campaign.campaign import Campaign
from misjump.campaign.demo import demo_campaign
from misjump.campaign.edits.battle import (
    answer_battle,
    begin_battle,
    close_battle,
    play_to_end,
)
from misjump.campaign.log_words import entry_words
from misjump.campaign.storage.file import create_file, open_file
from misjump.errors import BadInputError
from misjump.rules.character import Characteristic, Presence
from misjump.rules.combat.answers import Action, Deed, EndBattle, ProgramRolls, Reaction
from misjump.rules.combat.asks import ActionAsk, ThrustAsk
from misjump.rules.combat.battle import pending
from misjump.rules.combat.encounter import Encounter
from misjump.rules.combat.state import Ending, Rolls
from misjump.rules.combat.unattended import suggestion
from misjump.rules.dice import Throw
from misjump.rules.ship import Ammunition, Weapon
from tests.campaign.battles import AT_PEACE
from tests.rules.combat.table import CREW, ROLES, TRADER, Table, course, raider

AMBUSH = Encounter("Ambush", (raider(),))


def at(table, campaign=AT_PEACE):
    return replace(campaign, battle=table.battle)


def away(*names):
    crew = (replace(c, presence=Presence.AWAY) if c.name in names else c for c in CREW)
    return replace(AT_PEACE, crew=tuple(crew))


def reopened(campaign, folder):
    create_file(campaign, folder / "game.yaml")
    return open_file(folder / "game.yaml")[0]


@pytest.mark.parametrize(
    ("campaign", "reason"),
    [
        (Campaign("Empty"), "no ship"),
        (replace(AT_PEACE, crew=(), battle_roles={}), "no crew"),
        (at(Table()), "still being fought"),
        (replace(AT_PEACE, ships=(replace(TRADER, name="Raider"),), aboard="Raider"), "Two ships"),
    ],
)
def test_a_battle_that_cannot_begin_says_why(campaign, reason):
    with pytest.raises(BadInputError, match=reason):
        begin_battle(campaign, AMBUSH, Random(1))


def test_an_absent_player_is_played_for_by_today_s_roster():
    table = Table().to("Cap")
    edit = answer_battle(at(table, away("Pia")), Action(Deed.WAIT))
    assert edit.name == "Cap: Do nothing"
    assert pending(edit.campaign.battle).who != "Pia"
    assert any(line.text.startswith("Pia splits") for line in edit.campaign.battle.log)

    table = Table(crew=away("Pia").crew).to("Cap")
    back = answer_battle(at(table), Action(Deed.WAIT))
    assert isinstance(pending(back.campaign.battle), ThrustAsk)


def test_with_every_player_away_the_referee_is_still_asked():
    battle = begin_battle(away(*ROLES), AMBUSH, Random(1)).campaign.battle
    assert (battle.turn, pending(battle).who) == (0, "Cap")


@pytest.mark.parametrize("seed", range(6))
def test_no_answer_changes_the_dice_that_the_program_throws_for_the_enemy(seed, tmp_path):
    campaign = begin_battle(demo_campaign(), demo_campaign().encounters[0], Random(seed)).campaign
    while "fires sand" not in (ask := pending(campaign.battle)).title:
        answer = Throw(7) if ask.title.endswith("initiative") else suggestion(campaign.battle)
        campaign = answer_battle(campaign, answer or ask.dice.roll(Random(seed))).campaign

    def attack_after(campaign, sand):
        after = answer_battle(campaign, Throw(sand)).campaign
        while after.battle.state.volley:
            after = answer_battle(after, Reaction()).campaign
        log = after.battle.log[len(campaign.battle.log) :]
        return next(line.text for line in log if line.text.startswith("Magpie fires"))

    again = attack_after(reopened(campaign, tmp_path), 12)
    assert attack_after(campaign, 12) == again == attack_after(campaign, 2)


def test_each_battle_and_each_roll_in_it_has_its_own_dice():
    def throws(seed):
        ended = play_to_end(begin_battle(AT_PEACE, AMBUSH, Random(seed)).campaign).campaign
        return re.findall(r": (\d+) on 2D6", " ".join(line.text for line in ended.battle.log))

    many = [int(total) for seed in range(12) for total in throws(seed)]
    assert throws(1) != throws(2)
    assert set(many) == set(range(2, 13))
    assert sum(many) / len(many) == pytest.approx(7, abs=0.3)


def test_typed_dice_wait_for_the_target_s_sand():
    table = Table(raider(replace(TRADER.mounts[1], name="Gun"))).to("Gus")
    attack = Action(Deed.ATTACK, "Raider", (Weapon.BEAM_LASER,))
    log = answer_battle(at(table), attack, "1 1").campaign.battle.log
    sand, shot = (line.text for line in log[len(table.battle.log) :][:2])
    assert sand.startswith("Raider fires sand")
    assert shot.startswith("Gus fires Top at Raider: 2 on 2D6")
    with pytest.raises(BadInputError, match="leave out the dice"):
        answer_battle(at(table), Action(Deed.WAIT), "7")


def test_who_rolls_is_saved_with_the_battle(tmp_path):
    campaign = begin_battle(AT_PEACE, AMBUSH, Random(1)).campaign
    for ruling in (ProgramRolls(frozenset(Rolls)), course()):
        campaign = answer_battle(campaign, ruling).campaign
    assert isinstance(pending(campaign.battle), ActionAsk)
    assert reopened(campaign, tmp_path).battle == campaign.battle


def test_closing_keeps_damage_and_wounds_and_lets_repairs_lapse(tmp_path):
    table = Table().set("hull", 1).set("hits", 1, "m-drive").set("END", 2, "Gus")
    table.set("ammunition", 10, Ammunition.MISSILES).do("Eng", "repair", "m-drive").roll(12)
    assert not table.hits
    table.next_turn().say(EndBattle(Ending.SURRENDER, "Enemy"))
    closed = close_battle(at(table)).campaign
    assert closed.battle is None
    assert closed.date == AT_PEACE.date.after(12)
    assert (closed.ship.damage.hull, closed.ship.damage.hits) == (3, {"m-drive": 1})
    assert closed.character("Gus").current(Characteristic.END) == 2
    assert entry_words(Atlas(), closed.log[-1]) == (
        "Test: Trader wins (2 turns, 12 minutes). Raider has surrendered. Lost 3 hull. "
        "Lasting damage: 1 hit on the M-drive. Spent 2 missiles. "
        "Gus is wounded (STR 7/7, DEX 7/7, END 2/7)."
    )
    assert reopened(closed, tmp_path).ship == closed.ship


def test_a_leak_is_counted_once():
    table = Table().set("fuel leak", 10).next_turn().say(EndBattle(Ending.PARLEY))
    closed = close_battle(at(table)).campaign
    assert closed.ship.fuel == 39
    assert "Lost 1 ton of fuel." in entry_words(Atlas(), closed.log[-1])


def test_closing_keeps_what_was_changed_on_the_ship_meanwhile(tmp_path):
    table = Table().set("hits", 1, "Keel").say(EndBattle(Ending.PARLEY))
    refitted = replace(TRADER, name="Trader II", mounts=TRADER.mounts[:1], tank=20, fuel=20)
    campaign = replace(at(table), ships=(refitted,), aboard="Trader II", battle_roles={})
    assert reopened(close_battle(campaign).campaign, tmp_path).ship == refitted


@pytest.mark.parametrize("seed", range(6))
def test_any_battle_played_to_its_end_closes_into_a_sound_file(seed, tmp_path):
    rng = Random(seed)
    ended = play_to_end(begin_battle(AT_PEACE, AMBUSH, rng).campaign).campaign
    closed = close_battle(ended).campaign
    assert ended.battle.ending is not None
    assert reopened(closed, tmp_path) == closed


def test_a_crew_that_was_given_no_roles_takes_the_best():
    idle = replace(demo_campaign(), battle_roles={})
    crew = begin_battle(idle, idle.encounters[0], Random(1)).campaign.battle.state.ours.crew
    assert all(hand.posts for hand in crew.values())
