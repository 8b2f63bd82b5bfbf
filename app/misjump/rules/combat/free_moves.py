"""A go for those who have none of their own, in which all that they can do is move."""

from misjump.fields import CrewName
from misjump.frozen import frozen
from misjump.rules.checks import total_dm
from misjump.rules.combat.answers import Action, Deed, Reassign
from misjump.rules.combat.asks import ActionAsk, Offer
from misjump.rules.combat.goes import WAIT
from misjump.rules.combat.mounts import empty_guns
from misjump.rules.combat.moves import reassign, usual_posts
from misjump.rules.combat.rooms import BRIDGE_ROLES, CO_PILOT, PILOT, rooms_of, the
from misjump.rules.combat.ruleset import Task
from misjump.rules.combat.state import Fight, Phase
from misjump.rules.combat.steps import Choice
from misjump.rules.combat.vessel import Hand, Vessel
from misjump.rules.posts import Post
from misjump.rules.ship import Role

NO_GOES = (Phase.INITIATIVE, Phase.MISSILES, Phase.DAMAGE, Phase.END)


def free_to_move(fight: Fight) -> list[str]:
    """The Co-Pilot, those with no post, and a Pilot with no Thrust, while they could still move."""
    ours = fight.ours
    if fight.phase in NO_GOES or not ours.fights:
        return []
    can_fly = ours.has_bridge and ours.thrust_to_split(fight.rules)
    without_a_go = {CO_PILOT} if can_fly else {CO_PILOT, PILOT}
    return [
        name
        for name, hand in ours.crew.items()
        if without_a_go.issuperset(hand.posts)
        and _can_move(hand)
        and FreeMove(ours.name, name) not in fight.agenda
    ]


def empty_posts(fight: Fight, vessel: Vessel) -> list[Post]:
    """The guns and the bridge's posts that nobody holds, or is on the way to."""
    guns = (Post(Role.GUNNER, mount) for mount in empty_guns(fight, vessel))
    seats = (post for post in map(Post, BRIDGE_ROLES) if vessel.holder(post) is None)
    moves = (hand.changing_to for hand in vessel.crew.values() if hand.changing_to)
    taken = {post for move in moves for post in move.posts}
    return [post for post in (*guns, *seats) if post not in taken]


def first_free_moves(fight: Fight) -> list["FreeMove"]:
    """In the first turn one with no post is asked for each empty one, the best shots first."""
    ours = fight.ours
    if fight.turn != 1:
        return []
    spare = [name for name in free_to_move(fight) if not ours.crew[name].posts]
    spare.sort(key=lambda name: -total_dm(ours.dms(fight.rules, name, Task.TURRET)))
    return [FreeMove(ours.name, name) for name in spare[: len(empty_posts(fight, ours))]]


def _can_move(hand: Hand) -> bool:
    return hand.able and not (hand.has_acted or hand.changing_to)


@frozen
class FreeMove(Choice[Action]):
    who: CrewName
    answered_by = Action

    def run(self, fight: Fight) -> bool:
        vessel = fight.vessels[self.ship]
        return vessel.fights and _can_move(vessel.crew[self.who])

    def ask(self, fight: Fight) -> ActionAsk:
        vessel = fight.vessels[self.ship]
        hand = vessel.crew[self.who]
        rooms = (room for room in rooms_of(vessel.ship) if room != hand.room)
        moves = (Offer(Action(Deed.MOVE, room), f"Go to {the(room)}") for room in rooms)
        return ActionAsk(
            *self.heading(fight, f"{self.who} may move"),
            role=hand.posts[0].role if hand.posts else None,
            offers=(*moves, Offer(WAIT, "Do nothing")),
            impossible=(),
        )

    def refusal(self, fight: Fight, answer: Action) -> str:
        is_offered = any(offer.action == answer for offer in self.ask(fight).offers)
        return "" if is_offered else f"{self.who} can only move, or stay"

    def take(self, fight: Fight, answer: Action) -> None:
        if answer.deed is Deed.MOVE:
            posts = usual_posts(fight.vessels[self.ship], self.who, answer.target)
            reassign(fight, Reassign(self.ship, self.who, posts))
