"""The choices that a campaign makes within its ruleset."""

from dataclasses import dataclass
from enum import StrEnum


class CourseEnd(StrEnum):
    ORIGIN = "origin"
    DESTINATION = "destination"


class Landing(StrEnum):
    EXACT_HEX = "exact_hex"
    NEAREST_SYSTEM = "nearest_system"


@dataclass(frozen=True)
class Options:
    rushed: bool = False
    long_jump: bool = False
    measure_from: CourseEnd = CourseEnd.ORIGIN
    land_at: Landing = Landing.EXACT_HEX
