"""What a ship can do about an attack as it comes: dodge, fire sand, raise a screen."""

from misjump.fields import CrewName, MountName, ShipName
from misjump.frozen import frozen
from misjump.rules.checks import DM, total_dm
from misjump.rules.combat.answers import Reaction
from misjump.rules.combat.asks import Incoming, Option, ReactionAsk
from misjump.rules.combat.rooms import CO_PILOT
from misjump.rules.combat.ruleset import Harm, Task
from misjump.rules.combat.state import Defence, Fight, Shot, Step
from misjump.rules.combat.steps import Check, Choice, PilotCheck, Roll
from misjump.rules.combat.task_dms import best_skill
from misjump.rules.combat.vessel import Order, Vessel
from misjump.rules.dice import Dice
from misjump.rules.ship import Ammunition, Role, Weapon

_SAND, _SANDCASTER = Ammunition.SAND, Weapon.SANDCASTER
_DEFENCES, _NEVER = tuple(Defence), Order.NEVER


def harms(fight: Fight, shot: Shot) -> list[Harm]:
    """What is about to reach the target. Missiles being launched are not yet."""
    if shot.mount or shot.ammunition is None:
        return [fight.rules.beams[beam] for beam in shot.beams]
    return [fight.rules.missiles[shot.ammunition]]


def missile_name(kind: Ammunition) -> str:
    return kind.removesuffix("s")


def screen_operator(fight: Fight, vessel: Vessel) -> tuple[str, int] | None:
    """The Captain or Gunner who is best with screens, and their skill."""
    if vessel.brief:
        return "", vessel.brief.gunner
    skilled = [
        (name, level)
        for name, hand in vessel.crew.items()
        if hand.able
        and any(post.role in (Role.CAPTAIN, Role.GUNNER) for post in hand.posts)
        and (level := best_skill(fight.rules, hand.character, Task.SCREENS)[1]) is not None
    ]
    return max(skilled, key=lambda operator: operator[1], default=None)


def incoming(fight: Fight, ship: str) -> list[Shot]:
    """The attack under way, or else those of a volley that are aimed at this ship."""
    shots = (fight.shot,) if fight.shot else fight.volley
    return [shot for shot in shots if shot.target == ship]


class _Reacting(Check):
    against: str
    """The attacker's mount, if the shot is one of a volley."""

    def run(self, fight: Fight) -> bool:
        return bool(self._shots(fight)) and fight.vessels[self.ship].can_act(self.who)

    def shot(self, fight: Fight) -> Shot:
        return self._shots(fight)[0]

    def _shots(self, fight: Fight) -> list[Shot]:
        return [shot for shot in incoming(fight, self.ship) if self.against in ("", shot.mount)]


@frozen
class Dodge(_Reacting, PilotCheck):
    against: str = ""

    def deed(self, fight: Fight) -> str:
        return f"dodges {self.against}".strip()

    def is_led(self, fight: Fight) -> bool:
        """Someone who is Co-Pilot as an extra role keeps it for a go that is still to come."""
        hand = fight.vessels[self.ship].crew[self.who]
        own = hand.posts[0].role if hand.posts else Role.CO_PILOT
        return own is Role.CO_PILOT or own in hand.had_go

    def outcome(self, fight: Fight, effect: int) -> str:
        self.shot(fight).dodged = effect >= 0
        return "The attack is harder for it." if effect >= 0 else "It makes no difference."


@frozen
class Sand(_Reacting):
    mount: MountName
    against: str = ""
    secret = False

    def deed(self, fight: Fight) -> str:
        return f"fires sand from {self.mount}"

    def is_led(self, fight: Fight) -> bool:
        """Only where sand is all that their mount can fire."""
        weapons = fight.vessels[self.ship].mount(self.mount).weapons
        return weapons.count(_SANDCASTER) == len(weapons)

    def dms(self, fight: Fight) -> list[DM]:
        vessel = fight.vessels[self.ship]
        return vessel.dms(fight.rules, self.who, Task.TURRET, self.mount, self.is_led(fight))

    def outcome(self, fight: Fight, effect: int) -> str:
        self.shot(fight).sanded = effect >= 0
        return "The cloud is in the way." if effect >= 0 else "The cloud goes wide."


class SandCloud(Roll):
    incidental = True

    def deed(self, fight: Fight) -> str:
        return "has sand in the beam's way"

    def dice(self, fight: Fight) -> Dice:
        return fight.rules.sand_stops

    def resolve(self, fight: Fight, total: int) -> str:
        fight.attack.stopped += max(0, total)
        return f"It stops {total}."


class ScreenRoll(SandCloud):
    def deed(self, fight: Fight) -> str:
        return "takes the hit on its screen"

    def dice(self, fight: Fight) -> Dice:
        return fight.rules.screen_stops

    def dms(self, fight: Fight) -> list[DM]:
        operator = screen_operator(fight, fight.vessels[self.ship])
        return [DM("Gunner (screens)", operator[1])] if operator else []


@frozen
class React(Step):
    """Finds the next defence that the ship could use against what is coming."""

    ship: ShipName

    def run(self, fight: Fight) -> bool:
        vessel = fight.vessels[self.ship]
        means = (vessel.dodges, vessel.magazine.get(_SAND), vessel.ship.screens)
        for defence, has_means, order in zip(_DEFENCES, means, vessel.orders, strict=False):
            if not has_means or order is _NEVER or not _answerable(fight, vessel, defence):
                continue
            if (who := _defender(fight, vessel, defence)) is not None:
                fight.agenda += (self, Defend(self.ship, who, defence))
                break
        return False


