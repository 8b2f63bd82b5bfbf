"""Base letters, which mean other things in other editions."""

import pytest

from misjump.atlas.formats.data import read_data

LAYOUTS = {
    "list": ("", "Tor 01{:02} C200100-7 {:4} Va Lo         100 {}\n"),
    "table": ("Hex\tUWP\tBases\tAllegiance\n", "01{:02}\tC200100-7\t{}\t{}\n"),
}


def read(layout, codes, allegiance):
    header, row = LAYOUTS[layout]
    rows = (row.format(number, code, allegiance) for number, code in enumerate(codes, 1))
    return read_data(header + "".join(rows), (0, 0), "a")


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    ("codes", "allegiance", "bases"),
    [
        (["NRTI", "T", "SP", "C"], "Im", ["N", "", "SC", ""]),
        (["NT", "C"], "", ["N", "C"]),
        (["P", "G", "S"], "Na", ["C", "CS", "S"]),
    ],
)
def test_mongooses_letters_are_not_aslan_or_droyne_bases(layout, codes, allegiance, bases):
    data = read(layout, codes, allegiance)
    assert [world.bases for world in data.worlds.values()] == bases
    assert ("Mongoose" in data.layout, data.warnings) == (True, [])


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    ("codes", "allegiance", "bases"), [(["R", "T"], "As", ["R", "T"]), (["P"], "Dr", ["K"])]
)
def test_aliens_keep_their_bases(layout, codes, allegiance, bases):
    assert [world.bases for world in read(layout, codes, allegiance).worlds.values()] == bases


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_letter_that_may_be_either_gets_a_warning(layout):
    data = read(layout, ["S", "T"], "")
    assert [world.bases for world in data.worlds.values()] == ["S", ""]
    (warning,) = data.warnings
    assert "base T is left out" in warning
