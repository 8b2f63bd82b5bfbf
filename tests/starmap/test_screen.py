import pytest

from misjump.atlas.atlas import Atlas
from misjump.starmap import screen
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


def test_a_slow_machine_asks_for_frames_until_a_zoom_is_sharp(qtbot, monkeypatch):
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
    assert frames[0] != sharp
    qtbot.waitUntil(lambda: frames[-1] == sharp)
