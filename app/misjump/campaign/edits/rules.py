"""Changing the rules that a campaign plays by."""

from contextlib import suppress
from dataclasses import replace

from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.rules_choice import RulesChoice
from misjump.errors import BadInputError


def choose_rules(campaign: Campaign, choice: RulesChoice) -> Edit:
    """A jump that is being rolled takes other options, but must begin again under other rules."""
    if choice.ruleset != campaign.rules.ruleset:
        return Edit("Change the rules", replace(campaign, rules=choice, jump=None))
    jump = campaign.jump
    if jump:
        with suppress(BadInputError):  # Its house rules are gone, and it goes on as it was.
            jump = jump.with_options(choice.load().options)
    return Edit("Change the rule options", replace(campaign, rules=choice, jump=jump))
