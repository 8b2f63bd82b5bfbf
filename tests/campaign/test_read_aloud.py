from dataclasses import replace
from string import Formatter

import pytest

from misjump.campaign.demo import demo_campaign
from misjump.campaign.edits.jumps import pass_day_in_jump, reveal_emergence, reveal_position
from misjump.campaign.edits.plans import place_fuel
from misjump.campaign.edits.upkeep import pass_time
from misjump.campaign.log import LogEntry, Transit
from misjump.campaign.read_aloud import emerging, entering, load_script, reading_now
from misjump.rules.fuel import FindKind
from misjump.rules.hexes import Hex
from misjump.rules.jump.asks import Fate
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.result import Result
from misjump.rules.jump.ruleset import IllEffects
from misjump.rules.spot import Site, Spot
from tests.prep.maps import atlas_of, system

HOME, GOAL, FAR, VOID, WRECK = Hex(0, 0), Hex(0, 2), Hex(9, 9), Hex(9, 12), Hex(20, 0)
KNOWN = [system(*HOME), system(*GOAL, stars="M2 V"), system(*FAR)]
ATLAS = atlas_of(*KNOWN, system(*WRECK, "???????-?", remarks=("{Anomaly}",)))


def came(outcome, actual, hours=200, **more):
    return Result(outcome, HOME, GOAL, actual, 60, hours, True, **more)


def thrown(actual, **more):
    return came(Outcome.MISDIRECTED, actual, placed=True, **more)


def mishap(actual, site):
    return came(Outcome.ASTROGATION_MISHAP, actual, spot=Spot(site))


ENDINGS = {
    "arrived": came(Outcome.ARRIVED, GOAL),
    "arrived_in_space": replace(came(Outcome.ARRIVED, VOID), intended=VOID),
    "late": came(Outcome.LATE, GOAL, days_late=2),
    "inaccurate": came(Outcome.INACCURATE, GOAL, emergence="3 days from the world"),
    "at_a_rock": mishap(HOME, Site.ROCK),
    "at_the_wrong_body": mishap(GOAL, Site.JUMP_POINT),
    "on_the_stars_limit": mishap(GOAL, Site.STARS_LIMIT),
    "off_the_mark": came(Outcome.ASTROGATION_MISHAP, GOAL),
    "failed": came(Outcome.FAILED_JUMP, HOME),
    "thrown_to_a_system": thrown(FAR),
    "thrown_to_an_anomaly": thrown(WRECK),
    "thrown_back": thrown(HOME),
    "thrown_to_the_destination": thrown(GOAL),
    "thrown_to_an_empty_hex": thrown(VOID),
    "thrown_off_the_chart": thrown(Hex(-50, 0)),
    "no_jump": came(Outcome.NO_JUMP, HOME),
    "damaged": came(Outcome.DISASTER, HOME, fate=Fate.DAMAGED, drive_hits=2),
    "lost": came(Outcome.DISASTER, None, fate=Fate.LOST),
    "after_a_disaster": came(Outcome.DISASTER, VOID, fate=Fate.OFF_COURSE, placed=True),
    "after_a_hit_and_sickness": thrown(VOID, ill_effects=IllEffects(1, True)),
}


def in_jump(result):
    campaign = demo_campaign()
    return replace(campaign, transit=Transit(LogEntry(campaign.date, jump=result)))


def is_from(line, wordings):
    def holds(wording):
        return all(text.lower() in line.lower() for text, *_ in Formatter().parse(wording))

    return any(map(holds, wordings))


@pytest.mark.parametrize(("passage", "result"), ENDINGS.items())
def test_each_ending_has_two_or_three_lines_of_its_own(passage, result):
    for hours in range(150, 170):
        lines = emerging(ATLAS, replace(result, hours_in_jump=hours)).lines
        assert 2 <= len(lines) <= 3
        assert is_from(lines[0], load_script().passages[passage][0])
        assert "{" not in "".join(lines)


@pytest.mark.parametrize("result", ENDINGS.values())
def test_a_jump_with_no_course_has_lines_too(result):
    aimless = replace(
        result, intended=HOME, actual=HOME if result.actual == GOAL else result.actual
    )
    assert len(emerging(ATLAS, aimless).lines) >= 2
    assert "W0/0" not in "".join(entering(ATLAS, HOME, HOME).lines)


def test_until_the_position_is_shown_every_outcome_reads_the_same():
    def heard(result):
        campaign, said = in_jump(result), []
        for _ in range(9):
            said.append(reading_now(campaign, ATLAS))
            campaign = pass_day_in_jump(campaign).campaign
        return (*said, reading_now(reveal_emergence(campaign).campaign, ATLAS))

    (only,) = {heard(result) for result in ENDINGS.values() if result.intended == GOAL}
    moments = [each and each.moment for each in only]
    assert moments == ["Entering jump", *[None] * 6, "The eighth day", "Overdue", "Out of jump"]


def test_a_hidden_world_or_a_secret_comet_changes_no_word():
    out = reveal_position(in_jump(thrown(VOID))).campaign
    secrets = atlas_of(*KNOWN, system(*VOID), system(9, 13))
    hiding = replace(out, hidden=frozenset({VOID, Hex(9, 13)}))
    plain = reading_now(out, atlas_of(*KNOWN))
    assert "W9/9" in plain.lines[-1]
    assert "3 parsecs" in plain.lines[-1]
    assert reading_now(place_fuel(hiding, VOID, FindKind.COMET).campaign, secrets) == plain


def test_an_arrival_tells_of_the_right_sun_until_time_passes():
    out = reveal_position(in_jump(ENDINGS["arrived"])).campaign
    assert "a red sun" in reading_now(out, ATLAS).lines[0]
    assert reading_now(pass_time(out, 60).campaign, ATLAS) is None


def test_the_wording_varies_with_the_course():
    assert len({entering(ATLAS, Hex(0, row), GOAL).lines for row in range(3, 20)}) > 8
