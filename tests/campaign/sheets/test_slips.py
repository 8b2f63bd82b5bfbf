"""Nobody is dropped or misread in silence."""

from dataclasses import replace

import pytest

from misjump.campaign.campaign import Campaign
from misjump.campaign.sheets.changes import character_changes, ship_changes
from misjump.campaign.sheets.intake import take_in
from misjump.campaign.sheets.sheet import recruit
from misjump.campaign.sheets.ship_sheet import built
from misjump.campaign.sheets.slips import corrections
from misjump.campaign.sheets.sources import read_text
from misjump.rules.names import without_rank

SHIP = "The Black Wren, Type P Corsair, 400 dtons, J-2, 3G, armour 4. Fuel 120 tons."
MARA = """Captain Mara Voss (played by Jen)
Str 7, Dex 10, End 8, Int 9, Edu 8, Soc 5
Skills: Pilot (Spacecraft) 2, Engineer (power) 1, Engineer (J-drive) 2
Gear: cloth armour (+8), laser pistol"""
OTHERS = [SHIP, MARA, "Bo Tanaka 8A6B94 Mechanic 1", "Name: Al\nUPP: 777777\nSkills: Medic 1"]


def sheet(text):
    (one,) = read_text(text).sheets
    return one


def with_mara():
    return take_in(Campaign(""), [sheet(MARA)]).campaign


@pytest.mark.parametrize("other", ["", *OTHERS])
@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    "hesk",
    [
        "Name: Old Hesk\nUPP: 6859C\nSkills: Gunner/turret 3; Medic 1",
        "Old Hesk\nUPP 6859C77\nGunner-3, Medic-1",
        "Old Hesk\n6859C\nGunner-3, Medic-1",
        "## Old Hesk\nStats: 6 8 5 9 12\nSkills: Gunner-3",
        "Old Hesk 6859C Gunner-3, Medic-1",
        "Old Hesk 6859C\nGunner-3, Medic-1",
        "Name: Old Hesk, UPP: 6859C, Medic 1",
    ],
)
def test_a_mistyped_upp_is_a_bad_line_and_costs_nobody_else(hesk, order, other):
    source, alone = read_text("\n\n".join([hesk, other][::order])), read_text(other)
    (bad,) = source.bad_lines
    assert bad.text == hesk
    assert "is not a UPP" in bad.cause or "name ends" in bad.cause
    assert [replace(each, line=1) for each in source.sheets] == alone.sheets
    assert source.ships == alone.ships


@pytest.mark.parametrize("other", OTHERS)
@pytest.mark.parametrize("order", [1, -1])
def test_someone_with_skills_and_no_characteristics_is_kept(order, other):
    source = read_text("\n\n".join(["Name: Hesk\nSkills: Gunner 3", other][::order]))
    (hesk,) = (each for each in source.sheets if each.name == "Hesk")
    assert (hesk.scores, *map(str, hesk.skills)) == ({}, "Gunner-3")
    assert len(source.sheets) + len(source.ships) == 2


@pytest.mark.parametrize("other", OTHERS)
def test_a_line_that_teaches_a_skill_is_not_lost_in_the_sheet_above(other):
    source = read_text(f"{other}\n\nOkoro: Engineer 3")
    assert (source.sheets[-1].name, *map(str, source.sheets[-1].skills)) == ("Okoro", "Engineer-3")
    assert len(source.sheets) + len(source.ships) == 2
    assert sheet(f"{MARA}\n\nHomeworld: Survival 0").name == "Captain Mara Voss"


@pytest.mark.parametrize("line", ["Age 34\n15000", "\nCash 15000", "\nRolled badly, Medic 1 next"])
def test_figures_and_remarks_are_not_taken_for_people(line):
    source = read_text(f"Name: Al\nUPP: 777777\n{line}\nPilot-1")
    assert ([each.name for each in source.sheets], source.bad_lines) == (["Al"], [])


@pytest.mark.parametrize(
    ("text", "question", "meant"),
    [
        ("Lee STR 7 DEX 88 END 7 INT 9 EDU 8 SOC 5", "is it 8?", "Lee 787985"),
        ("Sam 778996 Pilot-22", "is it Pilot-2?", "Sam 778996 Pilot-2"),
        ("Bo 778996 Enginer (power) 1", "is it Engineer?", "Bo 778996 Engineer (power) 1"),
        ("Mara Voss 7A8985", "is this Captain Mara Voss?", "Captain Mara Voss 7A8985"),
        ("Major Voss: Medic 1", "is this Captain Mara Voss?", "Captain Mara Voss: Medic 1"),
        ("Marra Voss 7A8985", "is this Captain Mara Voss?", "Captain Mara Voss 7A8985"),
    ],
)
def test_a_likely_slip_is_asked_about_and_can_be_put_right(text, question, meant):
    campaign = with_mara()
    assert recruit(campaign, sheet(text)).notes[-1].endswith(question)
    (correction,) = corrections(campaign, sheet(text))
    assert recruit(campaign, correction.sheet) == recruit(campaign, sheet(meant))


