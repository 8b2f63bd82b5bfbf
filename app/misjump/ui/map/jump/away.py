"""The wizard while the ship is in a system but away from port."""

from collections.abc import Callable

from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.atlas.jump_story import consequence
from misjump.campaign.edits.flights import power_for_flight
from misjump.campaign.edits.upkeep import check_thrust
from misjump.campaign.flights import away_from_port, jump_that_left_it
from misjump.campaign.reserves import reserves_of
from misjump.errors import refusal
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.spot import Site
from misjump.rules.words import clipped, counted, sentence
from misjump.ui.kit.buttons import Button, Kind
from misjump.ui.kit.cards import Fact, Fold
from misjump.ui.kit.controls import column, row
from misjump.ui.kit.icons import Icon
from misjump.ui.kit.labels import Hint, OneLine, Text
from misjump.ui.kit.theme import GAP, Size, Tone
from misjump.ui.map.jump.fly_to import FlyToCard
from misjump.ui.map.jump.outcome_facts import power_fact
from misjump.ui.session import Session


class AwayPanel(QWidget):
    def __init__(self, session: Session, fly: Callable[[str | None], None]) -> None:
        super().__init__()
        self._session = session
        self._icon = Icon("warning")
        self.kind = OneLine(bold=True)
        self.title = Text(size=Size.TITLE, bold=True)
        self.title.setMinimumWidth(1)
        self.subtitle = Hint()
        self.power = Fact()
        self.card = FlyToCard(is_live=True)
        self.rolls = Fold("", Hint(size=Size.CAPTION))
        self.picture = Button(
            "Show the system",
            lambda: session.command_wanted.emit("system.ship"),
            kind=Kind.LINK,
            icon="world",
        )
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 4, 0, 0)
        layout.setSpacing(GAP)
        layout.addLayout(row(self._icon, self.kind, stretch=self.kind))
        layout.addWidget(column(self.title, self.subtitle))
        layout.addWidget(self.card)
        layout.addWidget(self.power)
        layout.addWidget(column(self.picture, self.rolls, gap=4))
        self.card.places.opened.connect(lambda place: fly(place.body))
        session.campaign_changed.connect(self._refresh)
        session.atlas_changed.connect(self._refresh)
        session.commands_changed.connect(self._offer_picture)
        self._refresh()
        self._offer_picture()

    def _offer_picture(self) -> None:
        self.picture.setVisible(self._session.opened_system != self._session.campaign.ship_hex)

    def _refresh(self) -> None:
        campaign, atlas = self._session.campaign, self._session.atlas
        if (here := away_from_port(campaign, atlas)) is None:
            return
        entry = jump_that_left_it(campaign)
        if entry and (came := entry.jump):
            kind = "misjump" if came.outcome is Outcome.MISDIRECTED else came.outcome.words
            self._show_heading("warning", Tone.WARNING, kind, consequence(atlas, came), here.words)
        else:
            system = f"{clipped(here.system.name)} system"
            if here.spot.site is Site.BODY:
                body = here.spot.body_in(here.system)
                title, where = f"At {clipped(body.name)}", f"{body.kind.words} · {system}"
            else:
                title, where = system, here.words
            self._show_heading("ship", Tone.QUIET, "Away from port", title, where)
        stuck = "" if here.is_towed else refusal(lambda: check_thrust(campaign))
        self.card.show_places(here, campaign.ship, power_for_flight(campaign), stuck)
        if now := reserves_of(campaign):
            self.power.show_fact(*power_fact(now)._replace(detail=""))
        lines = entry.rolls if entry else ()
        self.rolls.setVisible(bool(lines))
        self.rolls.button.setText(counted(len(lines), "roll"))
        if isinstance(listing := self.rolls.content, Hint):
            listing.setText("\n".join(lines))

    def _show_heading(self, icon: str, tone: Tone, kind: str, title: str, where: str) -> None:
        self._icon.show_icon(icon, tone)
        self.kind.setText(sentence(kind))
        self.kind.set_tone(tone)
        self.title.setText(title)
        self.subtitle.setText(sentence(where))
