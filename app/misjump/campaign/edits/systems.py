"""The referee's changes to a system, and the campaign's options for flying in one."""

from dataclasses import replace

from misjump.atlas.system.layout import is_clear_of
from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.universe import SystemChanges
from misjump.rules.hexes import Hex
from misjump.rules.star_system import LAST_ORBIT, Body, BodyChange, StarSystem

_UNCHANGED = BodyChange()


def change_of(campaign: Campaign, hex_: Hex, body_id: str) -> BodyChange:
    changes = campaign.systems.get(hex_)
    return changes.bodies.get(body_id, _UNCHANGED) if changes else _UNCHANGED


def orbits_for(system: StarSystem) -> list[float]:
    """Every whole and half orbit outside the star. Bodies may share one."""
    halves = (half / 2 for half in range(2 * LAST_ORBIT + 1))
    return [orbit for orbit in halves if is_clear_of(system.primary, orbit)]


def rename_body(campaign: Campaign, hex_: Hex, body: Body, name: str) -> Edit:
    """A blank name gives it back its numeral."""
    change = replace(change_of(campaign, hex_, body.id), name=" ".join(name.split()))
    return Edit(f"Rename {body.name}", _with_change(campaign, hex_, body, change))


def move_body(campaign: Campaign, hex_: Hex, body: Body, orbit: float) -> Edit:
    change = replace(change_of(campaign, hex_, body.id), orbit=orbit)
    moved = _with_change(campaign, hex_, body, change)
    return Edit(f"Move {body.name}", moved, merges=f"orbit {hex_} {body.id}")


def note_body(campaign: Campaign, hex_: Hex, body: Body, note: str) -> Edit:
    change = replace(change_of(campaign, hex_, body.id), note=note if note.strip() else "")
    noted = _with_change(campaign, hex_, body, change)
    return Edit(f"Note on {body.name}", noted, merges=f"note {hex_} {body.id}")


def restore_body(campaign: Campaign, hex_: Hex, body: Body) -> Edit:
    """Its name and orbit. Its note stays."""
    change = BodyChange(note=body.note)
    return Edit(f"Put {body.name} back", _with_change(campaign, hex_, body, change))


def set_stars_mask(campaign: Campaign, do_mask: bool) -> Edit:
    name = "Let stars mask worlds" if do_mask else "Stop stars masking worlds"
    return Edit(name, replace(campaign, stars_mask_worlds=do_mask))


def set_counting(campaign: Campaign, does_count: bool) -> Edit:
    name = f"{'Count' if does_count else 'Stop counting'} plant fuel and flights"
    return Edit(name, replace(campaign, counts_fuel_and_flights=does_count))


def _with_change(campaign: Campaign, hex_: Hex, body: Body, change: BodyChange) -> Campaign:
    systems = dict(campaign.systems)
    bodies = {**systems.get(hex_, SystemChanges({})).bodies, body.id: change}
    systems[hex_] = SystemChanges({id_: each for id_, each in bodies.items() if each != _UNCHANGED})
    return replace(campaign, systems={at: each for at, each in systems.items() if each.bodies})
