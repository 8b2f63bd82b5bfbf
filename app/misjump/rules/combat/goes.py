"""One post's go in the turn: which actions it has, which are legal, and what each sets going."""

from collections.abc import Iterator

from misjump.fields import CrewName, ShipName
from misjump.frozen import frozen
from misjump.rules.combat import duties
from misjump.rules.combat.answers import Action, Deed, Reassign
from misjump.rules.combat.asks import ActionAsk, Odds, Offer
from misjump.rules.combat.defences import React
from misjump.rules.combat.gunnery import NextShot, aim, open_fire, weapon_list
from misjump.rules.combat.idleness import is_idle, work_for
from misjump.rules.combat.mounts import attack_refusal, ways_to_fire
from misjump.rules.combat.moves import reassign, usual_posts
from misjump.rules.combat.rooms import parts_of, post_title, room_of, rooms_of, the
from misjump.rules.combat.ruleset import DESTROYED
from misjump.rules.combat.state import Fight, Shot, Step
from misjump.rules.combat.steps import Check, Choice
from misjump.rules.combat.vessel import Vessel
from misjump.rules.combat.wounds import FirstAid, first_aid_times
from misjump.rules.posts import Post
from misjump.rules.ship import Role, System

WAIT = Action(Deed.WAIT)
_WAIT, _ATTACK, _MOVE, _SENSORS = Deed.WAIT, Deed.ATTACK, Deed.MOVE, Role.SENSORS
_TITLES = {
    Deed.TACTICS: "Use Tactics",
    Deed.LEADERSHIP: "Lead {}",
    Deed.REPAIR: "Repair {}",
    Deed.PUSH: "Push the M-drive",
    Deed.FIRST_AID: "First aid on {}",
    Deed.LOCK: "Lock on to {}",
    Deed.JAM: "Jam {}",
    Deed.JAM_MISSILES: "Jam smart missiles",
    Deed.MOVE: "Go to {}",
    Deed.WAIT: "Do nothing",
}


def is_at_post(vessel: Vessel, who: str, post: Post) -> bool:
    if not who:
        return vessel.fights
    hand = vessel.crew[who]
    return post in hand.posts and hand.able and vessel.fights


def use_go(vessel: Vessel, who: str, post: Post, acts: bool) -> None:
    vessel.used.add(post)
    if who:
        hand = vessel.crew[who]
        hand.had_go += (post.role,)
        hand.has_acted |= acts
        if hand.called:
            hand.called = tuple(role for role in hand.called if role is not post.role)


