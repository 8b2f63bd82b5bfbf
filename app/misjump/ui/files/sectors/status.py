"""How the loading of sectors stands, and how many warnings it left: small, for the bar."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from misjump.rules.words import counted
from misjump.ui.kit.buttons import Button, Kind, icon_button
from misjump.ui.kit.controls import column, row
from misjump.ui.kit.gauges import Gauge
from misjump.ui.kit.labels import OneLine
from misjump.ui.kit.theme import Size, Tone, theme


class SectorProgress(QWidget):
    """A caption over a gauge."""

    def __init__(self) -> None:
        super().__init__()
        self.caption, self._gauge = OneLine("", Size.CAPTION, tone=Tone.QUIET), Gauge("Sectors")
        self.setLayout(row(column(self.caption, self._gauge, gap=3)))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_progress(self, done: int, total: int) -> None:
        """With a total of 0, they have not been counted yet."""
        self.caption.setText(f"{done} of {counted(total, 'sector')}" if total else "Looking…")
        self._gauge.show_parts([(done / max(1, total), Tone.ACCENT)], self.caption.text())
        self.show()


class SectorStatus(QWidget):
    cancelled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.warnings: tuple[str, ...] = ()
        self.progress = SectorProgress()
        self.progress.setFixedWidth(theme().px(104))
        self.cancel = icon_button("close", "Stop, and keep what has loaded", self.cancelled.emit)
        self.count = Button("", self.list_warnings, kind=Kind.LINK, icon="warning")
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Preferred)
        self.setLayout(row(self.progress, self.cancel, self.count, gap=2))
        self.show_warnings(())

    def show_progress(self, done: int, total: int) -> None:
        self.progress.show_progress(done, total)
        self.cancel.show()
        self.count.hide()

    def show_warnings(self, warnings: Sequence[str]) -> None:
        self.warnings = tuple(warnings)
        self.progress.hide()
        self.cancel.hide()
        self.count.setText(f"{len(warnings):,}")
        self.count.setAccessibleName(words := counted(len(warnings), "sector warning"))
        self.count.setToolTip(words)
        self.count.setVisible(bool(warnings))

    def list_warnings(self) -> None:
        from misjump.ui.files.sectors.warnings import WarningsDialog

        WarningsDialog(self.warnings, self.window()).show()
