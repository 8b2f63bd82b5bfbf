from dataclasses import replace
from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage, QPainter

from misjump.atlas.loading import load_atlas
from misjump.atlas.system.layout import lay_out
from misjump.atlas.system.scene import SystemScene
from misjump.atlas.world import World
from misjump.rules.hexes import Hex
from misjump.rules.star_system import BodyKind
from misjump.starmap.jump.course import Role
from misjump.starmap.style import load_style
from misjump.starmap.system.marks import Marks, SystemFrame
from misjump.starmap.system.picture import SystemPicture
from tests.support import real_data

pytestmark = pytest.mark.usefixtures("qapp")
FRAME = SystemFrame(980, 676)
PLAIN = World(Hex(3, 4), "Tallow", "B565677-9", pbg="112", stars="M0 V M4 V", world_count=7)
CROWDED = PLAIN._replace(
    name="Marches of the Far Beyond", pbg="136", world_count=21, remarks=("Sa",)
)


def picture_of(world, frame=FRAME, style="screen"):
    """With the ship out on the star's limit."""
    system = lay_out(world)
    at = system.on_stars_limit(230)
    scene = SystemScene(world, system, at, None, system.jump_point(), at, "mainworld")
    return SystemPicture(scene, frame, load_style(style))


def assert_readable(picture):
    world, labels, marks = picture.marks.scene.world, picture.labels, picture.marks
    boxes = [label.box for label in labels.words]
    assert not any(one.intersects(other) for one, other in combinations(boxes, 2)), world
    for box in boxes:
        assert marks.frame.rect.contains(box), world
        for disc in marks.bodies.values():
            reach = 0.7 * disc.radius
            assert not box.adjusted(-reach, -reach, reach, reach).contains(disc.at), world
    named = {label.body_id for label in labels.words}
    chief = marks.scene.system.placed(BodyKind.MAINWORLD, BodyKind.GAS_GIANT)
    assert named >= {body.id for body in chief}, world
    assert [tag.text for tag in labels.tags] == ["ACTUAL", "INTENDED"], world


@pytest.mark.parametrize(
    "world", [PLAIN, CROWDED, PLAIN._replace(stars="D"), PLAIN._replace(stars="M9 Ia")]
)
def test_no_word_covers_another_or_a_body(world):
    assert_readable(picture_of(world))


def test_the_most_crowded_real_rows_are_readable():
    worlds = load_atlas(real_data("sectors", "M1105")).atlas.worlds()
    for world in sorted(worlds, key=lambda world: -(world.world_count or 0))[:150]:
        assert_readable(picture_of(world))


def test_planets_orbits_are_evenly_spaced():
    orbits = [orbit.radius for orbit in picture_of(PLAIN).marks.orbits if not orbit.is_far]
    gaps = [outer - inner for inner, outer in pairwise(orbits)]
    assert gaps == pytest.approx([gaps[0]] * 6)


def test_a_near_miss_has_rings_apart_on_the_same_orbit():
    system = lay_out(PLAIN)
    at = system.mainworld.point.outward(3e6)
    scene = SystemScene(PLAIN, system, at, None, system.jump_point(), at, "mainworld")
    marks = SystemPicture(scene, FRAME, load_style()).marks
    actual, intended = marks.rings[Role.ACTUAL], marks.rings[Role.INTENDED]
    assert intended.gap_to(actual.at) > actual.radius
    assert marks.flight
    assert marks.star.gap_to(actual.at) == pytest.approx(marks.star.gap_to(intended.at), abs=6)


@pytest.mark.parametrize("column", range(8))
def test_the_ring_of_a_ship_at_the_wrong_planet_touches_that_planet(column):
    world = CROWDED._replace(hex=Hex(column, 4), stars="F1 V", world_count=15, remarks=())
    system = lay_out(world)
    for body in system.placed(BodyKind.WORLD, BodyKind.GAS_GIANT):
        at = system.jump_point(body)
        marks = Marks(SystemScene(world, system, at, None, system.jump_point(), at), FRAME)
        ring = marks.rings[Role.ACTUAL]
        assert marks.limits[body.id].gap_to(ring.at) == pytest.approx(ring.radius), body.name


def test_a_ring_by_the_outermost_body_stays_in_the_frame():
    world = PLAIN._replace(hex=Hex.at((0, 0), 2, 22), stars="M6 V", pbg="101", world_count=None)
    system = lay_out(world)
    at = system.jump_point(system.body("gas giant 1"))
    scene = SystemScene(world, system, at, None, system.jump_point(), at, "mainworld")
    picture = SystemPicture(scene, SystemFrame(980, 500), load_style())
    ring = picture.marks.rings[Role.ACTUAL]
    assert ring.at.y() > ring.radius
    assert_readable(picture)


def test_a_click_finds_a_body_by_its_mark_its_belt_or_its_place_in_the_list():
    picture = picture_of(CROWDED)
    assert picture.body_at(picture.marks.bodies["mainworld"].at) == "mainworld"
    listed = next(label for label in picture.labels.words if label.body_id == "world 11")
    assert picture.marks.scene.system.body("world 11").orbit is None
    assert picture.body_at(listed.box.center()) == "world 11"
    assert picture.body_at(QPointF(2, 2)) == ""
    plain = picture_of(PLAIN)
    assert plain.body_at(2 * plain.marks.centre - plain.marks.bodies["belt 1"].at) == "belt 1"


@pytest.mark.parametrize("style", ["screen", "light", "ink"])
def test_a_star_has_the_colour_of_its_type(style):
    def colour(stars):
        picture = picture_of(PLAIN._replace(stars=stars), replace(FRAME, width=700), style)
        image, star = QImage(700, 676, QImage.Format.Format_RGB32), picture.marks.star
        with QPainter(image) as painter:
            picture.paint(painter)
        return image.pixelColor((star.at + QPointF(0.65 * star.radius, 0)).toPoint())

    assert colour("M0 V").red() > colour("M0 V").blue() + 100
    assert colour("B0 V").blue() > colour("B0 V").red() + 40


@pytest.mark.parametrize(("power", "colour"), [(120, "actual"), (119, "origin")])
def test_a_flight_that_outlasts_the_power_is_red(power, colour):
    style, scene = load_style(), picture_of(PLAIN).marks.scene
    scene = replace(scene, times=(("mainworld", 120),), power_minutes=power)
    labels = SystemPicture(scene, FRAME, style).labels.words
    time = next(label for label in labels if label.body_id == "mainworld").lines[-1]
    assert time.colour == getattr(style.colours, colour)
