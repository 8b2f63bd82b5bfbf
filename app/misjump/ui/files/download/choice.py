"""Which of a milieu's sectors to fetch."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QRadioButton, QWidget

from misjump.atlas.atlas import Atlas
from misjump.atlas.download.site import REQUESTS_PER_SECTOR, Catalogue
from misjump.atlas.download.store import Store
from misjump.errors import BadInputError
from misjump.rules.hexes import SectorXY
from misjump.rules.words import counted
from misjump.ui.files.download.grid import SectorGrid
from misjump.ui.kit.controls import Number, Picker, form, row
from misjump.ui.kit.labels import Hint, Text
from misjump.ui.kit.theme import Tone

_WIDEST = 20
_LARGE = 25
"""A download of more sectors than this is warned of."""


class SectorChoice(QWidget):
    changed = Signal()

    def __init__(self, charted: Atlas) -> None:
        """A place may also be a world of ``charted``."""
        super().__init__()
        self._charted = charted
        self.catalogue: Catalogue | None = None
        self.wanted: list[SectorXY] = []
        self._held: set[SectorXY] = set()
        self._unfinished: list[SectorXY] = []
        self.milieu: Picker[str] = Picker("Milieu")
        self.around = QRadioButton("A&round")
        self.everything = QRadioButton("A&ll of them")
        self.rest = QRadioButton("&What an earlier download left")
        self.place = QLineEdit()
        self.place.setAccessibleName("The place in the middle")
        self.place.setPlaceholderText("A sector's name, or -4,-1")
        self.radius = Number("Sectors each way", 0, _WIDEST, 1, " each way")
        self.radius.setKeyboardTracking(True)
        self.again = QCheckBox("&Fetch again those that are already here")
        self.summary, self.cost, self.grid = Text(bold=True), Hint(), SectorGrid()
        layout = form(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addRow("&Milieu", self.milieu)
        layout.addRow("Sectors", row(self.around, self.place, self.radius, stretch=self.place))
        for widget in (self.everything, self.rest, self.again):
            layout.addRow("", widget)
        layout.addRow(self.grid)
        layout.addRow(self.summary)
        layout.addRow(self.cost)
        self.grid.clicked.connect(self.centre_on)
        self.around.setChecked(True)
        self.rest.hide()
        for box in (self.around, self.everything, self.rest, self.again):
            box.toggled.connect(self._count)
        self.place.textChanged.connect(self._count)
        self.radius.valueChanged.connect(self._count)

    def show_catalogue(self, catalogue: Catalogue | None) -> None:
        """Also looks again at what is on the disk."""
        self.catalogue, self._held, self._unfinished = catalogue, set(), []
        if catalogue:
            store = Store(catalogue.milieu)
            self._held = store.held().difference(store.unfinished())
            self._unfinished = [at for at in store.unfinished() if at in catalogue.outlines.sectors]
        self.rest.setVisible(bool(self._unfinished))
        if self._unfinished:
            self.rest.setChecked(True)
        elif self.rest.isChecked():
            self.around.setChecked(True)
        self._count()

    def centre_on(self, position: SectorXY) -> None:
        self.grid.middle = position
        self.place.setText("{},{}".format(*position))
        self.around.setChecked(True)

    def _count(self) -> None:
        for widget in (self.place, self.radius):
            widget.setEnabled(self.around.isChecked())
        self.again.setEnabled(not self.rest.isChecked())
        try:
            self.wanted, words = self._chosen(self.catalogue) if self.catalogue else ([], "")
        except BadInputError as error:
            self.wanted, words = [], str(error)
        self.summary.setText(words)
        self._show_cost(len(self.wanted))
        listed = self.catalogue.outlines.sectors if self.catalogue else {}
        self.grid.show_sectors(listed, self.wanted, self._held)
        self.changed.emit()

    def _show_cost(self, sectors: int) -> None:
        words = f"That is {sectors * REQUESTS_PER_SECTOR:,} requests to the site."
        if sectors > _LARGE:
            words += (
                " It is run for free, and its robots.txt asks programs not to crawl this data."
                " Please take only what you need: you can fetch more later."
            )
        self.cost.set_tone(Tone.WARNING if sectors > _LARGE else Tone.QUIET)
        self.cost.show_text(words if sectors else "")

    def _chosen(self, catalogue: Catalogue) -> tuple[list[SectorXY], str]:
        if self.rest.isChecked():
            return self._unfinished, f"{counted(len(self._unfinished), 'sector')} to fetch."
        listed, where = list(catalogue.outlines.sectors), ""
        if self.around.isChecked():
            self.grid.middle = centre = catalogue.find(self.place.text(), self._charted)
            listed = catalogue.around(centre, self.radius.value())
            middle = catalogue.outlines.sectors.get(centre)
            where = f" around {middle.name if middle else '{},{}'.format(*centre)}"
        if not listed:
            return [], f"The site has no sectors{where} in {catalogue.milieu}."
        wanted = [at for at in listed if self.again.isChecked() or at not in self._held]
        if not wanted:
            return [], f"Every sector{where} is here already."
        here = f"; {len(listed) - len(wanted)} already here" if wanted != listed else ""
        return wanted, f"{counted(len(wanted), 'sector')} to fetch{where}{here}."
