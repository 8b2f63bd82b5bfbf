"""A handout's page: the title, the cropped map, its neighbours, a legend, remarks and credit."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPageSize, QPainter, QTextLayout

from misjump.handouts.maps.credit import credit_height, paint_credit
from misjump.handouts.maps.cropping import painting_area
from misjump.handouts.maps.handout import Handout
from misjump.handouts.maps.legend import ROW, legend_of, paint_legend, placed_keys
from misjump.handouts.output.drawing import Drawing, image_of, save_drawing
from misjump.handouts.output.offscreen import ensure_qt
from misjump.handouts.output.paper import local_paper
from misjump.rules.words import first_few
from misjump.starmap.drawing import restoring
from misjump.starmap.lettering import draw_lines, elided, map_font
from misjump.starmap.style import MapStyle
from misjump.starmap.system.marks import SystemFrame
from misjump.starmap.system.picture import SystemPicture
from misjump.starmap.viewport import Viewport

_USUAL_MAP = 1400
"""Around a map with a longer side, the lettering grows in step."""
_LEAST_WIDTH = 560
_MARGIN = 16
_HEAD = 70
_BORDER = 26
_REMARK = 12
_MOST_LINES = 24
_LONGEST_PNG_SIDE = 4200
_SYSTEM_MARKS = 1.2


def handout_drawing(handout: Handout, style: MapStyle) -> Drawing:
    ensure_qt()
    page = _Page(handout, style)
    return Drawing(handout.area.title, *page.pixels, page.paint)


def painting_preview(
    handout: Handout, style: MapStyle, longest_side: float, done: Callable[[QImage], object]
) -> Iterator[None]:
    """A step at a time, for a window, with that many pixels along its longest side."""
    page = _Page(handout, style)
    yield
    width, height = page.pixels
    blank = Drawing("", width, height, lambda _painter: None)
    image = image_of(blank, longest_side / max(width, height))
    with QPainter(image) as painter:
        yield from page.painting(painter)
    done(image)


def handout_image(handout: Handout, style: MapStyle) -> QImage:
    """As it is saved in a PNG."""
    drawing = handout_drawing(handout, style)
    image = image_of(drawing, _density(drawing))
    image.setDevicePixelRatio(1)
    return image


def save_handout(
    path: Path, handout: Handout, style: MapStyle, paper: QPageSize | None = None
) -> None:
    drawing = handout_drawing(handout, style)
    save_drawing(path, drawing, _density(drawing), paper or local_paper())


def _density(drawing: Drawing) -> int:
    return 2 if 2 * max(drawing.width, drawing.height) <= _LONGEST_PNG_SIDE else 1


class _Page:
    """Measured in units of ``zoom`` pixels. The map itself is never scaled, so it stays sharp."""

    def __init__(self, handout: Handout, style: MapStyle) -> None:
        self._handout, self._style = handout, style
        atlas, area, view = handout.atlas, handout.area, handout.area.viewport
        self.zoom = max(1.0, max(view.width, view.height) / _USUAL_MAP)
        across, down = view.width / self.zoom, view.height / self.zoom
        border = _BORDER if area.neighbours else 0
        self.width = max(_LEAST_WIDTH, math.ceil(across) + 2 * max(_MARGIN, border + 6))
        self._room = self.width - 2 * _MARGIN
        self._map = QRectF((self.width - across) / 2, _HEAD + border, across, down)
        worlds = [world for hex_ in sorted(area.hexes) if (world := atlas.world_at(hex_))]
        self._keys = legend_of(atlas, worlds, view.scale)
        rows = max((row + 1 for _, _, row in placed_keys(self._keys, self._room)), default=0)
        self._legend_top = self._map.bottom() + border + 10
        self._remarks_top = self._legend_top + rows * ROW + (8 if rows else 0)
        self._remarks = _wrapped(handout.remarks, self._room)
        credit = credit_height(atlas, self._credited(), style)
        self.height = math.ceil(self._remarks_top + len(self._remarks) * ROW + credit + 14)
        self.pixels = math.ceil(self.width * self.zoom), math.ceil(self.height * self.zoom)

    def paint(self, painter: QPainter) -> None:
        for _ in self.painting(painter):
            pass

    def painting(self, painter: QPainter) -> Iterator[None]:
        area = self._handout.area
        yield from self._painting_map(painter)
        yield
        painter.scale(self.zoom, self.zoom)
        self._write(painter, area.title, 38, 26, is_bold=True)
        self._write(painter, area.subtitle, 58, 13)
        self._paint_neighbours(painter)
        with _moved(painter, _MARGIN, self._legend_top):
            paint_legend(painter, self._keys, self._room, self._style)
        for number, line in enumerate(self._remarks):
            self._write(painter, line, self._remarks_top + number * ROW + _REMARK, _REMARK)
        credited = self._credited()
        with _moved(painter, (self.width - credited.width) / 2, self.height - credited.height - 8):
            paint_credit(painter, self._handout.atlas, credited, self._style)

    def _painting_map(self, painter: QPainter) -> Iterator[None]:
        handout, style = self._handout, self._style
        whole = QRectF(0, 0, *self.pixels)
        painter.fillRect(whole, style.colours.ground)
        left, top = round(self._map.left() * self.zoom), round(self._map.top() * self.zoom)
        with _moved(painter, left, top):
            if handout.scene:
                view = handout.area.viewport
                frame = SystemFrame(view.width, view.height, _SYSTEM_MARKS, is_captioned=False)
                SystemPicture(handout.scene, frame, style).paint(painter)
                return
            # A viewer rounds an SVG's size up, and would show a sliver of what lies beyond.
            page = whole.translated(-left, -top).adjusted(-2, -2, 2, 2)
            yield from painting_area(
                painter, handout.atlas, handout.area, handout.overlays, style, page
            )

    def _paint_neighbours(self, painter: QPainter) -> None:
        box, middle, gap = self._map, self._map.center(), _BORDER / 2
        places = (
            (middle.x(), box.top() - gap, 0),
            (box.right() + gap, middle.y(), 90),
            (middle.x(), box.bottom() + gap, 0),
            (box.left() - gap, middle.y(), -90),
        )
        for name, (x, y, turn) in zip(self._handout.area.neighbours, places, strict=False):
            with _moved(painter, x, y):
                painter.rotate(turn)
                lines = [elided(name, 13, True, box.width())]
                draw_lines(painter, 0, 0, lines, 13, self._style.colours.faint_text)

    def _write(
        self, painter: QPainter, text: str, baseline: float, size: int, is_bold: bool = False
    ) -> None:
        painter.setFont(map_font(size, is_bold))
        painter.setPen(self._style.colours.text)
        painter.drawText(QPointF(_MARGIN, baseline), elided(text, size, is_bold, self._room + 8))

    def _credited(self) -> Viewport:
        """As wide as the text, and a little inside the map: a cropped neighbour is not credited."""
        area, view = self._handout.area, self._handout.area.viewport
        inset = 1.2 if area.outline else 0
        across, down = (side / view.scale - inset for side in (view.width, view.height))
        width = self._room + 10
        return Viewport(view.centre, width / across, width, round(width * down / across))


@contextmanager
def _moved(painter: QPainter, x: float, y: float) -> Iterator[None]:
    with restoring(painter):
        painter.translate(x, y)
        yield


def _wrapped(paragraphs: Sequence[str], width: float) -> list[str]:
    lines: list[str] = []
    for paragraph in paragraphs:
        text = " ".join(paragraph.split())
        # Qt counts in UTF-16.
        units = text.encode("utf-16-le", "replace")
        layout = QTextLayout(text, map_font(_REMARK))
        layout.beginLayout()
        while text and (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            start = 2 * line.textStart()
            lines.append(units[start : start + 2 * line.textLength()].decode("utf-16-le"))
        layout.endLayout()
    return first_few(lines, _MOST_LINES, "line")
