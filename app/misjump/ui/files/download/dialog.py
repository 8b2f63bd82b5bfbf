"""The terms, then a milieu and its sectors, then the download."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from misjump.atlas.atlas import Atlas
from misjump.atlas.download.client import ADDRESS_VARIABLE, Client, Timeouts, site_address
from misjump.atlas.download.fetching import DownloadResult, fetch_sectors
from misjump.atlas.download.site import Catalogue, fetch_catalogue, fetch_milieux
from misjump.atlas.download.store import Store
from misjump.atlas.landmark import LANDMARKS
from misjump.campaign.universe import has_starter
from misjump.errors import BadInputError
from misjump.rules.hexes import SectorXY
from misjump.rules.words import counted, first_few, sentence
from misjump.ui.files.download.choice import SectorChoice
from misjump.ui.files.download.worker import Progress, SiteWorker
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.cards import Card, Fold
from misjump.ui.kit.controls import column, row, scrolling
from misjump.ui.kit.dialogs import Dialog
from misjump.ui.kit.gauges import Gauge
from misjump.ui.kit.labels import Hint, Problem, Text, restyle
from misjump.ui.kit.settings import open_settings
from misjump.ui.kit.theme import GAP, Tone, theme
from misjump.ui.session import Session

TERMS = (
    "These sectors come from Traveller Map, by Joshua Bell. Each belongs to its authors, and "
    "Mongoose Publishing owns the Traveller game and its registered trademark.\n\n"
    "You may use them yourself, and not for profit. Keep the notice of ownership with them, and "
    "pass no file on unless its contributor agrees. Mongoose's Fair Use Policy, to which the site "
    "links, has the last word: it asks to be told of your use, and permission can be withdrawn "
    "with 90 days' notice."
)
_ADDRESS = "download/address"
_MOST_FAILURES = 4
_TERMS_HEIGHT, _FULL_HEIGHT = 380, 590
_T = TypeVar("_T")


class DownloadDialog(Dialog):
    stored = Signal(object)
    """With the Store, whenever a download has ended, however it did."""
    use_wanted = Signal(object)
    """With the Store."""

    def __init__(self, session: Session, parent: QWidget, timeouts: Timeouts) -> None:
        super().__init__("Download sectors", parent)
        self._session = session
        self._asked_centre: SectorXY | None = None
        self._downloading: Store | None = None
        self._worker = SiteWorker(self, timeouts)
        self.address = QLineEdit(site_address(str(open_settings().value(_ADDRESS, ""))))
        self.address.setAccessibleName("The site's address")
        self.address.setToolTip(f"The environment variable {ADDRESS_VARIABLE} also sets it")
        self.agree = Button("&Agree and connect", self._connect)
        self.choice = SectorChoice(
            Atlas() if has_starter(session.campaign.sectors) else session.atlas
        )
        self.progress = Gauge("Sectors fetched")
        self.status = Hint("Nothing is sent until you connect.")
        self.problem = Problem()
        self.start = Button("&Download", self._download)
        self.use = Button("&Use these sectors", self._use)
        self.stop = Button("Close", self.reject)
        self._lay_out()
        self._worker.advanced.connect(self._advance)
        self._worker.retrying.connect(lambda text: self.problem.show_text(sentence(text)))
        self._worker.failed.connect(self._fail)
        self.address.textEdited.connect(self._disconnect)
        self.choice.milieu.picked.connect(self._list_sectors)
        self.choice.changed.connect(self._refresh)
        self._refresh()
        self.agree.setFocus()

    @property
    def is_busy(self) -> bool:
        return self._worker.is_running

    def centre_on(self, position: SectorXY) -> None:
        if not self._downloading:
            self._asked_centre = position
            self.choice.centre_on(position)

    def reject(self) -> None:
        """Cancel or Escape first stops whatever is under way."""
        if self.is_busy:
            self._worker.cancel()
            kept = " What has arrived is kept; Download fetches the rest."
            self._end(f"Cancelled.{kept if self._downloading else ''}")
        else:
            super().reject()

    def closeEvent(self, event: QCloseEvent) -> None:
        # Or a download would keep the program from quitting.
        if self.is_busy:
            self.reject()
        super().closeEvent(event)

    def _lay_out(self) -> None:
        self._terms = Fold("Terms, and the site's address", Card(Text(TERMS), self.address))
        self._terms.set_open(True)
        buttons = row(self.stop, self.use, self.start, self.agree)
        buttons.insertStretch(0)
        rest = QWidget()
        area = scrolling(column(self._terms, self.choice, rest, stretch=rest, gap=GAP))
        layout = QVBoxLayout(self)
        layout.setSpacing(GAP)
        layout.addWidget(area, stretch=1)
        for widget in (self.progress, self.status, self.problem):
            layout.addWidget(widget)
        layout.addLayout(buttons)
        self.resize(theme().px(660), theme().px(_TERMS_HEIGHT))

    def _store(self) -> Store | None:
        return Store(self.choice.catalogue.milieu) if self.choice.catalogue else None

    def _is_in_use(self, store: Store) -> bool:
        return any(map(store.is_read_by, self._session.campaign.sectors))

    def _refresh(self) -> None:
        is_idle, store = not self.is_busy, self._store()
        self.address.setEnabled(is_idle)
        self.agree.setEnabled(is_idle and store is None)
        self.choice.setEnabled(is_idle and self.choice.milieu.count() > 0)
        self.start.setEnabled(is_idle and bool(self.choice.wanted))
        self.use.setEnabled(bool(is_idle and store and store.held() and not self._is_in_use(store)))
        self.stop.setText("Close" if is_idle else "Cancel")
        self.progress.setVisible(not is_idle)
        self.choice.setVisible(self.choice.milieu.count() > 0)
        can_only_use = self.use.isEnabled() and not self.choice.wanted
        next_step = self.agree if store is None else self.use if can_only_use else self.start
        for each in (self.use, self.start, self.agree):
            each.setVisible(each is next_step or (each is self.use and each.isEnabled()))
            each.setDefault(each is next_step)
            restyle(each, "kind", "default" if each is next_step else "plain")

    def _begin(
        self, status: str, work: Callable[[Client, Progress], _T], done: Callable[[_T], object]
    ) -> None:
        self.problem.show_text("")
        self.progress.show_parts((), status)
        self.status.setText(status)
        try:
            self._worker.start(self.address.text(), work, done)
        except BadInputError as error:
            self._fail(str(error))
        self._refresh()

    def _disconnect(self) -> None:
        self.choice.milieu.offer([])
        self.choice.show_catalogue(None)

    def _connect(self) -> None:
        self._begin("Asking for the milieux…", lambda client, _: fetch_milieux(client), self._offer)

    def _offer(self, milieux: list[str]) -> None:
        settings = open_settings()
        if self.address.text() != site_address(str(settings.value(_ADDRESS, ""))):
            settings.setValue(_ADDRESS, self.address.text())
        named = {(source.milieu or "").upper() for source in self._session.campaign.sectors}
        used = (code for code in milieux if code.upper() in named or self._is_in_use(Store(code)))
        self.choice.milieu.offer((code, code) for code in milieux)
        self.choice.milieu.show_value(next(used, milieux[0]))
        self._terms.set_open(False)
        self.resize(self.width(), max(self.height(), min(theme().px(_FULL_HEIGHT), 690)))
        self._list_sectors()

    def _list_sectors(self) -> None:
        milieu = self.choice.milieu.value()
        self.choice.show_catalogue(None)
        status = f"Asking for the sectors of {milieu}…"
        self._begin(status, lambda client, _: fetch_catalogue(client, milieu), self._listed)

    def _listed(self, catalogue: Catalogue) -> None:
        sectors = catalogue.outlines.sectors
        if not self.choice.place.text():
            known = (at.sector for at in LANDMARKS if at.sector in sectors)
            self.choice.centre_on(next(known, next(iter(sectors))))
        self.choice.show_catalogue(catalogue)
        if self._asked_centre:
            self.choice.around.setChecked(True)
        self._end(f"The site lists {counted(len(sectors), 'sector')} for {catalogue.milieu}.")
        self.choice.milieu.setFocus()

    def _download(self) -> None:
        catalogue, wanted = self.choice.catalogue, self.choice.wanted
        if catalogue:
            self._downloading = self._store()
            self._begin(
                "Starting…",
                lambda client, progress: fetch_sectors(client, catalogue, wanted, progress),
                self._finish,
            )

    def _advance(self, done: int, name: str) -> None:
        total = max(1, len(self.choice.wanted))
        self.progress.show_parts([(done / total, Tone.ACCENT)], f"{done} of {total}")
        self.status.setText(f"Fetching {name}, {min(done + 1, total)} of {total}…")
        self.problem.show_text("")

    def _finish(self, result: DownloadResult) -> None:
        words = f"Fetched {counted(result.fetched, 'sector')}."
        if result.left:
            words += f" {result.left} did not arrive; Download tries again."
        self._end(words, "\n".join(first_few(result.failures, _MOST_FAILURES)))
        (self.use if self.use.isEnabled() else self.stop).setFocus()

    def _fail(self, reason: str) -> None:
        self._end("Nothing that was already here has been harmed.", sentence(reason))

    def _end(self, status: str, problem: str = "") -> None:
        store, self._downloading = self._downloading, None
        if store:
            self.choice.show_catalogue(self.choice.catalogue)
            self.stored.emit(store)
        self.status.setText(status)
        self.problem.show_text(problem)
        self._refresh()

    def _use(self) -> None:
        store = self._store()
        self.accept()
        self.use_wanted.emit(store)
