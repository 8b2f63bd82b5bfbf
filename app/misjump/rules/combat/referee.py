"""What may be said at any time: changes of post, standing orders, and the referee's last word."""

from dataclasses import replace

from misjump.errors import BadInputError
from misjump.rules.character import Characteristic
from misjump.rules.combat import health
from misjump.rules.combat.answers import (
    CancelJump,
    EndBattle,
    EnemyPlaysItself,
    Figure,
    Overrule,
    PlotJump,
    ProgramRolls,
    Reassign,
    Ruling,
    SetOrders,
    SetRange,
    SetSalvo,
    SetStatus,
)
from misjump.rules.combat.moves import reassign, reassign_refusal
from misjump.rules.combat.piloting import moved, set_gap
from misjump.rules.combat.rooms import part_title, parts_of
from misjump.rules.combat.ruleset import DESTROYED
from misjump.rules.combat.state import Countdown, Ending, Fight, Gap, Phase
from misjump.rules.combat.turn import end, end_if_decided, queue_goes, retire_wrecks
from misjump.rules.combat.vessel import Status, Vessel
from misjump.rules.combat.wounds import set_health, trim_shares
from misjump.rules.jump.asks import Adjustment
from misjump.rules.ship import Ammunition, System
from misjump.rules.words import duration

_LOSER = {Ending.SURRENDER: Status.SURRENDERED, Ending.BOARDING: Status.BOARDED}
_OF_A_CHARACTER = (Figure.STR, Figure.DEX, Figure.END, Figure.RADS)


def refuse(reason: str) -> None:
    if reason:
        raise BadInputError(reason)


def vessel_named(fight: Fight, name: str) -> Vessel:
    refuse("" if name in fight.vessels else f"there is no ship called {name} in this battle")
    return fight.vessels[name]


def rule(fight: Fight, ruling: Ruling) -> None:
    match ruling:
        case Adjustment():
            fight.adjustment = ruling
        case EnemyPlaysItself():
            fight.enemy_plays_itself = ruling.on
        case ProgramRolls():
            fight.program_rolls = ruling.kinds
        case SetOrders():
            vessel_named(fight, ruling.ship).orders = ruling.orders
        case PlotJump():
            _plot_jump(fight, ruling)
        case CancelJump():
            fight.countdown, fight.readying = None, 0
            fight.tell("The jump is called off.")
        case EndBattle():
            _end_battle(fight, ruling)
        case _:
            _change(fight, ruling)


def _change(fight: Fight, ruling: Reassign | Overrule | SetRange | SetSalvo | SetStatus) -> None:
    match ruling:
        case Reassign():
            refuse(reassign_refusal(vessel_named(fight, ruling.ship), ruling))
            reassign(fight, ruling)
        case Overrule():
            _overrule(fight, vessel_named(fight, ruling.ship), ruling)
        case SetRange():
            pair = fight.pair(ruling.ship, ruling.other)
            refuse("" if pair in fight.gaps else "only ships on different sides have a range")
            set_gap(fight, pair, moved(fight.rules, Gap(ruling.band), ruling.closed))
        case SetSalvo():
            _set_salvo(fight, ruling)
        case SetStatus() if ruling.status is Status.FIGHTING:
            vessel_named(fight, ruling.ship).status = ruling.status
            fight.tell(f"{ruling.ship} is back in the fight.")
        case SetStatus():
            fight.retire(vessel_named(fight, ruling.ship), ruling.status)
    # Hits that have been scored still land, and the end of the turn then settles the matter.
    if fight.phase is not Phase.DAMAGE:
        retire_wrecks(fight)
        if not fight.blows and end_if_decided(fight):
            return
    queue_goes(fight)


def _plot_jump(fight: Fight, plot: PlotJump) -> None:
    refuse("" if fight.ours.ship.jump else f"{fight.ours.name} has no J-drive")
    refuse("minutes cannot be negative" if min(plot) < 0 else "")
    now = max(0, fight.turn - 1) * fight.rules.minutes_per_turn
    fight.countdown = Countdown(*(now + minutes for minutes in plot))
    fight.readying = plot.until_ready
    fight.tell(
        f"A jump is plotted: {duration(plot.until_ready)} until the stations are ready, "
        f"and {duration(plot.until_100_diameters)} to the 100-diameter limit."
    )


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
        missiles=ruling.missiles, missed=0, arrives=arrives
    )
    if not ruling.missiles:
        del fight.salvos[ruling.number]
    fight.tell(f"The referee changes the missiles from {salvo.ship} to {salvo.target}.")


