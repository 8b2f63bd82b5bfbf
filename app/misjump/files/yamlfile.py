"""Reads YAML into Nodes, within limits that no honest file comes near."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

import yaml

from misjump.errors import BadInputError
from misjump.files.node import Node
from misjump.files.passed_over import PassedOver, quoting_hint
from misjump.files.reading import decoded, read_bytes
from misjump.rules.words import clipped

MOST_BYTES = 64 * 2**20
MOST_DEPTH = 32
MOST_VALUES = 4_000_000
MOST_ALIASED_VALUES = 100_000

_LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
_TOO_MANY = f"holds more than the limit of {MOST_VALUES:,} values"
_MOST_EVENTS_A_MARK = 4
_STEP = dict(zip(b"[{]}", (1, 1, -1, -1), strict=True))
_NOT_BRACKETS = bytes(set(range(256)) - set(_STEP))
_KEY_AND_VALUE = re.compile(r"[ -]*\w[\w ()-]*: +(\S.*)")
_NEEDS_QUOTES = re.compile(r"""(?!["'].*["']$|[\[{].*[]},]$)(?:[^\w(+.]|.*:(?: |$))""")
_NOT_LINED_UP = "it does not line up with the lines above; check the spaces and any dash before it"
_PLAIN_REASONS = {
    "expected ':'": "a key lacks its colon, or text that runs on is not indented",
    "expected key": _NOT_LINED_UP,
    "expected '-'": _NOT_LINED_UP,
    "expected <block end>": _NOT_LINED_UP,
    "sequence entries": "a dash starts a list where none can be",
    "',' or ']'": "a comma or a closing ] is missing",
    "',' or '}'": "a comma or a closing } is missing",
    "expected node content": "a value or a closing bracket is missing",
    "end of stream": "a closing quote is missing",
    "mapping values": "a colon is out of place, or the line is indented too far",
    "cannot start any token": "it has a character that cannot start a key or a value",
    "unknown escape": "a \\ in double quotes must be typed twice",
}
"""By what the parser says."""


def read_yaml(path: Path, limit: int = MOST_BYTES) -> Node:
    read = decoded(read_bytes(path, limit))
    with read.explaining_errors(path):
        return parse_yaml(read.text, str(path))


def parse_yaml(text: str, source: str, passed_over: PassedOver | None = None) -> Node:
    """``source`` names the file in errors."""
    try:
        if _is_plainly_too_many(text):
            raise BadInputError(f"{source}: {_TOO_MANY}; split it, or delete what is not needed")
        builder = _Builder(source, passed_over or PassedOver(""))
        # Straight from the parser, since yaml.parse asks it twice for each event.
        return builder.build(iter(_LOADER(text).get_event, None))
    except yaml.MarkedYAMLError as error:
        raise BadInputError(_explained(error, text, source)) from error
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, text.find(chr(error.character))) + 1
        raise BadInputError(
            f"{source}, line {line}: holds a control character (code {error.character}); "
            "the file is damaged or is not text"
        ) from error


def _is_plainly_too_many(text: str) -> bool:
    """Counts in C and builds nothing, which is ten times quicker. Ends of lists count too."""
    fewest_marks = MOST_VALUES // _MOST_EVENTS_A_MARK
    if len(text) < fewest_marks or not yaml.__with_libyaml__:
        return False
    if sum(map(text.count, ",:-[{")) < fewest_marks:
        return False
    # The parser slows with each open bracket, and only the builder can stop it.
    brackets = text.encode().translate(None, _NOT_BRACKETS)
    if max(accumulate(map(_STEP.__getitem__, brackets)), default=0) > MOST_DEPTH:
        return False
    return bool(yaml.CBaseLoader(text).raw_parse() > MOST_VALUES)


def _explained(error: yaml.MarkedYAMLError, text: str, source: str) -> str:
    line = error.problem_mark.line if error.problem_mark else 0
    problem = f"{error.problem}"
    reason = next((plain for said, plain in _PLAIN_REASONS.items() if said in problem), problem)
    lines = text.split("\n")
    # Such a key is taken for text, so the parser may stumble only on the line after it.
    near = range(max(0, line - 1), min(line + 1, len(lines)))
    pasted = [at + 1 for at in near if ":\xa0" in lines[at] or lines[at].startswith("\xa0")]
    if "\t" in "".join(lines[line : line + 1]):
        reason += "; YAML needs spaces where this line has a tab"
    elif "".join(lines[line : line + 1]).startswith("```"):
        reason = "``` is pasted from a chat or a web page; delete each such line"
    elif pasted:
        reason += f"; line {pasted[0]} has a no-break space where YAML needs an ordinary one"
    elif typed := _text_needing_quotes(lines[line : line + 1]):
        if "mapping values" in problem:
            reason = "the colon in this text looks like the end of a key"
        reason += f". {quoting_hint(typed)}"
    elif error.context_mark and error.context_mark.line != line:
        start = error.context_mark.line
        # The parser finds out only later that something was left unfinished.
        if "expected ':'" in problem or "end of stream" in problem:
            line = start
        elif "flow" in f"{error.context}":
            reason += f" (the bracket opens on line {start + 1})"
    typed = clipped("".join(lines[line : line + 1]).strip())
    what = f"“{typed}”" if typed.isprintable() and typed else "this line"
    return f"{source}, line {line + 1}: {what} cannot be read: {reason}"


def _text_needing_quotes(lines: list[str]) -> str:
    pair = _KEY_AND_VALUE.fullmatch("".join(lines).rstrip())
    return pair[1] if pair and _NEEDS_QUOTES.match(pair[1]) else ""


@dataclass(slots=True)
class _Open:
    """A list or mapping whose end has not come yet."""

    node: Node
    anchor: str | None
    values_before: int
    key: Node | None = None


class _Builder:
    # Built from events rather than by yaml.load, which would recurse without limit,
    # lose the line numbers, and guess at types.

    def __init__(self, source: str, passed_over: PassedOver) -> None:
        self._source = source
        self._passed_over = passed_over
        self._documents = Node([], source, 1)
        self._open = [_Open(self._documents, None, 0)]
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._values = 0
        self._aliased_values = 0

    def build(self, events: Iterable[yaml.Event]) -> Node:
        passed_over = self._passed_over
        for event in events:
            line = mark.line + 1 if (mark := event.start_mark) else 1
            if isinstance(event, yaml.ScalarEvent):
                node = Node(event.value, self._source, line, bool(event.style))
                if event.anchor:
                    self._anchors[event.anchor] = node, 1
                if event.anchor or event.tag:
                    passed_over.see_marks(event)
                if (end := event.end_mark) and end.line >= passed_over.next_line:
                    passed_over.see_value(event)
                self._add(node)
            elif isinstance(event, yaml.CollectionStartEvent):
                self._start(event, line)
            elif isinstance(event, yaml.CollectionEndEvent):
                self._end()
            elif isinstance(event, yaml.AliasEvent):
                self._alias(str(event.anchor), line)
        documents = [document for document in self._documents if not document.is_blank]
        if len(documents) > 1:
            raise self._error(documents[1].line, "a second document starts here; remove the '---'")
        root = documents[0] if documents else Node("", self._source, 1)
        root.parent = None
        return root

    def _start(self, event: yaml.CollectionStartEvent, line: int) -> None:
        if len(self._open) > MOST_DEPTH:
            raise self._error(line, f"is nested more than the limit of {MOST_DEPTH} levels")
        node = Node({} if isinstance(event, yaml.MappingStartEvent) else [], self._source, line)
        self._add(node)
        self._open.append(_Open(node, event.anchor, self._values + self._aliased_values - 1))

    def _end(self) -> None:
        closed = self._open.pop()
        if closed.anchor:
            size = self._values + self._aliased_values - closed.values_before
            self._anchors[closed.anchor] = closed.node, size

    def _alias(self, anchor: str, line: int) -> None:
        if anchor not in self._anchors:
            raise self._error(line, f"*{anchor} refers to nothing above it; quote it if it is text")
        self._passed_over.see_alias(anchor)
        original, size = self._anchors[anchor]
        self._aliased_values += size
        if self._aliased_values > MOST_ALIASED_VALUES:
            raise self._error(
                line, f"aliases repeat more than the limit of {MOST_ALIASED_VALUES:,} values"
            )
        self._add(Node(original.value, self._source, line, original.is_quoted))

    def _add(self, node: Node) -> None:
        self._values += 1
        if self._values > MOST_VALUES:
            raise self._error(node.line, _TOO_MANY)
        holder = self._open[-1]
        siblings = holder.node.value
        if isinstance(siblings, list):
            siblings.append(node)
            node.parent, node.key = holder.node, str(len(siblings))
        elif holder.key is None:
            holder.key = node
        elif isinstance(siblings, dict):
            key = holder.key.text()
            if key in siblings:
                raise self._error(
                    holder.key.line, f"'{key}' was already given on line {siblings[key].line}"
                )
            siblings[key] = node
            node.parent, node.key, node.line = holder.node, key, holder.key.line
            holder.key = None

    def _error(self, line: int, reason: str) -> BadInputError:
        return BadInputError(f"{self._source}, line {line}: {reason}")
