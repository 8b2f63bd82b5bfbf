from dataclasses import replace

from misjump.campaign.edits import ways_out
from misjump.campaign.edits.plans import place_fuel
from misjump.campaign.knowledge import crew_knowledge
from misjump.rules.calendar import DAY
from misjump.rules.dice import Throw
from misjump.rules.fuel import FindKind
from tests.campaign.edits.fleet import ATLAS, CAMPAIGN, POND, ROCK, VOID, in_jump
from tests.campaign.edits.test_stranded import adrift, asleep, later


def known(campaign):
    return crew_knowledge(campaign, ATLAS)


def test_a_crew_in_port_or_in_jump_is_told_nothing_of_it():
    assert known(CAMPAIGN).reserves is None
    assert known(in_jump(adrift())).reserves is None


def test_the_crew_knows_its_power_air_sleepers_and_search():
    searching = ways_out.start_search(asleep(adrift(), "Rosa")).campaign
    assert known(searching).reserves.lines == (
        "Power for 3 weeks",
        "Air for 5 weeks",
        "Asleep: Rosa",
        "Milford is searching for ice",
    )
    rolling = later(searching)
    assert (known(rolling).call.person.name, known(rolling).call.words) == ("Milford", "needs 7+")
    assert known(replace(rolling, secret_rolls=True)).call is None
    failed = ways_out.roll_search(rolling, Throw(2)).campaign
    assert known(failed).reserves.news == "Milford searches for a week, and finds nothing"


def test_the_referees_secrets_change_nothing_that_the_crew_sees():
    plain = ways_out.send_call(ways_out.start_search(adrift()).campaign, ROCK).campaign
    secret = ways_out.send_call(ways_out.start_search(adrift()).campaign, POND).campaign
    secret = ways_out.set_rescue(secret, secret.date.after(2 * DAY)).campaign
    secret = place_fuel(secret, VOID, FindKind.DERELICT).campaign
    assert known(secret).reserves == known(plain).reserves
    assert secret.log == plain.log
