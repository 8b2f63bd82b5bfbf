from dataclasses import replace
from pathlib import Path

import pytest

from misjump.campaign.demo import demo_campaign
from misjump.campaign.storage.file import open_file
from misjump.campaign.storage.summary import changes, read_summary

RELEASED = sorted((Path(__file__).parents[1] / "format/released/1").glob("in-*.yaml"))


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.stem)
def test_a_summary_agrees_with_the_whole_file(path):
    whole = open_file(path)[0]
    outline, entries, _ = read_summary(path, path.parent)
    assert (outline.date, outline.ship_hex) == (whole.date, whole.ship_hex)
    assert (len(outline.crew), entries) == (len(whole.crew), len(whole.log))


def test_the_log_is_counted_but_not_read(tmp_path):
    path = tmp_path / "a.yaml"
    head = "misjump_campaign: 2\nname: A\ndate: 001-1105\nsectors: [starter]\nlog:\n"
    path.write_text(head + "- [unreadable\n" * 50_000)
    assert read_summary(path, tmp_path).log_entries == 50_000
    path.write_text("Bring dice")
    assert read_summary(path, tmp_path) is None


def test_changes_name_who_and_what():
    old = demo_campaign()
    new = replace(old.with_ship(replace(old.ship, fuel=1)), crew=old.crew[1:], stations={})
    assert changes(old, new) == "removed Milford; changed Long Odds and the crew's posts"
    assert changes(old, old) == ""
