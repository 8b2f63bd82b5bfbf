"""What the referee may type to answer a prompt: ``B 7``, ``B juno 7``, ``M hold``, ``AAC``."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from misjump.errors import BadInputError
from misjump.rules.combat.answers import CallOn, HoldGo
from misjump.rules.combat.free_moves import free_to_move
from misjump.rules.combat.holding import can_hold, holding, passed_over
from misjump.rules.combat.prompts.prompt import HOLD, NOTHING, SPEAK_UP, Option, Prompt
from misjump.rules.combat.state import Fight
from misjump.rules.combat.vessel import Split
from misjump.rules.typed_dice import is_roll

_POINT = re.compile(r"([A-Z])(\d{0,3})")
_LETTER = re.compile(r"([A-Za-z])(?![A-Za-z])(.*)")
_MOST_NAMED = 3


class Reply(NamedTuple):
    picks: tuple[Option, ...]
    """One option, or one for each point."""
    dice: str = ""
    lets_rest_go: bool = True
    """False if points are left over and the line does not say that this is meant."""


def read_reply(prompt: Prompt, typed: str) -> Reply:
    """With no letter, it is the usual answer. Raises BadInputError."""
    typed = typed.strip()
    if not typed or is_roll(typed):
        return Reply(prompt.usual, typed)
    if prompt.points:
        return _points(prompt, typed.replace(",", " ").split())
    if not (parts := _LETTER.fullmatch(typed)):
        raise BadInputError("type a letter, the dice, or both, such as A 7")
    words = parts[2].replace(",", " ").split()
    return _whole(_lettered(prompt, parts[1].upper()), words)


def _whole(option: Option, words: list[str]) -> Reply:
    pick = _target(option, words) or option
    if pick.answer is None:
        raise BadInputError(f"say which, such as {line_for(option.others[0])}")
    return Reply((pick,), " ".join(words))


def read_hold_or_call(fight: Fight, typed: str) -> HoldGo | CallOn | None:
    """``H`` holds a go, and ``S`` or ``S doc`` calls on someone. None for anything else."""
    first, *words = typed.split() or [""]
    if first.upper() == HOLD and not words:
        return HoldGo(can_hold(fight))
    if first.upper() != SPEAK_UP:
        return None
    waiting = [*holding(fight), *passed_over(fight)]
    if words or not waiting:
        waiting += free_to_move(fight)
    if not waiting:
        raise BadInputError("nobody is holding their go, or being passed over")
    found = _named(waiting, words)
    if len(found) != 1:
        raise BadInputError(f"type {SPEAK_UP} and the start of a name: {_either(found or waiting)}")
    return CallOn(found[0])


def line_for(option: Option) -> str:
    """What names this option and its target."""
    return f"{option.letter} {option.name}".strip()


def _named(names: Sequence[str], words: Sequence[str]) -> list[str]:
    """Those that the words could mean: any start of each word will do, but a number is whole."""

    def fits(word: str, name: str) -> bool:
        parts = name.casefold().replace(",", " ").split()
        return any(word == part if word.isdigit() else part.startswith(word) for part in parts)

    words = [word.casefold() for word in words]
    exact = [name for name in names if name.casefold().split() == words]
    return exact or [name for name in names if all(fits(word, name) for word in words)]


def _either(names: Sequence[str]) -> str:
    return " or ".join([*names[:_MOST_NAMED], *["another"] * bool(names[_MOST_NAMED:])])


def _lettered(prompt: Prompt, letter: str) -> Option:
    for option in prompt.options:
        if option.letter == letter:
            return option
    raise BadInputError(f"nothing here has the letter {letter}")


def _target(
    option: Option, words: list[str], letters: re.Pattern[str] | None = None
) -> Option | None:
    """Takes the words that name it off the front of the list; None if they name none.

    Short of a whole name, they end at the first that is more ``letters``.
    """
    by_name = {each.name: each for each in option.variants}
    whole = {tuple(name.casefold().split()) for name in by_name}
    loose = next(
        (at for at, word in enumerate(words) if letters and letters.fullmatch(word)), len(words)
    )
    for length in range(len(words), 0, -1):
        is_whole = tuple(word.casefold() for word in words[:length]) in whole
        is_start = length <= loose and not is_roll(words[0])
        if (is_whole or is_start) and (found := _named(list(by_name), words[:length])):
            if found[1:]:
                raise BadInputError(f"that could be {_either(found)}")
            del words[:length]
            return by_name[found[0]]
    if loose and not is_roll(words[0]):
        raise BadInputError(f"{option.letter} has no “{words[0]}” to choose")
    return None


def _points(prompt: Prompt, words: list[str]) -> Reply:
    letters = "".join(option.letter for option in prompt.options)
    run = re.compile(rf"([{letters}]\d{{0,3}})+", re.IGNORECASE)
    picks: list[Option] = []
    takes_rest: Option | None = None
    lets_rest_go = has_count = False
    while words and not is_roll(words[0]):
        word = words.pop(0).upper()
        if not re.fullmatch(f"({_POINT.pattern})+", word):
            raise BadInputError("type a letter for each point, such as AAC or A2 C")
        points = _POINT.findall(word)
        for at, (letter, count) in enumerate(points, 1):
            option = _lettered(prompt, letter)
            if letter == NOTHING:
                lets_rest_go = True
                continue
            if not option.most:
                return _whole(option, words)
            chosen = _target(option, words, run) if at == len(points) else None
            has_count |= bool(count)
            for _ in range(int(count or 1)):
                picks.append(_with_room(picks, [chosen] if chosen else option.variants))
            if not count and picks[-1].most > 1:
                takes_rest = picks[-1]
    if len(picks) > prompt.points:
        raise BadInputError(f"that is {len(picks)}, and there is only {prompt.points}")
    if len({each.name for each in picks if _moves(each)}) < len(set(map(_moves, picks)) - {""}):
        raise BadInputError("closing and running rule each other out")
    if picks and not (takes_rest or has_count):
        takes_rest = _usual_use(prompt)
    if takes_rest and not lets_rest_go:
        spare = min(prompt.points - len(picks), takes_rest.most - picks.count(takes_rest))
        picks += [takes_rest] * spare
    is_usual = len(picks) >= len(prompt.usual) and not has_count
    is_whole = lets_rest_go or len(picks) == prompt.points or is_usual or not prompt.unit
    return Reply(tuple(picks), " ".join(words), is_whole)


def _usual_use(prompt: Prompt) -> Option | None:
    """Where Thrust goes that the letters typed cannot take: where Enter would have put it."""
    takes_more = (each for each in prompt.usual if each.most > 1 and isinstance(each.answer, Split))
    return next(takes_more, None)


def _moves(option: Option) -> str:
    """Its title, if it changes a range."""
    return option.title if isinstance(option.answer, Split) and option.answer.closing else ""


def _with_room(picks: list[Option], variants: Sequence[Option]) -> Option:
    """The first that can take another point, so that DD lines up two guns."""
    for each in variants:
        if picks.count(each) < each.most:
            return each
        if each.most > 1:
            break
    raise BadInputError(f"{variants[0].title} takes at most {variants[0].most}")
