"""Lists without a header, whose columns are told apart over the whole file."""

import re
from pathlib import Path

import pytest

from misjump.atlas.formats.data import read_data

FILES = Path(__file__).parent / "files"
SAVED = {
    "as it came": lambda text: text,
    "pasted from a web page": lambda text: re.sub(" +", " ", text),
    "with tabs": lambda text: re.sub("  +", "\t", text),
}


def read(text):
    data = read_data(text, (0, 0), "a")
    return list(data.worlds.values()), data.warnings


def text_of(name):
    return (FILES / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("saved", SAVED)
def test_a_slot_for_each_letter(saved):
    worlds, warnings = read(SAVED[saved](text_of("gas-giant-slot.sec")))
    assert [(w.name, w.bases, w.gas_giants, w.zone, " ".join(w.remarks)) for w in worlds] == [
        ("Pellam", "", 1, None, "Ag Ni"),
        ("Ostrey", "S", 1, "amber", "De Na Ni Po"),
        ("Vandle", "N", 1, None, "Ga Ri"),
        ("Quorn", "", 1, None, "Ni Po"),
        ("Hask", "S", 0, None, "Lo"),
        ("Ilbury", "NS", 1, None, "Ag"),
    ]
    assert warnings == []


def test_an_r_with_no_trade_codes_after_it_is_told_by_its_column():
    text = text_of("gas-giant-slot.sec")
    text += "Lab          0601 D565577-7     R\n"
    text += "Ban          0602 D565577-7  P                       R\n"
    text += "Tek          0603 A565577-12    R\n"
    worlds, warnings = read(text)
    assert [(w.bases, w.zone) for w in worlds[6:]] == [("", None), ("C", "red"), ("", None)]
    assert warnings == []
    assert "the lone R could be research" in read(SAVED["pasted from a web page"](text))[1][0]
    assert "research" in read_data(text, (0, 0), "a").layout


def test_a_g_among_other_one_letter_bases_is_a_base():
    worlds, _ = read("Tor 0101 C200100-7 G Va\nVel 0102 C200100-7 N Va\n")
    assert [(w.bases, w.gas_giants) for w in worlds] == [("K", None), ("N", None)]


@pytest.mark.parametrize("saved", SAVED)
def test_decimal_tech_levels(saved):
    worlds, warnings = read(SAVED[saved](text_of("decimal-tech-level.sec")))
    assert [(w.uwp, w.bases, w.remarks[0]) for w in worlds] == [
        ("A566743-C", "", "Ag"),
        ("C433455-8", "", "Ni"),
        ("B200654-A", "", "Na"),
    ]
    assert warnings == []


@pytest.mark.parametrize("saved", SAVED)
def test_a_base_after_the_pbg(saved):
    worlds, warnings = read(SAVED[saved](text_of("base-after-pbg.wbs")))
    assert [(w.name, w.bases, w.allegiance, w.zone, w.stars) for w in worlds] == [
        ("Ferrow", "N", "Im", None, "M9 V"),
        ("Askel", "NS", "Im", None, "G8 V"),
        ("Drube", "", "Na", None, "K2 V"),
    ]
    assert warnings == []


def test_a_satellites_mark_is_no_star():
    worlds, _ = read(text_of("base-after-pbg.wbs").replace("Im     M9", "Im  S  M9"))
    assert (worlds[0].remarks[-1], worlds[0].stars) == ("Sa", "M9 V")


def test_zones_after_the_pbg_leave_the_allegiance_alone():
    worlds, warnings = read("Tor 0101 C200100-7 N Va 100 A Im\nVel 0102 C200100-7   Va 100 R Na\n")
    assert [(w.bases, w.zone, w.allegiance) for w in worlds] == [
        ("N", "amber", "Im"),
        ("", "red", "Na"),
    ]
    assert warnings == []


@pytest.mark.parametrize("saved", SAVED)
def test_an_allegiance_before_the_zone(saved):
    worlds, warnings = read(SAVED[saved](text_of("allegiance-before-zone.txt")))
    assert [(w.bases, " ".join(w.remarks), w.allegiance, w.zone, w.gas_giants) for w in worlds] == [
        ("N", "Ag Ni", "Im", "amber", 1),
        ("", "De Po", "Im", None, 1),
        ("", "Ba", "Na", "red", 0),
    ]
    assert warnings == []


def test_a_last_trade_code_is_no_allegiance():
    worlds, _ = read("Tor 0101 C200100-7   Ni Na\nVel 0102 C200100-7   Lo Va\n")
    assert [(w.remarks, w.allegiance) for w in worlds] == [(("Ni", "Na"), ""), (("Lo", "Va"), "")]


@pytest.mark.parametrize(
    ("rows", "warning"),
    [
        ("Tor 0101 C200100-7   Va 100 A Im", "line 1: the lone A could be a base; read as a zone"),
        ("Tor 0101 C200100-7   Va 100 Im Q G2 V", "the lone Q after the allegiance"),
        ("Tor 0101 C200100-7   Va Q\nVel 0102 C200100-7   Va Q", "a remark, here and 1 more time"),
    ],
)
def test_a_letter_that_cannot_be_placed_gets_a_warning(rows, warning):
    (found,) = read(rows)[1]
    assert warning in found


def test_a_realm_in_brackets_after_the_slots_is_the_allegiance():
    worlds, _ = read("Tor 0101 C200100-7 SG Va A [Low March]\nVel 0102 C200100-7 G Va\n")
    assert [(w.remarks, w.zone, w.allegiance) for w in worlds] == [
        (("Va",), "amber", "Low March"),
        (("Va",), None, ""),
    ]


def test_a_stray_digit_that_ends_the_rows_is_no_remark_and_is_warned_of():
    worlds, warnings = read(
        "0204 B564500-B  N Ag Ni          Im A 0 \n0305 C430698-9    De Po          Im   0 \n"
    )
    assert [(w.remarks, w.allegiance, w.zone_code, w.gas_giants) for w in worlds] == [
        (("Ag", "Ni"), "Im", "A", None),
        (("De", "Po"), "Im", "", None),
    ]
    (warning,) = warnings
    assert "line 1: the lone 0 at the end of the row is not understood" in warning
