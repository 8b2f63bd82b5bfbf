"""Plays an encounter a thousand times, and charts it as it goes."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent

from misjump.campaign.campaign import Campaign
from misjump.campaign.edits.encounters import change_encounter
from misjump.errors import BadInputError
from misjump.prep import trial_words
from misjump.prep.fairness import Suggestion, fairer, is_fair
from misjump.prep.trials import (
    FATES,
    SEEDS,
    SHIP_FATES,
    USUAL_RUNS,
    Trials,
    opening,
    running_totals,
)
from misjump.rulebook.combat_rules import load_combat_rules
from misjump.rules.combat.aftermath import Result
from misjump.rules.combat.encounter import PLAYERS, Encounter
from misjump.ui.battle.encounters.charts import BarTable, Histogram
from misjump.ui.kit.background import END_SLICE, SlicedWork
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.cards import Card, Fact, Fold, Rule
from misjump.ui.kit.controls import column, row
from misjump.ui.kit.gauges import Gauge
from misjump.ui.kit.labels import Hint, Text
from misjump.ui.kit.theme import GAP, MARGIN, Size, Tone
from misjump.ui.session import Session

_SLICE_SECONDS = 0.004
"""A slice may run on for a whole battle after this."""
_RUNS_BETWEEN_CHARTS = 50
"""Drawing them after every slice would take as long as the battles do."""
_RESULTS = {
    Result.WIN: Tone.GOOD,
    Result.FLEE: Tone.ACCENT,
    Result.YIELD: Tone.WARNING,
    Result.DIE: Tone.HARM,
    Result.DRAW: Tone.QUIET,
}
_COLUMNS = {
    "fighting": ("Holds the field", _RESULTS[Result.WIN]),
    "surrendered": ("Yields", _RESULTS[Result.YIELD]),
    "escaped": ("Gets away", _RESULTS[Result.FLEE]),
    "jumped": ("Jumps", _RESULTS[Result.FLEE]),
    "disabled": ("Disabled", _RESULTS[Result.DIE]),
    "destroyed": ("Destroyed", _RESULTS[Result.DIE]),
}
_FATE_TONES = (Tone.WARNING, Tone.WARNING, Tone.HARM, Tone.HARM)


@dataclass
class _Tried:
    basis: object
    seed: int
    trials: Trials
    change: Suggestion | None = None
    is_finished: bool = False
    """Every battle has been played, and every change tried."""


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
        self.endings, self.cost, self.change = Fact("target"), Fact("wrench"), Fact("pencil")
        self.apply = Button("Make this change", self.make_change, "And try the encounter again")
        self.change.row.addWidget(self.apply, alignment=Qt.AlignmentFlag.AlignVCenter)
        self.results = BarTable("How each ship ends", dict(_COLUMNS[each] for each in SHIP_FATES))
        self.lengths = Histogram("How many turns it lasts")
        fates = dict(zip(FATES, _FATE_TONES, strict=True))
        self.casualties = BarTable("How the crew ends up", fates)
        self.policy = Hint()
        figures = column(self.casualties, self.lengths, gap=MARGIN)
        self._charts = column(
            column(self.endings, self.cost, self.change, gap=GAP + 2),
            Rule(),
            self.results,
            column(
                Fold("Who is hurt, and how long it lasts", figures),
                Fold("What the trials assume", self.policy),
            ),
            gap=GAP + 4,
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
        if tried is not self._current or (self.playing.is_running and not tried):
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

        def playing() -> Iterator[object]:
            tried = _Tried(_basis(campaign, encounter), seed, next(totals))
            self._current = self._tried[encounter.name] = tried
            yield END_SLICE
            self._show_state()
            yield END_SLICE
            yield from _play(tried, totals, campaign, encounter)

        self.playing.start(
            playing(), self._show_state, slice_seconds=_SLICE_SECONDS, after_slice=self._show_if_due
        )

    def make_change(self) -> None:
        if self._encounter and self._current and (change := self._current.change):
            campaign, rules = self._session.campaign, load_combat_rules()
            edit = change_encounter(campaign, rules, self._encounter, change.encounter)
            self._session.do(edit._replace(name=change.words))
            self.start()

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
        self.headline.setText(trial_words.verdict(trials))
        self.verdict.setText(trial_words.summary(trials))
        self.endings.show_fact("target", "How it ends", f"{trial_words.usual_endings(trials)}.")
        self.cost.show_fact("wrench", "What it costs", trial_words.cost_of_a_win(trials))
        self._show_change(tried)
        # The gauge fills as the battles are played.
        parts = [(ours[result] / USUAL_RUNS, tone) for result, tone in _RESULTS.items()]
        self.progress.show_parts(parts, f"{runs:,} of {USUAL_RUNS:,}")
        ships = {name: [ends[each] for each in SHIP_FATES] for name, ends in trials.ships.items()}
        self.results.show_counts(ships, runs, trials.shares)
        self.lengths.show_counts(trials.spans(), trials.share)
        self.casualties.show_counts(trials.casualties, runs, trials.shares)
        self.policy.setText(f"{trials.policy} {load_combat_rules().edition}; seed {tried.seed}.")

    def _show_change(self, tried: _Tried) -> None:
        change = tried.change
        if change:
            words = (
                f"{'Nearest' if change.is_enough else 'Closer'} to fair: {change.words}",
                trial_words.odds_after_change(tried.trials, change),
            )
        elif self.playing.is_running:
            words = "Nearest to fair", "Changes are tried once the battles are played…"
        elif not tried.is_finished:
            words = "Nearest to fair", "It was stopped before the changes had been tried."
        elif is_fair(tried.trials):
            words = "Leave it as it is", "The odds are already near even."
        else:
            ship = self._session.campaign.ship
            why = "" if ship and ship.is_armed else "The players' ship has no weapons. "
            words = "No one change makes it fairer", f"{why}It will take several, or other ships."
        self.change.show_fact("pencil", *words)
        self.apply.setVisible(change is not None)


def _basis(campaign: Campaign, encounter: Encounter | None) -> object:
    return encounter, campaign.ship, campaign.crew, campaign.battle_roles


def _play(
    tried: _Tried, totals: Iterator[Trials], campaign: Campaign, encounter: Encounter
) -> Iterator[None]:
    while tried.trials.runs < USUAL_RUNS:
        tried.trials = next(totals)
        yield
    for found in fairer(load_combat_rules(), campaign, encounter, tried.trials, tried.seed):
        tried.change = found
        yield
    tried.is_finished = True
