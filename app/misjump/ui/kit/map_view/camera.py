"""Where the map is looking, and its glide from one view to the next."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation, Signal

from misjump.starmap.viewport import Viewport

Framing = Callable[[Viewport], Viewport]
"""Chooses a view, given one of the right size."""

_GLIDE_MS = 280


class Camera(QObject):
    moved = Signal()

    def __init__(self, viewport: Viewport, parent: QObject) -> None:
        super().__init__(parent)
        self.viewport = viewport
        self.destination = viewport
        """The view once any glide has ended."""
        self._departure = viewport
        self._framing: Framing | None = None
        self._centre: tuple[float, float] | None = None
        self._glide = QVariantAnimation(self)
        self._glide.setStartValue(0.0)
        self._glide.setEndValue(1.0)
        self._glide.setDuration(_GLIDE_MS)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self._glide.valueChanged.connect(self._advance)

    def go(self, viewport: Viewport, glide: bool = False) -> None:
        self._framing = self._centre = None
        self._glide.stop()
        self._departure, self.destination = self.viewport, viewport
        if glide:
            self._glide.start()
        self._advance(0.0 if glide else 1.0)

    def frame(self, framing: Framing, glide: bool) -> None:
        """Go to a view that is chosen again at each resize, until the camera is next moved."""
        self.go(framing(self.destination), glide)
        self._framing = framing

    def centre_on(self, centre: tuple[float, float], glide: bool) -> None:
        """Keeps the zoom, even one that is still waiting for the map's final size."""
        earlier = self._framing
        self.go(replace(self.destination, centre=centre), glide)
        self._framing, self._centre = earlier, centre

    def resize(self, width: int, height: int) -> None:
        resized = replace(self.destination, width=width, height=height)
        framed = self._framing(resized) if self._framing else resized
        self.destination = replace(framed, centre=self._centre or framed.centre)
        is_gliding = self._glide.state() == QVariantAnimation.State.Running
        self._advance(self._glide.currentValue() if is_gliding else 1.0)

    def _advance(self, part: float) -> None:
        start, end = self._departure, self.destination
        if part >= 1:
            self.viewport = end
        else:
            # With the width in parsecs changing evenly, what both views show never leaves sight.
            (x0, y0), (x1, y1) = start.centre, end.centre
            self.viewport = replace(
                end,
                centre=(x0 + (x1 - x0) * part, y0 + (y1 - y0) * part),
                scale=1 / ((1 - part) / start.scale + part / end.scale),
            )
        self.moved.emit()
