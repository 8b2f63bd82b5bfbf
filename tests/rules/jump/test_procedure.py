from dataclasses import replace

import pytest

from misjump.atlas.atlas import Atlas
from misjump.atlas.sector import Sector
from misjump.atlas.world import World
from misjump.rulebook.rulesets import load_ruleset
from misjump.rules.asks import Adjustment, RollAsk
from misjump.rules.checks import DM, Edge
from misjump.rules.dice import Throw
from misjump.rules.hexes import Hex
from misjump.rules.jump import example
from misjump.rules.jump.asks import Choice, Fate, Rolled, Ruling
from misjump.rules.jump.options import CourseEnd, Landing, Options
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.plan import Conditions, Drive, Operator, Plan
from misjump.rules.jump.play import Jump, apply, pending, placing, result
from misjump.rules.jump.ruleset import refusal
from misjump.rules.jump.telling import entry_line, prompt
from misjump.rules.jump.unattended import play_on
from misjump.rules.posts import Station
from misjump.rules.ship import Service

CATCH, STAND, RETRY, ABORT, _ = Choice
ORIGIN, DESTINATION = Hex.at((0, 0), 10, 10), Hex.at((0, 0), 10, 11)
MONGOOSE = load_ruleset("mongoose")
PLAN = Plan(ORIGIN, DESTINATION)


def chart(*systems):
    worlds = {hex_: World(hex_, "", "X000000-0") for hex_ in systems}
    return Atlas([Sector((0, 0), "Home", worlds)])


def play(*answers, rules=MONGOOSE, plan=PLAN, **options):
    """Every time die shows 3."""

    def skip_time(jump):
        return play_on(
            jump,
            lambda ask: Throw(3 * ask.dice.count),
            while_=lambda ask: isinstance(ask, RollAsk) and ask.incidental,
        )

    jump = skip_time(Jump(replace(rules, options=Options(**options)), plan))
    for answer in answers:
        jump = skip_time(apply(jump, Throw(answer) if isinstance(answer, int) else answer))
    return jump


def came(*answers, **setting):
    return result(play(*answers, **setting), chart())


def crewed(dm, trained=True, **conditions):
    operators = {station: Operator("", (DM("Own", dm),), trained) for station in Station}
    return Plan(ORIGIN, DESTINATION, operators, Conditions(**conditions))


def test_the_goofy_holler():
    setting = {"rules": load_ruleset(example.RULESET), "plan": example.example_plan()}
    asked = [pending(play(*example.ANSWERS[:n], **setting)) for n in (0, 1, 2, 4, 6, 8)]
    assert [prompt(ask).removesuffix("+ on the dice") for ask in asked] == [
        "Milford needs 5",
        "Rosa needs 4",
        "Nikki needs 3",
        "Nikki needs 3",
        "Nikki needs 4",
        "Nikki needs 4",
    ]
    holler = came(*example.ANSWERS, **setting)
    assert holler.outcome is Outcome.MISDIRECTED
    assert holler.actual == Hex.at((1, 3), 8, 39)


@pytest.mark.parametrize(
    ("answers", "outcome", "actual", "in_jump"),
    [
        ((7, 7, 7), Outcome.ARRIVED, DESTINATION, True),
        ((4, ABORT), Outcome.ABORTED, ORIGIN, False),
        ((7, 3, ABORT), Outcome.ABORTED, ORIGIN, False),
        ((7, 2, STAND, 7), Outcome.NO_JUMP, ORIGIN, False),
        ((7, 2, STAND, 2, STAND), Outcome.NO_JUMP, ORIGIN, False),
        ((7, 7, 2, STAND, 2), Outcome.NO_JUMP, ORIGIN, False),
        ((7, 7, 2, STAND, 3), Outcome.FAILED_JUMP, ORIGIN, True),
        ((2, STAND, 9, 2, STAND, 4), Outcome.FAILED_JUMP, ORIGIN, True),
        ((7, 7, 2, STAND, 6, 2, 2, 5), Outcome.MISDIRECTED, Hex.at((0, 0), 10, 13), True),
        ((2, STAND, 9, 9, 1), Outcome.ASTROGATION_MISHAP, ORIGIN, True),
        ((2, CATCH, 4, 9, 9, 2), Outcome.ASTROGATION_MISHAP, DESTINATION, True),
        ((2, CATCH, 2, 9, 9), Outcome.DISASTER, None, False),
        ((7, 2, CATCH, 2, 3, ABORT), Outcome.DISASTER, None, False),
        ((2, CATCH, 2, 6, ABORT), Outcome.DISASTER, None, False),
    ],
)
def test_outcomes(answers, outcome, actual, in_jump):
    jump = came(*answers)
    assert (jump.outcome, jump.actual) == (outcome, actual)
    assert (jump.fuel_spent, jump.hours_in_jump) == ((True, 158) if in_jump else (False, 0))


