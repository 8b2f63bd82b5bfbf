import pytest

from misjump.atlas.world import World
from misjump.starmap.symbols import Ink, Shape, Symbol, Word, marking_level, marks_of, name_of
from tests.starmap.scenes import at

WORLD = World(at(4, 5), "Tallow", "B867577-C", pbg="110")


def marks(kind, scale=58, **changes):
    found = marks_of(WORLD._replace(**changes), marking_level(scale), named=False)
    return [mark for mark in found if isinstance(mark, kind)]


@pytest.mark.parametrize(
    ("changes", "shape", "ink"),
    [
        ({}, Shape.DISC, Ink.WET),
        ({"uwp": "B8A7577-C"}, Shape.DISC, Ink.DRY),
        ({"uwp": "B000577-C"}, Shape.BELT, Ink.DRY),
        ({"uwp": "???????-?"}, Shape.ASTERISK, Ink.DRY),
        ({"remarks": ("{Anomaly}",)}, Shape.CROSSHAIR, Ink.RED),
    ],
)
def test_the_glyph_tells_the_kind_of_world(changes, shape, ink):
    assert [mark[:2] for mark in marks(Symbol, **changes)] == [(shape, ink)]


@pytest.mark.parametrize(
    ("bases", "allegiance", "expected"),
    [
        ("NS", "ImDd", [(Shape.STAR, Ink.TEXT, -0.18), (Shape.TRIANGLE, Ink.TEXT, 0.18)]),
        ("D", "ImDd", [(Shape.SQUARE, Ink.TEXT, -0.18)]),
        ("D", "SoCf", [(Shape.SQUARE, Ink.RED, -0.18)]),
        ("KM", "ZhCo", [(Shape.DIAMOND, Ink.TEXT, -0.18)]),
        ("W", "ZhCo", [(Shape.DIAMOND, Ink.RED, -0.18)]),
        ("SV", "", [(Shape.TRIANGLE, Ink.TEXT, 0.18), (Shape.DISC, Ink.TEXT, -0.18)]),
    ],
)
def test_bases(bases, allegiance, expected):
    found = marks(Symbol, bases=bases, allegiance=allegiance)[1:]
    assert [(mark.shape, mark.ink, mark.y) for mark in found] == expected


@pytest.mark.parametrize(
    ("scale", "words"),
    [
        (18, set()),
        (24, {"B"}),
        (40, {"B", "Wk", "Δ"}),
        (58, {"B", "Wk", "Δ", "0405"}),
        (64, {"B", "WkLg", "Δ", "0405"}),
        (96, {"B", "WkLg", "Δ", "0405", "B867577-C"}),
    ],
)
def test_words_follow_the_zoom(scale, words):
    assert {mark.text for mark in marks(Word, scale, allegiance="WkLg", remarks=("RsD",))} == words


def test_the_imperium_and_unknown_gas_giants_are_not_marked():
    for code in ("ImDd", "NaHu", "Na", "XXXX"):
        assert {mark.text for mark in marks(Word, allegiance=code)} == {"B", "0405"}
    assert [len(marks(Symbol, pbg=pbg)) for pbg in ("11?", "112")] == [1, 2]


def test_populous_worlds_are_in_capitals_and_capitals_in_red():
    assert name_of(WORLD._replace(uwp="B867977-C"), 48)[:2] == ("TALLOW", Ink.TEXT)
    assert name_of(WORLD._replace(remarks=("Cp",)), 48)[:2] == ("Tallow", Ink.CAPITAL)
