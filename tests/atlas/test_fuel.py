import pytest

from misjump.atlas.fuel import fuel_sources, why_not
from misjump.atlas.world import World
from misjump.rules.fuel import FuelSource
from misjump.rules.hexes import Hex
from misjump.rules.ship import Ship

REFINED, UNREFINED, SKIMMED, WATER = FuelSource
SCOOPED, PLAIN = Ship("Marten", scoops=True), Ship("Brick")


def world(uwp, pbg="100"):
    return World(Hex(0, 0), "Orrin", uwp, pbg=pbg)


DEPOT = world("???????-?", "???")._replace(remarks=("{Anomaly}", "{FUEL}"))


@pytest.mark.parametrize(
    ("system", "ship", "sources"),
    [
        (world("A565677-9", "102"), SCOOPED, (REFINED, UNREFINED, SKIMMED, WATER)),
        (world("B565677-9", "102"), PLAIN, (REFINED, UNREFINED)),
        (world("D560677-9"), SCOOPED, (UNREFINED,)),
        (world("F560677-9"), PLAIN, (UNREFINED,)),
        (world("G560677-9"), PLAIN, (UNREFINED,)),
        (world("H560677-9"), PLAIN, ()),
        (DEPOT, PLAIN, (UNREFINED,)),
        (world("E501677-9"), SCOOPED, (WATER,)),
        (world("X560000-0"), SCOOPED, ()),
        (world("???????-?", "???"), SCOOPED, ()),
        (world("XXXXXXX-X", "XXX"), SCOOPED, ()),
        (None, SCOOPED, ()),
    ],
)
def test_sources(system, ship, sources):
    assert fuel_sources(system, ship) == sources


def test_reasons():
    assert why_not(DEPOT, PLAIN, REFINED) == "this depot sells only unrefined fuel"
    assert "G spaceport sells only unrefined" in why_not(world("G560677-9"), PLAIN, REFINED)
    assert [why_not(world("C560677-9", "101"), PLAIN, source) for source in FuelSource] == [
        "a class C starport sells only unrefined fuel",
        None,
        "this ship has no fuel scoops",
        "there is no water or ice here",
    ]
    assert why_not(world("C560677-9", "???"), SCOOPED, SKIMMED) == "no gas giant is known here"
