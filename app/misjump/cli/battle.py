"""``misjump battle``: plays a prepared encounter many times, and tells how it went."""

import argparse
import textwrap
from collections.abc import Sequence
from pathlib import Path
from random import randrange

from misjump.campaign.campaign import Campaign
from misjump.campaign.demo import demo_campaign
from misjump.campaign.storage.file import open_file, with_backup_hint
from misjump.cli.reporting import print_json, print_warnings
from misjump.errors import BadInputError
from misjump.prep.trials import FATES, SEEDS, USUAL_RUNS, Trials, opening, run_trials
from misjump.rulebook.combat_rules import load_combat_rules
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
    print_warnings(warnings)
    if args.json:
        print_json(
            {"encounter": encounter.name, "seed": seed} | _json(trials) | {"warnings": warnings}
        )
    else:
        print(f"{encounter.name}, seed {seed} ({battle.rules.edition})\n{_report(trials)}")
    return 0


def _campaign(path: Path | None) -> tuple[Campaign, list[str]]:
    """With any warning about its file."""
    if path is None:
        return demo_campaign(), []
    try:
        campaign, file = open_file(path)
    except BadInputError as error:
        raise with_backup_hint(error, path) from error
    return campaign, [file.warning] if file.warning else []


def _find(encounters: Sequence[Encounter], name: str | None) -> Encounter:
    if not encounters:
        raise BadInputError("it has no encounters; prepare one from the window's Battle menu")
    for each in encounters:
        if name is None or each.name.strip().casefold() == name.strip().casefold():
            return each
    names = ", ".join(f"'{each.name}'" for each in encounters)
    raise BadInputError(f"it has no encounter called '{name}', only {names}")


def _json(trials: Trials) -> dict[str, object]:
    return {
        "runs": trials.runs,
        "results": trials.results[PLAYERS],
        "sides": trials.results,
        "turns": trials.lengths,
        "mean_turns": trials.mean_turns,
        "casualties": {name: each._asdict() for name, each in trials.casualties.items()},
        "policy": trials.policy,
    }


def _report(trials: Trials) -> str:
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
            textwrap.fill(trials.verdict, _WIDTH),
            "\n".join(_table(("Side", *(kind.title() for kind in kinds)), sides)),
            "\n".join(f"{line}  {bar}".rstrip() for line, bar in chart),
            "\n".join(_table(("Crew", *FATES), crew)),
            textwrap.fill(f"The policy assumed: {trials.policy}", _WIDTH),
        )
    )


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    """Names to the left, and figures to the right."""
    first, *widths = (max(map(len, column)) for column in zip(header, *rows, strict=True))
    return [
        "  ".join((name.ljust(first), *map(str.rjust, figures, widths)))
        for name, *figures in (header, *rows)
    ]
