import pytest
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from misjump.handouts.maps.jump_picture import jump_overlay, paint_jump, save_jump_picture
from misjump.rules.hexes import Hex
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.result import moved_to
from misjump.starmap.style import load_style
from tests.campaign.voyages import ATLAS, GOAL, HOME, LAIR, made
from tests.starmap.scenes import pixels_that_differ, shows

pytestmark = pytest.mark.usefixtures("qapp")
ARRIVED = made(Outcome.ARRIVED).log[0].jump
FAR = moved_to(ARRIVED, HOME.plus(Hex(30, 0)))


def blank(width, height):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(0xFF123456)
    return image


@pytest.mark.parametrize("size", [(240, 140), (640, 400)])
def test_it_fills_its_rectangle_and_no_more(size):
    image, room, style = blank(700, 460), QRect(30, 20, *size), load_style()
    with QPainter(image) as painter:
        paint_jump(painter, QRectF(room), ATLAS, FAR, style)
    changed = pixels_that_differ(image, blank(700, 460))
    assert len(changed) == size[0] * size[1]
    assert all(room.contains(x, y) for x, y in changed)
    assert shows(image, style.colours.actual)


def test_the_nearest_fuel_is_marked_from_an_empty_hex_for_the_referee_alone():
    stranded = moved_to(ARRIVED, GOAL.plus(Hex(0, 3)))
    assert jump_overlay(ATLAS, stranded).fuel == GOAL
    assert jump_overlay(ATLAS, stranded, for_players=True).fuel is None
    assert jump_overlay(ATLAS, moved_to(ARRIVED, LAIR)).fuel is None


def test_an_svg_shows_its_insets(tmp_path):
    save_jump_picture(tmp_path / "a.svg", ATLAS, moved_to(ARRIVED, HOME.plus(Hex(0, 36))))
    image = blank(1600, 1000)
    with QPainter(image) as painter:
        QSvgRenderer(str(tmp_path / "a.svg")).render(painter)
    # The course runs down the middle, so whatever is red at the sides is in an inset.
    sides = image.copy(0, 0, 600, 1000), image.copy(1000, 0, 600, 1000)
    assert any(shows(side, load_style().colours.origin) for side in sides)
