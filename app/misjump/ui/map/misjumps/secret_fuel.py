"""The comets, derelicts and fuel caches that the referee hides: their commands and marks."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QObject

from misjump.campaign.edits.plans import place_fuel, remove_fuel
from misjump.rules.fuel import FindKind, SecretFuel
from misjump.rules.hexes import Hex
from misjump.starmap.overlays.secret_fuel import SecretFuelOverlay
from misjump.ui.kit.commands import Command
from misjump.ui.kit.map_view.view import MapView
from misjump.ui.kit.place import HexCommand
from misjump.ui.map.picker import MapPicker
from misjump.ui.session import Session


class SecretFuelMenu(QObject):
    def __init__(self, session: Session, view: MapView, picker: MapPicker) -> None:
        super().__init__(view)
        self._session = session
        self._view = view
        self._picker = picker
        self._marked: Mapping[Hex, SecretFuel] | None = None
        session.campaign_changed.connect(self._mark)
        self._mark()

    def commands(self) -> list[Command]:
        session, command = self._session, partial(Command, menu="Jump/Secret &fuel", group=70)
        return [
            *(
                command(
                    f"prepare.{kind.name.lower()}",
                    text=f"Place a {kind}…",
                    run=partial(
                        self._picker.pick_one,
                        f"the hex for the secret {kind}",
                        partial(self._place, kind),
                    ),
                )
                for kind in FindKind
            ),
            command(
                "prepare.fuel_notes",
                text="&Notes on the selected one…",
                run=lambda: self._ask_notes(session.selected),
                enabled=lambda: session.selected in session.campaign.plans.fuel,
            ),
        ]

    def hex_commands(self, hex_: Hex) -> list[HexCommand]:
        session = self._session
        if find := session.campaign.plans.fuel.get(hex_):
            menu = f"Secret {find.kind}"
            return [
                (f"{menu}/Notes…", partial(self._ask_notes, hex_)),
                (f"{menu}/Remove it", lambda: session.do(remove_fuel(session.campaign, hex_))),
            ]
        return [
            (f"Secret fuel/Place a {kind}", partial(self._place, kind, hex_)) for kind in FindKind
        ]

    def _place(self, kind: FindKind, hex_: Hex) -> None:
        self._session.do(place_fuel(self._session.campaign, hex_, kind))

    def _ask_notes(self, hex_: Hex | None) -> None:
        from misjump.ui.map.misjumps.fuel_notes import FuelNotesDialog

        if hex_:
            FuelNotesDialog(self._session, hex_, self._view.window()).open()

    def _mark(self) -> None:
        finds = self._session.campaign.plans.fuel
        if finds is not self._marked:
            self._marked = finds
            self._view.set_overlay("secret fuel", SecretFuelOverlay(finds) if finds else None, 4)
