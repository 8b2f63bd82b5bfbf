"""Quiet cards with the lines to read to the players, and the referee's notes on an arrival."""

from collections.abc import Iterator
from functools import cached_property, partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from misjump.campaign.flights import away_from_port
from misjump.campaign.known_atlas import known_atlas
from misjump.campaign.read_aloud import MOST_LINES, Reading, entering, reading_now
from misjump.prep.last_jump import arrival_note
from misjump.rules.jump.outcomes import Outcome
from misjump.ui.kit.buttons import icon_button
from misjump.ui.kit.cards import Card
from misjump.ui.kit.commands import Command
from misjump.ui.kit.controls import column, row
from misjump.ui.kit.icons import Icon
from misjump.ui.kit.labels import OneLine, Text
from misjump.ui.kit.settings import open_settings
from misjump.ui.kit.theme import GAP, Size, Tone
from misjump.ui.map.jump.additions import Addition, Slot
from misjump.ui.map.jump.wizard import JumpWizard
from misjump.ui.map.stranded.play import StrandedPlay
from misjump.ui.session import Session

_IS_ON = "jump/reads_aloud"


class ReadAloud(QObject):
    def __init__(self, session: Session, wizard: JumpWizard, trouble: StrandedPlay) -> None:
        super().__init__(wizard)
        self._trouble = trouble
        self.strip = QWidget(wizard)
        """For above the map, where its cards cover no world."""
        self.strip.hide()
        self._note_put_away: Reading | None = None
        self._session = session
        self._wizard = wizard
        self.is_on = bool(open_settings().value(_IS_ON, True, bool))
        self._put_away: Reading | None = None
        self.cards: dict[Slot, ReadingCard] = {}
        self._additions = [
            Addition(slot, partial(self._fill, slot), partial(self._build, slot))
            for slot in (Slot.TOP, Slot.OUTCOME)
        ]
        for addition in self._additions:
            wizard.add(addition)
        wizard.play.changed.connect(self._fill_strip)
        self._fill_strip()

    @cached_property
    def strip_cards(self) -> "tuple[ReadingCard, ReadingCard]":
        """The lines and the note."""
        lines, note = ReadingCard(), ReadingCard("hidden", "Your note")
        lines.closed.connect(partial(self._close, Slot.TOP))
        note.closed.connect(self._close_note)
        layout = QHBoxLayout(self.strip)
        layout.setContentsMargins(GAP, GAP, GAP, GAP)
        layout.setSpacing(GAP)
        for card, share in ((lines, 2), (note, 1)):
            card.body.addStretch()
            layout.addWidget(card, share)
        return lines, note

    def getting_ready(self) -> Iterator[None]:
        """Ahead of need, a card at a time."""
        for addition in self._additions:
            yield
            self._wizard.build_ahead(addition)
        for card in (*self.strip_cards, *self.cards.values()):
            yield
            card.ensurePolished()

    def commands(self) -> list[Command]:
        return [
            Command(
                "jump.read_aloud",
                "Jump",
                "Offer lines to read aloud",
                self._toggle,
                group=90,
                tip="For entering jump, an overdue day and coming out",
                checked=lambda: self.is_on,
            )
        ]

    def _reading(self, slot: Slot) -> Reading | None:
        session, play = self._session, self._wizard.play
        if not self.is_on:
            return None
        if slot is Slot.TOP:
            reading = None if play.jump else reading_now(session.campaign, session.atlas)
            return None if reading == self._put_away else reading
        came = play.result if play.plotter.is_real else None
        # With nobody watching, a clean jump is made in one step, and so has no first day.
        if came and came.outcome is Outcome.ARRIVED and not session.has_audience:
            known = known_atlas(session.atlas, session.campaign.hidden)
            reading = entering(known, came.origin, came.intended)
            return None if reading == self._put_away else reading
        return None

    def _fill(self, slot: Slot) -> bool:
        reading = None if slot is Slot.TOP and self._uses_strip else self._reading(slot)
        if reading and slot in self.cards:
            self.cards[slot].show_reading(reading)
        return reading is not None

    @property
    def _uses_strip(self) -> bool:
        """A ship in jump, far from port or in trouble needs the whole of the wizard's column."""
        campaign = self._session.campaign
        is_away = campaign.transit or away_from_port(campaign, self._session.atlas)
        return bool(is_away) or self._trouble.is_in_trouble

    def _note(self) -> Reading | None:
        note = None if self._wizard.play.jump else arrival_note(self._session.campaign)
        return None if note == self._note_put_away else note

    def _fill_strip(self) -> None:
        shown = self._reading(Slot.TOP) if self._uses_strip else None, self._note()
        if any(shown):
            for card, reading in zip(self.strip_cards, shown, strict=True):
                if reading:
                    card.show_reading(reading)
                card.setVisible(reading is not None)
        self.strip.setVisible(any(shown))

    def _close_note(self) -> None:
        self._note_put_away = self._note()
        self._wizard.setFocus()
        self._refresh()

    def _refresh(self) -> None:
        self._wizard.refresh()
        self._fill_strip()

    def _build(self, slot: Slot) -> QWidget:
        card = self.cards[slot] = ReadingCard()
        card.closed.connect(partial(self._close, slot))
        self._fill(slot)
        return card

    def _close(self, slot: Slot) -> None:
        self._put_away = self._reading(slot)
        self._wizard.setFocus()
        self._refresh()

    def _toggle(self) -> None:
        self.is_on, self._put_away = not self.is_on, None
        open_settings().setValue(_IS_ON, self.is_on)
        self._refresh()


class ReadingCard(Card):
    closed = Signal()

    def __init__(self, icon: str = "book", title: str = "Read aloud") -> None:
        super().__init__()
        self._title = title
        self.setAccessibleName(title)
        self.moment = OneLine(size=Size.CAPTION, tone=Tone.QUIET)
        self.lines = [Text() for _ in range(MOST_LINES)]
        self.close_button = icon_button("close", "Put these lines away", self.closed.emit)
        self.body.setContentsMargins(12, 3, 8, 11)
        self.body.setSpacing(0)
        self.body.addLayout(
            row(Icon(icon), self.moment, self.close_button, stretch=self.moment, gap=6)
        )
        self.body.addWidget(column(*self.lines, gap=5))

    def show_reading(self, reading: Reading) -> None:
        self.moment.setText(f"{self._title} · {reading.moment}")
        for at, label in enumerate(self.lines):
            label.show_text(reading.lines[at] if at < len(reading.lines) else "")
