import shutil
import subprocess

import pytest
from PySide6.QtCore import QLocale

from misjump.handouts.output.pagination import SetBlock, paginated
from misjump.handouts.output.paper import (
    Figure,
    Heading,
    Paragraph,
    Table,
    local_paper,
    saving_paper,
)
from tests.handouts.printed import page_sizes

pytestmark = pytest.mark.usefixtures("qapp")


def strips(*blocks):
    return [[(at.top, at.bottom) for at in page] for page in paginated(blocks, 100)]


@pytest.mark.parametrize(("locale", "paper"), [("en_US", "Letter"), ("en_GB", "A4"), ("C", "A4")])
def test_the_paper_follows_the_locale(locale, paper):
    assert local_paper(QLocale(locale)).id().name == paper


def test_a_table_breaks_between_rows_and_repeats_its_header():
    table = SetBlock(print, [40, 70, 110, 140], head=10)
    assert strips(table) == [[(0, 70)], [(0, 10), (70, 140)]]


def test_a_heading_stays_with_what_follows():
    heading = SetBlock(print, [10], is_heading=True)
    pages = strips(SetBlock(print, [60]), heading, SetBlock(print, [30]))
    assert pages == [[(0, 60)], [(0, 10), (0, 30)]]


def test_a_row_taller_than_a_page_loses_nothing():
    assert strips(SetBlock(print, [250])) == [[(0, 100)], [(100, 200)], [(200, 250)]]


def test_empty_blocks_and_figures_are_set(tmp_path):
    sizes = []
    figure = Figure(200, lambda _, width, height: sizes.append((width > 600, height)))
    blocks = [Paragraph(""), Table((), ()), Table(["a"], ()), Heading("B", 1, True), figure]
    list(saving_paper(tmp_path / "a.pdf", "Cards", blocks))
    assert (len(page_sizes(tmp_path / "a.pdf")), sizes) == (2, [(True, 200)])


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs pdftotext")
def test_markup_stays_text_and_every_row_is_printed_once(tmp_path):
    rows = [[f"<i>row{number}</i>"] for number in range(60)]
    blocks = [Heading("<b>Moth</b>"), Paragraph("<img src=x> &amp;"), Table(["Head"], rows)]
    list(saving_paper(tmp_path / "a.pdf", "Cards", blocks))
    text = subprocess.check_output(["pdftotext", tmp_path / "a.pdf", "-"], text=True)
    for expected in ("<b>Moth</b>", "<img src=x> &amp;", "Page 2 of 2", *(row[0] for row in rows)):
        assert text.count(expected) == 1, expected
    assert text.count("Head") == 2