def _overrule(fight: Fight, vessel: Vessel, ruling: Overrule) -> None:
    _, figure, value, of = ruling
    least, most = limits(vessel, figure, of)
    refuse("" if least <= value <= most else f"{figure} must be from {least} to {most}")
    owner = f"{part_title(of)} on {vessel.name}" if of else vessel.name
    fight.tell(f"The referee sets the {figure} of {owner} to {value}.", vessel)
    if figure in _OF_A_CHARACTER:
        _overrule_health(fight, vessel, ruling)
    elif figure is Figure.INITIATIVE:
        (vessel.crew[of] if of else vessel).initiative = value
    elif figure is Figure.HITS:
        vessel.hits = {part: n for part, n in (vessel.hits | {str(of): value}).items() if n}
        vessel.strain = min(vessel.strain, vessel.hits.get(System.M_DRIVE, 0))
    elif figure is Figure.AMMUNITION:
        vessel.magazine[Ammunition(of)] = value
    elif vessel.brief and figure in (Figure.FIRST_POOL, Figure.SECOND_POOL):
        brief = vessel.brief
        is_first = figure is Figure.FIRST_POOL
        vessel.brief = replace(brief, first=value) if is_first else replace(brief, second=value)
        trim_shares(vessel)
    else:
        _overrule_ship(vessel, figure, value)


def limits(vessel: Vessel, figure: Figure, of: str) -> tuple[int, int]:
    """The least and the most that a figure can be set to."""
    ship, plenty = vessel.ship, 99_999
    if figure in _OF_A_CHARACTER or (figure is Figure.INITIATIVE and (of or not vessel.brief)):
        refuse("" if of in vessel.crew else f"nobody called '{of}' is aboard {vessel.name}")
    match figure:
        case Figure.STR | Figure.DEX | Figure.END:
            return 0, vessel.crew[of].character.full(Characteristic(figure.value))
        case Figure.INITIATIVE | Figure.TACTICS:
            return -99, 99
        case Figure.HITS:
            refuse("" if of in parts_of(ship) else f"{vessel.name} has nothing called '{of}'")
            return 0, DESTROYED
        case Figure.AMMUNITION:
            refuse("" if of in tuple(Ammunition) else f"'{of}' is not a kind of ammunition")
        case Figure.FIRST_POOL | Figure.SECOND_POOL:
            refuse("" if vessel.brief else f"{vessel.name} has a full crew, and no pools")
            return 0, 99
    return 0, {
        Figure.HULL: ship.hull,
        Figure.STRUCTURE: ship.structure,
        Figure.ARMOUR: ship.armour,
        Figure.FUEL: int(max(ship.tank, ship.fuel)),
        Figure.CARGO_LOST: 100,
    }.get(figure, plenty)


def _overrule_ship(vessel: Vessel, figure: Figure, value: int) -> None:
    match figure:
        case Figure.HULL:
            vessel.hull = value
        case Figure.STRUCTURE:
            vessel.structure = value
        case Figure.ARMOUR:
            vessel.armour = value
        case Figure.FUEL:
            vessel.fuel = float(value)
        case Figure.FUEL_LEAK:
            vessel.fuel_leak = value
        case Figure.CARGO_LOST:
            vessel.cargo_lost = value
        case Figure.DODGES:
            vessel.dodges = value
        case Figure.TACTICS:
            vessel.tactics = value
        case Figure.PUSHED_THRUST:
            vessel.boost = value


def _overrule_health(fight: Fight, vessel: Vessel, ruling: Overrule) -> None:
    hand = vessel.crew[ruling.of]
    if ruling.figure is Figure.RADS:
        character = health.irradiated(fight.rules, hand.character, ruling.value)
    else:
        score = Characteristic(ruling.figure.value)
        if ruling.value < hand.character.current(score):
            hand.untreated += (fight.turn,)
        character = health.with_scores(hand.character, {score: ruling.value})
    hand.unconscious = character.is_down
    set_health(fight, vessel, character)
