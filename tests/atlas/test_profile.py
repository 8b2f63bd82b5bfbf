import pytest
from hypothesis import given
from hypothesis import strategies as st

from misjump.atlas.profile import Fact, features, main_figures, spell_out
from misjump.atlas.world import EHEX, World
from misjump.rules.hexes import Hex
from tests.atlas.invented import EMBER, invented_atlas

SECTOR = invented_atlas().sectors[0, 0]


def words(uwp="B565677-9", **details):
    facts = spell_out(SECTOR, World(EMBER, "Port Ember", uwp, **details))
    return {fact.heading: fact.words for fact in facts}


def test_each_digit_is_given_with_its_meaning():
    facts = spell_out(SECTOR, World(EMBER, "Port Ember", "B565677-C", pbg="412"))
    assert "".join(fact.code for fact in facts) == "B565677C"
    assert facts[0] == Fact("Starport", "Good. Refined fuel; builds spacecraft.", "B")
    assert facts[7] == Fact("Tech level", "Average stellar; jump-3", "C")


@pytest.mark.parametrize(
    ("details", "heading", "expected"),
    [
        ({"pbg": "412"}, "Population", "About 4 million"),
        ({"pbg": "012"}, "Population", "Millions"),
        ({"uwp": "B565477-9", "pbg": "700"}, "Population", "About 70,000"),
        ({"uwp": "B565A77-9", "pbg": "300"}, "Population", "About 30 billion"),
        ({"uwp": "X565000-0", "pbg": "000"}, "Population", "Uninhabited"),
        ({"pbg": "412"}, "Gas giants", "2"),
        ({"pbg": "410"}, "Gas giants", "None"),
        ({"pbg": "41?"}, "Gas giants", "Unknown"),
        ({}, "Hydrographics", "About 50% water"),
        ({"uwp": "B513677-9"}, "Hydrographics", "About 30% ice"),
        ({"uwp": "B5BA677-9"}, "Hydrographics", "Nearly all fluid, perhaps not water"),
        ({"uwp": "BS00677-9"}, "Size", "Small world, under 1,600 km"),
        ({"uwp": "?565X??-?"}, "Starport", "Unknown"),
        ({"uwp": "?565X??-?"}, "Population", "Unknown"),
        ({"uwp": "B5656Q7-9"}, "Government", "Non-standard (24)"),
        ({"uwp": "XXXXXXX-X"}, "Profile", "Unknown: the system has not been surveyed"),
        ({"bases": "NS*"}, "Bases", "Naval base; Scout base; Base *"),
        ({"zone_code": "U"}, "Zone", "Unabsorbed: treat as amber"),
        ({"allegiance": "El"}, "Allegiance", "Ember League"),
        ({"remarks": ("AG", "Cp", "Ni")}, "Trade codes", "Agricultural; Non-industrial"),
        ({"remarks": ("Ag", "RsG", "Odd")}, "Remarks", "Research station Gamma; Odd"),
        ({"remarks": ("(Tall Folk)4",)}, "Remarks", "Homeworld of the Tall Folk (40%)"),
        ({"remarks": ("Di(Tall Folk)",)}, "Remarks", "Homeworld of the Tall Folk (extinct)"),
        ({"remarks": ("VargW", "O:Embr-0512")}, "Remarks", "Vargr (everyone); Owned by Embr 0512"),
        ({"stars": "K1 V BD"}, "Stars", "K1 V, orange main-sequence star; BD, brown dwarf"),
        ({"stars": "G2III [M4 D]"}, "Stars", "G2III, yellow giant; M4 D, white dwarf"),
        ({"stars": "K1 V Un"}, "Stars", "K1 V Un"),
        ({}, "Stars", "Unknown"),
        ({"importance": "{ 4 }"}, "Importance", "+4, important"),
        (
            {"economy": "(A55-2)"},
            "Economy",
            "Resources 10, labour 5, infrastructure 5, efficiency -2",
        ),
        ({"nobility": "BcC"}, "Nobility", "Knight; Baronet; Baron"),
    ],
)
def test_spells_out(details, heading, expected):
    assert words(**details)[heading] == expected


DIGITS = EHEX + "?IO"


@given(st.text(DIGITS, min_size=11, max_size=11), st.text(min_size=1, max_size=8))
def test_odd_data_always_has_words(digits, text):
    odd = dict.fromkeys(["bases", "stars", "importance", "economy", "culture", "nobility"], text)
    facts = words(f"{digits[:7]}-{digits[7]}", pbg=digits[8:], remarks=(text,), **odd)
    assert all(facts.values())


def test_the_main_figures_take_a_few_words_each():
    assert main_figures(World(Hex(0, 0), "", "C55256?-Z", pbg="702")) == [
        Fact("Starport", "Unrefined fuel", "C"),
        Fact("Atmosphere", "Thin", "5"),
        Fact("Population", "700,000", "5"),
        Fact("Law", "Unknown", "?"),
        Fact("Tech", "Non-standard (33)", "Z"),
    ]
    assert main_figures(World(Hex(0, 0), "", "???????-?")) == []


def test_features_leave_out_what_the_data_does_not_say():
    world = World(
        Hex(0, 0), "", "C552563-9", "NK", ("Ni", "Po", "Cp", "{Fuel}"), "A", "702", "ImDd"
    )
    expected = ["2 gas giants", "Sells unrefined fuel", "Naval base", "Poor", "Third Imperium"]
    assert features(None, world) == expected
    assert features(None, World(Hex(0, 0), "", "C552563-9")) == []
