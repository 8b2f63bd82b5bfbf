"""The date and the rules that sector data from an era suggests."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path

from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits.rules import choose_rules
from misjump.campaign.rules_choice import RulesChoice
from misjump.campaign.survival import DistressCall
from misjump.files.bundled import bundled
from misjump.files.node import Node
from misjump.files.yamlfile import read_yaml
from misjump.frozen import frozen
from misjump.rulebook.rulesets import DEFAULT_RULESET, ruleset_name
from misjump.rules.calendar import YEAR, Date

_YEARS_EITHER_WAY = 20


@frozen
class Era:
    name: str
    """Fit to stand inside a sentence."""
    year: int
    years: range
    ruleset: str | None = None
    note: str = ""

    @property
    def origin_note(self) -> str:
        return f"These sectors are from {self.name}. {self.note}".strip()

    def date_for(self, date: Date) -> Date:
        """One outside the era keeps its day and hour."""
        return date if date.year in self.years else date.after((self.year - date.year) * YEAR)

    def ruleset_for(self, ruleset: str | Path) -> str | Path:
        """Rules that were made for another era give way to the usual ones."""
        is_for_an_era = any(era.ruleset == ruleset for era in _eras().values())
        return self.ruleset or (DEFAULT_RULESET if is_for_an_era else ruleset)


def era_of(milieu: str) -> Era | None:
    if era := _eras().get(milieu.upper()):
        return era
    if numbered := re.fullmatch(r"M([0-9]{1,4})", milieu.upper()):
        year = int(numbered[1])
        years = range(year - _YEARS_EITHER_WAY, year + _YEARS_EITHER_WAY + 1)
        return Era(f"the year {year}", year, years)
    return None


def suggestion(campaign: Campaign, era: Era | None) -> str:
    """Such as "the year 1120". Empty if the campaign suits the era, or cannot change just now."""
    if era is None or campaign.transit or campaign.battle:
        return ""
    ruleset, parts = era.ruleset_for(campaign.rules.ruleset), []
    if era.date_for(campaign.date) != campaign.date:
        parts.append(f"the year {era.year}")
    if ruleset != campaign.rules.ruleset:
        parts.append(f"the {ruleset_name(era.ruleset)} rules" if era.ruleset else "the usual rules")
    return " and ".join(parts)


def adopt_era(campaign: Campaign, era: Era) -> Edit:
    """Maintenance and any rescue stay as far off as they were. The log is untouched."""
    name, date = f"Use {suggestion(campaign, era)}", era.date_for(campaign.date)
    moved = date.minutes - campaign.date.minutes
    ships = tuple(
        replace(ship, maintained=ship.maintained and ship.maintained.after(moved))
        for ship in campaign.ships
    )
    if (efforts := campaign.survival.efforts) and (call := efforts.call):
        call = DistressCall(
            call.to, call.sent.after(moved), call.rescue and call.rescue.after(moved)
        )
        survival = replace(campaign.survival, efforts=replace(efforts, call=call))
        campaign = replace(campaign, survival=survival)
    if (ruleset := era.ruleset_for(campaign.rules.ruleset)) != campaign.rules.ruleset:
        campaign = choose_rules(campaign, RulesChoice(ruleset)).campaign
    return Edit(name, replace(campaign, date=date, ships=ships))


@cache
def _eras() -> dict[str, Era]:
    table = read_yaml(bundled("resources", "worlds", "eras.yaml"))
    return {code: _read_era(era) for code, era in table.mapping().items()}


def _read_era(era: Node) -> Era:
    return Era(
        era["name"].text(),
        era["year"].integer(),
        range(era["years"]["first"].integer(), era["years"]["last"].integer() + 1),
        era.optional("ruleset", Node.text, None),
        era.optional("note", Node.text, ""),
    )
