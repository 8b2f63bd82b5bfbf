"""Battles of every kind, played by someone who picks at random from whatever is allowed."""

from dataclasses import replace
from random import Random

from misjump.rulebook.rulesets import RULESET_IDS
from misjump.rules.asks import Adjustment, RollAsk
from misjump.rules.character import PHYSICAL
from misjump.rules.checks import DM, Edge
from misjump.rules.combat import answers, asks, board
from misjump.rules.combat.battle import pending
from misjump.rules.combat.encounter import PLAYERS, Brief, Encounter, Limit, OtherShip, Shares
from misjump.rules.combat.intent import BreakingPoint, Goal, Intent
from misjump.rules.combat.picks import PickAsk
from misjump.rules.combat.play import apply, start_battle
from misjump.rules.combat.ruleset import BANDS
from misjump.rules.combat.unattended import suggestion
from misjump.rules.combat.vessel import Order, Orders, Split
from misjump.rules.posts import Post
from misjump.rules.ship import Ammunition, Mount, MountKind, Role, Screen, Ship, Weapon
from tests.rules.combat.table import CREW, ROLES, course, move_to, raider, refusal, rules

_BAYS = (Weapon.PARTICLE_BEAM, Weapon.FUSION_GUN, Weapon.MESON_GUN, Weapon.MISSILE_RACK)
_TURRETS = [each for each in Weapon if each not in (Weapon.FUSION_GUN, Weapon.MESON_GUN)]

POINTS = list(BreakingPoint)


def random_ship(rng, name):
    keel = Mount("Keel", weapons=(Weapon.BEAM_LASER, Weapon.MISSILE_RACK, Weapon.SANDCASTER))
    if rng.random() < 0.3:
        keel = Mount("Keel", MountKind.BAY, (rng.choice(_BAYS),))
    return Ship(
        name,
        tons=rng.choice((50, 200, 400, 800)),
        jump=rng.randint(0, 2),
        thrust=rng.randint(1, 6),
        tank=40,
        fuel=40,
        armour=rng.randint(0, 6),
        stealth=rng.random() < 0.2,
        reflec=rng.random() < 0.2,
        screens=tuple(rng.sample(list(Screen), rng.randint(0, 2))),
        mounts=(Mount("Top", weapons=tuple(rng.choices(_TURRETS, k=rng.randint(1, 3)))), keel),
        magazine={kind: rng.choice((0, 3, 14)) for kind in Ammunition},
    )


def random_battle(seed):
    rng = Random(seed)
    others = []
    for number in range(rng.choice((1, 1, 2, 3))):
        side = rng.choice((PLAYERS, "Pirates", "Navy")) if number else "Pirates"
        other = OtherShip(random_ship(rng, f"Ship {number}"), side, rng.choice(BANDS[:5] + BANDS))
        if rng.random() < 0.3:
            others.append(replace(other, brief=None, crew=CREW, roles=ROLES))
        else:
            shares = Shares() if rng.random() < 0.2 else None
            brief = Brief(rng.randint(0, 3), rng.randint(0, 2), 1, 8, rng.choice((None, 1)), shares)
            others.append(replace(other, brief=brief))
    encounter = Encounter(f"Battle {seed}", tuple(others))
    return encounter, start_battle(rules(), encounter, random_ship(rng, "Ours"), CREW, ROLES)


def play(seed, steps, meddling=0.06):
    """Yields each state with the answer given to it and the state that follows."""
    rng, battle = Random(seed), random_battle(seed)[1]
    for _ in range(steps):
        if battle.ending:
            return
        answer = _ruling(battle, rng) if rng.random() < meddling else None
        if answer is None or refusal(battle, answer):
            answer = _answer(battle, rng)
        before, battle = battle, apply(battle, answer)
        yield before, answer, battle


def _answer(battle, rng):
    ask = pending(battle)
    if isinstance(ask, RollAsk):
        return ask.dice.roll(rng)
    if isinstance(ask, asks.ActionAsk) and rng.random() < 0.6:
        duties = [offer for offer in ask.offers if offer.action.deed not in ("move", "wait")]
        return rng.choice(duties if duties and rng.random() < 0.9 else ask.offers).action
    if isinstance(ask, asks.ThrustAsk):
        # It often asks for too much, which must be refused.
        split = Split(
            {each.other: rng.randint(-2, 3) for each in ask.courses},
            rng.randint(0, 2) * (not ask.dodge.why_not),
            tuple(each.name for each in ask.line_ups if not each.why_not and rng.random() < 0.3),
            next((each.name for each in ask.docking if not each.why_not), ""),
        )
        if not refusal(battle, split):
            return split
    if isinstance(ask, PickAsk):
        return answers.Pick(rng.choice(ask.options).name)
    if isinstance(ask, asks.PointDefenceAsk):
        return answers.PointDefence(tuple(each.name for each in ask.mounts if not each.why_not))
    return suggestion(battle)


def _ruling(battle, rng):
    view = rng.choice(board.ships(battle))
    ship, who, room = view.ship.name, rng.choice(CREW).name, rng.choice(view.rooms).name
    posts = tuple(Post(role) for role in rng.sample(list(Role), rng.randint(1, 2)))
    score = answers.Figure(rng.choice(PHYSICAL).value)
    return rng.choice(
        (
            move_to(battle, ship, who, room) if not view.brief else None,
            answers.Reassign(ship, who, posts, at_once=rng.random() < 0.2),
            answers.SetOrders(ship, Orders(*rng.choices(list(Order), k=4))),
            answers.Overrule(ship, score, rng.randint(0, 5), who),
            answers.Overrule(ship, answers.Figure.INITIATIVE, rng.randint(2, 12), who),
            answers.Overrule(ship, answers.Figure.HITS, rng.randint(0, 2), room),
            answers.Overrule(ship, answers.Figure.AMMUNITION, 0, rng.choice(list(Ammunition))),
            answers.SetRange("Ours", ship, rng.choice(BANDS)),
            answers.SetSalvo(1, rng.randint(0, 3), rng.randint(0, 1), rng.randint(5, 11)),
            answers.SetSensors("Ours", "Sen", rng.choice(("", ship)), rng.choice(("", ship))),
            answers.SetDocking("Ours", ship, rng.random() < 0.5),
            course(rng.choice(RULESET_IDS)),
            answers.SetLimit(Limit(rng.randint(0, 3))),
            answers.SetIntent(ship, Intent(rng.choice(list(Goal)), *rng.choices(POINTS, k=2))),
            answers.CallCheck(
                ship, who, "Pilot (small craft)", rng.choice(PHYSICAL), DM("Easy", 4)
            ),
            answers.BringIn(raider(name="Latecomer", side=rng.choice(("Enemy", "Players")))),
            Adjustment((DM("Referee", rng.randint(-3, 3)),), rng.choice((None, *Edge))),
        )
    )
