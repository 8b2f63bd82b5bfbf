import gc
import random
import weakref

import pytest
from hypothesis import given
from hypothesis import strategies as st

from misjump.atlas.atlas import Atlas
from misjump.atlas.loading import load_atlas
from misjump.atlas.search.filters import Filters, Trait
from misjump.atlas.search.finding import Kind, Match, named, quick_search
from misjump.atlas.search.finding import search as search_in
from misjump.atlas.search.sector_index import index_of, indexing_steps
from misjump.atlas.search.spelling import fold
from misjump.atlas.sector import Allegiance, Sector
from misjump.atlas.world import World, Zone
from misjump.rules.hexes import Hex
from tests.atlas.invented import EMBER, FAR_HAVEN, NEAR_HAVEN, invented_atlas, sector_of

ATLAS = invented_atlas()


def search(text, near=EMBER, **options):
    return search_in(ATLAS, text, near, limit=10, **options)


def test_whole_names_come_first_then_beginnings_then_the_rest():
    assert [match.name for match in search("haven")] == ["Haven", "Haven", "Havenport", "Newhaven"]


def test_like_names_are_nearest_first():
    assert search("haven")[0].hex == NEAR_HAVEN
    assert search("haven", near=FAR_HAVEN)[0].hex == FAR_HAVEN


def test_finds_sectors_and_subsectors_unless_told_not_to():
    assert search("cind") == [Match("Cinder", Kind.SUBSECTOR, Hex.at((0, 0), 4, 15))]
    assert search("ashl") == [Match("Ashlands", Kind.SECTOR, Hex.at((0, 0), 16, 20))]
    assert search("cind", kinds=[Kind.WORLD]) == []


def test_forgives_accents_and_a_typo():
    assert [match.name for match in search("SORENA")] == ["Søréna"]
    assert [match.name for match in search("itdewater")] == ["Tidewater"]


def test_nothing_typed_finds_nothing():
    assert search("") == search(" ' ") == []


def test_a_replaced_sector_is_indexed_afresh():
    assert named(ATLAS, "Tidewater")
    changed = ATLAS.with_sectors([sector_of((1, 0), "Far Shore", {"0101": "Ebb"})])
    assert not named(changed, "Tidewater")
    assert named(changed, "Ebb")


def test_skipping_far_sectors_gives_what_a_plain_search_does():
    rng = random.Random(1)
    corners = dict.fromkeys(["0101", "0140", "3201", "3240", "1620"], "Rock")
    atlas = Atlas(sector_of((x, y), "", corners) for x in range(-3, 4) for y in range(-3, 4))
    for _ in range(50):
        near = Hex(rng.randint(-120, 120), rng.randint(-120, 120))
        found = [near.parsecs_to(match.hex) for match in search_in(atlas, "ro", near, 7)]
        assert found == sorted(near.parsecs_to(world.hex) for world in atlas.worlds())[:7]


@pytest.mark.parametrize("text", ["Tidewtaer", "Tidwater", "Tiddewater", "Sidewater", "Tdiewat"])
def test_each_kind_of_typo_is_forgiven_even_before_the_name_is_finished(text):
    assert [match.name for match in search(text)] == ["Tidewater"]


def typos_of(name):
    for at in range(len(name) + 1):
        start, rest = name[:at], name[at + 1 :]
        yield from (start + rest, start + rest[:1] + name[at : at + 1] + rest[1:])
        yield from (start + letter + end for letter in "abc" for end in (rest, name[at:]))


@given(st.text("abc", min_size=5, max_size=10))
def test_every_single_typo_finds_the_name(name):
    atlas = Atlas([sector_of((0, 0), "", {"0101": name, "0102": "zzzzz"})])
    for text in set(typos_of(name)):
        assert [match.name for match in search_in(atlas, text, EMBER, 5)] == [name], text


def test_two_slips_are_too_many():
    assert search("Tdiewatre") == search("Tidewatxx") == []


def test_an_index_is_shared_and_goes_with_its_sector():
    sector = sector_of((0, 0), "Brief", {"0101": "May\nfly", "0102": "Moth"})
    index = weakref.ref(index_of(sector))
    assert index() is index_of(sector)
    assert named(Atlas([sector]), "moth")[0].hex.number == "0102"
    del sector
    gc.collect()
    assert index() is None


