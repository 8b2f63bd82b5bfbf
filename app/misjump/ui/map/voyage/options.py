"""A voyage's goal, what it avoids and how it treats its stops: chips that open on a click."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QRadioButton, QWidget

from misjump.atlas.allegiances import allegiance_name
from misjump.atlas.places import place_name
from misjump.prep.polities import polities_near
from misjump.rules.hexes import Hex
from misjump.rules.voyage import Goal, VoyageRequest
from misjump.rules.words import counted, sentence
from misjump.ui.kit.buttons import icon_button
from misjump.ui.kit.chips import Chips, Tag
from misjump.ui.kit.controls import Number, column, row, scrolling
from misjump.ui.kit.labels import Hint, Problem, Text, menu_text
from misjump.ui.kit.place_field import PlaceField
from misjump.ui.kit.popover import Popover
from misjump.ui.kit.theme import Size, Tone, theme
from misjump.ui.map.picker import MapPicker
from misjump.ui.map.voyage.planner import Planner
from misjump.ui.session import Session

_STOP_OPTIONS = {
    "count_fuel": "Count the fuel",
    "empty_hexes": "Stop in empty hexes",
    "anomalies": "Stop at anomalies",
    "keep_maintained": "Keep the drive maintained",
}
_MOST_POLITIES_IN_SIGHT = 7


class OptionChips(Chips):
    def __init__(self, session: Session, planner: Planner, picker: MapPicker) -> None:
        super().__init__()
        self._session = session
        self._planner = planner
        self._picker = picker
        self.popover: Popover | None = None

    def refresh(self) -> None:
        asked = self._asked
        avoided, stops = self._avoided(), _unusual_stops(asked)
        self.show_tags(
            [
                Tag(sentence(asked.goal), run=self._ask_goal, tip="What the route is best at"),
                Tag(
                    f"Avoids {_first_of(avoided)}" if avoided else "+ Avoid",
                    Tone.PLAIN if avoided else Tone.QUIET,
                    self._ask_avoided,
                    ", ".join(avoided) or "Zones, polities or worlds not to stop at",
                    is_offer=not avoided,
                ),
                Tag(
                    sentence(_first_of(stops)) if stops else "Fuel and stops",
                    run=self._ask_stops,
                    tip=", ".join(stops) or "Fuel, empty hexes, maintenance and days in port",
                ),
            ]
        )

    @property
    def _asked(self) -> VoyageRequest:
        return self._planner.draft.between

    def _change(self, option: str, value: Any) -> None:
        self._planner.set_options(replace(self._asked, **{option: value}))

    def _avoided(self) -> list[str]:
        asked, atlas = self._asked, self._session.atlas
        zones = (("red zones", asked.avoid_red), ("amber zones", asked.avoid_amber))
        return [
            *(words for words, is_avoided in zones if is_avoided),
            *sorted(asked.avoid_allegiances),
            *(place_name(atlas, hex_) for hex_ in sorted(asked.avoid_worlds)),
        ]

    def _open(self, title: str, *widgets: QWidget) -> None:
        if self.popover:
            self.popover.deleteLater()
        self.popover = Popover(self, Text(title, bold=True), *widgets, width=302)
        self.popover.setAccessibleName(title)
        self.popover.open_at(self)

    def _close(self) -> None:
        if self.popover:
            self.popover.close()

    def _box(self, text: str, option: str) -> QCheckBox:
        return _ticked(text, getattr(self._asked, option), partial(self._change, option))

    def _ask_goal(self) -> None:
        buttons = {goal: QRadioButton(sentence(goal)) for goal in Goal}
        for goal, button in buttons.items():
            button.setChecked(goal is self._asked.goal)
            button.clicked.connect(lambda _=False, goal=goal: self._change("goal", goal))
        self._open("Find the route with", column(*buttons.values(), gap=2))
        buttons[self._asked.goal].setFocus()

    def _ask_stops(self) -> None:
        boxes = {option: self._box(text, option) for option, text in _STOP_OPTIONS.items()}
        if not (self._session.rules.empty_hexes_allowed or self._asked.empty_hexes):
            del boxes["empty_hexes"]
        days = Number("Days at each stop", 0, 365, self._asked.days_at_stops)
        words, stay = Text("Days at each stop"), QWidget()
        days.valueChanged.connect(partial(self._change, "days_at_stops"))
        stay.setLayout(row(words, days, stretch=words))
        self._open("Fuel and stops", column(*boxes.values(), gap=2), stay)

    def _ask_avoided(self) -> None:
        red = self._box("Red zones", "avoid_red")
        amber = _ticked("Amber zones", self._asked.avoid_amber, partial(self._avoid_amber, red))
        self._open("Never stop at", column(red, amber, gap=2), *self._polities(), *self._worlds())

    def _avoid_amber(self, red: QCheckBox, is_ticked: bool) -> None:
        """Whoever avoids amber zones seldom means to stop in red ones."""
        avoids_red = is_ticked or self._asked.avoid_red
        self._planner.set_options(replace(self._asked, avoid_amber=is_ticked, avoid_red=avoids_red))
        with QSignalBlocker(red):
            red.setChecked(avoids_red)

    def _polities(self) -> list[QWidget]:
        """Those of the sectors that the voyage crosses, besides any already avoided."""
        planner, avoided = self._planner, self._asked.avoid_allegiances
        hexes = [*(planner.request.waypoints if planner.request else [planner.view.middle_hex()])]
        hexes += planner.voyage.stops if planner.voyage else ()
        names = {code: allegiance_name(None, code) for code in avoided}
        names |= polities_near(self._session.atlas, hexes)
        boxes = [
            _ticked(f"{name} ({code})", code in avoided, partial(self._toggle_polity, code))
            for code, name in sorted(names.items(), key=lambda each: each[1].casefold())
        ]
        area = scrolling(column(*boxes, gap=2))
        area.setFixedHeight(min(len(boxes), _MOST_POLITIES_IN_SIGHT) * (theme().px(22) + 2))
        return [Hint("Polities", Size.CAPTION), area] if boxes else []

    def _toggle_polity(self, code: str, _is_ticked: bool) -> None:
        self._change("avoid_allegiances", self._asked.avoid_allegiances ^ {code})

    def _worlds(self) -> list[QWidget]:
        field, holder = PlaceField(self._session, self._planner.starting_point), QWidget()
        problem, listed = Problem(), Chips()

        def show(said: str = "") -> None:
            problem.show_text(said)
            listed.show_tags(
                Tag(place_name(self._session.atlas, hex_), run=partial(allow, hex_), icon="close")
                for hex_ in sorted(self._asked.avoid_worlds)
            )
            if self.popover:
                self.popover.fit()

        def allow(hex_: Hex) -> None:
            self._change("avoid_worlds", self._asked.avoid_worlds - {hex_})
            show()

        def take(hex_: Hex | None) -> None:
            field.set_place(None)
            self._avoid(hex_)
            show()

        field.setAccessibleName("Add a world to avoid")
        field.setPlaceholderText("Add a world")
        field.place_chosen.connect(take)
        field.rejected.connect(show)
        pick = icon_button("target", "Pick a world to avoid on the map", self._pick_world)
        holder.setLayout(row(field, pick, stretch=field, gap=4))
        show()
        return [Hint("Worlds", Size.CAPTION), holder, problem, listed]

    def _pick_world(self) -> None:
        self._close()
        self._picker.pick_one("a world for the voyage to avoid", self._avoid)

    def _avoid(self, hex_: Hex | None) -> None:
        if hex_:
            self._planner.set_draft(self._planner.draft.avoiding(hex_))


def _ticked(text: str, is_ticked: bool, changed: Callable[[bool], object]) -> QCheckBox:
    box = QCheckBox(menu_text(text))
    box.setChecked(is_ticked)
    box.toggled.connect(changed)
    return box


def _unusual_stops(asked: VoyageRequest) -> list[str]:
    said = {
        "fuel ignored": not asked.count_fuel,
        f"{counted(asked.days_at_stops, 'day')} a stop": asked.days_at_stops > 0,
        "empty hexes": asked.empty_hexes,
        "no anomalies": not asked.anomalies,
        "no maintenance": not asked.keep_maintained,
    }
    return [words for words, is_so in said.items() if is_so]


def _first_of(words: list[str]) -> str:
    return f"{words[0]} +{len(words) - 1}" if words[1:] else words[0]
