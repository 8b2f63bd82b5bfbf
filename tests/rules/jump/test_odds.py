from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from misjump.atlas.atlas import Atlas
from misjump.rulebook.rulesets import RULESET_IDS, load_ruleset
from misjump.rules.asks import Adjustment
from misjump.rules.checks import DM, Edge
from misjump.rules.dice import Throw
from misjump.rules.hexes import Hex
from misjump.rules.jump import example
from misjump.rules.jump.advice import advice
from misjump.rules.jump.asks import Choice, ChoiceAsk, Ruling
from misjump.rules.jump.odds import odds, odds_by_choice
from misjump.rules.jump.options import Options
from misjump.rules.jump.outcomes import Outcome, risk
from misjump.rules.jump.plan import Conditions, Operator, Plan
from misjump.rules.jump.play import Jump, apply, pending, result
from misjump.rules.posts import Station
from misjump.rules.ship import Service

RULES = {name: load_ruleset(name) for name in RULESET_IDS}
HOLLER = Jump(RULES[example.RULESET], example.example_plan())
# By the book a plot may be rolled for ever, so test_by_the_book.py walks those in its own way.
ENDING_IDS = ("mongoose", "interstellar-wars", "gurps", "classic")
DECIDING = {*Station, "jump", "engineer-mishap"}


def walked(start, retries):
    """Plays every branch. Dice that cannot change the outcome are thrown once, not branched on."""
    chances = dict.fromkeys(Outcome, Fraction())
    layer = [(start, Fraction(1))]
    while layer:
        jumps, shares = {}, defaultdict(Fraction)
        for jump, chance in layer:
            ask = pending(jump)
            if ask is None:
                chances[result(jump, Atlas()).outcome] += chance
                continue
            if isinstance(ask, ChoiceAsk):
                answers = {jump.rules.procedure.usual_choice(ask, retries): 1}
            elif ask.name in DECIDING:
                answers = {Throw(total): share for total, share in ask.dice.chances().items()}
            else:
                answers = {Throw(ask.dice.count): 1}
            for answer, share in answers.items():
                after = replace(apply(jump, answer), record=())
                key = replace(after.progress, minutes={}), after.adjustment, *after.totals.items()
                jumps[key] = after
                shares[key] += chance * share
        layer = [(jumps[key], shares[key]) for key in jumps]
    return chances


def random_jump(rng, name):
    skill = (6, 18) if name == "gurps" else (-3, 6)
    operators = {
        station: Operator("", (DM("Own", rng.randint(*skill)),), rng.random() < 0.7)
        for station in Station
    }
    conditions = Conditions(
        rng.choice((0, 0, 2)),
        rng.random() < 0.4,
        rng.choice((None, None, 100, 10)),
        rng.choice((0, 1)),
        rng.choice(tuple(Service)),
    )
    rules = replace(RULES[name], options=Options(rng.random() < 0.4, rng.random() < 0.3))
    return Jump(rules, Plan(Hex(0, 0), Hex(rng.randint(0, 4), 0), operators, conditions))


def played(jump, *answers):
    for answer in answers:
        while getattr(ask := pending(jump), "incidental", False):
            jump = apply(jump, Throw(ask.dice.count))
        jump = apply(jump, answer)
    return jump


def test_the_goofy_hollers_odds():
    assert {outcome.value: round(float(p), 6) for outcome, p in odds(HOLLER).items() if p} == {
        "arrived": 0.965813,
        "aborted": 0.024780,
        "astrogation_mishap": 0.004119,
        "disaster": 0.002559,
        "no_jump": 0.002491,
        "failed_jump": 0.000119,
        "misdirected": 0.000119,
    }


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("name", ENDING_IDS)
def test_a_fresh_jumps_odds_equal_every_branch_played(name, seed):
    rng = Random(f"{name}{seed}")
    jump, retries = random_jump(rng, name), rng.randint(0, 2)
    assert odds(jump, retries) == walked(jump, retries)
    assert sum(odds(jump, retries).values()) == 1


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", ENDING_IDS)
def test_so_do_the_odds_at_every_point_of_a_jump(name, seed):
    rng = Random(f"{name} midway {seed}")
    jump = random_jump(rng, name)
    while ask := pending(jump):
        if rng.random() < 0.5:
            edge = rng.choice((None, *Edge))
            jump = apply(jump, Adjustment((DM("Referee", rng.randint(-3, 3)),), edge))
        assert odds(jump, 0) == walked(jump, 0)
        if isinstance(ask, ChoiceAsk):
            # Mostly pressing on, and so past the limit on retries.
            jump = apply(jump, ask.choices[rng.random() < 0.3])
        else:
            jump = apply(jump, pending(jump).dice.roll(rng))
    assert odds(jump)[result(jump, Atlas()).outcome] == 1


def test_the_odds_after_each_choice():
    adjusted = Adjustment((DM("Smoke", -1),), Edge.BANE)
    jump = played(HOLLER, Throw(7), Throw(11), adjusted, Throw(2))
    after = odds_by_choice(jump)
    assert after == {
        choice: walked(apply(jump, choice), 2) for choice in (Choice.CATCH, Choice.LET_STAND)
    }
    assert after[Choice.CATCH] == odds(jump)
    assert after[Choice.LET_STAND][Outcome.MISDIRECTED] == Fraction(1, 3)
    assert odds_by_choice(HOLLER) == {}


def test_a_decreed_outcome_is_certain():
    jump = apply(played(HOLLER, Throw(7)), Ruling(Outcome.MISDIRECTED))
    assert odds(jump)[Outcome.MISDIRECTED] == 1


def test_many_retries():
    assert odds(HOLLER, 99)[Outcome.ABORTED] < odds(HOLLER, 5)[Outcome.ABORTED]


def test_advice_is_ranked_and_true():
    conditions = Conditions(1, True, 100, 1)
    pilot = Operator("Ash", (DM("DEX", 1), DM("Untrained", -3)), trained=False)
    operators = {station: Operator("Bo", (DM("Own", 7),)) for station in Station}
    plan = Plan(Hex(0, 0), Hex(2, 0), operators | {Station.PILOT: pilot}, conditions)
    rules = replace(RULES["mongoose"], options=Options(rushed=True))
    helps = {each.change: each for each in advice(rules, plan)}
    assert next(iter(helps)) == "Flying clear of 100 diameters"
    assert {"Refined fuel", "Maintaining the drive", "A jump of only 1 parsec"} < set(helps)
    thens = [each.risk_then for each in helps.values()]
    assert thens == sorted(thens)
    trained = {**plan.operators, Station.PILOT: Operator("Ash", (DM("DEX", 1),))}
    assert helps["Training in Pilot for Ash"].risk_then == risk(
        odds(Jump(rules, replace(plan, operators=trained)))
    )


def test_advice_on_repairs_and_haste():
    plan = replace(HOLLER.plan, conditions=Conditions(drive_hits=1))
    rules = replace(HOLLER.rules, options=Options(rushed=True))
    changes = {each.change for each in advice(rules, plan)}
    assert {"Not rushing", "Repairing the J-drive", "One more level of Pilot for Rosa"} < changes


def test_classic_advice_has_only_what_the_throw_feels():
    plan = Plan(Hex(0, 0), Hex(2, 0), conditions=Conditions(3, True))
    assert [str(each) for each in advice(RULES["classic"], plan)] == [
        "Refined fuel cuts the risk from 2.8% to 0%."
    ]
