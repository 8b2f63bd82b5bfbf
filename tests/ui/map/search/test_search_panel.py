import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from misjump.atlas.atlas import Atlas
from misjump.atlas.loading import load_atlas
from misjump.atlas.search.filters import Trait
from misjump.starmap.overlays.matches import MatchesOverlay
from misjump.ui.map.panel import MapPanel
from misjump.ui.map.search.panel import MOST_MATCHES, SearchPanel
from misjump.ui.session import Session
from tests.atlas.invented import EMBER, FAR_HAVEN, NEAR_HAVEN, invented_atlas, sector_of
from tests.ui.activating import activated


class Window(QWidget):
    def __init__(self):
        super().__init__()
        self.ship = [EMBER]
        self.session = Session(invented_atlas())
        self.map = MapPanel(self.session)
        self.panel = SearchPanel(self.session, self.map, lambda ship=self.ship: ship[0])
        layout = QHBoxLayout(self)
        layout.addWidget(self.panel)
        layout.addWidget(self.map)

    def found(self):
        return [match.hex for match in self.panel.results.matches]

    def lit(self):
        overlays = self.map.view.overlays()
        return [at for each in overlays if isinstance(each, MatchesOverlay) for at in each.hexes]


@pytest.fixture
def window(qtbot):
    window = activated(qtbot, Window())
    window.panel.commands()[0].run()
    return window


def test_typing_lists_and_lights_and_the_keys_walk_the_list(qtbot, window):
    qtbot.keyClicks(window.focusWidget(), "hvaen")
    assert window.found() == window.lit() == [NEAR_HAVEN, FAR_HAVEN]
    qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Return)
    assert window.session.selected == NEAR_HAVEN
    qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Down)
    assert window.session.selected == window.map.view.middle_hex() == FAR_HAVEN
    qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Escape)
    assert window.found() == window.lit() == []


def test_distance_follows_the_ship_or_else_the_map(window):
    window.panel.form.parsecs.setValue(1)
    assert window.found() == [EMBER, NEAR_HAVEN]
    assert "the ship at Port Ember" in window.panel.summary.text()
    window.ship[0] = FAR_HAVEN
    window.session.commands_changed.emit()
    assert window.found() == [FAR_HAVEN]
    window.map.go_to(NEAR_HAVEN)
    window.ship[0] = None
    window.panel.follow_ship()
    assert window.found()[0] == NEAR_HAVEN
    assert "ship" not in window.panel.summary.text()


def test_a_hidden_panel_leaves_no_marks(window):
    window.panel.field.setText("tide")
    window.panel.hide()
    assert window.lit() == []
    window.panel.show()
    assert len(window.lit()) == 1


def test_the_results_follow_a_new_atlas(qtbot, window):
    window.panel.field.setText("zephyr")
    assert "Nothing fits" in window.panel.summary.text()
    window.session.set_atlas(
        window.session.atlas.with_sectors([sector_of((5, 5), "", {"0101": "Zephyr"})])
    )
    qtbot.waitUntil(lambda: len(window.found()) == 1)


def test_filters_combine(qtbot, window):
    atlas, form = load_atlas().atlas, window.panel.form
    window.session.set_atlas(atlas)
    qtbot.waitUntil(lambda: form.pickers[Trait.ALLEGIANCE].count() > 3)
    form.pickers[Trait.STARPORT].setCurrentText("B or better")
    assert len(window.found()) == MOST_MATCHES
    form.pickers[Trait.ALLEGIANCE].setCurrentText("Non-aligned")
    form.least_tech.setCurrentText("11")
    expected = {
        world.hex
        for world in atlas.worlds()
        if world.starport in "AB" and world.allegiance == "NaHu" and world.tech_level >= 11
    }
    assert set(window.found()) == expected != set()
    assert window.panel.minimumSizeHint().width() <= 280


def test_its_commands_can_be_asked_about_once_its_controls_are_gone(qtbot, window):
    clear = window.panel.commands()[1]
    with qtbot.waitSignal(window.panel.form.destroyed):
        window.panel.form.deleteLater()
    assert not clear.enabled()


def test_an_early_search_says_that_more_is_coming_and_fills_in(qtbot, window, monkeypatch):
    monkeypatch.setattr("misjump.atlas.search.finding._QUICK_INDEXING_LIMIT", 1)
    window.session.set_atlas(Atlas(sector_of((x, 0), "", {"1620": "Rock"}) for x in range(3)))
    window.panel.form.pickers[Trait.STARPORT].setCurrentText("C or better")
    assert [hex_.sector for hex_ in window.found()] == [(0, 0)]
    assert "1 so far; still searching" in window.panel.summary.text()
    qtbot.waitUntil(lambda: "3 found" in window.panel.summary.text())
    assert len(window.lit()) == 3
