from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from hypothesis import example, given
from hypothesis import strategies as st

from misjump.atlas.sources.source import SectorSource
from misjump.campaign.demo import demo_campaign
from misjump.campaign.format.document import read_campaign
from misjump.campaign.log import LogEntry, Note
from misjump.campaign.plans import Plans, PreparedMisjump, SavedVoyage
from misjump.campaign.rules_choice import RulesChoice
from misjump.errors import BadInputError
from misjump.files.yamlfile import parse_yaml
from misjump.rules.character import Character
from misjump.rules.fuel import FindKind, SecretFuel
from misjump.rules.hexes import Hex
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.result import Result
from misjump.rules.voyage import Goal, VoyageRequest
from tests.campaign.voyages import campaign_text

FOLDER = Path("/games/odds").absolute()
DEMO = demo_campaign()
TEXT = campaign_text(DEMO, FOLDER)


def read(text, folder=FOLDER):
    return read_campaign(parse_yaml(text, "odds.yaml"), folder)


def test_the_demo_comes_back_the_same():
    assert read(TEXT) == DEMO
    assert campaign_text(read(TEXT), FOLDER) == TEXT


@given(st.text().filter(str.strip))
@example("No")
@example("007")
@example("null")
@example(" two\n  lines \n\n")
@example("a\x85b\u2028c\r\n")
def test_any_text_comes_back_as_typed(text):
    campaign = replace(
        DEMO,
        name=text,
        crew=(*DEMO.crew, Character(text, player=text)),
        notes={Hex(0, 0): Note(text)},
        log=(LogEntry(DEMO.date, text, text, text),),
    )
    written = campaign_text(campaign, FOLDER)
    assert read(written) == campaign
    assert yaml.safe_load(written)["name"] == text


def test_plans_come_back_the_same():
    jump = Result(Outcome.MISDIRECTED, Hex(0, 0), Hex(1, 1), Hex(-40, 9), placed=True)
    request = VoyageRequest(
        (Hex(0, 0), Hex(90, -3)),
        Goal.LEAST_RISK,
        frozenset({Hex(2, 2)}),
        True,
        True,
        frozenset({"No", "Zh"}),
        False,
        True,
        True,
        False,
        7,
    )
    plans = Plans(
        (PreparedMisjump("007", jump, "Pirates"),),
        "007",
        {Hex(4, 4): SecretFuel(FindKind.CACHE, "Old")},
        (SavedVoyage("Home", request),),
    )
    assert read(campaign_text(replace(DEMO, plans=plans), FOLDER)).plans == plans


def test_paths_move_with_the_file():
    campaign = replace(
        DEMO,
        sectors=(SectorSource(FOLDER.parent / "maps", "IW", (0, 0), "C"),),
        rules=RulesChoice(FOLDER / "house.yaml", rushed=False),
    )
    elsewhere = Path("/usb/odds").absolute()
    moved = read(campaign_text(campaign, FOLDER), elsewhere)
    assert moved.sectors == (SectorSource(elsewhere.parent / "maps", "IW", (0, 0), "C"),)
    assert moved.rules == RulesChoice(elsewhere / "house.yaml", rushed=False)


@pytest.mark.parametrize("typed", ["0101", "101", "'0101'"])
def test_a_hex_typed_by_hand_is_not_octal(typed):
    assert read(TEXT.replace("'1326'", typed)).ship.position == Hex.at((0, 0), 1, 1)


@pytest.mark.parametrize("name", ["No", "007", "1e3", "null"])
def test_a_name_typed_by_hand_stays_a_name(name):
    campaign = read(TEXT.replace("Brask", name))
    assert campaign.character(name)
    assert name in campaign.battle_roles


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("misjump_campaign: 2", "misjump_campaign: 99\nnovelty: 1", "line 1: .*a newer Misjump"),
        ("misjump_campaign: 2", "", "not a Misjump campaign"),
        ("date: 014-1105", "date: 1105-014", "line 3: date: expected a date"),
        ("'1326'", "3341", "ships.1.hex: '3341' is not a hex"),
        ("pilot: Rosa", "pilot: Rose", "stations.pilot: 'Rose' is not known; did you mean 'Rosa'"),
        ("name: Tamsin", "name: rosa", "crew.5: the name 'rosa' is used twice"),
        ("  thrust:", "  trust:", "did you mean 'thrust'"),
    ],
)
def test_a_mistake_is_refused_with_its_line(old, new, message):
    assert old in TEXT
    with pytest.raises(BadInputError, match=rf"odds\.yaml, .*{message}"):
        read(TEXT.replace(old, new))


def test_a_colour_and_a_portrait_are_kept_in_the_file_and_checked():
    campaign = replace(
        DEMO, crew=(*DEMO.crew, Character("Al", colour="#102030", portrait=b"\0\xff"))
    )
    written = campaign_text(campaign, FOLDER)
    assert read(written) == campaign
    for good, bad, reason in (("#102030", "red", "a colour such as"), ("AP8=", "é!", "base64")):
        with pytest.raises(BadInputError, match=reason):
            read(written.replace(good, bad))
