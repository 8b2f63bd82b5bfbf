"""The order of the turn, roles and rooms, the enemy in brief, and how battles end."""

import pytest

from misjump.errors import BadInputError
from misjump.rulebook.presets import load_presets
from misjump.rules.asks import Adjustment, Decree
from misjump.rules.checks import DM, Edge
from misjump.rules.combat import aftermath, asks, board, overview
from misjump.rules.combat.answers import (
    Action,
    Deed,
    EndBattle,
    Reassign,
    SetRange,
)
from misjump.rules.combat.battle import pending
from misjump.rules.combat.encounter import Brief, Shares
from misjump.rules.combat.moves import Delay
from misjump.rules.combat.play import apply
from misjump.rules.combat.players_view import players_view
from misjump.rules.combat.ruleset import Band
from misjump.rules.combat.state import Ending
from misjump.rules.combat.unattended import carry_on
from misjump.rules.combat.vessel import Split
from misjump.rules.dice import Throw
from misjump.rules.posts import Post
from misjump.rules.ship import Mount, Role
from tests.rules.combat.table import (
    BEAM,
    CREW,
    ROLES,
    Table,
    crewed_raider,
    move_to,
    person,
    raider,
    refusal,
    started,
)

PILOT, CO_PILOT, SENSORS = Post(Role.PILOT), Post(Role.CO_PILOT), Post(Role.SENSORS)
TOP = Post(Role.GUNNER, "Top")


def goes(table):
    turn, names = table.battle.turn, []
    while table.battle.turn == turn:
        names.append(table.ask.who or table.ask.ship)
        table.idle()
    return names


def test_captains_then_pilots_then_everyone_else_with_the_enemys_guns_among_them():
    initiative = {"Cap": 2, "Pia": 3, "Doc": 12, "Gus": 11, "Raider": 9}
    order = ["Cap", "Raider", "Pia", "Doc", "Gus", "Raider", "Sen", "Eng", "Gil"]
    table = Table(initiative=initiative)
    assert [slot.who or slot.ship for slot in overview.turn_order(table.battle)] == order
    order.remove("Doc")
    assert goes(table) == goes(table) == order


def test_a_full_enemy_crew_takes_its_turns_like_the_players():
    table = Table(crewed_raider(), initiative={"Foe Cap": 9})
    assert goes(table)[:4] == ["Foe Cap", "Cap", "Pia", "Foe Pia"]


@pytest.mark.parametrize(("thrust", "total"), [(4, 9), (3, 8)])
def test_initiative_is_dex_and_one_for_strictly_the_most_thrust(thrust, total):
    battle = started(crew=[person("Pia", scores=(7, 9, 7, 7, 7, 7))], thrust=thrust)
    assert board.ships(apply(battle, Throw(7)))[0].rooms[0].people[0].initiative == total


def test_a_tie_goes_to_the_higher_dex():
    crew = (*CREW[:-2], person("Gil", scores=(7, 8, 7, 7, 7, 7)))
    assert goes(Table(crew=crew))[3] == "Gil"


@pytest.mark.parametrize(("roll", "enemy", "first"), [(9, 8, "Pia"), (4, 5, "Raider")])
def test_tactics_adds_its_effect_for_one_turn_even_when_negative(roll, enemy, first):
    table = Table(initiative={"Raider": enemy}).do("Cap", "tactics").roll(roll)
    assert table.us.tactics == roll + 1 - 8
    assert (table.ask.who or table.ask.ship) == first
    assert table.next_turn().us.tactics == 0


def test_each_extra_role_costs_one_on_every_action_and_each_role_has_its_go():
    table = Table(roles={"Pia": (PILOT, CO_PILOT, SENSORS)})
    assert table.person("Pia").penalty == -2
    table.to("Pia").say(Split(dodges=1)).do("Pia", "lock", "Raider")
    assert table.dms == {"Untrained": -3, "Extra role": -2}


@pytest.mark.parametrize(
    ("posts", "reason"),
    [
        ((PILOT, Post(Role.MEDIC)), "Medic does not work from a console"),
        ((Post(Role.ENGINEER), SENSORS), "Engineer does not work from a console"),
    ],
)
def test_roles_that_cannot_be_combined(posts, reason):
    assert reason in board.cost(Table().battle, Reassign("Trader", "Pia", posts)).why_not


def test_an_extra_role_is_worked_from_the_room_of_the_first():
    table = Table(roles={"Gus": (PILOT, TOP)})
    assert table.room_of("Gus") == "bridge"
    assert table.fire().dms == {"Gunner": 2, "Extra role": -1}


