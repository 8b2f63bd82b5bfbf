import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from misjump.atlas.atlas import Atlas
from misjump.atlas.sector import Sector
from misjump.atlas.world import World
from misjump.campaign.campaign import Campaign
from misjump.campaign.edits.notes import write_note
from misjump.campaign.edits.plans import place_fuel
from misjump.campaign.edits.universe import set_world
from misjump.campaign.log import Note
from misjump.rules.fuel import FindKind
from misjump.rules.hexes import Hex
from misjump.ui.kit.dice_field import DiceField
from tests.atlas.invented import EMBER, EMPTY, UNCHARTED, UNNAMED, invented_atlas
from tests.ui.driver import HOME, LEFT, NEXT_DOOR, click, click_hex, point_of, press

WRECK = World(Hex.at((3, 0), 1, 1), "The Wreck", "???????-?", remarks=("{Anomaly}", "{Fuel}"))


@pytest.fixture
def invented(open_window):
    atlas = invented_atlas().with_sectors([Sector((3, 0), "Drift", {WRECK.hex: WRECK})])
    return open_window(Campaign("Mine"), atlas)


def choose(card, text):
    click(card.menu)
    menu = QApplication.activePopupWidget()
    action = next(each for each in menu.actions() if each.text().startswith(text))
    action.trigger()
    menu.close()


def card_for(window, hex_):
    window.session.select(hex_)
    QTest.qWait(1)
    return window.map.world.card


def words_on(card):
    labels = [label.text() for label in card.findChildren(QLabel) if label.isVisible()]
    return " ".join([*labels, *(chip.tag.text for chip in card.chips.chips)])


@pytest.mark.parametrize(
    ("hex_", "said", "unsaid"),
    [
        (EMBER, "Ember Reach 0412 · B565677-9", "Size"),
        (EMBER, "Starport B Refined fuel", "builds"),
        (UNNAMED, "Unnamed system", "Empty"),
        (EMPTY, "No system, so no fuel", "Starport"),
        (UNCHARTED, "Uncharted space", "no fuel"),
        (WRECK.hex, "An anomaly, not an ordinary system. Sells unrefined fuel", "???"),
    ],
)
def test_the_card_suits_what_is_in_the_hex(invented, hex_, said, unsaid):
    card_for(invented, EMBER)
    words = words_on(card_for(invented, hex_))
    assert said in words
    assert unsaid not in words


def test_more_gives_the_rest_and_stays_under_the_pointer(invented):
    card = card_for(invented, EMBER)
    before = card.more.mapToGlobal(card.more.rect().center())
    click(card.more)
    QTest.qWait(1)
    assert card.more.rect().contains(card.more.mapFromGlobal(before))
    for phrase in ("8,000 km", "Cinder subsector", "Charted by <the> Ember League"):
        assert phrase in card.details.toPlainText()
    assert card.details.verticalScrollBar().value() == 0
    assert invented.map.panel.rect().contains(card.geometry())
    card_for(invented, UNCHARTED)
    assert "Haven (Far Shore 2030)" in card.details.toPlainText()


def test_it_follows_a_change_of_atlas(invented):
    card = card_for(invented, EMBER)
    invented.session.set_atlas(Atlas())
    assert card.title.text() == "Uncharted space"


def test_an_empty_hex_with_the_referees_fuel_does_not_say_that_it_has_none(invented):
    card = card_for(invented, EMPTY)
    invented.session.do(place_fuel(invented.session.campaign, EMPTY, FindKind.COMET))
    assert card.remark.text().startswith("You have put a comet here.")


def test_an_empty_hex_leads_to_its_nearest_world(invented):
    click(card_for(invented, Hex.at((0, 0), 3, 12)).chips.chips[0])
    assert invented.session.selected == EMBER


def test_a_click_opens_it_and_changes_nothing(window):
    window.map.view.hex_hovered.emit(NEXT_DOOR)
    assert not window.map.world.card.isVisible()
    click_hex(window, NEXT_DOOR)
    assert window.map.panel.card.title.text() == "Tinderbox"
    assert window.session.history.count() == 0


