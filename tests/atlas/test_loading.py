import gc
from collections import Counter

import pytest

from misjump.atlas.formats.xml_tree import Element
from misjump.atlas.loading import Loading, collector_paused, load_atlas
from misjump.atlas.sources.file_tree import LARGEST_FILE
from misjump.atlas.sources.layer import Layer
from misjump.atlas.sources.source import SectorSource
from misjump.errors import BadInputError
from tests.atlas.sector_files import DATA, element, index, summary, write
from tests.support import real_data


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_end(tmp_path, encoding, line_end):
    (tmp_path / "reach.dat").write_bytes(DATA.replace("\n", line_end).encode(encoding))
    loaded = load_atlas(tmp_path)
    assert [world.name for world in loaded.atlas.worlds()] == ["Café"]
    assert (summary(loaded), loaded.warnings) == ([("reach", (0, 0), 1)], ())


@pytest.mark.parametrize("opened", ["a.tab", "", "meta"])
@pytest.mark.parametrize(("meta", "link"), [("A.xml", ""), ("b.xml", "<DataFile>a.tab</DataFile>")])
def test_data_and_metadata_find_each_other(tmp_path, opened, meta, link):
    write(tmp_path, {"a.tab": DATA, meta: element("Reach", 7, link), "notes.txt": "Bring dice"})
    loaded = load_atlas(tmp_path / opened.replace("meta", meta))
    assert (summary(loaded), loaded.warnings) == ([("Reach", (7, 1), 1)], ())


@pytest.mark.parametrize(("year", "y", "warnings"), [(2017, 12, 0), (2021, -12, 1), (2026, -12, 0)])
def test_comments_name_and_place_a_sector(tmp_path, year, y, warnings):
    comments = f"# {year}-03-01T10:00:00\n\n# Reach\n# 40,12\n# Subsector B: Ash\n"
    loaded = load_atlas(write(tmp_path, {"a.tab": comments + DATA}))
    assert summary(loaded) == [("Reach", (40, y), 1)]
    assert loaded.atlas.sectors[40, y].subsector_names == {"B": "Ash"}
    assert len(loaded.warnings) == warnings


def test_unplaced_sectors_take_free_positions_and_say_so(tmp_path):
    loaded = load_atlas(write(tmp_path, {"a.tab": DATA, "b.tab": "# 0,0\n" + DATA}))
    assert summary(loaded) == [("a", (1, 0), 1), ("b", (0, 0), 1)]
    assert "placed at 1,0" in loaded.warnings[0]


def test_an_index_places_its_sectors_and_merges_their_metadata(tmp_path):
    route = '<Route Start="0101" End="0102"/>'
    files = r"<DataFile>Data\A.TAB</DataFile><MetadataFile>a.xml</MetadataFile>"
    listed = index(element("Old", 2, files + route), element("Far", 3))
    write(tmp_path, {"i.xml": listed, "data/a.tab": DATA, "stale.tab": DATA})
    write(tmp_path, {"a.xml": element("Reach", 9, route)})
    loaded = load_atlas(tmp_path)
    assert (summary(loaded), loaded.warnings) == ([("Reach", (2, 1), 1), ("Far", (3, 1), 0)], ())
    reach, far = loaded.atlas.sectors.values()
    assert [route.start.sector for route in reach.routes] == [(2, 1), (2, 1)]
    assert (reach.has_data, far.has_data) == (True, False)
    assert summary(load_atlas(tmp_path / "a.xml")) == [("Reach", (2, 1), 1)]


def test_an_index_may_share_its_name_with_a_data_file(tmp_path):
    listed = index(element("Reach", 2, "<DataFile>a.tab</DataFile>"), element("Far", 3))
    loaded = load_atlas(write(tmp_path, {"a.xml": listed, "a.tab": DATA}))
    assert summary(loaded) == [("Reach", (2, 1), 1), ("Far", (3, 1), 0)]


def test_faults_in_an_index_cost_only_their_own_sector(tmp_path):
    listed = index(
        element("A", 1, "<DataFile>a.tab</DataFile><MetadataFile>a.xml</MetadataFile>"),
        element("Twin", 1),
        element("Lost", 2, "<DataFile>lost.tab</DataFile>"),
        element("Nowhere", ""),
    )
    loaded = load_atlas(write(tmp_path, {"i.xml": listed, "a.tab": DATA, "a.xml": "<Sector>"}))
    assert summary(loaded) == [("A", (1, 1), 1), ("Lost", (2, 1), 0)]
    for reason in ("Twin skipped", "lost.tab: cannot be read", "Nowhere has no X", "well-formed"):
        assert any(reason in warning for warning in loaded.warnings)


def test_one_milieu_is_opened_at_a_time(tmp_path):
    early = index(element("Early", 1, attributes='Milieu="M0"'))
    write(tmp_path, {"a/i.xml": early, "b/i.xml": index(element("Late", 1))})
    assert summary(load_atlas(tmp_path, "m0")) == [("Early", (1, 1), 0)]
    assert "opened M1105" in load_atlas(tmp_path).warnings[0]
    with pytest.raises(BadInputError, match="it has M0, M1105"):
        load_atlas(tmp_path, "IW")


