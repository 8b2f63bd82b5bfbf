from dataclasses import replace

import pytest

from misjump.campaign.voyage import where_astray
from misjump.prep.last_jump import last_misjump
from misjump.prep.trouble import stranded_since
from misjump.rules.jump.outcomes import Outcome
from tests.campaign.voyages import HOME, made

LOST = made(Outcome.MISDIRECTED)


def logged_for(ship):
    return replace(LOST, log=(replace(LOST.log[0], ship=ship),))


@pytest.mark.parametrize("ship", [LOST.aboard, ""])
def test_a_jump_logged_for_the_crews_ship_or_for_none_counts_as_on_the_trail(ship):
    assert last_misjump(logged_for(ship)) == LOST.log[0].jump
    assert where_astray(logged_for(ship)) == LOST.ship.position


@pytest.mark.parametrize(
    "campaign",
    [made(Outcome.ARRIVED), logged_for("Heron"), LOST.with_ship(replace(LOST.ship, position=HOME))],
    ids=["arrived", "another ship's", "moved since"],
)
def test_no_other_jump_leaves_it_astray(campaign):
    assert (last_misjump(campaign), where_astray(campaign)) == (None, None)


def test_another_ships_later_jump_does_not_change_how_long_this_one_has_been_stranded():
    herons = replace(made(Outcome.ARRIVED).log[0], ship="Heron")
    assert stranded_since(LOST)
    assert stranded_since(replace(LOST, log=(*LOST.log, herons))) == stranded_since(LOST)
