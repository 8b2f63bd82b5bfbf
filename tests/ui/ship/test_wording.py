from dataclasses import replace

import pytest

from misjump.rulebook.rulesets import load_ruleset
from misjump.rules.calendar import DAY, HOUR
from misjump.rules.ship import Damage
from misjump.ui.ship import wording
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
    assert wording.fuel_report(replace(MULE, **changes), RULES) == words


@pytest.mark.parametrize(
    ("minutes", "headline", "detail"),
    [
        (27 * DAY, "Maintained", "Maintenance is due in 1 day, on 029-1105."),
        (28 * DAY + 15 * HOUR, "Due today", "Maintenance is due today, on 029-1105."),
        (28 * DAY + 18 * HOUR, "18 hours overdue", "Jumps take −1."),
        (41 * DAY, "13 days overdue", "Maintenance was due on 029-1105. Jumps take −1."),
        (57 * DAY, "29 days overdue", "Jumps take −2."),
    ],
)
def test_maintenance(minutes, headline, detail):
    first, second = wording.maintenance_report(MULE, MULE.maintained.after(minutes), RULES)
    assert (first, " ".join(second.split())[-len(detail) :]) == (headline, detail)


def test_damage():
    hurt = replace(MULE, damage=Damage(hull=1, hits={"j-drive": 2}, fuel_leak=1))
    assert wording.damage_report(MULE) == ""
    assert wording.damage_report(hurt) == (
        "Hull 3 of 4, 2 hits on the J-drive, leaking 1 ton an hour."
    )
