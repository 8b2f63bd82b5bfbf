"""1,000 trial battles of the demo's first encounter, and the search for a fairer one."""

from time import perf_counter

from misjump.campaign.demo import demo_campaign
from misjump.prep.fairness import fairer
from misjump.prep.trials import opening, run_trials
from misjump.rulebook.combat_rules import load_combat_rules


def test_a_thousand_trials_take_under_ten_seconds(capsys):
    demo = demo_campaign()
    battle = opening(load_combat_rules(), demo, demo.encounters[0])
    start = perf_counter()
    trials = run_trials(battle, 1000, seed=1)
    *_, change = fairer(battle.rules, demo, demo.encounters[0], trials, seed=1)
    seconds = perf_counter() - start
    with capsys.disabled():
        print(f"\n1,000 trials, of {trials.mean_turns:.1f} turns on average: {seconds:.1f} s")
    assert trials.runs == 1000
    assert change is not None
    assert seconds < 10