@pytest.mark.parametrize(
    ("conditions", "dm"),
    [
        ({"months_overdue": 3}, -3),
        ({"unrefined_fuel": True}, -2),
        ({"inside_diameters": 100}, -4),
        ({"inside_diameters": 10}, -8),
    ],
)
def test_conditions_reach_every_station(conditions, dm):
    plan = crewed(10 - dm, **conditions)
    own = [pending(play(*[7] * done, plan=plan)).dm for done in range(3)]
    assert own == [9, 11, 11]


def test_a_damaged_drive_troubles_only_the_engineer():
    dms = [dict(pending(play(*[7] * done, plan=crewed(0, drive_hits=1))).dms) for done in range(3)]
    assert [dm.get("Damaged J-drive") for dm in dms] == [None, None, -2]


@pytest.mark.parametrize(("days", "months"), [(0, 0), (28, 0), (29, 1), (56, 1), (57, 2)])
def test_maintenance_falls_due(days, months):
    assert MONGOOSE.months_overdue(days) == months


def test_failures_count_only_at_their_own_station():
    assert pending(play(4, RETRY, 5, RETRY)).dm == -3
    assert pending(play(4, RETRY, 6)).dm == -1


@pytest.mark.parametrize(
    ("own", "answers", "chain"),
    [
        (0, (5,), 0),
        (0, (6,), 1),
        (0, (10,), 1),
        (0, (11,), 2),
        (9, (2, STAND), -1),
        (0, (2, CATCH, 4), -2),
        (-4, (3, STAND), -3),
    ],
)
def test_task_chain(own, answers, chain):
    assert dict(pending(play(*answers, plan=crewed(own))).dms).get("Task chain", 0) == chain


def test_an_untrained_operator_gets_no_catch():
    assert pending(play(2, plan=crewed(0, trained=False))).station is Station.PILOT


def test_a_rushed_crew_risks_a_mishap_on_any_failure():
    assert pending(play(4, rushed=True)).choices == (CATCH, STAND)
    assert pending(play(4, CATCH, 9, rushed=True)).choices == (RETRY, ABORT)


@pytest.mark.parametrize(("catch", "option", "days"), [(4, True, 0), (3, True, 3), (3, False, 0)])
def test_long_jump(catch, option, days):
    assert came(5, 7, 2, CATCH, catch, 3, long_jump=option).hours_in_jump == 158 + 24 * days


def test_times_run_side_by_side_unless_one_person_does_both():
    assert came(4, RETRY, 7, 7, 2, CATCH, 9, RETRY, 9).minutes_to_prepare == 60 + 60
    alone = replace(PLAN, operators=dict.fromkeys(Station, Operator("Rosa")))
    assert came(7, 7, 7, plan=alone).minutes_to_prepare == 90


def test_an_adjustment_lasts_for_one_attempt_and_its_catch():
    extra = Adjustment((DM("Old charts", -1),), Edge.BANE)
    catch = pending(play(extra, 2, CATCH))
    assert (catch.dm, catch.dice.keep) == (-2, "lowest")
    retry = pending(play(extra, 2, CATCH, 9, RETRY))
    assert "Old charts" not in dict(retry.dms)
    assert retry.dice.keep is None


def test_a_dm_cannot_leave_a_table():
    jump = came(7, 7, 2, STAND, Adjustment((DM("Mercy", -9),)), 6)
    assert jump.outcome is Outcome.NO_JUMP


def test_a_jump_inside_one_hex_is_one_parsec_along_a_random_hexside():
    plan = Plan(ORIGIN, ORIGIN)
    assert pending(play(plan=plan)).dm == -1
    jump = came(Ruling(Outcome.MISDIRECTED), 2, 1, 3, 4, plan=plan)
    assert jump.actual == Hex.at((0, 0), 10, 6)


def test_distance_may_count_from_the_destination():
    jump = came(Ruling(Outcome.MISDIRECTED, turn=0, parsecs=3), measure_from=CourseEnd.DESTINATION)
    assert jump.actual == Hex.at((0, 0), 10, 14)


def test_landing_at_the_nearest_system_prefers_the_one_nearer_home():
    jump = play(Ruling(Outcome.MISDIRECTED, turn=0, parsecs=9), land_at=Landing.NEAREST_SYSTEM)
    near, far = Hex.at((0, 0), 10, 17), Hex.at((0, 0), 10, 21)
    assert result(jump, chart(far, near, ORIGIN)).actual == near


