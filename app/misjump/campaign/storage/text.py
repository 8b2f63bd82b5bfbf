"""The text of a saved campaign: known to read back, and marked so that a lost end shows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from misjump.atlas.loading import collector_paused
from misjump.campaign.campaign import Campaign
from misjump.campaign.format.document import CONVERTER, campaign_parts, read_campaign
from misjump.campaign.log import LogEntry
from misjump.errors import BadInputError
from misjump.files.yaml_writing import yaml_text
from misjump.files.yamlfile import MOST_BYTES, parse_yaml
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.encounter import Encounter
from misjump.rules.combat.state import Line

# Comments, so that entries can be added below the end, and a tool that drops one drops both.
_END = "# End of campaign"
_START = f"# A Misjump campaign. You may edit it, but keep the closing line, '{_END}'."
_SOURCE = "the text to be saved"
_ENTRIES_A_STEP = 10
_LINES_A_STEP = 100


def parse_campaign(text: str, path: Path, folder: Path) -> Campaign:
    """``path`` names the file in errors; its own paths are relative to ``folder``."""
    lines = [line.strip() for line in text.rstrip().split("\n")]
    is_cut = _START in lines and _END not in lines
    cut = f"it seems to be cut short, since the closing line '{_END}' is missing"
    try:
        with collector_paused():
            campaign = read_campaign(parse_yaml(text, str(path)), folder)
    except BadInputError as error:
        if is_cut:
            raise BadInputError(f"{error}; {cut}") from error
        raise
    if is_cut:
        raise BadInputError(
            f"{path}, line {len(lines)}: {cut}; if nothing is lost, add that line at the end"
        )
    return campaign


class CampaignWriter:
    """Remembers the text of the parts that grow: each log entry, each encounter, and the lines of
    a battle. So only what is new costs any time."""

    def __init__(self) -> None:
        # By identity, since hashing years of entries would be slow. Holding one keeps its id.
        self._written: dict[int, tuple[LogEntry | Encounter, bytes]] = {}
        self._battle_lines: dict[tuple[Line, ...], bytes] = {}

    def write(self, campaign: Campaign, folder: Path) -> bytes:
        """Raises BadInputError rather than give text that could not be opened again."""
        try:
            for _ in self.prepare(campaign):
                pass
            outline = campaign_parts(_outline(campaign), folder)
            read_campaign(parse_yaml("".join(outline.values()), _SOURCE), folder)
        except BadInputError as error:
            raise BadInputError(
                f"It would not open again; undo or correct the change that caused this: {error}"
            ) from error
        parts = {key: [text.encode()] for key, text in outline.items()}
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

    def prepare(self, campaign: Campaign) -> Iterator[None]:
        """The slow part of ``write``, in steps short enough to take between a window's events."""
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
