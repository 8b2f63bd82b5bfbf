import math
from dataclasses import replace

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from misjump.atlas.fuel import has_fuel
from misjump.campaign.knowledge import crew_knowledge
from misjump.rules.dice import Throw
from misjump.rules.hexes import Hex
from misjump.rules.jump.asks import Ruling
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.ship import Damage, System
from misjump.rules.spot import AT_MAINWORLD, Site, Spot
from misjump.ui.ship.popovers import FuelPopover
from tests.campaign.voyages import reread
from tests.ui.driver import HOME, LEFT, NEXT_DOOR, click, click_hex, enter, pick, press, prompt, run
from tests.ui.map.jump.campaigns import (
    DEMO,
    chips,
    choose,
    conditions,
    facts,
    offered,
    overruling,
    scrolls,
    with_ship,
)

ON_THE_LIMIT = Spot(Site.STARS_LIMIT, bearing=90)


def mishap(window, row):
    click_hex(window, NEXT_DOOR)
    window.map.play.answer(Ruling(Outcome.ASTROGATION_MISHAP), Throw(row))


def click_row(places, at):
    middle = places.visualRect(places.model().index(at, 0)).center()
    QTest.mouseClick(places.viewport(), LEFT, pos=middle)


def test_a_routine_jump_says_its_flights_and_takes_no_further_click(window):
    click_hex(window, NEXT_DOOR)
    assert "Fly out 3 h 51 min" in chips(window.map.wizard.conditions)
    enter(7, 11, 9)
    assert "Flying 3 h 51 min out, 3 h 31 min in" in facts(window)
    counted = window.map.wizard.rolls.button.text()
    enter("")
    campaign = window.session.campaign
    assert (campaign.ship.is_berthed, window.bar.place.value) == (True, "Tinderbox")
    assert counted == f"{len(campaign.log[-1].rolls)} rolls"


def test_cutting_the_flight_short_says_what_it_saves_and_costs(window):
    click_hex(window, NEXT_DOOR)
    form = conditions(window)
    assert "Inside 100 saves 2 h 38 min, for −4." in form.limit.text()
    form.hide()
    choose(window, "distance", "Inside 10 diameters")
    assert "Inside 10 D −8, saves 3 h 51 min" in chips(window.map.wizard.conditions)
    assert prompt(window) == "Milford needs 12+"


@pytest.mark.parametrize(
    ("row", "title", "world"),
    [
        (1, "Back in the Wayfarer system", "Wayfarer"),
        (2, "Right star, wrong place", "Tinderbox"),
        (5, "Right star, wrong place", "Tinderbox"),
    ],
)
def test_each_mishap_is_played_through_to_port_after_reopening(window, row, title, world):
    wizard, session = window.map.wizard, window.session
    mishap(window, row)
    ahead = wizard.aftermath.outcome.fly_to.places.rows
    click(wizard.next.others[0])
    session.open_campaign(reread(session.campaign))
    panel, date = wizard.flying.panel, session.campaign.date
    assert (panel.isVisible(), panel.title.text()) == (True, title)
    assert panel.card.heading.text() == "Fly to, at Thrust 2"
    assert list(crew_knowledge(session.campaign, session.atlas).destinations) == ahead
    assert (panel.card.places.rows, window.bar.place.value) == (ahead, f"{world} system")
    assert offered(window) == [f"Fly in to {world}", "Plot a jump…"]
    click(wizard.next.first)
    if box := window.findChild(QMessageBox):
        box.defaultButton().click()
    assert session.campaign.date == date.after(ahead[0].minutes)
    assert (panel.isVisible(), window.bar.place.value) == (False, world)


def test_a_row_flies_there_and_a_jump_can_be_plotted_from_there(open_window):
    window = open_window(with_ship(position=NEXT_DOOR, spot=ON_THE_LIMIT))
    wizard, panel = window.map.wizard, window.map.wizard.flying.panel
    giant = panel.card.places.rows[1]
    click_row(panel.card.places, 1)
    assert (panel.title.text(), window.session.history.count()) == (f"At {giant.name}", 1)
    assert wizard.next.first.hasFocus()
    wizard.course.set_destination(HOME)
    assert (panel.isVisible(), prompt(window)) == (False, "Milford needs 4+")
    click(wizard.drop)
    assert panel.isVisible()
    press(window, "Ctrl+J")
    enter("Wayfarer", 7, 11, 9, "")
    assert window.session.campaign.log[-1].jump.minutes_out > 12 * 60
    assert (window.bar.place.value, panel.isVisible()) == ("Wayfarer", False)


def test_it_asks_before_a_flight_that_outlasts_the_power(open_window):
    window = open_window(with_ship(position=NEXT_DOOR, spot=ON_THE_LIMIT, fuel=0.02))
    places = window.map.wizard.flying.panel.card.places
    assert places.row_at(0).remark == "Outlasts the power"
    window.map.wizard.flying.fly("mainworld")
    box = window.findChild(QMessageBox)
    assert ("runs dry" in box.text(), window.session.history.count()) == (True, 0)
    box.defaultButton().click()
    assert window.session.campaign.ship.is_berthed


