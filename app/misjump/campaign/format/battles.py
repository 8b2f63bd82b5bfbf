"""Prepared encounters, and a battle saved at any point, in the campaign file."""

from itertools import combinations

from misjump.campaign.format.battle_ships import (
    mount_names,
    read_brief,
    read_dm,
    read_side,
    read_vessel,
    write_brief,
    write_vessel,
)
from misjump.campaign.format.battle_steps import read_step, write_step
from misjump.campaign.format.crew import read_character, write_character
from misjump.campaign.format.roles import read_battle_roles, write_battle_roles
from misjump.campaign.format.ships import read_ship, write_ship
from misjump.campaign.format.values import read_count, read_name, read_named
from misjump.files.node import Node
from misjump.files.yaml_writing import Inline, given
from misjump.rules.asks import Adjustment
from misjump.rules.checks import DM, Edge
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.encounter import ENEMY, Brief, Encounter, OtherShip
from misjump.rules.combat.ruleset import Band, CombatRules
from misjump.rules.combat.state import (
    USUAL_ROLLS,
    Countdown,
    Ending,
    Fight,
    Gap,
    Line,
    Phase,
    Report,
    Rolls,
    Salvo,
    Shot,
)
from misjump.rules.combat.turn import settle
from misjump.rules.ship import Ammunition, Weapon

_OUT_OF_REACH = "out of reach"
_COUNTDOWN = ("ready_at_minute", "clear_of_100_at_minute", "clear_of_10_at_minute")


def write_encounter(encounter: Encounter) -> dict[str, object]:
    ranges = [Inline(between=pair, range=band) for pair, band in encounter.ranges.items()]
    return {
        "name": encounter.name,
        **given({"notes": encounter.notes}),
        "enemy_plays_itself": encounter.enemy_plays_itself,
        "ships": [_write_other(other) for other in encounter.ships],
        **given({"ranges": ranges}),
    }


def read_encounter(node: Node) -> Encounter:
    node.only("name", "notes", "enemy_plays_itself", "ships", "ranges")
    names = _ship_names(node)
    return Encounter(
        read_name(node["name"]),
        node.each("ships", _read_other),
        node.optional("notes", Node.text, ""),
        {
            _read_pair(row.only("between", "range"), names): row["range"].member(Band)
            for row in node.get("ranges") or ()
        },
        node.optional("enemy_plays_itself", Node.flag, True),
    )


def write_battle(battle: Battle) -> dict[str, object]:
    fight = battle.state
    ranges = [
        Inline(between=pair, range=gap.band or _OUT_OF_REACH, **given({"closed": gap.closed}))
        for pair, gap in fight.gaps.items()
    ]
    rolls = tuple(kind for kind in Rolls if kind in fight.program_rolls)
    rest = {
        "ending": fight.ending,
        "missiles": [_write_salvo(number, salvo) for number, salvo in fight.salvos.items()],
        "jump": fight.countdown and _write_jump(fight.countdown, fight.station_minutes),
        "attack": fight.shot and _write_shot(fight.shot),
        "next_roll": _write_adjustment(fight.adjustment),
        "to_do": [write_step(step) for step in reversed(fight.agenda)],
        "damage_to_come": [write_step(step) for step in fight.blows],
        "volleys": [Inline(turn=r.turn, ship=r.ship, text=r.text) for r in fight.reports],
        "log": [_write_line(line) for line in fight.log],
    }
    return {
        "name": fight.name,
        "turn": fight.turn,
        "phase": fight.phase,
        "enemy_plays_itself": fight.enemy_plays_itself,
        **({} if fight.program_rolls == USUAL_ROLLS else {"program_rolls": rolls}),
        "ships": [write_vessel(vessel) for vessel in fight.vessels.values()],
        "ranges": ranges,
        **given(rest),
    }


