"""A body's card: its figures, the flight to it, and the referee's changes to it."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QVBoxLayout

from misjump.atlas.system.scene import SystemScene, au_words
from misjump.campaign.edits import systems
from misjump.campaign.edits.universe import set_world
from misjump.campaign.flights import ship_in_system, working_thrust
from misjump.rules.star_system import Body, BodyKind, flight_minutes
from misjump.rules.words import clipped, km_words, listed, sentence, short_duration
from misjump.ui.kit.buttons import Button, Kind, icon_button
from misjump.ui.kit.cards import Fact
from misjump.ui.kit.controls import Picker, line, row
from misjump.ui.kit.keys import ENTER
from misjump.ui.kit.labels import Hint, Text, tooltip
from misjump.ui.kit.theme import Size, Tone
from misjump.ui.map.card import MapCard
from misjump.ui.map.world.note_box import GrowingField, NoteFrame
from misjump.ui.session import Session


class BodyCard(MapCard):
    fly_wanted = Signal(str)
    """With the body's id."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown: tuple[SystemScene, Body] | None = None
        self.name = line("Name", "")
        self.rename = icon_button("pencil", "Rename it", self._begin_renaming)
        self.rename.setProperty("small", True)
        self.kind = Hint(size=Size.CAPTION)
        self.limit, self.masked, self.flight = Fact(), Fact(), Fact()
        self.orbit: Picker[float | None] = Picker("Orbit")
        self.shared = Text(size=Size.CAPTION, tone=Tone.WARNING)
        self.restore = Button("Put back", self._restore, "Its first name and orbit", Kind.LINK)
        self.note = GrowingField("Secret note")
        self.note.show_hint("Write a secret note")
        self.fly = Button("Fly here", self._fly, icon="ship")
        self._lay_out()
        self.name.installEventFilter(self)
        self.name.editingFinished.connect(self._finish_renaming)
        self.orbit.picked.connect(self._move)
        self.note.edited.connect(self._write)

    def show_body(self, scene: SystemScene, body: Body) -> None:
        hex_, before = scene.system.hex, self._shown
        is_same = before and (before[0].system.hex, before[1].id) == (hex_, body.id)
        self._shown = scene, body
        if not is_same:
            self._show_name_field(False)
        if not is_same or body.note or self.note.toPlainText().strip():
            self.note.show_text(body.note)
        self.setAccessibleName(body.name)
        self.title.setText(body.name)
        self.title.setToolTip(tooltip(body.name))
        self.kind.setText(_kind_words(scene, body))
        self._show_limits(scene, body)
        self._show_flight(scene, body)
        orbits: list[float | None] = [*systems.orbits_for(scene.system)]
        orbits = orbits if body.orbit in orbits else [body.orbit, *orbits]
        self.orbit.offer((_orbit_words(scene, body, orbit), orbit) for orbit in orbits)
        self.orbit.show_value(body.orbit)
        others = listed(_others_in(scene, body, body.orbit))
        self.shared.show_text(others and f"It shares this orbit with {others}.")
        change = systems.change_of(self._session.campaign, hex_, body.id)
        self.restore.setVisible(bool(change.name) or change.orbit is not None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """In the name's field, Enter keeps the name and Escape drops it."""
        is_press = event.type() == QEvent.Type.KeyPress
        if watched is not self.name or not is_press or not isinstance(event, QKeyEvent):
            return super().eventFilter(watched, event)
        if event.key() == Qt.Key.Key_Escape:
            self.name.setText(self.title.text())
        elif event.key() not in ENTER:
            return False
        self.rename.setFocus()
        self._finish_renaming()
        return True

    def _lay_out(self) -> None:
        self.title_row.insertWidget(1, self.name, stretch=1)
        self.title_row.insertWidget(2, self.rename)
        heading = QVBoxLayout()
        heading.setSpacing(0)
        heading.addLayout(self.title_row)
        heading.addWidget(self.kind)
        self.body.addLayout(heading)
        self.body.addLayout(row(self.orbit, self.restore, stretch=self.orbit))
        self.body.addWidget(self.shared)
        for part in (self.limit, self.masked, NoteFrame(self.note), self.flight, self.fly):
            self.body.addWidget(part)
        self.name.hide()
        self.setFocusProxy(self.rename)

    def _show_limits(self, scene: SystemScene, body: Body) -> None:
        """Both times, whether or not stars mask worlds in this campaign."""
        system, ship = scene.system, self._session.campaign.ship
        thrust = max(1, working_thrust(ship)) if ship else 1
        own, masked = (system.jump_km(body, stars_mask=each) for each in (False, True))

        def flight(km: float) -> str:
            return short_duration(flight_minutes(km, thrust) or 0)

        whose = "its giant's" if own > body.limit_km else "its"
        detail = f"{km_words(own)}, at Thrust {thrust}"
        self.limit.show_fact("target", f"{flight(own)} to {whose} limit", detail)
        counts = "Its jump point is there" if system.stars_mask else "Masking is not counted"
        self.masked.show_fact("warning", f"{flight(masked)} to the star's limit", counts)
        self.masked.setVisible(masked > own)

    def _show_flight(self, scene: SystemScene, body: Body) -> None:
        campaign = self._session.campaign
        here = ship_in_system(campaign, self._session.atlas)
        # While a jump's outcome is only shown, the ship is not yet where it is drawn.
        is_here = here and here.system.hex == scene.system.hex and body.au is not None
        is_drawn_so = here and scene.ship == here.spot.point_in(here.system)
        can_fly = False
        if here and is_here and is_drawn_so:
            minutes = here.minutes_to(here.spot_at(body.id))
            if here.spot.is_at(body.id):
                self.flight.show_fact("ship", "The ship is here", "")
            elif minutes is None:
                self.flight.show_fact("ship", "Out of reach", "The ship has no thrust")
            else:
                how = "Under tow" if here.is_towed else f"At Thrust {here.thrust}"
                self.flight.show_fact("ship", f"{short_duration(minutes)} from the ship", how)
                can_fly = campaign.counts_fuel_and_flights
        self.flight.setVisible(bool(is_here and is_drawn_so))
        if self.fly.hasFocus() and not can_fly:
            self.rename.setFocus()
        self.fly.setVisible(can_fly)

    def _show_name_field(self, is_shown: bool) -> None:
        self.title.setVisible(not is_shown)
        self.name.setVisible(is_shown)

    def _begin_renaming(self) -> None:
        self.name.setText(self.title.text())
        self._show_name_field(True)
        self.name.selectAll()
        self.name.setFocus()

    def _finish_renaming(self) -> None:
        """The mainworld's name is the world's own, on the starmap too."""
        if self._shown is None or not self.title.isHidden():
            return
        self._show_name_field(False)
        (scene, body), session = self._shown, self._session
        name = " ".join(self.name.text().split())
        if name == body.name:
            return
        if body.kind is not BodyKind.MAINWORLD:
            session.do(systems.rename_body(session.campaign, scene.system.hex, body, name))
        elif name:
            world = scene.world._replace(name=name)
            session.do(set_world(session.campaign, session.source_atlas, world))

    def _move(self) -> None:
        if self._shown and (orbit := self.orbit.value()) is not None:
            (scene, body), session = self._shown, self._session
            session.do(systems.move_body(session.campaign, scene.system.hex, body, orbit))

    def _restore(self) -> None:
        if self._shown:
            (scene, body), session = self._shown, self._session
            session.do(systems.restore_body(session.campaign, scene.system.hex, body))

    def _write(self, text: str) -> None:
        if self._shown:
            (scene, body), session = self._shown, self._session
            session.do(systems.note_body(session.campaign, scene.system.hex, body, text))

    def _fly(self) -> None:
        if self._shown:
            self.fly_wanted.emit(self._shown[1].id)


def _kind_words(scene: SystemScene, body: Body) -> str:
    kind = sentence(body.kind.words)
    if giant := scene.system.body(body.moon_of):
        kind = f"Moon of {giant.name}"
    if body.star or body.is_belt:
        return f"{kind} · {body.star.type}" if body.star else scene.body_words(body)
    return f"{kind} · {km_words(body.diameter_km)} across"


def _others_in(scene: SystemScene, body: Body, orbit: float | None) -> list[str]:
    """A moon and its gas giant count as one."""
    return [
        clipped(other.name, 24)
        for other in scene.system.placed()
        if other.orbit == orbit and other.id not in (body.id, body.moon_of) and not other.moon_of
    ]


def _orbit_words(scene: SystemScene, body: Body, orbit: float | None) -> str:
    if orbit is None:
        return "No orbit yet"
    taken = " · taken" if orbit != body.orbit and _others_in(scene, body, orbit) else ""
    return f"Orbit {orbit:g} · {au_words(scene.system.au_of(orbit))}{taken}"
