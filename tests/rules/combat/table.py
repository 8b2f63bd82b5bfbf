"""Ships, a crew, and a table at which a battle is played with scripted dice."""

from dataclasses import replace

from misjump.errors import BadInputError
from misjump.rulebook.combat_rules import load_combat_rules
from misjump.rulebook.rulesets import load_ruleset
from misjump.rules.asks import Decree, RollAsk
from misjump.rules.character import Character, Skill
from misjump.rules.combat import asks, board
from misjump.rules.combat.answers import (
    Action,
    CallOn,
    Deed,
    Figure,
    Overrule,
    PlotJump,
    PointDefence,
    Reaction,
    Reassign,
)
from misjump.rules.combat.battle import pending
from misjump.rules.combat.encounter import Brief, Encounter, OtherShip, Shares
from misjump.rules.combat.holding import passed_over
from misjump.rules.combat.moves import usual_posts
from misjump.rules.combat.play import apply, start_battle
from misjump.rules.combat.ruleset import Band
from misjump.rules.combat.state import Phase
from misjump.rules.combat.unattended import suggestion
from misjump.rules.combat.vessel import Split
from misjump.rules.dice import Throw
from misjump.rules.hexes import Hex
from misjump.rules.jump.plan import Conditions, Plan
from misjump.rules.jump.play import Jump
from misjump.rules.posts import Post, Station
from misjump.rules.ship import Ammunition, Mount, Role, Ship, Weapon

BEAM, PULSE, RACK, SAND = (
    Weapon.BEAM_LASER,
    Weapon.PULSE_LASER,
    Weapon.MISSILE_RACK,
    Weapon.SANDCASTER,
)
rules = load_combat_rules


def person(name, *skills, scores=(7,) * 6, **rest):
    return Character(name, scores, tuple(Skill(*skill) for skill in skills), **rest)


CREW = (
    person("Cap", ("Tactics", "naval", 1), ("Leadership", "", 2)),
    person("Pia", ("Pilot", "spacecraft", 2)),
    person("Cole", ("Pilot", "spacecraft", 1)),
    person("Sen", ("Electronics", "sensors", 1)),
    person("Eng", ("Engineer", "M-drive", 2), ("Mechanic", "", 1)),
    person("Gus", ("Gunner", "turret", 2)),
    person("Gil", ("Gunner", "turret", 1)),
    person("Doc", ("Medic", "", 2)),
)
ROLES = {
    "Cap": (Post(Role.CAPTAIN),),
    "Pia": (Post(Role.PILOT),),
    "Cole": (Post(Role.CO_PILOT),),
    "Sen": (Post(Role.SENSORS),),
    "Eng": (Post(Role.ENGINEER, "m-drive"),),
    "Gus": (Post(Role.GUNNER, "Top"),),
    "Gil": (Post(Role.GUNNER, "Keel"),),
    "Doc": (Post(Role.MEDIC),),
}
TRADER = Ship(
    "Trader",
    tons=200,
    jump=2,
    thrust=3,
    tank=40,
    fuel=40,
    armour=2,
    mounts=(Mount("Top", weapons=(BEAM, PULSE)), Mount("Keel", weapons=(BEAM, RACK, SAND))),
    magazine=dict.fromkeys(Ammunition, 12),
)
RAIDER = Ship(
    "Raider",
    tons=400,
    jump=2,
    thrust=3,
    tank=120,
    fuel=120,
    armour=4,
    mounts=(Mount("Gun", weapons=(BEAM,)),),
    magazine=dict.fromkeys(Ammunition, 24),
)
PLAIN = Brief(0, 0, gunner=0)


def raider(*mounts, band=Band.MEDIUM, brief=PLAIN, side="Enemy", **changes):
    return OtherShip(replace(RAIDER, mounts=mounts or RAIDER.mounts, **changes), side, band, brief)


def crewed_raider(band=Band.MEDIUM):
    crew = tuple(replace(each, name=f"Foe {each.name}") for each in CREW)
    roles = {f"Foe {name}": posts for name, posts in ROLES.items()}
    return OtherShip(replace(TRADER, name="Raider"), range=band, brief=None, crew=crew, roles=roles)


def started(*others, crew=CREW, roles=ROLES, **changes):
    encounter = Encounter("Test", others or (raider(),))
    return start_battle(rules(), encounter, replace(TRADER, **changes), crew, roles)