def test_a_ship_that_cannot_move_jumps_from_where_it_lies(open_window, starter):
    wild = next(world.hex for world in starter.worlds() if world.starport == "X")
    damage = Damage(hits={System.M_DRIVE: 3})
    window = open_window(with_ship(position=wild, spot=AT_MAINWORLD, damage=damage))
    window.map.wizard.course.jump_to(wild.plus(Hex(0, 1)))
    choose(window, "distance", "Beyond 100 diameters")
    assert "Inside 10 D −8, no thrust" in chips(window.map.wizard.conditions)


@pytest.mark.parametrize(
    ("fuel", "warning"),
    [
        (41, ""),
        (40.5, "This jump leaves power for only 1 week."),
        (40, "This jump leaves no fuel for power."),
    ],
)
def test_the_wizard_warns_of_a_jump_that_leaves_little_power(open_window, fuel, warning):
    window = open_window(with_ship(fuel=fuel))
    click_hex(window, NEXT_DOOR)
    assert window.map.wizard.conditions.low_power.text() == warning


def test_times_are_shown_where_they_are_not_counted(open_window):
    window = open_window(replace(DEMO, counts_fuel_and_flights=False))
    click_hex(window, NEXT_DOOR)
    enter(7, 11, 9)
    assert "Flying 3 h 51 min out" in facts(window)
    window.map.play.clear()
    mishap(window, 5)
    assert window.map.wizard.aftermath.outcome.fly_to.isVisible()
    click(window.map.wizard.next.others[0])
    assert window.bar.place.value == "Tinderbox"


def test_from_the_outer_system_a_jump_is_offered_as_the_quicker_way_in(open_window):
    window = open_window(with_ship(spot=Spot(Site.ROCK)))
    assert offered(window)[1] == "Jump in instead"
    click(window.map.wizard.next.others[0])
    enter(7, 11, 9, "")
    campaign = window.session.campaign
    assert (campaign.ship.position, campaign.ship.is_berthed) == (HOME, True)
    assert campaign.date.days_since(DEMO.date) < 9


def test_after_a_drive_that_does_not_fire_enter_tries_again_from_the_jump_point(window):
    click_hex(window, NEXT_DOOR)
    window.map.play.rule(Ruling(Outcome.NO_JUMP))
    enter("")
    assert offered(window)[:2] == ["Try again for Tinderbox", "Fly in to Wayfarer"]
    enter("", 7, 11, 9, "")
    came = window.session.campaign.log[-1].jump
    assert (came.actual, came.minutes_out) == (NEXT_DOOR, 0)


def test_a_stranded_ship_that_can_reach_the_world_is_offered_that_first(open_window, starter):
    dry = next(world.hex for world in starter.worlds() if not has_fuel(world))
    window = open_window(with_ship(position=dry, spot=ON_THE_LIMIT, fuel=0.75))
    assert offered(window)[0].startswith("Fly in to")
    window.session.open_campaign(with_ship(position=dry, spot=ON_THE_LIMIT, fuel=0.01))
    assert not offered(window)[0].startswith("Fly in to")


def test_the_table_of_mishaps_is_written_out_in_full(window):
    click_hex(window, NEXT_DOOR)
    window.map.play.answer(Ruling(Outcome.ASTROGATION_MISHAP))
    table = window.map.wizard.card.prompt.long_table
    assert "the origin hex, beside a stray planetoid or comet" in table.text()
    assert table.isVisible()
    window.map.play.take_back()
    assert not table.isVisible()


def test_the_referee_chooses_the_kind_of_mishap(window):
    mishap(window, 5)
    kinds, play = overruling(window).mishap, window.map.play
    assert (kinds.count(), kinds.currentText()[:9]) == (3, "Somewhere")
    pick(kinds, "Origin: beside a stray planetoid or comet")
    assert (play.result.actual, play.result.spot.site) == (HOME, Site.ROCK)
    pick(kinds, "At the wrong planet or gas giant")
    assert (play.result.actual, play.result.spot.site) == (NEXT_DOOR, Site.JUMP_POINT)
    assert reread(window.session.campaign).jump.kept.totals == play.jump.totals
    play.rule(Ruling(Outcome.ARRIVED))
    assert not kinds.isVisible()


@pytest.mark.parametrize(
    ("is_secret", "badge"), [(False, "Players saw it"), (True, "Players don't know")]
)
def test_an_abort_is_secret_only_if_the_rolls_are(open_window, is_secret, badge):
    window = open_window(replace(DEMO, secret_rolls=is_secret))
    click_hex(window, NEXT_DOOR)
    enter(3, "abort")
    assert window.map.wizard.aftermath.outcome.badge.tag.text == badge


