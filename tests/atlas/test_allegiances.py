import pytest

from misjump.atlas.allegiances import allegiance_name
from misjump.atlas.sector import Allegiance, Sector


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("So", "Sons of Ember"),
        ("Im", "Third Imperium"),
        ("ImDd", "Third Imperium, Domain of Deneb"),
        ("ZhJp", "Zhodani Consulate"),
        ("Zhx", "Zhx"),
        ("", ""),
    ],
)
def test_metadata_comes_before_the_stock_table_and_the_code_last(code, name):
    sector = Sector((0, 0), "Ember Reach", allegiances={"So": Allegiance("Sons of Ember")})
    assert allegiance_name(sector, code) == name
