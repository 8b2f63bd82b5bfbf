"""What each player is asked, and the lines that answer it."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from misjump.campaign.demo import demo_campaign
from misjump.campaign.edits.battle import answer_battle, begin_battle
from misjump.errors import BadInputError
from misjump.rules.combat import asks
from misjump.rules.combat.answers import Action, Deed, Reaction, Restore
from misjump.rules.combat.prompts import prompt_for
from misjump.rules.combat.prompts.points import answer_of
from misjump.rules.combat.prompts.typed import read_reply
from misjump.rules.combat.ruleset import Band
from misjump.rules.combat.vessel import Split
from misjump.rules.posts import Post
from misjump.rules.ship import Ammunition, Mount, Role
from tests.rules.combat.random_battles import play
from tests.rules.combat.table import BEAM, CREW, PULSE, RACK, ROLES, Table, raider, refusal

GUNS = (Mount("Bow", weapons=(BEAM,) * 3), Mount("Stern", weapons=(BEAM,)))


def shown(table):
    prompt = prompt_for(table.battle)
    return prompt.question, [(each.letter, each.title, each.needs) for each in prompt.options]


def typed(table, line):
    prompt = prompt_for(table.battle)
    reply = read_reply(prompt, line)
    return answer_of(prompt, reply.picks), reply.dice


def under_fire(dodges=1):
    table = Table(raider(*GUNS)).to("Pia").say(Split(dodges=dodges))
    table.do("Raider", "attack", "Trader", (BEAM,) * 3)
    return table.do("Raider", "attack", "Trader", (BEAM,))


def test_the_captain_has_one_option_for_leading_and_one_for_moving():
    table = Table()
    assert shown(table) == (
        "Cap, what are your orders?",
        [
            ("A", "Use Tactics", "needs 7+"),
            ("B", "Lead Gus", "needs 6+"),
            ("M", "Go to another room", ""),
            ("X", "Do nothing", ""),
        ],
    )
    assert prompt_for(table.battle).options[1].alternatives == "Or Pia, Cole, Sen, Eng, Gil, Doc"


def test_the_co_pilot_and_then_the_sand_gunner_choose_from_the_whole_volley():
    table = under_fire()
    assert shown(table) == (
        "Cole, which shot do you dodge?",
        [
            ("A", "Dodge Bow", "needs 7+"),
            ("B", "Dodge Stern", "needs 7+"),
            ("X", "Don't dodge", ""),
        ],
    )
    assert "Pia left you 1 Thrust" in prompt_for(table.battle).context
    table.say(typed(table, "b")[0]).roll(12)
    bow, stern, _ = prompt_for(table.battle).options
    assert shown(table)[0] == "Gil, which shot do you fire sand at?"
    assert (bow.does[:13], "dodged" in bow.does, "dodged" in stern.does) == (
        *("3 beam lasers", False, True),
    )
    table.say(Reaction("Bow")).roll(12)
    assert [letter for letter, *_ in shown(table)[1]] == ["B", "X"]
    assert table.say(Reaction()).dms == {}
    assert table.roll(2).dms == {"Dodged": -2}


def test_passing_up_one_missile_passes_up_its_salvo():
    table = Table(raider(Mount("Gun", weapons=(RACK,) * 3)))
    table.fire("Raider", (), Ammunition.MISSILES).roll(8).to("Pia").say(Split(dodges=3))
    table.to_ask(asks.ReactionAsk)
    assert "2 missiles still to come" in prompt_for(table.battle).context
    assert table.say(Reaction()).roll(2, 2, 2).battle.turn == 3


def test_a_letter_keeps_its_meaning_when_other_options_go():
    far = Table(raider(band=Band.ADJACENT)).to("Pia")
    assert [(letter, title[:4]) for letter, title, _ in shown(far)[1]] == [
        *(("B", "Run "), ("C", "Keep"), ("D", "Line"), ("E", "Dock"), ("M", "Go t"), ("X", "Coas")),
    ]
    assert shown(Table().to("Eng"))[1][0] == ("B", "Push the M-drive", "needs 8+")


def test_two_lasers_get_two_different_questions():
    table = Table(mounts=(Mount("Top", weapons=(BEAM, BEAM)), Mount("Keel", weapons=(PULSE,))))
    table.fire("Gus", (BEAM, BEAM)).roll(12)
    assert shown(table)[0] == "Gus, roll damage for the first beam laser"
    assert shown(table.roll(5))[0] == "Gus, roll damage for the second beam laser"
    assert prompt_for(table.battle).context == "The last scored 1 single hit"


def test_the_medic_is_offered_the_way_to_a_patient():
    table = Table().set("END", 1, "Gus").to("Doc")
    assert shown(table)[1][0] == ("M", "Go to Top", "")
    assert typed(table, "")[0] == Action(Deed.MOVE, "Top")


def test_the_usual_split_spends_thrust_that_a_push_has_added():
    table = Table().to("Pia").say(Split({"Raider": 2}, 0, ("Top",))).roll(8)
    table.do("Eng", "push").roll(10, 12).to("Pia")
    assert typed(table, "")[0] == Split({"Raider": 4}, 0, ("Top",))


@pytest.mark.parametrize(
    ("who", "line", "answer", "dice"),
    [
        ("Cap", "7", Action(Deed.LEADERSHIP, "Gus"), "7"),
        ("Cap", "a9", Action(Deed.TACTICS), "9"),
        ("Cap", "B gi 3 4", Action(Deed.LEADERSHIP, "Gil"), "3 4"),
        ("Cap", "m hold", Action(Deed.MOVE, "hold"), ""),
        ("Sen", "b raider 2 7", Action(Deed.JAM, "Raider 2"), "7"),
        ("Sen", "b raider =9", Action(Deed.JAM, "Raider"), "=9"),
        ("Pia", "a", Split({"Raider": 3}), ""),
        ("Pia", "a2 c", Split({"Raider": 2}, 1), ""),
        ("Pia", "ax", Split({"Raider": 1}), ""),
        ("Pia", "cd 8", Split({}, 2, ("Top",)), "8"),
        ("Pia", "ddc", Split({}, 1, ("Top", "Keel")), ""),
        ("Pia", "d keel b raider 2", Split({"Raider 2": -2}, 0, ("Keel",)), ""),
        ("Pia", "x", Split(), ""),
    ],
)
def test_one_line_chooses_and_rolls(who, line, answer, dice):
    table = Table(raider(), raider(name="Raider 2")).to(who)
    assert typed(table, line) == (answer, dice)


@pytest.mark.parametrize(
    ("who", "line", "problem"),
    [
        ("Cap", "b g", "could be Gus or Gil"),
        ("Cap", "b zed", "no “zed”"),
        ("Cap", "m", "say which"),
        ("Cap", "z", "the letter Z"),
        ("Pia", "a3 c", "there is only 3"),
        ("Pia", "ab", "rule each other out"),
        ("Pia", "ddd", "at most 1"),
    ],
)
def test_a_line_that_is_unclear_is_refused(who, line, problem):
    with pytest.raises(BadInputError, match=problem):
        typed(Table().to(who), line)


def test_first_aid_is_shared_out_by_letter():
    table = Table().set("END", 1, "Cap").set("STR", 4, "Cap").do("Doc", "first aid", "Cap").roll(8)
    assert typed(table, "a c")[0] == Restore({"STR": 1, "END": 3})


@pytest.mark.parametrize("seed", range(8))
def test_every_option_can_be_taken_and_the_players_are_shown_no_sums(seed):
    for number, (battle, _, _) in enumerate(play(seed, 200)):
        prompt = prompt_for(battle)
        letters = [option.letter for option in prompt.options]
        assert len(set(letters)) == len(letters) > 0
        words = f"{prompt.context} {[(each.title, each.does) for each in prompt.options]}"
        assert not prompt.players or not any(each in words for each in ("Armour", "%", "="))
        if not prompt.is_roll and number % 4 == 0:
            assert not refusal(battle, answer_of(prompt, prompt.usual))
            for option in prompt.options:
                assert not any(refusal(battle, each.answer) for each in option.variants[:3])


def test_six_players_with_typed_dice_take_at_most_18_entries_a_turn():
    demo, entries, turns = demo_campaign(), Counter(), 0
    crew = tuple(each for each in demo.crew if each.name not in ("Tamsin", "Milford"))
    roles = {each.name: demo.battle_roles[each.name] for each in crew}
    roles["Rosa"] += (Post(Role.CO_PILOT),)
    roles["Captain Oyelaran"] += (Post(Role.SENSORS),)
    for seed in range(6):
        rng, six = Random(seed), replace(demo, crew=crew, battle_roles=roles)
        campaign = begin_battle(six, six.encounters[0], rng).campaign
        while prompt := prompt_for(campaign.battle):
            dice = campaign.battle.ask.dice if prompt.is_roll else campaign.battle.rules.dice
            throw, answer = dice.roll(rng), prompt.is_roll or answer_of(prompt, prompt.usual)
            with_dice = str(throw.total) * any(each.takes_dice for each in prompt.usual)
            edit = answer_battle(campaign, throw if prompt.is_roll else answer, with_dice)
            campaign = edit.campaign
            entries[prompt.role] += 1
        turns += campaign.battle.turn
    assert entries.total() <= 18 * turns
    assert entries["Medic"] < turns


def test_a_gunner_who_cannot_fire_is_explained_and_not_led():
    table = Table().set("hits", 2, "sensors")
    assert prompt_for(table.battle).context == "Gus and Gil cannot fire: sensors disabled"
    assert typed(table, "")[0] == Action(Deed.TACTICS)
    assert typed(table.to("Pia"), "")[0].line_up == ()


def test_an_engineer_in_an_empty_turret_is_offered_its_gun():
    roles = {who: posts for who, posts in ROLES.items() if who != "Gil"}
    table = Table(crew=[each for each in CREW if each.name != "Gil"], roles=roles)
    table.do("Eng", "move", "Keel").next_turn().to("Eng")
    table.say(typed(table, "g")[0])
    question, options = shown(table)
    assert (question, options[1][1]) == ("Eng, what do you fire?", "Laser alone at Raider")


def test_thrust_that_a_letter_cannot_take_stays_where_it_was():
    table = Table().to("Pia").say(Split({"Raider": 3})).to("Pia")
    assert typed(table, "d 7") == (Split({"Raider": 2}, 0, ("Top",)), "7")
    assert not read_reply(prompt_for(table.battle), "d1").lets_rest_go


def test_the_pilot_moves_by_the_same_option_as_everyone_else():
    table = Table().to("Pia")
    assert table.say(typed(table, "m hold")[0]).next_turn().room_of("Pia") == "hold"


def test_each_with_no_post_is_offered_one_that_nobody_is_on_the_way_to():
    table = Table(roles={who: posts for who, posts in ROLES.items() if who not in ("Cole", "Gil")})
    assert prompt_for(table.to("Gil").battle).context == "Wanted: Gunner in Keel and Co-Pilot"
    table.say(typed(table, "m")[0])
    assert shown(table)[1][0] == ("M", "Go to the bridge", "")
    assert table.say(typed(table, "m")[0]).next_turn().person("Cole").posts == ROLES["Cole"]


def test_an_operator_is_told_that_their_lock_will_lapse():
    table = Table().to("Sen")
    assert prompt_for(table.battle).options[-1].does == ""
    prompt = prompt_for(table.do("Sen", "lock", "Raider").roll(12).next_turn().to("Sen").battle)
    assert prompt.options[-1].does == "Your lock on Raider will lapse"
    assert prompt.context.endswith("unless you roll for it again")


def test_point_defence_says_that_it_is_rolled_later():
    table = Table(raider(Mount("Bow", weapons=(RACK,)), magazine={Ammunition.MISSILES: 6}))
    table.fire("Raider", (), Ammunition.MISSILES).roll(8).to_ask(asks.PointDefenceAsk)
    stand = prompt_for(table.battle).options[0]
    assert (stand.takes_dice, stand.does.endswith("rolls later")) == (False, True)
