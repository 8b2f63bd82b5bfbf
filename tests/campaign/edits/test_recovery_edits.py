from dataclasses import replace
from random import Random

import pytest

from misjump.atlas.atlas import Atlas
from misjump.campaign.edits.battle import begin_battle
from misjump.campaign.edits.healing import Treatment, heal, hospital_doctor, patients
from misjump.campaign.edits.recovery import CHECK, Throws
from misjump.campaign.edits.repairs import HOURS, PRICE, WEEKS, repair, repair_everything
from misjump.campaign.events import Remedy
from misjump.campaign.log_words import entry_words
from misjump.errors import BadInputError
from misjump.rulebook.combat_rules import load_combat_rules
from misjump.rules.calendar import DAY, HOUR
from misjump.rules.character import PHYSICAL
from misjump.rules.combat.recovery import repair_jobs
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.ship import Damage
from tests.campaign.edits.battered import DEMO, battered
from tests.campaign.voyages import reread, stages

RULES = load_combat_rules()
NIKKI, DOC = DEMO.character("Nikki"), DEMO.character("Doc Halloran")


def elapsed(campaign):
    return campaign.date.minutes - DEMO.date.minutes


def mended(campaign, typed, worker=NIKKI, **options):
    job = repair_jobs(RULES, campaign.ship)[0]
    return repair(campaign, RULES, job, worker, Throws(Random(1), typed), **options).campaign


def treated(campaign, remedy, typed=None, medic=DOC, **details):
    treatment = Treatment(remedy, patients(RULES, campaign), medic, **details)
    return heal(campaign, RULES, treatment, Throws(Random(1), typed or {})).campaign


def lost(campaign, name="Juno"):
    return tuple(campaign.character(name).wounds.get(each, 0) for each in PHYSICAL)


def test_a_point_of_hull_takes_a_mechanic_hours_and_a_ton():
    after = mended(battered(hull=2), {CHECK: "3 3", HOURS: "4"})
    assert (after.ship.damage, elapsed(after)) == (Damage(hull=1), 4 * HOUR)
    assert "done by Nikki in 4 hours, for 1 ton of spares (Cr10,000)" in entry_words(
        Atlas(), after.log[-1]
    )
    assert after.log[-1].rolls[0] == "Nikki rolls 6, Mechanic +1, EDU +1, against 8: Effect +0"
    assert reread(after) == after


def test_a_failure_costs_only_the_time():
    after = mended(battered(hull=2), {CHECK: "5", HOURS: "2"})
    assert (after.ship.damage, elapsed(after)) == (Damage(hull=2), 2 * HOUR)
    assert ": Nikki failed after 2 hours." in entry_words(Atlas(), after.log[-1])


def test_a_system_takes_the_best_skill_and_fewer_spares_with_more_effect():
    after = mended(battered(hits={"sensors": 2}), {CHECK: "9"})
    assert after.ship.damage.hits == {"sensors": 1}
    assert "Engineer +2" in after.log[-1].rolls[0]
    assert "0.4 tons of spares (Cr4,000)" in entry_words(Atlas(), after.log[-1])


def test_a_biologist_has_no_more_than_level_0():
    assert "Science +0" in mended(battered(hits={"sensors": 1}), {}, DOC).log[-1].rolls[0]


def test_a_shipyard_makes_no_check():
    after = mended(battered(structure=1), {WEEKS: "2"})
    assert (after.ship.damage, elapsed(after)) == (Damage(), 14 * DAY)
    assert "Cr500,000" in entry_words(Atlas(), after.log[-1])
    after = mended(battered(hits={"j-drive": 3}), {PRICE: "7"})
    assert (after.ship.damage, elapsed(after)) == (Damage(), 0)
    assert "70% of the price of the J-drive" in entry_words(Atlas(), after.log[-1])


def test_a_decree_needs_no_check_and_may_take_no_time():
    after = mended(battered(armour=1), {CHECK: "2"}, None, takes_time=False)
    assert (after.ship.damage, elapsed(after)) == (Damage(), 0)


def test_repairing_everything_stops_the_leak_first():
    wreck = battered(
        hull=4, structure=2, hits={"sensors": 3, "fuel": 1}, half_hit=True, fuel_leak=1
    )
    after = repair_everything(wreck, RULES, Random(1)).campaign
    assert after.ship.damage == Damage()
    assert 35 <= after.ship.fuel < 41
    assert "9 jobs" in entry_words(Atlas(), after.log[-1])
    assert "6 tons of spares (Cr60,000) and Cr1,000,000 at a shipyard" in entry_words(
        Atlas(), after.log[-1]
    )
    assert reread(after) == after


