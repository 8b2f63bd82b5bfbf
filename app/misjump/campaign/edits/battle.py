"""Beginning, playing and closing the campaign's battle. A refusal is a BadInputError."""

from dataclasses import replace
from random import Random

from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits.battle_roles import roles_for_battle
from misjump.campaign.edits.jump_out import with_armed_misjump, with_jump_carried_on
from misjump.campaign.edits.ships import refuse_in_jump, ship_aboard
from misjump.campaign.edits.upkeep import time_passed
from misjump.campaign.log import LogEntry
from misjump.errors import BadInputError
from misjump.rulebook.combat_rules import load_combat_rules
from misjump.rules.asks import Adjustment, RollAsk
from misjump.rules.character import Presence
from misjump.rules.combat import aftermath, answers
from misjump.rules.combat.account import account_of
from misjump.rules.combat.answers import Answer
from misjump.rules.combat.asks import ActionAsk
from misjump.rules.combat.battle import Battle, pending
from misjump.rules.combat.encounter import Encounter
from misjump.rules.combat.picks import PickAsk
from misjump.rules.combat.play import apply, start_battle
from misjump.rules.combat.rooms import parts_of
from misjump.rules.combat.unattended import automatic_answer, carry_on, played_on
from misjump.rules.dice import new_seed
from misjump.rules.typed_dice import read_roll
from misjump.rules.words import sentence

_RULINGS: dict[type, str] = {
    answers.SetOrders: "Change standing orders",
    answers.EnemyPlaysItself: "Change who plays the enemy",
    answers.ProgramRolls: "Change who rolls the dice",
    answers.PlotJump: "Plot a jump under fire",
    answers.CancelJump: "Call off the jump",
    answers.SetLimit: "Overrule the jump limit",
    answers.SetRange: "Overrule the range",
    answers.SetSalvo: "Overrule the missiles",
    answers.SetSensors: "Overrule the sensors",
    answers.SetDocking: "Overrule the docking",
    answers.EndBattle: "End the battle",
    Adjustment: "Adjust the next roll",
}


def begin_battle(campaign: Campaign, encounter: Encounter, rng: Random) -> Edit:
    if campaign.battle:
        raise BadInputError(f"{campaign.battle.name} is still being fought. Close it first.")
    ship = ship_aboard(campaign)
    refuse_in_jump(campaign, "fight")
    if not campaign.crew:
        raise BadInputError("The ship has no crew. Add some first.")
    rules = load_combat_rules()
    try:
        battle = start_battle(
            rules, encounter, ship, campaign.crew, roles_for_battle(rules, campaign), new_seed(rng)
        )
    except BadInputError as error:
        raise BadInputError(f"{sentence(str(error))}.") from error
    return Edit(f"Begin {encounter.name}", _carried_on(campaign, battle))


def answer_battle(campaign: Campaign, answer: Answer, dice: str = "") -> Edit:
    """Goes on past all that nobody need be asked. ``dice`` is what was typed for the roll that
    the answer leads to, so that a choice and its roll are one step."""
    battle = battle_on(campaign)
    name, ask = _name(battle, answer), pending(battle)
    if isinstance(answer, answers.Decision) and ask:
        after = _up_to_its_roll(battle, answer, ask.ship)
    else:
        after = apply(battle, answer)
    if dice:
        roll = pending(after)
        if not (ask and isinstance(roll, RollAsk) and roll.ship == ask.ship):
            raise BadInputError("no roll comes straight after that, so leave out the dice")
        after = apply(after, read_roll(dice, roll.dice))
    return Edit(name, _carried_on(campaign, after))


def play_turn(campaign: Campaign) -> Edit:
    """The policy plays everyone for what is left of the turn, or of the rolls for initiative."""
    battle = battle_on(campaign)
    name = f"Play the rest of turn {battle.turn}" if battle.turn else "Roll initiative"
    return Edit(name, _carried_on(campaign, played_on(battle, battle.turn)))


