"""What trial battles have shown, in a few sentences."""

from misjump.prep.fairness import Suggestion, is_fair
from misjump.prep.trials import SHIP_FATES, Trials
from misjump.rules.combat.aftermath import Result
from misjump.rules.combat.encounter import PLAYERS
from misjump.rules.words import counted, listed, sentence

_ONE_SIDED = 0.95
_DEADLY = 0.2
_MOST_ENDINGS = 4
_LEAVES = {
    "surrendered": "yields",
    "escaped": "gets away",
    "jumped": "jumps out",
    "disabled": "is disabled",
    "destroyed": "is destroyed",
}


def verdict(trials: Trials) -> str:
    verb = "get away" if trials.success is Result.FLEE else "win"
    if trials.results[PLAYERS][Result.DRAW] > trials.runs / 2:
        words = "A stalemate"
    elif is_fair(trials):
        words = "A fair fight"
    elif trials.odds > 0.5:
        words = "A walkover" if trials.odds >= _ONE_SIDED else f"The players should {verb}"
    else:
        words = "Hopeless" if 1 - trials.odds >= _ONE_SIDED else "The players will probably lose"
    if trials.deadly < _DEADLY * trials.runs:
        return words
    return f"{words}, {'and' if trials.odds < 0.5 or is_fair(trials) else 'but'} it is deadly"


def summary(trials: Trials) -> str:
    ours = trials.results[PLAYERS]
    order = (Result.WIN, Result.FLEE, Result.YIELD, Result.DIE, Result.DRAW)
    verbs = {Result.DIE: "lose the ship"}
    told = zip(order, trials.shares([ours[each] for each in order]), strict=True)
    shares = [f"{verbs.get(each, each)} {share}" for each, share in told if ours[each]]
    low, middle, high = map(trials.turns_to_end, (0.1, 0.5, 0.9))
    battles = "1 battle" if trials.runs == 1 else f"{trials.runs:,} battles"
    spread = f", and four in five take {low} to {high}" if low < high else ""
    return (
        f"In {battles} the players {listed(shares, most=len(shares))}. "
        f"A typical one lasts {counted(middle, 'turn')}{spread}."
    )


def usual_endings(trials: Trials) -> str:
    """``Magpie gets away 54%, Magpie yields 33%``: the commonest ways that ships leave."""
    ways = [
        (fates[fate], f"{name} {_LEAVES[fate]} in {share}")
        for name, fates in trials.ships.items()
        for fate, share in zip(
            SHIP_FATES, trials.shares([fates[f] for f in SHIP_FATES]), strict=True
        )
        if fate in _LEAVES
    ]
    ways.append((drawn := trials.endings["drawn"], f"it is drawn in {trials.share(drawn)}"))
    ways.sort(key=lambda way: -way[0])
    told = [words for count, words in ways[:_MOST_ENDINGS] if count]
    return sentence("; ".join(told))


def cost_of_a_win(trials: Trials) -> str:
    cost = trials.cost_of_wins
    deaths = f"Someone dies in {trials.share(trials.deadly)} of all the battles."
    deaths = deaths if trials.deadly else "Nobody dies."
    if not cost.battles:
        return deaths
    hull, structure, hits, hurt = (
        round(total / cost.battles, 1)
        for total in (cost.hull, cost.structure, cost.hits, cost.hurt)
    )
    parts = (
        (hull, f"{hull:g} hull"),
        (structure, f"{structure:g} structure"),
        (hits, counted(hits, "system hit")),
        (hurt, f"{hurt:g} of the crew hurt"),
    )
    what = "Getting away" if trials.success is Result.FLEE else "A win"
    price = (
        listed([words for amount, words in parts if amount], most=len(parts)) or "next to nothing"
    )
    return f"{what} costs {price}, on average. {deaths}"


def odds_after_change(trials: Trials, change: Suggestion) -> str:
    """As a span, since a change is tried in far fewer battles."""
    verb = "get away in" if trials.success is Result.FLEE else "win"
    middle = 5 * round(20 * change.odds)
    span = f"{max(0, middle - 5)}% to {min(100, middle + 5)}%"
    more = "" if change.is_enough else " It may take another change."
    return f"The players would then {verb} about {span}.{more}"
