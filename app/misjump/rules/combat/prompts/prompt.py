"""A question as it is put to the table, and the letters that its options always have."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from misjump.frozen import frozen
from misjump.rules.asks import Ask, dice_call
from misjump.rules.combat.answers import Answer
from misjump.rules.combat.asks import Odds
from misjump.rules.combat.ruleset import CombatRules
from misjump.rules.ship import Ship
from misjump.rules.words import first_few, listed

NOTHING, MOVE, TAKE_GUN, HOLD, SPEAK_UP = "X", "M", "G", "H", "S"
"""The same for every role. The last two are the referee's, and are no option's letter."""
_BY_MOUNT = "ABCDEFGLNOPQTUVWYZ"
_MOST_NAMED = 7


@frozen
class Option:
    letter: str
    """Empty for the one line of a roll."""
    title: str
    does: str = ""
    """It may have several lines."""
    needs: str = ""
    """``needs 6+``, of the dice alone. Empty if no roll follows."""
    answer: Answer | None = None
    """None if one of ``others`` must be named. Where points are handed out, it is one point."""
    name: str = ""
    """Its target, which may be typed after the letter."""
    others: tuple["Option", ...] = ()
    """The same thing done to other targets."""
    most: int = 0
    """How many points it can take. With none, it is a whole answer."""
    is_rolled_later: bool = False

    @property
    def takes_dice(self) -> bool:
        """They may be typed with its letter."""
        return bool(self.needs) and not self.is_rolled_later

    @property
    def variants(self) -> tuple["Option", ...]:
        return (self, *self.others) if self.answer is not None else self.others

    @property
    def alternatives(self) -> str:
        """``Or Gnat (needs 8+), Wasp``; empty if there are none."""
        if self.answer is None or not self.others:
            return ""
        if self.letter == MOVE:
            return "Or any other room"
        names = [
            each.name + (f" ({each.needs})" if each.needs and each.needs != self.needs else "")
            for each in self.others
        ]
        return f"Or {', '.join(first_few(names, _MOST_NAMED))}"


@frozen
class Prompt:
    """When ``players`` is true, nothing in it is secret from them."""

    ship: str
    players: bool
    who: tuple[str, ...]
    """Those who are asked: usually one, and none when it is the whole ship."""
    role: str
    question: str
    context: str = ""
    options: tuple[Option, ...] = ()
    usual: tuple[Option, ...] = ()
    """What Enter takes: one option, or one for each point."""
    points: int = 0
    """How many there are to hand out, a letter for each; 0 if one option is chosen."""
    unit: str = ""
    """Of points that are lost if they are left over."""

    @property
    def is_roll(self) -> bool:
        return not any(option.letter for option in self.options)


def put_to(
    ask: Ask,
    role: str,
    question: str,
    context: str = "",
    options: Iterable[Option] = (),
    usual: Answer | None = None,
    who: Sequence[str] = (),
) -> Prompt:
    """``question`` follows their name, as in ``which shot do you dodge?``"""
    who, options = tuple(who or filter(None, [ask.who])), tuple(options)
    names = listed(who) if 0 < len(who) <= 3 else f"{role}s" if who else ask.ship
    variants = [each for option in options for each in option.variants]
    chosen = [each for each in variants if each.answer == usual][:1] or variants[-1:]
    return Prompt(
        ask.ship, ask.players, who, role, f"{names}, {question}", context, options, tuple(chosen)
    )


def one_of(variants: Sequence[Option], usual: Answer | None = None) -> list[Option]:
    """As one option, which is the usual one or else the first; as none if there are none."""
    if not variants:
        return []
    first = next((each for each in variants if each.answer == usual), variants[0])
    return [replace(first, others=tuple(each for each in variants if each is not first))]


def aimed_at(option: Option, picks: Sequence[Option]) -> Option:
    """With the first of these variants of it in front, and all of them in its title."""
    if not picks or not option.others:
        return option
    first, names = picks[0], list(dict.fromkeys(each.name for each in picks))
    others = tuple(replace(each, others=()) for each in option.variants if each.name != first.name)
    return replace(first, title=listed([first.title, *names[1:]]), others=others)


def needs(rules: CombatRules, odds: Odds | None) -> str:
    return dice_call(rules.check, odds.dm) if odds else ""


def mount_letters(ship: Ship) -> dict[str, str]:
    """By the mount's place on the ship. Those past the last letter share it."""
    return {m.name: _BY_MOUNT[min(n, len(_BY_MOUNT) - 1)] for n, m in enumerate(ship.mounts)}


def by_letter(variants: Iterable[Option]) -> list[Option]:
    """One option for each letter, in the letters' order."""
    lettered: dict[str, list[Option]] = {}
    for each in variants:
        lettered.setdefault(each.letter, []).append(each)
    return [option for letter in sorted(lettered) for option in one_of(lettered[letter])]
