"""What may be handed to ``apply``: the answers to asks, and what can be said at any time."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from misjump.errors import BadInputError
from misjump.frozen import frozen
from misjump.rules.asks import Adjustment, Decree
from misjump.rules.character import Characteristic
from misjump.rules.checks import DM
from misjump.rules.combat.encounter import Limit, OtherShip, Shares
from misjump.rules.combat.intent import Intent
from misjump.rules.combat.ruleset import Band
from misjump.rules.combat.state import Ending, Rolls
from misjump.rules.combat.vessel import Orders, Split, Status
from misjump.rules.dice import Throw
from misjump.rules.jump.play import Jump
from misjump.rules.posts import Post, Station
from misjump.rules.ship import Ammunition, Weapon


class Deed(StrEnum):
    TACTICS = "tactics"
    LEADERSHIP = "leadership"
    REPAIR = "repair"
    PUSH = "push"
    ATTACK = "attack"
    FIRST_AID = "first aid"
    LOCK = "lock"
    JAM = "jam"
    JAM_MISSILES = "jam missiles"
    MOVE = "move"
    WAIT = "wait"


class Action(NamedTuple):
    """Answers an ActionAsk, which offers them ready made."""

    deed: Deed
    target: str = ""
    """A ship, a character, a system or a room, as the deed needs."""
    beams: tuple[Weapon, ...] = ()
    missiles: Ammunition | None = None
    """What the mount's racks launch, if they do."""


class Reaction(NamedTuple):
    """Answers a ReactionAsk."""

    against: str | None = None
    """The mount whose shot is answered, or empty for a missile. None lets them all come."""


class PointDefence(NamedTuple):
    """Answers a PointDefenceAsk: the mounts that give up their attack."""

    mounts: tuple[str, ...] = ()


class TakeWound(NamedTuple):
    """Answers a WoundAsk."""

    on: Characteristic


class Restore(NamedTuple):
    """Answers a RestoreAsk."""

    points: Mapping[Characteristic, int]


class Pick(NamedTuple):
    """Answers a PickAsk, with the name of one of its options."""

    name: str


class Reassign(NamedTuple):
    """Change someone's roles, and their room with them, at the cost that the rules set."""

    ship: str
    who: str
    posts: tuple[Post, ...]
    """Their own first. With none they leave for their quarters."""
    at_once: bool = False
    """The referee waives the time that it takes."""


class HoldGo(NamedTuple):
    """Put off the go that is pending until everyone else has had theirs."""

    who: str


class CallOn(NamedTuple):
    """Give one of the players' crew the go that they held, or that would be passed over."""

    who: str


class SetOrders(NamedTuple):
    ship: str
    orders: Orders


class EnemyPlaysItself(NamedTuple):
    on: bool


class ProgramRolls(NamedTuple):
    kinds: frozenset[Rolls]


class PlotJump(NamedTuple):
    """Set the stations to work on the players' jump, which nobody has yet rolled for."""

    jump: Jump
    staff: Mapping[Station, str]


class SetLimit(NamedTuple):
    limit: Limit


class SetIntent(NamedTuple):
    ship: str
    intent: Intent | None


class BringIn(NamedTuple):
    other: OtherShip


class CallCheck(NamedTuple):
    ship: str
    who: str
    skill: str = ""
    """With any speciality in brackets."""
    characteristic: Characteristic | None = None
    difficulty: DM | None = None
    purpose: str = ""


@frozen
class CancelJump:
    pass


class Figure(StrEnum):
    """A number that the referee can overrule. ``Overrule.of`` says whose, where it must."""

    HULL = "hull"
    STRUCTURE = "structure"
    ARMOUR = "armour"
    FUEL = "fuel"
    FUEL_LEAK = "fuel leak"
    CARGO_LOST = "cargo lost"
    DODGES = "dodges"
    TACTICS = "tactics"
    PUSHED_THRUST = "pushed Thrust"
    HALF_HIT = "half hit"
    """On the M-drive: 0 or 1."""
    FIRST_POOL = "first pool"
    """This and the next four are of a ship in brief."""
    SECOND_POOL = "second pool"
    BRIEF_GUNNER = "Gunner skill"
    BRIEF_DEX = "crew's DEX"
    BRIEF_ENGINEER = "Engineer DM"
    HITS = "hits"
    """This and the next are of a system or a mount."""
    PATCHED = "patched hits"
    LINED_UP = "lined-up DM"
    """Of a mount."""
    AMMUNITION = "ammunition"
    """Of a kind of Ammunition."""
    INITIATIVE = "initiative"
    """Of a character, or of nobody for a ship in brief. Before Tactics and shares."""
    STR = "STR"
    """This and the rest are of a character. A score is the current one, not the points lost."""
    DEX = "DEX"
    END = "END"
    RADS = "rads"
    LEADERSHIP = "Leadership DM"


class Overrule(NamedTuple):
    ship: str
    figure: Figure
    value: int
    of: str = ""


class SetRange(NamedTuple):
    ship: str
    other: str
    band: Band
    closed: int = 0


class SetSalvo(NamedTuple):
    number: int
    missiles: int
    turns_to_impact: int
    needs: int


class SetSensors(NamedTuple):
    """Whom an operator is locked on to, and whom they are jamming; empty for nobody."""

    ship: str
    who: str
    lock: str
    jam: str


class SetDocking(NamedTuple):
    ship: str
    other: str
    docked: bool


class SetStatus(NamedTuple):
    """Take one ship out of a battle that may go on without it, or put it back."""

    ship: str
    status: Status


class EndBattle(NamedTuple):
    how: Ending
    loser: str = ""
    """The side that surrenders or is boarded."""


Ruling = (
    Reassign
    | HoldGo
    | CallOn
    | SetOrders
    | EnemyPlaysItself
    | ProgramRolls
    | PlotJump
    | CancelJump
    | SetLimit
    | SetIntent
    | BringIn
    | CallCheck
    | Adjustment
    | Overrule
    | SetRange
    | SetSalvo
    | SetSensors
    | SetDocking
    | SetStatus
    | EndBattle
)
"""May be applied whatever is pending."""
Decision = Action | Split | Reaction | PointDefence | Shares | TakeWound | Restore | Pick
Answer = Throw | Decree | Decision | Ruling


def refuse(reason: str) -> None:
    if reason:
        raise BadInputError(reason)
