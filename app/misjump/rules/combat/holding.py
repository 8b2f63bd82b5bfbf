"""Goes out of their order: one that is held until later, and one that would be passed over."""

from collections.abc import Sequence

from misjump.rules.combat.answers import CallOn, HoldGo, refuse
from misjump.rules.combat.free_moves import NO_GOES, FreeMove, free_to_move
from misjump.rules.combat.goes import Go
from misjump.rules.combat.idleness import is_idle
from misjump.rules.combat.piloting import Helm
from misjump.rules.combat.state import Fight, Phase, Step
from misjump.rules.combat.turn import PHASE_OF, go_of, has_had_go, queue_goes
from misjump.rules.ship import Role


def can_hold(fight: Fight) -> str:
    """Whose go is pending, if it is one of the players' and another is still to come."""
    go = fight.agenda[-1] if fight.agenda else None
    if not isinstance(go, Go | Helm) or go.ship != fight.ours.name:
        return ""
    return go.who if fight.phase is not Phase.CREW or _has_a_go(fight, fight.agenda[:-1]) else ""


def holding(fight: Fight) -> list[str]:
    """Those who have held their go, and are waiting for it."""
    return [name for name in fight.ours.crew if _uncalled(fight, name, is_held=True)]


def passed_over(fight: Fight) -> list[str]:
    """Those who have nothing to do this turn, and will not be asked unless they speak up."""
    return [name for name in fight.ours.crew if _uncalled(fight, name, is_held=False)]


def may_speak_up(fight: Fight) -> list[str]:
    """Those who are passed over, and those with no go of their own who could still move."""
    return [] if fight.ending else list(dict.fromkeys((*passed_over(fight), *free_to_move(fight))))


def hold(fight: Fight, ruling: HoldGo) -> None:
    who = ruling.who
    refuse("" if who and can_hold(fight) == who else "there is no go now that can be held")
    go, hand = fight.agenda[-1], fight.ours.crew[who]
    role = go.post.role if isinstance(go, Go) else Role.PILOT
    hand.held = tuple(dict.fromkeys((*hand.held, role)))
    hand.called = tuple(each for each in hand.called if each is not role)
    fight.tell(f"{who} holds their go as {role.title()}.")
    queue_goes(fight)


def call_on(fight: Fight, ruling: CallOn) -> None:
    who = ruling.who
    refuse("" if who in fight.ours.crew else f"{who} is not aboard {fight.ours.name}")
    roles = _uncalled(fight, who, is_held=True) or _uncalled(fight, who, is_held=False)
    if not roles and who in free_to_move(fight):
        fight.agenda.append(FreeMove(fight.ours.name, who))
        return
    refuse("" if roles else f"{who} has no go that is held or passed over")
    hand = fight.ours.crew[who]
    hand.called += roles
    if fight.phase is not Phase.CREW:
        # Their own step of the turn is not over, so the go can have its usual place.
        hand.held = tuple(role for role in hand.held if PHASE_OF[role] is not fight.phase)
    queue_goes(fight)


def _uncalled(fight: Fight, who: str, is_held: bool) -> tuple[Role, ...]:
    ours, hand = fight.ours, fight.ours.crew[who]
    pending = fight.agenda[-1] if fight.agenda else None
    return tuple(
        post.role
        for post in (hand.posts if hand.able and fight.phase not in NO_GOES else ())
        if post.role not in hand.called
        and not has_had_go(ours, who, post)
        and pending != go_of(ours, who, post)
        and (post.role in hand.held if is_held else is_idle(fight, ours, who, post))
    )


def _has_a_go(fight: Fight, steps: Sequence[Step]) -> bool:
    ours = fight.ours
    goes = (step for step in steps if isinstance(step, Go | Helm))
    return any(
        go.ship != ours.name or isinstance(go, Helm) or not is_idle(fight, ours, go.who, go.post)
        for go in goes
    )
