from weakref import ref

import pytest

from misjump.atlas.atlas import Atlas
from misjump.atlas.sector import Sector
from misjump.ui.kit.map_view import freeing
from misjump.ui.kit.map_view.view import MapView


class Worlds(dict):
    """A plain dict cannot be referred to weakly."""


def sector_at(x):
    return Sector((x, 0), "Brief", Worlds())


@pytest.fixture
def freer(qapp, monkeypatch):
    monkeypatch.setattr(freeing, "_POLL_MS", 1)
    return freeing.SectorFreer(None)


def test_worlds_are_freed_after_their_sector_and_only_then(qtbot, freer):
    kept, dropped = sector_at(0), sector_at(1)
    for _ in range(2):
        freer.watch(Atlas([kept, dropped]))
    sector, worlds = ref(dropped), ref(dropped.worlds)
    del dropped
    assert sector() is None
    assert worlds() is not None
    qtbot.waitUntil(lambda: worlds() is None)
    worlds = ref(kept.worlds)
    del kept
    assert worlds() is not None
    qtbot.waitUntil(lambda: worlds() is None)


def test_a_map_that_is_given_another_atlas_frees_none_of_the_last_at_once(qtbot):
    sectors = [sector_at(0), sector_at(1)]
    worlds = [ref(sector.worlds) for sector in sectors]
    view = MapView(Atlas([sectors.pop()]))
    qtbot.addWidget(view)
    view.set_atlas(Atlas([sectors.pop()]))
    view.set_atlas(Atlas())
    assert all(each() is not None for each in worlds)
    qtbot.waitUntil(lambda: all(each() is None for each in worlds))
