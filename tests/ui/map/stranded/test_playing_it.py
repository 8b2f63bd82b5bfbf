from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea

from misjump.campaign.campaign import Edit
from misjump.campaign.edits import upkeep, ways_out
from misjump.campaign.edits.plans import place_fuel, with_voyage
from misjump.campaign.knowledge import crew_knowledge
from misjump.campaign.plans import Progress, VoyageDraft
from misjump.campaign.survival import Survival
from misjump.campaign.systems import system_at
from misjump.rules.calendar import DAY, WEEK
from misjump.rules.fuel import FindKind
from misjump.rules.hexes import Hex
from misjump.rules.jump.play import placing
from misjump.rules.ship import Damage
from misjump.rules.spot import AT_MAINWORLD, nearest_giant
from misjump.rules.upkeep import Power
from misjump.ui.kit.board.spot import SpotKey
from misjump.ui.map.stranded import prompt
from misjump.ui.session import PlaceName
from tests.campaign.edits.test_jump_out import Fight
from tests.ui.driver import HOME, NEXT_DOOR, click, click_hex, enter, run
from tests.ui.map.jump.campaigns import DEMO, facts, offered, with_ship

NOWHERE = Hex.at((1, 0), 8, 39)


@pytest.fixture
def adrift(open_window):
    return open_window(with_ship(position=NOWHERE, fuel=0.75, low_berths=8))


@pytest.fixture
def misjumped(qtbot, window):
    return misjump(qtbot, window)


def misjump(qtbot, window):
    click_hex(window, NEXT_DOOR)
    enter(7, 11, 2, "L", 5, 6, 12, 27)
    qtbot.waitUntil(lambda: "Stranded" in facts(window))
    return window


def panel(window):
    return window.map.stranded.panel


def card(window):
    return window.map.stranded.card


def answer(window, text):
    click(next(button for button in card(window).answers if button.text() == text))


def choose_from_menu(start):
    menu = QApplication.activePopupWidget()
    next(each for each in menu.actions() if each.text().startswith(start)).trigger()
    menu.close()


def token(window, seat, name):
    return panel(window).berths.board.spots[SpotKey(seat, name)]


def players(window):
    return crew_knowledge(window.session.campaign, window.session.atlas)


def test_the_outcome_leads_with_fuel_power_air_and_the_call(misjumped):
    told = facts(misjumped)
    wanted = "of fuel left", "Power for 3 weeks, air for 5 weeks", "A call takes 6.5 years"
    places = [told.index(each) for each in wanted]
    assert places == sorted(places)
    search = misjumped.map.wizard.aftermath.outcome.ways.rows[0]
    assert search.terms.text() == "Milford, 28% a week; 80% in all"


@pytest.mark.parametrize(("fuel", "leak"), [(40.997, 0), (41, 0), (41, 1)])
def test_the_outcome_promises_the_fuel_that_the_ship_comes_out_with(qtbot, open_window, fuel, leak):
    window = misjump(qtbot, open_window(with_ship(fuel=fuel, damage=Damage(fuel_leak=leak))))
    promise = window.map.wizard.aftermath.outcome.fact_list.facts[0].headline
    promised = promise.text()
    while window.map.play.shown:
        assert promise.text() == promised
        click(window.map.wizard.next.first)
    assert panel(window).fuel.headline.text() == promised


def test_a_ship_thrown_to_a_world_with_fuel_is_not_told_of_a_call(qtbot, misjumped):
    play = misjumped.map.play
    play.rule(placing(play.jump, Hex.at((1, 0), 8, 37)))
    qtbot.waitUntil(lambda: "No way to Tinderbox" in facts(misjumped))
    assert "A call" not in facts(misjumped)


def test_the_outcome_fits_a_low_window(qtbot, misjumped):
    misjumped.resize(1366, 700)
    bar = misjumped.map.wizard.findChild(QScrollArea).verticalScrollBar()
    qtbot.wait(50)
    assert (misjumped.height(), bar.maximum()) == (700, 0)


def test_roll_on_the_outcome_arrives_and_asks_for_the_search(misjumped):
    click(misjumped.map.wizard.aftermath.outcome.ways.rows[0].button)
    assert card(misjumped).prompt.headline.text() == "Milford needs 9+"
    assert misjumped.session.campaign.survival.power is Power.LOW
    enter(12)
    assert misjumped.map.stranded.play.find


