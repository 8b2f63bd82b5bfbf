"""``misjump campaign``: makes a campaign file, prints it or its log, or imports into it."""

import argparse
from pathlib import Path

from misjump.atlas.atlas import Atlas
from misjump.atlas.loading import load_sources
from misjump.campaign.campaign import Campaign
from misjump.campaign.demo import demo_campaign
from misjump.campaign.storage.file import create_file, naming_the_backup, open_file
from misjump.campaign.universe import AtlasBuilder
from misjump.cli import campaign_import
from misjump.cli.campaign_report import campaign_json, campaign_summary
from misjump.cli.reporting import print_json, print_warnings
from misjump.errors import BadInputError
from misjump.handouts.log_export import log_markdown
from misjump.rulebook.rulesets import ruleset_warnings


def add_parser(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    summary = "make a campaign file, check and print it or its log, or import into it"
    parser = commands.add_parser("campaign", help=summary, description=summary)
    jobs = parser.add_subparsers(title="jobs", metavar="{new,show,log,import}", required=True)
    new = jobs.add_parser("new", help="make a campaign; never over a file that exists")
    new.add_argument("--demo", action="store_true", help="start from the demo's crew and ship")
    new.set_defaults(run=_new)
    show = jobs.add_parser("show", help="check a campaign and print it")
    show.set_defaults(run=_show)
    log = jobs.add_parser("log", help="print a campaign's log as Markdown")
    log.add_argument("--players", action="store_true", help="leave out the referee's secrets")
    log.set_defaults(run=_log)
    take = jobs.add_parser("import", help="add the characters, ships and sectors in some files")
    for job in (new, show, log, take):
        job.add_argument("file", type=Path, metavar="FILE", help="the campaign's YAML file")
    campaign_import.add_arguments(take)
    for job in (new, show, take):
        job.add_argument("--json", action="store_true", help="print one JSON value")


def _new(args: argparse.Namespace) -> int:
    blank = Campaign(args.file.stem, counts_fuel_and_flights=True)
    create_file(demo_campaign() if args.demo else blank, args.file)
    if args.json:
        return _show(args)
    print(f"Made {args.file}")
    return 0


def _show(args: argparse.Namespace) -> int:
    campaign, atlas, warnings = _opened(args.file)
    if args.json:
        print_json(campaign_json(campaign, atlas) | {"warnings": warnings})
    else:
        print(campaign_summary(campaign, atlas))
        print_warnings(warnings)
    return 0


def _log(args: argparse.Namespace) -> int:
    campaign, atlas, warnings = _opened(args.file)
    print(log_markdown(campaign, atlas, with_secrets=not args.players), end="")
    print_warnings(warnings)
    return 0


def _opened(path: Path) -> tuple[Campaign, Atlas, list[str]]:
    """Missing sectors or house rules are only warnings: the campaign itself is sound."""
    with naming_the_backup(path):
        campaign, file = open_file(path)
    warnings = file.notices
    try:
        campaign.rules.load()
        warnings += ruleset_warnings(str(campaign.rules.ruleset))
    except BadInputError as error:
        warnings.append(str(error))
    try:
        loaded = load_sources(campaign.sectors)
        atlas, warnings = loaded.atlas, [*warnings, *loaded.warnings]
    except BadInputError as error:
        atlas, warnings = Atlas([]), [*warnings, str(error)]
    return campaign, AtlasBuilder().chart(atlas, campaign.universe), warnings
