"""Qt reads Markdown but sets it tightly, with no anchors and with pictures at full size."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QFont,
    QImage,
    QPalette,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextTable,
)

from misjump.ui.kit.theme import theme

_LINE_HEIGHT = 125
"""Per cent."""


def typeset(document: QTextDocument, palette: QPalette) -> None:
    cursor = QTextCursor(document)
    cursor.beginEditBlock()
    for block in _blocks(document):
        _space_block(block, palette)
        _colour_links(block)
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            _draw_borders(frame)
            _mend_markdown_table(document, frame)
    cursor.endEditBlock()


def anchors(document: QTextDocument) -> dict[str, int]:
    """Where each heading starts, by the name that GitHub gives it in a link."""
    found = {}
    seen: Counter[str] = Counter()
    for block in _blocks(document):
        if block.blockFormat().headingLevel():
            name = re.sub(r"[^\w\- ]", "", block.text().lower()).replace(" ", "-")
            found[f"{name}-{seen[name]}" if seen[name] else name] = block.position()
            seen[name] += 1
    return found


def fit_pictures(document: QTextDocument, folder: Path, width: int, density: float) -> None:
    """Scaled here, because the document's own scaling makes a screenshot's text unreadable."""
    cursor = QTextCursor(document)
    while not (cursor := document.find("\N{OBJECT REPLACEMENT CHARACTER}", cursor)).isNull():
        picture = cursor.charFormat().toImageFormat()
        image = QImage(str(folder / picture.name()))
        if image.isNull():
            continue
        shown = min(width, image.width())
        picture.setWidth(shown)
        picture.setHeight(shown * image.height() / image.width())
        scaled = image.scaledToWidth(
            round(shown * density), Qt.TransformationMode.SmoothTransformation
        )
        document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(picture.name()), scaled)
        cursor.setCharFormat(picture)


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


def _space_block(block: QTextBlock, palette: QPalette) -> None:
    shape = block.blockFormat()
    is_picture = "\N{OBJECT REPLACEMENT CHARACTER}" in block.text()
    # Code keeps its own line height, or its background would be striped.
    is_code = shape.hasProperty(QTextFormat.Property.BlockCodeLanguage)
    if not (is_picture or is_code or QTextCursor(block).currentTable()):
        shape.setLineHeight(_LINE_HEIGHT, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
    if shape.headingLevel():
        shape.setTopMargin(20 if block.position() else 0)
        shape.setBottomMargin(6)
    elif is_picture:
        shape.setBottomMargin(14)
    elif is_code:
        shape.setBackground(palette.alternateBase())
        shape.setNonBreakableLines(False)
    QTextCursor(block).setBlockFormat(shape)


def _colour_links(block: QTextBlock) -> None:
    """Some dark themes leave links dark blue."""
    colour = QTextCharFormat()
    colour.setForeground(theme().colours.accent)
    cursor = QTextCursor(block)
    for run in block.textFormats():
        if run.format.isAnchor():
            cursor.setPosition(block.position() + run.start)
            cursor.setPosition(cursor.position() + run.length, QTextCursor.MoveMode.KeepAnchor)
            cursor.mergeCharFormat(colour)


def _mend_markdown_table(document: QTextDocument, table: QTextTable) -> None:
    """Qt starts a table after code with a stray line, and keeps the backslash of a ``\\|``."""
    first = table.cellAt(0, 0)
    cursor = first.firstCursorPosition()
    if not cursor.block().text() and cursor.position() < first.lastPosition():
        cursor.deleteChar()
        cursor.setPosition(first.lastPosition(), QTextCursor.MoveMode.KeepAnchor)
        bold = QTextCharFormat()
        bold.setFontWeight(QFont.Weight.Bold)
        cursor.mergeCharFormat(bold)
    # Not table.document(): up to 6.12.0, PySide then takes the document to die with the table.
    while (cursor := document.find("\\|", cursor)).currentTable() == table:
        cursor.insertText("|")


def _draw_borders(table: QTextTable) -> None:
    shape = table.format()
    shape.setBorder(1)
    shape.setBorderCollapse(True)
    shape.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
    shape.setBorderBrush(theme().colours.edge)
    shape.setCellSpacing(0)
    shape.setCellPadding(6)
    shape.setTopMargin(6)
    shape.setBottomMargin(10)
    table.setFormat(shape)