def test_roll_on_the_outcome_asks_before_the_players_see_where_they_are(misjumped):
    session = misjumped.session
    session.set_audience(True)
    before = session.campaign
    click(misjumped.map.wizard.aftermath.outcome.ways.rows[0].button)
    assert session.campaign is before
    QApplication.activeModalWidget().defaultButton().click()
    assert (session.campaign.ship_hex, card(misjumped).isVisible()) == (NOWHERE, True)


def test_a_what_if_has_no_search_to_roll(qtbot, misjumped):
    misjumped.map.play.set_what_if(True)
    qtbot.waitUntil(lambda: "Stranded" in facts(misjumped))
    assert not misjumped.map.wizard.aftermath.outcome.ways.rows[0].button.isVisible()


def test_suffocation_is_rolled_and_the_referee_is_asked_before_it_can_kill(open_window):
    stale = Survival(plant_stopped=True, unpowered=2 * WEEK, without_life_support=2 * WEEK)
    window = open_window(replace(with_ship(position=NOWHERE, fuel=0), survival=stale))
    session = window.session
    answer(window, "Roll the damage")
    enter(4)
    assert {sum(one.wounds.values()) for one in session.campaign.crew} == {4}
    assert session.campaign.date == DEMO.date.after(1)
    enter(*[""] * 20)
    (wounds,) = session.campaign.log[len(DEMO.log) :]
    assert wounds.text.startswith("Lack of air wounds Milford, Rosa")
    assert wounds.rolls[0] == "4 damage each"
    assert len(wounds.rolls) == session.campaign.date.minutes - DEMO.date.minutes > 1
    assert not any(one.is_dead for one in session.campaign.crew)
    assert "The next roll could kill" in card(window).detail.text()
    answer(window, "Roll the damage")
    enter(6)
    dead = tuple(one.name for one in session.campaign.crew if one.is_dead)
    assert 0 < len(dead) < len(DEMO.crew)
    assert session.campaign.log[-1].event.who == dead


def test_the_goofy_holler_is_played_to_a_rescue_by_found_ice(misjumped):
    click(misjumped.map.wizard.next.others[0])
    assert panel(misjumped).title.text() == "Stranded in an empty hex"
    emerged = misjumped.session.campaign.date
    enter("")
    assert panel(misjumped).settings[Power.LOW].isChecked()
    assert misjumped.session.campaign.date == emerged
    assert crew_knowledge(misjumped.session.campaign, misjumped.session.atlas).jump
    enter("")
    assert card(misjumped).prompt.headline.text() == "Milford needs 9+"
    enter(8, "", "+1 hunch, 8")
    assert players(misjumped).call.detail == "How many AU off?"
    assert not players(misjumped).finds
    enter(3)
    assert offered(misjumped)[0] == "Fly to the comet: 3 days"
    assert misjumped.session.campaign.plans.fuel[NOWHERE].kind is FindKind.COMET
    news = []
    misjumped.session.announced.connect(news.append)
    enter("", "")
    assert news[0].endswith("the ship is alongside the comet.")
    assert misjumped.session.campaign.ship.fuel == 41
    assert not panel(misjumped).isVisible()
    assert players(misjumped).finds == {NOWHERE: FindKind.COMET}
    assert players(misjumped).reserves.news.startswith("The comet gives 40.")


def test_a_derelict_put_there_before_the_arrival_is_what_the_crew_finds(misjumped):
    click(misjumped.map.wizard.aftermath.outcome.ways.rows[1].button)
    choose_from_menu("A derelict")
    click(misjumped.map.wizard.next.others[0])
    assert panel(misjumped).title.text() == "Stranded in an empty hex"
    click(panel(misjumped).ways.rows[2].button)
    choose_from_menu("The crew finds it now")
    misjumped.activateWindow()
    card(misjumped).field.entered.emit("1")
    for _ in range(2):
        click(misjumped.map.wizard.next.first)
    QApplication.activeModalWidget().accept()
    campaign = misjumped.session.campaign
    assert (campaign.ship.fuel, campaign.log[-1].event.source) == (41, FindKind.DERELICT)


def search_for_a_week(window):
    click(panel(window).ways.rows[0].button)
    click(window.map.wizard.next.first)


def test_a_campaign_opened_at_a_roll_shows_it(adrift, open_window):
    search_for_a_week(adrift)
    again = open_window(adrift.session.campaign)
    assert card(again).isVisible()
    assert card(again).prompt.headline.text() == "Milford needs 9+"


