"""The ways to be done with a finished jump."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from misjump.atlas.jump_story import headline
from misjump.campaign.edits.jumps import enter_jump, make_jump
from misjump.rules.jump.play import result
from misjump.rules.words import counted
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.session import Session


class Ending(NamedTuple):
    text: str
    tip: str
    run: Callable[[], None]


def endings(session: Session, play: JumpPlay) -> list[Ending]:
    """The one that Enter takes comes first."""
    came = play.result
    if came is None or not play.plotter.is_real:
        return [Ending("Done", "Nothing in the campaign changes", play.clear)]
    at_once = partial(_end, session, play, in_stages=False)
    if not came.hours_in_jump:
        return [Ending("Log it", "Records it in the campaign", at_once)]
    both = [
        Ending("Make the jump", "Moves the ship, spends the fuel and advances the date", at_once),
        Ending(
            "Enter jump",
            "The players see only the days passing, until you reveal the end",
            partial(_end, session, play, in_stages=True),
        ),
    ]
    return both[::-1] if session.has_audience else both


def _end(session: Session, play: JumpPlay, in_stages: bool) -> None:
    if jump := play.jump:
        edit = (enter_jump if in_stages else make_jump)(
            session.campaign, session.atlas, jump, play.name
        )
        came = result(jump, session.atlas)
        play.begin()
        session.do(edit)
        ship = session.campaign.ship
        fuel = f", {counted(round(ship.fuel, 1), 'ton')} of fuel left" if ship else ""
        state = "In jump" if in_stages else headline(came)
        session.announced.emit(f"{state}. It is now {session.campaign.date}{fuel}")