def test_dice_that_cannot_be_are_refused():
    with pytest.raises(BadInputError, match="Hours: 1D6 cannot show 7"):
        mended(battered(hull=1), {HOURS: "7"})
    with pytest.raises(BadInputError, match="one total for each day"):
        treated(battered({"Juno": (0, 0, 3)}), Remedy.REST, {"Juno": "1 2"}, days=3)


def test_nothing_is_recorded_during_a_battle():
    campaign = battered({"Juno": (0, 0, 3)}, hull=1)
    campaign = begin_battle(campaign, DEMO.encounters[0], Random(1)).campaign
    with pytest.raises(BadInputError, match="during a battle"):
        mended(campaign, {}, takes_time=False)
    with pytest.raises(BadInputError, match="during a battle"):
        treated(campaign, Remedy.DECREE)


def test_in_jump_there_is_no_shipyard_and_no_time_past_the_emergence():
    transit = stages(Outcome.ARRIVED)[0].transit
    campaign = battered({"Juno": (0, 0, 3)}, structure=1)
    campaign = replace(campaign, transit=transit, date=transit.entry.date)
    with pytest.raises(BadInputError, match="shipyard"):
        mended(campaign, {})
    with pytest.raises(BadInputError, match="the jump ends sooner"):
        treated(campaign, Remedy.CARE, days=30)
    assert lost(treated(campaign, Remedy.CARE)) == (0, 0, 0)


@pytest.mark.parametrize(
    ("wounds", "remedy", "typed", "details", "left", "minutes"),
    [
        ((0, 0, 5), Remedy.FIRST_AID, {CHECK: "8"}, {}, (0, 0, 2), 6),
        ((0, 0, 5), Remedy.FIRST_AID, {CHECK: "2"}, {}, (0, 0, 5), 6),
        ((1, 2, 7), Remedy.SURGERY, {CHECK: "8"}, {}, (0, 0, 4), HOUR),
        ((1, 2, 7), Remedy.SURGERY, {CHECK: "2"}, {}, (1, 5, 7), HOUR),
        ((0, 0, 7), Remedy.CARE, {}, {"days": 2}, (0, 0, 4), 2 * DAY),
        ((0, 0, 7), Remedy.CARE, {}, {"medic": hospital_doctor(3)}, (0, 0, 5), DAY),
        ((0, 0, 4), Remedy.REST, {"Juno": "2, 3"}, {"days": 2}, (0, 0, 1), 2 * DAY),
        ((1, 1, 7), Remedy.REST, {"Juno": "6"}, {}, (1, 4, 7), DAY),
        ((0, 0, 1), Remedy.WORK, {}, {}, (0, 0, 0), DAY),
        ((1, 2, 7), Remedy.DECREE, {}, {"points": 4}, (0, 0, 6), 0),
        ((1, 2, 7), Remedy.DECREE, {}, {}, (0, 0, 0), 0),
    ],
)
def test_each_remedy(wounds, remedy, typed, details, left, minutes):
    after = treated(battered({"Juno": wounds}), remedy, typed, **details)
    assert (lost(after), elapsed(after)) == (left, minutes)
    assert "Juno" in entry_words(Atlas(), after.log[-1])
    assert reread(after) == after


def test_the_wounded_rest_through_the_same_days():
    campaign = battered({"Juno": (0, 0, 1), "Rosa": (0, 0, 1), "Brask": (11, 9, 10)})
    after = treated(campaign, Remedy.REST, days=3)
    assert (
        entry_words(Atlas(), after.log[-1])
        == "3 days of rest. Rosa is well again. Juno is well again."
    )
    assert (elapsed(after), after.character("Brask").is_dead) == (3 * DAY, True)


def test_operating_on_oneself_is_hard():
    after = treated(battered({DOC.name: (1, 1, 1)}), Remedy.SURGERY)
    assert "Treating oneself −4" in after.log[-1].rolls[0]


def test_surgery_is_not_for_a_scratch():
    with pytest.raises(BadInputError, match="seriously wounded"):
        treated(battered({"Juno": (0, 0, 1)}), Remedy.SURGERY)
