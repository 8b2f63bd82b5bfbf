"""The campaigns that were open lately, shared by every running copy of the program."""

import json
from pathlib import Path

from misjump.ui.kit.settings import open_settings

_KEY = "campaigns/recent"
_MOST = 10


def recent_campaigns() -> list[Path]:
    """The last one first."""
    try:
        return [Path(name) for name in json.loads(str(open_settings().value(_KEY)))]
    except (ValueError, TypeError):
        return []


def remember_campaign(path: Path) -> None:
    paths = [path, *(other for other in recent_campaigns() if other != path)]
    settings = open_settings()
    # As JSON, since QSettings reads a list of one back as a string.
    settings.setValue(_KEY, json.dumps([str(each) for each in paths[:_MOST]]))
    settings.sync()
