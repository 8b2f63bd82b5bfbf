"""What dialogs share. None blocks: a question calls back with its answer, or never if cancelled."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QHeaderView,
    QMessageBox,
    QToolButton,
    QTreeView,
    QWidget,
)
from shiboken6 import isValid

from misjump.ui.kit.icons import icon
from misjump.ui.kit.keys import press_focused_button
from misjump.ui.kit.labels import Hint
from misjump.ui.kit.messages import DIALOG_MARGIN, DialogHeading, message_box
from misjump.ui.kit.tab_order import step_in_layout_order
from misjump.ui.kit.theme import GAP, theme
from misjump.ui.kit.waiting_clicks import in_next_turn

Then = Callable[[], object]
_WithFile = Callable[[Path], object]
_LAPTOP_HEIGHT = 660
_NOT_YET_OPEN = -1
"""As a dialog's result, which closing it replaces."""
_ARROWS = {"backButton": "left", "forwardButton": "right", "toParentButton": "up"}


class Dialog(QDialog):
    """It has its heading and margins already. Unless it is kept, closing deletes it.

    A field's label sits beside it. Only a list, a table or a group of fields is headed from above.
    """

    def __init__(self, title: str, parent: QWidget | None, *, is_kept: bool = False) -> None:
        super().__init__(parent)
        self.heading = DialogHeading(self, title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, not is_kept)

    def open(self) -> None:
        open_in_steps(self, *self.last_steps())

    def last_steps(self) -> Sequence[Then]:
        """Of building it, where that would take too long in one turn. They come before it shows."""
        return ()

    def ok_and_cancel(self, verb: str = "Save") -> QDialogButtonBox:
        """For the caller to lay out. ``verb`` labels the filled button: say what will happen."""
        standard = QDialogButtonBox.StandardButton
        buttons = _button_box(self, standard.Ok | standard.Cancel)
        self.ok_button = buttons.button(standard.Ok)
        self.ok_button.setText(verb)
        # Not by being the default, which follows the focus from one button to the next.
        self.ok_button.setProperty("kind", "default")
        # A shortcut, so that it works in a field that keeps Enter for a new line.
        keys = QShortcut(self)
        keys.setAutoRepeat(False)
        keys.setKeys([QKeySequence("Ctrl+Return"), QKeySequence("Ctrl+Enter")])
        keys.activated.connect(self._press_filled_button)
        return buttons

    def close_only(self) -> QDialogButtonBox:
        """For a dialog that shows something, or whose changes count at once."""
        return _button_box(self, QDialogButtonBox.StandardButton.Close)

    def resize_within_window(self, width: int, height: int) -> None:
        """For a long list: as tall as the window behind it allows."""
        behind = self.parentWidget()
        room = behind.window().height() - 2 * DIALOG_MARGIN if behind else 0
        self.resize(width, min(height, max(room, _LAPTOP_HEIGHT)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not press_focused_button(self, event):
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return step_in_layout_order(self, forwards)

    def _press_filled_button(self) -> None:
        if focused := self.focusWidget():
            # What is half typed counts once the focus has left it.
            focused.clearFocus()
            focused.setFocus()
        if self.ok_button.isVisible():
            self.ok_button.click()


class Subtitle(Hint):
    """The first thing in a dialog's layout, with room between it and the controls."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.setContentsMargins(0, 0, 0, GAP)


def open_in_steps(dialog: QDialog, *first: Then) -> None:
    """Each step has a turn of its own, as have styling the dialog, laying it out and showing it."""

    def take(step: Then, *rest: Then) -> None:
        if isValid(dialog) and dialog.result() == _NOT_YET_OPEN:
            step()
            if rest:
                in_next_turn(dialog, partial(take, *rest))

    def lay_out() -> None:
        if layout := dialog.layout():
            layout.activate()

    def show() -> None:
        other = QApplication.activeModalWidget()
        is_alike = type(other) is type(dialog) and other.parent() is dialog.parent()
        if is_alike and other is not dialog:
            dialog.reject()  # The second click of a double-click.
        else:
            QDialog.open(dialog)

    dialog.setResult(_NOT_YET_OPEN)
    in_next_turn(dialog, partial(take, *first, dialog.ensurePolished, lay_out, show))


def _button_box(dialog: QDialog, kinds: QDialogButtonBox.StandardButton) -> QDialogButtonBox:
    buttons = QDialogButtonBox(kinds)
    buttons.setContentsMargins(0, GAP, 0, 0)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    return buttons


def ask(
    parent: QWidget, title: str, text: str, choices: Mapping[str, Then], cancel: str = "Cancel"
) -> None:
    """The first choice is the default, and is filled."""
    box = message_box(parent, title, text)
    buttons = [box.addButton(label, QMessageBox.ButtonRole.AcceptRole) for label in choices]
    refusal = box.addButton(QMessageBox.StandardButton.Cancel)
    refusal.setText(cancel)
    box.setEscapeButton(refusal)
    box.setDefaultButton(buttons[0])
    for button, then in zip(buttons, choices.values(), strict=True):
        button.clicked.connect(lambda _=False, then=then: then())
    box.open()


def ask_file_to_open(
    parent: QWidget, title: str, kinds: str, then: _WithFile, folder: Path | None = None
) -> None:
    """``kinds`` is a Qt filter, such as ``Campaigns (*.yaml)``. "All files" is added to it."""
    dialog = _file_dialog(parent, title, kinds, then, folder)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    open_in_steps(dialog)


def ask_file_to_save(
    parent: QWidget, title: str, kinds: str, then: _WithFile, offered: Path, suffix: str
) -> None:
    """A name that is typed without an ending gains ``suffix``."""
    dialog = _file_dialog(parent, title, kinds, then, offered.parent)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(offered.name)
    open_in_steps(dialog)


def _file_dialog(
    parent: QWidget, title: str, kinds: str, then: _WithFile, folder: Path | None
) -> QFileDialog:
    # With no folder, Qt starts in the one that was last used.
    start = "" if folder in (None, Path()) else str(folder)
    dialog = file_dialog(parent, title, start, f"{kinds};;All files (*)")
    dialog.accepted.connect(lambda: then(Path(dialog.selectedFiles()[0])))
    return dialog


def file_dialog(parent: QWidget, title: str, folder: str, kinds: str = "") -> QFileDialog:
    """The desktop's, or else Qt's own, whose black arrows and narrow columns are put right."""
    dialog = QFileDialog(parent, title, folder, kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if files := dialog.findChild(QTreeView, "treeView"):
        dialog.resize(theme().px(880), theme().px(520))
        late = QDateTime(2088, 12, 28, 22, 58, 0)
        date = QLocale.system().toString(late, QLocale.FormatType.ShortFormat)
        _set_columns(files, ("1,000.00 MiB", "YAML document", date), padding=24)
        for name, arrow in _ARROWS.items():
            if button := dialog.findChild(QToolButton, name):
                button.setIcon(icon(arrow, theme().colours.text, button))
        if places := dialog.findChild(QWidget, "sidebar"):
            places.setMinimumWidth(theme().px(150))
    return dialog


def _set_columns(view: QTreeView, widest: Sequence[str], padding: int) -> None:
    """A flat list that never scrolls sideways. The first column takes the spare room.

    Each of the rest fits its text in ``widest``.
    """
    view.setRootIsDecorated(False)
    view.setUniformRowHeights(True)
    view.setAllColumnsShowFocus(True)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    header = view.header()
    header.setStretchLastSection(False)
    header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    for column, text in enumerate(widest, start=1):
        header.resizeSection(column, view.fontMetrics().horizontalAdvance(text) + padding)
