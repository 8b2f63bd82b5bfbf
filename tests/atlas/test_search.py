import random

from misjump.atlas.atlas import Atlas
from misjump.atlas.search import Kind, Match, NameIndex
from misjump.rules.hexes import Hex
from tests.atlas.invented import EMBER, FAR_HAVEN, NEAR_HAVEN, invented_atlas, sector_of

ATLAS = invented_atlas()


def search(text, near=EMBER, **options):
    return NameIndex().search(ATLAS, text, near, limit=10, **options)


def test_whole_names_come_first_then_beginnings_then_the_rest():
    assert [match.name for match in search("haven")] == ["Haven", "Haven", "Havenport", "Newhaven"]


def test_like_names_are_nearest_first():
    assert search("haven")[0].hex == NEAR_HAVEN
    assert search("haven", near=FAR_HAVEN)[0].hex == FAR_HAVEN


def test_finds_sectors_and_subsectors_unless_told_not_to():
    assert search("cind") == [Match("Cinder", Kind.SUBSECTOR, Hex.at((0, 0), 4, 15))]
    assert search("ashl") == [Match("Ashlands", Kind.SECTOR, Hex.at((0, 0), 16, 20))]
    assert search("cind", kinds=[Kind.WORLD]) == []


def test_forgives_accents_and_a_slip():
    assert [match.name for match in search("SORENA")] == ["Søréna"]
    assert [match.name for match in search("itdewater")] == ["Tidewater"]


def test_nothing_typed_finds_nothing():
    assert search("") == search(" ' ") == []


def test_a_replaced_sector_is_indexed_afresh():
    index = NameIndex()
    assert index.named(ATLAS, "Tidewater")
    changed = ATLAS.with_sectors([sector_of((1, 0), "Far Shore", {"0101": "Ebb"})])
    assert not index.named(changed, "Tidewater")
    assert index.named(changed, "Ebb")


def test_skipping_far_sectors_gives_what_a_plain_search_does():
    rng = random.Random(1)
    corners = dict.fromkeys(["0101", "0140", "3201", "3240", "1620"], "Rock")
    atlas = Atlas(sector_of((x, y), "", corners) for x in range(-3, 4) for y in range(-3, 4))
    index = NameIndex()
    for _ in range(50):
        near = Hex(rng.randint(-120, 120), rng.randint(-120, 120))
        found = [near.parsecs_to(match.hex) for match in index.search(atlas, "ro", near, 7)]
        assert found == sorted(near.parsecs_to(world.hex) for world in atlas.worlds())[:7]
