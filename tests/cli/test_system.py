import json

import pytest

from misjump.cli.main import run_command
from misjump.errors import BadInputError
from tests.handouts.printed import svg_words

ROWS = """Hex\tName\tUWP\tRemarks\tPBG\tW\tStars
0101\tShulgiili\tA6679AA-F\t\t902\t7\tM0 V M4 V
0202\tRegina\tA788899-C\tSa\t703\t9\tF7 V BD M3 V
0303\tThrong\tA788899-C\t\t703\t19\tM0 V
"""


@pytest.fixture
def system(qapp, tmp_path, capsys):
    (sectors := tmp_path / "deep.tab").write_text(ROWS, encoding="utf-8")

    def run(*arguments):
        assert run_command(["system", *map(str, arguments), "--sectors", str(sectors)]) == 0
        return capsys.readouterr().out

    return run


def test_the_json_of_a_masked_world(system):
    told = json.loads(system("Shulgiili", "--json"))
    assert told["stars"][0] == {"type": "M0 V", "limit_km": 97_398_000, "assumed": False}
    assert [(body["kind"], body["orbit"], body["au"]) for body in told["bodies"][:2]] == [
        ("mainworld", 0, 0.2),
        ("gas_giant", 3, 1),
    ]
    assert told["bodies"][-1]["kind"] == "companion"
    assert told["masked"]
    assert told["own_limit"] == {"km": 960_000, "seconds": 19_596}
    assert told["jump_point"] == {"km": 67_478_426, "seconds": 164_291}


def test_a_moon_clears_its_giant_at_the_given_thrust(system):
    told = json.loads(system("Regina", "--thrust", 2, "--json"))
    assert (told["masked"], told["jump_point"]) == (False, {"km": 11_913_770, "seconds": 48_813})
    assert "its gas giant's: 11.9 million km, 19 hours 11 minutes" in system("Regina")


def test_a_body_with_no_slot_has_no_orbit(system):
    last = json.loads(system("Throng", "--json"))["bodies"][-1]
    assert (last["orbit"], last["au"]) == (None, None)


def test_the_picture_names_the_bodies_and_says_that_it_is_schematic(system, tmp_path):
    system("Regina", "--image", tmp_path / "regina.svg")
    words = " ".join(svg_words(tmp_path / "regina.svg"))
    assert all(each in words for each in ("Regina III", "Starport A", "schematic", "100 diameters"))


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [(["0,0 0909"], "no system is known at"), (["Regina", "--thrust", 0], "--thrust")],
)
def test_bad_input_is_explained(system, arguments, problem):
    with pytest.raises(BadInputError, match=problem):
        system(*arguments)
