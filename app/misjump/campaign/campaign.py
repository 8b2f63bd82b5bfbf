"""Everything that one table has, as a value. A change makes another, sharing what is the same."""

from collections.abc import Mapping
from dataclasses import field, replace
from typing import Annotated, NamedTuple

from misjump.atlas.sources.source import SectorSource
from misjump.campaign.jump_in_play import JumpInPlay
from misjump.campaign.log import LogEntry, Note, Transit
from misjump.campaign.plans import Plans
from misjump.campaign.rules_choice import RulesChoice
from misjump.campaign.survival import Survival
from misjump.campaign.universe import SystemChanges, Universe
from misjump.fields import CrewName, Form, Kept, ShipName
from misjump.frozen import frozen
from misjump.rules.calendar import Date
from misjump.rules.character import Character
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.encounter import Encounter
from misjump.rules.hexes import Hex, Place
from misjump.rules.posts import BattleRoles, Station
from misjump.rules.ship import Ship

FIRST_DAY = Date.of(1, 1105, hour=8)


@frozen
class Campaign:
    name: str
    date: Annotated[Date, Kept.REQUIRED] = FIRST_DAY
    sectors: Annotated[tuple[SectorSource, ...], Kept.REQUIRED] = (SectorSource(),)
    rules: Annotated[RulesChoice, Kept.ALWAYS] = field(default_factory=RulesChoice)
    crew: Annotated[tuple[Character, ...], Kept.BY_NAME] = ()
    stations: Mapping[Station, CrewName] = field(default_factory=dict)
    """Who works each jump station, by name."""
    battle_roles: BattleRoles = field(default_factory=dict)
    ships: Annotated[tuple[Ship, ...], Kept.BY_NAME] = ()
    aboard: ShipName = ""
    """The name of the ship that the crew is flying; empty only when there is none."""
    jump: JumpInPlay | None = None
    """The one being rolled. Once the drive fires, it is the transit."""
    transit: Transit | None = None
    secret_rolls: bool = False
    """The players' screen shows no rolls."""
    counts_fuel_and_flights: bool = False
    """The plant burns fuel, and flights in a system take time. Format 1 counted neither."""
    stars_mask_worlds: bool = False
    """A world inside its star's 100 diameters has its jump point on the star's limit."""
    survival: Survival = field(default_factory=Survival)
    notes: Mapping[Place, Annotated[Note, Kept.MERGED]] = field(default_factory=dict)
    hidden: Annotated[frozenset[Annotated[Hex, Form("place")]], Kept.ONE_LINE] = frozenset()
    """Worlds that the players' map leaves out."""
    encounters: Annotated[tuple[Encounter, ...], Kept.BY_NAME] = ()
    battle: Battle | None = None
    """The one being fought. The ship and crew take its results only when it is closed."""
    plans: Plans = field(default_factory=Plans)
    universe: Universe = field(default_factory=Universe)
    systems: Mapping[Place, Annotated[SystemChanges, Kept.MERGED]] = field(default_factory=dict)
    log: tuple[LogEntry, ...] = ()

    @property
    def ship(self) -> Ship | None:
        return next((ship for ship in self.ships if ship.name == self.aboard), None)

    @property
    def ship_hex(self) -> Hex | None:
        return self.ship.position if self.ship else None

    def character(self, name: str) -> Character | None:
        return next((character for character in self.crew if character.name == name), None)

    def with_ship(self, changed: Ship) -> "Campaign":
        """With the ship of that name replaced."""
        ships = tuple(changed if ship.name == changed.name else ship for ship in self.ships)
        return replace(self, ships=ships)


class Edit(NamedTuple):
    name: str
    """As it follows "Undo", such as ``Jump to Regina``."""
    campaign: Campaign
    merges: str = ""
    """Edits in a row with the same key here, such as each letter of a note, undo as one."""