def test_impossible_dice_are_refused_and_undo_takes_a_roll_back(adrift):
    search_for_a_week(adrift)
    waiting = adrift.session.campaign
    enter(13)
    assert "cannot show 13" in card(adrift).prompt.problem.text()
    enter(2)
    assert not card(adrift).isVisible()
    adrift.session.history.undo()
    assert (adrift.session.campaign, card(adrift).isVisible()) == (waiting, True)


def test_a_call_is_answered_with_the_crew_asleep(adrift):
    for one in DEMO.crew:
        QTest.keyClick(token(adrift, "awake", one.name), Qt.Key.Key_Return)
    click(panel(adrift).settings[Power.COLD])
    click(panel(adrift).ways.rows[1].button)
    assert panel(adrift).ways.rows[1].terms.text() == "In 6.5 years: too late"
    click(panel(adrift).ways.rows[1].button)
    dialog = QApplication.activeModalWidget()
    dialog.date.setText("100-1107")
    dialog.accept()
    click(adrift.map.wizard.next.first)
    assert str(adrift.session.campaign.date) == "100-1107"
    assert players(adrift).reserves.news == "Rescuers have come"
    assert not players(adrift).reserves.efforts
    answer(adrift, "Fill the tank")
    assert offered(adrift)[0] == "Wake the sleepers"
    click(adrift.map.wizard.next.first)
    for dice in (*["12"] * 7, "2"):
        card(adrift).field.entered.emit(dice)
    assert card(adrift).headline.text().endswith("does not wake")
    assert players(adrift).reserves.news.endswith("is not waking")
    secret = replace(adrift.session.campaign, secret_rolls=True)
    assert not crew_knowledge(secret, adrift.session.atlas).reserves.news
    answer(adrift, "Let them die")
    crew = adrift.session.campaign.crew
    assert (sum(one.is_dead for one in crew), any(one.asleep_in for one in crew)) == (1, False)
    assert players(adrift).reserves.dead == tuple(one.name for one in crew if one.is_dead)


def test_the_question_comes_forward_and_no_stray_key_or_click_answers_it(adrift, monkeypatch):
    monkeypatch.setattr(prompt, "_SECONDS_TO_READ", 3600)
    session = adrift.session
    session.go_to(PlaceName.SHIP)
    for _ in range(2):
        session.do(upkeep.pass_time(session.campaign, 10 * WEEK))
    assert (session.place, card(adrift).headline.text()) == (PlaceName.MAP, "The last of the fuel")
    asked = session.campaign
    enter("", "")
    assert session.campaign is asked
    under_pointer = card(adrift).answers[1]
    under_pointer.setAttribute(Qt.WidgetAttribute.WA_UnderMouse)
    under_pointer.click()
    assert session.campaign is asked
    under_pointer.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
    answer(adrift, "Let it run dry")
    assert panel(adrift).power.headline.text() == "No power"
    assert offered(adrift)[0] == "Send a distress call"
    click(adrift.map.wizard.next.first)
    click(adrift.map.wizard.next.first)
    assert session.campaign.date == DEMO.date.after(35 * DAY)
    assert [way.title.text() for way in panel(adrift).ways.rows if way.isVisible()][1:] == [
        "Put something there"
    ]
    assert "1D6 damage every minute" in card(adrift).detail.text()
    card(adrift).link.setAttribute(Qt.WidgetAttribute.WA_UnderMouse)
    card(adrift).link.click()
    assert panel(adrift).title.text() == "Stranded in an empty hex"
    card(adrift).link.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
    card(adrift).link.click()
    assert panel(adrift).title.text() == "Lost with all hands"
    assert panel(adrift).berths.dead.isVisible()
    assert panel(adrift).berths.dead.text().startswith("Dead: Milford, Rosa")


def test_a_campaign_that_counts_no_fuel_shows_endurance_and_offers_to_count(open_window):
    window = open_window(
        replace(with_ship(position=NOWHERE, fuel=1), counts_fuel_and_flights=False)
    )
    click(window.map.wizard.next.others[1])
    assert panel(window).power.headline.text() == "Power for 4 weeks"
    click(panel(window).count)
    click(window.map.wizard.next.others[1])
    assert panel(window).power.headline.text() == "Power for 3 weeks"


def test_the_panel_can_be_opened_and_closed_in_port(window):
    run(window, "stranded.open")
    assert panel(window).title.text() == "Power and air"
    assert not panel(window).ways.isVisible()
    click(panel(window).close_button)
    assert not panel(window).isVisible()


