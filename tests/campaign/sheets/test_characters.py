import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from misjump.campaign.campaign import Campaign
from misjump.campaign.demo import demo_campaign
from misjump.campaign.format.document import read_campaign
from misjump.campaign.sheets.intake import station_dms, take_in
from misjump.campaign.sheets.sheet import NAVIGATION_NOTE, with_navigation
from misjump.campaign.sheets.sources import Holds, read_source, read_sources, read_text
from misjump.files.yamlfile import parse_yaml
from misjump.rulebook.rulesets import load_ruleset
from misjump.rules.character import Character, Characteristic, Skill
from tests.campaign.sheets.reading import INPUTS, people, recruits
from tests.campaign.voyages import campaign_text

RIGHT = {
    "land-navigation.txt": [
        "Tove Harkin 9A8776 Gun Combat (slug)-2, Navigation-2, Recon-1, Survival-1, "
        "Electronics (comms)-0"
    ],
    "jack-o-t.txt": ["Perrin Daske 777777 Jack-of-All-Trades-2, Steward-1"],
    "turret-weapons.txt": ["Corvin Ashe 787777 Gunner (turret)-2, Zero-G-1"],
    "extra-characteristics.txt": ["Gharrz 696875 Pilot-1"],
    "cepheus-block.txt": ["Dessa Marlowe 7A8896 Broker-1, Engineer-2, Pilot-1, Zero-G-0"],
    "classic-block.txt": ["Merchant 3rd Officer Odalys Fenn 7A8B96 Medic-1, Navigation-2, Pilot-1"],
    "roster-extra-fields.txt": [
        "SGT Alun Petrie 88A765 Mechanic-1, Pilot-2",
        "CPL Rhea Stott 697886 Medic-2, Recon-1",
    ],
    "written-sheet.md": ["Linnea Corso 6B9A57 Pilot-2, Mechanic-1"],
    "sheet-json.json": ["Kasimir Wend 879AB6 Engineer (J-drive)-2, Mechanic-1"],
    "foundry-mgt2e.json": ["Ondine Sarr 7A89B6 Pilot (spacecraft)-2, Astrogation-1"],
    "foundry-twodsix.json": ["Senna Okafor 697A87 Pilot-2, Zero-G-1"],
}
IVO = "Ivo Brandt 7A8B96 Pilot (spacecraft)-2, Medic-1"
SCORES = dict(zip(Characteristic, (7, 10, 8, 11, 9, 6), strict=True))


def only(name):
    (one,) = recruits(read_source(INPUTS / name))
    return one


def dms(character, ruleset="mongoose"):
    return [dm.value for dm in station_dms(load_ruleset(ruleset), character).values()]


def actor(name):
    return json.loads((INPUTS / name).read_text())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", RIGHT)
def test_each_kind_as_it_comes_and_as_windows_saves_it(name, encoding, tmp_path):
    text = (INPUTS / name).read_text().replace("\n", "\n" if encoding == "utf-8" else "\r\n")
    (tmp_path / name).write_bytes(text.encode(encoding))
    assert people(read_source(tmp_path / name)) == RIGHT[name]


def test_blocks_of_every_kind_in_one_paste():
    names = [name for name in RIGHT if not name.endswith(".json")]
    text = "\n".join((INPUTS / name).read_text() for name in names)
    assert people(read_text(text)) == [line for name in names for line in RIGHT[name]]


def test_the_editions_names_give_the_right_dms():
    assert dms(only("jack-o-t.txt").character)[:3] == [-1, -1, -1]
    assert dms(only("turret-weapons.txt").character)[3] == 2
    assert only("extra-characteristics.txt").notes == ("left out: CHA 6",)


@pytest.mark.parametrize("ruleset", ["mongoose", "mongoose-2e", "cepheus"])
def test_navigation_is_the_jump_skill_only_where_it_could_be(ruleset):
    tove, _, notes = only("land-navigation.txt")
    assert (dms(tove, ruleset)[0], notes) == (2, (NAVIGATION_NOTE,))
    walker = replace(tove, skills=with_navigation(tove.skills, on_ground=True))
    both = replace(tove, skills=(*tove.skills, Skill("Astrogation", "", 0)))
    assert (dms(walker, ruleset)[0], dms(both, ruleset)[0]) == (-3, 0)


