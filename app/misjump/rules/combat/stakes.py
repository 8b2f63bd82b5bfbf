"""What only the referee is told about the question that is pending: sums and hidden figures."""

from misjump.rules.asks import RollAsk
from misjump.rules.combat import asks, hits, missiles, overview
from misjump.rules.combat.answers import Action, Answer, PointDefence, Reaction
from misjump.rules.combat.battle import Battle, waiting
from misjump.rules.combat.gunnery import Attack, DamageRoll, hit_list
from misjump.rules.combat.rooms import part_title
from misjump.rules.combat.state import Fight
from misjump.rules.combat.vessel import Split, Vessel
from misjump.rules.words import span, unbroken, whole_percent


def stakes(battle: Battle, answer: Answer | None = None) -> list[str]:
    """What hangs on the roll, or on giving this answer to the choice."""
    fight, step = battle.state, waiting(battle.state)
    if isinstance(step, Attack | missiles.Impact):
        return [_target(fight.vessels[fight.attack.target])]
    if isinstance(step, DamageRoll):
        return [_hits_by_throw(fight, step), _target(fight.vessels[fight.attack.target])]
    if isinstance(step, hits.Location):
        return [_places(fight, step)]
    if isinstance(ask := battle.ask, asks.ThrustAsk) and isinstance(answer, Split):
        moved = (course for course in ask.courses if answer.closing.get(course.other))
        return [_range_after(battle, ask.ship, each, answer.closing[each.other]) for each in moved]
    return []


def working(battle: Battle, answer: Answer | None) -> str:
    """The DMs and the chance of the roll that is pending, or that this answer leads to."""
    odds = _odds(battle, answer)
    if odds is None:
        return ""
    return f"{' · '.join(map(unbroken, odds.dms))}: {whole_percent(odds.chance)} to succeed"


def _odds(battle: Battle, answer: Answer | None) -> asks.Odds | None:
    match battle.ask, answer:
        case RollAsk() as roll, _ if roll.chance is not None:
            return asks.Odds(roll.dms, roll.chance)
        case asks.ActionAsk() as go, Action():
            return next((offer.odds for offer in go.offers if offer.action == answer), None)
        case asks.ThrustAsk() as helm, Split() as split if split.dodges:
            return helm.dodge.odds
        case asks.ThrustAsk() as helm, Split() as split:
            options = helm.docking if split.dock else helm.line_ups
            names = (split.dock, *split.line_up)
            return next((each.odds for each in options if each.name in names), None)
        case asks.ReactionAsk() as reaction, Reaction(against) if against is not None:
            return reaction.odds
        case asks.PointDefenceAsk() as defence, PointDefence(mounts):
            return next((each.odds for each in defence.mounts if each.name in mounts), None)
    return None


def _target(vessel: Vessel) -> str:
    armour = f"armour {vessel.armour}" + " and reflec" * vessel.ship.reflec
    return f"{vessel.name} has {armour}, hull {vessel.hull} and structure {vessel.structure}."


def _hits_by_throw(fight: Fight, step: DamageRoll) -> str:
    ask, throws = step.ask(fight), dict[str, list[int]]()
    for total in ask.dice.totals:
        throws.setdefault(hit_list(fight.rules.hits_from(total + ask.dm)), []).append(total)
    return " · ".join(unbroken(f"{span(totals)}: {result}") for result, totals in throws.items())


def _places(fight: Fight, step: hits.Location) -> str:
    totals = fight.rules.dice.totals
    return " · ".join(f"{total} {part_title(step.place(fight, total))}" for total in totals)


def _range_after(battle: Battle, ship: str, now: asks.Course, closing: int) -> str:
    after = overview.course_after(battle, ship, now.other, closing)
    if after is None:
        return f"Unless {now.other} follows, the ship gets away from it."
    if after.band is not now.band:
        return f"Unless {now.other} moves, the range becomes {after.band.title()}."
    short = after.to_close if closing > 0 else after.to_open
    return f"Unless {now.other} moves, it takes {short} more Thrust to change the range."
