"""How names are compared: without case, accents or punctuation, and forgiving one typo."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

_ASCII_IGNORED = bytes(code for code in range(128) if not chr(code).isalnum() and code != 10)
_IGNORED = re.compile(r"[^\w\n]|[_ʻʼ]")
# Letters that Unicode does not split into a plain letter and an accent.
_PLAIN = {"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "ð": "d", "ı": "i"}
_SHORTEST_TYPO = 4
_SHORTEST_UNFINISHED_TYPO = 6
_LETTERS_IN_PATTERN = 7
"""A pattern for more would take longer to compile than it saves."""


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """What is compared: the letters and digits, without case or accents."""
    return fold_lines(name).replace("\n", "")


def fold_lines(text: str) -> str:
    if text.isascii():
        return text.encode().lower().translate(None, _ASCII_IGNORED).decode()
    text = unicodedata.normalize("NFKD", text).casefold()
    for letter, plain in _PLAIN.items():
        text = text.replace(letter, plain)
    return _IGNORED.sub("", text)


class NearMisses:
    """The names that a folded ``key`` misses by one letter: wrong, extra, left out or swapped."""

    def __init__(self, key: str) -> None:
        self._key = key
        self._patterns = _patterns(key) if len(key) >= _SHORTEST_TYPO else ()

    def within(self, lines: str) -> Iterator[tuple[int, bool]]:
        """The place of the line feed before each such name, and whether the key is all of it.

        ``lines`` holds folded names, with a line feed on both sides of each.
        """
        for pattern in self._patterns:
            for hit in pattern.finditer(lines):
                start = lines.rindex("\n", 0, hit.start() + 1)
                name = lines[start + 1 : lines.index("\n", start + 1)]
                corrected = self._corrected(name)
                if name in corrected or name.startswith(corrected):
                    yield start, name in corrected

    def _corrected(self, name: str) -> tuple[str, ...]:
        """The key after each correction that could be made where it first parts from the name."""
        key = self._key
        at = 0
        while at < len(key) and key[at] == name[at : at + 1]:
            at += 1
        start, right, rest = key[:at], name[at : at + 1], key[at + 1 :]
        return (
            start + right + rest,
            start + right + key[at:],
            start + rest,
            start + rest[:1] + key[at : at + 1] + rest[1:],
        )


def _patterns(key: str) -> tuple[re.Pattern[str], ...]:
    """For a typo after the first letter, and in it. Each starts with plain text, for speed."""
    end = "" if len(key) >= _SHORTEST_UNFINISHED_TYPO else "(?=\n)"
    key = key[:_LETTERS_IN_PATTERN]
    later = [f"{key[1:]}."]
    for at in range(1, len(key)):
        start, rest = key[1:at], key[at + 1 :]
        later.append(f"{start}(?:(?:.{key[at]}?)?{rest}|{rest[:1]}{key[at]}{rest[1:]})")
    first = (key[1], f".{key[1]}", f".{key[:2]}", key[1] + key[0])
    behind = "|".join(f"(?<=\n{start}{key[2:]})" for start in first)
    return (
        re.compile(f"\n{key[0]}(?:{'|'.join(later)}){end}"),
        re.compile(f"{key[2:]}{end}(?:{behind})"),
    )
