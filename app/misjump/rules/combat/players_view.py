"""The battle as the players know it. Their screen is given this and nothing else."""

from dataclasses import field, replace
from typing import NamedTuple

from misjump.frozen import frozen
from misjump.rules.combat import overview
from misjump.rules.combat.asks import Course
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.board import ShipView, ship_view
from misjump.rules.combat.escape import tells_of_jump_rolls
from misjump.rules.combat.events import Event
from misjump.rules.combat.final_report import FinalReport, final_report
from misjump.rules.combat.holding import may_speak_up
from misjump.rules.combat.jump_outlook import JumpCount, jump_count
from misjump.rules.combat.latest import latest
from misjump.rules.combat.news import Item
from misjump.rules.combat.overview import Flight, Slot
from misjump.rules.combat.prompts import prompt_for
from misjump.rules.combat.prompts.prompt import Option, Prompt
from misjump.rules.combat.ruleset import Band, CombatRules
from misjump.rules.combat.state import Phase
from misjump.rules.combat.turn_report import TurnReport, events_known, turn_report
from misjump.rules.combat.vessel import Status


class Contact(NamedTuple):
    """Another ship, as it looks from outside."""

    name: str
    side: int
    """As ``overview.side_number`` has it."""
    side_words: str
    status: Status
    band: Band | None
    """None for an ally, or a ship that is out of reach."""
    is_running: bool
    closing: int = 0
    """Its Thrust towards the players this turn, once ranges have changed; negative for away."""


@frozen
class PlayersView:
    rules: CombatRules = field(repr=False, compare=False)
    turn: int
    ship: ShipView
    contacts: tuple[Contact, ...]
    courses: tuple[Course, ...]
    """From their ship to each enemy. They show how the range moves, but no other use of Thrust."""
    order: tuple[Slot, ...]
    """Their own goes, without the initiatives."""
    passed_over: tuple[str, ...]
    """Those who will not be asked in this turn, unless they speak up."""
    flights: tuple[Flight, ...]
    jump: JumpCount | None
    prompt: Prompt | None
    """None while it is the referee who is asked."""
    events: tuple[Event, ...]
    latest: tuple[Item, ...]
    report: TurnReport | None
    ending: FinalReport | None


def players_view(battle: Battle, secret_rolls: bool = False) -> PlayersView:
    """With ``secret_rolls`` they still choose, and see what the dice have done, but are told
    neither what a roll needs nor how it went."""
    ours, prompt = battle.state.ours.name, prompt_for(battle)
    prompt = _without_advice(prompt) if prompt and prompt.players else None
    if secret_rolls and tells_of_jump_rolls(battle.state):
        prompt = None
    ship, asked = ship_view(battle), prompt.who if prompt else ()
    return PlayersView(
        rules=battle.rules,
        turn=battle.turn,
        ship=_without_dice(ship) if secret_rolls else ship,
        contacts=contacts(battle),
        courses=overview.ranges(battle).get(ours, ()),
        order=tuple(
            slot._replace(initiative=None)
            for slot in overview.turn_order(battle)
            if slot.ship == ours and not battle.ending
        ),
        passed_over=tuple(who for who in may_speak_up(battle.state) if who not in asked),
        flights=tuple(flight._replace(needs=None) for flight in overview.flights(battle)),
        jump=jump_count(battle.state, secret_rolls),
        prompt=_without_needs(prompt) if prompt and secret_rolls else prompt,
        events=events_known(battle),
        latest=latest(battle, for_players=True, secret_rolls=secret_rolls),
        report=turn_report(battle, for_players=True),
        ending=final_report(battle) if battle.ending else None,
    )


def contacts(battle: Battle) -> tuple[Contact, ...]:
    fight = battle.state
    ours, *others = fight.vessels.values()
    return tuple(
        Contact(
            each.name,
            overview.side_number(fight, each.name),
            overview.side_words(fight, each.name),
            each.status,
            fight.band(ours.name, each.name),
            overview.is_running(fight, each),
            each.closing.get(ours.name, 0) * (each.fights and fight.phase is not Phase.PILOTS),
        )
        for each in others
    )


def _without_advice(prompt: Prompt) -> Prompt:
    """The policy knows more than they do, so they see only which option bare dice would take."""
    return replace(prompt, usual=tuple(each for each in prompt.usual if each.takes_dice))


def _without_dice(ship: ShipView) -> ShipView:
    rooms = tuple(
        room._replace(people=tuple(one._replace(initiative=None) for one in room.people))
        for room in ship.rooms
    )
    return replace(ship, tactics=0, rooms=rooms, awaits_damage=False)


def _without_needs(prompt: Prompt) -> Prompt | None:
    def bare(option: Option) -> Option:
        return replace(option, needs="", others=tuple(map(bare, option.others)))

    options = tuple(map(bare, prompt.options))
    return None if prompt.is_roll else replace(prompt, options=options, usual=())
