import pytest

from misjump.atlas.sector import Stroke
from misjump.starmap.style import load_style
from misjump.ui.kit.theme import DARK, LIGHT
from tests.starmap.scenes import sector_of


def test_each_property_comes_from_the_first_rule_to_give_it():
    style = load_style()
    sheet = {("route", ""): Stroke("pink", "dotted", 3), ("route", "Trade"): Stroke("orange")}
    sector = sector_of(stylesheet=sheet)

    def stroke(code, **own):
        return style.stroke_for(sector, "route", code, Stroke(**own))

    assert stroke("Trade", colour="teal", width=2) == Stroke("teal", "dotted", 2)
    assert stroke("Trade") == Stroke("orange", "dotted", 3)
    assert stroke("Core Route") == Stroke("#800080", "dashed", 3)
    assert stroke("Mail") == Stroke("pink", "dotted", 3)


def test_a_default_covers_a_family_of_codes():
    assert load_style().stroke_for(sector_of(), "border", "ImDd", Stroke()).colour == "#e5484d"


@pytest.mark.parametrize(
    ("name", "shown"),
    [("Teal", "#008080"), ("black", "#808080"), ("octarine", "#808080"), (None, "#808080")],
)
def test_a_colour_that_would_not_show_is_replaced(name, shown):
    style = load_style()
    assert style.legible(name, style.colours.line).name() == shown


def test_colours_chosen_for_a_black_map_are_darkened_on_paper():
    ink = load_style("ink")
    assert ink.legible("white", ink.colours.line) == ink.colours.line
    assert ink.legible("yellow", ink.colours.line).lightness() < 90
    assert ink.legible("navy", ink.colours.line).name() == "#000080"


@pytest.mark.parametrize(("name", "theme"), [("screen", DARK), ("light", LIGHT)])
def test_the_maps_colours_are_the_themes(name, theme):
    same = {"ground": "map", "uncharted": "window", "text": "text", "far_name": "quiet"}
    same |= {"origin": "harm", "intended": "intended", "actual": "good", "fuel": "warning"}
    same |= {"ship": "accent", "jump_range": "accent"}
    colours = load_style(name).colours
    assert {key: getattr(colours, key).name() for key in same} == {
        key: getattr(theme, its).name() for key, its in same.items()
    }


@pytest.mark.parametrize("name", ["screen", "light", "ink"])
def test_words_stand_out_from_the_ground(name):
    def brightness(colour):
        red, green, blue = (((each + 0.055) / 1.055) ** 2.4 for each in colour.getRgbF()[:3])
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    colours = load_style(name).colours
    for ink in ("text", "faint_text", "label", "capital", "origin", "intended", "actual", "fuel"):
        dark, light = sorted(map(brightness, (colours.ground, getattr(colours, ink))))
        assert light / dark >= 4.5, ink
