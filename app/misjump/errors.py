"""The one error that reaches the referee as a plain sentence instead of a traceback."""


class BadInputError(Exception):
    """Something the referee gave us cannot be used. The message says what, where and why."""
