"""An encounter's ships, a card each."""

from collections.abc import Iterator, Sequence

from PySide6.QtWidgets import QGridLayout, QWidget

from misjump.rules.combat.encounter import PLAYERS, OtherShip
from misjump.rules.combat.intent import intent_words
from misjump.ui.battle.encounters.wording import (
    armament,
    build,
    crew_words,
    side_and_range,
    warning,
)
from misjump.ui.kit.cards import Card
from misjump.ui.kit.chips import Chips, Tag
from misjump.ui.kit.controls import column, laying_out_once
from misjump.ui.kit.labels import Hint, OneLine, Text
from misjump.ui.kit.theme import GAP, Size, Tone

_COLUMNS = 4


class ShipCard(Card):
    def __init__(self) -> None:
        self.name = OneLine(size=Size.HEADING, bold=True)
        self._build = OneLine(size=Size.CAPTION, tone=Tone.QUIET)
        self._chips, self._figures, self._guns, self._crew = Chips(), Hint(), Hint(), Hint()
        self._intent, self._warning = Text(), Text(tone=Tone.WARNING)
        self._other: OtherShip | None = None
        words = column(self._intent, self._figures, self._guns, self._warning, self._crew, gap=3)
        super().__init__(column(self.name, self._build), self._chips, words)
        self.body.addStretch()

    def show_ship(self, other: OtherShip) -> None:
        if other is self._other:
            return
        self._other, ship = other, other.ship
        tone = Tone.GOOD if other.side == PLAYERS else Tone.HARM
        self.name.setText(ship.name)
        self._build.setText(build(ship))
        self._chips.show_tags([Tag(side_and_range(other), tone)])
        self._figures.setText(f"Thrust {ship.thrust} · armour {ship.armour} · hull {ship.hull}")
        self._guns.setText(armament(ship))
        self._intent.setText(intent_words(other.intent, has_hull=ship.hull > 0))
        self._warning.show_text(warning(other))
        self._crew.setText(crew_words(other))


class ShipCards(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.cards: list[ShipCard] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(GAP)

    def getting_ready(self) -> Iterator[object]:
        """Makes a row of cards."""
        while len(self.cards) < _COLUMNS:
            yield self._add_card()

    def show_ships(self, ships: Sequence[OtherShip]) -> None:
        with laying_out_once(self._grid):
            while len(self.cards) < len(ships):
                self._add_card()
            for card, other in zip(self.cards, ships, strict=False):
                card.show_ship(other)
            for at, card in enumerate(self.cards):
                card.setVisible(at < len(ships))
            for at in range(_COLUMNS):
                self._grid.setColumnStretch(at, int(at < len(ships)))

    def _add_card(self) -> ShipCard:
        self._grid.addWidget(card := ShipCard(), *divmod(len(self.cards), _COLUMNS))
        card.hide()
        self.cards.append(card)
        return card
