"""Documents on real sheets of paper, as PDFs, with or without a window.

Every string is plain text: nothing that a user typed is ever read as markup.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QPageLayout,
    QPageSize,
    QPainter,
    QPalette,
    QPdfWriter,
    QTextDocument,
    QTextTable,
)

from misjump.files.saving import save_bytes
from misjump.frozen import frozen
from misjump.handouts.output.markup import element, escaped, html_table
from misjump.handouts.output.offscreen import ensure_qt, open_buffer
from misjump.handouts.output.pagination import SetBlock, paginated
from misjump.handouts.output.writing import FAINT, INK, RULE
from misjump.starmap.drawing import restoring
from misjump.starmap.lettering import elided, map_font

PIXELS_AN_INCH = 96
MARGIN = 48
_FOOT = 22
_HEADING_SIZES = {1: 24, 2: 16}
_PADDING = 3
_TYPESETTING = 0.2
"""Its share of the work; painting is the rest."""
_LONGEST_UNBROKEN = 12
_LETTER_LANDS = (
    QLocale.Country.UnitedStates,
    QLocale.Country.Canada,
    QLocale.Country.Mexico,
    QLocale.Country.Philippines,
    QLocale.Country.Chile,
    QLocale.Country.Colombia,
    QLocale.Country.Venezuela,
    QLocale.Country.PuertoRico,
)


@frozen
class Heading:
    text: str
    level: int = 2
    """1 for a title, 2 for a section."""
    starts_page: bool = False


@frozen
class Paragraph:
    text: str
    is_small: bool = False


@frozen
class Table:
    header: Sequence[str]
    """Repeated on each page. May be empty."""
    rows: Sequence[Sequence[str]]
    numbers: Sequence[int] = ()
    """The columns, from 0, that are set to the right."""


@frozen
class Figure:
    """A drawing as wide as the text."""

    height: int
    paint: Callable[[QPainter, int, int], Iterator[object] | None]
    """Given a painter at the figure's corner, the width and the height. It may take steps."""


Block = Heading | Paragraph | Table | Figure


def local_paper(locale: QLocale | None = None) -> QPageSize:
    is_letter = (locale or QLocale.system()).territory() in _LETTER_LANDS
    return QPageSize(QPageSize.PageSizeId.Letter if is_letter else QPageSize.PageSizeId.A4)


def pdf_bytes(
    title: str, size: QPageSize, draw: Callable[[QPdfWriter], None], is_wide: bool = False
) -> bytes:
    """What ``draw`` paints on pages with no margins, at 96 pixels to the inch."""
    pdf, buffer = new_pdf(title, size, is_wide)
    draw(pdf)
    return bytes(buffer.data().data())


def saving_paper(
    path: Path, title: str, blocks: Sequence[Block], size: QPageSize | None = None
) -> Iterator[float]:
    """In short steps, each of which gives the share done. Only the last writes the file.

    The foot of each page has ``title`` and the page's number.
    """
    pdf, buffer = new_pdf(title, size or local_paper())
    width, height = pdf.width() - 2 * MARGIN, pdf.height() - 2 * MARGIN - _FOOT
    set_blocks = []
    for done, block in enumerate(blocks):
        yield _TYPESETTING * done / len(blocks)
        set_blocks.append(_set(block, width))
    pages = paginated(set_blocks, height)
    painted, strips = 0, sum(map(len, pages))
    with QPainter(pdf) as painter:
        for number, page in enumerate(pages, start=1):
            if number > 1:
                pdf.newPage()
            for strip in page:
                yield (share := _TYPESETTING + (1 - _TYPESETTING) * painted / strips)
                painted += 1
                with restoring(painter):
                    painter.translate(MARGIN, MARGIN + strip.y - strip.top)
                    part = QRectF(0, strip.top, width, strip.bottom - strip.top)
                    for _ in strip.block.paint(painter, part) or ():
                        yield share
            foot = QRectF(MARGIN, MARGIN + height, width, _FOOT)
            _paint_foot(painter, foot, title, f"Page {number} of {len(pages)}")
        yield 1.0
    yield 1.0
    save_bytes(path, bytes(buffer.data().data()))


