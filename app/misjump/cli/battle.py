"""``misjump battle``: plays a prepared encounter many times, and tells how it went."""

import argparse
import textwrap
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import randrange

from misjump.campaign.campaign import Campaign
from misjump.campaign.demo import demo_campaign
from misjump.campaign.storage.file import naming_the_backup, open_file
from misjump.cli.reporting import print_json, print_warnings, table_lines
from misjump.errors import BadInputError
from misjump.prep import trial_words
from misjump.prep.fairness import Suggestion, fairer
from misjump.prep.trials import FATES, SEEDS, SHIP_FATES, USUAL_RUNS, Trials, opening, run_trials
from misjump.rulebook.combat_rules import load_combat_rules
from misjump.rules.combat.aftermath import Result
from misjump.rules.combat.encounter import PLAYERS, Encounter

_MOST_RUNS = 1_000_000
_WIDTH = 88
_LONGEST_BAR = 40


def add_parser(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    summary = "play an encounter many times, to see how it is likely to go"
    parser = commands.add_parser("battle", help=summary, description=summary)
    add = parser.add_argument
    add("campaign", nargs="?", type=Path, metavar="CAMPAIGN", help="by default, the demo")
    add("--encounter", metavar="NAME", help="by default, the campaign's first")
    add("--runs", type=int, default=USUAL_RUNS, metavar="N", help=f"by default, {USUAL_RUNS}")
    add("--seed", type=int, metavar="N", help="the same seed gives the same battles")
    add("--suggest", action="store_true", help="also find the change that makes it fairest")
    add("--json", action="store_true", help="print one JSON value")
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    if not 1 <= args.runs <= _MOST_RUNS:
        raise BadInputError(f"--runs must be from 1 to {_MOST_RUNS:,}, not {args.runs}")
    campaign, warnings = _campaign(args.campaign)
    try:
        encounter = _find(campaign.encounters, args.encounter)
        battle = opening(load_combat_rules(), campaign, encounter)
    except BadInputError as error:
        raise BadInputError(f"{args.campaign or 'the demo'}: {error}") from error
    seed = randrange(SEEDS) if args.seed is None else args.seed
    trials = run_trials(battle, args.runs, seed)
    change = None
    if args.suggest:
        *_, change = fairer(battle.rules, campaign, encounter, trials, seed)
    print_warnings(warnings)
    if args.json:
        print_json(
            {"encounter": encounter.name, "seed": seed}
            | _json(trials, change)
            | {"warnings": warnings}
        )
    else:
        print(f"{encounter.name}, seed {seed} ({battle.rules.edition})\n{_report(trials, change)}")
    return 0


def _campaign(path: Path | None) -> tuple[Campaign, list[str]]:
    """With any warning about its file."""
    if path is None:
        return demo_campaign(), []
    with naming_the_backup(path):
        campaign, file = open_file(path)
    return campaign, file.notices


def _find(encounters: Sequence[Encounter], name: str | None) -> Encounter:
    if not encounters:
        raise BadInputError("it has no encounters; prepare one from the window's Battle menu")
    for each in encounters:
        if name is None or each.name.strip().casefold() == name.strip().casefold():
            return each
    names = ", ".join(f"'{each.name}'" for each in encounters)
    raise BadInputError(f"it has no encounter called '{name}', only {names}")


def _json(trials: Trials, change: Suggestion | None) -> dict[str, object]:
    sides = {side: _four_results(counts) for side, counts in trials.results.items()}
    wins, *totals, deaths = trials.cost_of_wins
    means = dict(zip(("hull", "structure", "hits", "hurt"), totals, strict=True))
    return {
        "runs": trials.runs,
        "results": sides[PLAYERS],
        "sides": sides,
        "endings": trials.endings,
        "ships": trials.ships,
        "verdict": trial_words.verdict(trials),
        "cost_of_a_win": (
            {key: n / wins for key, n in (means | {"death": deaths}).items()} if wins else None
        ),
        "suggestion": change and {"change": change.words, "odds": change.odds},
        "turns": trials.lengths,
        "mean_turns": trials.mean_turns,
        "casualties": {name: each._asdict() for name, each in trials.casualties.items()},
        "policy": trials.policy,
    }


def _four_results(counts: Mapping[Result, int]) -> dict[Result, int]:
    """Scripts rely on these four summing to the runs, so a side that yields is under ``die``."""
    four = {result: count for result, count in counts.items() if result is not Result.YIELD}
    return four | {Result.DIE: counts[Result.DIE] + counts[Result.YIELD]}


def _report(trials: Trials, change: Suggestion | None) -> str:
    ships = [(name, *map(trials.share, each.values())) for name, each in trials.ships.items()]
    told = (
        f"{trial_words.verdict(trials)}. {trial_words.summary(trials)}",
        f"{trial_words.usual_endings(trials)}.",
        trial_words.cost_of_a_win(trials),
        f"Nearest to fair: {change.words}. {trial_words.odds_after_change(trials, change)}"
        if change
        else "",
    )
    kinds = trials.results[PLAYERS]
    sides = [(side, *map(trials.share, each.values())) for side, each in trials.results.items()]
    crew = [(name, *map(trials.share, each)) for name, each in trials.casualties.items()]
    spans = trials.spans()
    most = max(spans.values())
    lengths = [(span, trials.share(count)) for span, count in spans.items()]
    bars = ("", *("#" * round(_LONGEST_BAR * count / most) for count in spans.values()))
    chart = zip(_table(("Turns", "Battles"), lengths), bars, strict=True)
    return "\n\n".join(
        (
            "\n".join(textwrap.fill(line, _WIDTH) for line in told if line),
            "\n".join(_table(("Side", *(kind.title() for kind in kinds)), sides)),
            "\n".join(_table(("Ship", *map(str.title, SHIP_FATES)), ships)),
            "\n".join(f"{line}  {bar}".rstrip() for line, bar in chart),
            "\n".join(_table(("Crew", *FATES), crew)),
            textwrap.fill(f"The policy assumed: {trials.policy}", _WIDTH),
        )
    )


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    return table_lines([header, *rows], of_figures=True)
