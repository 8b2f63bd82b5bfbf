"""A little invented space, and ways to look at it."""

from PySide6.QtGui import QImage, QPainter

from misjump.atlas.atlas import Atlas
from misjump.atlas.sector import Border, Label, Route, Sector, Stroke
from misjump.atlas.world import World
from misjump.rules.hexes import Hex
from misjump.starmap.painter import MapPainter
from misjump.starmap.style import load_style


def at(column, row):
    return Hex.at((0, 0), column, row)


def sector_of(*worlds, position=(0, 0), **details):
    return Sector(position, "Lantern Deep", {world.hex: world for world in worlds}, **details)


def busy_atlas():
    sector = sector_of(
        World(at(4, 5), "Tallow", "A867977-C", "NS", ("Cp", "RsB"), "A", "113", "Wk"),
        World(at(6, 4), "<b>Snuff & Co", "E000200-8", "", (), "R", "120"),
        World(at(3, 7), "", "???????-?"),
        credits="Drawn up by the lamplighters",
        subsector_names={"A": "Wick"},
        borders=(Border(tuple(at(4, 5).ring(2)), "Wk", Stroke("teal"), label="Wick League"),),
        routes=(Route(at(4, 5), at(6, 4)),),
        labels=(Label(at(7, 7), "The Guttering"),),
    )
    return Atlas([sector])


def picture(atlas, viewport, overlays=(), painter=None, ratio=1):
    size = round(viewport.width * ratio), round(viewport.height * ratio)
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    with QPainter(image) as canvas:
        (painter or MapPainter(load_style())).paint(canvas, atlas, viewport, overlays)
    return image


def colour_at(image, viewport, hex_, right=0.0, down=0.0):
    x, y = viewport.to_pixels(hex_.centre[0] + right, hex_.centre[1] + down)
    ratio = image.devicePixelRatio()
    return image.pixelColor(int(x * ratio), int(y * ratio))


def shows(image, colour):
    return colour.rgb() in memoryview(image.constBits()).cast("I")


def share_that_differs(first, second):
    """Of the pixels' channels, by more than smoothing would explain."""
    pairs = zip(bytes(first.constBits()), bytes(second.constBits()), strict=True)
    return sum(abs(a - b) > 40 for a, b in pairs) / first.sizeInBytes()


def pixels_that_differ(first, second):
    pairs = zip(*(memoryview(each.constBits()).cast("I") for each in (first, second)), strict=True)
    return [divmod(at, first.width())[::-1] for at, (a, b) in enumerate(pairs) if a != b]
