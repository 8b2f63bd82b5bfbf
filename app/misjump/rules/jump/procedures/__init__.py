"""The ways of playing a jump, under the names that a ruleset's ``procedure`` gives them."""

from misjump.rules.jump.procedures.by_the_book import ByTheBook
from misjump.rules.jump.procedures.single_throw import SingleThrow
from misjump.rules.jump.procedures.three_stations import ThreeStations

PROCEDURES = {"stations": ThreeStations, "single-throw": SingleThrow, "by-the-book": ByTheBook}
