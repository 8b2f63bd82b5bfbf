"""Where characters or a ship are typed or pasted, and read as they change."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from misjump.campaign.sheets.sources import read_text
from misjump.ui.kit.background import ThreadedWork
from misjump.ui.kit.keys import ENTER
from misjump.ui.kit.theme import theme

_PROMPT = (
    "Type or paste a sheet, cells, a ship, or lines such as\n"
    "Nikki 7A8B96 Engineer (J-drive)-2, Mechanic 1, JoT-1"
)
_LONGEST_READ_AT_ONCE = 2000
"""Letters. More is read on a thread, so that typing never stalls."""


class TextField(QPlainTextEdit):
    entered = Signal()
    """On an empty line."""
    began_reading = Signal()
    was_read = Signal(object)
    """With its Source."""

    def __init__(self) -> None:
        super().__init__(placeholderText=_PROMPT, tabChangesFocus=True)
        self.setAccessibleName("Characters or a ship, typed or pasted")
        self._reading = ThreadedWork(self)
        self._fit()
        self.blockCountChanged.connect(self._fit)
        self.textChanged.connect(self._read)

    @property
    def is_reading(self) -> bool:
        return self._reading.is_running

    def add(self, text: str) -> None:
        """It is read on a thread, so that a dialog is not opened and filled in one stall."""
        if not text:
            return
        self.textChanged.disconnect(self._read)
        self.moveCursor(QTextCursor.MoveOperation.End)
        self.insertPlainText(f"\n\n{text}" if self.toPlainText().strip() else text)
        self.textChanged.connect(self._read)
        self._read_on_thread(self.toPlainText())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER:
            super().keyPressEvent(event)
        elif self.textCursor().block().text().strip() or not self.textCursor().atEnd():
            self.insertPlainText("\n")
        else:
            self.entered.emit()

    def _read(self) -> None:
        text = self.toPlainText()
        if len(text) > _LONGEST_READ_AT_ONCE:
            self._read_on_thread(text)
        else:
            self._reading.cancel()
            self.was_read.emit(read_text(text))

    def _read_on_thread(self, text: str) -> None:
        self._reading.start(lambda _job: read_text(text), self.was_read.emit)
        self.began_reading.emit()

    def _fit(self) -> None:
        self.setFixedHeight(theme().px(17 * min(6, max(2, self.blockCount())) + 20))
