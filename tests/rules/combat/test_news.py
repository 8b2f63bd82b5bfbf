import pytest

from misjump.rules.asks import Decree
from misjump.rules.combat.answers import EndBattle
from misjump.rules.combat.final_report import final_report
from misjump.rules.combat.latest import latest
from misjump.rules.combat.news import Item, Tone, turn_report
from misjump.rules.combat.players_view import players_view
from misjump.rules.combat.state import Ending
from misjump.rules.combat.unattended import played_on
from tests.rules.combat.random_battles import play
from tests.rules.combat.table import Table, crewed_raider

HULL, M_DRIVE, TURRET = 6, 4, 5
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
        assert tones == sorted(tones[:4])
        assert "on 2D6" not in repr((view.latest, view.report, view.ending))
