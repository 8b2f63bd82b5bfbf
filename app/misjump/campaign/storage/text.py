"""The text of a saved campaign: known to read back, and marked so that a lost end shows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from misjump.atlas.loading import collector_paused
from misjump.campaign.campaign import Campaign
from misjump.campaign.format.document import CONVERTER, campaign_parts, read_campaign
from misjump.campaign.log import LogEntry
from misjump.campaign.storage.backups import Label
from misjump.errors import BadInputError
from misjump.files.passed_over import PassedOver
from misjump.files.reading import Decoded
from misjump.files.yaml_writing import yaml_text
from misjump.files.yamlfile import MOST_BYTES, parse_yaml
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.encounter import Encounter
from misjump.rules.combat.state import Line
from misjump.rules.words import and_more

# Comments, so that entries can be added below the end, and a tool that drops one drops both.
_END = "# End of campaign"
_START = f"# A Misjump campaign. You may edit it, but keep the closing line, '{_END}'."
UNSAVED_LABEL = "# Unsaved work for: "
_CUT = f"it may be cut short, since the closing line '{_END}' is missing"
_SOURCE = "the text to be saved"
_ENTRIES_A_STEP = 4
_LINES_A_STEP = 100


class CampaignRead(NamedTuple):
    campaign: Campaign
    warnings: tuple[str, ...]
    label: str
    """Why this version must outlast the next save, in words for a file's name; else empty."""
    quoted: str
    """The text with quotes round the words that YAML passed over, if that can be done."""


def read_text(read: Decoded, path: Path, folder: Path) -> CampaignRead:
    """``path`` names the file in messages; its own paths are relative to ``folder``."""
    text, passed_over = read.text, PassedOver(read.text)
    is_cut = _has_line(text, _START) and not _has_line(text, _END)
    with read.explaining_errors(path), collector_paused():
        try:
            campaign = read_campaign(parse_yaml(text, str(path), passed_over), folder)
        except BadInputError as error:
            if is_cut:
                raise BadInputError(f"{error}; {_CUT}") from error
            raise
    found = {
        Label.WINDOWS_1252: [warning] if (warning := read.warning(path)) else [],
        Label.AS_TYPED: passed_over.warnings(str(path)),
        Label.CUT: [_cut_warning(text, path)] if is_cut else [],
        Label.COMMENTS: _comment_warnings(passed_over, path),
    }
    warnings = tuple(warning for each in found.values() for warning in each)
    label = next((label for label in found if found[label]), "")
    return CampaignRead(campaign, warnings, label, passed_over.quoted())


def _has_line(text: str, line: str) -> bool:
    ends = re.finditer(rf"{re.escape(line)}[ \t]*$", text, re.MULTILINE)
    return any(
        not text[text.rfind("\n", 0, each.start()) + 1 : each.start()].strip() for each in ends
    )


def _cut_warning(text: str, path: Path) -> str:
    last = text.rstrip().count("\n") + 1
    return (
        f"{path}, line {last}: {_CUT}. If the end of the log is lost, restore a backup; "
        "if not, saving puts the line back"
    )


def _comment_warnings(passed_over: PassedOver, path: Path) -> list[str]:
    lines = [
        line
        for line, text in passed_over.comments()
        if not (text == _START or _END.startswith(text) or text.startswith(UNSAVED_LABEL))
    ]
    if not lines:
        return []
    which = f"this comment {and_more(len(lines) - 1)}" if lines[1:] else "this comment"
    return [
        f"{path}, line {lines[0]}: saving will drop {which}, since Misjump writes the file afresh. "
        "Words that should stay belong in a note or the log"
    ]


