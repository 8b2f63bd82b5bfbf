"""A copy of unsaved work: an ordinary campaign file, whose first line says where it belongs."""

import json
from pathlib import Path

from misjump.campaign.campaign import Campaign
from misjump.campaign.storage.file import CampaignFile
from misjump.campaign.storage.text import CampaignWriter

_LABEL = b"# Unsaved work for: "
_LONGEST_LABEL = 2**16


def unsaved_bytes(
    campaign: Campaign, file: CampaignFile | None, writer: CampaignWriter, folder: Path
) -> bytes:
    """One file holds both, so that the work and its label can never disagree."""
    label = json.dumps(file and [str(file.path), file.fingerprint]).encode()
    return b"".join([_LABEL, label, b"\n", writer.write(campaign, folder)])


def belongs_to(copy: Path) -> CampaignFile | None:
    """None for a campaign that has never been saved."""
    try:
        with copy.open("rb") as stream:
            path, fingerprint = json.loads(stream.readline(_LONGEST_LABEL).removeprefix(_LABEL))
        return CampaignFile(Path(path), fingerprint)
    except (OSError, ValueError, TypeError):
        return None
