"""The options that describe a jump: its course, rules, crew and conditions."""

import argparse
from collections.abc import Callable
from dataclasses import replace

from misjump.atlas.atlas import Atlas
from misjump.atlas.places import find_place, place_name
from misjump.cli.sector_options import add_sector_options
from misjump.errors import BadInputError
from misjump.rulebook.rulesets import DEFAULT_RULESET, RULESET_IDS, load_ruleset
from misjump.rules.checks import DM
from misjump.rules.combat.ruleset import DESTROYED
from misjump.rules.jump.options import CourseEnd, Landing
from misjump.rules.jump.plan import Conditions, Drive, Operator, Plan
from misjump.rules.jump.ruleset import Ruleset, refusal
from misjump.rules.jump.unattended import USUAL_RETRIES
from misjump.rules.posts import Station
from misjump.rules.ship import MOST_JUMP, Service


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """An argparse type that says what it wanted."""

    def read(text: str) -> int:
        try:
            number = int(text.replace("−", "-"))
        except ValueError:
            number = least - 1
        if not least <= number <= most:
            raise argparse.ArgumentTypeError(
                f"expected a whole number from {least} to {most}, not '{text}'"
            )
        return number

    return read


def add_plan_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--from", dest="origin", required=True, metavar="PLACE", help="a world, or sector and hex")
    add("--to", dest="destination", required=True, metavar="PLACE", help="where the ship is aimed")
    add_sector_options(parser)
    add(
        "--rules",
        default=DEFAULT_RULESET,
        metavar="ID|FILE",
        help=f"{', '.join(RULESET_IDS)}, or a house-rules file",
    )
    add("--jump", type=whole_number(0, MOST_JUMP), metavar="N", help="the ship's jump rating")

    add = parser.add_argument_group("crew").add_argument
    for station in Station:
        add(
            f"--{station}",
            type=whole_number(-99, 99),
            default=0,
            metavar="DM",
            help="the operator's whole own DM; under GURPS, the skill",
        )
    add(
        "--untrained",
        action="append",
        default=[],
        type=str.lower,
        choices=[station.value for station in Station],
        metavar="STATION",
        help="this station cannot catch a mishap; repeatable",
    )
    add(
        "--retries",
        type=whole_number(0, 99),
        default=USUAL_RETRIES,
        metavar="N",
        help=f"for each station, before it aborts (default {USUAL_RETRIES})",
    )

    add = parser.add_argument_group("conditions").add_argument
    add("--months-overdue", type=whole_number(0, 999), default=0, metavar="N", help="maintenance")
    add("--unrefined", action="store_true", help="unrefined fuel, in a drive not built for it")
    add("--within", type=int, choices=(100, 10), help="inside so many diameters")
    add(
        "--drive-hits",
        type=whole_number(0, DESTROYED),
        default=0,
        metavar="N",
        help="on the J-drive",
    )
    add(
        "--plot-age",
        type=whole_number(0, 999),
        metavar="MONTHS",
        help="use a plot that was bought or made beforehand, so many months out of date",
    )
    add("--service", choices=[kind.value for kind in Service], default=Service.CIVILIAN.value)

    add = parser.add_argument_group("rule options").add_argument
    add("--rushed", action="store_true", help="a plain failure also leaves a mishap pending")
    add("--long-jump", action="store_true", help="a badly missed catch adds days in jump")
    add("--measure-from", choices=[end.value for end in CourseEnd])
    add("--land-at", choices=[landing.value for landing in Landing])


def rules_from(args: argparse.Namespace) -> Ruleset:
    rules = load_ruleset(args.rules)
    options = replace(
        rules.options,
        rushed=rules.options.rushed or args.rushed,
        long_jump=rules.options.long_jump or args.long_jump,
        measure_from=CourseEnd(args.measure_from or rules.options.measure_from),
        land_at=Landing(args.land_at or rules.options.land_at),
    )
    return replace(rules, options=options)


def missing_skills(args: argparse.Namespace, rules: Ruleset) -> list[str]:
    """The usual 0 is a fair DM, but a hopeless skill."""
    flags = [f"--{station}" for station in Station if not vars(args)[station]]
    if flags and rules.procedure.rolls_under:
        return [f"a skill of 0 never succeeds: give a level such as 12 to {', '.join(flags)}"]
    return []


def plan_from(args: argparse.Namespace, rules: Ruleset, atlas: Atlas) -> Plan:
    """Raises BadInputError for a jump that cannot be made."""
    if args.plot_age is not None and rules.procedure.plot_price is None:
        raise BadInputError(f"--plot-age: under {rules.name}, no plot can be made beforehand")
    origin = find_place(atlas, args.origin)
    own = "Skill" if rules.procedure.rolls_under else "Own DM"
    plan = Plan(
        origin,
        find_place(atlas, args.destination),
        {
            station: Operator("", (DM(own, vars(args)[station]),), station not in args.untrained)
            for station in Station
        },
        Conditions(
            args.months_overdue,
            args.unrefined,
            args.within,
            args.drive_hits,
            Service(args.service),
            args.plot_age,
            has_whole_months=True,
        ),
        None if args.jump is None else Drive(args.jump),
    )
    if reason := refusal(rules, plan, atlas):
        course = f"{place_name(atlas, origin)} to {place_name(atlas, plan.destination)}"
        raise BadInputError(f"cannot jump from {course}: {reason}")
    return plan
