"""Lets files be dropped anywhere on a window, and shows that they may be."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, QRectF, Qt
from PySide6.QtGui import QColor, QDropEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from misjump.files.reading import PICTURE_SUFFIXES
from misjump.ui.kit.icons import paint_icon
from misjump.ui.kit.theme import CORNER, Size, theme

_DRAGS = frozenset({QEvent.Type.DragEnter, QEvent.Type.DragMove, QEvent.Type.Drop})


def dropped_paths(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


class DropWatcher(QObject):
    """It watches the native window, which sees a drag before any widget does. Otherwise a text
    field would take a file's name for typing, and a board would refuse it."""

    def __init__(self, window: QWidget, take: Callable[[QMimeData], object]) -> None:
        super().__init__(window)
        self._window, self._take = window, take
        self._hint: _DropHint | None = None
        window.setAcceptDrops(True)
        window.installEventFilter(self)
        self._watch_native_window()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.Show:
            self._watch_native_window()
        elif kind == QEvent.Type.DragLeave:
            self._hide_hint()
        elif kind in _DRAGS and isinstance(event, QDropEvent) and self._wants(watched, event):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            if kind == QEvent.Type.Drop:
                self._hide_hint()
                self._take(event.mimeData())
            elif watched is not self._window:
                self._hint = self._hint or _DropHint(self._window)
            return True
        return False

    def _wants(self, watched: QObject, event: QDropEvent) -> bool:
        """Text and a lone picture, which may be a portrait, are offered to the widgets first."""
        paths = dropped_paths(event.mimeData())
        if not event.possibleActions() & Qt.DropAction.CopyAction:
            return False  # Taking it as a move would tell its source to delete it.
        if watched is self._window:
            return bool(paths) or (event.source() is None and event.mimeData().hasText())
        return len(paths) > 1 or any(path.suffix.lower() not in PICTURE_SUFFIXES for path in paths)

    def _watch_native_window(self) -> None:
        if native := self._window.windowHandle():
            native.installEventFilter(self)

    def _hide_hint(self) -> None:
        if self._hint:
            self._hint.hide()
            self._hint.deleteLater()
            self._hint = None


class _DropHint(QWidget):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(window.rect())
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, px, room = theme(), theme().px, QRectF(self.rect())
        ground = QColor(look.colours.window)
        ground.setAlphaF(0.9)
        middle = room.center()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(room, ground)
            painter.setPen(QPen(look.colours.accent, 2, Qt.PenStyle.DashLine))
            painter.drawRoundedRect(room.adjusted(16, 16, -16, -16), 2 * CORNER, 2 * CORNER)
            for place, name in enumerate(("person", "ship", "hexagon"), start=-1):
                icon = QRectF(middle.x() + px(56 * place - 18), middle.y() - px(70), px(36), px(36))
                paint_icon(painter, name, icon, look.colours.accent)
            for text, font, ink, down in (
                ("Drop to import", look.font(Size.TITLE, bold=True), look.colours.text, 0),
                ("Characters, ships, sectors or a campaign", look.font(), look.colours.quiet, 30),
            ):
                painter.setFont(font)
                painter.setPen(ink)
                painter.drawText(room.translated(0, px(down)), Qt.AlignmentFlag.AlignCenter, text)
