"""A ship's rooms as a board's, and what a move on that board means. In a battle or out of one."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from misjump.handouts.battle.ship_figures import damage, troubles
from misjump.rules.character import Character
from misjump.rules.combat.board import PartView, PersonView, RoomView, ShipView, odds_at
from misjump.rules.combat.health import condition
from misjump.rules.combat.overview import Progress, Slot
from misjump.rules.combat.rooms import (
    BRIDGE,
    HANDS_ON_ROLES,
    QUARTERS,
    part_title,
    post_in,
    posts_refusal,
    room_of,
)
from misjump.rules.combat.ruleset import DESTROYED, DISABLED, CombatRules
from misjump.rules.posts import Post
from misjump.rules.ship import Mount, Role, Ship, System, Weapon
from misjump.rules.words import counted, sentence, signed, tons_figure
from misjump.ui.kit.board.model import Move, Room, Seat, Standing, Tone, Zone

_CONSOLES = (Role.CAPTAIN, Role.PILOT, Role.SENSORS, Role.CO_PILOT)
_ZONES: dict[str, Zone] = {
    BRIDGE: Zone.BRIDGE,
    QUARTERS: Zone.QUARTERS,
    System.M_DRIVE: Zone.DRIVES,
    System.J_DRIVE: Zone.DRIVES,
}
_SHORT_WEAPONS = {Weapon.MISSILE_RACK: "missiles", Weapon.SANDCASTER: "sand"}
_OUT_OF_ACTION = ("dead", "unconscious", "on the move", "ashore", "asleep")
_MOST_LETTERS = 18
"""That a drive's room has space for. Longer news of a jump is left to its badge."""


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
    view: ShipView
    asked: Sequence[str] = ()
    """Those of its crew for whom a battle is waiting."""
    order: Sequence[Slot] = ()
    jump: str = ""
    """How a jump under fire stands."""

    @property
    def ship(self) -> Ship:
        return self.view.ship

    def person(self, name: str) -> PersonView:
        return next(one for one in self.people() if one.character.name == name)

    def people(self) -> list[PersonView]:
        return [one for room in self.view.rooms for one in room.people]

    def rooms(self) -> list[Room]:
        """A ship in brief has no crew, and so neither seats nor quarters."""
        shown = (room for room in self.view.rooms if room.name != QUARTERS or not self.view.brief)
        return [self._room(room) for room in sorted(shown, key=lambda r: r.name == System.FUEL)]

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
        is_new = post not in self.person(move.name).posts
        return standing._replace(is_extra=is_new and len(posts) > 1)

    def standing(self, character: Character, post: Post | None, posts: Sequence[Post]) -> Standing:
        """Of a post with two checks, the figure is the better one's."""
        if post is None:
            return Standing(character.name, note="no battle post")
        hits = {part.name: part.hits for room in self.view.rooms for part in room.parts}
        checks = odds_at(self.rules, self.ship, character, post, tuple(posts), hits)
        best = max(checks.values(), key=lambda odds: odds.dm)
        return Standing(
            character.name,
            signed(best.dm),
            tone=Tone.BAD if best.dms[0].name.startswith("Untrained") else Tone.GOOD,
            detail="\n".join(
                f"{title} {signed(odds.dm)} ({', '.join(map(str, odds.dms))})"
                for title, odds in checks.items()
            ),
            role=post.role.title(),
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

    def _room(self, view: RoomView) -> Room:
        mount = next((each for each in self.ship.mounts if each.name == view.name), None)
        roles = (Role.GUNNER,) if mount else _CONSOLES if view.name == BRIDGE else ()
        consoles = (self._console(Place(view.name, role)) for role in roles)
        floor = Seat(Place(view.name).id, "", self._floor(view), is_floor=True)
        hits, harm = sum(part.hits for part in view.parts), damage(view.parts, view.name)
        others = damage([part for part in view.parts if part.name != view.name], view.name)
        contents = self._weapons(mount) if mount else self._contents(view.name)
        is_tank = view.name == System.FUEL and self.ship.tank > 0
        marks = counted(hits, "hit") if hits else "patched" if harm else ""
        if hits and (mount or view.name == System.J_DRIVE):
            marks = self._effect(view.parts[0], is_mount=mount is not None)
        if view.name == BRIDGE:
            # Alone of the rooms, it is wide enough to name its parts beside its title.
            marks, others = harm, ""
        effects = (f"{part.title}: {part.effect}" for part in view.parts if part.effect)
        return Room(
            "M-drive, power" if view.name == System.M_DRIVE else view.title,
            () if self.view.brief else (*consoles, floor),
            Zone.MOUNTS if mount else _ZONES.get(view.name, Zone.STORES),
            sentence(contents) if is_tank else self._coming(view) or sentence(others or contents),
            marks,
            Tone.BAD if hits else Tone.PLAIN,
            min(1, self.view.fuel / self.ship.tank) if is_tank else None,
            "\n".join(filter(None, (sentence(harm), *effects))),
            view.name,
            hits,
        )

    def _effect(self, part: PartView, is_mount: bool) -> str:
        if part.hits >= DISABLED:
            return "destroyed" if part.hits >= DESTROYED else "disabled"
        return signed(self.rules.dm.damaged_mount.value) if is_mount else "1 hit"

    def _weapons(self, mount: Mount) -> str:
        kinds = Counter(mount.weapons)
        if len(kinds) == 1:
            (weapon, count), *_ = kinds.items()
            words = counted(count, weapon) if count > 1 else str(weapon)
        else:
            names = ((_SHORT_WEAPONS.get(kind, kind.split()[0]), n) for kind, n in kinds.items())
            words = ", ".join(name if n == 1 else f"{n} {name}" for name, n in names) or "unarmed"
        share = self.view.shares.guns.get(mount.name) if self.view.brief else 0
        return f"crew {signed(share)} · {words}" if share else words

    def _contents(self, room: str) -> str:
        view, ship = self.view, self.ship
        jump = self.jump.removeprefix("Jump ").replace("ready in", "in")
        leak = ", leaking" if view.fuel_leak and view.fuel else ""
        contents: dict[str, str] = {
            System.FUEL: f"{tons_figure(view.fuel)} t{leak}" if ship.tank else "",
            System.HOLD: f"{view.cargo_lost}% lost" if view.cargo_lost else "",
            System.M_DRIVE: f"thrust {view.thrust}{', half a hit' * view.half_hit}",
            System.J_DRIVE: jump if 0 < len(jump) <= _MOST_LETTERS else f"jump-{ship.jump}",
        }
        return contents.get(room, "")

    def _console(self, place: Place) -> Seat:
        assert place.role is not None
        post = post_in(place.role, place.room)
        seated = tuple(self._seated(one, post) for one in self.people() if post in one.posts)
        return Seat(place.id, place.role.title(), seated)

    def _floor(self, view: RoomView) -> tuple[Standing, ...]:
        return tuple(
            self._seated(one, one.posts[0] if one.posts else None)
            for one in view.people
            if not one.posts or one.posts[0].role in HANDS_ON_ROLES
        )

    def _seated(self, person: PersonView, post: Post | None) -> Standing:
        character = person.character
        standing = self.standing(character, post, person.posts)
        initiative = "" if person.initiative is None else f"Initiative {person.initiative}"
        health = condition(character) if character.wounds else ""
        lines = (sentence(troubles(person)), health, initiative, standing.detail)
        is_out = person.state in _OUT_OF_ACTION
        going = f"→ {part_title(person.bound_for)}" if person.bound_for else ""
        goes = {
            slot.post: slot.progress
            for slot in self.order
            if (slot.ship, slot.who) == (self.ship.name, character.name)
        }
        now = [each for each, progress in goes.items() if progress is Progress.NOW]
        is_up = character.name in self.asked and (not now or post in now)
        return standing._replace(
            figure="" if is_out else standing.figure,
            note=going or (person.state if is_out else standing.note),
            detail="\n".join(filter(None, lines)),
            is_up=is_up,
            has_acted=not is_up and post is not None and goes.get(post) is Progress.DONE,
            wounds=sum(character.wounds.values()),
            is_working=not is_out,
        )

    def _coming(self, view: RoomView) -> str:
        """A name would not fit a small room, and each one's token says where they are going."""
        count = sum(one.bound_for == view.name for one in self.people())
        return f"{count} coming" if count else ""