def read_battle(node: Node, rules: CombatRules) -> Battle:
    node.only(
        *("name", "turn", "phase", "enemy_plays_itself", "ships", "ranges", "ending", "missiles"),
        *("jump", "attack", "next_roll", "to_do", "damage_to_come", "volleys", "log"),
        "program_rolls",
    )
    names = _ship_names(node)
    if len(names) < 2:
        raise node["ships"].error("a battle needs the players' ship, and then at least one other")
    vessels = [read_vessel(item, place == 0, names) for place, item in enumerate(node["ships"])]
    countdown, station_minutes = _read_jump(jump) if (jump := node.get("jump")) else (None, 0)
    fight = Fight(
        rules=rules,
        name=node["name"].text(),
        vessels={vessel.name: vessel for vessel in vessels},
        gaps={_read_pair(row, names): _read_gap(row) for row in node["ranges"]},
        enemy_plays_itself=node.optional("enemy_plays_itself", Node.flag, True),
        turn=read_count(node["turn"]),
        phase=node["phase"].member(Phase),
        ending=node.optional("ending", lambda ending: ending.member(Ending), None),
        salvos=dict(node.each("missiles", lambda salvo: _read_salvo(salvo, names))),
        countdown=countdown,
        station_minutes=station_minutes,
        program_rolls=node.optional(
            "program_rolls", lambda kinds: frozenset(k.member(Rolls) for k in kinds), USUAL_ROLLS
        ),
        adjustment=node.optional("next_roll", _read_adjustment, Adjustment()),
        reports=list(node.each("volleys", _read_report)),
        log=list(node.each("log", _read_line)),
    )
    for one, other in combinations(vessels, 2):
        if (one.side != other.side) != (fight.pair(one.name, other.name) in fight.gaps):
            raise node["ranges"].error(
                f"{one.name} and {other.name} need a range if, and only if, their sides differ"
            )
    fight.shot = node.optional("attack", lambda attack: _read_shot(attack, fight), None)
    fight.blows = list(node.each("damage_to_come", lambda step: read_step(step, fight)))
    if fight.ending is None:
        fight.next(node.each("to_do", lambda step: read_step(step, fight)))
    # An edit by hand may have left the next step with nothing to ask.
    settle(fight)
    return Battle(fight)


def _write_other(other: OtherShip) -> dict[str, object]:
    crewing = {
        "brief": other.brief and write_brief(other.brief),
        "crew": [write_character(character) for character in other.crew],
        "battle_roles": write_battle_roles(other.roles),
    }
    return {"side": other.side, "range": other.range, "ship": write_ship(other.ship)} | given(
        crewing
    )


def _read_other(node: Node) -> OtherShip:
    node.only("side", "range", "ship", "brief", "crew", "battle_roles")
    ship, crew = read_ship(node["ship"]), read_named(node.get("crew"), read_character)
    if crew and node.get("brief"):
        raise node["brief"].error("a ship has either 'brief' or 'crew', not both")
    return OtherShip(
        ship,
        node.optional("side", read_side, ENEMY),
        node.optional("range", lambda band: band.member(Band), Band.VERY_LONG),
        node.optional("brief", lambda brief: read_brief(brief, ship), None if crew else Brief()),
        crew,
        node.optional("battle_roles", lambda roles: read_battle_roles(roles, crew), {}),
    )


def _ship_names(node: Node) -> list[str]:
    return [ship.name for ship in read_named(node.get("ships"), lambda i: read_ship(i["ship"]))]


def _read_pair(node: Node, names: list[str]) -> tuple[str, str]:
    pair = [name.one_of(names) for name in node["between"]]
    if len(pair) != 2 or pair[0] == pair[1]:
        raise node["between"].error("expected the names of two different ships")
    return pair[0], pair[1]


def _read_gap(node: Node) -> Gap:
    band = node.only("between", "range", "closed")["range"].one_of((*Band, _OUT_OF_REACH))
    closed = node.optional("closed", Node.integer, 0)
    return Gap(None if band == _OUT_OF_REACH else Band(band), closed)


