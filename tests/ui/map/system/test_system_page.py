from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from misjump.campaign.campaign import Edit
from misjump.campaign.edits.jumps import make_jump
from misjump.rules.jump.asks import Ruling
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.play import placing
from misjump.starmap.jump.course import Role
from tests.ui.driver import HOME, LEFT, NEXT_DOOR, click, enter, pick, point_of, press, run

GIANT = "gas giant 1"


def opened(window, hex_=NEXT_DOOR):
    window.session.select(hex_)
    press(window, "Ctrl+3")
    return window.map.systems.page


def card_of(page, body_id):
    QTest.mouseClick(page.view, LEFT, pos=page.view.picture.marks.bodies[body_id].at.toPoint())
    assert page.body_card.isVisible()
    return page.body_card


def went_wrong(window, outcome=Outcome.ASTROGATION_MISHAP):
    play = window.map.play
    play.plot(None, NEXT_DOOR)
    play.rule(Ruling(outcome))
    play.roll_the_rest()
    return play


def arrive(window):
    session, jump = window.session, window.map.play.jump
    session.do(make_jump(session.campaign, session.atlas, jump))


def test_a_double_click_opens_a_world_and_escape_goes_back_with_nothing_changed(window):
    before = window.session.campaign
    QTest.mouseDClick(window.map.view, LEFT, pos=point_of(window, NEXT_DOOR))
    page = window.map.systems.page
    assert page.isVisible()
    assert page.breadcrumb.names[-1] == "Tinderbox"
    assert page.breadcrumb.stars.text().endswith("schematic")
    card = card_of(page, GIANT)
    press(window, "Esc")
    assert (card.isVisible(), page.isVisible()) == (False, True)
    press(window, "Esc")
    assert window.map.view.isVisible()
    assert window.session.campaign is before


def test_the_card_the_hex_menu_and_the_breadcrumb(window):
    window.session.select(NEXT_DOOR)
    click(window.map.world.card.system)
    assert window.session.opened_system == NEXT_DOOR
    QTest.mouseClick(window.map.systems.page.breadcrumb, LEFT)
    assert window.map.view.isVisible()
    dict(window.map.hex_commands(HOME))["Inside the system"]()
    assert window.session.opened_system == HOME


def test_the_zoom_keys_zoom_the_system_and_other_map_commands_leave_it(window):
    page, view = opened(window), window.map.view.destination
    gap = page.view.picture.marks.gap
    run(window, "map.zoom_in")
    assert page.view.picture.marks.gap > gap
    assert window.map.view.destination == view
    run(window, "map.sector")
    assert window.map.view.isVisible()


@pytest.mark.parametrize(
    ("tab", "button_of"),
    [
        ("misjumps", lambda page: page.overview.landings.fit),
        ("misjumps", lambda page: page.overview.pick),
        ("misjumps", lambda page: page.next_step),
        ("voyages", lambda page: page.course.pick_end),
    ],
)
def test_a_tabs_button_that_works_on_the_starmap_brings_it_back(window, tab, button_of):
    page = getattr(window.map, tab).open()
    system = opened(window)
    assert system.isVisible()
    click(button_of(page))
    assert window.map.view.isVisible()


def test_a_body_is_renamed_moved_and_noted_by_keyboard_and_each_undoes(window):
    page, before = opened(window), window.session.campaign
    for keys in ("Right", "Right", "Return"):
        press(window, keys)
    body_id, card = page.view.selected, page.body_card
    assert QApplication.focusWidget() is card.rename
    press(window, "Return")
    enter("<b>Cinder")
    pick(card.orbit, "Orbit 7 · 10 AU")
    QTest.keyClicks(card.note, "Pirate base")
    body = page.view.scene.system.body(body_id)
    assert (body.name, body.orbit, body.note) == ("<b>Cinder", 7, "Pirate base")
    for _ in range(3):
        window.session.history.undo()
    assert window.session.campaign == before
    assert (card.title.text(), card.note.toPlainText()) == ("Tinderbox II", "")


def test_escape_drops_a_half_typed_name(window):
    card = card_of(opened(window), GIANT)
    click(card.rename)
    QTest.keyClicks(card.name, "Oops")
    QTest.keyClick(card.name, Qt.Key.Key_Escape)
    assert card.isVisible()
    assert not window.session.campaign.systems


def test_renaming_the_mainworld_renames_it_on_the_map(window):
    click(card_of(opened(window), "mainworld").rename)
    enter("Kindling")
    assert window.session.atlas.world_at(NEXT_DOOR).name == "Kindling"


