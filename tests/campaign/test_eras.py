from dataclasses import replace

import pytest

from misjump.campaign.campaign import Campaign
from misjump.campaign.demo import demo_campaign
from misjump.campaign.eras import adopt_era, era_of, suggestion
from misjump.campaign.rules_choice import RulesChoice
from misjump.rules.calendar import Date


@pytest.mark.parametrize(
    ("milieu", "year", "ruleset", "suggested"),
    [
        ("IW", 1105, "mongoose", "the year 2170 and the Interstellar Wars rules"),
        ("iw", 2180, "gurps", "the Interstellar Wars rules"),
        ("IW", 2180, "interstellar-wars", ""),
        ("M0", 1105, "classic", "the year 0"),
        ("M1120", 1105, "mongoose", "the year 1120"),
        ("M1105", 1112, "cepheus", ""),
        ("M1105", 1105, "interstellar-wars", "the usual rules"),
        ("M4000", 1105, "mongoose", "the year 4000"),
        ("Homebrew", 77, "interstellar-wars", ""),
        ("", 77, "mongoose", ""),
    ],
)
def test_what_an_era_suggests(milieu, year, ruleset, suggested):
    campaign = Campaign("", Date.of(9, year), rules=RulesChoice(ruleset))
    assert suggestion(campaign, era_of(milieu)) == suggested


@pytest.mark.parametrize("milieu", ["IW", "M0", "M600", "M990", "M1120", "M1201", "M1248", "M1900"])
def test_adopting_an_era_settles_it_and_leaves_maintenance_as_due_as_it_was(milieu):
    before, era = demo_campaign(), era_of(milieu)
    after = adopt_era(before, era).campaign
    assert (after.date.year, after.date.day) == (era.year, before.date.day)
    assert suggestion(after, era) == ""
    assert after.date.days_since(after.ship.maintained) == before.date.days_since(
        before.ship.maintained
    )


def test_the_interstellar_wars_make_a_jump_harder_and_other_eras_keep_the_options():
    before = replace(demo_campaign(), rules=RulesChoice(rushed=True))
    assert adopt_era(before, era_of("IW")).campaign.rules.load().name == "Interstellar Wars"
    assert adopt_era(before, era_of("M0")).campaign.rules == before.rules


def test_nothing_is_suggested_while_the_ship_is_in_jump():
    assert suggestion(replace(demo_campaign(), transit=object()), era_of("IW")) == ""
