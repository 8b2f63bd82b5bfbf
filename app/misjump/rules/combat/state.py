"""The working state of a battle, which the steps change in place.

A Battle holds one that is never changed again: ``apply`` works on a copy. Trial battles skip the
copying, which is what makes a thousand of them quick.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Annotated, NamedTuple

from misjump.fields import Among, Between, Count, CrewName, Kept, Key, MountName, ShipName
from misjump.frozen import frozen
from misjump.rules.asks import Adjustment
from misjump.rules.combat.encounter import USUAL_LIMIT, Limit, Pair
from misjump.rules.combat.events import Event, Happened, OldReport, Verdict
from misjump.rules.combat.jump_out import JumpOut
from misjump.rules.combat.ruleset import Band, CombatRules
from misjump.rules.combat.vessel import Status, Vessel
from misjump.rules.ship import Ammunition, Weapon


class Phase(StrEnum):
    INITIATIVE = "initiative"
    START = "start of the turn"
    CAPTAINS = "captains"
    PILOTS = "pilots"
    CREW = "everyone else"
    MISSILES = "missiles"
    DAMAGE = "damage"
    END = "end of the turn"


class Ending(StrEnum):
    FOUGHT_OUT = "fought out"
    DRAWN = "drawn"
    JUMP = "jump"
    SURRENDER = "surrender"
    PARLEY = "parley"
    BOARDING = "boarding"
    CALLED_OFF = "called off"


class Defence(StrEnum):
    """In the order in which they are asked for, which is that of a ship's Orders."""

    DODGE = "dodge"
    SAND = "sand"
    SCREEN = "screen"


class Rolls(StrEnum):
    """A kind of dice that the table may leave to the program."""

    ENEMY = "enemy"
    INCIDENTAL = "incidental"
    DAMAGE = "damage"
    PLAYERS = "players"


USUAL_ROLLS = frozenset({Rolls.ENEMY, Rolls.INCIDENTAL})


Missile = Annotated[
    Ammunition, Among(tuple(each for each in Ammunition if each is not Ammunition.SAND))
]


class Gap(NamedTuple):
    """The range between two ships on different sides."""

    band: Annotated[Band | None, Key("range")]
    """None once they have opened beyond Distant."""
    closed: int = 0
    """Thrust spent towards the next band: positive inwards, negative outwards."""


class Salvo(NamedTuple):
    ship: ShipName
    target: ShipName
    kind: Missile
    missiles: Annotated[int, Key("count"), Between(0, 99_999)]
    needs: int
    launched: Count
    arrives: Count
    missed: Annotated[Count, Key("coming_round")] = 0
    """Smart missiles that have missed this turn and will come round again."""


_Salvos = dict[Annotated[Count, Key("salvo")], Annotated[Salvo, Kept.MERGED]]


class Line(NamedTuple):
    turn: int
    text: str
    public: str
    """What the players may read of it; empty if nothing."""


@dataclass(slots=True)
class Shot:
    """An attack, declared or under way: one mount's, or one missile's."""

    ship: ShipName
    target: ShipName
    mount: MountName = ""
    """Empty for a missile."""
    beams: tuple[Annotated[Weapon, Among("beams")], ...] = ()
    ammunition: Annotated[Missile | None, Key("missiles")] = None
    dodged: bool = False
    sanded: Annotated[bool, Key("through_sand")] = False
    screened: bool = False
    stopped: Annotated[Count, Key("damage_stopped")] = 0
    """Damage that sand and screens take off the beam being rolled."""
    results: tuple[str, ...] = ()
    """What each damage roll has scored so far."""
    who: CrewName = ""
    """Its Gunner."""
    answered: tuple[Defence, ...] = ()
    """Those that have been tried against it, or passed up."""


@frozen
class Step:
    """One thing on a battle's agenda. ``steps`` has its kinds."""

    def run(self, fight: "Fight") -> bool:
        """Do what needs no answer. True, with nothing changed, if it must wait for one."""
        raise NotImplementedError


