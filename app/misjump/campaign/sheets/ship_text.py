"""Reads a ship from text: a list of figures, a design table, or a paragraph that describes her."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Any

from misjump.campaign.sheets.design_table import is_design_heading
from misjump.campaign.sheets.fittings import Fittings
from misjump.campaign.sheets.layout import Line
from misjump.campaign.sheets.mount_text import find_mounts
from misjump.campaign.sheets.sheet import LONGEST_NAME, NO_NAME, tidy_name
from misjump.campaign.sheets.ship_sheet import ARMOUR_WITHOUT_POINTS, ShipSheet
from misjump.rulebook.skill_names import known_skill
from misjump.rules.words import clipped

_ONES = "one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SPELT = {word: place for place, word in enumerate(f"{_ONES} {_TEENS}".split(), start=1)} | {
    word: 10 * place for place, word in enumerate(_TENS.split(), start=2)
}
_NUMBER_WORD = re.compile(rf"\b({'|'.join(_SPELT)})(?:[ -]({'|'.join(_ONES.split())}))?\b")
_N = r"(?<![\d.])(\d{1,9}(?:\.\d+)?)"
_IS = r"[ \t:=|(-]*"
_TONS = r"[ -]?(?:d-?tons?|tons?|tonnes?|dt|td|t)\b"
_FIGURES = {
    "tons": (
        rf"{_N}{_TONS}[ a-z-]{{0,24}}\bhull\b",
        rf"\b(?:tonnage|displacement)(?: ?\(\w+\))?{_IS}{_N}",
        rf"(?m)^(?:hull|size|mass)\b[^\d\n]{{0,30}}{_N}{_TONS}",
        rf"\b(?:d?tons|hull size)[ \t]*[:=|]{_IS}{_N}",
    ),
    "jump": (
        rf"\bjump(?: (?:rating|range|number|drive rating))?{_IS}(\d\d?)\b(?!\.\d|{_TONS})",
        r"\bj[ -]?(\d)\b",
        rf"\b(?:j|jump)[ -]?drive{_IS}(?:rating{_IS})?(\d)\b(?!\.\d|{_TONS})",
    ),
    "thrust": (
        rf"\bthrust(?: rating)?{_IS}(\d\d?)\b",
        r"(?<![\d.])(\d\d?)[ -]?g\b",
        rf"\b(?:man[oe]+uv(?:er|re)|acceleration|m)(?:[ -]?drive)?{_IS}(\d)\b(?!\.\d|{_TONS})",
    ),
    "armour": (
        r"\barmou?r(?:ed)?\b[^\n.]{0,60}?(\d{1,3}) (?:points?|pts)\b",
        r"(\d{1,3}) points? of [a-z ]{0,30}armou?r",
        rf"\b(?:armou?r(?: (?:rating|value|points))?|protection){_IS}\+?(\d{{1,3}})\b(?!{_TONS})",
        r"\barmou?r\b[a-z \t:|,-]{0,40}(?<!tl )(?<!tl)\(?\+?\b(\d{1,2})\b(?![.]\d|%| ?t)",
    ),
    "tank": (
        rf"\bfuel(?: (?:tank(?:age|s)?|capacity))?{_IS}(?:of |is )?(?:[\d.]+ ?(?:/|of) ?)?{_N}"
        r"(?![\d.]*[ -]?(?:weeks?|x|jump|parsec|month))",
        rf"{_N}{_TONS} (?:of )?(?:jump |liquid hydrogen )?fuel\b(?! (?:proc|purif|scoop))",
        rf"(?m)^fuel\b(?! (?:proc|purif|scoop))[^\n]*?{_N}{_TONS}",
        # In a design table, the column after the words.
        rf"(?m)^fuel\b(?! (?:proc|purif|scoop))[^\n]*[a-z)](?:[ -]?\d\b)?\)?[ \t|]+{_N}[ \t|-]*$",
    ),
    "fuel": (rf"\bfuel{_IS}{_N} ?(?:/|of) ?\d", rf"\b(?:current fuel|fuel aboard){_IS}{_N}"),
    "plant_fuel": (rf"{_N}{_TONS}(?: of fuel)? ?(?:/|a |per )week",),
    "processors": (
        rf"{_N}{_TONS} of fuel (?:proc|purif)",
        rf"\bfuel (?:processors?|purifi\w+){_IS}{_N}(?:{_TONS})?(?![\d.]|[a-z ]*(?:/|per |a )day)",
    ),
}
_ANY_TONNAGE = re.compile(rf"(?<![\d.])([1-9]\d{{0,6}}[05]){_TONS}(?! ?(?:of|/|cargo|fuel))")
_NOT_THE_HULL = re.compile(
    r"\b(?:cargo|fuel|hold|hangar|bay|carr\w+|dock\w*|drive|plant)\b[^,;.]*$"
)
_FUEL_ROW = re.compile(r"(?m)^fuel\b(?!.*(?:proc|purif|scoop)).* ~ (\d{1,9}(?:\.\d+)?) tons$")
_BERTHS = r"(emergency low berths?|(?:low|cryo)[ -]?(?:passage )?berths?|staterooms?)"
_LOADS = r"((?:smart |nuclear |standard )?missiles|(?:sand(?:caster)? )?(?:canisters|barrels))"
_FEATURES = re.compile(
    r"(?<!no )\b(?:fuel scoops?|scoops|stealth|reflec|meson screen|nuclear damper)"
    r"(?!\w*\W+(?:no|false|none)\b)"
)
_SENSORS = re.compile(r"(?m)^(?:sensors|electronics)\b.*|\b(?:\w+ ){0,3}sensors\b[^\n.]*")
_REFINED_A_DAY = 20
"""Tons, by each ton of processors."""
_NAME = re.compile(r"(?:ship(?:'s)? name|name|ship)[ \t]*[:=|][ \t|]*(.+)", re.IGNORECASE)
_DESIGN = re.compile(r"(?:ship )?(?:class|type|design)[ \t]*[:=|][ \t|]*(.+)", re.IGNORECASE)
_KIND_AFTER_NAME = re.compile(
    r"(?:[,;:(]|\s-)\s*(?:an? )?((?:type[ -][a-z]\d?\b|[a-z' -]{0,30}\b(?:class|trader|merchant"
    r"|scout|courier|corsair|liner|yacht|cruiser|freighter|escort|frigate|destroyer|seeker|boat"
    r"|cutter|fighter|raider)\b)[a-z' /-]{0,30})(?=[,;.()]|$)",
    re.IGNORECASE,
)
_CLAUSE = re.compile(r"(?:\([^()]*\)|,(?=\d{3}\b)|[^,])+")
_FIRST_SKILL = re.compile(r"[^\W\d][^\d:]{0,40}: *([^\d:,(]{3,40})(?:\([^()]*\))?[ /-]\d\b")
_MOST_UNUSED, _MOST_CLAUSES = 100, 30
"""Only a few are shown, and each costs a reading."""
_NOBODY = "is left out: to import someone, start their line with a name and a UPP"
_ARMOUR_ROW = re.compile(r"\barmou?r\b[^~.;]{0,40}", re.IGNORECASE)


def states_tonnage(line: Line) -> bool:
    """Whether it says how large a hull is."""
    words = _words(line.text)
    return "t" in words and any(re.search(each, words) for each in _FIGURES["tons"])


def describes_a_ship(lines: list[Line]) -> bool:
    figures = _figures(_words("\n".join(line.text for line in lines)))
    return "tons" in figures and len(figures.keys() & {"jump", "thrust", "tank", "armour"}) >= 2


def read_ship(lines: list[Line], fallback_name: str) -> ShipSheet:
    words = _words("\n".join(line.text for line in lines))
    figures, fittings = _figures(words), _fittings(words)
    figures = fittings.figures(figures["tons"]) | figures
    if "plant_fuel" not in figures and (weekly := _plant_fuel(words, figures)):
        figures["plant_fuel"] = weekly
    if design := next(filter(None, (_DESIGN.match(line.text) for line in lines)), None):
        figures["design"] = design[1][:LONGEST_NAME].strip(" |")
    elif (kind := _KIND_AFTER_NAME.search(lines[0].text[:200])) and _name(lines):
        figures["design"] = kind[1].strip()
    rows = (found[0].strip() for line in lines if (found := _ARMOUR_ROW.search(line.text)))
    if "armour" not in figures and (plating := next(rows, "")):
        fittings.notes.append(f"{ARMOUR_WITHOUT_POINTS}, so it is not counted: {plating}")
    name = _name(lines) or figures.get("design", "")
    crew = [line for line in lines[1:] if _lists_skills(line.text)]
    fittings.notes += (f"'{clipped(line.text)}' {_NOBODY}" for line in crew)
    notes = (*dict.fromkeys(fittings.notes), *(() if name else (NO_NAME,)))
    unused = _unused([line for line in lines if line not in crew], name, figures)
    return ShipSheet(
        tidy_name(name or fallback_name), figures, notes, tuple(islice(unused, _MOST_UNUSED))
    )


def _lists_skills(text: str) -> bool:
    """As ``Pilot: Pilot 2, Gunner 1`` does."""
    found = _FIRST_SKILL.match(text)
    return bool(found and known_skill(found[1])) and not _is_read(text, {})


def _unused(lines: list[Line], name: str, figures: dict[str, Any]) -> Iterator[str]:
    """Each sentence that gave nothing, and each such clause of the other sentences."""
    titles = {name, figures.get("design", "")} - {""}
    for line in (each for each in lines if not is_design_heading(each)):
        for sentence in re.split(r";|(?<=\.)\s", line.text):
            is_whole = " ~ " in sentence or sentence.count(",") > _MOST_CLAUSES
            clauses = [sentence] if is_whole else _CLAUSE.findall(sentence)
            unused = [
                each
                for each in clauses
                if not (any(title in each for title in titles) or _is_read(each, figures))
            ]
            if unused == clauses:
                unused = [] if _is_read(sentence, figures) else [sentence]
            yield from (each.replace(" ~ ", " ").strip(" .") for each in unused)


def _is_read(text: str, figures: dict[str, Any]) -> bool:
    """Whether, by itself, it gives a fitting or one of her ``figures``."""
    words = _words(text).strip()
    if any(figures.get(key) == value for key, value in _figures(words).items()):
        return True
    if _FUEL_ROW.match(words) or ("plant_fuel" in figures and re.search(r"\d[ -]week", words)):
        return True
    return _fittings(words) != Fittings()


def _words(text: str) -> str:
    """In lower case, with every number in plain figures."""
    text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text.casefold().replace("×", "x"))
    return _NUMBER_WORD.sub(lambda found: str(sum(_SPELT.get(w, 0) for w in found.groups())), text)


def _figures(words: str) -> dict[str, Any]:
    figures: dict[str, Any] = {}
    # Software such as "Jump Control/2" says nothing of the drive.
    words = re.sub(r"jump control\W*\d|man[oe]+uv(?:er|re)/\d", "", words)
    for key, patterns in _FIGURES.items():
        if found := next(filter(None, (re.search(each, words) for each in patterns)), None):
            is_whole = key in ("tons", "jump", "thrust", "armour")
            figures[key] = round(float(found[1])) if is_whole else float(found[1])
    if rows := _FUEL_ROW.findall(words):
        figures["tank"] = sum(map(float, rows))
    for found in () if "tons" in figures else _ANY_TONNAGE.finditer(words):
        if not _NOT_THE_HULL.search(words[: found.start()][-40:].rpartition("\n")[2]):
            figures["tons"] = int(found[1])
            break
    if re.search(rf"\b(?:no jump|non-starship|(?:j|jump)(?:[ -]drive)?{_IS}none)", words):
        figures["jump"] = 0
    if re.search(rf"\b(?:unarmou?red|no (?:additional )?armou?r|armou?r{_IS}none)", words):
        figures.setdefault("armour", 0)
    return figures


def _plant_fuel(words: str, figures: dict[str, Any]) -> float | None:
    """What is left after the jumps that the tank is said to hold, over the weeks that it lasts."""
    fuel = re.search(r"\bfuel\b(?:[^\n.]|\.\d){0,120}?\b(\d{1,3})[ -]weeks?\b[^\n.]*", words)
    if not fuel or "tank" not in figures or not int(fuel[1]):
        return None
    jumps = re.search(r"\b(\d) ?x? (?:jump|j)[ -]?(\d)\b", fuel[0])
    parsecs = int(jumps[1]) * int(jumps[2]) if jumps else figures.get("jump", 0)
    left = figures["tank"] - figures["tons"] * parsecs / 10
    return round(left / int(fuel[1]), 3) if left > 0 else None


def _fittings(words: str) -> Fittings:
    fittings = Fittings()
    find_mounts(words, fittings)
    for kinds in (_BERTHS, _LOADS):
        for name, count in _counts(kinds, words).items():
            fittings.add_other(name.replace("barrel", "canister"), count)
    for found in _FEATURES.finditer(words):
        fittings.add_other(found[0], 0)
    if rate := re.search(rf"fuel (?:proc|purif)[^\n.]*?{_N}{_TONS}[a-z ]*(?:/|per |a )day", words):
        fittings.found["processors"] = float(rate[1]) / _REFINED_A_DAY
    if sensors := _SENSORS.search(words):
        fittings.add_sensors(sensors[0])
    return fittings


def _counts(kinds: str, words: str) -> dict[str, int]:
    """Of each kind, by the surest way in which the text counts it."""
    forms = (
        rf"{kinds}[ \t:|(]*(?:[a-z]+[ \t]*)?x ?(\d{{1,6}})\b",
        rf"(?<![\d.])(\d{{1,6}}) ?x? (?:(?:standard|crew|passenger|high|luxury|double) )?{kinds}",
        rf"{kinds}[ \t]*[:=|(][ \t|]*(\d{{1,6}})\b",
        rf"{kinds} (\d{{1,6}})\b",
    )
    counts: dict[str, int] = {}
    for form in forms:
        by_this_form = Counter[str]()
        for found in re.findall(form, words):
            name, count = sorted(found, key=str.isdigit)
            by_this_form[name.rstrip("s")] += int(count)
        counts = {**by_this_form, **counts}
    return counts


def _name(lines: list[Line]) -> str:
    if field := next(filter(None, (_NAME.match(line.text) for line in lines)), None):
        return field[1][:LONGEST_NAME].strip(' |"')
    first = re.sub(r"(?i)^TL\W?\d+\s+(?=[^\W\d])", "", lines[0].text)
    title = re.split(r"[:,;(|\t]|\s-\s|\.\s|\s\d+[ -]?d?t", first, maxsplit=1)[0].strip(' "')
    if is_design_heading(lines[0]):
        return ""
    is_a_figure = re.match(
        r"(?i)(?:hull|tonnage|tons|using|class|type|tl\W*\d+|\d.*)(?:$| a\b)", title
    )
    return "" if is_a_figure or len(title.split()) > 8 else title[:LONGEST_NAME]
