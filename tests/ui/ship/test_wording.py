from dataclasses import replace

import pytest

from misjump.rulebook.rulesets import load_ruleset
from misjump.rules.calendar import DAY
from misjump.rules.ship import Damage
from misjump.ui.ship import telling
from tests.campaign.edits.fleet import MULE

RULES = load_ruleset()


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"fuel": 0}, "Empty."),
        ({"fuel": 19.9}, "Refined. Too little to jump: a parsec takes 20 tons."),
        ({"fuel": 40}, "Refined. Good for 2 parsecs."),
        ({"fuel": 40, "jump": 0}, "Refined."),
        (
            {"fuel": 41, "unrefined_fuel": 20},
            "20 tons unrefined. Good for 2 parsecs, 1 on refined fuel alone.",
        ),
        (
            {"fuel": 20, "unrefined_fuel": 20, "takes_unrefined": True},
            "Unrefined, which this drive takes. Good for 1 parsec.",
        ),
    ],
)
def test_fuel(changes, words):
    assert telling.fuel_report(replace(MULE, **changes), RULES) == words


@pytest.mark.parametrize(
    ("days", "words"),
    [
        (27, "Due on 029-1105, in 1 day."),
        (28, "Due today."),
        (29, "1 month overdue: it was due on 029-1105."),
        (57, "2 months overdue: it was due on 029-1105."),
    ],
)
def test_maintenance(days, words):
    assert telling.maintenance_report(MULE, MULE.maintained.after(days * DAY), RULES) == words


def test_damage():
    hurt = replace(MULE, damage=Damage(hull=1, hits={"j-drive": 2}, fuel_leak=1))
    assert telling.damage_report(MULE) == ""
    assert (
        telling.damage_report(hurt) == "Damage: hull 3 of 4, J-drive 2 hits, leaking 1 ton an hour."
    )
