"""Tells apart what follows the UWP in a list without a header.

A lone letter may be a base, a zone or a gas giant, and two letters a trade code or an allegiance.
So all the rows are looked over before any is read, and what is still in doubt is said to be.
"""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from misjump.atlas.formats.bases import mongoose_bases
from misjump.atlas.formats.cells import WORD, ZONE_WORDS

STAR = re.compile(r"(?<!\S)[(\[*]?[OBAFGKM][0-9] ?(?:I[ab]|I{1,3}|IV|VI{0,2}|D)\b")
_TRADE_CODES = "Ag As Ba Cp Cs Cx De Fl Ga Hi Ht Ic In Lo Lt Na Ni Po Ri Va Wa"
_TRADE_CODE = re.compile(rf"\b(?:{_TRADE_CODES.replace(' ', '|')})\b").search
_UPPER_CASE_CODES = frozenset(_TRADE_CODES.upper().split())
_RARER_CODES = "Ab An Co Cy Da Di Fa Fo Fr He Ho Lk Mi Mr Oc Pa Pe Ph Pi Pr Px Pz Re Rs Sa Tr Tu Tz"
_REMARKS = _UPPER_CASE_CODES | frozenset(_RARER_CODES.upper().split())
_ZONE_LETTERS = frozenset("GARBFU-")
_PLAIN_ZONES = frozenset({"A", "R", *ZONE_WORDS})
_ALLEGIANCE = re.compile(r"[A-Z][\w-](?:\w\w)?|--").fullmatch
_SLOT_LETTERS = frozenset("PCTRNSG")
_MOST_ROWS = 0.8


class Cells(NamedTuple):
    bases: str = ""
    remarks: str = ""
    zone: str = ""
    allegiance: str = ""
    stars: str = ""
    gas_giant: bool = False
    doubt: str = ""


class _Word(NamedTuple):
    text: str
    column: int


def _words(text: str) -> list[_Word]:
    return [_Word(word[0], word.start()) for word in WORD.finditer(text)]


def _remarks_start(middles: Collection[str]) -> int:
    return min((code.start() for each in middles if (code := _TRADE_CODE(each))), default=0)


def _is_letters(word: str) -> bool:
    return word.isalpha() and word.isupper() and word not in _UPPER_CASE_CODES | ZONE_WORDS.keys()


def _take_bases(words: list[_Word], remarks_start: int) -> str:
    """Takes them off the front of the words."""
    if not words:
        return ""
    first, column = words[0]
    if first in _UPPER_CASE_CODES:
        is_bases = column < min(3, remarks_start)
    else:
        is_bases = column < max(3, remarks_start) and (len(first) == 1 or _is_letters(first))
    bases = words.pop(0).text if is_bases else ""
    while words and words[0].column < remarks_start - 1 and _is_letters(words[0].text):
        if words[0].text in _PLAIN_ZONES:
            break
        bases = bases.strip("-") + words.pop(0).text
    return bases


def _lone_letter(remarks: Sequence[str]) -> str:
    lone = next((each for each in remarks if len(each) == 1 and each.isupper()), "")
    return lone and f"the lone {lone} could be a base or a zone; read as a remark"