def test_a_mongoose_exports_navigation_is_on_the_ground():
    ondine = actor("foundry-mgt2e.json")
    del ondine["system"]["skills"]["astrogation"], ondine["_stats"]
    ondine["system"]["skills"]["navigation"] = {"trained": True, "value": "3"}
    senna = actor("foundry-twodsix.json")
    senna["items"] += [
        {"name": name, "type": "skills", "system": {"value": level}}
        for name, level in (("Navigation", 3), ("Astrogation", -3), ("Engineer: Jump Drive", 1))
    ]
    found = recruits(read_text(json.dumps([ondine, senna])))
    assert [(dms(one), notes) for one, _, notes in found] == [
        ([-2, 3, -2, -2], ()),
        ([-3, 3, 1, -2], ()),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Ivo Brandt:7A8B96:M:34:4:Pilot (spacecraft)-2,Medic-1",
        "Ivo Brandt [M] 7A8B96 Age: 34 4 terms Navy Pilot (spacecraft)-2, Medic-1, LCK 9",
        "Ivo Brandt, 34 yrs. old, scouts, 7A8B96\nPilot (spacecraft)-2, Medic-1\nBlade, 500 Cr",
        "Ivo Brandt\nScout, 3 terms\n7A8B96\nPilot (spacecraft) 2, Medic 1",
        "Name: Ivo Brandt\nHomeworld: Sedge 0104 C565544-7\nUPP: 7A8B96\n\nSkills:\n"
        "  Pilot\n    Small craft: 0\n    Spacecraft: 2\n  Medic: 1\n\nEquipment:\n  Vacc Suit 1",
        "# Character sheet\n## Ivo Brandt\n### Characteristics\n|STR|DEX|END|INT|EDU|SOC|\n"
        "|-|-|-|-|-|-|\n| 7 (+0) | 10 (+1) | 8 | 11 | 9 | 6 |\n### Term 1\n- Survival: 10\n"
        "### Skills\n| Skill | Level |\n|-|-|\n| Pilot (spacecraft) | 2 |\n| Medic | 1 |",
        "# Ivo Brandt\n|Stat|Score|DM|\n|-|-|-|\n| Strength | 7 | +0 |\n| Dexterity | 10 | +1 |\n"
        "|Endurance|8|+0|\n| Intellect | 11 | +1 |\n| Education | 9 | +1 |\n| Social | 6 | +0 |\n"
        "**Skills:** Pilot (spacecraft)-2, Medic-1\n## History\nHe learnt Broker-1 and forgot it.",
        "**Name**: Ivo Brandt\n\n**UPP**: 7A8B96\n\nStr Dex End Int Edu Soc\n7 A 8 B 9 6\n\n"
        "**Skills**: Pilot (spacecraft)-2, Medic-1",
        "│ Name: Ivo Brandt │\n│ STR 7 DEX 10 END 8 │\n│ INT 11 EDU 9 SOC 6 PSI 4 │\n"
        "│ Pilot (spacecraft) 2, │\n│ Medic 1 │",
        "Ivo Brandt 7A8B96\n1 term\nSKILLS Pilot (spacecraft) 2, Medic 1 Navy\nGEAR Cloth (+8)",
        "# Ivo Brandt\n7A8B96\n## Skills\n### Ship\n- Pilot (spacecraft) 2\n### Other\n"
        "- [[Medic]] 1\n## Friends\n- Steward 3",
        "Name,UPP,Skills\nIvo Brandt,7A8B96,Pilot (spacecraft)-2; Medic-1; LCK 7",
        "name: Ivo Brandt\nupp: 7A8B96\nskills:\n  - Pilot (spacecraft)-2\n  - Medic 1",
        "crew:\n  Ivo Brandt:\n    stats: [7, 10, 8, 11, 9, 6]\n"
        "    skills: {pilot: {spacecraft: 2}, medic: 1}\n",
        json.dumps({"name": "Ivo Brandt", **SCORES, "skills": "Pilot (spacecraft)-2, Medic-1"}),
        '```json\n{"name": "Ivo Brandt", "upp": "7A8B96",\n'
        '"skills": [["Pilot (spacecraft)", 2], ["Medic", 1]]}\n```',
        json.dumps(
            {
                "character": {
                    "name": {"first": "Ivo", "last": "Brandt"},
                    "attributes": [{"name": key, "value": each} for key, each in SCORES.items()],
                    "skills": [
                        {"name": "Pilot", "specialty": "Spacecraft", "level": 2},
                        {"skill": "Medical", "rank": "1"},
                    ],
                },
                "characteristic_dms": dict.fromkeys(SCORES, 1),
            }
        ),
    ],
)
def test_one_character_in_many_layouts(text):
    assert people(read_text(text)) == [IVO]


