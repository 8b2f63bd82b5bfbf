"""Finds a ruleset by its id or its file, and lays it over the one that it extends."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path

from misjump.errors import BadInputError
from misjump.files.bundled import bundled
from misjump.files.converter import Converter
from misjump.files.node import Node
from misjump.files.passed_over import PassedOver
from misjump.files.reading import decoded, read_bytes
from misjump.files.yamlfile import parse_yaml, read_yaml
from misjump.rulebook.jump_rules import CHECKS, FORMS
from misjump.rules.jump.procedures import PROCEDURES
from misjump.rules.jump.ruleset import Ruleset

DEFAULT_RULESET = "mongoose"
RULESET_IDS = (
    *(DEFAULT_RULESET, "mongoose-2e", "mongoose-1e", "cepheus"),
    *("interstellar-wars", "gurps", "classic"),
)
MOST_BYTES = 2**20
_CONVERTER = Converter(FORMS, CHECKS)
_SHARING_KEYS = (PROCEDURES["stations"], PROCEDURES["single-throw"])
"""House rules have always been free to give either one the other's keys."""


def load_ruleset(id_or_file: str = DEFAULT_RULESET) -> Ruleset:
    """House rules are read afresh each time, since the referee may have edited them."""
    read = _read_once if id_or_file in RULESET_IDS else _read
    return read(_find(id_or_file, Path()))


def _read(path: Path) -> Ruleset:
    merged = _merged(path, ())
    rules = replace(_CONVERTER.read(Ruleset, merged), name=_own_name(path))
    _refuse_idle_keys(merged, type(rules.procedure))
    return rules


_read_once = cache(_read)


def ruleset_name(id_or_file: str) -> str:
    """Without the cost of reading the rules themselves."""
    return _own_name(_find(id_or_file, Path()))


def ruleset_warnings(id_or_file: str, folder: Path = Path()) -> list[str]:
    """For a ruleset that loads: of its own file, and of those that it extends."""
    if id_or_file.strip().lower() in RULESET_IDS:
        return []
    path = _find(id_or_file, folder)
    read = decoded(read_bytes(path, MOST_BYTES))
    rules = parse_yaml(read.text, str(path), passed_over := PassedOver(read.text))
    base = rules.optional("extends", Node.text, DEFAULT_RULESET)
    own = [read.warning(path), *passed_over.warnings(str(path))]
    return [*filter(None, own), *ruleset_warnings(base, path.parent)]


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


def _refuse_idle_keys(rules: Node, procedure: type) -> None:
    """A key of another procedure may be left from a file beneath, but a new one would mislead."""

    def keys_of(kinds: Iterable[type]) -> set[str]:
        return {key for kind in kinds for key in _CONVERTER.keys(kind)}

    allowed = keys_of(_SHARING_KEYS if procedure in _SHARING_KEYS else [procedure])
    for key in sorted(keys_of(PROCEDURES.values()) - allowed):
        if (idle := rules.get(key)) and idle.source == rules.source:
            raise idle.error(f"the procedure '{rules['procedure'].text()}' does not use this")


def _own_name(path: Path) -> str:
    """House rules without a name go by their file's, not by that of the rules they change."""
    return read_yaml(path, MOST_BYTES).optional("name", Node.text, path.stem)