class WithPbg:
    """Rows that a PBG divides into a middle and an end."""

    def __init__(self, middles: Collection[str], ends: Collection[str]) -> None:
        self._remarks_start = _remarks_start(middles)
        self._zone_is_beside_pbg = any(re.search(r"   [AR] {1,2}$", each) for each in middles)
        self._middles = {each: self._middle(each) for each in middles}
        next_letters = {_letter_first(each.split()) for each in ends} - {"", "-"}
        has_bases = any(cells.bases.strip("-") for cells in self._middles.values())
        has_zones = any(cells.zone.strip("-") for cells in self._middles.values())
        self._bases_follow = bool(next_letters - _ZONE_LETTERS) or (has_zones and not has_bases)
        self._is_in_doubt = next_letters == {"A"} and has_bases == has_zones
        self._ends = {each: self._end(each) for each in ends}

    def read(self, middle: str, end: str) -> Cells:
        before, after = self._middles[middle], self._ends[end]
        return Cells(
            before.bases + after.bases,
            f"{before.remarks} {after.remarks}" if after.remarks else before.remarks,
            after.zone or before.zone,
            after.allegiance,
            after.stars,
            doubt=before.doubt or after.doubt,
        )

    def _middle(self, text: str) -> Cells:
        words = _words(text)
        bases = _take_bases(words, self._remarks_start)
        padding = len(text) - len(text.rstrip(" "))
        zone = words.pop().text if words and self._is_zone(words[-1].text, padding) else ""
        remarks = [word.text for word in words]
        doubt = _lone_letter(remarks)
        if text.strip() in {"A", "R"} and len(text) < 6 and bases:
            doubt = f"the lone {bases} could be a zone; read as a base"
        return Cells(bases, " ".join(remarks), zone, doubt=doubt)

    def _is_zone(self, word: str, padding: int) -> bool:
        if word.upper() in ZONE_WORDS or (padding <= 2 and word in _ZONE_LETTERS):
            return True
        return word in _PLAIN_ZONES and not self._zone_is_beside_pbg

    def _end(self, text: str) -> Cells:
        words = text.replace(",", " ").replace(";", " ").split()
        bases = zone = allegiance = remarks = doubt = ""
        if letter := _letter_first(words):
            bases, zone = (words.pop(0), "") if self._bases_follow else ("", words.pop(0))
            if letter == "A" and self._is_in_doubt:
                doubt = "the lone A could be a base; read as a zone"
        is_code = words and 2 <= len(words[0]) <= 4 and words[0].upper() not in ZONE_WORDS
        if is_code and not STAR.match(" ".join(words)):
            allegiance = words.pop(0)
        if words and words[0].upper() in _PLAIN_ZONES:
            zone = words.pop(0)
        elif words and words[-1].upper() in _PLAIN_ZONES:
            zone = words.pop()
        if words[:1] == ["S"] and self._bases_follow:
            # World Builder's mark for a satellite.
            remarks, words = "Sa", words[1:]
        if words and len(words[0]) == 1 and words[0].isupper() and words[0] not in "OBAFGKMD":
            doubt = f"the lone {words.pop(0)} after the allegiance is not understood; left out"
        return Cells(bases, remarks, zone, allegiance, " ".join(words), doubt=doubt)


def _letter_first(words: Sequence[str]) -> str:
    """A lone letter straight after the PBG, unless it is a white dwarf."""
    is_lone = words and len(words[0]) == 1 and (words[0].isupper() or words[0] == "-")
    is_star = is_lone and words[0] == "D" and not (words[1:] and _is_allegiance(words[1]))
    return words[0] if is_lone and not is_star else ""


def _is_allegiance(word: str) -> bool:
    return bool(_ALLEGIANCE(word)) and not re.fullmatch("[OBAFGKM][0-9].*", word)


