"""Message boxes, and the heading that they share with every dialog."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QMessageBox,
    QWidget,
)
from shiboken6 import invalidate

from misjump.ui.kit.labels import OneLine, restyle
from misjump.ui.kit.theme import Size, theme

DIALOG_MARGIN = 22
_MESSAGE_WIDTH = 420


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
