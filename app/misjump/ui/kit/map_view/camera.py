"""Where the map is looking, and its glide from one view to the next."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, QVariantAnimation, Signal

from misjump.starmap.viewport import Viewport
from misjump.ui.kit.theme import theme

Framing = Callable[[Viewport], Viewport]
"""Chooses a view, given one of the right size."""

Path = Callable[[Viewport, Viewport, float], Viewport]
"""The view at some share of the time from the first view to the second."""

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
        self._path: Path = _eased
        self.progress = 1.0
        """Along a path given to ``travel``; at any other time, 1."""
        self._glide = QVariantAnimation(self)
        self._glide.setStartValue(0.0)
        self._glide.setEndValue(1.0)
        self._glide.valueChanged.connect(self._advance)

    def go(self, viewport: Viewport, glide: bool = False) -> None:
        self._framing = self._centre = None
        self._set_out(viewport, _eased, _GLIDE_MS if glide else 0)

    def travel(self, framing: Framing, path: Path, milliseconds: int) -> None:
        """As ``frame``, by a path of the caller's."""
        self._framing, self._centre = framing, None
        self._set_out(framing(self.destination), path, milliseconds)

    def arrive(self) -> None:
        self._glide.stop()
        self._advance(1.0)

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

    def _set_out(self, destination: Viewport, path: Path, milliseconds: int) -> None:
        self._glide.stop()
        self._departure, self.destination, self._path = self.viewport, destination, path
        if moves := bool(milliseconds and theme().has_motion):
            self._glide.setDuration(milliseconds)
            self._glide.start()
        self._advance(0.0 if moves else 1.0)

    def _advance(self, part: float) -> None:
        start, end = self._departure, self.destination
        self.progress = 1.0 if self._path is _eased else part
        self.viewport = end if part >= 1 else self._path(start, end, part)
        self.moved.emit()


def between(start: Viewport, end: Viewport, part: float) -> Viewport:
    """With the width in parsecs changing evenly, what both views show never leaves sight."""
    if part >= 1:
        return end
    (x0, y0), (x1, y1) = start.centre, end.centre
    scale = 1 / ((1 - part) / start.scale + part / end.scale) if part else start.scale
    return replace(end, centre=(x0 + (x1 - x0) * part, y0 + (y1 - y0) * part), scale=scale)


def _eased(start: Viewport, end: Viewport, part: float) -> Viewport:
    return between(start, end, part * part * (3 - 2 * part))
