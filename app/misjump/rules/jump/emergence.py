"""Where in a system a jump that has gone wrong brings the ship out."""

from dataclasses import replace
from random import Random

from misjump.rules.calendar import DAY
from misjump.rules.jump.options import CourseEnd
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.passage import MISHAP_ROLL
from misjump.rules.jump.play import Jump
from misjump.rules.jump.result import Result
from misjump.rules.jump.ruleset import WrongPlace
from misjump.rules.spot import Site, Spot
from misjump.rules.star_system import LIMIT_DIAMETERS, BodyKind, StarSystem, flight_km


def with_wrong_spot(came: Result, jump: Jump, system: StarSystem, thrust: int) -> Result:
    """Unchanged if the ship comes out where it meant to, or where it went in."""
    if came.is_off_course:
        return replace(came, spot=on_stars_limit(came))
    if came.outcome is Outcome.INACCURATE:
        km = _km_adrift(came, jump, system, thrust)
        return replace(came, spot=Spot(Site.NEAR, km=round(km)))
    if came.outcome is not Outcome.ASTROGATION_MISHAP:
        return came
    place, limit = _wrong_place(jump), on_stars_limit(came)
    if place is WrongPlace.ROCK:
        return replace(came, spot=replace(limit, site=Site.ROCK))
    if place is WrongPlace.STARS_LIMIT:
        return replace(came, spot=limit)
    if others := system.placed(BodyKind.WORLD, BodyKind.GAS_GIANT):
        return replace(came, spot=Spot(Site.JUMP_POINT, _rng_for(came).choice(others).id))
    return replace(came, spot=limit, emergence=limit.words(system))


def on_stars_limit(came: Result) -> Spot:
    return Spot(Site.STARS_LIMIT, bearing=_rng_for(came).randrange(360))


def _rng_for(came: Result) -> Random:
    """Seeded by what the jump has rolled, so that undoing or reopening it gives the same place."""
    ends = (tuple(end) for end in (came.origin, came.intended, came.actual) if end)
    return Random(str((*ends, came.minutes_to_prepare, came.hours_in_jump)))


def _wrong_place(jump: Jump) -> WrongPlace:
    table = jump.rules.astrogation_mishap
    if table is None:
        return WrongPlace.STARS_LIMIT
    row = table.row(jump.totals[MISHAP_ROLL])
    return row.place or (WrongPlace.ROCK if row.hex is CourseEnd.ORIGIN else WrongPlace.STARS_LIMIT)


def _km_adrift(came: Result, jump: Jump, system: StarSystem, thrust: int) -> float:
    if diameters := jump.rules.inaccurate_diameters:
        return diameters.of(max(1, jump.totals["inaccuracy"])) / LIMIT_DIAMETERS * system.jump_km()
    return flight_km(came.days_to_fly_in * DAY * 60, max(1, thrust))
