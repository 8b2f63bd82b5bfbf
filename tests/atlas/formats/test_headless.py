"""T5 rows without their header, checked against the same rows with it."""

import re

import pytest

from misjump.atlas.formats.data import read_data
from misjump.atlas.loading import load_atlas
from misjump.atlas.sources.file_tree import Disk
from tests.support import real_data

COLUMNS = """\
Hex  Name     UWP       Remarks         {Ix}   (Ex)    [Cx]   N  B  Z PBG W  A    Stellar
---- -------- --------- --------------- ------ ------- ------ -- -- - --- -- ---- --------
0101 Old Quay B565677-9 Ag (Tall Ones)4 { -1 } (A55+2) [6859] BC NS A 012 11 FrPo K1 V M4 V
0102          X430000-0 {Anomaly}       { 0 }  (200-5) [0000]       R 001 4  --
0103 Gull     C100200-8                 { 1 }  (411-1) [1236] B  S    710    Fr   G2 V
0104 Tern     ???????-?                                       -  -  - ???    --
"""
BARE = """\
Hex  Name     UWP       Remarks {Ix} (Ex) [Cx] N   B  Z PBG W A    Stellar
---- -------- --------- ------- ---- ---- ---- --- -- - --- - ---- -------
0101 Old Quay B565677-9 Ag                     -   K  - 012   FrPo K1 V
0102 Gull     C100200-8                        BCD NS A 710 4 Fr
"""
TABS = (
    "Sector\tSS\tHex\tName\tUWP\tBases\tRemarks\tZone\tPBG\tAllegiance\tStars\t{Ix}\t(Ex)\t[Cx]\n"
    "Reac\tA\t0101\tOld Quay\tB565677-9\tNS\tAg Ni\tA\t012\tFrPo\tK1 V\t{ -1 }\t(A55+2)\t[6859]\n"
    "Reac\tA\t0102\t\tX430000-0\t\t\t\t001\t\t\t\t\t\n"
)
TABBED_COLUMNS = (
    "Hex\tName\tUWP\tRemarks\t{Ix}\t(Ex)\t[Cx]\tN\tB\tZ\tPBG\tW\tA\tStellar\n"
    "0101\tOld Quay\tB565677-9\tAg Ni\t{ -1 }\t(A55+2)\t[6859]\tBC\tNS\tA\t012\t11\tFrPo\tK1 V\n"
)
QUOTED = re.sub(r"[^\t\n]+", r'"\g<0>"', TABS).replace("\t", ",")


def without_header(text):
    return re.sub(r"(?m)^(?:.*\bHex\b.*\bUWP\b.*|---.*)\n", "", text)


@pytest.mark.parametrize(
    "text", [COLUMNS, BARE, TABS, TABBED_COLUMNS, TABS.replace("\t", ";"), QUOTED]
)
def test_the_usual_orders(text):
    data = read_data(without_header(text), (0, 0), "a")
    assert (data.worlds, data.warnings) == (read_data(text, (0, 0), "a").worlds, [])
    assert "usual order" in data.layout


def test_a_row_in_another_order_is_kept_with_a_warning():
    data = read_data(without_header(COLUMNS) + "Skua 0105 C100200-8\n", (0, 0), "a")
    assert len(data.worlds) == 5
    assert data.warnings == ["a, line 5: the row is not in T5's usual order; check how it was read"]


def test_a_damaged_row_is_not_taken_for_prose():
    data = read_data(without_header(TABS).replace("B565677-9", "B 565677 9"), (0, 0), "a")
    assert len(data.worlds) == 1
    assert "line 1: no hex and UWP" in data.warnings[0]


def test_extensions_with_a_wrong_bracket_are_not_taken_for_remarks_in_silence():
    row = "0105 Skua C100200-8 Va { 1 } (411-1) [1236} - - - 710 4 Fr G2 V\n"
    data = read_data(without_header(COLUMNS) + row, (0, 0), "a")
    assert len(data.worlds) == 5
    assert data.warnings == ["a, line 5: {Ix} (Ex) [Cx] cannot be made out; kept among the remarks"]


@pytest.mark.parametrize("zone", " A")
def test_a_base_far_beyond_the_remarks_is_not_taken_for_one_in_silence(zone):
    rows = "0101 Old Quay B565677-9 Ag Ni              012   Fr\n"
    rows += f"0102 Gull     C100200-8 Lo Va          N {zone} 710   Fr\n"
    data = read_data(rows, (0, 0), "a")
    assert data.warnings == ["a, line 2: the lone N could be a base or a zone; read as a remark"]


@pytest.mark.parametrize("name", ["M1105/Core.tab", "M1120/1120_Core.sec"])
def test_published_sectors_without_their_header(tmp_path, name):
    text = Disk().text(real_data("sectors", name))
    (tmp_path / "a.txt").write_text(without_header(text), encoding="utf-8")
    assert list(load_atlas(tmp_path).atlas.worlds()) == [
        *read_data(text, (0, 0), "").worlds.values()
    ]


@pytest.mark.parametrize("text", [TABS, TABBED_COLUMNS])
@pytest.mark.parametrize("after", ["B565677-9", "Ag Ni", "012", "[6859]", "K1 V"])
def test_a_column_that_is_none_of_t5s_is_left_out_with_a_warning(text, after):
    header, row, *_ = text.split("\n")
    data = read_data(row.replace(after, f"{after}\t2026-01-05 (seen)"), (0, 0), "a")
    assert data.worlds == read_data(f"{header}\n{row}", (0, 0), "a").worlds
    assert data.warnings == [
        "a, line 1: the column that holds '2026-01-05 (seen)' is none of T5's; left out"
    ]


def test_a_missing_column_moves_no_other():
    header, row, _ = TABBED_COLUMNS.split("\n")
    (world,) = read_data(row.replace("\t11\t", "\t"), (0, 0), "a").worlds.values()
    (whole,) = read_data(f"{header}\n{row}", (0, 0), "a").worlds.values()
    assert world == whole._replace(world_count=None)
