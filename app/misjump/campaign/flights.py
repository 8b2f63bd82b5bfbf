"""The crew's ship inside its system, and the flights that a jump adds at each end."""

from dataclasses import replace

from misjump.atlas.atlas import Atlas
from misjump.atlas.world import World
from misjump.campaign.campaign import Campaign
from misjump.campaign.events import Flight
from misjump.campaign.log import LogEntry
from misjump.campaign.systems import system_at
from misjump.frozen import frozen
from misjump.rulebook.combat_rules import load_combat_rules
from misjump.rules.combat.ruleset import DESTROYED
from misjump.rules.combat.vessel import thrust_after_hits
from misjump.rules.hexes import Hex
from misjump.rules.jump.emergence import with_wrong_spot
from misjump.rules.jump.outcomes import GETS_THERE, Outcome
from misjump.rules.jump.plan import Conditions
from misjump.rules.jump.play import Jump, result
from misjump.rules.jump.result import Result
from misjump.rules.ship import Ship, System
from misjump.rules.spot import AT_JUMP_POINT, AT_MAINWORLD, IN_DEEP_SPACE, IN_PORT, Site, Spot
from misjump.rules.star_system import MAINWORLD, StarSystem

TUG_THRUST = 1
_PORTS_WITH_BERTHS = ("A", "B", "C", "D")


@frozen
class InSystem:
    """A ship at a spot in a system."""

    system: StarSystem
    world: World
    spot: Spot
    own_thrust: int

    @property
    def is_towed(self) -> bool:
        """A port that has berths has a tug."""
        return not self.own_thrust and mainworld_spot(self.world) == IN_PORT

    @property
    def thrust(self) -> int:
        return TUG_THRUST if self.is_towed else self.own_thrust

    @property
    def words(self) -> str:
        return self.spot.words(self.system)

    def spot_at(self, body_id: str) -> Spot:
        return mainworld_spot(self.world) if body_id == MAINWORLD else Spot(Site.BODY, body_id)

    def minutes_to(self, spot: Spot) -> int | None:
        """None if the ship cannot get there."""
        return self.spot.minutes_to(spot, self.system, self.thrust)

    def flight_out(self, conditions: Conditions) -> tuple[Spot, int]:
        """Where a jump in those conditions starts, and the minutes to get there."""
        end = self.spot.way_out(self.system, conditions.inside_diameters)
        if conditions.under_fire:
            # The battle's turns were its flight.
            return end, 0
        minutes = self.minutes_to(end)
        return (self.spot, 0) if minutes is None else (end, minutes)


def mainworld_spot(world: World | None) -> Spot:
    """Where a ship lies that is simply at this hex."""
    if world is None:
        return IN_DEEP_SPACE
    return IN_PORT if world.starport in _PORTS_WITH_BERTHS else AT_MAINWORLD


def working_thrust(ship: Ship) -> int:
    if ship.hits(System.POWER_PLANT) >= DESTROYED:
        return 0
    hits = ship.hits(System.M_DRIVE)
    return thrust_after_hits(load_combat_rules(), ship.thrust, hits) if hits else ship.thrust


def in_system(
    campaign: Campaign, atlas: Atlas, hex_: Hex | None, spot: Spot | None = None
) -> InSystem | None:
    """The crew's ship, as it is or would be there. None for an empty hex."""
    system, ship = system_at(campaign, atlas, hex_), campaign.ship
    if system is None or (world := atlas.world_at(system.hex)) is None:
        return None
    if spot is None:
        is_here = ship and ship.position == hex_ and ship.spot != IN_DEEP_SPACE
        spot = ship.spot if ship and is_here else IN_PORT
    if spot.is_at_mainworld:
        spot = mainworld_spot(world)
    thrust = working_thrust(ship) if ship else 1
    is_dry = ship and campaign.survival.plant_stopped and not ship.fuel
    return InSystem(system, world, spot, 0 if is_dry else thrust)


