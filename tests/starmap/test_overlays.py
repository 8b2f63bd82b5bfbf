import pytest

from misjump.atlas.atlas import Atlas
from misjump.atlas.sector import Label
from misjump.atlas.world import World
from misjump.starmap.overlays.jump import JumpOverlay
from misjump.starmap.overlays.jump_range import JumpRangeOverlay
from misjump.starmap.overlays.selection import SelectionOverlay
from misjump.starmap.overlays.ship import ShipOverlay
from misjump.starmap.style import load_style
from misjump.starmap.viewport import Viewport
from tests.starmap.scenes import at, colour_at, picture, pixels_that_differ, sector_of, shows

pytestmark = pytest.mark.usefixtures("qapp")
STYLE = load_style()
EMPTY = Atlas([sector_of()])
ORIGIN = at(9, 9)


def test_the_range_tints_exactly_the_hexes_in_reach():
    view = Viewport(ORIGIN.centre, 70, 520, 520)
    image = picture(EMPTY, view, [JumpRangeOverlay(ORIGIN, 2)])
    tinted = {h for h in ORIGIN.within(3) if colour_at(image, view, h) != STYLE.colours.ground}
    assert tinted == set(ORIGIN.within(2))


@pytest.mark.parametrize("scale", [0.25, 15, 256])
def test_the_selection_shows_at_every_zoom(scale):
    view = Viewport(ORIGIN.centre, scale, 320, 320)
    assert shows(picture(EMPTY, view, [SelectionOverlay(ORIGIN)]), STYLE.colours.selection)


@pytest.mark.parametrize("scale", [24, 42, 64, 200])
@pytest.mark.parametrize("is_alone", [False, True])
def test_the_ship_is_inside_its_own_hex(scale, is_alone):
    view = Viewport(ORIGIN.centre, scale, 260, 260)
    image = picture(EMPTY, view, [ShipOverlay(ORIGIN, is_alone=is_alone)])
    changed = pixels_that_differ(image, picture(EMPTY, view))
    assert {view.hex_at(x + 0.5, y + 0.5) for x, y in changed} == {ORIGIN}


@pytest.mark.parametrize("scale", [20, 64])
def test_a_very_long_name_is_cut_short(scale):
    def drawn(name):
        world = World(ORIGIN, name, "A867877-C", remarks=("Cp",))
        sector = sector_of(world, labels=(Label(ORIGIN, name),))
        jump = JumpOverlay(ORIGIN, atlas=Atlas([sector]), title=name)
        return picture(jump.atlas, Viewport(ORIGIN.centre, scale, 1200, 200), [jump])

    columns = [x for x, _ in pixels_that_differ(drawn("Llanfairpw" * 20), drawn("Tallow"))]
    assert max(columns) - min(columns) < 420
