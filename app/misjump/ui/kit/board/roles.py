"""A roster beside a ship's rooms, for choosing battle roles. It works on plain values."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QHBoxLayout, QMenu, QVBoxLayout, QWidget

from misjump.campaign.edits.battle_roles import best_roles, workable_roles
from misjump.rulebook.combat_rules import load_combat_rules
from misjump.rules.character import Character
from misjump.rules.combat.board import PersonView, RoomView
from misjump.rules.combat.moves import errand_for
from misjump.rules.combat.rooms import (
    SOLE_ROLES,
    extra_roles,
    part_title,
    post_title,
    posts_refusal,
    rooms_of,
)
from misjump.rules.posts import BattleRoles, Post
from misjump.rules.ship import Ship
from misjump.rules.words import sentence, signed
from misjump.ui.kit.board.board import Board
from misjump.ui.kit.board.deck import Deck, Place
from misjump.ui.kit.board.dragging import Carried
from misjump.ui.kit.board.model import Move, Room, Standing
from misjump.ui.kit.board.plan import RoomsPlan
from misjump.ui.kit.board.roster import Roster
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.controls import popup_menu
from misjump.ui.kit.crew_words import condition
from misjump.ui.kit.labels import menu_text


class RolesBoard(QWidget):
    changed = Signal()
    """The user has changed ``roles``."""

    def __init__(self, ship: Ship, crew: Sequence[Character], roles: BattleRoles) -> None:
        super().__init__()
        self._model = _Roles(self._take)
        self._model.look_at(ship, crew, roles)
        self.roster = Roster()
        self.best = Button("Best crew", self.pick_best, "Give everyone the post that suits them")
        self.plan = RoomsPlan(self._model)
        self.board: Board = self.plan.board
        left = QVBoxLayout()
        left.addWidget(self.roster)
        left.addWidget(self.best)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(left, stretch=2)
        layout.addWidget(self.plan, stretch=3)
        self.roster.customContextMenuRequested.connect(self._open_menu)
        self.roster.edit_wanted.connect(self._open_menu_at_row)
        self.board.menu_opening.connect(self._add_to_menu)
        self.show_crew(ship, crew, roles)

    @property
    def roles(self) -> BattleRoles:
        """Always fit to begin a battle with: posts that the ship lacks are left out."""
        return self._model.roles

    def show_crew(self, ship: Ship, crew: Sequence[Character], roles: BattleRoles) -> None:
        self._model.look_at(ship, crew, roles)
        self.roster.show_crew(self._model.crew)
        self.best.setEnabled(bool(crew))
        self.plan.refresh()

    def pick_best(self) -> None:
        model = self._model
        self._take(best_roles(model.rules, model.deck.ship, model.crew))

    def _take(self, roles: BattleRoles) -> None:
        before = self.roles
        self.show_crew(self._model.deck.ship, self._model.crew, roles)
        if self.roles != before:
            self.changed.emit()

    def _open_menu_at_row(self) -> None:
        if self.roster.chosen:
            self._open_menu(self.roster.visualItemRect(self.roster.currentItem()).center())

    def _open_menu(self, at: QPoint) -> None:
        if chosen := self.roster.chosen:
            menu = popup_menu(self)
            self.board.offer_seats(menu, Carried(chosen.name))
            menu.popup(self.roster.viewport().mapToGlobal(at))

    def _add_to_menu(self, menu: QMenu, seat: str) -> None:
        for name, *_ in self.board.seats[seat].seat.occupants:
            if other := self._model.deck.other_trade(name):
                change = partial(self._take, {**self.roles, name: (other,)})
                menu.addAction(menu_text(f"Make {name} {other.role.title()}"), change)


class _Roles:
    """The board's model."""

    def __init__(self, take: Callable[[BattleRoles], None]) -> None:
        self.rules = load_combat_rules()
        self._take = take

    def look_at(self, ship: Ship, crew: Sequence[Character], roles: BattleRoles) -> None:
        self.crew = tuple(crew)
        self.roles = workable_roles(ship, crew, roles)
        people: dict[str, list[PersonView]] = {room: [] for room in rooms_of(ship)}
        for one in crew:
            room, posts = errand_for(self.roles.get(one.name, ()))
            penalty = self._penalty(ship, posts)
            people[room].append(PersonView(one, posts, penalty, condition(one), "", None))
        views = [RoomView(r, sentence(part_title(r)), (), tuple(p)) for r, p in people.items()]
        self.deck = Deck(self.rules, ship, views)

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
            f"{name} {'is ' + titles if titles else 'has no post'}."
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
