from dataclasses import replace

import pytest

from misjump.campaign.edits.log import correct_entry, jump_by_hand
from misjump.rules.jump.outcomes import Outcome
from misjump.starmap.overlays.ship import ShipOverlay
from misjump.starmap.overlays.trail import TrailOverlay
from tests.campaign.voyages import ATLAS, GOAL, HOME, LAIR, made
from tests.ui.driver import run


@pytest.fixture
def window(open_window):
    return open_window(made(Outcome.ARRIVED), ATLAS)


def drawn(window, kind):
    return [overlay for overlay in window.map.view.overlays() if isinstance(overlay, kind)]


def test_correcting_a_logged_jump_moves_the_trail_but_not_the_ship(window):
    campaign = window.session.campaign
    assert drawn(window, TrailOverlay) == [TrailOverlay(((HOME, GOAL),))]
    entry = replace(campaign.log[0], jump=jump_by_hand(Outcome.ARRIVED, HOME, LAIR, None))
    window.session.do(correct_entry(campaign, 0, entry))
    assert drawn(window, TrailOverlay) == [TrailOverlay(((HOME, LAIR),))]
    assert drawn(window, ShipOverlay) == [ShipOverlay(GOAL)]


def test_the_trail_can_be_turned_off(window):
    run(window, "map.trail")
    assert not drawn(window, TrailOverlay)
    assert drawn(window, ShipOverlay)
