"""The DMs that a ruleset gives for a jump's circumstances. Its procedure says on which rolls."""

from misjump.fields import Modifier
from misjump.frozen import frozen
from misjump.rules.checks import DM
from misjump.rules.jump.plan import Conditions
from misjump.rules.ship import Service
from misjump.rules.words import counted


@frozen
class Modifiers:
    each_parsec: Modifier = 0
    each_month_overdue: Modifier = 0
    unrefined_fuel: Modifier = 0
    inside_100_diameters: Modifier = 0
    inside_10_diameters: Modifier = 0
    """In all: it replaces the DM for 100 diameters."""
    each_failed_attempt: Modifier = 0
    damaged_drive: Modifier = 0
    """For the Engineer alone, however many hits."""
    each_drive_hit: Modifier = 0
    untrained: Modifier = 0
    naval_ship: Modifier = 0
    scout_ship: Modifier = 0

    def distance(self, parsecs: int) -> tuple[DM, ...]:
        return nonzero(DM(counted(parsecs, "parsec"), self.each_parsec * parsecs))

    def hazards(self, now: Conditions) -> tuple[DM, ...]:
        months, inside = now.months_overdue, now.inside_diameters
        return nonzero(
            DM(_overdue_name(now), self.each_month_overdue * months),
            DM("Unrefined fuel", self.unrefined_fuel * now.unrefined_fuel),
            DM("Inside 100 diameters", self.inside_100_diameters * (inside == 100)),
            DM("Inside 10 diameters", self.inside_10_diameters * (inside == 10)),
            DM(counted(now.drive_hits, "J-drive hit"), self.each_drive_hit * now.drive_hits),
            DM("Naval ship", self.naval_ship * (now.service is Service.NAVAL)),
            DM("Scout ship", self.scout_ship * (now.service is Service.SCOUT)),
        )

    def engineers(self, now: Conditions) -> tuple[DM, ...]:
        return nonzero(DM("Damaged J-drive", self.damaged_drive * (now.drive_hits > 0)))

    def retrying(self, failures: int) -> tuple[DM, ...]:
        return nonzero(DM(counted(failures, "failed attempt"), self.each_failed_attempt * failures))


def _overdue_name(now: Conditions) -> str:
    months = now.months_overdue
    if now.has_whole_months:
        return f"Maintenance {counted(months, 'month')} overdue"
    # A date's DM counts a month as soon as it has begun, so its name counts one fewer.
    late = f"over {counted(months - 1, 'month')} " if months > 1 else ""
    return f"Maintenance {late}overdue"


def nonzero(*dms: DM) -> tuple[DM, ...]:
    return tuple(dm for dm in dms if dm.value)