@pytest.fixture(scope="module")
def starter():
    return load_atlas().atlas


@pytest.mark.parametrize("text", ["", "a"])
@pytest.mark.parametrize("parsecs", [None, 25])
@pytest.mark.parametrize(
    ("traits", "fits"),
    [
        ({Trait.STARPORT: "AB"}, lambda world: world.uwp[0] in "AB"),
        ({Trait.TECH_LEVEL: (0, 12)}, lambda world: world.uwp[8] in "0C"),
        ({Trait.TRADE_CODE: ["ag"]}, lambda world: "Ag" in world.remarks),
        ({Trait.ZONE: [Zone.AMBER]}, lambda world: world.zone_code == "A"),
        (
            {Trait.BASE: "S", Trait.GAS_GIANT: [False]},
            lambda world: "S" in world.bases and world.pbg[2] == "0",
        ),
    ],
)
def test_filters_give_what_a_plain_search_does(starter, traits, fits, parsecs, text):
    filters = Filters({trait: frozenset(values) for trait, values in traits.items()}, parsecs)
    found = [match.hex for match in search_in(starter, text, EMBER, 9999, filters=filters)]
    expected = [
        world.hex
        for world in starter.worlds()
        if fits(world)
        and text in fold(world.name)
        and EMBER.parsecs_to(world.hex) <= (parsecs or 999)
    ]
    assert sorted(found) == sorted(expected) != []
    assert text or found == sorted(found, key=EMBER.parsecs_to)


def test_an_allegiance_is_found_by_its_name_or_that_of_its_parent():
    def sector(x, name):
        world = World(Hex.at((x, 0), 1, 1), f"W{x}", "???????-?", allegiance="El")
        return Sector((x, 0), "", {world.hex: world}, allegiances={"El": Allegiance(name)})

    atlas = Atlas([sector(0, "Ember League, North"), sector(1, "Ember League"), sector(2, "Elves")])
    filters = Filters({Trait.ALLEGIANCE: frozenset(["Ember League"])})
    assert [match.name for match in search_in(atlas, "", EMBER, 9, filters=filters)] == ["W0", "W1"]
    unknown = Filters({Trait.GAS_GIANT: frozenset([True, False])})
    assert search_in(atlas, "", EMBER, 9, filters=unknown) == []


@pytest.fixture
def unindexed(monkeypatch):
    """Five sectors in a row, of which a quick search may index two."""
    monkeypatch.setattr("misjump.atlas.search.finding._QUICK_INDEXING_LIMIT", 2)
    names = ["Rock", "Rock", "Rock", "Rock", "Rook"]
    return Atlas(sector_of((x, 0), "", {"1620": name}) for x, name in enumerate(names))


ANY_STARPORT = Filters({Trait.STARPORT: frozenset("ABCDEX")})


def test_a_quick_search_answers_from_the_nearest_sectors_until_all_are_indexed(unindexed):
    early = quick_search(unindexed, "", EMBER, 9, ANY_STARPORT)
    list(indexing_steps(unindexed))
    late = quick_search(unindexed, "", EMBER, 9, ANY_STARPORT)
    assert early == (late.matches[:2], False)
    assert late == (search_in(unindexed, "", EMBER, 9, filters=ANY_STARPORT), True)
    assert len(late.matches) == 5


@pytest.mark.parametrize(
    ("text", "filters", "count"),
    [
        ("Rook", ANY_STARPORT, 1),
        ("Ro", Filters(), 5),
        ("", Filters(ANY_STARPORT.traits, parsecs=20), 1),
    ],
)
def test_a_quick_search_is_complete_if_it_needs_little_indexing(unindexed, text, filters, count):
    matches, is_complete = quick_search(unindexed, text, EMBER, 9, filters)
    assert (len(matches), is_complete) == (count, True)


@pytest.mark.parametrize("text", ["Cinder", "cind", "Cidner"])
def test_a_world_comes_before_a_nearer_subsector_of_its_name(text):
    atlas = Atlas([sector_of((0, 0), "", {"3240": "Cinder"}, subsector_names={"A": "Cinder"})])
    found = search_in(atlas, text, Hex.at((0, 0), 4, 5), 10)
    assert [match.kind for match in found] == [Kind.WORLD, Kind.SUBSECTOR]
