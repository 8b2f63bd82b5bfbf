"""A window for reading pages, with their list beside them and a search through them all."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut, QTextCursor, QTextDocument
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from misjump.ui.kit.buttons import icon_button
from misjump.ui.kit.controls import column, row
from misjump.ui.kit.dialogs import Dialog
from misjump.ui.kit.labels import Problem
from misjump.ui.kit.theme import GAP, Size, theme
from misjump.ui.shell.help.page_view import PageView, fill
from misjump.ui.shell.help.pages import Page


class Reader(Dialog):
    def __init__(
        self, parent: QWidget, title: str, pages: Sequence[Page], nameplate: QWidget | None = None
    ) -> None:
        super().__init__(title, parent, is_kept=True)
        self.setWindowFlags(Qt.WindowType.Window)
        self.resize(1040, 680)
        self._rows: dict[Path, int] = {}
        self._trail: list[tuple[Path, int]] = []
        self.contents = QListWidget()
        self.contents.setAccessibleName("Contents")
        self.contents.setProperty("kind", "contents")
        self.contents.ensurePolished()  # Or its rows would be measured without their padding.
        self._list(pages)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.setCurrentRow(0)
        self.view = PageView(self._chosen())
        self.back = icon_button("left", "Back", self._go_back)
        self.back.setEnabled(False)
        self.sought = QLineEdit(placeholderText="Find in every page", clearButtonEnabled=True)
        self.sought.setAccessibleName("Find in every page")
        self.sought.setProperty("kind", "search")
        self.problem = Problem()
        self._lay_out(nameplate)
        self._connect()
        self.view.setFocus()

    def go_to(self, path: Path, anchor: str = "") -> None:
        self._trail.append((self.view.path, self.view.verticalScrollBar().value()))
        self._show(path, anchor)

    def _list(self, pages: Sequence[Page]) -> None:
        for group, members in groupby(pages, lambda page: page.group):
            if group:
                heading = QListWidgetItem(group.upper(), self.contents)
                heading.setFlags(Qt.ItemFlag.NoItemFlags)
                heading.setFont(theme().font(Size.CAPTION, bold=True))
                heading.setSizeHint(QSize(0, theme().px(38)))
                heading.setTextAlignment(Qt.AlignmentFlag.AlignBottom)
            for page in members:
                self._rows[page.path.resolve()] = self.contents.count()
                self.contents.addItem(page.title)

    def _chosen(self) -> Path:
        return next(path for path, at in self._rows.items() if at >= self.contents.currentRow())

    def _lay_out(self, nameplate: QWidget | None) -> None:
        side = column(*filter(None, (nameplate, self.contents)), stretch=self.contents, gap=14)
        side.setFixedWidth(theme().px(230))
        previous = icon_button("up", "Find the previous", self._find_previous)
        next_ = icon_button("down", "Find the next", self._find_next)
        reading = QVBoxLayout()
        reading.setSpacing(GAP)
        reading.addLayout(row(self.back, self.sought, previous, next_, stretch=self.sought, gap=4))
        reading.addWidget(self.problem)
        reading.addWidget(self.view, stretch=1)
        layout = row(side, gap=14)
        layout.addLayout(reading, stretch=1)
        self.setLayout(layout)

    def _connect(self) -> None:
        self.contents.currentRowChanged.connect(self._turn_to)
        self.view.followed.connect(self.go_to)
        self.sought.returnPressed.connect(self._find_next)
        self.sought.textChanged.connect(self.problem.hide)
        keys = QKeySequence.StandardKey
        for key, run in (
            (keys.Find, self._start_finding),
            (keys.FindNext, self._find_next),
            (keys.FindPrevious, self._find_previous),
            (keys.Back, self._go_back),
            (keys.Close, self.close),
        ):
            QShortcut(key, self).activated.connect(run)

    def _turn_to(self) -> None:
        self.go_to(self._chosen())

    def _show(self, path: Path, anchor: str = "") -> None:
        self.view.show_page(path, anchor)
        self.back.setEnabled(bool(self._trail))
        if path in self._rows:
            with QSignalBlocker(self.contents):
                self.contents.setCurrentRow(self._rows[path])

    def _go_back(self) -> None:
        if self._trail:
            path, height = self._trail.pop()
            self._show(path)
            self.view.scroll_to(height)

    def _start_finding(self) -> None:
        self.sought.setFocus()
        self.sought.selectAll()

    def _find_next(self) -> None:
        self._find(1, QTextDocument.FindFlag(0), QTextCursor.MoveOperation.Start)

    def _find_previous(self) -> None:
        self._find(-1, QTextDocument.FindFlag.FindBackward, QTextCursor.MoveOperation.End)

    def _find(
        self, step: int, way: QTextDocument.FindFlag, beginning: QTextCursor.MoveOperation
    ) -> None:
        """On this page, then on each of the others in turn, and round to this one again."""
        text = self.sought.text().strip()
        if not text or self.view.find(text, way):
            return
        paths = list(self._rows)
        here = paths.index(self._chosen())
        for turned in range(1, len(paths) + 1):
            path = paths[(here + step * turned) % len(paths)]
            document = QTextDocument()
            fill(document, path)
            if not document.find(text).isNull():
                self.go_to(path)
                self.view.moveCursor(beginning)
                self.view.find(text, way)
                return
        self.problem.show_text(f"No page has “{text}”.")
