import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from misjump.campaign.campaign import FIRST_DAY, Campaign
from misjump.campaign.edits.battle import begin_battle, play_turn
from misjump.campaign.log import LogEntry
from misjump.campaign.storage import text as text_module
from misjump.campaign.storage.text import CampaignWriter, read_text
from misjump.errors import BadInputError
from misjump.files.reading import decoded
from misjump.rules.character import Character
from misjump.rules.combat.ruleset import Band
from tests.campaign.storage.played import played_campaign
from tests.campaign.voyages import campaign_text

FOLDER = Path("games").absolute()
PLAYED = played_campaign(25)
SAVED = CampaignWriter().write(PLAYED, FOLDER)


def read(data):
    return reading(data).campaign


def reading(data):
    return read_text(decoded(data), Path("game.yaml"), FOLDER)


def test_played_jumps_come_back_the_same():
    assert read(SAVED) == PLAYED


AWKWARD = ["a\n\n", "\n ", "# End of campaign\nx", "é #7", "a\n #7", "!x y", "&x y", "\u2028 #7"]


@given(st.lists(st.text() | st.sampled_from(AWKWARD), max_size=4))
def test_entries_written_one_by_one_make_one_log(texts):
    campaign = Campaign("A", log=tuple(LogEntry(FIRST_DAY, text, notes=text) for text in texts))
    assert reading(CampaignWriter().write(campaign, FOLDER)) == (campaign, (), "", "")


def test_remembered_text_never_stands_in_for_a_changed_entry():
    writer, campaign = CampaignWriter(), PLAYED
    for number in range(40):
        first = replace(campaign.log[0], notes=f"Note {number}")
        campaign = replace(campaign, log=(*campaign.log[1:4], first))
        assert writer.write(campaign, FOLDER) == CampaignWriter().write(campaign, FOLDER)


def test_remembered_encounters_and_battle_lines_make_the_same_text_as_writing_it_whole():
    writer, campaign = CampaignWriter(), replace(PLAYED, log=PLAYED.log[:2])
    campaign = begin_battle(campaign, campaign.encounters[1], Random(2)).campaign
    for number in range(5):
        first, second = campaign.encounters
        changed = second, replace(first, notes=f"Note\n\n{number}")
        campaign = play_turn(replace(campaign, encounters=changed)).campaign
        saved = writer.write(campaign, FOLDER)
        assert saved.decode().splitlines()[1:-1] == campaign_text(campaign, FOLDER).splitlines()
    assert len(campaign.battle.state.log) > 200
    assert read(saved) == campaign


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_encoding_and_line_ends_change_nothing(encoding, line_end):
    assert read(SAVED.decode().replace("\n", line_end).encode(encoding)) == PLAYED


def test_a_file_cut_at_any_line_end_is_refused_or_warned_of():
    lines = (
        CampaignWriter()
        .write(replace(PLAYED, log=PLAYED.log[:2]), FOLDER)
        .splitlines(keepends=True)
    )
    for kept in range(1, len(lines)):
        try:
            (message,) = reading(b"".join(lines[:kept])).warnings
        except BadInputError as error:
            message = str(error)
        assert re.match(r"game\.yaml, line \d+: .*cut short", message)


def test_a_pasted_no_break_space_is_named():
    with pytest.raises(BadInputError, match="line 3 has a no-break space"):
        read(SAVED.replace(b"name: ", "name:\xa0".encode(), 1))


def test_an_entry_may_be_added_below_the_closing_line():
    assert read(SAVED + b"- date: 001-1200\n  text: Retired\n").log[-1].text == "Retired"


def test_another_yaml_tool_may_rewrite_the_file():
    assert read(yaml.safe_dump(yaml.safe_load(SAVED), sort_keys=False).encode()) == PLAYED


@pytest.mark.parametrize(
    "changes",
    [
        {"crew": (Character("Twin"), Character("twin"))},
        {"encounters": PLAYED.encounters * 2},
        {"encounters": (replace(PLAYED.encounters[0], ranges={("No", "One"): Band.LONG}),)},
        {"log": (replace(PLAYED.log[0], jump=replace(PLAYED.log[0].jump, drive_hits=-1)),)},
    ],
)
def test_text_that_would_not_read_back_is_never_given(changes):
    with pytest.raises(BadInputError, match="would not open again"):
        CampaignWriter().write(replace(PLAYED, **changes), FOLDER)


def test_text_too_large_to_open_is_never_given(monkeypatch):
    monkeypatch.setattr(text_module, "MOST_BYTES", len(SAVED) - 1)
    with pytest.raises(BadInputError, match="larger than the limit"):
        CampaignWriter().write(PLAYED, FOLDER)
