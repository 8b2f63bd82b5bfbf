"""``misjump odds``: the exact chance of each outcome of a jump, and of each landing."""

import argparse
from fractions import Fraction

from misjump.atlas.atlas import Atlas
from misjump.atlas.places import describe_place
from misjump.cli.plan_options import add_plan_options, missing_skills, plan_from, rules_from
from misjump.cli.reporting import place_json, print_json, print_warnings
from misjump.cli.sector_options import open_atlas
from misjump.prep.landings import Forecast, forecast
from misjump.rulebook.rulesets import ruleset_warnings
from misjump.rules.jump.advice import advice
from misjump.rules.jump.odds import odds
from misjump.rules.jump.outcomes import DELAYED
from misjump.rules.jump.play import Jump
from misjump.rules.words import percent, sentence


def add_parser(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "odds", help="the exact odds of a jump", description="Work out the exact odds of a jump."
    )
    add_plan_options(parser)
    add = parser.add_argument_group("output").add_argument
    add("--landings", action="store_true", help="also list where a misdirected jump would land")
    add("--json", action="store_true", help="print one JSON value")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    rules, loaded = rules_from(args), open_atlas(args)
    atlas = loaded.atlas
    plan = plan_from(args, rules, atlas)
    chances = odds(Jump(rules, plan), args.retries)
    if rules.procedure.outcomes.isdisjoint(DELAYED):
        chances = {outcome: chance for outcome, chance in chances.items() if outcome not in DELAYED}
    landings = forecast(atlas, rules, plan) if args.landings else None
    warnings = [*loaded.warnings, *ruleset_warnings(args.rules), *missing_skills(args, rules)]
    print_warnings(warnings)
    if args.json:
        value: dict[str, object] = {"outcomes": {name: float(p) for name, p in chances.items()}}
        if landings:
            value["landings"] = [
                place_json(atlas, landfall.hex) | {"chance": float(landfall.chance)}
                for landfall in landings.landfalls
            ]
        print_json(value | {"warnings": warnings})
        return 0
    print(f"{describe_place(atlas, plan.origin)} to {describe_place(atlas, plan.destination)}")
    print(f"Rules: {rules.name}")
    for outcome, chance in chances.items():
        if outcome in rules.procedure.outcomes:
            print(_row(chance, sentence(outcome.words)))
    if helps := advice(rules, plan, args.retries):
        print("What would help most:", *(f"  {each}" for each in helps), sep="\n")
    if landings:
        _print_landings(atlas, landings)
    return 0


def _print_landings(atlas: Atlas, landings: Forecast) -> None:
    print("If the jump is misdirected:")
    for finding, chance in landings.totals.items():
        print(_row(chance, sentence(finding)))
    print("Every landing:")
    for landfall in landings.landfalls:
        print(_row(landfall.chance, sentence(describe_place(atlas, landfall.hex))))


def _row(chance: Fraction, what: str) -> str:
    return f"{percent(chance):>14}  {what}"
