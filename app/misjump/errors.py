"""The one error that reaches the referee as a plain sentence instead of a traceback."""

from collections.abc import Callable


class BadInputError(Exception):
    """Something the referee gave us cannot be used. The message says what, where and why."""


def refusal(check: Callable[[], object]) -> str:
    """The message of the BadInputError that ``check`` raises; empty if it raises none."""
    try:
        check()
    except BadInputError as error:
        return str(error)
    return ""
