import pytest

from misjump.errors import BadInputError
from misjump.rulebook.rulesets import load_ruleset


@pytest.fixture
def house(tmp_path):
    def load(text, name="house.yaml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return load_ruleset(str(tmp_path / name))

    return load


def test_house_rules_change_only_what_they_name(house):
    rules = house(
        "extends: interstellar-wars\nhours_in_jump: 148 + 6D6\nmisjump: {turn: {rows: {7: -90}}}"
    )
    assert (rules.name, rules.procedure.check.target, rules.hours_in_jump.plus) == ("house", 5, 148)
    assert (rules.misjump.turn.row(7), rules.misjump.turn.row(8)) == (-90, 180)


@pytest.mark.parametrize("blank", ["modifiers:\n  unrefined_fuel:", "options:\n  rushed:"])
def test_a_figure_left_blank_is_refused_and_not_taken_for_nothing(house, blank):
    with pytest.raises(BadInputError, match=r"house\.yaml, line 3: .* has no value"):
        house(f"extends: mongoose\n{blank}\n")


def test_house_rules_may_extend_a_file_beside_them(house):
    house("extends: mongoose\ncheck: {target: 6}", "club.yaml")
    assert house("extends: club.yaml").procedure.check.target == 6


def test_house_rules_may_change_a_rulebook_s_jump(house):
    procedure = house("extends: cepheus\nleast_for: {arrived: 6}\ntargets: {engineer: 7}").procedure
    assert procedure.least_for == {"arrived": 6, "inaccurate": 1}
    assert (procedure.targets.astrogation, procedure.targets.engineer) == (4, 7)


def test_the_first_two_procedures_still_take_each_other_s_keys(house):
    assert house("extends: classic\ncheck: {target: 5}").procedure.stations == {}
    assert len(house("extends: classic\nprocedure: stations").procedure.stations) == 3


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("check: {target: 5}", "line 1: start with a line such as 'extends: mongoose'"),
        ("extends: mongose", "line 1: extends: 'mongose' is neither"),
        ("extends: house.yaml", "in a circle"),
        (
            "extends: mongoose\ncheck:\n  targt: 5",
            "line 3: check.targt: unknown key; did you mean 'target'",
        ),
        ("extends: mongoose\nhours_in_jump: a week", "line 2: hours_in_jump: expected dice"),
        (
            "extends: mongoose\nmisjump: {turn: {rows: {7: 45}}}",
            "misjump.turn.rows.7: .* multiple of 30",
        ),
        (
            "extends: mongoose\nengineer_mishap: {rows: {1-3: no_jump}}",
            "rows.1-3: each row is one total",
        ),
        ("extends: mongoose\nengineer_mishap: {dice: 2D6}", "engineer_mishap.*no row for 7"),
        ("extends: mongoose-2e\nanyone_may_catch: true", "line 2: .*'by-the-book' does not use"),
        (
            "extends: cepheus\nstations:\n"
            "  pilot: {title: A, skill: B, characteristic: DEX, minutes: 1D6}",
            "has only astrogation and engineer",
        ),
        ("extends: mongoose\noptions: {land_at: home}", "options.land_at: 'home' is not known"),
    ],
)
def test_a_mistake_is_reported_by_file_key_and_reason(house, text, message):
    with pytest.raises(BadInputError, match=rf"house\.yaml.*{message}"):
        house(text)
