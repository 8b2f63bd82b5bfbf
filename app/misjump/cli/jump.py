"""``misjump jump``: plays one jump."""

import argparse
from collections import defaultdict, deque
from pathlib import Path
from random import Random

from misjump.atlas.atlas import Atlas
from misjump.atlas.jump_story import headline, story
from misjump.atlas.places import describe_place
from misjump.cli.plan_options import add_plan_options, missing_skills, plan_from, rules_from
from misjump.cli.reporting import place_json, print_json, print_warnings, rolls_json
from misjump.cli.sector_options import open_atlas
from misjump.errors import BadInputError
from misjump.rulebook.rulesets import ruleset_warnings
from misjump.rules.asks import RollAsk
from misjump.rules.dice import Throw
from misjump.rules.jump.asks import Ruling
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.play import Jump, result, roll_names
from misjump.rules.jump.result import Result
from misjump.rules.jump.ruleset import Ruleset
from misjump.rules.jump.telling import entry_line
from misjump.rules.jump.unattended import play_on

# The first release took these under ``classic`` too, where they only go unused.
_ALWAYS_TAKEN = {"engineer-mishap": range(1, 7), "long-jump": range(1, 7)}


def add_parser(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("jump", help="play one jump", description="Play one jump.")
    add_plan_options(parser)
    add = parser.add_argument_group("dice and output").add_argument
    add("--seed", type=int, metavar="N", help="the same seed gives the same dice")
    add(
        "--outcome",
        choices=[outcome.value for outcome in Outcome],
        metavar="NAME",
        help=f"skip the stations and decree one of {', '.join(Outcome)}",
    )
    add(
        "--roll",
        action="append",
        default=[],
        metavar="NAME=TOTAL[,TOTAL...]",
        help="what real dice showed, such as engineer=2,9; the rest are rolled",
    )
    add("--image", type=Path, metavar="FILE", help="draw the jump as PNG, SVG or PDF")
    add("--json", action="store_true", help="print one JSON value")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    rules, loaded = rules_from(args), open_atlas(args)
    atlas = loaded.atlas
    dice = _GivenDice(args.roll, rules, Random(args.seed))
    ruling = Ruling(Outcome(args.outcome) if args.outcome else None)
    jump = play_on(
        Jump(rules, plan_from(args, rules, atlas), ruling=ruling), dice.throw, args.retries
    )
    came = result(jump, atlas)
    if args.image:
        from misjump.handouts.maps.jump_picture import save_jump_picture

        save_jump_picture(args.image, atlas, came)
    warnings = [*loaded.warnings, *ruleset_warnings(args.rules), *dice.unused()]
    if not args.outcome:
        warnings += missing_skills(args, rules)
    print_warnings(warnings)
    if args.json:
        print_json(_as_json(atlas, jump, came) | {"warnings": warnings})
    else:
        print(_as_text(atlas, jump, came))
    return 0


class _GivenDice:
    """The totals from ``--roll`` in order, then the program's own dice."""

    def __init__(self, options: list[str], rules: Ruleset, rng: Random) -> None:
        self._rng = rng
        self._totals: dict[str, deque[int]] = defaultdict(deque)
        names = _ALWAYS_TAKEN | roll_names(rules)
        for option in options:
            name, _, totals = option.partition("=")
            name = name.strip().lower().replace("_", "-")
            if name not in names:
                known = ", ".join(roll_names(rules))
                raise BadInputError(
                    f"--roll {option}: these rules have no such roll; use one of {known}"
                )
            for typed in totals.split(","):
                if not typed.strip().isdecimal() or len(typed) > 9:
                    raise BadInputError(f"--roll {option}: expected totals, such as {name}=4,5")
                if int(typed) not in names[name]:
                    possible = f"{names[name][0]} to {names[name][-1]}"
                    raise BadInputError(f"--roll {option}: those dice show {possible}, not {typed}")
                self._totals[name].append(int(typed))

    def throw(self, ask: RollAsk) -> Throw:
        if not self._totals[ask.name]:
            return ask.dice.roll(self._rng)
        try:
            return ask.dice.totalling(self._totals[ask.name].popleft())
        except BadInputError as error:
            raise BadInputError(f"--roll {ask.name}: {error}") from error

    def unused(self) -> list[str]:
        return [
            f"--roll {name}: {', '.join(map(str, totals))} went unused"
            for name, totals in self._totals.items()
            if totals
        ]


def _as_text(atlas: Atlas, jump: Jump, came: Result) -> str:
    course = f"{describe_place(atlas, came.origin)} to {describe_place(atlas, came.intended)}"
    rolls = [f"  {entry_line(entry)}" for entry in jump.record]
    outcome = f"Outcome: {headline(came).lower()}"
    return "\n".join([course, f"Rules: {jump.rules.name}", *rolls, outcome, *story(atlas, came)])


def _as_json(atlas: Atlas, jump: Jump, came: Result) -> dict[str, object]:
    rolled = came.misdirection
    return {
        "outcome": came.outcome,
        "origin": place_json(atlas, came.origin),
        "intended": place_json(atlas, came.intended),
        "actual": None if came.actual is None else place_json(atlas, came.actual),
        "misdirection": {"turn": rolled.turn, "parsecs": rolled.parsecs} if rolled else None,
        "emergence": came.emergence or None,
        "minutes_to_prepare": came.minutes_to_prepare,
        "hours_in_jump": None if came.actual is None else came.hours_in_jump,
        "fuel_spent": None if came.actual is None else came.fuel_spent,
        "days_late": came.days_late,
        "days_to_fly_in": came.days_to_fly_in,
        "internal_hits": came.ill_effects.internal_hits,
        "rolls": rolls_json(jump),
    }
