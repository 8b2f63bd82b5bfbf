"""What has just happened, for the two lines above the question."""

from misjump.rules.combat.battle import Battle
from misjump.rules.combat.escape import is_stations_roll
from misjump.rules.combat.events import Happened, Verdict
from misjump.rules.combat.news import ATTACKS, Item, Tone, arrival, part_damage, under_fire
from misjump.rules.combat.state import Fight, Phase
from misjump.rules.combat.turn_report import turn_report

LINES = 2


def latest(
    battle: Battle, for_players: bool = False, secret_rolls: bool = False
) -> tuple[Item, ...]:
    """How the players' last go went, and what has befallen them since. The detail of each is
    read before its headline. For the referee, a line to spare has the roll's arithmetic."""
    roll = battle.state.last_roll
    since = _since(battle, roll, for_players)
    if roll is None or roll.turn < battle.turn - 1 or secret_rolls:
        return since[-LINES:]
    if since or for_players or not roll.working:
        return (_verdict(battle.state, roll), *since)[-LINES:]
    return _verdict(battle.state, roll), Item("", roll.working)


def _verdict(fight: Fight, roll: Verdict) -> Item:
    hand = fight.ours.crew.get(roll.who)
    if hand and not roll.turn and not roll.text:
        return Item(f"Initiative {hand.initiative}", roll.title)
    return Item(roll.text.removesuffix("."), roll.title)


def _since(battle: Battle, roll: Verdict | None, for_players: bool) -> tuple[Item, ...]:
    """Ships that have come; and the attacks on the players or, once it is done, their harm."""
    fight, report = battle.state, turn_report(battle, for_players)
    events = [each for each in fight.events if each.turn == fight.turn]
    if roll and roll.turn == fight.turn:
        events = events[roll.events :]
    come = (arrival(fight, each.ship) for each in events if each.kind is Happened.JOINED)
    items = [Item(f"{each.headline}. {each.detail}", "", each.tone) for each in come]
    attacks = [each for each in events if each.kind in ATTACKS and each.other == fight.ours.name]
    ours = fight.ours
    damaged = [each for each in events if (each.kind, each.ship) == (Happened.DAMAGED, ours.name)]
    if damaged and fight.phase is Phase.DAMAGE:
        harm = part_damage(fight, ours, damaged[-1].part, damaged[-1].amount)
        return (*items, harm._replace(detail=""))
    # A jump's stations roll after their turn's harm has been told.
    heard = roll.turn - (not is_stations_roll(fight, roll)) if roll else 0
    if (
        report
        and report.turn > heard
        and report.worst.tone is Tone.BAD
        and (report.turn == fight.turn or not attacks)
    ):
        return (report.worst, *items)
    return (*items, under_fire(attacks)) if attacks else tuple(items)
