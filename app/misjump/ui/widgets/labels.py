"""Labels and messages that show text as text. Left alone, Qt would read a name as HTML."""

from html import escape

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel, QMessageBox, QSizePolicy, QWidget


class Text(QLabel):
    """Plain text that wraps."""

    def __init__(self, text: str = "", size: float = 1.0, bold: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setText(text)
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * size)
        font.setBold(bold)
        self.setFont(font)

    def show_text(self, text: str) -> None:
        """With nothing to say, it takes no room."""
        self.setText(text)
        self.setVisible(bool(text))


class Hint(Text):
    """Quieter than the text around it."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text)
        self.setForegroundRole(QPalette.ColorRole.PlaceholderText)


class Problem(Text):
    """Why something cannot be done. Hidden while there is no reason."""

    def __init__(self) -> None:
        super().__init__(bold=True)
        self.hide()
        self._recolour()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._recolour()

    def _recolour(self) -> None:
        palette = self.palette()
        if palette.windowText().color() != bad_colour(palette):
            palette.setColor(QPalette.ColorRole.WindowText, bad_colour(palette))
            self.setPalette(palette)


class OneLine(Text):
    """Cut short with an ellipsis rather than make its panel wider."""

    def __init__(self, text: str = "", bold: bool = False) -> None:
        super().__init__(text, bold=bold)
        self.setWordWrap(False)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        room = self.contentsRect()
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, room.width())
        with QPainter(self) as painter:
            painter.drawText(room, self.alignment(), text)


def is_dark(palette: QPalette) -> bool:
    return palette.window().color().lightness() < 128


def good_colour(palette: QPalette) -> QColor:
    return QColor("#6fd68a" if is_dark(palette) else "#146c2e")


def bad_colour(palette: QPalette) -> QColor:
    return QColor("#ff8f87" if is_dark(palette) else "#b3261e")


def tooltip(text: str) -> str:
    """A tooltip has no plain mode, so the text is escaped and declared to be HTML."""
    return f"<p style='white-space:pre-wrap'>{escape(text)}</p>" if text else ""


def menu_text(text: str) -> str:
    """In a menu or on a button, a lone ampersand would vanish and underline the next letter."""
    return text.replace("&", "&&")


def message_box(parent: QWidget | None, title: str, text: str) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.Warning, title, "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def show_problem(parent: QWidget | None, title: str, text: str, details: str = "") -> None:
    box = message_box(parent, title, text)
    box.setDetailedText(details)
    box.open()
