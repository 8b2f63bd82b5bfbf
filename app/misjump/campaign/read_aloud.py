"""Two or three lines for the referee to read out, made only from what the crew can know."""

import re
from collections.abc import Mapping
from functools import cache
from random import Random
from typing import NamedTuple

from misjump.atlas.atlas import Atlas
from misjump.atlas.places import place_name
from misjump.atlas.system.layout import lay_out
from misjump.atlas.world import World, Zone
from misjump.campaign.campaign import Campaign
from misjump.campaign.known_atlas import known_atlas
from misjump.campaign.log import Stage
from misjump.campaign.voyage import just_ended
from misjump.files.bundled import bundled
from misjump.files.converter import Converter
from misjump.files.yamlfile import read_yaml
from misjump.frozen import frozen
from misjump.rules.hexes import Hex
from misjump.rules.jump.asks import Fate
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.result import Result
from misjump.rules.spot import Site
from misjump.rules.words import clipped, counted, sentence

MOST_LINES = 3
_USUAL_DAYS = 7
_SLOT = re.compile(r"{(\w+)}")


class Reading(NamedTuple):
    moment: str
    """Such as ``Entering jump``."""
    lines: tuple[str, ...]


@frozen
class Script:
    """``resources/words/read_aloud.yaml`` explains both."""

    passages: Mapping[str, tuple[tuple[str, ...], ...]]
    phrases: Mapping[str, Mapping[str, str]]


@cache
def load_script() -> Script:
    listed = read_yaml(bundled("resources", "words", "read_aloud.yaml"))
    return Converter({}).read(Script, listed)


def reading_now(campaign: Campaign, atlas: Atlas) -> Reading | None:
    """For the jump that the ship is in, or else the one that has just ended."""
    known = known_atlas(atlas, campaign.hidden)
    if transit := campaign.transit:
        course = transit.result.origin, transit.result.intended
        day = transit.whole_days_at(campaign.date) + 1
        if transit.stage is Stage.EMERGED:
            return Reading("Out of jump", _lines(["out"], course, {}))
        if day > _USUAL_DAYS:
            return overdue(known, *course, day)
        return entering(known, *course) if day == 1 else None
    came = just_ended(campaign)
    return emerging(known, came) if came else None


def entering(known: Atlas, origin: Hex, intended: Hex) -> Reading:
    """It is given only the course, so it reads the same however the jump will end."""
    facts = _course_facts(known, origin, intended)
    return Reading("Entering jump", _lines(["entering"], (origin, intended), facts))


def overdue(known: Atlas, origin: Hex, intended: Hex, day: int = _USUAL_DAYS + 1) -> Reading:
    is_eighth = day == _USUAL_DAYS + 1
    facts = _course_facts(known, origin, intended) | {"day": str(day)}
    lines = _lines(["overdue" if is_eighth else "long_overdue"], (origin, intended, day), facts)
    return Reading("The eighth day" if is_eighth else "Overdue", lines)


def emerging(known: Atlas, came: Result) -> Reading | None:
    """``known`` is the crew's map. None for a jump that was given up, or is not yet settled."""
    passage = _passage(known, came)
    if passage is None:
        return None
    harm = None if passage in ("damaged", "lost") else _harm(came)
    seed = came.origin, came.intended, came.actual, came.hours_in_jump
    lines = _lines([*filter(None, (harm, passage))], seed, _facts(known, came))
    # The harm takes the place of a long passage's scene-setting.
    lines = lines if len(lines) <= MOST_LINES else (lines[0], *lines[2:])
    return Reading("Coming out" if came.hours_in_jump else "The drive", lines)


def _passage(known: Atlas, came: Result) -> str | None:
    if came.actual is None:
        return "lost" if came.fate is Fate.LOST else None
    if came.is_off_course:
        return _off_course(known, came, came.actual)
    world = known.world_at(came.actual)
    has_sun = world is not None and not world.is_anomaly
    if came.outcome is Outcome.ASTROGATION_MISHAP and has_sun:
        return _mishap(came)
    return {
        Outcome.ARRIVED: "arrived" if has_sun else "arrived_in_space",
        # A jump written into the log by hand has none of these figures.
        Outcome.LATE: "late" if came.days_late else None,
        Outcome.INACCURATE: "inaccurate" if came.emergence and has_sun else "off_the_mark",
        Outcome.ASTROGATION_MISHAP: "off_the_mark",
        Outcome.FAILED_JUMP: "failed",
        Outcome.NO_JUMP: "no_jump",
        Outcome.DISASTER: "damaged",
    }.get(came.outcome)