def test_a_misjump_out_of_a_battle_ends_at_the_same_panel(qtbot, open_window):
    fight = Fight(limit=3)
    fight.plot()
    window = open_window(fight.campaign)
    window.session.go_to(PlaceName.BATTLE)
    window.battle.screen.card.field.setFocus()
    run(window, "battle.turn")
    enter("j 11", "j 11", "j 2", "x", 5, "c", 6, 12, 27)
    qtbot.waitUntil(lambda: "Stranded" in facts(window))
    click(window.map.wizard.next.others[0])
    assert panel(window).isVisible()
    assert panel(window).title.text() == "Stranded in an empty hex"


def test_one_click_puts_someone_to_sleep_and_another_fills_the_berths(open_window):
    window = open_window(with_ship(position=NOWHERE, fuel=0.75))
    click(token(window, "awake", "Rosa"))
    assert [one.name for one in window.map.stranded.play.now.asleep] == ["Rosa"]
    assert panel(window).berths.sleep.text() == "Put 5 to sleep"
    click(panel(window).berths.sleep)
    awake = [one.name for one in window.map.stranded.play.now.awake]
    assert len(awake) == 2
    assert "Milford" in awake
    assert panel(window).air.detail.text() == "It ends 2 weeks after the power"
    assert panel(window).berths.wake.isVisible()
    window.session.history.undo()
    click(token(window, "asleep", "Rosa"))
    assert not window.map.stranded.play.now.asleep


def test_a_derelict_put_alongside_saves_a_dry_ship_with_what_it_holds(open_window):
    dry = replace(with_ship(position=NOWHERE, fuel=0), survival=Survival(plant_stopped=True))
    window = open_window(place_fuel(dry, NOWHERE, FindKind.DERELICT).campaign)
    assert not players(window).finds
    window.map.stranded.play.do(ways_out.grant_find)
    card(window).field.entered.emit("2")
    assert panel(window).ways.rows[0].terms.text() == "The ship has no thrust to reach it"
    click(panel(window).ways.rows[0].button)
    choose_from_menu("Put it alongside")
    click(window.map.wizard.next.first)
    dialog = QApplication.activeModalWidget()
    dialog.tons.setValue(22)
    dialog.accept()
    campaign = window.session.campaign
    assert (campaign.ship.fuel, campaign.plans.fuel) == (22, {})
    assert window.map.stranded.play.now.has_power


def test_kilograms_left_are_not_mistaken_for_the_tons_needed_or_for_none(open_window):
    window = open_window(with_ship(position=NOWHERE, fuel=0.036))
    assert panel(window).fuel.detail.text().startswith("40 tons would reach")
    assert players(window).fuel == "fuel 0.04 of 41 tons"


def test_what_is_put_there_after_a_jump_made_on_purpose_has_yet_to_be_found(adrift):
    steps = offered(adrift)
    click(panel(adrift).ways.rows[2].button)
    choose_from_menu("A derelict")
    assert (panel(adrift).title.text(), offered(adrift)) == ("Stranded in an empty hex", steps)
    assert panel(adrift).ways.rows[2].title.text() == "A derelict is there"


@pytest.mark.parametrize("has_called", [False, True])
def test_at_a_gas_giant_with_no_power_to_reach_port_the_next_step_is_to_refuel(window, has_called):
    session, half_a_hope = window.session, Hex.at((1, 0), 8, 37)
    giant = nearest_giant(system_at(DEMO, session.atlas, half_a_hope), AT_MAINWORLD)
    session.do(Edit("Move", with_ship(position=half_a_hope)))
    session.do(Edit("Fly", with_ship(position=half_a_hope, spot=giant, fuel=0.05)))
    if has_called:
        window.map.stranded.play.call()
    assert not window.map.stranded.play.is_stranded
    assert offered(window)[:2] == ["Refuel…", "Fly in to Half a Hope"]


def test_stranded_on_a_voyage_the_panel_fits_a_low_window(qtbot, open_window):
    draft = VoyageDraft(end=NEXT_DOOR, under_way=Progress((HOME, NOWHERE)))
    window = open_window(with_voyage(with_ship(position=NOWHERE, fuel=0.75), draft))
    window.resize(1366, 730)
    qtbot.wait(50)
    assert window.map.wizard.findChild(QScrollArea).verticalScrollBar().maximum() == 0
