from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from misjump.atlas.atlas import Atlas
from misjump.rulebook.rulesets import load_ruleset
from misjump.rules.asks import Adjustment, RollAsk
from misjump.rules.checks import DM, ChainRow, Edge, TaskChain
from misjump.rules.dice import Throw
from misjump.rules.hexes import HEXSIDES, Hex
from misjump.rules.jump.advice import advice
from misjump.rules.jump.asks import Choice, ChoiceAsk
from misjump.rules.jump.landings import landing_chances
from misjump.rules.jump.odds import odds
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.plan import Conditions, Operator, Plan
from misjump.rules.jump.play import Jump, apply, pending, result, roll_names
from misjump.rules.jump.unattended import play_on
from misjump.rules.posts import Station

FIRST, CEPHEUS, SECOND = BOOKS = tuple(map(load_ruleset, ("mongoose-1e", "cepheus", "mongoose-2e")))
CHAIN_OF_2016 = TaskChain((ChainRow(0, 0), ChainRow(1, 1), ChainRow(6, 2)))
ORIGIN, DESTINATION = Hex(0, 0), Hex(0, 1)
ARRIVED, LATE, INACCURATE = Outcome.ARRIVED, Outcome.LATE, Outcome.INACCURATE
MISDIRECTED = Outcome.MISDIRECTED


def planned(rules, engineer=0, astrogation=1, **conditions):
    """One parsec, so that the usual Astrogator's net DM is 0."""
    operators = {
        Station.ASTROGATION: Operator("Milford", (DM("Own", astrogation),)),
        Station.ENGINEER: Operator("Nikki", (DM("Own", engineer),)),
    }
    return Jump(rules, Plan(ORIGIN, DESTINATION, operators, Conditions(**conditions)))


def past_time(jump):
    """Every time die shows 3."""
    return play_on(
        jump,
        lambda ask: Throw(3 * ask.dice.count),
        while_=lambda ask: isinstance(ask, RollAsk) and ask.incidental,
    )


def played(jump, *answers):
    for answer in answers:
        jump = apply(past_time(jump), Throw(answer) if isinstance(answer, int) else answer)
    return past_time(jump)


def came(jump, *answers):
    return result(played(jump, *answers), Atlas())


def out_of(whole, jump):
    return {outcome: chance * whole for outcome, chance in odds(jump).items() if chance}


def dms(jump):
    return list(map(str, pending(jump).dms))


@pytest.mark.parametrize("rules", [FIRST, CEPHEUS])
@pytest.mark.parametrize(
    ("engineer", "inside", "counts"),
    [(3, None, (861, 430, 5)), (0, None, (435, 791, 70)), (3, 100, (35, 686, 575))],
)
def test_the_odds_with_a_jump_roll(rules, engineer, inside, counts):
    jump = planned(rules, engineer, inside_diameters=inside)
    assert out_of(1296, jump) == dict(zip((ARRIVED, INACCURATE, MISDIRECTED), counts, strict=True))


@pytest.mark.parametrize(
    ("chain", "inside", "counts"),
    [
        (CHAIN_OF_2016, None, (1155, 30, 3, 0)),
        (CHAIN_OF_2016, 100, (705, 162, 129, 192)),
        (SECOND.procedure.task_chain, None, (1185, 3, 0, 0)),
        (SECOND.procedure.task_chain, 100, (867, 129, 96, 96)),
    ],
)
def test_the_second_edition_s_odds(chain, inside, counts):
    rules = replace(SECOND, procedure=replace(SECOND.procedure, task_chain=chain))
    expected = zip((ARRIVED, LATE, INACCURATE, MISDIRECTED), counts, strict=True)
    assert out_of(1188, planned(rules, inside_diameters=inside)) == {o: n for o, n in expected if n}


def walked(jump):
    """Plays every branch. A plot that comes round to where it began is left out of the count,
    which is what rolling it again until it succeeds amounts to."""
    jump = past_time(jump)
    if jump.outcome:
        return {jump.outcome: Fraction(1)}
    ask = pending(jump)
    if isinstance(ask, ChoiceAsk):
        return walked(apply(jump, ask.choices[0]))
    chances, known = defaultdict(Fraction), {}
    for total, share in ask.dice.chances().items():
        after = apply(jump, Throw(total))
        if isinstance(choice := pending(after), ChoiceAsk) and choice.choices[0] is Choice.RETRY:
            again = pending(played(after, Choice.RETRY))
            if (again.dice, again.dms) == (ask.dice, ask.dms):
                continue
        if after.progress not in known:
            known[after.progress] = walked(after)
        for outcome, chance in known[after.progress].items():
            chances[outcome] += share * chance
    return {outcome: chance / sum(chances.values()) for outcome, chance in chances.items()}


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("rules", BOOKS, ids=lambda rules: rules.name)
def test_the_odds_at_every_point_equal_every_branch_played(rules, seed):
    rng = Random(f"{rules.name} {seed}")
    modifiers = replace(rules.procedure.modifiers, each_failed_attempt=rng.choice((0, 0, -2)))
    jump = planned(
        replace(rules, procedure=replace(rules.procedure, modifiers=modifiers)),
        rng.randint(-3, 4),
        rng.randint(-9, 3),
        months_overdue=rng.choice((0, 2)),
        unrefined_fuel=rng.random() < 0.5,
        drive_hits=rng.randint(0, 1),
        plot_age=rng.choice((None, None, 2)),
    )
    while ask := pending(jump):
        if rng.random() < 0.4:
            jump = apply(jump, Adjustment((DM("Extra", 1),), rng.choice((None, *Edge))))
        assert out_of(1, jump) == walked(jump)
        is_choice = isinstance(ask, ChoiceAsk)
        assert is_choice or ask.name in roll_names(rules)
        jump = apply(jump, ask.choices[0] if is_choice else pending(jump).dice.roll(rng))