def test_a_ship_built_for_two_roles_lifts_the_penalty():
    table = Table(roles={"Gus": (PILOT, TOP)}, built_for=(frozenset({Role.PILOT, Role.GUNNER}),))
    assert table.fire().dms == {"Gunner": 2}
    assert board.cost(table.battle, Reassign("Trader", "Gus", (PILOT, TOP, SENSORS))).penalty == -1


def test_changing_roles_on_the_bridge_is_free_but_gives_no_second_action():
    table = Table().say(Reassign("Trader", "Cole", (SENSORS,)))
    assert "Cole" in goes(table)
    table.do("Cap", "tactics").roll(7).say(Reassign("Trader", "Cap", (SENSORS,)))
    assert "Cap" not in goes(table)
    assert table.person("Cap").posts == (SENSORS,)


def test_a_move_takes_the_whole_turn_and_leaves_them_where_they_started():
    table = Table()
    move = move_to(table.battle, "Trader", "Sen", "Top")
    assert board.cost(table.battle, move) == ("", Delay.THIS_TURN, 0, ("Gus",))
    assert table.say(move).room_of("Sen") == "bridge"
    assert "Sen" not in goes(table)
    assert (table.room_of("Sen"), table.person("Gus").posts) == ("Top", ())


def test_someone_who_has_acted_moves_in_the_next_turn():
    table = Table().do("Cap", "tactics").roll(7)
    table.say(move_to(table.battle, "Trader", "Cap", "hold")).next_turn()
    assert table.person("Cap").state == "on the move"
    assert table.next_turn().room_of("Cap") == "hold"


def test_the_rooms_and_what_is_in_them():
    assert {room.name: [part.name for part in room.parts] for room in Table().us.rooms} == {
        "bridge": ["bridge", "sensors"],
        "m-drive": ["m-drive", "power plant"],
        **{name: [name] for name in ("Top", "Keel", "j-drive", "fuel", "hold")},
        "quarters": [],
    }


def test_an_enemy_in_brief_shares_its_two_pools_each_turn():
    guns = Mount("Gun", weapons=(BEAM,)), Mount("Aft", weapons=(BEAM,))
    table = Table(raider(*guns, brief=Brief(2, 1, gunner=1, dex=9)), initiative={"Raider": 7})
    assert "second number" in refusal(table.battle, Shares(initiative=2))
    assert "4 points" in refusal(table.battle, Shares({"Gun": 3}, engineering=1))
    table.say(Shares({"Gun": 2}, initiative=1))
    assert [s.initiative for s in overview.turn_order(table.battle) if not s.who] == [8, 8, 8]
    assert table.volley(1).fire("Raider").dms == {"Gunner": 1, "DEX": 1, "Crew": 2}
    assert table.roll(2).dms == {"Gunner": 1, "DEX": 1}
    assert isinstance(table.roll(2).next_turn().ask, asks.SharesAsk)


def test_shares_for_the_whole_battle_shrink_with_a_crew_hit():
    table = Table(raider(brief=Brief(2, 1, shares=Shares({"Gun": 3}))))
    table.set("hull", 0, ship="Raider").fire().roll(12).say(Decree(1)).to_roll().roll(7)
    assert (table.them.brief.pools, table.them.shares.guns) == ("+1/+1", {"Gun": 2})
    assert table.ask.who == "Cap"


def test_an_enemy_in_brief_repairs_on_even_turns():
    brief = Brief(0, 1, engineer=2, shares=Shares(engineering=1))
    table = Table(raider(brief=brief)).set("hits", 1, "sensors", "Raider")
    table.until(lambda ask: ask.title == "Raider, Engineer").say(Action(Deed.REPAIR, "sensors"))
    assert (table.battle.turn, table.dms) == (2, {"Engineer": 2, "Crew": 1})
    assert table.roll(5).them.rooms[0].parts[1].hits == 0


def test_an_enemy_in_brief_spends_thrust_on_range_alone():
    table = Table(raider(band=Band.ADJACENT)).to("Raider")
    for split in (Split(dodges=1), Split(line_up=("Gun",)), Split(dock="Trader")):
        assert "in brief" in refusal(table.battle, split)


def test_a_battle_is_drawn_after_100_turns():
    table = Table(crew=CREW[:1]).until(lambda ask: ask is None)
    assert (table.battle.ending, aftermath.minutes_elapsed(table.battle)) == (Ending.DRAWN, 600)
    assert aftermath.results(table.battle) == {"Players": "draw", "Enemy": "draw"}


