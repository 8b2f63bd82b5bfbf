"""Who works each jump station."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from misjump.campaign.campaign import Campaign, Edit
from misjump.rules.character import Character, Presence
from misjump.rules.checks import total_dm
from misjump.rules.jump.operators import operator_at
from misjump.rules.jump.ruleset import Ruleset
from misjump.rules.posts import Station


def assign(campaign: Campaign, station: Station, name: str) -> Edit:
    """They keep any other station that they have."""
    stations = {**campaign.stations, station: name}
    return Edit(f"Put {name} at {station.capitalize()}", replace(campaign, stations=stations))


def vacate(campaign: Campaign, station: Station) -> Edit:
    stations = dict(campaign.stations)
    name = stations.pop(station, "nobody")
    return Edit(f"Take {name} off {station.capitalize()}", replace(campaign, stations=stations))


def swap(campaign: Campaign, source: Station, target: Station) -> Edit:
    other = {source: target, target: source}
    stations = {other.get(station, station): name for station, name in campaign.stations.items()}
    moved = campaign.stations.get(source, "nobody")
    displaced = campaign.stations.get(target)
    name = f"Swap {moved} and {displaced}" if displaced else f"Move {moved} to {target.title()}"
    return Edit(name, replace(campaign, stations=stations))


def fit_for_duty(campaign: Campaign) -> list[Character]:
    return [one for one in campaign.crew if one.is_fit_for_duty]


def best_crew(campaign: Campaign, rules: Ruleset) -> Edit:
    """With nobody fit for duty, nothing changes. Nor does a station that the rules do not use."""
    used = rules.procedure.stations
    shortlists = [_shortlist(campaign, rules, station) for station in used]
    team = max(product(*shortlists), key=_merit, default=None)
    stations: Mapping[Station, str] = campaign.stations
    if team:
        stations = {**stations, **{at: one.name for at, one in zip(used, team, strict=True)}}
    return Edit("Best crew", replace(campaign, stations=stations))


class _Candidate(NamedTuple):
    is_trained: bool
    dm: int
    is_at_the_table: bool
    is_there_now: bool
    name: str


def _shortlist(campaign: Campaign, rules: Ruleset, station: Station) -> list[_Candidate]:
    candidates = []
    for one in fit_for_duty(campaign):
        operator = operator_at(rules, station, one)
        is_there = campaign.stations.get(station) == one.name
        is_present = one.presence is Presence.ABOARD
        candidates.append(
            _Candidate(operator.trained, total_dm(operator.dms), is_present, is_there, one.name)
        )
    # The other stations cannot take them all.
    return sorted(candidates, key=lambda each: each[:-1], reverse=True)[
        : len(rules.procedure.stations)
    ]


def _merit(team: tuple[_Candidate, ...]) -> tuple[int, ...]:
    """Training comes before sharing the work out: only the trained can catch their own mistake."""
    return (
        sum(one.is_trained for one in team),
        len({one.name for one in team}),
        sum(one.dm for one in team),
        sum(one.is_at_the_table for one in team),
        sum(one.is_there_now for one in team),
    )
