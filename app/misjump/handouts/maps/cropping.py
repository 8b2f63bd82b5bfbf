"""Paints a map cut to the outline of some hexes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from misjump.atlas.atlas import Atlas
from misjump.atlas.world import World
from misjump.handouts.maps.areas import Area
from misjump.rules.hexes import Hex, SectorXY
from misjump.starmap import detail
from misjump.starmap.drawing import faded, polygon
from misjump.starmap.frame import Frame
from misjump.starmap.lettering import map_font, text_width
from misjump.starmap.overlays.overlay import Overlay
from misjump.starmap.painter import MapPainter
from misjump.starmap.style import MapStyle
from misjump.starmap.worlds import Worlds


def painting_area(
    painter: QPainter,
    atlas: Atlas,
    area: Area,
    overlays: Sequence[Overlay],
    style: MapStyle,
    page: QRectF,
) -> Iterator[None]:
    """A layer at a time, from the painter's origin. The rest of ``page`` is left blank."""
    view, edge = area.viewport, QPainterPath()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if not area.outline:
        edge.addRect(0, 0, view.width, view.height)
        yield from MapPainter(style).painting(painter, atlas, view, overlays)
        _trim(painter, edge, page, style)
        return
    edge.addPolygon(polygon(view.to_pixels(*point) for point in area.outline))
    edge.closeSubpath()
    is_close = view.scale >= detail.PROFILES
    under = _unruled(style, keeps_subsectors=not is_close)
    yield from MapPainter(under).painting(painter, _keeping(atlas, frozenset()), view, overlays)
    _trim(painter, edge, page, style)
    if is_close:
        _number_empty_hexes(painter, atlas, area, style)
    yield
    # After the trimming, so that a long name at the edge stays whole.
    Worlds(style).paint(Frame(painter, _keeping(atlas, area.hexes), view, style))


def _keeping(atlas: Atlas, hexes: frozenset[Hex]) -> Atlas:
    """With no worlds but those in ``hexes``."""
    kept: dict[SectorXY, dict[Hex, World]] = defaultdict(dict)
    for hex_ in hexes:
        if world := atlas.world_at(hex_):
            kept[hex_.sector][hex_] = world
    return Atlas(replace(sector, worlds=kept[at]) for at, sector in atlas.sectors.items())


def _unruled(style: MapStyle, keeps_subsectors: bool) -> MapStyle:
    """The straight edges of subsectors would cut through the outline's outer hexes."""
    clear = QColor(Qt.GlobalColor.transparent)
    inner = style.colours.subsector_grid if keeps_subsectors else clear
    colours = replace(style.colours, subsector_grid=inner, sector_grid=clear)
    # Nothing else on a sector's page names its subsectors.
    return replace(style, colours=colours, tints=replace(style.tints, close_watermark=1.0))


def _trim(painter: QPainter, edge: QPainterPath, page: QRectF, style: MapStyle) -> None:
    # Painted over rather than clipped: a clip has jagged edges, and Qt's SVG has none.
    outside = QPainterPath(edge)
    outside.addRect(page)
    painter.fillPath(outside, style.colours.ground)
    pen = QPen(style.colours.sector_grid, 1.5)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.strokePath(edge, pen)


def _number_empty_hexes(painter: QPainter, atlas: Atlas, area: Area, style: MapStyle) -> None:
    """On paper there is no pointer to name a hex."""
    scale = area.viewport.scale
    size = round(0.1 * scale)
    painter.setFont(map_font(size))
    painter.setPen(faded(style.colours.faint_text, 0.7))
    for hex_ in sorted(area.hexes):
        if atlas.world_at(hex_) is None:
            x, y = area.viewport.pixel_of(hex_)
            left = x - text_width(hex_.number) * size / 2
            painter.drawText(QPointF(left, y - 0.37 * scale), hex_.number)
