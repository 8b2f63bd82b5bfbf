from fractions import Fraction

import pytest
from PySide6.QtGui import qGray

from misjump.atlas.atlas import Atlas
from misjump.rules.fuel import FindKind, SecretFuel
from misjump.starmap.overlays.landings import LandingsOverlay
from misjump.starmap.overlays.ruler import RulerOverlay
from misjump.starmap.overlays.secret_fuel import SecretFuelOverlay
from misjump.starmap.overlays.voyage import VoyageOverlay
from misjump.starmap.painter import MapPainter
from misjump.starmap.style import load_style
from misjump.starmap.viewport import Viewport
from tests.starmap.scenes import at, colour_at, picture, sector_of

pytestmark = [pytest.mark.usefixtures("qapp"), pytest.mark.parametrize("name", ["screen", "ink"])]
EMPTY = Atlas([sector_of()])
HERE, THERE = at(9, 9), at(11, 9)


def test_a_likelier_hex_stands_further_from_the_ground_even_in_grey(name):
    style, view = load_style(name), Viewport(HERE.centre, 70, 700, 520)
    hexes = [at(9, row) for row in range(6, 12)]
    chances = {
        h: Fraction(n, 10_000) for h, n in zip(hexes[1:], (5, 20, 50, 200, 500), strict=True)
    }
    image = picture(EMPTY, view, [LandingsOverlay(chances)], MapPainter(style))
    ground = qGray(style.colours.ground.rgb())
    contrasts = [abs(qGray(colour_at(image, view, hex_).rgb()) - ground) for hex_ in hexes]
    assert contrasts[0] == 0
    assert contrasts == sorted(set(contrasts))


@pytest.mark.parametrize("scale", [2, 20, 256])
@pytest.mark.parametrize(
    "overlay",
    [
        VoyageOverlay((HERE, THERE, THERE, HERE), {THERE}),
        VoyageOverlay((HERE, THERE), is_way_back=True),
        RulerOverlay(HERE, HERE),
        RulerOverlay(HERE, THERE),
        SecretFuelOverlay({HERE: SecretFuel(FindKind.COMET)}),
    ],
)
def test_each_shows_at_every_zoom(name, scale, overlay):
    painter, view = MapPainter(load_style(name)), Viewport(HERE.centre, scale, 320, 320)
    assert picture(EMPTY, view, [overlay], painter) != picture(EMPTY, view, [], painter)
