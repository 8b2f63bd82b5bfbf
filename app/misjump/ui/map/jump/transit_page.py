"""The wizard while the ship is in jump: the referee's side of what the players cannot yet see."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from misjump.atlas.jump_story import headline, story
from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits import jumps
from misjump.campaign.log import Stage
from misjump.rules.calendar import DAY
from misjump.rules.hexes import Hex
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.commands import Command
from misjump.ui.kit.controls import form
from misjump.ui.kit.keys import HeldEnterGuard
from misjump.ui.kit.labels import Hint, Problem, Text
from misjump.ui.kit.place_field import PlaceField
from misjump.ui.kit.theme import Size
from misjump.ui.session import Session


class TransitPage(QWidget):
    def __init__(self, session: Session, near: Callable[[], Hex]) -> None:
        super().__init__()
        self._session = session
        self.title = Text(size=Size.TITLE, bold=True)
        self._known = Hint()
        self._outcome = Text(bold=True)
        self.story = Text()
        self.name = QLineEdit()
        self.name.setAccessibleName("The jump's name")
        self.landing = PlaceField(session, near)
        self.landing.setAccessibleName("Where the ship comes out")
        self.landing.setToolTip("Type a place, or drag the green marker on the map")
        self._problem = Problem()
        self._commands = [
            self._command("day", "A da&y passes", jumps.pass_day_in_jump, self._has_days_left),
            self._command(
                "emerge", "Reveal the emer&gence", jumps.reveal_emergence, self._is_in_jump
            ),
            self._command(
                "position", "Reveal &where they are", jumps.reveal_position, self._is_out
            ),
        ]
        self.buttons = [
            Button(str(each.text).replace("&", ""), each.run) for each in self._commands
        ]
        fields = form()
        fields.addRow("Name", self.name)
        fields.addRow("Ends at", self.landing)
        layout = QVBoxLayout(self)
        for widget in (self.title, self._known, *self.buttons, self._outcome, self.story):
            layout.addWidget(widget)
        layout.addLayout(fields)
        layout.addWidget(self._problem)
        layout.addStretch()
        for step in self.buttons:
            step.setAutoDefault(True)
            HeldEnterGuard(step)
        self.name.textEdited.connect(
            lambda name: session.do(jumps.name_transit(session.campaign, name))
        )
        self.landing.place_chosen.connect(self._move)
        self.landing.rejected.connect(self._problem.show_text)
        session.campaign_changed.connect(self._refresh)
        session.atlas_changed.connect(self._refresh)
        self._refresh()

    def commands(self) -> list[Command]:
        return self._commands

    def focus_next_step(self) -> None:
        """So that Enter alone walks through the days and both reveals."""
        step = next((step for step in self.buttons if step.isEnabled()), None)
        if step:
            step.setFocus(Qt.FocusReason.OtherFocusReason)

    def _command(
        self, name: str, text: str, edit: Callable[[Campaign], Edit], enabled: Callable[[], bool]
    ) -> Command:
        def run() -> None:
            self._session.do(edit(self._session.campaign))
            self.focus_next_step()

        return Command(f"transit.{name}", "Jump", text, run, group=40, enabled=enabled)

    def _is_in_jump(self) -> bool:
        transit = self._session.campaign.transit
        return transit is not None and transit.stage is Stage.IN_JUMP

    def _is_out(self) -> bool:
        return self._session.campaign.transit is not None and not self._is_in_jump()

    def _has_days_left(self) -> bool:
        campaign = self._session.campaign
        transit = campaign.transit
        return (
            transit is not None
            and campaign.date.after(DAY) <= transit.emerges
            and self._is_in_jump()
        )

    def _move(self, hex_: Hex | None) -> None:
        if hex_ is not None:
            self._session.do(jumps.move_emergence(self._session.campaign, hex_))

    def _refresh(self) -> None:
        campaign = self._session.campaign
        for step, command in zip(self.buttons, self._commands, strict=True):
            step.setEnabled(command.enabled is None or command.enabled())
        if (transit := campaign.transit) is None:
            return
        if self._is_in_jump():
            self.title.setText(f"In jump, day {transit.whole_days_at(campaign.date) + 1}")
            self._known.setText(
                "The players see only the days passing. "
                f"The ship comes out on {transit.emerges.with_time}."
            )
        else:
            self.title.setText("Out of jump")
            self._known.setText("The players know that the jump is over, but not where they are.")
        self._outcome.setText(f"\nFor your eyes: {headline(transit.result).lower()}")
        self.story.setText("\n".join(story(self._session.atlas, transit.result)))
        if self.name.text() != transit.entry.name:
            self.name.setText(transit.entry.name)
        self.landing.set_place(transit.result.actual)
        self._problem.show_text("")
