"""The cards beside the ship's plan."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from misjump.atlas.atlas import Atlas
from misjump.campaign.campaign import Campaign
from misjump.rules.character import PHYSICAL, Character
from misjump.rules.combat import health
from misjump.rules.ship import Ship
from misjump.rules.words import sentence
from misjump.ui.kit.buttons import Button, Kind, icon_button
from misjump.ui.kit.cards import Card
from misjump.ui.kit.controls import column, pop_up_under, popup_menu, row
from misjump.ui.kit.gauges import paint_gauge
from misjump.ui.kit.icons import Icon
from misjump.ui.kit.labels import Hint, OneLine, menu_text, tooltip
from misjump.ui.kit.lettering import Line
from misjump.ui.kit.theme import Size, Tone, theme
from misjump.ui.kit.tokens import Face, paint_token
from misjump.ui.ship.actions import ShipActions
from misjump.ui.ship.wording import whereabouts

_MOST_WOUNDED = 5
_WOUNDED_ROW = 28


class StatusCard(Card):
    """A headline and what can be done about it, over a picture and a quiet line."""

    def __init__(self, icon: str, picture: QWidget, verb: str, run: Callable[[], object]) -> None:
        super().__init__()
        self._icon_name, self._icon = icon, Icon(icon)
        self.headline, self.detail = OneLine(bold=True), Hint(size=Size.CAPTION)
        self.button = Button(verb, run, kind=Kind.LINK)
        self.button.setProperty("tone", Tone.ACCENT.value)
        self.headline.setMinimumHeight(theme().px(24))
        self.body.setContentsMargins(12, 8, 12, 10)
        self.body.setSpacing(6)
        self.body.addLayout(row(self._icon, self.headline, self.button, stretch=self.headline))
        self.body.addWidget(picture)
        self.body.addWidget(self.detail)

    def show_state(self, headline: str, detail: str, tone: Tone, can_act: bool) -> None:
        self._icon.show_icon(self._icon_name, Tone.QUIET if tone is Tone.PLAIN else tone)
        self.headline.setText(headline)
        self.headline.set_tone(tone)
        self.detail.show_text(detail)
        self.button.setVisible(can_act)


class Wounded(QWidget):
    """The worst hurt first, each with a gauge of what is left of their STR, DEX and END."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("The wounded")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._people: list[tuple[Character, Face]] = []

    def show_people(self, people: Sequence[Character], faces: Mapping[str, Face]) -> None:
        worst = sorted(people, key=_share_left)
        self._people = [(one, faces[one.name]) for one in worst[:_MOST_WOUNDED]]
        words = "\n".join(f"{one.name}: {health.condition(one)}" for one in worst)
        self.setAccessibleDescription(words)
        self.setToolTip(tooltip(words))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(200, theme().px(_WOUNDED_ROW) * len(self._people))

    def paintEvent(self, event: QPaintEvent) -> None:
        px = theme().px
        with QPainter(self) as painter:
            for place, (one, face) in enumerate(self._people):
                line = QRectF(0, place * px(_WOUNDED_ROW), self.width(), px(_WOUNDED_ROW))
                paint_token(painter, QRectF(0, line.top() + px(3), px(22), px(22)), face)
                gauge = QRectF(line.right() - px(70), line.center().y() - 3, px(70), 6)
                is_grave = one.is_down or health.is_seriously_wounded(one)
                tone = Tone.HARM if is_grave else Tone.WARNING
                paint_gauge(painter, gauge, [(_share_left(one), tone)])
                words = Line(painter, line.adjusted(px(30), 0, -px(78), 0))
                words.right("unconscious" if one.is_down else "", Tone.HARM)
                words.left(one.name, Tone.PLAIN, Size.BODY)


class OtherShips(Card):
    def __init__(self, do: ShipActions) -> None:
        super().__init__(Hint("Other ships", Size.CAPTION))
        self._do = do
        self._listed: list[tuple[Ship, str]] = []
        self._rows: list[QWidget] = []
        self.board_buttons: dict[str, Button] = {}
        self.menu_buttons: dict[str, Button] = {}
        self.body.setSpacing(6)

    def show_ships(self, campaign: Campaign, atlas: Atlas) -> None:
        others = (ship for ship in campaign.ships if ship.name != campaign.aboard)
        listed = [(ship, whereabouts(campaign, atlas, ship)) for ship in others]
        self.setVisible(bool(listed))
        if listed == self._listed:
            return
        for old in self._rows:
            old.hide()
            old.deleteLater()
        self._listed, self.board_buttons, self.menu_buttons = listed, {}, {}
        self._rows = [self._row(ship, where) for ship, where in listed]
        for new in self._rows:
            self.body.addWidget(new)

    def _row(self, ship: Ship, where: str) -> QWidget:
        about = sentence(" · ".join(filter(None, (ship.design, where))))
        words = column(OneLine(ship.name, bold=True), OneLine(about, Size.CAPTION, tone=Tone.QUIET))
        board = Button("Board", partial(self._do.board, ship), kind=Kind.LINK)
        board.setProperty("tone", Tone.ACCENT.value)
        board.setAccessibleName(f"Board {ship.name}")
        more = icon_button("more", "Edit or remove this ship", partial(self._open_menu, ship))
        self.board_buttons[ship.name], self.menu_buttons[ship.name] = board, more
        holder = QWidget()
        holder.setLayout(row(words, board, more, stretch=words, gap=2))
        return holder

    def _open_menu(self, ship: Ship) -> None:
        menu, button = popup_menu(self), self.menu_buttons[ship.name]
        menu.addAction(menu_text(f"Edit {ship.name}…"), partial(self._do.edit, ship))
        menu.addAction(menu_text(f"Remove {ship.name}"), partial(self._do.remove, ship))
        pop_up_under(menu, button)


def _share_left(one: Character) -> float:
    return sum(map(one.current, PHYSICAL)) / max(1, sum(map(one.full, PHYSICAL)))
