from dataclasses import replace
from fractions import Fraction

import pytest

from misjump.atlas.atlas import Atlas
from misjump.campaign.log import Note
from misjump.handouts.output.paper import Heading, Paragraph, Table
from misjump.handouts.prep_sheet import prep_sheet, saving_prep_sheet
from misjump.prep.expedition import Expedition
from misjump.prep.itinerary import itinerary
from misjump.prep.landings import forecast, forecasting_voyage
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.voyage import VoyageRequest
from tests.campaign.voyages import ATLAS, CAMPAIGN, GOAL, HOME, LAIR, RULES
from tests.handouts.printed import page_sizes

EXPEDITION = Expedition(ATLAS, RULES, CAMPAIGN.ship, date=CAMPAIGN.date)


def voyage(*stops):
    return itinerary(EXPEDITION, VoyageRequest(stops, count_fuel=False), stops)


def voyage_forecast(expedition, flown):
    steps = forecasting_voyage(expedition, flown)
    try:
        while True:
            next(steps)
    except StopIteration as finished:
        return finished.value


def sheet(flown, notes=None, expedition=EXPEDITION):
    return prep_sheet(expedition, flown, notes or {}, *voyage_forecast(expedition, flown))


def test_it_lists_the_legs_the_worlds_and_their_notes():
    blocks = sheet(voyage(HOME, GOAL, LAIR), {GOAL: Note("Ambush")})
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
    shares = list(saving_prep_sheet(tmp_path / "a.pdf", EXPEDITION, voyage(*stops), {}))
    assert (shares, shares[-1]) == (sorted(shares), 1)
    assert len(page_sizes(tmp_path / "a.pdf")) == pages


def test_stopping_it_at_the_last_step_saves_nothing(qapp, tmp_path):
    steps = saving_prep_sheet(tmp_path / "a.pdf", EXPEDITION, voyage(HOME, GOAL), {})
    next(share for share in steps if share == 1)
    steps.close()
    assert not (tmp_path / "a.pdf").exists()


def test_it_says_what_the_risk_is_made_of():
    flown, odds = voyage(HOME, GOAL), dict.fromkeys(Outcome, Fraction())
    odds |= {Outcome.ARRIVED: Fraction(918, 1000), Outcome.DISASTER: Fraction(70, 1000)}
    odds[Outcome.ABORTED] = Fraction(12, 1000)
    blocks = sheet(replace(flown, legs=(replace(flown.legs[0], odds=odds),)))
    assert blocks[3].text.endswith("is 8.2%: 7.0% disaster, 1.2% aborted.")


@pytest.mark.parametrize("lairs", ["ImDd", "ZhCo"])
def test_an_allegiance_is_spelt_out_once_for_the_worlds_on_the_way(lairs):
    sector = ATLAS.sectors[0, 0]
    worlds = {
        at: world._replace(allegiance=lairs if at == LAIR else "ImDd", name=world.name * 40)
        for at, world in sector.worlds.items()
    }
    expedition = replace(EXPEDITION, atlas=Atlas([replace(sector, worlds=worlds)]))
    blocks = sheet(voyage(HOME, GOAL, LAIR), expedition=expedition)
    table, key = blocks[blocks.index(Heading("Worlds on the way")) + 1 :][:2]
    assert repr((table, key)).count("Domain of Deneb") == 1
    assert ("Allegiance" in table.header) is (lairs == "ZhCo")
    assert "Ember" * 8 not in repr(blocks)
