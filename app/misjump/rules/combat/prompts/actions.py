"""A character's go, and where a wound falls, as questions."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from misjump.rules.character import PHYSICAL
from misjump.rules.combat import health
from misjump.rules.combat.answers import Action, Answer, Deed, Reassign, TakeWound
from misjump.rules.combat.asks import ActionAsk, Offer, WoundAsk
from misjump.rules.combat.battle import Battle, waiting
from misjump.rules.combat.free_moves import empty_posts
from misjump.rules.combat.goes import WAIT, Go
from misjump.rules.combat.idleness import gun_at_hand, is_idle, work_for
from misjump.rules.combat.mounts import why_silent
from misjump.rules.combat.prompts.prompt import (
    MOVE,
    NOTHING,
    TAKE_GUN,
    Option,
    Prompt,
    needs,
    one_of,
    put_to,
)
from misjump.rules.combat.prompts.rolls import weapons, what_it_does
from misjump.rules.combat.rooms import part_title, post_title, room_of, the
from misjump.rules.combat.ruleset import CombatRules
from misjump.rules.combat.state import Fight
from misjump.rules.combat.unattended import suggestion
from misjump.rules.combat.vessel import Vessel
from misjump.rules.ship import Ammunition, Role, Weapon
from misjump.rules.words import counted, listed, sentence, signed

LETTERS = {
    Deed.TACTICS: "A",
    Deed.LEADERSHIP: "B",
    Deed.REPAIR: "A",
    Deed.PUSH: "B",
    Deed.FIRST_AID: "A",
    Deed.LOCK: "A",
    Deed.JAM: "B",
    Deed.JAM_MISSILES: "C",
}
FIRE_ALL, FIRE_BEAMS, FIRE_MISSILES, FIRE_SAND = "ABCD"
SCORE_LETTERS = dict(zip(PHYSICAL, "ABC", strict=True))
_QUESTIONS = {
    Role.CAPTAIN: "what are your orders?",
    Role.ENGINEER: "what do you work on?",
    Role.GUNNER: "what do you fire?",
    Role.MEDIC: "whom do you treat?",
    Role.SENSORS: "what do you do with the sensors?",
}


def go(battle: Battle, ask: ActionAsk) -> Prompt:
    fight, step, usual = battle.state, waiting(battle.state), suggestion(battle)
    assert isinstance(step, Go)
    vessel, role = fight.vessels[step.ship], step.post.role
    duties = _attacks(fight, step, ask) if role is Role.GUNNER else _duties(fight, step, ask)
    if isinstance(usual, Action):
        # Every letter alone then means the same ship.
        duties.sort(key=lambda each: getattr(each.answer, "target", "") != usual.target)
    options = [
        option
        for letter in sorted({each.letter for each in duties})
        for option in one_of([each for each in duties if each.letter == letter], usual)
    ]
    options += _empty_seat(fight, step)
    options += move_option(_moves(ask), _work_elsewhere(fight, vessel, role), usual)
    options.append(Option(NOTHING, "Do nothing", _lapsing(vessel, step), answer=WAIT))
    question = _QUESTIONS[role] if duties else "what do you do?"
    context = _context(fight, step) if duties else _why_idle(fight, step, ask)
    return put_to(ask, role.title(), question, context, options, usual)


def free_move(battle: Battle, ask: ActionAsk) -> Prompt:
    fight = battle.state
    empty = empty_posts(fight, fight.vessels[ask.ship])
    work = {
        room_of(room): f"To be {role.title()} next turn. Going takes this one"
        for role, room in reversed(empty)
    }
    moves = _moves(ask)
    first = moves.get(room_of(empty[0].room)) if empty else None
    options = [*move_option(moves, work, first), Option(NOTHING, "Stay where you are", answer=WAIT)]
    role = ask.role.title() if ask.role else "No post"
    context = f"Wanted: {listed(list(map(post_title, empty)))}" * bool(empty)
    return put_to(ask, role, "do you move?", context, options, WAIT)


def move_option(
    answers: Mapping[str, Answer], work: Mapping[str, str], usual: Answer | None = None
) -> list[Option]:
    """One option, which has a room of its own only if there is work for them in it.

    Both mappings are by room.
    """
    does = "It takes the whole turn"
    rooms = [
        Option(
            MOVE, f"Go to {the(room)}", work.get(room, does), "", answer, sentence(part_title(room))
        )
        for room, answer in answers.items()
    ]
    wanted = [each for each in rooms if each.does != does]
    if not wanted:
        return [Option(MOVE, "Go to another room", does, others=tuple(rooms))] if rooms else []
    (first,) = one_of(wanted, usual)
    others = tuple(each for each in rooms if each.answer != first.answer)
    return [replace(first, others=others)]


def silent_guns(fight: Fight, vessel: Vessel) -> str:
    """``Brask cannot fire: sensors disabled``; empty while every Gunner can."""
    gunners: dict[str, list[str]] = {}
    for mount in vessel.ship.mounts:
        who = mount.weapons and vessel.gunner(mount.name)
        if who and (why := why_silent(fight, vessel, mount)):
            gunners.setdefault(why, []).append(who)
    if len(gunners) > 1:
        return f"{listed([who for each in gunners.values() for who in each])} cannot fire"
    return "".join(f"{listed(who)} cannot fire: {why}" for why, who in gunners.items())


def beams_name(rules: CombatRules, beams: Iterable[Weapon]) -> str:
    """What a Gunner would call a mount's weapons, apart from its missiles and its sand."""
    guns = [each for each in beams if each is not Weapon.SANDCASTER]
    return ("Laser" if rules.lasers.issuperset(guns) else "Beam") + "s" * (len(guns) > 1)


