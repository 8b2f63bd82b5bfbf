"""The page of the players' window that takes the map's place in a battle."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from misjump.handouts.battle.picture import paint_battle
from misjump.handouts.battle.words import battle_text
from misjump.rules.combat.players_view import PlayersView


class BattlePage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("The battle")
        self._view: PlayersView | None = None

    def show_battle(self, view: PlayersView | None) -> None:
        self._view = view
        self.setAccessibleDescription(battle_text(view) if view else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._view:
            with QPainter(self) as painter:
                paint_battle(painter, QRectF(self.rect()), self._view)
