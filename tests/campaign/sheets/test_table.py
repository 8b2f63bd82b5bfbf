import pytest

from misjump.campaign.campaign import Campaign
from misjump.campaign.sheets.sheet import recruit
from misjump.campaign.sheets.sources import read_source
from misjump.rules.character import Character, Presence, Skill

CREW = [
    Character("Zoë", (7, 10, 8, 11, 9, 6), (Skill("Pilot", "", 1), Skill("Medic", "", 0))),
    Character("007", (7, 7, 7, 7, 7, 7), (Skill("Medic", "", 2),)),
]
CLEAN = 'Name,UPP,Skills\nZoë,7A8B96,"Pilot-1, Medic-0"\n007,777777,Medic-2\n'


@pytest.fixture
def read(tmp_path):
    def read_(text, encoding="utf-8"):
        path = tmp_path / "crew.csv"
        path.write_bytes(text.encode(encoding))
        return read_source(path)

    return read_


def characters(reading):
    return [recruit(Campaign(""), sheet).character for sheet in reading.sheets]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace("\n", ",,\r\n"),
        CLEAN.replace("777777", '"777,777.00"'),
        CLEAN.replace("007", '="007"'),
        CLEAN.replace('"', ""),
        f"The crew, 1105\n\n{CLEAN},,\nName,UPP,Skills\nTotal,2,\n",
        "sep=;\n skills ; CHARACTER NAME ; upp\nPilot-1, Medic-0;Zoë;7a8b96\nMedic-2;007;'777777",
        "Name\tStr\tDex\tDex DM\tEnd\tIntellect\tEdu\tSocial Standing\tPilot\tMedic\n"
        "Zoë\t7\tA\t1\t8\t11 (+1)\t9.0\t6\t1\t0\n007\t7\t7\t0\t7\t7\t7\t7\t-3\t2",
        "Name,UPP,Skill 1,Skill 2\nZoë,7A8B96,Pilot-1,Medic-0\n007,777777,-,Medic-2",
        "| Name | UPP | Pilot | Medic |\n|--|--|--|--|\n| Zoë | 7A8B96 | 1 | 0 |\n"
        "| 007 | 777777 | | 2 |",
        "Zoë 7A8B96 Pilot-1, Medic-0\n007 777777 Medic-2",
        CLEAN.partition("\n")[2],
    ],
)
def test_the_same_crew_however_the_sheet_is_laid_out(read, text):
    assert characters(read(text)) == CREW


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings(read, encoding):
    assert characters(read(CLEAN, encoding)) == CREW


def test_the_other_columns(read):
    reading = read(
        "Name,Player,UPP,Armor,Rads,Presence,GURPS skills,Homeworld\n"
        'Bob,Sam,777777,3,"1,200",Away,Piloting-13,Wayfarer\nExported on Tuesday'
    )
    gurps = (Skill("Piloting", "", 13),)
    assert characters(reading) == [
        Character(
            "Bob", armour=3, rads=1200, presence=Presence.AWAY, player="Sam", gurps_skills=gurps
        )
    ]
    assert reading.notes == ["Columns left out: Homeworld", "Line 3 left out: Exported on Tuesday"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN + "Bob,7A8B9,", "line 4: '7A8B9' is not a UPP"),
        (CLEAN + "Bob,7.78E+08,", "line 4: the UPP '7.78E+08' has been turned into a number"),
        (CLEAN + ",777777,Pilot-1", "line 4: the name is missing"),
        (CLEAN + "ZOË,777777,", "line 4: ZOË is already on line 2"),
        (CLEAN + 'Bob,777777,"Pilot-1\nAl,777777,', "line 4: a quotation mark is out of place"),
        (CLEAN + "Bob;777777;Pilot-1", "line 4: its cells are not parted by ','"),
        ('Name,Skills,UPP\nAl,"Pilot-1\nMedic-1",777777\nBob,,x', "line 4: 'x' is not a UPP"),
        ("Name,Skills,STR\nBob,Pilot-1,Medic-1,7", "line 2: there are more cells than headings"),
        ("Name,UPP,STR\nBob,777777,8", "line 2: STR is 8, but the UPP makes it 7"),
        ("Name,Pilot\nBob,yes", "line 2: Pilot is 'yes'"),
        ("Name,STR,Strength\nBob,7,8", "line 1: two columns give STR"),
        ("Player,UPP\nSam,777777", "line 1: no column is headed Name"),
        ("Who,STR,SOC\nBob,7,7", "line 1: no column is headed Name"),
        ("Name,UPP\n", "holds no character"),
        ("Eggs\nMilk", "holds no character"),
        ("Name,STR\n" + "".join(f"B{n},7\n" for n in range(501)), "line 502: over 500"),
    ],
)
def test_errors_name_the_file_the_line_and_the_cause(read, text, message):
    source = read(text)
    (fault,) = map(source.fault, source.bad_lines)
    assert fault.startswith("crew.csv")
    assert message in fault


def test_a_bad_row_costs_only_itself_and_is_kept_as_written(read):
    source = read(CLEAN.replace("007,", 'Bob,777777,"Pilot-1\nAl, 7A8B9 ,\n007,'))
    assert characters(source) == CREW
    assert [bad.text for bad in source.bad_lines] == ['Bob,777777,"Pilot-1', "Al, 7A8B9 ,"]
