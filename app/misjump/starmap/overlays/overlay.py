"""What anything drawn over the map must offer."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Protocol

from PySide6.QtGui import QPainter

from misjump.starmap.drawing import restoring
from misjump.starmap.style import MapStyle
from misjump.starmap.viewport import Viewport


class Overlay(Protocol):
    def paint(self, painter: QPainter, viewport: Viewport, style: MapStyle) -> None:
        """Draw in the viewport's pixels. The painter's state is put back afterwards."""


class OverlayWithInsets(ABC):
    @abstractmethod
    def paint_on_top(
        self, painter: QPainter, viewport: Viewport, style: MapStyle, overlays: Sequence[Overlay]
    ) -> None:
        """After all the overlays, which it is given to draw again in its insets."""


def paint_overlays(
    painter: QPainter, viewport: Viewport, style: MapStyle, overlays: Sequence[Overlay]
) -> None:
    for overlay in overlays:
        with _smoothed(painter):
            overlay.paint(painter, viewport, style)
    for overlay in reversed(overlays):
        if isinstance(overlay, OverlayWithInsets):
            with _smoothed(painter):
                overlay.paint_on_top(painter, viewport, style, overlays)


@contextmanager
def _smoothed(painter: QPainter) -> Iterator[None]:
    with restoring(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        yield
