"""The offer, at the top of the map, to chart the sector where a misjump has ended."""

from collections.abc import Callable

from misjump.ui.kit.buttons import Button, icon_button
from misjump.ui.kit.cards import Card
from misjump.ui.kit.controls import column, row
from misjump.ui.kit.icons import Icon
from misjump.ui.kit.labels import OneLine
from misjump.ui.kit.theme import Size, Tone

_Run = Callable[[], object]


class UnchartedNotice(Card):
    def __init__(self, generate: _Run, download: _Run, dismiss: _Run) -> None:
        super().__init__(floats=True)
        self.setAccessibleName("Uncharted space")
        self.sector = OneLine(size=Size.CAPTION, tone=Tone.QUIET)
        self.generate = Button("Generate it", generate, "Fill it with invented worlds", icon="dice")
        self.download = Button("Download it…", download, "From Traveller Map", icon="download")
        self.dismiss = icon_button("close", "Dismiss", dismiss)
        words = column(
            OneLine("The misjump ends in uncharted space", bold=True), self.sector, gap=1
        )
        icon = Icon("warning", Tone.WARNING)
        self.body.setContentsMargins(12, 7, 6, 7)
        self.body.addLayout(
            row(icon, words, self.generate, self.download, self.dismiss, stretch=words)
        )

    def offer(self, sector: str, can_download: bool) -> None:
        self.sector.setText(f"No data is loaded for {sector}")
        self.download.setVisible(can_download)
        self.show()
