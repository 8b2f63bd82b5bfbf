"""Crew hits, wounds, first aid and waking."""

from typing import Annotated

from misjump.fields import Count, Key
from misjump.frozen import frozen
from misjump.rules.character import Character
from misjump.rules.checks import DM
from misjump.rules.combat import health
from misjump.rules.combat.answers import Restore, TakeWound
from misjump.rules.combat.asks import RestoreAsk, WoundAsk
from misjump.rules.combat.events import Happened
from misjump.rules.combat.health import DEX, END, STR
from misjump.rules.combat.pools import lose_brief_crew
from misjump.rules.combat.rooms import BRIDGE
from misjump.rules.combat.ruleset import Task
from misjump.rules.combat.state import Fight, Step
from misjump.rules.combat.steps import Check, Choice, Person, Roll
from misjump.rules.combat.task_dms import for_each
from misjump.rules.combat.vessel import Hand, Vessel
from misjump.rules.dice import Dice
from misjump.rules.words import counted


def living(vessel: Vessel) -> list[str]:
    crew = vessel.crew.items()
    return [name for name, hand in crew if not (hand.unconscious and hand.character.is_dead)]


def room_hit(fight: Fight, vessel: Vessel, room: str) -> list[Step]:
    dice = fight.rules.room_damage
    inside = [name for name in living(vessel) if vessel.crew[name].room == room]
    return [Injury(vessel.name, name, dice, False) for name in inside]


def set_health(fight: Fight, vessel: Vessel, character: Character) -> None:
    """Put a changed character in their own place. Going down empties their station."""
    hand = vessel.crew[character.name]
    before = hand.character
    hand.become(character)
    if character.is_down:
        hand.unconscious, hand.moving, hand.changing_to, hand.failed_wakings = True, False, None, 0
        vessel.stand_down(character.name)
    if fight.keeps_log:
        state = "dead" if character.is_dead else "unconscious" if hand.unconscious else ""
        scores = f"{character.name} is at {health.condition(character)}"
        fight.tell(f"{scores}, and is {state}." if state else f"{scores}.", vessel)
        if rads := max(0, character.rads - before.rads):
            fight.note(Happened.IRRADIATED, vessel.name, who=character.name, amount=rads)
        if lost := sum(character.wounds.values()) - sum(before.wounds.values()):
            fight.note(Happened.HURT, vessel.name, who=character.name, part=state, amount=lost)


def first_aid_times(fight: Fight, hand: Hand) -> int:
    """Points for each point of Effect on their latest wound; 0 if first aid can do nothing."""
    if not hand.untreated or not health.healable(fight.rules, hand.character):
        return 0
    return fight.rules.first_aid_times(fight.turn - hand.untreated[-1])


@frozen
class CrewHit(Roll):
    """A roll on the crew damage table."""

    radiation: bool = False
    armour: Count = 0
    bridge: Annotated[bool, Key("on_bridge")] = False
    """For the bridge's first hit, where anything but "everyone" leaves it to the room."""
    incidental = True

    def run(self, fight: Fight) -> bool:
        vessel = fight.vessels[self.ship]
        if vessel.brief and not self.radiation and vessel.fights:
            lose_brief_crew(fight, vessel)
            return False
        return vessel.fights

    def deed(self, fight: Fight) -> str:
        return "takes a radiation hit" if self.radiation else "takes a crew hit"

    def dms(self, fight: Fight) -> list[DM]:
        return [DM("Armour", -self.armour)] if self.armour else []

    def resolve(self, fight: Fight, total: int) -> str:
        vessel, row = fight.vessels[self.ship], fight.rules.crew_damage.at(total, None)
        if self.bridge and not (row and row.everyone):
            fight.next(room_hit(fight, vessel, BRIDGE))
            return "Only those on the bridge are hurt."
        if row is None:
            return "Nobody is hit."
        if vessel.brief:
            lose_brief_crew(fight, vessel)
        elif row.everyone:
            fight.next(Injury(self.ship, who, row.dice, self.radiation) for who in living(vessel))
        else:
            fight.agenda.append(PickVictim(self.ship, row.dice, self.radiation))
        return "Everyone is hit." if row.everyone else "One of the crew is hit."


@frozen
class PickVictim(Roll):
    damage: Annotated[Dice, Key("dice")]
    radiation: bool
    incidental = True

    def run(self, fight: Fight) -> bool:
        names = living(fight.vessels[self.ship])
        if len(names) == 1:
            self.resolve(fight, 1)
        return len(names) > 1

    def deed(self, fight: Fight) -> str:
        return f"finds who is hit ({numbered(living(fight.vessels[self.ship]))})"

    def dice(self, fight: Fight) -> Dice:
        return Dice(1, len(living(fight.vessels[self.ship])))

    def resolve(self, fight: Fight, total: int) -> str:
        who = picked(living(fight.vessels[self.ship]), total)
        fight.agenda.append(Injury(self.ship, who, self.damage, self.radiation))
        return f"It is {who}."


