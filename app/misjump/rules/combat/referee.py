"""What may be said at any time: changes of post, standing orders, and the referee's last word."""

from misjump.rules.asks import Adjustment
from misjump.rules.combat.answers import (
    BringIn,
    CallCheck,
    CallOn,
    CancelJump,
    EndBattle,
    EnemyPlaysItself,
    HoldGo,
    Overrule,
    PlotJump,
    ProgramRolls,
    Reassign,
    Ruling,
    SetDocking,
    SetIntent,
    SetLimit,
    SetOrders,
    SetRange,
    SetSalvo,
    SetSensors,
    SetStatus,
    refuse,
)
from misjump.rules.combat.called_check import called_check
from misjump.rules.combat.escape import plot_jump
from misjump.rules.combat.figures import overrule
from misjump.rules.combat.goes import is_at_post
from misjump.rules.combat.holding import call_on, hold
from misjump.rules.combat.intent import intent_words
from misjump.rules.combat.joining import bring_in
from misjump.rules.combat.jump_outlook import limit_words
from misjump.rules.combat.moves import reassign, reassign_refusal
from misjump.rules.combat.piloting import dock, moved, set_gap
from misjump.rules.combat.rooms import SENSORS
from misjump.rules.combat.ruleset import Band
from misjump.rules.combat.state import Ending, Fight, Gap, Phase
from misjump.rules.combat.turn import end, end_if_decided, queue_goes, retire_wrecks
from misjump.rules.combat.vessel import Status, Vessel

_LOSER = {Ending.SURRENDER: Status.SURRENDERED, Ending.BOARDING: Status.BOARDED}


def _vessel_named(fight: Fight, name: str) -> Vessel:
    refuse("" if name in fight.vessels else f"there is no ship called {name} in this battle")
    return fight.vessels[name]


def _pair(fight: Fight, ship: str, other: str) -> tuple[str, str]:
    pair = fight.pair(ship, other)
    refuse("" if pair in fight.gaps else f"{ship} and {other} are not ships on different sides")
    return pair


def rule(fight: Fight, ruling: Ruling) -> None:
    match ruling:
        case Adjustment():
            fight.adjustment = ruling
        case HoldGo():
            hold(fight, ruling)
        case CallOn():
            call_on(fight, ruling)
        case EnemyPlaysItself():
            fight.enemy_plays_itself = ruling.on
        case ProgramRolls():
            fight.program_rolls = ruling.kinds
        case SetOrders():
            _vessel_named(fight, ruling.ship).orders = ruling.orders
        case PlotJump() | CancelJump() | SetLimit():
            _rule_on_jump(fight, ruling)
        case SetIntent() | BringIn() | CallCheck():
            _improvise(fight, ruling)
        case SetSensors():
            _set_sensors(fight, ruling)
        case SetDocking():
            _set_docking(fight, ruling)
        case EndBattle():
            _end_battle(fight, ruling)
        case _:
            _change(fight, ruling)


def _rule_on_jump(fight: Fight, ruling: PlotJump | CancelJump | SetLimit) -> None:
    match ruling:
        case PlotJump():
            plot_jump(fight, ruling)
        case CancelJump():
            fight.jump_out = None
            fight.tell("The jump is called off.")
        case SetLimit():
            refuse("turns cannot be negative" if min(ruling.limit) < 0 else "")
            fight.limit = ruling.limit
            fight.tell(f"{limit_words(fight)}.")


def _improvise(fight: Fight, ruling: SetIntent | BringIn | CallCheck) -> None:
    match ruling:
        case SetIntent():
            vessel = _vessel_named(fight, ruling.ship)
            refuse("the players have minds of their own" if vessel.players else "")
            vessel.intent = ruling.intent
            words = intent_words(ruling.intent, has_hull=bool(vessel.ship.hull))
            fight.tell(f"{vessel.name}: {words}", vessel)
        case BringIn():
            bring_in(fight, ruling.other)
        case CallCheck():
            fight.agenda.append(called_check(fight, ruling))


def _change(fight: Fight, ruling: Reassign | Overrule | SetRange | SetSalvo | SetStatus) -> None:
    match ruling:
        case Reassign():
            refuse(reassign_refusal(_vessel_named(fight, ruling.ship), ruling))
            reassign(fight, ruling)
        case Overrule():
            overrule(fight, _vessel_named(fight, ruling.ship), ruling)
        case SetRange():
            pair = _pair(fight, ruling.ship, ruling.other)
            set_gap(fight, pair, moved(fight.rules, Gap(ruling.band), ruling.closed))
        case SetSalvo():
            _set_salvo(fight, ruling)
        case SetStatus() if ruling.status is Status.FIGHTING:
            _vessel_named(fight, ruling.ship).status = ruling.status
            fight.tell(f"{ruling.ship} is back in the fight.")
        case SetStatus():
            fight.retire(_vessel_named(fight, ruling.ship), ruling.status)
    # Hits that have been scored still land, and the end of the turn then settles the matter.
    if fight.phase is not Phase.DAMAGE:
        retire_wrecks(fight)
        if not fight.damage_to_come and end_if_decided(fight):
            return
    queue_goes(fight)


def _end_battle(fight: Fight, ruling: EndBattle) -> None:
    refuse("the crew chooses when to jump" if ruling.how is Ending.JUMP else "")
    if status := _LOSER.get(ruling.how):
        losers = [vessel for vessel in fight.fighting() if vessel.side == ruling.loser]
        refuse("" if losers else "name a side that is still fighting as the loser")
        for vessel in losers:
            fight.retire(vessel, status)
    end(fight, ruling.how, f"The referee ends the battle: {ruling.how}.")


def _set_salvo(fight: Fight, ruling: SetSalvo) -> None:
    refuse("" if ruling.number in fight.salvos else "those missiles are no longer in flight")
    refuse("that cannot be negative" if min(ruling.missiles, ruling.turns_to_impact) < 0 else "")
    salvo = fight.salvos[ruling.number]
    arrives = fight.turn + ruling.turns_to_impact
    fight.salvos[ruling.number] = salvo._replace(
        missiles=ruling.missiles, missed=0, arrives=arrives, needs=ruling.needs
    )
    if not ruling.missiles:
        del fight.salvos[ruling.number]
    fight.tell(f"The referee changes the missiles from {salvo.ship} to {salvo.target}.")


def _set_sensors(fight: Fight, ruling: SetSensors) -> None:
    vessel, who = _vessel_named(fight, ruling.ship), ruling.who
    refuse("" if who in vessel.crew else f"{who} is not aboard {vessel.name}")
    vessel.stand_down(who)
    for targets, target in ((vessel.locks, ruling.lock), (vessel.jams, ruling.jam)):
        if target:
            _pair(fight, vessel.name, target)
            refuse("" if is_at_post(vessel, who, SENSORS) else f"{who} is not at the sensors")
            targets[who] = target
    lock, jam = ruling.lock or "nobody", ruling.jam or "nobody"
    fight.tell(f"The referee rules that {who} is locked on to {lock} and jams {jam}.", vessel)


def _set_docking(fight: Fight, ruling: SetDocking) -> None:
    pair = _pair(fight, ruling.ship, ruling.other)
    one, other = (fight.vessels[name] for name in pair)
    if ruling.docked:
        refuse("" if one.fights and other.fights else "only ships in the fight can be docked")
        fight.undock(one)
        fight.undock(other)
        set_gap(fight, pair, Gap(Band.ADJACENT))
        dock(fight, *pair)
    elif one.docked_with == other.name:
        fight.undock(one)
        fight.tell(f"{one.name} and {other.name} are no longer docked.")
