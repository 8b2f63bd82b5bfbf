"""A whole campaign as YAML text, and back. Its dataclasses declare how each field is kept.

Format versions:
1. The first.
2. An unfinished jump, a voyage being planned, and log entries that hold what happened.
"""

from dataclasses import replace
from pathlib import Path

from misjump.campaign.campaign import Campaign
from misjump.campaign.format import battles, forms, from_format_1
from misjump.campaign.log import Transit
from misjump.campaign.plans import Plans
from misjump.files.codecs import Scope
from misjump.files.converter import Converter
from misjump.files.node import Node
from misjump.files.yaml_writing import yaml_text
from misjump.rulebook import jump_rules, ship_design
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.result import Result

FORMAT_VERSION = 2
VERSION_KEY = "misjump_campaign"


def campaign_parts(campaign: Campaign, folder: Path) -> dict[str, str]:
    """The text of each top-level key, in the file's order. Paths are relative to ``folder``."""
    keys = {VERSION_KEY: FORMAT_VERSION, **CONVERTER.write(campaign, {"folder": folder})}
    return {key: yaml_text({key: value}) for key, value in keys.items()}


def read_campaign(root: Node, folder: Path) -> Campaign:
    """It uses ``root`` up."""
    if _take_version(root) == 1:
        from_format_1.upgrade(root)
    return CONVERTER.read(Campaign, root, {"folder": folder})


def _take_version(root: Node) -> int:
    if root.is_blank:
        raise root.error("the file is empty")
    if not isinstance(root.value, dict) or VERSION_KEY not in root.value:
        raise root.error(f"this is not a Misjump campaign: it has no '{VERSION_KEY}' line")
    given = root.value.pop(VERSION_KEY)
    if (version := given.integer(1)) > FORMAT_VERSION:
        raise given.error(
            f"a newer Misjump saved this in format {version}, and this one reads up to "
            f"{FORMAT_VERSION}; update Misjump to open it"
        )
    return version


def _names_in(node: Node, *lists: str) -> Scope:
    return {key: node.each(key, lambda each: each["name"].text()) for key in lists}


def _checked_campaign(campaign: Campaign, node: Node) -> Campaign:
    if campaign.jump and campaign.transit:
        raise node["jump"].error("a ship that is in jump cannot be starting another; delete this")
    if campaign.ships and not campaign.aboard:
        return replace(campaign, aboard=campaign.ships[0].name)
    return campaign


def _checked_transit(transit: Transit, node: Node) -> Transit:
    if transit.entry.jump is None:
        raise node["entry"].error("'jump' is missing")
    return transit


def _checked_result(result: Result, node: Node) -> Result:
    if result.actual is None and result.outcome is not Outcome.DISASTER:
        raise node.error("'actual' is missing; only a disaster can leave the ship nowhere")
    return result


CONVERTER = Converter(
    {**jump_rules.FORMS, **forms.FORMS, **battles.FORMS},
    {
        **jump_rules.CHECKS,
        **ship_design.CHECKS,
        **battles.CHECKS,
        Campaign: _checked_campaign,
        Transit: _checked_transit,
        Result: _checked_result,
    },
    {
        **ship_design.SCOPES,
        **battles.SCOPES,
        Campaign: lambda node, _: _names_in(node, "crew", "ships"),
        Plans: lambda node, _: _names_in(node, "misjumps"),
    },
)
