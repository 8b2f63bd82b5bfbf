"""Adding, changing, boarding, moving and removing ships. A refusal is a BadInputError."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from misjump.atlas.atlas import Atlas
from misjump.atlas.places import place_name
from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.log import LogEntry, Stage
from misjump.campaign.survival import Survival
from misjump.errors import BadInputError
from misjump.rulebook.ship_design import RESERVED_NAMES
from misjump.rules.calendar import Date
from misjump.rules.hexes import Hex
from misjump.rules.posts import BattleRoles, Post
from misjump.rules.ship import Ammunition, Mount, MountKind, Role, Ship, System, Weapon
from misjump.rules.words import counted

MOST_WEAPONS = {MountKind.TURRET: 3, MountKind.BAY: 1}
WEAPONS_FOR = {
    MountKind.TURRET: (
        *(Weapon.PULSE_LASER, Weapon.BEAM_LASER, Weapon.PARTICLE_BEAM),
        *(Weapon.MISSILE_RACK, Weapon.SANDCASTER),
    ),
    MountKind.BAY: (Weapon.PARTICLE_BEAM, Weapon.FUSION_GUN, Weapon.MESON_GUN, Weapon.MISSILE_RACK),
}
_USUAL_ROOMS = {Role.ENGINEER: System.M_DRIVE.value, Role.MEDIC: System.BRIDGE.value}


def add_ship(campaign: Campaign, ship: Ship) -> Edit:
    """The crew boards it only if they have no other."""
    check_ship(ship)
    _check_name_is_free(campaign, ship.name)
    added = replace(campaign, ships=(*campaign.ships, ship), aboard=campaign.aboard or ship.name)
    return Edit(f"Add {ship.name}", added)


def edit_ship(
    campaign: Campaign, old: Ship, new: Ship, mount_names: Mapping[str, str] | None = None
) -> Edit:
    """``mount_names`` takes each surviving mount's old name to its new one.

    Without it, a mount survives if it keeps its name.
    """
    check_ship(new)
    if new.name.casefold() != old.name.casefold():
        _check_name_is_free(campaign, new.name)
    if old.name == campaign.aboard:
        refuse_in_battle(campaign, "The ship cannot be edited")
        if new.position != old.position:
            refuse_in_jump(campaign, "be moved")
        kept = {mount.name: mount.name for mount in new.mounts}
        campaign = _with_posts_moved(campaign, old, kept if mount_names is None else mount_names)
    ships = tuple(new if ship.name == old.name else ship for ship in campaign.ships)
    campaign = replace(campaign, ships=ships)
    if new.name != old.name:
        campaign = _renamed(campaign, old.name, new.name)
    return Edit(f"Edit {new.name}", campaign)


def board_ship(campaign: Campaign, ship: Ship) -> Edit:
    """Gunners go to the new ship's mounts in order, as far as those go round."""
    if ship.name == campaign.aboard:
        raise BadInputError(f"The crew is already aboard {ship.name}.")
    refuse_in_jump(campaign, "be left")
    refuse_in_battle(campaign, "The ship cannot be left")
    return Edit(f"Board {ship.name}", _boarded(campaign, ship))


def remove_ship(campaign: Campaign, ship: Ship) -> Edit:
    """A crew that loses its ship boards the first of the others."""
    others = tuple(other for other in campaign.ships if other.name != ship.name)
    if ship.name == campaign.aboard:
        refuse_in_jump(campaign, "be removed")
        refuse_in_battle(campaign, "The ship cannot be removed")
        campaign = _boarded(campaign, others[0] if others else None)
    return Edit(f"Remove {ship.name}", replace(campaign, ships=others))


def move_ship(campaign: Campaign, atlas: Atlas, hex_: Hex) -> Edit:
    ship = ship_aboard(campaign)
    refuse_in_jump(campaign, "be moved")
    moved = campaign.with_ship(replace(ship, position=hex_))
    return Edit(f"Put {ship.name} at {place_name(atlas, hex_)}", moved)


def catch_up(campaign: Campaign, date: Date, ship: Ship | None) -> Edit:
    """Sets the date and the ship as given: no fuel is refined or lost in between."""
    check_catching_up(campaign)
    if ship:
        _check_fuel(ship)
        if ship.maintained and date.days_since(ship.maintained) < 0:
            raise BadInputError(f"The last maintenance cannot be later than the date, {date}.")
        campaign = campaign.with_ship(ship)
    return Edit("Set position, date and fuel", replace(campaign, date=date))


def check_catching_up(campaign: Campaign) -> None:
    refuse_in_jump(campaign, "be set by hand")
    refuse_in_battle(campaign, "The position, date and fuel cannot be set")


def ship_aboard(campaign: Campaign) -> Ship:
    if campaign.ship is None:
        raise BadInputError("The crew has no ship. Add one first.")
    return campaign.ship


