"""A copy of unsaved work: an ordinary campaign file, whose first line says where it belongs."""

import json
from pathlib import Path

from misjump.campaign.campaign import Campaign
from misjump.campaign.storage.backups import modified_time
from misjump.campaign.storage.file import CampaignFile
from misjump.campaign.storage.text import UNSAVED_LABEL, CampaignWriter
from misjump.files.held import when_free

_LABEL = UNSAVED_LABEL.encode()
_LONGEST_LABEL = 2**16


def unsaved_bytes(
    campaign: Campaign, file: CampaignFile | None, writer: CampaignWriter, folder: Path
) -> bytes:
    """One file holds both, so that the work and its label can never disagree."""
    label = json.dumps(file and [str(file.path), file.fingerprint, file.modified]).encode()
    return b"".join([_LABEL, label, b"\n", writer.write(campaign, folder)])


def belongs_to(copy: Path) -> CampaignFile | None:
    """None for a campaign that has never been saved."""
    try:
        with when_free(lambda: copy.open("rb")) as stream:
            label = stream.readline(_LONGEST_LABEL).removeprefix(_LABEL)
        path, fingerprint, *edited = json.loads(label)
        # The copy is written again when it is recovered, which makes the work in it no newer.
        return CampaignFile(Path(path), fingerprint, min([modified_time(copy), *edited]))
    except (OSError, ValueError, TypeError):
        return None
