from itertools import combinations

import pytest

from misjump.atlas.atlas import Atlas
from misjump.atlas.loading import load_atlas
from misjump.atlas.sector import Border
from misjump.atlas.world import World
from misjump.starmap.name_layout import chief_names
from misjump.starmap.style import load_style
from misjump.starmap.viewport import Viewport
from tests.starmap.scenes import at, picture, sector_of

pytestmark = pytest.mark.usefixtures("qapp")


def names(sector, level):
    return [name.word.text for name in chief_names(sector, level)]


def test_capitals_and_populous_worlds_are_named_from_afar():
    sector = sector_of(
        World(at(5, 5), "Seat", "A867577-C", remarks=("Cp",)),
        World(at(15, 5), "Throng", "A867A77-C"),
        World(at(25, 5), "Hamlet", "A867377-C"),
    )
    assert names(sector, 12) == ["Seat", "THRONG"]
    view = Viewport(at(5, 5).centre, 12, 80, 40)
    unnamed = sector_of(*(world._replace(name="") for world in sector.worlds.values()))
    assert picture(Atlas([sector]), view) != picture(Atlas([unnamed]), view)


def test_only_a_capitals_name_may_hide_other_worlds():
    crowd = [World(hex_, "", "A867377-C") for hex_ in at(9, 9).within(5)]
    world = World(at(9, 9), "Throng", "A867A77-C")
    assert names(sector_of(*crowd, world), 12) == []
    assert names(sector_of(*crowd, world._replace(remarks=("Cs",))), 12) == ["THRONG"]


@pytest.mark.parametrize("level", [12, 17])
def test_no_names_overlap_even_across_sectors(level):
    sectors = load_atlas().atlas.sectors.values()
    boxes = [name.box for sector in sectors for name in chief_names(sector, level)]
    assert len(boxes) > 100
    assert not any(one.hits([other]) for one, other in combinations(boxes, 2))


@pytest.mark.parametrize("scale", [14, 20, 30, 58, 100])
def test_a_border_label_leaves_a_worlds_name_alone(scale):
    world = World(at(9, 9), "Tallowmere", "A867977-C", remarks=("Cp",))
    view = Viewport(world.hex.centre, scale, 300, 300)

    def name_pixels(**label):
        border = Border(tuple(at(9, 9).ring(4)), label_offset=(0, 0.4), **label)
        image = picture(Atlas([sector_of(world, borders=(border,))]), view)
        data = bytes(image.constBits())
        red = load_style().colours.capital
        return {
            at: data[at : at + 3]
            for at in range(0, len(data), 4)
            if data[at + 2] > max(red.red() / 2, 1.3 * data[at + 1])
            and data[at] > 0.9 * data[at + 1]
        }

    assert name_pixels(label="The Wick League") == name_pixels(show_label=False) != {}
