"""Fits the jumps on a map to its widget, and animates a misjump."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from time import perf_counter

from PySide6.QtCore import QEvent, QObject, QPointF, QRect, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from misjump.starmap.jump.course import BEFORE_LABELS, Motion
from misjump.starmap.jump.insets import Inset
from misjump.starmap.overlays.jump import JumpOverlay
from misjump.starmap.overlays.overlay import Overlay
from misjump.starmap.overlays.ship import ShipOverlay
from misjump.starmap.style import MapStyle
from misjump.starmap.viewport import Viewport
from misjump.ui.kit.map_view.camera import Camera, between
from misjump.ui.kit.theme import theme

_MILLISECONDS = 2200
_CLOSEST_START = 84
_REST_MS = 120
_PREPARING_SECONDS = 0.003


class JumpDisplay(QObject):
    def __init__(self, view: QWidget, camera: Camera) -> None:
        super().__init__(view)
        self._view, self._camera = view, camera
        self.size = 1.0
        """Of a jump's lines and words, besides the theme's text size."""
        self._subject: JumpOverlay | None = None
        """The jump that was last painted in full."""
        self._covered: tuple[QRect, ...] = ()
        self._painted_in = camera.viewport
        self._laid_out: tuple[JumpOverlay, Viewport] | None = None
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(view.update)
        self._prepared_for: tuple[object, ...] = ()
        self._steps: Iterator[object] = iter(())
        self._heard: set[QWidget] = set()
        """Those whose keys skip the animation."""
        camera.moved.connect(self._follow_camera)

    @property
    def is_playing(self) -> bool:
        return self._camera.progress < 1

    @property
    def insets(self) -> tuple[Inset, ...]:
        """As they were last painted."""
        return self._subject.insets(self._painted_in) if self._subject else ()

    def frame(self, jump: JumpOverlay) -> None:
        self._camera.frame(partial(self._framed, jump), glide=self._view.isVisible())

    def play(self, jump: JumpOverlay) -> None:
        """Any key in this window ends it, and so does any other move of the view."""
        if jump.is_astray and self._view.isVisible():
            self._camera.travel(partial(self._framed, jump), partial(_path, jump), _MILLISECONDS)
        else:
            self.frame(jump)

    def skip(self) -> None:
        if self.is_playing:
            self._camera.arrive()

    def view_at(self, point: QPointF) -> Viewport:
        view, pixel = self._camera.viewport, point.toPoint()
        return next(
            (each.seen_in(view) for each in self.insets if each.frame.contains(pixel)), view
        )

    def arranged(self, overlays: Sequence[Overlay], holds_insets: bool) -> list[Overlay]:
        """The lowest misjump is the subject, and any other jump gives way to it."""
        jumps = [each for each in overlays if isinstance(each, JumpOverlay)]
        subject = next((each for each in jumps if each.is_astray), None)
        if subject is None and holds_insets:
            subject = next(iter(jumps), None)

        def fitted(jump: JumpOverlay) -> JumpOverlay:
            is_minor = subject is not None and jump is not subject
            fixed = self.insets if holds_insets and not is_minor else None
            return replace(self._fitted(jump), is_minor=is_minor, fixed_insets=fixed)

        return [fitted(each) if isinstance(each, JumpOverlay) else each for each in overlays]

    def animated(self, overlays: Sequence[Overlay], style: MapStyle) -> list[Overlay]:
        """For the frame that is being painted."""
        jumps = (each for each in overlays if isinstance(each, JumpOverlay))
        awaits_words = self._subject is not None and self._subject.progress < 1
        self._subject = subject = next((each for each in jumps if not each.is_minor), None)
        if subject and subject.covered != self._covered:
            # Only the part under a card is repainted when it opens, but insets may have moved.
            self._covered = subject.covered
            self._view.update()
        view = self._camera.viewport
        has_moved, self._painted_in = view != self._painted_in, view
        if subject is None:
            return list(overlays)
        if not self.is_playing:
            self._subject = self._keeping_layout(subject, has_moved, awaits_words, style)
            return [self._subject if each is subject else each for each in overlays]
        progress, self._laid_out = self._camera.progress, None
        if Motion.at(progress).swing > 0.3:
            # The view is at rest, so these frames have time to spare.
            self._prepare(subject, style)
        self._subject = moving = replace(subject, progress=progress)
        landing = None if Motion.at(progress).labels else subject.actual
        return [
            moving if each is subject else each
            for each in overlays
            if not (isinstance(each, ShipOverlay) and each.hex == landing)
        ]

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The key goes on to its shortcut or its field."""
        if (
            isinstance(event, QKeyEvent)
            and event.type() != QEvent.Type.KeyRelease
            and not event.isAutoRepeat()
        ):
            self.skip()
        return False

    def _prepare(self, jump: JumpOverlay, style: MapStyle) -> bool:
        """Goes on laying out where the view is going, for part of a frame. Whether that is done."""
        wanted = jump, self._camera.destination, style
        if wanted != self._prepared_for:
            ratio = self._view.devicePixelRatioF()
            self._prepared_for, self._steps = wanted, jump.prepare(*wanted[1:], ratio)
            # Not in this frame, which shares its turn with whatever the click has changed.
            return False
        deadline = perf_counter() + _PREPARING_SECONDS
        return not any(perf_counter() > deadline for _ in self._steps)

    def _keeping_layout(
        self, jump: JumpOverlay, has_moved: bool, awaits_words: bool, style: MapStyle
    ) -> JumpOverlay:
        """Its insets and words find new places only once the view has come to rest."""
        view, earlier = self._painted_in, None
        if self._laid_out and self._laid_out[0] == jump:
            earlier = self._laid_out[1]
            if (earlier.width, earlier.height) != (view.width, view.height):
                earlier = None
        is_begun = awaits_words or self._prepared_for == (jump, view, style)
        if view != self._camera.destination:
            self._prepare(jump, style)
        elif earlier and has_moved:
            self._rest.start(_REST_MS)
        elif (is_begun or earlier not in (None, view)) and not self._prepare(jump, style):
            self._rest.start(0)
        else:
            self._laid_out = jump, view
            return jump
        return replace(jump, laid_out_in=earlier, progress=1.0 if earlier else BEFORE_LABELS)

    def _follow_camera(self) -> None:
        # Not at the very start, or the key that began it would end it too.
        is_moving, window = 0 < self._camera.progress < 1, self._view.window()
        # A filter on the whole application would be called for every event of every frame.
        wanted = {window, window.focusWidget() or window} if is_moving else set()
        for widget in filter(isValid, self._heard - wanted):
            widget.removeEventFilter(self)
        for widget in wanted - self._heard:
            widget.installEventFilter(self)
        self._heard = wanted

    def _fitted(self, jump: JumpOverlay) -> JumpOverlay:
        covered = covered_parts(self._view)
        return replace(jump, size=self.size * theme().text_scale / 100, covered=covered)

    def _framed(self, jump: JumpOverlay, frame: Viewport) -> Viewport:
        return self._fitted(jump).framed(frame)


def covered_parts(view: QWidget) -> tuple[QRect, ...]:
    """Where other widgets float over it."""
    parent = view.parentWidget()
    # A layout keeps its widgets apart, so only without one can they float over the map.
    beside = parent.children() if parent and parent.layout() is None else ()
    return tuple(
        each.geometry().translated(-view.pos())
        for each in beside
        if isinstance(each, QWidget) and each is not view and not each.isWindow()
        if not each.isHidden() and each.geometry().intersects(view.geometry())
    )


def _path(jump: JumpOverlay, start: Viewport, end: Viewport, progress: float) -> Viewport:
    """Close in for the swing, and then back with the arrow's tip."""
    motion, reach = Motion.at(progress), (jump.intended or jump.origin).parsecs_to(jump.origin)
    swept = (*jump.apex.ring(reach + 1), jump.origin)
    close = end.fitting(swept, 20, max(end.scale, _CLOSEST_START * max(1, end.height / 720)))
    if close.scale < 1.2 * end.scale:
        close = end
    return between(between(start, close, motion.approach), end, motion.stretch)
