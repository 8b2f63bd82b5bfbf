"""Collects what a reader has to say about one file."""

from misjump.errors import BadInputError

MOST_WARNINGS = 200


class Report:
    def __init__(self, file: str) -> None:
        self.file = file
        self._found: list[tuple[int, str]] = []
        self._unlisted = 0

    def warn(self, line: int, reason: str) -> None:
        """Line 0 is the file as a whole."""
        if len(self._found) < MOST_WARNINGS:
            self._found.append((line, reason))
        else:
            self._unlisted += 1

    def error(self, line: int, reason: str) -> BadInputError:
        return BadInputError(self._sentence(line, reason))

    @property
    def warnings(self) -> list[str]:
        found = sorted(self._found, key=lambda warning: warning[0])
        if self._unlisted:
            found.append((0, f"and {self._unlisted} more warnings"))
        return [self._sentence(line, reason) for line, reason in found]

    def _sentence(self, line: int, reason: str) -> str:
        return f"{self.file}, line {line}: {reason}" if line else f"{self.file}: {reason}"


def quoted(text: str) -> str:
    """A user's text, short and printable enough for a message."""
    text = text.strip()
    return repr(text if len(text) <= 40 else text[:39] + "…")
