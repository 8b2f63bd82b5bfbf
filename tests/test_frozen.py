"""Each is set beside the dataclass that it stands in for."""

from dataclasses import FrozenInstanceError, dataclass, field, replace
from itertools import product

import pytest

from misjump.frozen import frozen


def kinds(declare):
    @declare
    class Ship:
        name: str
        tons: int = 100
        cargo: dict = field(default_factory=dict, hash=False)
        log: str = field(default="", compare=False, repr=False)

    @declare
    class Scout(Ship):
        pass

    @declare
    class Name:
        text: str

    @declare
    class Nothing:
        pass

    return [
        *(Ship("Beowulf"), Ship("Beowulf", log="Mayday"), Ship("Beowulf", 200)),
        *(Ship("Beowulf", cargo={"ore": 1}), Scout("Beowulf"), Name("Beowulf"), Name("Beowulf")),
        *(Nothing(), Nothing(), "Beowulf"),
    ]


@pytest.mark.parametrize("options", [{}, {"slots": True}])
def test_they_compare_hash_and_print_as_dataclasses_do(options):
    ours, usual = kinds(frozen(**options)), kinds(dataclass(frozen=True, **options))
    assert [a == b for a, b in product(ours, ours)] == [a == b for a, b in product(usual, usual)]
    assert list(map(hash, ours)) == list(map(hash, usual))
    assert list(map(repr, ours)) == list(map(repr, usual))


def test_one_is_changed_only_by_replacing_it():
    ship = kinds(frozen)[0]
    with pytest.raises(FrozenInstanceError):
        ship.tons = 200
    assert (ship.tons, replace(ship, tons=200).tons) == (100, 200)