@frozen
class Injury(Roll):
    who: Person
    damage: Annotated[Dice, Key("dice")]
    radiation: bool

    def run(self, fight: Fight) -> bool:
        return not fight.vessels[self.ship].crew[self.who].character.is_dead

    def deed(self, fight: Fight) -> str:
        return "is irradiated" if self.radiation else "is hit"

    def dice(self, fight: Fight) -> Dice:
        return self.damage

    def dms(self, fight: Fight) -> list[DM]:
        armour = fight.vessels[self.ship].crew[self.who].character.armour
        return [DM("Body armour", -armour)] if armour and not self.radiation else []

    def resolve(self, fight: Fight, total: int) -> str:
        vessel = fight.vessels[self.ship]
        character = vessel.crew[self.who].character
        if total <= 0:
            return "None of it gets through."
        if self.radiation:
            rads = total * fight.rules.rads_per_point
            sick = health.irradiated(fight.rules, character, character.rads + rads)
            set_health(fight, vessel, sick)
            return f"That is {rads} rads, making {sick.rads}."
        fight.agenda.append(Wound(self.ship, self.who, total))
        return f"That is {counted(total, 'point')} of damage."


@frozen
class Wound(Choice[TakeWound]):
    who: Person
    points: Count
    answered_by = TakeWound

    def run(self, fight: Fight) -> bool:
        character = fight.vessels[self.ship].crew[self.who].character
        if self.points > character.current(END) and not character.is_down:
            return True
        self.take(fight, TakeWound(health.higher_of_str_and_dex(character)))
        return False

    def ask(self, fight: Fight) -> WoundAsk:
        character = fight.vessels[self.ship].crew[self.who].character
        points = self.points - character.current(END)
        title = f"{self.who} loses {counted(points, 'point')} of STR or DEX"
        scores = {each: character.current(each) for each in (STR, DEX)}
        return WoundAsk(*self.heading(fight, title), points, scores)

    def refusal(self, fight: Fight, answer: TakeWound) -> str:
        return "" if answer.on in (STR, DEX) else "the damage must come off STR or DEX"

    def take(self, fight: Fight, answer: TakeWound) -> None:
        vessel = fight.vessels[self.ship]
        hand = vessel.crew[self.who]
        hand.untreated += (fight.turn,)
        set_health(fight, vessel, health.wounded(hand.character, self.points, answer.on))


@frozen
class FirstAid(Check):
    patient: Person

    def deed(self, fight: Fight) -> str:
        return f"gives first aid to {self.patient}"

    def dms(self, fight: Fight) -> list[DM]:
        dms = fight.vessels[self.ship].dms(fight.rules, self.who, Task.FIRST_AID)
        return [*dms, fight.rules.dm.own_patient] if self.patient == self.who else dms

    def outcome(self, fight: Fight, effect: int) -> str:
        if effect < 0:
            return "It does no good, and no harm."
        patient = fight.vessels[self.ship].crew[self.patient]
        points = effect * first_aid_times(fight, patient)
        patient.untreated = patient.untreated[:-1]
        if points:
            fight.agenda.append(Healing(self.ship, self.patient, points))
        return f"Effect {effect} restores {counted(points, 'point')}."


@frozen
class Healing(Choice[Restore]):
    who: Person
    points: Count
    answered_by = Restore

    def run(self, fight: Fight) -> bool:
        character = fight.vessels[self.ship].crew[self.who].character
        lost = health.healable(fight.rules, character)
        if len(lost) > 1 and self.points < sum(lost.values()):
            return True
        self.take(fight, Restore(health.usual_shares(fight.rules, character, self.points)))
        return False

    def ask(self, fight: Fight) -> RestoreAsk:
        lost = health.healable(fight.rules, fight.vessels[self.ship].crew[self.who].character)
        title = f"{self.who} gets back {counted(self.points, 'point')}"
        return RestoreAsk(*self.heading(fight, title), self.points, lost)

    def refusal(self, fight: Fight, answer: Restore) -> str:
        lost = self.ask(fight).lost
        for each, points in answer.points.items():
            if not 0 <= points <= lost.get(each, 0):
                return f"{self.who} can get back 0 to {lost.get(each, 0)} {each}"
        if sum(answer.points.values()) > self.points:
            return f"first aid restored only {counted(self.points, 'point')}"
        return ""

    def take(self, fight: Fight, answer: Restore) -> None:
        vessel = fight.vessels[self.ship]
        set_health(fight, vessel, health.restored(vessel.crew[self.who].character, answer.points))


@frozen
class Waking(Check):
    who: Person

    def run(self, fight: Fight) -> bool:
        hand = fight.vessels[self.ship].crew[self.who]
        return hand.unconscious and not hand.character.is_down

    def deed(self, fight: Fight) -> str:
        return "tries to wake"

    def dms(self, fight: Fight) -> list[DM]:
        hand = fight.vessels[self.ship].crew[self.who]
        earlier = for_each(fight.rules.dm.failed_waking, hand.failed_wakings)
        return [hand.character.characteristic_dm(END), *earlier]

    def outcome(self, fight: Fight, effect: int) -> str:
        hand = fight.vessels[self.ship].crew[self.who]
        hand.unconscious, hand.has_acted = effect < 0, False
        hand.failed_wakings = hand.failed_wakings + 1 if hand.unconscious else 0
        return "Still unconscious." if hand.unconscious else "Awake, and able to act."


def numbered(names: list[str]) -> str:
    return ", ".join(f"{number} {name}" for number, name in enumerate(names, 1))


def picked(names: list[str], total: int) -> str:
    """A referee's DM may carry the total off either end of the list."""
    return names[min(len(names), max(1, total)) - 1]
