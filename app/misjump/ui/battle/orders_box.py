"""Standing orders, so that a volley need not stop to ask."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from misjump.rules.combat.answers import EnemyPlaysItself, SetOrders
from misjump.rules.combat.vessel import Order, Orders, Vessel
from misjump.ui.battle.play import BattlePlay
from misjump.ui.kit.commands import Command
from misjump.ui.kit.controls import Picker
from misjump.ui.kit.labels import OneLine

_TITLES = ("Dodge", "Sand", "Screens", "Point defence")


class OrdersBox(QWidget):
    def __init__(self, play: BattlePlay) -> None:
        super().__init__()
        self._play = play
        self._heading = OneLine(bold=True)
        self.pickers: list[Picker[Order]] = [
            Picker(f"Standing order: {title}", [(f"{title}: {order}", order) for order in Order])
            for title in _TITLES
        ]
        self.enemy = QCheckBox("The enemy plays itself")
        self.enemy.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.enemy.clicked.connect(lambda on: play.answer(EnemyPlaysItself(on)))
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(3)
        grid.addWidget(self._heading, 0, 0, 1, 2)
        grid.addWidget(self.enemy, 3, 0, 1, 2)
        for place, picker in enumerate(self.pickers):
            grid.addWidget(picker, 1 + place // 2, place % 2)
            picker.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            picker.picked.connect(partial(self._picked, place))
        play.changed.connect(self._refresh)
        self._refresh()

    def commands(self) -> list[Command]:
        return [
            Command(
                f"battle.orders.{Orders._fields[place]}.{order}",
                "Battle/Standing orders",
                f"{title}: {order}",
                partial(self._set, place, order),
                group=40 + place,
                enabled=lambda: self._play.is_on,
                checked=partial(self._stands, place, order),
            )
            for place, title in enumerate(_TITLES)
            for order in Order
        ]

    def _vessel(self) -> Vessel | None:
        """The players' ship, except while the referee is choosing for another."""
        battle, ask = self._play.battle, self._play.ask
        if battle and ask and not battle.enemy_plays_itself:
            return battle.state.vessels[ask.ship]
        return battle.state.ours if battle else None

    def _stands(self, place: int, order: Order) -> bool:
        return (vessel := self._vessel()) is not None and vessel.orders[place] is order

    def _picked(self, place: int) -> None:
        self._set(place, self.pickers[place].value())

    def _set(self, place: int, order: Order) -> None:
        if vessel := self._vessel():
            orders = vessel.orders._replace(**{Orders._fields[place]: order})
            self._play.answer(SetOrders(vessel.name, orders))

    def _refresh(self) -> None:
        self.setEnabled(self._play.is_on)
        self.enemy.setChecked(bool(self._play.battle and self._play.battle.enemy_plays_itself))
        if vessel := self._vessel():
            self._heading.setText(f"Standing orders of {vessel.name}")
            for picker, order in zip(self.pickers, vessel.orders, strict=True):
                picker.show_value(order)