@pytest.mark.parametrize("rules", BOOKS, ids=lambda rules: rules.name)
def test_a_plot_is_rolled_again_with_no_penalty_unless_it_cannot_succeed(rules):
    jump = played(planned(rules), *(2, Choice.RETRY) * 5)
    assert (pending(jump).prompt, odds(jump, 0)[Outcome.ABORTED]) == (
        "Milford needs 4+ on the dice",
        0,
    )
    hopeless = planned(rules, astrogation=-8)
    assert out_of(1, hopeless) == {Outcome.ABORTED: 1}
    assert play_on(hopeless, lambda ask: Throw(ask.dice.totals[-1])).outcome is Outcome.ABORTED


def test_each_dm_goes_on_its_own_roll():
    conditions = {"months_overdue": 2, "unrefined_fuel": True, "inside_diameters": 10}
    first = planned(FIRST, drive_hits=1, **conditions)
    assert dms(played(first)) == ["Own +1", "1 parsec −1"]
    assert dms(played(first, 12)) == ["Own +0", "Damaged J-drive −2"]
    assert dms(played(first, 12, 7)) == [
        *("Engineer's Effect −3", "Unrefined fuel −2", "Inside 10 diameters −8"),
        "1 J-drive hit −2",
    ]
    assert dms(played(planned(SECOND, **conditions), 12)) == [
        *("Own +0", "Task chain +3", "Maintenance over 1 month overdue −2", "Unrefined fuel −2"),
        "Inside 10 diameters −4",
    ]


def test_snake_eyes_are_only_a_two():
    assert came(planned(SECOND, 1, 3), 2, 2).outcome is ARRIVED


def test_the_second_edition_s_failures():
    jump = played(planned(SECOND, inside_diameters=100), 4)
    late, inaccurate, lost = came(jump, 6, 5), came(jump, 5, 3), came(jump, 4, 4, 6, 5)
    assert (late.outcome, late.actual, late.hours_in_jump) == (LATE, DESTINATION, 166 + 5 * 24)
    assert (inaccurate.outcome, inaccurate.actual) == (INACCURATE, DESTINATION)
    assert inaccurate.emergence == "300 diameters from the world"
    assert (lost.outcome, lost.actual, lost.hours_in_jump) == (MISDIRECTED, Hex(0, 30), 166)


@pytest.mark.parametrize(("rules", "minutes", "hits"), [(FIRST, 31, 0), (CEPHEUS, 51, 1)])
def test_an_inaccurate_jump_costs_days_and_under_cepheus_a_hit(rules, minutes, hits):
    off = came(planned(rules), 7, 8, 7, 4)
    assert (off.outcome, off.days_to_fly_in, off.minutes_to_prepare) == (INACCURATE, 4, minutes)
    assert off.ill_effects.internal_hits == hits
    assert came(planned(rules), 7, 8, 8).ill_effects.internal_hits == 0


def test_only_cepheus_lets_a_crew_jump_on_a_failed_plot():
    assert Choice.JUMP_ANYWAY not in pending(played(planned(FIRST), 2)).choices
    assert played(planned(CEPHEUS), 2, Choice.JUMP_ANYWAY).outcome is MISDIRECTED


def test_a_ready_plot_is_not_rolled_for_and_an_old_one_counts_against_the_jump():
    jump = played(planned(CEPHEUS, plot_age=2))
    assert pending(jump).who == "Nikki"
    assert dms(played(jump, 8)) == ["Plot 2 months out of date −2"]
    assert "A fresh plot" in {each.change for each in advice(CEPHEUS, jump.plan)}


@pytest.mark.parametrize("rules", BOOKS, ids=lambda rules: rules.name)
def test_a_misjump_is_one_die_times_another_along_a_hexside(rules):
    chances = landing_chances(rules, planned(rules).plan, Atlas())
    products = {one * other for one in range(1, 7) for other in range(1, 7)}
    assert set(chances) == {side.times(parsecs) for side in HEXSIDES for parsecs in products}
    assert sum(hex_.length * chance for hex_, chance in chances.items()) == Fraction(49, 4)


def test_advice_is_given_where_the_only_danger_is_delay():
    jump = planned(SECOND, 2, unrefined_fuel=True)
    assert "Refined fuel cuts the chance of any trouble from 0.25% to 0%." in map(
        str, advice(SECOND, jump.plan)
    )
