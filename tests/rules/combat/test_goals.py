from dataclasses import replace

import pytest

from misjump.rules.combat import asks
from misjump.rules.combat.answers import Deed, Pick, SetIntent, SetLimit, SetRange
from misjump.rules.combat.encounter import Limit
from misjump.rules.combat.goals import running_words
from misjump.rules.combat.intent import BreakingPoint, Goal, Intent, intent_words
from misjump.rules.combat.picks import PickAsk
from misjump.rules.combat.players_view import players_view
from misjump.rules.combat.ruleset import Band
from misjump.rules.combat.unattended import automatic_answer, suggestion
from misjump.rules.combat.vessel import Split
from misjump.rules.ship import Mount
from tests.rules.combat.table import BEAM, RACK, Table, raider

AT = BreakingPoint


def against(*intent, mounts=(), **changes):
    return Table(replace(raider(*mounts, **changes), intent=Intent(*intent)))


def fly(table, ours=0):
    """One turn, in which the enemy's Pilot does as she likes and nobody fires."""
    turn = table.battle.turn
    while table.ask and table.battle.turn == turn:
        if isinstance(table.ask, asks.ThrustAsk):
            table.say(Split({"Raider": ours}) if table.ask.players else suggestion(table.battle))
        else:
            table.idle()
    return table


def raiders_plan(table, kind):
    return suggestion(table.to("Raider", kind).battle)


def test_a_goal_is_told_in_two_sentences():
    words = intent_words(Intent(Goal.BOARD, runs=AT.HULL))
    assert words == "Wants to disable and board. Runs when her hull is gone."


@pytest.mark.parametrize(
    ("point", "figure", "holds", "breaks"),
    [
        (AT.DAMAGED, "armour", 4, 3),
        (AT.HALF_HULL, "hull", 5, 4),
        (AT.HULL, "hull", 1, 0),
        (AT.STRUCTURE, "structure", 8, 7),
        (AT.HALF_STRUCTURE, "structure", 5, 4),
    ],
)
def test_she_yields_at_her_point_and_not_before(point, figure, holds, breaks):
    table = against(Goal.DESTROY, AT.NEVER, point).set(figure, holds, ship="Raider")
    assert fly(table).them.status == "fighting"
    assert fly(table.set(figure, breaks, ship="Raider")).them.status == "surrendered"
    assert table.battle.ending


def test_the_referee_alone_is_asked_and_may_have_her_fight_on():
    table = against(Goal.DESTROY, AT.NEVER, AT.HULL).set("hull", 0, ship="Raider").to_ask(PickAsk)
    assert automatic_answer(table.battle) is None
    assert players_view(table.battle).prompt is None
    assert fly(table.say(Pick("no"))).them.status == "fighting"


def test_a_beaten_ship_that_cannot_run_yields_early():
    table = against(Goal.GET_AWAY, AT.NEVER, AT.HALF_STRUCTURE).set("hits", 3, "m-drive", "Raider")
    assert fly(table).them.status == "surrendered"


def test_a_runner_gets_away_by_gaining_three_turns_in_a_row():
    table = fly(fly(fly(against(Goal.GET_AWAY, jump=0)), ours=3))
    fight = table.battle.state
    assert running_words(fight, fight.vessels["Raider"]) == "Running: gets away in 2 turns"
    assert fly(table).them.status == "fighting"
    assert fly(table).them.status == "escaped"


@pytest.mark.parametrize(("limit", "fuel", "turn"), [(0, 120, 5), (7, 120, 7), (0, 39, None)])
def test_a_runner_who_is_chased_jumps_once_she_is_clear(limit, fuel, turn):
    table = against(Goal.GET_AWAY, fuel=fuel).say(SetLimit(Limit(limit)))
    for _ in range(9):
        fly(table, ours=3)
    assert (table.battle.turn if table.them.status == "jumped" else None) == turn


