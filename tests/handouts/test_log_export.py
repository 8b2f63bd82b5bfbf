import csv
import io
from dataclasses import replace

import pytest
from PySide6.QtGui import QTextDocument

from misjump.campaign.edits import jumps
from misjump.campaign.log import LogEntry
from misjump.handouts.log_export import log_csv, log_markdown
from misjump.rules.jump.outcomes import Outcome
from tests.campaign.voyages import ATLAS, CAMPAIGN, HOME, LAIR, made, stages


def saying(text):
    return replace(CAMPAIGN, log=(LogEntry(CAMPAIGN.date, text, notes=text),))


def rows(campaign):
    text = log_csv(campaign, ATLAS, with_secrets=True)
    assert text.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(text[1:], newline="")))


def test_a_jump_is_a_row_whose_hexes_are_not_numbers():
    (row,) = rows(made(Outcome.MISDIRECTED, "Oops"))
    assert (row["Year"], row["Name"], row["Outcome"]) == ("1105", "Oops", "Misdirected")
    assert (row["Origin"], row["Origin hex"]) == ("Ember", "Reach 1326")
    assert row["Rolls"]


@pytest.mark.parametrize(
    "text", ["=1+1", "+A1", "-2+3", "@SUM(A1)", "\t =1", "0105", "1/2", "3 March", "1e5", "TRUE"]
)
def test_what_a_spreadsheet_would_work_out_is_marked_as_text(text):
    assert rows(saying(text))[0]["Entry"] == f"'{text.strip()}"


@pytest.mark.parametrize("text", ['Said "no", twice\nand left', "3 pirates", "Ærø – 星"])
def test_other_text_is_unchanged(text):
    assert rows(saying(text))[0]["Referee's notes"] == text


def test_no_formula_follows_a_semicolon_or_a_line_break():
    assert rows(saying("a;=B1\r\n=B2"))[0]["Entry"] == "a;'=B1\n'=B2"


@pytest.mark.parametrize(
    "text",
    [
        *("# big", "1. one", "- dash", "---", "> quote", "**bold** _it_ `code` ~~gone~~"),
        *("<b>x</b> &amp;", "![a](b.png) [c](d)", "a | b \\", "www.example.org http://example.org"),
    ],
)
def test_markdown_reads_back_as_what_was_typed(qapp, text):
    document = QTextDocument()
    document.setMarkdown(log_markdown(saying(text), ATLAS, with_secrets=True))
    assert document.toPlainText().splitlines()[2:] == [text, f"Referee's notes: {text}"]
    assert "<a " not in document.toHtml()


@pytest.mark.parametrize("export", [log_csv, log_markdown])
def test_secrets_can_be_left_out(export):
    campaign = jumps.reveal_position(stages(Outcome.MISDIRECTED)[-1]).campaign
    entry = replace(campaign.log[0], notes="Sabotage", rolls=("Loaded dice",))
    campaign = replace(campaign, log=(entry,), hidden=frozenset({LAIR, HOME}))
    whole, cut = (export(campaign, ATLAS, with_secrets=each) for each in (True, False))
    for secret in ("Sabotage", "Loaded dice", "Xyzzy", "Ember", "referee moved"):
        assert secret in whole
        assert secret not in cut
    assert "Off course" in cut


@pytest.mark.parametrize("export", [log_csv, log_markdown])
def test_a_jump_named_after_a_hidden_landing_loses_its_name(export):
    campaign = jumps.reveal_position(stages(Outcome.MISDIRECTED)[-1]).campaign
    campaign = replace(campaign, log=(replace(campaign.log[0], name="Xyzzy 2"),))
    assert "Xyzzy 2" in export(campaign, ATLAS, with_secrets=False)
    hidden = replace(campaign, hidden=frozenset({LAIR}))
    assert "Xyzzy" not in export(hidden, ATLAS, with_secrets=False)


def test_both_copies_date_a_jump_by_when_it_came_out():
    campaign = made(Outcome.ARRIVED)
    (entry,) = campaign.log
    jump = replace(entry.jump, hours_in_jump=7 * 24, minutes_in=2 * 24 * 60)
    campaign = replace(campaign, log=(replace(entry, jump=jump),), hidden=frozenset({jump.actual}))
    for with_secrets in (True, False):
        text = log_markdown(campaign, ATLAS, with_secrets=with_secrets)
        assert f"## {entry.date.after(7 * 24 * 60)} · " in text
