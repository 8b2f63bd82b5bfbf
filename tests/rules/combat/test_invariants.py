from random import Random

import pytest

from misjump.rules.asks import RollAsk
from misjump.rules.combat import asks, board, overview
from misjump.rules.combat.aftermath import results, ship_after
from misjump.rules.combat.answers import Action, Overrule
from misjump.rules.combat.battle import pending, waiting
from misjump.rules.combat.free_moves import FreeMove
from misjump.rules.combat.play import apply
from misjump.rules.combat.players_view import players_view
from misjump.rules.combat.stakes import stakes
from misjump.rules.combat.steps import Check
from misjump.rules.combat.unattended import played_out, suggestion
from misjump.rules.combat.vessel import Split
from misjump.rules.combat.wounds import Waking
from misjump.rules.ship import Role
from tests.rules.combat.random_battles import play, random_battle
from tests.rules.combat.table import refusal


@pytest.mark.parametrize("seed", range(12))
def test_random_battles_hold_the_invariants(seed):
    for number, (before, answer, after) in enumerate(play(seed, 300)):
        ask, step = pending(before), waiting(before.state)
        vessel = before.state.vessels[ask.ship]
        assert not stakes(before) or isinstance(ask, RollAsk)
        if isinstance(answer, Split):
            assert answer.spent <= vessel.thrust(before.rules) + vessel.pushed_thrust
        is_acting = isinstance(ask, asks.ActionAsk | asks.ThrustAsk) or isinstance(step, Check)
        if is_acting and ask.who and not isinstance(step, Waking):
            hand = vessel.crew[ask.who]
            assert not any((hand.character.is_down, hand.unconscious, hand.moving))
        for name, was in before.state.vessels.items():
            now = after.state.vessels[name]
            assert min(now.dodges, now.hull, now.armour, *now.magazine.values()) >= 0
            for part, hits in was.hits.items():
                if hits == 3 and not isinstance(answer, Overrule):
                    assert now.hits[part] == ship_after(after, name).hits(part) == 3
        if isinstance(answer, Action) and number % 10 == 0:
            assert not any(refusal(before, offer.action) for offer in ask.offers)
            assert all(refusal(before, offer.action) == offer.why_not for offer in ask.impossible)
            now = [slot for slot in overview.turn_order(before) if slot.progress == "now"]
            marked = [(slot.ship, slot.who) for slot in now]
            if before.state.volley:
                # A ship's guns fire together, so it is the go of them all.
                assert (ask.ship, ask.who) in marked
                assert {(slot.ship, slot.post.role) for slot in now} == {(ask.ship, Role.GUNNER)}
            else:
                assert marked == ([] if isinstance(step, FreeMove) else [(ask.ship, ask.who)])
            assert players_view(before).ship == board.ships(before)[0]


def test_every_battle_ends():
    for seed in range(60):
        ended = played_out(random_battle(seed)[1], Random(seed))
        assert ended.ending
        assert pending(ended) is None
        assert ended.turn <= 100
        assert list(results(ended).values()).count("win") <= 1


@pytest.mark.parametrize("seed", [1, 2, 3, 4, 5])
def test_a_quick_battle_is_the_one_played_step_by_step(seed):
    start = battle = random_battle(seed)[1]
    rng = Random(seed)
    while ask := pending(battle):
        is_roll = isinstance(ask, RollAsk)
        battle = apply(battle, ask.dice.roll(rng) if is_roll else suggestion(battle))
    quick = played_out(start, Random(seed))
    assert (quick.turn, board.ships(quick)) == (battle.turn, board.ships(battle))
    assert start == random_battle(seed)[1], "playing on must leave the earlier battle as it was"