def new_pdf(title: str, size: QPageSize, is_wide: bool = False) -> tuple[QPdfWriter, QBuffer]:
    ensure_qt()
    buffer = open_buffer()
    pdf = QPdfWriter(buffer)
    pdf.setTitle(title)
    pdf.setCreator("Misjump")
    pdf.setResolution(PIXELS_AN_INCH)
    turn = QPageLayout.Orientation.Landscape if is_wide else QPageLayout.Orientation.Portrait
    pdf.setPageLayout(QPageLayout(size, turn, QMarginsF()))
    return pdf, buffer


def _set(block: Block, width: int) -> SetBlock:
    if isinstance(block, Figure):
        return SetBlock(
            lambda painter, _: block.paint(painter, width, block.height), [block.height]
        )
    document = QTextDocument()
    document.setUseDesignMetrics(True)
    document.setDefaultFont(map_font(12))
    document.setDocumentMargin(0)
    document.setHtml(_html(block))
    document.setTextWidth(width)
    paint, end = partial(_paint_text, document), document.size().height()
    if isinstance(block, Heading):
        return SetBlock(paint, [end], is_heading=True, starts_page=block.starts_page)
    tables = [each for each in document.rootFrame().childFrames() if isinstance(each, QTextTable)]
    if isinstance(block, Table) and tables:
        firsts = (tables[0].cellAt(row, 0).firstCursorPosition() for row in range(tables[0].rows()))
        boxes = (document.documentLayout().blockBoundingRect(at.block()) for at in firsts)
        cuts = [*(box.top() - _PADDING for box in boxes), end][1:]
        has_head = bool(block.header and block.rows)
        return SetBlock(paint, cuts[1:], head=cuts[0]) if has_head else SetBlock(paint, cuts)
    lines = document.firstBlock().layout()
    return SetBlock(paint, [*(lines.lineAt(at).y() for at in range(1, lines.lineCount())), end])


def _paint_text(document: QTextDocument, painter: QPainter, part: QRectF) -> None:
    context = QAbstractTextDocumentLayout.PaintContext()
    # The window's own text colour may be a dark theme's white.
    palette = QPalette()
    palette.setColor(QPalette.ColorRole.Text, INK)
    context.palette, context.clip = palette, part.adjusted(0, 1, 0, -1)
    painter.setClipRect(part)
    document.documentLayout().draw(painter, context)


def _paint_foot(painter: QPainter, foot: QRectF, title: str, number: str) -> None:
    painter.setFont(map_font(10))
    painter.setPen(FAINT)
    low = Qt.AlignmentFlag.AlignBottom
    painter.drawText(foot, low, elided(" ".join(title.split()), 10, False, foot.width() - 100))
    painter.drawText(foot, low | Qt.AlignmentFlag.AlignRight, number)


def _html(block: Heading | Paragraph | Table) -> str:
    match block:
        case Heading(text, level, _):
            size = _HEADING_SIZES[level]
            return f'<p style="font-size: {size}px; font-weight: bold">{escaped(text)}</p>'
        case Paragraph(text, is_small):
            small = f"font-size: 9px; color: {FAINT.name()}" if is_small else ""
            return f'<p style="{small}">{escaped(text)}</p>'
        case Table():
            head = [_cells(block.header, block, "th")] if block.header else []
            rows = (*head, *(_cells(row, block, "td") for row in block.rows))
            return html_table(rows, cellpadding=_PADDING, style="border-collapse: collapse")


def _cells(row: Sequence[str], table: Table, tag: str) -> list[str]:
    rule = f"1px solid {(INK if tag == 'th' else RULE).name()}"
    return [
        element(
            tag,
            escaped(text),
            align="right" if column in table.numbers else "left",
            style=f"border-bottom: {rule}; padding-right: 8px; {_wrapping(text)}",
        )
        for column, text in enumerate(row)
    ]


def _wrapping(text: str) -> str:
    """Qt would break a date at its hyphen, or a short name, to make room for a long cell."""
    return "white-space: nowrap" if len(text) <= _LONGEST_UNBROKEN else ""
