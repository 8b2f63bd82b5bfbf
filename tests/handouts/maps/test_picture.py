from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QImage

from misjump.errors import BadInputError
from misjump.handouts.maps.picture import save_picture, view_drawing
from misjump.handouts.output.drawing import image_of
from misjump.starmap.overlays.jump import JumpOverlay
from misjump.starmap.style import load_style
from misjump.starmap.viewport import Viewport
from tests.starmap.scenes import at, busy_atlas, colour_at, share_that_differs

pytestmark = pytest.mark.usefixtures("qapp")
VIEW = Viewport(at(5, 5).centre, 58, 600, 400)


def test_a_png_is_the_rendered_image_at_its_density(tmp_path):
    image = image_of(view_drawing(busy_atlas(), VIEW, (), None), pixel_ratio=2)
    assert (image.width(), image.height()) == (1200, 800)
    assert colour_at(image, VIEW, at(4, 5)) == load_style().colours.wet
    save_picture(tmp_path / "map.PNG", busy_atlas(), VIEW, pixel_ratio=2)
    assert share_that_differs(QImage(tmp_path / "map.PNG"), image) == 0


def test_an_svg_keeps_names_as_plain_text_and_gives_credit(tmp_path):
    jump = JumpOverlay(at(4, 5), at(6, 4), title="</text> & \x07 away")
    save_picture(tmp_path / "map.svg", busy_atlas(), VIEW, [jump])
    root = ElementTree.parse(tmp_path / "map.svg").getroot()
    words = " ".join(node.text for node in root.iterfind(".//{*}text"))
    for expected in ("TALLOW", "<b>Snuff & Co", "</text> &", "Wick League", "The Guttering"):
        assert expected in words
    assert "lamplighters" in words
    assert "Mongoose" in words
    assert root.find(".//{*}image") is None


def test_a_pdf_has_the_views_size_and_carries_its_font(tmp_path):
    save_picture(tmp_path / "map.pdf", busy_atlas(), VIEW)
    data = (tmp_path / "map.pdf").read_bytes()
    assert b"/MediaBox [0 0 450.000000 300.000000]" in data
    assert b"LiberationSans" in data


@pytest.mark.parametrize(
    ("name", "reason"), [("map.jpg", "must end in .png"), ("gone/map.png", "cannot be written")]
)
def test_a_bad_path_is_explained_and_nothing_is_left(tmp_path, name, reason):
    with pytest.raises(BadInputError, match=reason):
        save_picture(tmp_path / name, busy_atlas(), VIEW)
    assert not list(tmp_path.iterdir())


def test_an_svgs_credit_lies_over_the_markers(tmp_path):
    save_picture(tmp_path / "map.svg", busy_atlas(), VIEW, [JumpOverlay(at(4, 5), at(4, 20))])
    text = (tmp_path / "map.svg").read_text(encoding="utf-8")
    assert text.count("Mongoose") == 1
    assert text.index("ORIGIN") < text.index("Mongoose")
