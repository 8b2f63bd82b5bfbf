from dataclasses import replace
from pathlib import Path

import pytest

from misjump.atlas.atlas import Atlas
from misjump.atlas.export.saving import export_paths, export_sector
from misjump.atlas.export.texts import world_cells
from misjump.atlas.loading import load_atlas
from misjump.atlas.sector import Border, Sector
from misjump.atlas.sources.source import SectorSource
from misjump.atlas.world import World
from misjump.campaign.campaign import Campaign
from misjump.campaign.edits import universe as edits
from misjump.campaign.format.universe import read_universe
from misjump.campaign.storage.text import CampaignWriter, read_text
from misjump.campaign.universe import AtlasBuilder, GeneratedSector, Universe
from misjump.campaign.world_drafts import typed_world
from misjump.errors import BadInputError
from misjump.files.bundled import bundled
from misjump.files.reading import decoded
from misjump.files.yamlfile import parse_yaml
from misjump.rules.hexes import Hex
from tests.atlas.test_export import EVERYTHING, HERE, WORLDS, at

BEYOND = (41, -12)
RUMOUR = Sector(
    BEYOND,
    "Rumour",
    has_data=False,
    credits="Author: Ash",
    subsector_names={"A": "Hearsay"},
    borders=(Border((Hex.at(BEYOND, 2, 2),)),),
)
FILES = Atlas([EVERYTHING, RUMOUR])
EMPTY = Campaign("Mine")
NEW = World(at(9, 9), "Newhome", "C433221-7")
PORT = WORLDS[0]
HEADER = (
    "hex|name|uwp|bases|remarks|zone|pbg|allegiance|stars|importance|economy|culture|nobility"
    "|worlds|resource_units"
)


def charted(campaign):
    return AtlasBuilder().chart(FILES, campaign.universe)


def read(text):
    return read_universe(parse_yaml(text, "mine.yaml"))


def test_adding_changing_removing_and_restoring():
    added = edits.set_world(EMPTY, FILES, NEW)
    changed = edits.set_world(added.campaign, FILES, PORT._replace(name="Ashes"))
    removed = edits.remove_world(changed.campaign, FILES, PORT.hex)
    assert [added.name, changed.name, removed.name] == [
        "Add Newhome",
        "Change Ashes",
        "Remove Ashes",
    ]
    assert charted(changed.campaign).world_at(PORT.hex).name == "Ashes"
    assert charted(removed.campaign).world_at(PORT.hex) is None
    assert charted(removed.campaign).world_at(NEW.hex) == NEW
    assert FILES.world_at(PORT.hex) == PORT
    restored = edits.restore_world(removed.campaign, FILES, PORT.hex).campaign
    assert edits.remove_world(restored, FILES, NEW.hex).campaign == EMPTY


def test_one_world_does_not_chart_its_sector():
    lone = NEW._replace(hex=Hex.at((7, 7), 1, 1))
    atlas = charted(edits.set_world(EMPTY, FILES, lone).campaign)
    assert atlas.world_at(lone.hex) == lone
    assert not atlas.is_charted(Hex.at((7, 7), 2, 2))


def test_a_generated_sector_keeps_what_was_known_and_can_be_discarded():
    campaign = edits.chart_sector(EMPTY, FILES, BEYOND, seed=3).campaign
    sector = charted(campaign).sectors[BEYOND]
    assert (sector.name, sector.borders, sector.has_data) == ("Rumour", RUMOUR.borders, True)
    assert (sector.subsector_names["A"], len(sector.subsector_names)) == ("Hearsay", 16)
    first = next(iter(sector.worlds))
    campaign = edits.remove_world(campaign, FILES, first).campaign
    assert len(charted(campaign).sectors[BEYOND].worlds) == len(sector.worlds) - 1
    assert edits.discard_sector(campaign, BEYOND).campaign == EMPTY


def test_sectors_that_have_not_changed_stay_the_same_objects():
    builder = AtlasBuilder()
    assert builder.chart(FILES, Universe()) is FILES
    campaign = edits.chart_sector(EMPTY, FILES, BEYOND, seed=3).campaign
    first = builder.chart(FILES, campaign.universe).sectors
    assert first[HERE] is EVERYTHING
    universe = edits.set_world(campaign, FILES, NEW).campaign.universe
    second = builder.chart(FILES, universe).sectors
    assert second[BEYOND] is first[BEYOND]
    third = builder.chart(FILES.with_sectors([Sector((0, 0), "More")]), universe).sectors
    assert (third[HERE], third[BEYOND]) == (second[HERE], second[BEYOND])
    reread = FILES.with_sectors([replace(EVERYTHING, name="Reread")])
    assert builder.chart(reread, universe).sectors[HERE].name == "Reread"


