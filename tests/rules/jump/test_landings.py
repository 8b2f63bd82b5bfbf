from collections import defaultdict
from dataclasses import replace
from fractions import Fraction

import pytest

from misjump.atlas.atlas import Atlas
from misjump.rulebook.rulesets import load_ruleset
from misjump.rules.dice import Throw
from misjump.rules.hexes import Hex
from misjump.rules.jump.asks import Ruling
from misjump.rules.jump.example import example_plan
from misjump.rules.jump.landings import landing_chances
from misjump.rules.jump.options import CourseEnd, Landing, Options
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.plan import Plan
from misjump.rules.jump.play import Jump, apply, pending, result
from tests.prep.maps import atlas_of, system

ATLAS = atlas_of(system(3, 3), system(9, 2), system(20, 9), system(-7, 12))


def landings(jump, chance=Fraction(1)):
    ask = pending(jump)
    if ask is None or ask.incidental:
        while ask := pending(jump):
            jump = apply(jump, Throw(ask.dice.count))
        yield result(jump, ATLAS).actual, chance
        return
    for total, share in ask.dice.chances().items():
        yield from landings(apply(jump, Throw(total)), chance * share)


@pytest.mark.parametrize(
    ("name", "course", "options"),
    [
        ("mongoose", Hex(2, -1), Options()),
        ("mongoose", Hex(0, 0), Options()),
        ("gurps", Hex(-3, 1), Options(measure_from=CourseEnd.DESTINATION)),
        ("classic", Hex(1, 1), Options()),
        ("classic", Hex(0, 0), Options(land_at=Landing.NEAREST_SYSTEM)),
    ],
)
def test_the_chances_equal_every_misjump_played(name, course, options):
    rules, plan = (
        replace(load_ruleset(name), options=options),
        Plan(Hex(5, 5), course.plus(Hex(5, 5))),
    )
    played = defaultdict(Fraction)
    for hex_, chance in landings(Jump(rules, plan, ruling=Ruling(Outcome.MISDIRECTED))):
        played[hex_] += chance
    assert landing_chances(rules, plan, ATLAS) == played


def test_the_articles_course_reaches_177_hexes():
    chances = landing_chances(load_ruleset(), example_plan(), Atlas())
    assert (len(chances), sum(chances.values())) == (177, 1)
