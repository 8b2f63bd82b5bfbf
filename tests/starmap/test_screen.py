import gc
import weakref
from dataclasses import replace

import pytest
from PySide6.QtGui import QPainter

from misjump.atlas.atlas import Atlas
from misjump.atlas.loading import load_atlas
from misjump.starmap import screen
from misjump.starmap.canvas import Canvas
from misjump.starmap.painter import MapPainter
from misjump.starmap.screen import ScreenPainter
from misjump.starmap.style import load_style
from misjump.starmap.viewport import Viewport
from tests.starmap.scenes import at, busy_atlas, picture, sector_of, share_that_differs, shows

pytestmark = pytest.mark.usefixtures("qapp")
VIEW = Viewport((3.0, 5.0), 58, 460, 300)


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_a_panned_view_matches_one_painted_afresh(ratio):
    atlas, painter = busy_atlas(), ScreenPainter(load_style())
    picture(atlas, VIEW.panned(-150, 110), painter=painter, ratio=ratio)
    panned = picture(atlas, VIEW, painter=painter, ratio=ratio)
    assert share_that_differs(panned, picture(atlas, VIEW, ratio=ratio)) < 0.0005


def test_only_what_comes_into_view_is_painted(monkeypatch):
    atlas, painter = busy_atlas(), ScreenPainter(load_style())
    picture(atlas, VIEW, painter=painter)
    areas = []
    monkeypatch.setattr(
        MapPainter, "paint", lambda *args: areas.append(args[3].width * args[3].height)
    )
    picture(atlas, VIEW, painter=painter)
    assert not areas
    picture(atlas, VIEW.panned(64, 0), painter=painter)
    assert 0 < sum(areas) < VIEW.width * VIEW.height / 4


def test_a_new_atlas_replaces_the_picture():
    painter, wet = ScreenPainter(load_style()), load_style().colours.wet
    assert shows(picture(busy_atlas(), VIEW, painter=painter), wet)
    assert not shows(picture(Atlas([sector_of()]), VIEW, painter=painter), wet)


@pytest.mark.parametrize("has_large_tiles", [False, True])
def test_a_slow_machine_asks_for_frames_until_a_zoom_is_sharp(qtbot, monkeypatch, has_large_tiles):
    """Small tiles smooth a few edges differently, so only large ones give the very same pixels."""
    if has_large_tiles:
        monkeypatch.setattr(screen, "_MOVING_TILE", screen._RESTING_TILE)
    monkeypatch.setattr(screen, "_MOVING_SECONDS", 0)
    monkeypatch.setattr(screen, "_RESTING_SECONDS", 0)
    atlas, frames = busy_atlas(), []
    closer = VIEW.zoomed(1.5, *VIEW.pixel_of(at(4, 5)))
    sharp = picture(atlas, closer, painter=ScreenPainter(load_style()))

    def repaint():
        frames.append(picture(atlas, closer, painter=painter))

    painter = ScreenPainter(load_style(), repaint)
    picture(atlas, VIEW, painter=painter)
    repaint()
    assert share_that_differs(frames[0], sharp) > 0.01
    qtbot.waitUntil(lambda: painter.is_finished)
    assert share_that_differs(frames[-1], sharp) < 0.0005
    if has_large_tiles:
        assert frames[-1] == sharp


def test_a_frame_repeated_on_the_way_out_keeps_what_the_far_picture_shows(starter, monkeypatch):
    painter, image = ScreenPainter(load_style()), picture(starter, VIEW)
    midway, far = replace(VIEW, scale=26), replace(VIEW, scale=24)

    def frame(viewport):
        with QPainter(image) as onto:
            painter.paint_on_the_way(onto, starter, viewport, (), far)
        return image.copy(0, 0, 100, VIEW.height)

    for _ in range(20):
        frame(VIEW)
    monkeypatch.setattr(Canvas, "work", lambda *_: None)
    frame(midway)
    assert shows(frame(midway), load_style().colours.dry)


@pytest.fixture(scope="module")
def starter():
    return load_atlas().atlas


@pytest.mark.parametrize("scale", [4, 9, 13, 20, 30])
def test_a_changed_sector_is_repainted_as_if_afresh(starter, scale):
    view, painter = Viewport((27, 39), scale, 420, 320), ScreenPainter(load_style())
    without = Atlas(sector for sector in starter.sectors.values() if sector.position != (0, 0))
    for atlas in (without, starter, without):
        shown = picture(atlas, view, painter=painter)
        assert share_that_differs(shown, picture(atlas, view)) < 0.001


def test_only_the_surroundings_of_a_changed_sector_are_repainted(starter, monkeypatch):
    view, painter = Viewport(at(16, 20).centre, 4, 600, 600), ScreenPainter(load_style())
    before, areas = picture(starter, view, painter=painter), []
    monkeypatch.setattr(
        MapPainter, "paint", lambda *args: areas.append(args[3].width * args[3].height)
    )
    picture(starter.with_sectors([sector_of(position=(9, 9))]), view, painter=painter)
    assert not areas
    changed = starter.with_sectors([replace(starter.sectors[0, 0])])
    assert picture(changed, view, painter=painter) == before, "nothing is blanked meanwhile"
    assert 0 < sum(areas) < 1.3 * 111 * 160


def test_the_painter_does_not_keep_a_replaced_sector_alive():
    atlas, painter = busy_atlas(), ScreenPainter(load_style())
    sector = weakref.ref(atlas.sectors[0, 0])
    picture(atlas, VIEW, painter=painter)
    atlas = Atlas()
    picture(atlas, VIEW, painter=painter)
    gc.collect()
    assert sector() is None


def test_when_every_turn_is_long_every_other_frame_paints_a_tile(monkeypatch):
    for name in ("_LONG_TURN_SECONDS", "_BUSY_SECONDS"):
        monkeypatch.setattr(screen, name, -1)
    atlas, painter, tiles = busy_atlas(), ScreenPainter(load_style(), lambda: None), []
    monkeypatch.setattr(MapPainter, "paint", lambda *_: tiles.append(len(frames)))
    frames = []
    while not painter.is_finished and len(frames) < 100:
        frames.append(picture(atlas, VIEW, painter=painter))
    assert painter.is_finished
    assert tiles == list(range(0, len(frames), 2))
    assert len(tiles) > 2
