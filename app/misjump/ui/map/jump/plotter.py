"""The course and conditions in the wizard: those of the jump in play, or else of the next one."""

from dataclasses import replace

from misjump.campaign.flights import InSystem, in_system
from misjump.campaign.jump_in_play import Circumstances, JumpInPlay
from misjump.campaign.plotting import ship_conditions
from misjump.rules.hexes import Hex
from misjump.rules.jump.plan import Conditions
from misjump.rules.jump.ruleset import Ruleset
from misjump.ui.session import Session


class Plotter:
    """Only JumpPlay changes it. Until a jump begins, none of this is in the campaign."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._origin: Hex | None = None
        self.destination: Hex | None = None
        self.circumstances = Circumstances()
        self.wants_what_if = False

    @property
    def in_play(self) -> JumpInPlay | None:
        return self._session.what_if or self._session.campaign.jump

    @property
    def rules(self) -> Ruleset:
        return self.in_play.kept.rules if self.in_play else self._session.rules

    @property
    def ship_hex(self) -> Hex | None:
        return self._session.campaign.ship_hex

    @property
    def origin(self) -> Hex | None:
        return self._origin or self.ship_hex

    @property
    def rating(self) -> int:
        ship = self._session.campaign.ship
        return ship.jump if ship else self.rules.longest_jump

    @property
    def could_be_real(self) -> bool:
        campaign = self._session.campaign
        is_free = not (campaign.battle or (campaign.jump and self._session.what_if))
        return is_free and self.ship_hex is not None and self.origin == self.ship_hex

    @property
    def is_real(self) -> bool:
        """Otherwise it is a "what if", and changes nothing."""
        if self.in_play:
            return self._session.what_if is None
        return self.could_be_real and not self.wants_what_if

    @property
    def conditions(self) -> Conditions:
        return self.said.over(self.ship_conditions)

    @property
    def said(self) -> Circumstances:
        return self.circumstances if self.in_play else self.within_reach(self.circumstances)

    @property
    def at_origin(self) -> InSystem | None:
        """The ship, as it lies there or would."""
        return in_system(self._session.campaign, self._session.atlas, self.origin)

    def within_reach(self, said: Circumstances) -> Circumstances:
        """A ship that can be neither flown nor towed jumps from where it lies."""
        here = self.at_origin if self._session.campaign.counts_fuel_and_flights else None
        if here is None or here.thrust or said.under_fire:
            return said
        limits = filter(None, (said.inside_diameters, here.spot.diameters_inside(here.system)))
        return replace(said, inside_diameters=min(limits, default=None))

    @property
    def ship_conditions(self) -> Conditions:
        origin, destination = self.origin, self.destination
        parsecs = origin.parsecs_to(destination) if origin and destination else 1
        return ship_conditions(self._session.campaign, self.rules, max(1, parsecs))

    @property
    def has_own_conditions(self) -> bool:
        """The referee has overruled what the ship's record says."""
        return self.circumstances != self.circumstances.without_overruling

    def set_course(self, origin: Hex | None, destination: Hex | None) -> None:
        """With no origin, or the ship's, the origin follows the ship."""
        self._origin = None if origin == self.ship_hex else origin
        self.destination = destination

    def follow(self, in_play: JumpInPlay) -> None:
        """So that taking back its first answer, or starting over, leaves it plotted."""
        self.set_course(in_play.kept.plan.origin, in_play.kept.plan.destination)
        self.circumstances = in_play.circumstances
        if self._session.what_if is None:
            self.wants_what_if = False

    def clear(self, has_left: bool = False) -> None:
        """For the next jump. The distance from the world stands until the ship has left it."""
        kept = replace(self.circumstances.without_overruling, under_fire=False)
        self.circumstances = Circumstances() if has_left else kept
        self.set_course(None, None)