def course(ruleset="mongoose", parsecs=1):
    """Cap is the usual astrogator, though Sen is on the bridge too."""
    plan = Plan(Hex(0, 0), Hex(0, parsecs), conditions=Conditions(under_fire=True))
    staff = dict(zip(Station, ("Cap", "Pia", "Eng"), strict=True))
    return PlotJump(Jump(load_ruleset(ruleset), plan), staff)


def move_to(battle, ship, who, room):
    """To the posts that are usual there."""
    return Reassign(ship, who, usual_posts(battle.state.vessels[ship], who, room))


def refusal(battle, answer):
    """Why ``apply`` would refuse this answer; empty if it would take it."""
    try:
        apply(battle, answer)
    except BadInputError as error:
        return str(error)
    return ""


class Table:
    """Whoever is not being tested does nothing. The enemy has initiative 2 and the crew 7."""

    def __init__(self, *others, initiative=None, **changes):
        self.battle = started(*others, **changes)
        while self.battle.phase is Phase.INITIATIVE:
            usual = 7 if self.ask.players else 2
            self.say(Decree((initiative or {}).get(self.ask.who or self.ask.ship, usual)))

    @property
    def ask(self):
        return pending(self.battle)

    @property
    def dms(self):
        return {dm.name: dm.value for dm in self.ask.dms if dm.value}

    @property
    def us(self):
        return board.ships(self.battle)[0]

    @property
    def them(self):
        return board.ships(self.battle)[1]

    @property
    def hits(self):
        return {p.name: p.hits for room in self.us.rooms for p in room.parts if p.hits}

    @property
    def wounds(self):
        people = (each.character for room in self.us.rooms for each in room.people)
        return {each.name: sum(each.wounds.values()) for each in people if each.wounds}

    def person(self, name):
        return next(p for room in self.us.rooms for p in room.people if p.character.name == name)

    def room_of(self, name):
        return next(room.name for room in self.us.rooms if self.person(name) in room.people)

    def say(self, *answers):
        for answer in answers:
            self.battle = apply(self.battle, answer)
        return self

    def roll(self, *totals):
        return self.say(*map(Throw, totals))

    def set(self, figure, value, of="", ship="Trader"):
        return self.say(Overrule(ship, Figure(figure), value, of))

    def idle(self):
        ask = self.ask
        assert not isinstance(ask, RollAsk), f"an unscripted roll: {ask.title}"
        nothing = {
            asks.ActionAsk: Action(Deed.WAIT),
            asks.ThrustAsk: Split(),
            asks.ReactionAsk: Reaction(),
            asks.PointDefenceAsk: PointDefence(),
            asks.SharesAsk: Shares(),
        }
        return self.say(nothing.get(type(ask)) or suggestion(self.battle))

    def until(self, condition):
        while not condition(self.ask):
            self.idle()
        return self

    def to(self, who, kind=asks.ActionAsk | asks.ThrustAsk):
        """They speak up, if they would be passed over."""
        while not (isinstance(self.ask, kind) and (self.ask.who or self.ask.ship) == who):
            if self.battle.phase is Phase.PILOTS and who in passed_over(self.battle.state):
                self.say(CallOn(who))
            self.idle()
        return self

    def to_ask(self, kind):
        return self.until(lambda ask: isinstance(ask, kind))

    def to_roll(self):
        return self.to_ask(RollAsk)

    def next_turn(self):
        turn = self.battle.turn
        return self.until(lambda ask: ask is None or self.battle.turn > turn)

    def do(self, who, deed, target="", beams=(), missiles=None):
        return self.to(who, asks.ActionAsk).say(Action(Deed(deed), target, beams, missiles))

    def fire(self, who="Gus", beams=(BEAM,), missiles=None):
        """As far as the roll to hit, with no reaction."""
        self.do(who, "attack", "Trader" if who == "Raider" else "Raider", beams, missiles)
        return self.until(lambda ask: not isinstance(ask, asks.ReactionAsk))

    def volley(self, guns):
        """So many of the enemy's declare an attack with one beam laser."""
        for _ in range(guns):
            self.do("Raider", "attack", "Trader", (BEAM,))
        return self

    def struck(self, location, hits=1):
        """The enemy scores a single, a double or a triple, and this is its location roll."""
        self.fire("Raider").roll(12).say(Decree({1: 1, 2: 9, 3: 25}[hits]))
        return self.to_roll().roll(location)

    def why_not(self, deed, target=None):
        offers = self.ask.impossible
        return next(
            o.why_not for o in offers if o.action.deed == deed and target in (None, o.action.target)
        )
