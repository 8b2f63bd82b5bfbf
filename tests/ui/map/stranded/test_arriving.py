"""What is in view as the ship comes out, on a laptop's screen."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint

from misjump.campaign.campaign import Edit
from misjump.campaign.edits import plans, ways_out
from misjump.campaign.knowledge import crew_knowledge
from misjump.rules.fuel import FindKind
from misjump.rules.spot import Site, Spot
from misjump.ui.map.jump.additions import Slot
from tests.ui.driver import click, enter, press
from tests.ui.map.jump.campaigns import DEMO, offered

GOOFY = DEMO.plans.misjumps[0]


@pytest.fixture
def laptop(window):
    window.resize(1366, 740)
    return window


@pytest.fixture
def arrived(qtbot, laptop):
    press(laptop, "Ctrl+F")
    enter("goofy")
    laptop.activateWindow()
    qtbot.waitUntil(laptop.isActiveWindow)
    page = laptop.map.misjumps.page
    assert page.opened_name == "The Goofy Holler"
    click(page.detail.play)
    click(laptop.map.wizard.next.others[0])
    return laptop


def is_whole(widget):
    return widget.visibleRegion().contains(QPoint(widget.width() // 2, widget.height() - 1))


def test_the_goofy_holler_is_found_by_name_and_played_to_found_ice(arrived):
    assert arrived.session.campaign.ship_hex == GOOFY.landing
    enter("", "", 12, 1, "", "")
    assert arrived.session.campaign.ship.fuel == 41


def test_the_ways_out_the_lines_and_the_note_are_all_in_view(qtbot, arrived):
    lines, note = arrived.map.read_aloud.strip_cards
    qtbot.waitUntil(lambda: all(map(is_whole, (arrived.map.stranded.panel.ways, lines, note))))
    the_map = arrived.map.view.mapToGlobal(QPoint()).y()
    assert all(card.mapToGlobal(card.rect().bottomLeft()).y() < the_map for card in (lines, note))
    assert lines.moment.text() == "Read aloud · Coming out"
    assert note.lines[0].text().endswith(GOOFY.notes)
    known = crew_knowledge(arrived.session.campaign, arrived.session.atlas)
    assert "Goofy" not in known.text
    click(lines.close_button)
    assert (lines.isVisible(), note.isVisible()) == (False, True)


def test_the_notes_on_secret_fuel_come_up_when_it_is_found(arrived):
    session, note = arrived.session, arrived.map.read_aloud.strip_cards[1]
    click(note.close_button)
    session.do(plans.place_fuel(session.campaign, GOOFY.landing, FindKind.DERELICT))
    session.do(plans.note_fuel(session.campaign, GOOFY.landing, "Not empty"))
    assert not note.isVisible()
    session.do(ways_out.grant_find(session.campaign))
    assert (note.isVisible(), note.lines[1].text()) == (True, "The derelict: Not empty")


def test_see_a_misjump_gives_it_its_name(window):
    window.map.jump_menu.show_a_misjump()
    shown = window.map.play.shown
    assert (shown.name, shown.result.actual) == (GOOFY.name, GOOFY.landing)


def test_fly_to_and_the_stranded_panel_take_turns(qtbot, laptop):
    far_out = replace(DEMO.ship, fuel=0.02, spot=Spot(Site.ROCK, bearing=30))
    laptop.session.do(Edit("Drift", DEMO.with_ship(far_out)))
    wizard, trouble = laptop.map.wizard, laptop.map.stranded.panel
    switches = wizard._additions[Slot.BETWEEN_JUMPS].switches
    click(switches["Power and air"])
    assert not wizard.flying.panel.isVisible()
    qtbot.waitUntil(lambda: is_whole(trouble.ways))
    click(switches["Fly to"])
    assert not trouble.isVisible()
    qtbot.waitUntil(lambda: is_whole(wizard.flying.panel.card))
    assert offered(laptop)[0] == "Fly in to Wayfarer"
