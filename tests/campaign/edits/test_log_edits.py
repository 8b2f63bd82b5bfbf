import pytest

from misjump.atlas.jump_story import story
from misjump.campaign.edits import log, notes
from misjump.campaign.log import LogEntry, Note
from misjump.errors import BadInputError
from misjump.rules.calendar import Date
from misjump.rules.jump.asks import Fate
from misjump.rules.jump.outcomes import GETS_THERE, Outcome
from tests.campaign.voyages import ATLAS, CAMPAIGN, GOAL, HOME, LAIR, made, reread


def test_entries_go_in_by_date_and_move_when_it_is_corrected():
    campaign = CAMPAIGN
    for day, text in ((5, "b"), (1, "a"), (5, "c")):
        campaign = log.write_entry(campaign, LogEntry(Date.of(day, 1105), text)).campaign
    assert [entry.text for entry in campaign.log] == ["a", "b", "c"]
    campaign = log.correct_entry(campaign, 1, LogEntry(Date.of(5, 1105), "B")).campaign
    campaign = log.correct_entry(campaign, 0, LogEntry(Date.of(9, 1105), "A")).campaign
    assert [entry.text for entry in campaign.log] == ["B", "c", "A"]


@pytest.mark.parametrize("outcome", Outcome)
def test_any_corrected_outcome_is_told_and_reads_back(outcome):
    came = log.jump_by_hand(outcome, HOME, GOAL, LAIR, made(Outcome.MISDIRECTED).log[0].jump)
    fixed = GOAL if outcome in GETS_THERE else HOME
    assert came.actual == (LAIR if outcome in log.OPEN_ENDED else fixed)
    assert ATLAS.world_at(came.actual).name in story(ATLAS, came)[0]
    campaign = log.write_entry(CAMPAIGN, LogEntry(CAMPAIGN.date, "x", jump=came)).campaign
    assert reread(campaign).log == campaign.log


def test_an_unchanged_jump_keeps_all_its_detail():
    was = made(Outcome.MISDIRECTED).log[0].jump
    assert log.jump_by_hand(was.outcome, HOME, GOAL, was.actual, was) is was


def test_only_a_disaster_may_end_nowhere():
    assert log.jump_by_hand(Outcome.DISASTER, HOME, GOAL, None).fate is Fate.LOST
    with pytest.raises(BadInputError, match="where the ship came out"):
        log.jump_by_hand(Outcome.MISDIRECTED, HOME, GOAL, None)


@pytest.mark.parametrize("text", ["No", " 007 ", "<b>&\n\n  a: b\t\n", "a\x00\x1b\u2028é🚀"])
def test_whatever_is_typed_reads_back(text):
    campaign = log.name_entry(made(Outcome.ARRIVED), 0, text).campaign
    campaign = log.annotate_entry(campaign, 0, text).campaign
    campaign = notes.write_note(campaign, HOME, Note(text, False)).campaign
    campaign = notes.set_hidden(campaign, LAIR, True).campaign
    back = reread(campaign)
    assert (back.log, back.notes, back.hidden) == (campaign.log, {HOME: Note(text, False)}, {LAIR})
