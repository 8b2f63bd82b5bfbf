import pytest
from hypothesis import given
from hypothesis import strategies as st

from misjump.atlas.atlas import Atlas
from misjump.atlas.places import address, describe_place, find_place, place_name
from misjump.atlas.sector import Sector
from misjump.errors import BadInputError
from misjump.rules.hexes import Hex
from tests.atlas.invented import EMBER, EMPTY, FAR_HAVEN, UNCHARTED, UNNAMED, invented_atlas

ATLAS = invented_atlas()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Port Ember", EMBER),
        ("  port\u00a0 EMBER\n", EMBER),
        ("portember", EMBER),
        ("Ember Reach 0412", EMBER),
        ("emberreach0412", EMBER),
        ("Embr 0412", EMBER),
        ("Ember 0412", EMBER),
        ("Ashlands, 0412", EMBER),
        ("Port Ember (Ember Reach 0412)", EMBER),
        ("0,0 0412", EMBER),
        ("2, 4 0101", UNCHARTED),
        ("−3,-2 3240", Hex.at((-3, -2), 32, 40)),
        ("sorena", Hex.at((0, 0), 10, 10)),
        ("Søre\u0301na", Hex.at((0, 0), 10, 10)),
        ("kara", Hex.at((0, 0), 11, 11)),
        ("ka'ra", Hex.at((0, 0), 12, 12)),
        ("Depot 4471", Hex.at((0, 0), 13, 13)),
    ],
)
def test_finds_a_place_however_it_is_typed(text, expected):
    assert find_place(ATLAS, text) == expected


def test_a_bare_hex_is_in_the_sector_nearby_or_the_only_one():
    assert find_place(ATLAS, "2030", near=Hex.at((1, 0), 1, 1)) == FAR_HAVEN
    assert find_place(Atlas([ATLAS.sectors[1, 0]]), "2030") == FAR_HAVEN


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Haven", "2 worlds are called “Haven”: Ember Reach 0512; Far Shore 2030"),
        ("Tidewtaer", "Did you mean Tidewater"),
        ("Far Shoer 0101", "Did you mean Far Shore"),
        ("Twin 0101", r"2 sectors: Twin \(-1,0\); Twin \(-1,-1\)"),
        ("Embr 3341", "no hex 3341"),
        ("Embr 0001", "no hex 0001"),
        ("0412", "which sector"),
        ("Cinder", "is a subsector"),
        ("Xyzzy", "No world is called “Xyzzy”"),
        ("?!", "No world is called"),
        (" ", "No place was given"),
    ],
)
def test_says_why_text_names_no_place(text, reason):
    with pytest.raises(BadInputError, match=reason):
        find_place(ATLAS, text)


def test_names_and_describes_every_kind_of_hex():
    hexes = [EMBER, UNNAMED, EMPTY, UNCHARTED]
    assert [place_name(ATLAS, hex_) for hex_ in hexes] == [
        "Port Ember",
        "Ember Reach 0909",
        "Ember Reach 0839",
        "2,4 0101",
    ]
    assert [describe_place(ATLAS, hex_) for hex_ in hexes] == [
        "Port Ember (Ember Reach 0412)",
        "an unnamed system, Ember Reach 0909",
        "an empty hex, Ember Reach 0839",
        "uncharted space, 2,4 0101",
    ]


ODD_NAMES = ["", "Twin", "twin", "Embr", "1,3", "(1,3)", "Zone 1234", "A (B 0101)", "?", "Gap:"]


@given(
    st.lists(st.sampled_from(ODD_NAMES) | st.text(max_size=8), min_size=3, max_size=3),
    st.integers(-40, 130),
    st.integers(1, 40),
)
def test_an_address_is_always_read_back(names, column, row):
    atlas = Atlas(Sector((x, 0), name, abbreviation="Embr") for x, name in enumerate(names))
    hex_ = Hex.at((0, 0), column, row)
    assert find_place(atlas, address(atlas, hex_)) == hex_
