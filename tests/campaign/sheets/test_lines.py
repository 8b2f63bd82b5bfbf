from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from misjump.campaign.campaign import Campaign
from misjump.campaign.demo import demo_campaign
from misjump.campaign.edits.crew import enrol
from misjump.campaign.format.document import read_campaign
from misjump.campaign.sheets.blocks import read_lines, read_pasted
from misjump.campaign.sheets.sheet import recruit
from misjump.campaign.sheets.skills import read_gurps_skills, read_skills
from misjump.files.yamlfile import parse_yaml
from misjump.rules.character import Character, Characteristic, Presence, Skill
from tests.campaign.voyages import campaign_text

NIKKI = Character(
    "Nikki",
    (7, 10, 8, 11, 9, 6),
    (Skill("Engineer", "J-drive", 2), Skill("Mechanic", "", 1), Skill("Jack-of-All-Trades", "", 1)),
)
SKILLS = "Engineer (J-drive)-2, Mechanic 1, JoT-1"


def read(text, campaign=None):
    reading = read_pasted(text)
    assert not reading.problems
    (sheet,) = reading.sheets
    return recruit(campaign or Campaign(""), sheet)


@pytest.mark.parametrize(
    "line",
    [
        f"Nikki 7A8B96 {SKILLS}",
        f"Nikki 7a8-b96 {SKILLS}",
        f"Nikki 7A8 B96 {SKILLS}",
        f"Nikki: UPP 7-A-8-B-9-6; {SKILLS}",
        f"Nikki (7A8B96) Skills: {SKILLS}.",
        f"Nikki, 7, 10, 8, 11, 9, 6, {SKILLS}",
        f"Nikki\t7A8B96\t{SKILLS}",
        f"Nikki STR 7 DEX A END 8 INT 11 EDU 9 SOC 6 {SKILLS}",
        f"Nikki: Soc 6 (+0), Str 7 (+0), Dex 10 (+1), End 8, Intellect: 11, EDU=9. {SKILLS}",
        f"Nikki {SKILLS} 7A8B96",
        f"- **Nikki** – 7A8B96 – {SKILLS}",
        f"1. Nikki\u00a07A8B96\r\n   {SKILLS}\r\n\r\n",
        f"Name: Nikki\nUPP: 7A8B96\nSkills: {SKILLS}",
        "Nikki 7A8B96 engineer (jump drive)/2; mechanic/1; jack of all trades/1",
        "Nikki 7A8B96 Engineer (J‑drive)–2, Mechanic—1, Jack-o-Trades −1",
        "Nikki 7A8B96 Engineering/J-drive 2 Mechanical 1 JOAT 1",
        "Nikki 7A8B96 Engineer-2 [J-drive], Mechanic (1) and JoT+1",
        "Nikki 7A8B96 Engineer (J-drive 2), Mechanic1, JoT: 1",
        "Nikki 7A8B96 J-drive 2 | Mechanic level 1 | JoT=1",
    ],
)
def test_one_character_however_she_is_written(line):
    assert read(line) == (NIKKI, True, ())


@pytest.mark.parametrize(
    "name",
    ["Doc van der Berg", "No", "007", "R2-D2", "Unit 7", "Deb Chadha", "Jack Steward", "Smith, Jo"],
)
def test_a_name_is_all_that_comes_before_the_upp(name):
    assert read(f"{name} 7A8B96 {SKILLS}").character == replace(NIKKI, name=name)


@pytest.mark.parametrize(
    ("text", "skills"),
    [
        ("Zero-G 1, Air/Raft-0, Ship's Boat-2", "Zero-G-1, Air/Raft-0, Pilot (small craft)-2"),
        ("Pilot (spacecraft 1, small craft 2)", "Pilot (spacecraft)-1, Pilot (small craft)-2"),
        ("Engineer (M-drive/J-drive) 1", "Engineer (M-drive)-1, Engineer (J-drive)-1"),
        ("Electronics sensors 1, Sensors 2", "Electronics (sensors)-1, Sensors-2"),
        ("Athletics (dexterity 1), Athletics str 2", "Athletics (dexterity)-1, Athletics (str)-2"),
        ("Streetwise Pilot (any) 1, Pilot-1", "Streetwise-0, Pilot-1"),
        ("Basket Weaving-2, 3D Printing 1", "Basket Weaving-2, 3D Printing-1"),
    ],
)
def test_skills(text, skills):
    assert ", ".join(map(str, read(f"Bob 777777 {text}").character.skills)) == skills


