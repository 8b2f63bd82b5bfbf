"""The commands that change space itself, and the offer to chart where a misjump has ended."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from misjump.atlas.places import sector_name
from misjump.atlas.world import World
from misjump.campaign.campaign import Edit
from misjump.campaign.edits import universe
from misjump.campaign.universe import has_starter
from misjump.campaign.voyage import where_astray
from misjump.rules.hexes import Hex
from misjump.ui.kit.commands import Command
from misjump.ui.kit.getting_ready import imports_of
from misjump.ui.map.panel import MapPanel
from misjump.ui.session import Session

if TYPE_CHECKING:
    from misjump.ui.map.universe.notice import UnchartedNotice

_MENU = "Edit/U&niverse"
_GROUP = 70


class _Action(NamedTuple):
    id: str
    text: str
    run: Callable[[Hex], object]
    suits: Callable[[Hex], bool]
    is_for_sector: bool = False
    """With nothing selected, it takes the sector in the middle of the map."""


class UniverseEditor(QObject):
    download_wanted = Signal(object)
    """With a Hex in the sector."""

    def __init__(
        self, session: Session, window: QWidget, map_panel: MapPanel, rng: Random | None = None
    ) -> None:
        super().__init__(window)
        self._session, self._window, self._map = session, window, map_panel
        self._rng = rng or Random()
        self._landing: Hex | None = None
        self._is_dismissed = False
        self.notice: UnchartedNotice | None = None
        session.atlas_changed.connect(self._refresh_offer)

    def commands(self) -> list[Command]:
        return [
            Command(
                f"universe.{action.id}",
                _MENU,
                action.text,
                partial(self._run, action),
                group=_GROUP + action.is_for_sector,
                enabled=partial(self._is_enabled, action),
                needs=partial(imports_of, action.run),
            )
            for action in self._actions()
        ]

    def hex_commands(self, hex_: Hex) -> list[tuple[str, Callable[[], object]]]:
        return [
            (action.text.replace("&", ""), partial(action.run, hex_))
            for action in self._actions()
            if action.suits(hex_)
        ]

    def offer_sector(self, hex_: Hex | None) -> None:
        """Where the wizard's misjump ends, if it shows one; else the offer follows the ship."""
        hex_ = hex_ or where_astray(self._session.campaign)
        if hex_ != self._landing:
            self._landing, self._is_dismissed = hex_, False
        self._refresh_offer()

    def _actions(self) -> list[_Action]:
        sector = partial(_Action, is_for_sector=True)
        return [
            _Action("add", "&Add a world…", self._edit, lambda at: not self._has_world(at)),
            _Action("change", "&Change the world…", self._edit, self._has_world),
            _Action("remove", "&Remove the world", self._remove, self._has_world),
            _Action("restore", "Restore the &original", self._restore, self._is_changed),
            sector("generate", "&Generate the sector", self._generate, self._is_uncharted),
            sector("discard", "&Discard the generated sector", self._discard, self._is_generated),
            sector("export", "&Export the sector…", self._export, self._can_export),
        ]

    def _has_world(self, hex_: Hex) -> bool:
        return self._session.atlas.world_at(hex_) is not None

    def _is_changed(self, hex_: Hex) -> bool:
        return hex_ in self._session.campaign.universe.worlds

    def _is_uncharted(self, hex_: Hex) -> bool:
        return not self._session.atlas.is_charted(hex_)

    def _is_generated(self, hex_: Hex) -> bool:
        return hex_.sector in self._session.campaign.universe.generated

    def _can_export(self, hex_: Hex) -> bool:
        sector = self._session.atlas.sector_at(hex_)
        return bool(sector and (sector.has_data or sector.worlds))

    def _target(self, action: _Action) -> Hex | None:
        middle = self._map.view.middle_hex() if action.is_for_sector else None
        return self._session.selected or middle

    def _is_enabled(self, action: _Action) -> bool:
        hex_ = self._target(action)
        return hex_ is not None and action.suits(hex_)

    def _run(self, action: _Action) -> None:
        if self._is_enabled(action) and (hex_ := self._target(action)):
            action.run(hex_)

    def _do(self, edit: Edit) -> None:
        self._session.do(edit)
        self._session.announced.emit(f"{edit.name}: done. Undo takes it back.")

    def _edit(self, hex_: Hex) -> None:
        from misjump.ui.map.universe.world_dialog import WorldDialog

        dialog = WorldDialog(self._window, self._session.atlas, hex_, self._rng)
        dialog.chosen.connect(self._set_world)
        dialog.open()

    def _set_world(self, world: World) -> None:
        self._session.do(
            universe.set_world(self._session.campaign, self._session.source_atlas, world)
        )
        self._session.select(world.hex)

    def _remove(self, hex_: Hex) -> None:
        self._do(universe.remove_world(self._session.campaign, self._session.source_atlas, hex_))

    def _restore(self, hex_: Hex) -> None:
        self._do(universe.restore_world(self._session.campaign, self._session.source_atlas, hex_))

    def _generate(self, hex_: Hex) -> None:
        session, seed = self._session, self._rng.getrandbits(32)
        self._do(universe.chart_sector(session.campaign, session.source_atlas, hex_.sector, seed))

    def _discard(self, hex_: Hex) -> None:
        self._do(universe.discard_sector(self._session.campaign, hex_.sector))

    def _export(self, hex_: Hex) -> None:
        from misjump.ui.map.universe.exporting import ask_to_export

        ask_to_export(self._session, self._window, self._session.atlas.sectors[hex_.sector])

    def _refresh_offer(self) -> None:
        hex_, atlas = self._landing, self._session.atlas
        if hex_ is None or self._is_dismissed or atlas.is_charted(hex_):
            if self.notice:
                self.notice.hide()
            return
        if self.notice is None:
            from misjump.ui.map.universe.notice import UnchartedNotice

            self.notice = UnchartedNotice(
                self._generate_landing, self._download_landing, self._dismiss
            )
            self._map.add_notice(self.notice)
        self.notice.offer(sector_name(atlas, hex_), not has_starter(self._session.campaign.sectors))

    def _dismiss(self) -> None:
        self._is_dismissed = True
        self._refresh_offer()

    def _generate_landing(self) -> None:
        if self._landing:
            self._generate(self._landing)

    def _download_landing(self) -> None:
        self.download_wanted.emit(self._landing)
