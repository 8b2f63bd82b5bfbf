"""Plays an encounter a thousand times, and charts it as it goes."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent

from misjump.campaign.campaign import Campaign
from misjump.errors import BadInputError
from misjump.prep.trials import FATES, SEEDS, USUAL_RUNS, Trials, opening, running_totals
from misjump.rulebook.combat_rules import load_combat_rules
from misjump.rules.combat.aftermath import Result
from misjump.rules.combat.encounter import PLAYERS, Encounter
from misjump.ui.battle.encounters.charts import BarTable, Histogram
from misjump.ui.kit.background import SlicedWork
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.cards import Card, Fold
from misjump.ui.kit.controls import column, row
from misjump.ui.kit.gauges import Gauge
from misjump.ui.kit.labels import Hint, Text
from misjump.ui.kit.theme import MARGIN, Size, Tone
from misjump.ui.session import Session

_SLICE_SECONDS = 0.004
"""A slice may run on for a whole battle after this."""
_FIRST_PAINT_MS = 40
_RUNS_BETWEEN_CHARTS = 50
"""Drawing them after every slice would take as long as the battles do."""
_RESULTS = {
    Result.WIN: Tone.GOOD,
    Result.FLEE: Tone.WARNING,
    Result.DIE: Tone.HARM,
    Result.DRAW: Tone.QUIET,
}
_FATE_TONES = (Tone.WARNING, Tone.WARNING, Tone.HARM, Tone.HARM)


@dataclass
class _Tried:
    basis: object
    seed: int
    trials: Trials


class TrialsBox(Card):
    """It keeps each encounter's results until that, or the players' side, is changed."""

    refused = Signal(str)

    def __init__(self, session: Session, rng: Random) -> None:
        super().__init__()
        self._session = session
        self._rng = rng
        self._encounter: Encounter | None = None
        self._tried: dict[str, _Tried] = {}
        self._current: _Tried | None = None
        self._charted_runs = 0
        self.playing = SlicedWork(self)
        self.headline, self.verdict = Text(size=Size.HEADING, bold=True), Hint()
        self.button = Button("", self._start_or_stop, icon="dice")
        self.progress = Gauge("Battles played")
        self.results = BarTable("How it ends", {end.title(): t for end, t in _RESULTS.items()})
        self.lengths = Histogram("How many turns it lasts")
        fates = dict(zip(FATES, _FATE_TONES, strict=True))
        self.casualties = BarTable("How the crew ends up", fates)
        self.policy = Hint()
        self._charts = column(
            self.results,
            self.casualties,
            self.lengths,
            Fold("What the trials assume", self.policy),
            gap=MARGIN,
        )
        words = column(self.headline, self.verdict, gap=2)
        self.body.addLayout(row(words, self.button, stretch=words, gap=MARGIN))
        self.body.addWidget(self.progress)
        self.body.addWidget(self._charts)
        self._show_state()

    def show_encounter(self, encounter: Encounter | None) -> None:
        self._encounter = encounter
        tried = self._tried.get(encounter.name) if encounter else None
        if tried and tried.basis != _basis(self._session.campaign, encounter):
            tried = None
        if tried is not self._current:
            self._current = tried
            self.stop()

    def start(self) -> None:
        campaign, encounter = self._session.campaign, self._encounter
        if encounter is None:
            return
        try:
            battle = opening(load_combat_rules(), campaign, encounter)
        except BadInputError as error:
            self.refused.emit(str(error))
            return
        seed = self._rng.randrange(SEEDS)
        totals = running_totals(battle, seed)
        tried = _Tried(_basis(campaign, encounter), seed, next(totals))
        self._current = self._tried[encounter.name] = tried
        self.playing.start(
            _play(tried, totals),
            self._show_state,
            slice_seconds=_SLICE_SECONDS,
            after_slice=self._show_if_due,
            delay_ms=_FIRST_PAINT_MS,
        )
        self._show_state()

    def stop(self) -> None:
        self.playing.cancel()
        self._show_state()

    def hideEvent(self, event: QHideEvent) -> None:
        if self.playing.is_running and not event.spontaneous():
            self.stop()

    def _start_or_stop(self) -> None:
        (self.stop if self.playing.is_running else self.start)()

    def _show_if_due(self) -> None:
        if self._current and self._current.trials.runs >= self._charted_runs + _RUNS_BETWEEN_CHARTS:
            self._show(self._current)

    def _show_state(self) -> None:
        tried, is_running = self._current, self.playing.is_running
        self.button.setText("Stop" if is_running else "Try again" if tried else "Try it")
        self.button.set_icon("close" if is_running else "dice")
        self.progress.setVisible(tried is not None)
        self._charts.setVisible(tried is not None)
        if tried:
            self._show(tried)
        else:
            self.headline.setText("Will it kill them?")
            self.verdict.setText(
                f"Play it {USUAL_RUNS:,} times, with the ship and the crew as they are now."
            )

    def _show(self, tried: _Tried) -> None:
        trials, ours = tried.trials, tried.trials.results[PLAYERS]
        self._charted_runs = runs = trials.runs
        likeliest = max(_RESULTS, key=lambda result: ours[result])
        self.headline.setText(
            f"The players {likeliest} {trials.share(ours[likeliest])} of the time"
        )
        self.verdict.setText(trials.verdict)
        # The gauge fills as the battles are played.
        parts = [(ours[result] / USUAL_RUNS, tone) for result, tone in _RESULTS.items()]
        self.progress.show_parts(parts, f"{runs:,} of {USUAL_RUNS:,}")
        sides = {side: [ends[each] for each in _RESULTS] for side, ends in trials.results.items()}
        self.results.show_counts(sides, runs, trials.share)
        self.lengths.show_counts(trials.spans(), trials.share)
        self.casualties.show_counts(trials.casualties, runs, trials.share)
        self.policy.setText(
            f"{trials.policy} A side dies when all its ships are destroyed or disabled, so both "
            f"can. {load_combat_rules().edition}; seed {tried.seed}."
        )


def _basis(campaign: Campaign, encounter: Encounter | None) -> object:
    return encounter, campaign.ship, campaign.crew, campaign.battle_roles


def _play(tried: _Tried, totals: Iterator[Trials]) -> Iterator[None]:
    while tried.trials.runs < USUAL_RUNS:
        tried.trials = next(totals)
        yield
