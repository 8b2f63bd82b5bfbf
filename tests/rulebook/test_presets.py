from itertools import combinations

import pytest

from misjump.campaign.edits.ships import check_ship
from misjump.rulebook.presets import load_presets
from misjump.rules.ship import Role

PRESETS = {preset.ship.design: preset for preset in load_presets()}
# Tons, Hull, Structure, armour, thrust, jump, tank, hardpoints, mounts, sensors DM.
FIGURES = {
    "Scout": (100, 2, 2, 4, 2, 2, 23, 1, 1, 0),
    "Free trader": (200, 4, 4, 2, 1, 1, 21, 2, 0, -2),
    "Far trader": (200, 4, 4, 2, 1, 2, 41, 2, 2, -2),
    "Fat trader": (400, 8, 8, 2, 1, 1, 50, 4, 2, -2),
    "Yacht": (200, 4, 4, 0, 1, 1, 30, 2, 0, -2),
    "Patrol corvette": (400, 8, 8, 4, 4, 3, 124, 4, 4, 0),
    "Mercenary cruiser": (800, 16, 16, 4, 3, 3, 252, 8, 8, 0),
    "Corsair": (400, 8, 8, 4, 3, 2, 120, 4, 3, 0),
    "Patrol frigate": (300, 6, 6, 8, 4, 2, 84, 3, 3, 1),
    "Ship's boat": (30, 0, 1, 0, 6, 0, 1.2, 1, 0, -4),
    "Fighter": (10, 0, 1, 0, 6, 0, 1.5, 1, 1, -4),
}


def test_every_preset_has_its_figures():
    assert {
        design: (
            *(s.tons, s.hull, s.structure, s.armour, s.thrust, s.jump, s.tank),
            *(s.hardpoints, len(s.mounts), s.sensors_dm),
        )
        for design, s in ((design, preset.ship) for design, preset in PRESETS.items())
    } == FIGURES


@pytest.mark.parametrize("preset", PRESETS.values(), ids=PRESETS)
def test_a_preset_is_a_legal_ship_with_fuel_for_its_longest_jump(preset):
    ship = preset.ship
    check_ship(ship)
    assert ship.fuel == ship.tank >= ship.tons * ship.jump / 10


@pytest.mark.parametrize("preset", PRESETS.values(), ids=PRESETS)
def test_the_description_owns_up_to_each_choice(preset):
    for words in (preset.crew, preset.own_choices, preset.unverified):
        assert words in preset.description


def test_the_fighter_and_the_scout_are_built_for_combined_roles():
    consoles = set(Role) - {Role.ENGINEER, Role.MEDIC}
    assert set(PRESETS["Scout"].ship.built_for) == set(map(frozenset, combinations(consoles, 2)))
    assert PRESETS["Fighter"].ship.built_for == (frozenset({Role.PILOT, Role.GUNNER}),)
