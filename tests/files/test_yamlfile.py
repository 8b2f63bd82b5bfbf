import pytest

from misjump.errors import BadInputError
from misjump.files.node import Node
from misjump.files.yamlfile import parse_yaml, read_yaml


def parse(text):
    return parse_yaml(text, "house.yaml")


@pytest.mark.parametrize("typed", ["0101", "No", "007", "1e3", "12:30", "2026-01-02", "null"])
def test_text_stays_as_typed(typed):
    assert parse(f"name: {typed}")["name"].text() == typed


@pytest.mark.parametrize(("typed", "number"), [("010", 10), ("+2", 2), ("−3", -3), ("'4'", 4)])
def test_numbers_are_decimal(typed, number):
    assert parse(f"dm: {typed}")["dm"].integer() == number


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_any_editor_saves_the_same_file(tmp_path, encoding):
    path = tmp_path / "crew.yaml"
    path.write_bytes("crew:\r\n  - Zoë\r\n".encode(encoding))
    assert read_yaml(path).each("crew", Node.text) == ("Zoë",)


def test_an_error_names_file_line_and_key():
    root = parse("ships:\n  - jump: 2\n  - jump: two\n")
    with pytest.raises(BadInputError, match=r"house.yaml, line 3: ships.2.jump: expected a whole"):
        root.each("ships", lambda ship: ship["jump"].integer())


def test_a_misspelt_key_gets_a_suggestion():
    with pytest.raises(BadInputError, match="line 1: targte: unknown key; did you mean 'target'"):
        parse("targte: 5").only("target", "dice")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\nb: 2\na: 3", "line 3: 'a' was already given on line 1"),
        ("a:\n\tb: 1", "line 2: .*tab"),
        ("a: [1, 2\nb: 3", "line 2: “b: 3” cannot be read: a comma or a closing ] .* on line 1"),
        ("a: 1\noops\nb: 3", "line 2: “oops” cannot be read: a key lacks its colon"),
        ("a: 'x\nb: 3", "line 1: “a: 'x” cannot be read: a closing quote"),
        ("a:\n  b: 1\n c: 2", "line 3: “c: 2” cannot be read: it does not line up"),
        ("a: 1\nb: \x00", "line 2: holds a control character"),
        ("a: 1\n---\na: 2", "line 3: a second document"),
        ("a: &a [*a]", "refers to nothing above it"),
        ("```yaml\na: 1\n```", "line 1: .*pasted from a chat"),
        ("[" * 100, "nested more than the limit"),
    ],
    ids=[
        "twice",
        "tab",
        "unclosed",
        "colon",
        "quote",
        "indent",
        "binary",
        "two documents",
        "loop",
        "fenced",
        "deep",
    ],
)
def test_bad_yaml_is_refused_with_its_line(text, message):
    with pytest.raises(BadInputError, match=message):
        parse(text)


def test_aliases_work_until_they_multiply():
    assert parse("a: &n 3\nb: *n")["b"].integer() == 3
    lines = ["a0: &a0 [x, x]"] + [f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]" for n in range(1, 40)]
    with pytest.raises(BadInputError, match="aliases repeat more than the limit"):
        parse("\n".join(lines))


def test_a_file_over_the_limit_is_refused(tmp_path):
    path = tmp_path / "huge.yaml"
    path.write_bytes(b"#" * (2**20 + 1))
    with pytest.raises(BadInputError, match="larger than the limit of 1 MB"):
        read_yaml(path, limit=2**20)


def test_overrides_merge_and_keep_their_own_file():
    base = parse_yaml("check: {target: 4, dice: 2D6}", "base.yaml")
    check = parse("check: {target: x}").over(base)["check"]
    assert check["dice"].text() == "2D6"
    with pytest.raises(BadInputError, match=r"house.yaml, line 1: check.target"):
        check["target"].integer()
