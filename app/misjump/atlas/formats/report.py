"""Collects what a reader has to say about one file."""

import re

from misjump.errors import BadInputError
from misjump.rules.words import and_more, clipped

MOST_WARNINGS = 200
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")


class Report:
    def __init__(self, file: str, unit: str = "line") -> None:
        """``unit`` is what its places are counted in, for a format that has no useful lines."""
        self.file = file
        self._unit = unit
        self.assumptions: list[str] = []
        self._found: list[tuple[int, str]] = []
        self._unlisted = 0

    def warn(self, line: int, reason: str) -> None:
        """Line 0 is the file as a whole."""
        if len(self._found) < MOST_WARNINGS:
            self._found.append((line, reason))
        else:
            self._unlisted += 1

    def assume(self, what: str) -> None:
        """Nothing is wrong, but the referee may like to know. A sentence, without its stop."""
        self.assumptions.append(what)

    def error(self, line: int, reason: str) -> BadInputError:
        return BadInputError(self._sentence(line, reason))

    @property
    def warnings(self) -> list[str]:
        found = sorted(self._found, key=lambda warning: warning[0])
        if self._unlisted:
            found.append((0, and_more(self._unlisted, "warning")))
        return [self._sentence(line, reason) for line, reason in found]

    def _sentence(self, line: int, reason: str) -> str:
        return f"{self.file}, {self._unit} {line}: {reason}" if line else f"{self.file}: {reason}"


def without_terminal_codes(text: str) -> str:
    """Without the colour codes and odd blanks that terminals and old programs leave."""
    for blank in "\0\f\x1a\xa0\ufeff":
        text = text.replace(blank, " ")
    return _TERMINAL_COLOUR.sub("", text).replace("\x1b", " ") if "\x1b" in text else text


def quoted(text: str) -> str:
    """A user's text, short and printable enough for a message."""
    return repr(clipped(text))
