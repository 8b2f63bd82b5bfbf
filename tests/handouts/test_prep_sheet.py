from dataclasses import replace
from fractions import Fraction

import pytest

from misjump.campaign.log import Note
from misjump.handouts.output.paper import Heading, Paragraph, Table
from misjump.handouts.prep_sheet import prep_sheet, save_prep_sheet
from misjump.prep.expedition import Expedition
from misjump.prep.itinerary import itinerary
from misjump.prep.landings import forecast
from misjump.prep.voyage_landings import voyage_forecast
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.voyage import VoyageRequest
from tests.campaign.voyages import ATLAS, CAMPAIGN, GOAL, HOME, LAIR, RULES
from tests.handouts.printed import page_sizes

EXPEDITION = Expedition(ATLAS, RULES, CAMPAIGN.ship, date=CAMPAIGN.date)


def voyage(*stops):
    return itinerary(EXPEDITION, VoyageRequest(stops, count_fuel=False), stops)


def test_it_lists_the_legs_the_worlds_and_their_notes():
    blocks = prep_sheet(EXPEDITION, voyage(HOME, GOAL, LAIR), {GOAL: Note("Ambush")})
    assert blocks[0] == Heading("Ember to Xyzzy", level=1)
    legs, _, worlds, *_ = (block for block in blocks if isinstance(block, Table))
    assert [row[:3] for row in legs.rows] == [("1", "Ember", "Tallow"), ("2", "Tallow", "Xyzzy")]
    assert [row[0] for row in worlds.rows] == ["Ember", "Tallow", "Xyzzy"]
    assert Paragraph("Tallow (secret): Ambush") in blocks


def test_a_later_legs_landings_count_only_if_the_ship_gets_that_far():
    flown = voyage(HOME, GOAL, LAIR)
    odds = dict.fromkeys(Outcome, Fraction())
    odds |= {Outcome.ARRIVED: Fraction(1, 2), Outcome.MISDIRECTED: Fraction(1, 2)}
    flown = replace(flown, legs=tuple(replace(leg, odds=odds) for leg in flown.legs))
    chance, found = voyage_forecast(EXPEDITION, flown)
    first, second = (
        {each.hex: each.chance for each in forecast(ATLAS, RULES, leg.plan).landfalls}
        for leg in flown.legs
    )
    assert chance == Fraction(3, 4)
    assert {each.hex: each.chance for each in found.landfalls} == {
        at: Fraction(2 * first.get(at, 0) + second.get(at, 0), 3) for at in {*first, *second}
    }


@pytest.mark.parametrize(("stops", "pages"), [((HOME,), 1), ((HOME, GOAL), 2)])
def test_it_is_saved_as_pages(qapp, tmp_path, stops, pages):
    save_prep_sheet(tmp_path / "a.pdf", EXPEDITION, voyage(*stops), {})
    assert len(page_sizes(tmp_path / "a.pdf")) == pages


def test_progress_is_heard_until_the_last_page(qapp, tmp_path):
    shares = []
    save_prep_sheet(tmp_path / "a.pdf", EXPEDITION, voyage(HOME, GOAL, LAIR), {}, shares.append)
    assert shares == sorted(shares)
    assert 0.95 < shares[-1] < 1


def test_stopping_it_while_it_prints_saves_nothing(qapp, tmp_path):
    def stop_late(share):
        if share > 0.9:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        save_prep_sheet(tmp_path / "a.pdf", EXPEDITION, voyage(HOME, GOAL), {}, stop_late)
    assert not (tmp_path / "a.pdf").exists()
