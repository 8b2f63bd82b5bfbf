"""The ways to be done with a finished jump."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from misjump.atlas.jump_story import headline
from misjump.campaign.edits.jumps import enter_jump, make_jump
from misjump.rules.jump.play import result
from misjump.rules.words import counted
from misjump.ui.desk import Desk
from misjump.ui.jump.play import JumpPlay


class Ending(NamedTuple):
    text: str
    tip: str
    run: Callable[[], None]


def endings(desk: Desk, play: JumpPlay) -> list[Ending]:
    """The one that Enter takes comes first."""
    came = play.result
    if came is None or not play.plotter.is_real:
        return [Ending("Done", "Nothing in the campaign changes", play.clear)]
    at_once = partial(_end, desk, play, in_stages=False)
    if not came.hours_in_jump:
        return [Ending("Log it", "Records it in the campaign", at_once)]
    both = [
        Ending("Make the jump", "Moves the ship, spends the fuel and advances the date", at_once),
        Ending(
            "Enter jump",
            "The players see only the days passing, until you reveal the end",
            partial(_end, desk, play, in_stages=True),
        ),
    ]
    return both[::-1] if desk.has_audience else both


def _end(desk: Desk, play: JumpPlay, in_stages: bool) -> None:
    if jump := play.jump:
        edit = (enter_jump if in_stages else make_jump)(desk.campaign, desk.atlas, jump, play.name)
        came = result(jump, desk.atlas)
        play.begin()
        desk.do(edit)
        ship = desk.campaign.ship
        fuel = f", {counted(round(ship.fuel, 1), 'ton')} of fuel left" if ship else ""
        state = "In jump" if in_stages else headline(came)
        desk.announced.emit(f"{state}. It is now {desk.campaign.date}{fuel}")
