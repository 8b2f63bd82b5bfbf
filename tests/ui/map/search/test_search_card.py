from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QListWidget

from misjump.atlas.atlas import Atlas
from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.demo import demo_campaign
from misjump.starmap.overlays.matches import MatchesOverlay
from misjump.ui.map.search.card import MOST_MATCHES
from tests.atlas.invented import EMBER, FAR_HAVEN, NEAR_HAVEN, invented_atlas, sector_of
from tests.ui.driver import LEFT, click, pick, press, run


def with_ship_at(campaign, hex_):
    return campaign.with_ship(replace(campaign.ship, position=hex_))


@pytest.fixture
def window(open_window):
    window = open_window(with_ship_at(demo_campaign(), EMBER), invented_atlas())
    press(window, "F5")
    return window


@pytest.fixture
def card(window):
    return window.map.search.card


def found(card):
    return [row.value.hex for row in card.results.rows]


def lit(window):
    overlays = window.map.view.overlays()
    return [at for each in overlays if isinstance(each, MatchesOverlay) for at in each.hexes]


def open_filter(card, title):
    click(next(chip for chip in card.filters.chips if title in (chip.tag.text, chip.tag.tip)))
    return card.filters.popover


def choose(card, title, text):
    choices = open_filter(card, title).findChild(QListWidget)
    choices.setCurrentItem(*choices.findItems(text, Qt.MatchFlag.MatchExactly))
    QTest.keyClick(choices, Qt.Key.Key_Return)


def test_the_keys_walk_the_results_open_a_card_and_come_back(window, card):
    QTest.keyClicks(window.focusWidget(), "hvaen")
    assert found(card) == lit(window) == [NEAR_HAVEN, FAR_HAVEN]
    press(window, "Return")
    assert window.session.selected == NEAR_HAVEN
    press(window, "Down")
    assert window.session.selected == window.map.view.middle_hex() == FAR_HAVEN
    assert card.isVisible()
    press(window, "Return")
    assert (window.map.world.card.isVisible(), card.isVisible()) == (True, False)
    assert len(lit(window)) == 2
    press(window, "Esc")
    assert (card.results.hasFocus(), card.results.current.value.hex) == (True, FAR_HAVEN)
    press(window, "Esc")
    assert (window.map.panel.card, lit(window)) == (None, [])


def test_a_click_on_a_result_opens_its_card_in_the_same_spot(window, card):
    card.field.setText("tide")
    QTest.qWait(1)
    first = card.results.visualRect(card.results.model().index(0))
    QTest.mouseClick(card.results.viewport(), LEFT, pos=first.center())
    world = window.map.world.card
    assert (world.title.text(), world.pos()) == ("Tidewater", card.pos())
    click(world.back)
    assert (card.isVisible(), card.field.text()) == (True, "tide")
    window.map.world.close_card()
    window.session.select(EMBER)
    assert (world.back.isVisible(), lit(window)) == (False, [])


def test_distance_follows_the_ship_or_else_the_map(window, card):
    QTest.keyClicks(open_filter(card, "Distance").focusWidget(), "1")
    QTest.keyClick(card.filters.popover.focusWidget(), Qt.Key.Key_Return)
    assert found(card) == [EMBER, NEAR_HAVEN]
    assert card.summary.text() == "2 found · parsecs from the ship"
    window.session.do(Edit("Move", with_ship_at(window.session.campaign, FAR_HAVEN)))
    assert found(card) == [FAR_HAVEN]
    window.map.panel.go_to(NEAR_HAVEN)
    window.session.do(Edit("Sell", Campaign("Mine")))
    assert card.summary.text() == "3 found · parsecs from Haven"


def test_the_results_follow_a_new_atlas(qtbot, window, card):
    card.field.setText("zephyr")
    assert "Nothing fits" in card.summary.text()
    more = sector_of((5, 5), "", {"0101": "Zephyr"})
    window.session.set_atlas(window.session.atlas.with_sectors([more]))
    qtbot.waitUntil(lambda: len(found(card)) == 1)


def test_filters_combine_and_are_cleared(qtbot, window, card, starter):
    window.session.set_atlas(starter)
    choose(card, "Starport", "Starport B or better")
    qtbot.waitUntil(lambda: len(found(card)) == MOST_MATCHES)
    choose(card, "Allegiance", "Non-aligned")
    pick(open_filter(card, "Tech level").findChild(QComboBox), "11")
    card.filters.popover.close()
    expected = {
        world.hex
        for world in starter.worlds()
        if world.starport in "AB" and world.allegiance == "NaHu" and world.tech_level >= 11
    }
    qtbot.waitUntil(lambda: set(found(card)) == expected != set())
    assert "Tech 11 or more" in [chip.tag.text for chip in card.filters.chips]
    choose(card, "Allegiance", "Any")
    assert len(found(card)) > len(expected)
    run(window, "search.clear")
    assert found(card) == lit(window) == []


def test_an_early_search_says_that_more_is_coming_and_fills_in(qtbot, window, card, monkeypatch):
    monkeypatch.setattr("misjump.atlas.search.finding._QUICK_INDEXING_LIMIT", 1)
    window.session.set_atlas(Atlas(sector_of((x, 0), "", {"1620": "Rock"}) for x in range(3)))
    choose(card, "Starport", "Starport C or better")
    assert [hex_.sector for hex_ in found(card)] == [(0, 0)]
    assert card.summary.text() == "1 so far; still searching"
    qtbot.waitUntil(lambda: "3 found" in card.summary.text())
    assert len(lit(window)) == 3
