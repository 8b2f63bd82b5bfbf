import pytest

from misjump.campaign.edits import plans
from misjump.errors import BadInputError
from misjump.rules.fuel import FindKind, SecretFuel
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.result import Result
from misjump.rules.voyage import Goal, VoyageRequest
from tests.campaign.edits.fleet import CAMPAIGN, POND, PORT, ROCK, VOID, stored

CAME = Result(Outcome.MISDIRECTED, PORT, POND, VOID)


def with_two_misjumps():
    campaign = plans.prepare_misjump(CAMPAIGN, CAME, "Trap").campaign
    return stored(plans.prepare_misjump(campaign, CAME, "trap"))


def test_a_renamed_misjump_stays_armed_and_keeps_its_notes():
    campaign = plans.arm_misjump(with_two_misjumps(), "trap 2").campaign
    campaign = plans.note_misjump(campaign, "trap 2", "Ice: <b>\n  and more").campaign
    armed = stored(plans.rename_misjump(campaign, "trap 2", "  No:  1 ")).plans.armed_misjump
    assert (armed.name, armed.notes) == ("No: 1", "Ice: <b>\n  and more")


@pytest.mark.parametrize("name", [" ", "TRAP"])
def test_a_name_that_is_empty_or_taken_is_refused(name):
    with pytest.raises(BadInputError):
        plans.rename_misjump(with_two_misjumps(), "trap 2", name)


def test_a_hex_holds_one_kind_of_secret_fuel():
    campaign = plans.place_fuel(CAMPAIGN, VOID, FindKind.COMET).campaign
    campaign = stored(plans.place_fuel(campaign, VOID, FindKind.CACHE))
    assert campaign.plans.fuel[VOID] == SecretFuel(FindKind.CACHE)
    assert stored(plans.remove_fuel(campaign, VOID)) == CAMPAIGN


def test_saving_a_voyage_replaces_one_of_that_name():
    campaign = plans.save_voyage(CAMPAIGN, "Home", VoyageRequest((PORT, POND))).campaign
    request = VoyageRequest((PORT, ROCK), Goal.LEAST_RISK, frozenset({POND}), days_at_stops=365)
    campaign = stored(plans.save_voyage(campaign, "home ", request))
    assert campaign.plans.voyages[-1].request == request
    assert stored(plans.discard_voyage(campaign, "home")) == CAMPAIGN
