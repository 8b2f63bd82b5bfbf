"""The welcome: see a misjump, start a campaign, or open one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.ui.files.campaigns.recent import recent_campaigns
from misjump.ui.kit.buttons import Button, Kind
from misjump.ui.kit.controls import row, scrolling
from misjump.ui.kit.labels import Hint, Text, tooltip
from misjump.ui.kit.option_card import OptionCard
from misjump.ui.kit.theme import GAP, Size, theme
from misjump.ui.shell.welcome.picture import MisjumpPicture

_WIDTH = 540
_MOST_RECENT = 4
_PITCH = "Jumps, misjumps and ship battles for Traveller referees, on a map to show the table."


class WelcomePage(QWidget):
    left = Signal()
    """By its link, or by Escape."""

    def __init__(
        self, run: Callable[[str], object], open_file: Callable[[Path], object], way_out: str
    ) -> None:
        """``run`` takes a command's id, and ``way_out`` labels the link that closes the page."""
        super().__init__()
        self.setAccessibleName("Welcome")
        large = partial(OptionCard, is_large=True)
        self.see = large("play", "See a misjump", "Watch a jump go badly wrong", is_filled=True)
        self.new = large("plus", "Start a campaign", "Your setting, ship and crew, on one page")
        self.open = large("folder", "Open a campaign", "Carry on from a file")
        for card, command in ((self.see, "showcase"), (self.new, "new"), (self.open, "open")):
            card.clicked.connect(lambda _=False, command=command: run(f"campaign.{command}"))
        self.recent: list[OptionCard] = []
        for path in recent_campaigns()[:_MOST_RECENT]:
            self.recent.append(card := OptionCard("clock", path.stem, str(path.parent)))
            card.setToolTip(tooltip(str(path)))
            card.clicked.connect(lambda _=False, path=path: open_file(path))
        self.way_out = Button(way_out, self.left.emit, kind=Kind.LINK)
        self.manual = Button("Read the manual", partial(run, "help.manual"), kind=Kind.LINK)
        self._lay_out()
        self.setFocusProxy(self.see)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        choices = QWidget()
        layout = QVBoxLayout(choices)
        layout.setContentsMargins(theme().px(84), 20, theme().px(36), 20)
        layout.setSpacing(GAP + 2)
        layout.addStretch(4)
        layout.addWidget(Text("Misjump", Size.DISPLAY, bold=True))
        layout.addWidget(Hint(_PITCH, Size.HEADING))
        layout.addSpacing(18)
        for card in (self.see, self.new, self.open):
            layout.addWidget(card)
        if self.recent:
            layout.addSpacing(6)
            layout.addWidget(Hint("Recent", Size.CAPTION))
        for first in range(0, len(self.recent), 2):
            layout.addLayout(row(*self.recent[first : first + 2], gap=GAP + 2))
        layout.addSpacing(6)
        links = row(self.way_out, self.manual, gap=18)
        links.addStretch()
        layout.addLayout(links)
        layout.addStretch(5)
        side, picture = scrolling(choices), MisjumpPicture()
        side.setFixedWidth(theme().px(_WIDTH))
        self.setLayout(row(side, picture, stretch=picture, gap=0))
