"""Chooses between the window and the command line."""

import builtins
import gc
import sys
from collections.abc import Sequence

from misjump.cli.main import is_command, parse_window_arguments, run_command
from misjump.cli.streams import OutputError, print_error
from misjump.errors import BadInputError

BAD_INPUT, OUTPUT_FAILED = 2, 3


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        if is_command(arguments):
            return run_command(arguments)
        return _open_window(arguments)
    except BadInputError as error:
        print_error(str(error))
        return BAD_INPUT
    except OutputError as error:
        print_error(str(error))
        return OUTPUT_FAILED


def _open_window(arguments: Sequence[str]) -> int:
    options = parse_window_arguments(arguments)
    # Nothing that starting makes is garbage. The window turns the collector on again.
    gc.disable()
    _import_qt()
    from misjump.ui.shell.start import run_window

    return run_window(options.campaign, options.sectors, options.milieu)


def _import_qt() -> None:
    """Without PySide's hook, which reads the source of every module that is imported later.

    The hook serves only ``from __feature__ import`` and ``import *``, and neither is used here.
    """
    # Imported here so that a command which draws nothing never loads Qt.
    from misjump.ui.shell.display import check_display

    plain_import = builtins.__import__
    check_display()
    import PySide6.QtWidgets  # noqa: F401

    builtins.__import__ = plain_import


if __name__ == "__main__":
    sys.exit(main())
