"""The command line's grammar."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from misjump import __version__
from misjump.cli.sector_options import add_sector_options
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
    _survive_narrow_consoles()
    options = parser.parse_args(arguments)
    try:
        status: int = options.run(options)
        sys.stdout.flush()
    except BrokenPipeError:
        # Piped into `head`. Python would complain again when it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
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


def _survive_narrow_consoles() -> None:
    """A name or a minus sign that the console's encoding lacks must not end in a traceback."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
