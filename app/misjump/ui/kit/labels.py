"""Labels that show text as text. Left alone, Qt would read a name as HTML."""

from html import escape

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QLabel,
    QSizePolicy,
    QWidget,
)

from misjump.ui.kit.theme import Size, Tone


def restyle(widget: QWidget, name: str, value: str | bool) -> None:
    """Changes a property that the style sheet looks at."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().polish(widget)
            widget.updateGeometry()
            widget.update()


class Text(QLabel):
    """Plain text that wraps."""

    def __init__(
        self, text: str = "", size: Size = Size.BODY, bold: bool = False, tone: Tone = Tone.PLAIN
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setText(text)
        self.setProperty("textSize", size.name.lower())
        self.setProperty("strong", bold)
        self.set_tone(tone)

    def set_tone(self, tone: Tone) -> None:
        self.tone = tone
        restyle(self, "tone", tone.value)

    def show_text(self, text: str) -> None:
        """With nothing to say, it takes no room."""
        self.setText(text)
        # Shown before it has a parent, it would be a window of its own.
        if self.parentWidget() or not text:
            self.setVisible(bool(text))
        else:
            self.setAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide, False)


class Hint(Text):
    """Quieter than the text around it."""

    def __init__(self, text: str = "", size: Size = Size.BODY) -> None:
        super().__init__(text, size, tone=Tone.QUIET)


class Problem(Text):
    """Why something cannot be done. Hidden while there is no reason."""

    def __init__(self) -> None:
        super().__init__(tone=Tone.HARM)
        self.hide()


class OneLine(Text):
    """Cut short with an ellipsis rather than make its panel wider."""

    def __init__(
        self, text: str = "", size: Size = Size.BODY, bold: bool = False, tone: Tone = Tone.PLAIN
    ) -> None:
        super().__init__(text, size, bold, tone)
        self.setWordWrap(False)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        # Qt measures a label in whole pixels and elides in fractions.
        return super().sizeHint() + QSize(1, 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        room = self.contentsRect()
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, room.width())
        with QPainter(self) as painter:
            painter.drawText(room, self.alignment(), text)


def tooltip(text: str) -> str:
    """A tooltip has no plain mode, so the text is escaped and declared to be HTML."""
    return f"<p style='white-space:pre-wrap'>{escape(text)}</p>" if text else ""


def menu_text(text: str) -> str:
    """In a menu or on a button, a lone ampersand would vanish and underline the next letter."""
    return text.replace("&", "&&")
