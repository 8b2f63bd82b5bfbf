"""Worlds as referees write them in their notes, and as the rule books print them."""

import pytest

from misjump.atlas.formats.data import read_data
from misjump.campaign.sheets.sources import Holds, read_text

NOTES = """\
# Wrack

| Hex | World | Profile | Bases | Trade Codes | Gas Giant | Zone |
|---|---|---|---|---|---|---|
| 0101 | **Tor** | `A566743-C` | naval base, scout | Ag Ri | yes | Amber |
| 0102 | [[Vel Two]] | C4334558 | — | Ni Po | | |

Tor holds the lanes.

| From | To |
|---|---|
| 0101 | 0102 |
"""
BOOK = """\
Name      Location  Bases  UWP        Trade Codes  Travel Code  Gas Giant
Tor       0101      N S    A566743-C  Ag Ri        A            G
Vel Two   0102             C433455-8  Ni Po
"""
SHEET = """\
hex,name,uwp,bases,tc,gg,zone
0101,Tor,A566743-C,NS,Ag Ri,1,A
0102,Vel Two,C433455-8,,Ni Po,0,
"""
ALMANAC = """\
`Tor      0101 A566743-C A Ag Ri      A 101 Im`

**UWP:** A566743-C

`Vel Two  0102 C433455-8   Ni Po        100 Im`
"""
CLASSIC = "Tor      0101 A566743{0}C A Ag Ri   A G\nVel Two  0102 C433455{0}8   Ni Po\n"
RIGHT = [
    ("Tor", "A566743-C", "NS", ("Ag", "Ri"), "amber", 1),
    ("Vel Two", "C433455-8", "", ("Ni", "Po"), None, 0),
]


def read(text):
    data = read_data(text, (0, 0), "a")
    worlds = [
        (w.name, w.uwp, w.bases, w.remarks, w.zone, w.gas_giants) for w in data.worlds.values()
    ]
    return worlds, data.warnings


@pytest.mark.parametrize("text", [NOTES, BOOK, SHEET, ALMANAC])
def test_the_same_worlds_however_they_are_laid_out(text):
    assert read(text) == (RIGHT, [])


@pytest.mark.parametrize("mark", ["", " ", "/", " – "])
def test_uwps_without_their_dash(mark):
    worlds, (warning,) = read(CLASSIC.format(mark))
    assert worlds == RIGHT
    assert "no UWP has its dash" in warning


def test_a_bad_row_of_a_markdown_table_still_gets_a_warning():
    _, (warning,) = read(NOTES.replace("C4334558", "C43"))
    assert "line 6: 'C43' is not a UWP" in warning


def test_backticks_in_a_name_are_kept():
    worlds, _ = read("`Ama`r 0101 A566743-C\nMa`Qu` 0102 A566743-C\n")
    assert [world[0] for world in worlds] == ["`Ama`r", "Ma`Qu`"]


@pytest.mark.parametrize("text", [NOTES.replace("743-C", "743C"), CLASSIC.format(" ")])
def test_importing_knows_worlds_without_dashes_for_sector_data(text):
    assert read_text(text).holds is Holds.SECTORS


def test_worlds_as_a_blog_lists_them():
    text = "Hex 0101 – Tor – A566743 – 12 – Ag\nMild.\nHex 0102 – empty\n0103 - Vel - C433455 - 8"
    worlds = read_data(text, (0, 0), "blog.txt").worlds.values()
    assert [(each.hex.number, each.name, each.uwp, each.remarks) for each in worlds] == [
        ("0101", "Tor", "A566743-C", ("Ag",)),
        ("0103", "Vel", "C433455-8", ()),
    ]


def test_an_unexplored_world_has_only_its_physical_digits():
    (world,) = read_data("0104 ?577???-?? ?13", (0, 0), "survey.txt").worlds.values()
    assert (world.uwp, world.gas_giants) == ("?577???-?", 3)