def test_every_field_survives_the_file():
    awkward = World(at(5, 5), "null", "A000000-0", "No", ("~", "a: b", "012"), pbg="012")
    worlds = {world.hex: world for world in (*WORLDS, awkward)} | {at(7, 7): None}
    campaign = replace(EMPTY, universe=Universe(worlds))
    campaign = edits.chart_sector(campaign, FILES, BEYOND, seed=3).campaign
    assert (
        read_text(decoded(CampaignWriter().write(campaign, Path())), Path("x"), Path()).campaign
        == campaign
    )


def test_the_first_format_as_a_person_might_type_it():
    universe = read(f"""
worlds:
- {{sector: [40, -12], hex: 909, name: Newhome, uwp: c433221-7, zone: amber, remarks: Lo (A B)2}}
removed:
- {{sector: [40, -12], hex: '0412'}}
generated:
- sector: [40, -12]
  name: Embers
  subsectors: {{A: Ash}}
  worlds: |-
    {HEADER}
    0101 | Zero | B565677-9 | NS | Ag Ni | R | 412 | Na | K1 V | -1 | A55+2 | 6859 | B | 9 | -5
""")
    zero = World(
        at(1, 1), "Zero", "B565677-9", "NS", ("Ag", "Ni"), "R", "412", "Na", "K1 V", "-1", "A55+2",
        "6859", "B", 9, -5,
    )  # fmt: skip
    assert universe == Universe(
        {NEW.hex: NEW._replace(zone_code="A", remarks=("Lo", "(A B)2")), PORT.hex: None},
        {HERE: GeneratedSector("Embers", {"A": "Ash"}, {zero.hex: zero})},
    )


WORLD = "worlds: [{sector: [0, 0], hex: '0101', %s}]"
TABLE = 'generated: [{sector: [0, 0], name: A, worlds: "%s"}]'
ROW = "0101|A|B565677-9" + "|" * 12


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (WORLD % "uwp: B56", "uwp must be"),
        (WORLD % "name: A", "uwp must be"),
        (WORLD % "uwp: B565677-9, pbg: 4", "pbg must be"),
        (WORLD % "uwp: B565677-9, zone: pink", "zone must be"),
        (WORLD % "uwp: B565677-9, worlds: many", "whole number"),
        (WORLD % "uwp: B565677-9, nmae: A", "did you mean 'name'"),
        (WORLD % "uwp: B565677-9" + "\nremoved: [{sector: [0, 0], hex: 101}]", "twice"),
        (TABLE % ROW, "must begin with"),
        (TABLE % f"{HEADER}\\n0101|A", "has 2 cells"),
        (TABLE % f"{HEADER}\\n{ROW}\\n{ROW}", "twice"),
        (TABLE % f"{HEADER}\\n{ROW.replace('0101', '3301')}", "'3301.*0101 to 3240"),
    ],
)
def test_a_slip_is_named_with_its_line(text, reason):
    with pytest.raises(BadInputError, match=rf"mine.yaml, line \d.*{reason}"):
        read(text)


def test_typed_worlds():
    def typed(**changes):
        return typed_world(NEW.hex, world_cells(NEW._replace(**changes))[1:])

    assert typed(uwp="c4332217", name=" Newhome\t") == NEW
    assert [typed(bases=code).bases for code in "nAHr"] == ["N", "NS", "H", "r"]
    for changes in ({"uwp": "C43"}, {"pbg": "12345"}, {"zone_code": "Q"}, {"world_count": 10**12}):
        with pytest.raises(BadInputError):
            typed(**changes)


@pytest.mark.parametrize("position", [HERE, BEYOND])
def test_an_export_has_the_edits_and_reads_back_the_same(tmp_path, position):
    campaign = edits.chart_sector(EMPTY, FILES, BEYOND, seed=3).campaign
    sector = charted(edits.set_world(campaign, FILES, NEW).campaign).sectors[position]
    data, metadata = export_paths(tmp_path / "v1.2", EMPTY.sectors)
    export_sector(sector, data, metadata)
    loaded = load_atlas(data)
    assert (data.name, loaded.warnings) == ("v1.2.tab", ())
    assert vars(loaded.atlas.sectors[position]) == vars(sector)


def test_no_export_changes_what_the_campaign_reads(tmp_path):
    (tmp_path / "inner").mkdir()
    export_sector(EVERYTHING, tmp_path / "inner/a.tab", tmp_path / "inner/b.xml")
    index = tmp_path / "index.xml"
    index.write_text(
        "<Sectors><Sector><X>0</X><Y>0</Y><DataFile>inner/a.tab</DataFile>"
        "<MetadataFile>inner/b.xml</MetadataFile></Sector></Sectors>"
    )
    refused = [
        (None, bundled("sectors") / "new"),
        (tmp_path, tmp_path / "inner/new.tab"),
        (tmp_path / "inner/a.tab", tmp_path / "inner/A.xml"),
        *((index, tmp_path / name) for name in ("index.tab", "inner/a", "inner/b.tab")),
    ]
    for source, chosen in refused:
        with pytest.raises(BadInputError, match="never changed"):
            export_paths(chosen, [SectorSource(source)])
    assert export_paths(tmp_path / "new", [SectorSource(index)])[1] == tmp_path / "new.xml"