@frozen
class Go(Choice[Action]):
    who: CrewName
    post: Post
    answered_by = Action

    def run(self, fight: Fight) -> bool:
        vessel = fight.vessels[self.ship]
        if vessel.brief and self.post.role is Role.ENGINEER:
            return vessel.fights and bool(work_for(fight, vessel, Role.ENGINEER))
        if not is_at_post(vessel, self.who, self.post):
            return False
        if not self.who or self.post.role in vessel.crew[self.who].called:
            return True
        if not is_idle(fight, vessel, self.who, self.post):
            return True
        if self.post.role is _SENSORS:
            vessel.stand_down(self.who)
        return False

    def ask(self, fight: Fight) -> ActionAsk:
        offers = []
        for action in self._actions(fight):
            why_not = self._why_not(fight, action)
            odds = None if why_not else self._odds(fight, action)
            offers.append(Offer(action, _title(action), odds, why_not))
        return ActionAsk(
            *self.heading(fight, f"{self.who or self.ship}, {post_title(self.post)}"),
            role=self.post.role,
            offers=tuple(offer for offer in offers if not offer.why_not),
            impossible=tuple(offer for offer in offers if offer.why_not),
        )

    def refusal(self, fight: Fight, answer: Action) -> str:
        # A mount may fire any of its weapons, so more attacks are legal than are worth listing.
        is_attack = answer.deed is Deed.ATTACK and self.post.role is Role.GUNNER
        if not is_attack and answer not in self._actions(fight):
            return f"that is not something this {self.post.role.title()} can do"
        return self._why_not(fight, answer)

    def take(self, fight: Fight, answer: Action) -> None:
        vessel, deed = fight.vessels[self.ship], answer.deed
        use_go(vessel, self.who, self.post, acts=deed is not _WAIT and deed is not _MOVE)
        if self.post.role is _SENSORS:
            vessel.stand_down(self.who)
        if deed is _WAIT:
            fight.tell(f"{self.who or self.ship} does nothing as {self.post.role.title()}.", vessel)
        elif deed is _ATTACK:
            _declare(fight, vessel, aim(vessel, self.who, self.post.room, answer))
        elif deed is _MOVE:
            posts = usual_posts(vessel, self.who, answer.target)
            reassign(fight, Reassign(self.ship, self.who, posts))
        else:
            if deed is Deed.REPAIR and self.who and not vessel.works(answer.target):
                fight.agenda.append(BackInAction(self.ship))
            fight.agenda.append(self.check(answer))

    def check(self, action: Action) -> Check:
        ship, who, target = self.ship, self.who, action.target
        match action.deed:
            case Deed.LOCK:
                return duties.Lock(ship, who, target)
            case Deed.LEADERSHIP:
                return duties.Leadership(ship, who, target)
            case Deed.TACTICS:
                return duties.Tactics(ship, who)
            case Deed.REPAIR:
                return duties.Repair(ship, who, target)
            case Deed.PUSH:
                return duties.Push(ship, who)
            case Deed.FIRST_AID:
                return FirstAid(ship, who, target)
            case Deed.JAM:
                return duties.Jam(ship, who, target)
            case _:
                return duties.JamMissile(ship, who)

    def _odds(self, fight: Fight, action: Action) -> Odds | None:
        """From the very check that the action leads to, so that the two cannot differ."""
        if action.deed in (_MOVE, _WAIT):
            return None
        ahead = fight.copy()
        ahead.agenda = []
        self.take(ahead, action)
        if ahead.volley and action.deed is _ATTACK:
            open_fire(ahead, ahead.volley[-1])
        check = next((step for step in ahead.agenda if isinstance(step, Check)), None)
        return check.odds(ahead) if check and check.run(ahead) else None

    def _actions(self, fight: Fight) -> list[Action]:
        vessel = fight.vessels[self.ship]
        rooms = rooms_of(vessel.ship) if self.who else ()
        moves = (Action(Deed.MOVE, room) for room in rooms if room != vessel.crew[self.who].room)
        return [*self._duties(fight, vessel), *moves, WAIT]

    def _duties(self, fight: Fight, vessel: Vessel) -> Iterator[Action]:
        foes = [foe.name for foe, _ in fight.foes(vessel)]
        match self.post.role:
            case Role.CAPTAIN:
                yield Action(Deed.TACTICS)
                yield from (Action(Deed.LEADERSHIP, n) for n in vessel.crew if n != self.who)
            case Role.ENGINEER:
                for part in parts_of(vessel.ship):
                    if part in vessel.hits or (self.who and self._is_at(vessel, part)):
                        yield Action(Deed.REPAIR, part)
                yield from [Action(Deed.PUSH)] if self.who else ()
            case Role.GUNNER:
                for beams, missiles in ways_to_fire(fight, vessel, vessel.mount(self.post.room)):
                    yield from (Action(Deed.ATTACK, foe, beams, missiles) for foe in foes)
            case Role.MEDIC:
                hurt = [name for name, hand in vessel.crew.items() if hand.character.wounds]
                yield from (Action(Deed.FIRST_AID, name) for name in hurt or [""])
            case Role.SENSORS:
                yield from (Action(deed, foe) for deed in (Deed.LOCK, Deed.JAM) for foe in foes)
                yield Action(Deed.JAM_MISSILES)

    def _is_at(self, vessel: Vessel, part: str) -> bool:
        return not self.who or vessel.crew[self.who].room == room_of(part)

    def _why_not(self, fight: Fight, action: Action) -> str:
        vessel, target = fight.vessels[self.ship], action.target
        match action.deed:
            case Deed.ATTACK:
                return attack_refusal(fight, vessel, vessel.mount(self.post.room), action)
            case Deed.LEADERSHIP if not vessel.crew[target].able:
                return f"{target} is {'on the move' if vessel.crew[target].moving else 'down'}"
            case Deed.REPAIR:
                elsewhere = "" if self._is_at(vessel, target) else self._must_be_in(target)
                return duties.repair_refusal(vessel, target) or elsewhere
            case Deed.PUSH if not self._is_at(vessel, System.M_DRIVE):
                return self._must_be_in(System.M_DRIVE)
            case Deed.PUSH if vessel.hits.get(System.M_DRIVE, 0) >= DESTROYED:
                return "the M-drive is disabled"
            case Deed.FIRST_AID:
                return self._no_first_aid(fight, vessel, target)
            case Deed.LOCK | Deed.JAM | Deed.JAM_MISSILES:
                return _no_sensors(fight, vessel, action.deed)
            case Deed.MOVE if vessel.crew[self.who].has_acted:
                return f"a move takes the whole turn, and {self.who} has already acted"
        return ""

    def _must_be_in(self, part: str) -> str:
        return f"{self.who} must first go to {the(room_of(part))}"

    def _no_first_aid(self, fight: Fight, vessel: Vessel, name: str) -> str:
        if not name:
            return "nobody is hurt"
        patient = vessel.crew[name]
        if patient.character.is_dead:
            return f"{name} is dead"
        if not first_aid_times(fight, patient):
            return f"{name} has no untreated wound from the last hour"
        return "" if self._is_at(vessel, patient.room) else self._must_be_in(patient.room)