class CampaignWriter:
    """Remembers the text of the parts that grow: each log entry, each encounter, and the lines of
    a battle. So only what is new costs any time."""

    def __init__(self) -> None:
        # By identity, since hashing years of entries would be slow. Holding one keeps its id.
        self._written: dict[int, tuple[LogEntry | Encounter, bytes]] = {}
        self._battle_lines: dict[tuple[Line, ...], bytes] = {}
        self._outlined: tuple[Campaign | None, Path | None] = None, None
        self._outline: dict[str, str] = {}
        """The text of the rest of that campaign, for a file in that folder."""

    def write(self, campaign: Campaign, folder: Path) -> bytes:
        """Raises BadInputError rather than give text that could not be opened again."""
        for _ in self.prepare(campaign, folder):
            pass
        parts = {key: [text.encode()] for key, text in self._outline.items()}
        for key, items in (("encounters", campaign.encounters), ("log", campaign.log)):
            if items:
                parts[key] = [f"{key}:\n".encode(), *(self._written[id(each)][1] for each in items)]
        self._battle_lines = {run: self._battle_lines[run] for run in _runs_of_lines(campaign)}
        if self._battle_lines:
            lines = (self._battle_lines[run] for run in _runs_of_lines(campaign))
            parts["battle"] += [b"  log:\n", *lines]
        if len(self._written) > 2 * len(kept := (*campaign.encounters, *campaign.log)):
            self._written = {id(each): self._written[id(each)] for each in kept}
        texts = (text for part in parts.values() for text in part)
        data = b"".join([f"{_START}\n".encode(), *texts, f"{_END}\n".encode()])
        if len(data) > MOST_BYTES:
            raise BadInputError(f"It would be larger than the limit of {MOST_BYTES // 2**20} MB")
        return data

    def prepare(self, campaign: Campaign, folder: Path) -> Iterator[None]:
        """The slow part of ``write``, in steps short enough to take between a window's events."""
        try:
            yield from self._preparing(campaign, folder)
        except BadInputError as error:
            raise BadInputError(
                f"It would not open again; undo or correct the change that caused this: {error}"
            ) from error

    def _preparing(self, campaign: Campaign, folder: Path) -> Iterator[None]:
        for encounter in campaign.encounters:
            if id(encounter) not in self._written:
                self._remember("encounters", tuple[Encounter, ...], [encounter])
                yield
        for run in _runs_of_lines(campaign):
            if run not in self._battle_lines:
                text = yaml_text({"battle": {"log": [CONVERTER.write(line) for line in run]}})
                CONVERTER.read(tuple[Line, ...], parse_yaml(text, _SOURCE)["battle"]["log"])
                self._battle_lines[run] = text.removeprefix("battle:\n  log:\n").encode()
                yield
        new = [entry for entry in campaign.log if id(entry) not in self._written]
        for start in range(0, len(new), _ENTRIES_A_STEP):
            self._remember("log", tuple[LogEntry, ...], new[start : start + _ENTRIES_A_STEP])
            yield
        if self._outlined[0] is not campaign or self._outlined[1] != folder:
            outline = campaign_parts(_outline(campaign), folder)
            yield
            parsed = parse_yaml("".join(outline.values()), _SOURCE)
            yield
            read_campaign(parsed, folder)
            self._outlined, self._outline = (campaign, folder), outline
            yield

    def _remember(self, key: str, kind: type, items: Sequence[LogEntry | Encounter]) -> None:
        texts = [yaml_text([CONVERTER.write(item)]) for item in items]
        CONVERTER.read(kind, parse_yaml("".join([f"{key}:\n", *texts]), _SOURCE)[key])
        for item, text in zip(items, texts, strict=True):
            self._written[id(item)] = item, text.encode()


def _outline(campaign: Campaign) -> Campaign:
    """Without the parts that grow, but with the encounters' names, which must differ."""
    battle = campaign.battle and Battle(replace(campaign.battle.state, log=[]))
    named = tuple(Encounter(each.name) for each in campaign.encounters)
    return replace(campaign, log=(), encounters=named, battle=battle)


def _runs_of_lines(campaign: Campaign) -> Iterator[tuple[Line, ...]]:
    log = campaign.battle.state.log if campaign.battle else []
    return (tuple(log[at : at + _LINES_A_STEP]) for at in range(0, len(log), _LINES_A_STEP))