def wound(battle: Battle, ask: WoundAsk) -> Prompt:
    character = battle.state.vessels[ask.ship].crew[ask.who].character
    options = []
    for each in ask.scores:
        after = health.wounded(character, ask.points + character.current(health.END), each)
        state = "Dead" if after.is_dead else "Unconscious" if after.is_down else "Still up"
        does = f"{state}, at {health.condition(after)}"
        options.append(Option(SCORE_LETTERS[each], f"Take it on {each}", does, "", TakeWound(each)))
    context = f"Your END is gone, with {counted(ask.points, 'point')} still to take"
    return put_to(ask, "", "where do you take the wound?", context, options, suggestion(battle))


def _duties(fight: Fight, step: Go, ask: ActionAsk) -> list[Option]:
    vessel = fight.vessels[step.ship]
    crew = vessel.crew

    def leads_idler(offer: Offer) -> bool:
        deed, who, *_ = offer.action
        posts = crew[who].posts if deed is Deed.LEADERSHIP else ()
        return bool(posts) and all(is_idle(fight, vessel, who, post) for post in posts)

    return [
        Option(
            LETTERS[action.deed],
            title,
            what_it_does(fight, step.check(action)),
            needs(fight.rules, odds),
            action,
            part_title(action.target),
        )
        for action, title, odds, _ in sorted(ask.offers, key=leads_idler)
        if action.deed in LETTERS
        and (action.deed is not Deed.LEADERSHIP or crew[action.target].posts)
    ]


def _attacks(fight: Fight, step: Go, ask: ActionAsk) -> list[Option]:
    """At each ship: all that bears, and then the beams alone, the missiles alone, and with sand."""
    offers = [offer for offer in ask.offers if offer.action.deed is Deed.ATTACK]
    foes = dict.fromkeys(offer.action.target for offer in offers)
    kinds = {offer.action.missiles for offer in offers} - {None}

    def option(letter: str, offer: Offer, title: str) -> Option:
        _, foe, beams, kind = offer.action
        does = weapons(fight, fight.vessels[step.ship], step.post.room, beams, kind)
        names = [foe] * (len(foes) > 1) + [str(kind)] * bool(kind and len(kinds) > 1)
        call = needs(fight.rules, offer.odds)
        name, is_later = " with ".join(names), not ask.players
        title = title.format(foe=foe, guns=beams_name(fight.rules, beams))
        return Option(letter, title, does, call, offer.action, name, is_rolled_later=is_later)

    options = []
    for foe in foes:
        at_it = [offer for offer in offers if offer.action.target == foe]
        sandy = [offer for offer in at_it if Weapon.SANDCASTER in offer.action.beams]
        plain = [offer for offer in at_it if offer not in sandy]
        most = max((len(offer.action.beams) for offer in plain), default=0)
        full = [offer for offer in plain if len(offer.action.beams) == most]
        both = [offer for offer in full if offer.action.beams and offer.action.missiles]
        options += [option(FIRE_ALL, offer, "Fire at {foe}") for offer in both or full]
        for offer in plain if both else ():
            if not offer.action.beams:
                options.append(option(FIRE_MISSILES, offer, "Missiles alone at {foe}"))
            elif offer in full and offer not in both:
                options.append(option(FIRE_BEAMS, offer, "{guns} alone at {foe}"))
        title = "{guns} and sand at {foe}" if most else "Sand at {foe}"
        options += [option(FIRE_SAND, offer, title) for offer in sandy]
    return options


