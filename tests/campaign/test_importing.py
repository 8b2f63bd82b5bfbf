from dataclasses import replace

import pytest

from misjump.atlas.loading import load_atlas
from misjump.atlas.sources.layer import Layer
from misjump.atlas.sources.source import SectorSource
from misjump.campaign.campaign import Campaign
from misjump.campaign.edits.sectors import open_sectors
from misjump.campaign.importing import Import
from misjump.rules.hexes import Hex
from misjump.rules.ship import Ship
from tests.atlas.sector_files import DATA, write

HOME = Hex.at((0, 0), 4, 12)
CAMPAIGN = Campaign("", ships=(Ship("Gull", position=HOME),), aboard="Gull")


@pytest.mark.parametrize(
    ("letter", "adds", "strands", "covered"),
    [("E", True, True, 1), ("F", True, False, 0), ("F", False, True, 0)],
)
def test_what_a_subsector_would_do(tmp_path, letter, adds, strands, covered):
    write(tmp_path, {"old.tab": DATA, "new.tab": DATA.replace("0412", "0101")})
    campaign = replace(CAMPAIGN, sectors=(SectorSource(tmp_path / "old.tab"),))
    layer = Layer(SectorSource(tmp_path / "new.tab", None, (0, 0), letter))
    found = Import(layer, campaign, load_atlas(tmp_path / "old.tab").atlas)
    assert (found.leaves_ship_off_map(adds=adds), found.worlds_covered) == (strands, covered)
    assert found.usually_adds
    assert not found.leaves_starter_setting(adds=adds)


def test_ships_in_company_move_together_and_a_source_is_listed_once(tmp_path):
    others = Ship("Tern", position=HOME), Ship("Skua", position=Hex(9, 9)), Ship("Lost")
    source = SectorSource(tmp_path)
    campaign = replace(CAMPAIGN, ships=CAMPAIGN.ships + others, sectors=(source, SectorSource()))
    after = open_sectors(campaign, source, adds=True, ship_to=Hex(1, 1)).campaign
    assert [ship.position for ship in after.ships] == [Hex(1, 1), Hex(1, 1), Hex(9, 9), None]
    assert after.sectors == (SectorSource(), source)
