"""Lists of worlds in JSON and XML."""

import json
from pathlib import Path

import pytest

from misjump.atlas.sources.layer import Layer
from misjump.atlas.sources.source import SectorSource
from misjump.errors import BadInputError

FILES = Path(__file__).parent / "files"
API = json.loads((FILES / "api-worlds.json").read_text(encoding="utf-8"))
UWP = "C565544-7"


def opened(path):
    layer = Layer(SectorSource(path))
    for position in list(layer.unread):
        layer.read(position)
    return layer


@pytest.fixture
def read(tmp_path):
    def read_(document, encoding="utf-8"):
        text = document if isinstance(document, str) else json.dumps(document)
        (tmp_path / "list.txt").write_text(text, encoding=encoding, newline="\r\n")
        return opened(tmp_path / "list.txt")

    return read_


def worlds(layer):
    return [world for sector in layer.sectors.values() for world in sector.worlds.values()]


def test_traveller_maps_list():
    layer = opened(FILES / "api-worlds.json")
    assert [
        (w.name, w.hex.number, w.uwp, w.bases, w.zone, w.gas_giants) for w in worlds(layer)
    ] == [
        ("Tessaly", "0602", "B565677-9", "N", None, 2),
        ("Grist", "0703", "D310433-8", "", "amber", 0),
    ]
    assert (layer.title, layer.warnings) == ("Amberlow", [])


def test_a_generators_list():
    layer = opened(FILES / "generator-json.json")
    assert [(w.name, w.hex.number, w.uwp) for w in worlds(layer)] == [
        ("Sedge", "0104", "C565544-7"),
        ("Orlo", "0306", "B200677-A"),
    ]
    assert (layer.title, layer.warnings) == ("Wrack", [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("as_attributes", [False, True])
def test_the_same_in_xml(read, encoding, as_attributes):
    def element(world):
        if as_attributes:
            return "<World " + " ".join(f'{key}="{text}"' for key, text in world.items()) + "/>"
        return "<World>" + "".join(f"<{k}>{text}</{k}>" for k, text in world.items()) + "</World>"

    text = f'<?xml version="1.0"?>\n<JumpWorlds>{"".join(map(element, API["Worlds"]))}</JumpWorlds>'
    assert worlds(read(text, encoding)) == worlds(opened(FILES / "api-worlds.json"))


def test_worlds_on_both_sides_of_a_border_go_to_their_own_sectors(read):
    east = {"Hex": "3210", "WorldX": -97, "WorldY": -70, "Sector": "Hither", "UWP": UWP}
    west = {"HexX": 1, "HexY": 10, "SectorX": -3, "SectorY": -1, "Sector": "Yon", "Uwp": UWP}
    layer = read({"Worlds": [east, west]})
    assert {at: each.name for at, each in layer.sectors.items()} == {
        (-4, -1): "Hither",
        (-3, -1): "Yon",
    }
    first, second = worlds(layer)
    assert first.hex.parsecs_to(second.hex) == 1


@pytest.mark.parametrize(
    "document",
    [
        [{"hex": 104, "name": "Sedge", "uwp": UWP}],
        {"0104": {"name": "Sedge", "uwp": UWP}},
        [{"coordinates": {"x": 1, "y": 4}, "name": "Sedge", "UWP": UWP}],
        [{"location": [1, 4], "world_name": "Sedge", "upp": UWP}],
        {"x": 2, "y": 3, "a": [{"hex": "0104", "world": {"name": "Sedge", "uwp": UWP}}]},
        [{"hex": "0104", "moon": {"uwp": "X100000-0"}, "mainWorld": {"name": "Sedge", "uwp": UWP}}],
        {"notes": "x" * 10_000, "systems": [{"hex": "0104", "name": "Sedge", "uwp": UWP}]},
    ],
)
def test_home_made_shapes(read, document):
    assert [(w.name, w.hex.number, w.uwp) for w in worlds(read(document))] == [
        ("Sedge", "0104", UWP)
    ]


def test_home_made_fields(read):
    given = {
        "gas_giant": True,
        "tradeCodes": ["Ag", "Ni"],
        "travelZone": "Amber",
        "navalBase": True,
    }
    (world,) = worlds(read([{"hex": "0104", "uwp": UWP, **given}]))
    assert (world.gas_giants, world.remarks, world.zone, world.bases) == (
        1,
        ("Ag", "Ni"),
        "amber",
        "N",
    )


def test_a_bad_world_is_named_and_the_rest_load(read):
    layer = read(
        [{"hex": "0104", "uwp": UWP}, {"hex": "9901", "uwp": UWP}, {"name": "Lost", "uwp": UWP}]
    )
    assert len(worlds(layer)) == 1
    assert [each.partition(", ")[2] for each in sorted(layer.warnings)] == [
        "world 2: hex 9901 is outside the sector (0101 to 3240); row skipped",
        "world 3: Lost has a UWP but no hex; skipped",
    ]


def test_a_folder_of_lists_opens(tmp_path):
    for name in ("api-worlds.json", "generator-json.json"):
        (tmp_path / name).write_bytes((FILES / name).read_bytes())
    assert len(worlds(opened(tmp_path))) == 4


def test_a_list_that_is_cut_short_is_refused_with_its_line(read):
    with pytest.raises(BadInputError, match=r"list\.txt, line \d+: is not well-formed JSON"):
        read(json.dumps(API, indent=1)[:-40])


def test_a_pbg_given_digit_by_digit(read):
    (world,) = worlds(read([{"hex": "0104", "uwp": UWP, "popMult": 6, "belts": 0, "gg": 3}]))
    assert world.pbg == "603"


def test_a_whole_line_given_as_the_uwp(read):
    line = f"Sedge   0104 {UWP} S Ag Ni      A 812"
    (world,) = worlds(read({"Position": "B", "0104": {"UWP": line, "Bases": " "}}))
    assert world[1:7] == ("Sedge", UWP, "S", ("Ag", "Ni"), "A", "812")


@pytest.mark.parametrize("wrapping", ["```json\n{}\n```\n", "// Wrack\n{}"])
def test_a_list_as_it_is_pasted(read, wrapping):
    text = json.dumps([{"hexX": 1.0, "hexY": 4.0, "uwp": UWP, "gg": 2.0}])
    (world,) = worlds(read(wrapping.format(text)))
    assert (world.hex.number, world.gas_giants) == ("0104", 2)


def test_a_uwp_given_digit_by_digit(read):
    keys = ["size", "atmosphere", "hydrographics", "population", "government", "law_level"]
    world = {"starport": "C", **dict(zip(keys, (5, 6, 10, 5, 4, 4), strict=True)), "tech_level": 12}
    (found,) = worlds(read({"0104": {"name": "Sedge", "orbits": [{"data": world}]}}))
    assert (found.name, found.hex.number, found.uwp) == ("Sedge", "0104", "C56A544-C")
