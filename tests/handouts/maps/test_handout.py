from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QPageSize

from misjump.atlas.atlas import Atlas
from misjump.atlas.sector import Route, Sector, Stroke
from misjump.atlas.world import World
from misjump.handouts.maps.areas import jump_area, sector_area, subsector_area
from misjump.handouts.maps.handout import Handout
from misjump.handouts.maps.legend import legend_of
from misjump.handouts.maps.page import handout_image, save_handout
from misjump.rules.hexes import Hex
from misjump.starmap.style import load_style
from tests.campaign.voyages import ATLAS, HOME, LAIR
from tests.handouts.printed import page_sizes, svg_words

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize("at", [HOME, Hex.at((-3, -1), 32, 40), Hex.at((1, 0), 1, 1)])
def test_each_area_holds_exactly_its_hexes(at):
    subsector = subsector_area(ATLAS, at).hexes
    assert len(subsector) == 80
    assert {(each.sector, each.subsector) for each in subsector} == {(at.sector, at.subsector)}
    sector = sector_area(ATLAS, at).hexes
    assert (len(sector), {each.sector for each in sector}) == (1280, {at.sector})
    assert len(jump_area(ATLAS, at, 2).hexes) == 19


def test_neighbours_are_named_clockwise_from_coreward():
    area = subsector_area(ATLAS, Hex.at((0, 0), 30, 15))
    assert area.neighbours == ("Subsector D", "Subsector E, Verge", "Subsector L", "Subsector G")
    assert sector_area(ATLAS, Hex.at((1, 0), 1, 1)).neighbours[1::2] == ("Deep", "Reach")


def test_a_jump_map_has_its_title_its_own_worlds_and_the_credit(tmp_path):
    save_handout(tmp_path / "a.svg", Handout(ATLAS, jump_area(ATLAS, HOME, 1)), load_style())
    words = svg_words(tmp_path / "a.svg")
    assert {"Jump-1 from Ember", "Ember", "Water", "1325"} <= set(words)
    assert "Xyzzy" not in words
    assert "Mongoose" in " ".join(words)


def test_an_svg_needs_no_font_and_no_recent_viewer(tmp_path):
    save_handout(tmp_path / "a.svg", Handout(ATLAS, subsector_area(ATLAS, HOME)), load_style())
    root = ElementTree.parse(tmp_path / "a.svg").getroot()
    assert {text.get("fill-opacity") for text in root.iterfind(".//{*}text")} == {"0"}
    used = [use.get("{http://www.w3.org/1999/xlink}href") for use in root.iterfind(".//{*}use")]
    assert len(used) > len("Subsector J")
    assert set(used) == {f"#{path.get('id')}" for path in root.iterfind("{*}defs/{*}path")}
    assert "non-scaling-stroke" not in (tmp_path / "a.svg").read_text(encoding="utf-8")


def test_a_dashed_route_is_dashed_in_an_svg(tmp_path):
    atlas = Atlas([Sector((0, 0), "R", routes=(Route(HOME, LAIR, stroke=Stroke(style="dashed")),))])
    save_handout(tmp_path / "a.svg", Handout(atlas, jump_area(atlas, HOME, 2)), load_style())
    dashed = ElementTree.parse(tmp_path / "a.svg").iterfind(".//{*}g[@stroke-dasharray]")
    parsecs = [float(group.get("stroke-dasharray").split(",")[0]) for group in dashed]
    assert 0 < max(parsecs) < 0.5


@pytest.mark.parametrize(("paper", "points"), [("A4", (595, 842)), ("Letter", (612, 792))])
def test_a_sector_fits_one_real_sheet(tmp_path, paper, points):
    handout, size = Handout(ATLAS, sector_area(ATLAS, HOME)), QPageSize.PageSizeId[paper]
    save_handout(tmp_path / "a.pdf", handout, load_style("ink"), QPageSize(size))
    assert page_sizes(tmp_path / "a.pdf") == [points]


@pytest.mark.parametrize("style", ["screen", "ink"])
def test_the_page_is_in_the_styles_ground_and_grows_with_its_remarks(style):
    plain = Handout(ATLAS, jump_area(ATLAS, HOME, 1))
    image = handout_image(plain, load_style(style))
    assert image.pixelColor(2, 2) == load_style(style).colours.ground
    wordy = handout_image(replace(plain, remarks=["🚀 word " * 5000]), load_style(style))
    assert image.height() < wordy.height() < 2 * image.height()


def test_the_legend_has_only_what_the_map_shows():
    world = World(HOME, "Ember", "A000977-9", "NS", zone_code="R", pbg="101")
    keys = legend_of(Atlas([Sector((0, 0), "Reach", {HOME: world})]), [world], 96)
    meanings = " | ".join(key.meaning for key in keys).lower()
    for shown in ("belt", "gas giant", "red zone", "naval", "scout", "billion"):
        assert shown in meanings
    for absent in ("water", "amber", "capital", "military"):
        assert absent not in meanings
