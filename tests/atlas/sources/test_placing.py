"""Sources that are moved, and that lie one over another."""

from misjump.atlas.loading import load_sources
from misjump.atlas.sources.source import SectorSource
from misjump.rules.hexes import Hex
from tests.atlas.sector_files import DATA, element, index, summary, write

WIDE = DATA + "0901\tDrowned\tB565677-9\n"
ROUTES = '<Route Start="0412" End="0901"/><Route Start="0412" End="0413"/>'


def test_a_subsector_replaces_only_its_own_part_of_a_sector(tmp_path):
    own = '<Route Start="0412" End="0413"/><Border>0412</Border><Label Hex="0412">Here</Label>'
    write(tmp_path, {"a.tab": WIDE, "a.xml": element("Reach", 1, ROUTES)})
    write(tmp_path, {"b.tab": DATA.replace("Café", "New"), "b.xml": element("Ash", 9, own)})
    sources = SectorSource(tmp_path / "a.tab"), SectorSource(tmp_path / "b.tab", None, (1, 1), "B")
    (sector,) = load_sources(sources).atlas.sectors.values()
    new = Hex.at((1, 1), 12, 2)
    assert {hex_: world.name for hex_, world in sector.worlds.items()} == {
        Hex.at((1, 1), 4, 12): "Café",
        new: "New",
    }
    assert (sector.name, sector.subsector_names) == ("Reach", {"B": "Ash"})
    assert [route.end.number for route in sector.routes] == ["0413", "1203"]
    assert sector.borders[0].path[0] == sector.labels[0].hex == sector.worlds[new].hex == new


def test_a_later_sector_wins_unless_it_is_only_a_name(tmp_path):
    data = "<DataFile>a.tab</DataFile>"
    below = index(element("Kept", 1, data), element("Lost", 2, data))
    above = index(element("Name", 1), element("Won", 2, data))
    write(tmp_path, {"a.tab": DATA, "1.xml": below, "2.xml": above})
    loaded = load_sources([SectorSource(tmp_path / "1.xml"), SectorSource(tmp_path / "2.xml")])
    assert summary(loaded) == [("Kept", (1, 1), 1), ("Won", (2, 1), 1)]


def test_a_placing_that_no_longer_fits_the_files_warns(tmp_path):
    write(tmp_path, {"a.tab": WIDE, "b.tab": "# 4,0\n" + DATA})
    outgrown = load_sources([SectorSource(tmp_path / "a.tab", None, (3, 3), "P")])
    assert summary(outgrown) == [("a", (3, 3), 2)]
    assert "not subsector P" in outgrown.warnings[0]
    several = load_sources([SectorSource(tmp_path, None, (3, 3))])
    assert "stay where their files put them" in several.warnings[-1]
