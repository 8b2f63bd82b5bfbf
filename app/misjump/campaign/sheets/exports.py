"""Reads characters from JSON or YAML: either Foundry system's actors, or a player's own sheet.

One search serves all: whatever holds characteristics is a person, and the rest is found by key.
"""

from collections.abc import Iterator
from contextlib import suppress

from misjump.campaign.sheets.scores import characteristic_named, find_scores, read_score, read_upp
from misjump.campaign.sheets.sheet import NO_NAME, Sheet, plain, tidy_name, with_navigation
from misjump.campaign.sheets.skills import (
    SkillList,
    best_of,
    by_game,
    doubts,
    read_skills,
    skill_titled,
)
from misjump.campaign.sheets.values import (
    Record,
    at,
    body_of,
    folded,
    is_off,
    named,
    nearest,
    records,
    text_of,
    whole,
)
from misjump.errors import BadInputError
from misjump.fields import MOST_COUNT
from misjump.files.jsonfile import Json
from misjump.rulebook.skill_names import is_extra_characteristic
from misjump.rules.character import (
    ASTROGATION,
    JACK_OF_ALL_TRADES,
    MOST_LEVEL,
    PHYSICAL,
    UNTRAINED,
    Characteristic,
    Skill,
)
from misjump.rules.words import counted

_SCORE_HOLDERS = ("characteristics", "stats", "attributes", "abilities", "upp", "scores")
_SCORE = ("max", "original", "base", "value", "score", "total", "current")
_LEVEL = ("level", "value", "rank", "rating", "score")
_NAME = ("name", "charactername", "fullname")
_SPECIALITY = ("speciality", "specialty", "specialization", "specialisation", "spec")
_SPECIALITIES = ("specialities", "specialties", "specializations", "specialisations", "specs")
_NOT_GEAR = ("skills", "term", "associate", "trait", "spell", "psiAbility")
"""Of the kinds of item that a Foundry actor holds."""
_LEAST_SCORES = 4
_MOST_SKILLS = 1000


def is_person(record: Record) -> bool:
    if _scores_held(record) is not None:
        return True
    # A wrapper, such as Foundry's "system". One with a name of its own is itself the person.
    holders = [
        key
        for key, each in record.items()
        if isinstance(each, dict) and _scores_held(each) is not None
    ]
    if {"system", "data"} & set(holders) and named(record, "name", "items"):
        return True
    has_more = any(folded(key) in ("skills", *_NAME) for key in record)
    return has_more and len(holders) == 1 and not named(record[holders[0]], *_NAME)


def read_person(record: Record, fallback_name: str) -> Sheet:
    body = body_of(record)
    inside = (_scores_held(each) for each in (record, body, *record.values()))
    held = next(each for each in inside if each is not None)
    scores, name = _scores(held), name_in(record)
    skills, gurps = by_game(_skills(record))
    return Sheet(
        tidy_name(name or fallback_name),
        0,
        scores,
        skills.skills,
        gurps,
        _player(record),
        _armour(record),
        _count(named(body or record, "rads", "radiationdose", "radiation")),
        notes=(*skills.notes, *(() if name else (NO_NAME,))),
        unused=(*_extras(held), *_gear(record)),
        wounds=_wounds(body, held, scores),
        is_whole=bool(skills.skills),
    )


def name_in(record: Record) -> str:
    name = named(record, *_NAME, "character")
    if not isinstance(name, str):
        others = ("skills", "career", "homeworld", "species", "ship", "armor", "armour", "weapon")
        about = {key: each for key, each in record.items() if folded(key) not in others}
        name = nearest(about, *_NAME) or record
    if isinstance(name, dict):
        halves = ("first", "firstname", "given"), ("last", "lastname", "surname", "family")
        name = " ".join(text_of(named(name, *keys)) for keys in halves)
    return text_of(name)


def _scores_held(record: Json) -> Json:
    """The characteristics, if they are among its own keys or under one of them."""
    if not isinstance(record, dict):
        return None
    for held in (*(named(record, key) for key in _SCORE_HOLDERS), record):
        if len(_by_characteristic(held)) >= _LEAST_SCORES:
            return held
        if isinstance(held, list) and len(held) == len(Characteristic) and all(map(whole, held)):
            return dict(zip(Characteristic, held, strict=True))
    written = text_of(named(record, "upp"))
    with suppress(BadInputError):
        text = text_of(named(record, *_SCORE_HOLDERS))
        written = written or (text if find_scores(f"x {text[:200]}") else "")
    return written or None


def _by_characteristic(held: Json) -> dict[Characteristic, Json]:
    pairs: list[tuple[str, Json]] = [
        (text_of(named(each, "name", "id", "key", "abbr")), each) for each in records(held)
    ]
    pairs += held.items() if isinstance(held, dict) else ()
    return {which: each for key, each in pairs if (which := characteristic_named(folded(key)))}


def _scores(held: Json) -> dict[Characteristic, int]:
    if isinstance(held, str):
        return (find_scores(f"x {held[:200]}") or read_upp(plain(held))).scores
    written = {
        which: named(each, *_SCORE) if isinstance(each, dict) else each
        for which, each in _by_characteristic(held).items()
    }
    return {
        which: read_score(plain(text_of(each)), which) for which, each in written.items() if each
    }


def _extras(held: Json) -> Iterator[str]:
    """Foundry lists them all, in use or not, and only mgt2e says which are."""
    for key, each in held.items() if isinstance(held, dict) else ():
        score = whole(at(each, "value") if at(each, "show") is True else each)
        if score and is_extra_characteristic(key):
            yield f"{key.upper() if len(key) == 3 else key} {score}"


