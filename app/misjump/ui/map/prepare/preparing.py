"""Prepares a misjump on the wizard's course, leaving the wizard's own jump alone."""

from misjump.atlas.places import place_name
from misjump.campaign.edits.plans import prepare_misjump
from misjump.campaign.known_atlas import known_atlas
from misjump.rules.hexes import Hex
from misjump.rules.jump.asks import Ruling
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.plan import Plan
from misjump.rules.jump.play import Jump, apply, result
from misjump.rules.jump.unattended import play_on, rolling
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.session import Session


def course_to_prepare(play: JumpPlay) -> Plan | None:
    """With no destination, a jump within the origin's hex, which can go astray any way."""
    origin = play.plotter.origin
    if origin is None:
        return None
    return play.jump.plan if play.jump else Plan(origin, origin)


def prepare(session: Session, play: JumpPlay, landing: Hex | None = None) -> None:
    """With no landing, the dice choose it."""
    if plan := course_to_prepare(play):
        jump = apply(Jump(session.rules, plan), Ruling(Outcome.MISDIRECTED, landing=landing))
        came = result(play_on(jump, rolling(play.rng)), session.atlas)
        # The players see the name once the misjump is made, so it is never a hidden world's.
        known = known_atlas(session.atlas, session.campaign.hidden)
        name = place_name(known, came.actual or came.origin)
        session.do(prepare_misjump(session.campaign, came, name))
        session.announced.emit(
            f"{name} is among the prepared misjumps. It is secret, and not armed."
        )