@pytest.mark.parametrize("opened", ["", "milieu.tab"])
def test_a_list_of_indexes_gives_their_order_and_tags(tmp_path, opened):
    listed = "Path\tTags\nB/I.XML\tOTU,Old\na/i.xml\t\nkey.xml\tmeta\ngone.xml\tOTU\nWhat\n"
    second = index(element("Twin", 1), element("Beyond", 2))
    write(tmp_path, {"milieu.tab": listed, "a/i.xml": second, "key.xml": index(element("Key", 3))})
    loaded = load_atlas(write(tmp_path, {"b/i.xml": index(element("First", 1))}) / opened)
    assert summary(loaded) == [("First", (1, 1), 0), ("Beyond", (2, 1), 0)]
    assert loaded.atlas.sectors[1, 1].tags == {"OTU", "Old"}
    reasons = ("gone.xml: cannot be read", "line 6: names no XML", "Twin skipped")
    assert all(reason in warning for reason, warning in zip(reasons, loaded.warnings, strict=True))


def test_official_sectors_get_distinct_abbreviations(tmp_path):
    names = enumerate(["K' Reach", "K'Rel", "Far"])
    listed = index(*(element(name, x, attributes='Tags="OTU"') for x, name in names))
    sectors = load_atlas(write(tmp_path, {"i.xml": listed})).atlas.sectors.values()
    assert [sector.abbreviation for sector in sectors] == ["KxRe", "KxR2", "Far"]


def test_loading_leaves_no_xml_for_the_collector():
    with collector_paused():
        gc.collect()
        load_atlas()
        assert not any(isinstance(each, Element) for each in gc.get_objects())


def test_paths_with_nothing_to_read(tmp_path):
    with pytest.raises(BadInputError, match="holds no sectors"):
        load_atlas(tmp_path)
    with pytest.raises(BadInputError, match="cannot be read"):
        load_atlas(tmp_path / "missing.tab")
    (tmp_path / "huge.tab").write_bytes(b" " * (LARGEST_FILE + 1))
    with pytest.raises(BadInputError, match="limit of 8 MB"):
        load_atlas(tmp_path / "huge.tab")


@pytest.mark.parametrize(
    ("folder", "counts"),
    [
        ("M1105", (290, 190, 67_904)),
        ("IW", (27, 4, 1855)),
        ("M0", (12, 12, 5916)),
        ("M1120", (29, 17, 7501)),
    ],
)
def test_published_sectors(folder, counts):
    loaded = load_atlas(real_data("sectors", folder))
    sectors = loaded.atlas.sectors.values()
    with_data = sum(sector.has_data for sector in sectors)
    assert (len(sectors), with_data, len(list(loaded.atlas.worlds()))) == counts
    assert [warning for warning in loaded.warnings if "given twice" not in warning] == []


@pytest.mark.parametrize(
    ("file", "counts"),
    [
        ("teradoma.tab", (106, 61, 0)),
        ("aamidal-sector_gen.txt", (418, 5, 0)),
        ("cepheus-subsec.uwp", (38, 13, 0)),
        ("sectormaker-CJ-078.sec", (415, 15, 10)),
        ("juegoman-subsector.txt", (45, 26, 4)),
    ],
)
def test_files_from_other_generators(file, counts):
    loaded = load_atlas(real_data("samples", file))
    zones = Counter(world.zone for world in loaded.atlas.worlds())
    assert (zones.total(), zones["amber"], zones["red"]) == counts
    assert loaded.warnings == ()


def test_a_second_look_at_a_place_reads_nothing_more(tmp_path):
    for number in range(20):
        (tmp_path / f"{number}.tab").write_text(DATA, encoding="utf-8")
    layer = Layer(SectorSource(tmp_path))
    home = Loading([layer]).begin_at(None)
    unread = set(layer.unread)
    Loading([layer]).begin_at(home)
    assert set(layer.unread) == unread
    assert 16 <= len(unread) < 20


@pytest.mark.parametrize("key", ["notes", "Labels"])
def test_a_folder_finds_a_list_whose_worlds_come_after_a_long_opening(tmp_path, key):
    worlds = '"worlds": [{"hex": "0101", "name": "Late", "uwp": "B565677-9"}]'
    (tmp_path / "list.json").write_text(f'{{"{key}": "{"x" * 9000}", {worlds}}}')
    (tmp_path / "other.json").write_text(f'{{"notes": "{"x" * 9000}"}}')
    loaded = load_atlas(tmp_path)
    assert ([each.name for each in loaded.atlas.worlds()], loaded.warnings) == (["Late"], ())


def test_a_sector_whose_steps_are_left_unfinished_is_read_again(tmp_path):
    folder = write(tmp_path, {"a.sec": "Tor 0101 C200100-7 G Va\nVel 0102 C200100-7 N Va\n"})
    layer = Layer(SectorSource(folder))
    left = Loading([layer]).reading()
    next(left)
    assert gc.isenabled()
    again = Loading([layer])
    assert (again.left, list(again.atlas().worlds())) == (1, [])
    list(again.reading())
    assert [world.name for world in again.atlas().worlds()] == ["Tor", "Vel"]
