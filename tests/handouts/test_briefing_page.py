from dataclasses import replace

import pytest
from PySide6.QtGui import QPageSize

from misjump.atlas.atlas import Atlas
from misjump.campaign.demo import demo_campaign
from misjump.campaign.edits.plans import place_fuel
from misjump.campaign.plans import PreparedMisjump
from misjump.handouts.briefing_page import saving_briefing
from misjump.prep.briefing import briefing
from misjump.prep.expedition import expedition_of
from misjump.prep.landings import on_landing
from misjump.rulebook.rulesets import load_ruleset
from misjump.rules.calendar import WEEK
from misjump.rules.fuel import FindKind
from misjump.rules.hexes import Hex
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.result import Result
from tests.handouts.printed import page_sizes
from tests.prep.maps import atlas_of, system

pytestmark = pytest.mark.usefixtures("qapp")
HOME, GOAL, VOID, PORT = Hex(0, 0), Hex(0, 2), Hex(10, 10), Hex(10, 12)
ATLAS = atlas_of(system(*HOME), system(*GOAL), system(*PORT), system(10, 15))


def prepared(landing, notes="", name="Trap"):
    came = Result(Outcome.MISDIRECTED, HOME, GOAL, landing, 60, 160, True, placed=True)
    return PreparedMisjump(name, came, notes)


def coming_out(campaign, atlas=ATLAS):
    return on_landing(expedition_of(campaign, atlas, load_ruleset()), 2)


def test_a_far_trader_in_an_empty_hex_has_its_clock_neighbours_and_ways_out():
    campaign = place_fuel(demo_campaign(), VOID, FindKind.DERELICT).campaign
    brief = briefing(campaign, coming_out(campaign), prepared(VOID))
    assert brief.headline == "Stranded in an empty hex"
    assert [span.minutes / WEEK for span in brief.clock[:3]] == [3, 6, 300]
    assert [(each.world.hex, each.parsecs) for each in brief.neighbours[:2]] == [
        (PORT, 2),
        (Hex(10, 15), 5),
    ]
    assert [way.title for way in brief.ways] == [
        "The derelict that you have put here",
        "Search for ice",
        "Call W10/12 for help",
        "Go slower than light",
    ]
    assert brief.ways[2].detail.endswith("but would fail first.")
    assert "derelict" not in str(brief.readings)


def test_a_wait_for_rescue_counts_the_air_that_outlasts_the_plant():
    campaign, atlas = (
        demo_campaign(),
        atlas_of(system(*HOME), system(*GOAL), system(*VOID, "X500300-5")),
    )
    expedition = coming_out(campaign, atlas)
    nearly_dry = replace(expedition, ship=replace(expedition.ship, fuel=0.05))
    ways = dict(briefing(campaign, nearly_dry, prepared(VOID)).ways)
    assert ways["Call W10/10 for help"].endswith("The crew can wait for it awake.")


def test_a_landing_at_a_port_leads_with_its_fuel():
    brief = briefing(demo_campaign(), coming_out(demo_campaign()), prepared(PORT))
    assert (brief.headline, brief.ways[0].title) == ("Thrown to W10/12", "Refuel at W10/12")
    assert "The flight in" in [span.words for span in brief.clock]


@pytest.mark.parametrize("atlas", [ATLAS, Atlas()])
@pytest.mark.parametrize(("paper", "points"), [("A4", (595, 842)), ("Letter", (612, 792))])
def test_it_is_one_page_however_much_is_written(tmp_path, atlas, paper, points):
    path, campaign = tmp_path / "brief.pdf", demo_campaign()
    wordy = prepared(VOID, "Pirates wait here.\n" * 500, "W" * 300)
    size = QPageSize(QPageSize.PageSizeId[paper])
    shares = list(saving_briefing(path, campaign, coming_out(campaign, atlas), wordy, size=size))
    assert shares == sorted(shares)
    assert page_sizes(path) == [points]
