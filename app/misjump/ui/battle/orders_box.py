"""Standing orders, so that a volley need not stop to ask."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QVBoxLayout, QWidget

from misjump.rules.combat.answers import EnemyPlaysItself
from misjump.rules.combat.vessel import Order
from misjump.rules.ship import Ship, Weapon
from misjump.ui.battle.play import ORDER_TITLES, BattlePlay
from misjump.ui.kit.chips import Chips, Tag
from misjump.ui.kit.controls import pop_up_under, popup_menu
from misjump.ui.kit.labels import OneLine
from misjump.ui.kit.theme import Size, Tone


class OrdersBox(QWidget):
    def __init__(self, play: BattlePlay) -> None:
        super().__init__()
        self._play = play
        self._names: list[str] = []
        self._heading = OneLine(size=Size.CAPTION, tone=Tone.QUIET)
        self.chips = Chips()
        self.enemy = QCheckBox("The enemy plays itself")
        self.enemy.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.enemy.clicked.connect(lambda on: play.answer(EnemyPlaysItself(on)))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(5)
        for widget in (self._heading, self.chips, self.enemy):
            layout.addWidget(widget)

    def refresh(self) -> None:
        play = self._play
        if play.battle and (vessel := play.ordered_vessel):
            self.enemy.setChecked(play.battle.enemy_plays_itself)
            self._heading.setText(f"Standing orders of {vessel.name}")
            self._names = _applying_to(vessel.ship)
            self.chips.show_tags(map(self._tag, self._names))

    def _tag(self, name: str) -> Tag:
        order = self._play.order(name)
        tone = Tone.PLAIN if order is Order.ASK else Tone.ACCENT
        tip = "Click for ask, always or never"
        return Tag(f"{ORDER_TITLES[name]}: {order}", tone, partial(self._offer, name), tip)

    def _offer(self, name: str) -> None:
        menu, chip = popup_menu(self), self.chips.chips[self._names.index(name)]
        for order in Order:
            action = menu.addAction(order.capitalize(), partial(self._play.set_order, name, order))
            action.setCheckable(True)
            action.setChecked(order is self._play.order(name))
        pop_up_under(menu, chip)


def _applying_to(ship: Ship) -> list[str]:
    weapons = {weapon for mount in ship.mounts for weapon in mount.weapons}
    has = (True, Weapon.SANDCASTER in weapons, bool(ship.screens), bool(weapons))
    return [name for name, applies in zip(ORDER_TITLES, has, strict=True) if applies]