def test_one_who_would_drive_off_lets_the_players_go_and_a_destroyer_does_not():
    driver, destroyer = (fly(against(goal), ours=-3) for goal in (Goal.DRIVE_OFF, Goal.DESTROY))
    assert fly(fly(driver, -3), -3).us.status == "escaped"
    assert fly(fly(fly(destroyer, -3), -3), -3).us.status == "fighting"


def test_a_boarder_spares_a_holed_prize():
    table = against(Goal.BOARD, mounts=[Mount("Gun", weapons=(BEAM, BEAM, RACK))])
    shot = raiders_plan(table, asks.ActionAsk)
    assert (shot.beams, bool(shot.missiles)) == ((BEAM, BEAM), True)
    shot = raiders_plan(table.set("hull", 0), asks.ActionAsk)
    assert (shot.deed, shot.beams, shot.missiles) == (Deed.ATTACK, (BEAM,), None)


def test_a_boarder_closes_with_a_ship_adrift_and_takes_her():
    table = against(Goal.BOARD).say(SetRange("Trader", "Raider", Band.SHORT))
    assert raiders_plan(table, asks.ThrustAsk).closing["Trader"] < 0
    assert fly(table.set("hits", 3, "m-drive")).us.status == "boarded"


def test_a_new_goal_takes_hold_at_once_and_is_secret():
    table = against(Goal.DESTROY).say(SetIntent("Raider", Intent(Goal.GET_AWAY)))
    assert table.battle.log[-1].public == ""
    assert raiders_plan(table, asks.ThrustAsk).closing == {"Trader": -3}


def test_with_no_goal_a_holed_ship_runs_but_never_yields_or_slips_away():
    table = Table().set("hull", 0, ship="Raider").set("structure", 1, ship="Raider")
    for _ in range(8):
        fly(table)
    assert (table.them.status, table.battle.state.band("Trader", "Raider")) == (
        "fighting",
        Band.VERY_LONG,
    )


def disarmed(table):
    return table.set("hits", 2, "Top").set("hits", 2, "Keel")


def test_a_boarder_holds_her_fire_on_a_helpless_ship_and_her_captain_is_asked():
    table = disarmed(against(Goal.BOARD))
    assert raiders_plan(table, asks.ActionAsk).deed is Deed.WAIT
    prompt = players_view(table.to_ask(PickAsk).battle).prompt
    assert prompt.question == "Cap, do you surrender?"
    assert prompt.context == "Raider holds her fire, and demands your surrender"
    assert automatic_answer(table.battle) is None
    assert suggestion(table.battle) == Pick("no")
    assert table.say(Pick("yes")).us.status == "surrendered"
    assert table.battle.ending


def test_once_refused_she_fires_to_disable_and_asks_again_when_more_structure_goes():
    table = disarmed(against(Goal.BOARD, mounts=[Mount("Gun", weapons=(BEAM, BEAM, RACK))]))
    shot = raiders_plan(table.to_ask(PickAsk).say(Pick("no")), asks.ActionAsk)
    assert (shot.beams, shot.missiles) == ((BEAM,), None)
    assert table.idle().battle.turn == 3
    assert table.set("structure", 3).set("STR", 0, "Cap").to("Pia").to_ask(PickAsk).ask.who == "Pia"


@pytest.mark.parametrize(("goal", "is_asked"), [(Goal.BOARD, True), (Goal.DESTROY, False)])
def test_only_a_boarder_demands_the_surrender_of_a_ship_near_to_a_wreck(goal, is_asked):
    table = against(goal).set("structure", 2)
    table.until(lambda ask: isinstance(ask, PickAsk) or table.battle.turn > 1)
    assert isinstance(table.ask, PickAsk) == is_asked


def test_a_ship_whose_sensors_are_disabled_is_helpless_too():
    assert against(Goal.BOARD).set("hits", 2, "sensors").to_ask(PickAsk).ask.who == "Cap"


def test_a_craft_with_no_hull_points_is_not_said_to_lose_them():
    table = Table(raider(tons=30)).say(SetIntent("Raider", Intent(Goal.DESTROY, runs=AT.HULL)))
    assert table.battle.log[-1].text.endswith("Runs at the first damage.")
