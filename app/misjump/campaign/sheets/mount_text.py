"""Finds a ship's turrets, bays and weapons in the sentences or rows that describe her."""

import re
from collections.abc import Iterator

from misjump.campaign.sheets.fittings import SIZES, Fittings

_WEAPON = (
    r"(?:pulse|beam|mining)[\s-]?lasers?|lasers?(?!\s+(?:comm|drill))"
    r"|particle(?:\s+(?:beam|accelerator)s?)?"
    r"|fusion(?:\s+(?:gun|beam)s?|(?=\s+bay))|meson(?:\s+(?:gun|beam)s?|(?=\s+bay))|sand\s?casters?"
    r"|missiles?(?:\s+(?:rack|launcher|bank)s?|(?=\s+(?:bay|turret|barbette)))"
    r"|plasma\s+(?:gun|beam)s?|rail\s?guns?|ion\s+cannons?|torpedo(?:es)?|gravitic disruptors?"
)
_KIND = rf"(?:{_WEAPON}|missile|fusion|meson)"
"""What may stand before the word for a mount."""
_MOUNT = (
    r"(?:(?P<size>single|double|dual|twin|triple|quad)\s+)?(?:pop-?up\s+)?"
    r"(?P<mount>turret|barbette|fixed\s+mount(?:ing)?|firmpoint|hardpoint|bay)s?\b"
)
_COUNT_BEFORE = re.compile(r"(?:^|[\s(,:|])(?:(\d{1,4}) ?x?|x ?(\d{1,4})) ?(?:[a-z-]+ )?$")
_COUNT_AFTER = re.compile(r"[ \t]*\(?x ?(\d{1,4})\b")


def find_mounts(words: str, fittings: Fittings) -> None:
    """``words`` are in lower case, with every number in figures."""
    for sentence in re.split(r"[\n;]|\.\s", words):
        mounts = [each for each in re.finditer(_MOUNT, sentence) if _is_a_mount(each)]
        if re.search(r"\bcarried\b|^(?:\w+\W+)?(?:ammunition|magazine)", sentence):
            continue
        if not mounts and not re.search(r"magazine|ammunition|barrel|canister", sentence):
            is_listed = len(sentence) < 80 or "armed" in sentence
            for name, count in _weapons(sentence) if is_listed else ():
                fittings.add_weapon(name, count or 1)
        # A weapon's name comes before its mount in "2 beam laser turrets".
        starts = [_start(each) for each in mounts]
        for mount, start, end in zip(mounts, starts, [*starts[1:], len(sentence)], strict=False):
            _add_mount(sentence[:start], sentence[start:end], mount, fittings)


def _is_a_mount(found: re.Match[str]) -> bool:
    before, after = found.string[: found.start()], found.string[found.end() :]
    if found["mount"] == "bay":
        return bool(re.search(rf"{_KIND} $", before) or re.match(rf"\W*(?:{_WEAPON})", after))
    if found["mount"] in ("hardpoint", "firmpoint"):
        return not re.search("turret|barbette|fixed|bay", after) and bool(re.search(_WEAPON, after))
    is_denied = re.search(r"\b(?:no|per|each|for) $", before) or re.match(r"\W*(?:none|0\b)", after)
    is_label = after.lstrip(" \t").startswith((":", "|")) and re.search("turret", after)
    return not (is_denied or is_label)


def _start(mount: re.Match[str]) -> int:
    sizes = "|".join(SIZES)
    named = re.search(rf"(?:(?:{sizes}) )?{_KIND} $", mount.string[: mount.start()])
    return named.start() if named else mount.start()


def _add_mount(before: str, phrase: str, mount: re.Match[str], fittings: Fittings) -> None:
    after = mount.string[mount.end() :]
    written = (
        _COUNT_BEFORE.search(before[-30:])
        or _COUNT_AFTER.match(after)
        or re.search(r"\)[ \t]*x ?(\d{1,4})\b", phrase)
        or (re.match(r"[ \t:|]+(\d{1,3})\b", after) if mount[0].endswith("s") else None)
    )
    count = int(next(filter(None, written.groups()))) if written else 1
    size = next((each for word, each in SIZES.items() if word in phrase), 0)
    weapons = list(_weapons(re.sub(r"\)[ \t]*x ?\d+.*", "", phrase), in_mount=True))
    if len(weapons) == 1 and not weapons[0][1]:
        weapons = [(weapons[0][0], size or 1)]
    names = [name for name, many in weapons for _ in range(min(many or 1, 99))]
    if count > 1 and len(names) > (size or 3):
        # "2 turrets with 4 lasers" counts them all.
        for first in range(min(count, len(names))):
            fittings.add_mount(mount["mount"], names[first::count])
    else:
        fittings.add_mount(mount["mount"], names, count)


def _weapons(text: str, in_mount: bool = False) -> Iterator[tuple[str, int]]:
    """Each with how many there are; 0 if it does not say."""
    pattern = rf"{_WEAPON}|\b(?:missiles?|sand|beam|pulse)\b" if in_mount else _WEAPON
    for found in re.finditer(rf"(?:(?:{'|'.join(SIZES)}) )?(?:{pattern})", text):
        written = _COUNT_AFTER.match(text, found.end())
        written = written or _COUNT_BEFORE.search(text[: found.start()][-30:])
        count = int(next(filter(None, written.groups()))) if written else 0
        if count <= 3 or not found[0].endswith("missiles"):
            is_short = found[0].rpartition(" ")[2] in ("beam", "pulse") and not re.search(
                _WEAPON, found[0]
            )
            yield f"{found[0]} laser" if is_short else found[0], count