def test_a_near_empty_tank_is_offered_fuel_in_port_and_at_a_gas_giant(open_window):
    window = open_window(with_ship(position=NEXT_DOOR, fuel=0.7))
    wizard = window.map.wizard
    assert (wizard.course.refuel.isVisible(), chips(wizard.conditions)[0]) == (
        True,
        "Too little fuel",
    )
    giant = Spot(Site.BODY, "gas giant 1")
    window.session.open_campaign(with_ship(position=NEXT_DOOR, fuel=0.7, spot=giant))
    assert offered(window)[0] == "Refuel…"
    click(wizard.next.first)
    assert window.findChild(FuelPopover).accessibleName() == "Refuel in the Tinderbox system"


def test_the_menus_show_a_flight_to_fuel_before_making_it(open_window):
    window = open_window(with_ship(position=NEXT_DOOR, fuel=5))
    run(window, "ship.refuel.skimmed")
    popover = window.findChild(FuelPopover)
    title, skim = next(iter(popover.buttons.items()))
    assert (title, window.session.history.count()) == ("Skim a gas giant", 0)
    assert " to Tinderbox " in skim.accessibleDescription()
    click(skim)
    assert window.session.campaign.ship.fuel == 41


def test_a_tow_cannot_outlast_the_power(open_window):
    damage = Damage(hits={System.M_DRIVE: 3})
    window = open_window(with_ship(spot=ON_THE_LIMIT, fuel=0.02, damage=damage))
    card = window.map.wizard.flying.panel.card
    assert (card.heading.text(), card.places.row_at(0).remark) == ("Tow to, at Thrust 1", "")


def test_the_log_dates_a_mishap_by_its_end_and_draws_its_system(qtbot, window):
    mishap(window, 1)
    click(window.map.wizard.next.others[0])
    press(window, "F8")
    page = window.log.page
    assert page.timeline.row_words(0).startswith(f"{window.session.campaign.date}: Back in")
    kept = page.view.picture.pictures._kept
    qtbot.waitUntil(lambda: bool(kept), timeout=20_000)
    scene = next(iter(kept)).scene
    assert (scene.system.hex, scene.is_by_rock) == (HOME, True)


def test_the_fold_that_changes_an_outcome_opens_in_full_view(qtbot, window):
    window.resize(1366, 756)
    mishap(window, 1)
    aftermath = window.map.wizard.aftermath
    qtbot.waitUntil(lambda: aftermath.outcome.prospects is not None)
    aftermath.change.button.click()
    kinds = aftermath.overruling.mishap
    qtbot.waitUntil(lambda: kinds.visibleRegion().boundingRect() == kinds.rect())


@pytest.mark.parametrize("row", [1, 2, 4])
def test_a_mishap_gives_the_power_left_and_fits_a_low_window(qtbot, window, row):
    window.resize(1366, 700)
    mishap(window, row)
    wizard = window.map.wizard
    qtbot.waitUntil(lambda: row > 1 or wizard.aftermath.outcome.prospects is not None)
    assert "Power for 3 weeks" in facts(window)
    assert not scrolls(qtbot, window)
    assert "drag" not in wizard.aftermath.change.button.text()
    run(window, "jump.stages")
    assert not scrolls(qtbot, window)
    click(wizard.next.others[1])
    assert not scrolls(qtbot, window)
    assert wizard.flying.panel.power.headline.text() == "Power for 3 weeks"
    known = crew_knowledge(window.session.campaign, window.session.atlas)
    assert known.power.words == "Power for 3 weeks"
    assert not wizard.flying.panel.picture.isVisible()
    window.map.systems.show_starmap()
    assert wizard.flying.panel.picture.isVisible()


def test_a_ship_whose_drive_is_disabled_is_not_offered_a_jump_in(open_window):
    far_out = {"spot": Spot(Site.ROCK), "fuel": 41}
    assert "Jump in instead" in offered(open_window(with_ship(**far_out)))
    broken = with_ship(**far_out, damage=Damage(hits={System.J_DRIVE: 2}))
    assert "Jump in instead" not in offered(open_window(broken))


def test_the_picture_and_the_list_agree_on_the_power_before_and_after_the_arrival(window):
    mishap(window, 1)
    ahead = window.map.systems.page.view.scene.power_minutes
    assert ahead == window.map.wizard.aftermath.outcome.fly_to.places.power_minutes < math.inf
    click(window.map.wizard.next.others[0])
    known = crew_knowledge(window.session.campaign, window.session.atlas)
    assert known.system.power_minutes == window.map.systems.page.view.scene.power_minutes == ahead


@pytest.mark.parametrize(("parsecs", "is_stranded"), [(1, False), (2, True)])
def test_a_jump_says_if_it_will_strand_the_ship(qtbot, window, parsecs, is_stranded):
    wizard, atlas = window.map.wizard, window.session.atlas
    wizard.course.jump_to(next(each for each in HOME.ring(parsecs) if not atlas.world_at(each)))
    assert ("will be stranded" in wizard.conditions.low_power.text()) == is_stranded
    enter(12, 12, 12)
    title = "Stranded in an empty hex" if is_stranded else "On course for"
    qtbot.waitUntil(lambda: facts(window).startswith(title))
    assert (prompt(window) == "A clean jump") != is_stranded
    enter("")
    assert window.map.stranded.play.is_stranded == is_stranded
