import re
from dataclasses import replace
from itertools import islice

import pytest

from misjump.campaign.demo import demo_campaign
from misjump.prep import fairness, trial_words
from misjump.prep.trials import Trials, opening, run_trials, running_totals
from misjump.rules.combat.encounter import Brief, Encounter
from misjump.rules.combat.intent import Goal, Intent
from misjump.rules.ship import Mount, MountKind, Weapon
from tests.campaign.battles import AT_PEACE
from tests.rules.combat.table import CREW, SAND, raider, rules, started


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
    assert trial_words.verdict(trials) == "Hopeless, and it is deadly"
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


def test_the_magpie_usually_yields_or_gets_away():
    demo = demo_campaign()
    trials = run_trials(opening(rules(), demo, demo.encounters[0]), 60, 1)
    magpie = trials.ships["Magpie"]
    assert min(magpie["surrendered"], magpie["escaped"]) >= 10
    assert 25 <= magpie["surrendered"] + magpie["escaped"] + magpie["jumped"] <= 50
    assert trials.turns_to_end(0.25) > demo.encounters[0].limit.turns
    assert sum(trials.endings.values()) == 60
    assert trials.cost_of_wins.battles == trials.results["Players"]["win"]
    assert trial_words.verdict(trials) == "The players should win"
    assert trial_words.cost_of_a_win(trials).startswith("A win costs ")


def test_players_who_want_to_get_away_succeed_by_fleeing():
    encounter = Encounter("Chase", (raider(thrust=1),), players_intent=Intent(Goal.GET_AWAY))
    trials = run_trials(opening(rules(), AT_PEACE, encounter), 10, 1)
    assert trials.results["Players"]["flee"] == trials.successes == 10
    assert trial_words.verdict(trials) == "A walkover"


@pytest.mark.parametrize(("twins", "change"), [(1, "Add a second|Give|Let"), (2, "Leave out|Give")])
def test_the_change_that_is_suggested_really_evens_the_odds(monkeypatch, twins, change):
    monkeypatch.setattr(fairness, "_ROUNDS", ((5, 12), (2, 20)))
    demo = demo_campaign()
    (magpie,) = (encounter := demo.encounters[0]).ships
    ships = (replace(magpie, ship=replace(magpie.ship, name=f"M{n}")) for n in range(twins))
    encounter = replace(encounter, ships=tuple(ships))
    before = run_trials(opening(rules(), demo, encounter), 40, 1)
    *_, found = fairness.fairer(rules(), demo, encounter, before, 1)
    assert re.match(change, found.words)
    after = run_trials(opening(rules(), demo, found.encounter), 40, 2)
    assert abs(after.odds - 0.5) < abs(before.odds - 0.5)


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


def test_shares_of_a_whole_add_up_to_100():
    assert lasting({1: 1000}).shares((877, 16, 99, 8, 0)) == ["88%", "1%", "10%", "1%", "0%"]
    assert lasting({1: 1000}).shares((744, 212, 22, 20, 1, 1))[0] == "74%"


def test_what_a_change_would_do_is_promised_as_a_span():
    for odds, end in ((0.46, "win about 40% to 50%."), (0.6, "65%. It may take another change.")):
        change = fairness.Suggestion("", Encounter("Test", ()), odds)
        assert trial_words.odds_after_change(lasting({1: 9}), change).endswith(end)
