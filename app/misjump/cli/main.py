"""The command line's grammar."""

import argparse
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from misjump import __version__
from misjump.cli.sector_options import add_sector_options
from misjump.cli.streams import collected_output
from misjump.errors import BadInputError

# Each is a module here, imported only when it is needed, which keeps every start quick.
COMMANDS = ("sectors", "worlds", "jump", "odds", "route", "map", "system", "campaign", "battle")


class _Parser(argparse.ArgumentParser):
    def __init__(self, **kwargs: Any) -> None:
        # A script that shortened a flag would break on the day that a similar one is added.
        super().__init__(allow_abbrev=False, **kwargs)

    def error(self, message: str) -> NoReturn:
        raise BadInputError(f"{message} (see '{self.prog} --help')")


def is_command(arguments: Sequence[str]) -> bool:
    """Whether the arguments ask for something other than the window."""
    return bool(arguments) and (arguments[0] in COMMANDS or arguments[0] in ("-h", "--help"))


def parse_window_arguments(arguments: Sequence[str]) -> argparse.Namespace:
    parser = _window_parser()
    parser.add_argument("campaign", nargs="?", type=Path, metavar="CAMPAIGN")
    with collected_output():
        options = parser.parse_args(arguments)
    if options.campaign and not options.campaign.exists() and not options.campaign.suffix:
        raise BadInputError(
            f"'{options.campaign}' is neither a campaign file nor one of {', '.join(COMMANDS)}"
        )
    return options


def run_command(arguments: Sequence[str]) -> int:
    parser = _window_parser()
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="misjump")
    for name in [arguments[0]] if arguments[0] in COMMANDS else COMMANDS:
        import_module(f"misjump.cli.{name}").add_parser(commands)
    with collected_output():
        options = parser.parse_args(arguments)
        status: int = options.run(options)
    return status


def _window_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="misjump",
        usage="misjump [CAMPAIGN] [--sectors PATH] [--milieu CODE]\n       misjump COMMAND ...",
        description="A starmap and jump wizard for Traveller referees. "
        "Without a command, it opens the window.",
    )
    parser.add_argument("--version", action="version", version=f"misjump {__version__}")
    add_sector_options(parser)
    return parser