def _write_salvo(number: int, salvo: Salvo) -> Inline:
    return Inline(
        salvo=number,
        ship=salvo.ship,
        target=salvo.target,
        kind=salvo.kind,
        count=salvo.missiles,
        needs=salvo.needs,
        launched=salvo.launched,
        arrives=salvo.arrives,
        **given({"coming_round": salvo.missed}),
    )


def _read_salvo(node: Node, names: list[str]) -> tuple[int, Salvo]:
    node.only(
        *("salvo", "ship", "target", "kind", "count", "needs", "launched", "arrives"),
        "coming_round",
    )
    coming_round = node.optional("coming_round", read_count, 0)
    return read_count(node["salvo"]), Salvo(
        node["ship"].one_of(names),
        node["target"].one_of(names),
        _read_missile(node["kind"]),
        node["count"].integer(0 if coming_round else 1, 99_999),
        node["needs"].integer(),
        read_count(node["launched"]),
        read_count(node["arrives"]),
        coming_round,
    )


def _read_missile(node: Node) -> Ammunition:
    return Ammunition(node.one_of([kind for kind in Ammunition if kind is not Ammunition.SAND]))


def _write_shot(shot: Shot) -> dict[str, object]:
    return given(
        {
            "ship": shot.ship,
            "target": shot.target,
            "mount": shot.mount,
            "beams": shot.beams,
            "missiles": shot.ammunition,
            "dodged": shot.dodged,
            "through_sand": shot.sanded,
            "screened": shot.screened,
            "damage_stopped": shot.stopped,
            "results": list(shot.results),
        }
    )


def _read_shot(node: Node, fight: Fight) -> Shot:
    node.only(
        *("ship", "target", "mount", "beams", "missiles", "dodged", "through_sand", "screened"),
        *("damage_stopped", "results"),
    )
    vessel = fight.vessels[node["ship"].one_of(fight.vessels)]
    return Shot(
        vessel.name,
        node["target"].one_of(fight.vessels),
        node.optional("mount", lambda mount: mount.one_of(mount_names(vessel.ship)), ""),
        node.each("beams", lambda beam: Weapon(beam.one_of(fight.rules.beams))),
        node.optional("missiles", _read_missile, None),
        node.optional("dodged", Node.flag, False),
        node.optional("through_sand", Node.flag, False),
        node.optional("screened", Node.flag, False),
        node.optional("damage_stopped", read_count, 0),
        node.each("results", Node.text),
    )


def _write_jump(countdown: Countdown, station_minutes: int) -> Inline:
    return Inline(zip(_COUNTDOWN, countdown, strict=True), stations_take_minutes=station_minutes)


def _read_jump(node: Node) -> tuple[Countdown, int]:
    node.only(*_COUNTDOWN, "stations_take_minutes")
    countdown = Countdown(*(read_count(node[key]) for key in _COUNTDOWN))
    return countdown, node.optional("stations_take_minutes", read_count, 0)


def _write_adjustment(adjustment: Adjustment) -> dict[str, object]:
    dms = [Inline(name=dm.name, dm=dm.value) for dm in adjustment.dms]
    return given({"dms": dms, "edge": adjustment.edge})


def _read_adjustment(node: Node) -> Adjustment:
    node.only("dms", "edge")
    return Adjustment(
        node.each("dms", lambda dm: DM(dm.only("name", "dm")["name"].text(), read_dm(dm["dm"]))),
        node.optional("edge", lambda edge: edge.member(Edge), None),
    )


def _read_report(node: Node) -> Report:
    node.only("turn", "ship", "text")
    return Report(read_count(node["turn"]), node["ship"].text(), node["text"].text())


def _write_line(line: Line) -> Inline:
    if not line.public:
        return Inline(turn=line.turn, secret=line.text)
    told = {} if line.public == line.text else {"players_see": line.public}
    return Inline(turn=line.turn, text=line.text, **told)


def _read_line(node: Node) -> Line:
    turn = read_count(node.only("turn", "text", "players_see", "secret")["turn"])
    if secret := node.get("secret"):
        return Line(turn, secret.text(), "")
    text = node["text"].text()
    return Line(turn, text, node.optional("players_see", Node.text, text))