def play_to_end(campaign: Campaign) -> Edit:
    return Edit("Play to the end", replace(campaign, battle=played_on(battle_on(campaign))))


def close_battle(campaign: Campaign) -> Edit:
    """Damage and wounds last, battle repairs lapse, time passes, and the log tells of it."""
    battle = battle_on(campaign)
    entry = LogEntry(campaign.date, ship=campaign.aboard, event=account_of(battle))
    # The battle has already counted the leaks of its own minutes, so its fuel goes in afterwards.
    later = _with_damage(time_passed(campaign, aftermath.minutes_elapsed(battle)), battle)
    crew = aftermath.crew_after(battle, campaign.crew)
    closed = replace(later, battle=None, crew=crew, log=(*campaign.log, entry))
    return Edit(f"Close {battle.name}", with_jump_carried_on(closed, battle))


def battle_on(campaign: Campaign) -> Battle:
    if campaign.battle is None:
        raise BadInputError("No battle is being fought.")
    return with_armed_misjump(campaign, campaign.battle)


def _up_to_its_roll(battle: Battle, choice: answers.Decision, ship: str) -> Battle:
    """The target's defences may come between an attack's choice and its roll. An extra DM, Boon
    or Bane that was given with the choice is for that roll, and lapses if there is none."""
    adjustment, turn = battle.state.adjustment, battle.turn
    battle = apply(apply(battle, Adjustment()), choice)
    while not (isinstance(ask := pending(battle), RollAsk) and ask.ship == ship):
        between = automatic_answer(battle) if battle.state.shot else None
        if between is None:
            return battle
        battle = apply(battle, between)
    return apply(battle, adjustment) if battle.turn == turn else battle


def _carried_on(campaign: Campaign, battle: Battle) -> Campaign:
    """Who is away comes from today's roster: a battle may be resumed with other players."""
    away = {each.name for each in campaign.crew if each.presence is Presence.AWAY}
    able = {name for name, hand in battle.state.ours.crew.items() if hand.posts and hand.able}
    # With nobody at the table, one answer would play the whole battle.
    return replace(campaign, battle=carry_on(battle, away if able - away else ()))


def _with_damage(campaign: Campaign, battle: Battle) -> Campaign:
    """Whatever else the referee has changed on the ship's record meanwhile stands."""
    fought = aftermath.ship_after(battle)
    ship = next((each for each in campaign.ships if each.name == fought.name), campaign.ship)
    if ship is None:
        return campaign
    hits = {part: count for part, count in fought.damage.hits.items() if part in parts_of(ship)}
    fuel = min(fought.fuel, ship.tank)
    return campaign.with_ship(
        replace(
            ship,
            fuel=fuel,
            unrefined_fuel=min(fuel, fought.unrefined_fuel),
            magazine=fought.magazine,
            damage=replace(fought.damage, hits=hits),
        )
    )


def _name(battle: Battle, answer: Answer) -> str:
    ask = pending(battle)
    match answer:
        case answers.Reassign():
            return f"Change {answer.who}'s post"
        case answers.HoldGo():
            return f"Hold {answer.who}'s go"
        case answers.CallOn():
            return f"Call on {answer.who}"
        case answers.Overrule():
            return f"Overrule the {answer.figure} of {answer.of or answer.ship}"
        case answers.SetIntent():
            return f"Change {answer.ship}'s goal"
        case answers.BringIn():
            return f"Bring in {answer.other.name}"
        case answers.CallCheck():
            return f"Call for {answer.who}'s check"
        case answers.Pick() if isinstance(ask, PickAsk):
            title = next((each.title for each in ask.options if each.name == answer.name), "")
            return f"{ask.who or ask.ship}: {title}"
        case answers.SetStatus():
            return f"Mark {answer.ship} as {answer.status}"
        case answers.Action() if isinstance(ask, ActionAsk):
            offered = (offer.title for offer in ask.offers if offer.action == answer)
            return f"{ask.who or ask.ship}: {next(offered, 'Attack')}"
    return _RULINGS.get(type(answer)) or (ask.title if ask else "")
