from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, NamedTuple

import pytest

from misjump.errors import BadInputError
from misjump.fields import Count, CrewName, Form, Kept, Key, Name
from misjump.files.converter import Converter, tagged
from misjump.files.game_values import FORMS
from misjump.files.yaml_writing import yaml_text
from misjump.files.yamlfile import parse_yaml
from misjump.rules.dice import Dice
from misjump.rules.hexes import Hex


class Rank(StrEnum):
    MATE = "mate"
    HAND = "hand"


class Person(NamedTuple):
    name: Name
    rank: Rank = Rank.HAND


class Crate(NamedTuple):
    tons: Count


class Passenger(NamedTuple):
    berth: str


@dataclass(frozen=True)
class Boat:
    name: Name
    crew: Annotated[tuple[Person, ...], Kept.BY_NAME, Kept.ONE_LINE] = ()
    master: CrewName = ""
    position: Annotated[Hex | None, Form("place"), Kept.MERGED] = None
    load: Annotated[tuple[Crate | Passenger, ...], Key("carries")] = ()
    caches: Mapping[Annotated[Hex, Key("at")], Annotated[Crate, Kept.MERGED]] = field(
        default_factory=dict
    )
    luck: Annotated[Dice | None, Form("thrown dice")] = None
    is_armed: Annotated[bool, Key("armed"), Kept.ALWAYS] = False


CONVERTER = Converter(
    {**FORMS, Crate | Passenger: tagged("kind", {"crate": Crate, "passenger": Passenger})},
    scopes={Boat: lambda node, _: {"crew": node.each("crew", lambda one: one["name"].text())}},
)
BOAT = Boat(
    "No",
    (Person("007", Rank.MATE), Person("Bo")),
    "007",
    Hex(0, 0),
    (Crate(0), Passenger("2")),
    {Hex(1, 0): Crate(3)},
    Dice(2, keep="lowest"),
)
TEXT = """\
name: 'No'
crew:
- {name: '007', rank: mate}
- {name: Bo}
master: '007'
sector: [0, 0]
hex: '0101'
carries:
- kind: crate
  tons: 0
- kind: passenger
  berth: '2'
caches:
- at: 0,0 0201
  tons: 3
luck: 3D6 keeping the lowest 2
armed: false
"""


def read(text):
    return CONVERTER.read(Boat, parse_yaml(text, "boat.yaml"))


def test_one_declaration_both_writes_and_reads():
    assert yaml_text(CONVERTER.write(BOAT)) == TEXT
    assert read(TEXT) == BOAT


def test_what_is_missing_or_blank_has_its_default():
    assert read("name: Gig\ncrew:\nmaster: ~\nhex:") == Boat("Gig")


def test_a_name_that_is_referred_to_may_be_in_any_case():
    assert read(TEXT.replace("master: '007'", "master: bo")).master == "Bo"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("name: 'No'", "name: ' '", "line 1: name: must not be empty"),
        ("name: 'No'\n", "", "line 1: 'name' is missing"),
        ("rank: mate", "rank: matey", "line 3: crew.1.rank: .* did you mean 'mate'"),
        ("name: Bo", "name: '007'", "line 4: crew.2: the name '007' is used twice"),
        ("master: '007'", "master: Cy", "line 5: master: 'Cy' is not known; use one of 007, Bo"),
        ("sector: [0, 0]\n", "", "'sector' is missing"),
        ("tons: 0", "tons: -1", "line 10: carries.1.tons: must be at least 0"),
        ("tons: 0", "berth: A", "line 10: carries.1.berth: unknown key"),
        ("  tons: 3", "  tons: 3\n- {at: '0,0 201', tons: 1}", "line 16: caches.2: line 14 has"),
        ("armed:", "arms:", "line 17: arms: unknown key"),
    ],
)
def test_a_mistake_is_named_with_its_line(old, new, message):
    assert old in TEXT
    with pytest.raises(BadInputError, match=rf"boat\.yaml, .*{message}"):
        read(TEXT.replace(old, new))
