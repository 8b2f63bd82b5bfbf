import pytest
from PySide6.QtWidgets import QApplication

from misjump.campaign.edits.battle import answer_battle
from misjump.rules.combat.answers import EndBattle, Figure, Overrule, SetRange
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.encounter import PLAYERS, Brief
from misjump.rules.combat.ruleset import Band
from misjump.rules.combat.state import Ending, Salvo
from misjump.rules.ship import Ammunition, Mount
from misjump.ui.battle.ranges import RangePicture
from misjump.ui.battle.rooms import RoomsBoard
from misjump.ui.kit.board.dragging import Carried
from misjump.ui.kit.board.model import Move
from misjump.ui.session import Session
from tests.campaign.battles import AT_PEACE, fighting
from tests.campaign.voyages import ATLAS
from tests.rules.combat.table import TRADER, crewed_raider, raider
from tests.ui.kit.board.plans import choose, open_menu, spot_of


@pytest.fixture
def open_rooms(qtbot):
    def open_(campaign):
        session = Session(ATLAS, campaign)
        qtbot.addWidget(rooms := RoomsBoard(session))
        rooms.resize(400, 660)
        rooms.show()
        # Each nested layout settles in a round of its own.
        for _ in range(4):
            QApplication.processEvents()
        rooms.view.fit()
        return session, rooms

    return open_


def by_title(rooms):
    return {room.title: room for room in rooms.plan.rooms}


@pytest.mark.parametrize(("turrets", "scrolls"), [(0, False), (20, True)])
def test_eight_crew_fit_and_a_big_ship_scrolls(qtbot, open_rooms, turrets, scrolls):
    more = tuple(Mount(f"Turret {n}") for n in range(turrets))
    _, rooms = open_rooms(fighting(mounts=TRADER.mounts + more))
    area = rooms.view.area

    def has_settled():
        assert rooms.plan.height() >= rooms.plan.placed.height > 0
        assert (area.verticalScrollBar().maximum() > 0) is scrolls
        assert rooms.plan.width() <= area.viewport().width()

    qtbot.waitUntil(has_settled)


def test_a_drag_shows_each_posts_dm_and_cost(open_rooms):
    _, rooms = open_rooms(fighting())
    rooms.plan.begin_drag(Carried("Pia", "pilot@bridge"))
    near, far = (rooms.plan.previews[id_] for id_ in ("co-pilot@bridge", "gunner@Top"))
    assert (near.in_full, far.in_full) == ("+2, free", "−3, takes this turn")
    assert far.detail == "Pia as Gunner in Top. It takes the whole of this turn. Gus makes way."


def test_a_move_shows_at_both_ends_and_can_be_called_off(open_rooms):
    session, rooms = open_rooms(fighting())
    rooms.plan.make(Move("Gus", "gunner@Top", "@m-drive"))
    assert session.campaign.battle.state.ours.crew["Gus"].moving
    assert spot_of(rooms.plan, "Gus").accessibleName() == "Top, Gunner: Gus → M-drive"
    assert by_title(rooms)["M-drive, power"].contents == "1 coming"
    open_menu(spot_of(rooms.plan, "Gus"))
    choose("Call off Gus's move")
    assert session.campaign.battle.state.ours.crew["Gus"].able


def test_a_move_on_a_plan_that_has_yet_to_catch_up_does_nothing(open_rooms):
    session, rooms = open_rooms(fighting())
    session.do(answer_battle(session.campaign, EndBattle(Ending.PARLEY)))
    over = session.campaign
    rooms.plan.make(Move("Gus", "gunner@Top", "@m-drive"))
    assert session.campaign is over


def test_the_go_wounds_and_damage_show_where_they_are(open_rooms):
    harm = [
        Overrule("Trader", Figure.DEX, 0, "Gil"),
        Overrule("Trader", Figure.HITS, 2, "Top"),
        Overrule("Trader", Figure.HITS, 1, "power plant"),
        Overrule("Trader", Figure.HULL, 1),
    ]
    session, rooms = open_rooms(fighting(rulings=harm))
    seats = rooms.plan.seats
    assert [o.name for s in seats.values() for o in s.occupants if o.is_up] == ["Cap"]
    assert seats["gunner@Keel"].occupants[0].verdict == "unconscious"
    assert by_title(rooms)["Top"].damage == "disabled"
    assert by_title(rooms)["M-drive, power"].contents == "Power plant 1 hit"
    assert rooms.strip.accessibleDescription().startswith("Hull 1/4, Structure 4/4")
    rooms.plan.make(Move("Gil", "gunner@Keel", "gunner@Top"))
    rooms.plan.make(Move("Gil", "gunner@Keel", None))
    assert session.history.count() == 0


def test_nobody_moves_once_it_is_over(open_rooms):
    session, rooms = open_rooms(fighting(rulings=[EndBattle(Ending.PARLEY)]))
    rooms.plan.make(Move("Gus", "gunner@Top", None))
    assert session.history.count() == 0


def test_other_ships_show_in_brief_or_with_their_crew(open_rooms):
    brief = raider(name="Wolf", brief=Brief(2, 1))
    hit = Overrule("Wolf", Figure.HITS, 1, "Gun")
    session, rooms = open_rooms(fighting(brief, crewed_raider(), rulings=[hit]))
    rooms.show_ship("Wolf")
    assert rooms.view.hint.text().startswith("Pools +2/+1")
    assert (by_title(rooms)["Gun"].damage, rooms.plan.seats) == ("−2", {})
    rooms.show_ship("Raider")
    rooms.plan.make(Move("Foe Gus", "gunner@Top", "@hold"))
    assert (
        session.campaign.battle.state.vessels["Raider"].crew["Foe Gus"].changing_to.room == "hold"
    )
    assert rooms.other_ship == "Raider"
    session.open_campaign(AT_PEACE)
    assert not rooms.plan.seats


def test_the_range_picture_says_what_it_paints(qtbot):
    ally = raider(name="Friend", side=PLAYERS, band=Band.SHORT)
    campaign = fighting(raider(), ally, rulings=[SetRange("Trader", "Raider", Band.LONG, 3)])
    qtbot.addWidget(picture := RangePicture())
    picture.show_battle(campaign.battle)
    before = picture.grab().toImage()
    fight = campaign.battle.state.copy()
    fight.salvos = dict.fromkeys((1, 2), Salvo("Raider", "Trader", Ammunition.MISSILES, 2, 8, 1, 3))
    picture.show_battle(Battle(fight))
    assert picture.accessibleDescription().splitlines() == [
        "Raider: Long range, Thrust 7 to close, 13 to open.",
        "Friend: ally, Medium from Raider.",
        "4 missiles from Raider will reach Trader in 2 turns.",
    ]
    assert picture.grab().toImage() != before
