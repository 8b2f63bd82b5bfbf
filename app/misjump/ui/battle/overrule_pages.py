"""What the referee can overrule: a page of fields for each ship, character, range and salvo."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QSpinBox, QVBoxLayout, QWidget

from misjump.rules.character import PHYSICAL
from misjump.rules.combat import board, overview
from misjump.rules.combat.answers import (
    Figure,
    Overrule,
    Reassign,
    Ruling,
    SetDocking,
    SetIntent,
    SetLimit,
    SetRange,
    SetSalvo,
    SetSensors,
    SetStatus,
)
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.board import PersonView, ShipView
from misjump.rules.combat.overview import Flight
from misjump.rules.combat.rooms import BRIDGE_ROLES, HANDS_ON_ROLES, SENSORS, post_in, post_title
from misjump.rules.combat.ruleset import Band
from misjump.rules.combat.state import Gap
from misjump.rules.combat.vessel import Status
from misjump.rules.posts import Post
from misjump.rules.ship import Ammunition, Role
from misjump.rules.words import sentence
from misjump.ui.battle.encounters.intent_fields import IntentFields, LimitFields
from misjump.ui.kit.controls import Number, Picker
from misjump.ui.kit.form_card import FormCard, card_row
from misjump.ui.kit.labels import OneLine, tooltip
from misjump.ui.kit.theme import Tone

_T = TypeVar("_T")
_MOST = 999
_OF_A_WHOLE = (Figure.HULL, Figure.STRUCTURE, Figure.ARMOUR, Figure.FUEL)


class Page(QWidget):
    """Fields on cards, each of which knows the ruling that its value amounts to."""

    changed = Signal()

    def __init__(self, title: str, columns: int = 2) -> None:
        super().__init__()
        self._rulings: list[tuple[Callable[[], Ruling | None], Ruling | None]] = []
        self._columns, across = [QVBoxLayout() for _ in range(columns)], card_row(self)
        for each in self._columns:
            across.addLayout(each, stretch=1)
        across.addStretch(int(columns == 1))
        self.begin_card(title, 0)

    def begin_card(self, title: str, column: int) -> None:
        """The fields that follow go on it."""
        self._card = FormCard(title, self._columns[column])

    def rulings(self) -> list[Ruling]:
        """Only for the fields that have been changed."""
        return [now for ruling, was in self._rulings if (now := ruling()) and now != was]

    def watch(self, ruling: Callable[[], Ruling | None]) -> None:
        self._rulings.append((ruling, ruling()))

    def add(self, *fields: QSpinBox | QComboBox) -> None:
        """A field that is changed has its label lit, and says what it was."""
        for field in fields:
            self._card.add(field)
            signal = (
                field.valueChanged if isinstance(field, QSpinBox) else field.currentIndexChanged
            )
            signal.connect(partial(self._mark, self._card, field, _shown(field)))

    def number(self, title: str, limits: tuple[int, int], value: int) -> Number:
        self.add(field := Number(title, *limits, value))
        return field

    def picker(self, title: str, choices: dict[_T, str], value: _T) -> Picker[_T]:
        field = Picker(title, ((text, each) for each, text in choices.items()))
        field.show_value(value)
        self.add(field)
        return field

    def _mark(self, card: FormCard, field: QSpinBox | QComboBox, was: str, _value: int) -> None:
        is_changed = _shown(field) != was
        if isinstance(label := card.rows.labelForField(field), OneLine):
            label.set_tone(Tone.ACCENT if is_changed else Tone.PLAIN)
        field.setToolTip(tooltip(f"It was {was}" * is_changed))
        self.changed.emit()

    def tick(self, title: str, is_ticked: bool = False) -> QCheckBox:
        box = QCheckBox(title)
        box.setChecked(is_ticked)
        box.toggled.connect(self.changed)
        self._card.add(box)
        return box


def _shown(field: QSpinBox | QComboBox) -> str:
    return str(field.value()) if isinstance(field, QSpinBox) else field.currentText()


class Subject(NamedTuple):
    title: str
    build_page: Callable[[], Page]
    icon: str = ""
    """Empty for a character, who has a token."""
    is_ours: bool = False


def subjects(battle: Battle) -> Iterator[Subject]:
    fight, views = battle.state, board.ships(battle)
    for view in views:
        yield Subject(view.ship.name, partial(_ship, battle, view), "ship")
    for name, vessel in fight.vessels.items():
        if not vessel.players:
            yield Subject(f"Goal: {name}", partial(_goal, battle, name), "target")
    yield from _crew(battle, views[0], is_ours=True)
    for (one, other), gap in fight.gaps.items():
        yield Subject(f"Range: {one} to {other}", partial(_range, battle, one, other, gap), "ruler")
    for each in overview.flights(battle):
        title = f"{sentence(each.kind)}: {each.ship} at {each.target}"
        yield Subject(title, partial(_salvo, each), "warning")
    yield Subject("The jump limit", partial(_limit, battle), "hourglass")
    for view in views[1:]:
        yield from _crew(battle, view, is_ours=False)


def _crew(battle: Battle, view: ShipView, is_ours: bool) -> Iterator[Subject]:
    for person in (person for room in view.rooms for person in room.people):
        yield Subject(person.character.name, partial(_character, battle, view, person), "", is_ours)


def _goal(battle: Battle, ship: str) -> Page:
    page = Page("What she wants", columns=1)
    intent = IntentFields(battle.state.vessels[ship].intent, page)
    page.add(*intent.fields)
    page.watch(lambda: SetIntent(ship, intent.intent()))
    return page


def _limit(battle: Battle) -> Page:
    page, limit = Page("The jump limit", columns=1), LimitFields(battle.state.limit)
    page.add(*limit.fields)
    page.watch(lambda: SetLimit(limit.limit()))
    return page


def _figure(
    battle: Battle,
    ship: str,
    page: Page,
    title: str,
    figure: Figure,
    value: int,
    of: str = "",
) -> None:
    field = page.number(title, board.figure_limits(battle, ship, figure, of), value)
    if figure in _OF_A_WHOLE:
        field.setSuffix(f" of {field.maximum()}")
    page.watch(lambda: Overrule(ship, figure, field.value(), of))


def _ship(battle: Battle, view: ShipView) -> Page:
    name = view.ship.name
    page = Page("Condition", columns=3)
    add = partial(_figure, battle, name, page)
    status = page.picker("Status", {each: each.title() for each in Status}, view.status)
    page.watch(lambda: SetStatus(name, status.value()))
    add("Hull", Figure.HULL, view.hull)
    add("Structure", Figure.STRUCTURE, view.structure)
    add("Armour", Figure.ARMOUR, view.armour)
    add("Fuel, tons", Figure.FUEL, int(view.fuel))
    add("Leak, tons an hour", Figure.FUEL_LEAK, view.fuel_leak)
    add("Cargo lost, %", Figure.CARGO_LOST, view.cargo_lost)
    page.begin_card("Crew", 2)
    if view.brief:
        add("First pool", Figure.FIRST_POOL, view.brief.first)
        add("Second pool", Figure.SECOND_POOL, view.brief.second)
        add("Gunner skill", Figure.BRIEF_GUNNER, view.brief.gunner)
        add("DEX", Figure.BRIEF_DEX, view.brief.dex)
        if view.brief.engineer is not None:
            add("Engineer DM", Figure.BRIEF_ENGINEER, view.brief.engineer)
        if view.initiative is not None:
            add("Initiative", Figure.INITIATIVE, view.initiative)
    else:
        add("Dodges left", Figure.DODGES, view.dodges)
        add("Tactics", Figure.TACTICS, view.tactics)
        add("Pushed Thrust", Figure.PUSHED_THRUST, view.pushed)
    for mount, dm in battle.state.vessels[name].lined_up.items():
        add(f"{mount} lined up", Figure.LINED_UP, dm, mount)
    page.begin_card("Magazine", 2)
    for kind in Ammunition:
        add(sentence(kind), Figure.AMMUNITION, view.magazine.get(kind, 0), kind.value)
    page.begin_card("Hits", 1)
    for part in (part for room in view.rooms for part in room.parts):
        add(f"{part.title} hits", Figure.HITS, part.hits, part.name)
        if part.patched:
            add(f"{part.title} hits patched", Figure.PATCHED, part.patched, part.name)
    add("M-drive half hit", Figure.HALF_HIT, view.half_hit)
    return page


def _character(battle: Battle, view: ShipView, person: PersonView) -> Page:
    ship, character, name = view.ship.name, person.character, person.character.name
    page = Page("Health")
    add = partial(_figure, battle, ship, page, of=name)
    if person.state == "unconscious" and not character.is_down:
        wakes = page.tick("Wakes up")
        # Any ruling on their health settles afresh whether they are awake.
        same = Overrule(ship, Figure.STR, character.current(PHYSICAL[0]), name)
        page.watch(lambda: same if wakes.isChecked() else None)
    # Rads come first, since they cost END, and an END that is also typed in must stand.
    add("Rads", Figure.RADS, character.rads)
    for each in PHYSICAL:
        add(f"{each}, of {character.full(each)}", Figure(each.value), character.current(each))
    page.begin_card("In the battle", 1)
    if person.initiative is not None:
        add("Initiative", Figure.INITIATIVE, person.initiative)
    add("Leadership DM", Figure.LEADERSHIP, battle.state.vessels[ship].crew[name].leadership)
    if SENSORS in person.posts:
        _add_sensors(battle, ship, name, page)
    posts = page.picker("Post, at once", _posts(view, person), person.posts)
    posts.setMinimumContentsLength(22)
    page.watch(lambda: Reassign(ship, name, posts.value(), at_once=True))
    return page


def _add_sensors(battle: Battle, ship: str, who: str, page: Page) -> None:
    fight = battle.state
    vessel = fight.vessels[ship]
    foes = (name for name, other in fight.vessels.items() if other.side != vessel.side)
    targets = {"": "Nobody"} | {name: name for name in foes}
    lock = page.picker("Locked on to", targets, vessel.locks.get(who, ""))
    jam = page.picker("Jamming", targets, vessel.jams.get(who, ""))
    page.watch(lambda: SetSensors(ship, who, lock.value(), jam.value()))


def _posts(view: ShipView, person: PersonView) -> dict[tuple[Post, ...], str]:
    posts = [
        *map(Post, BRIDGE_ROLES),
        *(Post(Role.GUNNER, mount.name) for mount in view.ship.mounts),
        *(post_in(role, room.name) for role in HANDS_ON_ROLES for room in view.rooms),
    ]
    choices = (person.posts, *((post,) for post in posts), ())
    return {each: " and ".join(map(post_title, each)) or "No post" for each in choices}


def _range(battle: Battle, one: str, other: str, gap: Gap) -> Page:
    page = Page("Range", columns=1)
    bands: dict[Band | None, str] = {each: each.title() for each in Band}
    band = page.picker("Band", bands if gap.band else {None: "Out of reach", **bands}, gap.band)
    closed = page.number("Thrust spent closing (− opening)", (-_MOST, _MOST), gap.closed)
    band.picked.connect(lambda: closed.setValue(gap.closed if band.value() is gap.band else 0))
    page.watch(lambda: SetRange(one, other, now, closed.value()) if (now := band.value()) else None)
    docked = page.tick("Docked, at Adjacent", battle.state.vessels[one].docked_with == other)
    page.watch(lambda: SetDocking(one, other, docked.isChecked()))
    return page


def _salvo(flight: Flight) -> Page:
    page = Page("The salvo")
    missiles = page.number("Missiles", (0, _MOST), flight.missiles)
    turns = page.number("Turns to impact", (0, _MOST), flight.turns_to_impact)
    needs = page.number("Each needs, to hit", (0, _MOST), flight.needs or 0)
    page.watch(lambda: SetSalvo(flight.number, missiles.value(), turns.value(), needs.value()))
    return page
