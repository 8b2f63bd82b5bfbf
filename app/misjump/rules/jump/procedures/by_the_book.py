"""The jump of Mongoose's rulebooks and of Cepheus: a plot, and then the Engineer's check.

With a ``jump_roll``, the Engineer's Effect goes on that, and its total is the jump's score.
Without one, the Engineer takes the hazards, and the Effect itself is the score.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from itertools import count
from typing import Annotated

from misjump.fields import Count, Kept, Modifier
from misjump.frozen import frozen
from misjump.rules.asks import RollAsk
from misjump.rules.checks import DM, Grade, RollOver, TaskChain, chance_of_success, total_dm
from misjump.rules.dice import Dice
from misjump.rules.jump.asks import Choice, JumpAsk, referees_roll
from misjump.rules.jump.modifiers import Modifiers, nonzero
from misjump.rules.jump.outcomes import Odds, Outcome
from misjump.rules.jump.plan import Plan
from misjump.rules.jump.procedure import End, Procedure, Progress, Situation, Stations, Step
from misjump.rules.jump.weights import chances_of, weights_of
from misjump.rules.posts import Station
from misjump.rules.words import counted, signed

_PLOT, _ENGINEER = _ORDER = Station.ASTROGATION, Station.ENGINEER


@frozen
class Targets:
    astrogation: Modifier
    engineer: Modifier


@frozen
class ReadyPlot:
    """A plot that was made or bought beforehand, so that nobody rolls for it."""

    each_month_old: Modifier = 0
    credits_a_parsec: Count = 0
    """0 where none are sold."""


@frozen
class ByTheBook(Procedure):
    STATIONS = _ORDER

    dice: Dice
    targets: Annotated[Targets, Kept.ONE_LINE]
    stations: Stations
    modifiers: Modifiers
    least_for: Annotated[Mapping[Outcome, Modifier], Kept.ONE_LINE]
    """The least score that gives each outcome. Any lower is a misjump."""
    task_chain: TaskChain | None = None
    jump_roll: Dice | None = None
    ready_plot: Annotated[ReadyPlot | None, Kept.ONE_LINE] = None
    may_jump_on_failed_plot: bool = False

    @property
    def plot_price(self) -> int | None:
        return self.ready_plot.credits_a_parsec if self.ready_plot else None

    @property
    def outcomes(self) -> frozenset[Outcome]:
        return frozenset({*self.least_for, Outcome.ABORTED, Outcome.MISDIRECTED})

    def rolls(self) -> dict[str, range]:
        rolls = self._station_rolls({station: self._check(station) for station in _ORDER})
        return rolls | ({"jump": self.jump_roll.totals} if self.jump_roll else {})

    def ask(self, now: Situation) -> JumpAsk:
        plan, at = now.plan, self._past_ready_plot(now)
        if self.jump_roll and len(at.ends) >= len(_ORDER):
            dms = self._jump_dms(plan, at.carried_dm)
            return referees_roll(
                "jump", "Jump", self.jump_roll, lambda score: self._outcome(score).words, dms
            )
        now, station = now._replace(progress=at), _ENGINEER if at.ends else _PLOT
        if at.step is Step.TIME:
            return self._time_ask(now, station)
        if at.step is Step.FAILED:
            choices = [Choice.RETRY, Choice.ABORT]
            if not self._plot_chance(plan, at.failures):
                choices.reverse()
            choices += [Choice.JUMP_ANYWAY] * self.may_jump_on_failed_plot
            return self._choice_ask(now, station, *choices)
        if station is _PLOT:
            dms = self._plot_dms(plan, at.failures)
        else:
            dms = self._engineer_dms(plan, at.carried_dm)
        return self._check_ask(now, station, self._check(station), dms)

    def after_roll(self, now: Situation, ask: RollAsk, total: int) -> tuple[Progress, str]:
        at, station = self._past_ready_plot(now), ask.station
        if station is None:
            outcome = self._outcome(total + ask.dm)
            return replace(at, outcome=outcome), outcome.words
        if ask.check is None:
            return self._after_time(at, station, total)
        grade, effect = ask.check.grade(total, ask.dm), ask.check.effect(total, ask.dm)
        passed = grade is Grade.SUCCESS
        if station is _PLOT:
            plotted = replace(at.finished(End.SUCCESS), carried_dm=self._chain_dm(effect))
            return plotted if passed else at.failed(), str(grade)
        at = at.finished(End.SUCCESS if passed else End.MISHAP)
        if self.jump_roll:
            at, leads_to = replace(at, carried_dm=effect), " goes on the jump roll"
        else:
            outcome = self._outcome(effect)
            at, leads_to = replace(at, outcome=outcome), f" means {outcome.words}"
        return at, str(grade) if passed else f"{grade}; Effect {signed(effect)}{leads_to}"

    def after_choice(self, now: Situation, choice: Choice) -> Progress:
        if choice is Choice.RETRY:
            return replace(now.progress, step=Step.TIME)
        outcome = Outcome.ABORTED if choice is Choice.ABORT else Outcome.MISDIRECTED
        return replace(now.progress, outcome=outcome)

    def odds(self, now: Situation, retries: int) -> Odds | None:
        """A plot is rolled until it succeeds or cannot, so there is no limit on retries."""
        plan, at = now.plan, self._past_ready_plot(now)
        if len(at.ends) >= len(_ORDER) or at.step not in (Step.TIME, Step.ATTEMPT):
            return None
        plots = {at.carried_dm: Fraction(1)} if at.ends else self._plots(plan, at.failures)
        chances = defaultdict(Fraction, {Outcome.ABORTED: 1 - sum(plots.values(), Fraction())})
        for chain_dm, plotted in plots.items():
            for outcome, chance in self._odds_once_plotted(plan, chain_dm).items():
                chances[outcome] += plotted * chance
        return chances

    def _plots(self, plan: Plan, failures: int) -> dict[int, Fraction]:
        """The chance of each task chain DM. What is short of 1 is the chance of no plot at all."""
        plots: dict[int, Fraction] = defaultdict(Fraction)
        trying = Fraction(1)
        for failed in count(failures):
            dm, chance = total_dm(self._plot_dms(plan, failed)), self._plot_chance(plan, failed)
            if not chance:
                break
            # Attempts that are all alike end, sooner or later, as a first success would.
            is_endless = not self.modifiers.each_failed_attempt
            for total, share in self.dice.chances().items():
                if (effect := total + dm - self.targets.astrogation) >= 0:
                    plots[self._chain_dm(effect)] += trying * share / (chance if is_endless else 1)
            trying *= 1 - chance
            if is_endless or not trying:
                break
        return plots

    def _odds_once_plotted(self, plan: Plan, chain_dm: int) -> Odds:
        bonus = total_dm(self._engineer_dms(plan, chain_dm)) - self.targets.engineer
        added = {0: 1}
        if self.jump_roll:
            bonus += total_dm(self._jump_dms(plan, 0))
            added = weights_of(self.jump_roll.chances())
        weights: dict[Outcome, int] = defaultdict(int)
        for total, ways in weights_of(self.dice.chances()).items():
            for more, more_ways in added.items():
                weights[self._outcome(total + more + bonus)] += ways * more_ways
        return chances_of(weights)

    def _past_ready_plot(self, now: Situation) -> Progress:
        at = now.progress
        is_ready = self.ready_plot is not None and now.plan.conditions.plot_age is not None
        return at.finished(End.SUCCESS) if is_ready and not at.ends else at

    def _check(self, station: Station) -> RollOver:
        targets = self.targets
        return RollOver(self.dice, targets.astrogation if station is _PLOT else targets.engineer)

    def _plot_chance(self, plan: Plan, failures: int) -> Fraction:
        dm = total_dm(self._plot_dms(plan, failures))
        return chance_of_success(self._check(_PLOT), self.dice, dm)

    def _chain_dm(self, effect: int) -> int:
        return self.task_chain.dm(effect) if self.task_chain else 0

    def _plot_dms(self, plan: Plan, failures: int) -> tuple[DM, ...]:
        distance = self.modifiers.distance(plan.parsecs)
        return plan.operator(_PLOT).dms + distance + self.modifiers.retrying(failures)

    def _engineer_dms(self, plan: Plan, chain_dm: int) -> tuple[DM, ...]:
        dms = plan.operator(_ENGINEER).dms + nonzero(DM("Task chain", chain_dm))
        dms += self.modifiers.engineers(plan.conditions)
        return dms if self.jump_roll else dms + self._hazards(plan)

    def _jump_dms(self, plan: Plan, effect: int) -> tuple[DM, ...]:
        return nonzero(DM(f"{self.stations[_ENGINEER].title}'s Effect", effect)) + self._hazards(
            plan
        )

    def _hazards(self, plan: Plan) -> tuple[DM, ...]:
        age = plan.conditions.plot_age or 0
        each_month = self.ready_plot.each_month_old if self.ready_plot else 0
        old_plot = nonzero(DM(f"Plot {counted(age, 'month')} out of date", each_month * age))
        return self.modifiers.hazards(plan.conditions) + old_plot

    def _outcome(self, score: int) -> Outcome:
        reached = [(least, each) for each, least in self.least_for.items() if score >= least]
        return max(reached)[1] if reached else Outcome.MISDIRECTED
