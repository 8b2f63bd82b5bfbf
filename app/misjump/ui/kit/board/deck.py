"""A ship's rooms as a board's, and what a move on that board means. In a battle or out of one."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from misjump.handouts.battle.ship_figures import damage, troubles
from misjump.rules.character import Character
from misjump.rules.combat.board import PartView, PersonView, RoomView, odds_at
from misjump.rules.combat.health import condition
from misjump.rules.combat.rooms import (
    BRIDGE,
    HANDS_ON_ROLES,
    QUARTERS,
    post_in,
    posts_refusal,
    room_of,
)
from misjump.rules.combat.ruleset import CombatRules
from misjump.rules.posts import Post
from misjump.rules.ship import Mount, Role, Ship, System
from misjump.rules.words import signed
from misjump.ui.kit.board.model import Move, Room, Seat, Shape, Standing, Tone

_CONSOLES = (Role.CAPTAIN, Role.PILOT, Role.SENSORS, Role.CO_PILOT)
_DRIVES = (System.M_DRIVE, System.J_DRIVE)


class Place(NamedTuple):
    """What a seat stands for: a console, or with no role, the floor of a room."""

    room: str
    role: Role | None = None

    @property
    def id(self) -> str:
        return f"{self.role or ''}@{self.room}"

    @staticmethod
    def of(seat: str) -> "Place":
        role, _, room = seat.partition("@")
        return Place(room, Role(role) if role else None)

    @staticmethod
    def for_post(post: Post) -> "Place":
        return Place(room_of(post.room), None if post.role in HANDS_ON_ROLES else post.role)


class Deck(NamedTuple):
    rules: CombatRules
    ship: Ship
    views: Sequence[RoomView]
    up: tuple[str, Post | None] = ("", None)
    """Whose go it is, and at which post if only one."""

    def person(self, name: str) -> PersonView:
        return next(one for one in self.people() if one.character.name == name)

    def people(self) -> list[PersonView]:
        return [one for view in self.views for one in view.people]

    def rooms(self) -> list[Room]:
        views = {view.name: view for view in self.views}
        bridge = views.pop(BRIDGE)
        rooms = [self._crewed(bridge, _CONSOLES, columns=2)]
        for mount in self.ship.mounts:
            rooms.append(self._crewed(views.pop(mount.name), (Role.GUNNER,), armament(mount)))
        drives = [views.pop(name) for name in _DRIVES if name in views]
        plant = [part for part in drives[0].parts if part.name == System.POWER_PLANT]
        harm = damage(plant, drives[0].name)
        seats = tuple(map(self._room_as_seat, drives))
        return [
            *rooms,
            Room("Drives", seats, harm, _tone(harm), 2, effects(plant)),
            Room("", tuple(map(self._room_as_seat, views.values())), columns=2),
        ]

    def posts_after(self, move: Move) -> tuple[Post, ...]:
        """They keep their other roles if the rules let them hold all of them together."""
        person = self.person(move.name)
        held = person.posts
        left = [post for post in held if Place.for_post(post).id == move.source]
        kept = tuple(post for post in held if post not in left)
        if move.target is None:
            return kept
        post = self._post_at(Place.of(move.target), person)
        if post is None:
            return ()
        wanted = (post, *kept) if left and left[0] == held[0] else (*kept, post)
        wanted = tuple(dict.fromkeys(wanted))
        return (post,) if posts_refusal(self.ship, wanted) else wanted

    def standing_after(self, move: Move) -> Standing:
        """Their DMs at the seat that the move takes them to."""
        posts = self.posts_after(move)
        post = next((each for each in posts if Place.for_post(each).id == move.target), None)
        standing = self.standing(self.person(move.name).character, post, posts)
        is_hands_on = post and post.role in HANDS_ON_ROLES
        return standing._replace(note=post.role.title()) if post and is_hands_on else standing

    def standing(self, character: Character, post: Post | None, posts: Sequence[Post]) -> Standing:
        if post is None:
            return Standing(character.name, note="no post")
        checks = odds_at(self.rules, self.ship, character, post, tuple(posts))
        is_trained = any(not odds.dms[0].name.startswith("Untrained") for odds in checks.values())
        return Standing(
            character.name,
            "/".join(signed(odds.dm) for odds in checks.values()),
            tone=Tone.GOOD if is_trained else Tone.BAD,
            detail="\n".join(
                f"{title} {signed(odds.dm)} ({', '.join(map(str, odds.dms))})"
                for title, odds in checks.items()
            ),
        )

    def other_trade(self, name: str) -> Post | None:
        """The Medic's post for an Engineer, and the other way about, in the same room."""
        held = self.person(name).posts
        if not held or held[0].role not in HANDS_ON_ROLES:
            return None
        return held[0]._replace(role=Role.MEDIC if held[0].role is Role.ENGINEER else Role.ENGINEER)

    def _post_at(self, place: Place, person: PersonView) -> Post | None:
        if place.role:
            return post_in(place.role, place.room)
        trades = [post.role for post in person.posts if post.role in HANDS_ON_ROLES]
        if place.room == QUARTERS:
            return Post(Role.MEDIC, QUARTERS) if Role.MEDIC in trades else None

        def skill(role: Role) -> int:
            checks = odds_at(self.rules, self.ship, person.character, Post(role))
            return max(odds.dms[0].value for odds in checks.values())

        return post_in(max(trades or HANDS_ON_ROLES, key=skill), place.room)

    def _crewed(
        self, view: RoomView, roles: Sequence[Role], weapons: str = "", columns: int = 1
    ) -> Room:
        consoles = (self._console(Place(view.name, role)) for role in roles)
        floor = Seat(Place(view.name).id, "Engineer or Medic", self._floor(view), shape=Shape.BARE)
        harm = damage(view.parts, view.name)
        caption = ", ".join(filter(None, (harm, self._coming(view))))
        detail = "\n".join(filter(None, (weapons, effects(view.parts))))
        return Room(view.title, (*consoles, floor), caption, _tone(harm), columns, detail)

    def _room_as_seat(self, view: RoomView) -> Seat:
        harm = damage([part for part in view.parts if part.name == view.name], view.name)
        caption = ", ".join(filter(None, (harm, self._coming(view))))
        id_, people = Place(view.name).id, self._floor(view)
        return Seat(id_, view.title, people, caption, _tone(harm), Shape.SLIM, effects(view.parts))

    def _console(self, place: Place) -> Seat:
        assert place.role is not None
        post = post_in(place.role, place.room)
        people = [one for one in self.people() if post in one.posts]
        # A name needs the whole of its line, so the title's line takes the note of someone alone.
        notes = ["" if len(people) == 1 else troubles(one) for one in people]
        seated = tuple(self._seated(one, post, n) for one, n in zip(people, notes, strict=True))
        caption = troubles(people[0]) if len(people) == 1 else ""
        return Seat(place.id, place.role.title(), seated, caption, _tone(caption))

    def _floor(self, view: RoomView) -> tuple[Standing, ...]:
        seated = []
        for one in view.people:
            if not one.posts:
                idle = "" if view.name == QUARTERS else "no post"
                seated.append(self._seated(one, None, troubles(one) or idle))
            elif (post := one.posts[0]).role in HANDS_ON_ROLES:
                standing = self._seated(one, post, troubles(one) or post.role.title())
                seated.append(standing._replace(tone=Tone.BAD) if one.state else standing)
        return tuple(seated)

    def _seated(self, person: PersonView, post: Post | None, note: str) -> Standing:
        character = person.character
        standing = self.standing(character, post, person.posts)
        initiative = "" if person.initiative is None else f"Initiative {person.initiative}"
        lines = (troubles(person), condition(character), initiative, standing.detail)
        return standing._replace(
            figure="" if person.state in ("dead", "unconscious") else standing.figure,
            note=note,
            tone=Tone.BAD if note and person.state else standing.tone,
            detail="\n".join(filter(None, lines)),
            is_up=self.up in ((character.name, post), (character.name, None)),
        )

    def _coming(self, view: RoomView) -> str:
        names = [one.character.name for one in self.people() if one.bound_for == view.name]
        return f"{', '.join(names)} coming" if names else ""


def armament(mount: Mount) -> str:
    kinds = Counter(mount.weapons).items()
    return ", ".join(weapon if n == 1 else f"{n} × {weapon}" for weapon, n in kinds) or "unarmed"


def effects(parts: Sequence[PartView]) -> str:
    return "\n".join(f"{part.title}: {part.effect}" for part in parts if part.effect)


def _tone(trouble: str) -> Tone:
    return Tone.BAD if trouble else Tone.PLAIN
