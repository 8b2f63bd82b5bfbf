"""What tests in several folders share."""

from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]


def worlds_within(atlas, centre, parsecs):
    """Nearest first, with any world at the centre."""
    return [world for hex_ in centre.within(parsecs) if (world := atlas.world_at(hex_))]


def real_data(*parts):
    """A path to published data kept beside the checkout. The test skips where there is none."""
    path = ROOT.parent.joinpath("shared", *parts)
    if not path.exists():
        pytest.skip(f"no published data at ../shared/{'/'.join(parts)}")
    return path
