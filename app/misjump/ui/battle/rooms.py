"""One ship's plan in a battle, with its people and its damage where they are."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu, QVBoxLayout, QWidget

from misjump.campaign.edits.battle import answer_battle
from misjump.handouts.battle.ship_figures import ship_remarks
from misjump.rules.combat import board
from misjump.rules.combat.answers import Reassign
from misjump.rules.combat.battle import Battle, pending
from misjump.rules.combat.board import Cost, ShipView
from misjump.rules.combat.moves import Delay
from misjump.rules.combat.overview import Progress, turn_order
from misjump.rules.combat.rooms import post_title
from misjump.rules.posts import Post
from misjump.rules.words import signed
from misjump.ui.kit.board.deck import Deck
from misjump.ui.kit.board.figures import FigureStrip
from misjump.ui.kit.board.model import Move, Room, Standing, Tone
from misjump.ui.kit.board.plan import PlanView
from misjump.ui.kit.controls import Picker, row
from misjump.ui.kit.labels import OneLine, menu_text, tooltip
from misjump.ui.kit.theme import Tone as Ink
from misjump.ui.kit.tokens import Face, face_of
from misjump.ui.session import Session

_DELAYS = {
    Delay.NONE: "free",
    Delay.UNTIL_NEXT_TURN: "from next turn",
    Delay.THIS_TURN: "takes this turn",
    Delay.NEXT_TURN: "takes next turn",
}


class RoomsBoard(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._model = _Rooms(session)
        self.ships: Picker[str] = Picker("The ship on the plan")
        self.ships.setMinimumContentsLength(14)
        self.remarks = OneLine(tone=Ink.QUIET)
        self.strip = FigureStrip()
        self.view = PlanView(self._model)
        self.plan = self.view.plan
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(6)
        layout.addLayout(row(self.ships, self.remarks, stretch=self.remarks))
        layout.addWidget(self.strip)
        layout.addWidget(self.view, stretch=1)
        self.ships.picked.connect(self._show_picked)
        self.plan.menu_opening.connect(self._model.add_to_menu)
        session.campaign_changed.connect(self._refresh)
        self.show_ship("")

    def sizeHint(self) -> QSize:
        return QSize(400, 450)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def show_ship(self, name: str) -> None:
        """The players' own, if the battle has none of that name."""
        battle = self._session.campaign.battle
        views = board.ships(battle) if battle else ()
        view = next((each for each in views if each.ship.name == name), views[0] if views else None)
        self._model.look_at(battle, view)
        self.ships.offer((each.ship.name, each.ship.name) for each in views)
        self.ships.show_value(name)
        remarks = " · ".join(ship_remarks(view)) if view else "No battle is being fought."
        self.remarks.setText(remarks)
        self.remarks.setToolTip(tooltip(remarks))
        self.strip.show_ship(view)
        self.view.refresh()

    def _refresh(self) -> None:
        model, battle = self._model, self._session.campaign.battle
        if battle is not model.battle and self.isVisible():
            self.show_ship(model.view.ship.name if model.view else "")

    def _show_picked(self) -> None:
        self.show_ship(self.ships.value())


class _Rooms:
    """The plan's model. Only a ship with a crew has seats, so only it has moves."""

    battle: Battle | None = None
    view: ShipView | None = None
    _deck: Deck | None = None

    def __init__(self, session: Session) -> None:
        self._session = session

    def look_at(self, battle: Battle | None, view: ShipView | None) -> None:
        self.battle, self.view, self._deck = battle, view, None
        if battle and view:
            self._deck = Deck(battle.rules, view, _up(battle, view.ship.name))

    def rooms(self) -> list[Room]:
        return self._deck.rooms() if self._deck else []

    def face(self, name: str) -> Face:
        is_ours = self.view is not None and self.view.players
        return face_of(self._session.campaign, name) if is_ours else Face(name)

    def candidates(self) -> list[str]:
        return [one.character.name for one in self._deck.people()] if self._deck else []

    def preview(self, move: Move) -> Standing:
        assert self._deck is not None
        change = self._change(move.name, self._deck.posts_after(move))
        cost = self._cost(change)
        if cost.why_not:
            return Standing(move.name, "", "no", Tone.BAD, cost.why_not, str(cost), False)
        extra = f"extra role {signed(cost.penalty)}" if cost.penalty else ""
        caption = ", ".join(filter(None, (extra, _DELAYS[cost.delay])))
        return self._deck.standing_after(move)._replace(caption=caption, detail=_told(change, cost))

    def apply(self, move: Move) -> None:
        assert self._deck is not None
        posts = self._deck.posts_after(move)
        person = self._deck.person(move.name)
        if posts != person.posts or not posts:
            self._reassign(self._change(move.name, posts))

    def add_to_menu(self, menu: QMenu, name: str) -> None:
        assert self._deck is not None
        person = self._deck.person(name)
        if other := self._deck.other_trade(name):
            self._offer(menu, f"Make {name} {other.role.title()}", self._change(name, (other,)))
        if person.bound_for:
            self._offer(menu, f"Call off {name}'s move", self._change(name, person.posts))

    def _offer(self, menu: QMenu, text: str, change: Reassign) -> None:
        action = menu.addAction(menu_text(text), partial(self._reassign, change))
        action.setEnabled(not self._cost(change).why_not)

    def _change(self, who: str, posts: tuple[Post, ...]) -> Reassign:
        assert self.view is not None
        return Reassign(self.view.ship.name, who, posts)

    def _cost(self, change: Reassign) -> Cost:
        assert self.battle is not None
        return Cost("the battle is over") if self.battle.ending else board.cost(self.battle, change)

    def _reassign(self, change: Reassign) -> None:
        cost = self._cost(change)
        if not cost.why_not:
            edit = answer_battle(self._session.campaign, change)
            self._session.do(edit._replace(name=f"Move {change.who}"))
        self._session.announced.emit(_told(change, cost))


def _told(change: Reassign, cost: Cost) -> str:
    titles = " and ".join(map(post_title, change.posts))
    what = f"{change.who} as {titles}" if titles else f"{change.who} to quarters"
    return str(cost) if cost.why_not else f"{what}. {cost}"


def _up(battle: Battle, ship: str) -> tuple[str, Post | None]:
    """Whoever is asked something, which in an enemy's go may be a Co-Pilot or a patient."""
    ask = pending(battle)
    if ask is None or ask.ship != ship:
        return "", None
    now = (slot for slot in turn_order(battle) if slot.progress is Progress.NOW)
    slot = next((each for each in now if each.ship == ship and ask.who in ("", each.who)), None)
    return (slot.who, slot.post) if slot else (ask.who, None)
