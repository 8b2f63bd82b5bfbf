"""The choices that a campaign makes within its ruleset."""

from enum import StrEnum

from misjump.frozen import frozen


class CourseEnd(StrEnum):
    ORIGIN = "origin"
    DESTINATION = "destination"


class Landing(StrEnum):
    EXACT_HEX = "exact_hex"
    NEAREST_SYSTEM = "nearest_system"


@frozen
class Options:
    rushed: bool = False
    long_jump: bool = False
    measure_from: CourseEnd = CourseEnd.ORIGIN
    land_at: Landing = Landing.EXACT_HEX
