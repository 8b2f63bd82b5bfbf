"""A small setting, a campaign in it, and jumps whose dice are fixed."""

from dataclasses import replace
from pathlib import Path

from misjump.atlas.atlas import Atlas
from misjump.atlas.sector import Label, Route, Sector
from misjump.atlas.world import World
from misjump.campaign.campaign import Campaign
from misjump.campaign.demo import demo_campaign
from misjump.campaign.edits import jumps
from misjump.campaign.format.document import campaign_parts, read_campaign
from misjump.campaign.jump_in_play import JumpInPlay
from misjump.files.yamlfile import parse_yaml
from misjump.rulebook.rulesets import load_ruleset
from misjump.rules.dice import Throw
from misjump.rules.hexes import Hex
from misjump.rules.jump.example import example_plan
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.plan import Conditions
from misjump.rules.jump.play import Jump
from misjump.rules.jump.unattended import play_on
from misjump.rules.ship import Ship

HOME, GOAL, LAIR = (Hex.at((0, 0), *at) for at in ((13, 26), (14, 27), (15, 25)))
ABROAD = Hex.at((1, 0), 1, 25)
_NAMES = {HOME: "Ember", GOAL: "Tallow", LAIR: "Xyzzy"}
ATLAS = Atlas(
    [
        Sector(
            (0, 0),
            "Reach",
            {at: World(at, name, "B565677-9") for at, name in _NAMES.items()},
            routes=(Route(HOME, GOAL), Route(GOAL, LAIR)),
            labels=(Label(LAIR, "Xyzzy Exclusion"),),
        ),
        Sector((1, 0), "Verge", routes=(Route(ABROAD, LAIR),)),
        Sector((2, 0), "Deep"),
    ]
)
CAMPAIGN = Campaign(
    "Test", ships=(Ship("Moth", tons=200, jump=2, tank=41, fuel=41, position=HOME),), aboard="Moth"
)
CREWED = replace(CAMPAIGN, crew=demo_campaign().crew, stations=demo_campaign().stations)
RULES = load_ruleset()
DICE = {
    Outcome.ARRIVED: {},
    Outcome.ASTROGATION_MISHAP: {"astrogation": [2, 3], "astrogation-mishap": [1]},
    Outcome.FAILED_JUMP: {"engineer": [2, 3], "engineer-mishap": [3]},
    Outcome.MISDIRECTED: {"engineer": [2, 3], "engineer-mishap": [5], "parsecs": [9]},
}


def plotted():
    """With a hit on the drive, so that the Engineer can fail to catch a mishap."""
    return Jump(RULES, replace(example_plan((0, 0)), conditions=Conditions(drive_hits=1)))


def played(outcome, while_=lambda _: True):
    """Dice that are not listed show 4 each, and 6 on a check."""
    dice = {name: list(totals) for name, totals in DICE[outcome].items()}
    if "engineer" in dice:
        dice["astrogation"] = [4]

    def throw(ask):
        listed = dice.get(ask.name)
        return Throw(listed.pop(0) if listed else ask.dice.count * (6 if ask.check else 4))

    return play_on(plotted(), throw, while_=while_)


def during(jump, campaign=CAMPAIGN):
    return replace(campaign, jump=jump and JumpInPlay(jump, seed=1))


def made(outcome, name="", campaign=CAMPAIGN):
    return jumps.make_jump(campaign, ATLAS, played(outcome), name).campaign


def stages(outcome):
    """The campaign at each moment from entering jump until the crew is out of it."""
    moments = [jumps.enter_jump(CAMPAIGN, ATLAS, played(outcome), outcome.words).campaign]
    assert moments[0].transit.result.outcome is outcome
    for day in range(8):
        moments.append(jumps.pass_day_in_jump(moments[-1]).campaign)
        if day == 3 and outcome is not Outcome.ARRIVED:
            moments[-1] = jumps.move_emergence(moments[-1], LAIR).campaign
    return [*moments, jumps.reveal_emergence(moments[-1]).campaign]


def campaign_text(campaign, folder):
    return "".join(campaign_parts(campaign, folder).values())


def reread(campaign):
    return read_campaign(parse_yaml(campaign_text(campaign, Path()), "test"), Path())