def test_a_sheet_with_no_name_takes_its_files(tmp_path):
    path = tmp_path / "Ivo Brandt.txt"
    path.write_text("UPP: 7A8B96\nRank: Lieutenant\nSkills: Pilot (spacecraft)-2, Medic-1")
    assert people(source := read_source(path)) == [IVO]
    assert "it gives no name" in recruits(source)[0].notes


def test_a_bad_line_costs_only_itself():
    source = read_text("Al 777777\nBo 7A8B9  Pilot–1\n\nCy 888888\nMedic-1\nPilot 1.5")
    assert [(one.name, len(one.skills)) for one in source.sheets] == [("Al", 0), ("Cy", 1)]
    assert [(bad.line, bad.text) for bad in source.bad_lines] == [
        (2, "Bo 7A8B9  Pilot–1"),
        (6, "Pilot 1.5"),
    ]


def test_an_old_foundry_world_with_one_actor_to_a_line():
    senna = actor("foundry-twodsix.json")
    senna["items"][0]["system"]["value"] = -1
    senna["system"]["characteristics"]["endurance"]["damage"] = 3
    senna["system"] |= {"primaryArmor": {"value": "6"}, "radiationDose": {"value": 20}}
    package = {"name": "Human", "type": "package", "system": {"size": 0}, "items": []}
    lines = "\n".join(json.dumps(each).replace('"system"', '"data"') for each in (senna, package))
    source = read_text(lines)
    ((one, _, notes),) = recruits(source)
    assert (one.armour, one.rads, one.wounds) == (6, 20, {Characteristic.END: 3})
    assert notes == ("Untrained at -1 is taken as Jack-of-All-Trades-2",)
    assert "Human: its type in Foundry is 'package'" in source.bad_lines[0].cause


def test_only_trained_skills_count_in_mgt2e():
    ondine = actor("foundry-mgt2e.json")
    trades = {"belter": {"value": 0, "trained": True}, "polymers": {"value": 0}}
    ondine["system"]["skills"] = {
        "telepathy": {"value": 0},
        "gunner": {"trained": False, "specialities": {"turret": {"value": 2}}},
        "engineer": {"trained": True, "value": 0, "specialities": {"jDrive": {"value": 0}}},
        "jackofalltrades": {"trained": True, "value": "1"},
        "profession": {"trained": False, "individual": True, "specialities": trades},
    }
    assert people(read_text(json.dumps(ondine))) == [
        "Ondine Sarr 7A89B6 Engineer-0, Jack-of-All-Trades-1"
    ]


def test_importing_again_keeps_wounds_posts_colour_and_portrait():
    demo = demo_campaign()
    rosa = replace(
        demo.character("Rosa"),
        wounds={Characteristic.STR: 2},
        rads=5,
        colour="#123456",
        portrait=b"x",
    )
    before = replace(demo, crew=tuple(rosa if one.name == "Rosa" else one for one in demo.crew))
    export = actor("foundry-mgt2e.json") | {"name": "ROSA"}
    after = take_in(before, read_text(json.dumps(export)).sheets).campaign
    skills = (Skill("Pilot", "spacecraft", 2), Skill("Astrogation", "", 1))
    updated = replace(rosa, characteristics=(7, 10, 8, 9, 11, 6), skills=skills)
    assert after.character("Rosa") == updated
    assert replace(after, crew=before.crew) == before


def reopened(character, folder):
    text = campaign_text(Campaign("", crew=(character,)), folder)
    return read_campaign(parse_yaml(text, "t"), folder).crew[0]


@pytest.mark.parametrize(
    ("stored", "counted"),
    [
        ([("Turret Weapons", "", 2), ("CHA", "", 2)], "Gunner (turret)-2, CHA-2"),
        ([("Engineering", "jump", 2)], "Engineer (J-drive)-2"),
        ([("Engineer", "Maneuver Drive", 2)], "Engineer (M-drive)-2"),
        ([("Pilot", "capital", 1)], "Pilot (capital ships)-1"),
        ([("Pilot", "starship", 2)], "Pilot (spacecraft)-2"),
        ([("Gunner", "", 1), ("Gunnery", "", 3)], "Gunner-3"),
        ([("JoAT", "", 1), ("Medical", "", 1)], "Jack-of-All-Trades-1, Medic-1"),
        ([("Trade", "starship", 1), ("vacc-suit", "", 0)], "Trade (starship)-1, vacc-suit-0"),
    ],
)
def test_stored_skills_under_other_editions_names_count(stored, counted, tmp_path):
    al = reopened(Character("Al", skills=tuple(Skill(*each) for each in stored)), tmp_path)
    assert ", ".join(map(str, al.skills)) == counted


