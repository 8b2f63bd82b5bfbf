"""A jump under fire, from the plot to the map. The enemy is unarmed, so only the jump rolls."""

import re
from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from misjump.campaign.demo import demo_campaign
from misjump.campaign.edits.battle import (
    answer_battle,
    begin_battle,
    close_battle,
    play_to_end,
    play_turn,
)
from misjump.campaign.edits.jump_out import course_under_fire
from misjump.campaign.edits.jumps import make_jump
from misjump.campaign.edits.plans import arm_misjump, prepare_misjump
from misjump.campaign.jumping import JumpSetting
from misjump.campaign.knowledge import crew_knowledge
from misjump.campaign.storage.file import open_file
from misjump.errors import BadInputError
from misjump.rulebook.rulesets import RULESET_IDS, load_ruleset
from misjump.rules.asks import Adjustment, RollAsk
from misjump.rules.checks import DM
from misjump.rules.combat.answers import CancelJump, Figure, Overrule, Pick, Reassign
from misjump.rules.combat.encounter import Encounter, Limit
from misjump.rules.combat.events import Happened
from misjump.rules.combat.jump_outlook import chances, jump_count, outlook
from misjump.rules.combat.play import apply
from misjump.rules.combat.state import Ending
from misjump.rules.combat.unattended import suggestion
from misjump.rules.dice import Throw
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.result import Result
from misjump.rules.ship import Mount
from tests.campaign.voyages import ATLAS, GOAL, HOME, LAIR, reread
from tests.rules.combat.table import raider

SHIP = "Long Odds"
HULK = raider(Mount("Empty"), thrust=0, tons=20_000, armour=99)
GO, WAIT, STAND = Pick("go"), Pick("wait"), Pick("let it stand")
MISJUMP = GO, 9, GO, 11, GO, 2, Pick("let it stand"), 5


class Fight:
    def __init__(self, ruleset="mongoose", limit=0, **changes):
        encounter = Encounter("Test", (HULK,), limit=Limit(limit))
        campaign = replace(demo_campaign(), encounters=(), **changes)
        self.campaign = play_turn(begin_battle(campaign, encounter, Random(4)).campaign).campaign
        self.rules = load_ruleset(ruleset)

    @property
    def battle(self):
        return self.campaign.battle

    @property
    def count(self):
        return crew_knowledge(self.campaign, ATLAS).battle.jump

    @property
    def prompt(self):
        return crew_knowledge(self.campaign, ATLAS).battle.prompt

    @property
    def outlook(self):
        return outlook(self.battle.state, self.battle.state.jump_out)

    def plot(self):
        return self.say(course_under_fire(self.campaign, self.battle, ATLAS, self.rules, GOAL))

    def say(self, *answers):
        """The campaign is saved and opened again after each."""
        for answer in answers:
            given = Throw(answer) if isinstance(answer, int) else answer
            self.campaign = answer_battle(self.campaign, given).campaign
            again = reread(self.campaign)
            assert again.battle == self.battle
            self.campaign = again
        return self

    def to_end_of_turn(self):
        self.campaign = play_turn(self.campaign).campaign
        return self

    def set(self, figure, value, of=""):
        return self.say(Overrule(SHIP, Figure(figure), value, of))


def test_the_turns_count_down_and_waiting_costs_no_penalty():
    fight = Fight(limit=3).plot()
    ready = fight.outlook.ready_in
    assert fight.count == (f"Jump ready in {ready} turns", "Clear of the limit in 3 turns")
    assert list(fight.outlook.waits) == [3, ready]
    while fight.to_end_of_turn().outlook.ready_in:
        fight.say(WAIT)
    assert (fight.battle.turn, fight.count) == (ready, ("Ready to jump", "Clear of the limit"))
    assert fight.say(GO).battle.ask.call == "needs 4+"
    assert fight.say(4, GO, 8, GO).battle.ending is None
    assert fight.say(8).battle.ending is Ending.JUMP
    view = crew_knowledge(fight.campaign, ATLAS).battle
    assert (view.ship.status, view.flights) == ("jumped", ())
    assert f"The jump takes {fight.battle.state.ours.fuel - view.ship.fuel:g} tons of fuel" in map(
        str, view.ending.costs
    )