def test_only_the_ships_own_system_can_be_flown_in(window):
    assert not card_of(opened(window), GIANT).fly.isVisible()
    date, card = window.session.campaign.date, card_of(opened(window, HOME), GIANT)
    click(card.fly)
    assert window.session.campaign.ship.spot.is_at(GIANT)
    assert window.session.campaign.date > date
    assert card.flight.headline.text() == "The ship is here"


def test_a_mishap_shows_the_system_until_it_is_taken_back(window):
    play = went_wrong(window)
    marks = window.map.systems.page.view.picture.marks
    assert window.session.opened_system == play.result.actual
    assert Role.ACTUAL in marks.rings
    assert marks.flight
    assert not card_of(window.map.systems.page, GIANT).fly.isVisible()
    window.session.history.undo()
    assert window.map.view.isVisible()


def test_the_referee_may_leave_a_mishaps_system_and_stay_out(window):
    play = went_wrong(window)
    run(window, "system.open")
    play.rename("The long way round")
    assert window.map.view.isVisible()


def test_both_screens_go_back_to_the_starmap_when_the_ship_has_flown_in(window):
    players = window.players.open()
    window.session.do(
        Edit(
            "Fill",
            window.session.campaign.with_ship(
                replace(window.session.campaign.ship, tank=50, fuel=50)
            ),
        )
    )
    went_wrong(window)
    arrive(window)
    assert window.map.systems.page.isVisible()
    run(window, "fly.in")
    assert window.map.view.isVisible()
    assert players.map.isVisible()


def test_plotting_a_jump_brings_the_starmap_back(window):
    opened(window)
    press(window, "Ctrl+J")
    assert window.map.view.isVisible()


def test_a_misjump_shows_its_hexes_first_on_both_screens(window, qtbot):
    players = window.players.open()
    play = went_wrong(window, Outcome.MISDIRECTED)
    landing = next(at for at in HOME.ring(5) if window.session.atlas.world_at(at))
    play.rule(placing(play.jump, landing))
    assert window.map.view.isVisible()
    arrive(window)
    assert window.session.opened_system == landing
    qtbot.waitUntil(players.misjump_pause.isActive)
    assert players.map.isVisible()
    players.misjump_pause.start(0)
    qtbot.waitUntil(players.system.isVisible)
    assert players.system.scene.actual == window.map.systems.page.view.scene.actual


def test_the_players_see_a_mishap_only_once_it_is_revealed(window):
    players = window.players.open()
    went_wrong(window)
    window.players.catch_up()
    assert players.system.scene is None
    arrive(window)
    window.players.catch_up()
    assert players.system.isVisible()
    assert players.system.scene.actual


@pytest.mark.parametrize("is_hidden", [False, True])
def test_a_system_is_sent_to_the_players_unless_it_is_hidden(window, is_hidden):
    session, players = window.session, window.players.open()
    session.do(Edit("Hide", replace(session.campaign, hidden=frozenset([NEXT_DOOR] * is_hidden))))
    window.map.systems.open(NEXT_DOOR)
    run(window, "players.send_view")
    assert players.system.isVisible() != is_hidden
    run(window, "players.follow_ship")
    assert players.map.isVisible()


def test_the_two_options_are_ticks_in_the_campaign_menu(window):
    run(window, "campaign.stars_mask")
    run(window, "campaign.count_flights")
    campaign = window.session.campaign
    assert (campaign.stars_mask_worlds, campaign.counts_fuel_and_flights) == (True, False)
    assert window.menus.actions["campaign.stars_mask"].isChecked()


def test_the_stars_limit_says_when_jumps_ignore_it(window):
    page = opened(window, HOME)

    def words():
        return " ".join(line.text for each in page.view.picture.labels.words for line in each.lines)

    assert "diameters not counted" in words()
    window.session.do(Edit("Mask", replace(window.session.campaign, stars_mask_worlds=True)))
    assert ("diameters" in words(), "not counted" in words()) == (True, False)


def test_a_stray_rock_is_drawn_beside_the_ship(window):
    went_wrong(window).choose_mishap(1)
    picture = window.map.systems.page.view.picture
    assert 0 < picture.marks.rings[Role.ACTUAL].gap_to(picture.marks.rock.at) < 20
    assert "Stray rock" in [each.lines[0].text for each in picture.labels.words]


def test_a_card_says_which_orbits_are_taken_and_whom_a_body_shares_with(window):
    card = card_of(opened(window), GIANT)
    assert not card.shared.isVisible()
    orbits = map(card.orbit.itemText, range(card.orbit.count()))
    pick(card.orbit, next(text for text in orbits if text.endswith("taken")))
    assert card.shared.isVisible()
    assert card.shared.text().startswith("It shares this orbit with Tinderbox")
