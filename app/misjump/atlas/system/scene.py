"""All that a system's picture shows, and the words for it."""

import math
from dataclasses import replace

from misjump.atlas.world import World
from misjump.frozen import frozen
from misjump.rules.star_system import AU_KM, Body, BodyKind, Point, StarSystem

SCHEMATIC = "schematic"


@frozen
class SystemScene:
    world: World
    system: StarSystem
    ship: Point | None = None
    origin: Point | None = None
    """Where a jump began, if it ended in the same system."""
    intended: Point | None = None
    actual: Point | None = None
    bound_for: str = ""
    """The id of the body to which a flight is drawn, from the actual point or else the ship."""
    times: tuple[tuple[str, int], ...] = ()
    """The id of each body worth flying to, and the minutes that it takes."""
    power_minutes: float = math.inf
    """The longest flight that the ship's power would last."""
    is_by_rock: bool = False
    """The ship lies beside a stray rock, which is no body of the system."""

    @property
    def ignores_stars_limit(self) -> bool:
        """Jumps start and end inside it, which a picture of the limit must own up to."""
        system = self.system
        inside = (body.point.au * AU_KM < system.primary.limit_km for body in system.placed())
        return not system.stars_mask and any(inside)

    @property
    def stars_words(self) -> str:
        """Such as ``M0 V, M6 V``."""
        stars = ", ".join(star.type for star in self.system.stars)
        return f"{stars} assumed" if self.system.primary.is_assumed else stars

    @property
    def unmarked(self) -> "SystemScene":
        """Without the ship, a jump or notes."""
        bodies = tuple(replace(body, note="") for body in self.system.bodies)
        return SystemScene(self.world, replace(self.system, bodies=bodies))

    def body_words(self, body: Body) -> str:
        """What a crew would want of it, in two or three words."""
        if body.star:
            return f"Companion, {body.star.type}"
        if body.kind is BodyKind.MAINWORLD:
            port = self.world.starport
            if port in (None, "X", "Y"):
                return "No starport" if port else "Mainworld"
            return f"{'Spaceport' if port in ('F', 'G', 'H') else 'Starport'} {port}"
        return "Gas giant: fuel" if body.kind is BodyKind.GAS_GIANT else body.kind.capitalize()


def au_words(au: float) -> str:
    return f"{au:,g} AU"
