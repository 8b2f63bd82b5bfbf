import pytest

from misjump.handouts.battle.range_chart import players_chart
from misjump.rules.asks import Decree
from misjump.rules.combat.answers import BringIn, EndBattle, Figure, SetStatus
from misjump.rules.combat.asks import ThrustAsk
from misjump.rules.combat.board import ship_view, ships
from misjump.rules.combat.encounter import PLAYERS
from misjump.rules.combat.final_report import final_report
from misjump.rules.combat.latest import latest
from misjump.rules.combat.news import Item, Tone
from misjump.rules.combat.play import apply
from misjump.rules.combat.players_view import players_view
from misjump.rules.combat.prompts import prompt_for
from misjump.rules.combat.state import Ending
from misjump.rules.combat.turn_report import turn_report
from misjump.rules.combat.unattended import played_on
from misjump.rules.combat.vessel import Split, Status
from misjump.rules.ship import Mount
from tests.rules.combat.random_battles import play
from tests.rules.combat.table import ROLES, Table, crewed_raider, raider, started

SENSORS, M_DRIVE, TURRET, HULL, ARMOUR = 3, 4, 5, 6, 7
"""Rolls on the location table."""


def headlines(table, for_players=False):
    return [item.headline for item in turn_report(table.battle, for_players).items]


def test_there_is_no_report_until_a_turn_has_ended():
    table = Table()
    assert turn_report(table.battle) is None
    assert headlines(table.next_turn()) == ["Nothing to report"]


def test_the_worst_comes_first_and_a_miss_never_leads():
    table = Table().fire().roll(2)
    assert latest(table.battle)[0].headline == "A miss"
    table.struck(HULL, hits=2)
    assert turn_report(table.battle).items == (
        Item("Trader loses half her hull", "Hull 2 of 4 · hit by Raider", Tone.BAD),
        Item("Gus misses Raider"),
    )
    assert latest(table.battle)[-1].headline == "Trader loses half her hull"
    assert latest(table.do("Cap", "tactics").roll(9).battle)[0].detail.startswith(
        "Cap uses Tactics"
    )


def test_a_turret_hit_tells_what_it_does_and_who_is_hurt():
    table = Table().struck(TURRET).roll(1, 5)
    assert turn_report(table.battle).items == (
        Item("Gus is wounded", "5 damage", Tone.BAD),
        Item("Trader: Top hit", "Its attacks take −2", Tone.BAD),
    )


def test_the_players_learn_where_they_struck_but_not_what_it_did():
    table = Table().fire().roll(12).say(Decree(1)).to_roll().roll(M_DRIVE)
    assert turn_report(table.battle).items == (Item("Gus hits Raider", "M-drive hit", Tone.GOOD),)
    assert turn_report(table.battle, for_players=True).items == (
        Item("Gus hits Raider", "Struck her M-drive", Tone.GOOD),
    )


def test_the_latest_roll_has_its_arithmetic_only_for_the_referee():
    battle = Table().do("Sen", "lock", "Raider").roll(9).battle
    assert latest(battle, for_players=True) == (
        Item("Locked on", "Sen tries to lock on to Raider"),
    )
    assert "9 on 2D6 + 1" in latest(battle)[1].detail


def test_an_attack_on_the_players_follows_their_last_roll():
    table = Table(initiative={"Raider": 20}).do("Cap", "tactics").roll(6).fire("Raider").roll(2)
    assert latest(table.battle)[1] == Item("No hits", "Raider fires")


def test_the_end_is_told_with_its_cost():
    table = Table().struck(HULL).set("END", 1, "Gil")
    report = final_report(table.say(EndBattle(Ending.SURRENDER, "Enemy")).battle)
    assert (report.headline, report.tone) == ("Raider yields", Tone.GOOD)
    assert report.detail == "Trader wins. It took 2 turns, 12 minutes."
    assert [str(item) for item in report.costs] == [
        "Gil is wounded",
        "Lost 1 hull: Down to hull 3 of 4",
    ]


@pytest.mark.parametrize("turn", [1, 2, 3])
def test_nobody_aboard_another_ship_is_named_to_the_players(turn):
    view = players_view(played_on(Table(crewed_raider()).battle, turn))
    assert view.events
    assert "Foe" not in repr(view)


@pytest.mark.parametrize("seed", range(6))
def test_any_battle_has_a_short_report_and_no_arithmetic_for_the_players(seed):
    for *_, battle in play(seed, 150):
        view = players_view(battle)
        tones = [item.tone is not Tone.BAD for item in view.report.items] if view.report else []
        assert tones == sorted(tones[:5])
        assert "on 2D6" not in repr((view.latest, view.report, view.ending))


def test_the_last_to_act_keeps_their_result_when_the_enemy_fires():
    table = Table().set("END", 3, "Pia").do("Doc", "first aid", "Pia").roll(8)
    result, attack = players_view(table.fire("Raider").roll(12).battle).latest
    assert (result.detail, attack.detail) == ("Doc gives first aid to Pia", "Raider fires")
    assert "restores" in result.headline