def _gear(record: Record) -> Iterator[str]:
    kinds = (text_of(each.get("type")) for each in records(record.get("items")))
    if count := sum(kind not in _NOT_GEAR for kind in kinds):
        yield f"gear ({counted(count, 'item')})"


def _wounds(
    body: Record, held: Json, scores: dict[Characteristic, int]
) -> dict[Characteristic, int]:
    beside = _by_characteristic(held)
    lost = {
        each: whole(at(body, "damage", each, "value") or at(beside.get(each), "damage")) or 0
        for each in PHYSICAL
    }
    return {each: points for each, points in lost.items() if points > 0 and each in scores}


def _skills(record: Record) -> SkillList:
    items = [each for each in records(record.get("items")) if each.get("type") == "skills"]
    listed = list(_listed(nearest(record, "skills", "skill", "skilllist", "skillset", "expertise")))
    listed += [(text_of(each.get("name")), _level(body_of(each))) for each in items]
    if len(listed) > _MOST_SKILLS:
        raise BadInputError(f"it lists more than the limit of {_MOST_SKILLS:,} skills")
    skills, notes, names = list[Skill](), list[str](), set[str]()
    for title, level in listed:
        if level is not None and level > MOST_LEVEL:
            raise BadInputError(f"{level} is too high a level for {title[:40]}")
        if folded(title) in ("untrained", "unskilled"):
            if level is not None and UNTRAINED < level <= 0 and items:
                skills.append(Skill(JACK_OF_ALL_TRADES, "", level - UNTRAINED))
                notes.append(f"Untrained at {level} is taken as {skills[-1]}")
        elif any(map(str.isalpha, title)):
            names.add((skill := skill_titled(title, level or 0)).name)
            skills += [skill] if level is not None and level >= 0 else []
    # Only Mongoose's editions have Astrogation, even untrained, or twodsix's "Skill: Speciality".
    is_mongoose = ASTROGATION in names or any(": " in title for title, _ in listed if items)
    if is_mongoose or at(record, "_stats", "systemId") == "mgt2e" or _is_mgt2e(record):
        skills = list(with_navigation(best_of(skills), on_ground=True))
    return SkillList(best_of(skills), (*notes, *doubts(skills)))


def _is_mgt2e(record: Record) -> bool:
    return at(body_of(record), "characteristics", "STR", "value") is not None


def _listed(skills: Json, parent: str = "") -> Iterator[tuple[str, int | None]]:
    """Each title and its level; None for one that is listed but untrained."""
    if isinstance(skills, str):
        for skill in read_skills(skills).skills:
            yield f"{parent}: {skill.title}" if parent else skill.title, skill.level
    elif isinstance(skills, dict) and not isinstance(named(skills, "name", "skill"), str):
        # Where the others say whether they are trained, one at 0 that does not say is not.
        says = not parent and any(at(each, "trained") is not None for each in skills.values())
        for key, each in skills.items():
            if not says or at(each, "trained") is not None or _level(each):
                yield from _skill(text_of(at(each, "label")) or key, each, parent)
    elif isinstance(skills, dict):
        yield from _skill(text_of(named(skills, "name", "skill")), skills, parent)
    elif isinstance(skills, list) and len(skills) == 2 and whole(skills[1]) is not None:
        yield from _skill(text_of(skills[0]), skills[1], parent)
    elif isinstance(skills, list):
        for each in skills:
            yield from _listed(each, parent)


def _skill(name: str, held: Json, parent: str) -> Iterator[tuple[str, int | None]]:
    title, level = f"{parent}: {name}" if parent else name, _level(held)
    if speciality := text_of(named(held, *_SPECIALITY)):
        title = f"{title}: {speciality}"
    inner = named(held, *_SPECIALITIES)
    if isinstance(held, dict | list) and inner is None and level is None and not parent:
        is_record = named(held, "trained", "name", *_LEVEL) is not None
        inner = None if is_record else held
    if inner is None or is_off(at(held, "trained")):
        yield title, level
        return
    # Under a trained skill every speciality may be listed, the unlearnt at 0.
    own = [(each, rank) for each, rank in _listed(inner, name) if rank is not None and rank >= 0]
    learnt: list[tuple[str, int | None]] = [(each, rank) for each, rank in own if rank]
    is_trained = own or at(held, "trained") is True
    yield from learnt or [(title, level if level is not None or not is_trained else 0)]


def _level(held: Json) -> int | None:
    if is_off(at(held, "trained")):
        return None
    level = whole(named(held, *_LEVEL) if isinstance(held, dict) else held)
    return 0 if level is None and at(held, "trained") is True else level


def _player(record: Record) -> str | None:
    name = text_of(nearest(record, "player", "playername"))
    return tidy_name(name) if name else None


def _armour(record: Record) -> int | None:
    """The sheet's total, or else the best that is worn."""
    total = _count(named(body_of(record) or record, "armour", "armor", "primaryarmor"))
    worn = [
        _count(named(body, "armour", "armor")) or 0
        for item in records(record.get("items"))
        if item.get("type") in ("armour", "armor")
        and text_of(named(body := body_of(item), "equipped", "status")).casefold() == "equipped"
    ]
    return total or max(worn, default=total)


def _count(held: Json) -> int | None:
    number = whole(named(held, "protection", "value", "rating") if isinstance(held, dict) else held)
    return number if number is not None and 0 <= number <= MOST_COUNT else None
