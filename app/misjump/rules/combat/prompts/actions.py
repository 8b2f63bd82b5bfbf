"""A character's go, and where a wound falls, as questions."""

from dataclasses import replace

from misjump.rules.character import PHYSICAL
from misjump.rules.combat import health
from misjump.rules.combat.answers import Action, Answer, Deed, TakeWound
from misjump.rules.combat.asks import ActionAsk, Offer, WoundAsk
from misjump.rules.combat.battle import Battle, waiting
from misjump.rules.combat.goes import WAIT, Go, work_for
from misjump.rules.combat.prompts.prompt import MOVE, NOTHING, Option, Prompt, needs, one_of, put_to
from misjump.rules.combat.prompts.rolls import weapons, what_it_does
from misjump.rules.combat.rooms import part_title, room_of, the
from misjump.rules.combat.state import Fight
from misjump.rules.combat.unattended import suggestion
from misjump.rules.ship import Ammunition, Role, Weapon
from misjump.rules.words import counted, sentence, signed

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
    duties = _attacks(fight, step, ask) if ask.role is Role.GUNNER else _duties(fight, step, ask)
    if isinstance(usual, Action):
        # Every letter alone then means the same ship.
        duties.sort(key=lambda each: getattr(each.answer, "target", "") != usual.target)
    options = [
        option
        for letter in sorted({each.letter for each in duties})
        for option in one_of([each for each in duties if each.letter == letter], usual)
    ]
    options += _moves(fight, step, ask, usual)
    options.append(Option(NOTHING, "Do nothing", answer=WAIT))
    question = _QUESTIONS[ask.role] if duties else "what do you do?"
    context = _context(fight, step) if duties else _why_idle(fight, step, ask)
    return put_to(ask, ask.role.title(), question, context, options, usual)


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
    crew = fight.vessels[step.ship].crew
    return [
        Option(
            LETTERS[action.deed],
            title,
            what_it_does(fight, step.check(action)),
            needs(fight.rules, odds),
            action,
            part_title(action.target),
        )
        for action, title, odds, _ in ask.offers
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
        return Option(
            letter, title.format(foe), does, call, offer.action, name, is_rolled_later=is_later
        )

    options = []
    for foe in foes:
        at_it = [offer for offer in offers if offer.action.target == foe]
        sandy = [offer for offer in at_it if Weapon.SANDCASTER in offer.action.beams]
        plain = [offer for offer in at_it if offer not in sandy]
        most = max((len(offer.action.beams) for offer in plain), default=0)
        full = [offer for offer in plain if len(offer.action.beams) == most]
        both = [offer for offer in full if offer.action.beams and offer.action.missiles]
        options += [option(FIRE_ALL, offer, "Fire at {}") for offer in both or full]
        for offer in plain if both else ():
            if not offer.action.beams:
                options.append(option(FIRE_MISSILES, offer, "Missiles alone at {}"))
            elif offer in full and offer not in both:
                options.append(option(FIRE_BEAMS, offer, "Beams alone at {}"))
        title = "Beams and sand at {}" if most else "Sand at {}"
        options += [option(FIRE_SAND, offer, title) for offer in sandy]
    return options


def _moves(fight: Fight, step: Go, ask: ActionAsk, usual: Answer | None) -> list[Option]:
    """One option, which has a room of its own only if there is work for them in it."""
    vessel, does = fight.vessels[step.ship], "It takes the whole turn"
    work = {
        vessel.crew[job].room if ask.role is Role.MEDIC else room_of(job): job
        for job in work_for(fight, vessel, ask.role)
    }
    rooms = []
    for action, title, _, _ in ask.offers:
        if action.deed is Deed.MOVE:
            job = work.get(action.target)
            verb = "treat" if ask.role is Role.MEDIC else "repair"
            why = f"To {verb} {the(job)} next turn. Going takes this one" if job else does
            rooms.append(Option(MOVE, title, why, "", action, sentence(part_title(action.target))))
    wanted = [each for each in rooms if each.does != does]
    if not wanted:
        return [Option(MOVE, "Go to another room", does, others=tuple(rooms))] if rooms else []
    (first,) = one_of(wanted, usual)
    others = tuple(each for each in rooms if each.answer != first.answer)
    return [replace(first, others=others)]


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
    if step.who and (leadership := vessel.crew[step.who].leadership):
        parts.append(f"the Captain gave you {signed(leadership)}")
    return sentence(" · ".join(parts))


def _work_in_words(fight: Fight, step: Go) -> str:
    jobs = work_for(fight, fight.vessels[step.ship], step.post.role)
    if step.post.role is Role.MEDIC:
        return f"Hurt: {', '.join(jobs)}" if jobs else "Nobody needs first aid"
    return f"Damaged: {', '.join(map(part_title, jobs))}" if jobs else "Nothing needs repair"


def _why_idle(fight: Fight, step: Go, ask: ActionAsk) -> str:
    if ask.role in (Role.MEDIC, Role.ENGINEER):
        return _work_in_words(fight, step)
    barred = (each.why_not for each in ask.impossible if not _is_move(each.action))
    return sentence(next(barred, ""))


def _is_move(action: Action) -> bool:
    return action.deed is Deed.MOVE