def test_hurrying_inside_the_limit_takes_both_penalties_and_enter_never_does_it():
    fight = Fight(limit=3).plot().to_end_of_turn()
    assert suggestion(fight.battle) == WAIT
    dms = dict(fight.say(GO).battle.ask.dms)
    assert (dms["Hurried"], dms["Inside 100 diameters"]) == (-2, -4)


def test_a_stations_roll_is_told_even_when_the_turn_has_done_harm():
    fight = Fight().plot().to_end_of_turn()
    fight.battle.state.note(Happened.WORN, SHIP, part="hull", amount=2, left=2)
    (told,) = crew_knowledge(fight.say(GO, 9).campaign, ATLAS).battle.latest
    assert "Success" in told


def test_a_catch_has_the_dms_of_its_attempt_and_a_retry_takes_a_turn():
    fight = Fight().plot().to_end_of_turn().say(GO, Adjustment((DM("Glare", -1),)))
    dms = fight.battle.ask.dms
    assert fight.say(2, Pick("catch")).battle.ask.dms == dms
    assert fight.say(12, Pick("retry")).battle.turn == 2
    assert "attempt 2" in fight.to_end_of_turn().battle.ask.detail


@pytest.mark.parametrize("ruleset", ["classic", "mongoose-2e", "cepheus"])
def test_the_odds_shown_are_those_of_playing_every_throw(ruleset):
    """Past the plot, which may be tried without end."""
    fight = Fight(ruleset, limit=3).plot().to_end_of_turn()
    if fight.rules.procedure.stations:
        fight.say(GO, 9)
    found = defaultdict(Fraction)

    def play(battle, chance):
        if battle.ending or battle.state.jump_out.jump.outcome:
            found[battle.state.jump_out.jump.outcome] += chance
        elif isinstance(battle.ask, RollAsk):
            for total, share in battle.ask.dice.chances().items():
                play(apply(battle, Throw(total)), chance * share)
        else:
            play(apply(battle, GO), chance)

    play(fight.battle, Fraction(1))
    shown = chances(fight.outlook.now)
    assert (shown.misjump, shown.disaster) == (found[Outcome.MISDIRECTED], found[Outcome.DISASTER])
    assert shown.misjump > 0


def test_the_odds_of_waiting_are_the_articles():
    """Its example: jump-2 under Interstellar Wars, by the demo's crew."""
    *_, later = Fight("interstellar-wars", limit=3).plot().outlook.waits.values()
    assert float(chances(later).arrives) == pytest.approx(0.965813, abs=1e-6)


@pytest.mark.parametrize("ruleset", RULESET_IDS)
def test_under_every_ruleset_the_same_jump_goes_on_to_the_map(ruleset):
    fight = Fight(ruleset).plot().to_end_of_turn()
    while ask := fight.battle.ask:
        best = 6 if not isinstance(ask, RollAsk) or ruleset in ("gurps", "classic") else 12
        fight.say(best if isinstance(ask, RollAsk) else GO)
    rolled, began = fight.battle.state.jump_out.jump.record, fight.campaign.date
    closed = reread(close_battle(fight.campaign).campaign)
    assert closed.jump.kept.record[: len(rolled)] == rolled
    after = make_jump(closed, ATLAS, JumpSetting(closed).jump(closed.jump)).campaign
    entry = next(each for each in reversed(after.log) if each.jump)
    assert (after.ship_hex, entry.date, entry.jump.minutes_out) == (GOAL, began.after(6), 0)


@pytest.mark.parametrize(
    ("answers", "news"),
    [
        ((GO, 4, Pick("abort")), "Jump aborted"),
        ((GO, 9, GO, 2, Pick("let it stand"), GO, 11), "The drive did not fire"),
        ((*MISJUMP[:-1], 1), "The drive did not fire"),
    ],
)
def test_an_abort_or_no_jump_leaves_her_under_fire_to_try_again(answers, news):
    fight = Fight().plot().to_end_of_turn().say(*answers)
    assert (fight.battle.turn, fight.battle.state.ours.fuel) == (2, 41)
    assert fight.count == (news, "Still under fire")
    assert not fight.plot().battle.state.jump_out.has_rolls


