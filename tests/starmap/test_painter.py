import pytest
from PySide6.QtGui import QColor, QFontInfo

from misjump.atlas.atlas import Atlas
from misjump.atlas.loading import load_atlas
from misjump.atlas.sector import Border, Route, Stroke
from misjump.rules.hexes import Hex
from misjump.starmap.drawing import mixed
from misjump.starmap.lettering import map_font
from misjump.starmap.painter import MapPainter
from misjump.starmap.style import load_style
from misjump.starmap.viewport import Viewport
from tests.starmap.scenes import at, busy_atlas, colour_at, picture, sector_of, shows
from tests.support import real_data

pytestmark = pytest.mark.usefixtures("qapp")
COLOURS = load_style().colours
MAGENTA = mixed(COLOURS.ground, QColor("magenta"), load_style().tints.lines)


def test_text_is_in_the_bundled_font():
    assert QFontInfo(map_font(12)).family() == "Liberation Sans"


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_a_world_and_its_zone_are_where_the_viewport_says(ratio):
    view = Viewport(at(5, 5).centre, 100, 500, 400)
    image = picture(busy_atlas(), view, ratio=ratio)
    assert colour_at(image, view, at(4, 5)) == COLOURS.wet
    assert colour_at(image, view, at(4, 5), right=0.4) == COLOURS.amber
    assert colour_at(image, view, at(6, 4), right=0.4) == COLOURS.red


@pytest.mark.parametrize("scale", [0.25, 3, 20, 70])
def test_uncharted_space_differs_from_empty_space(scale):
    atlas = Atlas([sector_of(), sector_of(position=(1, 0), has_data=False)])
    for column, colour in ((7, COLOURS.ground), (39, COLOURS.uncharted), (71, COLOURS.uncharted)):
        hex_ = at(column, 9)
        view = Viewport(hex_.centre, scale, 41, 41)
        assert colour_at(picture(atlas, view), view, hex_) == colour


def test_worlds_are_dots_from_afar_and_then_vanish():
    bare = Atlas([sector_of()])
    dotted = Atlas([sector_of(*busy_atlas().worlds())])
    for scale, is_drawn in ((5, True), (3, False)):
        view = Viewport(at(4, 5).centre, scale, 60, 60)
        assert (picture(dotted, view) != picture(bare, view)) is is_drawn


def test_a_border_has_no_line_along_the_edge_of_its_sector():
    border = Border(tuple(at(32, 5).ring(1)), stroke=Stroke("magenta"), show_label=False)
    view = Viewport(at(32, 5).centre, 100, 400, 400)
    image = picture(Atlas([sector_of(borders=(border,)), sector_of(position=(1, 0))]), view)
    assert colour_at(image, view, at(32, 4), down=-0.475) == MAGENTA
    assert colour_at(image, view, at(33, 5), down=-0.475) == COLOURS.ground
    assert colour_at(image, view, at(33, 5)) == COLOURS.ground
    assert colour_at(image, view, at(32, 5)) != COLOURS.ground


def test_a_region_is_only_filled():
    region = Border((at(2, 2),), stroke=Stroke("magenta"), is_region=True)
    view = Viewport(at(2, 2).centre, 100, 200, 200)
    image = picture(Atlas([sector_of(borders=(region,))]), view)
    assert colour_at(image, view, at(2, 2)).red() > 30
    assert not shows(image, MAGENTA)


@pytest.mark.parametrize(("style", "is_drawn"), [(None, True), ("none", False)])
def test_a_route_shows_in_the_next_sector(style, is_drawn):
    route = Route(at(32, 5), at(38, 5), stroke=Stroke("magenta", style))
    view = Viewport(at(37, 5).centre, 100, 150, 150)
    assert shows(picture(Atlas([sector_of(routes=(route,))]), view), MAGENTA) is is_drawn


def test_a_replaced_sector_is_drawn_afresh():
    painter, view = MapPainter(load_style()), Viewport(at(4, 5).centre, 58, 100, 100)
    assert shows(picture(busy_atlas(), view, painter=painter), COLOURS.wet)
    assert not shows(picture(Atlas([sector_of()]), view, painter=painter), COLOURS.wet)


def test_published_sectors_paint_at_every_zoom():
    atlas, painter = load_atlas(real_data("sectors", "IW")).atlas, MapPainter(load_style())
    for scale in (2, 5, 10, 18, 30, 58, 128):
        view = Viewport(Hex.at((0, 3), 18, 27).centre, scale, 300, 300)
        assert shows(picture(atlas, view, painter=painter), COLOURS.wet) is (scale >= 18)


def test_a_route_is_dimmed_beneath_a_uwp():
    sector = busy_atlas().sectors[0, 0]
    route = Route(at(4, 3), at(4, 7), stroke=Stroke("magenta"))
    atlas = Atlas([sector_of(*sector.worlds.values(), routes=(route,))])
    view = Viewport(at(4, 5).centre, 200, 400, 400)
    image = picture(atlas, view)
    assert colour_at(image, view, at(4, 5), down=0.15) == MAGENTA
    across = [colour_at(image, view, at(4, 5), down=down / 200) for down in range(42, 57)]
    assert MAGENTA not in across
