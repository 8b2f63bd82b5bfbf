"""1,000 trial battles of a far trader with eight crew against a corsair."""

from time import perf_counter

from misjump.prep.trials import run_trials
from misjump.rules.combat.encounter import Brief
from misjump.rules.combat.ruleset import Band
from misjump.rules.ship import Ammunition, Mount
from tests.rules.combat.table import BEAM, PULSE, RACK, SAND, raider, started


def far_trader_against_corsair():
    turrets = (Mount(f"Turret {number}", weapons=(BEAM,)) for number in (1, 2, 3))
    return started(
        raider(*turrets, band=Band.LONG, brief=Brief(2, 1, engineer=0)),
        thrust=2,
        armour=4,
        mounts=(Mount("Top", weapons=(BEAM, BEAM)), Mount("Keel", weapons=(PULSE, RACK, SAND))),
        magazine={Ammunition.MISSILES: 12, Ammunition.SAND: 20},
    )


def test_a_thousand_trials_take_under_ten_seconds(capsys):
    battle = far_trader_against_corsair()
    start = perf_counter()
    trials = run_trials(battle, 1000, seed=1)
    seconds = perf_counter() - start
    with capsys.disabled():
        print(f"\n1,000 trials, of {trials.mean_turns:.1f} turns on average: {seconds:.1f} s")
    assert trials.runs == 1000
    assert seconds < 10
