"""A ship in a battle, in a row of figures and a few words on its rooms and crew."""

from collections.abc import Sequence
from typing import NamedTuple

from misjump.rules.combat.board import PartView, PersonView, ShipView
from misjump.rules.combat.rooms import part_title
from misjump.rules.combat.vessel import Status
from misjump.rules.ship import Ammunition
from misjump.rules.words import counted, listed, sentence, signed

_SHORT = {
    Ammunition.MISSILES: "Missiles",
    Ammunition.SMART_MISSILES: "Smart",
    Ammunition.NUCLEAR_MISSILES: "Nuclear",
    Ammunition.SAND: "Sand",
}


class ShipFigure(NamedTuple):
    title: str
    text: str
    share: float
    """How much is left, from 0 to 1."""
    is_low: bool
    left: int
    full: int = 0
    """For what can be worn down. Stores have none."""


def ship_figures(view: ShipView) -> tuple[ShipFigure, ...]:
    ship = view.ship
    figures = [
        ShipFigure(title, f"{now}/{full}{more}", _share(now, full), now < full, now, full)
        for title, now, full, more in (
            ("Hull", view.hull, ship.hull, ""),
            ("Structure", view.structure, ship.structure, ""),
            ("Armour", view.armour, ship.armour, ""),
            ("Thrust", view.thrust, ship.thrust, f" +{view.pushed}" if view.pushed else ""),
        )
    ]
    for kind, title in _SHORT.items():
        now, loaded = view.magazine.get(kind, 0), ship.magazine.get(kind, 0)
        if now or loaded:
            figures.append(ShipFigure(title, str(now), _share(now, loaded), not now, now))
    return tuple(figures)


def ship_remarks(view: ShipView) -> list[str]:
    """Whatever is out of the ordinary, the gravest first."""
    brief = view.brief
    remarks = (
        "" if view.status is Status.FIGHTING else str(view.status),
        "damage lands as the turn ends" if view.awaits_damage else "",
        "no Gunner, so she cannot fire" if view.lacks_gunner else "",
        f"pools {brief.pools}, Gunner {brief.gunner}, DEX {brief.dex}" if brief else "",
        f"leaking {counted(view.fuel_leak, 'ton')} an hour" * bool(view.fuel_leak and view.fuel),
        "half a hit on the M-drive" if view.half_hit else "",
        f"{counted(view.dodges, 'dodge')} left" if view.dodges else "",
        f"Tactics {signed(view.tactics)}" if view.tactics else "",
        view.docked_with and f"docked with {view.docked_with}",
        *(f"locked on {name}" for name in view.locked_on),
        *(f"jamming {name}" for name in view.jamming),
        f"{listed(view.point_defence, most=2)} on point defence" if view.point_defence else "",
        f"{view.cargo_lost}% of the cargo lost" if view.cargo_lost else "",
    )
    return [sentence(each) for each in remarks if each]


def damage(parts: Sequence[PartView], room: str) -> str:
    """``2 hits, sensors patched``: the part that the room is named for goes without saying."""
    return ", ".join(
        f"{'' if part.name == room else part_title(part.name)} {harm}".strip()
        for part in parts
        if (harm := counted(part.hits, "hit") if part.hits else "patched" if part.patched else "")
    )


def troubles(person: PersonView) -> str:
    state = "" if person.bound_for and person.state == "on the move" else person.state
    going = f"→ {part_title(person.bound_for)}" if person.bound_for else ""
    roles = f"{len(person.posts)} roles {signed(person.penalty)}" if person.penalty else ""
    return ", ".join(filter(None, (going, state, roles)))


def _share(now: int, full: int) -> float:
    return min(1, now / full) if full else float(now > 0)
