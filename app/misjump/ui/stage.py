"""The middle of the window: the map, or a battle while it lasts."""

from collections.abc import Callable

from PySide6.QtWidgets import QStackedWidget, QWidget

from misjump.ui.commands import Command
from misjump.ui.desk import Desk
from misjump.ui.docks import Docks

_FOR_THE_MAP = ("map.", "jump.", "prepare.", "transit.", "universe.", "help.example")


class Stage(QStackedWidget):
    def __init__(
        self, desk: Desk, docks: Docks, map_: QWidget, battle: Callable[[], QWidget]
    ) -> None:
        super().__init__()
        self._desk = desk
        self._docks = docks
        self._map = map_
        self._battle = battle
        self._had_battle = False
        self.addWidget(map_)
        docks.needed.connect(self.show_map)
        desk.campaign_changed.connect(self.follow_campaign)

    @property
    def shows_battle(self) -> bool:
        return self.currentWidget() is not self._map

    def commands(self) -> list[Command]:
        return [
            Command(
                "stage.map",
                "Battle",
                "Look at the &map",
                lambda: self._show(battle=not self.shows_battle),
                keys=("F12",),
                group=95,
                tip="Leave the battle as it stands; again to go back to it",
                enabled=lambda: self._had_battle,
                checked=lambda: self._had_battle and not self.shows_battle,
            )
        ]

    def hides(self, command: Command) -> bool:
        """A key must not roll a jump or move a map that nobody can see."""
        return self.shows_battle and command.id.startswith(_FOR_THE_MAP)

    def show_map(self) -> None:
        self._show(battle=False)

    def follow_campaign(self) -> None:
        has_battle = self._desk.campaign.battle is not None
        if has_battle != self._had_battle:
            self._had_battle = has_battle
            self._show(battle=has_battle)

    def _show(self, battle: bool) -> None:
        if battle == self.shows_battle:
            return
        # A battle needs the whole of a laptop's screen.
        if battle:
            self._docks.put_away()
            self.addWidget(self._battle())
            self.setCurrentWidget(self._battle())
            self._battle().setFocus()
        else:
            # Left in the stack, its least size would squeeze the panels out.
            self.removeWidget(self._battle())
            self._docks.bring_back()
        self._desk.commands_changed.emit()
