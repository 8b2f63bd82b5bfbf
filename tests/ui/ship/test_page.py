from dataclasses import replace
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QPushButton

from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.demo import demo_campaign
from misjump.campaign.edits.battle import answer_battle, begin_battle
from misjump.rules.calendar import DAY
from misjump.rules.combat.answers import Figure, Overrule
from misjump.rules.posts import Post
from misjump.rules.ship import Role
from misjump.ui.kit.board.dragging import Carried
from misjump.ui.kit.board.model import Move
from misjump.ui.kit.theme import theme
from misjump.ui.session import PlaceName
from misjump.ui.ship.editor import ShipEditor
from tests.campaign.edits.battered import battered
from tests.ui.driver import click, press, run
from tests.ui.kit.board.plans import choose, crowded, drop, open_menu, spot_at, spot_of

DEMO = demo_campaign()


def filled(page):
    buttons = page.findChildren(QPushButton)
    return [b.text() for b in buttons if b.isVisible() and b.property("kind") == "primary"]


def test_the_commands_work_before_the_page_is_built(open_window):
    window = open_window(replace(DEMO, stations={}))
    run(window, "crew.best")
    run(window, "ship.maintain")
    assert window.session.campaign.stations == DEMO.stations
    assert window.session.campaign.ship.maintained == DEMO.date
    assert window.ship.built is None


def test_a_hidden_page_catches_up_only_when_it_is_shown(window):
    session, roster = window.session, window.ship.page.crew.roster
    session.go_to(PlaceName.MAP)
    session.open_campaign(crowded())
    assert roster.count() == 8
    session.go_to(PlaceName.SHIP)
    assert roster.count() == 30


def test_a_drop_on_the_plan_is_one_step_that_can_be_undone(window):
    plan, session = window.ship.page.posts.plan, window.session
    drop(plan, Carried("Rosa"), spot_at(plan, "gunner@Dorsal turret").geometry().center())
    assert session.campaign.battle_roles["Brask"] == (Post(Role.PILOT),)
    assert spot_of(plan, "Rosa").accessibleName() == "Dorsal turret, Gunner: Rosa +1"
    session.history.undo()
    assert session.campaign == DEMO
    assert spot_of(plan, "Rosa").accessibleName() == "Bridge, Pilot: Rosa +2"


def test_the_rosters_menu_gives_a_battle_role(window):
    roster = window.ship.page.crew.roster
    roster.choose("Nikki")
    open_menu(roster)
    choose("Battle role", "J-drive\tEngineer +2")
    assert window.session.campaign.battle_roles["Nikki"] == (Post(Role.ENGINEER, "j-drive"),)


def test_the_best_crew_fills_an_empty_plan(open_ship, qtbot):
    window = open_ship(replace(DEMO, battle_roles={}))
    posts = window.ship.page.posts
    assert "a battle begins with the best crew" in posts.view.hint.text()
    with qtbot.waitSignal(window.session.campaign_changed, timeout=30_000):
        click(posts.best)
    assert window.session.campaign.battle_roles["Doc Halloran"] == (Post(Role.MEDIC),)
    assert len(window.session.campaign.battle_roles) == 8


def test_tab_goes_from_left_to_right_even_after_someone_has_moved(window):
    page = window.ship.page
    plan, stations = page.posts.plan, page.crew.stations
    plan.make(Move("Captain Oyelaran", "captain@bridge", "@hold"))
    stations.make(Move("Milford", "astrogation", "pilot"))
    page.crew.roster.setFocus()
    visited = []
    for _ in range(5):
        press(window, "Tab")
        visited.append(QApplication.focusWidget())
    moved = spot_of(stations, "Milford"), spot_of(plan, "Captain Oyelaran")
    assert visited == [page.crew.best, moved[0], page.posts.best, moved[1], page.status.edit]


def test_the_battle_menu_leads_to_the_plan(open_window):
    window = open_window()
    run(window, "battle.roles")
    assert QApplication.focusWidget() is spot_of(window.ship.page.posts.plan, "Captain Oyelaran")


