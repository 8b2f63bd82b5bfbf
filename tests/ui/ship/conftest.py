import pytest

from misjump.ui.session import PlaceName


@pytest.fixture
def open_ship(open_window):
    """Opens the real window at the Ship place."""

    def open_(campaign=None, atlas=None):
        window = open_window(campaign, atlas)
        window.session.go_to(PlaceName.SHIP)
        window.ship.page.posts.view.fit()
        return window

    return open_


@pytest.fixture
def window(open_ship):
    return open_ship()
