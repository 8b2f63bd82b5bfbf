"""The asks that are answered by picking one thing, as lettered lists."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, combinations, groupby, repeat

from misjump.rules.checks import DM
from misjump.rules.combat import health
from misjump.rules.combat.answers import Decision, Deed, JumpNow, Reaction, TakeWound
from misjump.rules.combat.asks import ActionAsk, JumpAsk, Odds, Offer, Option, ReactionAsk, WoundAsk
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.rooms import part_title
from misjump.rules.combat.unattended import suggestion
from misjump.rules.combat.vessel import Order
from misjump.rules.words import counted, sentence, signed, unbroken, whole_percent

_NOTHING = "X"
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWYZ"
_GROUPED = {Deed.LEADERSHIP: "Lead someone", Deed.MOVE: "Spend the turn moving to"}


@dataclass(frozen=True)
class Choice:
    key: str
    title: str
    answer: Decision
    detail: str = ""
    chance: str = ""
    """Empty unless a roll follows."""
    group: str = ""
    """The heading over a run of short choices that differ only in their target."""


@dataclass(frozen=True)
class Choices:
    offered: tuple[Choice, ...]
    usual: Choice
    impossible: tuple[str, ...] = ()


def letters() -> Iterator[str]:
    """What comes after the last is for the mouse and Tab alone."""
    return chain(_LETTERS, repeat(""))


def dm_list(dms: Iterable[DM]) -> str:
    return " · ".join(map(unbroken, dms))


def _per_cent(odds: Odds | None) -> str:
    return whole_percent(odds.chance) if odds else ""


def odds_in_words(odds: Odds | None) -> str:
    return f"{dm_list(odds.dms)}: {_per_cent(odds)}" if odds else ""


def actions(battle: Battle, ask: ActionAsk) -> Choices:
    keys = letters()
    # Doing nothing is commoner than moving, so it comes first.
    offers = sorted(ask.offers, key=lambda offer: offer.action.deed is Deed.MOVE)
    offered = tuple(
        _action(_NOTHING if offer.action.deed is Deed.WAIT else next(keys), offer)
        for offer in offers
    )
    by_reason = groupby(sorted(ask.impossible, key=lambda o: o.why_not), lambda o: o.why_not)
    impossible = tuple(f"{_titles(list(barred))}: {why}." for why, barred in by_reason)
    return Choices(offered, _usual(offered, suggestion(battle)), impossible)


def reactions(battle: Battle, ask: ReactionAsk) -> Choices:
    options = (ask.dodge, ask.sand, ask.screen)
    orders = battle.state.vessels[ask.ship].orders
    open_ = [n for n, each in enumerate(options) if not each.why_not and orders[n] is Order.ASK]
    stocks = (f"{ask.dodges_left} Thrust left", f"{counted(ask.canisters_left, 'canister')} left")
    keys, offered = letters(), []
    for size in (*range(len(open_), 0, -1), 0):
        for picked in combinations(open_, size):
            answer = Reaction(*(n in picked or ask.ordered[n] for n in range(len(options))))
            used = [n for n, is_used in enumerate(answer) if is_used]
            title = " and ".join(options[n].title.lower() for n in used) or "take it"
            rolls = [n for n in used if options[n].odds]
            detail = "\n".join(f"{_roller(options[n])} ({stocks[n]})" for n in rolls)
            chance = ", ".join(_per_cent(options[n].odds) for n in rolls)
            key = next(keys) if picked else _NOTHING
            offered.append(Choice(key, sentence(title), answer, detail, chance))
    impossible = tuple(f"{each.title}: {each.why_not}." for each in options if each.why_not)
    return Choices(tuple(offered), offered[0], impossible)


def wounds(battle: Battle, ask: WoundAsk) -> Choices:
    character = battle.state.vessels[ask.ship].crew[ask.who].character
    offered = []
    for key, each in zip(letters(), ask.scores, strict=False):
        after = health.wounded(character, ask.points + character.current(health.END), each)
        state = ": dead" if after.is_dead else ": unconscious" if after.is_down else ""
        detail = f"Leaves {health.condition(after)}{state}"
        offered.append(Choice(key, f"Take it on {each}", TakeWound(each), detail))
    return Choices(tuple(offered), _usual(offered, suggestion(battle)))


def jumping(ask: JumpAsk, hazard: int) -> Choices:
    """Enter never jumps: the last roll of the turn was answered with it a moment ago."""
    risk, wait = "Clear of the 100-diameter limit", ""
    if ask.inside_diameters:
        risk = f"Inside {ask.inside_diameters} diameters: {signed(hazard)} on the jump"
        wait = f"The limit is {counted(ask.turns_to_limit, 'turn')} away"
    stay = Choice(_NOTHING, "Fight on for another turn", JumpNow(False), wait)
    return Choices((Choice("J", "Jump now", JumpNow(True), risk), stay), stay)


def _action(key: str, offer: Offer) -> Choice:
    deed, detail = offer.action.deed, dm_list(offer.odds.dms) if offer.odds else ""
    if deed not in _GROUPED:
        return Choice(key, offer.title, offer.action, detail, _per_cent(offer.odds))
    group = " · ".join(filter(None, (_GROUPED[deed], odds_in_words(offer.odds))))
    target = offer.action.target
    title = sentence(part_title(target)) if deed is Deed.MOVE else target
    return Choice(key, title, offer.action, "", _per_cent(offer.odds), group)


def _roller(option: Option) -> str:
    return ": ".join(filter(None, (option.who, dm_list(option.odds.dms if option.odds else ()))))


def _titles(offers: list[Offer]) -> str:
    moves = ["Move"] if any(offer.action.deed is Deed.MOVE for offer in offers) else []
    return ", ".join([*(o.title for o in offers if o.action.deed is not Deed.MOVE), *moves])


def _usual(offered: Iterable[Choice], suggested: Decision | None) -> Choice:
    return min(offered, key=lambda choice: choice.answer != suggested)
