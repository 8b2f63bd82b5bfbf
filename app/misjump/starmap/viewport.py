"""Which part of space a picture shows, and how parsecs become pixels."""

from collections.abc import Iterable
from dataclasses import replace

from misjump.frozen import frozen
from misjump.rules.hexes import Hex

LEAST_SCALE = 0.25
GREATEST_SCALE = 256.0


@frozen(slots=True)
class Viewport:
    centre: tuple[float, float]
    """In the parsecs of ``Hex.centre``."""
    scale: float
    """Pixels to a parsec. Pixels are logical: a dense screen has several to each."""
    width: int
    height: int

    def to_pixels(self, x: float, y: float) -> tuple[float, float]:
        return (
            (x - self.centre[0]) * self.scale + self.width / 2,
            (y - self.centre[1]) * self.scale + self.height / 2,
        )

    def to_parsecs(self, x: float, y: float) -> tuple[float, float]:
        return (
            (x - self.width / 2) / self.scale + self.centre[0],
            (y - self.height / 2) / self.scale + self.centre[1],
        )

    def pixel_of(self, hex_: Hex) -> tuple[float, float]:
        return self.to_pixels(*hex_.centre)

    def pixels_in_sight(self, hexes: Iterable[Hex], margin: float) -> list[tuple[float, float]]:
        """Of those hexes whose centres are in the view, or within ``margin`` pixels of it."""
        right, bottom = self.width + margin, self.height + margin
        pixels = map(self.pixel_of, hexes)
        return [(x, y) for x, y in pixels if -margin < x < right and -margin < y < bottom]

    def shows(self, *hexes: Hex, edge: float = 0) -> bool:
        """Whether all their centres are in the view, and so many pixels clear of its edges."""
        return len(self.pixels_in_sight(hexes, -edge)) == len(hexes)

    def hex_at(self, x: float, y: float) -> Hex:
        return Hex.containing(*self.to_parsecs(x, y))

    def panned(self, right: float, down: float) -> "Viewport":
        """Looking so many pixels further right and down."""
        return replace(self, centre=self.to_parsecs(self.width / 2 + right, self.height / 2 + down))

    def zoomed(self, factor: float, x: float, y: float) -> "Viewport":
        """Magnified so that what is at pixel ``x``, ``y`` stays there."""
        anchored = replace(self, centre=self.to_parsecs(x, y), scale=_limited(self.scale * factor))
        return anchored.panned(self.width / 2 - x, self.height / 2 - y)

    def fitting(
        self, hexes: Iterable[Hex], margin: float = 0, greatest_scale: float = GREATEST_SCALE
    ) -> "Viewport":
        """The closest view of this size with the hexes whole and ``margin`` pixels to spare."""
        xs, ys = zip(*(hex_.centre for hex_ in hexes), strict=True)
        scale = min(
            max(1, self.width - 2 * margin) / (max(xs) - min(xs) + 1.2),
            max(1, self.height - 2 * margin) / (max(ys) - min(ys) + 1),
            greatest_scale,
        )
        centre = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        return replace(self, centre=centre, scale=_limited(scale))


def _limited(scale: float) -> float:
    return min(max(scale, LEAST_SCALE), GREATEST_SCALE)
