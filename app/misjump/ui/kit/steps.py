"""Numbered pages of which one is open. The closed ones still show their answers in a line."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from misjump.ui.kit.labels import OneLine, tooltip


class _Heading(QPushButton):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.summary = OneLine()
        name = OneLine(title, bold=True)
        name.setFixedWidth(name.fontMetrics().horizontalAdvance("2  Conditions  "))
        layout = QHBoxLayout(self)
        layout.setContentsMargins(8, 0, 8, 0)
        layout.addWidget(name)
        layout.addWidget(self.summary, stretch=1)


class Steps(QWidget):
    def __init__(self, pages: dict[str, QWidget]) -> None:
        super().__init__()
        self._pages = pages
        self._headings: dict[str, _Heading] = {}
        self.current = next(iter(pages))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(1)
        for number, (title, page) in enumerate(pages.items(), start=1):
            heading = self._headings[title] = _Heading(f"{number}  {title}")
            heading.clicked.connect(partial(self._open_clicked, title))
            layout.addWidget(heading)
            layout.addWidget(page, stretch=1)
        self.open(self.current)

    def open(self, title: str) -> None:
        self.current = title
        # Closed before the other opens, or for a moment the panel would need room for both.
        for name in sorted(self._pages, key=lambda name: name == title):
            self._pages[name].setVisible(name == title)
            self._headings[name].setChecked(name == title)

    def heading(self, title: str) -> QPushButton:
        return self._headings[title]

    def summarise(self, title: str, summary: str) -> None:
        heading = self._headings[title]
        heading.summary.setText(summary)
        heading.setToolTip(tooltip(summary))
        heading.setAccessibleDescription(summary)

    def _open_clicked(self, title: str, _checked: bool = False) -> None:
        self.open(title)