def test_a_bad_turn_keeps_the_crews_successes_in_their_report():
    table = Table().set("END", 3, "Pia").fire().roll(12).say(Decree(1))
    table.do("Doc", "first aid", "Pia").roll(8).set("END", 1, "Gil").set("rads", 60, "Gil")
    table.struck(HULL).roll(HULL)
    assert {"Gus hits Raider", "Pia is patched up"} < set(headlines(table, for_players=True))
    assert len(headlines(table, for_players=True)) == 5


def test_a_drive_that_is_patched_and_hit_again_is_told_so_and_its_cost_is_whole():
    table = Table().set("hits", 1, "m-drive").do("Eng", "repair", "m-drive").roll(12)
    table.struck(M_DRIVE).say(Decree(0))
    items = turn_report(table.battle, for_players=True).items
    assert items[0].headline == "Trader: M-drive hit"
    assert Item("Eng patches the M-drive", "But it is hit again", Tone.GOOD) in items
    costs = final_report(table.say(EndBattle(Ending.PARLEY)).battle).costs
    assert "1 system to repair: M-drive hit twice, leaving Thrust 1" in map(str, costs)


def test_the_pilot_is_told_what_the_thrust_did():
    table = Table().to("Pia").say(Split({"Raider": 2}))
    assert players_view(table.battle).latest == (
        Item("2 to close with Raider", "Pia spends 2 Thrust"),
    )
    close, run = players_view(table.next_turn().to("Pia").battle).prompt.options[:2]
    assert (close.does, run.does) == ("Short range is 3 Thrust away", "Long range is 7 Thrust away")


def test_the_players_are_told_their_initiative():
    battle = started()
    who = battle.ask.who
    assert players_view(apply(battle, Decree(9))).latest == (
        Item("Initiative 9", f"{who} rolls initiative"),
    )


@pytest.mark.parametrize(
    ("side", "words"),
    [("Enemy", "At Medium range"), (PLAYERS, "An ally"), ("Oskar", "Third side, at Medium range")],
)
def test_an_arrival_is_announced_without_naming_her_side(side, words):
    view = players_view(Table().say(BringIn(raider(name="Kite", side=side))).battle)
    assert view.latest[-1].headline == f"Kite joins the battle. {words}"
    assert "Oskar" not in repr(view)


def test_a_ship_is_seen_to_run_only_if_she_can_move():
    table = Table().next_turn()
    table.battle.state.vessels["Raider"].turns_running = 1
    assert players_view(table.battle).contacts[0].is_running
    assert headlines(table, for_players=True) == ["Raider is running"]
    assert not players_view(table.set("hits", 3, "m-drive", "Raider").battle).contacts[0].is_running


@pytest.mark.parametrize(
    ("enemy", "location", "struck"),
    [
        (raider(), ARMOUR, "her armour"),
        (raider(armour=0), ARMOUR, "her hull"),
        (raider(Mount("Bare")), TURRET, "an empty turret"),
    ],
)
def test_a_hit_is_told_as_what_was_there_to_be_struck(enemy, location, struck):
    table = Table(enemy).fire().roll(12).say(Decree(1)).to_roll().roll(location)
    assert turn_report(table.battle, for_players=True).items[0].detail == f"Struck {struck}"


def test_damage_names_its_ship():
    assert headlines(Table().struck(SENSORS)) == ["Trader: sensors hit"]


def test_a_lost_fight_names_the_victor_and_leaves_nothing_to_repair():
    table = Table(raider(), raider(name="Kite")).say(SetStatus("Raider", Status.SURRENDERED))
    table.next_turn().set(Figure.PATCHED, 2, "sensors").set("structure", 0)
    view = players_view(table.battle)
    assert view.ending.detail.startswith("Kite wins. Raider yielded earlier.")
    assert [each.headline for each in view.ending.costs] == ["The ship is a wreck"]
    assert table.hits == {"sensors": 2}


def test_a_ship_that_is_hit_awaits_its_damage_until_the_turn_ends():
    table = Table().fire()
    assert not table.them.awaits_damage
    table.roll(12, 6)
    assert (table.us.awaits_damage, table.them.awaits_damage) == (False, True)
    assert not ship_view(played_on(table.battle, last_turn=1), "Raider").awaits_damage


def test_only_an_armed_ship_with_a_crew_can_lack_a_gunner():
    roles = {name: posts for name, posts in ROLES.items() if name not in ("Gus", "Gil")}
    assert [each.lacks_gunner for each in ships(started(roles=roles))] == [True, False]
    assert not ship_view(started()).lacks_gunner
    assert not ship_view(started(roles=roles, mounts=())).lacks_gunner


def test_the_players_see_a_ship_draw_away_once_the_ranges_have_changed():
    table = Table().to("Raider", ThrustAsk).say(Split({"Trader": -1})).to("Gus")
    assert players_chart(players_view(table.battle)).lanes[0].state == "drawing away"
    assert players_chart(players_view(table.next_turn().battle)).lanes[0].state == ""


def test_a_wound_is_rolled_under_the_hit_that_caused_it():
    table = Table().struck(TURRET)
    while "how badly" not in prompt_for(table.battle).question:
        table.roll(table.ask.dice.count)
    assert latest(table.battle)[-1].headline == "Top hit"
    assert table.us.awaits_damage
