"""The dialog that plays an encounter a thousand times, and charts it as it goes."""

from collections.abc import Iterator
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QProgressBar, QVBoxLayout, QWidget

from misjump.prep.trials import FATES, SEEDS, USUAL_RUNS, Trials, running_totals
from misjump.rules.combat.aftermath import Result
from misjump.rules.combat.battle import Battle
from misjump.ui.battle.encounters import charts
from misjump.ui.kit.background import SlicedWork
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.controls import row, scrolling
from misjump.ui.kit.labels import Text
from misjump.ui.kit.theme import Size

_SLICE_SECONDS = 0.04
_RUNS_BETWEEN_CHARTS = 50
"""Drawing them after every slice would take as long as the battles do."""
_RESULTS = {
    Result.WIN: charts.BLUE,
    Result.FLEE: charts.ORANGE,
    Result.DIE: charts.VERMILION,
    Result.DRAW: charts.GREY,
}
_FATE_COLOURS = (charts.ORANGE, charts.PURPLE, charts.VERMILION, charts.VERMILION)


class TrialDialog(QDialog):
    def __init__(self, battle: Battle, rng: Random, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"Trials of {battle.name}")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(900, 680)
        self._battle = battle
        self._rng = rng
        self.verdict = Text(size=Size.HEADING, bold=True)
        self.verdict.setMinimumHeight(2 * self.verdict.fontMetrics().lineSpacing())
        results = {result.title(): colour for result, colour in _RESULTS.items()}
        self.results = charts.BarTable("How it ends", results)
        self.lengths = charts.Histogram("How many turns it lasts")
        fates = dict(zip(FATES, _FATE_COLOURS, strict=True))
        self.casualties = charts.BarTable("How the crew ends up", fates)
        self.policy = Text(size=Size.CAPTION)
        self.progress = QProgressBar()
        self.progress.setAccessibleName("Battles played")
        self.progress.setRange(0, USUAL_RUNS)
        self.cancel = Button("&Cancel", self._stop, "Stop, and keep the results so far")
        self.again = Button("Try &again", self._start, "With other dice")
        self._playing = SlicedWork(self)
        self.finished.connect(self._playing.cancel)
        self._lay_out()
        self._start()

    def _lay_out(self) -> None:
        page = QWidget()
        inside = QVBoxLayout(page)
        inside.setContentsMargins(0, 0, 0, 0)
        inside.setSpacing(2)
        for chart in (self.results, self.lengths, self.casualties):
            inside.addWidget(Text(chart.accessibleName(), bold=True))
            inside.addWidget(chart, stretch=int(chart is self.lengths))
            inside.addSpacing(8)
        area = scrolling(page)
        area.setAccessibleName("Charts")
        area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        close = Button("Close", self.reject)
        layout = QVBoxLayout(self)
        layout.addWidget(self.verdict)
        layout.addWidget(area, stretch=1)
        layout.addWidget(self.policy)
        layout.addLayout(row(self.progress, self.cancel, self.again, close, stretch=self.progress))

    def _start(self) -> None:
        self._seed = self._rng.randrange(SEEDS)
        totals = running_totals(self._battle, self._seed)
        self.progress.setFormat("%v of %m battles")
        self._trials = next(totals)
        self._playing.start(
            self._play(totals),
            self._show_state,
            slice_seconds=_SLICE_SECONDS,
            after_slice=self._show_if_due,
        )
        self._show_state()

    def _stop(self) -> None:
        self.progress.setFormat("Cancelled after %v of %m battles")
        self._playing.cancel()
        self._show_state()

    def _play(self, totals: Iterator[Trials]) -> Iterator[None]:
        while self._trials.runs < USUAL_RUNS:
            self._trials = next(totals)
            yield

    def _show_state(self) -> None:
        self.cancel.setEnabled(self._playing.is_running)
        self.again.setEnabled(not self._playing.is_running)
        self._show(self._trials)

    def _show_if_due(self) -> None:
        if self._trials.runs >= self.progress.value() + _RUNS_BETWEEN_CHARTS:
            self._show(self._trials)

    def _show(self, trials: Trials) -> None:
        self.progress.setValue(trials.runs)
        self.verdict.setText(trials.verdict)
        sides = {side: [ends[each] for each in _RESULTS] for side, ends in trials.results.items()}
        self.results.show_counts(sides, trials.runs, trials.share)
        self.lengths.show_counts(trials.spans(), trials.share)
        self.casualties.show_counts(trials.casualties, trials.runs, trials.share)
        self.policy.setText(
            f"The policy assumed: {trials.policy} A side dies when all its ships are destroyed or "
            f"disabled, so both can. {self._battle.rules.edition}; seed {self._seed}."
        )