def test_wounds_and_damage_are_on_the_plan(open_ship):
    window = open_ship(battered({"Rosa": (0, 10, 8)}, hits={"Dorsal turret": 2}))
    plan = window.ship.page.posts.plan
    assert {room.title: room.damage for room in plan.rooms if room.damage} == {
        "Dorsal turret": "disabled"
    }
    (rosa,) = plan.seats["pilot@bridge"].occupants
    assert (rosa.wounds, rosa.verdict, rosa.is_working) == (18, "unconscious", False)


def test_the_one_filled_button_is_the_most_pressing_step(window):
    page, late = window.ship.page, replace(DEMO, date=DEMO.date.after(40 * DAY))
    for campaign, expected in (
        (DEMO, []),
        (battered({"Rosa": (0, 0, 2)}, hull=1), ["Heal the crew…"]),
        (battered(hull=1), ["Repair the ship…"]),
        (late.with_ship(replace(DEMO.ship, fuel=1)), ["Refuel…"]),
        (late, ["Maintain the ship"]),
    ):
        window.session.do(Edit("Change", campaign))
        assert filled(page) == expected
    QTest.keyClick(page, Qt.Key.Key_Return)
    assert (window.session.campaign.ship.maintained, filled(page)) == (late.date, [])


def test_an_empty_campaign_invites_a_ship_and_then_a_crew(qtbot, open_ship):
    window = open_ship(Campaign("New"))
    page = window.ship.page
    theme().set_text_scale(130)
    qtbot.waitSignal(theme().changed).wait()
    assert (filled(page), page.status.isVisible()) == (["Add a ship…"], False)
    press(window, "Return")
    window.findChild(QDialog).accept()
    assert (filled(page), page.status.isVisible()) == (["Add characters…"], True)
    assert spot_at(page.posts.plan, "pilot@bridge").accessibleName() == "Bridge, Pilot: nobody"


def test_the_status_shows_what_a_battle_has_done_so_far(window):
    session, status = window.session, window.ship.page.status
    session.do(begin_battle(DEMO, DEMO.encounters[0], Random(1)))
    session.do(answer_battle(session.campaign, Overrule(DEMO.aboard, Figure.HULL, 1)))
    run(window, "place.ship")
    assert status.damage.headline.text() == "Damaged"
    session.do(answer_battle(session.campaign, Overrule(DEMO.aboard, Figure.HITS, 1, "j-drive")))
    assert [room.name for room in window.ship.page.posts.plan.rooms if room.hits] == ["j-drive"]


def test_wounds_show_while_their_battle_is_still_being_fought(window):
    session, page = window.session, window.ship.page
    session.do(begin_battle(DEMO, DEMO.encounters[0], Random(1)))
    run(window, "place.ship")
    assert not page.status.wounded.isVisible()
    session.do(answer_battle(session.campaign, Overrule(DEMO.aboard, Figure.END, 1, "Brask")))
    assert page.status.wounded.headline.text() == "1 wounded"
    page.crew.roster.choose("Brask")
    assert page.crew.roster.chosen.current("END") == 1
    assert "Wounded" in spot_of(page.posts.plan, "Brask").accessibleDescription()
    assert session.campaign.crew == DEMO.crew


def test_an_unarmed_turret_offers_to_be_fitted(open_window):
    bare = replace(DEMO.ship, mounts=tuple(replace(m, weapons=()) for m in DEMO.ship.mounts))
    window = open_window(replace(DEMO.with_ship(bare), battle_roles={}))
    run(window, "place.ship")
    window.ship.page.posts.view.fit()
    open_menu(spot_at(window.ship.page.posts.plan, f"@{bare.mounts[0].name}"))
    choose("Fit weapons…")
    form = window.findChild(ShipEditor).form
    assert form.currentWidget() is form.weapons


def test_long_names_do_not_widen_the_page(window):
    page, name = window.ship.page, "<b>Long</b> " * 30
    usual = page.minimumSizeHint().width()
    ships = replace(DEMO.ship, name=name), replace(DEMO.ship, name=f"{name}II")
    crew = (replace(DEMO.crew[0], name=name, player=name),)
    changes = {"stations": {"pilot": name}, "battle_roles": {}, "ships": ships, "aboard": name}
    window.session.open_campaign(replace(DEMO, crew=crew, **changes))
    assert not page.grab().isNull()
    assert page.minimumSizeHint().width() == usual
