"""Turns a file's base letters into T5's. The same letter means other things in other editions."""

import re
from collections.abc import Iterable, Sequence
from itertools import starmap
from operator import itemgetter

from misjump.atlas.formats.cells import LEGACY_BASES, Field, Row
from misjump.atlas.formats.report import Report

_ONLY_LEGACY = frozenset(LEGACY_BASES) - frozenset("FHX")
_CODE_AND_ALLEGIANCE = itemgetter(Field.BASES, Field.ALLEGIANCE)
_SOLOMANI = {"F": "K", "K": "KM"}
_IS_MONGOOSE = re.compile(r"(?=.*[NS])(?=.*[RTIP])[A-Z ,;]+").fullmatch
"""No world has both an Imperial base and an Aslan or a Droyne one."""
_MONGOOSE = "Bases are Mongoose's: P is pirates, and research, TAS and consulates are left out"


def mongoose_bases(letters: str, *, has_consulates: bool) -> str:
    """Pirates are T5's corsairs. T5 has no letter for the other three."""
    left_out = "RTIC" if has_consulates else "RTI"
    return letters.translate(str.maketrans("P", "C", left_out))


def are_t5(bases: Sequence[str], allegiances: Sequence[str]) -> bool:
    """Of two columns."""
    codes = {code.strip() for code in set(bases)}
    if not _ONLY_LEGACY.isdisjoint(codes) or any(map(_IS_MONGOOSE, codes)):
        return False
    return codes.isdisjoint("RT") or not any(
        starmap(_is_in_doubt, set(zip(bases, allegiances, strict=True)))
    )


def with_t5_bases(rows: Iterable[Row], report: Report, *, is_legacy: bool = False) -> list[Row]:
    """``is_legacy`` if one letter for all of a world's bases is to be expected."""
    rows = list(rows)
    # Backwards, to keep the first line of each.
    lines = {_CODE_AND_ALLEGIANCE(cells): line for line, cells in reversed(rows)}
    if not rows or (not is_legacy and are_t5(*zip(*lines, strict=True))):
        return rows
    codes = {code.strip() for code, _ in lines}
    is_mongoose = any(map(_IS_MONGOOSE, codes)) or any(
        code.strip() == "P" and not allegiance.startswith("Dr") for code, allegiance in lines
    )
    if is_mongoose:
        report.assume(_MONGOOSE)
    elif doubts := [(line, key[0]) for key, line in lines.items() if _is_in_doubt(*key)]:
        line, code = min(doubts)
        report.warn(line, f"base {code.strip()} is left out as Mongoose's, though it may be Aslan")
        is_mongoose = True
    has_pirates = any("P" in code for code in codes)
    is_one_letter = all(len(code) < 2 for code in codes)

    def t5(code: str, allegiance: str, line: int) -> str:
        if is_mongoose and code.isupper() and code not in {"A", "B"}:
            # Cepheus Engine's G is a scout base and a pirate one.
            return "CS" if code == "G" else mongoose_bases(code, has_consulates=has_pirates)
        if not is_legacy:
            if code in _ONLY_LEGACY:
                report.warn(line, f"base {code} is a legacy code; read as {LEGACY_BASES[code]}")
            return LEGACY_BASES[code] if code in _ONLY_LEGACY else code
        if is_one_letter and allegiance.startswith("So") and code in _SOLOMANI:
            return _SOLOMANI[code]
        return LEGACY_BASES.get(code, code) if is_one_letter or code in {"A", "B", "2"} else code

    for at, (line, cells) in enumerate(rows):
        code, allegiance = _CODE_AND_ALLEGIANCE(cells)
        if code and (new := t5(code.strip(), allegiance, line)) != code:
            rows[at] = line, [*cells[: Field.BASES], new, *cells[Field.BASES + 1 :]]
    return rows


def _is_in_doubt(code: str, allegiance: str) -> bool:
    return code.strip() in {"R", "T"} and not allegiance.strip(" -")
