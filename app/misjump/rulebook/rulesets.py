"""Finds a ruleset by its id or its file, and lays it over the one that it extends."""

from pathlib import Path

from misjump.errors import BadInputError
from misjump.files.bundled import bundled
from misjump.files.node import Node
from misjump.files.yamlfile import read_yaml
from misjump.rulebook.jump_rules import read_jump_rules
from misjump.rules.jump.ruleset import Ruleset

DEFAULT_RULESET = "mongoose"
RULESET_IDS = (DEFAULT_RULESET, "interstellar-wars", "gurps", "classic")
MOST_BYTES = 2**20


def load_ruleset(id_or_file: str = DEFAULT_RULESET) -> Ruleset:
    path = _find(id_or_file, Path())
    merged = _merged(path, ())
    return read_jump_rules(merged, _own_name(path))


def ruleset_name(id_or_file: str) -> str:
    """Without the cost of reading the rules themselves."""
    return _own_name(_find(id_or_file, Path()))


def house_rules_text(base: str) -> str:
    """A house-rules file that changes nothing yet."""
    template = bundled("resources", "rulesets", "house-rules.txt").read_text(encoding="utf-8")
    return template.replace("BASE", base)


def _find(id_or_file: str, folder: Path) -> Path:
    if (known := id_or_file.strip().lower()) in RULESET_IDS:
        return bundled("resources", "rulesets", f"{known}.yaml")
    path = folder / id_or_file
    if not path.is_file():
        raise BadInputError(
            f"'{id_or_file}' is neither a house-rules file nor one of {', '.join(RULESET_IDS)}"
        )
    return path


def _merged(path: Path, extended_by: tuple[Path, ...]) -> Node:
    rules = read_yaml(path, MOST_BYTES)
    extends = rules.get("extends")
    if extends is None:
        if "procedure" not in rules.mapping():
            raise rules.error(f"start with a line such as 'extends: {DEFAULT_RULESET}'")
        return rules
    base = extends.parsed(lambda text: _find(text, path.parent))
    chain = (*extended_by, path.resolve())
    if base.resolve() in chain:
        raise extends.error("these files extend one another in a circle")
    return rules.over(_merged(base, chain))


def _own_name(path: Path) -> str:
    """House rules without a name go by their file's, not by that of the rules they change."""
    return read_yaml(path, MOST_BYTES).optional("name", Node.text, path.stem)