def test_the_referee_can_place_the_ship_after_any_outcome():
    arrived, elsewhere = play(7, 7, 7), Hex(99, 99)
    moved = result(apply(arrived, placing(arrived, elsewhere)), chart())
    assert (moved.outcome, moved.actual, moved.placed) == (Outcome.MISDIRECTED, elsewhere, True)


@pytest.mark.parametrize(
    ("answers", "actual", "hits"),
    [
        ((Ruling(fate=Fate.LOST),), None, 0),
        ((Ruling(fate=Fate.DAMAGED),), ORIGIN, 2),
        ((Ruling(fate=Fate.OFF_COURSE), 8, 3, 4), Hex.at((0, 0), 10, 6), 0),
    ],
)
def test_fates(answers, actual, hits):
    jump = came(7, 7, 2, CATCH, 2, *answers)
    assert (jump.outcome, jump.actual, jump.drive_hits) == (Outcome.DISASTER, actual, hits)


@pytest.mark.parametrize(
    ("rules", "changes", "reason"),
    [
        (
            "mongoose",
            {"destination": Hex.at((0, 0), 10, 13), "drive": Drive(2)},
            "3 parsecs; this ship has jump-2",
        ),
        (
            "mongoose",
            {"destination": Hex.at((0, 0), 10, 17)},
            "7 parsecs; no ship has more than jump-6",
        ),
        ("mongoose", {"conditions": Conditions(drive_hits=2)}, "the J-drive has 2 hits"),
        (
            "mongoose",
            {"drive": Drive(2, 200, 19)},
            "1 parsec takes 20 tons of fuel; this ship has 19",
        ),
        ("interstellar-wars", {}, "allows no jump to an empty hex"),
    ],
)
def test_refusals(rules, changes, reason):
    assert reason in refusal(load_ruleset(rules), replace(PLAN, **changes), chart())


def test_mongoose_allows_an_empty_hex_and_a_tank_that_is_just_enough():
    plan = Plan(ORIGIN, Hex.at((0, 0), 10, 13), drive=Drive(3, 100, 30))
    assert refusal(MONGOOSE, plan, chart()) is None


def test_a_line_of_the_record_holds_the_whole_roll():
    jump = play(Throw(7, (3, 4)), plan=example.example_plan())
    attempt = next(e for e in jump.record if isinstance(e, Rolled) and e.ask.check)
    assert entry_line(attempt) == (
        "Astrogation (Milford) rolled 7 on 2D6 (3 4) with EDU +1, Astrogation +1, 2 parsecs −2 "
        "against 4 → success, Effect +3"
    )


@pytest.mark.parametrize(
    ("skill", "total", "verdict"),
    [
        (12, 12, "success"),
        (12, 13, "failure"),
        (12, 17, "critical"),
        (16, 17, "failure"),
        (20, 17, "failure"),
        (20, 18, "critical"),
        (3, 4, "success"),
        (3, 13, "critical"),
        (6, 15, "failure"),
        (2, 3, "failure"),
    ],
)
def test_gurps_grades(skill, total, verdict):
    jump = play(total, rules=load_ruleset("gurps"), plan=crewed(skill))
    assert next(e for e in jump.record if e.ask.check).verdict.startswith(verdict)


def test_gurps_has_no_distance_or_chain_and_anyone_may_catch():
    setting = {"rules": load_ruleset("gurps"), "plan": crewed(12, trained=False)}
    assert prompt(pending(play(3, **setting))) == "Piloting needs 12 or less on the dice"
    assert pending(play(18, **setting)).choices == (CATCH, STAND)


@pytest.mark.parametrize(
    ("conditions", "total", "outcome"),
    [
        ({}, 12, Outcome.ARRIVED),
        ({"unrefined_fuel": True}, 12, Outcome.MISDIRECTED),
        ({"unrefined_fuel": True, "service": Service.NAVAL}, 12, Outcome.ARRIVED),
        ({"inside_diameters": 100}, 10, Outcome.MISDIRECTED),
        ({"inside_diameters": 100}, 11, Outcome.DISASTER),
        ({"inside_diameters": 10, "service": Service.SCOUT}, 2, Outcome.MISDIRECTED),
    ],
)
def test_classic_throw(conditions, total, outcome):
    jump = play(total, rules=load_ruleset("classic"), plan=crewed(0, **conditions))
    assert jump.outcome is outcome


def test_a_classic_misjump_runs_along_a_hexside_for_weeks():
    jump = came(Ruling(Outcome.MISDIRECTED), 1, 6, 36, rules=load_ruleset("classic"))
    assert (jump.actual, jump.hours_in_jump) == (Hex.at((0, -1), 10, 14), 3 * 7 * 24)