@frozen
class BackInAction(Step):
    """After a repair, whoever was passed over for want of that system has their go at once."""

    ship: ShipName

    def run(self, fight: Fight) -> bool:
        vessel = fight.vessels[self.ship]
        goes = [
            Go(self.ship, name, post)
            for name, hand in vessel.crew.items()
            for post in hand.posts
            if post.role in (Role.GUNNER, _SENSORS)
            and not (post in vessel.used or post.role in hand.had_go)
        ]
        fight.next(go for go in goes if go not in fight.agenda)
        return False


@frozen
class Volley(Step):
    """Has the rest of a ship's guns declared, and then answered, before any is rolled."""

    ship: ShipName

    def run(self, fight: Fight) -> bool:
        agenda = fight.agenda
        for place in reversed(range(len(agenda))):
            go = agenda[place]
            if isinstance(go, Go) and go.ship == self.ship and go.post.role is Role.GUNNER:
                agenda += (self, agenda.pop(place))
                return False
        agenda.append(NextShot())
        fight.next(map(React, dict.fromkeys(shot.target for shot in fight.volley if shot.beams)))
        return False


def _declare(fight: Fight, vessel: Vessel, shot: Shot) -> None:
    """Each of the players' Gunners fires on their own go. Another ship's fire together."""
    if vessel.players:
        open_fire(fight, shot)
        fight.agenda += [React(shot.target)] * bool(shot.beams)
        return
    if not fight.volley:
        fight.agenda.append(Volley(vessel.name))
    fight.volley.append(shot)


def _no_sensors(fight: Fight, vessel: Vessel, deed: Deed) -> str:
    if not vessel.has_bridge:
        return "the bridge is disabled"
    if not vessel.works(System.SENSORS):
        return "the sensors are disabled"
    if deed is Deed.JAM_MISSILES and duties.nearest_smart_salvo(fight, vessel.name) is None:
        return "no smart missiles are coming"
    return ""


def _title(action: Action) -> str:
    if action.deed is Deed.ATTACK:
        fired = " and ".join(filter(None, (weapon_list(action.beams), action.missiles)))
        return f"Fire {fired} at {action.target}" if fired else f"Fire at {action.target}"
    is_place = action.deed in (Deed.REPAIR, Deed.MOVE)
    return _TITLES[action.deed].format(
        the(action.target) if is_place else action.target or "anyone"
    )