def _mishap(came: Result) -> str:
    """One that was logged before ships had a place in a system tells only its hex."""
    if came.spot is None:
        return "at_a_rock" if came.actual != came.intended else "off_the_mark"
    passages = {Site.JUMP_POINT: "at_the_wrong_body", Site.STARS_LIMIT: "on_the_stars_limit"}
    if came.actual != came.intended or came.actual == came.origin:
        passages = {Site.ROCK: "at_a_rock"}
    return passages.get(came.spot.site, "off_the_mark")


def _off_course(known: Atlas, came: Result, actual: Hex) -> str:
    if actual == came.origin:
        return "thrown_back"
    if actual == came.intended:
        return "thrown_to_the_destination"
    if world := known.world_at(actual):
        return "thrown_to_an_anomaly" if world.is_anomaly else "thrown_to_a_system"
    is_charted = known.is_charted(actual) and known.nearest_systems(actual)
    return "thrown_to_an_empty_hex" if is_charted else "thrown_off_the_chart"


def _harm(came: Result) -> str | None:
    if came.outcome is Outcome.DISASTER:
        return "after_a_disaster"
    if came.ill_effects.internal_hits:
        return "after_a_hit_and_sickness" if came.ill_effects.sickness else "after_a_hit"
    return "after_sickness" if came.ill_effects.sickness else None


def _course_facts(known: Atlas, origin: Hex, intended: Hex) -> dict[str, str]:
    """A misjump that was given no course has no destination to speak of."""
    return {} if intended == origin else {"intended": _name(known, intended)}


def _facts(known: Atlas, came: Result) -> dict[str, str]:
    here = came.actual or came.origin
    facts = {
        "origin": _name(known, came.origin),
        "here": _name(known, here),
        "thrown": counted(here.parsecs_to(came.origin), "parsec"),
        "late": counted(came.days_late, "day"),
        "where": came.emergence,
    }
    facts |= _course_facts(known, came.origin, came.intended)
    if "intended" in facts:
        facts["short"] = counted(here.parsecs_to(came.intended), "parsec")
    if world := known.world_at(here):
        star, phrases = lay_out(world).primary, load_script().phrases
        facts["sun"] = phrases["sun"]["unknown" if star.is_assumed else star.colour]
        facts["world"] = phrases["world"][_look(world)]
        facts["hail"] = phrases["hail"][_hail(world)]
    elif nearest := known.nearest_systems(here):
        facts["nearest"] = _name(known, nearest[0])
        facts["away"] = counted(here.parsecs_to(nearest[0]), "parsec")
    return facts


def _look(world: World) -> str:
    if world.size == 0:
        return "belt"
    if world.atmosphere is None or world.hydrographics is None:
        return "unknown"
    if world.atmosphere == 0:
        return "airless"
    if world.is_wet:
        return "ocean" if world.hydrographics >= 9 else "wet"
    return "other" if world.hydrographics else "dry"


def _hail(world: World) -> str:
    if world.zone is Zone.RED:
        return "red"
    if world.starport in ("X", "Y"):
        return "none"
    if not world.population or world.starport in (None, "E", "H"):
        return "unknown"
    return "busy" if world.starport in ("A", "B") else "quiet"


def _name(known: Atlas, hex_: Hex) -> str:
    return clipped(place_name(known, hex_))


def _lines(passages: list[str], seed: object, facts: Mapping[str, str]) -> tuple[str, ...]:
    lines = (line for name in passages for line in load_script().passages[name])
    usable = ([each for each in line if facts.keys() >= set(_SLOT.findall(each))] for line in lines)
    return tuple(
        sentence(Random(f"{seed} {at}").choice(wordings).format_map(facts))
        for at, wordings in enumerate(usable)
    )
