"""A jump that has begun and is not yet made, as a campaign keeps it."""

from dataclasses import field, replace
from typing import Annotated

from misjump.campaign.rules_choice import unless_usual
from misjump.fields import Count, Kept
from misjump.frozen import frozen
from misjump.rules.jump.options import Options
from misjump.rules.jump.plan import Conditions
from misjump.rules.jump.play import Jump


@frozen
class Circumstances:
    """What the referee says of a jump's conditions."""

    inside_diameters: Count | None = None
    plot_age: Count | None = None
    # These three overrule the ship's record, which stands where they are None.
    months_overdue: Count | None = None
    unrefined_fuel: bool | None = None
    drive_hits: Count | None = None
    under_fire: bool = False

    @staticmethod
    def giving(wanted: Conditions, ships: Conditions) -> "Circumstances":
        return Circumstances(
            wanted.inside_diameters,
            wanted.plot_age,
            unless_usual(wanted.months_overdue, ships.months_overdue),
            unless_usual(wanted.unrefined_fuel, ships.unrefined_fuel),
            unless_usual(wanted.drive_hits, ships.drive_hits),
            wanted.under_fire,
        )

    @property
    def without_overruling(self) -> "Circumstances":
        return Circumstances(self.inside_diameters, self.plot_age, under_fire=self.under_fire)

    def over(self, ships: Conditions) -> Conditions:
        return replace(
            ships, **{name: said for name, said in vars(self).items() if said is not None}
        )


@frozen
class JumpInPlay:
    kept: Annotated[Jump, Kept.MERGED]
    """Its plan is the course alone, since the crew and the ship may change between two rolls:
    ``jumping.JumpSetting.jump`` fills in the rest. It has its own copy of the rules, so that it
    can be finished whatever becomes of a house-rules file."""
    seed: int
    """It settles every die that the program throws unasked."""
    circumstances: Annotated[Circumstances, Kept.ONE_LINE] = field(default_factory=Circumstances)
    name: str = ""
    """What the players call it."""

    def with_options(self, options: Options) -> "JumpInPlay":
        rules = replace(self.kept.rules, options=options)
        return (
            self
            if rules == self.kept.rules
            else replace(self, kept=replace(self.kept, rules=rules))
        )
