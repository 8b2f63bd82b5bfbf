"""Who begins a battle at which post, as a plan's model. It works on plain values."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from misjump.campaign.edits.battle_roles import best_roles, workable_roles
from misjump.rulebook.combat_rules import load_combat_rules
from misjump.rules.character import Character, Presence
from misjump.rules.combat.board import PersonView, ship_at_rest
from misjump.rules.combat.moves import assignment_for
from misjump.rules.combat.rooms import SOLE_ROLES, extra_roles, post_title, posts_refusal, rooms_of
from misjump.rules.posts import BattleRoles, Post
from misjump.rules.ship import Ship
from misjump.rules.words import signed
from misjump.ui.kit.background import ThreadedWork
from misjump.ui.kit.board.deck import Deck, Place
from misjump.ui.kit.board.model import Move, Room, Standing
from misjump.ui.kit.crew_words import condition
from misjump.ui.kit.labels import menu_text
from misjump.ui.kit.tokens import Face

BEST_ROLES_TIP = "Give everyone the post that suits them"


class BattlePosts:
    """A plan's model. It tells ``take`` of the roles that a move or its best crew would give."""

    def __init__(self, take: Callable[[BattleRoles], None], owner: QObject) -> None:
        self.rules = load_combat_rules()
        self._take = take
        self._work = ThreadedWork(owner)
        self.crew: tuple[Character, ...] = ()
        self._faces: Mapping[str, Face] = {}

    def look_at(
        self,
        ship: Ship,
        crew: Sequence[Character],
        roles: BattleRoles,
        faces: Mapping[str, Face] | None = None,
    ) -> None:
        self._work.cancel()
        self.crew, self._faces = tuple(crew), faces or {}
        self.roles = workable_roles(ship, crew, roles)
        people: dict[str, list[PersonView]] = {room: [] for room in rooms_of(ship)}
        for one in crew:
            room, posts = assignment_for(self.roles.get(one.name, ()))
            penalty = self._penalty(ship, posts)
            people[room].append(PersonView(one, posts, penalty, _state(one), "", None))
        view = ship_at_rest(self.rules, ship)
        rooms = tuple(room._replace(people=tuple(people[room.name])) for room in view.rooms)
        self.deck = Deck(self.rules, replace(view, rooms=rooms))

    def pick_best(self) -> None:
        """On a thread, since the library that matches people to posts is slow to load."""
        rules, ship, crew = self.rules, self.deck.ship, self.crew
        self._work.start(lambda _job: best_roles(rules, ship, crew), self._take)

    def add_to_menu(self, menu: QMenu, name: str) -> None:
        if other := self.deck.other_trade(name):
            change = partial(self._take, {**self.roles, name: (other,)})
            menu.addAction(menu_text(f"Make {name} {other.role.title()}"), change)

    def face(self, name: str) -> Face:
        return self._faces.get(name) or Face(name)

    def rooms(self) -> list[Room]:
        return self.deck.rooms()

    def candidates(self) -> list[str]:
        return [one.name for one in self.crew]

    def preview(self, move: Move) -> Standing:
        after = self._after(move)
        penalty = self._penalty(self.deck.ship, after[move.name])
        changes = [
            move.name,
            *(n for n in self.roles if n != move.name and after[n] != self.roles[n]),
        ]
        told = [
            f"{name} {'becomes ' + titles if titles else 'has no post'}."
            for name in changes
            for titles in [" and ".join(map(post_title, after[name]))]
        ]
        if penalty:
            told.insert(1, f"All their checks take {signed(penalty)}.")
        caption = f"extra role {signed(penalty)}" if penalty else ""
        return self.deck.standing_after(move)._replace(caption=caption, detail=" ".join(told))

    def apply(self, move: Move) -> None:
        self._take(self._after(move))

    def _after(self, move: Move) -> BattleRoles:
        """Whoever loses their post gets the one that the mover left, if they can hold it."""
        posts = self.deck.posts_after(move)
        held = self.roles.get(move.name, ())
        left = tuple(p for p in held if p not in posts and Place.for_post(p).id == move.source)
        sole = {post for post in posts if post.role in SOLE_ROLES}
        after = {**self.roles, move.name: posts}
        for name, theirs in self.roles.items():
            if name != move.name and sole.intersection(theirs):
                kept = tuple(post for post in theirs if post not in sole)
                after[name] = kept if posts_refusal(self.deck.ship, kept + left) else kept + left
        return after

    def _penalty(self, ship: Ship, posts: Sequence[Post]) -> int:
        return self.rules.dm.extra_role.value * extra_roles(ship, posts)


def _state(character: Character) -> str:
    """Whatever keeps them from working comes first."""
    if character.is_down:
        return "dead" if character.is_dead else "unconscious"
    if character.asleep_in:
        return "asleep"
    return "ashore" if character.presence is Presence.ASHORE else condition(character)
