"""Labels and messages that show text as text. Left alone, Qt would read a name as HTML."""

from html import escape

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QLabel,
    QMessageBox,
    QSizePolicy,
    QWidget,
)
from shiboken6 import invalidate

from misjump.ui.kit.theme import Size, Tone, theme

DIALOG_MARGIN = 22
_MESSAGE_WIDTH = 420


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


class DialogHeading(OneLine):
    """Repeats a dialog's title inside it, since macOS shows none on a sheet or a message box.

    It lies in the dialog's top margin, so the dialog may have any layout.
    """

    def __init__(self, dialog: QDialog, title: str, size: Size = Size.TITLE) -> None:
        super().__init__(title, size, bold=True)
        self.setParent(dialog)
        self.setFixedHeight(round(theme().px(size) * 1.4))
        self.move(DIALOG_MARGIN, DIALOG_MARGIN - 4)
        top = self.geometry().bottom() + size // 2 + 2
        dialog.setContentsMargins(DIALOG_MARGIN, top, DIALOG_MARGIN, DIALOG_MARGIN)
        dialog.setWindowTitle(title)
        dialog.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(watched, QDialog):
            if event.type() == QEvent.Type.Resize:
                self.resize(watched.width() - 2 * DIALOG_MARGIN, self.height())
            elif event.type() == QEvent.Type.WindowTitleChange:
                self.setText(watched.windowTitle())
            elif event.type() == QEvent.Type.Polish and (layout := watched.layout()):
                layout.setContentsMargins(0, 0, 0, 0)
        return False


class _MessageBox(QMessageBox):
    def __init__(self, parent: QWidget | None, title: str) -> None:
        super().__init__(parent)
        self.setOption(QMessageBox.Option.DontUseNativeDialog)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.heading = DialogHeading(self, title, Size.HEADING)

    def showEvent(self, event: QShowEvent) -> None:
        if filled := self.defaultButton() or self.button(QMessageBox.StandardButton.Ok):
            restyle(filled, "kind", "default")
        if isinstance(grid := self.layout(), QGridLayout):
            # Qt indents the text even when there is no icon.
            if (first := grid.itemAtPosition(0, 0)) and (indent := first.spacerItem()):
                indent.changeSize(0, 0)
                # Qt deletes it unknown to PySide, which would take a later object for it.
                invalidate(indent)
            parts = self.heading, *self.findChildren(QDialogButtonBox)
            least = max(theme().px(_MESSAGE_WIDTH), *(each.sizeHint().width() for each in parts))
            grid.setColumnMinimumWidth(grid.columnCount() - 1, least)
            grid.setColumnStretch(grid.columnCount() - 1, 1)
            grid.setContentsMargins(0, 0, 0, 0)
            grid.setHorizontalSpacing(0)
            grid.setVerticalSpacing(10)
        super().showEvent(event)


def message_box(parent: QWidget | None, title: str, text: str) -> QMessageBox:
    """Its default button is filled."""
    box = _MessageBox(parent, title)
    box.setText(text)
    return box


def show_problem(parent: QWidget | None, title: str, text: str, details: str = "") -> None:
    box = message_box(parent, title, text)
    box.setDetailedText(details)
    box.open()
