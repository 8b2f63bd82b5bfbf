from random import Random

import pytest

from misjump.atlas.loading import load_atlas
from misjump.campaign.demo import demo_campaign
from misjump.ui.desk import Desk
from tests.ui.driver import shown


@pytest.fixture(scope="session")
def starter():
    return load_atlas().atlas


@pytest.fixture
def open_window(qtbot, starter):
    """Opens the real window on a campaign and an atlas; by default, the demo's."""
    from misjump.ui.window import MainWindow

    def open_(campaign=None, atlas=None):
        desk = Desk(atlas or starter, campaign or demo_campaign())
        return shown(qtbot, MainWindow(desk, Random(1)))

    return open_


@pytest.fixture
def window(open_window):
    return open_window()
