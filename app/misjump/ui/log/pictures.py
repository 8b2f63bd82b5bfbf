"""Pictures of logged jumps, each painted when first in sight, between the window's events."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from misjump.handouts.maps.jump_picture import jump_overlay
from misjump.rules.jump.result import Result
from misjump.starmap.overlays.overlay import paint_overlays
from misjump.starmap.painter import MapPainter
from misjump.starmap.style import load_style
from misjump.starmap.viewport import Viewport
from misjump.ui.kit.background import SlicedWork
from misjump.ui.kit.theme import theme
from misjump.ui.session import Session


class _Wanted(NamedTuple):
    jump: Result
    width: int
    height: int
    pixel_ratio: float


class JumpPictures(QObject):
    """For one widget, which is updated as each is finished."""

    def __init__(self, session: Session, widget: QWidget, most_kept: int, corner: int) -> None:
        super().__init__(widget)
        self._session = session
        self._widget = widget
        self._most_kept = most_kept
        self._corner = corner
        self._kept: dict[_Wanted, QPixmap] = {}
        self._waiting: list[_Wanted] = []
        self._work = SlicedWork(self)
        session.atlas_changed.connect(self._forget)
        theme().changed.connect(self._forget)

    @property
    def is_idle(self) -> bool:
        return not self._work.is_running

    def paint(self, painter: QPainter, room: QRectF, jump: Result) -> None:
        """An empty frame, until the picture is ready."""
        wanted = _Wanted(jump, int(room.width()), int(room.height()), self._pixel_ratio())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if picture := self._kept.pop(wanted, None):
            self._kept[wanted] = picture
            painter.drawPixmap(room.topLeft(), picture)
        elif wanted not in self._waiting:
            self._waiting.append(wanted)
            if self.is_idle:
                self._work.start(self._paint_waiting(), self._widget.update, slice_seconds=0)
        painter.setPen(theme().colours.edge)
        painter.setBrush(Qt.BrushStyle.NoBrush if picture else theme().colours.map)
        painter.drawRoundedRect(room.adjusted(0.5, 0.5, -0.5, -0.5), self._corner, self._corner)

    def _pixel_ratio(self) -> float:
        return self._widget.devicePixelRatioF()

    def _paint_waiting(self) -> Iterator[None]:
        while self._waiting and self._widget.isVisible():
            wanted = self._waiting[0]
            self._kept[wanted] = self._painted(wanted)
            if len(self._kept) > self._most_kept:
                del self._kept[next(iter(self._kept))]
            # The widget asks again for those that are still in sight.
            self._waiting.clear()
            self._widget.update()
            yield
        self._waiting.clear()

    def _painted(self, wanted: _Wanted) -> QPixmap:
        jump, width, height, ratio = wanted
        picture = QPixmap(round(width * ratio), round(height * ratio))
        picture.setDevicePixelRatio(ratio)
        room, atlas = QRectF(0, 0, width, height), self._session.atlas
        with QPainter(picture) as painter:
            overlay = jump_overlay(atlas, jump)
            view = Viewport((0, 0), 1, width, height).fitting(overlay.hexes, height // 4, 96)
            MapPainter(load_style()).paint(painter, atlas, view)
            paint_overlays(painter, view, load_style(), [overlay])
        rounded = QPixmap(picture.size())
        rounded.setDevicePixelRatio(ratio)
        rounded.fill(Qt.GlobalColor.transparent)
        with QPainter(rounded) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(Qt.GlobalColor.black)
            painter.drawRoundedRect(room, self._corner, self._corner)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            painter.drawPixmap(0, 0, picture)
        return rounded

    def _forget(self) -> None:
        self._kept.clear()
        self._widget.update()
