from random import Random

import pytest

from misjump.atlas.loading import load_atlas
from misjump.campaign.demo import demo_campaign
from misjump.ui.kit.theme import Scheme, theme
from misjump.ui.session import Session
from tests.ui.driver import shown


@pytest.fixture(autouse=True)
def usual_theme(qapp, private_home):
    look = theme()
    if not qapp.styleSheet() or (look.scheme, look.text_scale) != (Scheme.DARK, 100):
        look.load()
    look.has_motion = True


@pytest.fixture(scope="session")
def starter():
    return load_atlas().atlas


@pytest.fixture
def open_window(qtbot, starter):
    """Opens the real window on a campaign and an atlas; by default, the demo's."""
    from misjump.ui.shell.window import MainWindow

    def open_(campaign=None, atlas=None):
        session = Session(atlas or starter, campaign or demo_campaign())
        return shown(qtbot, MainWindow(session, Random(1)))

    return open_


@pytest.fixture
def window(open_window):
    return open_window()
