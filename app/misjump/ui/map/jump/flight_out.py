"""The flight out to a jump, in words: what it takes, and what cutting it short saves and costs."""

from dataclasses import replace

from misjump.rules.checks import total_dm
from misjump.rules.jump.plan import Conditions
from misjump.rules.spot import INNER_DIAMETERS
from misjump.rules.star_system import LIMIT_DIAMETERS
from misjump.rules.words import short_duration, signed, unbroken
from misjump.ui.map.jump.plotter import Plotter


class FlightOut:
    def __init__(self, plotter: Plotter, is_counted: bool) -> None:
        self._here, self._now = plotter.at_origin, plotter.conditions
        self._modifiers = plotter.rules.procedure.modifiers
        self._is_counted = is_counted
        self._whole = self._minutes(None)

    @property
    def chip_words(self) -> tuple[str, str]:
        """What goes before the DM, and what after."""
        inside = self._now.inside_diameters
        whole = self._whole if self._is_counted else 0
        if inside is None:
            how = "Tow" if self._here and self._here.is_towed else "Fly"
            return f"{how} out {short_duration(whole)}" if whole else "Clear of 100 D", ""
        if self._is_counted and self._here and not self._here.thrust:
            return f"Inside {inside} D", ", no thrust"
        return f"Inside {inside} D", f", saves {self._saving(inside)}" if whole else ""

    @property
    def choices(self) -> str:
        """A line for each way of making it; empty where there is no flight to speak of."""
        here = self._here
        if here is None:
            return ""
        if self._now.under_fire:
            return "The ship jumps out of a battle, with no flight first."
        if here.spot.diameters_inside(here.system) is None:
            return f"The ship is {here.words}, and can jump from there."
        if not here.thrust:
            return "The ship has no thrust, and no port here has a tug."
        how = "A tow" if here.is_towed else "The flight"
        counted = "" if self._is_counted else ", which this campaign does not count"
        thrust = unbroken(f"at Thrust {here.thrust}")
        whole = f"{short_duration(self._whole)} {thrust}{counted}"
        lines = [f"{how} to the 100-diameter limit is {whole}."]
        for inside in (LIMIT_DIAMETERS, INNER_DIAMETERS):
            dm = total_dm(self._modifiers.hazards(Conditions(inside_diameters=inside)))
            cost = f", for {signed(dm)}" if dm else ""
            lines.append(f"Inside {inside} saves {self._saving(inside)}{cost}.")
        return "\n".join(lines)

    def _saving(self, inside: int) -> str:
        return short_duration(self._whole - self._minutes(inside))

    def _minutes(self, inside: int | None) -> int:
        wanted = replace(self._now, inside_diameters=inside)
        return self._here.flight_out(wanted)[1] if self._here else 0
