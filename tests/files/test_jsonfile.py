import pytest

from misjump.errors import BadInputError
from misjump.files.jsonfile import MOST_CHARACTERS, MOST_DEPTH, MOST_VALUES, parse_json


def test_numbers_stay_text() -> None:
    text = '{"a": [1, 2.50, NaN, true, null], "b": ' + "9" * 5000 + "}"
    assert parse_json(text, "x") == {"a": ["1", "2.50", "NaN", True, None], "b": "9" * 5000}


def test_values_one_to_a_line_come_as_a_list() -> None:
    assert parse_json('\n{"a": 1}\n\n{"a": 2}\n', "x") == [{"a": "1"}, {"a": "2"}]


def test_half_a_surrogate_pair_is_replaced_and_a_whole_one_kept() -> None:
    text = r'["\ud800 \ud83d\ude80 \\ud800"]'
    assert parse_json(text, "x") == ["? \U0001f680 \\ud800"]


def test_brackets_in_text_are_not_nesting() -> None:
    text = '\\"' + "[" * 500
    assert parse_json(f'["{text}"]', "x") == [text[1:]]
    assert parse_json("[" * MOST_DEPTH + "]" * MOST_DEPTH, "x")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "x.json, line 1: is not well-formed JSON: it stops short"),
        ('{"a": 1,\n"b" 2}', "x.json, line 2: is not well-formed JSON: Expecting ':'"),
        ('{"a": 1}\nthe end', "line 2: is not well-formed JSON: there is more after its end"),
        ("[" * 100_000, "x.json: is nested more than the limit of 64 levels"),
        ("[" + "0," * MOST_VALUES + "0]", "more than the limit of 1,000,000 JSON values"),
        (" " * (MOST_CHARACTERS + 1), "larger than the limit of 16 MB"),
    ],
    ids=["empty", "colon", "trailing", "deep", "many", "large"],
)
def test_refusals_name_the_file_and_the_cause(text: str, message: str) -> None:
    with pytest.raises(BadInputError) as refusal:
        parse_json(text, "x.json")
    assert message in str(refusal.value)
