"""Pictures of logged jumps, each painted when first in sight, between the window's events."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from misjump.atlas.atlas import Atlas
from misjump.atlas.system.scene import SystemScene
from misjump.campaign.system_scenes import is_told_in_system, system_scene
from misjump.handouts.maps.jump_picture import jump_overlay, jump_view, paint_jump
from misjump.rules.jump.result import Result
from misjump.starmap.canvas import Canvas
from misjump.starmap.overlays.jump import JumpOverlay, is_thumbnail
from misjump.starmap.overlays.overlay import paint_overlays
from misjump.starmap.painter import shared_painter
from misjump.starmap.system.marks import SystemFrame
from misjump.starmap.system.picture import SystemPicture
from misjump.starmap.viewport import Viewport
from misjump.ui.kit.background import SlicedWork
from misjump.ui.kit.map_view.view import map_style
from misjump.ui.kit.theme import theme
from misjump.ui.session import Session

_SLICE_SECONDS = 0.004
_DELAY_MS = 20
"""So that the rest of the page is painted first."""
_TILE = 200
_THUMBNAIL_MARKS = 0.26


class _Wanted(NamedTuple):
    jump: Result
    width: int
    height: int
    pixel_ratio: float
    scene: SystemScene | None
    """Drawn in place of the hexes, for a jump that went wrong inside a system."""


class JumpPictures(QObject):
    """For one widget. As each is finished the widget is updated, and so asks for the next."""

    def __init__(self, session: Session, widget: QWidget, most_kept: int, corner: int) -> None:
        super().__init__(widget)
        self._session = session
        self._widget = widget
        self._most_kept = most_kept
        self._corner = corner
        self._kept: dict[_Wanted, QPixmap] = {}
        self._work = SlicedWork(self)
        session.atlas_changed.connect(self._forget)
        theme().changed.connect(self._forget)

    @property
    def is_idle(self) -> bool:
        return not self._work.is_running

    def paint(self, painter: QPainter, room: QRectF, jump: Result) -> None:
        """An empty frame, until the picture is ready."""
        ratio = self._widget.devicePixelRatioF()
        wanted = _Wanted(jump, int(room.width()), int(room.height()), ratio, self._scene(jump))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if picture := self._kept.pop(wanted, None):
            self._kept[wanted] = picture
            painter.drawPixmap(room.topLeft(), picture)
        elif self.is_idle:
            self._work.start(
                self._make(wanted),
                self._widget.update,
                slice_seconds=_SLICE_SECONDS,
                delay_ms=_DELAY_MS,
            )
        painter.setPen(theme().colours.edge)
        painter.setBrush(Qt.BrushStyle.NoBrush if picture else theme().colours.map)
        painter.drawRoundedRect(room.adjusted(0.5, 0.5, -0.5, -0.5), self._corner, self._corner)

    def cancel(self) -> None:
        self._work.cancel()
        self._widget.update()

    def _scene(self, jump: Result) -> SystemScene | None:
        if not is_told_in_system(jump):
            return None
        scene = system_scene(self._session.campaign, self._session.atlas, jump.actual, jump)
        # The times would be those of the ship as it is today.
        return scene and replace(scene, times=())

    def _make(self, wanted: _Wanted) -> Iterator[None]:
        picture = _blank(wanted)
        steps = _painting(picture, self._session.atlas, wanted)
        while self._widget.isVisible():
            if not next(steps, False):
                self._kept[wanted] = _rounded(picture, wanted, self._corner)
                if len(self._kept) > self._most_kept:
                    del self._kept[next(iter(self._kept))]
                return
            yield

    def _forget(self) -> None:
        self._kept.clear()
        self.cancel()


def _blank(wanted: _Wanted) -> QPixmap:
    picture = QPixmap(QSize(wanted.width, wanted.height) * wanted.pixel_ratio)
    picture.setDevicePixelRatio(wanted.pixel_ratio)
    picture.fill(Qt.GlobalColor.transparent)
    return picture


def _painting(picture: QPixmap, atlas: Atlas, wanted: _Wanted) -> Iterator[bool]:
    """A large one goes a tile at a time, since tracing its sectors' borders would be a stall."""
    frame, style = Viewport((0, 0), 1, wanted.width, wanted.height), map_style()
    if wanted.scene:
        is_small = is_thumbnail(frame)
        size = _THUMBNAIL_MARKS if is_small else min(1.0, max(0.8, frame.height / 480))
        room = SystemFrame(frame.width, frame.height, size, is_labelled=not is_small)
        with QPainter(picture) as painter:
            SystemPicture(wanted.scene, room, style).paint(painter)
        return
    if is_thumbnail(frame):
        with QPainter(picture) as painter:
            paint_jump(painter, QRectF(0, 0, frame.width, frame.height), atlas, wanted.jump, style)
        return
    view, overlays = jump_view(jump_overlay(atlas, wanted.jump), frame)
    jumps = [each for each in overlays if isinstance(each, JumpOverlay)]
    insets = [inset for jump in jumps for inset in jump.insets(view)]
    # The insets are painted here only so that their sectors are laid out in advance.
    for part in (*(inset.view for inset in insets), view):
        canvas = Canvas(atlas, part, wanted.pixel_ratio, style.colours.ground, None)
        while not canvas.is_finished:
            yield True
            canvas.work(shared_painter(style), _TILE, deadline=0)
    for jump in jumps:
        yield from (True for _ in jump.prepare(view, style, wanted.pixel_ratio))
    yield True
    with QPainter(picture) as painter:
        canvas.show(painter, view, style.colours.ground)
        paint_overlays(painter, view, style, overlays)


def _rounded(picture: QPixmap, wanted: _Wanted, corner: int) -> QPixmap:
    rounded = _blank(wanted)
    with QPainter(rounded) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(Qt.GlobalColor.black)
        painter.drawRoundedRect(0, 0, wanted.width, wanted.height, corner, corner)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.drawPixmap(0, 0, picture)
    return rounded
