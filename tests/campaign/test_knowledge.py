from dataclasses import replace

import pytest

from misjump.campaign.colours import crew_colours
from misjump.campaign.edits import jumps
from misjump.campaign.knowledge import STAND_BY, crew_knowledge
from misjump.campaign.log import LogEntry, Note
from misjump.rules.asks import Adjustment
from misjump.rules.checks import DM
from misjump.rules.dice import Throw
from misjump.rules.jump.asks import Ruling
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.play import apply
from tests.campaign.voyages import (
    ATLAS,
    CAMPAIGN,
    CREWED,
    DICE,
    GOAL,
    HOME,
    LAIR,
    during,
    made,
    played,
    plotted,
    stages,
)

HIDING = replace(CAMPAIGN, hidden=frozenset([LAIR]))


def known(campaign, jump=None):
    return crew_knowledge(during(jump, campaign), ATLAS)


def everything(knowledge):
    return repr((knowledge, knowledge.atlas.sectors))


@pytest.mark.parametrize("outcome", list(DICE)[1:])
def test_in_jump_a_hidden_outcome_is_the_same_as_a_good_jump(outcome):
    good = [known(moment) for moment in stages(Outcome.ARRIVED)]
    assert [known(moment) for moment in stages(outcome)] == good
    assert [each.headline for each in good[:2]] == ["In jump: day 1", "In jump: day 2"]
    assert (good[-1].headline, good[-1].details) == ("Out of jump", ())
    assert not any(each.rolls or each.jump or each.position for each in good)


def test_the_revealed_jump_has_its_name_and_none_of_the_referees_dice():
    campaign = made(Outcome.MISDIRECTED, "The Long Way")
    after = known(campaign)
    assert (after.headline, after.details[0]) == ("The Long Way", "Misdirected")
    assert after.position == after.jump.actual == campaign.log[0].jump.actual
    assert after.trail == ((HOME, after.position),)
    assert (after.jump.misdirection, after.rolls) == (None, ())


def test_a_moved_marker_looks_like_the_dice():
    rolled = made(Outcome.MISDIRECTED)
    entered = jumps.enter_jump(CAMPAIGN, ATLAS, played(Outcome.ARRIVED)).campaign
    moved = jumps.move_emergence(entered, rolled.ship.position).campaign
    assert known(jumps.reveal_position(moved).campaign) == known(rolled)


def test_a_jump_is_no_longer_news_once_the_ship_is_elsewhere():
    campaign = made(Outcome.ARRIVED)
    assert known(campaign).headline == "Arrived"
    assert known(campaign.with_ship(replace(campaign.ship, position=HOME))).headline == "At Ember"


def test_secrets_are_nowhere_even_when_the_ship_is_at_the_hidden_world():
    entered = jumps.enter_jump(HIDING, ATLAS, played(Outcome.ARRIVED)).campaign
    campaign = jumps.reveal_position(jumps.move_emergence(entered, LAIR).campaign).campaign
    campaign = replace(
        campaign,
        notes={HOME: Note("Plugh"), GOAL: Note("Cargo due", False), LAIR: Note("Plugh", False)},
        log=(
            LogEntry(campaign.date, "Plugh"),
            replace(campaign.log[0], text="Ember to Xyzzy", notes="Plugh", rolls=("Plugh",)),
        ),
    )
    aimed_at_it = replace(plotted(), plan=replace(plotted().plan, destination=LAIR))
    for jump in (None, aimed_at_it):
        told = everything(known(campaign, jump))
        assert "Cargo due" in told
        assert "Xyzzy" not in told
        assert "Plugh" not in told
    assert "Xyzzy" in everything(known(replace(campaign, hidden=frozenset())))


def test_routes_to_a_hidden_world_go_and_untouched_sectors_are_shared():
    atlas = known(HIDING).atlas
    assert [route.end for sector in atlas.sectors.values() for route in sector.routes] == [GOAL]
    assert atlas.sectors[2, 0] is ATLAS.sectors[2, 0]
    assert known(replace(HIDING, name="Another")).atlas is atlas
    more = known(replace(HIDING, hidden=frozenset([LAIR, HOME]))).atlas
    assert more.sectors[1, 0] is atlas.sectors[1, 0]
    assert known(CAMPAIGN).atlas is ATLAS


def test_a_stations_prompt_and_roll_are_told_without_the_names_of_dms():
    jump = apply(played(Outcome.ARRIVED, lambda ask: not ask.check), Adjustment((DM("Plugh", -1),)))
    asked = known(CREWED, jump)
    assert asked.headline == "Milford needs 5+ on the dice"
    assert (asked.call.person.name, asked.call.words) == ("Milford", "needs 5+")
    assert asked.call.person.colour == crew_colours(CREWED.crew)["Milford"]
    rolled = known(CREWED, apply(jump, Throw(7)))
    (roll,) = rolled.rolls
    assert (roll.line, roll.total, roll.passed) == (
        "Milford rolled 7, needing 5+: success",
        7,
        True,
    )
    assert "Plugh" not in everything(rolled)


@pytest.mark.parametrize("outcome", DICE)
def test_after_the_stations_nothing_changes_whatever_the_referee_rolls(outcome):
    waiting = known(CAMPAIGN, played(outcome, lambda ask: ask.station is not None))
    assert waiting.headline == STAND_BY
    assert known(CAMPAIGN, played(outcome)) == waiting
    assert known(CAMPAIGN, apply(played(outcome), Ruling(Outcome.DISASTER))) == waiting
    assert "stands" not in everything(waiting)


def test_secret_rolls_leave_only_the_course():
    campaign = replace(CAMPAIGN, secret_rolls=True)
    before = known(campaign, plotted())
    assert (before.course, before.rolls) == ((HOME, GOAL), ())
    assert all(known(campaign, played(outcome)) == before for outcome in DICE)


def test_a_campaign_with_no_ship():
    assert known(replace(CAMPAIGN, ships=(), aboard="")).status == "001-1105"
