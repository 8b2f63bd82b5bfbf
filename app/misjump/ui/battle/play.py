"""The campaign's battle as the screen plays it.

It exists from the start, so it imports the combat rules only once there is a battle.
"""

from random import Random

from PySide6.QtCore import QObject, Signal

from misjump.rules.asks import Ask, RollAsk
from misjump.rules.combat.answers import Answer, SetOrders
from misjump.rules.combat.battle import Battle, pending
from misjump.rules.combat.vessel import Order, Orders, Vessel
from misjump.ui.session import Session

ORDER_TITLES = {name: name.replace("_", " ").capitalize() for name in Orders._fields}


class BattlePlay(QObject):
    changed = Signal()

    def __init__(self, session: Session, rng: Random, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.session = session
        self._rng = rng
        self._log_lengths: list[int] = []
        """Each that the log has had, so that Undo brings back the answer before."""
        self.battle: Battle | None = None
        self.ask: Ask | None = None
        session.campaign_opened.connect(self._forget)
        session.campaign_changed.connect(self._follow)
        self._follow()

    @property
    def lines_before(self) -> int | None:
        """How long the log was before the last answer that added to it."""
        return self._log_lengths[-2] if self._log_lengths[1:] else None

    @property
    def is_on(self) -> bool:
        return self.ask is not None

    @property
    def can_jump(self) -> bool:
        ours = self.battle.state.ours if self.battle and self.is_on else None
        return ours is not None and ours.fights and ours.ship.jump > 0

    @property
    def can_hold(self) -> str:
        """Whose go it is, if it can be put off."""
        if self.battle is None:
            return ""
        from misjump.rules.combat.holding import can_hold

        return can_hold(self.battle.state)

    @property
    def can_call_on(self) -> bool:
        if self.battle is None or not self.is_on:
            return False
        from misjump.rules.combat.holding import holding, may_speak_up

        return bool(holding(self.battle.state) or may_speak_up(self.battle.state))

    @property
    def ordered_vessel(self) -> Vessel | None:
        """The players' ship, except while the referee is choosing for another."""
        battle = self.battle
        if battle and self.ask and not battle.enemy_plays_itself:
            return battle.state.vessels[self.ask.ship]
        return battle.state.ours if battle else None

    def order(self, name: str) -> Order | None:
        """``name`` is a key of ORDER_TITLES."""
        return getattr(vessel.orders, name) if (vessel := self.ordered_vessel) else None

    def set_order(self, name: str, order: Order) -> None:
        if vessel := self.ordered_vessel:
            self.answer(SetOrders(vessel.name, vessel.orders._replace(**{name: order})))

    def answer(self, answer: Answer, dice: str = "") -> None:
        from misjump.campaign.edits.battle import answer_battle

        self.session.do(answer_battle(self.session.campaign, answer, dice))

    def roll(self) -> None:
        if isinstance(self.ask, RollAsk):
            self.answer(self.ask.dice.roll(self._rng))

    def play_turn(self) -> None:
        from misjump.campaign.edits.battle import play_turn

        self.session.do(play_turn(self.session.campaign))

    def play_to_end(self) -> None:
        from misjump.campaign.edits.battle import play_to_end

        self.session.do(play_to_end(self.session.campaign))

    def _forget(self) -> None:
        self._log_lengths = []

    def _follow(self) -> None:
        battle = self.session.campaign.battle
        if battle is self.battle:
            return
        self.battle, self.ask = battle, pending(battle) if battle else None
        if battle is None:
            self._forget()
        else:
            told = len(battle.state.log)
            self._log_lengths = [*(each for each in self._log_lengths if each < told), told]
        self.changed.emit()
