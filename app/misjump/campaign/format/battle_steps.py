"""What a saved battle has still to do, each step under a name that never changes."""

from collections.abc import Callable
from dataclasses import fields

from misjump.campaign.format.battle_ships import mount_names, read_post, write_post
from misjump.campaign.format.values import read_count
from misjump.files.node import Node
from misjump.files.yaml_writing import Inline
from misjump.rules.combat import (
    defences,
    duties,
    escape,
    goes,
    gunnery,
    hits,
    missiles,
    piloting,
    pools,
    turn,
    wounds,
)
from misjump.rules.combat.rooms import parts_of
from misjump.rules.combat.ruleset import Layer
from misjump.rules.combat.state import Fight, Step
from misjump.rules.combat.vessel import Vessel
from misjump.rules.dice import Dice
from misjump.rules.posts import Post
from misjump.rules.ship import MountKind, System, Weapon

# Each step's class, and the file's key for each of its fields in turn.
_STEPS: dict[str, tuple[Callable[..., Step], str]] = {
    "roll initiative": (turn.Initiative, "ship who"),
    "share the pools": (pools.Share, "ship"),
    "try to wake": (wounds.Waking, "ship person"),
    "declare point defence": (missiles.Declare, "ship"),
    "take a go": (goes.Go, "ship who post"),
    "split thrust": (piloting.Helm, "ship who"),
    "line up": (piloting.LineUp, "ship who mount"),
    "dock": (piloting.Dock, "ship who target"),
    "resist docking": (piloting.ResistDocking, "ship who target effect"),
    "tactics": (duties.Tactics, "ship who"),
    "leadership": (duties.Leadership, "ship who person"),
    "repair": (duties.Repair, "ship who part"),
    "push the drive": (duties.Push, "ship who"),
    "spare the drive": (duties.SpareDrive, "ship who"),
    "lock on": (duties.Lock, "ship who target"),
    "jam": (duties.Jam, "ship who target"),
    "jam a missile": (duties.JamMissile, "ship who stopped"),
    "first aid": (wounds.FirstAid, "ship who person"),
    "share out healing": (wounds.Healing, "ship person points"),
    "react": (defences.React, "ship"),
    "dodge": (defences.Dodge, "ship who"),
    "fire sand": (defences.Sand, "ship who mount"),
    "roll to hit": (gunnery.Attack, "ship who"),
    "roll for sand": (defences.SandCloud, "ship"),
    "roll for the screen": (defences.ScreenRoll, "ship"),
    "roll damage": (gunnery.DamageRoll, "ship who weapon"),
    "finish the attack": (gunnery.ShotOver, ""),
    "salvo arrives": (missiles.Arrival, "salvo"),
    "point defence": (missiles.ShootDown, "ship who mount salvo stopped"),
    "next missile": (missiles.NextMissile, "salvo"),
    "roll for a missile": (missiles.Impact, "ship salvo"),
    "roll location": (hits.Location, "ship hits internal"),
    "land hits": (hits.Landing, "ship place hits row"),
    "half a hit": (hits.HalfHit, "ship"),
    "roll fuel leak": (hits.FuelLeak, "ship"),
    "roll fuel lost": (hits.FuelLoss, "ship"),
    "roll cargo lost": (hits.CargoLoss, "ship"),
    "crew hit": (wounds.CrewHit, "ship radiation armour on_bridge"),
    "pick who is hurt": (wounds.PickVictim, "ship dice radiation"),
    "roll injury": (wounds.Injury, "ship person dice radiation"),
    "take a wound": (wounds.Wound, "ship person points"),
    "choose whether to jump": (escape.Leave, "ship"),
}
_NAMES = {kind: name for name, (kind, _) in _STEPS.items()}
_PART_OF_AN_ATTACK = (
    *(defences.React, defences.Dodge, defences.Sand, defences.SandCloud, missiles.Impact),
    *(gunnery.Attack, gunnery.DamageRoll, gunnery.ShotOver),
)
_READERS: dict[str, Callable[[Node], object]] = {
    **dict.fromkeys(("effect", "row"), Node.integer),
    **dict.fromkeys(("stopped", "points", "salvo", "armour"), read_count),
    **dict.fromkeys(("internal", "radiation", "on_bridge"), Node.flag),
    "hits": lambda node: node.integer(1, 3),
    "dice": lambda node: node.parsed(Dice.parse),
    "weapon": lambda node: node.member(Weapon),
    "place": lambda node: str(node.one_of((*Layer, *System, *MountKind))),
}


def write_step(step: Step) -> Inline:
    name = _NAMES[type(step)]
    values = (vars(step)[field.name] for field in fields(step))
    written = Inline(step=name)
    for key, value in zip(_STEPS[name][1].split(), values, strict=True):
        if isinstance(value, Post):
            written[key] = write_post(value)
        elif value != "":
            written[key] = str(value) if isinstance(value, Dice) else value
    return written


def read_step(node: Node, fight: Fight) -> Step:
    kind, keys = _STEPS[node["step"].one_of(_STEPS)]
    node.only("step", *keys.split())
    step = kind(*(_read_field(node, key, fight) for key in keys.split()))
    if isinstance(step, _PART_OF_AN_ATTACK) and fight.shot is None:
        raise node.error("this step is part of an attack, but 'attack' is missing")
    return step


def _read_field(node: Node, key: str, fight: Fight) -> object:
    if key in _READERS:
        return _READERS[key](node[key])
    if key in ("ship", "target"):
        return node[key].one_of(fight.vessels)
    return _read_aboard(node, key, fight.vessels[node["ship"].one_of(fight.vessels)])


def _read_aboard(node: Node, key: str, vessel: Vessel) -> object:
    if key == "post":
        return read_post(node[key], vessel.ship)
    # Nobody by name rolls for a ship in brief, or for a missile's damage.
    if key == "who" and key not in node.mapping() and (vessel.brief or node.get("weapon")):
        return ""
    known = {"mount": mount_names(vessel.ship), "part": parts_of(vessel.ship)}
    return node[key].one_of(known.get(key, tuple(vessel.crew)))
