"""What must hold among the parts of a saved encounter or battle, and their few odd values.

The steps, and with them all the combat rules, are imported only for a campaign that has a battle.
"""

from dataclasses import replace
from itertools import combinations

from misjump.files.codecs import Codec, Scope, simple
from misjump.files.converter import Checks, Converter, Forms, Scopes, tagged
from misjump.files.node import Node
from misjump.files.yaml_writing import Inline
from misjump.rulebook.combat_rules import load_combat_rules
from misjump.rulebook.ship_design import parts_in
from misjump.rules.combat.encounter import ENEMY, PLAYERS, Brief, Encounter, OtherShip
from misjump.rules.combat.moves import assignment_for
from misjump.rules.combat.rooms import QUARTERS, post_in, posts_refusal
from misjump.rules.combat.state import Fight, Line, Salvo, Shot, Step
from misjump.rules.combat.vessel import Assignment, Hand, Vessel
from misjump.rules.posts import Post
from misjump.rules.ship import Ship


def _read_side(node: Node) -> str:
    """Any name will do, but a 'players' typed by hand must not turn an ally into an enemy."""
    typed = node.name().strip()
    return {side.casefold(): side for side in (PLAYERS, ENEMY)}.get(typed.casefold(), typed)


def _read_pair(node: Node, scope: Scope) -> tuple[str, str]:
    pair = [name.one_of(scope["ships"]) for name in node]
    if len(pair) != 2 or pair[0] == pair[1]:
        raise node.error("expected the names of two different ships")
    return pair[0], pair[1]


def _write_line(line: Line) -> Inline:
    if not line.public:
        return Inline(turn=line.turn, secret=line.text)
    told = {} if line.public == line.text else {"players_see": line.public}
    return Inline(turn=line.turn, text=line.text, **told)


def _read_line(node: Node) -> Line:
    turn = node.only("turn", "text", "players_see", "secret")["turn"].integer(0)
    if secret := node.get("secret"):
        return Line(turn, secret.text(), "")
    text = node["text"].text()
    return Line(turn, text, node.optional("players_see", Node.text, text))


def _ships_of(node: Node, _scope: Scope) -> Scope:
    return {"ships": {each["ship"]["name"].text(): each for each in node.get("ships") or ()}}


def _aboard_other(node: Node, _scope: Scope) -> Scope:
    return {**parts_in(node["ship"]), "crew": node.each("crew", lambda one: one["name"].text())}


def _aboard(vessel: Node, _scope: Scope) -> Scope:
    parts = parts_in(vessel["ship"])
    crew = vessel.each("crew", lambda hand: hand["character"]["name"].text())
    return {**parts, "crew": crew, "rooms": (*parts["parts"], QUARTERS)}


def _aboard_its_ship(node: Node, scope: Scope) -> Scope:
    """Of a step or an attack."""
    if "ship" not in node.mapping():
        return {}
    aboard = _aboard(scope["ships"][node["ship"].one_of(scope["ships"])], scope)
    # Nobody by name rolls for a ship in brief, or for a missile's damage.
    nobody = ("",) if not aboard["crew"] or node.get("weapon") else ()
    return {**aboard, "crew": (*aboard["crew"], *nobody), "beams": load_combat_rules().beams}


def _step_form(converter: Converter, hint: object) -> Codec:
    from misjump.campaign.format.battle_steps import STEPS

    step = tagged("step", STEPS)(converter, hint)
    return Codec(
        lambda node, scope: step.read(node, {**scope, **_aboard_its_ship(node, scope)}), step.write
    )


def _check_brief(brief: Brief | None, ship: Ship, node: Node) -> None:
    if brief and brief.shares and (reason := brief.refusal(ship, brief.shares)):
        raise node["brief"]["shares"].error(reason)


def _checked_other(other: OtherShip, node: Node) -> OtherShip:
    if other.crew and node.get("brief"):
        raise node["brief"].error("a ship has either 'brief' or 'crew', not both")
    _check_brief(other.brief, other.ship, node)
    return replace(other, brief=None) if other.crew else other


def _checked_hand(hand: Hand, _node: Node) -> Hand:
    hand.posts = tuple(post_in(*post) for post in hand.posts)
    hand.unconscious = hand.unconscious or hand.character.is_down
    hand.moving = hand.moving and hand.changing_to is not None
    return hand


def _checked_vessel(vessel: Vessel, node: Node) -> Vessel:
    ship = vessel.ship
    vessel.name, vessel.players = ship.name, False
    if bool(vessel.brief) == bool(vessel.crew):
        raise node.error("a ship needs either 'brief' or 'crew'")
    _check_brief(vessel.brief, ship, node)
    for key, most in (("hull", ship.hull), ("structure", ship.structure), ("armour", ship.armour)):
        node[key].integer(0, most)
    for hand, item in zip(vessel.crew.values(), node.get("crew") or (), strict=True):
        _check_posts(
            (*hand.posts, *(hand.changing_to.posts if hand.changing_to else ())), ship, item
        )
    _check_posts(tuple(vessel.used), ship, node)
    return vessel


def _check_posts(posts: tuple[Post, ...], ship: Ship, node: Node) -> None:
    for post in posts:
        if reason := posts_refusal(ship, (post,)):
            raise node.error(reason)


def _checked_salvo(salvo: Salvo, node: Node) -> Salvo:
    if not (salvo.missiles or salvo.missed):
        raise node["count"].error("must be at least 1, not 0")
    return salvo


def _checked_fight(fight: Fight, node: Node) -> Fight:
    from misjump.campaign.format.battle_steps import PART_OF_AN_ATTACK
    from misjump.rules.combat.goes import Go
    from misjump.rules.combat.turn import settle

    if len(fight.vessels) < 2:
        raise node["ships"].error("a battle needs the players' ship, and then at least one other")
    fight.rules, fight.ours.players = load_combat_rules(), True
    for one, other in combinations(fight.vessels.values(), 2):
        if (one.side != other.side) != (fight.pair(one.name, other.name) in fight.gaps):
            raise node["ranges"].error(
                f"{one.name} and {other.name} need a range if, and only if, their sides differ"
            )
    for step, item in zip(fight.agenda, node.get("agenda") or (), strict=True):
        if isinstance(step, PART_OF_AN_ATTACK) and fight.shot is None:
            raise item.error("this step is part of an attack, but 'attack' is missing")
        if isinstance(step, Go):
            _check_posts((step.post,), fight.vessels[step.ship].ship, item)
    if fight.ending:
        fight.agenda.clear()
    # An edit by hand may have left the next step with nothing to ask.
    settle(fight)
    return fight


FORMS: Forms = {
    Step: _step_form,
    Line: simple(_read_line, _write_line),
    "side": simple(_read_side, str),
    "pair": Codec(_read_pair, lambda pair, _: pair),
}
CHECKS: Checks = {
    OtherShip: _checked_other,
    Assignment: lambda assignment, _: assignment_for(assignment.posts),
    Hand: _checked_hand,
    Vessel: _checked_vessel,
    Salvo: _checked_salvo,
    Fight: _checked_fight,
}
SCOPES: Scopes = {
    Encounter: _ships_of,
    OtherShip: _aboard_other,
    Fight: _ships_of,
    Vessel: _aboard,
    Shot: _aboard_its_ship,
}