@frozen
class Defend(Choice[Reaction]):
    """One person chooses which shot to answer."""

    who: CrewName
    defence: Defence
    answered_by = Reaction

    def run(self, fight: Fight) -> bool:
        vessel, place = fight.vessels[self.ship], _DEFENCES.index(self.defence)
        if _defender(fight, vessel, self.defence) != self.who:
            return False
        if not _answerable(fight, vessel, self.defence):
            return False
        if vessel.orders[place] is Order.ALWAYS:
            self.take(fight, self.against_heaviest(fight))
        return vessel.orders[place] is Order.ASK

    def against_heaviest(self, fight: Fight) -> Reaction:
        shots = _answerable(fight, fight.vessels[self.ship], self.defence)
        if shots[1:]:
            return Reaction(max(shots, key=lambda shot: _dice_in(harms(fight, shot))).mount)
        return Reaction(shots[0].mount)

    def ask(self, fight: Fight) -> ReactionAsk:
        vessel, shots = fight.vessels[self.ship], incoming(fight, self.ship)
        answerable, check = _answerable(fight, vessel, self.defence), self._check(fight, "")
        return ReactionAsk(
            *self.heading(fight, f"{self.who or self.ship} answers the fire of {shots[0].ship}"),
            defence=self.defence,
            attacker=shots[0].ship,
            shots=tuple(
                Incoming(each.mount, each.beams, each.ammunition, each.dodged, each in answerable)
                for each in shots
            ),
            odds=check.odds(fight) if check else None,
        )

    def refusal(self, fight: Fight, answer: Reaction) -> str:
        shots = _answerable(fight, fight.vessels[self.ship], self.defence)
        is_legal = answer.against is None or answer.against in [shot.mount for shot in shots]
        return "" if is_legal else "that is not a shot that can be answered"

    def take(self, fight: Fight, answer: Reaction) -> None:
        vessel, shots = fight.vessels[self.ship], incoming(fight, self.ship)
        if answer.against is None:
            for shot in shots:
                shot.answered += (self.defence,) * (self.defence not in shot.answered)
            if not shots[0].mount:
                fight.passed_up += (self.defence,)
            return
        shot = next(each for each in shots if each.mount == answer.against)
        shot.answered += (self.defence,)
        check = self._check(fight, shot.mount)
        if check is None:
            shot.screened = True
            return
        if self.defence is Defence.DODGE:
            vessel.dodges -= 1
        else:
            vessel.magazine[_SAND] -= 1
        fight.agenda.append(check)

    def _check(self, fight: Fight, against: str) -> Check | None:
        if self.defence is Defence.DODGE:
            return Dodge(self.ship, self.who, against)
        sand = _sand_by(fight, fight.vessels[self.ship]) if self.defence is Defence.SAND else None
        return sand and Sand(self.ship, self.who, sand.mount, against)


def _answerable(fight: Fight, vessel: Vessel, defence: Defence) -> list[Shot]:
    def works_on(harm: Harm) -> bool:
        if defence is Defence.SCREEN:
            return harm.screen in vessel.ship.screens
        return harm.sand or defence is Defence.DODGE

    return [
        shot
        for shot in incoming(fight, vessel.name)
        if defence not in shot.answered and any(map(works_on, harms(fight, shot)))
    ]


def _defender(fight: Fight, vessel: Vessel, defence: Defence) -> str | None:
    """None if the ship lacks the means, or anyone to use them."""
    if not vessel.fights:
        return None
    if defence is Defence.SCREEN:
        operator = screen_operator(fight, vessel)
        return operator[0] if operator else None
    if defence is Defence.SAND:
        sand = _sand_by(fight, vessel) if vessel.magazine.get(_SAND) else None
        return sand.who if sand else None
    dodge = dodge_by(vessel)
    return dodge.who if vessel.dodges and isinstance(dodge, Dodge) else None


def _sand_by(fight: Fight, vessel: Vessel) -> Sand | None:
    """The best of the Gunners who have a working sandcaster."""
    ready = [
        Sand(vessel.name, who, mount.name)
        for mount in vessel.ship.mounts
        if _SANDCASTER in mount.weapons
        and vessel.works(mount.name)
        and (who := vessel.gunner(mount.name)) is not None
    ]
    if ready[1:]:
        return max(ready, key=lambda sand: total_dm(sand.dms(fight)))
    return ready[0] if ready else None


def _dice_in(coming: list[Harm]) -> int:
    return sum(harm.damage.count for harm in coming if isinstance(harm.damage, Dice))


def dodge_by(vessel: Vessel) -> Dodge | str:
    """The check that a dodge would be, or why the ship cannot."""
    if vessel.brief:
        return "a ship in brief does not dodge"
    if not vessel.has_bridge:
        return "the bridge is disabled"
    who = vessel.holder(CO_PILOT)
    return "there is no Co-Pilot" if who is None else Dodge(vessel.name, who)


def option(fight: Fight, name: str, title: str, check: Check | str) -> Option:
    """From the check that it would take, or from the reason why it cannot be done."""
    if isinstance(check, str):
        return Option(name, title, None, check)
    return Option(name, title, check.odds(fight), who=check.who)
