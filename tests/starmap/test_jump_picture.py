import math
from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QImage, QPainter

from misjump.atlas.atlas import Atlas
from misjump.atlas.loading import load_atlas
from misjump.rules.hexes import Hex
from misjump.rules.jump.geometry import turn_words, veer
from misjump.starmap.frame import Frame
from misjump.starmap.jump.captions import paint_captions, spot_of
from misjump.starmap.jump.course import Role, Shapes
from misjump.starmap.jump.insets import Inset, showing_name
from misjump.starmap.jump.printed import Spot, printed
from misjump.starmap.overlays.jump import JumpOverlay
from misjump.starmap.overlays.trail import TrailOverlay
from misjump.starmap.overlays.voyage import VoyageOverlay
from misjump.starmap.style import load_style
from misjump.starmap.viewport import Viewport
from misjump.starmap.worlds import Worlds
from tests.starmap.scenes import at, colour_at, picture, shows

pytestmark = pytest.mark.usefixtures("qapp")
STYLE = load_style()
HOME = at(13, 26)
COURSE = Hex(1, 1)
LAPTOP = Viewport((0, 0), 1, 980, 676)
BUTTONS = QRect(932, 500, 36, 166), QRect(12, 638, 220, 28)
MISJUMPS = [
    (course, turn, parsecs)
    for course, turns in ((Hex(1, 1), range(-150, 181, 30)), (Hex(1, 0), (-90, 60, 180)))
    for turn in turns
    for parsecs in (3, 14, 27, 36)
]


@pytest.fixture(scope="module")
def atlas():
    return load_atlas().atlas


def misjump(atlas, course=COURSE, turn=-30, parsecs=27, **more):
    actual = HOME.plus(veer(course, turn, parsecs))
    more = {"turn": turn_words(turn), "parsecs": parsecs, "covered": BUTTONS} | more
    return JumpOverlay(HOME, HOME.plus(course), actual, atlas=atlas, **more)


def views_of(jump):
    """The whole and each inset, with the words in it."""
    whole = jump.framed(LAPTOP)
    close = replace(jump, is_in_inset=True, covered=())
    insets = [(each.view, close.captions(each.view, STYLE)) for each in jump.insets(whole)]
    return [(whole, jump.captions(whole, STYLE)), *insets]


