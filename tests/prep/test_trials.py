from itertools import islice

import pytest

from misjump.prep.trials import Trials, run_trials, running_totals
from misjump.rules.combat.encounter import Brief
from misjump.rules.ship import Mount, MountKind, Weapon
from tests.rules.combat.table import CREW, SAND, raider, started


def test_every_battle_is_counted_once_and_a_seed_repeats():
    battle = started(raider(brief=Brief()))
    trials = run_trials(battle, 20, seed=3)
    assert trials == run_trials(battle, 20, seed=3) != run_trials(battle, 20, seed=4)
    assert list(trials.results) == ["Players", "Enemy"]
    for counts in trials.results.values():
        assert list(counts) == ["win", "flee", "die", "draw", "yield"]
        assert sum(counts.values()) == sum(trials.lengths.values()) == trials.runs == 20
    assert list(trials.casualties) == [each.name for each in CREW]
    assert min(trials.lengths) <= trials.mean_turns <= max(trials.lengths)


def test_a_battleship_kills_the_crew():
    bays = (Mount(f"Bay {n}", MountKind.BAY, (Weapon.MESON_GUN,)) for n in range(8))
    battle = started(raider(*bays, brief=Brief(8, 8, 3), tons=5000, armour=12))
    trials = run_trials(battle, 10, 0)
    assert trials.results["Players"]["die"] == trials.results["Enemy"]["win"] == 10
    assert all(each.dead + each.lost_with_ship >= 8 for each in trials.casualties.values())


def test_an_unarmed_ship_runs_and_hurts_nobody():
    trials = run_trials(started(raider(Mount("Gun", weapons=(SAND,)), thrust=20, armour=20)), 5, 0)
    assert trials.results["Enemy"]["flee"] == 5
    assert not any(map(any, trials.casualties.values()))


def test_the_totals_on_the_way_are_those_of_fewer_runs():
    totals = list(islice(running_totals(started(), 7), 4))
    assert [each.runs for each in totals] == [1, 2, 3, 4]
    assert totals[2] == run_trials(started(), 3, 7)


def lasting(lengths):
    return Trials(sum(lengths.values()), {}, lengths, {})


def test_a_rare_result_is_not_shown_as_impossible():
    shares = map(lasting({1: 1000}).share, (0, 1, 734, 999, 1000))
    assert list(shares) == ["0%", "<1%", "73%", ">99%", "100%"]


@pytest.mark.parametrize(
    ("lengths", "spans"),
    [
        ({0: 3}, {"0": 3}),
        ({100: 3}, {"100": 3}),
        ({2: 50, 4: 49, 100: 1}, {"2": 50, "3": 0, "4": 49, "5+": 1}),
    ],
)
def test_lengths_are_charted_without_losing_a_battle(lengths, spans):
    assert lasting(lengths).spans() == spans


def test_widely_spread_lengths_are_grouped():
    spans = lasting(dict.fromkeys(range(1, 101), 1)).spans()
    assert spans == {f"{low}–{low + 9}": 10 for low in range(1, 100, 10)}
