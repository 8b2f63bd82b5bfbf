import pytest

from misjump.rules.combat.lone_hits import struck_inside
from tests.rules.combat.table import CREW, ROLES, TRADER, rules


@pytest.mark.parametrize("crew", [CREW, CREW[:1], ()])
def test_a_hit_outside_a_battle_strikes_inside_and_never_the_hull(crew):
    struck = [struck_inside(rules(), TRADER, crew, ROLES, 1, seed) for seed in range(80)]
    assert not any(each.ship.damage.hull or each.ship.damage.armour for each in struck)
    assert any(each.ship.damage.structure == 1 for each in struck)
    assert any(each.ship.hits("j-drive") == 1 for each in struck)
    assert any(each.crew != tuple(crew) for each in struck) == bool(crew)
    assert all(each.lines[0].startswith("Trader takes a single hit") for each in struck)
