"""Nothing secret reaches the players' copy, from today's entries or from format 1's sentences."""

from dataclasses import replace
from random import Random

import pytest

from misjump.campaign.edits import refuelling, upkeep
from misjump.campaign.edits.battle import begin_battle, close_battle, play_to_end
from misjump.campaign.log import LogEntry
from misjump.campaign.log_words import entry_words
from misjump.campaign.players_log import PlayersLog
from misjump.campaign.universe import AtlasBuilder, Universe
from misjump.rules.combat.encounter import Encounter
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.result import Result
from tests.campaign.voyages import ATLAS, CAMPAIGN, GOAL, HOME, made, reread
from tests.rules.combat.table import CREW, raider

HIDING = replace(CAMPAIGN, hidden=frozenset({HOME}))
BATTLE = "Moth wins (3 turns, 18 minutes). Lasting damage: 1 hit on the sensors."


def renamed(hex_, name):
    return AtlasBuilder().chart(ATLAS, Universe({hex_: ATLAS.world_at(hex_)._replace(name=name)}))


def both_readings(campaign, atlas=ATLAS):
    campaign = reread(campaign)
    players, entry = PlayersLog(campaign, atlas), campaign.log[-1]
    return entry_words(atlas, entry), entry_words(players.atlas, players.entry(entry))


def test_refuelling_and_maintenance_do_not_name_a_hidden_world():
    low = HIDING.with_ship(replace(HIDING.ship, fuel=1))
    words = "Took on 40 tons of refined fuel from the starport at {}, for Cr20,000."
    refuelled = refuelling.refuel(low, ATLAS, None, Random(1)).campaign
    assert both_readings(refuelled) == (words.format("Ember"), words.format("Reach 1326"))
    assert both_readings(upkeep.maintain(low).campaign) == (
        "Maintenance done at Ember.",
        "Maintenance done at Reach 1326.",
    )


def test_a_closed_battle_does_not_give_the_encounter_s_name():
    begun = begin_battle(
        replace(CAMPAIGN, crew=CREW), Encounter("Vex's trap", (raider(),)), Random(1)
    )
    referees, players = both_readings(close_battle(play_to_end(begun.campaign).campaign).campaign)
    assert referees.startswith("Vex's trap: Moth")
    assert players == referees.replace("Vex's trap", "A battle")


def test_renaming_one_world_does_not_unmask_another():
    campaign = replace(made(Outcome.ARRIVED), hidden=HIDING.hidden)
    assert both_readings(campaign, renamed(GOAL, "Wick")) == ("Ember to Wick", "Reach 1326 to Wick")


@pytest.mark.parametrize("atlas", [ATLAS, renamed(HOME, "Ash"), renamed(GOAL, "Wick")])
@pytest.mark.parametrize(
    ("old", "seen"),
    [
        ("Maintenance done at Ember.", "Maintenance done."),
        ("Maintenance done at Xyzzy.", "Maintenance done at Xyzzy."),
        (
            "Took on 1 ton of fuel from a comet at Ember, free, in 2 hours. It was cold.",
            "Took on 1 ton of fuel from a comet, free, in 2 hours. It was cold.",
        ),
        (
            "Took on 2.5 tons of refined fuel from the starport at Xyzzy, for Cr1,250.",
            "Took on 2.5 tons of refined fuel from the starport at Xyzzy, for Cr1,250.",
        ),
        (f"Act 2: the mole: {BATTLE}", f"A battle: {BATTLE}"),
        ("Cargo: twelve tons, bound to Xyzzy.", "Cargo: twelve tons, bound to Xyzzy."),
    ],
)
def test_format_1_s_sentences(atlas, old, seen):
    campaign = replace(HIDING, log=(LogEntry(HIDING.date, old_text=old),))
    assert both_readings(campaign, atlas) == (old, seen)


@pytest.mark.parametrize(
    ("atlas", "old", "seen"),
    [
        (ATLAS, "Ember to Tallow", "Reach 1326 to Tallow"),
        (ATLAS, "Ember to Tallow, in haste", "Reach 1326 to Tallow, in haste"),
        (ATLAS, "Fled from EMBER", "Fled from [withheld]"),
        (renamed(GOAL, "Wick"), "Ember to Tallow", "Reach 1326 to Wick"),
        (renamed(HOME, "Ash"), "Ember to Tallow", "Reach 1326 to Tallow"),
        (ATLAS, "Secret Ember to Tallow", "Reach 1326 to Tallow"),
    ],
)
def test_format_1_s_jumps(atlas, old, seen):
    entry = LogEntry(HIDING.date, jump=Result(Outcome.ARRIVED, HOME, GOAL, GOAL), old_text=old)
    assert both_readings(replace(HIDING, log=(entry,)), atlas) == (old, seen)


def test_a_format_1_battle_that_was_reworded_by_hand():
    entry = LogEntry(HIDING.date, old_text="The mole: we won.")
    campaign = replace(HIDING, encounters=(Encounter("The mole"),), log=(entry,))
    assert both_readings(campaign)[1] == "[withheld]: we won."
