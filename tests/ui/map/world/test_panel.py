import pytest

from misjump.atlas.atlas import Atlas
from misjump.rules.hexes import Hex
from misjump.ui.map.world.panel import WorldPanel
from misjump.ui.session import Session
from tests.atlas.invented import EMBER, EMPTY, UNCHARTED, UNNAMED, invented_atlas


@pytest.fixture
def session():
    return Session(invented_atlas())


@pytest.fixture
def panel(qtbot, session):
    panel = WorldPanel(session)
    qtbot.addWidget(panel)
    return panel


@pytest.mark.parametrize(
    ("hex_", "phrases"),
    [
        (None, ["Click a hex"]),
        (EMBER, ["Port Ember", "B565677-9", "Ember Reach 0412", "Cinder subsector", "Refined"]),
        (UNNAMED, ["Unnamed system", "Subsector B"]),
        (EMPTY, ["Empty hex", "Ember Reach 0839", "parsecs away"]),
        (UNCHARTED, ["Uncharted space", "2,4 0101", "Haven (Far Shore 2030)"]),
        (Hex.at((0, 0), 14, 14), ["<b>Bold</b> & Co", "Charted by <the> Ember League"]),
    ],
)
def test_says_what_is_in_the_selected_hex(session, panel, hex_, phrases):
    session.select(hex_)
    for phrase in phrases:
        assert phrase in panel.toPlainText()


def test_follows_a_change_of_atlas(session, panel):
    session.select(EMBER)
    session.set_atlas(Atlas())
    assert "Uncharted space" in panel.toPlainText()


def test_a_narrow_dock_scrolls_down_and_never_sideways(session, panel):
    panel.resize(270, 200)
    panel.show()
    session.select(EMBER)
    assert panel.verticalScrollBar().maximum() > 0
    assert panel.horizontalScrollBar().maximum() == 0
