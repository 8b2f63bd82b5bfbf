"""A fight as it is prepared: the ships that the players will meet, and how far off they start."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, NamedTuple

from misjump.fields import Between, Count, Form, Kept, Key, Modifier, MountName, Name
from misjump.frozen import frozen
from misjump.rules.character import Character
from misjump.rules.combat.intent import Intent
from misjump.rules.combat.ruleset import BANDS, Band
from misjump.rules.posts import BattleRoles
from misjump.rules.ship import Ship
from misjump.rules.words import signed

PLAYERS = "Players"
"""The side of the players' ship. An ally has it too."""
ENEMY = "Enemy"
Side = Annotated[str, Form("side")]
Pair = Annotated[tuple[str, str], Form("pair"), Key("between")]
"""Two ships' names."""
_Small = Annotated[int, Between(0, 99)]


@frozen
class Shares:
    """How an enemy in brief hands out its two pools of +1s."""

    guns: Mapping[MountName, Count] = field(default_factory=dict)
    """By mount, from both pools together."""
    initiative: Count = 0
    engineering: Count = 0
    whole_battle: bool = False
    """Keep these, and ask no more."""

    @property
    def total(self) -> int:
        return sum(self.guns.values()) + self.initiative + self.engineering


@frozen
class Brief:
    """What stands in for a crew."""

    first: Annotated[_Small, Kept.REQUIRED] = 2
    """The pool for its guns."""
    second: Annotated[_Small, Kept.REQUIRED] = 1
    """The pool for its guns, its initiative and its engineering."""
    gunner: Modifier = 1
    dex: _Small = 7
    engineer: _Small | None = None
    """Its DM to repair; None if it makes no repairs."""
    shares: Shares | None = None
    """Given only to share the pools once for the whole battle."""

    @property
    def pools(self) -> str:
        return f"{signed(self.first)}/{signed(self.second)}"

    def refusal(self, ship: Ship, shares: Shares) -> str:
        """Why the pools cannot be shared so; empty if they can."""
        if unknown := set(shares.guns) - {mount.name for mount in ship.mounts}:
            return f"{ship.name} has no mount called {min(unknown)}"
        if min(shares.initiative, shares.engineering, *shares.guns.values()) < 0:
            return "a share cannot be negative"
        if shares.initiative + shares.engineering > self.second:
            return f"initiative and engineering share the second number, which is {self.second}"
        if shares.total > self.first + self.second:
            return f"that is {shares.total} points, and the pools are {self.pools}"
        return ""


@frozen
class OtherShip:
    """Any ship but the players' own."""

    ship: Ship
    side: Annotated[Side, Kept.ALWAYS] = ENEMY
    range: Annotated[Band, Kept.ALWAYS] = Band.VERY_LONG
    """From the players' ship."""
    brief: Annotated[Brief | None, Kept.ALWAYS, Kept.ONE_LINE] = field(default_factory=Brief)
    """None for a ship with a full crew."""
    crew: Annotated[tuple[Character, ...], Kept.BY_NAME] = ()
    roles: Annotated[BattleRoles, Key("battle_roles")] = field(default_factory=dict)
    intent: Annotated[Intent | None, Kept.ONE_LINE] = None

    @property
    def name(self) -> str:
        return self.ship.name


class Limit(NamedTuple):
    """How many more turns under Thrust the players' ship needs to be clear to jump."""

    turns: Count = 6
    """To 100 diameters."""
    turns_to_10_diameters: Count = 0

    @property
    def inside_diameters(self) -> int | None:
        return 10 if self.turns_to_10_diameters else 100 if self.turns else None

    def after(self, turns: int = 1) -> "Limit":
        return Limit(*(max(0, each - turns) for each in self))


USUAL_LIMIT = Limit()


@frozen
class Encounter:
    name: Name
    ships: Annotated[tuple[OtherShip, ...], Kept.BY_NAME] = ()
    notes: str = ""
    ranges: Annotated[Mapping[Pair, Annotated[Band, Key("range")]], Kept.ONE_LINE] = field(
        default_factory=dict
    )
    """Between two of the other ships. Unless given, the longer of their two ranges."""
    enemy_plays_itself: bool = True
    limit: Annotated[Limit, Kept.ONE_LINE] = USUAL_LIMIT
    players_intent: Annotated[Intent | None, Kept.ONE_LINE] = None
    """For trials. At the table the players have minds of their own."""

    def range_between(self, one: OtherShip, other: OtherShip) -> Band:
        names = one.ship.name, other.ship.name
        given = self.ranges.get(names) or self.ranges.get((names[1], names[0]))
        return given or max(one.range, other.range, key=BANDS.index)