def refuse_in_jump(campaign: Campaign, action: str) -> None:
    if campaign.transit is None:
        return
    if campaign.transit.stage is Stage.IN_JUMP:
        raise BadInputError(f"The ship cannot {action} while it is in jump.")
    raise BadInputError(f"The ship cannot {action} until you reveal where it is.")


def refuse_in_battle(campaign: Campaign, refusal: str) -> None:
    """A battle has its own copy of the ship and crew, which replaces theirs when it is closed."""
    if campaign.battle:
        raise BadInputError(f"{refusal} during a battle. End and close it first.")


def check_ship(ship: Ship) -> None:
    if not ship.name.strip():
        raise BadInputError("The ship needs a name.")
    _check_fuel(ship)
    if len(ship.mounts) > ship.hardpoints:
        raise BadInputError(
            f"A ship of {counted(ship.tons, 'ton')} has {counted(ship.hardpoints, 'hardpoint')}, "
            f"too few for {counted(len(ship.mounts), 'mount')}."
        )
    taken = set(RESERVED_NAMES)
    for mount in ship.mounts:
        _check_mount(mount)
        if mount.name.strip().casefold() in taken:
            raise BadInputError(f"Another part of the ship is already called '{mount.name}'.")
        taken.add(mount.name.strip().casefold())


def empty_magazines(ship: Ship) -> str:
    """A warning, if it has a missile rack or a sandcaster with nothing to fire."""
    weapons = {weapon for mount in ship.mounts for weapon in mount.weapons}
    loaded = {kind for kind, count in ship.magazine.items() if count}
    sand = {Ammunition.SAND}
    lacks = {
        "missiles for its racks": Weapon.MISSILE_RACK in weapons and loaded <= sand,
        "sand for its casters": Weapon.SANDCASTER in weapons and not loaded & sand,
    }
    empty = " and no ".join(words for words, is_so in lacks.items() if is_so)
    return f"No {empty}" if empty else ""


def free_name(wanted: str, taken: list[str]) -> str:
    """``Scout``, or ``Scout 2`` if there is one already."""
    used = {name.casefold() for name in taken}
    names = (wanted, *(f"{wanted} {number}" for number in range(2, len(used) + 2)))
    return next(name for name in names if name.casefold() not in used)


def posts_moved(roles: BattleRoles, ship: Ship, names: Mapping[str, str]) -> BattleRoles:
    """``names`` takes each of the ship's mounts that survives to its new name.

    A gunner whose mount is gone loses that post; anyone else in it goes to their usual room.
    """
    mounts = {mount.name for mount in ship.mounts}

    def moved(posts: tuple[Post, ...]) -> Iterator[Post]:
        for post in posts:
            if post.room not in mounts:
                yield post
            elif room := names.get(post.room) or _USUAL_ROOMS.get(post.role):
                yield Post(post.role, room)

    return {name: kept for name, posts in roles.items() if (kept := tuple(moved(posts)))}


def _check_fuel(ship: Ship) -> None:
    if ship.fuel > ship.tank:
        raise BadInputError(f"The tank holds only {counted(ship.tank, 'ton')} of fuel.")


def _check_mount(mount: Mount) -> None:
    if not mount.name.strip():
        raise BadInputError("Every mount needs a name.")
    if len(mount.weapons) > (most := MOST_WEAPONS[mount.kind]):
        raise BadInputError(f"{mount.name}: a {mount.kind} holds only {counted(most, 'weapon')}.")
    for weapon in mount.weapons:
        if weapon not in WEAPONS_FOR[mount.kind]:
            raise BadInputError(f"{mount.name}: a {weapon} does not fit a {mount.kind}.")


def _check_name_is_free(campaign: Campaign, name: str) -> None:
    for ship in campaign.ships:
        if ship.name.strip().casefold() == name.strip().casefold():
            raise BadInputError(f"There is already a ship called {ship.name}.")


def _boarded(campaign: Campaign, ship: Ship | None) -> Campaign:
    if left := campaign.ship:
        pairs = zip(left.mounts, ship.mounts if ship else (), strict=False)
        campaign = _with_posts_moved(campaign, left, {old.name: new.name for old, new in pairs})
    return replace(campaign, aboard=ship.name if ship else "", survival=Survival())


def _with_posts_moved(campaign: Campaign, ship: Ship, names: Mapping[str, str]) -> Campaign:
    roles = posts_moved(campaign.battle_roles, ship, names)
    return campaign if roles == campaign.battle_roles else replace(campaign, battle_roles=roles)


def _renamed(campaign: Campaign, old: str, new: str) -> Campaign:
    def follow(entry: LogEntry) -> LogEntry:
        return replace(entry, ship=new) if entry.ship == old else entry

    transit = campaign.transit
    return replace(
        campaign,
        aboard=new if campaign.aboard == old else campaign.aboard,
        transit=transit and replace(transit, entry=follow(transit.entry)),
        log=tuple(map(follow, campaign.log)),
    )
