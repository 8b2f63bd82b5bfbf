"""Changing roles and moving between rooms."""

from enum import StrEnum

from misjump.rules.combat.answers import Reassign
from misjump.rules.combat.rooms import (
    BRIDGE,
    BRIDGE_ROLES,
    HANDS_ON_ROLES,
    QUARTERS,
    SENSORS,
    SOLE_ROLES,
    post_in,
    post_title,
    posts_refusal,
    room_of,
    the,
)
from misjump.rules.combat.state import Fight, Phase
from misjump.rules.combat.vessel import Assignment, Hand, Vessel
from misjump.rules.posts import Post
from misjump.rules.ship import Role


class Delay(StrEnum):
    NONE = "It is free."
    UNTIL_NEXT_TURN = "It is free, but they have acted, so it starts next turn."
    THIS_TURN = "It takes the whole of this turn."
    NEXT_TURN = "They have acted, so it takes the whole of next turn."


def assignment_for(posts: tuple[Post, ...]) -> Assignment:
    posts = tuple(post_in(*post) for post in posts)
    return Assignment(room_of(posts[0].room) if posts else QUARTERS, posts)


def usual_posts(vessel: Vessel, who: str, room: str) -> tuple[Post, ...]:
    """What someone sent to a room would do there."""
    hand = vessel.crew[who]
    if room == hand.room:
        return hand.posts
    if hand.posts and hand.posts[0].role in HANDS_ON_ROLES:
        return (post_in(hand.posts[0].role, room),)
    if room == BRIDGE:
        moves = (each.changing_to for each in vessel.crew.values() if each is not hand)
        taken = {post for move in moves if move for post in move.posts}
        seats = (post for post in map(Post, BRIDGE_ROLES) if post not in taken)
        empty = (post for post in seats if vessel.holder(post) is None)
        return (next(empty, SENSORS),)
    if any(mount.name == room for mount in vessel.ship.mounts):
        return (Post(Role.GUNNER, room),)
    return () if room == QUARTERS else (Post(Role.ENGINEER, room),)


def reassign_refusal(vessel: Vessel, change: Reassign) -> str:
    if change.who not in vessel.crew:
        return f"{change.who} is not aboard {vessel.name}"
    if vessel.crew[change.who].unconscious and not change.at_once:
        return f"{change.who} is down"
    return posts_refusal(vessel.ship, assignment_for(change.posts).posts)


def delay(fight: Fight, hand: Hand, change: Reassign) -> Delay:
    if change.at_once or fight.phase is Phase.INITIATIVE:
        return Delay.NONE
    if assignment_for(change.posts).room == hand.room:
        return Delay.UNTIL_NEXT_TURN if hand.has_acted else Delay.NONE
    return Delay.NEXT_TURN if hand.has_acted else Delay.THIS_TURN


def displaced(vessel: Vessel, who: str, posts: tuple[Post, ...]) -> list[str]:
    """Those who would have to give up a post that has room for only one."""
    sole = {post for post in posts if post.role in SOLE_ROLES}
    return [name for name, hand in vessel.crew.items() if name != who and sole & set(hand.posts)]


def reassign(fight: Fight, change: Reassign) -> None:
    vessel = fight.vessels[change.ship]
    hand, assignment = vessel.crew[change.who], assignment_for(change.posts)
    wait = delay(fight, hand, change)
    hand.changing_to, hand.moving = assignment, False
    if wait is Delay.NONE:
        arrive(fight, vessel, change.who)
    elif wait is Delay.THIS_TURN:
        set_out(fight, vessel, change.who)
    else:
        fight.tell(f"{change.who} will change posts when this turn is over.", vessel)


def set_out(fight: Fight, vessel: Vessel, who: str) -> None:
    hand = vessel.crew[who]
    assert hand.changing_to is not None
    hand.moving = True
    vessel.stand_down(who)
    fight.tell(f"{who} sets out for {the(hand.changing_to.room)}, which takes the turn.", vessel)


def arrive(fight: Fight, vessel: Vessel, who: str) -> None:
    hand = vessel.crew[who]
    assert hand.changing_to is not None
    (hand.room, hand.posts), hand.changing_to, hand.moving = hand.changing_to, None, False
    if SENSORS not in hand.posts:
        vessel.stand_down(who)
    titles = " and ".join(map(post_title, hand.posts))
    fight.tell(f"{who} is now {titles}." if titles else f"{who} now has no post.", vessel)
    for name in displaced(vessel, who, hand.posts):
        other = vessel.crew[name]
        other.posts = tuple(
            post for post in other.posts if post not in hand.posts or post.role not in SOLE_ROLES
        )
        fight.tell(f"{name} makes way for {who}.", vessel)


def finish_moves(fight: Fight, vessel: Vessel) -> None:
    """At the end of a turn: all but a move that has yet to start."""
    for name, hand in vessel.crew.items():
        if hand.changing_to and (hand.moving or hand.changing_to.room == hand.room):
            arrive(fight, vessel, name)
