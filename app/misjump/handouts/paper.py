"""Documents on real sheets of paper, as PDFs, with or without a window.

Every string is plain text: nothing that a user typed is ever read as markup.
"""

import html
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QRectF, QSizeF, Qt, QUrl
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QImage,
    QPageLayout,
    QPageSize,
    QPainter,
    QPalette,
    QPdfWriter,
    QTextDocument,
)

from misjump.files.saving import save_bytes
from misjump.handouts.offscreen import ensure_qt
from misjump.starmap.lettering import elided, map_font

PIXELS_AN_INCH = 96
MARGIN = 48
_FOOT = 22
_FAINT = "#555555"
_RULE = "#b0b0b0"
_HEADING_SIZES = {1: 24, 2: 16}
_GAP = "gap"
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


@dataclass(frozen=True)
class Heading:
    text: str
    level: int = 2
    """1 for a title, 2 for a section."""
    starts_page: bool = False


@dataclass(frozen=True)
class Paragraph:
    text: str
    is_small: bool = False


@dataclass(frozen=True)
class Table:
    header: Sequence[str]
    """Repeated on each page. May be empty."""
    rows: Sequence[Sequence[str]]
    numbers: Sequence[int] = ()
    """The columns, from 0, that are set to the right."""


@dataclass(frozen=True)
class Figure:
    """A drawing as wide as the text."""

    height: int
    paint: Callable[[QPainter, int, int], None]
    """Given a painter at the figure's corner, the width and the height."""


Block = Heading | Paragraph | Table | Figure


def local_paper(locale: QLocale | None = None) -> QPageSize:
    is_letter = (locale or QLocale.system()).territory() in _LETTER_LANDS
    return QPageSize(QPageSize.PageSizeId.Letter if is_letter else QPageSize.PageSizeId.A4)


def pdf_bytes(
    title: str, size: QPageSize, draw: Callable[[QPdfWriter], None], is_wide: bool = False
) -> bytes:
    """What ``draw`` paints on pages with no margins, at 96 pixels to the inch."""
    ensure_qt()
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    pdf = QPdfWriter(buffer)
    pdf.setTitle(title)
    pdf.setCreator("Misjump")
    pdf.setResolution(PIXELS_AN_INCH)
    turn = QPageLayout.Orientation.Landscape if is_wide else QPageLayout.Orientation.Portrait
    pdf.setPageLayout(QPageLayout(size, turn, QMarginsF()))
    draw(pdf)
    return bytes(buffer.data().data())


def save_paper(
    path: Path, title: str, blocks: Sequence[Block], size: QPageSize | None = None
) -> None:
    """The foot of each page has ``title`` and the page's number."""
    data = pdf_bytes(title, size or local_paper(), lambda pdf: _print(pdf, title, blocks))
    save_bytes(path, data)


def _print(pdf: QPdfWriter, title: str, blocks: Sequence[Block]) -> None:
    width, height = pdf.width() - 2 * MARGIN, pdf.height() - 2 * MARGIN - _FOOT
    document = QTextDocument()
    document.setUseDesignMetrics(True)
    document.setDefaultFont(map_font(12))
    document.setDocumentMargin(0)
    clear = QImage(1, 1, QImage.Format.Format_ARGB32)
    clear.fill(Qt.GlobalColor.transparent)
    document.setHtml("".join(_html(block, index) for index, block in enumerate(blocks)))
    document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(_GAP), clear)
    document.setPageSize(QSizeF(width, height))
    pages, layout = document.pageCount(), document.documentLayout()
    figures = _figure_tops(document, blocks)
    context = QAbstractTextDocumentLayout.PaintContext()
    # The window's own text colour may be a dark theme's white.
    context.palette = QPalette(QColor("black"), QColor("white"))
    context.palette.setColor(QPalette.ColorRole.Text, QColor("black"))
    with QPainter(pdf) as painter:
        for page in range(pages):
            if page:
                pdf.newPage()
            context.clip = QRectF(0, page * height, width, height)
            painter.save()
            painter.translate(MARGIN, MARGIN - page * height)
            painter.setClipRect(context.clip)
            layout.draw(painter, context)
            for top, figure in figures:
                if top // height == page:
                    painter.save()
                    painter.translate(0, top)
                    figure.paint(painter, width, figure.height)
                    painter.restore()
            painter.restore()
            foot = QRectF(MARGIN, MARGIN + height, width, _FOOT)
            _paint_foot(painter, foot, title, f"Page {page + 1} of {pages}")


def _figure_tops(document: QTextDocument, blocks: Sequence[Block]) -> list[tuple[float, Figure]]:
    """Figures are painted over gaps in the text, so that they stay sharp at any size."""
    tops, line = [], document.begin()
    while line.isValid():
        if line.text() and line.begin().fragment().charFormat().isImageFormat():
            # A line pushed to the next page leaves its block's top behind.
            box = document.documentLayout().blockBoundingRect(line)
            tops.append(box.top() + line.layout().lineAt(0).y())
        line = line.next()
    return list(zip(tops, (block for block in blocks if isinstance(block, Figure)), strict=True))


def _paint_foot(painter: QPainter, foot: QRectF, title: str, number: str) -> None:
    painter.setFont(map_font(10))
    painter.setPen(QColor(_FAINT))
    low = Qt.AlignmentFlag.AlignBottom
    painter.drawText(foot, low, elided(" ".join(title.split()), 10, False, foot.width() - 100))
    painter.drawText(foot, low | Qt.AlignmentFlag.AlignRight, number)


def _html(block: Block, index: int) -> str:
    match block:
        case Heading(text, level, starts_page):
            turn = "page-break-before: always;" if starts_page and index else ""
            return (
                f'<p style="{turn} font-size: {_HEADING_SIZES[level]}px; font-weight: bold;'
                f' margin: {0 if level == 1 else 14}px 0 4px 0">{_escaped(text)}</p>'
            )
        case Paragraph(text, is_small):
            small = f"font-size: 9px; color: {_FAINT};" if is_small else ""
            return f'<p style="{small} margin: 4px 0">{_escaped(text)}</p>'
        case Table():
            head = f"<thead>{_row(block.header, block, 'th')}</thead>" if block.header else ""
            return (
                '<table width="100%" cellpadding="3" style="border-collapse: collapse">'
                f"{head}{''.join(_row(row, block, 'td') for row in block.rows)}</table>"
            )
        case Figure(height, _):
            return f'<p style="margin: 4px 0"><img src="{_GAP}" width="1" height="{height}"></p>'


def _row(cells: Sequence[str], table: Table, tag: str) -> str:
    rule = f"1px solid {'black' if tag == 'th' else _RULE}"
    row = "".join(
        f'<{tag} align="{"right" if column in table.numbers else "left"}"'
        f' style="border-bottom: {rule}; padding-right: 8px">{_escaped(text)}</{tag}>'
        for column, text in enumerate(cells)
    )
    return f"<tr>{row}</tr>"


def _escaped(text: str) -> str:
    return "<br>".join(html.escape(line) for line in text.splitlines())
