"""Run with ``python3 packaging/launch.py --test tests/benchmarks -s``, on an idle machine."""

import gc
import os

import pytest

from misjump.atlas.atlas import Atlas
from misjump.atlas.loading import load_atlas
from misjump.campaign.known_atlas import known_atlas
from misjump.starmap.jump.insets import _marked_image, inset_map
from misjump.starmap.jump.printed import printed
from misjump.starmap.overlays.jump import _insets_of, _placing, _placing_minor
from tests.benchmarks.universe import probe_loading, universe_folder, universe_sectors
from tests.support import real_data


@pytest.fixture(autouse=True)
def no_earlier_atlas():
    """Some benchmarks draw without a window, so nothing frees their worlds in slices."""
    layouts = _insets_of, _placing, _placing_minor
    for cached in (known_atlas, printed, inset_map, _marked_image, *layouts):
        cached.cache_clear()


@pytest.fixture(scope="module", params=["M1105", "180k", "1800k"])
def space(request):
    """A name and its atlas. Only one is in memory at a time."""
    if request.param == "M1105":
        atlas = load_atlas(real_data("sectors", "M1105")).atlas
    else:
        atlas = Atlas(universe_sectors(1000 * int(request.param.removesuffix("k"))))
    # As loading does. A full collection would otherwise look over every world in some frame.
    gc.collect()
    gc.freeze()
    return request.param, atlas


@pytest.fixture(scope="session")
def compiled(tmp_path_factory):
    """An environment in which the program's bytecode is ready, as it is after a first start."""
    environment = os.environ | {
        "PYTHONPYCACHEPREFIX": str(tmp_path_factory.mktemp("bytecode")),
        "MISJUMP_HOME": str(tmp_path_factory.mktemp("home")),
    }
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    probe_loading(universe_folder(180_000), environment)
    return environment
