"""Changing the rules that a campaign plays by."""

from dataclasses import replace

from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.rules_choice import RulesChoice


def choose_rules(campaign: Campaign, choice: RulesChoice) -> Edit:
    same_ruleset = choice.ruleset == campaign.rules.ruleset
    name = "Change the rule options" if same_ruleset else "Change the rules"
    return Edit(name, replace(campaign, rules=choice))
