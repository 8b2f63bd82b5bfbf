import pytest
from shiboken6 import delete

from misjump.campaign.campaign import Campaign
from misjump.campaign.storage.file import create_file
from tests.ui.files.campaigns.bare_window import BareWindow


@pytest.fixture
def started(qtbot):
    windows = []

    def start(path=None, fresh=None):
        windows.append(window := BareWindow())
        window.campaigns.start(path, fresh)
        window.show()
        return window

    yield start
    for window in windows:
        delete(window)


@pytest.fixture
def path(tmp_path):
    path = tmp_path.resolve() / "game.yaml"
    create_file(Campaign("Saved"), path)
    return path