def _moves(ask: ActionAsk) -> dict[str, Answer]:
    return {each.action.target: each.action for each in ask.offers if _is_move(each.action)}


def _work_elsewhere(fight: Fight, vessel: Vessel, role: Role) -> dict[str, str]:
    is_medic = role is Role.MEDIC
    verb = "treat" if is_medic else "repair"
    jobs = work_for(fight, vessel, role)
    rooms = {vessel.crew[job].room if is_medic else room_of(job): job for job in jobs}
    return {
        at: f"To {verb} {the(job)} next turn. Going takes this one" for at, job in rooms.items()
    }


def _empty_seat(fight: Fight, step: Go) -> list[Option]:
    seat = step.who and gun_at_hand(fight, fight.vessels[step.ship], step.who)
    if not seat:
        return []
    does = f"You can fire it this turn, and are no longer {step.post.role.title()}"
    return [Option(TAKE_GUN, "Take the gun", does, "", Reassign(step.ship, step.who, (seat,)))]


def _lapsing(vessel: Vessel, step: Go) -> str:
    """What an operator has kept up since their last go."""
    kept = (("lock on", vessel.locks), ("jamming of", vessel.jams))
    ending = [f"{what} {ships[step.who]}" for what, ships in kept if step.who in ships]
    return f"Your {listed(ending)} will lapse" if ending and step.post.role is Role.SENSORS else ""


def _context(fight: Fight, step: Go) -> str:
    vessel = fight.vessels[step.ship]
    parts = []
    if step.post.role is Role.GUNNER:
        parts.append(step.post.room)
        if Weapon.MISSILE_RACK in vessel.mount(step.post.room).weapons:
            left = sum(n for kind, n in vessel.magazine.items() if kind is not Ammunition.SAND)
            parts.append(f"{counted(left, 'missile')} left")
        if lined_up := vessel.lined_up.get(step.post.room):
            parts.append(f"lined up {'well' if lined_up > 0 else 'badly'}")
    elif step.post.role in (Role.MEDIC, Role.ENGINEER):
        parts.append(_work_in_words(fight, step))
    elif lapsing := _lapsing(vessel, step):
        parts.append(f"{lapsing}, unless you roll for it again")
    if step.post.role in (Role.CAPTAIN, Role.ENGINEER):
        parts.append(silent_guns(fight, vessel))
    if step.who and (leadership := vessel.crew[step.who].leadership):
        parts.append(f"the Captain gave you {signed(leadership)}")
    return sentence(" · ".join(filter(None, parts)))


def _work_in_words(fight: Fight, step: Go) -> str:
    jobs = work_for(fight, fight.vessels[step.ship], step.post.role)
    if step.post.role is Role.MEDIC:
        return f"Hurt: {', '.join(jobs)}" if jobs else "Nobody needs first aid"
    return f"Damaged: {', '.join(map(part_title, jobs))}" if jobs else "Nothing needs repair"


def _why_idle(fight: Fight, step: Go, ask: ActionAsk) -> str:
    if ask.role in (Role.MEDIC, Role.ENGINEER):
        return _context(fight, step)
    barred = (each.why_not for each in ask.impossible if not _is_move(each.action))
    return sentence(next(barred, ""))


def _is_move(action: Action) -> bool:
    return action.deed is Deed.MOVE
