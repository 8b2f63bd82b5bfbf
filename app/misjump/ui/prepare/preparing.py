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
from misjump.ui.desk import Desk
from misjump.ui.jump.play import JumpPlay


def course_to_prepare(play: JumpPlay) -> Plan | None:
    """With no destination, a jump within the origin's hex, which can go astray any way."""
    origin = play.plotter.origin
    if origin is None or play.plotter.is_example:
        return None
    return play.jump.plan if play.jump else Plan(origin, origin)


def prepare(desk: Desk, play: JumpPlay, landing: Hex | None = None) -> None:
    """With no landing, the dice choose it."""
    if plan := course_to_prepare(play):
        jump = apply(Jump(desk.rules, plan), Ruling(Outcome.MISDIRECTED, landing=landing))
        came = result(play_on(jump, rolling(play.rng)), desk.atlas)
        # The players see the name once the misjump is made, so it is never a hidden world's.
        known = known_atlas(desk.atlas, desk.campaign.hidden)
        name = place_name(known, came.actual or came.origin)
        desk.do(prepare_misjump(desk.campaign, came, name))
        desk.announced.emit(f"{name} is among the prepared misjumps. It is secret, and not armed.")