def test_a_disaster_is_the_referees_and_may_leave_her_there_with_no_drive():
    fight = Fight().plot().to_end_of_turn().say(*MISJUMP[:-2], Pick("catch"), 2)
    assert crew_knowledge(fight.campaign, ATLAS).battle.prompt is None
    assert apply(fight.battle, Pick("lost")).ending is Ending.JUMP
    ours = fight.say(Pick("damaged")).battle.state.ours
    assert (ours.fights, ours.hits, ours.fuel) == (True, {"j-drive": 2}, 1)


def test_the_players_cannot_tell_a_misjump_from_the_mishap_roll_or_the_log():
    def seen(mishap_roll):
        fight = Fight().plot().to_end_of_turn().say(*MISJUMP[:-1])
        assert crew_knowledge(fight.campaign, ATLAS).battle.prompt is None
        closed = close_battle(fight.say(mishap_roll).campaign).campaign
        known = crew_knowledge(fight.campaign, ATLAS).battle, crew_knowledge(closed, ATLAS).text
        return closed.jump.kept.outcome, known, [line.public for line in fight.battle.log]

    failed, misdirected = seen(3), seen(5)
    assert (failed[0], misdirected[0]) == (Outcome.FAILED_JUMP, Outcome.MISDIRECTED)
    assert failed[1:] == misdirected[1:]


def test_with_secret_rolls_the_players_are_told_only_to_stand_by():
    fight = Fight(secret_rolls=True).plot().to_end_of_turn().say(GO, 4)
    view = crew_knowledge(fight.campaign, ATLAS).battle
    assert (view.prompt, view.latest, view.jump.headline) == (None, (), "Jump under way")


def test_a_misjump_that_is_armed_in_mid_fight_takes_the_jump():
    fight = Fight().plot().to_end_of_turn().say(GO, 9)
    came = Result(Outcome.MISDIRECTED, HOME, GOAL, LAIR, placed=True)
    fight.campaign = prepare_misjump(fight.campaign, came, "Lair").campaign
    fight.campaign = arm_misjump(fight.campaign, "Lair").campaign
    closed = close_battle(fight.say(GO, 11, GO, 11).campaign).campaign
    after = make_jump(closed, ATLAS, JumpSetting(closed).jump(closed.jump)).campaign
    assert (after.ship_hex, after.plans.armed_misjump) == (LAIR, None)


def test_too_little_fuel_refuses_the_plot_and_stops_one_that_is_under_way():
    with pytest.raises(BadInputError, match="takes 40 tons of fuel; this ship has 39"):
        Fight().set("fuel", 39).plot()
    fight = Fight().plot().set("fuel", 0).to_end_of_turn()
    assert (fight.battle.turn, fight.count.headline) == (2, "Cannot jump")


def test_nothing_is_ready_with_nobody_at_a_station():
    fight = Fight().plot().say(Reassign(SHIP, "Nikki", (), at_once=True))
    assert fight.count.detail.startswith("Nobody is at the Engineer station")
    fight.to_end_of_turn().say(GO, 9, GO, 11).to_end_of_turn()
    assert (fight.battle.ending, fight.battle.state.jump_out.worked) == (None, 6)


def test_the_best_on_the_bridge_stands_in_for_an_astrogator_who_is_down():
    fight = Fight().plot().set("STR", 0, "Milford").to_end_of_turn()
    assert fight.battle.ask.who == "Captain Oyelaran"


def test_a_ship_adrift_gets_no_nearer_the_limit():
    fight = Fight(limit=3).plot().set("hits", 3, "m-drive").to_end_of_turn()
    assert fight.count.detail == "Adrift, 3 turns from the limit"