@pytest.mark.parametrize(
    ("how", "results"),
    [("surrender", ["win", "yield"]), ("boarding", ["win", "yield"]), ("parley", ["draw"] * 2)],
)
def test_the_referee_may_end_it_at_any_time(how, results):
    battle = Table().fire().say(EndBattle(Ending(how), "Enemy")).battle
    assert (pending(battle), list(aftermath.results(battle).values())) == (None, results)


def test_three_sides_fight_on_when_one_is_gone():
    table = Table(raider(), raider(name="Patrol", side="Navy", band=Band.LONG))
    courses = overview.ranges(table.battle)["Raider"]
    assert [(each.other, each.band) for each in courses] == [
        ("Trader", "medium"),
        ("Patrol", "long"),
    ]
    assert table.set("structure", 0, ship="Raider").battle.ending is None
    assert table.set("structure", 0, ship="Patrol").battle.ending is Ending.FOUGHT_OUT


def test_the_referees_dm_and_boon_last_one_roll_and_show_in_the_log():
    table = Table().fire().say(Adjustment((DM("Glare", -1),), Edge.BANE))
    assert table.ask.dice.keep == "lowest"
    assert table.roll(6).battle.log[-1].text == (
        "Gus fires Top at Raider: 6 on 3D6 keeping the lowest 2 + 2 Gunner − 1 Glare = 7, "
        "against 8. A miss."
    )
    assert table.fire("Gil").dms == {"Gunner": 1}


def test_the_referee_overrules_numbers_within_their_limits():
    table = Table().to("Sen").set("initiative", 12, "Gil").set("ammunition", 1, "missiles")
    assert (table.ask.who, table.us.magazine["missiles"]) == ("Gil", 1)
    table.say(SetRange("Raider", "Trader", Band.LONG, 4))
    assert overview.ranges(table.battle)["Trader"] == (("Raider", "long", 6, 14),)
    with pytest.raises(BadInputError, match="hull must be from 0 to 4"):
        table.set("hull", 5)


def test_the_players_see_nothing_of_the_enemys_captain_pilot_or_figures():
    table = Table(crewed_raider()).do("Foe Cap", "tactics").roll(9)
    table.to("Foe Pia").say(Split({"Trader": 2}, 0, ("Top",))).roll(12)
    table.do("Foe Gus", "attack", "Trader", (BEAM,)).to_roll().roll(2)
    table.fire().roll(8, 7).to_roll().roll(6)
    view = players_view(table.battle)
    public = [line.public for line in table.battle.log]
    assert "Raider fires Top at Trader. A miss." in public
    assert "Gus rolls beam laser damage on Raider. 2 single hits." in public
    for secret in ("Foe", "Tactics", "lines up", "close with", "Armour", "down to hull"):
        assert secret not in repr((public, view.order, view.contacts, view.report))
        assert secret in repr(table.battle.log)


def test_the_program_answers_for_the_enemy_and_for_absent_players():
    assert pending(carry_on(started(), away={"Cap"})).who == "Pia"
    battle = Table(initiative={"Raider": 12}).idle().battle
    assert (pending(battle).ship, pending(carry_on(battle)).who) == (
        "Raider",
        "Pia",
    )


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"name": "Raider"}, "two ships are called"),
        ({"crew": ()}, "nobody is aboard"),
        ({"roles": {**ROLES, "Cole": (PILOT,)}}, "Pia and Cole have the same"),
        ({"mounts": ()}, "Gus cannot take their battle roles"),
    ],
)
def test_a_fight_that_cannot_be_set_up_says_why(changes, message):
    with pytest.raises(BadInputError, match=message):
        started(**changes)


def test_an_enemy_in_brief_rolls_one_initiative_with_its_dex():
    battle = apply(started(raider(brief=Brief(0, 0, dex=12)), crew=CREW[:1]), Throw(7))
    assert board.ships(apply(battle, Throw(7)))[1].initiative == 9


@pytest.mark.parametrize(
    ("design", "posts", "penalty"),
    [
        ("Fighter", (PILOT, TOP), 0),
        ("Fighter", (PILOT, SENSORS), -1),
        ("Scout", (SENSORS, TOP), 0),
        ("Scout", (Post(Role.CAPTAIN), PILOT), 0),
        ("Scout", (PILOT, CO_PILOT, SENSORS), -1),
    ],
)
def test_the_fighter_and_the_scout_are_built_for_two_roles(design, posts, penalty):
    preset = next(each.ship for each in load_presets() if each.ship.design == design)
    table = Table(roles={"Pia": posts}, built_for=preset.built_for)
    assert table.person("Pia").penalty == penalty
