import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QLineEdit, QMainWindow, QMessageBox

from misjump.atlas.atlas import Atlas
from misjump.atlas.search.finding import Kind, Match
from misjump.starmap.overlays.jump_range import JumpRangeOverlay
from misjump.starmap.overlays.selection import SelectionOverlay
from misjump.ui.map.panel import MapPanel
from misjump.ui.session import Session
from misjump.ui.shell.menus import Menus
from tests.atlas.invented import EMBER, FAR_HAVEN, invented_atlas
from tests.ui.activating import activated

CTRL = Qt.KeyboardModifier.ControlModifier


class Window(QMainWindow):
    def __init__(self):
        super().__init__()
        self.session = Session(invented_atlas())
        self.panel = MapPanel(self.session)
        self.view = self.panel.view
        self.field = QLineEdit("two words")
        self.setCentralWidget(self.panel)
        self.addToolBar("").addWidget(self.field)
        self.menus = Menus(self, self.session, self.panel.commands())
        self.view.show_subsector(EMBER)
        self.resize(700, 700)

    @property
    def title(self):
        return " › ".join(self.panel.whereabouts.names)

    def run(self, command):
        self.menus.actions[command].trigger()


@pytest.fixture
def window(qtbot):
    return activated(qtbot, Window())


def test_a_click_selects_and_the_selection_is_marked(qtbot, window):
    point = QPointF(*window.view.viewport.pixel_of(EMBER)).toPoint()
    qtbot.mouseClick(window.view, Qt.MouseButton.LeftButton, pos=point)
    assert window.session.selected == EMBER
    assert window.view.overlays() == [SelectionOverlay(EMBER)]
    window.session.select(None)
    assert window.view.overlays() == []


@pytest.mark.parametrize(
    ("presses", "title"),
    [
        ([], "Ember Reach › Cinder subsector"),
        (["coreward"], "Ember Reach › Subsector A"),
        (["rimward", "trailing"], "Ember Reach › Subsector J"),
        (["spinward"], "Twin (uncharted) › Subsector H"),
        (["coreward", "coreward"], "Sector 0,-1 (uncharted) › Subsector M"),
    ],
)
def test_commands_step_between_subsectors_without_waiting_for_the_glide(window, presses, title):
    for direction in presses:
        window.run(f"map.{direction}")
    assert window.title == title


def test_the_name_in_the_corner_follows_the_zoom_and_the_atlas(window):
    window.run("map.sector")
    assert window.title == "Ember Reach"
    window.session.set_atlas(Atlas())
    assert window.title == "Sector 0,0 (uncharted)"


def test_going_to_the_selection_comes_close_enough_to_read(window):
    window.panel.show_area(Match("Far Shore", Kind.SECTOR, FAR_HAVEN))
    assert window.view.destination.scale < 20
    window.session.select(FAR_HAVEN)
    window.run("map.selection")
    assert window.view.middle_hex() == FAR_HAVEN
    assert window.view.destination.scale >= 48


def test_the_jump_range_can_be_hidden_and_is_remembered_meanwhile(window):
    window.panel.set_jump_range(EMBER, 2)
    assert window.view.overlays() == [JumpRangeOverlay(EMBER, 2)]
    window.run("map.jump_range")
    window.panel.set_jump_range(EMBER, 3)
    assert window.view.overlays() == []
    window.run("map.jump_range")
    assert window.view.overlays() == [JumpRangeOverlay(EMBER, 3)]


def test_a_text_field_keeps_its_own_keys(qtbot, window):
    before = window.view.destination
    window.field.setFocus()
    qtbot.keyClick(window.field, Qt.Key.Key_Left, CTRL)
    assert window.view.destination == before
    window.view.setFocus()
    qtbot.keyClick(window.view, Qt.Key.Key_Left, CTRL)
    assert window.title.endswith("Subsector H")


def save_as(window, path):
    window.run("map.save_picture")
    dialog = QApplication.activeModalWidget()
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()


@pytest.mark.parametrize(
    ("typed", "saved"), [("St. Elmo", "St. Elmo.png"), ("cinder.svg", "cinder.svg")]
)
def test_the_picture_is_of_the_kind_that_its_name_says(window, tmp_path, typed, saved):
    save_as(window, tmp_path / typed)
    assert (tmp_path / saved).stat().st_size


def test_saves_the_view_as_a_picture(qtbot, window, tmp_path):
    with qtbot.waitSignal(window.session.announced):
        save_as(window, tmp_path / "cinder")
    assert QImage(str(tmp_path / "cinder.png")).size() == window.view.size() * 2


def test_says_why_a_picture_was_not_saved(window, tmp_path):
    save_as(window, tmp_path / "missing" / "cinder.png")
    box = window.findChild(QMessageBox)
    assert "cannot be written" in box.text()
    box.close()
