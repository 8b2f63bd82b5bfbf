"""What a role card says of each role: its options, by their letters on the screen, and tables."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from misjump.frozen import frozen
from misjump.handouts.output.paper import Table
from misjump.rules.asks import dice_call
from misjump.rules.character import Character
from misjump.rules.checks import DM
from misjump.rules.combat.answers import Deed
from misjump.rules.combat.asks import Odds
from misjump.rules.combat.board import odds_at
from misjump.rules.combat.prompts import actions, points
from misjump.rules.combat.prompts.actions import LETTERS
from misjump.rules.combat.prompts.prompt import Option
from misjump.rules.combat.rooms import part_title
from misjump.rules.combat.ruleset import BANDS, CombatRules, Harm
from misjump.rules.combat.vessel import Vessel
from misjump.rules.posts import Post
from misjump.rules.ship import Ammunition, Mount, MountKind, Role, Ship, System, Weapon
from misjump.rules.words import counted, listed, sentence, signed

_NONE = "–"
_ON_SCREEN = ""
"""A defence has no letter of its own: the screen gives one to each shot, or each gun."""


class Section(NamedTuple):
    """One question that they will be asked."""

    heading: str
    options: tuple[Option, ...]


class Duties(NamedTuple):
    go: Section | None
    reactions: tuple[Option, ...] = ()
    tables: tuple[Table, ...] = ()


@frozen
class Holder:
    """Someone at one of their posts."""

    rules: CombatRules
    ship: Ship
    character: Character
    post: Post
    posts: tuple[Post, ...]

    @property
    def odds(self) -> list[Odds]:
        return [*odds_at(self.rules, self.ship, self.character, self.post, self.posts).values()]

    def needs(self, odds: Odds, *more: DM) -> str:
        return dice_call(self.rules.check, odds.dm + sum(dm.value for dm in more))


def duties_of(holder: Holder) -> Duties:
    return _ROLES[holder.post.role](holder)


def _by_margin(title: str, rows: Sequence[tuple[int, int]], word: Callable[[int], str]) -> Table:
    """Each row holds up to the next, and the first also covers anything worse."""
    spans = [
        f"{signed(low)} to {signed(high - 1)}" if high - 1 > low else signed(low)
        for (low, _), (high, _) in pairwise(rows)
    ]
    spans[0] = f"{signed(rows[1][0] - 1)} or worse"
    spans.append(f"{signed(rows[-1][0])} or better")
    results = (word(value) for _, value in rows)
    return Table(("Over or under by", title), list(zip(spans, results, strict=True)))


def _captain(holder: Holder) -> Duties:
    tactics, leadership = map(holder.needs, holder.odds)
    moves = "Each point over or under moves the whole crew's initiative, for this turn."
    helps = "Name one of the crew. Their own action this turn takes the DM in the table."
    options = (
        Option(LETTERS[Deed.TACTICS], "Use Tactics", moves, tactics),
        Option(LETTERS[Deed.LEADERSHIP], "Lead someone", helps, leadership),
    )
    chain = _by_margin("Their DM", holder.rules.task_chain.rows, signed)
    return Duties(Section("Captain: first in each turn, one of", options), tables=(chain,))


def _pilot(holder: Holder) -> Duties:
    rules, (needs,) = holder.rules, map(holder.needs, holder.odds)
    thrust = Vessel.of(holder.ship, "").thrust(rules)
    damaged = f" ({holder.ship.thrust} once repaired)" if thrust < holder.ship.thrust else ""
    helps = f"1 Thrust a gun. Beat it for {signed(rules.task_chain.dm(1))}; a failure hinders."
    resisted = signed(rules.dm.docking_resisted.value)
    docks = f"1 Thrust, at Adjacent. If resisted, opposed at {resisted}."
    options = (
        Option(points.CLOSE, "Close", "It adds up from turn to turn, with the other ship's."),
        Option(points.RUN, "Run", "Open the range beyond Distant, and you are away."),
        Option(points.DODGE, "Keep it for dodging", "Each point lets the Co-Pilot try one dodge."),
        Option(points.LINE_UP, "Line up a gun", helps, needs),
        Option(points.DOCK, "Dock", docks, needs),
    )
    costs = [(band.title(), str(rules.thrust_to_leave[band])) for band in BANDS]
    go = Section(f"Pilot: after the Captain, share out Thrust {thrust}{damaged}", options)
    return Duties(go, tables=(Table(("Range", "Thrust to leave it"), costs),))


def _co_pilot(holder: Holder) -> Duties:
    (needs,), dodged = map(holder.needs, holder.odds), signed(holder.rules.dm.dodged.value)
    does = (
        f"You see the whole volley, and pick one gun's beams or one missile to take {dodged}. "
        "Each try spends 1 of the Thrust that the Pilot left you, even if it fails."
    )
    return Duties(None, (Option(_ON_SCREEN, "Dodge a shot", does, needs),))


def _engineer(holder: Holder) -> Duties:
    rules, (repair, push) = holder.rules, holder.odds
    patches = (
        "In its room. One hit comes off until the battle ends. With two hits it "
        f"{holder.needs(repair, rules.dm.second_hit)}; three are beyond you."
    )
    pushes = (
        f"At the drive. Each point over, up to {holder.ship.thrust}, is +1 Thrust next turn. "
        "Then roll the same again: a failure is half a hit on the drive."
    )
    options = (
        Option(LETTERS[Deed.REPAIR], "Repair a system", patches, holder.needs(repair)),
        Option(LETTERS[Deed.PUSH], "Push the M-drive", pushes, holder.needs(push)),
    )
    parts = (*System, *dict.fromkeys(mount.kind for mount in holder.ship.mounts))
    hits = [
        (sentence(part_title(part)), *map(sentence, rules.systems[part].effects[:2]))
        for part in parts
    ]
    go = Section("Engineer: on your initiative, one of", options)
    return Duties(go, tables=(Table(("System", "One hit", "Two hits"), hits),))


def _medic(holder: Holder) -> Duties:
    rules, (odds,) = holder.rules, holder.odds
    does = (
        "On someone in your room, once for each wound. A failure does no harm. "
        f"On yourself it {holder.needs(odds, rules.dm.own_patient)}."
    )
    aid = Option(LETTERS[Deed.FIRST_AID], "First aid", does, holder.needs(odds))
    times = [(f"Within {counted(turns, 'turn')}", str(times)) for turns, times in rules.first_aid]
    table = Table(("After the wound", "Each point over restores"), times)
    return Duties(Section("Medic: when someone is hurt, or you speak up", (aid,)), (), (table,))


def _sensors(holder: Holder) -> Duties:
    dm, (lock, jam) = holder.rules.dm, holder.odds
    locks = (
        f"Attacks on that ship get {signed(dm.locked_on.value)} until your next go. "
        f"On a stealthy hull it {holder.needs(lock, dm.stealth)}."
    )
    jams = f"All its attacks take {signed(dm.jammed.value)} until your next go."
    options = (
        Option(LETTERS[Deed.LOCK], "Lock on", locks, holder.needs(lock)),
        Option(LETTERS[Deed.JAM], "Jam a ship", jams, holder.needs(jam)),
        Option(
            LETTERS[Deed.JAM_MISSILES],
            "Jam smart missiles",
            f"One goes astray. {_going_on(holder.rules)}",
            holder.needs(jam, dm.jamming_missiles),
        ),
    )
    return Duties(Section("Sensors: on your initiative, one of", options))


def _gunner(holder: Holder) -> Duties:
    rules, ship, (needs,) = holder.rules, holder.ship, map(holder.needs, holder.odds)
    mount = Vessel.of(ship, "").mount(holder.post.room)
    beams = Counter(weapon for weapon in mount.weapons if weapon in rules.beams)
    racks = mount.weapons.count(Weapon.MISSILE_RACK) * rules.missiles_per_rack[mount.kind]
    guns = [
        f"{counted(count, beam)} ({_damage(rules.beams[beam], mount)}{' each' * (count > 1)})"
        for beam, count in beams.items()
        if beam is not Weapon.SANDCASTER
    ]
    fired = listed([*guns, *[counted(racks, "missile")] * bool(racks)], most=4)
    fire = Option(actions.FIRE_ALL, "Fire", f"{fired}, on one roll.", "by range" if guns else needs)
    options, name = [fire] if fired else [], actions.beams_name(rules, beams.elements())
    if guns and racks:
        guided = "A better roll guides them better."
        options += [
            Option(actions.FIRE_BEAMS, f"{name} alone", "It saves your missiles.", "by range"),
            Option(actions.FIRE_MISSILES, "Missiles alone", guided, needs),
        ]
    reactions = []
    if mount.kind is MountKind.TURRET and not rules.lasers.isdisjoint(beams):
        stops = f"In place of attacking, stop a missile. {_going_on(rules)}"
        reactions.append(Option(_ON_SCREEN, "Point defence", stops, needs))
    if Weapon.SANDCASTER in beams:
        does = f"Sand does damage {rules.beams[Weapon.SANDCASTER].damage}, for a canister."
        title = f"{name} and sand" if guns else "Sand as a weapon"
        options.append(Option(actions.FIRE_SAND, title, does, "by range"))
        canisters = counted(ship.magazine.get(Ammunition.SAND, 0), "canister")
        weakens = f"Even after attacking, take {rules.sand_stops} off each beam of a shot"
        reactions.append(
            Option(_ON_SCREEN, "Fire sand", f"{weakens}. You have {canisters}.", needs)
        )
    heading = f"Gunner in {mount.name}: " + ("one of" if options else "it has no weapons")
    tables = (_ranges(holder, list(beams), bool(racks)),) if mount.weapons else ()
    return Duties(Section(heading, tuple(options)), tuple(reactions), tables)


def _ranges(holder: Holder, beams: Sequence[Weapon], has_missiles: bool) -> Table:
    rules, (odds,) = holder.rules, holder.odds
    rows = []
    for band in BANDS:
        dms = (rules.range_dms[beam].get(band) for beam in beams)
        cells = [holder.needs(odds, dm).removeprefix("needs ") if dm else _NONE for dm in dms]
        turns = rules.missile_turns.get(band)
        flight = [counted(turns, "turn") if turns else _NONE] * has_missiles
        rows.append((band.title(), *cells, *flight))
    names = (sentence(beam.removesuffix("caster")) for beam in beams)
    return Table(("Range", *names, *["Missiles"] * has_missiles), rows)


def _damage(harm: Harm, mount: Mount) -> str:
    dice = (mount.kind is MountKind.BAY and harm.bay_damage) or harm.damage
    return f"{dice} and rads" if harm.radiation else str(dice)


def _going_on(rules: CombatRules) -> str:
    return f"Go on, at a further {signed(rules.dm.further_missile.value)} each, until you fail."


_ROLES = {
    Role.CAPTAIN: _captain,
    Role.PILOT: _pilot,
    Role.CO_PILOT: _co_pilot,
    Role.ENGINEER: _engineer,
    Role.GUNNER: _gunner,
    Role.MEDIC: _medic,
    Role.SENSORS: _sensors,
}
