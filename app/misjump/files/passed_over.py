"""Finds what YAML passes over in a file that a person typed: comments, tags and anchors.

Often it was meant as text. ``Berth #7`` ends at the ``#``, and ``!URGENT call`` loses a word.
"""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from misjump.files.node import FIGURE_OR_SWITCH
from misjump.rules.words import and_more, clipped

_STANDARD_TAG = re.compile(r"tag:yaml.org,2002:(str|int|float|bool|null|timestamp|binary)")
_HASH_IN_TEXT = re.compile(r"#([^\s#]| \d)")
_KEY_ALONE = re.compile(r"[ -]*\w[\w ()-]*: *")
_NO_MORE = 2**62
_MOST_WARNINGS = 5


class _Hash(NamedTuple):
    """A ``#`` that starts a comment, unless it is inside a value. Both count from 0."""

    line: int
    column: int
    line_start: int


class PassedOver:
    """Give it to ``parse_yaml``, with the same text, before asking it anything."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._hashes = _hashes(text)
        self._next = next(self._hashes, None)
        self._comments: list[_Hash] = []
        self._lost: dict[int, tuple[int, str]] = {}
        self._idle_anchors: dict[str, Any] = {}
        self.next_line = self._next.line if self._next else _NO_MORE
        """A value that ends before this line need not be shown to ``see_value``."""

    def see_value(self, event: Any) -> None:
        start, end = event.start_mark, event.end_mark
        # The text of a block starts on the line after its ``|``.
        first = (start.line + 1, 0) if event.style in ("|", ">") else (start.line, start.column)
        while self._next and self._next[:2] < (end.line, end.column):
            self._advance(is_comment=self._next[:2] < first)
        if not event.style and self._next and self._next.line == end.line:
            self._check_ending(event, self._next)

    def see_marks(self, event: Any) -> None:
        """For a value with a tag or an anchor."""
        if event.anchor:
            self._idle_anchors[event.anchor] = event
        if event.tag and not (
            _STANDARD_TAG.fullmatch(event.tag) or (event.tag == "!" and event.style)
        ):
            self._lose_first_word(event)

    def see_alias(self, anchor: str) -> None:
        self._idle_anchors.pop(anchor, None)

    def comments(self) -> Iterator[tuple[int, str]]:
        """Each with its line, but for those that are in ``warnings``."""
        while self._next:
            self._advance(is_comment=True)
        for line, column, line_start in self._comments:
            if line not in self._lost:
                yield line + 1, self._rest_of_line(line_start + column)

    def warnings(self, source: str) -> list[str]:
        """Of text that was probably not read as it was meant."""
        for event in self._idle_anchors.values():
            self._lose_first_word(event)
        lines = sorted(self._lost)
        starts = _line_starts(self._text, lines[:_MOST_WARNINGS])
        found = [self._warning(source, line, start) for line, start in starts]
        if more := lines[_MOST_WARNINGS:]:
            found.append(
                f"{source}, line {more[0] + 1}: text needs quotes here too"
                + (f", {and_more(len(more) - 1, 'time')} below" if more[1:] else "")
            )
        return found

    def quoted(self) -> str:
        """After ``warnings``: the text with the quotes that they ask for.

        Empty if there are none, or if any is more than a key and its text on one line.
        """
        lines = self._text.split("\n") if self._lost else []
        for line, (column, _) in self._lost.items():
            key, typed = lines[line][:column], lines[line][column:].strip()
            if not _KEY_ALONE.fullmatch(key) or typed.endswith(","):
                return ""
            lines[line] = f"{key.rstrip()} {json.dumps(typed, ensure_ascii=False)}"
        return "\n".join(lines)

    def _warning(self, source: str, line: int, line_start: int) -> str:
        column, hidden = self._lost[line]
        typed = self._rest_of_line(line_start + column)
        if hidden:
            cause = f"“{clipped(hidden)}” was left out, since YAML takes it for a comment"
        else:
            word = typed.partition(" ")[0]
            cause = f"“{clipped(word)}” was left out, since YAML takes it for a label"
        return f"{source}, line {line + 1}: {cause}. {quoting_hint(typed)}"

    def _lose_first_word(self, event: Any) -> None:
        self._lost[event.start_mark.line] = event.start_mark.column, ""

    def _check_ending(self, event: Any, mark: _Hash) -> None:
        start, at = event.start_mark, mark.line_start + mark.column
        between = self._text[mark.line_start + event.end_mark.column : at]
        if (
            not between.strip()
            and _HASH_IN_TEXT.match(self._text, at)
            and not FIGURE_OR_SWITCH.fullmatch(event.value)
        ):
            column = start.column if start.line == mark.line else 0
            self._lost[mark.line] = column, self._rest_of_line(at)

    def _advance(self, is_comment: bool) -> None:
        if is_comment and self._next:
            is_new = not self._comments or self._comments[-1].line != self._next.line
            self._comments += [self._next] if is_new else []
        self._next = next(self._hashes, None)
        self.next_line = self._next.line if self._next else _NO_MORE

    def _rest_of_line(self, at: int) -> str:
        end = self._text.find("\n", at)
        return self._text[at : end if end >= 0 else None].strip()


def quoting_hint(typed: str) -> str:
    return f"Put the text in quotes: {json.dumps(clipped(typed), ensure_ascii=False)}"


def _hashes(text: str) -> Iterator[_Hash]:
    line = line_start = last = 0
    for found in re.finditer("#", text):
        at = found.start()
        if at == 0 or text[at - 1] in " \t\n":
            line += text.count("\n", last, at)
            line_start, last = text.rfind("\n", last, at) + 1 or line_start, at
            yield _Hash(line, at - line_start, line_start)


def _line_starts(text: str, lines: list[int]) -> Iterator[tuple[int, int]]:
    """For lines in rising order."""
    line = start = 0
    for wanted in lines:
        while line < wanted:
            line, start = line + 1, text.find("\n", start) + 1
        yield line, start
