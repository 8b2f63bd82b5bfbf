import zipfile

import pytest

from misjump.atlas.loading import load_atlas
from misjump.atlas.sources import archive
from misjump.atlas.sources.file_tree import LARGEST_FILE
from misjump.errors import BadInputError
from tests.atlas.sector_files import DATA, element, index, summary, zipped

REACH = element("Reach", 2, "<DataFile>../Data/A.TAB</DataFile>")


@pytest.mark.parametrize(
    "files",
    [
        {"a.tab": DATA, "a.xml": element("Reach", 2), "__MACOSX/b.tab": "", "._c.tab": ""},
        {"one/two/three/four/i.xml": index(REACH.replace("../", ""))}
        | {"one/two/three/four/data/a.tab": DATA},
        {"r\\s\\Milieu.tab": "Path\tTags\nm/i.xml\tOTU\n", "r/s/m/i.xml": index(REACH)}
        | {"r/s/data/a.tab": DATA, "stray.tab": DATA},
        {"../../a.tab": DATA, "/a.xml": element("Reach", 2)},
    ],
)
def test_a_zip_reads_as_its_folder_would_and_unpacks_nothing(tmp_path, files):
    loaded = load_atlas(zipped(tmp_path / "sectors.dat", files))
    assert (summary(loaded), loaded.warnings) == ([("Reach", (2, 1), 1)], ())
    assert [file.name for file in tmp_path.iterdir()] == ["sectors.dat"]


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({}, "holds no sectors"),
        ({"[Content_Types].xml": "<Types/>"}, "save it as CSV"),
        ({"a.tab": " " * (LARGEST_FILE + 1)}, "limit of 8 MB"),
        ({"a/" * 20 + "a.tab": DATA}, "limit of 16 deep"),
        ({"inner.zip": b"PK\x03\x04"}, "inside a folder or a zip is not opened"),
    ],
)
def test_refused_zips(tmp_path, files, reason):
    with pytest.raises(BadInputError, match=reason):
        load_atlas(zipped(tmp_path / "a.zip", files))


@pytest.mark.parametrize("limit", ["MOST_MEMBERS", "MOST_UNPACKED", "LARGEST_ZIP"])
def test_limits(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(archive, limit, 1)
    with pytest.raises(BadInputError, match="the limit of"):
        load_atlas(zipped(tmp_path / "a.zip", {"a.tab": DATA, "b.tab": DATA}))


def test_a_method_that_cannot_be_limited_is_refused(tmp_path):
    with pytest.raises(BadInputError, match="unusual method"):
        load_atlas(zipped(tmp_path / "a.zip", {"a.tab": DATA}, zipfile.ZIP_BZIP2))


def test_damage_to_any_byte_gives_the_right_world_or_a_plain_error(tmp_path):
    path = zipped(tmp_path / "a.zip", {"a.tab": DATA})
    whole, refusals = path.read_bytes(), 0
    for at in range(len(whole)):
        path.write_bytes(whole[:at] + bytes([whole[at] ^ 0xFF]) + whole[at + 1 :])
        try:
            assert [world.name for world in load_atlas(path).atlas.worlds()] == ["Café"]
        except BadInputError:
            refusals += 1
    assert refusals > len(whole) / 3
