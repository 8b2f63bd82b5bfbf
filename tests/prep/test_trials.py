from misjump.prep.trials import run_trials
from misjump.rules.combat.encounter import Brief
from misjump.rules.ship import Mount, MountKind, Weapon
from tests.rules.combat.table import CREW, SAND, raider, started


def test_every_battle_is_counted_once_and_a_seed_repeats():
    battle = started(raider(brief=Brief()))
    trials = run_trials(battle, 20, seed=3)
    assert trials == run_trials(battle, 20, seed=3) != run_trials(battle, 20, seed=4)
    assert list(trials.results) == ["Players", "Enemy"]
    for counts in trials.results.values():
        assert list(counts) == ["win", "flee", "die", "draw"]
        assert sum(counts.values()) == sum(trials.lengths.values()) == trials.runs == 20
    assert list(trials.casualties) == [each.name for each in CREW]
    assert min(trials.lengths) <= trials.mean_turns <= max(trials.lengths)


def test_a_battleship_kills_the_crew():
    bays = (Mount(f"Bay {n}", MountKind.BAY, (Weapon.MESON_GUN,)) for n in range(8))
    trials = run_trials(started(raider(*bays, brief=Brief(8, 8, 3), tons=5000, armour=12)), 10)
    assert trials.results["Players"]["die"] == trials.results["Enemy"]["win"] == 10
    assert all(each.dead + each.lost_with_ship >= 8 for each in trials.casualties.values())


def test_an_unarmed_ship_runs_and_hurts_nobody():
    trials = run_trials(started(raider(Mount("Gun", weapons=(SAND,)), thrust=20, armour=20)), 5)
    assert trials.results["Enemy"]["flee"] == 5
    assert not any(map(any, trials.casualties.values()))


def test_cancelling_keeps_what_was_played():
    heard = []
    trials = run_trials(started(), 50, progress=lambda done: heard.append(done) or done < 3)
    assert (heard, trials.runs) == ([1, 2, 3], 3)
