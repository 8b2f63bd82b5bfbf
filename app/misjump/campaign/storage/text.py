"""The text of a saved campaign: known to read back, and marked so that a lost end shows."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from misjump.atlas.loading import collector_paused
from misjump.campaign.campaign import Campaign
from misjump.campaign.format.document import CONVERTER, campaign_text, read_campaign
from misjump.campaign.log import LogEntry
from misjump.errors import BadInputError
from misjump.files.reading import decode
from misjump.files.yaml_writing import yaml_text
from misjump.files.yamlfile import MOST_BYTES, parse_yaml

# Comments, so that entries can be added below the end, and a tool that drops one drops both.
_END = "# End of campaign"
_START = f"# A Misjump campaign. You may edit it, but keep the closing line, '{_END}'."
_SOURCE = "the text to be saved"
_ENTRIES_A_STEP = 10


def parse_campaign(data: bytes, path: Path, folder: Path) -> Campaign:
    """``path`` names the file in errors; its own paths are relative to ``folder``."""
    text = decode(data)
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
    """Remembers the text of each log entry, so that only a new one costs any time."""

    def __init__(self) -> None:
        # By identity, since hashing years of entries would be slow. Holding one keeps its id.
        self._written: dict[int, tuple[LogEntry, bytes]] = {}

    def write(self, campaign: Campaign, folder: Path) -> bytes:
        """Raises BadInputError rather than give text that could not be opened again."""
        try:
            for _ in self.prepare(campaign):
                pass
            head = campaign_text(replace(campaign, log=()), folder)
            read_campaign(parse_yaml(head, _SOURCE), folder)
        except BadInputError as error:
            raise BadInputError(
                f"It would not open again; undo or correct the change that caused this: {error}"
            ) from error
        entries = [self._written[id(entry)][1] for entry in campaign.log]
        if len(self._written) > 2 * len(entries):
            self._written = {id(entry): self._written[id(entry)] for entry in campaign.log}
        log = [b"log:\n", *entries] if entries else []
        data = b"".join([f"{_START}\n{head}".encode(), *log, f"{_END}\n".encode()])
        if len(data) > MOST_BYTES:
            raise BadInputError(f"It would be larger than the limit of {MOST_BYTES // 2**20} MB")
        return data

    def prepare(self, campaign: Campaign) -> Iterator[None]:
        """The slow part of ``write``, in steps short enough to take between a window's events."""
        new = [entry for entry in campaign.log if id(entry) not in self._written]
        for start in range(0, len(new), _ENTRIES_A_STEP):
            entries = new[start : start + _ENTRIES_A_STEP]
            texts = [yaml_text([CONVERTER.write(entry)]) for entry in entries]
            written = parse_yaml("".join(["log:\n", *texts]), _SOURCE)["log"]
            CONVERTER.read(tuple[LogEntry, ...], written)
            for entry, text in zip(entries, texts, strict=True):
                self._written[id(entry)] = entry, text.encode()
            yield
