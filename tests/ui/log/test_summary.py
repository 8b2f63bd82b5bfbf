import pytest

from misjump.campaign.edits.log import jump_by_hand
from misjump.campaign.events import Healing, Maintenance, Refuelling, Remedy, Repairs
from misjump.campaign.log import LogEntry
from misjump.rules.fuel import FuelSource
from misjump.rules.jump.outcomes import Outcome
from misjump.ui.kit.theme import Tone
from misjump.ui.log.summary import paragraphs, summary
from tests.campaign.voyages import ATLAS, CAMPAIGN, GOAL, HOME, LAIR

DATE = CAMPAIGN.date


@pytest.mark.parametrize(
    ("outcome", "headline", "detail", "tone"),
    [
        (Outcome.ARRIVED, "Arrived at Tallow", "From Ember · 2 parsecs", Tone.PLAIN),
        (Outcome.LATE, "Late at Tallow", "Ember to Tallow · late", Tone.WARNING),
        (Outcome.FAILED_JUMP, "Back at Ember", "Ember to Tallow · failed jump", Tone.WARNING),
        (Outcome.MISDIRECTED, "Thrown to Xyzzy", "to port, 2 parsecs", Tone.HARM),
    ],
)
def test_a_jump_leads_with_where_it_left_the_ship(outcome, headline, detail, tone):
    told = summary(ATLAS, LogEntry(DATE, jump=jump_by_hand(outcome, HOME, GOAL, LAIR)))
    assert (told.headline, told.tone) == (headline, tone)
    assert told.detail.endswith(detail)


@pytest.mark.parametrize(
    ("event", "icon", "headline"),
    [
        (Refuelling(HOME, 40, next(iter(FuelSource))), "fuel", "Refuelled at Ember"),
        (Maintenance(None), "wrench", "Maintenance done"),
        (Repairs("Mend the hull", failed=True), "wrench", "Mend the hull: failed"),
        (Healing(Remedy.REST, ()), "heart", "Rest"),
    ],
)
def test_each_kind_of_event_has_its_icon_and_headline(event, icon, headline):
    told = summary(ATLAS, LogEntry(DATE, event=event))
    assert (told.icon, told.headline) == (icon, headline)


def test_words_are_told_in_full_unless_the_headline_has_them_all():
    short, long = LogEntry(DATE, "We set out."), LogEntry(DATE, "word " * 60)
    assert paragraphs(ATLAS, short) == []
    assert summary(ATLAS, long).headline.endswith("word…")
    assert paragraphs(ATLAS, long) == [long.text]
