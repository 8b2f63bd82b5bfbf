from dataclasses import replace

import pytest

from misjump.atlas.atlas import Atlas
from misjump.atlas.loading import load_atlas
from misjump.handouts.maps.picture import save_picture
from misjump.starmap.viewport import Viewport
from tests.starmap.scenes import at, busy_atlas


@pytest.mark.usefixtures("qapp")
def test_traveller_map_is_not_credited_with_generated_sectors(tmp_path):
    starter, path = load_atlas().atlas, tmp_path / "map.svg"
    mixed = starter.with_sectors(busy_atlas().sectors.values())
    for atlas, is_credited in ((starter, False), (mixed, True)):
        save_picture(path, atlas, Viewport(at(1, 5).centre, 58, 900, 200))
        text = path.read_text(encoding="utf-8")
        assert ("Traveller Map" in text) is is_credited
        assert "Mongoose" in text


@pytest.mark.usefixtures("qapp")
def test_a_long_credit_is_wrapped_and_not_cut(tmp_path):
    credits, path = "Charted by the scouts of a long survey. " * 15 + "Lastword", tmp_path / "a.svg"
    atlas = Atlas(replace(each, credits=credits) for each in busy_atlas().sectors.values())
    save_picture(path, atlas, Viewport(at(5, 5).centre, 58, 900, 400))
    assert "Lastword" in path.read_text(encoding="utf-8")