def ship_in_system(campaign: Campaign, atlas: Atlas) -> InSystem | None:
    """None too while it is in jump."""
    return None if campaign.transit else in_system(campaign, atlas, campaign.ship_hex)


def away_from_port(campaign: Campaign, atlas: Atlas) -> InSystem | None:
    """The ship, if it is in a system but not at the mainworld."""
    ship = campaign.ship
    if ship is None or ship.spot.is_at_mainworld or ship.spot == IN_DEEP_SPACE:
        return None
    return ship_in_system(campaign, atlas)


def jump_that_left_it(campaign: Campaign) -> LogEntry | None:
    """The ship's last jump, while it lies where that jump brought it out."""
    for entry in reversed(campaign.log):
        if entry.ship == campaign.aboard and (entry.jump or isinstance(entry.event, Flight)):
            came, ship = entry.jump, campaign.ship
            is_there = came and ship and (came.actual, came.spot) == (ship.position, ship.spot)
            return entry if is_there else None
    return None


def jump_result(campaign: Campaign, atlas: Atlas, jump: Jump) -> Result:
    """What comes of a jump that has nothing pending, from where the ship lies to where it stops."""
    came = result(jump, atlas)
    there = in_system(campaign, atlas, came.actual, AT_JUMP_POINT)
    if there:
        came = with_wrong_spot(came, jump, there.system, there.thrust)
    if not campaign.counts_fuel_and_flights:
        return came
    went_in, minutes_out = jump_start(campaign, atlas, jump)
    came = replace(came, minutes_out=minutes_out, days_to_fly_in=0)
    if came.spot or came.actual is None:
        return came
    if there is None:
        return replace(came, spot=IN_DEEP_SPACE)
    if came.outcome not in GETS_THERE:
        return replace(came, spot=went_in)
    port = there.spot_at(MAINWORLD)
    minutes_in = there.minutes_to(port)
    flown_to = None if minutes_in is None else port
    return replace(came, spot=AT_JUMP_POINT, minutes_in=minutes_in or 0, flown_to=flown_to)


def jump_start(campaign: Campaign, atlas: Atlas, jump: Jump) -> tuple[Spot, int]:
    """Where the drive fires, and the minutes of the flight there."""
    here = in_system(campaign, atlas, jump.plan.origin)
    spot, minutes = here.flight_out(jump.plan.conditions) if here else (IN_DEEP_SPACE, 0)
    # Even a jump from the ground leaves its berth.
    return AT_MAINWORLD if spot == IN_PORT else spot, minutes


def came_out_wrong(came: Result) -> Spot | None:
    """The spot, if a jump has ended in a system but not where any jump is aimed."""
    is_wrong = came.is_off_course or came.outcome in (
        Outcome.ASTROGATION_MISHAP,
        Outcome.INACCURATE,
    )
    return came.spot if is_wrong and came.spot != IN_DEEP_SPACE else None


def with_spots_settled(before: Campaign, after: Campaign, atlas: Atlas) -> Campaign:
    """A ship that an edit has moved without a jump is at the mainworld, and is berthed only if
    the map has a port for it there. So time can pass without the map being asked."""
    has_jumped = any(entry.jump for entry in after.log[len(before.log) :])
    were_at = {ship.name: ship.position for ship in before.ships}

    def settled(ship: Ship) -> Spot:
        if not after.counts_fuel_and_flights or ship.position is None:
            return IN_PORT
        is_put = were_at.get(ship.name, ship.position) != ship.position and not has_jumped
        world = atlas.world_at(ship.position)
        if is_put or (world and (ship.spot.is_at_mainworld or ship.spot == IN_DEEP_SPACE)):
            return mainworld_spot(world)
        # Its sector may be still loading, so only a charted hex is known to be empty.
        is_empty = not world and (atlas.is_charted(ship.position) or is_switched_on)
        return IN_DEEP_SPACE if is_empty else ship.spot

    is_switched_on = not before.counts_fuel_and_flights
    for ship in after.ships:
        if (spot := settled(ship)) != ship.spot:
            after = after.with_ship(replace(ship, spot=spot))
    return after