def test_calling_it_off_in_mid_roll_goes_on_with_the_fight():
    fight = Fight().plot().to_end_of_turn().say(GO, CancelJump())
    assert (fight.battle.turn, fight.count) == (2, None)


def test_playing_to_the_end_makes_the_jump():
    assert play_to_end(Fight().plot().campaign).campaign.battle.ending is Ending.JUMP


def test_a_format_1_count_keeps_its_limits_and_the_work_done(tmp_path):
    old = Path(__file__).parents[1] / "format" / "released" / "1" / "in-battle.yaml"
    count = (
        "  jump: {ready_at_minute: 66, clear_of_100_at_minute: 40, clear_of_10_at_minute: 20, "
        "stations_take_minutes: 60}\n  turn: 4\n"
    )
    path = tmp_path / "old.yaml"
    path.write_text(old.read_text("utf-8").replace("  turn: 4\n", count, 1), "utf-8")
    fight = Fight()
    fight.campaign = open_file(path)[0]
    assert (fight.battle.state.limit, jump_count(fight.battle.state)) == (Limit(4, 1), None)
    assert fight.set("fuel", 41).plot().battle.state.jump_out.worked == 12


@pytest.mark.parametrize("answers", [(3,), (2,), (2, Pick("catch"))])
def test_a_failed_roll_is_not_shown_as_progress(answers):
    fight = Fight().plot().to_end_of_turn().say(GO, 9, GO, 11, GO, *answers)
    assert fight.count == ("Jump roll failed", "At the Engineer station")


def test_the_odds_that_the_players_are_given_add_up_and_are_explained():
    fight = Fight(limit=3).plot().to_end_of_turn()
    hurry = crew_knowledge(fight.campaign, ATLAS).battle.prompt.options[0]
    odds, retries, disaster = hurry.does.splitlines()
    assert sum(map(int, re.findall(r"(\d+)%", odds))) == 100
    assert "no jump" in odds
    assert "catches and retries" in retries
    assert "loses the ship" in disaster


@pytest.mark.parametrize(
    ("answers", "settled"),
    [((GO, 2, STAND), "makes any jump a misjump"), ((GO, 2, STAND, GO, 3, STAND), "means no jump")],
)
def test_the_players_odds_are_the_referees_and_count_a_mishap_that_stands(answers, settled):
    fight = Fight(limit=3).plot().to_end_of_turn().say(*answers)
    hurry, wait = fight.prompt.options
    now, *later = map(chances, (fight.outlook.now, *fight.outlook.waits.values()))
    assert hurry.does.splitlines()[0] == now.in_words
    told = [line.partition(": ")[2] for line in wait.does.splitlines()]
    assert told == [each.in_words for each in later]
    assert now.arrives == later[-1].arrives == 0
    assert later[-1].disaster < now.disaster
    assert settled in fight.prompt.context
    assert fight.count[0].startswith("No jump") is (settled == "means no jump")


def test_letting_a_mishap_stand_promises_what_the_log_then_tells():
    fight, promises = Fight(limit=3).plot().to_end_of_turn(), []
    for _ in range(3):
        promises.append(fight.say(GO, 2).prompt.options[-1].does)
        fight.say(STAND)
    no_jump = "The Pilot mishap means no jump, and no other mishap is rolled"
    assert promises == ["The Astrogation mishap makes any jump a misjump", no_jump, no_jump]
    assert f"{no_jump}." in [line.text for line in fight.battle.log]
    alone = Fight().plot().to_end_of_turn().say(*MISJUMP[:-2])
    assert alone.prompt.options[-1].does == "The referee rolls for the mishap"


def test_enter_declines_a_catch_that_cannot_succeed():
    fight = Fight(limit=3).plot().to_end_of_turn().say(GO, 2)
    assert fight.battle.ask.usual == "catch"
    assert [each.letter for each in fight.prompt.usual] == ["A"]
    fight.say(STAND, GO, 3)
    assert fight.prompt.options[0].needs == "cannot succeed"
    assert (fight.battle.ask.usual, fight.prompt.usual) == (STAND.name, ())
