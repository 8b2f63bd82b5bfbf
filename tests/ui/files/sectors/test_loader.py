"""Loading from a drive that is slow, and past a fault."""

from threading import Event

import pytest
from PySide6.QtCore import QObject
from shiboken6 import delete

from misjump.atlas.sources.layer import Layer
from misjump.atlas.sources.source import SectorSource
from misjump.ui.files.sectors.loader import Loader
from tests.atlas.sector_files import DATA, element, index, write


@pytest.fixture
def loader(qapp, monkeypatch):
    monkeypatch.setattr("misjump.ui.files.sectors.loader._LISTING_WAIT_SECONDS", 0)
    parent = QObject()
    yield Loader(parent)
    delete(parent)


@pytest.fixture
def source(tmp_path):
    sectors = (element(f"S{x}", x, "<DataFile>a.tab</DataFile>") for x in range(3))
    return SectorSource(write(tmp_path, {"i.xml": index(*sectors), "a.tab": DATA}))


@pytest.fixture
def drive_wakes(monkeypatch):
    wakes = Event()
    monkeypatch.setattr(
        "misjump.ui.files.sectors.loader.Layer", lambda *given: wakes.wait(30) and Layer(*given)
    )
    yield wakes
    wakes.set()


def test_a_slow_listing_shows_progress_and_then_loads(qtbot, loader, source, drive_wakes):
    with qtbot.waitSignal(loader.advanced):
        loader.start([source])
    assert (loader.is_running, loader.progress) == (True, (0, 0))
    with qtbot.waitSignals([loader.listed, loader.finished], order="strict"):
        drive_wakes.set()
    assert (loader.is_running, loader.progress) == (False, (3, 3))


def test_a_fault_in_one_sector_leaves_the_rest_to_load(
    qtbot, loader, source, drive_wakes, monkeypatch
):
    """One is among the first to be read, and one is not."""
    read = Layer.reading
    monkeypatch.setattr(Layer, "reading", lambda layer, at: read(layer, at) if at[0] > 1 else 1 / 0)
    loader.start([source])
    with qtbot.captureExceptions() as raised, qtbot.waitSignal(loader.finished):
        drive_wakes.set()
    assert [kind for kind, _, _ in raised] == [ZeroDivisionError] * 2
    assert len(list(loader.loading.atlas().worlds())) == 1
