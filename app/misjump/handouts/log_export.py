"""The log as Markdown and as CSV. What a user typed stays text in both."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence

from misjump.atlas.atlas import Atlas
from misjump.atlas.jump_story import headline, story
from misjump.atlas.places import sector_name
from misjump.campaign.campaign import Campaign
from misjump.campaign.knowledge import ending_words
from misjump.campaign.log import LogEntry
from misjump.campaign.log_words import entry_words
from misjump.campaign.players_log import PlayersLog
from misjump.frozen import frozen
from misjump.rules.hexes import Hex

_COLUMNS = (
    *("Year", "Day", "Time", "Ship", "Name", "Entry", "Outcome"),
    *("Origin", "Origin hex", "Intended", "Intended hex", "Actual", "Actual hex", "Account"),
)
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]")
_MARKUP = re.compile(r"[\\`*_\[\]#|~$!{}]|^[-+=:]|(?<=\d)[.)](?=\s|$)|:(?=//)|(?<=www)\.|@")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
# Where the list separator is a semicolon, Excel starts a cell after one, or after a line break.
_FORMULA = re.compile(r"""(^|[;\t\n])(?=[^\S\t\n]*"*[-=+@－＝＋＠])""")
_VALUE_WORDS = re.compile(
    r"(jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|tember|ober|ember)?"
    r"|[ap]m|[et]"
)


@frozen
class _Told:
    entry: LogEntry
    atlas: Atlas
    account: Sequence[str]

    @property
    def words(self) -> str:
        return entry_words(self.atlas, self.entry)


def log_markdown(campaign: Campaign, atlas: Atlas, *, with_secrets: bool) -> str:
    """Without secrets, there are no notes or rolls, and jumps are told as the crew saw them."""
    parts = [f"# {_line(f'{campaign.name}: the log' if campaign.name else 'The log')}"]
    for told in _told(campaign, atlas, with_secrets):
        entry = told.entry
        outcome = headline(entry.jump) if entry.jump else ""
        heading = (str(entry.listed_on), entry.name, outcome, entry.ship)
        parts.append(f"## {_line(' · '.join(filter(None, heading)))}")
        parts += [_paragraph(told.words), _paragraph("\n".join(told.account))]
        parts.append("\n".join(f"- {_line(roll)}" for roll in entry.rolls))
        if notes := _paragraph(entry.notes):
            parts.append(f"> **Referee's notes:** {notes}".replace("\n", "\n> "))
    return "\n\n".join(filter(None, parts)) + "\n"


def log_csv(campaign: Campaign, atlas: Atlas, *, with_secrets: bool) -> str:
    """It starts with the mark by which Excel knows UTF-8."""
    stream = io.StringIO()
    writer = csv.writer(stream, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow((*_COLUMNS, "Rolls", "Referee's notes") if with_secrets else _COLUMNS)
    for told in _told(campaign, atlas, with_secrets):
        entry, jump = told.entry, told.entry.jump
        texts = [entry.ship, entry.name, told.words, headline(jump) if jump else ""]
        for hex_ in (jump.origin, jump.intended, jump.actual) if jump else (None, None, None):
            texts += _place_cells(told.atlas, hex_)
        texts.append("\n".join(told.account))
        if with_secrets:
            texts += ["\n".join(entry.rolls), entry.notes]
        # In parts, because a spreadsheet may take 012-2170 for December.
        when = entry.listed_on
        date = when.year, when.day, when.with_time.split()[-1]
        writer.writerow((*date, *map(_cell, texts)))
    return f"\ufeff{stream.getvalue()}"


def _told(campaign: Campaign, atlas: Atlas, with_secrets: bool) -> Iterator[_Told]:
    players = PlayersLog(campaign, atlas)
    for entry in campaign.log:
        if with_secrets:
            yield _Told(entry, atlas, story(atlas, entry.jump) if entry.jump else ())
        else:
            seen = players.entry(entry)
            ending = ending_words(players.atlas, seen.jump) if seen.jump else ()
            yield _Told(seen, players.atlas, [f"{line}." for line in ending])


def _place_cells(atlas: Atlas, hex_: Hex | None) -> tuple[str, str]:
    """With its sector's name before it, a hex is no number and keeps its zeros."""
    if hex_ is None:
        return "", ""
    world = atlas.world_at(hex_)
    return world.name if world else "", f"{sector_name(atlas, hex_)} {hex_.number}"


def _line(text: str) -> str:
    plain = _CONTROLS.sub("", " ".join(text.split()))
    return _MARKUP.sub(_escaped, plain).translate(_ENTITIES)


def _escaped(match: re.Match[str]) -> str:
    # A full stop after a number makes a list only at the start of a line.
    before = match.string[: match.start()]
    is_harmless = match[0] in ".)" and not before.isdigit() and not before.endswith("www")
    return match[0] if is_harmless else f"\\{match[0]}"


def _paragraph(text: str) -> str:
    return "  \n".join(filter(None, map(_line, text.splitlines())))


def _cell(text: str) -> str:
    """An apostrophe goes before whatever would be read as a formula, a number or a date."""
    text = _FORMULA.sub(r"\1'", _CONTROLS.sub("", "\n".join(text.strip().splitlines())))
    folded = unicodedata.normalize("NFKC", text).lower()
    words = re.findall(r"[^\W\d_]+", folded)
    is_value = re.search(r"\d", folded) and all(map(_VALUE_WORDS.fullmatch, words))
    return f"'{text}" if (is_value or folded in ("true", "false")) and text[0] != "'" else text