class WithoutPbg:
    """Rows in which a G may mark a gas giant."""

    def __init__(self, middles: Collection[str]) -> None:
        self._remarks_start = _remarks_start(middles)
        rows = [_words(each) for each in middles]
        self.has_slots = _has_slots(rows)
        """Before the trade codes there is a place for each of several letters."""
        self._is_aligned = all(
            word.column < self._remarks_start for row in rows for word in _before_codes(row)
        )
        self._allegiances = dict(zip(middles, _allegiances(rows), strict=True))

    def read(self, middle: str, stars: str) -> Cells:
        found = self._allegiances[middle]
        words = [word for word in _words(middle) if word != found]
        zone, allegiance, gas_giant, doubt = "", found.text if found else "", False, ""
        if self.has_slots:
            letters, doubt = self._take_slots(words)
            bases = mongoose_bases(letters.replace("G", ""), has_consulates=True)
            gas_giant = "G" in letters
        else:
            bases = _take_bases(words, self._remarks_start)
        if words and len(digit := words[-1].text) == 1 and digit.isdigit():
            words.pop()
            doubt = doubt or f"the lone {digit} at the end of the row is not understood; left out"
        remarks = []
        for word, _ in words:
            if not zone and (word in _PLAIN_ZONES or word.upper() in ZONE_WORDS):
                zone = word
            elif zone and not allegiance and len(word) in {2, 4} and not _TRADE_CODE(word):
                allegiance = word
            elif self.has_slots and not allegiance and word[0] + word[-1] == "[]":
                # The generator of such files names a realm so. T5 would mean a people's homeworld.
                allegiance = word[1:-1]
            elif word == "G":
                gas_giant = True
            elif word not in {"-", "*"}:
                remarks.append(word)
        doubt = doubt or _lone_letter(remarks)
        return Cells(bases, " ".join(remarks), zone, allegiance, stars.strip(), gas_giant, doubt)

    def _take_slots(self, words: list[_Word]) -> tuple[str, str]:
        """Takes them off the front of the words, and says what is in doubt."""
        letters = ""
        while words and _is_letters(words[0].text) and set(words[0].text) <= _SLOT_LETTERS:
            if [word.text for word in words] == ["R"]:
                if self._is_aligned:
                    is_zone = words[0].column >= self._remarks_start
                    return letters + ("" if is_zone else words.pop().text), ""
                is_sure = not set(letters).isdisjoint("RNSG")
                return letters, "" if is_sure else "the lone R could be research; read as a zone"
            letters += words.pop(0).text
        return letters, ""


def _before_codes(row: Sequence[_Word]) -> Sequence[_Word]:
    """None of them if the row has no trade code."""
    first = next((at for at, word in enumerate(row) if word.text.upper() in _UPPER_CASE_CODES), 0)
    return row[:first]


def _has_slots(rows: Sequence[Sequence[_Word]]) -> bool:
    """A G before the trade codes is a Vargr base, unless it has a place of its own."""
    leads = [lead for row in rows if (lead := _before_codes(row))]
    texts = ["".join(word.text for word in lead) for lead in leads]
    if any("G" in text and len(text) > 1 and set(text) <= _SLOT_LETTERS for text in texts):
        return True
    giants = {lead[0].column for lead, text in zip(leads, texts, strict=True) if text == "G"}
    others = {lead[0].column for lead, text in zip(leads, texts, strict=True) if text != "G"}
    return bool(giants) and min(giants) > max(others, default=2)


def _allegiances(rows: Sequence[Sequence[_Word]]) -> list[_Word | None]:
    """Each row's, if the rows end in a column of them. Na and As are trade codes too."""
    lasts = [_last_code(row) for row in rows]
    codes = [word for word in lasts if word]
    if not codes or len(codes) < _MOST_ROWS * len(rows):
        return [None] * len(rows)
    column, count = Counter(word.column for word in codes).most_common(1)[0]
    unlike_remarks = sum(word.text.upper() not in _REMARKS for word in codes)
    stands_apart = len(rows) > 1 and column > 10 and all(w.text in {"Na", "As"} for w in codes)
    if count >= _MOST_ROWS * len(codes) and (unlike_remarks or stands_apart):
        return [word if word and abs(word.column - column) < 2 else None for word in lasts]
    is_in_every_row = len(codes) == len(rows) and unlike_remarks > len(rows) / 3
    return lasts if is_in_every_row else [None] * len(rows)


def _last_code(row: Sequence[_Word]) -> _Word | None:
    longer = [word for word in row if len(word.text) > 1 and word.text.upper() not in ZONE_WORDS]
    last = longer[-1] if longer else None
    is_code = last and _ALLEGIANCE(last.text) and not (last is row[0] and _is_letters(last.text))
    return last if is_code else None
