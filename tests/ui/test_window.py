import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QMessageBox

from misjump.atlas.loading import load_atlas
from misjump.ui.window import MainWindow
from tests.ui.driver import HOME, LEFT, shown


@pytest.fixture
def window(qtbot):
    return shown(qtbot, MainWindow(load_atlas().atlas))


def drop(window, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    modifiers = Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, LEFT, modifiers))


def test_it_opens_on_the_home_subsector(window):
    assert window.map.view.middle_hex().subsector == HOME.subsector


def test_a_dropped_file_opens_with_its_warnings(window, tmp_path):
    path = tmp_path / "own.tab"
    path.write_text("Hex\tName\tUWP\n0101\tEmber\tB565677-9\n9999\tAsh\tB565677-9\n", "utf-8")
    drop(window, path)
    assert [world.name for world in window.desk.atlas.worlds()] == ["Ember"]
    assert "line 3" in window.findChild(QMessageBox).text()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_it_names_a_command_that_draws_to_a_file():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    bare = {name: value for name, value in os.environ.items() if name not in hidden}
    run = subprocess.run(
        [sys.executable, "-m", "misjump"], env=bare, capture_output=True, text=True
    )
    assert run.returncode == 2
    assert "no display" in run.stderr
    assert "misjump map --at" in run.stderr
