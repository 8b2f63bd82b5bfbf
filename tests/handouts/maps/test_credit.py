import pytest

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