def test_a_relative_is_not_taken_for_the_same_person():
    assert recruit(with_mara(), sheet("Jon Voss 777777")).notes == ()


def test_a_rank_is_no_part_of_a_name():
    names = ["Merchant 3rd Officer Ada Roe", "Trooper 2", "Major", "Drake Lord"]
    assert list(map(without_rank, names)) == ["Ada Roe", *names[1:]]


@pytest.mark.parametrize(
    ("line", "changes", "notes"),
    [
        ("Pilot 3", ["Pilot (spacecraft) 2 → 3"], ()),
        ("Pilot 0", [], ()),
        ("DEX 11, Medic 1", ["DEX 10 → 11", "Medic none → 1"], ()),
        (
            "Engineer 3",
            ["Engineer (J-drive) 2 → 3"],
            ("Engineer-3 is taken for Engineer (J-drive)-3",),
        ),
    ],
)
def test_an_update_changes_the_skill_that_they_have(line, changes, notes):
    campaign = with_mara()
    new = recruit(campaign, sheet(f"Captain Mara Voss: {line}"))
    assert (character_changes(campaign.crew[0], new.character), new.notes) == (changes, notes)


def test_a_ships_design_is_read_and_her_changes_are_listed():
    old, _ = built(read_text(SHIP).ships[0])
    new, _ = built(read_text(SHIP.replace("3G", "4G")).ships[0], old)
    assert (old.design, ship_changes(old, new)) == ("Type P Corsair", ["Thrust 3 → 4"])
    assert ship_changes(old, old) == []


def test_the_player_is_read_from_beside_the_name():
    assert sheet(MARA).player == "Jen"


@pytest.mark.parametrize(
    "gear",
    [
        ", cloth armour (+8)",
        "\nGear: jack (+1), cloth armour (+8)",
        "\nArmour: Cloth (Protection +8)",
        "\n## Inventory\n- Mesh Armor (8 AR)",
    ],
)
def test_armour_is_found_among_the_gear(gear):
    al = sheet(f"Al 777777 Pilot-1{gear}")
    assert (al.armour, al.gurps_skills, *map(str, al.skills)) == (8, (), "Pilot-1")


def test_armour_without_points_is_not_called_missing():
    text = "Item,Tons,Cost\nHull,200,8\nArmor (TL 13),10,4\nJump Drive-2,10,7\nThrust 2,4,4"
    notes = built(read_text(text).ships[0])[1]
    assert [note for note in notes if "armour" in note] == [
        "her armour is given no points, so it is not counted: Armor (TL 13)"
    ]


def test_program_code_is_left_out_with_a_note():
    source = read_text('Al 777777\n\n```python\nhex = "0 1 2 3 4 5 6 7 8"\n```\nBo 888888')
    assert [(each.name, each.line) for each in source.sheets] == [("Al", 1), ("Bo", 6)]
    assert (source.bad_lines, source.notes) == ([], ["1 block of program code left out"])


@pytest.mark.parametrize("scores", ["DEX 888", "STR 6\nDEX 888\nEND 9"])
def test_a_score_too_long_costs_only_its_line_and_the_name_above_is_kept(scores):
    source = read_text(f"Al 777777 Pilot-1\n\nBo\n{scores}\nMedic-1")
    al, bo = source.sheets
    assert (any(al.unused), bo.name, *map(str, bo.skills)) == (False, "Bo", "Medic-1")
    (bad,) = source.bad_lines
    assert (bad.text, bad.heading) == ("DEX 888", "Name: Bo")


def test_what_a_ships_text_holds_besides_is_listed_as_left_out():
    (wren,) = read_text(f"{SHIP} Cargo 82 tons.\nJ-3, 8 staterooms, an air/raft").ships
    assert built(wren)[1] == ("left out: Cargo 82 tons; J-3; an air/raft",)


@pytest.mark.parametrize("before", ["", "Al 777777 Pilot-1\n\n"])
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_line_of_skills_after_a_ship_is_said_to_be_left_out(before, gap):
    source = read_text(f"{before}{SHIP}{gap}Pilot: Pilot 2, Gunner 1")
    (note,) = built(source.ships[0])[1]
    assert note.startswith("'Pilot: Pilot 2, Gunner 1' is left out: to import someone")
    assert (source.sheets, source.bad_lines) == (read_text(before).sheets, [])


def test_a_remark_above_a_ship_is_left_out_with_a_note():
    source = read_text(f"For Friday.\n\n{SHIP}")
    assert source.ships == read_text(SHIP).ships
    assert source.notes == ["Line 1 left out, as part of nobody's sheet: For Friday."]


def test_a_line_that_teaches_a_skill_may_come_before_a_whole_person():
    assert [each.name for each in read_text("Okoro: Engineer 3\nAl 777777").sheets] == [
        "Okoro",
        "Al",
    ]