def test_stored_gurps_skills_under_other_names_count(tmp_path):
    stored = Skill("Piloting", "", 13), Skill("Mechanical", "jump drive", 14)
    al, rules = reopened(Character("Al", gurps_skills=stored), tmp_path), load_ruleset("gurps")
    assert [station_dms(rules, al)[each].value for each in ("pilot", "engineer")] == [13, 14]


def test_house_rules_may_use_any_editions_name_for_a_skill(tmp_path):
    (path := tmp_path / "house.yaml").write_text(
        "extends: mongoose\nstations: {engineer: {skill: Engineering, specialities: [jump]}}"
    )
    al = Character("Al", skills=(Skill("Engineer", "J-drive", 2),))
    for rules in (str(path), "cepheus"):
        assert station_dms(load_ruleset(rules), al)["engineer"] == (2, True)


@pytest.mark.parametrize(
    ("name", "text", "holds"),
    [
        ("a.sec", "Sedge 0104 C565544-7 Ag 123 Im\n", Holds.SECTORS),
        ("a.json", '{"systems": [{"hex": "0104", "uwp": "C565544-7"}]}', Holds.SECTORS),
        ("a.xml", "<Sector><Name>Wrack</Name></Sector>", Holds.SECTORS),
        ("a.txt", "misjump_campaign: 2\nname: Ours\n", Holds.CAMPAIGN),
    ],
)
def test_what_is_no_sheet_is_known_for_what_it_is(tmp_path, name, text, holds):
    (tmp_path / name).write_text(text)
    assert [each.holds for each in read_sources([tmp_path / name])] == [holds]


def test_a_sectors_metadata_comes_with_its_worlds(tmp_path):
    paths = [tmp_path / "a.xml", tmp_path / "a.sec"]
    paths[0].write_text("<Sector><Name>Wrack</Name></Sector>")
    paths[1].write_text("Sedge 0104 C565544-7 Ag 123 Im\n")
    assert [each.path for each in read_sources(paths)] == paths[1:]


@pytest.mark.parametrize(
    ("name", "text", "fault"),
    [
        ("a.json", "[" * 5000, "a.json: is nested more than the limit of 64 levels"),
        ("a.json", '{"name": 1,\n,}', "a.json, line 2: is not well-formed JSON"),
        ("a.json", '{"name": "Al"}', "a.json: holds no character, ship or sector"),
        ("a.yaml", "name: Al\n\tupp: 1", "a.yaml, line 2: “upp: 1” cannot be read"),
        ("a.txt", "Eggs\nMilk, 2 pints", "a.txt: holds no character, ship or sector"),
        ("a.txt", "x " * 2**20, "a.txt: is larger than the limit of 1 MB"),
        ("a.txt", "x\n" * 10_001, "a.txt: has more than the limit of 10,000 lines"),
        ("a.xlsx", "PK", "a.xlsx: is a workbook"),
    ],
    ids=lambda text: text[:12],
)
def test_a_refusal_names_the_file_the_place_and_the_cause(tmp_path, name, text, fault):
    (tmp_path / name).write_text(text)
    source = read_source(tmp_path / name)
    assert source.fault(*source.bad_lines).startswith(fault)


KEYS = ["name", "skills", "str", "dex", "end", "int", "upp", "system", "items", "type", "value"]
KEYS += ["trained", "specialities", "shipStats", "spacecraft", "dtons", "tons", "jump", "thrust"]
LEAVES = st.sampled_from([None, True, -3, 7, 200, 1e99, "", "Pilot (", "7A8B96", "skills", "(:"])
DOCUMENTS = st.recursive(
    LEAVES, lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(KEYS), inner)
)


@given(DOCUMENTS, DOCUMENTS)
def test_any_json_is_refused_or_makes_a_campaign_that_reads_back(tmp_path_factory, first, second):
    folder = tmp_path_factory.getbasetemp()
    for document in (first, {"name": "Al", **SCORES, "skills": first, "items": second}):
        campaign = take_in(Campaign("Test"), read_text(json.dumps(document)).sheets).campaign
        text = campaign_text(campaign, folder)
        assert read_campaign(parse_yaml(text, "t"), folder) == campaign


def test_a_foundry_characters_gear_is_said_to_be_left_out():
    senna = actor("foundry-twodsix.json")
    senna["items"] += [{"name": "Cutlass", "type": "weapon"}, {"name": "Wary", "type": "trait"}]
    ((_, _, notes),) = recruits(read_text(json.dumps(senna)))
    assert notes == ("left out: gear (1 item)",)
