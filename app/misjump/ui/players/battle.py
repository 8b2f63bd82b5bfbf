"""The page of the players' window that takes the map's place in a battle."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QHideEvent, QImage, QPaintDevice, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from misjump.campaign.knowledge import Knowledge
from misjump.handouts.battle.range_chart import players_chart
from misjump.handouts.battle.words import battle_text
from misjump.ui.kit.battle.ranges import RangeStrip, strip_height
from misjump.ui.kit.battle.shots import Shots
from misjump.ui.kit.board.layout import is_big
from misjump.ui.kit.theme import theme
from misjump.ui.kit.tokens import Face
from misjump.ui.players.battle_plan import PlanPicture
from misjump.ui.players.battle_words import battle_columns
from misjump.ui.players.column import LEAST_TYPE

_COPIED = QSize(1600, 900)
_UNITS_WIDE, _UNITS_HIGH = 68, 38
"""The page is at least so large, in units of its ordinary text's height."""
_MOST_WITH_FIGURES = 2
"""Ships. With more, the Thrust to change each range would crowd out the missiles."""
_SHIP_SHARE, _BIG_SHIP_SHARE = 0.38, 0.46


class BattlePicture:
    """The whole page, laid out at one size."""

    def __init__(self, known: Knowledge, size: QSize) -> None:
        view = known.battle
        assert view is not None
        faces = {one.name: Face(*one) for one in known.crew}
        unit = min(size.width() / _UNITS_WIDE, size.height() / _UNITS_HIGH)
        self._page = QRectF(0, 0, size.width(), size.height())
        inside = self._page.adjusted(1.2 * unit, 0.9 * unit, -1.2 * unit, -0.7 * unit)
        share = _BIG_SHIP_SHARE if is_big(view.ship.ship) else _SHIP_SHARE
        ship = QRectF(inside.left(), inside.top(), inside.width() * share, inside.height())
        self.plan = PlanPicture(view, faces, ship, unit)
        chart, right = players_chart(view), inside.adjusted(ship.width() + 1.4 * unit, 0, 0, 0)
        if len(chart.lanes) > _MOST_WITH_FIGURES:
            bare = (lane._replace(remark="", short_remark="") for lane in chart.lanes)
            chart = chart._replace(lanes=tuple(bare))
        strip = QRectF(
            right.left(), right.top(), right.width(), strip_height(chart, LEAST_TYPE * unit)
        )
        self.strip = RangeStrip(chart, strip, LEAST_TYPE * unit)
        right.setTop(strip.bottom())
        self.columns = battle_columns(view, faces, right, unit)

    def painting(self, device: QPaintDevice) -> Iterator[None]:
        with QPainter(device) as painter:
            painter.fillRect(
                self._page.adjusted(0, 0, 1, 1),
                theme().colours.map if theme().is_dark else theme().colours.window,
            )
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            yield
            self.plan.paint(painter)
            yield
            self.strip.paint(painter)
            for column in self.columns:
                column.paint(painter)


def painting_battle(known: Knowledge, take: Callable[[QImage], object]) -> Iterator[None]:
    """In steps, as a picture to paste into a chat."""
    picture, image = BattlePicture(known, _COPIED), QImage(_COPIED, QImage.Format.Format_RGB32)
    yield
    yield from picture.painting(image)
    take(image)


class _Still:
    """The page without its shots. Its steps go on from wherever they were left."""

    def __init__(self, known: Knowledge, size: QSize, ratio: float) -> None:
        self._made_for = known, size, ratio, theme().is_dark, theme().text_scale
        self.picture = BattlePicture(known, size)
        self._image = QImage(size * ratio, QImage.Format.Format_RGB32)
        self._image.setDevicePixelRatio(ratio)
        self.steps = self.picture.painting(self._image)

    def suits(self, known: Knowledge, size: QSize, ratio: float) -> bool:
        return self._made_for == (known, size, ratio, theme().is_dark, theme().text_scale)

    def finished(self) -> QImage:
        for _ in self.steps:
            pass
        return self._image


class BattlePage(QWidget):
    """It paints its picture once, and the shots over that."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("The battle")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._known: Knowledge | None = None
        self._still: _Still | None = None
        self._next: _Still | None = None
        self._was_glowing = False
        self.shots = Shots(self)
        self.shots.advanced.connect(self._show_shots)

    @property
    def picture(self) -> BattlePicture | None:
        return self._still.picture if self._still else None

    def getting_ready(self, known: Knowledge) -> Iterator[None]:
        """Lays it out and paints it unseen, ahead of ``show_knowledge``."""
        if known.battle and known != self._known:
            self._next = _Still(known, self.window().size(), self.devicePixelRatioF())
            yield
            for _ in self._next.steps:
                yield

    def show_knowledge(self, known: Knowledge) -> None:
        self._known, view = known, known.battle
        if view:
            self.shots.follow(view.ship.ship.name, view.events)
        else:
            self.shots.forget()
        self.setAccessibleDescription(battle_text(view) if view else "")
        self._still, self._next = self._next if view else None, None
        self.update()

    def hideEvent(self, event: QHideEvent) -> None:
        self.shots.forget()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (self._known and self._known.battle):
            return
        wanted = self._known, self.size(), self.devicePixelRatioF()
        if not (self._still and self._still.suits(*wanted)):
            self._still = _Still(*wanted)
        image, picture = self._still.finished(), self._still.picture
        with QPainter(self) as painter:
            painter.drawImage(0, 0, image)
            self.shots.paint(painter, picture.strip)
            picture.plan.paint_hits(painter, self.shots.glows())

    def _show_shots(self) -> None:
        is_glowing = bool(self.shots.glows())
        if self.picture:
            self.update(self.picture.strip.room.toAlignedRect())
            if is_glowing or self._was_glowing:
                self.update(self.picture.plan.room.toAlignedRect().adjusted(-8, -8, 8, 8))
        self._was_glowing = is_glowing