@pytest.mark.parametrize(
    ("line", "note"),
    [
        ("Bob Pilot-1", "STR, DEX, END, INT, EDU, SOC not given: taken as 7"),
        ("Bob 777777 Pilot", "no level for Pilot: taken as 0"),
        ("Bob 777777 Pilto-1", "is it Pilot?"),
        ("Bob 777777 Engineer (J-drve)-1", "not a usual speciality"),
        ("Bob 777777 Pilot -3", "taken as level 3"),
        ("Bob 777777 Pilot-13", "taken as GURPS levels: Piloting-13"),
        ("Bob 777777-9", "seventh digit"),
        ("Bob 777777 Age 38 5 terms Cr31,200", "left out: Age 38; 5 terms; Cr31,200"),
    ],
)
def test_whatever_is_assumed_is_said(line, note):
    recruited = read(line)
    assert recruited.character.name == "Bob"
    assert any(note in each for each in recruited.notes)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Bob 7A8B9 Pilot-1", "'7A8B9' is not a UPP"),
        ("Bob 77X77 Pilot-1", "'77X77' is not a UPP"),
        ("Bob 7A8BO6", "'7A8BO6' is not a UPP"),
        ("Bob 7 8 9 7 8 9 9", "more than six numbers"),
        ("Bob Basketweaving-2", "where the name ends"),
        ("Bob 777777 Pilot 1.5", "not a skill and level"),
        ("Bob 777777 Pilot (spacecraft-1", "bracket"),
        ("Bob 777777 Pilot-1, pilot-2", "given twice, as 1 and 2"),
        ("Bob 777777 DEX 9", "given twice"),
        ("Bob 777777 Pilot 1 Rosa 888888", "too high"),
        ("Bob DEX 100", "expected 0 to 99"),
        ("Bob 777777 " + "ATV " * 990, "too long for a skill"),
        ("ANN 888888", "ANN is already on line 1"),
        ("Bob " + "x" * 5000, "longer than"),
    ],
)
def test_a_line_that_is_not_understood_is_named_with_its_cause(line, cause):
    (problem,) = read_lines(f"Ann 777777\n\n{line}").problems
    assert problem.startswith("line 3: ")
    assert cause in problem


@pytest.mark.parametrize("line", ["7A8B96 Bob", "Pilot-1, Medic-2"])
def test_the_name_comes_first(line):
    assert "start with the character's name" in read_lines(line).problems[0]


def test_a_character_called_dex():
    sheets = read_lines("Al 888888\nDex 777777 Pilot-1").sheets
    assert [(sheet.name, len(sheet.scores)) for sheet in sheets] == [("Al", 6), ("Dex", 6)]


def test_armour_rads_and_player():
    bob = read("Bob 777777 armor (cloth) 5, 20 rads, Medic-1, played by Sam Lee").character
    assert bob == Character(
        "Bob", skills=(Skill("Medic", "", 1),), armour=5, rads=20, player="Sam Lee"
    )


def test_someone_in_the_crew_keeps_what_is_not_mentioned():
    hurt = replace(NIKKI, wounds={Characteristic.END: 2}, presence=Presence.AWAY, armour=3)
    again = read("nikki EDU 12 mechanical-2, Medic-0", Campaign("", crew=(hurt,)))
    skills = (NIKKI.skills[0], Skill("Mechanic", "", 2), NIKKI.skills[2], Skill("Medic", "", 0))
    expected = replace(hurt, characteristics=(7, 10, 8, 11, 12, 6), skills=skills)
    assert again == (expected, False, ())


def test_skills_read_back_as_they_are_shown():
    for one in demo_campaign().crew:
        assert read_skills(", ".join(map(str, one.skills))) == (one.skills, ())
    assert read_gurps_skills("Pilot/TL10-13") == (Skill("Piloting", "", 13),)


WORDS = ["Bob", "7A8B96", "Pilot", "Engineer", "J-drive", "STR", "UPP", "Name", "armour", "and"]


@given(st.lists(st.sampled_from([*WORDS, *' \t\n,;:/-()"*.é²٣19']) | st.text(max_size=2)))
def test_any_text_is_refused_or_makes_a_campaign_that_reads_back(parts):
    for text in ("".join(parts), "Bob 777777 " + "".join(parts), "Name,Skills\n" + "".join(parts)):
        empty = Campaign("Test")
        crew = [recruit(empty, sheet).character for sheet in read_pasted(text).sheets]
        campaign = enrol(empty, crew).campaign
        assert read_campaign(parse_yaml(campaign_text(campaign, Path()), "t"), Path()) == campaign
