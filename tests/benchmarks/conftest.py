"""Run with ``python3 packaging/launch.py --test tests/benchmarks -s``, on an idle machine."""

import gc

import pytest

from misjump.atlas.atlas import Atlas
from misjump.atlas.loading import load_atlas
from tests.benchmarks.universe import universe_sectors
from tests.support import real_data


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
