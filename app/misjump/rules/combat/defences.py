"""What a ship can do about an attack as it comes: dodge, fire sand, raise a screen."""

from dataclasses import dataclass

from misjump.fields import MountName
from misjump.rules.checks import DM, total_dm
from misjump.rules.combat.answers import Reaction
from misjump.rules.combat.asks import Option, ReactionAsk
from misjump.rules.combat.rooms import CO_PILOT
from misjump.rules.combat.ruleset import Harm, Task
from misjump.rules.combat.state import Fight, Shot
from misjump.rules.combat.steps import Check, Choice, Roll
from misjump.rules.combat.vessel import Order, Vessel, best_skill
from misjump.rules.dice import Dice
from misjump.rules.ship import Ammunition, Role, Weapon

_SAND, _SANDCASTER = Ammunition.SAND, Weapon.SANDCASTER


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


class Dodge(Check):
    def deed(self, fight: Fight) -> str:
        return "dodges"

    def dms(self, fight: Fight) -> list[DM]:
        vessel = fight.vessels[self.ship]
        return vessel.dms(fight.rules, self.who, vessel.pilot_task(fight.rules))

    def outcome(self, fight: Fight, effect: int) -> str:
        fight.attack.dodged = effect >= 0
        return "The attack is harder for it." if effect >= 0 else "It makes no difference."


@dataclass(frozen=True)
class Sand(Check):
    mount: MountName
    secret = False

    def deed(self, fight: Fight) -> str:
        return f"fires sand from {self.mount}"

    def dms(self, fight: Fight) -> list[DM]:
        return fight.vessels[self.ship].dms(fight.rules, self.who, Task.TURRET, self.mount)

    def outcome(self, fight: Fight, effect: int) -> str:
        fight.attack.sanded = effect >= 0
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


class React(Choice[Reaction]):
    """Each of ``_dodge``, ``_sand`` and ``_screen`` gives what would be done, or why it cannot."""

    answered_by = Reaction

    def run(self, fight: Fight) -> bool:
        vessel = fight.vessels[self.ship]
        has_means = vessel.dodges or vessel.magazine.get(_SAND) or vessel.ship.screens
        if not (has_means and vessel.fights and any(possible := self.possible(fight))):
            return False
        for can, order in zip(possible, vessel.orders, strict=False):
            if can and order is Order.ASK:
                return True
        self.take(fight, self._ordered(fight))
        return False

    def possible(self, fight: Fight) -> Reaction:
        vessel = fight.vessels[self.ship]
        return Reaction(
            not isinstance(self._dodge(vessel), str),
            not isinstance(self._sand(fight, vessel), str),
            not self._no_screen(fight, vessel),
        )

    def ask(self, fight: Fight) -> ReactionAsk:
        vessel, shot = fight.vessels[self.ship], fight.attack
        if shot.mount or shot.ammunition is None:
            title = f"{shot.ship} fires {shot.mount} at {self.ship}"
        else:
            title = f"A {missile_name(shot.ammunition)} from {shot.ship} reaches {self.ship}"
        return ReactionAsk(
            *self.heading(fight, title),
            attacker=shot.ship,
            dodge=option(fight, "", "Dodge", self._dodge(vessel)),
            sand=option(fight, "", "Fire sand", self._sand(fight, vessel)),
            screen=Option("", "Raise the screen", None, self._no_screen(fight, vessel)),
            ordered=self._ordered(fight),
            dodges_left=vessel.dodges,
            canisters_left=vessel.magazine.get(_SAND, 0),
        )

    def refusal(self, fight: Fight, answer: Reaction) -> str:
        ask = self.ask(fight)
        chosen = zip(answer, (ask.dodge, ask.sand, ask.screen), strict=True)
        return next((each.why_not for wanted, each in chosen if wanted and each.why_not), "")

    def take(self, fight: Fight, answer: Reaction) -> None:
        vessel = fight.vessels[self.ship]
        fight.attack.screened = answer.screen
        if answer.sand and isinstance(sand := self._sand(fight, vessel), Sand):
            vessel.magazine[_SAND] -= 1
            fight.agenda.append(sand)
        if answer.dodge and isinstance(dodge := self._dodge(vessel), Dodge):
            vessel.dodges -= 1
            fight.agenda.append(dodge)

    def _ordered(self, fight: Fight) -> Reaction:
        pairs = zip(self.possible(fight), fight.vessels[self.ship].orders, strict=False)
        return Reaction(*(can and order is Order.ALWAYS for can, order in pairs))

    def _dodge(self, vessel: Vessel) -> Dodge | str:
        return dodge_by(vessel) if vessel.dodges else "no Thrust is left for dodging"

    def _sand(self, fight: Fight, vessel: Vessel) -> Sand | str:
        if not vessel.magazine.get(_SAND):
            return "there are no sand canisters"
        if not any(harm.sand for harm in harms(fight, fight.attack)):
            return "sand does not stop this"
        ready = [
            Sand(self.ship, who, mount.name)
            for mount in vessel.ship.mounts
            if _SANDCASTER in mount.weapons
            and vessel.works(mount.name)
            and (who := vessel.gunner(mount.name)) is not None
        ]
        if len(ready) > 1:
            return max(ready, key=lambda sand: total_dm(sand.dms(fight)))
        return ready[0] if ready else "no working sandcaster has a Gunner"

    def _no_screen(self, fight: Fight, vessel: Vessel) -> str:
        screens = vessel.ship.screens
        if not screens or all(harm.screen not in screens for harm in harms(fight, fight.attack)):
            return "the ship has no screen against this"
        if screen_operator(fight, vessel) is None:
            return "neither the Captain nor a Gunner has Gunner (screens)"
        return ""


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
