"""Set-up speaks on standard error alone, which leaves standard output to the program's JSON."""

import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

_STANDARD_ERROR = 2


class SetupError(Exception):
    """Set-up cannot go on. The message says what to do about it."""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def succeeds(command: Sequence[str | Path], variables: Mapping[str, str] | None = None) -> bool:
    """Run one step of set-up."""
    step = subprocess.run(command, stdout=_STANDARD_ERROR, env=variables, check=False)
    return step.returncode == 0
