"""The middle of a role card: what that role can do, what it needs, and what comes of it."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from misjump.handouts.output.paper import Block, Heading, Paragraph, Table
from misjump.rules.character import Character
from misjump.rules.checks import DM, total_dm
from misjump.rules.combat.asks import Odds
from misjump.rules.combat.board import odds_at
from misjump.rules.combat.rooms import part_title, room_of, the
from misjump.rules.combat.ruleset import BANDS, CombatRules, Harm
from misjump.rules.combat.vessel import Vessel
from misjump.rules.posts import Post
from misjump.rules.ship import Ammunition, Mount, MountKind, Role, Ship, System, Weapon
from misjump.rules.words import counted, sentence, signed, whole_percent

Row = tuple[str, ...]
_NONE = "–"
_BANDS = tuple(band.title() for band in BANDS)


@dataclass(frozen=True)
class Holder:
    """Someone at one of their posts."""

    rules: CombatRules
    ship: Ship
    character: Character
    post: Post
    posts: tuple[Post, ...]

    @property
    def odds(self) -> dict[str, Odds]:
        return odds_at(self.rules, self.ship, self.character, self.post, self.posts)

    def needs(self, dm: int, with_chance: bool = False) -> str:
        """What the dice alone must show."""
        dice, least = self.rules.dice, self.rules.target - dm
        needs = "none" if least > dice.totals[-1] else f"{max(least, dice.totals[0])}+"
        return f"{needs}\n{self.chance(dm)}" if with_chance else needs

    def chance(self, dm: int) -> str:
        return whole_percent(self.rules.chance(dm))

    def check(self, title: str, odds: Odds, result: str, *more: DM) -> Row:
        dms = (*odds.dms, *more)
        dm = total_dm(dms)
        named = "\n".join(str(each).replace(" ", "\N{NO-BREAK SPACE}") for each in dms)
        return title, named, signed(dm), self.needs(dm), self.chance(dm), result


def role_blocks(holder: Holder) -> list[Block]:
    return _ROLES[holder.post.role](holder)


def _actions(heading: str, *rows: Row) -> list[Block]:
    header = ("Action", "Your DMs", "In all", "Roll", "Chance", "What it does")
    return [Heading(heading), Table(header, rows, numbers=(2, 3, 4))]


def _unrolled(title: str, result: str) -> Row:
    return title, "No roll", "", "", "", result


def _by_effect(title: str, rows: Sequence[tuple[int, int]], word: Callable[[int], str]) -> Table:
    """Each row holds up to the next, and the first also covers anything worse."""
    spans = [
        f"{signed(low)} to {signed(high - 1)}" if high - 1 > low else signed(low)
        for (low, _), (high, _) in pairwise(rows)
    ]
    spans[0] = f"{signed(rows[1][0] - 1)} or less"
    header = ("Your Effect", *spans, f"{signed(rows[-1][0])} or more")
    return Table(header, [(title, *(word(value) for _, value in rows))])


def _captain(holder: Holder) -> list[Block]:
    tactics, leadership = holder.odds.values()
    return [
        *_actions(
            "Each turn, one of",
            holder.check(
                "Tactics", tactics, "Your Effect, good or bad, goes on the crew's initiative."
            ),
            holder.check(
                "Leadership", leadership, "One other person takes the DM below on their next check."
            ),
        ),
        Paragraph("Both last for this turn only."),
        _by_effect("Their DM", holder.rules.task_chain.rows, signed),
    ]


def _pilot(holder: Holder) -> list[Block]:
    rules, (odds,) = holder.rules, holder.odds.values()
    forced = holder.check("Dock by force", odds, "", rules.dm.docking_resisted)
    thrust = Vessel.of(holder.ship, "").thrust(rules)
    damaged = f" ({holder.ship.thrust} once repaired)" if thrust < holder.ship.thrust else ""
    return [
        *_actions(
            f"Each turn, share out Thrust {thrust}{damaged}",
            _unrolled("Close, or open", "Any Thrust. It adds up from turn to turn, as below."),
            _unrolled("Dodge", "Each point lets the Co-Pilot try one dodge this turn."),
            holder.check(
                "Line up", odds, "1 Thrust for each mount. Its attack takes the DM below."
            ),
            holder.check("Dock", odds, "1 Thrust, once a turn, at Adjacent range."),
            (*forced[:3], _NONE, _NONE, "Against a ship that resists: beat its Pilot's roll."),
        ),
        _by_effect("The mount's DM", rules.task_chain.rows, signed),
        Table(
            ("Range", *_BANDS),
            [("Thrust to leave it", *(str(rules.thrust_to_leave[band]) for band in BANDS))],
        ),
    ]


def _co_pilot(holder: Holder) -> list[Block]:
    (odds,), dodged = holder.odds.values(), signed(holder.rules.dm.dodged.value)
    return [
        *_actions(
            "Against each attack",
            holder.check("Dodge", odds, f"One mount's beams, or one missile, take {dodged}."),
        ),
        Paragraph(
            "Each try spends a point of the Thrust that the Pilot gave you this turn, even if it "
            "fails. Choose before the attack is rolled."
        ),
    ]


def _engineer(holder: Holder) -> list[Block]:
    rules, (repair, push) = holder.rules, holder.odds.values()
    kinds = dict.fromkeys(mount.kind for mount in holder.ship.mounts)
    rooms = {each: sentence(part_title(room_of(each))) for each in System}
    hits = [
        (sentence(part_title(part)), room, *map(sentence, rules.systems[part].effects[:2]))
        for part, room in (*rooms.items(), *((kind, "Its own") for kind in kinds))
    ]
    return [
        *_actions(
            f"Each turn, one of (your room is {the(room_of(holder.post.room))})",
            holder.check("Repair", repair, "In its room. One hit comes off until the battle ends."),
            holder.check("At two hits", repair, "Three cannot be repaired.", rules.dm.second_hit),
            holder.check(
                "Push",
                push,
                f"At the M-drive. Your Effect, up to {holder.ship.thrust}, adds to the Pilot's "
                "next Thrust. Then roll again: a failure is half a hit on the drive.",
            ),
        ),
        Table(("System", "Room", "One hit", "Two hits"), hits),
    ]


def _medic(holder: Holder) -> list[Block]:
    rules, (odds,) = holder.rules, holder.odds.values()
    times = [
        (f"Within {counted(turns, 'turn')} of the wound", f"{times} × your Effect")
        for turns, times in rules.first_aid
    ]
    return [
        *_actions(
            f"Each turn, one of (your room is {the(room_of(holder.post.room))})",
            holder.check("First aid", odds, "On someone in your room. A failure does no harm."),
            holder.check("On yourself", odds, "The same.", rules.dm.own_patient),
        ),
        Table(("When", "Points of STR, DEX or END restored"), times),
        Paragraph(
            "Each wound can be treated successfully once. The unconscious can try to wake once "
            "both STR and DEX are above 0."
        ),
    ]


def _sensors(holder: Holder) -> list[Block]:
    dm, (lock, jam) = holder.rules.dm, holder.odds.values()
    return [
        *_actions(
            "Each turn, one of",
            holder.check(
                "Lock on",
                lock,
                f"Attacks and launches at that ship take {signed(dm.locked_on.value)}.",
            ),
            holder.check("Lock on stealth", lock, "The same, on a stealthy hull.", dm.stealth),
            holder.check("Jam a ship", jam, f"All its attacks take {signed(dm.jammed.value)}."),
            holder.check(
                "Jam missiles",
                jam,
                f"One smart missile is lost. {_going_on(holder.rules)}",
                dm.jamming_missiles,
            ),
        ),
        Paragraph(
            "A lock or a jamming lasts until your next go. With a hit on the sensors, you take "
            f"{signed(dm.damaged_sensors.value)}."
        ),
    ]


def _gunner(holder: Holder) -> list[Block]:
    rules, (odds,), dm = holder.rules, holder.odds.values(), holder.rules.dm
    mount = next(each for each in holder.ship.mounts if each.name == holder.post.room)
    beams = Counter(weapon for weapon in mount.weapons if weapon in rules.beams)
    racks = mount.weapons.count(Weapon.MISSILE_RACK)
    rows = [holder.check("Attack", odds, "One roll for the mount. Each beam adds its range DM.")]
    if mount.kind is MountKind.TURRET and any(rules.beams[each].laser for each in beams):
        stops = f"Declared in place of attacking. Stops a missile. {_going_on(rules)}"
        rows.append(holder.check("Point defence", odds, stops))
    if Weapon.SANDCASTER in beams:
        canisters = holder.ship.magazine.get(Ammunition.SAND, 0)
        weakens = f"Even after attacking. Takes {rules.sand_stops} off each beam of one attack"
        rows.append(
            holder.check("Fire sand", odds, f"{weakens}, for one of {canisters} canisters.")
        )
    if holder.ship.screens:
        rows.append(_unrolled("Screens", f"Stop {rules.screen_stops} + Gunner (screens)."))
    helps = (dm.locked_on, dm.dodged, dm.jammed, dm.damaged_mount, dm.disabled_bridge)
    weapons = [_beam(holder, mount, odds, each, count) for each, count in beams.items()]
    blocks = _actions("Each turn", *rows)
    if racks:
        turns = (rules.missile_turns.get(band) for band in BANDS)
        flights = (counted(each, "turn") if each else _NONE for each in turns)
        weapons.append(
            (
                counted(racks * rules.missiles_per_rack[mount.kind], "missile"),
                "Arrives in",
                *flights,
            )
        )
    if weapons:
        blocks.append(Table(("Weapon", "Damage", *_BANDS), weapons))
        blocks.append(Paragraph(f"Other DMs: {', '.join(map(str, helps))}.", is_small=True))
    else:
        blocks.append(Paragraph(f"{mount.name} has no weapons."))
    return blocks + (_missiles(holder) if racks else [])


def _beam(holder: Holder, mount: Mount, odds: Odds, weapon: Weapon, count: int) -> Row:
    dms = (holder.rules.range_dms[weapon].get(band) for band in BANDS)
    cells = (
        f"DM {signed(dm.value)}\n{holder.needs(odds.dm + dm.value, with_chance=True)}"
        if dm
        else _NONE
        for dm in dms
    )
    damage = _damage(holder.rules.beams[weapon], mount.kind) + ("\neach" if count > 1 else "")
    return counted(count, weapon), damage, *cells


def _missiles(holder: Holder) -> list[Block]:
    rules, magazine = holder.rules, holder.ship.magazine
    stock = [
        f"{magazine[kind]} {kind}, of {_damage(harm, MountKind.TURRET)} each"
        for kind, harm in rules.missiles.items()
        if magazine.get(kind)
    ]
    smart = f" Smart ones always hit on {rules.smart_missile_needs}+, and come round again."
    return [
        Paragraph(
            f"Aboard: {'; '.join(stock) or 'no missiles'}. They launch on your attack roll, with "
            f"no range DM.{smart if magazine.get(Ammunition.SMART_MISSILES) else ''}"
        ),
        _by_effect("Each missile hits on", rules.missile_needs.rows, "{}+".format),
    ]


def _damage(harm: Harm, kind: MountKind) -> str:
    dice = (kind is MountKind.BAY and harm.bay_damage) or harm.damage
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
