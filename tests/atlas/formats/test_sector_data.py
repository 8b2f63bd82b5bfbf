"""Data files of every format, on invented worlds."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from misjump.atlas.formats.data import read_data
from misjump.atlas.world import World
from misjump.errors import BadInputError
from misjump.rules.hexes import Hex

HEADER = "Hex\tName\tUWP\tBases\tRemarks\tZone\tPBG\tAllegiance\tStars\n"
ROW = "0412\tOld Quay\tB565677-9\tNS\tAg Ni\tA\t012\tEl\tK1 V\n"
QUAY = World(
    Hex.at((-3, 2), 4, 12), "Old Quay", "B565677-9", "NS", ("Ag", "Ni"), "A", "012", "El", "K1 V"
)
COLUMNS = (
    "Hex  Name     UWP       Remarks B  Z PBG A  Stellar\n"
    "---- -------- --------- ------- -- - --- -- --\n"
)


def read(text):
    data = read_data(text, (-3, 2), "reach.txt")
    return list(data.worlds.values()), data.warnings


def only_world(text):
    (world,), warnings = read(text)
    assert warnings == []
    return world


@pytest.mark.parametrize(
    "text",
    [
        HEADER + ROW,
        "# 0101 A111111-1 is a comment\n\nMy sector\n"
        + HEADER.upper()
        + ROW
        + HEADER.upper()
        + "\t\t\n",
        "#" + HEADER + ROW,
        COLUMNS + "0412 Old Quay B565677-9 Ag Ni   NS A 012 El K1 V",
        "Title,,\nuwp,hex,World Name,b,Trade Codes,z,pbg,al,stellar,Notes\n"
        'b565677-9,412,"Old\xa0Quay",N S,"Ag, Ni",Amber,12,El,K1 V,"two\nlines"\n,,,\n',
        (HEADER + ROW).replace("\t", ";"),
        "Reach\n$1 0412 A111111-1\n@A\nOld Quay 0412 B565677-9  A Ag Ni      A  012 El K1 V",
        "Old Quay..0412 B565677-9 2 Ag Ni      A 012 El K1 V",
        "0412 Old Quay B565677-9 NS Ag,Ni A 012 El K1 V",
        "Old Quay 0412 B565677-9 NS Ag Ni      012 El A K1 V",
        "Old Quay 0412 B565677-9 NS Ag Ni      A012El K1 V",
        "Old Quay 0412 B565677-9    NS    Ag Ni    A     012    El   K1 V",
        "Old Quay\t\t0412\tB565677-9\tNS\tAg Ni\t\tA\t012\tEl\tK1 V",
        '"Old Quay",0412,B565677-9,NS,Ag Ni,A,012,El,K1 V',
        "Old Quay 0412 B565677-9 A Ag Ni   A 012 El K1 V\n /0412\\__/ B565677-9 \\__/\n",
    ],
)
def test_every_layout_gives_the_same_world(text):
    assert only_world(text) == QUAY


@pytest.mark.parametrize(
    ("heading", "cell", "field", "value"),
    [
        ("Name", '"Rock" #2 & Co', "name", '"Rock" #2 & Co'),
        ("Name", "N-4", "name", "N-4"),
        ("Name", "...", "name", ""),
        (
            "Comments",
            "Ri Di(Tall Folk)4 {Old fort}",
            "remarks",
            ("Ri", "Di(Tall Folk)4", "{Old fort}"),
        ),
        ("Remarks", "-", "remarks", ()),
        ("{ Ix }", "{ +2 }", "importance", "2"),
        ("Ix", "----", "importance", ""),
        ("(Ex)", "(A55-2)", "economy", "A55-2"),
        ("[Cx]", "[ ]", "culture", ""),
        ("Noblity", "BcC", "nobility", "BcC"),
        ("RU", "-1,200", "resource_units", -1200),
        ("RU", "(10)", "resource_units", -10),
        ("W", "??", "world_count", None),
        ("W", "C", "world_count", 12),
        ("PBG", "1X?", "gas_giants", None),
        ("A", "XXXX", "allegiance", ""),
        ("Zone", "F", "zone", "red"),
        ("Zone", "U", "zone", "amber"),
        ("Zone", "B", "zone", None),
        ("Zone", "G", "zone", None),
        ("Name", "  Gate 2001 ", "name", "Gate 2001"),
        ("Name", "0101", "name", "0101"),
        ("Name", "T\ufffdr", "name", "T\ufffdr"),
        ("PBG", "A0F", "gas_giants", 15),
        ("Al", "??", "allegiance", ""),
        ("Al", "Fre", "allegiance", "Fre"),
        ("Stellar Data", "K1V [DM] *", "stars", "K1V [DM] *"),
        ("Remarks", "{Anomaly}", "is_anomaly", True),
        ("(Ex)", "（A55-2）", "economy", "A55-2"),
        ("", "Unheaded", "name", ""),
    ],
)
def test_cells(heading, cell, field, value):
    world = only_world(f"{heading}\tHex\tUWP\n{cell}\t0101\t?4307??-?")
    assert getattr(world, field) == value


@pytest.mark.parametrize(
    ("row", "field", "value"),
    [
        ("N-4 0101 X000000-0   As        000 --", "name", ""),
        ("0101 0101 X000000-0   As        000 --", "name", ""),
        ("Gate 2001 0101 X000000-0", "name", "Gate 2001"),
        ("Tor 0101 C200100-7 A                100 Im", "bases", "NS"),
        ("Tor 0101 C200100-7                A 100 Im", "zone", "amber"),
        ("Tor 0101 C200100-7 F Va             100 So", "bases", "K"),
        ("Tor 0101 C200100-7 * Va             100 Im", "bases", "*"),
        ("Tor 0101 C200100-7   Va             100 K3 F1IV", "allegiance", "K3"),
        ("Tor 0101 C200100-7   Va             100 K3 V", "stars", "K3 V"),
        ("Longtor0101 C200100-7 r Va           100 Im", "name", "Longtor"),
        ("Tor 0101 C200100-7 r Va             100 Im", "bases", "r"),
        ("Tor 0101 XXXXXXX-X                  XXX --", "is_placeholder", True),
        ("Tor 0101 C2X0100-7                  100 --", "atmosphere", None),
        ("Tor 0101 C2001OI-7                  100 --", "law", 1),
        ("Tor 0101 CH001GJ-7                  100 --", "size", 17),
        ("Tor 0101 C200100-7   Va", "gas_giants", None),
    ],
)
def test_legacy_fields(row, field, value):
    assert getattr(only_world(row), field) == value


def test_a_stray_letter_stays_a_remark_where_zones_have_their_column():
    worlds, _ = read("A 0101 C200100-7   Va R       100 Im\nB 0102 C200100-7   Va       R 100 Im")
    assert [(world.remarks, world.zone) for world in worlds] == [
        (("Va", "R"), None),
        (("Va",), "red"),
    ]


def test_the_other_rows_show_which_number_is_the_hex():
    worlds, _ = read("0101 Tor C200100-7\n0102 Gate 2001 C200100-7")
    assert (worlds[1].hex.number, worlds[1].name) == ("0102", "Gate 2001")


def test_unknown_columns_without_a_header_warn():
    assert "no header" in read("0101 Tor C200100-7 Va - K   100 Fr")[1][0]


def test_g_marks_gas_giants_in_a_file_without_pbg():
    worlds, warnings = read("Tor\t0101\tC200100-7\tNP\tLo Va\tR G\nVel\t0102\tC200500-7\t\tNI\t\n")
    assert [(w.bases, w.remarks, w.zone, w.gas_giants) for w in worlds] == [
        ("NC", ("Lo", "Va"), "red", 1),
        ("", ("NI",), None, 0),
    ]
    assert warnings == []
    assert "gas giant" in read("Tor 0101 C200100-7   Va   G")[1][0]


@pytest.mark.parametrize(
    ("old", "new", "reason", "kept"),
    [
        ("0513", "3341", "outside the sector", False),
        ("0513", "05x3", "not a hex", False),
        ("B565677-9", "B56567-9", "not a UWP", False),
        ("B565677-9", "B565677--", "no tech level", True),
        ("\tA\t", "\tQ\t", "not a travel zone", True),
        ("012", "1234", "not a PBG", True),
        ("NS", "A", "legacy code", True),
        ("NS", "Ag Ni", "not a list of bases", True),
        ("\t012\tEl\tK1 V", "", "6 cells", True),
        ("K1 V", "K1 V\textra", "10 cells", True),
        ("Old", "x" * 5000, "limit", False),
    ],
)
def test_a_bad_row_warns_and_the_rest_loads(old, new, reason, kept):
    worlds, (warning,) = read(HEADER + ROW.replace("0412", "0513").replace(old, new) + ROW)
    assert warning.startswith("reach.txt, line 2: ")
    assert reason in warning
    assert worlds[-1] == QUAY
    assert len(worlds) == 1 + kept


@pytest.mark.parametrize("row", ["Tor 0101 C20010-7 Va", "Tor 101 C200100-7", "Tor 9901 C200100-7"])
def test_a_damaged_legacy_row_is_not_taken_for_prose(row):
    worlds, (warning,) = read(f"Drawn in 1983 by the club\n{row}\nVel 0102 C200500-7")
    assert "line 2" in warning
    assert len(worlds) == 1


def test_a_long_name_that_moves_the_columns_is_read_with_a_warning():
    worlds, (warning,) = read(COLUMNS + "0412 Old Quay Minor B565677-9 Ag Ni   NS A 012 El K1 V")
    assert worlds == [QUAY._replace(name="Old Quay Minor")]
    assert "line 3" in warning


def test_rows_that_do_not_fit_their_header_are_read_without_it():
    worlds, (warning,) = read("Name\t\t\tHex\tUWP\nOld Quay\t0412\tB565677-9")
    assert worlds[0].name == "Old Quay"
    assert "do not fit" in warning


def test_the_last_row_for_a_hex_wins_and_warns_only_if_it_differs():
    assert read(HEADER + ROW + ROW) == ([QUAY], [])
    worlds, (warning,) = read(HEADER + ROW.replace("Old", "New") + ROW)
    assert worlds == [QUAY]
    assert "line 3: hex 0412 is given twice" in warning


def test_an_unclosed_quote_swallows_no_later_world():
    worlds, _ = read('Hex,UWP,Name\n0101,C200100-7,"Tor\n0102,C200500-7,Vel')
    assert [world.name for world in worlds] == ["Tor", "Vel"]


def test_a_header_alone_is_an_empty_sector():
    assert read(HEADER) == ([], [])


@pytest.mark.parametrize(
    ("text", "reason"),
    [("", "no sector data"), (HEADER + "x\t\ty\t\t\t\t\t\t", "line 2"), ("\n" * 50_001, "limit")],
    ids=["empty", "only bad rows", "too long"],
)
def test_a_file_with_nothing_to_read_is_refused(text, reason):
    with pytest.raises(BadInputError, match=reason):
        read(text)


def test_a_flood_of_warnings_is_counted():
    _, warnings = read(HEADER + ROW + ROW.replace("0412", "9999") * 230)
    assert warnings[200:] == ["reach.txt: and 30 more warnings"]


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(
    st.sampled_from([HEADER, HEADER.replace("\t", ","), COLUMNS, ""]),
    st.lists(st.sampled_from([*ROW.split("\t"), *'\t\n ,"({-?', "nan", "²"])).map("".join),
)
def test_jumbled_text_gives_sound_worlds_or_a_plain_error(header, body):
    try:
        worlds, _ = read(header + body)
    except BadInputError:
        return
    assert all((len(w.uwp), len(w.pbg), w.hex.sector) == (9, 3, (-3, 2)) for w in worlds)
