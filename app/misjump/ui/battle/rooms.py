"""One ship's plan in a battle, with its people and its damage where they are."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu, QVBoxLayout, QWidget

from misjump.campaign.edits.battle import answer_battle
from misjump.handouts.battle.ship_figures import ship_remarks
from misjump.rules.combat import board
from misjump.rules.combat.answers import Reassign
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.board import Cost, ShipView
from misjump.rules.combat.jump_outlook import jump_count
from misjump.rules.combat.moves import Delay
from misjump.rules.combat.overview import side_number, turn_order
from misjump.rules.combat.prompts import prompt_for
from misjump.rules.combat.rooms import post_title
from misjump.rules.posts import Post
from misjump.rules.words import clipped, signed
from misjump.ui.kit.background import FIRST_PAINT_MS, SlicedWork
from misjump.ui.kit.battle import side_tone
from misjump.ui.kit.board.deck import Deck
from misjump.ui.kit.board.figures import FigureStrip
from misjump.ui.kit.board.model import Move, Room, Standing, Tone
from misjump.ui.kit.board.plan import PlanView
from misjump.ui.kit.buttons import Button, Kind
from misjump.ui.kit.controls import row
from misjump.ui.kit.labels import OneLine, menu_text
from misjump.ui.kit.theme import Size
from misjump.ui.kit.theme import Tone as Ink
from misjump.ui.kit.tokens import Face, faces_of
from misjump.ui.session import Session

_DELAYS = {
    Delay.NONE: "free",
    Delay.UNTIL_NEXT_TURN: "from next turn",
    Delay.THIS_TURN: "takes this turn",
    Delay.NEXT_TURN: "takes next turn",
}


class RoomsBoard(QWidget):
    """The players' ship, until another is asked for."""

    ship_changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._model = _Rooms(session, self._refresh)
        self.name = OneLine(size=Size.HEADING, bold=True, tone=Ink.HARM)
        self.back = Button("", partial(self.show_ship, ""), kind=Kind.LINK, icon="left")
        self._heading = QWidget()
        self._heading.setLayout(row(self.name, self.back, stretch=self.name))
        self.strip = FigureStrip()
        self.view = PlanView(self._model)
        self.plan = self.view.plan
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(6)
        layout.addWidget(self._heading)
        layout.addWidget(self.strip)
        layout.addWidget(self.view, stretch=1)
        self.plan.menu_opening.connect(self._model.add_to_menu)
        self._catching_up = SlicedWork(self)
        session.campaign_changed.connect(self._refresh_soon)
        session.campaign_opened.connect(self._refresh)
        self.show_ship("")

    @property
    def other_ship(self) -> str:
        """The one on the plan; empty for the players' own."""
        view = self._model.view
        return view.ship.name if view and not view.players else ""

    def sizeHint(self) -> QSize:
        return QSize(400, 450)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh_soon()

    def show_ship(self, name: str) -> None:
        """The players' own, if the battle has none of that name."""
        battle, before = self._session.campaign.battle, self.other_ship
        view = board.ship_view(battle, name) if battle else None
        self._model.look_at(battle, view)
        self._heading.setVisible(bool(self.other_ship))
        if battle and view and self.other_ship:
            self.name.setText(view.ship.name)
            self.name.set_tone(side_tone(side_number(battle.state, view.ship.name)))
            self.back.setText(menu_text(f"Back to {clipped(battle.state.ours.name, 20)}"))
        self.strip.show_ship(view)
        is_on = battle is not None and not battle.ending
        self.view.refresh(
            " · ".join(ship_remarks(view)) if view and is_on else "The battle is over."
        )
        if self.other_ship != before:
            self.ship_changed.emit()

    def show_next_ship(self) -> None:
        if battle := self._session.campaign.battle:
            names = ["", *list(battle.state.vessels)[1:]]
            self.show_ship(names[(names.index(self.other_ship) + 1) % len(names)])

    def _refresh_soon(self) -> None:
        """The next question is painted first: a crowded plan takes as long again."""
        self._catching_up.later(self._refresh, FIRST_PAINT_MS)

    def _refresh(self) -> None:
        if self._session.campaign.battle is not self._model.battle and self.isVisible():
            self.show_ship(self.other_ship)


class _Rooms:
    """The plan's model. Only a ship with a crew has seats, so only it has moves."""

    battle: Battle | None = None
    view: ShipView | None = None
    _deck: Deck | None = None

    def __init__(self, session: Session, moved: Callable[[], None]) -> None:
        self._session, self._moved = session, moved

    def look_at(self, battle: Battle | None, view: ShipView | None) -> None:
        self.battle, self.view, self._deck = battle, view, None
        self._faces = faces_of(self._session.campaign.crew) if view and view.players else {}
        if battle and view:
            prompt = prompt_for(battle)
            asked = prompt.who if prompt and prompt.ship == view.ship.name else ()
            order = turn_order(battle) if prompt else ()
            count = jump_count(battle.state) if view.players else None
            self._deck = Deck(battle.rules, view, asked, order, count.headline if count else "")

    def rooms(self) -> list[Room]:
        return self._deck.rooms() if self._deck else []

    def face(self, name: str) -> Face:
        return self._faces.get(name) or Face(name)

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
        if self.battle is not self._session.campaign.battle:
            # The plan is drawn a moment after each answer, and this move was made on the old one.
            return
        cost = self._cost(change)
        if not cost.why_not:
            edit = answer_battle(self._session.campaign, change)
            self._session.do(edit._replace(name=f"Move {change.who}"))
            self._moved()
        self._session.announced.emit(_told(change, cost))


def _told(change: Reassign, cost: Cost) -> str:
    titles = " and ".join(map(post_title, change.posts))
    what = f"{change.who} as {titles}" if titles else f"{change.who} to quarters"
    return str(cost) if cost.why_not else f"{what}. {cost}"