def test_it_never_opens_over_the_hex_that_was_clicked(window):
    view, card = window.map.view, window.map.world.card
    for x in (60, view.width() - 60, 60):
        hex_ = view.viewport.hex_at(x, 60)
        click_hex(window, hex_)
        QTest.qWait(1)
        assert card.isVisible()
        assert not card.geometry().contains(point_of(window, hex_))


def test_the_second_click_of_a_double_click_presses_no_button(window):
    card = card_for(window, NEXT_DOOR)
    at = card.more.mapTo(window, QPoint(8, 8))
    QTest.mouseDClick(window.windowHandle(), LEFT, pos=at)
    assert card.more.text() == "Less"


def test_it_leaves_the_keyboard_in_a_dice_field_and_hears_its_spare_escape(window):
    dice = DiceField()
    dice.setParent(window)
    dice.show()
    dice.setFocus()
    card = card_for(window, NEXT_DOOR)
    for button in (card.more, card.note.public):
        click(button)
    QTest.keyClicks(QApplication.focusWidget(), "7")
    assert dice.text() == "7"
    QTest.keyClick(dice, Qt.Key.Key_Escape)
    assert card.isVisible()
    QTest.keyClick(dice, Qt.Key.Key_Escape)
    assert (card.isVisible(), dice.hasFocus()) == (False, True)


def test_the_keyboard_walks_to_a_card_enters_it_and_closes_it(window):
    card = card_for(window, HOME)
    click(card.close_button)
    window.map.view.setFocus()
    press(window, "Shift+Down")
    assert (card.isVisible(), card.title.text()) == (True, "Empty hex")
    press(window, "Ctrl+I")
    press(window, "Return")
    assert card.details.isVisible()
    press(window, "Esc")
    assert (card.isVisible(), window.map.view.hasFocus()) == (False, True)


def test_a_long_name_and_a_long_note_do_not_stretch_it(window):
    session = window.session
    usual = card_for(window, NEXT_DOOR).size()
    world = session.atlas.world_at(NEXT_DOOR)._replace(name="W" * 200)
    session.do(set_world(session.campaign, session.source_atlas, world))
    session.do(write_note(session.campaign, NEXT_DOOR, Note("Long " * 900 + "W" * 200)))
    card = card_for(window, NEXT_DOOR)
    assert card.width() == usual.width()
    assert card.height() < usual.height() + 70
    assert card.rect().contains(card.close_button.geometry())


def test_a_world_is_removed_and_restored_from_its_card(window):
    card = card_for(window, NEXT_DOOR)
    choose(card, "Remove the world")
    assert (card.title.text(), card.add.isVisible()) == ("Empty hex", True)
    choose(card, "Restore the original")
    assert card.title.text() == "Tinderbox"


def test_the_ship_is_put_at_the_selected_hex_from_the_card_or_by_a_command(window):
    choose(card_for(window, NEXT_DOOR), "Put the ship here")
    assert window.session.campaign.ship_hex == NEXT_DOOR
    window.session.select(HOME)
    window.menus.run("ship.put_here")
    assert window.session.campaign.ship_hex == HOME


def test_commands_jump_plan_and_prepare_to_the_selected_hex(window):
    window.session.select(NEXT_DOOR)
    for command in ("prepare.voyage_here", "prepare.here", "map.jump_here"):
        window.menus.run(command)
    plans = window.session.campaign.plans
    assert plans.planning.end == plans.misjumps[-1].landing == NEXT_DOOR
    assert window.map.play.jump.plan.destination == NEXT_DOOR


def test_more_does_not_repeat_the_figures_above_it(invented):
    card = card_for(invented, EMBER)
    click(card.more)
    assert "Government" in card.details.toPlainText()
    assert "Starport" not in card.details.toPlainText()
    assert "builds spacecraft" in card.figures.lines[0][0].toolTip()