@dataclass(slots=True)
class Fight:
    rules: Annotated[CombatRules, Kept.NEVER] = field(repr=False)
    name: str
    vessels: Annotated[dict[str, Vessel], Key("ships"), Kept.BY_NAME]
    """By name, the players' first."""
    gaps: Annotated[dict[Pair, Annotated[Gap, Kept.MERGED]], Key("ranges"), Kept.ONE_LINE]
    enemy_plays_itself: bool = True
    turn: Annotated[Count, Kept.ALWAYS] = 0
    phase: Phase = Phase.INITIATIVE
    agenda: Annotated[list[Step], Kept.ONE_LINE] = field(default_factory=list)
    """What is left of this phase, the next step last."""
    damage_to_come: Annotated[list[Step], Kept.ONE_LINE] = field(default_factory=list)
    """It waits for the damage phase."""
    shot: Annotated[Shot | None, Key("attack")] = None
    volley: Annotated[list[Shot], Key("declared"), Kept.ONE_LINE] = field(default_factory=list)
    """One ship's attacks that have been declared, and have yet to be rolled."""
    passed_up: tuple[Defence, ...] = ()
    """Against the rest of the salvo that is arriving."""
    salvos: Annotated[_Salvos, Key("missiles"), Kept.ONE_LINE] = field(default_factory=dict)
    adjustment: Annotated[Adjustment, Key("next_roll")] = field(default_factory=Adjustment)
    jump_out: Annotated[JumpOut | None, Key("jump")] = None
    stations_head_start: Count = 0
    """Minutes already worked, in a format 1 battle whose jump had a count but no course."""
    limit: Annotated[Limit, Kept.ONE_LINE] = USUAL_LIMIT
    last_out: Status | None = None
    """How the last ship to leave the fight left it."""
    program_rolls: frozenset[Rolls] = USUAL_ROLLS
    ending: Ending | None = None
    seed: int = 0
    """With ``thrown``, it settles every die that the program throws unasked."""
    thrown: Annotated[dict[str, Count], Kept.ONE_LINE] = field(default_factory=dict)
    """How many of each kind of roll have been made this turn."""
    old_reports: Annotated[tuple[OldReport, ...], Key("volleys"), Kept.ONE_LINE] = ()
    """Nothing adds to them. They are kept so that saving a format 1 battle loses nothing."""
    events: Annotated[list[Event], Kept.ONE_LINE] = field(default_factory=list)
    """Of this turn and the last."""
    last_roll: Annotated[Verdict | None, Kept.ONE_LINE] = None
    log: list[Line] = field(default_factory=list)
    keeps_log: Annotated[bool, Kept.NEVER] = True

    def copy(self) -> "Fight":
        return replace(
            self,
            vessels={name: vessel.copy() for name, vessel in self.vessels.items()},
            gaps=dict(self.gaps),
            agenda=list(self.agenda),
            damage_to_come=list(self.damage_to_come),
            shot=self.shot and replace(self.shot),
            volley=[replace(shot) for shot in self.volley],
            salvos=dict(self.salvos),
            thrown=dict(self.thrown),
            log=list(self.log),
            events=list(self.events),
        )

    @property
    def ours(self) -> Vessel:
        return next(iter(self.vessels.values()))

    @property
    def attack(self) -> Shot:
        assert self.shot is not None
        return self.shot

    def fighting(self) -> list[Vessel]:
        return [vessel for vessel in self.vessels.values() if vessel.fights]

    def pair(self, one: str, other: str) -> tuple[str, str]:
        """Their key in ``gaps``."""
        return (one, other) if (one, other) in self.gaps else (other, one)

    def band(self, one: str, other: str) -> Band | None:
        gap = self.gaps.get((one, other)) or self.gaps.get((other, one))
        return gap.band if gap else None

    def foes(self, vessel: Vessel) -> list[tuple[Vessel, Band]]:
        """The ships of other sides that it is still fighting, with their ranges."""
        return [
            (other, band)
            for other in self.vessels.values()
            if other.side != vessel.side
            and other.fights
            and (band := self.band(vessel.name, other.name))
        ]

    def next(self, steps: Iterable[Step]) -> None:
        """Put these, in their order, ahead of all else."""
        self.agenda.extend(list(steps)[::-1])

    def tell(self, text: str, about: Vessel | None = None) -> None:
        """Log a sentence. One that is ``about`` a ship is secret unless that is the players'."""
        if self.keeps_log:
            self.log.append(Line(self.turn, text, text if about is None or about.players else ""))

    def note(
        self,
        kind: Happened,
        ship: str,
        other: str = "",
        who: str = "",
        part: str = "",
        amount: int = 0,
        left: int = 0,
    ) -> None:
        if self.keeps_log:
            self.events.append(Event(self.turn, kind, ship, other, who, str(part), amount, left))

    def note_verdict(self, who: str, title: str, working: str, text: str) -> None:
        so_far = sum(event.turn == self.turn for event in self.events)
        self.last_roll = Verdict(self.turn, so_far, who, title, working, text)

    def undock(self, vessel: Vessel) -> None:
        if vessel.docked_with:
            self.vessels[vessel.docked_with].docked_with = vessel.docked_with = ""

    def retire(self, vessel: Vessel, status: Status) -> None:
        """Take a ship out of the fight, with the missiles that were chasing it."""
        vessel.status = self.last_out = status
        vessel.locks.clear()
        vessel.jams.clear()
        self.undock(vessel)
        self.salvos = {n: salvo for n, salvo in self.salvos.items() if salvo.target != vessel.name}
        self.tell(f"{vessel.name} is out of the fight: {status}.")
        self.note(Happened.LEFT, vessel.name, part=status)
