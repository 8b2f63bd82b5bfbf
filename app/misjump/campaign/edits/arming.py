"""Arming a prepared misjump while a jump is under way."""

from dataclasses import replace

from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits.plans import arm_misjump
from misjump.campaign.jumping import JumpSetting
from misjump.rules.jump.asks import Ruling
from misjump.rules.jump.outcomes import Outcome


def arm_at_once(campaign: Campaign, name: str) -> Edit:
    """A jump that is rolled and not yet made goes there too. Disarmed, it has its dice back."""
    edit, in_play = arm_misjump(campaign, name), campaign.jump
    if in_play is None or in_play.kept.outcome is None or is_too_late_to_arm(campaign):
        return edit
    setting = JumpSetting(edit.campaign)
    was, armed = campaign.plans.armed_misjump, edit.campaign.plans.armed_misjump
    if armed:
        in_play = setting.ruled(in_play, Ruling(Outcome.MISDIRECTED, landing=armed.landing))
    elif was and in_play.kept.progress.outcome and in_play.kept.ruling.landing == was.landing:
        in_play = setting.ruled(in_play, Ruling())
    return edit._replace(campaign=replace(edit.campaign, jump=in_play))


def is_too_late_to_arm(campaign: Campaign) -> bool:
    """The ship is in jump, or the crew has given the jump up."""
    return bool(campaign.transit or (campaign.jump and campaign.jump.kept.is_given_up))
