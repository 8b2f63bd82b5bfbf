import hashlib

import pytest

from misjump.atlas.export.texts import tab_text
from misjump.atlas.generator.names import is_fit
from misjump.atlas.generator.profiles import Profile, trade_codes
from misjump.atlas.generator.sectors import generate_sector


def test_a_seed_gives_the_same_sector_everywhere():
    text = tab_text(generate_sector((-7, 12), seed=5))
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "92dc12a4e72c991f"


def test_another_seed_or_place_gives_another_sector():
    cases = [((1, 2), 3), ((2, 1), 3), ((1, 2), -3), ((-1, 2), 3)]
    assert len({tab_text(generate_sector(*case)) for case in cases}) == len(cases)


@pytest.mark.parametrize("position", [(0, 0), (-200, 77), (351, -248), (-1, -1), (10**6, 3)])
def test_any_sector_is_full_of_sound_worlds(position):
    sector = generate_sector(position, seed=1)
    assert 230 < len(sector.worlds) < 720
    assert len({world.name for world in sector.worlds.values()}) == len(sector.worlds)
    for hex_, world in sector.worlds.items():
        assert (world.hex, hex_.sector) == (hex_, position)
        assert Profile.of(world.uwp).uwp == world.uwp
        assert bool(world.population) == bool(world.population_multiplier) == bool(world.tech_level)
        assert world.size or world.belts
        assert world.population or not world.bases
        if world.population and world.atmosphere < 2:
            assert world.tech_level >= 8


@pytest.mark.parametrize(
    ("uwp", "codes"),
    [
        ("B565677-9", "Ag Ni Ri"),
        ("A000912-C", "As Hi In Na Va"),
        ("X867000-0", "Ba Ga"),
        ("C430200-8", "De Lo Po"),
        ("B58A854-B", "Ph Ri Wa"),
        ("CAAA400-9", "Fl Ni"),
        ("DA7A722-5", "Oc Pi"),
    ],
)
def test_trade_codes(uwp, codes):
    assert trade_codes(uwp) == tuple(codes.split())


@pytest.mark.parametrize("name", ["Regina", "Crapvik", "Scar Semark", "Lolola", "Skrstvik", "Ix"])
def test_borrowed_rude_and_clumsy_names_are_refused(name):
    assert not is_fit(name)
