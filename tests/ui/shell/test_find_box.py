import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from misjump.campaign.campaign import Campaign
from misjump.rules.hexes import Hex
from misjump.starmap.overlays.matches import MatchesOverlay
from misjump.ui.session import PlaceName
from tests.atlas.invented import EMBER, EMPTY, FAR_HAVEN, NEAR_HAVEN, invented_atlas, sector_of
from tests.ui.driver import HOME, press

Key = Qt.Key
NAMESAKES = sector_of((0, 1), "Rim", {"0101": "Cinder", "0202": "Zoom In", "0303": "Zoo"})


@pytest.fixture
def window(open_window):
    window = open_window(Campaign("Mine"), invented_atlas())
    window.map.panel.go_to(EMBER)
    yield window
    window.finder.completion.hide()


def find(window, text, *keys):
    press(window, "Ctrl+F")
    for key in [*text, *keys]:
        QTest.keyClick(QApplication.activePopupWidget() or window.finder, key)
    return [row.title for row in window.finder.completion.rows]


@pytest.mark.parametrize(
    ("text", "keys", "expected"),
    [("port e", [], EMBER), ("haven", [Key.Key_Down], FAR_HAVEN), ("0839", [], EMPTY)],
)
def test_enter_shows_a_place_and_gives_the_map_the_keyboard(window, text, keys, expected):
    window.session.go_to(PlaceName.LOG)
    find(window, text, *keys, Key.Key_Return)
    assert window.session.selected == window.map.view.middle_hex() == expected
    assert window.map.panel.card.isVisible()
    assert (window.map.view.hasFocus(), window.finder.text()) == (True, "")


def test_an_area_is_shown_and_no_world_is_selected(window):
    find(window, "far shore", Key.Key_Return)
    assert (window.map.view.middle_hex().sector, window.session.selected) == ((1, 0), None)


def test_a_worlds_whole_name_beats_a_subsector_and_a_command(window):
    window.session.set_atlas(window.session.atlas.with_sectors([NAMESAKES]))
    find(window, "Cinder", Key.Key_Return)
    assert window.session.selected == Hex.at((0, 1), 1, 1)
    assert find(window, "zoom in", Key.Key_Escape)[:2] == ["Zoom In", "Zoom in"]
    assert find(window, "zo", Key.Key_Escape)[:3] == ["Zoom In", "Zoo", "Zoom in"]
    assert find(window, "zoom")[:3] == ["Zoom in", "Zoom out", "Zoom In"]


def test_a_command_shows_its_keys_and_runs_from_another_place(window):
    window.session.go_to(PlaceName.LOG)
    before = window.map.view.destination.scale
    find(window, "zoom ou", Key.Key_Return)
    assert window.finder.completion.rows[0].aside.endswith("-")
    assert window.session.place is PlaceName.MAP
    assert window.map.view.destination.scale < before


def test_a_command_is_found_by_its_tip_and_only_while_it_is_enabled(window):
    assert find(window, "routes players", Key.Key_Escape)[0] == "Nothing found"
    window.session.select(EMBER)
    assert find(window, "routes players")[0] == "Hide the selected world from the players"


def test_a_command_may_take_the_keyboard(window):
    window.session.select(EMBER)
    find(window, "write a note", Key.Key_Return)
    assert window.map.world.card.note.field.hasFocus()


def test_tab_runs_nothing(window):
    window.session.select(EMBER)
    find(window, "remove the world", Key.Key_Tab)
    assert window.session.history.count() == 0


def test_the_last_row_carries_the_name_to_the_filters(window):
    find(window, "hav", Key.Key_Up, Key.Key_Return)
    field = window.map.search.card.field
    assert (field.hasFocus(), field.text()) == (True, "hav")


def test_text_that_names_nothing_is_explained(qtbot, window):
    with qtbot.waitSignal(window.session.announced) as said:
        find(window, "4499", Key.Key_Return)
    assert "There is no hex 4499" in said.args[0]


def test_worlds_are_lit_while_listed_and_escape_gives_the_keyboard_back(window):
    window.map.view.setFocus()
    find(window, "haven")
    (lit,) = (each for each in window.map.view.overlays() if isinstance(each, MatchesOverlay))
    assert lit.hexes[:2] == (NEAR_HAVEN, FAR_HAVEN)
    QTest.keyClick(window.finder.completion, Key.Key_Escape)
    assert lit not in window.map.view.overlays()
    QTest.keyClick(window.finder, Key.Key_Escape)
    assert (window.map.view.hasFocus(), window.finder.text()) == (True, "")


def test_a_disabled_command_says_so_and_does_not_run(window):
    said = []
    window.session.announced.connect(said.append)
    window.session.command_wanted.connect(said.append)
    assert find(window, "come out of jump", Key.Key_Return)[0] == "Come out of jump"
    assert said == ["“Come out of jump” cannot be used just now"]


def test_the_hint_for_nothing_found_does_not_grow_with_the_text(window):
    find(window, "qqq " * 20, Key.Key_Escape)
    assert window.finder.completion.rows[0].detail.startswith("Try a world's name")


def test_a_short_whole_word_of_a_command_beats_the_start_of_a_name(window):
    names = sector_of((0, 1), "Rim", {"0101": "Addax", "0202": "Thebes"})
    window.session.set_atlas(window.session.atlas.with_sectors([names]))
    assert find(window, "add", Key.Key_Escape)[0].startswith("Add ")
    assert find(window, "the", Key.Key_Escape)[0] == "Thebes"


def test_a_world_in_range_is_previewed_but_replaces_no_course(open_window):
    window = open_window()
    atlas, play = window.session.atlas, window.map.play
    near = [hex_ for hex_ in HOME.within(2) if hex_ != HOME and atlas.world_at(hex_)]
    far = next(world for world in atlas.worlds() if world.hex.parsecs_to(HOME) > 2)
    for hex_, plotted in ((far.hex, None), (near[0], near[0]), (near[1], near[0])):
        find(window, atlas.world_at(hex_).name, Key.Key_Return)
        assert (window.session.selected, play.plotter.destination) == (hex_, plotted)
    assert window.session.campaign.jump is None
