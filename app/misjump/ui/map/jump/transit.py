"""The wizard while the ship is in jump: the days going by, and the two reveals."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits import jumps
from misjump.campaign.log import Stage
from misjump.rules.calendar import DAY
from misjump.rules.hexes import Hex
from misjump.ui.kit.cards import Card
from misjump.ui.kit.commands import Command
from misjump.ui.kit.controls import form, row
from misjump.ui.kit.gauges import Gauge
from misjump.ui.kit.labels import OneLine, Problem
from misjump.ui.kit.place_field import PlaceField
from misjump.ui.kit.theme import Size, Tone
from misjump.ui.map.jump.endings import SKIP, SKIP_TIP, announce_arrival
from misjump.ui.map.jump.next_step import Step
from misjump.ui.session import Session

TRANSIT_MENU = "Jump/The &week in jump"


class TransitSteps:
    def __init__(self, session: Session, after_step: Callable[[], None]) -> None:
        self._session = session
        self._after_step = after_step

    def commands(self) -> list[Command]:
        def command(
            name: str, text: str, run: Callable[[], None], enabled: Callable[[], bool]
        ) -> Command:
            return Command(f"transit.{name}", TRANSIT_MENU, text, run, group=40, enabled=enabled)

        return [
            command("day", "A da&y passes", self._pass_day, self._has_days_left),
            command("emerge", "Come out of &jump", self._emerge, self._is_in_jump),
            command("position", "Show them &where they are", self._reveal, self._is_out),
        ]

    def steps(self) -> list[Step]:
        """Enter alone walks through the days and both reveals."""
        day = Step("A day passes", "The players see the count go up", self._pass_day)
        emerge = Step("Come out of jump", "They learn that it is over, but not where", self._emerge)
        if self._is_out():
            return [Step("Show them where they are", "The ship moves on every map", self._reveal)]
        return [*[day] * self._has_days_left(), emerge, Step(SKIP, SKIP_TIP, self._reveal)]

    def _pass_day(self) -> None:
        self._do(jumps.pass_day_in_jump)

    def _emerge(self) -> None:
        self._do(jumps.reveal_emergence)

    def _reveal(self) -> None:
        before = self._session.campaign
        if before.transit:
            self._do(jumps.reveal_position)
            announce_arrival(self._session, before.transit.result, before)

    def _do(self, edit: Callable[[Campaign], Edit]) -> None:
        self._session.do(edit(self._session.campaign))
        self._after_step()

    def _is_in_jump(self) -> bool:
        transit = self._session.campaign.transit
        return transit is not None and transit.stage is Stage.IN_JUMP

    def _is_out(self) -> bool:
        return self._session.campaign.transit is not None and not self._is_in_jump()

    def _has_days_left(self) -> bool:
        campaign = self._session.campaign
        transit = campaign.transit if self._is_in_jump() else None
        return transit is not None and campaign.date.after(DAY) <= transit.emerges


class TransitCard(Card):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.title = OneLine(size=Size.HEADING, bold=True)
        self._due = OneLine(size=Size.CAPTION, tone=Tone.QUIET)
        self._gauge = Gauge("The time in jump")
        self.body.addLayout(row(self.title, self._due, stretch=self.title))
        self.body.addWidget(self._gauge)
        session.campaign_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        transit, today = self._session.campaign.transit, self._session.campaign.date
        if transit is None:
            return
        if transit.stage is Stage.IN_JUMP:
            self.title.setText(f"In jump, day {transit.whole_days_at(today) + 1}")
            self._due.setText(f"out on {transit.emerges.with_time}")
        else:
            self.title.setText("Out of jump")
            self._due.setText("They don't yet know where")
        began = transit.entry.date.minutes
        share = (today.minutes - began) / max(1, transit.emerges.minutes - began)
        self._gauge.show_parts([(min(1.0, share), Tone.ACCENT)], self.title.text())


class EmergenceForm(QWidget):
    """The referee may move the ship until the players are shown where it is."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.landing = PlaceField(session, lambda: session.near)
        self.landing.setAccessibleName("Where the ship comes out")
        self._problem = Problem()
        layout = form(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addRow("Ends at", self.landing)
        layout.addRow(self._problem)
        self.landing.place_chosen.connect(self._move)
        self.landing.rejected.connect(self._problem.show_text)
        session.campaign_changed.connect(self._refresh)
        session.atlas_changed.connect(self._refresh)
        self._refresh()

    def _move(self, hex_: Hex | None) -> None:
        if hex_ is not None:
            self._session.do(jumps.move_emergence(self._session.campaign, hex_))

    def _refresh(self) -> None:
        if transit := self._session.campaign.transit:
            self.landing.set_place(transit.result.actual)
            self._problem.show_text("")