def inked(view, paint):
    """A number with a bit for each pixel that is more than faintly painted."""
    image = QImage(view.width, view.height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint(painter)
    alphas = bytes(image.constBits())[3::4]
    return int.from_bytes(alphas.translate(bytes(level > 200 for level in range(256))))


@pytest.mark.parametrize(("course", "turn", "parsecs"), MISJUMPS)
def test_no_tag_or_caption_hides_a_worlds_name_or_symbol(atlas, course, turn, parsecs):
    unmarked = dict.fromkeys(("faint_text", "amber", "red"), STYLE.colours.watermark)
    style = replace(STYLE, colours=replace(STYLE.colours, **unmarked))
    worlds, said = Worlds(style), []
    for view, words in views_of(misjump(atlas, course, turn, parsecs, title="The Long Way")):
        printed = inked(view, lambda on, view=view: worlds.paint(Frame(on, atlas, view, style)))
        plain = [each._replace(leader=None) for each in words]
        covered = inked(
            view, lambda on, plain=plain: paint_captions(on, plain, STYLE.colours.ground)
        )
        assert covered
        assert (printed & covered).bit_count() == 0
        assert not any(a.spot.meets(b.spot) for a, b in combinations(words, 2))
        said += [each.text.split()[0] for each in words]
    assert {"ORIGIN", "INTENDED", "ACTUAL", str(parsecs)} <= set(said)
    assert turn == 0 or turn_words(turn).split()[0] in said


@pytest.mark.parametrize(("course", "turn", "parsecs"), MISJUMPS)
def test_each_end_can_be_read_and_insets_keep_clear(atlas, course, turn, parsecs):
    jump = misjump(atlas, course, turn, parsecs)
    view = jump.framed(LAPTOP)
    insets = jump.insets(view)
    magnified = {hex_ for each in insets for hex_ in each.hexes if each.view.scale >= 42}
    assert magnified == (set() if view.scale >= 42 else set(jump.hexes))
    frames = [each.frame for each in insets]
    assert not any(a.intersects(b) for a, b in combinations([*frames, *BUTTONS], 2))
    (x0, y0), (x1, y1) = view.pixel_of(HOME), view.pixel_of(jump.actual)
    line = [QPointF(x0 + (x1 - x0) * n / 99, y0 + (y1 - y0) * n / 99) for n in range(100)]
    assert not any(QRectF(frame).contains(point) for frame in frames for point in line)
    assert all(QRect(0, 0, view.width, view.height).contains(frame) for frame in frames)


@pytest.mark.parametrize("course", [Hex(2, 0), Hex(1, 1), Hex(0, 6)])
@pytest.mark.parametrize("scale", [20, 64])
def test_arrows_end_on_the_rings(atlas, course, scale):
    shapes = Shapes(misjump(atlas, course, 90, 5), Viewport(HOME.centre, scale, 600, 600), 1)
    for ring in shapes.rings[1:]:
        tip = shapes.arrows[ring.role].p2()
        assert math.dist(tip.toTuple(), ring.at.toTuple()) == pytest.approx(ring.radius)


@pytest.mark.parametrize("scale", [0.25, 4, 15, 58])
def test_each_ring_shows_at_every_zoom(scale):
    jump = JumpOverlay(HOME, HOME.plus(Hex(2, 0)), HOME.plus(Hex(-2, 3)), is_minor=True)
    image = picture(Atlas(), Viewport(HOME.centre, scale, 600, 500), [jump])
    for role in Role:
        assert shows(image, getattr(STYLE.colours, role))


def test_a_prepared_layout_outlasts_a_glide_past_another_jump(atlas):
    jump, other = misjump(atlas), JumpOverlay(HOME, at(14, 27), is_minor=True)
    end = jump.framed(LAPTOP)
    prepared = jump.captions(end, STYLE)
    for frame in range(30):
        other.captions(end.panned(frame, 0), STYLE)
    assert jump.captions(end, STYLE) is prepared


def test_only_a_misjump_dims_the_map_and_not_its_own_hexes(atlas):
    view, other = Viewport(HOME.centre, 64, 700, 600), at(13, 24)
    astray = picture(atlas, view, [misjump(atlas, parsecs=4)])
    plotted = picture(atlas, view, [JumpOverlay(HOME, at(14, 27), atlas=atlas)])
    assert colour_at(plotted, view, other) == STYLE.colours.wet
    assert colour_at(astray, view, other).value() < 0.6 * STYLE.colours.wet.value()
    assert colour_at(astray, view, HOME) == colour_at(plotted, view, HOME)


def test_the_arrow_swings_and_then_stretches(atlas):
    jump, view = misjump(atlas, turn=120, parsecs=9), Viewport(HOME.centre, 50, 900, 900)
    swinging, swung, landed = (Shapes(jump, view, 1, part) for part in (0.3, 0.46, 1))
    blue = landed.arrows[Role.INTENDED]
    greens = [each.arrows[Role.ACTUAL] for each in (swinging, swung, landed)]
    assert 0 < greens[0].angleTo(blue) < 110
    assert [green.angleTo(blue) for green in greens[1:]] == pytest.approx([120, 120], abs=4)
    assert greens[0].length() == pytest.approx(greens[1].length())
    assert greens[2].length() > 5 * greens[1].length()


def test_an_inset_knows_the_hex_under_each_of_its_pixels(atlas):
    jump = misjump(atlas)
    view = jump.framed(LAPTOP)
    for inset in jump.insets(view):
        x, y = inset.view.pixel_of(inset.hexes[0])
        assert (
            inset.seen_in(view).hex_at(inset.frame.x() + x, inset.frame.y() + y) == inset.hexes[0]
        )


@pytest.mark.parametrize(("course", "turn", "parsecs"), MISJUMPS[::3])
def test_rings_keep_clear_of_the_buttons_and_a_tag_touches_its_ring_or_has_a_leader(
    atlas, course, turn, parsecs
):
    jump = misjump(atlas, course, turn, parsecs)
    for ring in Shapes(jump, jump.framed(LAPTOP), 1).rings:
        assert spot_of(QRectF(BUTTONS[0])).distance_to(*ring.at.toTuple()) > ring.radius + 10
    for view, captions in views_of(jump):
        rings = {ring.role.upper(): ring for ring in Shapes(jump, view, 1).rings}
        for tag in (each for each in captions if each.is_tag and not each.leader):
            ring = rings[tag.text.split()[0]]
            assert tag.spot.distance_to(*ring.at.toTuple()) <= ring.radius


def test_a_low_picture_has_one_inset_for_both_ends_of_a_short_course(atlas):
    jump = misjump(atlas, Hex(0, 2), 30, 12, covered=(), size=0.7)
    insets = jump.insets(jump.framed(Viewport((0, 0), 1, 740, 340)))
    assert sum(jump.actual not in inset.hexes for inset in insets) == 1


def test_an_inset_moves_to_show_the_whole_name_of_the_nearest_world(atlas):
    world = max(atlas.sector_at(HOME).worlds.values(), key=lambda each: len(each.name))
    landing = world.hex.plus(Hex(1, 0))
    inset = Inset(QRect(0, 0, 170, 140), Viewport(landing.centre, 60, 170, 140), (landing,))
    name = printed(atlas, 60).name_at(world.hex)
    assert inset.view.to_pixels(name.x - name.across, 0)[0] < 0
    assert showing_name(inset, atlas, world.hex).view.to_pixels(name.x - name.across, 0)[0] > 0


def test_a_voyage_keeps_off_the_names_of_its_stops(atlas):
    stops = (HOME.plus(Hex(0, 2)), HOME, HOME.plus(Hex(0, 2)))
    view = Viewport(HOME.centre, 60, 400, 400)
    x, y, across, down = printed(atlas, 60).name_at(HOME)
    box = QRectF(*view.to_pixels(x - across, y - down), 120 * across, 120 * down)
    name = inked(view, lambda painter: painter.fillRect(box, STYLE.colours.text))
    blind = VoyageOverlay(stops)
    assert name & inked(view, lambda painter: blind.paint(painter, view, STYLE))
    voyage = replace(blind, atlas=atlas)
    assert not name & inked(view, lambda painter: voyage.paint(painter, view, STYLE))


@pytest.mark.parametrize("step", [Hex(0, -1), Hex(0, 1)])
@pytest.mark.parametrize("scale", [48, 72, 110])
def test_an_arrow_between_neighbours_covers_no_name_or_starport(atlas, step, scale):
    start = next(each.hex for each in atlas.worlds() if atlas.world_at(each.hex.plus(step)))
    view = Viewport(start.centre, scale, 600, 600)
    arrow = Shapes(JumpOverlay(start, start.plus(step)), view, 1).arrows[Role.INTENDED]
    assert arrow.length() >= 10
    for part in (0.1, 0.5, 0.9):
        x, y = view.to_parsecs(*arrow.pointAt(part).toTuple())
        assert printed(atlas, scale).is_clear(Spot(x, y, 0.01, 0.001))


@pytest.mark.parametrize("is_arriving", [True, False])
def test_the_trail_keeps_off_the_name_beneath_a_world(atlas, is_arriving):
    leg, view = (HOME.plus(Hex(0, 2)), HOME), Viewport(HOME.centre, 72, 400, 400)
    x, y, across, down = printed(atlas, view.scale).name_at(HOME)
    corners = view.to_pixels(x - across, y - down), view.to_pixels(x + across, y + down)
    name = QRectF(*(QPointF(*each) for each in corners)).toRect()
    bare = picture(atlas, view, [])
    drawn = picture(atlas, view, [TrailOverlay((leg if is_arriving else leg[::-1],))])
    assert drawn != bare
    assert drawn.copy(name) == bare.copy(name)
